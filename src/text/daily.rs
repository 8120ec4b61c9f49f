//! The daily game in words, and a result to share.

use super::{coach, messages::t, pig};
use crate::{
    coach::{AgainstPar, Analysis, Daily},
    pig::{Code, Game, TurnEnd},
    records::Stats,
};

/// How a game ended. The win of a `daily` game is measured against perfect play.
pub(crate) fn ending(game: &Game, daily: Option<Daily>) -> String {
    let turns = game.position().turn();
    match daily.map(|daily| daily.against_par(game)) {
        Some(AgainstPar::Under(by)) => t!("ending-under-par", turns = turns, by = by),
        Some(AgainstPar::Level) => t!("ending-on-par", turns = turns),
        Some(AgainstPar::Over(by)) => t!("ending-over-par", turns = turns, by = by),
        Some(AgainstPar::Lost) | None => pig::ending(game),
    }
}

/// A few lines for a chat, which give away no face of the die. `daily` is set for a first try, and
/// `stats` has its streak.
pub(crate) fn shared(
    game: &Game,
    analysis: &Analysis,
    code: Code,
    daily: Option<Daily>,
    stats: Option<&Stats>,
) -> String {
    let mut lines = vec![
        shared_title(game, daily),
        shared_result(game, daily),
        squares(game),
    ];
    if let Some(grade) = coach::play(analysis).grade {
        lines.push(t!("share-grade", grade = coach::grade(grade)));
    }
    if let (Some(daily), Some(stats)) = (daily, stats) {
        lines.push(t!("share-streak", days = stats.days().streak(daily.date)));
    }
    lines.push(t!("share-code", code = code.to_string()));
    lines.join("\n")
}

fn shared_title(game: &Game, daily: Option<Daily>) -> String {
    let rules = pig::rules(game.rules());
    match daily {
        Some(daily) => t!(
            "share-title-daily",
            date = daily.date.to_string(),
            rules = rules
        ),
        None => t!("share-title", rules = rules),
    }
}

/// A lost daily game has no score here, since that could be the size of its only hold.
fn shared_result(game: &Game, daily: Option<Daily>) -> String {
    let Some(daily) = daily else {
        return pig::in_short(game);
    };
    if daily.against_par(game) == AgainstPar::Lost {
        t!("share-lost", par = daily.par)
    } else {
        t!("share-won", turns = game.position().turn(), par = daily.par)
    }
}

/// A square for each turn, which tells only how it ended.
fn squares(game: &Game) -> String {
    let square = |end| match end {
        TurnEnd::Held => '🟩',
        TurnEnd::Bust => '⬛',
        TurnEnd::GivenUp | TurnEnd::Open => '⬜',
    };
    game.turns().map(|turn| square(turn.end)).collect()
}
