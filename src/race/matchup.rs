//! Exactly how often one way to play beats another.

use super::{
    Goal, Standoff,
    turn_odds::{PRECISION, TurnOdds, settle},
};

/// The chances of one way to play against another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Matchup {
    pub(crate) wins_opening: f64,
    pub(crate) wins_second: f64,
}

impl Matchup {
    /// How a habit does against a rival who knows it, and plays perfectly against it. No rival holds
    /// it to less: the Perfect opponent, who expects perfect play, lets it win a little more.
    pub(crate) fn against_best_reply(goal: Goal, holds: impl Fn(Standoff) -> bool) -> Self {
        Self::of(goal, holds, |_, roll, hold| hold > roll)
    }

    /// Each side is a function that says whether to hold short of the goal. The rival's is also given
    /// its chances after rolling and after holding.
    pub(crate) fn of(
        goal: Goal,
        player_holds: impl Fn(Standoff) -> bool,
        rival_holds: impl Fn(Standoff, f64, f64) -> bool,
    ) -> Self {
        let goal = goal.points() as usize;
        // Each side's chance at the start of its turn, by the points that it needs and then by those
        // that the other side needs.
        let mut player = vec![vec![0.0; goal + 1]; goal + 1];
        let mut rival = player.clone();
        for needed in 1..=goal {
            for rival_needs in 1..=goal {
                let players_turn = TurnOdds::of_rolling(
                    0,
                    needed,
                    |left| rival[rival_needs][left],
                    |total, _, _| player_holds(standoff(needed, rival_needs, total)),
                );
                // The rival's decisions depend on the player's chance after a 1, and that on them.
                let mut guess = player[needed][rival_needs - 1];
                loop {
                    let rivals_turn = TurnOdds::of_rolling(
                        0,
                        rival_needs,
                        |left| player[needed][left],
                        |total, roll, hold| {
                            rival_holds(
                                standoff(rival_needs, needed, total),
                                roll.chance(guess),
                                hold,
                            )
                        },
                    );
                    let (players_chance, rivals_chance) = settle(players_turn, rivals_turn);
                    player[needed][rival_needs] = players_chance;
                    rival[rival_needs][needed] = rivals_chance;
                    if (players_chance - guess).abs() < PRECISION {
                        break;
                    }
                    guess = players_chance;
                }
            }
        }
        Self {
            wins_opening: player[goal][goal],
            wins_second: 1.0 - rival[goal][goal],
        }
    }

    /// The chance to win when each side opens half of the duels.
    pub(crate) fn wins(self) -> f64 {
        f64::midpoint(self.wins_opening, self.wins_second)
    }
}

fn standoff(needed: usize, rival_needs: usize, turn_total: usize) -> Standoff {
    Standoff {
        needed: needed as u32,
        rival_needs: rival_needs as u32,
        turn_total: turn_total as u32,
    }
}
