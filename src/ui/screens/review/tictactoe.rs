//! A game of tic-tac-toe under review: its moves in a row, and under them the selected one explained.

use std::sync::Arc;

use egui::{Rect, Separator, Ui, UiBuilder, Vec2, vec2};

use super::{banner::Banner, move_strip::MoveStrip, reviewed_move::ReviewedMove};
use crate::{
    household::Household,
    records::LineUp,
    session::TicTacToeAction,
    text::{self, players::Rivals, sentences, t},
    tictactoe::{Game, Opponent, turning_point},
    ui::{
        style::Look,
        theme::{Tone, Type, metrics, size, space},
        view_context::ViewContext,
        widgets::{
            FooterSplit, board::BoardMode, button, cached, centred_up_to, filling_card, grown,
            growth, inset, two_columns,
        },
    },
};

/// Past this, the review stops growing and is centred.
const GREATEST_SIZE: Vec2 = vec2(1520.0, 920.0);
/// A narrow review is no taller than this many times its width, since its boards could not grow.
const GREATEST_HEIGHT_PER_WIDTH: f32 = 0.85;
/// With less height than this, the review scrolls.
pub(super) const LEAST_HEIGHT: f32 = 380.0;
/// The most that the large board takes of the width.
const GREATEST_BOARD_SHARE: f32 = 0.45;
/// The words beside the board and their button keep together in no more room than this.
const GREATEST_WORDS_SIZE: Vec2 = vec2(460.0, 216.0);

pub(crate) struct TicTacToeReview {
    game: Game,
    line_up: Arc<LineUp>,
    moves: Vec<ReviewedMove>,
    /// The index of the selected move.
    selected: usize,
}

impl TicTacToeReview {
    /// Judges every move, and selects the one that decided the game, or else the last.
    pub(super) fn new(game: Game, line_up: Arc<LineUp>) -> Self {
        let moves = ReviewedMove::all_of(&game);
        let selected = match turning_point(&game) {
            Some(mistake) => mistake.index,
            None => moves.len().saturating_sub(1),
        };
        Self {
            game,
            line_up,
            moves,
            selected,
        }
    }

    /// Moves forward or back by some moves, and stops at the first and the last.
    pub(super) fn move_selection(&mut self, by: isize) {
        let last = self.moves.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(by).min(last);
    }

    /// What a screen reader says about the selected move.
    pub(super) fn spoken_selection(&self, household: &Household) -> String {
        let Some(selected) = self.selected_move() else {
            return String::new();
        };
        let rivals = Rivals::of(household, &self.line_up);
        let name = selected.spoken_name(self.game.setup(), rivals.as_ref());
        sentences([name, selected.reason()])
    }

    /// `None` if the game was given up before its first move.
    fn selected_move(&self) -> Option<&ReviewedMove> {
        self.moves.get(self.selected)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>) {
        let ui = &mut centred_up_to(ui, GREATEST_SIZE, GREATEST_HEIGHT_PER_WIDTH);
        let no_extra_buttons = |_: &mut Ui| {};
        let rivals = Rivals::of(view.household, &self.line_up);
        let rivals = rivals.as_ref();
        self.banner(ui, rivals).show(ui, view, no_extra_buttons);

        let Some(selected) = self.selected_move() else {
            return;
        };
        let strip = MoveStrip {
            moves: &self.moves,
            setup: self.game.setup(),
            rivals,
            selected: self.selected,
        };
        let picked = filling_card(ui, "moves", |ui| {
            ui.spacing_mut().item_spacing.y = metrics(ui).gap;
            let picked = strip.show(ui);
            ui.add(Separator::default().spacing(0.0));
            self.show_selected_move(ui, view, selected, rivals);
            picked
        });
        if let Some(index) = picked {
            self.selected = index;
        }
    }

    fn banner(&self, ui: &Ui, rivals: Option<&Rivals>) -> Banner {
        let game = &self.game;
        let setup = game.setup();
        let players = if setup.opponent == Opponent::Friend {
            t!("between-friends")
        } else {
            let opponent = text::players::opponent(setup.opponent);
            t!(
                "against",
                mark = setup.player.to_string(),
                opponent = opponent
            )
        };
        let verdict = cached(ui.ctx(), "review verdict", game, || {
            text::tictactoe::verdict(game)
        });
        // Names can be long, so they go where there is room to wrap.
        let (detail, verdict) = match rivals {
            Some(rivals) => {
                let ending = text::tictactoe::who_gave_up(game, rivals).unwrap_or(verdict);
                (None, vec![text::tictactoe::sides(setup, rivals), ending])
            }
            None => (Some(players), vec![verdict]),
        };
        Banner {
            result: text::tictactoe::status(game, rivals),
            result_tone: Tone::of_status(game),
            detail,
            verdict,
        }
    }

    /// The large board, and beside it the words and the button. Together they are centred.
    fn show_selected_move(
        &self,
        ui: &mut Ui,
        view: &ViewContext<'_>,
        selected: &ReviewedMove,
        rivals: Option<&Rivals>,
    ) {
        let (_, room) = ui.allocate_space(ui.available_size());
        let board_side = room.height().min(GREATEST_BOARD_SHARE * room.width());
        let words_size = growth(ui) * GREATEST_WORDS_SIZE;
        let board_column = board_side + metrics(ui).gap;
        let width = room
            .width()
            .min(board_column + metrics(ui).gap + words_size.x);
        let area = Rect::from_center_size(room.center(), vec2(width, board_side));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
        let (mut left, mut right) = two_columns(ui, board_column);

        let setup = self.game.setup();
        let board = selected.board_view(setup, BoardMode::ReadOnly);
        board.show(&mut left, board_side);

        let words = &mut centred_up_to(&mut right, words_size, f32::INFINITY);
        let mut split = FooterSplit::new(words, "selected move");
        show_words(&mut split.body, selected.heading(setup, rivals), selected);
        split.show_footer(|ui| self.show_retry_button(ui, view));
    }

    fn show_retry_button(&self, ui: &mut Ui, view: &ViewContext<'_>) {
        let retry_index = self.move_to_retry();
        let label = grown(ui, Type::LABEL).rich(ui, t!("try-again"));
        let height = growth(ui) * (size::CONTROL + space::S);
        let retry = button(Look::Main, label).min_size(vec2(0.0, height));
        let response = ui.add_enabled(retry_index.is_some(), retry);
        if response.clicked()
            && let Some(index) = retry_index
        {
            view.send(TicTacToeAction::Retry(self.game.clone(), index));
        }
    }

    /// The index of the selected move, or if the computer made it, of the player's move before it.
    fn move_to_retry(&self) -> Option<usize> {
        let setup = self.game.setup();
        let up_to_selected = self.moves.get(..=self.selected)?;
        up_to_selected
            .iter()
            .rposition(|reviewed| setup.is_human(reviewed.mover()))
    }
}

fn show_words(ui: &mut Ui, heading: String, reviewed: &ReviewedMove) {
    let compact = metrics(ui).compact;
    let heading_style = if compact { Type::TITLE } else { Type::FIGURE };
    let heading_style = grown(ui, heading_style);
    let body_style = grown(ui, if compact { Type::BODY } else { Type::LEAD });
    heading_style.label(ui, heading);

    let fault = reviewed.fault_label();
    let tone = match fault {
        Some(_) => Tone::Mistake,
        None => Tone::Plain,
    };
    inset(ui, tone, |ui| {
        if let Some(fault) = fault {
            grown(ui, Type::SUBTITLE).tone(tone).label(ui, fault);
        }
        body_style.label(ui, reviewed.reason());
    });
}
