//! The picture of the Solo page: whether the player is getting better, over the chart of grades.

use egui::{Sides, Ui};

use super::{
    context::PageContext,
    grade_chart,
    picture::{Invitation, show_heading},
    symbol::show_legend,
};
use crate::{
    coach::Trend,
    pig::Rules,
    records::{Game, Progress, Standing},
    session::{PigAction, PigMode},
    text::{sentences, t},
    ui::{
        style::Look,
        theme::{metrics, size},
        view_context::Dialog,
        widgets::{Spoken, button, cached, min_height_row, to_the_right},
    },
};

/// In a narrower card, the button goes under the chart and leaves the width to the headline.
const LEAST_WIDTH_FOR_BUTTON_ON_TOP: f32 = 560.0;

/// What the card says above its chart.
#[derive(Clone)]
struct Summary {
    headline: String,
    second_line: Option<String>,
    /// The headline for a screen reader, which always begins with the trend.
    name: String,
}

/// Fills the rest of `ui`. `rules` are those whose luck the button shows.
pub(super) fn show(ui: &mut Ui, context: &PageContext<'_>, rules: Rules) {
    let progress = context.stats.progress();
    let dice_button = |ui: &mut Ui| {
        let response = ui.add(button(Look::Plain, t!("dice-button")));
        context.view.on_click(response, Dialog::Dice(rules));
    };
    if progress.grades.is_empty() {
        if progress.faces.iter().any(|&rolls| rolls > 0) {
            min_height_row(ui, size::CONTROL, |ui| to_the_right(ui, dice_button));
        }
        show_invitation(ui, context, rules);
        return;
    }

    let version = context.stats.version();
    let summary = cached(ui.ctx(), "progress", &version, || Summary::of(progress));
    let scope = (!metrics(ui).compact).then(|| t!("grades-scope"));
    let second_line = summary.second_line.as_deref().or(scope.as_deref());
    let heading = |ui: &mut Ui| {
        show_heading(ui, &summary.headline, second_line).spoken_as(&summary.name);
    };
    if ui.available_width() >= LEAST_WIDTH_FOR_BUTTON_ON_TOP {
        beside_button(ui, heading, dice_button);
        grade_chart::show(ui, &progress.grades, grade_chart::LEAST_HEIGHT, show_legend);
    } else {
        heading(ui);
        let least_height = grade_chart::LEAST_HEIGHT + size::CONTROL;
        grade_chart::show(ui, &progress.grades, least_height, |ui, legend| {
            beside_button(ui, |ui| show_legend(ui, legend), dice_button);
        });
    }
}

fn beside_button(ui: &mut Ui, text: impl FnOnce(&mut Ui), button: impl FnOnce(&mut Ui)) {
    Sides::new()
        .height(size::CONTROL)
        .shrink_left()
        .wrap()
        .show(ui, |ui| ui.vertical(text), button);
}

/// Whether a game under `rules` was played to its end without help.
fn has_finished_a_game(context: &PageContext<'_>, rules: Rules) -> bool {
    let is_finished = |&index: &usize| {
        let record = context.record(index);
        record.standing == Standing::Counted
            && matches!(&record.game, Game::Pig(game) if !game.gave_up())
    };
    let pig = context.stats.pig(rules);
    pig.is_some_and(|pig| pig.tally.counted.iter().any(is_finished))
}

fn show_invitation(ui: &mut Ui, context: &PageContext<'_>, rules: Rules) {
    let sentence = if has_finished_a_game(context, rules) {
        t!("grades-none-given")
    } else {
        t!("grades-empty")
    };
    let name = sentences([trend_name(Trend::TooFew), sentence.clone()]);
    let invitation = Invitation::show(ui, sentence);
    invitation.sentence.spoken_as(name);
    context
        .view
        .on_click(invitation.play_button, PigAction::Show(PigMode::Solo));
}

impl Summary {
    /// Only a clear trend makes the headline. Otherwise the plain count does.
    fn of(progress: &Progress) -> Self {
        let trend = Trend::of(&progress.costs);
        let count = grade_chart::count_in_words(&progress.grades);
        let (headline, second_line) = match trend {
            Trend::Better => (t!("trend-better"), Some(count)),
            Trend::Worse => (t!("trend-worse"), Some(count)),
            Trend::Unclear | Trend::TooFew => (count, None),
        };
        Self {
            name: sentences([trend_name(trend), headline.clone()]),
            headline,
            second_line,
        }
    }
}

fn trend_name(trend: Trend) -> String {
    t!("trend-name", trend = <&str>::from(trend))
}
