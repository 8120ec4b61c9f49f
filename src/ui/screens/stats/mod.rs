//! The Stats screen: a page for each kind of game, all in the layout of `page`, and the standings.

mod calendar;
mod calendar_day;
mod cards;
mod context;
mod daily;
mod data_menu;
mod dot_chart;
mod everyone;
mod game_row;
mod games;
mod grade_chart;
mod line_ups;
mod page;
mod picture;
mod progress;
mod race;
mod run_of_results;
mod solo;
mod symbol;
mod table;
mod tictactoe;

use egui::{Align2, Aligned, Sides, Ui};

use crate::{
    records::{Game, Stats, Tab},
    session::{Session, ShownGame},
    text::t,
    ui::{
        theme::{Type, metrics, size, space},
        view_context::ViewContext,
        widgets::{Segmented, named},
    },
};
use context::PageContext;
use daily::DailyPage;
use everyone::EveryonePage;
use line_ups::LineUpPage;
use solo::SoloPage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PageKind {
    Solo,
    Daily,
    Race,
    TicTacToe,
    Everyone,
}

impl PageKind {
    fn of_newest_game(stats: &Stats) -> Self {
        let Some(newest) = stats.records().last() else {
            return Self::Solo;
        };
        if matches!(newest.game, Game::TicTacToe(_)) {
            Self::TicTacToe
        } else if matches!(newest.game, Game::Race(_)) {
            Self::Race
        } else if newest.origin.date().is_some() {
            Self::Daily
        } else {
            Self::Solo
        }
    }
}

#[derive(Default)]
pub(crate) struct StatsScreen {
    /// `None` if the app has opened on Stats, and no game has been shown yet.
    shown: Option<PageKind>,
    solo: SoloPage,
    daily: DailyPage,
    race: LineUpPage,
    tictactoe: LineUpPage,
    everyone: EveryonePage,
}

impl StatsScreen {
    /// Call this in every frame, so that Stats opens on the game that was shown last, and on its
    /// current rules or opponent.
    pub(crate) fn follow_the_game_shown(&mut self, session: &Session) {
        self.shown = match session.tab() {
            Tab::Pig => match session.pig_tab().shown() {
                ShownGame::Race(_) => Some(PageKind::Race),
                ShownGame::Solitaire(game) if game.origin().date().is_some() => {
                    Some(PageKind::Daily)
                }
                ShownGame::Solitaire(_) => Some(PageKind::Solo),
            },
            Tab::TicTacToe => Some(PageKind::TicTacToe),
            Tab::Stats | Tab::Learn => return,
        };
        self.solo = SoloPage::default();
        self.race = LineUpPage::default();
        self.tictactoe = LineUpPage::default();
        self.everyone = EveryonePage::default();
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, view: &ViewContext<'_>) {
        let Some(stats) = view.session.stats() else {
            Aligned::new(Align2::CENTER_CENTER)
                .show(ui, |ui| Type::LEAD.muted().label(ui, t!("stats-reading")));
            return;
        };
        let is_shared = view.household.roster().is_shared();
        self.shown
            .take_if(|shown| *shown == PageKind::Everyone && !is_shared);
        let shown = self
            .shown
            .get_or_insert_with(|| PageKind::of_newest_game(stats));
        Sides::new().height(size::CONTROL).show(
            ui,
            |ui| show_page_choice(ui, shown, is_shared),
            |ui| data_menu::show(ui, view, stats.records().len()),
        );

        let shown = *shown;
        let context = PageContext::new(view, stats);
        named(ui, ("stats page", shown), |ui| match shown {
            PageKind::Solo => self.solo.show(ui, &context),
            PageKind::Daily => self.daily.show(ui, &context),
            PageKind::Race => race::show(&mut self.race, ui, &context),
            PageKind::TicTacToe => tictactoe::show(&mut self.tictactoe, ui, &context),
            PageKind::Everyone => self.everyone.show(ui, view),
        });
    }
}

fn show_page_choice(ui: &mut Ui, shown: &mut PageKind, is_shared: bool) {
    let mut pages = vec![
        (PageKind::Solo, t!("mode-solo")),
        (PageKind::Daily, t!("mode-daily")),
        (PageKind::Race, t!("mode-race")),
        (PageKind::TicTacToe, t!("tab-tictactoe")),
    ];
    if is_shared {
        pages.push((PageKind::Everyone, t!("stats-everyone")));
    }
    // Five pages leave a small window no room to spare.
    let is_tight = is_shared && metrics(ui).compact;
    // The tab has the bare name of the game already.
    let tictactoe_name = t!("stats-show-name", game = t!("tab-tictactoe"));
    let choice = Segmented::new(t!("stats-game-name"), pages)
        .option_spoken_as(PageKind::Daily, t!("daily-game"))
        .option_spoken_as(PageKind::TicTacToe, tictactoe_name)
        .extra_padding(if is_tight { space::XS } else { space::L });
    if let Some(page) = choice.show(ui, *shown) {
        *shown = page;
    }
}
