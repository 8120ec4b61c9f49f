//! The figures for one goal and turn limit.

use egui::{Stroke, Ui};
use egui_plot::Line;

use super::{
    Source,
    parts::{Figure, answer, figures, section, sentence},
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
const MOST_POINTS: usize = 24;

pub(super) fn show(ui: &mut Ui, scene: &mut Scene<'_>, source: Source<'_>, stats: &PigStats, rules: Rules) {
    let (results, wins) = (stats.tally.results, stats.tally.wins);
    let headline = [
        Figure::new("Played", number(results.played())),
        Figure::new("Won", number(results.won)).tone(Tone::Safe),
        Figure::new("Current streak", number(wins.current)),
        Figure::new("Win rate", words::share(results.won, results.played())),
        Figure::new("Perfect play", Solver::if_ready().map(|solver| words::percent(solver.chance(rules))))
            .tone(Tone::Muted),
    ];
    let best = |label, best: Option<Best>| {
        Figure::new(label, best.map(|best| number(best.value as usize))).set_in(best.map(|best| best.game))
    };
    let bests = [
        best("Fewest turns", stats.fewest_turns),
        best("Highest score", stats.highest_score),
        best("Biggest turn", stats.biggest_turn),
        Figure::new("Longest streak", number(wins.longest)).set_in(wins.longest_at),
    ];
    section(ui, "", |ui| {
        [&headline[..], &bests].into_iter().for_each(|row| figures(ui, scene, source, 5, row))
    });
    section(ui, "Are you getting better?", |ui| {
        trend(ui, &stats.skill);
        if stats.skill.games() > 0 {
            figures(ui, scene, source, 3, &habits(&stats.skill));
        }
    });
    section(ui, "Turns needed to win", |ui| turns_to_win(ui, &stats.wins_by_turns));
    section(ui, "Is the die fair?", |ui| faces(ui, stats));
}

fn trend(ui: &mut Ui, skill: &Skill) {
    let (verdict, reason) = match skill.trend() {
        None => {
            let (needed, played) = (Skill::GAMES_TO_TELL, skill.games());
            (
                "Too few games to tell.",
                format!("It takes {needed} without help, and you have played {played}."),
            )
        }
        Some((earlier, later)) => {
            let verdict = match later - earlier {
                change if change.abs() <= (0.2 * earlier).max(0.002) => "You are holding steady.",
                ..0.0 => "Yes: your mistakes cost less than they did.",
                _ => "Not lately: your mistakes cost more than they did.",
            };
            let [earlier, later] = [earlier, later].map(|cost| 100.0 * cost);
            (
                verdict,
                format!(
                    "Mistakes cost {earlier:.1} points of chance a game at first, and {later:.1} lately."
                ),
            )
        }
    };
    answer(ui, verdict, &reason);
    if skill.games() >= 2 {
        mistakes_chart(ui, skill);
    }
}

fn habits(skill: &Skill) -> [Figure; 3] {
    let habit = skill.lean().map(|lean| match lean {
        Lean::Early => "Too early".into(),
        Lean::Late => "Too late".into(),
        Lean::Neither => "About right".into(),
    });
    let luck = Figure::new("Luck to date", format!("{} wins", words::signed(skill.luck)));
    [
        Figure::new(
            "Mistakes per game",
            format!("{:.1} points", 100.0 * skill.average_cost(0..skill.games())),
        ),
        luck.tone(if skill.luck >= 0.0 { Tone::Safe } else { Tone::Risk }),
        Figure::new("You tend to hold", habit),
    ]
}

fn mistakes_chart(ui: &mut Ui, skill: &Skill) {
    let (games, stretch) = (skill.games(), skill.games().div_ceil(MOST_POINTS));
    // The stretches count back from the latest game, so that only the oldest can be short.
    let stretches = (1..=games).rev().step_by(stretch).map(|end| end.saturating_sub(stretch)..end);
    let mut costs: Vec<[f64; 2]> = stretches
        .map(|games| [(games.start + games.end + 1) as f64 / 2.0, 100.0 * skill.average_cost(games)])
        .collect();
    costs.reverse();
    let (area, top) = (layout::row(ui, CHART_HEIGHT), costs.iter().map(|point| point[1]).fold(0.0, f64::max));
    let chart = Chart {
        name: "Chart of what mistakes cost, from the first game to the last",
        x: Axis::columns(1, games, area.width()),
        y: Axis::amounts(top, area.height()),
        lines: vec![Line::new("Mistakes", costs.clone()).stroke(Stroke::new(size::STROKE, palette(ui).risk))],
    };
    let canvas = chart.put(ui, area, || {
        costs
            .iter()
            .map(|point| format!("game {:.0}: {:.1} points", point[0], point[1]))
            .collect::<Vec<_>>()
            .join(", ")
    });
    for &[game, cost] in &costs {
        ui.painter().circle_filled(canvas.at(game, cost), 1.5 * size::STROKE, palette(ui).risk);
    }
    let each =
        if stretch == 1 { "one game".into() } else { format!("the average of {}", count(stretch, "game")) };
    sentence(ui, &format!("Each dot is {each}, with the luck taken out. Lower is better."));
}

fn turns_to_win(ui: &mut Ui, wins: &[usize]) {
    let Some(first) = wins.iter().position(|&wins| wins > 0) else {
        return sentence(ui, "Each win will add to a bar here.");
    };
    let (area, bars) = (layout::row(ui, CHART_HEIGHT), || (1..).zip(wins).filter(|(_, wins)| **wins > 0));
    let top = wins.iter().max().map_or(0.0, |&most| most as f64);
    let (x, y) = (Axis::columns(first.max(1), wins.len(), area.width()), Axis::amounts(top, area.height()));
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
    sentence(ui, "Turns across, wins up.");
}

fn faces(ui: &mut Ui, stats: &PigStats) {
    let (rolls, range) = (count(stats.rolls(), "roll"), stats.fair_range());
    if let Some(range) = &range {
        let verdict = match stats.faces.iter().filter(|seen| !range.contains(seen)).count() {
            0 => "Every face is within what chance allows.".into(),
            1 => "One face is outside the band, as happens to 1 fair die in 17.".into(),
            outside => format!("{outside} of the faces are outside the band, which is rare."),
        };
        let [least, most] = [range.start(), range.end()].map(|&times| number(times));
        answer(
            ui,
            &verdict,
            &format!("In {rolls}, a fair die shows a face {least} to {most} times: the band."),
        );
    } else {
        answer(ui, "Too few rolls to tell.", &format!("So far there have been {rolls}."));
    }
    let area = layout::row(ui, CHART_HEIGHT);
    let top = stats.faces.into_iter().chain(range.iter().map(|range| *range.end())).max().unwrap_or(0);
    let (x, y) = (Axis::columns(1, 6, area.width()), Axis::amounts(top as f64, area.height()));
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
