//! What to do differently: the mistakes of a game, each with the better move.

use egui::{Align2, Frame, Rect, Ui};

use super::pig::{Subject, decision};
use crate::{
    pig::{Move, Step},
    session::PigAction,
    tictactoe::{Game, slips},
    ui::{
        layout::{self, Cut},
        scene::Scene,
        theme::{Tone, Type, palette, size, space},
        widgets::{Button, Text, dice_code, scroll},
        words,
    },
};

/// A few lessons are learnt, and a long list is not. Stepping through the moves shows the rest.
const MOST_MISTAKES: usize = 5;

/// Returns the move to step to.
pub(crate) fn pig(ui: &mut Ui, scene: &mut Scene<'_>, mut area: Rect, subject: &Subject) -> Option<usize> {
    let footer = subject.code.map(|code| (code, area.cut_bottom(size::CONTROL + space::XS)));
    let mut picked = None;
    list(ui, area, subject.costliest.is_empty(), |ui| {
        for &index in subject.costliest.iter().take(MOST_MISTAKES) {
            let step = &subject.review.steps[index];
            let retry =
                Button::new("Try again from here").name(format!("Try again from here, move {}", index + 1));
            if entry(ui, &decision(step), &words::cost(step.mistake), &comparison(step), retry) {
                scene.send(PigAction::Retry(subject.game.clone(), index));
                picked = Some(index + 1);
            }
        }
        if let Some(more @ 1..) = subject.costliest.len().checked_sub(MOST_MISTAKES) {
            ui.add(Text::new(format!("And {}.", words::count(more, "smaller one")), Type::SMALL).muted());
        }
    });
    if let Some((code, mut place)) = footer {
        ui.painter().hline(
            place.x_range(),
            place.cut_top(space::S).center().y,
            (size::HAIRLINE, palette(ui).line),
        );
        dice_code(ui, place.cut_bottom(space::XL), code);
    }
    picked
}

fn comparison(step: &Step) -> String {
    let (best, made) = (words::percent(step.choice.best()), words::percent(step.choice.after(step.played)));
    match step.played {
        Move::GiveUp => format!("Playing on wins {best}."),
        Move::Hold if best == made => "Rolling was better, by a hair.".into(),
        Move::Roll(_) if best == made => "Holding was better, by a hair.".into(),
        Move::Hold => format!("Rolling wins {best}, holding {made}."),
        Move::Roll(_) => format!("Holding wins {best}, rolling {made}."),
    }
}

/// Returns the move to step to.
pub(crate) fn tictactoe(ui: &mut Ui, area: Rect, game: &Game) -> Option<usize> {
    let own: Vec<_> = slips(game).filter(|slip| game.setup().is_human(slip.mark)).collect();
    let mut picked = None;
    list(ui, area, own.is_empty(), |ui| {
        for &slip in &own {
            let number = slip.index + 1;
            let title =
                format!("Move {number}: {} took {}", words::player(game.setup(), slip.mark), slip.played);
            if entry(ui, &title, "", &words::slip(slip), Button::new(format!("Show move {number}"))) {
                picked = Some(number);
            }
        }
    });
    picked
}

fn list(ui: &mut Ui, mut area: Rect, flawless: bool, entries: impl FnOnce(&mut Ui)) {
    Text::new("What to do differently", Type::TITLE).put(ui, area.cut_top(size::CONTROL), Align2::LEFT_TOP);
    scroll(&mut layout::flow(ui, "advice", area.expand(space::XS)), "advice", |ui| {
        if flawless {
            ui.add(Text::new("Nothing. Every move that you made was the best one.", Type::BODY).muted());
        }
        entries(ui);
    });
}

/// Returns whether its button was pressed.
fn entry(ui: &mut Ui, title: &str, cost: &str, text: &str, button: Button) -> bool {
    let frame =
        Frame::new().fill(palette(ui).page).corner_radius(size::CONTROL_RADIUS).inner_margin(space::M);
    let shown = frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        let mut heading = layout::row(ui, size::LINE);
        let painted = Text::new(words::true_minus(cost), Type::STRONG).tone(Tone::Risk).paint(
            ui,
            heading,
            Align2::RIGHT_CENTER,
        );
        heading.cut_right(painted.width() + space::XS);
        let name = if cost.is_empty() { title.to_owned() } else { format!("{title}, {cost} points") };
        Text::new(title, Type::STRONG).name(name).put(ui, heading, Align2::LEFT_CENTER);
        ui.add(Text::new(text, Type::SMALL).muted());
        ui.add_space(space::XS);
        ui.add(button).clicked()
    });
    shown.inner
}
