//! The figures for one goal and turn limit.

use egui::{Stroke, Ui};
use egui_plot::Line;

use super::{
    Source,
    parts::{figures, line, section, sentence},
};
use crate::{
    pig::{Rules, Solver},
    stats::{Best, Lean, PigStats, Skill},
    ui::{
        layout,
        scene::Scene,
        theme::{Tone, palette, size},
        widgets::chart::{self, Axis, Chart},
        words::{self, count, number},
    },
};

const CHART_HEIGHT: f32 = 150.0;
/// A long history is averaged down to this many points.
const MOST_POINTS: usize = 40;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, source: Source<'_>, stats: &PigStats, rules: Rules) {
    let (results, wins) = (stats.tally.results, stats.tally.wins);
    section(ui, "", |ui| {
        let rate =
            if results.played() == 0 { "–".into() } else { words::share(results.won, results.played()) };
        let perfect =
            Solver::if_ready().map(|solver| words::percent(solver.chance(rules))).unwrap_or_default();
        figures(
            ui,
            [
                ("Played", number(results.played()), Tone::Plain),
                ("Won", number(results.won), Tone::Safe),
                ("Win rate", rate, Tone::Plain),
                ("Perfect play", perfect, Tone::Muted),
            ],
        );
        let mut best = |label, best: Option<Best>| {
            let value = best.map_or("–".into(), |best| best.value.to_string());
            line(ui, scene, source, label, &value, best.map(|best| best.game));
        };
        best("Fewest turns to win", stats.fewest_turns);
        best("Highest score", stats.highest_score);
        best("Biggest turn", stats.biggest_turn);
        line(ui, scene, source, "Longest streak", &number(wins.longest), wins.longest_at);
        line(ui, scene, source, "Current streak", &number(wins.current), None);
    });
    section(ui, "Are you getting better?", |ui| skill(ui, &stats.skill));
    section(ui, "Turns needed to win", |ui| turns_to_win(ui, &stats.wins_by_turns));
    section(ui, "Is the die fair?", |ui| faces(ui, stats));
}

fn skill(ui: &mut Ui, skill: &Skill) {
    let games = skill.games();
    if games == 0 {
        return sentence(ui, "Too few games to tell. Practice does not count here.");
    }
    sentence(
        ui,
        match skill.trend() {
            None => format!(
                "Too few games to tell. It takes {}, and you have played {games}.",
                Skill::GAMES_TO_TELL
            ),
            Some((earlier, later)) => {
                let answer = match later - earlier {
                    change if change.abs() <= (0.2 * earlier).max(0.002) => "You are holding steady",
                    ..0.0 => "Yes",
                    _ => "Not lately",
                };
                let [earlier, later] = [earlier, later].map(|cost| format!("{:.1}", 100.0 * cost));
                format!(
                    "{answer}. Mistakes cost {earlier} points of your chance to win per game at first, and {later} in the later half."
                )
            }
        },
    );
    let luck = if skill.luck >= 0.0 { Tone::Safe } else { Tone::Risk };
    let habit = match skill.lean() {
        None => "Too soon to tell",
        Some(Lean::Early) => "Too early",
        Some(Lean::Late) => "Too late",
        Some(Lean::Neither) => "No habit",
    };
    figures(
        ui,
        [
            ("Mistakes a game", words::points(-skill.average_cost(0..games)), Tone::Plain),
            ("Luck, in wins", words::signed(skill.luck), luck),
            ("You tend to hold", habit.into(), Tone::Plain),
        ],
    );
    if games >= 2 {
        mistakes_chart(ui, skill);
    }
}

fn mistakes_chart(ui: &mut Ui, skill: &Skill) {
    let (games, points) = (skill.games(), skill.games().min(MOST_POINTS));
    let stretches = (0..points).map(|point| point * games / points..(point + 1) * games / points);
    let costs: Vec<[f64; 2]> = stretches
        .map(|games| [(games.start + games.end + 1) as f64 / 2.0, 100.0 * skill.average_cost(games)])
        .collect();
    let (area, top) = (layout::row(ui, CHART_HEIGHT), costs.iter().map(|point| point[1]).fold(0.0, f64::max));
    let chart = Chart {
        name: "Chart of what mistakes cost, from the first game to the last",
        x: Axis::columns(1, games, area.width()),
        y: Axis::amounts(top, area.height(), ""),
        lines: vec![Line::new("Mistakes", costs.clone()).stroke(Stroke::new(size::STROKE, palette(ui).risk))],
    };
    let canvas = chart.put(ui, area, || {
        costs.iter().map(|point| format!("{:.1}", point[1])).collect::<Vec<_>>().join(", ")
    });
    for &[game, cost] in &costs {
        ui.painter().circle_filled(canvas.at(game, cost), 3.0, palette(ui).risk);
    }
    sentence(ui, "What mistakes cost, game by game, with the luck taken out. Lower is better.");
}

fn turns_to_win(ui: &mut Ui, wins: &[usize]) {
    let Some(first) = wins.iter().position(|&wins| wins > 0) else {
        return sentence(ui, "Each win will add to a bar here.");
    };
    let (area, bars) = (layout::row(ui, CHART_HEIGHT), || (1..).zip(wins).filter(|(_, wins)| **wins > 0));
    let top = wins.iter().max().map_or(0.0, |&most| most as f64);
    let (x, y) =
        (Axis::columns(first.max(1), wins.len(), area.width()), Axis::amounts(top, area.height(), ""));
    let canvas =
        Chart { name: "Chart of the turns needed to win", x, y, lines: Vec::new() }.put(ui, area, || {
            bars()
                .map(|(turns, &wins)| format!("{} in {}.", count(wins, "win"), count(turns, "turn")))
                .collect::<Vec<_>>()
                .join(" ")
        });
    bars().for_each(|(turns, &wins)| {
        chart::paint_bar(ui, canvas.bar(f64::from(turns), 0.0, wins as f64), palette(ui).safe)
    });
}

fn faces(ui: &mut Ui, stats: &PigStats) {
    let (rolls, range) = (count(stats.rolls(), "roll"), stats.fair_range());
    sentence(
        ui,
        match &range {
            None => format!("Too few to tell, after {rolls}."),
            Some(range) => {
                let allowed = format!(
                    "In {rolls}, chance allows each face {} to {} times",
                    number(*range.start()),
                    number(*range.end())
                );
                match stats.faces.iter().filter(|seen| !range.contains(seen)).count() {
                    0 => format!("{allowed}: the band below. All six are within it."),
                    outside => format!(
                        "{allowed}: the band below. Faces outside it: {outside}. A fair die has one there about 1 time in 17."
                    ),
                }
            }
        },
    );
    let area = layout::row(ui, CHART_HEIGHT);
    let top = stats.faces.into_iter().chain(range.iter().map(|range| *range.end())).max().unwrap_or(0);
    let (x, y) = (Axis::columns(1, 6, area.width()), Axis::amounts(top as f64, area.height(), ""));
    let canvas =
        Chart { name: "Chart of how often each face came up", x, y, lines: Vec::new() }.put(ui, area, || {
            (1..)
                .zip(stats.faces)
                .map(|(face, seen)| format!("{face}: {}.", count(seen, "time")))
                .collect::<Vec<_>>()
                .join(" ")
        });
    let colors = palette(ui);
    let band = range.map(|range| {
        egui::Rect::from_two_pos(canvas.at(0.5, *range.start() as f64), canvas.at(6.5, *range.end() as f64))
    });
    if let Some(band) = band {
        ui.painter().rect_filled(band, 0.0, colors.safe_tint);
    }
    (1..).zip(stats.faces).for_each(|(face, seen)| {
        chart::paint_bar(ui, canvas.bar(f64::from(face), 0.0, seen as f64), colors.outline)
    });
    for y in band.into_iter().flat_map(|band| [band.top(), band.bottom()]) {
        ui.painter().hline(canvas.frame().x_range(), y, Stroke::new(size::HAIRLINE, colors.safe));
    }
}
