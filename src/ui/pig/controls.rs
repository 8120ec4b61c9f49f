//! The buttons around the die, and the hints that stand over them.

use egui::{Align2, Rect, Response, Ui};

use crate::{
    history,
    outcome::Outcome,
    pig::{Choice, Dice, Face, Solver},
    session::PigAction,
    ui::{
        commands::Command,
        dialogs::{CodeEntry, Dialog},
        layout::{Cut, columns},
        scene::{Intent, Scene},
        theme::{Tone, Type, palette, size, space},
        widgets::{Button, Icon, Kind, Text, dice_code, die, switch, switch_width},
        words,
    },
};

/// The shares of the row that Hold, or New game in its place, takes.
const HOLD_SHARE: f32 = 0.44;
const HOLD_SHARE_BESIDE_FACES: f32 = 0.32;
const NEW_GAME_SHARE: f32 = 0.6;

pub(crate) fn show(ui: &mut Ui, scene: &mut Scene<'_>, mut header: Rect, above: Rect, row: Rect) {
    let (session, game) = (scene.session, scene.session.pig_game());
    if game.outcome().is_some() {
        after_the_game(ui, scene, row);
        game.code().into_iter().for_each(|code| {
            dice_code(ui, above.shrink(space::XS).translate(egui::Vec2::UP * space::XS / 2.0), code)
        });
    } else {
        roll_and_hold(ui, scene, row);
        if let Some(solver) = Solver::if_ready().filter(|_| session.pig_hints()) {
            hints(ui, above, solver.choice(game.position()));
        }
    }

    header.min.x -= space::S;
    if Button::new("Play a code…").bare().put_left(ui, &mut header).clicked() {
        scene.send(Intent::Dialog(Some(Dialog::Code(CodeEntry::default()))));
    }
    let label = Command::Hints.label();
    if switch(ui, header.cut_right(switch_width(ui, label)), label, session.pig_hints()).clicked() {
        scene.send(Command::Hints);
    }
}

fn split(mut row: Rect, right_share: f32) -> (Rect, Rect) {
    let right = row.cut_right((right_share * row.width()).round());
    row.cut_right(space::S);
    (row, right)
}

fn by_pointer(response: &Response) -> bool {
    response.clicked_by(egui::PointerButton::Primary) && response.interact_pointer_pos().is_some()
}

fn roll_once(ui: &Ui, scene: &mut Scene<'_>, response: &Response, roll: PigAction) {
    match (response.clicked(), by_pointer(response)) {
        (true, true) if !scene.cues.clicks_rest(ui) => scene.send(Intent::ClickedRoll(roll)),
        (true, false) => scene.send(roll),
        _ => {}
    }
}

fn roll_and_hold(ui: &mut Ui, scene: &mut Scene<'_>, row: Rect) {
    let game = scene.session.pig_game();
    let (position, own_die) = (game.position(), game.dice() == Dice::Own);
    let (left, right) = split(row, if own_die { HOLD_SHARE_BESIDE_FACES } else { HOLD_SHARE });
    // Once holding wins, Hold is the main button.
    let (roll, hold) = match position.outcome_of_holding() {
        Some(Outcome::Won) => (Kind::Tinted(Tone::Risk), Kind::Solid(Tone::Safe)),
        _ => (Kind::Solid(Tone::Risk), Kind::Tinted(Tone::Safe)),
    };
    if own_die {
        for (place, face) in columns::<6>(left, space::XS).into_iter().zip(Face::ALL) {
            roll_once(ui, scene, &die::button(ui, place, face), PigAction::Enter(face));
        }
    } else {
        let response = Button::command(Command::Roll).kind(roll).with_key().put(ui, left);
        roll_once(ui, scene, &response, PigAction::Roll);
    }
    // A fast player may hold while the turn's first roll is still in the air.
    let can_hold = position.can_hold() || scene.session.die_is_in_the_air();
    if Button::command(Command::Hold).kind(hold).with_key().enabled(can_hold).put(ui, right).clicked() {
        scene.send(Command::Hold);
    }
}

/// Review takes the place of Roll, where one click too many does no harm.
fn after_the_game(ui: &mut Ui, scene: &mut Scene<'_>, row: Rect) {
    let (left, right) = split(row, NEW_GAME_SHARE);
    let resting = scene.cues.clicks_rest(ui);
    let meant = |response: Response| response.clicked() && !(resting && by_pointer(&response));
    if meant(Button::new("Review").put(ui, left)) {
        scene.send(Intent::Review(history::Game::Pig(scene.session.pig_game().clone())));
    }
    if meant(Button::new_game(scene.session).main().with_key().put(ui, right)) {
        scene.send(Command::NewGame);
    }
}

fn hints(ui: &mut Ui, row: Rect, choice: Choice) {
    let places = columns::<2>(row, space::S).into_iter().zip([Align2::LEFT_CENTER, Align2::RIGHT_CENTER]);
    for ((mut place, align), (text, better)) in
        places.zip(words::hints(choice)).filter_map(|(place, hint)| Some((place, hint?)))
    {
        if !better {
            Text::new(text, Type::SMALL).muted().put(ui, place, align);
            continue;
        }
        place.cut_left(size::ICON + space::XS);
        let hint = Text::new(&text, Type::SMALL_STRONG)
            .name(format!("{text}, the better choice"))
            .put(ui, place, align);
        Icon::Check.paint(
            ui.painter(),
            hint.left_center() - egui::Vec2::X * (size::ICON / 2.0 + space::XS),
            palette(ui).text,
        );
    }
}
