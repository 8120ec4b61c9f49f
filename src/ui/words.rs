//! How numbers, moves and results are put into words, for the eye and the ear alike.

use jiff::{Timestamp, tz::TimeZone};

use super::theme::Tone;
use crate::{
    outcome::Outcome,
    pig::{self, Chance, Choice, Position, Turn, TurnEnd},
    stats::Results,
    tictactoe::{self, Mark, Opponent, Slip, Square},
};

/// A number with its thousands set apart.
pub(crate) fn number(value: usize) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", number(value / 1000), value % 1000) }
}

/// `1 turn`, `2 turns`.
pub(crate) fn count(value: impl TryInto<usize>, noun: &str) -> String {
    let value = value.try_into().unwrap_or(0);
    format!("{} {noun}{}", number(value), if value == 1 { "" } else { "s" })
}

/// A chance to win. It is 0% or 100% only when that is certain.
pub(crate) fn percent(chance: Chance) -> String {
    match chance {
        Chance { win: 0.0, .. } => "0%".into(),
        Chance { lose: 0.0, .. } => "100%".into(),
        Chance { win: ..0.0005, .. } => "under 0.1%".into(),
        Chance { lose: ..=0.0005, .. } => "over 99.9%".into(),
        Chance { win, .. } => format!("{:.1}%", 100.0 * win),
    }
}

/// `part` of `whole` as a percentage, unless there is no whole.
pub(crate) fn share(part: usize, whole: usize) -> Option<String> {
    let win = part as f64 / whole as f64;
    (whole > 0).then(|| percent(Chance { win, lose: 1.0 - win }))
}

pub(crate) fn results(results: Results) -> String {
    let [won, drawn, lost] = [results.won, results.drawn, results.lost].map(number);
    format!("{won} won · {drawn} drawn · {lost} lost")
}

/// A number with its sign, to one decimal.
pub(crate) fn signed(value: f64) -> String {
    if value.abs() < 0.05 {
        "0.0".into()
    } else {
        let tenths = (10.0 * value.abs()).round() as usize;
        format!("{}{}.{}", if value < 0.0 { "-" } else { "+" }, number(tenths / 10), tenths % 10)
    }
}

/// A change in the chance to win, in percentage points.
pub(crate) fn points(change: f64) -> String {
    signed(100.0 * change)
}

/// What a mistake cost, which is never nothing.
pub(crate) fn cost(mistake: f64) -> String {
    if mistake > -0.0005 { "under 0.1".into() } else { points(mistake) }
}

/// The hyphen that scripts and screen readers expect is too short for the eye.
pub(crate) fn true_minus(figure: &str) -> String {
    figure.strip_prefix('-').map_or_else(|| figure.to_owned(), |digits| format!("−{digits}"))
}

pub(crate) fn date(time: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(time).strftime("%-d %b %Y").to_string()
}

pub(crate) fn date_and_time(time: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(time).strftime("%-d %b %Y, %H:%M").to_string()
}

pub(crate) fn result(outcome: Outcome) -> (&'static str, Tone) {
    match outcome {
        Outcome::Won => ("You win!", Tone::Safe),
        Outcome::Drawn => ("Draw", Tone::Plain),
        Outcome::Lost => ("You lose", Tone::Risk),
    }
}

pub(crate) fn turn_of(position: Position) -> String {
    format!("Turn {} of {}", position.turn(), position.rules().turns())
}

/// The turns and the goal of a finished game.
pub(crate) fn pig_ending(game: &pig::Game) -> String {
    let (end, goal) = (game.position(), game.rules().goal());
    match game.outcome() {
        Some(Outcome::Won) => format!("Goal of {goal} reached in {}", count(end.turn(), "turn")),
        _ if game.gave_up() => format!("Given up in turn {}, with {} of {goal}", end.turn(), end.score()),
        _ => format!("{} of {} after {}", end.score(), count(goal, "point"), count(end.turn(), "turn")),
    }
}

/// What holding now would decide, if anything.
pub(crate) fn holding_decides(position: Position) -> Option<(&'static str, Tone)> {
    position.outcome_of_holding().map(|outcome| match outcome {
        Outcome::Won => ("Hold now to win!", Tone::Safe),
        _ => ("Last turn: holding now would lose", Tone::Risk),
    })
}

pub(crate) fn bust(points: u32) -> String {
    if points == 0 { "A 1 ends the turn".into() } else { format!("{} lost to a 1", count(points, "point")) }
}

pub(crate) fn turn_ending(turn: &Turn<'_>) -> String {
    match turn.end {
        TurnEnd::Open => format!("{} at risk", turn.points),
        TurnEnd::Held => format!("held {}, score {}", turn.points, turn.score_after()),
        TurnEnd::Bust if turn.points == 0 => "a 1 at once".into(),
        TurnEnd::Bust => format!("lost {} to a 1", turn.points),
        TurnEnd::GivenUp => "gave up".into(),
    }
}

pub(crate) fn faces(turn: &Turn<'_>) -> String {
    turn.faces().map(|face| face.pips().to_string()).collect::<Vec<_>>().join(", ")
}

/// The hint for each decision that is open, and whether it is the better one.
pub(crate) fn hints(choice: Choice) -> [Option<(String, bool)>; 2] {
    [
        Some((format!("Roll wins {}", percent(choice.roll)), choice.hold.is_some() && choice.should_roll())),
        choice.hold.map(|hold| (format!("Hold wins {}", percent(hold)), choice.should_hold())),
    ]
}

pub(crate) fn target(total: u32) -> String {
    format!("Worth holding at {total}")
}

pub(crate) fn mark_tone(mark: Mark) -> Tone {
    match mark {
        Mark::X => Tone::Risk,
        Mark::O => Tone::Safe,
    }
}

pub(crate) fn place(square: Square) -> &'static str {
    const PLACES: [[&str; 3]; 3] = [
        ["top left", "top middle", "top right"],
        ["middle left", "centre", "middle right"],
        ["bottom left", "bottom middle", "bottom right"],
    ];
    PLACES[usize::from(square.row())][usize::from(square.column())]
}

/// Who plays `mark`, as the subject of a sentence.
pub(crate) fn player(setup: tictactoe::Setup, mark: Mark) -> String {
    match setup.opponent {
        Opponent::Friend => mark.to_string(),
        _ if mark == setup.player => "You".into(),
        computer => computer.to_string(),
    }
}

pub(crate) fn opening(setup: tictactoe::Setup) -> String {
    match setup.opponent {
        Opponent::Friend => format!("{} opens.", setup.opener),
        _ if setup.player_opens() => format!("You are {}, and you open.", setup.player),
        computer => format!("You are {}. {computer} opens.", setup.player),
    }
}

/// The result, or whose move it is.
pub(crate) fn tictactoe_status(game: &tictactoe::Game) -> (String, Tone) {
    let setup = game.setup();
    let wins = |mark| (format!("{mark} wins"), mark_tone(mark));
    match (game.outcome(), setup.opponent) {
        (Some(Outcome::Won), Opponent::Friend) => wins(setup.player),
        (Some(Outcome::Lost), Opponent::Friend) => wins(setup.player.other()),
        (Some(outcome), _) => (result(outcome).0.into(), result(outcome).1),
        (None, Opponent::Friend) => (format!("{} to move", game.board().to_move()), Tone::Plain),
        (None, computer) if game.computer_to_move() => (format!("{computer} is thinking…"), Tone::Muted),
        (None, _) => ("Your move".into(), Tone::Plain),
    }
}

/// What a square leads to with best play.
pub(crate) fn prospect(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "wins",
        Outcome::Drawn => "draws",
        Outcome::Lost => "loses",
    }
}

pub(crate) fn slip(slip: Slip) -> String {
    format!(
        "Square {} {}, but square {} {}.",
        slip.played,
        prospect(slip.led_to),
        slip.better,
        prospect(slip.better_leads_to)
    )
}

/// Where a finished game was lost or a win was missed.
pub(crate) fn tictactoe_verdict(game: &tictactoe::Game) -> String {
    let setup = game.setup();
    match tictactoe::turning_point(game) {
        Some(turn) => {
            let what = if turn.led_to == Outcome::Lost { "lost it" } else { "missed a win" };
            format!("{} {what} at move {}. {}", player(setup, turn.mark), turn.index + 1, slip(turn))
        }
        None if game.gave_up() => "The game was given up.".into(),
        None if tictactoe::slips(game).any(|slip| setup.is_human(slip.mark)) => {
            "A slip went unpunished.".into()
        }
        None => "Played without a mistake.".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pig::{Rules, Solver};

    #[test]
    fn no_rules_read_as_certain() {
        for (goal, turns) in Rules::GOALS.flat_map(|goal| Rules::TURNS.map(move |turns| (goal, turns))) {
            let shown = percent(Solver::get().chance(Rules::new(goal, turns).unwrap()));
            assert!(!["0%", "0.0%", "100%", "100.0%"].contains(&&*shown), "{goal} in {turns}");
        }
        assert_eq!([Chance::LOST, Chance::WON].map(percent), ["0%", "100%"]);
    }

    #[test]
    fn figures_have_no_negative_zero_and_a_mistake_never_costs_nothing() {
        assert_eq!([0.83266, -0.12796, -1e-9].map(points), ["+83.3", "-12.8", "0.0"]);
        assert_eq!(cost(-1e-9), "under 0.1");
        assert_eq!([count(1, "turn"), count(100_000, "game")], ["1 turn", "100,000 games"]);
    }
}
