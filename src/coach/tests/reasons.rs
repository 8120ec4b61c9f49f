//! Checks the reasons for moves of tic-tac-toe, and the lesson that teaches them.

use std::collections::HashSet;

use crate::{
    coach::{Explanation, Fault, Lesson, Reason, lessons},
    game::Outcome,
    tictactoe::{Board, Mark, Square, best_squares, outcome_after, tests::unfinished_boards},
};

/// The free squares on which `mark` would complete a line.
fn winning_squares(board: Board, mark: Mark) -> Vec<Square> {
    Square::ALL
        .into_iter()
        .filter(|&square| board.mark(square).is_none() && board.completes_line(mark, square))
        .collect()
}

/// The squares that give the side to move more than one way to win.
fn forking_squares(board: Board) -> Vec<Square> {
    board
        .moves()
        .filter(|&(_, after)| winning_squares(after, board.to_move()).len() > 1)
        .map(|(square, _)| square)
        .collect()
}

#[test]
fn on_every_board_the_reason_given_is_true() {
    let mut reasons_seen = HashSet::new();
    for board in unfinished_boards() {
        let outcomes = board
            .legal_squares()
            .filter_map(|square| outcome_after(board, square));
        let best = outcomes.max();
        for played in board.legal_squares() {
            let explanation = Explanation::of(board, played).unwrap();
            let played_is_right =
                outcome_after(board, played) == best && !misses_the_only_block(board, played);
            assert_eq!(outcome_after(board, explanation.square), best);
            assert_eq!(explanation.square == played, played_is_right);
            assert!(is_true(&explanation, board), "{explanation:?} on {board:?}");
            reasons_seen.insert(explanation.reason);
        }
    }
    // There are six plain reasons, and `Keeps` with each of three outcomes.
    assert_eq!(reasons_seen.len(), 9, "{reasons_seen:?}");
}

/// Whether `played` lets the other side win at once, though one block would have stopped that.
fn misses_the_only_block(board: Board, played: Square) -> bool {
    let can_win = !winning_squares(board, board.to_move()).is_empty();
    let blocks = winning_squares(board, board.to_move().other());
    !can_win && blocks.len() == 1 && blocks[0] != played
}

#[test]
fn on_every_board_the_fault_named_is_true() {
    for board in unfinished_boards() {
        for played in board.legal_squares() {
            let explanation = Explanation::of(board, played).unwrap();
            let outcome = outcome_after(board, played).unwrap();
            let best = outcome_after(board, explanation.square).unwrap();
            let misses_block = misses_the_only_block(board, played);
            let is_true = match explanation.fault_of(played) {
                None => outcome == best && !misses_block,
                Some(Fault::MissesBlock) => misses_block,
                Some(Fault::MissesWin) => best == Outcome::Won && outcome < best,
                Some(Fault::AllowsLoss) => outcome == Outcome::Lost && outcome < best,
            };
            assert!(is_true, "{played} on {board:?}");
        }
    }
}

#[test]
fn a_corner_has_one_safe_answer_and_the_centre_has_the_corners() {
    for (opening, board) in Board::new(Mark::X).moves() {
        let answers: Vec<u8> = best_squares(board).map(Square::digit).collect();
        if opening.is_corner() {
            assert_eq!(answers, [5]);
        } else if opening == Square::CENTRE {
            assert_eq!(answers, [7, 9, 1, 3]);
        }
    }
}

/// Whether the explained move does on `board` what its reason says.
fn is_true(explanation: &Explanation, board: Board) -> bool {
    let mover = board.to_move();
    let other = mover.other();
    let after = board.play(explanation.square).unwrap();
    let outcome = outcome_after(board, explanation.square).unwrap();
    match explanation.reason {
        Reason::Wins => {
            after.outcome(mover) == Some(Outcome::Won)
                && fewest_marks_in_a_line(explanation, after) == 3
        }
        Reason::Blocks => {
            winning_squares(board, other).contains(&explanation.square)
                && fewest_marks_in_a_line(explanation, board) >= 2
        }
        Reason::Forks => {
            winning_squares(after, mover).len() > 1
                && outcome == Outcome::Won
                && fewest_marks_in_a_line(explanation, after) >= 2
        }
        Reason::StopsFork => {
            !forking_squares(board.after_pass()).is_empty()
                && forking_squares(after).is_empty()
                && fewest_marks_in_a_line(explanation, board) >= 1
        }
        Reason::Forces => {
            winning_squares(after, mover).len() == 1
                && winning_squares(after, other).is_empty()
                && fewest_marks_in_a_line(explanation, after) >= 2
        }
        Reason::AnswersOpening => board.legal_squares().count() == 8 && outcome == Outcome::Drawn,
        Reason::Keeps(kept) => kept == outcome && explanation.lines.is_empty(),
    }
}

/// The fewest marks that the owner has in any of the explanation's lines, or 0 if it has no lines.
fn fewest_marks_in_a_line(explanation: &Explanation, board: Board) -> usize {
    let is_owned = |square: &&Square| board.mark(**square) == Some(explanation.owner());
    let counts = explanation
        .lines
        .iter()
        .map(|line| line.iter().filter(is_owned).count());
    counts.min().unwrap_or(0)
}

/// The squares that the lesson's words allow: those of the first step that has any.
fn squares_by_the_lesson(board: Board) -> Vec<Square> {
    let steps = [
        winning_squares(board, board.to_move()),
        winning_squares(board, board.to_move().other()),
        forking_squares(board),
        squares_that_stop_a_fork(board),
        board
            .legal_squares()
            .filter(|&square| square == Square::CENTRE)
            .collect(),
        board
            .legal_squares()
            .filter(|square| square.is_corner())
            .collect(),
        board.legal_squares().collect(),
    ];
    steps
        .into_iter()
        .find(|squares| !squares.is_empty())
        .unwrap_or_default()
}

/// The lesson says to take the square on which the other side could fork. If there are several, it
/// says to make a threat whose block is on none of them.
fn squares_that_stop_a_fork(board: Board) -> Vec<Square> {
    let their_forks = forking_squares(board.after_pass());
    if their_forks.len() <= 1 {
        return their_forks;
    }
    let mut safe_threats = Vec::new();
    for (square, after) in board.moves() {
        let blocks = winning_squares(after, board.to_move());
        if blocks
            .first()
            .is_some_and(|block| !their_forks.contains(block))
        {
            safe_threats.push(square);
        }
    }
    safe_threats
}

#[test]
fn whoever_follows_the_lesson_never_loses() {
    let learner = Mark::X;
    let mut to_visit = vec![Board::new(Mark::X), Board::new(Mark::O)];
    while let Some(board) = to_visit.pop() {
        assert_ne!(board.outcome(learner), Some(Outcome::Lost), "{board:?}");
        let allowed = squares_by_the_lesson(board);
        for (square, after) in board.moves() {
            if board.to_move() != learner || allowed.contains(&square) {
                to_visit.push(after);
            }
        }
    }
}

#[test]
fn each_lesson_shows_its_own_reason() {
    let mut reasons = Vec::new();
    for Lesson { board, explanation } in lessons() {
        assert_eq!(board.mark(explanation.square), Some(Mark::X));
        reasons.push(explanation.reason);
    }
    let expected = [
        Reason::Wins,
        Reason::Blocks,
        Reason::Forks,
        Reason::StopsFork,
        Reason::AnswersOpening,
    ];
    assert_eq!(reasons, expected);
}
