//! The question before an import, and bringing a removed player back.

use super::{players::family, *};
use crate::household::TransferJob;

/// The app of someone who plays alone, which asks whether to import the backup of these players.
/// The first of them is in a race, and the second has played the daily game.
pub(super) fn asked_to_import(size: Vec2, names: &[&str]) -> Window {
    let mut old = family(size, names)
        .then(&[&format!("Play as {}", names[1]), "Daily game*"])
        .played_out();
    old.ctrl(Key::P);
    let mut old = old.then(&[&format!("Play as {}", names[0]), "Race"]);
    old.session().use_seed(crate::dev::dice::seed_for("5"));
    old.press("Roll");

    let mut new = Window::with_files(size, &[]);
    let backup = new.folder.path().join("family.zip");
    old.transfer(TransferJob::Export(backup.clone()));
    old.expect(&["The backup is saved"]);
    new.transfer(TransferJob::Import(backup));
    new
}

impl Window {
    fn transfer(&mut self, job: TransferJob) {
        self.household().start_transfer(job);
        self.run_until_idle();
    }
}

#[test]
fn an_import_says_what_it_would_add_to_whom_and_brings_the_race_back_in_mid_turn() {
    let mut window = asked_to_import(DEFAULT_SIZE, &["Mia", "Dad"]);
    window.expect(&["Mia is new here.", "Dad is new here, and brings 1 game."]);
    window.press("Add the games");
    window.expect(&["Player: Mia", "Pig Race", "Turn total: 5", "1 game"]);

    let backup = window.folder.path().join("family.zip");
    window.transfer(TransferJob::Import(backup));
    window.expect(&["The backup had no new games"]);
    window.expect_no(&["Add the games"]);
}

#[test]
fn nobody_plays_behind_the_question_and_escape_imports_nothing() {
    let mut window = asked_to_import(DEFAULT_SIZE, &["Mia", "Dad"]);
    window.keys(&[Key::R, Key::Escape]);
    window.expect(&["Player: Player 1", "Turn total: 0", "Turn 1 of 10"]);
    window.expect_no(&["Add the games"]);
    assert!(window.session().pig().game().moves().is_empty());
}

#[test]
fn the_list_of_players_brings_a_removed_one_back_after_a_restart() {
    let window = family(DEFAULT_SIZE, &["Mia", "Dad", "Sam"]).then(&["Rename or remove"]);
    window.expect_no(&["Removed players"]);
    let window = window.then(&["Remove Sam", "Remove"]).restart();
    window.expect_no(&["Play as Sam"]);
    let window = window.then(&["Rename or remove", "Bring back Sam"]);
    window.expect(&["Play as Sam"]);
    window.expect_no(&["Bring back"]);
}
