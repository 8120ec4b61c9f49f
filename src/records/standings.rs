//! Who is winning: the stars of the daily games, the races together and each player's best.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use jiff::civil::Date;

use super::{
    summary::{DayResult, SoloResults, Summary},
    tally::Results,
    week::{DAYS_IN_WEEK, Week},
};
use crate::{
    pig::Rules,
    player::{Player, PlayerId},
};

const STARS_FOR_A_WIN: usize = 1;
const STARS_FOR_THE_FASTEST: usize = 2;

/// Every list that this gives has the best first, and equals in the order of the players.
#[derive(Debug)]
pub(crate) struct Standings {
    pub(crate) today: Date,
    pub(crate) known: Vec<(Player, Arc<Summary>)>,
    /// The players whose games cannot be read. They have no place in any list.
    pub(crate) unknown: Vec<Player>,
}

/// Whether the results of today's game may be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Today {
    Shown,
    /// Only who has played is seen, and no total counts it.
    Hidden,
}

/// A player's place in one daily game.
#[derive(Debug)]
pub(crate) struct Placing<'a> {
    pub(crate) player: &'a Player,
    pub(crate) result: DayResult,
    /// It counts from 1, and equal results share it.
    pub(crate) place: usize,
}

/// What a week's table has for one player on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayMark {
    Stars(usize),
    Lost,
    /// The result is hidden.
    Played,
    NotPlayed,
    ToCome,
}

#[derive(Debug)]
pub(crate) struct WeekTable<'a> {
    pub(crate) rows: Vec<WeekRow<'a>>,
}

#[derive(Debug)]
pub(crate) struct WeekRow<'a> {
    pub(crate) player: &'a Player,
    pub(crate) days: [DayMark; DAYS_IN_WEEK],
}

impl Standings {
    /// A player sees today's results once their own try has ended.
    pub(crate) fn today_for(&self, viewer: &PlayerId) -> Today {
        if self.has_played_today(viewer) {
            Today::Shown
        } else {
            Today::Hidden
        }
    }

    pub(crate) fn has_played_today(&self, id: &PlayerId) -> bool {
        let mut known = self.known.iter();
        known.any(|(player, games)| player.id == *id && games.first_try(self.today).is_some())
    }

    /// The earliest date on which anyone has played the daily game.
    pub(crate) fn first_day(&self) -> Option<Date> {
        let known = self.known.iter();
        known.filter_map(|(_, games)| games.first_day()).min()
    }

    /// Those who have played on `date`: the wins by their turns, and then the losses by their points.
    pub(crate) fn ranking(&self, date: Date) -> Vec<Placing<'_>> {
        let order = |result: DayResult| match result {
            DayResult::Won { turns } => (turns, Reverse(0)),
            DayResult::Lost { score } => (u32::MAX, Reverse(score)),
        };
        let results = || {
            let known = self.known.iter();
            known.filter_map(|(player, games)| Some((player, games.first_try(date)?)))
        };
        let mut ranking = Vec::new();
        for (player, result) in results() {
            let better = results().filter(|&(_, other)| order(other) < order(result));
            ranking.push(Placing {
                player,
                result,
                place: better.count() + 1,
            });
        }
        ranking.sort_by_key(|placing| placing.place);
        ranking
    }

    /// Those who have not finished the game of `date`.
    pub(crate) fn yet_to_play(&self, date: Date) -> impl Iterator<Item = &Player> {
        let known = self.known.iter();
        known.filter_map(move |(player, games)| games.first_try(date).is_none().then_some(player))
    }

    pub(crate) fn week(&self, week: Week, today: Today) -> WeekTable<'_> {
        let rankings = week.days().map(|date| (date, self.ranking(date)));
        let mut rows = Vec::new();
        for (player, _) in &self.known {
            let days = rankings.each_ref().map(|(date, ranking)| {
                let placing = ranking.iter().find(|found| found.player.id == player.id);
                self.mark(*date, placing, today)
            });
            rows.push(WeekRow { player, days });
        }
        rows.sort_by_key(|row| Reverse(row.stars()));
        WeekTable { rows }
    }

    fn mark(&self, date: Date, placing: Option<&Placing<'_>>, today: Today) -> DayMark {
        match placing {
            _ if date > self.today => DayMark::ToCome,
            None => DayMark::NotPlayed,
            Some(_) if date == self.today && today == Today::Hidden => DayMark::Played,
            Some(placing) if placing.stars() == 0 => DayMark::Lost,
            Some(placing) => DayMark::Stars(placing.stars()),
        }
    }

    /// Each player's counted races that had another player in them.
    pub(crate) fn races_together(&self) -> Vec<(&Player, Results)> {
        let mut rows = self.of_each(Summary::races_together);
        rows.sort_by_key(|(_, races)| (Reverse(races.won), races.played() == 0, races.lost));
        rows
    }

    /// Each player's solo games under `rules`, by their fastest win.
    pub(crate) fn solo_bests(&self, rules: Rules) -> Vec<(&Player, SoloResults)> {
        let mut rows = self.of_each(|games| games.solo().get(&rules).copied().unwrap_or_default());
        rows.sort_by_key(|(_, solo)| {
            let has_not_played = solo.results.played() == 0;
            (solo.fewest_turns.unwrap_or(u32::MAX), has_not_played)
        });
        rows
    }

    /// The rules of everyone's solo games, the most played first.
    pub(crate) fn rules_played(&self) -> Vec<Rules> {
        let mut games_by_rules: BTreeMap<Rules, usize> = BTreeMap::new();
        for (rules, solo) in self.known.iter().flat_map(|(_, games)| games.solo()) {
            *games_by_rules.entry(*rules).or_default() += solo.results.played();
        }
        let mut rules: Vec<Rules> = games_by_rules.keys().copied().collect();
        rules.sort_by_key(|rules| Reverse(games_by_rules[rules]));
        rules
    }

    fn of_each<T>(&self, figure: impl Fn(&Summary) -> T) -> Vec<(&Player, T)> {
        let known = self.known.iter();
        known
            .map(|(player, games)| (player, figure(games)))
            .collect()
    }
}

impl Placing<'_> {
    pub(crate) fn is_fastest(&self) -> bool {
        self.stars() == STARS_FOR_THE_FASTEST
    }

    pub(crate) fn stars(&self) -> usize {
        match self.result {
            DayResult::Won { .. } if self.place == 1 => STARS_FOR_THE_FASTEST,
            DayResult::Won { .. } => STARS_FOR_A_WIN,
            DayResult::Lost { .. } => 0,
        }
    }
}

impl WeekRow<'_> {
    pub(crate) fn stars(&self) -> usize {
        let stars_of = |mark: &DayMark| match mark {
            DayMark::Stars(stars) => *stars,
            _ => 0,
        };
        self.days.iter().map(stars_of).sum()
    }
}

impl WeekTable<'_> {
    /// All who have the most stars. Nobody leads without a star.
    pub(crate) fn leaders(&self) -> Vec<&Player> {
        let most = self.rows.first().map_or(0, WeekRow::stars);
        let rows = self.rows.iter();
        let leading = rows.filter(|row| most > 0 && row.stars() == most);
        leading.map(|row| row.player).collect()
    }

    /// `None` for a player whose games cannot be read.
    pub(crate) fn stars_of(&self, id: &PlayerId) -> Option<usize> {
        let row = self.rows.iter().find(|row| row.player.id == *id)?;
        Some(row.stars())
    }
}
