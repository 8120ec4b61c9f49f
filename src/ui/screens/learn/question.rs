//! One question of a round of drills, and once it is answered, the feedback.

use egui::{Align, Layout, Rect, Ui, Vec2};

use super::board_and_words::board_and_words;
use crate::{
    coach::{Answer, Explanation, Puzzle},
    pig::Position,
    race::{Goal, Seat, Standoff},
    session::{Action, Drill, DrillAction},
    store::Environment,
    text::{self, drills::Feedback, t},
    tictactoe::{Board, Square},
    ui::{
        theme::{Tone, Type, metrics, space},
        view_context::ViewContext,
        widgets::{
            PositionFigures, RaceFigures,
            board::{BoardMode, BoardView},
            cached, grown, growth, inset, keep_in_view, named, scroll, spread, with_min_height,
        },
    },
};

// Room is reserved for the source and the feedback, so that nothing moves when they appear.
const SOURCE_HEIGHT: f32 = 36.0;
const PIG_FEEDBACK_HEIGHT: f32 = 120.0;
const COMPACT_PIG_FEEDBACK_HEIGHT: f32 = 140.0;
const BOARD_FEEDBACK_HEIGHT: f32 = 92.0;
/// Where there is less room than this for the board, the question scrolls.
const LEAST_BOARD_SIDE: f32 = 120.0;

/// All that the feedback depends on.
#[derive(Clone, PartialEq)]
struct AnsweredPuzzle {
    puzzle: Puzzle,
    answer: Answer,
}

pub(super) fn show(ui: &mut Ui, view: &ViewContext<'_>, drill: &Drill) {
    let environment = view.session.environment();
    let visible_height = ui.available_height();
    let (prompt, feedback_height) = match drill.puzzle {
        Puzzle::Pig(_) | Puzzle::Duel(..) if metrics(ui).compact => {
            (t!("drill-pig-prompt"), COMPACT_PIG_FEEDBACK_HEIGHT)
        }
        Puzzle::Pig(_) | Puzzle::Duel(..) => (t!("drill-pig-prompt"), PIG_FEEDBACK_HEIGHT),
        Puzzle::Board(_) => (t!("drill-board-prompt"), BOARD_FEEDBACK_HEIGHT),
    };
    // A low window has no room to reserve. There the feedback scrolls into view instead.
    let is_low = metrics(ui).low;
    let feedback_height = if is_low {
        0.0
    } else {
        growth(ui) * feedback_height
    };
    let show_words = |ui: &mut Ui| match feedback_on(ui, drill, environment) {
        Some(feedback) => show_feedback(ui, feedback),
        None => show_prompt(ui, prompt, feedback_height),
    };
    if is_low && let Puzzle::Board(board) = drill.puzzle {
        let (mut left, mut right) = board_and_words(ui);
        show_board(&mut left, view, drill, board, visible_height);
        scroll(&mut right, "question", |ui| {
            show_words(ui);
            show_source(ui, text::drills::source(drill, environment));
        });
        return;
    }
    spread(ui, "question", |ui, gaps| {
        show_source(ui, text::drills::source(drill, environment));
        gaps.add(ui);
        match drill.puzzle {
            Puzzle::Pig(position) => show_pig_position(ui, position),
            Puzzle::Duel(standoff, goal) => show_race(ui, standoff, goal),
            Puzzle::Board(board) => {
                let taken = gaps.height_of_parts(ui) + feedback_height + space::L;
                show_board(ui, view, drill, board, visible_height - taken);
            }
        }
        gaps.add(ui);
        let words = ui.scope(|ui| {
            ui.set_min_height(feedback_height);
            show_words(ui);
        });
        if is_low {
            let top = Rect::from_min_size(ui.min_rect().min, Vec2::ZERO);
            let is_answered = drill.answered.is_some();
            let area = if is_answered {
                words.response.rect
            } else {
                top
            };
            keep_in_view(ui, area, is_answered);
        }
    });
}

/// Says which of the player's own games the question is from, if any.
fn show_source(ui: &mut Ui, source: Option<String>) {
    ui.scope(|ui| {
        if !metrics(ui).low {
            ui.set_min_height(growth(ui) * SOURCE_HEIGHT);
        }
        if let Some(source) = source {
            grown(ui, Type::SMALL).muted().label(ui, source);
        }
    });
}

fn figure_style(ui: &Ui) -> Type {
    if metrics(ui).compact {
        Type::HEADLINE
    } else {
        grown(ui, Type::HERO)
    }
}

fn show_pig_position(ui: &mut Ui, position: Position) {
    ui.add(PositionFigures {
        position,
        style: figure_style(ui),
        hold_at: None,
        spoken_name: text::drills::question(Puzzle::Pig(position)),
    });
}

fn show_race(ui: &mut Ui, standoff: Standoff, goal: Goal) {
    ui.add(RaceFigures {
        standoff,
        goal,
        to_move: Seat::PLAYER,
        rival_caption: t!("drill-duel-rival-needs"),
        style: figure_style(ui),
        hold_at: None,
        spoken_name: text::drills::question(Puzzle::Duel(standoff, goal)),
    });
}

/// `free_height` is what the board can take without scrolling.
fn show_board(ui: &mut Ui, view: &ViewContext<'_>, drill: &Drill, board: Board, free_height: f32) {
    let side = free_height.max(LEAST_BOARD_SIDE).min(ui.available_width());

    // The two boards have different ids, so that no square keeps the focus after the answer.
    ui.vertical_centered(|ui| {
        if let Some(given) = drill.answered
            && let Answer::Mark(played) = given.answer
        {
            named(ui, "answered board", |ui| {
                show_answered_board(ui, board, played, side);
            });
        } else {
            named(ui, "open board", |ui| {
                show_open_board(ui, view, board, side);
            });
        }
    });
}

fn show_open_board(ui: &mut Ui, view: &ViewContext<'_>, board: Board, side: f32) {
    let shown = BoardView::new(board, BoardMode::Playable).show(ui, side);
    if let Some(square) = shown.pressed {
        view.send(Action::Drill(DrillAction::Answer(Answer::Mark(square))));
    }
}

/// Shows the board with the player's mark on it, and the lines that explain the right move.
fn show_answered_board(ui: &mut Ui, before: Board, played: Square, side: f32) {
    let answered = AnsweredPuzzle {
        puzzle: Puzzle::Board(before),
        answer: Answer::Mark(played),
    };
    let explanation = cached(ui.ctx(), "drill explanation", &answered, || {
        Explanation::of(before, played)
    });
    let after = before.play(played).unwrap_or(before);
    let board_view = BoardView {
        highlighted: Some(played),
        explanation: explanation.as_ref(),
        ..BoardView::new(after, BoardMode::ReadOnly)
    };
    board_view.show(ui, side);
}

/// `None` until the question is answered. The solver is asked once for each answer.
fn feedback_on(ui: &Ui, drill: &Drill, environment: Environment) -> Option<Feedback> {
    let answer = drill.answered?.answer;
    let answered = AnsweredPuzzle {
        puzzle: drill.puzzle,
        answer,
    };
    cached(ui.ctx(), "drill feedback", &answered, || {
        text::drills::feedback(drill, environment)
    })
}

/// Says how to find the answer. It stands where the feedback will, and is about as tall.
fn show_prompt(ui: &mut Ui, prompt: String, feedback_height: f32) {
    inset(ui, Tone::Plain, |ui| {
        let centred = Layout::top_down(Align::Center)
            .with_main_align(Align::Center)
            .with_main_justify(true);
        with_min_height(ui, feedback_height - 2.0 * space::L, centred, |ui| {
            grown(ui, Type::BODY).label(ui, prompt);
        });
    });
}

fn show_feedback(ui: &mut Ui, feedback: Feedback) {
    let tone = if feedback.is_right {
        Tone::Safe
    } else {
        Tone::Mistake
    };
    let body_style = grown(ui, Type::BODY);
    inset(ui, tone, |ui| {
        grown(ui, Type::TITLE)
            .tone(tone)
            .label(ui, feedback.heading);
        body_style.label(ui, feedback.reason);
        if let Some(chances) = feedback.chances {
            body_style.muted().label(ui, chances);
        }
    });
}
