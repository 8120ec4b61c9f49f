//! Each screen against its picture in `tests/snapshots`. `UPDATE_SNAPSHOTS=1` accepts a change.

use std::{env, fs, path::PathBuf, sync::Arc};

use egui_kittest::{SnapshotOptions, SnapshotResults};

use super::{
    gallery::{screen, screens},
    *,
};
use crate::{language::Language, settings::Theme};

#[derive(Clone, Copy)]
enum Variant {
    Light,
    Dark,
    Small,
    Translated(Language),
}

/// Each screen once. Another state, theme, size or language is here only if it shows something new.
const PICTURES: &[(&str, Variant)] = &[
    ("pig_start", Variant::Light),
    ("pig_turn", Variant::Light),
    ("pig_hints", Variant::Light),
    ("pig_own_die", Variant::Light),
    ("pig_rules", Variant::Light),
    ("pig_won", Variant::Light),
    ("pig_lost", Variant::Light),
    ("daily_under_way", Variant::Light),
    ("daily_won", Variant::Light),
    ("review_close_call", Variant::Light),
    ("learn_pig", Variant::Light),
    ("learn_answered", Variant::Light),
    ("learn_score", Variant::Light),
    ("tictactoe_play", Variant::Light),
    ("tictactoe_menu", Variant::Light),
    ("tictactoe_won", Variant::Light),
    ("tictactoe_review", Variant::Light),
    ("learn_tictactoe", Variant::Light),
    ("stats_pig", Variant::Light),
    ("stats_empty", Variant::Light),
    ("stats_days_par", Variant::Light),
    ("stats_tictactoe", Variant::Light),
    ("stats_dice", Variant::Light),
    ("settings", Variant::Light),
    ("dialog_give_up", Variant::Light),
    ("dialog_code", Variant::Light),
    ("dialog_help", Variant::Light),
    ("dialog_about", Variant::Light),
    ("notice", Variant::Light),
    ("duel_turn", Variant::Light),
    ("race_turn", Variant::Light),
    ("race_racers_twelve", Variant::Light),
    ("review_duel", Variant::Light),
    ("learn_duel", Variant::Light),
    ("stats_duel", Variant::Light),
    ("players", Variant::Light),
    ("players_add", Variant::Light),
    ("players_daily", Variant::Light),
    ("players_import", Variant::Light),
    ("standings_three", Variant::Light),
    ("standings_cards", Variant::Light),
    ("pig_bust", Variant::Dark),
    ("review", Variant::Dark),
    ("tictactoe_hints", Variant::Dark),
    ("pig_lost", Variant::Small),
    ("stats_pig", Variant::Small),
    ("settings", Variant::Small),
    ("pig_lost", Variant::Translated(Language::German)),
    ("stats_days", Variant::Translated(Language::Russian)),
    ("learn_answered", Variant::Translated(Language::Chinese)),
];

impl Variant {
    fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Small => "small",
            Self::Translated(language) => language.entry().tag,
        }
    }

    fn apply(self, window: &mut Window) {
        match self {
            Self::Light => window.change(|settings| settings.theme = Theme::Light),
            Self::Dark => window.change(|settings| settings.theme = Theme::Dark),
            Self::Small => window.resize(LEAST_SIZE),
            Self::Translated(language) => {
                window.change(|settings| settings.language = Some(language));
            }
        }
    }
}

/// The pictures that `SCREENS` asks for.
fn wanted_pictures() -> Vec<(&'static str, Variant)> {
    let names: Vec<&str> = screens().into_iter().map(|(name, _)| name).collect();
    let mut wanted = PICTURES.to_vec();
    wanted.retain(|(name, _)| names.contains(name));
    assert!(!wanted.is_empty(), "none of {names:?} has a picture");
    wanted
}

#[test]
fn every_screen_looks_like_its_picture() {
    // Versions of the software renderer differ in a few edge pixels.
    let options = SnapshotOptions::new()
        .threshold(1.0)
        .max_failed_pixels(20_usize);
    for (name, _) in PICTURES {
        // This fails on a name that the gallery lacks.
        screen(name);
    }
    let mut results = SnapshotResults::new();
    for (name, variant) in wanted_pictures() {
        let mut window = screen(name)(DEFAULT_SIZE);
        window.paint_the_page();
        variant.apply(&mut window);
        if let Variant::Dark = variant {
            // A question that is open would keep the settings from changing.
            assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark, "{name}");
        }
        window.mask_the_data_folder();
        let picture = format!("{name}_{}", variant.name());
        results.add(window.harness.try_snapshot_options(picture, &options));
    }
    results.unwrap();
}

/// Saves the screens to look at, into the folder `PICTURES`. `VIEWS` says how, such as
/// `en,light,1000x680 de,dark,640x480`.
#[test]
#[ignore = "saves pictures, and compares none"]
fn save_pictures() {
    let folder = PathBuf::from(env::var("PICTURES").unwrap());
    fs::create_dir_all(&folder).unwrap();
    for (name, setup) in screens() {
        let mut window = setup(DEFAULT_SIZE);
        window.paint_the_page();
        for view in env::var("VIEWS").unwrap().split_whitespace() {
            window.take_on(view);
            let file = folder.join(format!("{name}_{}.png", view.replace(',', "_")));
            window.harness.render().unwrap().save(file).unwrap();
        }
    }
}

impl Window {
    /// Takes on the language, theme and size of a view such as `de,dark,640x480`.
    fn take_on(&mut self, view: &str) {
        let parts: Vec<&str> = view.split(',').collect();
        let [tag, theme, size] = parts[..] else {
            panic!("{view:?} is not a language, a theme and a size");
        };
        let (width, height) = size.split_once('x').unwrap();
        let mut languages = Language::ALL.iter().copied();
        let language = languages.find(|known| known.entry().tag == tag).unwrap();
        self.change(|settings| {
            settings.language = Some(language);
            settings.theme = match theme {
                "dark" => Theme::Dark,
                _ => Theme::Light,
            };
        });
        self.resize(vec2(width.parse().unwrap(), height.parse().unwrap()));
    }

    /// The test renderer knows nothing of the app's clear colour.
    fn paint_the_page(&mut self) {
        let paint = |ui: &mut egui::Ui| {
            let page = ui.ctx().global_style().visuals.panel_fill;
            ui.painter()
                .rect_filled(ui.ctx().viewport_rect(), 0.0, page);
        };
        self.harness.ctx.on_begin_pass("page", Arc::new(paint));
    }

    /// Its name differs from run to run.
    fn mask_the_data_folder(&mut self) {
        let path = self.folder.path().display().to_string();
        let nodes = self.nodes();
        let label = nodes.iter().find(|node| name_of(node) == path);
        if let Some(line) = label.map(Node::rect) {
            self.harness.mask(line.with_max_x(line.left() + 400.0));
        }
    }
}
