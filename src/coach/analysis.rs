//! All that the coach has to say about a finished game of Pig. It judges the play and the dice
//! separately, and never weighs one against the other.

use std::cmp::Ordering;

use super::{
    decision::{Lean, RollOrHold},
    grade::{Attempt, Grade, Ungraded, foregone_result, scaled_cost},
    turn_review::{Severity, TurnReview, costliest_turn},
};
use crate::{
    game::Outcome,
    pig::{Chance, Code, Game, Review, Solver, perfect_game},
};

/// A die that changed the chance to win by less than this goes unmentioned.
const LEAST_NOTABLE_LUCK: f64 = 0.05;

/// The coach's view of one finished game.
#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub(crate) is_won: bool,
    pub(crate) grade: Result<Grade, Ungraded>,
    pub(crate) turns: Vec<TurnReview>,
    /// The code of the dice. A retried game has none, nor has one with the player's own die.
    pub(crate) code: Option<Code>,
    /// What perfect play makes of the same dice, if they have a code.
    pub(crate) perfect: Option<Game>,
    /// It is `None` if there is nothing to say about the dice.
    pub(crate) dice: Option<DiceVerdict>,
    /// Where a player who lost with excellent play first parted from perfect play, if that wins.
    pub(crate) close_call: Option<CloseCall>,
    /// The chance to win before the first roll.
    pub(crate) start: Chance,
    /// How much all the rolls changed the chance to win.
    pub(crate) luck: f64,
    /// How much all the decisions changed the chance to win, which is zero or less.
    pub(crate) mistakes: f64,
}

/// The one thing that the player should change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// There was no mistake.
    Flawless,
    /// The play was excellent, but a close call lost the game.
    CloseCall(CloseCall),
    /// The mistakes were tiny, even when added up.
    OnlyTrifles,
    /// No turn's mistakes are worth mentioning, but together they lowered the grade. This turn cost
    /// the most.
    TriflesAddUp { number: u32, lean: Lean },
    /// This turn cost the most.
    Turn {
        number: u32,
        lean: Lean,
        severity: Severity,
        /// Whether other turns went wrong in the same way.
        others_too: bool,
    },
}

/// A decision between two choices that were nearly or wholly equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CloseCall {
    pub(crate) turn: u32,
    /// It is `None` if rolling and holding were equal.
    pub(crate) better: Option<RollOrHold>,
}

/// What the coach says about the dice of a game. `turns` are those that perfect play takes to win
/// with the same dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiceVerdict {
    OnlyPerfectPlayWins { turns: u32 },
    PerfectPlayLosesToo,
    PerfectPlayIsQuicker { turns: u32 },
    PerfectPlayIsSlower { turns: u32 },
    OnlyThePlayerWins,
    // The last two go by the sum of the luck, since perfect play cannot replay the player's own die.
    Lucky,
    Unlucky,
}

impl Analysis {
    pub(crate) fn of(game: &Game, attempt: Attempt, solver: &Solver) -> Self {
        let review = Review::of(game, solver);
        let mut analysis = Self {
            is_won: is_won(game),
            grade: scaled_cost(game, attempt, solver).map(Grade::of),
            turns: TurnReview::of_each_turn(&review.steps, game.rules(), solver),
            code: None,
            perfect: None,
            dice: None,
            close_call: None,
            start: review.start,
            luck: review.luck,
            mistakes: review.mistakes,
        };
        // A retried game changed its dice halfway, so there is nothing to say about them.
        if attempt == Attempt::Straight {
            analysis.code = game.code();
            analysis.perfect = analysis.code.map(|code| perfect_game(code, solver));
            analysis.dice = analysis.judge_dice(game, solver);
            analysis.close_call = analysis.find_close_call(game, solver);
        }
        analysis
    }

    fn judge_dice(&self, game: &Game, solver: &Solver) -> Option<DiceVerdict> {
        let rules_decide = foregone_result(game.rules(), solver).is_some();
        if rules_decide {
            return None;
        }
        match &self.perfect {
            Some(perfect) => compare_with_perfect_play(game, perfect),
            None => verdict_from_luck(self.luck),
        }
    }

    fn find_close_call(&self, game: &Game, solver: &Solver) -> Option<CloseCall> {
        let perfect = self.perfect.as_ref()?;
        let played_well = self.grade.is_ok_and(|grade| grade >= Grade::Excellent);
        if !played_well || is_won(game) || !is_won(perfect) {
            return None;
        }
        let mut both_games = game.history().zip(perfect.history());
        let ((position, _), _) = both_games.find(|(own, perfect)| own != perfect)?;
        Some(CloseCall {
            turn: position.turn(),
            better: RollOrHold::better_in(solver.choice(position)),
        })
    }

    /// The index of the turn that the advice is about.
    pub(crate) fn key_turn(&self) -> usize {
        match self.close_call {
            Some(close_call) => close_call.turn as usize - 1,
            None => costliest_turn(&self.turns),
        }
    }

    /// What the player should change. A game without a grade gets no advice.
    pub(crate) fn advice(&self) -> Option<Advice> {
        let grade = self.grade.ok()?;
        if let Some(close_call) = self.close_call {
            return Some(Advice::CloseCall(close_call));
        }
        Advice::from_turns(grade, &self.turns)
    }
}

impl Advice {
    /// The advice that follows from the player's own turns, which are all given, in order.
    pub(super) fn from_turns<P: Copy + PartialEq>(
        grade: Grade,
        turns: &[TurnReview<P>],
    ) -> Option<Self> {
        let index = costliest_turn(turns);
        let costliest = turns.get(index)?;
        let number = index as u32 + 1;
        let Some(lean) = costliest.lean() else {
            return Some(match grade {
                Grade::Perfect => Self::Flawless,
                Grade::Excellent => Self::OnlyTrifles,
                Grade::Good | Grade::Fair | Grade::Costly => Self::TriflesAddUp {
                    number,
                    lean: costliest.decision?.fault()?,
                },
            });
        };
        let turns_with_this_fault = turns.iter().filter(|turn| turn.lean() == Some(lean));
        Some(Self::Turn {
            number,
            lean,
            severity: costliest.severity,
            others_too: turns_with_this_fault.count() > 1,
        })
    }
}

/// It is `None` if both games were won in the same number of turns.
fn compare_with_perfect_play(game: &Game, perfect: &Game) -> Option<DiceVerdict> {
    let turns = perfect.position().turn();
    match (is_won(game), is_won(perfect)) {
        (false, false) => Some(DiceVerdict::PerfectPlayLosesToo),
        (false, true) => Some(DiceVerdict::OnlyPerfectPlayWins { turns }),
        (true, false) => Some(DiceVerdict::OnlyThePlayerWins),
        (true, true) => match turns.cmp(&game.position().turn()) {
            Ordering::Less => Some(DiceVerdict::PerfectPlayIsQuicker { turns }),
            Ordering::Equal => None,
            Ordering::Greater => Some(DiceVerdict::PerfectPlayIsSlower { turns }),
        },
    }
}

fn verdict_from_luck(luck: f64) -> Option<DiceVerdict> {
    if luck >= LEAST_NOTABLE_LUCK {
        Some(DiceVerdict::Lucky)
    } else if luck <= -LEAST_NOTABLE_LUCK {
        Some(DiceVerdict::Unlucky)
    } else {
        None
    }
}

fn is_won(game: &Game) -> bool {
    game.outcome() == Some(Outcome::Won)
}
