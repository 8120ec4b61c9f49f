//! Reading and saving `settings.toml`.

use std::sync::mpsc;

use super::*;
use crate::{
    pig::tests::rules,
    player::{Colour, Profile},
    settings::{Motion, Theme},
    store::{
        report::{Reporter, Waker},
        settings_file::SettingsFile,
    },
};

const CLEAN: &str = "[pig]\ngoal = 50\nturns = 3\nown_die = true\n\n[app]\ntheme = \"dark\"\n";

/// The settings of [`CLEAN`], but with this goal.
fn clean_with_goal(goal: u32) -> Settings {
    let mut settings = Settings::default();
    settings.pig.rules = rules(goal, 3);
    settings.pig.own_die = true;
    settings.app.theme = Theme::Dark;
    settings
}

/// A data folder that holds only a settings file.
struct SettingsFolder {
    directory: TempDir,
    folder: Folder,
}

impl SettingsFolder {
    fn holding(content: impl AsRef<[u8]>) -> Self {
        let (directory, folder) = folder_with(&[("settings.toml", content.as_ref())]);
        Self { directory, folder }
    }

    fn settings(&self) -> Settings {
        read_settings(&self.folder).settings
    }

    fn warnings(&self) -> Vec<String> {
        let warnings = read_settings(&self.folder).warnings;
        warnings.iter().map(ToString::to_string).collect()
    }

    #[track_caller]
    fn assert_one_warning(&self, expected: &str) {
        let warnings = self.warnings();
        assert_eq!(warnings.len(), 1, "{warnings:?}");
        assert!(warnings[0].contains(expected), "{warnings:?}");
    }

    fn text_of(&self, name: &str) -> String {
        fs::read_to_string(self.directory.path().join(name)).unwrap()
    }

    /// Starts as the app does, changes the goal and saves.
    fn save_goal(&self, goal: u32) -> Result<(), Error> {
        let mut file = SettingsFile::default();
        let mut settings = file.read_at_start(&self.folder).settings;
        settings.pig.rules = settings.pig.rules.with_goal(goal).unwrap();
        let (reports, _window) = mpsc::channel();
        let reporter = Reporter {
            reports,
            waker: Waker::default(),
        };
        file.sync(&self.folder, &settings, &reporter)
    }
}

#[test]
fn the_defaults_print_with_the_published_keys() {
    let expected = "[pig]\ngoal = 100\nturns = 10\nown_die = false\nhints = false\ncoach = true\n\n\
                    [duel]\ngoal = 100\nopponent = \"classic\"\nhints = false\n\n\
                    [tictactoe]\nmark = \"x\"\nfirst = \"random\"\nopponent = \"classic\"\nhints = false\n\n\
                    [app]\ntheme = \"system\"\nmotion = \"system\"\nzoom = 1.0\nsound = true\nlanguage = \"system\"\n\n\
                    [player]\ncolour = 1\n";
    let profile = Profile {
        name: None,
        colour: Colour::new(1),
    };
    assert_eq!(print_settings(&Settings::default(), &profile), expected);
}

#[test]
fn a_copy_of_the_printed_settings_changes_nothing() {
    for mut settings in [Settings::default(), clean_with_goal(50)] {
        for motion in [Motion::System, Motion::Full, Motion::Reduced] {
            settings.app.motion = motion;
            let copy = SettingsFolder::holding(print_settings(&settings, &Profile::default()));
            assert_eq!(copy.settings(), settings);
            assert!(copy.warnings().is_empty());
        }
    }
}

#[test]
fn a_file_as_people_really_save_it_reads_like_a_clean_one() {
    let retyped = [
        CLEAN.to_owned(),
        CLEAN.to_uppercase(),
        CLEAN.replace("50", "\"50\"").replace("true", "\"Yes\""),
        CLEAN
            .replace("\"dark\"", "dark # at night")
            .replace("true", "True")
            .replace("own_die", "own-die"),
        CLEAN
            .replace("\"dark\"", "“dark”")
            .replace("50", "50.0")
            .replace('3', "03"),
    ];
    let mut files = as_editors_save(CLEAN);
    files.extend(retyped.map(String::into_bytes));
    for bytes in files {
        let folder = SettingsFolder::holding(&bytes);
        let text = String::from_utf8_lossy(&bytes);
        assert_eq!(folder.settings(), clean_with_goal(50), "{text}");
        assert!(folder.warnings().is_empty(), "{text}");
    }
}

#[test]
fn one_bad_value_costs_only_itself_and_is_named_with_its_range() {
    let bad_goals = [
        "0",
        "-5",
        "1e9",
        "1001",
        "abc",
        "\"abc\"",
        "1.000",
        "",
        "[50]",
        "99999999999999999999",
    ];
    for bad_goal in bad_goals {
        let folder = SettingsFolder::holding(CLEAN.replace("50", bad_goal));
        assert_eq!(folder.settings(), clean_with_goal(100), "{bad_goal}");
        folder.assert_one_warning("pig.goal must be a whole number from 1 to 1000");
    }
    let folder = SettingsFolder::holding(CLEAN.replace("dark", "blue"));
    folder.assert_one_warning("app.theme must be one of \"system\", \"light\", \"dark\"");
}

#[test]
fn a_misspelt_or_misplaced_key_is_pointed_out_and_a_strange_one_is_not() {
    for (text, stray_key) in [
        ("[pig]\nturn = 4", "pig.turn"),
        ("goal = 5", "goal"),
        ("[duel]\ngaol = 50", "duel.gaol"),
        ("[pgi]\ngoal = 5", "pgi.goal"),
        ("[pig]\ntheme = 'dark'", "pig.theme"),
    ] {
        SettingsFolder::holding(text).assert_one_warning(&format!(" {stray_key} is skipped"));
    }
    let folder = SettingsFolder::holding("[pig]\nhints = false\nconfetti = 3");
    assert!(folder.warnings().is_empty());
}

#[test]
fn a_broken_line_costs_only_itself_and_the_file_is_kept_before_a_save() {
    let broken = CLEAN.replace("turns", "what is this\nturns");
    let folder = SettingsFolder::holding(&broken);
    assert_eq!(folder.settings(), clean_with_goal(50));
    folder.assert_one_warning("Line 3 of settings.toml");

    folder.save_goal(70).unwrap();
    assert_eq!(folder.settings(), clean_with_goal(70));
    assert!(folder.warnings().is_empty());
    assert_eq!(folder.text_of("settings-damaged.toml"), broken);
}

#[test]
fn a_save_changes_one_value_and_nothing_else() {
    let text = "# mine\r\n[Pig]\r\n# short games\r\nGoal = 50 # or 60\r\nturns = 999\r\nlater = 1\r\n\r\n[future]\r\nx = 2\r\n";
    let folder = SettingsFolder::holding(text);
    folder.save_goal(70).unwrap();
    assert_eq!(folder.text_of("settings.toml"), text.replace("50", "70"));
}

#[test]
fn a_file_over_the_limit_is_refused_and_left_alone() {
    let huge = format!("{CLEAN}#{}", "x".repeat(1 << 20));
    let folder = SettingsFolder::holding(&huge);
    folder.assert_one_warning("over the limit of 1 MB");
    assert!(folder.save_goal(70).is_err());
    // A failing `assert_eq!` would print the whole megabyte.
    assert!(folder.text_of("settings.toml") == huge);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_survives_a_save() {
    let folder = SettingsFolder::holding(CLEAN);
    let link = folder.directory.path().join("settings.toml");
    fs::rename(&link, link.with_file_name("dotfile.toml")).unwrap();
    std::os::unix::fs::symlink("dotfile.toml", &link).unwrap();

    folder.save_goal(70).unwrap();
    assert!(link.is_symlink());
    assert_eq!(folder.text_of("dotfile.toml"), CLEAN.replace("50", "70"));
}
