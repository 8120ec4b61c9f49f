//! The review of a finished game: a verdict first, and then the moves one by one.

mod advice;
mod pig;
mod tictactoe;
mod verdict;

use egui::{Align2, Rect, Ui};

use super::{
    commands::Command,
    layout::Cut,
    scene::Scene,
    theme::{Tone, Type, metrics, size, space},
    widgets::{Button, Icon, Text, card},
};
use crate::{history::Game, pig::Solver, state::Tab};

/// The share of the width that the advice beside the game gets.
const ADVICE_SHARE: f32 = 0.36;

pub(crate) struct Screen {
    subject: Subject,
    /// How many moves have been stepped through.
    moves_shown: usize,
}

enum Subject {
    Pig(Box<pig::Subject>),
    TicTacToe(crate::tictactoe::Game),
}

/// What the card across the top says.
struct Summary {
    result: String,
    tone: Tone,
    detail: String,
    verdict: String,
    aside: Option<String>,
}

impl Screen {
    /// Opens on the move that mattered most. `None` in the first moments, before the solver is done.
    pub(crate) fn new(game: Game) -> Option<Self> {
        Some(match game {
            Game::Pig(game) => {
                let subject = pig::Subject::new(game, Solver::if_ready()?);
                Self { moves_shown: subject.key_move(), subject: Subject::Pig(Box::new(subject)) }
            }
            Game::TicTacToe(game) => {
                Self { moves_shown: tictactoe::key_move(&game), subject: Subject::TicTacToe(game) }
            }
        })
    }

    fn moves(&self) -> usize {
        match &self.subject {
            Subject::Pig(subject) => subject.game.moves().len(),
            Subject::TicTacToe(game) => game.moves().len(),
        }
    }

    /// Steps forward or back, and returns the move arrived at in words.
    pub(crate) fn step(&mut self, by: isize) -> String {
        self.moves_shown = self.moves_shown.saturating_add_signed(by).min(self.moves());
        self.caption()
    }

    fn caption(&self) -> String {
        match &self.subject {
            Subject::Pig(subject) => subject.caption(self.moves_shown),
            Subject::TicTacToe(game) => tictactoe::caption(game, self.moves_shown),
        }
    }

    fn heading(&self) -> Summary {
        match &self.subject {
            Subject::Pig(subject) => subject.summary(),
            Subject::TicTacToe(game) => tictactoe::summary(game),
        }
    }

    /// What a screen reader says on arrival.
    pub(crate) fn summary(&self) -> String {
        format!("In review. {} The left and right arrows step through the moves.", self.heading().verdict)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, mut area: Rect) {
        let metrics = metrics(ui);
        banner(ui, scene, area.cut_top(metrics.banner), self.heading());
        area.cut_top(metrics.gap);
        let side = area.cut_right((ADVICE_SHARE * area.width()).round());
        area.cut_right(metrics.gap);

        let mut main = card(ui, area);
        if let Subject::Pig(subject) = &self.subject {
            subject.figures(ui, main.cut_bottom(space::L + size::CONTROL));
            main.cut_bottom(metrics.gap / 2.0);
        }
        let stepper = main.cut_bottom(size::CONTROL + space::S);
        let picked = match &mut self.subject {
            Subject::Pig(subject) => subject.chart(ui, scene, main, self.moves_shown),
            Subject::TicTacToe(game) => {
                tictactoe::board(ui, main, game, self.moves_shown);
                None
            }
        };
        self.moves_shown = picked.unwrap_or(self.moves_shown);
        self.stepper(ui, scene, stepper);

        let side = card(ui, side);
        let picked = match &self.subject {
            Subject::Pig(subject) => advice::pig(ui, scene, side, subject),
            Subject::TicTacToe(game) => advice::tictactoe(ui, side, game),
        };
        self.moves_shown = picked.unwrap_or(self.moves_shown);
    }

    fn stepper(&self, ui: &mut Ui, scene: &mut Scene<'_>, mut row: Rect) {
        for (command, icon) in [(Command::Previous, Icon::Left), (Command::Next, Icon::Right)] {
            let place = Rect::from_center_size(
                row.cut_left(size::CONTROL).center(),
                egui::Vec2::splat(size::CONTROL),
            );
            if Button::command(command).icon_only(icon).put(ui, place).clicked() {
                scene.send(command);
            }
        }
        row.cut_left(space::S);
        Text::new(self.caption(), Type::BODY).wrap().put(ui, row, Align2::LEFT_CENTER);
    }
}

fn banner(ui: &mut Ui, scene: &mut Scene<'_>, rect: Rect, summary: Summary) {
    let mut area = card(ui, rect);
    let mut top = area.cut_top(size::CONTROL);
    let mut buttons = Rect::from_center_size(top.center(), egui::vec2(top.width(), size::CONTROL));
    let new_game = (scene.session.tab() != Tab::Stats)
        .then(|| (Command::NewGame, Button::new_game(scene.session).main()));
    let both = new_game.into_iter().chain([(Command::Back, Button::command(Command::Back))]);
    let placed: Vec<_> = both
        .map(|(command, button)| (command, button.with_key()))
        .map(|(command, button)| (command, button.cut_right(ui, &mut buttons), button))
        .collect();

    top.max.x = buttons.max.x;
    let result =
        Text::new(summary.result, Type::HEADLINE).tone(summary.tone).put(ui, top, Align2::LEFT_CENTER);
    let beside = top.with_min_x(result.right() + space::M).with_max_y(result.bottom() - space::XS);
    Text::new(summary.detail, Type::BODY).muted().put(ui, beside, Align2::LEFT_BOTTOM);
    if let Some(aside) = summary.aside {
        Text::new(aside, Type::BODY).muted().put(ui, area.cut_bottom(space::L), Align2::LEFT_CENTER);
    }
    Text::new(summary.verdict, Type::LEAD).put(ui, area, Align2::LEFT_CENTER);
    for (command, place, button) in placed.into_iter().rev() {
        if button.put(ui, place).clicked() {
            scene.send(command);
        }
    }
}
