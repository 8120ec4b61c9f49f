//! What the pages of the race and of tic-tac-toe share: a row for each line-up that has played.

use std::{cmp::Reverse, sync::Arc};

use egui::Ui;

use super::{
    cards,
    context::PageContext,
    games::GamesList,
    page::Page,
    picture::Invitation,
    table::{Row, Table},
};
use crate::{
    game::Opponent,
    household::Household,
    records::{LineUp, Opponents, Results, Tally},
    text::{self, format, t},
    ui::{
        theme::Type,
        view_context::Intent,
        widgets::{RecordCard, shortened},
    },
};

const NAMES_COLUMN_WIDTH: f32 = 108.0;
const NAMES_SHARE_OF_SPARE_WIDTH: f32 = 0.6;
const LEAST_LINE_UPS_IN_VIEW: usize = 2;

/// One line-up, and how the player has done in it.
pub(super) struct Played<'a> {
    pub(super) opponents: &'a Opponents,
    pub(super) tally: &'a Tally,
}

impl Played<'_> {
    /// That of the newest game, which has the names of those who are no players here.
    pub(super) fn line_up(&self, context: &PageContext<'_>) -> Arc<LineUp> {
        match self.tally.newest() {
            Some(game) => context.record(game).line_up.clone(),
            None => text::players::line_up_with(self.opponents, context.view.household),
        }
    }

    /// The level of the computer, if it is the only opponent.
    pub(super) fn level(&self) -> Option<Opponent> {
        Some(self.opponents.as_setting()).filter(|&level| level != Opponent::Friend)
    }

    pub(super) fn wins_card(&self, note: String) -> RecordCard {
        let title = match self.level() {
            Some(level) => t!("record-won-on", level = text::players::opponent(level)),
            None => t!("record-your-wins"),
        };
        let results = self.tally.results;
        cards::wins(title, results.won, results.played(), note)
    }

    fn awaited_games(&self) -> String {
        match self.level() {
            Some(level) => t!("games-empty-on", level = text::players::opponent(level)),
            None => t!("games-empty-together"),
        }
    }

    /// Stands in for the picture, and returns whether its button was pressed. A line-up that has not
    /// played has no row, so it is named here.
    pub(super) fn invite(&self, ui: &mut Ui, names: &[String]) -> bool {
        let sentence = if self.tally.newest().is_some() || self.level().is_some() {
            t!("results-empty")
        } else {
            let names = shortened::names(ui, Type::LEAD, names, ui.available_width());
            t!("results-not-played", names = names)
        };
        Invitation::show(ui, sentence).play_button.clicked()
    }
}

/// What differs between the two pages, but for the picture.
pub(super) struct LineUps<'a> {
    /// Gives the table's widgets their ids.
    pub(super) name: &'static str,
    pub(super) played: Vec<Played<'a>>,
    pub(super) chosen: &'a Played<'a>,
    pub(super) records: [RecordCard; 4],
    pub(super) has_draws: bool,
    pub(super) names_of: fn(&LineUp, &Household) -> Vec<String>,
    /// What the button of an empty list of games does, unless the picture has that button.
    pub(super) play: Option<Intent>,
}

#[derive(Default)]
pub(super) struct LineUpPage {
    picked: Option<Opponents>,
    shows_practice: bool,
}

impl LineUpPage {
    /// Whose records the page shows: the row that was picked, or else the opponents of the `next` game.
    /// Someone who has only been in games that others set up sees the newest of those.
    pub(super) fn chosen(
        &self,
        context: &PageContext<'_>,
        rows: &[Played<'_>],
        next: Opponents,
    ) -> Opponents {
        let has_row = |opponents: &Opponents| rows.iter().any(|row| row.opponents == opponents);
        // A reset may have taken the picked row away.
        if let Some(picked) = self.picked.clone().filter(has_row) {
            return picked;
        }
        let is_own_choice =
            context.view.session.has_chosen_people() || next != Opponents::one(Opponent::Classic);
        if is_own_choice || has_row(&next) {
            return next;
        }
        let with_players = rows
            .iter()
            .filter(|row| !row.opponents.players().is_empty());
        let newest = with_players.max_by_key(|row| row.tally.newest());
        newest.map_or(next, |row| row.opponents.clone())
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        context: &PageContext<'_>,
        line_ups: LineUps<'_>,
        picture: impl FnOnce(&mut Ui),
    ) {
        let (mut rows, chosen) = (line_ups.played, line_ups.chosen);
        rows.sort_by_key(|row| Reverse((row.tally.results.played(), row.tally.newest())));
        let row_at = |index: usize| {
            let row = &rows[index];
            Row {
                title: (line_ups.names_of)(&row.line_up(context), context.view.household),
                cells: cells(row.tally, line_ups.has_draws),
            }
        };
        let table = Table {
            name: line_ups.name,
            title_heading: t!("column-opponent"),
            title_width: NAMES_COLUMN_WIDTH,
            title_share_of_spare_width: NAMES_SHARE_OF_SPARE_WIDTH,
            headings: headings(line_ups.has_draws),
            row_count: rows.len(),
            least_rows: LEAST_LINE_UPS_IN_VIEW,
            chosen_row: rows
                .iter()
                .position(|row| row.opponents == chosen.opponents),
            row_at: &row_at,
        };
        let page = Page {
            records: line_ups.records,
            table: Some(table),
            games: GamesList {
                title: t!("games-title"),
                counted: &chosen.tally.counted,
                practice: &chosen.tally.practice,
                shows_practice: &mut self.shows_practice,
                awaited: Some(chosen.awaited_games()),
                play: line_ups.play,
            },
            is_empty: rows.is_empty(),
        };
        if let Some(row) = page.show(ui, context, picture) {
            self.picked = Some(rows[row].opponents.clone());
        }
    }
}

fn headings(has_draws: bool) -> Vec<String> {
    let mut headings = vec![t!("column-played"), t!("column-won")];
    headings.extend(has_draws.then(|| t!("column-drawn")));
    headings.extend([t!("column-lost"), t!("column-streak")]);
    headings
}

fn cells(tally: &Tally, has_draws: bool) -> Vec<String> {
    let Results { won, drawn, lost } = tally.results;
    let mut counts = vec![tally.results.played(), won];
    counts.extend(has_draws.then_some(drawn));
    counts.extend([lost, tally.wins.longest]);
    counts.into_iter().map(format::number).collect()
}
