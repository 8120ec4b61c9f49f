//! The card with the die: the start, a turn or the result, over the large buttons.

use egui::{Align2, Pos2, Response, Ui};

use super::{
    controls::{self, Stake},
    header, hint,
    ranking::Ranking,
    result::{CoachLines, ResultView},
    solitaire_view::SolitaireView,
    stage,
    start::StartView,
    turn::{Summary, TurnView},
};
use crate::{
    coach::{Analysis, Grade},
    game::Outcome,
    pig::{Dice, Position, Turn, TurnEnd},
    records::{Game, LineUp, Tab},
    session::{Hint, PigAction, Place},
    text::{self, t},
    ui::{
        commands::Command,
        style::Look,
        theme::{Tone, metrics, space},
        view_context::{Intent, Reviewed, ViewContext, by_pointer},
        widgets::{
            FooterSplit, Icon, ShareButton, Spoken, aligned_in, button, command_button,
            die::BigDie, icon_button,
        },
    },
};

/// Returns the centre of the turn total, if that is shown.
pub(super) fn show(ui: &mut Ui, view: &SolitaireView<'_>, hint: Option<&Hint>) -> Option<Pos2> {
    let mut split = FooterSplit::new(ui, "pig table");
    let total_centre = show_stage(&mut split.body, view);
    split.show_footer(|ui| {
        // Before the first roll there is no choice, and in a low window the rules need the room.
        let rules_need_room = metrics(ui).low
            && view.table.game().moves().is_empty()
            && !view.table.die_is_in_the_air();
        if let Some(hint) = hint.filter(|_| !rules_need_room) {
            hint::show_chances(ui, Some(hint.choice));
        }
        if view.table.game().outcome().is_some() {
            controls::row(ui, "result", |ui| show_result_buttons(ui, view));
        } else {
            controls::row(ui, "play", |ui| show_play_buttons(ui, view));
        }
    });
    total_centre
}

fn show_stage(ui: &mut Ui, view: &SolitaireView<'_>) -> Option<Pos2> {
    let table = view.table;
    let game = table.game();
    if game.moves().is_empty() && !table.die_is_in_the_air() {
        show_start(ui, view);
        return None;
    }
    // The result waits until the last turn's points have landed, or have fallen away.
    let turn_is_ending = view.cues.bank.is_running(ui) || view.cues.bust.is_running(ui);
    match game.outcome() {
        Some(outcome) if !turn_is_ending => {
            show_result(ui, view, outcome);
            None
        }
        _ => Some(show_turn(ui, view)),
    }
}

fn show_start(ui: &mut Ui, view: &SolitaireView<'_>) {
    let game = view.table.game();
    let rules = game.rules();
    let start = StartView {
        aim: t!("brief-aim", goal = rules.goal(), turns = rules.turns()),
        prompt: (game.dice() == Dice::Own).then(|| t!("prompt-own-die")),
        dice: game.dice(),
        blink: view.cues.blink,
    };
    let pig = start.show(ui);
    roll_on_click(view, &pig, PigAction::Roll);
}

fn show_turn(ui: &mut Ui, view: &SolitaireView<'_>) -> Pos2 {
    let game = view.table.game();
    let turn = TurnView {
        die: big_die(view),
        turn: game.turns().last(),
        summary: summary(game.turns().last(), game.position()),
        is_over: game.outcome().is_some(),
        bank: view.cues.bank,
    };
    let shown = turn.show(ui);
    roll_on_click(view, &shown.die, PigAction::Roll);
    if game.dice() == Dice::Own {
        aligned_in(ui, ui.max_rect(), Align2::RIGHT_TOP, |ui| {
            undo_button(ui, view);
        });
    }
    shown.total_centre
}

/// The points at risk, or else how the latest turn ended.
fn summary(latest_turn: Option<Turn<'_>>, position: Position) -> Summary {
    let Some(turn) = latest_turn.filter(|turn| turn.end != TurnEnd::Open) else {
        return Summary::at_risk(position.turn_total(), position.outcome_of_holding());
    };
    let (headline, tone, caption) = if turn.end == TurnEnd::Held {
        (
            t!("total-held", points = turn.points),
            Tone::Safe,
            next_turn_prompt(position),
        )
    } else {
        (t!("total-bust"), Tone::Plain, bust_caption(turn.points))
    };
    Summary {
        headline,
        tone,
        caption,
        caption_tone: Tone::Muted,
    }
}

fn next_turn_prompt(position: Position) -> String {
    if position.outcome().is_some() {
        String::new()
    } else if position.turns_left() == 1 {
        t!("prompt-last-turn")
    } else {
        t!("prompt-turn", turn = position.turn())
    }
}

fn bust_caption(points_lost: u32) -> String {
    if points_lost == 0 {
        t!("bust-at-once")
    } else {
        t!("bust-points", points = points_lost)
    }
}

/// The die of the game that is shown, as it lies or tumbles now.
fn big_die(view: &SolitaireView<'_>) -> BigDie {
    let table = view.table;
    let game = table.game();
    BigDie {
        face: game.faces().next_back(),
        roll_count: game.faces().count(),
        tone: Tone::Risk,
        is_clickable: game.outcome().is_none() && game.dice() != Dice::Own,
        tumble: table.die_is_in_the_air().then_some(view.cues.tumble),
        landing: view.cues.landing,
        bust: view.cues.bust,
    }
}

fn undo_button(ui: &mut Ui, view: &SolitaireView<'_>) {
    ui.add_enabled_ui(view.table.can_undo(), |ui| {
        let response = command_button(ui, icon_button(Icon::Undo), Command::Undo);
        view.on_click(response.spoken_as(t!("undo")), PigAction::Undo);
    });
}

fn show_result(ui: &mut Ui, view: &SolitaireView<'_>, outcome: Outcome) {
    let table = view.table;
    let game = table.game();
    let analysis = view.analysis_to_tell();
    let needs_lesson =
        analysis.is_some_and(|analysis| analysis.grade.is_ok_and(Grade::calls_for_a_lesson));
    let knows_lesson = view.session.drills().learning().has_opened;
    let date_to_compare = view.date_to_compare();
    // In a low window, the card beside the table has the ranking.
    let ranking = Ranking::of(ui, view).filter(|_| !metrics(ui).low);
    let has_room_to_teach = outcome != Outcome::Won && !stage::is_low(ui);
    let offers_lesson =
        has_room_to_teach && needs_lesson && !knows_lesson && date_to_compare.is_none();

    let mut coach = analysis.map(|analysis| coach_lines(view, analysis));
    // The other players take the place of the coach's lines, which the review still has.
    if date_to_compare.is_some()
        && let Some(coach) = &mut coach
    {
        coach.dice = None;
        if !has_room_to_teach {
            coach.play.detail.clear();
        }
    }

    let die_ended_it = outcome != Outcome::Won && !game.gave_up();
    let result = ResultView {
        outcome,
        headline: text::pig::result(outcome),
        die: die_ended_it.then(|| big_die(view)),
        ending: text::daily::ending(game, table.daily()),
        is_best: view.session.history().is_best(table.id(), game.rules()),
        coach,
        has_more_below: false,
    };
    result.show(ui, |ui| {
        if let Some(ranking) = ranking {
            ranking.show(ui, view);
        }
        if offers_lesson {
            ui.add_space(space::S);
            let lesson = ui.add(button(Look::Quiet, (t!("learn-link"), Icon::Right.atom())));
            view.on_click(lesson, Command::Show(Tab::Learn));
        }
    });
}

fn coach_lines(view: &SolitaireView<'_>, analysis: &Analysis) -> CoachLines {
    let table = view.table;
    // The ending of a daily game that was won has compared it with perfect play already.
    let is_daily_win = table.daily().is_some() && table.game().outcome() == Some(Outcome::Won);
    CoachLines {
        play: text::coach::play(analysis),
        dice: text::coach::dice(analysis).filter(|_| !is_daily_win),
    }
}

fn show_play_buttons(ui: &mut Ui, view: &SolitaireView<'_>) {
    let table = view.table;
    let position = table.game().position();
    let stake = Stake {
        points: position.turn_total(),
        wins: position.outcome_of_holding() == Some(Outcome::Won),
    };
    if table.game().dice() == Dice::Own {
        controls::face_buttons(ui, |face, response| {
            roll_on_click(view, &response, PigAction::Enter(face));
        });
    } else {
        roll_on_click(
            view,
            &controls::roll_button(ui, Some(stake)),
            PigAction::Roll,
        );
    }
    // A fast player may hold while the turn's first roll is still in the air.
    let can_hold = position.can_hold() || table.die_is_in_the_air();
    ui.add_enabled_ui(can_hold, |ui| {
        view.on_click(controls::hold_button(ui, Some(stake)), PigAction::Hold);
    });
}

/// Sends `roll` if `response` was clicked. A double-click rolls only once.
pub(super) fn roll_on_click(view: &ViewContext<'_>, response: &Response, roll: PigAction) {
    if by_pointer(response) {
        view.send(Intent::ClickedRoll(roll));
    } else if response.clicked() {
        view.send(roll);
    }
}

fn show_result_buttons(ui: &mut Ui, view: &SolitaireView<'_>) {
    let table = view.table;
    if controls::review_button(ui).clicked() {
        view.send(Intent::Review(Reviewed {
            game: Game::Pig(table.game().clone()),
            origin: table.origin(),
            line_up: LineUp::anonymous(None),
        }));
    }
    match table.place() {
        Place::Solo => view.on_click(
            controls::new_game_button(ui, t!("new-game")),
            PigAction::NewGame,
        ),
        Place::Side => view.on_click(
            controls::new_game_button(ui, t!("back-to-game")),
            PigAction::CloseSideGame,
        ),
        Place::Daily => {
            let share = ShareButton::show_large(ui, controls::right_button_size(ui));
            header::share_on_click(ui, view, &share);
        }
    }
}
