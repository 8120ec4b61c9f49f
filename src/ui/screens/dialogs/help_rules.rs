//! The rules of one game in Help: its aim, and a few lines with pictures.

use egui::{Align, Label, Layout, Ui, vec2};

use crate::{
    text::{sentences, t},
    tictactoe::{Board, Mark, Square},
    ui::{
        theme::{Type, size, space},
        view_context::HelpPage,
        widgets::{
            PigRules,
            board::{BoardMode, BoardView},
            inset_if, unspoken,
        },
    },
};

/// A lower page has [`Sizes::LOW`].
const LEAST_ROOMY_HEIGHT: f32 = 260.0;
/// The squares of a game that X wins from corner to corner.
const WON_GAME: [u8; 5] = [5, 8, 7, 4, 3];

pub(super) struct GameRules {
    aim: String,
    pictures: Pictures,
    lines: [String; 3],
    /// What else sets this game apart.
    note: String,
}

enum Pictures {
    /// The lines stand beside the faces 2 to 6, a 1, and Hold.
    Dice,
    /// The lines stand beside one board.
    Board,
}

#[derive(Clone, Copy)]
struct Sizes {
    die: f32,
    board: f32,
    text: Type,
    gap: f32,
    /// Whether each picture has a tinted box around it and its words.
    has_boxes: bool,
}

impl Sizes {
    const ROOMY: Self = Self {
        die: 36.0,
        board: 172.0,
        text: Type::LEAD,
        gap: space::S,
        has_boxes: true,
    };

    const LOW: Self = Self {
        die: size::LINE + space::XXS,
        board: 84.0,
        text: Type::BODY,
        gap: space::XS,
        has_boxes: false,
    };
}

impl GameRules {
    /// It is `None` for a page that is not about one game.
    pub(super) fn on(page: HelpPage) -> Option<Self> {
        let pig = |aim, note| Self {
            aim,
            pictures: Pictures::Dice,
            lines: [t!("help-roll"), t!("help-one"), t!("help-hold")],
            note,
        };
        match page {
            HelpPage::Solo => Some(pig(t!("help-solo-aim"), t!("help-solo"))),
            HelpPage::Daily => Some(pig(t!("help-solo-aim"), t!("help-daily"))),
            HelpPage::Race => Some(pig(t!("help-race-aim"), t!("help-race"))),
            HelpPage::TicTacToe => Some(Self {
                aim: t!("help-tictactoe-aim"),
                pictures: Pictures::Board,
                lines: [t!("help-mark"), t!("help-line"), t!("help-draw")],
                note: t!("help-tictactoe"),
            }),
            HelpPage::Keys | HelpPage::More => None,
        }
    }

    /// The words say all that the pictures show.
    pub(super) fn spoken(self) -> String {
        sentences([self.aim].into_iter().chain(self.lines).chain([self.note]))
    }

    pub(super) fn show(self, ui: &mut Ui) {
        let sizes = if ui.available_height() >= LEAST_ROOMY_HEIGHT {
            Sizes::ROOMY
        } else {
            Sizes::LOW
        };
        ui.spacing_mut().item_spacing = vec2(space::L, sizes.gap);
        if sizes.has_boxes {
            ui.add_space(space::S);
        }
        Type::TITLE.label(ui, self.aim);
        match self.pictures {
            Pictures::Dice => show_beside_dice(ui, sizes, self.lines),
            Pictures::Board => inset_if(ui, sizes.has_boxes, |ui| {
                show_beside_board(ui, sizes, self.lines);
            }),
        }
        sizes.text.label(ui, self.note);
    }
}

fn show_beside_dice(ui: &mut Ui, sizes: Sizes, lines: [String; 3]) {
    let rules = PigRules {
        lines,
        style: sizes.text,
        die_side: sizes.die,
        picture_width: PigRules::least_picture_width(sizes.die),
        has_boxes: sizes.has_boxes,
    };
    rules.show(ui);
}

fn show_beside_board(ui: &mut Ui, sizes: Sizes, lines: [String; 3]) {
    ui.horizontal_top(|ui| {
        if let Some(board) = won_board() {
            let picture = BoardView::new(board, BoardMode::Thumbnail);
            unspoken(ui, |ui| picture.show(ui, sizes.board));
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            // Each line stands beside one row of the board.
            let room = vec2(ui.available_width(), sizes.board / lines.len() as f32);
            for line in lines {
                ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
                    ui.set_min_size(room);
                    ui.add(Label::new(sizes.text.rich(ui, line)).wrap());
                });
            }
        });
    });
}

fn won_board() -> Option<Board> {
    let play = |board: Board, digit| board.play(Square::new(digit)?).ok();
    WON_GAME.into_iter().try_fold(Board::new(Mark::X), play)
}
