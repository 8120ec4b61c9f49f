//! The rules, as a step from one position to the next.

use std::ops::RangeInclusive;

use crate::{
    game::{Opponent, Outcome},
    pig::{Face, IllegalMove, Move},
};

/// The score that wins, which is in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal(u8);

impl Goal {
    pub(crate) const RANGE: RangeInclusive<u32> = 10..=100;
    /// The goals that the app offers ready-made.
    pub(crate) const PRESETS: [Self; 4] = [Self(20), Self(30), Self(50), Self(100)];

    pub(crate) fn new(points: u32) -> Option<Self> {
        Self::RANGE.contains(&points).then_some(Self(points as u8))
    }

    pub(crate) fn points(self) -> u32 {
        self.0.into()
    }
}

impl Default for Goal {
    fn default() -> Self {
        Self(100)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Side {
    /// The one whose history keeps the duel.
    #[strum(serialize = "you")]
    Player,
    Opponent,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Player, Self::Opponent];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Player => Self::Opponent,
            Self::Opponent => Self::Player,
        }
    }
}

/// What is settled before the first roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) goal: Goal,
    pub(crate) opponent: Opponent,
    pub(crate) opener: Side,
}

impl Setup {
    pub(crate) fn is_between_friends(self) -> bool {
        self.opponent == Opponent::Friend
    }

    pub(crate) fn is_computer(self, side: Side) -> bool {
        side == Side::Opponent && !self.is_between_friends()
    }

    /// The side that has the turn with this number. Turns count from 1, over both sides.
    pub(super) fn side_of_turn(self, turn: u32) -> Side {
        if turn.is_multiple_of(2) {
            self.opener.other()
        } else {
            self.opener
        }
    }
}

/// All that a decision depends on, as the side to move sees it. The goal is not part of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Race {
    /// The points that the side to move has yet to hold.
    pub(crate) needed: u32,
    pub(crate) rival_needs: u32,
    pub(crate) turn_total: u32,
}

impl Race {
    /// Whether a side holds here that aims for a turn total of `hold_at`, or the goal if that is nearer.
    pub(crate) fn has_reached(self, hold_at: u32) -> bool {
        self.turn_total >= hold_at.min(self.needed)
    }
}

/// Where a duel stands between two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    setup: Setup,
    turn: u32,
    /// This is indexed by [`Side`].
    scores: [u32; 2],
    turn_total: u32,
    winner: Option<Side>,
}

impl Position {
    pub(crate) fn start(setup: Setup) -> Self {
        Self {
            setup,
            turn: 1,
            scores: [0; 2],
            turn_total: 0,
            winner: None,
        }
    }

    /// The position after `played`.
    pub(crate) fn play(mut self, played: Move) -> Result<Self, IllegalMove> {
        if self.winner.is_some() {
            return Err(IllegalMove::GameOver);
        }
        match played {
            Move::Roll(Face::ONE) => self.end_turn(0),
            Move::Roll(face) => self.turn_total = self.turn_total.saturating_add(face.pips()),
            Move::Hold => self.hold()?,
            Move::GiveUp => self.give_up(),
        }
        Ok(self)
    }

    fn hold(&mut self) -> Result<(), IllegalMove> {
        if self.turn_total == 0 {
            return Err(IllegalMove::NothingToHold);
        }
        self.end_turn(self.turn_total);
        Ok(())
    }

    fn give_up(&mut self) {
        self.turn_total = 0;
        self.winner = Some(self.maker_of(Move::GiveUp).other());
    }

    /// Adds `held_points` to the score, and then ends the duel or passes the die.
    fn end_turn(&mut self, held_points: u32) {
        let side = self.to_move();
        self.scores[side as usize] = self.score(side).saturating_add(held_points);
        self.turn_total = 0;
        if self.needed(side) == 0 {
            self.winner = Some(side);
        } else {
            self.turn += 1;
        }
    }

    /// The side whose move `played` would be. The computer never gives up, but the player may do so
    /// during its turn.
    pub(crate) fn maker_of(self, played: Move) -> Side {
        if played == Move::GiveUp && !self.setup.is_between_friends() {
            return Side::Player;
        }
        self.to_move()
    }

    pub(crate) fn setup(self) -> Setup {
        self.setup
    }

    /// The turn in play, counted from 1 over both sides. Once the duel is over, its last turn.
    pub(crate) fn turn(self) -> u32 {
        self.turn
    }

    /// A round is one turn for each side. The first is number 1.
    pub(crate) fn round(self) -> u32 {
        self.turn.div_ceil(2)
    }

    /// The side whose turn it is, or was when the duel ended.
    pub(crate) fn to_move(self) -> Side {
        self.setup.side_of_turn(self.turn)
    }

    pub(crate) fn computer_to_move(self) -> bool {
        self.winner.is_none() && self.setup.is_computer(self.to_move())
    }

    pub(crate) fn score(self, side: Side) -> u32 {
        self.scores[side as usize]
    }

    /// The points that `side` has yet to hold.
    pub(crate) fn needed(self, side: Side) -> u32 {
        self.setup.goal.points().saturating_sub(self.score(side))
    }

    /// The points rolled in this turn, which a 1 would lose.
    pub(crate) fn turn_total(self) -> u32 {
        self.turn_total
    }

    pub(crate) fn race(self) -> Race {
        let side = self.to_move();
        Race {
            needed: self.needed(side),
            rival_needs: self.needed(side.other()),
            turn_total: self.turn_total,
        }
    }

    pub(crate) fn winner(self) -> Option<Side> {
        self.winner
    }

    /// Whether the duel has been won, and not by the computer.
    pub(crate) fn person_won(self) -> bool {
        self.winner
            .is_some_and(|winner| !self.setup.is_computer(winner))
    }

    /// How the duel has ended for the player, if it has.
    pub(crate) fn outcome(self) -> Option<Outcome> {
        match self.winner? {
            Side::Player => Some(Outcome::Won),
            Side::Opponent => Some(Outcome::Lost),
        }
    }

    pub(crate) fn can_hold(self) -> bool {
        self.play(Move::Hold).is_ok()
    }

    /// Whether the side to move would win by holding now.
    pub(crate) fn holding_wins(self) -> bool {
        self.play(Move::Hold)
            .is_ok_and(|after| after.winner.is_some())
    }
}
