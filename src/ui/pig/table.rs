//! The die, and what it has done this turn.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, emath::easing, vec2};

use super::controls;
use crate::{
    outcome::Outcome,
    pig::{Dice, Face, Game, Turn, TurnEnd},
    ui::{
        layout::Cut,
        motion::wobble,
        scene::Scene,
        theme::{Palette, Tone, Type, metrics, palette, size, space},
        widgets::{
            Text, badge, card, confetti,
            die::{self, Die},
            turn_chart::turn_tone,
        },
        words,
    },
};

const GREATEST_DIE: f32 = 300.0;
const GREATEST_SMALL_DIE: f32 = 40.0;
const GREATEST_TOTAL: f32 = 64.0;
/// How far from straight a die can come to rest, in radians.
const GREATEST_TILT: f32 = 0.1;

/// Returns where the turn total stands.
pub(crate) fn show(ui: &mut Ui, scene: &mut Scene<'_>, rect: Rect) -> Pos2 {
    let (game, mut area) = (scene.session.pig_game(), card(ui, rect));
    let header = area.cut_top(size::CONTROL);
    let buttons = area.cut_bottom(metrics(ui).main_button);
    let above_buttons = area.cut_bottom(size::CONTROL);
    // Where height is short, the die rises between the two ends of the header.
    if area.width() > area.height() {
        area.min.y -= size::CONTROL / 2.0;
    }
    let rolls = area.cut_bottom((0.11 * area.height()).clamp(size::LINE, GREATEST_SMALL_DIE));
    let caption = area.cut_bottom(size::LINE + space::XS);
    let total = area.cut_bottom((0.24 * area.height()).clamp(size::CONTROL, GREATEST_TOTAL));

    big_die(ui, scene, area);
    // The words come in once the held points have flown from their place.
    ui.set_opacity(easing::cubic_in(scene.cues.bank.progress(ui)));
    match game.outcome() {
        Some(outcome) => result(ui, scene, outcome, [total, caption, rolls]),
        None => turn_so_far(ui, game, [total, caption, rolls]),
    }
    ui.set_opacity(1.0);
    controls::show(ui, scene, header, above_buttons, buttons);
    confetti(ui, area.center(), scene.cues.cheer);
    total.center()
}

fn turn_so_far(ui: &mut Ui, game: &Game, [total, caption, rolls]: [Rect; 3]) {
    let (position, last) = (game.position(), game.turns().last());
    let (figure, text, tone) = match last {
        Some(Turn { end: TurnEnd::Open, points, .. }) => {
            (format!("+{points}"), "at risk this turn".into(), Tone::Risk)
        }
        Some(Turn { end: TurnEnd::Held, points, .. }) => {
            (format!("{points} held"), next_turn(game), Tone::Safe)
        }
        Some(Turn { points, .. }) => ("Bust".into(), words::bust(points), Tone::Plain),
        None if game.dice() == Dice::Own => {
            ("Ready".into(), "Roll your die, and enter its face".into(), Tone::Plain)
        }
        None => ("Ready".into(), "Roll the die to begin".into(), Tone::Plain),
    };
    let style = if tone == Tone::Risk { Type::HERO } else { Type::HEADLINE };
    let figure = Text::new(figure, style).tone(tone).name(format!("Turn total: {}", position.turn_total()));
    figure.put(ui, total, Align2::CENTER_BOTTOM);
    match words::holding_decides(position) {
        Some((text, tone)) => Text::new(text, Type::STRONG).tone(tone),
        None => Text::new(text, Type::BODY).muted(),
    }
    .put(ui, caption, Align2::CENTER_TOP);

    if let Some(turn) = last {
        die::row(ui, rolls, &turn.faces().collect::<Vec<_>>(), turn_tone(&turn));
        let response = ui.interact(rolls, ui.scope_id().with("rolls"), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Image,
                true,
                format!("Faces in turn {}: {}", turn.number, words::faces(&turn)),
            )
        });
    }
}

fn next_turn(game: &Game) -> String {
    match game.position().turns_left() {
        1 => "Roll for your last turn".into(),
        _ => format!("Roll to start turn {}", game.position().turn()),
    }
}

fn result(ui: &mut Ui, scene: &Scene<'_>, outcome: Outcome, [headline, caption, extra]: [Rect; 3]) {
    let (game, (text, tone)) = (scene.session.pig_game(), words::result(outcome));
    Text::new(text, Type::RESULT).tone(tone).put(ui, headline, Align2::CENTER_BOTTOM);
    Text::new(words::pig_ending(game), Type::BODY).put(ui, caption, Align2::CENTER_TOP);
    if scene.session.pig_is_best() {
        badge(ui, extra, Align2::CENTER_CENTER, "New best!", Tone::Safe);
    } else if let Some(turn) = game.turns().last() {
        die::row(ui, extra, &turn.faces().collect::<Vec<_>>(), turn_tone(&turn));
    }
}

fn big_die(ui: &Ui, scene: &Scene<'_>, area: Rect) {
    let (game, cues, colors) = (scene.session.pig_game(), scene.cues, palette(ui));
    let (face, rolls) = (game.faces().next_back(), game.faces().count());
    let side = (0.76 * area.size().min_elem()).min(GREATEST_DIE);
    let response = ui.interact(
        Rect::from_center_size(area.center(), Vec2::splat(side)),
        ui.scope_id().with("die"),
        Sense::hover(),
    );
    let name = || face.map_or("Die: not rolled yet".into(), |face| format!("Die: {}", face.pips()));
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));

    // Each roll comes to rest at a tilt of its own, so that two 4s in a row look like two rolls.
    let tilt = |rolls: usize| GREATEST_TILT * (rolls as f32 * 2.4).sin();
    let mut die = Die {
        centre: area.center(),
        side,
        angle: tilt(rolls),
        face,
        fill: colors.risk,
        pips: colors.on_solid,
    };
    let mut lift = 0.0;
    if scene.session.die_is_in_the_air() && cues.tumble.is_animated() {
        let t = cues.tumble.progress(ui);
        // One high throw and one low bounce. If the disk is slow, the die then waits on its corner.
        lift = if t < 0.68 { (PI * t / 0.68).sin() } else { 0.25 * (PI * (t - 0.68) / 0.32).sin() };
        die.angle += easing::quadratic_out(t) * (TAU - 0.3 + tilt(rolls + 1) - tilt(rolls));
        // The faces that flash by have nothing to do with the roll.
        die.face = (t < 1.0).then(|| Face::ALL[1 + (rolls + 2 * (t * 5.0) as usize) % 5]);
        die.side *= 1.0 - 0.14 * lift;
    } else if face == Some(Face::ONE) {
        die.centre.x += 0.09 * side * wobble(cues.bust.progress(ui), 3.5);
        die.fill = colors.text;
    } else {
        die.angle += 0.12 * wobble(cues.settle.progress(ui), 1.0);
    }
    if scene.session.die_is_in_the_air() && !cues.tumble.is_animated() {
        // Without the tumble, this shows that the press was taken while the disk catches up.
        die.fill = die.fill.lerp_to_gamma(colors.card, Palette::PRESS);
    }
    let ground = area.center() + Vec2::Y * 0.56 * side;
    let shadow = vec2(0.42, 0.045) * side * (1.0 - 0.4 * lift);
    ui.painter().add(egui::Shape::ellipse_filled(ground, shadow, colors.shadow.gamma_multiply(0.6)));
    die.centre.y -= 0.2 * side * lift;
    die.paint_solid(ui.painter());
}
