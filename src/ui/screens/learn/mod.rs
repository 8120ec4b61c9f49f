//! The Learn tab: a lesson, and beside it a round of drills.

mod board_and_words;
mod comparison;
mod drill;
mod drill_card;
mod duel_lesson;
mod pig_lesson;
mod progress_dots;
mod question;
mod tictactoe_lesson;

use egui::{Ui, Vec2, vec2};

use crate::{
    records::{Subject, Tab},
    session::{Action, DrillAction},
    text::t,
    ui::{
        commands::Command,
        theme::{Type, metrics, space},
        view_context::ViewContext,
        widgets::{Segmented, centred_up_to, filling_card, grown, two_columns},
    },
};

/// Past this, the tab stops growing and is centred.
const GREATEST_SIZE: Vec2 = vec2(1520.0, 920.0);
/// A narrow tab is no taller than this many times its width, since its cards would not fill.
const GREATEST_HEIGHT_PER_WIDTH: f32 = 1.05;
/// The share of the width that the lesson gets.
const LESSON_SHARE: f32 = 0.47;

pub(crate) fn show(ui: &mut Ui, view: &ViewContext<'_>) {
    let ui = &mut centred_up_to(ui, GREATEST_SIZE, GREATEST_HEIGHT_PER_WIDTH);
    let drills = view.session.drills();
    let subject = drills.subject();
    if let Some(chosen) = choose_subject(ui, subject) {
        view.send(Action::Drill(DrillAction::Show(chosen)));
    }

    let compact = metrics(ui).compact;
    let title_style = grown(ui, if compact { Type::TITLE } else { Type::FIGURE });
    let (mut left, mut right) = two_columns(ui, LESSON_SHARE * ui.available_width());
    filling_card(&mut left, "lesson", |ui| match subject {
        Subject::Pig => pig_lesson::show(ui, drills.strategy_chances(), title_style),
        Subject::Duel => duel_lesson::show(ui, drills.duel_chances(), title_style),
        Subject::TicTacToe => tictactoe_lesson::show(ui, title_style),
    });
    filling_card(&mut right, "drill", |ui| drill::show(ui, view));
}

/// Shows the switch between the games. Returns the game that was pressed, if it is a change.
fn choose_subject(ui: &mut Ui, current: Subject) -> Option<Subject> {
    let options = [
        (Subject::Pig, t!("mode-solo")),
        (Subject::Duel, t!("mode-race")),
        (Subject::TicTacToe, Command::Show(Tab::TicTacToe).label()),
    ];
    let subjects = Segmented::new(t!("learn-lessons-name"), options)
        .option_spoken_as(Subject::TicTacToe, t!("learn-tictactoe-name"))
        .extra_padding(space::S);
    subjects.show(ui, current)
}
