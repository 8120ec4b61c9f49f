//! The board and its rules.

use std::fmt;

use crate::game::Outcome;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Mark {
    #[default]
    X,
    O,
}

impl Mark {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// A square, by its digit: 1 is bottom left and 9 is top right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square(u8);

impl Square {
    pub(crate) const CENTRE: Self = Self(5);
    /// Every square, in reading order.
    pub(crate) const ALL: [Self; 9] = [
        Self(7),
        Self(8),
        Self(9),
        Self(4),
        Self(5),
        Self(6),
        Self(1),
        Self(2),
        Self(3),
    ];

    pub(crate) fn new(digit: u8) -> Option<Self> {
        (1..=9).contains(&digit).then_some(Self(digit))
    }

    pub(crate) fn digit(self) -> u8 {
        self.0
    }

    /// The column, counted from 0 at the left.
    pub(crate) fn column(self) -> u8 {
        (self.0 - 1) % 3
    }

    /// The row, counted from 0 at the top.
    pub(crate) fn row(self) -> u8 {
        2 - (self.0 - 1) / 3
    }

    pub(crate) fn is_corner(self) -> bool {
        self.column() != 1 && self.row() != 1
    }

    /// The bit that stands for this square in a set of squares.
    const fn bit(self) -> u16 {
        1 << (self.0 - 1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A row, a column or a diagonal.
pub(crate) type Line = [Square; 3];

const LINES: [[u8; 3]; 8] = [
    [7, 8, 9],
    [4, 5, 6],
    [1, 2, 3],
    [7, 4, 1],
    [8, 5, 2],
    [9, 6, 3],
    [7, 5, 3],
    [1, 5, 9],
];

/// The lines that lie wholly within a set of squares, which has one bit for each square.
fn lines_in(squares: u16) -> impl Iterator<Item = Line> {
    let lines = LINES.iter().map(|line| line.map(Square));
    lines.filter(move |line| line.iter().all(|square| squares & square.bit() != 0))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum IllegalMove {
    #[error("a move follows the end of the game")]
    GameOver,
    #[error("square {0} is marked twice")]
    Taken(Square),
}

/// The marks on the board, and whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    to_move: Mark,
    /// The squares of the side to move, with one bit for each.
    own: u16,
    /// The squares of the side that has just moved.
    other: u16,
}

impl Board {
    /// The number of different values of [`Board::key`].
    pub(super) const KEYS: usize = 1 << 18;

    pub(crate) fn new(opener: Mark) -> Self {
        Self {
            to_move: opener,
            own: 0,
            other: 0,
        }
    }

    pub(crate) fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.outcome(self.to_move).is_some() {
            return Err(IllegalMove::GameOver);
        }
        if self.mark(square).is_some() {
            return Err(IllegalMove::Taken(square));
        }
        Ok(Self {
            to_move: self.to_move.other(),
            own: self.other,
            other: self.own | square.bit(),
        })
    }

    /// Every legal move, with the board that it leads to.
    pub(crate) fn moves(self) -> impl Iterator<Item = (Square, Self)> {
        Square::ALL
            .into_iter()
            .filter_map(move |square| Some((square, self.play(square).ok()?)))
    }

    /// The squares that can be marked. There are none once the game is over.
    pub(crate) fn legal_squares(self) -> impl Iterator<Item = Square> {
        self.moves().map(|(square, _)| square)
    }

    pub(crate) fn to_move(self) -> Mark {
        self.to_move
    }

    /// The mark on `square`, if it has one.
    pub(crate) fn mark(self, square: Square) -> Option<Mark> {
        if self.own & square.bit() != 0 {
            Some(self.to_move)
        } else if self.other & square.bit() != 0 {
            Some(self.to_move.other())
        } else {
            None
        }
    }

    /// The completed lines. One move can complete two.
    pub(crate) fn winning_lines(self) -> impl Iterator<Item = Line> {
        lines_in(self.other)
    }

    /// How the game has ended for `mark`, if it has.
    pub(crate) fn outcome(self, mark: Mark) -> Option<Outcome> {
        let last_move_won = self.winning_lines().next().is_some();
        let is_full = (self.own | self.other).count_ones() == 9;
        if last_move_won && mark == self.to_move {
            Some(Outcome::Lost)
        } else if last_move_won {
            Some(Outcome::Won)
        } else if is_full {
            Some(Outcome::Drawn)
        } else {
            None
        }
    }

    /// Whether `mark` on `square` would make three in a line.
    pub(crate) fn completes_line(self, mark: Mark, square: Square) -> bool {
        lines_in(self.squares(mark) | square.bit()).next().is_some()
    }

    /// The lines in which `mark` has two squares and the third is free.
    pub(crate) fn threats(self, mark: Mark) -> impl Iterator<Item = Line> {
        let own = self.squares(mark);
        let unblocked_lines = lines_in(!self.squares(mark.other()));
        unblocked_lines.filter(move |line| {
            let marked = line.iter().filter(|square| own & square.bit() != 0);
            marked.count() == 2
        })
    }

    /// The same marks, with the other side to move. It serves to ask what that side threatens.
    pub(crate) fn after_pass(self) -> Self {
        Self {
            to_move: self.to_move.other(),
            own: self.other,
            other: self.own,
        }
    }

    /// A small number that is the same for a board and for its twin with X and O swapped.
    pub(super) fn key(self) -> usize {
        usize::from(self.own) << 9 | usize::from(self.other)
    }

    /// The squares that `mark` has, with one bit for each.
    fn squares(self, mark: Mark) -> u16 {
        if mark == self.to_move {
            self.own
        } else {
            self.other
        }
    }
}
