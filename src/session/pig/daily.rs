//! The rules of the daily game: a first try begins on its own date, and each date has only one.

use jiff::civil::Date;

use super::deal;
use crate::{
    coach::Daily,
    pig::Game,
    records::{Live, Origin},
    session::{context::SessionContext, table::Table},
};

pub(super) struct DailyTable {
    pub(super) table: Table<Game>,
    /// The date of the last check, to notice a new day.
    checked_on: Option<Date>,
}

impl DailyTable {
    /// A table with the `saved` first tries, or else with today's game.
    pub(super) fn new(mut saved: Vec<Live<Game>>, context: &mut SessionContext) -> Self {
        if saved.is_empty() {
            saved.push(deal::todays_daily(context));
        }
        Self {
            table: Table::restore(saved, context),
            checked_on: None,
        }
    }

    /// The date of the first try that has been begun and has not ended.
    pub(super) fn under_way(&self) -> Option<Date> {
        let live = self.table.games().find(|live| live.is_under_way())?;
        live.origin.date()
    }

    /// Follows the date and the history. Returns a try that has turned out to be no first try, and
    /// goes on as practice.
    pub(super) fn refresh(&mut self, context: &mut SessionContext) -> Option<Live<Game>> {
        self.table.refresh(context);
        // Only the history knows which days have been played.
        context.history.stats()?;
        let today = context.environment.today();
        let is_new_day = self.checked_on.replace(today) != Some(today);

        let daily = self.table.shown();
        let date = daily.origin.date()?;
        let first_try = context.history.first_try(date);
        let another_was_first = first_try.is_some_and(|record| record.id != daily.id);
        if another_was_first && daily.is_under_way() {
            return Some(self.take_out(Origin::Replay(date), context));
        }
        let missed_its_date = !daily.begun && date != today;
        // A try that ends after its date keeps its result in view until the day after.
        let is_old_result = is_new_day && daily.is_finished() && date != today;
        if another_was_first || missed_its_date || is_old_result {
            self.table.deal_next(context);
        }
        None
    }

    /// Returns a saved try that has other rules or dice than its date's game, and so is no try. Call
    /// it once Pig is solved.
    pub(super) fn check_the_dice(&mut self, context: &mut SessionContext) -> Option<Live<Game>> {
        let daily = self.table.shown();
        let code = Daily::of(daily.origin.date()?, context.environment.solver).code;
        let is_no_try = daily.game.code() != Some(code) && !daily.is_finished();
        is_no_try.then(|| self.take_out(Origin::Code, context))
    }

    fn take_out(&mut self, origin: Origin, context: &mut SessionContext) -> Live<Game> {
        Live {
            origin,
            ..self.table.deal_next(context)
        }
    }
}
