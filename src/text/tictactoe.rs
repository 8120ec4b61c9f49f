//! Tic-tac-toe in words, for the screen and for screen readers.

use super::{
    format,
    messages::{sentences, t},
    pig::result,
    players::{Rivals, opponent},
};
use crate::{
    coach::{Explanation, Fault, Reason},
    game::Outcome,
    household::Household,
    race::Seat,
    records::LineUp,
    tictactoe::{
        Board, Game, Mark, Opponent, Setup, Square, outcome_after, own_move_number, slips,
        turning_point,
    },
};

/// The name of the other side, if that is a player, and otherwise its line in the menu.
pub(crate) fn opponent_in(line_up: &LineUp, household: &Household) -> String {
    match Rivals::of(household, line_up) {
        Some(rivals) => rivals.friend,
        None => opponent(line_up.at(Seat::RIVAL).kind()),
    }
}

/// Says who played which mark.
pub(crate) fn sides(setup: Setup, rivals: &Rivals) -> String {
    let [x, o] = [Mark::X, Mark::O].map(|mark| name_of(mark, setup, rivals));
    t!("player-sides", x = x, o = o)
}

/// Names the player who gave up, if one did.
pub(crate) fn who_gave_up(game: &Game, rivals: &Rivals) -> Option<String> {
    let name = name_of(game.given_up_by()?, game.setup(), rivals);
    Some(t!("player-gave-up", name = name))
}

/// Says which mark is the player's, in a game against the computer.
pub(crate) fn you_are(setup: Setup) -> Option<String> {
    if setup.opponent == Opponent::Friend {
        return None;
    }
    Some(t!("you-are", mark = setup.player.to_string()))
}

/// Says who moves first.
pub(crate) fn opening(setup: Setup, rivals: Option<&Rivals>) -> String {
    if let Some(rivals) = rivals {
        t!("player-starts", name = name_of(setup.opener, setup, rivals))
    } else if setup.opponent == Opponent::Friend {
        t!("opening-mark", mark = setup.opener.to_string())
    } else if setup.player_opens() {
        t!("opening-you")
    } else {
        t!("opening-computer")
    }
}

/// Says that whoever plays `mark` has taken `square`.
pub(crate) fn took(setup: Setup, rivals: Option<&Rivals>, mark: Mark, square: Square) -> String {
    let square = square.digit();
    if let Some(rivals) = rivals {
        t!(
            "player-took",
            name = name_of(mark, setup, rivals),
            square = square
        )
    } else if setup.opponent == Opponent::Friend {
        t!("took-mark", mark = mark.to_string(), square = square)
    } else if mark == setup.player {
        t!("took-you", square = square)
    } else {
        t!("took-computer", square = square)
    }
}

/// Like [`took`], as a heading. A person's move has its `number` among their own.
pub(crate) fn move_heading(
    setup: Setup,
    rivals: Option<&Rivals>,
    mark: Mark,
    number: usize,
    square: Square,
) -> String {
    let square = square.digit();
    if let Some(rivals) = rivals {
        let name = name_of(mark, setup, rivals);
        t!(
            "move-by-player",
            number = number,
            name = name,
            square = square
        )
    } else if setup.opponent == Opponent::Friend {
        let mark = mark.to_string();
        t!(
            "move-by-mark",
            number = number,
            mark = mark,
            square = square
        )
    } else if mark == setup.player {
        t!("move-by-you", number = number, square = square)
    } else {
        t!("move-by-computer", square = square)
    }
}

/// The result, or whose move it is.
pub(crate) fn status(game: &Game, rivals: Option<&Rivals>) -> String {
    let setup = game.setup();
    if let Some(rivals) = rivals {
        status_between_players(game, rivals)
    } else if setup.opponent == Opponent::Friend {
        status_between_friends(game)
    } else if let Some(outcome) = game.outcome() {
        result(outcome)
    } else if game.computer_to_move() {
        t!("status-thinking")
    } else {
        t!("status-your-move")
    }
}

/// The name of whoever plays `mark`.
fn name_of(mark: Mark, setup: Setup, rivals: &Rivals) -> &str {
    if mark == setup.player {
        &rivals.player
    } else {
        &rivals.friend
    }
}

fn status_between_players(game: &Game, rivals: &Rivals) -> String {
    let Some(outcome) = game.outcome() else {
        let name = name_of(game.board().to_move(), game.setup(), rivals);
        return t!("player-to-move", name = name);
    };
    rivals.result(outcome)
}

fn status_between_friends(game: &Game) -> String {
    let player = game.setup().player;
    match game.outcome() {
        Some(Outcome::Won) => t!("status-wins", mark = player.to_string()),
        Some(Outcome::Lost) => t!("status-wins", mark = player.other().to_string()),
        Some(Outcome::Drawn) => result(Outcome::Drawn),
        None => t!("status-to-move", mark = game.board().to_move().to_string()),
    }
}

/// The coach's one sentence on a finished game. Unless a person won, it names the move that lost
/// the game or missed a win. The review says why.
pub(crate) fn verdict(game: &Game) -> String {
    if game.gave_up() {
        return t!("verdict-gave-up");
    }
    if game.person_won() {
        return t!("verdict-line");
    }
    let setup = game.setup();
    let Some(slip) = turning_point(game) else {
        let a_person_slipped = slips(game).any(|slip| setup.is_human(slip.mark));
        return if a_person_slipped {
            t!("verdict-unpunished")
        } else {
            t!("verdict-flawless")
        };
    };
    let number = own_move_number(slip.index);
    if setup.opponent == Opponent::Friend {
        let mark = slip.mark.to_string();
        t!("verdict-missed-mark", mark = mark, number = number)
    } else if game.outcome() == Some(Outcome::Lost) {
        t!("verdict-lost", number = number)
    } else {
        t!("verdict-missed-you", number = number)
    }
}

/// Why the move of an explanation, which was played, is a good one.
pub(crate) fn reason(explanation: &Explanation) -> String {
    let other = explanation.mover().other().to_string();
    let line = line_keyword(explanation);
    match explanation.reason {
        Reason::Wins => t!("reason-wins", line = line),
        Reason::Blocks => t!("reason-blocks", line = line, mark = other),
        Reason::Forks => t!("reason-forks", mark = other),
        Reason::StopsFork => t!("reason-stops-fork", mark = other),
        Reason::Forces => t!("reason-forces", mark = other),
        Reason::AnswersOpening => t!("reason-answers"),
        Reason::Keeps(Outcome::Won) => {
            t!("reason-keeps-win", mark = explanation.mover().to_string())
        }
        Reason::Keeps(Outcome::Drawn) => t!("reason-keeps-draw"),
        Reason::Keeps(Outcome::Lost) => t!("reason-too-late", mark = other),
    }
}

/// Names the move of an explanation, which was passed over, and what it would have done.
pub(crate) fn better(explanation: &Explanation) -> String {
    let square = explanation.square.digit();
    let other = explanation.mover().other().to_string();
    let line = line_keyword(explanation);
    match explanation.reason {
        Reason::Wins => t!("better-wins", square = square, line = line),
        Reason::Blocks => t!("better-blocks", square = square, line = line, mark = other),
        Reason::Forks => t!("better-forks", square = square),
        Reason::StopsFork => t!("better-stops-fork", square = square, mark = other),
        Reason::Forces => t!("better-forces", square = square, mark = other),
        Reason::AnswersOpening => better_answer_to_opening(explanation),
        Reason::Keeps(Outcome::Won) => t!("better-keeps-win", square = square),
        Reason::Keeps(_) => t!("better-keeps-draw", square = square),
    }
}

fn better_answer_to_opening(explanation: &Explanation) -> String {
    let is_marked = |square: &Square| explanation.before.mark(*square).is_some();
    match Square::ALL.into_iter().find(is_marked) {
        Some(Square::CENTRE) => t!("better-answers-centre"),
        Some(opening) if opening.is_corner() => t!("better-answers-corner"),
        _ => t!("better-answers-side", square = explanation.square.digit()),
    }
}

/// A few words on what is wrong with a move that `mover` made.
pub(crate) fn fault(fault: Fault, mover: Mark) -> String {
    match fault {
        Fault::MissesBlock => t!("fault-misses-block"),
        Fault::MissesWin => t!("fault-misses-win"),
        Fault::AllowsLoss => t!("fault-allows-loss", mark = mover.other().to_string()),
    }
}

/// The keyword by which messages tell the direction of an explanation's first line.
fn line_keyword(explanation: &Explanation) -> &'static str {
    if let Some([first, _, last]) = explanation.lines.first() {
        if first.row() == last.row() {
            return "row";
        }
        if first.column() == last.column() {
            return "column";
        }
    }
    "diagonal"
}

/// Where a square is, such as "top left".
pub(crate) fn place(square: Square) -> String {
    t!("place-name", square = square.digit())
}

/// A square's name for a screen reader. `hint` is the outcome that taking it would lead to.
pub(crate) fn square(board: Board, square: Square, hint: Option<Outcome>) -> String {
    let digit = square.digit();
    let place = place(square);
    if let Some(outcome) = hint {
        let outcome = <&str>::from(outcome);
        return t!(
            "square-hint-name",
            square = digit,
            place = place,
            outcome = outcome
        );
    }
    let content = match board.mark(square) {
        Some(mark) => mark.to_string(),
        None => t!("square-empty-name"),
    };
    t!(
        "square-name",
        square = digit,
        place = place,
        content = content
    )
}

/// What each free square leads to, the best first.
pub(crate) fn hints(board: Board) -> String {
    let mut parts = Vec::new();
    for outcome in [Outcome::Won, Outcome::Drawn, Outcome::Lost] {
        let leads_to_outcome = |square: &Square| outcome_after(board, *square) == Some(outcome);
        let squares = format::list(Square::ALL.into_iter().filter(leads_to_outcome));
        if !squares.is_empty() {
            parts.push(t!(
                "say-square",
                outcome = <&str>::from(outcome),
                squares = squares
            ));
        }
    }
    sentences(parts)
}
