//! The card with the die: the start, a turn or the result, over the large buttons.

use egui::{Pos2, Ui};

use super::context::RaceView;
use crate::{
    game::Outcome,
    pig::{Dice, Move, Turn, TurnEnd},
    race::Seat,
    records::{Opponents, Origin, Promotion},
    session::PigAction,
    text::{self, t},
    ui::{
        screens::next_opponent,
        screens::pig::{
            controls::{self, Stake},
            hint,
            result::{CoachLines, ResultView},
            start::StartView,
            table::roll_on_click,
            turn::{Summary, TurnView, with_plus_sign},
        },
        theme::{Tone, Type, space},
        view_context::{Intent, Reviewed},
        widgets::{FooterSplit, die::BigDie, grown, growth},
    },
};

/// Returns the centre of the turn total, if that is shown.
pub(super) fn show(ui: &mut Ui, race: &RaceView<'_>) -> Option<Pos2> {
    let mut split = FooterSplit::new(ui, "pig table");
    let total_centre = show_stage(&mut split.body, race);
    split.show_footer(|ui| {
        if race.position.is_over() {
            controls::row(ui, "result", |ui| show_result_buttons(ui, race));
            return;
        }
        // The row stays while the computer plays, so that the die keeps its size.
        if race.table.hints(race.view.session.settings()) {
            hint::show_chances(ui, race.hint.map(|hint| hint.choice));
        }
        if race.table.waits_for_start() {
            controls::row(ui, "start", |ui| {
                roll_on_click(race.view, &controls::start_button(ui), PigAction::Roll);
            });
        } else {
            controls::row(ui, "play", |ui| show_play_buttons(ui, race));
        }
    });
    total_centre
}

fn show_stage(ui: &mut Ui, race: &RaceView<'_>) -> Option<Pos2> {
    if race.turns.is_empty() && !race.table.die_is_in_the_air() {
        show_start(ui, race);
        return None;
    }
    // The result waits until the last turn's points have landed.
    match text::race::result(race.game, &race.names) {
        Some(headline) if !race.view.cues.bank.is_running(ui) => {
            show_result(ui, race, headline);
            None
        }
        _ => Some(show_turn(ui, race)),
    }
}

fn show_start(ui: &mut Ui, race: &RaceView<'_>) {
    let setup = race.game.setup();
    let start = StartView {
        aim: text::race::aim(setup.goal),
        prompt: Some(text::race::who_opens(setup, &race.names)),
        dice: Dice::Seeded(race.game.seed()),
        blink: race.view.cues.blink,
    };
    roll_on_click(race.view, &start.show(ui), PigAction::Roll);
}

fn show_turn(ui: &mut Ui, race: &RaceView<'_>) -> Pos2 {
    let turn = TurnView {
        die: big_die(race),
        turn: race.latest_turn().map(|(_, turn)| turn),
        summary: summary(race),
        is_over: race.position.is_over(),
        bank: race.view.cues.bank,
    };
    let shown = turn.show(ui);
    roll_on_click(race.view, &shown.die, PigAction::Roll);
    shown.total_centre
}

/// The points at risk, or else how the latest turn ended and who rolls next.
fn summary(race: &RaceView<'_>) -> Summary {
    let has_ended = |(_, turn): &(Seat, Turn<'_>)| turn.end != TurnEnd::Open;
    let Some((seat, turn)) = race.latest_turn().filter(has_ended) else {
        return summary_of_open_turn(race);
    };
    let setup = race.game.setup();
    let (headline, tone) = match turn.end {
        TurnEnd::Held if text::race::is_the_only_person(seat, setup) => {
            (t!("total-held", points = turn.points), Tone::Safe)
        }
        TurnEnd::Held => (t!("race-held", points = turn.points), Tone::Safe),
        TurnEnd::GivenUp => (t!("race-goes-on"), Tone::Plain),
        _ if setup.is_computer(seat) => (t!("race-computer-bust"), Tone::Plain),
        _ => (t!("total-bust"), Tone::Plain),
    };
    Summary {
        headline,
        tone,
        caption: text::race::who_rolls(race.position, &race.names),
        caption_tone: Tone::Plain,
    }
}

fn summary_of_open_turn(race: &RaceView<'_>) -> Summary {
    let position = race.position;
    if position.computer_to_move() {
        return Summary {
            headline: with_plus_sign(position.turn_total()),
            tone: Tone::Risk,
            caption: t!("race-skip"),
            caption_tone: Tone::Muted,
        };
    }
    let outcome_of_holding = position.holding_wins().then_some(Outcome::Won);
    Summary::at_risk(position.turn_total(), outcome_of_holding)
}

/// A computer's die is grey, as its badge is, so that nobody takes the turn for their own.
fn big_die(race: &RaceView<'_>) -> BigDie {
    let cues = race.view.cues;
    let mut faces = race.game.moves().iter().filter_map(|played| match played {
        Move::Roll(face) => Some(*face),
        Move::Hold | Move::GiveUp => None,
    });
    BigDie {
        roll_count: faces.clone().count(),
        face: faces.next_back(),
        tone: if race.game.setup().is_computer(race.position.to_move()) {
            Tone::Muted
        } else {
            Tone::Risk
        },
        is_clickable: !race.position.is_over(),
        tumble: race.table.die_is_in_the_air().then_some(cues.tumble),
        landing: cues.landing,
        bust: cues.bust,
    }
}

fn show_result(ui: &mut Ui, race: &RaceView<'_>, headline: String) {
    // Between people, anyone's win is one to cheer.
    let is_win = race.position.person_won();
    let analysis = race.table.analysis_to_tell(race.view.session.settings());
    let result = ResultView {
        outcome: if is_win { Outcome::Won } else { Outcome::Lost },
        headline,
        die: (!is_win).then(|| big_die(race)),
        ending: text::race::after_the_result(race.game, &race.names),
        is_best: false,
        coach: analysis.map(|analysis| CoachLines {
            play: text::race::play(analysis),
            dice: None,
        }),
        has_more_below: true,
    };
    result.show(ui, |ui| {
        if let Some(promotion) = promotion(race) {
            ui.add_space(space::XS);
            if next_opponent::offer(ui, promotion) {
                race.view
                    .send(PigAction::ChooseRacers(Opponents::one(promotion.next)));
            }
        } else if let Some(tally) = race.tally() {
            ui.add_space(space::S * growth(ui));
            grown(ui, Type::STRONG).label(ui, tally);
        }
    });
}

fn promotion(race: &RaceView<'_>) -> Option<Promotion> {
    let stats = race.view.session.stats()?;
    stats.promotion_after_duel(race.table.id(), race.game.setup().rival()?)
}

fn show_play_buttons(ui: &mut Ui, race: &RaceView<'_>) {
    let table = race.table;
    let is_idle = table.computer_is_playing() || table.is_resting();
    let stake = (!is_idle).then(|| Stake {
        points: race.position.turn_total(),
        wins: race.position.holding_wins(),
    });
    roll_on_click(
        race.view,
        &controls::roll_button(ui, stake),
        PigAction::Roll,
    );
    // Hold also skips the computer's turn, and a fast player may hold while their first roll is in the air.
    let is_enabled =
        race.position.can_hold() || table.computer_is_playing() || table.die_is_in_the_air();
    ui.add_enabled_ui(is_enabled, |ui| {
        race.view
            .on_click(controls::hold_button(ui, stake), PigAction::Hold);
    });
}

fn show_result_buttons(ui: &mut Ui, race: &RaceView<'_>) {
    if race.is_of_two() && controls::review_button(ui).clicked() {
        race.view.send(Intent::Review(Reviewed {
            game: race.game.clone().into(),
            origin: Origin::Settings,
            line_up: race.table.line_up().clone(),
        }));
    }
    let new_game = controls::new_game_button(ui, t!("new-game"));
    race.view.on_click(new_game, PigAction::NewGame);
}
