use egui::{Event, ImeEvent, Shape};

use super::*;

/// The app on "Who is playing?", with these players. Their ids after the first are `2`, `3` and so on.
pub(super) fn family(size: Vec2, names: &[&str]) -> Window {
    let mut files = Vec::new();
    for (number, name) in (1..).zip(names) {
        let folder = if number == 1 {
            String::new()
        } else {
            format!("players/{number}/")
        };
        let settings = format!(
            "[pig]\ngoal = 10\n[duel]\ngoal = 10\n[tictactoe]\nfirst = 'you'\n[player]\nname = '{name}'\ncolour = {number}"
        );
        files.push((format!("{folder}settings.toml"), settings));
    }
    let files: Vec<(&str, &str)> = files
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_str()))
        .collect();
    Window::with_files(size, &files)
}

fn mia_and_dad() -> Window {
    family(DEFAULT_SIZE, &["Mia", "Dad"])
}

fn type_text(window: &mut Window, text: &str) {
    window.harness.event(Event::Text(text.into()));
    window.run_until_idle();
}

#[test]
fn someone_alone_adds_a_player_by_keyboard_and_both_get_a_name() {
    let mut window = Window::with_files(DEFAULT_SIZE, &[]);
    window.expect(&["Player: Player 1", "Roll"]);
    window.ctrl(Key::P);
    window.key(Key::Tab);
    assert_eq!(window.focused(), "Add a player");
    window.key(Key::Enter);

    assert_eq!(window.focused(), "Your name");
    type_text(&mut window, "Mia");
    window.key(Key::Enter);
    type_text(&mut window, "Dad");
    window.key(Key::Enter);
    window.expect(&["Play as Mia", "Play as Dad"]);
    assert_eq!(window.focused(), "Play as Dad");

    window.key(Key::Enter);
    window.expect(&["Player: Dad"]);
    assert!(window.heard().starts_with("Dad is playing."));
    assert!(window.session().pig().game().moves().is_empty());
}

#[test]
fn the_app_opens_on_the_last_player_and_enter_goes_on() {
    let mut window = mia_and_dad().then(&["Play as Dad"]);
    window.play("5");

    let mut window = window.restart();
    assert_eq!(window.focused(), "Play as Dad");
    window.keys(&[Key::R, Key::H, Key::N, Key::Enter]);
    window.expect(&["Player: Dad", "Turn total: 5"]);
    window.key(Key::Enter);
    assert_eq!(window.session().pig().game().moves().len(), 2);
}

#[test]
fn a_refused_name_says_why_and_adds_nobody() {
    for (name, why) in [
        (" ", "Type a name first."),
        ("abcdefghijklmnopqrstu", "That name is too long."),
        ("MIA", "Another player has that name."),
    ] {
        let mut window = mia_and_dad().then(&["Add a player"]);
        window.type_into("Name", name);
        window.press("Add");
        window.expect(&[why]);
        assert!(window.heard().starts_with(why));
        assert_eq!(window.focused(), "Name");
        assert_eq!(window.household().roster().all().len(), 2);
    }
}

#[test]
fn the_first_two_names_have_to_differ() {
    let mut window =
        Window::with_files(DEFAULT_SIZE, &[]).then(&["Player: Player 1", "Add a player"]);
    type_text(&mut window, "Mia");
    window.type_into("Name of the new player", "mia");
    window.press("Add");
    window.expect(&["Another player has that name."]);
}

#[test]
fn a_name_can_come_from_an_input_method_and_is_never_read_as_a_message() {
    let mut window = mia_and_dad().then(&["Add a player"]);
    window
        .harness
        .event(Event::Ime(ImeEvent::Commit("{ $name }".into())));
    window.run_until_idle();
    window.press("Add");
    window.press("Play as { $name }");
    window.expect(&["Player: { $name }"]);
}

#[test]
fn a_player_is_renamed_removed_and_brought_back() {
    let mut window = mia_and_dad().then(&[
        "Play as Dad",
        "Player: Dad",
        "Rename or remove",
        "Rename Dad",
    ]);
    type_text(&mut window, "Mr. Dad");
    window.key(Key::Enter);
    window.press("Remove Mr. Dad");
    window.key(Key::Enter);
    window.expect(&["Rename Mr. Dad"]);

    let mut window = window.then(&["Remove Mr. Dad", "Remove"]);
    window.expect(&["Play as Mia", "You removed Mr. Dad."]);
    window.expect_no(&["Play as Mr. Dad", "Read more"]);
    window.press("Undo");
    window.expect(&["Play as Mr. Dad"]);
    window.expect_no(&["You removed"]);
}

#[test]
fn stats_and_a_review_of_one_player_do_not_show_for_the_next() {
    let mut window = mia_and_dad().then(&["Play as Mia"]);
    window.play("66h");
    let window = window.then(&["Stats"]);
    window.expect(&["Played: 1"]);
    let window = window.then(&["Pig Solitaire", "Review", "Player: Mia", "Play as Dad"]);
    window.expect(&["Score: 0"]);
    window.then(&["Stats"]).expect_no(&["Played: 1"]);
}

#[test]
fn the_others_daily_results_show_only_once_the_game_is_finished() {
    let mut window = family(DEFAULT_SIZE, &["Mia", "Dad", "Sam"])
        .then(&["Play as Mia", "Daily game*"])
        .played_out();
    let turns = window.session().pig().game().position().turn();
    let mut window = window.then(&["Player: Mia", "Play as Dad", "Daily game*"]);
    window.expect_no(&["Mia:"]);

    window.key(Key::R);
    window.press("Give up");
    window.key(Key::Tab);
    window.key(Key::Enter);
    window.expect(&[&format!("Mia: won in {turns} turns"), "Play as Sam"]);
    window
        .then(&["Player: Dad", "Play as Mia"])
        .expect(&["Dad: lost"]);
}

#[test]
fn a_game_with_another_player_has_both_names_and_their_score() {
    let mut window =
        mia_and_dad().then(&["Play as Mia", "Tic-tac-toe", "Opponent: Classic", "Dad"]);
    window.expect(&["Mia to move"]);
    window.digits("14253");
    window.expect(&["Mia wins", "Mia, X: 1 win", "Dad, O: 0 wins"]);
    assert!(window.heard().starts_with("Mia took square 3. Mia wins."));
    let window = window.then(&["Review"]);
    window.expect(&["Mia wins"]);

    let window = window.then(&[
        "Player: Mia",
        "Play as Dad",
        "Tic-tac-toe",
        "Opponent: Classic",
        "Mia",
    ]);
    window.expect(&["Dad, X: 0 wins", "Mia, O: 1 win"]);
    let window = window.then(&["Player: Dad", "Play as Mia", "Opponent: Dad", "Friend.*"]);
    window.expect(&["You, X: 0 wins"]);
}

#[test]
fn a_long_name_stays_inside_the_list_of_games() {
    let name = "W".repeat(20);
    let mut window = family(DEFAULT_SIZE, &[&name, "Dad"]);
    window.key(Key::Enter);
    let mut window = window.then(&["Tic-tac-toe", "Opponent: Classic", "Dad"]);
    window.digits("14253");
    let window = window.then(&["Stats"]);

    let result = format!("{name} won");
    let shapes = &window.harness.output().shapes;
    let painted = shapes.iter().find_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text().ends_with("… won") => {
            Some(text.visual_bounding_rect())
        }
        _ => None,
    });
    let row = window.get(&format!("{result}*")).rect();
    assert!(row.contains_rect(painted.unwrap()));
}

#[test]
fn a_reset_names_the_player() {
    let mut window = mia_and_dad().then(&["Play as Dad"]);
    window.play("66h");
    let window = window.then(&["Stats", "Your data", "Reset*"]);
    window.expect(&["Reset the stats of Dad?"]);
    window.then(&["Reset stats"]).expect(&["For Dad: "]);
}
