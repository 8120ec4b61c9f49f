//! The questions of the drills: how they are made up, and which answers are right.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    grade::{LEAST_NOTABLE_COST, cost_scale},
    lessons::lesson_solves,
    reason::{Explanation, Reason},
    rule::RuleOfThumb,
};
use crate::{
    pig::{Choice, Face, Move, Position, Rules, Solver},
    race::{self, Goal, Standoff},
    tictactoe::{Board, Mark, Square, is_best_square},
};

/// In a made-up question of Pig, the turn total is within this many points of the one to hold at.
pub(super) const MOST_POINTS_FROM_TARGET: u32 = 10;
/// Guessing between rolling and holding does this well in only one round of 18.
const MOST_WRONG_TO_PRAISE: usize = 2;
/// A made-up board has no more marks than this.
const MOST_MARKS: u32 = 6;
/// Each of these is asked for equally often, though a random board mostly has a win or a block.
const REASONS_TO_DRILL: [Reason; 6] = [
    Reason::Wins,
    Reason::Blocks,
    Reason::Forks,
    Reason::StopsFork,
    Reason::Forces,
    Reason::AnswersOpening,
];

/// One question of a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Puzzle {
    /// Asks whether to roll or to hold.
    Pig(Position),
    /// Asks the same in a duel. The goal is only for the picture.
    Duel(Standoff, Goal),
    /// Asks which square to mark.
    Board(Board),
}

/// What the player answers to a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Roll,
    Hold,
    Mark(Square),
}

/// How a round of drills went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundVerdict {
    AllRight,
    MostlyRight,
    NeedsPractice,
}

impl RoundVerdict {
    pub(crate) fn of_wrong_answers(count: usize) -> Self {
        match count {
            0 => Self::AllRight,
            1..=MOST_WRONG_TO_PRAISE => Self::MostlyRight,
            _ => Self::NeedsPractice,
        }
    }
}

impl Puzzle {
    /// Whether `answer` is right. It is `None` for an answer that does not fit the question, such as
    /// a square that is taken.
    pub(crate) fn judge(
        self,
        answer: Answer,
        solver: &Solver,
        duel_solver: &race::LazySolver,
    ) -> Option<bool> {
        match (self, answer) {
            (Self::Pig(position), _) => judge_choice(solver.choice(position), answer),
            (Self::Duel(standoff, _), _) => judge_choice(duel_solver.choice(standoff), answer),
            (Self::Board(board), Answer::Mark(square)) => judge_square(board, square),
            (Self::Board(_), Answer::Roll | Answer::Hold) => None,
        }
    }

    /// A position under the default rules that takes some thought. Each answer is right half of the
    /// time.
    pub(crate) fn of_pig(rng: &mut impl Rng, solver: &Solver) -> Self {
        let right_answer = if rng.random() {
            Answer::Hold
        } else {
            Answer::Roll
        };
        loop {
            let questions = positions_of_random_game(rng)
                .into_iter()
                .filter(|&position| is_good_question(position, right_answer, solver));
            if let Some(position) = questions.choose(rng) {
                return Self::Pig(position);
            }
        }
    }

    /// A board on which `mark` is to move, some move is wrong, and the lesson leads to a right one.
    pub(crate) fn of_tictactoe(mark: Mark, rng: &mut impl Rng) -> Self {
        let wanted = *REASONS_TO_DRILL.choose(rng).expect("the list is not empty");
        loop {
            let Some(board) = random_board(mark, rng) else {
                continue;
            };
            if reason_taught_by(board) == Some(wanted) && lesson_solves(board) {
                return Self::Board(board);
            }
        }
    }
}

/// When the choices are equal, both answers are right.
fn judge_choice(choice: Choice, answer: Answer) -> Option<bool> {
    match answer {
        Answer::Roll => Some(!choice.should_hold()),
        Answer::Hold => Some(!choice.should_roll()),
        Answer::Mark(_) => None,
    }
}

fn judge_square(board: Board, square: Square) -> Option<bool> {
    if board.mark(square).is_some() {
        return None;
    }
    Some(is_best_square(board, square))
}

/// Whether `position` is worth asking about, and has `right_answer` as its answer.
fn is_good_question(position: Position, right_answer: Answer, solver: &Solver) -> bool {
    let holding_ends_game = position.outcome_of_holding().is_some();
    if !position.can_hold() || holding_ends_game {
        return false;
    }

    // The rule of thumb is what is being taught, so it has to lead to the answer.
    let total = position.turn_total();
    let should_hold = right_answer == Answer::Hold;
    let rule_holds = total >= RuleOfThumb::at(position).hold_at();
    if rule_holds != should_hold {
        return false;
    }

    // The decision is made before the die falls, so any face stands for rolling.
    let wrong_move = if should_hold {
        Move::Roll(Face::ONE)
    } else {
        Move::Hold
    };
    let cost = -solver.choice(position).mistake(wrong_move);
    let scaled_cost = cost / cost_scale(position.rules(), solver);
    scaled_cost >= LEAST_NOTABLE_COST
        && total.abs_diff(solver.target(position)) <= MOST_POINTS_FROM_TARGET
}

/// Every position of one game, by a player who holds somewhere near the rule of thumb.
fn positions_of_random_game(rng: &mut impl Rng) -> Vec<Position> {
    let mut positions = Vec::new();
    let mut position = Position::start(Rules::default());
    let mut hold_at = 0;
    while position.outcome().is_none() {
        positions.push(position);
        if position.turn_total() == 0 {
            hold_at = random_total_near_rule(position, rng);
        }
        let next = if position.turn_total() >= hold_at {
            Move::Hold
        } else {
            Move::Roll(*Face::ALL.choose(rng).expect("a die has faces"))
        };
        position = position
            .play(next)
            .expect("the player holds only after a roll");
    }
    positions
}

/// A turn total above zero that is near the one at which the rule of thumb holds.
fn random_total_near_rule(position: Position, rng: &mut impl Rng) -> u32 {
    let raised =
        RuleOfThumb::at(position).hold_at() + rng.random_range(0..=2 * MOST_POINTS_FROM_TARGET);
    raised.saturating_sub(MOST_POINTS_FROM_TARGET).max(1)
}

/// The board after a few random moves, with `to_move` next. It is `None` if the game ended before
/// they were all made.
fn random_board(to_move: Mark, rng: &mut impl Rng) -> Option<Board> {
    let marks = rng.random_range(1..=MOST_MARKS);
    let opener = if marks.is_multiple_of(2) {
        to_move
    } else {
        to_move.other()
    };
    let mut board = Board::new(opener);
    for _ in 0..marks {
        let (_, after) = board.moves().choose(rng)?;
        board = after;
    }
    Some(board)
}

/// The reason that a wrong answer on `board` is shown. It is `None` if no move is wrong.
fn reason_taught_by(board: Board) -> Option<Reason> {
    let wrong_square = board
        .legal_squares()
        .find(|&square| !is_best_square(board, square))?;
    let explanation = Explanation::of(board, wrong_square)?;
    Some(explanation.reason)
}
