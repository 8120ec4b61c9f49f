//! Numbers and dates follow the system's region, and a number is typed as it is printed.

use jiff::civil::date;

use crate::{
    language::Language::{self, *},
    platform::regions::Regions,
    text::{
        format, set_language, set_regions,
        typed_number::{self, Unreadable},
    },
};

/// These have other digits, signs, groups and calendars, or are unknown.
const UNUSUAL_REGIONS: [&str; 11] = [
    "ar_EG",
    "fa_IR",
    "he_IL",
    "hi_IN",
    "bn_BD",
    "th_TH",
    "sv_SE",
    "de_CH",
    "sr_RS@latin",
    "xx_YY",
    "C",
];

fn live_in(region: &str, language: Language) {
    set_regions(Regions::named(region));
    set_language(language);
}

/// A fraction, a moment and the first day of the week, with every kind of space made plain.
fn samples(region: &str, language: Language) -> String {
    live_in(region, language);
    let number = format::signed(12_345.6);
    let moment = format::date_and_time(date(2027, 1, 4).at(15, 30, 0, 0));
    let first_weekday = format::first_weekday();
    format!("{number} | {moment} | {first_weekday:?}").replace(char::is_whitespace, " ")
}

#[test]
fn each_region_has_its_own_numbers_dates_clock_and_week() {
    let written = [
        samples("en_US.UTF-8", English),
        samples("en_GB.UTF-8", English),
        samples("es_MX.UTF-8", Spanish),
        samples("es_ES.UTF-8", Spanish),
        samples("de_CH.UTF-8", German),
        samples("pt_BR.UTF-8", Portuguese),
        samples("fr_CA.UTF-8", French),
    ];
    let expected = [
        "+12,345.6 | Jan 4, 2027, 3:30 PM | Sunday",
        "+12,345.6 | 4 Jan 2027, 15:30 | Monday",
        "+12,345.6 | 4 ene 2027, 03:30 p.m. | Sunday",
        "+12.345,6 | 4 ene 2027, 15:30 | Monday",
        "+12'345.6 | 04.01.2027, 15:30 | Monday",
        "+12.345,6 | 4 de jan. de 2027, 15:30 | Sunday",
        "+12 345,6 | 4 janv. 2027, 15 h 30 | Sunday",
    ];
    assert_eq!(written, expected);
}

#[test]
fn in_another_language_than_the_regions_only_the_date_is_worded_differently() {
    let written = [
        samples("de_DE", English),
        samples("ja_JP", English),
        samples("en_US", French),
        samples("zh_TW", Chinese),
    ];
    let expected = [
        "+12.345,6 | 4 Jan 2027, 15:30 | Monday",
        "+12,345.6 | 4 Jan 2027, 15:30 | Sunday",
        "+12,345.6 | 4 janv. 2027, 3:30 PM | Sunday",
        "+12,345.6 | 2027年1月4日 下午3:30 | Sunday",
    ];
    assert_eq!(written, expected);
}

#[test]
fn the_region_of_a_mac_overrules_that_of_its_language_where_the_pair_has_formats() {
    let written = [
        samples("en_US@rg=gbzzzz", English),
        samples("en_US@rg=dezzzz", English),
        samples("en_US@rg=brzzzz", English),
    ];
    let expected = [
        "+12,345.6 | 4 Jan 2027, 15:30 | Monday",
        "+12.345,6 | 4 Jan 2027, 15:30 | Monday",
        "+12,345.6 | Jan 4, 2027, 3:30 PM | Sunday",
    ];
    assert_eq!(written, expected);
}

#[test]
fn every_region_keeps_our_digits_and_our_year() {
    for region in UNUSUAL_REGIONS {
        for &language in Language::ALL {
            let written = samples(region, language);
            assert!(written.starts_with("+12"), "{region}: {written:?}");
            assert!(written.contains("2027"), "{region}: {written:?}");
        }
    }
}

#[test]
fn whatever_the_app_prints_can_be_typed() {
    for region in ["en_US", "es_MX", "es_ES", "fr_FR"]
        .into_iter()
        .chain(UNUSUAL_REGIONS)
    {
        for &language in Language::ALL {
            live_in(region, language);
            for number in [7, 999, 1_000, 12_345] {
                let printed = format::number(number);
                assert_eq!(typed_number::parse(&printed), Ok(number), "{region}");
            }
        }
    }
}

#[test]
fn a_dot_or_a_comma_marks_thousands_only_where_the_app_prints_it_so() {
    for (region, typed, expected) in [
        ("de_DE", "1.000", Ok(1000)),
        ("es_ES", "1.000", Ok(1000)),
        ("en_US", "1,000", Ok(1000)),
        ("fr_FR", "1 000", Ok(1000)),
        ("ru_RU", "1 000", Ok(1000)),
        ("de_CH", "1’000", Ok(1000)),
        ("de_DE", "1,000", Err(Unreadable::Ambiguous)),
        ("en_US", "1.000", Err(Unreadable::Ambiguous)),
        ("fr_FR", "1.000", Err(Unreadable::Ambiguous)),
        ("de_DE", "1.", Err(Unreadable::Unfinished)),
        ("de_DE", "1.00", Err(Unreadable::Unfinished)),
        ("de_DE", "2,5", Err(Unreadable::NoWholeNumber)),
        ("de_DE", ".500", Err(Unreadable::NoWholeNumber)),
        ("en_US", "99999999999", Err(Unreadable::NoWholeNumber)),
    ] {
        live_in(region, English);
        assert_eq!(typed_number::parse(typed), expected, "{typed} in {region}");
    }
}
