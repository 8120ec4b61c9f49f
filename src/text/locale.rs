//! The language that this thread speaks, and how that writes numbers and dates.

use std::cell::{Cell, OnceCell};

use icu_calendar::{Gregorian, week::WeekInformation};
use icu_datetime::{
    FixedCalendarDateTimeFormatter,
    fieldsets::{E, YM, YMD, YMDT},
};
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;

use crate::language::Language;

thread_local! {
    // For each thread, so that tests in different languages can run side by side.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static FORMATS: [OnceCell<Formats>; Language::ALL.len()] = Default::default();
}

pub(crate) fn language() -> Language {
    LANGUAGE.get()
}

pub(crate) fn speak(language: Language) {
    LANGUAGE.set(language);
}

type Dates<Fields> = FixedCalendarDateTimeFormatter<Gregorian, Fields>;

pub(super) struct Formats {
    pub(super) number: DecimalFormatter,
    pub(super) date: Dates<YMD>,
    pub(super) date_and_time: Dates<YMDT>,
    pub(super) month: Dates<YM>,
    pub(super) weekday: Dates<E>,
    pub(super) week: WeekInformation,
}

impl Formats {
    fn of(language: Language) -> Result<Self, Box<dyn std::error::Error>> {
        let locale: &Locale = &language.entry().locale.parse()?;
        Ok(Self {
            number: DecimalFormatter::try_new(locale.into(), Default::default())?,
            date: Dates::try_new(locale.into(), YMD::medium())?,
            date_and_time: Dates::try_new(locale.into(), YMD::medium().with_time_hm())?,
            month: Dates::try_new(locale.into(), YM::long())?,
            weekday: Dates::try_new(locale.into(), E::short())?,
            week: WeekInformation::try_new(locale.into())?,
        })
    }
}

pub(super) fn with_formats<R>(write: impl FnOnce(&Formats) -> R) -> R {
    let new = || Formats::of(language()).expect("the data is built in, and a test tries each language");
    FORMATS.with(|all| write(all[language() as usize].get_or_init(new)))
}

pub(super) fn whole(value: u64) -> String {
    with_formats(|formats| formats.number.format(&value.into()).to_string())
}
