//! The lesson on tic-tac-toe: the steps that never lose, one at a time, each on a large board.

use std::sync::LazyLock;

use egui::{Align2, Aligned, Id, Role, Ui, WidgetInfo};

use super::board_and_words::board_and_words;
use crate::{
    coach::{Lesson, Reason, lessons},
    text::{self, format, sentences, t},
    ui::{
        theme::{Type, metrics, space},
        widgets::{
            Segmented,
            board::{BoardMode, BoardView},
            grown, growth, scroll,
        },
    },
};

/// Room is reserved for the longest step, so that the board keeps its size from step to step.
const WORDS_HEIGHT: f32 = 112.0;
const GREATEST_BOARD_SIDE: f32 = 640.0;

/// The examples never change, so the coach explains them only once.
static STEPS: LazyLock<Vec<Lesson>> = LazyLock::new(|| lessons().collect());

struct StepText {
    heading: String,
    advice: String,
}

pub(super) fn show(ui: &mut Ui, title_style: Type) {
    title_style.label(ui, t!("learn-never-lose"));
    let index = choose_step(ui);
    let Some(step) = STEPS.get(index) else {
        return;
    };

    if metrics(ui).low {
        let (mut left, mut right) = board_and_words(ui);
        let side = left.available_width();
        show_board(&mut left, step, side);
        scroll(&mut right, "step", |ui| show_words(ui, step));
        return;
    }

    let gap = metrics(ui).gap;
    let height_for_board = ui.available_height() - growth(ui) * WORDS_HEIGHT - 2.0 * gap;
    let side = height_for_board
        .min(ui.available_width())
        .min(GREATEST_BOARD_SIDE);
    ui.add_space(gap + (height_for_board - side) / 2.0);
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = gap;
        show_board(ui, step, side);
        show_words(ui, step);
    });
}

fn show_words(ui: &mut Ui, step: &Lesson) {
    let StepText { heading, advice } = step_text(step.explanation.reason);
    ui.spacing_mut().item_spacing.y = space::XXS;
    grown(ui, Type::TITLE).label(ui, heading);
    grown(ui, Type::BODY).label(ui, advice);
}

/// Shows the numbers of the steps, and returns the index of the chosen one.
fn choose_step(ui: &mut Ui) -> usize {
    let id = Id::unique("step of the tic-tac-toe lesson");
    let chosen = ui.data(|data| data.get_temp(id)).unwrap_or(0);

    let numbers = (0..STEPS.len()).map(|index| (index, format::number(index + 1)));
    let mut steps = Segmented::new(t!("lesson-steps-name"), numbers).extra_padding(space::S);
    for (index, step) in STEPS.iter().enumerate() {
        let heading = step_text(step.explanation.reason).heading;
        let name = t!("lesson-step-name", number = index + 1, heading = heading);
        steps = steps.option_spoken_as(index, name);
    }
    let centred = Aligned::new(Align2::CENTER_TOP).id_salt("steps");
    let Some(pressed) = centred.show(ui, |ui| steps.show(ui, chosen)).inner else {
        return chosen;
    };
    ui.data_mut(|data| data.insert_temp(id, pressed));
    pressed
}

fn show_board(ui: &mut Ui, step: &Lesson, side: f32) {
    let explanation = &step.explanation;
    let board_view = BoardView {
        highlighted: Some(explanation.square),
        explanation: Some(explanation),
        ..BoardView::new(step.board, BoardMode::Picture)
    };
    let response = board_view.show(ui, side).response;
    let spoken_name = || {
        let mark = explanation.mover().to_string();
        let took = t!(
            "took-mark",
            mark = mark,
            square = explanation.square.digit()
        );
        sentences([took, text::tictactoe::reason(explanation)])
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, spoken_name()));
}

fn step_text(reason: Reason) -> StepText {
    match reason {
        Reason::Wins => StepText {
            heading: t!("lesson-win"),
            advice: t!("lesson-win-text"),
        },
        Reason::Blocks => StepText {
            heading: t!("lesson-block"),
            advice: t!("lesson-block-text"),
        },
        Reason::Forks => StepText {
            heading: t!("lesson-fork"),
            advice: t!("lesson-fork-text"),
        },
        Reason::StopsFork => StepText {
            heading: t!("lesson-stop"),
            advice: t!("lesson-stop-text"),
        },
        Reason::Forces | Reason::AnswersOpening | Reason::Keeps(_) => StepText {
            heading: t!("lesson-opening"),
            advice: t!("lesson-opening-text"),
        },
    }
}
