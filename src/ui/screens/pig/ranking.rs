//! How everyone did, under the result of a daily game.

use egui::{Separator, Ui};
use jiff::civil::Date;

use super::solitaire_view::SolitaireView;
use crate::{
    text::t,
    ui::{
        screens::players::RankingRow,
        style::Look,
        theme::{Type, metrics, space},
        view_context::{Dialog, ViewContext},
        widgets::{Icon, button, growth},
    },
};

/// The height of the stage that the list leaves to the words above it.
const ROOM_FOR_WORDS: f32 = 180.0;
const COMPACT_ROOM_FOR_WORDS: f32 = 156.0;
/// In a wide card, a result would be too far from its name.
const GREATEST_WIDTH: f32 = 440.0;

pub(super) struct Ranking {
    date: Date,
    /// Whether the result above is of practice, which the list does not have.
    is_under_practice: bool,
    /// The height for the whole result.
    stage_height: f32,
}

impl Ranking {
    /// For a result in the room that is left. `None` if there is nobody to compare with.
    pub(super) fn of(ui: &Ui, view: &SolitaireView<'_>) -> Option<Self> {
        Some(Self {
            date: view.date_to_compare()?,
            is_under_practice: !view.table.origin().is_first_try(),
            stage_height: ui.available_height(),
        })
    }

    /// If the players are too many, the last row is a button that lists them all.
    pub(super) fn show(self, ui: &mut Ui, view: &ViewContext<'_>) {
        let compact = metrics(ui).compact;
        let players = view.household.roster().all().len();
        let most_rows = self.most_rows(ui);
        let shown_rows = if players > most_rows {
            most_rows - 1
        } else {
            players
        };
        ui.vertical_centered(|ui| {
            ui.set_max_width(ui.available_width().min(GREATEST_WIDTH * growth(ui)));
            ui.add(Separator::default().spacing(if compact { space::S } else { space::L }));
            if self.is_under_practice && shown_rows > 0 {
                Type::SMALL.muted().label(ui, t!("ranking-first-tries"));
            }
            self.show_rows(ui, view, shown_rows);
            if shown_rows < players {
                let all = ui.add(button(Look::Quiet, (t!("ranking-all"), Icon::Right.atom())));
                view.on_click(all, Dialog::DailyResults(self.date));
            }
        });
    }

    fn most_rows(&self, ui: &Ui) -> usize {
        // In a low window, the words are on another card.
        let room_for_words = if metrics(ui).low {
            space::L
        } else if metrics(ui).compact {
            COMPACT_ROOM_FOR_WORDS
        } else {
            ROOM_FOR_WORDS * growth(ui)
        };
        let caption = if self.is_under_practice {
            space::L
        } else {
            0.0
        };
        let rows = (self.stage_height - room_for_words - caption) / RankingRow::height(ui);
        (rows as usize).max(1)
    }

    /// The player's own result is always among the rows, whose room is kept during the reading.
    fn show_rows(&self, ui: &mut Ui, view: &ViewContext<'_>, count: usize) {
        let Some(standings) = view.household.standings() else {
            ui.add_space(count as f32 * RankingRow::height(ui));
            return;
        };
        let mut rows = RankingRow::all(&standings, self.date);
        let is_own = |row: &RankingRow<'_>| matches!(row, RankingRow::Played(placing) if placing.player.id == view.household.player().id);
        if let Some(own) = rows.iter().position(is_own)
            && (1..=own).contains(&count)
        {
            rows.swap(count - 1, own);
        }
        for row in rows.iter().take(count) {
            row.show(ui, view);
        }
    }
}
