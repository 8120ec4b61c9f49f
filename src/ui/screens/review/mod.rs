//! The review of a finished game: a verdict first, and then its turns or moves.

mod banner;
mod chance_chart;
mod duel;
mod move_strip;
mod pig;
mod pig_turn;
mod race;
mod reviewed_move;
mod tictactoe;
mod turn_cards;
mod turn_list;

use duel::DuelReview;
use egui::Ui;
use pig::PigReview;
use race::RaceReview;
use tictactoe::TicTacToeReview;

use crate::{
    household::Household,
    records::Game,
    store::Environment,
    text::{sentences, t},
    ui::{
        view_context::{HelpPage, Reviewed, ViewContext},
        widgets::scroll_if_low,
    },
};

/// An open review. The game is analysed once, when the review opens.
pub(crate) enum Review {
    Pig(Box<PigReview>),
    Duel(Box<DuelReview>),
    /// A race of three or more.
    Race(Box<RaceReview>),
    TicTacToe(TicTacToeReview),
}

impl Review {
    /// Opens on the turn or move that mattered most.
    pub(crate) fn new(reviewed: Reviewed, environment: Environment) -> Self {
        match reviewed.game {
            Game::Pig(game) => {
                let review = PigReview::new(game, reviewed.origin, environment.solver);
                Self::Pig(Box::new(review))
            }
            Game::Race(game) if game.setup().rival().is_none() => {
                Self::Race(Box::new(RaceReview::new(*game, reviewed.line_up)))
            }
            Game::Race(game) => Self::Duel(Box::new(DuelReview::new(
                *game,
                reviewed.line_up,
                environment.duel_solver,
            ))),
            Game::TicTacToe(game) => Self::TicTacToe(TicTacToeReview::new(game, reviewed.line_up)),
        }
    }

    /// Moves the selection forward or back. Returns what a screen reader says about where it lands.
    pub(crate) fn step(&mut self, by: isize, household: &Household) -> String {
        match self {
            Self::Pig(review) => review.move_selection(by),
            Self::Duel(review) => review.move_selection(by),
            Self::Race(review) => review.move_selection(by),
            Self::TicTacToe(review) => review.move_selection(by),
        }
        self.spoken_selection(household)
    }

    /// The page of Help that has the rules of this game.
    pub(crate) fn help_page(&self) -> HelpPage {
        match self {
            Self::Pig(review) if review.is_daily() => HelpPage::Daily,
            Self::Pig(_) => HelpPage::Solo,
            Self::Duel(_) | Self::Race(_) => HelpPage::Race,
            Self::TicTacToe(_) => HelpPage::TicTacToe,
        }
    }

    /// What a screen reader says when the review opens.
    pub(crate) fn summary(&self, household: &Household) -> String {
        sentences([t!("say-review"), self.spoken_selection(household)])
    }

    fn spoken_selection(&self, household: &Household) -> String {
        match self {
            Self::Pig(review) => review.spoken_selection(),
            Self::Duel(review) => review.spoken_selection(household),
            Self::Race(review) => review.spoken_selection(household),
            Self::TicTacToe(review) => review.spoken_selection(household),
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>) {
        match self {
            Self::Pig(review) => review.show(ui, view),
            Self::Duel(review) => review.show(ui, view),
            Self::Race(review) => review.show(ui, view),
            Self::TicTacToe(review) => scroll_if_low(ui, "review", tictactoe::LEAST_HEIGHT, |ui| {
                review.show(ui, view);
            }),
        }
    }
}
