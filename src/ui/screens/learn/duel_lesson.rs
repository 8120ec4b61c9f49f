//! The lesson on the duel: a rule of thumb in three steps, and what it is worth.

use egui::{Ui, vec2};

use super::comparison::Comparison;
use crate::{
    coach::duel::{RuleOfThumb, StrategyChances},
    pig::Chance,
    race::Goal,
    text::{format, t},
    ui::{
        theme::{Tone, Type, metrics, space},
        widgets::{grown, growth, inset, spread, unspoken},
    },
};

/// Two perfect players who take turns to open win equally often.
const PERFECT_PLAY_WINS: f64 = 0.5;

pub(super) fn show(ui: &mut Ui, chances: Option<StrategyChances>, title_style: Type) {
    spread(ui, "duel lesson", |ui, gaps| {
        title_style.label(ui, t!("learn-duel-rule"));
        gaps.add(ui);
        if metrics(ui).compact {
            show_steps(ui);
        } else {
            inset(ui, Tone::Plain, show_steps);
        }
        if let Some(chances) = chances {
            gaps.add(ui);
            comparison(chances).show(ui);
        }
        gaps.add(ui);
        grown(ui, Type::BODY).label(ui, t!("learn-exact"));
        grown(ui, Type::SMALL)
            .muted()
            .label(ui, t!("learn-duel-credit"));
    });
}

fn show_steps(ui: &mut Ui) {
    let steps = [
        t!("learn-duel-usual", total = RuleOfThumb::USUAL_TOTAL),
        t!("learn-duel-pace", points = RuleOfThumb::STEP),
        t!("learn-duel-end", points = RuleOfThumb::END_RACE),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = growth(ui) * vec2(space::M, space::S);
        for (number, step) in (1_u32..).zip(steps) {
            ui.horizontal_top(|ui| {
                unspoken(ui, |ui| {
                    let style = grown(ui, Type::STRONG).tone(Tone::Safe);
                    style.label(ui, format::number(number));
                });
                ui.vertical(|ui| grown(ui, Type::BODY).label(ui, step));
            });
        }
    });
}

fn comparison(chances: StrategyChances) -> Comparison {
    Comparison {
        heading: t!("learn-duel-worth", goal = Goal::default().points()),
        always_20: Chance::of_winning(chances.always_20.wins()),
        the_rule: Chance::of_winning(chances.the_rule.wins()),
        perfect: Chance::of_winning(PERFECT_PLAY_WINS),
    }
}
