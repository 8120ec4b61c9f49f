//! What the session tells the window.

use super::notices::Notice;
use crate::{
    game::Outcome,
    pig::{self, Face, Move},
    race,
    records::Tab,
    tictactoe::Square,
};

/// Something that the player should see, hear or be told, once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// This tab shows another game, or one that has been given up.
    GameShown(Tab),
    DieThrown,
    /// The player has entered the face of their own die, which does not tumble.
    FaceEntered,
    /// A hold, or a roll whose die has landed. Of a turn that is skipped, only the last move is told.
    PigMoved(PigMove),
    /// The person in this seat has left the race, which goes on.
    LeftRace(race::Seat),
    Marked {
        square: Square,
        ending: Option<Ending>,
    },
    /// The player has tried to mark a square that is not free.
    Taken(Square),
    /// A move of the game in view has been taken back.
    Undone,
    /// The hints of the game in view have been turned on or off.
    HintsToggled,
    /// A drill has been answered, or the next one is on show.
    DrillChanged,
    Noticed(Notice),
    Closing,
}

/// How a move has ended its game, for the people at the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// One of them has won.
    Win,
    Draw,
    Loss,
}

/// What a move of Pig did to its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnChange {
    PointsAdded {
        face: Face,
        turn_total: u32,
    },
    /// A 1 has taken these points, which may be none.
    TurnLost {
        points: u32,
    },
    PointsHeld {
        points: u32,
    },
}

impl TurnChange {
    /// What `played` does to a turn that has `points` at risk.
    fn of(played: Move, points: u32) -> Self {
        match played {
            Move::Roll(Face::ONE) | Move::GiveUp => Self::TurnLost { points },
            Move::Roll(face) => Self::PointsAdded {
                face,
                turn_total: points + face.pips(),
            },
            Move::Hold => Self::PointsHeld { points },
        }
    }

    pub(crate) fn ends_turn(self) -> bool {
        !matches!(self, Self::PointsAdded { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PigMove {
    pub(crate) change: TurnChange,
    pub(crate) ending: Option<Ending>,
    pub(crate) positions: Positions,
}

/// How the game stood on either side of a move. The table may have gone on by the time it is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Positions {
    Solitaire {
        before: pig::Position,
        after: pig::Position,
    },
    Race {
        before: race::Position,
        after: race::Position,
    },
}

impl PigMove {
    pub(super) fn of_solitaire(before: pig::Position, played: Move, after: pig::Position) -> Self {
        let ending = after.outcome().map(|outcome| match outcome {
            Outcome::Won => Ending::Win,
            Outcome::Drawn | Outcome::Lost => Ending::Loss,
        });
        Self {
            change: TurnChange::of(played, before.turn_total()),
            ending,
            positions: Positions::Solitaire { before, after },
        }
    }

    pub(super) fn of_race(before: race::Position, played: Move, after: race::Position) -> Self {
        let ending = if after.person_won() {
            Some(Ending::Win)
        } else {
            after.is_over().then_some(Ending::Loss)
        };
        Self {
            change: TurnChange::of(played, before.turn_total()),
            ending,
            positions: Positions::Race { before, after },
        }
    }

    pub(super) fn lets_a_hold_win(self) -> bool {
        match self.positions {
            Positions::Solitaire { after, .. } => after.outcome_of_holding() == Some(Outcome::Won),
            Positions::Race { after, .. } => after.holding_wins(),
        }
    }

    /// Whether the turn has gone to somebody else.
    pub(super) fn passes_the_die(self) -> bool {
        match self.positions {
            Positions::Solitaire { .. } => false,
            Positions::Race { before, after } => before.turn() != after.turn(),
        }
    }

    pub(super) fn passes_the_die_between_people(self) -> bool {
        let Positions::Race { before, after } = self.positions else {
            return false;
        };
        self.passes_the_die() && !before.computer_to_move() && !after.computer_to_move()
    }
}
