//! The three tables of the Pig tab, and which of them is shown. `docs/architecture.md` has the moves
//! between them.

use jiff::civil::Date;

use super::{daily::DailyTable, deal};
use crate::{
    pig::{self, Code},
    race,
    records::{GameId, Live, Origin, PigMode, State},
    session::{
        context::SessionContext,
        question::{Consent, Question},
        table::Table,
    },
};

pub(super) struct PigTables {
    /// Its side game covers the other two tables as well.
    solo: Table<pig::Game>,
    /// `None` until the player goes there, since dealing a daily game takes the solver.
    daily: Option<DailyTable>,
    race: Table<race::Game>,
    /// What is shown when there is no side game.
    mode: PigMode,
    /// Solo or Race, whichever was shown last.
    mode_before_daily: PigMode,
}

/// The table that the screens read. The others cannot be reached.
pub(super) enum TableInView<'a> {
    Solitaire(&'a Table<pig::Game>),
    Race(&'a Table<race::Game>),
}

/// The same table, to take a press.
pub(super) enum ShownTable<'a> {
    Solitaire(&'a mut Table<pig::Game>),
    Race(&'a mut Table<race::Game>),
}

/// Which table is shown.
impl PigTables {
    /// `None` while a side game covers them all.
    pub(super) fn mode(&self) -> Option<PigMode> {
        (!self.solo.has_side_game()).then_some(self.mode)
    }

    pub(super) fn shown_mut(&mut self) -> ShownTable<'_> {
        match (self.mode(), &mut self.daily) {
            (Some(PigMode::Race), _) => ShownTable::Race(&mut self.race),
            (Some(PigMode::Daily), Some(daily)) => ShownTable::Solitaire(&mut daily.table),
            _ => ShownTable::Solitaire(&mut self.solo),
        }
    }

    pub(super) fn shown(&self) -> TableInView<'_> {
        match (self.mode(), &self.daily) {
            (Some(PigMode::Race), _) => TableInView::Race(&self.race),
            (Some(PigMode::Daily), Some(daily)) => TableInView::Solitaire(&daily.table),
            _ => TableInView::Solitaire(&self.solo),
        }
    }

    pub(super) fn shown_id(&self) -> GameId {
        match self.shown() {
            TableInView::Solitaire(table) => table.id(),
            TableInView::Race(table) => table.id(),
        }
    }

    /// Whether the race is shown, or is what the player goes back to.
    pub(super) fn race_is_chosen(&self) -> bool {
        self.mode_before_daily == PigMode::Race
    }

    pub(super) fn has_pending_settings(&self, context: &SessionContext) -> bool {
        match self.shown() {
            TableInView::Solitaire(table) => table.has_pending_settings(context),
            TableInView::Race(table) => table.has_pending_settings(context),
        }
    }

    pub(super) fn daily_under_way(&self) -> Option<Date> {
        self.daily.as_ref()?.under_way()
    }
}

/// Saving, and following what happens around the tables.
impl PigTables {
    pub(super) fn restore(state: &State, context: &mut SessionContext) -> Self {
        let (first_tries, solo_games): (Vec<_>, _) = state
            .games_of::<pig::Game>()
            .into_iter()
            .partition(|live| live.origin.is_first_try());
        let has_daily = !first_tries.is_empty();
        let shows_daily = state.shows_daily && has_daily;
        Self {
            solo: Table::restore(solo_games, context),
            daily: has_daily.then(|| DailyTable::new(first_tries, context)),
            race: Table::restore(state.games_of(), context),
            mode: if shows_daily {
                PigMode::Daily
            } else {
                state.mode_before_daily()
            },
            mode_before_daily: state.mode_before_daily(),
        }
    }

    pub(super) fn save_into(&self, state: &mut State) {
        state.shows_daily = self.mode == PigMode::Daily;
        state.race_is_chosen = self.race_is_chosen();
        self.solo.save_into(&mut state.games);
        if let Some(daily) = &self.daily {
            daily.table.save_into(&mut state.games);
        }
        self.race.save_into(&mut state.games);
    }

    /// Takes in the games of Pig from a file that has turned up.
    pub(super) fn adopt(&mut self, state: &State, context: &mut SessionContext) {
        for live in state.games_of::<pig::Game>() {
            match &mut self.daily {
                _ if !live.origin.is_first_try() => self.solo.adopt(live, context),
                Some(daily) => daily.table.adopt(live, context),
                None => self.daily = Some(DailyTable::new(vec![live], context)),
            }
        }
        for live in state.games_of() {
            self.race.adopt(live, context);
        }
    }

    pub(super) fn follow_the_history(&mut self, context: &mut SessionContext) {
        self.solo.follow_the_history(context);
        self.race.follow_the_history(context);
        let Some(daily) = &mut self.daily else {
            return;
        };
        daily.table.follow_the_history(context);
        if let Some(no_try) = daily.check_the_dice(context) {
            self.go_on_as_side_game(no_try, context);
        }
    }

    /// A table that is hidden catches up once it is shown. Only the daily game has a date to keep,
    /// and the race must let a removed player go even if they come back before it is shown.
    pub(super) fn refresh(&mut self, context: &mut SessionContext) {
        if let Some(no_try) = self.daily.as_mut().and_then(|daily| daily.refresh(context)) {
            self.go_on_as_side_game(no_try, context);
        }
        self.race.follow_the_players(context);
        match self.shown_mut() {
            ShownTable::Solitaire(table) => table.refresh(context),
            ShownTable::Race(table) => table.refresh(context),
        }
    }

    /// If the game was being played, it stays on show.
    fn go_on_as_side_game(&mut self, live: Live<pig::Game>, context: &mut SessionContext) {
        if self.mode() == Some(PigMode::Daily) {
            self.solo.cover_with(live);
        } else {
            self.solo.adopt(live, context);
        }
    }
}

/// Going from one game to another. Each fails with the question that the player has to answer first.
impl PigTables {
    /// Daily shows an unfinished first try of any date, or else today's game or its result.
    pub(super) fn show(
        &mut self,
        mode: PigMode,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        self.solo.close_side_game(consent, context)?;
        self.mode = mode;
        match &mut self.daily {
            _ if mode != PigMode::Daily => self.mode_before_daily = mode,
            Some(daily) => daily.table.clear_the_result(context),
            None => self.daily = Some(DailyTable::new(Vec::new(), context)),
        }
        Ok(())
    }

    pub(super) fn toggle_daily(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if self.mode() == Some(PigMode::Daily) {
            self.show(self.mode_before_daily, consent, context)
        } else {
            self.show(PigMode::Daily, consent, context)
        }
    }

    /// What New game does on Daily, which has only one game a day.
    pub(super) fn leave_daily_for_a_solo_game(
        &mut self,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        self.solo.clear_the_result(context);
        self.show(PigMode::Solo, consent, context)
    }

    pub(super) fn play_code(
        &mut self,
        code: Code,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        if context.is_todays_first_try(code) {
            return self.show(PigMode::Daily, consent, context);
        }
        let live = context.deal(pig::Game::of(code), Origin::Code);
        self.solo.open_side_game(live, consent, context)
    }

    pub(super) fn play_day(
        &mut self,
        date: Date,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        let today = context.environment.today();
        let is_under_way = self.daily_under_way() == Some(date);
        let is_open_today = date == today && context.history.first_try(date).is_none();
        if is_under_way || is_open_today {
            return self.show(PigMode::Daily, consent, context);
        }
        // Days to come are closed.
        if date > today {
            return Ok(());
        }
        let live = deal::replay(date, context);
        self.solo.open_side_game(live, consent, context)
    }

    pub(super) fn retry(
        &mut self,
        finished: &pig::Game,
        moves: usize,
        consent: Consent,
        context: &mut SessionContext,
    ) -> Result<(), Question> {
        let live = deal::retry(finished, moves, context);
        self.solo.open_side_game(live, consent, context)
    }
}
