//! The card with the die: the start, a turn or the result, over the large buttons.

use egui::{Pos2, Ui};

use super::context::RaceView;
use crate::{
    game::Outcome,
    pig::{Dice, Move, Turn, TurnEnd},
    race::Seat,
    records::Origin,
    session::PigAction,
    text::{self, t},
    ui::{
        screens::pig::{
            controls::{self, Stake},
            hint,
            result::{CoachLines, ResultView},
            start::StartView,
            table::roll_on_click,
            turn::{Summary, TurnView, with_plus_sign},
        },
        theme::Tone,
        view_context::{Intent, Reviewed},
        widgets::{FooterSplit, die::BigDie},
    },
};

/// Returns the centre of the turn total, if that is shown.
pub(super) fn show(ui: &mut Ui, duel: &RaceView<'_>) -> Option<Pos2> {
    let mut split = FooterSplit::new(ui, "pig table");
    let total_centre = show_stage(&mut split.body, duel);
    split.show_footer(|ui| {
        if duel.position.winner().is_some() {
            controls::row(ui, "result", |ui| show_result_buttons(ui, duel));
            return;
        }
        // The row stays while the computer plays, so that the die keeps its size.
        if duel.table.hints(duel.view.session.settings()) {
            hint::show_chances(ui, duel.hint.map(|hint| hint.choice));
        }
        if duel.table.waits_for_start() {
            controls::row(ui, "start", |ui| {
                roll_on_click(duel.view, &controls::start_button(ui), PigAction::Roll);
            });
        } else {
            controls::row(ui, "play", |ui| show_play_buttons(ui, duel));
        }
    });
    total_centre
}

fn show_stage(ui: &mut Ui, duel: &RaceView<'_>) -> Option<Pos2> {
    if duel.latest_turn.is_none() && !duel.table.die_is_in_the_air() {
        show_start(ui, duel);
        return None;
    }
    // The result waits until the last turn's points have landed.
    match text::duel::result(duel.game, &duel.names) {
        Some(headline) if !duel.view.cues.bank.is_running(ui) => {
            show_result(ui, duel, headline);
            None
        }
        _ => Some(show_turn(ui, duel)),
    }
}

fn show_start(ui: &mut Ui, duel: &RaceView<'_>) {
    let setup = duel.game.setup();
    let start = StartView {
        aim: text::duel::aim(setup.goal),
        prompt: Some(text::duel::who_opens(setup, &duel.names)),
        dice: Dice::Seeded(duel.game.seed()),
        blink: duel.view.cues.blink,
    };
    roll_on_click(duel.view, &start.show(ui), PigAction::Roll);
}

fn show_turn(ui: &mut Ui, duel: &RaceView<'_>) -> Pos2 {
    let turn = TurnView {
        die: big_die(duel),
        turn: duel.latest_turn.map(|(_, turn)| turn),
        summary: summary(duel),
        is_over: duel.position.winner().is_some(),
        bank: duel.view.cues.bank,
    };
    let shown = turn.show(ui);
    roll_on_click(duel.view, &shown.die, PigAction::Roll);
    shown.total_centre
}

/// The points at risk, or else how the latest turn ended and who rolls next.
fn summary(duel: &RaceView<'_>) -> Summary {
    let has_ended = |(_, turn): &(Seat, Turn<'_>)| turn.end != TurnEnd::Open;
    let Some((side, turn)) = duel.latest_turn.filter(has_ended) else {
        return summary_of_open_turn(duel);
    };
    let setup = duel.game.setup();
    let is_against_computer = !setup.is_between_people();
    let (headline, tone) = match turn.end {
        TurnEnd::Held if is_against_computer && side == Seat::PLAYER => {
            (t!("total-held", points = turn.points), Tone::Safe)
        }
        TurnEnd::Held => (t!("duel-held", points = turn.points), Tone::of_side(side)),
        _ if setup.is_computer(side) => (t!("duel-computer-bust"), Tone::Plain),
        _ => (t!("total-bust"), Tone::Plain),
    };
    Summary {
        headline,
        tone,
        caption: text::duel::who_rolls(duel.position, &duel.names),
        caption_tone: Tone::Plain,
    }
}

fn summary_of_open_turn(duel: &RaceView<'_>) -> Summary {
    let position = duel.position;
    if position.computer_to_move() {
        return Summary {
            headline: with_plus_sign(position.turn_total()),
            tone: Tone::Rival,
            caption: t!("duel-skip"),
            caption_tone: Tone::Muted,
        };
    }
    let outcome_of_holding = position.holding_wins().then_some(Outcome::Won);
    Summary::at_risk(position.turn_total(), outcome_of_holding)
}

/// The die has the colour of the side to move.
fn big_die(duel: &RaceView<'_>) -> BigDie {
    let cues = duel.view.cues;
    let mut faces = duel.game.moves().iter().filter_map(|played| match played {
        Move::Roll(face) => Some(*face),
        Move::Hold | Move::GiveUp => None,
    });
    BigDie {
        roll_count: faces.clone().count(),
        face: faces.next_back(),
        tone: match duel.position.to_move() {
            Seat::PLAYER => Tone::Risk,
            _ => Tone::Rival,
        },
        is_clickable: duel.position.winner().is_none(),
        tumble: duel.table.die_is_in_the_air().then_some(cues.tumble),
        landing: cues.landing,
        bust: cues.bust,
    }
}

fn show_result(ui: &mut Ui, duel: &RaceView<'_>, headline: String) {
    // Between friends, either result is a win for somebody.
    let is_win = duel.position.person_won();
    let analysis = duel.table.analysis_to_tell(duel.view.session.settings());
    let result = ResultView {
        outcome: if is_win { Outcome::Won } else { Outcome::Lost },
        headline,
        die: (!is_win).then(|| big_die(duel)),
        ending: text::duel::ending(duel.game),
        is_best: false,
        coach: analysis.map(|analysis| CoachLines {
            grade: analysis.grade.ok(),
            play: text::duel::play(analysis),
            dice: None,
        }),
    };
    result.show(ui, |_| {});
}

fn show_play_buttons(ui: &mut Ui, duel: &RaceView<'_>) {
    let table = duel.table;
    let is_idle = table.computer_is_playing() || table.is_resting();
    let stake = (!is_idle).then(|| Stake {
        points: duel.position.turn_total(),
        wins: duel.position.holding_wins(),
    });
    roll_on_click(
        duel.view,
        &controls::roll_button(ui, stake),
        PigAction::Roll,
    );
    // Hold also skips the computer's turn, and a fast player may hold while their first roll is in the air.
    let is_enabled =
        duel.position.can_hold() || table.computer_is_playing() || table.die_is_in_the_air();
    ui.add_enabled_ui(is_enabled, |ui| {
        duel.view
            .on_click(controls::hold_button(ui, stake), PigAction::Hold);
    });
}

fn show_result_buttons(ui: &mut Ui, duel: &RaceView<'_>) {
    if controls::review_button(ui).clicked() {
        duel.view.send(Intent::Review(Reviewed {
            game: duel.game.clone().into(),
            origin: Origin::Settings,
            line_up: duel.table.line_up().clone(),
        }));
    }
    let new_game = controls::new_game_button(ui, t!("new-game"));
    duel.view.on_click(new_game, PigAction::NewGame);
}
