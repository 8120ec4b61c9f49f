//! Was it me, or the dice? One sentence.

use crate::{
    outcome::Outcome,
    pig::{Blunder, Game, Review},
};

/// Mistakes count as slight below this share of the chance at the start.
const SLIGHT: f64 = 0.05;
/// A game that perfect play wins less often than this is lost to its rules, not to its dice.
const LONG_ODDS: f64 = 0.05;
/// Luck and mistakes that differ by less than this share count as even.
const EVEN: f64 = 0.2;
/// Less luck than this is not worth a word.
const SOME_LUCK: f64 = 0.1;

/// `perfect` is how perfect play fares with the same dice, where that is known.
pub(crate) fn verdict(game: &Game, review: &Review, perfect: Option<Outcome>) -> String {
    let (cost, won) = (-review.mistakes, game.outcome() == Some(Outcome::Won));
    let slight = cost < SLIGHT * review.start.win;
    let blunder = review.main_blunder().map(|blunder| match blunder {
        Blunder::HeldEarly => "holding too early",
        Blunder::RolledOn => "rolling too long",
        Blunder::GaveUp => "giving up",
    });
    let lucky = review.luck >= SOME_LUCK;
    match (won, blunder) {
        (true, None) if lucky => "You played perfectly, and the dice did their part.".into(),
        (true, None) => "You played perfectly, and needed little luck.".into(),
        (true, Some(_)) if slight && lucky => "You played very well, and the dice did their part.".into(),
        (true, Some(_)) if slight => "You played very well, and needed little luck.".into(),
        (true, Some(blunder)) => format!("The dice were kind, and made up for {blunder}."),
        (false, None) if review.start.win < LONG_ODDS => {
            "It was the odds: you played perfectly, but these rules are rarely beaten.".into()
        }
        (false, None) => "It was the dice: you played perfectly.".into(),
        (false, Some(_)) if slight => "It was the dice: your mistakes cost next to nothing.".into(),
        (false, Some(blunder)) if (cost + review.luck).abs() < EVEN * cost => {
            format!("It was a bit of both: {blunder} cost about as much as the dice did.")
        }
        (false, Some(blunder)) if cost > -review.luck && perfect == Some(Outcome::Lost) => {
            format!("You gave away chances by {blunder}, though these dice beat perfect play too.")
        }
        (false, Some(blunder)) if review.luck >= 0.0 => {
            format!("It was you: the dice gave you a chance, and {blunder} cost it.")
        }
        (false, Some(blunder)) if cost > -review.luck => {
            format!("It was more you than the dice: {blunder} cost the most.")
        }
        (false, Some(blunder)) => format!("It was mostly the dice, though {blunder} did not help."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pig::{
        Solver,
        tests::{LOST_GAME, WON_GAME, game},
    };

    #[test]
    fn the_verdict_blames_whichever_cost_more() {
        for (moves, expected) in [
            (WON_GAME, "The dice were kind, and made up for holding too early."),
            (LOST_GAME, "It was mostly the dice, though holding too early did not help."),
            ("1 1 1", "It was the dice: you played perfectly."),
            ("66666g", "It was you: the dice gave you a chance, and giving up cost it."),
            ("666666h 662h", "You played perfectly, and the dice did their part."),
        ] {
            let game = game(50, 3, moves);
            assert_eq!(verdict(&game, &Review::of(&game, Solver::get()), None), expected, "{moves}");
        }
    }

    #[test]
    fn the_verdict_does_not_blame_the_player_alone_for_dice_that_beat_perfect_play() {
        let game = game(50, 3, "66666g");
        assert!(
            verdict(&game, &Review::of(&game, Solver::get()), Some(Outcome::Lost))
                .ends_with("beat perfect play too.")
        );
    }
}
