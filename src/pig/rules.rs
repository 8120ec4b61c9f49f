//! The rules, as a step from one position to the next.

use std::ops::RangeInclusive;

use super::Face;
use crate::game::Outcome;

/// A goal and a turn limit, both in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rules {
    goal: u16,
    turns: u16,
}

impl Rules {
    pub(crate) const GOALS: RangeInclusive<u32> = 1..=1000;
    pub(crate) const TURNS: RangeInclusive<u32> = 1..=100;
    /// The rules that the app offers ready-made, from easy to hard.
    pub(crate) const PRESETS: [Self; 5] = [
        Self {
            goal: 100,
            turns: 15,
        },
        Self {
            goal: 100,
            turns: 10,
        },
        Self { goal: 50, turns: 3 },
        Self { goal: 50, turns: 2 },
        Self {
            goal: 100,
            turns: 5,
        },
    ];

    pub(crate) fn new(goal: u32, turns: u32) -> Option<Self> {
        let in_range = Self::GOALS.contains(&goal) && Self::TURNS.contains(&turns);
        in_range.then_some(Self {
            goal: goal as u16,
            turns: turns as u16,
        })
    }

    pub(crate) fn with_goal(self, goal: u32) -> Option<Self> {
        Self::new(goal, self.turns())
    }

    pub(crate) fn with_turns(self, turns: u32) -> Option<Self> {
        Self::new(self.goal(), turns)
    }

    pub(crate) fn goal(self) -> u32 {
        self.goal.into()
    }

    pub(crate) fn turns(self) -> u32 {
        self.turns.into()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            goal: 100,
            turns: 10,
        }
    }
}

/// What the player did. A roll includes the face that came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Roll(Face),
    Hold,
    GiveUp,
}

impl Move {
    pub(crate) fn ends_turn(self) -> bool {
        matches!(self, Self::Hold | Self::GiveUp | Self::Roll(Face::ONE))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum IllegalMove {
    #[error("a move follows the end of the game")]
    GameOver,
    #[error("a turn is held before its first roll")]
    NothingToHold,
}

/// Where a game stands between two moves. Each game of the history holds one, so it is kept small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    rules: Rules,
    turn: u16,
    score: u32,
    turn_total: u32,
    outcome: Option<Outcome>,
}

impl Position {
    pub(crate) fn start(rules: Rules) -> Self {
        Self {
            rules,
            turn: 1,
            score: 0,
            turn_total: 0,
            outcome: None,
        }
    }

    /// The position after `played`. It is inlined because a long history calls it millions of times.
    #[inline]
    pub(crate) fn play(self, played: Move) -> Result<Self, IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        match played {
            Move::Roll(Face::ONE) => Ok(self.end_turn(0)),
            Move::Roll(face) => Ok(Self {
                turn_total: self.turn_total.saturating_add(face.pips()),
                ..self
            }),
            Move::Hold => self.hold(),
            Move::GiveUp => Ok(Self {
                turn_total: 0,
                outcome: Some(Outcome::Lost),
                ..self
            }),
        }
    }

    #[inline]
    fn hold(self) -> Result<Self, IllegalMove> {
        if self.turn_total == 0 {
            return Err(IllegalMove::NothingToHold);
        }
        Ok(self.end_turn(self.turn_total))
    }

    /// Adds `held_points` to the score, and then ends the game or starts the next turn.
    fn end_turn(mut self, held_points: u32) -> Self {
        self.score = self.score.saturating_add(held_points);
        self.turn_total = 0;
        if self.needed() == 0 {
            self.outcome = Some(Outcome::Won);
        } else if self.turns_left() == 1 {
            self.outcome = Some(Outcome::Lost);
        } else {
            self.turn += 1;
        }
        self
    }

    pub(crate) fn rules(self) -> Rules {
        self.rules
    }

    /// The turn in play, counted from 1. Once the game is over, the turn in which it ended.
    pub(crate) fn turn(self) -> u32 {
        self.turn.into()
    }

    /// The turns left, this one included.
    pub(crate) fn turns_left(self) -> u32 {
        self.rules.turns() + 1 - self.turn()
    }

    pub(crate) fn score(self) -> u32 {
        self.score
    }

    /// The points that have yet to be held.
    pub(crate) fn needed(self) -> u32 {
        self.rules.goal().saturating_sub(self.score)
    }

    /// The points rolled in this turn, which a 1 would lose.
    pub(crate) fn turn_total(self) -> u32 {
        self.turn_total
    }

    pub(crate) fn outcome(self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn can_hold(self) -> bool {
        self.play(Move::Hold).is_ok()
    }

    /// How the game would end if the player held now, if it would.
    pub(crate) fn outcome_of_holding(self) -> Option<Outcome> {
        self.play(Move::Hold).ok()?.outcome
    }
}
