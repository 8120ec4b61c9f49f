//! The tic-tac-toe board, laid out like a numeric keypad.

use egui::{
    Align2, Id, Key, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, emath::easing, vec2,
};

use super::mark::{mark_color, paint_mark, paint_pen_line};
use crate::{
    coach::Explanation,
    game::Outcome,
    text::{self, t},
    tictactoe::{Board, Mark, Square},
    ui::{
        keyboard,
        motion::{Cues, SquareCue, wobble},
        theme::{Palette, Tone, Type, palette, size, space},
    },
};

// These lengths are shares of a square's side.
const GAP: f32 = 0.08;
const CORNER_RADIUS: f32 = 0.14;
const WINNING_LINE_WIDTH: f32 = 0.04;
const DASH_WIDTH: f32 = 0.025;
const DASH_LENGTH: f32 = 0.1;
const DASH_GAP: f32 = 0.07;
const SHAKE_DISTANCE: f32 = 0.05;

/// How often a taken square swings to and fro when it is pressed.
const SHAKE_SWINGS: f32 = 2.5;
/// A winning line runs past the centres of its end squares by this share of their distance.
const WINNING_LINE_OVERSHOOT: f32 = 0.16;
/// Thinner dashes would be lost on a small board.
const LEAST_DASH_WIDTH: f32 = 1.5;
/// How strong the outlines of a thumbnail are, from 0 to 1. They show no control, and may be faint.
const THUMBNAIL_OUTLINE_STRENGTH: f32 = 0.45;
/// How strong the faint mark under the pointer is, from 0 to 1. A hover or press adds to it.
const PREVIEW_STRENGTH: f32 = 0.14;
/// A smaller square has no room for a word, nor for its digit beside a mark.
const LEAST_LABELLED_SIDE: f32 = 52.0;
/// From this side on, a square has its digit and words in larger type.
const LARGE_SIDE: f32 = 160.0;
/// The marks of a thumbnail fill more of their squares, so that they stay clear.
const THUMBNAIL_MARK_SCALE: f32 = 1.2;

/// What the squares are to the pointer, the keyboard and a screen reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BoardMode {
    /// A small picture, without digits or the lines of an explanation.
    Thumbnail,
    /// The board is one picture, which the caller describes.
    Picture,
    /// The squares are labels.
    ReadOnly,
    /// The squares are buttons, and so keep the focus, though no mark would be accepted now.
    Locked,
    /// The squares are buttons, and a free one previews the mark under the pointer.
    Playable,
}

/// What a free square leads to with best play, for the side to move.
#[derive(Clone, Copy)]
pub(crate) struct SquareHint {
    pub(crate) square: Square,
    pub(crate) outcome: Outcome,
}

/// A board, and all that is drawn on it.
pub(crate) struct BoardView<'a> {
    pub(crate) board: Board,
    pub(crate) mode: BoardMode,
    /// The animations under way. Without them, everything is drawn as it ends up.
    pub(crate) cues: Option<&'a Cues>,
    pub(crate) hints: &'a [SquareHint],
    /// The square just played. It shows as a mistake if the explanation is of another square.
    pub(crate) highlighted: Option<Square>,
    /// Its lines are drawn dashed, and its square is labelled as the better one if it is free.
    pub(crate) explanation: Option<&'a Explanation>,
    /// Whether a line on the board is the player's loss, which gets no colour.
    pub(crate) is_loss: bool,
}

pub(crate) struct BoardResponse {
    /// The response of the board as a whole.
    pub(crate) response: Response,
    pub(crate) pressed: Option<Square>,
}

/// A square as a widget.
struct ShownSquare {
    square: Square,
    /// Where it is painted, which is off its place while it shakes.
    rect: Rect,
    response: Response,
}

/// Where the squares of a board are on the screen.
#[derive(Clone, Copy)]
struct SquareGrid {
    board_centre: Pos2,
    square_side: f32,
}

impl SquareGrid {
    fn filling(area: Rect) -> Self {
        Self {
            board_centre: area.center(),
            square_side: area.width() / (3.0 + 2.0 * GAP),
        }
    }

    fn centre(self, square: Square) -> Pos2 {
        let columns_from_centre = f32::from(square.column()) - 1.0;
        let rows_from_centre = f32::from(square.row()) - 1.0;
        let pitch = self.square_side * (1.0 + GAP);
        self.board_centre + vec2(columns_from_centre, rows_from_centre) * pitch
    }

    fn rect(self, square: Square) -> Rect {
        Rect::from_center_size(self.centre(square), Vec2::splat(self.square_side))
    }
}

impl BoardView<'_> {
    /// A board with nothing on it but its marks.
    pub(crate) fn new(board: Board, mode: BoardMode) -> Self {
        Self {
            board,
            mode,
            cues: None,
            hints: &[],
            highlighted: None,
            explanation: None,
            is_loss: false,
        }
    }

    pub(crate) fn show(&self, ui: &mut Ui, side: f32) -> BoardResponse {
        let (area, response) = ui.allocate_exact_size(Vec2::splat(side.max(0.0)), Sense::hover());
        let grid = SquareGrid::filling(area);

        let squares =
            Square::ALL.map(|square| self.interact(ui, response.id, grid.rect(square), square));

        // Lines lie over the squares, and under what is in them.
        for shown in &squares {
            self.paint_background(ui, shown);
        }
        if self.board.winning_lines().next().is_some() {
            self.paint_winning_lines(ui, grid);
        } else if let Some(explanation) = self.explanation
            && self.mode != BoardMode::Thumbnail
        {
            paint_explanation(ui, grid, explanation);
        }
        for shown in &squares {
            self.paint_contents(ui, shown);
        }

        let clicked = squares.iter().find(|shown| shown.response.clicked());
        let pressed = clicked.map(|shown| shown.square);
        BoardResponse { response, pressed }
    }

    fn has_buttons(&self) -> bool {
        matches!(self.mode, BoardMode::Playable | BoardMode::Locked)
    }

    fn hint(&self, square: Square) -> Option<Outcome> {
        let hint = self.hints.iter().find(|hint| hint.square == square)?;
        Some(hint.outcome)
    }

    /// Makes `square` a widget, and names it for a screen reader.
    fn interact(&self, ui: &Ui, board_id: Id, rect: Rect, square: Square) -> ShownSquare {
        let sense = if self.has_buttons() {
            Sense::click()
        } else {
            Sense::hover()
        };
        let response = ui.interact(rect, board_id.with(square), sense);
        if !matches!(self.mode, BoardMode::Thumbnail | BoardMode::Picture) {
            let role = if self.has_buttons() {
                Role::Button
            } else {
                Role::Label
            };
            let name = || text::tictactoe::square(self.board, square, self.hint(square));
            response.widget_info(|| WidgetInfo::labeled(role, true, name()));
        }
        if square == Square::CENTRE && self.has_buttons() {
            take_focus_on_first_arrow(ui, &response);
        }
        ShownSquare {
            square,
            rect: rect.translate(Vec2::X * rect.width() * self.shake(ui, square)),
            response,
        }
    }

    /// Whether the pointer is on a square that it could mark.
    fn shows_preview(&self, shown: &ShownSquare) -> bool {
        let is_free = self.board.mark(shown.square).is_none();
        self.mode == BoardMode::Playable && is_free && Palette::touch(&shown.response) > 0.0
    }

    fn paint_background(&self, ui: &Ui, shown: &ShownSquare) {
        let colors = palette(ui);
        let fill = match self.tint(shown.square) {
            Some(tone) => colors.tint(tone),
            None => colors.card,
        };
        let outline = if self.is_mistake(shown.square) {
            Stroke::new(size::STROKE, colors.mistake)
        } else if self.highlighted == Some(shown.square) {
            Stroke::new(size::STROKE, colors.text)
        } else if self.shows_preview(shown) {
            Stroke::new(size::STROKE, colors.outline)
        } else if self.mode == BoardMode::Thumbnail {
            let faint = fill.lerp_to_gamma(colors.outline, THUMBNAIL_OUTLINE_STRENGTH);
            Stroke::new(size::HAIRLINE, faint)
        } else {
            Stroke::new(size::HAIRLINE, colors.outline)
        };
        let radius = CORNER_RADIUS * shown.rect.width();
        ui.painter()
            .rect(shown.rect, radius, fill, outline, StrokeKind::Inside);
    }

    fn paint_contents(&self, ui: &Ui, shown: &ShownSquare) {
        let &ShownSquare { square, rect, .. } = shown;
        let mark = self.board.mark(square);
        if self.mode == BoardMode::Thumbnail {
            if let Some(mark) = mark {
                let area = rect.scale_from_center(THUMBNAIL_MARK_SCALE);
                paint_mark(ui.painter(), area, mark, 1.0, mark_color(ui, mark));
            }
            return;
        }

        let is_roomy = rect.width() >= LEAST_LABELLED_SIDE;
        if let Some(mark) = mark {
            let progress = self.mark_progress(ui, square);
            paint_mark(ui.painter(), rect, mark, progress, mark_color(ui, mark));
        } else if self.shows_preview(shown) {
            paint_preview(ui, shown, self.board.to_move());
        }
        if let Some(outcome) = self.hint(square) {
            paint_hint(ui, rect, outcome);
        } else if self.better_square() == Some(square) && is_roomy {
            paint_pill(ui, rect, t!("square-better"), Tone::Safe);
        }
        // The winning line may run through the corner that the digit is in.
        let is_crossed = self.winning_mark(square).is_some();
        if (mark.is_none() || is_roomy) && !is_crossed {
            paint_digit(ui, rect, square);
        }
    }

    /// The tone of the background of `square`, if it has one.
    fn tint(&self, square: Square) -> Option<Tone> {
        if let Some(mark) = self.winning_mark(square) {
            let tone = if self.is_loss {
                Tone::Plain
            } else {
                Tone::of_mark(mark)
            };
            Some(tone)
        } else if self.is_mistake(square) {
            Some(Tone::Mistake)
        } else if self.better_square() == Some(square) && self.mode != BoardMode::Thumbnail {
            Some(Tone::Safe)
        } else {
            None
        }
    }

    fn is_mistake(&self, square: Square) -> bool {
        self.highlighted == Some(square) && self.better_square().is_some()
    }

    /// The square of the explanation, if it was passed over.
    fn better_square(&self) -> Option<Square> {
        let square = self.explanation?.square;
        self.board.mark(square).is_none().then_some(square)
    }

    /// The mark on `square`, if that is part of a winning line.
    fn winning_mark(&self, square: Square) -> Option<Mark> {
        if self
            .board
            .winning_lines()
            .any(|line| line.contains(&square))
        {
            self.board.mark(square)
        } else {
            None
        }
    }

    /// How far `square` is pushed aside for being pressed while taken, as a share of its side.
    fn shake(&self, ui: &Ui, square: Square) -> f32 {
        if let Some(cues) = self.cues
            && let Some(SquareCue {
                square: refused,
                cue,
            }) = cues.refusal
            && refused == square
        {
            return SHAKE_DISTANCE * wobble(cue.progress(ui), SHAKE_SWINGS);
        }
        0.0
    }

    /// How much of the mark on `square` has been drawn, from 0 to 1. Only the newest is animated.
    fn mark_progress(&self, ui: &Ui, square: Square) -> f32 {
        if let Some(cues) = self.cues
            && let Some(SquareCue {
                square: newest,
                cue,
            }) = cues.stroke
            && newest == square
        {
            return cue.progress(ui);
        }
        1.0
    }

    fn paint_winning_lines(&self, ui: &Ui, grid: SquareGrid) {
        let progress = match self.cues {
            Some(cues) => easing::cubic_out(cues.sweep.progress(ui)),
            None => 1.0,
        };
        let pen = Stroke::new(WINNING_LINE_WIDTH * grid.square_side, palette(ui).text);
        for [first, _, last] in self.board.winning_lines() {
            let overshoot = (grid.centre(last) - grid.centre(first)) * WINNING_LINE_OVERSHOOT;
            let start = grid.centre(first) - overshoot;
            let end = grid.centre(last) + overshoot;
            paint_pen_line(ui.painter(), start, end, progress, pen);
        }
    }
}

fn paint_explanation(ui: &Ui, grid: SquareGrid, explanation: &Explanation) {
    let side = grid.square_side;
    let width = (DASH_WIDTH * side).max(LEAST_DASH_WIDTH);
    let stroke = Stroke::new(width, mark_color(ui, explanation.owner()));
    for &[first, _, last] in &explanation.lines {
        let ends = [grid.centre(first), grid.centre(last)];
        let dashes = Shape::dashed_line(&ends, stroke, DASH_LENGTH * side, DASH_GAP * side);
        ui.painter().extend(dashes);
    }
}

fn paint_preview(ui: &Ui, shown: &ShownSquare, mark: Mark) {
    let strength = PREVIEW_STRENGTH + Palette::touch(&shown.response);
    let faint = palette(ui)
        .card
        .lerp_to_gamma(mark_color(ui, mark), strength);
    paint_mark(ui.painter(), shown.rect, mark, 1.0, faint);
}

fn paint_digit(ui: &Ui, rect: Rect, square: Square) {
    let style = if rect.width() >= LARGE_SIDE {
        Type::LEAD
    } else {
        Type::SMALL
    };
    let corner = rect.shrink(GAP * rect.width()).left_top();
    style.muted().paint(ui, corner, Align2::LEFT_TOP, square);
}

fn paint_hint(ui: &Ui, square: Rect, outcome: Outcome) {
    let tone = match outcome {
        Outcome::Won => Tone::Safe,
        Outcome::Drawn => Tone::Plain,
        Outcome::Lost => Tone::Mistake,
    };
    let word = t!("square-hint", outcome = <&str>::from(outcome));
    paint_pill(ui, square, word, tone);
}

/// Paints a word in the middle of `square`, on a tinted, rounded background.
fn paint_pill(ui: &Ui, square: Rect, word: String, tone: Tone) {
    let style = if square.width() >= LARGE_SIDE {
        Type::TITLE
    } else {
        Type::SMALL_STRONG
    };
    let painter = ui.painter();
    let ink = palette(ui).ink(tone);
    let galley = painter.layout_no_wrap(word, style.font(), ink);
    let words = Rect::from_center_size(square.center(), galley.size());
    let pill = words.expand2(vec2(space::S, space::XXS)).intersect(square);
    painter.rect_filled(pill, pill.height() / 2.0, palette(ui).tint(tone));
    painter.galley(words.min, galley, ink);
}

/// egui moves the focus by arrow only once something has it, so the first arrow goes to `square`.
fn take_focus_on_first_arrow(ui: &Ui, square: &Response) {
    let arrows = [
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowRight,
    ];
    let arrow_pressed = ui.input(|input| arrows.into_iter().any(|key| input.key_pressed(key)));
    let nothing_has_focus = ui.memory(|memory| memory.focused().is_none());
    if arrow_pressed && nothing_has_focus {
        square.request_focus();
        keyboard::keep_focus(ui.ctx());
    }
}
