use jiff::{
    SignedDuration,
    civil::{Date, Weekday, date},
};

use super::*;
use crate::{
    coach::Daily,
    dev::testing::{
        Play::{AtPar, GivingUp, WithForesight},
        first_try,
    },
    player::{Family, PlayerId, Profile, Roster},
    records::DayMark::{Lost, NotPlayed, Played, Stars, ToCome},
};

/// Par is 5 on this Tuesday, and foresight wins in 4 turns.
const TUESDAY: Date = date(2027, 1, 5);

fn summary_of(records: &[Record]) -> Summary {
    let family = Family::default();
    let mut summary = SummaryBuilder::new(&family);
    for record in records {
        summary.add(record);
    }
    summary.finish(Timestamp::MAX, &SOLVER)
}

/// The standings of players who have these games.
fn standings(today: Date, histories: &[&[Record]]) -> Standings {
    let profile = |number: usize| (PlayerId::new(&number.to_string()), Profile::default());
    let roster = Roster::new(
        Profile::default(),
        (1..histories.len()).map(profile).collect(),
    );
    let summaries = histories.iter().map(|games| Arc::new(summary_of(games)));
    Standings {
        today,
        known: roster.all().iter().cloned().zip(summaries).collect(),
        unknown: Vec::new(),
    }
}

/// Each player's stars in the week of `date`, in the order of the players.
fn stars(standings: &Standings, date: Date, first_weekday: Weekday) -> Vec<usize> {
    let table = standings.week(Week::of(date, first_weekday), Today::Shown);
    let players = standings.known.iter();
    players
        .filter_map(|(player, _)| table.stars_of(&player.id))
        .collect()
}

#[test]
fn a_win_faster_than_par_takes_the_second_star_from_a_win_at_par_and_earns_no_third() {
    let [at_par, faster, lost] =
        [AtPar, WithForesight, GivingUp].map(|play| [first_try(TUESDAY, play)]);
    let standings = standings(TUESDAY, &[&lost, &at_par, &faster, &[]]);
    assert_eq!(Daily::of(TUESDAY, &SOLVER).par, 5);
    let ranking = standings.ranking(TUESDAY);
    let results: Vec<_> = ranking.iter().map(|row| (row.place, row.result)).collect();
    assert_eq!(
        results,
        [
            (1, DayResult::Won { turns: 4 }),
            (2, DayResult::Won { turns: 5 }),
            (3, DayResult::Lost { score: 0 })
        ]
    );
    assert_eq!(stars(&standings, TUESDAY, Weekday::Monday), [0, 1, 2, 0]);
}

#[test]
fn all_who_tie_for_the_fastest_get_two_stars_and_lead_together() {
    let [fast, slow] = [WithForesight, AtPar].map(|play| [first_try(TUESDAY, play)]);
    let standings = standings(TUESDAY, &[&slow, &fast, &fast]);
    let places: Vec<_> = standings
        .ranking(TUESDAY)
        .iter()
        .map(|row| row.place)
        .collect();
    assert_eq!(places, [1, 1, 3]);
    let table = standings.week(Week::of(TUESDAY, Weekday::Monday), Today::Shown);
    assert_eq!(
        table.leaders(),
        [&standings.known[1].0, &standings.known[2].0]
    );
}

#[test]
fn the_best_loss_earns_no_star_and_nobody_leads() {
    let standings = standings(TUESDAY, &[&[first_try(TUESDAY, GivingUp)], &[]]);
    let table = standings.week(Week::of(TUESDAY, Weekday::Monday), Today::Shown);
    assert_eq!(table.rows[0].days[..3], [NotPlayed, Lost, ToCome]);
    assert!(table.leaders().is_empty());
}

#[test]
fn a_week_runs_over_the_turn_of_the_year_and_ends_where_the_region_ends_it() {
    let wins = |days: &[Date]| Vec::from_iter(days.iter().map(|&day| first_try(day, AtPar)));
    let [new_years_eve, sunday, monday] = [date(2026, 12, 31), date(2027, 1, 3), date(2027, 1, 4)];
    let mia = wins(&[date(2026, 12, 27), new_years_eve, date(2027, 1, 1), monday]);
    let standings = standings(monday, &[&mia, &wins(&[sunday])]);

    assert_eq!(stars(&standings, new_years_eve, Weekday::Monday), [4, 2]);
    assert_eq!(stars(&standings, monday, Weekday::Monday), [2, 0]);
    assert_eq!(stars(&standings, new_years_eve, Weekday::Sunday), [6, 0]);
    assert_eq!(stars(&standings, monday, Weekday::Sunday), [2, 2]);
}

#[test]
fn a_hidden_today_shows_who_has_played_and_a_day_to_come_shows_nothing() {
    let days = [date(2027, 1, 4), TUESDAY, date(2027, 1, 6)];
    let standings = standings(TUESDAY, &[&days.map(|day| first_try(day, AtPar)), &[]]);
    let [has_played, has_not] =
        [0, 1].map(|index| standings.today_for(&standings.known[index].0.id));
    let week = Week::of(TUESDAY, Weekday::Monday);

    let hidden = standings.week(week, has_not);
    assert_eq!(hidden.rows[0].days[..3], [Stars(2), Played, ToCome]);
    assert_eq!(hidden.rows[0].stars(), 2);
    assert_eq!(standings.week(week, has_played).rows[0].stars(), 4);
}

#[test]
fn only_the_try_that_ended_first_counts_and_only_with_the_dice_of_its_date() {
    let mut second_try = first_try(TUESDAY, WithForesight);
    second_try.time += SignedDuration::from_hours(1);
    let with_other_dice = Record {
        origin: Origin::Daily(date(2027, 1, 4)),
        ..first_try(TUESDAY, AtPar)
    };
    let summary = summary_of(&[second_try, first_try(TUESDAY, GivingUp), with_other_dice]);
    assert_eq!(
        summary.first_try(TUESDAY),
        Some(DayResult::Lost { score: 0 })
    );
    assert_eq!(summary.first_try(date(2027, 1, 4)), None);
    assert!(summary.solo().is_empty());
}

#[test]
fn the_summary_of_a_file_agrees_with_the_full_stats() {
    let mut records = crate::dev::games::history(600);
    records.push(first_try(TUESDAY, AtPar));
    let summary = summary_of(&records);
    let records = records.into_iter().map(Arc::new);
    let stats = Stats::of(
        records,
        Arc::default(),
        Timestamp::MAX,
        &SOLVER,
        &DUEL_SOLVER,
    );
    assert_eq!(summary, **stats.summary());

    for (rules, pig) in stats.rules_played() {
        let solo = summary.solo().get(&rules).copied().unwrap_or_default();
        assert_eq!(solo.results, pig.tally.results);
        assert_eq!(solo.fewest_turns, pig.fewest_turns.map(|best| best.value));
    }
    let line_ups = stats.races().line_ups();
    let together = line_ups.filter(|(opponents, _)| !opponents.players().is_empty());
    let played: usize = together
        .map(|(_, races)| races.tally.results.played())
        .sum();
    assert!(played > 0);
    assert_eq!(summary.races_together().played(), played);
}
