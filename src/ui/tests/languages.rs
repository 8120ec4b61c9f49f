//! Every language on every screen.

use std::collections::BTreeSet;

use egui::FontId;
use jiff::{ToSpan, civil::date};
use unicode_normalization::UnicodeNormalization;

use super::{gallery::screens, *};
use crate::{
    language::Language,
    platform::regions::Regions,
    text::{self, format},
    ui::theme::Type,
};

#[test]
fn nothing_is_cut_off_or_covered_in_any_language() {
    let mut faults = Vec::new();
    for (name, setup) in screens() {
        let mut window = setup(LEAST_SIZE);
        // 800 by 600 is the least at which the screens are not compact.
        for size in [LEAST_SIZE, LOW_SIZE, vec2(800.0, 600.0), DEFAULT_SIZE] {
            window.harness.set_size(size);
            for &language in &Language::ALL[1..] {
                window.change(|settings| settings.language = Some(language));
                for fault in window.layout_faults() {
                    faults.push(format!("{name} at {size} in {language:?}: {fault}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Every sign in the messages, dates and numbers of a language.
fn signs_of(language: Language) -> BTreeSet<char> {
    text::set_language(language);
    let mut text = format!("{}{}", language.entry().messages, language.entry().name);
    text += &format::signed(-12_345.6);
    // Steps of ten days meet every month and every day of the week.
    for day in date(2027, 1, 1).series(10.days()).take(37) {
        text += &format::date_and_time(day.into());
        text += &format::date_and_time(day.at(15, 0, 0, 0));
        text += &format::month(day);
        text += &format::weekday(day);
    }
    text.chars().filter(|sign| !sign.is_control()).collect()
}

#[test]
fn every_weight_has_every_glyph_of_every_language() {
    let window = Window::new("[pig]");
    let has_glyph = |font: &FontId, sign: char| {
        window
            .harness
            .ctx
            .fonts_mut(|fonts| fonts.has_glyph(font, sign))
    };
    // The system's fonts would hide a gap, so they must not be in use.
    assert!(!has_glyph(&Type::BODY.font(), 'あ'));

    for &language in Language::ALL {
        let mut signs = BTreeSet::new();
        // These add the signs of a 12-hour clock, and other separators and minus signs.
        for region in ["C", "en_US", "de_CH", "sv_SE", "ar_EG"] {
            text::set_regions(Regions::named(region));
            signs.extend(signs_of(language));
        }
        for font in [Type::BODY, Type::STRONG, Type::TITLE].map(Type::font) {
            let missing: String = signs
                .iter()
                .filter(|&&sign| !has_glyph(&font, sign))
                .collect();
            assert_eq!(missing, "", "{language:?} in {font:?}");
        }
    }
}

#[test]
fn every_weight_has_the_latin_and_greek_of_names_however_they_are_encoded() {
    let names = "Nguyễn Thị Phương Đặng Ștefan Țiriac Νίκος Ευφροσύνη Ζωΐτσα Ψυχάρης Əliyev İpek \
        Łukasz Kaʻiulani Oʻktam Ọlátúnjí Ẹ̀bùn Ṣadé Ɗanjuma Kwɛku Ɔsɛe Ŵyn Ẃ Lǚ Muḥammad Kṛṣṇa GROẞ";
    let mut text = format!("{names}{}{}", names.to_uppercase(), names.to_lowercase());
    text.extend(('Ạ'..='ỹ').chain('α'..='ω'));
    let signs: BTreeSet<char> = text.nfc().chain(text.nfd()).collect();

    let window = Window::new("[pig]");
    for font in [Type::BODY, Type::STRONG, Type::TITLE].map(Type::font) {
        let mut missing = signs.clone();
        let ctx = &window.harness.ctx;
        ctx.fonts_mut(|fonts| missing.retain(|&sign| !fonts.has_glyph(&font, sign)));
        assert_eq!(missing, BTreeSet::new(), "{font:?}");
    }
}

#[test]
fn a_chosen_language_applies_at_once_is_told_to_screen_readers_and_is_saved() {
    let mut window = Window::new("[pig]").then(&["Settings", "Language: System", "Deutsch"]);
    window.expect(&["Würfeln", "Sprache: Deutsch"]);
    assert_eq!(
        window.get("Würfeln").accesskit_node().language(),
        Some("de")
    );
    assert_eq!(window.heard(), "Sprache: Deutsch.");
    window.play("5");
    assert!(window.heard().contains("gewürfelt"), "{}", window.heard());
    let saved = window.saved_settings();
    assert!(saved.contains("language = \"de\""), "{saved}");
}

#[test]
fn a_number_field_takes_full_width_digits() {
    let mut window = Window::new("[pig]").then(&["Settings"]);
    window.type_into("Goal, as a number", "１５０");
    assert_eq!(window.session().settings().pig.rules.goal(), 150);
}
