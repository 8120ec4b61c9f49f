//! Hints, results, reviews and dice codes.

use super::{
    gallery::{coach::lost_by_the_rule, costly, screen},
    *,
};

use crate::pig::{Face, Seed};

#[test]
fn hints_ask_first_and_mark_the_better_choice() {
    let mut window = Window::new(FIFTY_IN_THREE);
    window.play("323653");
    window.expect_no(&["Roll wins"]);
    window.key(Key::I);
    window.press("Show hints");
    window.expect(&[
        "Practice",
        "Roll wins 48.3%, the better choice",
        "Hold wins 45.5%",
        "It is best to hold at 31.",
        "Rule of thumb: 50 ÷ 3 × 2, rounded up, is 34.",
    ]);
    window.key(Key::I);
    window.expect_no(&["Roll wins"]);
    window.expect(&["Practice"]);
}

#[test]
fn the_result_answers_for_play_and_for_the_dice_unless_the_coach_is_off() {
    let window = costly(DEFAULT_SIZE, "");
    window.expect(&[
        "Your play: Needs work",
        "You held too early, most of all in turn 9.",
        "Perfect play wins with these dice, in 9 turns.",
    ]);
    assert!(
        name_of(&window.get("Chart of the turns*")).contains("Perfect play has 103 after turn 9")
    );
    let window = costly(DEFAULT_SIZE, "coach = false");
    window.expect(&["You lose"]);
    window.expect_no(&["Your play"]);
    window.expect_no(&["Perfect play wins with"]);
}

#[test]
fn a_win_leaves_a_low_grade_to_the_review() {
    let mut window = Window::new(FIFTY_IN_THREE);
    window.play(WON);
    window.expect(&["You win", "The review has a tip for you."]);
    window.expect_no(&["Your play"]);
    let heard = window.heard();
    assert!(heard.contains("The review has a tip for you."), "{heard}");
    assert!(!heard.contains("Needs work"), "{heard}");

    window.press("Review");
    window.expect(&["Your play: Needs work", "To win even more often"]);
    let shared = window.copy_with("Share");
    assert!(!shared.contains("Needs work"), "{shared}");
}

#[test]
fn a_flawless_loss_is_praised_and_hopeless_rules_get_no_grade() {
    let mut window = Window::new(FIFTY_IN_THREE);
    window.play("21 1 41");
    window.expect(&[
        "You lose",
        "Your play: Perfect",
        "Every choice that you made was the best one",
    ]);
    assert!(window.heard().contains("Your play: Perfect"));

    let mut window = Window::new("[pig]\ngoal = 200\nturns = 5");
    window.play("2h 1 1 1 1");
    window.expect(&["No grade", "The rules decide"]);
    window.expect_no(&["Even perfect play", "You were unlucky"]);
}

#[test]
fn the_review_opens_on_the_costliest_turn_and_steps_by_keyboard() {
    let mut window = costly(DEFAULT_SIZE, "").then(&["Review"]);
    window.expect(&[
        "Turn 9: held 17. Best: hold at 45. Too early",
        "Turn 9: you held at 17",
    ]);
    window.expect_in_chance_chart(&["Mistakes: -13.3", "Same dice: perfect play wins in 9 turns"]);
    window.expect_no(&["Luck", "Mistakes"]);
    window.expect(&[
        "You needed 45 with 2 turns left.",
        "Rule of thumb: in the last two turns, roll for the goal.",
    ]);
    window.key(Key::ArrowLeft);
    assert!(
        window
            .heard()
            .starts_with("Turn 8: lost 8 to a 1. Best: hold at 29."),
        "{}",
        window.heard()
    );
    window.press("Turn 1: held 18*");
    window.expect(&["Turn 1: you held at 18"]);
}

#[test]
fn trying_again_says_that_the_dice_are_new_and_judges_the_choice_though_a_1_follows() {
    let mut window = costly(DEFAULT_SIZE, "").then(&["Review", "Try again from here"]);
    window.expect(&[
        "Practice",
        "Turn total: 17",
        "Turn 9 of 10",
        "You are back at your choice, with new dice",
    ]);
    // The turn has had five rolls, so its sixth face comes next.
    let brings_a_1 = |seed: &Seed| seed.faces(9).nth(5) == Some(Face::ONE);
    let seed = (0..).map(Seed).find(brings_a_1).unwrap();
    window.session().use_seed(seed);
    window.play_on("1");
    window.expect(&["Rolling was right, whatever the die showed."]);
    assert!(window.heard().contains("Rolling was right"));
}

#[test]
fn a_code_is_checked_played_shown_at_the_end_and_compared_with_perfect_play() {
    let mut window = Window::new(FIFTY_IN_THREE);
    window.play("5");
    window.press("Rules: *");
    window.press("Play a code…");
    window.type_into("Dice code", "16pm 3nqk 8nnx");
    window.key(Key::Enter);
    window.expect(&["That is not a dice code"]);
    window.press("Cancel");

    window.paste("16pm 3nqk 8nnr\n");
    window.key(Key::Enter);
    window.expect(&["Practice", "Turn 1 of 10", "Die: not rolled"]);
    while !window.shows("You lose") {
        window.expect_no(&["Share"]);
        window.key(Key::R);
        window.key(Key::H);
    }
    window.expect(&["Even perfect play loses with these dice."]);
    window.expect_no(&["Dice code"]);
    window.press("Review");
    let shared = window.copy_with("Share");
    assert!(
        shared.starts_with("Pig-Tac-Toe, 100 in 10\nLost with "),
        "{shared}"
    );
    assert!(shared.ends_with("\nDice code 16PM-3NQK-8NNR"), "{shared}");

    window.key(Key::N);
    window.expect(&["Turn total: 5", "Turn 1 of 3"]);
}

#[test]
fn an_own_die_is_entered_by_key_or_click_and_has_a_review_but_no_code() {
    let mut window = Window::new("[pig]\ngoal = 10\nturns = 2\nown_die = true");
    window.digits("67");
    window.press("Face 4");
    window.digits("1");
    window.ctrl(Key::Z);
    window.expect(&["Practice", "Turn total: 10"]);
    window.key(Key::H);
    window.press("Review");
    window.expect_in_chance_chart(&["Luck: "]);
    window.expect_no(&["Share"]);
    assert!(!window.names().concat().contains("Same dice"));
}

#[test]
fn a_greedy_turn_shows_how_far_it_went_and_a_flawless_game_opens_on_a_real_choice() {
    let mut window = Window::new("[pig]\nown_die = true");
    window.digits(&"6".repeat(17));
    window.key(Key::H);
    window.then(&["Review"]).expect(&[
        "Turn 1: you had 24 and rolled again",
        "You also rolled again at 96.",
    ]);

    let mut window = Window::new(FIFTY_IN_THREE);
    window.play("1 1 41");
    let mut window = window.then(&["Review"]);
    window.expect(&["Turn 3: you had 4 and rolled again"]);
    window.key(Key::Home);
    window.expect(&["Turn 1: nothing to choose"]);
}

#[test]
fn the_review_of_a_game_that_the_rule_loses_opens_on_its_close_call() {
    for day in [6, 10] {
        let window = lost_by_the_rule(DEFAULT_SIZE, day).then(&["Review"]);
        window.expect(&["It came down to turn", "That was a close call."]);
        let row = name_of(&selected_row(&window));
        assert!(row.contains("Close call."), "{row}");
        assert!(window.names().concat().contains("The rule says"));
    }
}

#[test]
fn the_button_to_try_again_is_in_view_in_the_smallest_window() {
    for name in ["review", "review_close_call", "review_marathon"] {
        let mut window = screen(name)(LEAST_SIZE);
        let button = window.get("Try again from here").rect();
        assert!(button.bottom() < LEAST_SIZE.y, "{name}: {button}");
        window.press("Try again from here");
        window.expect(&["You are trying a game again"]);
    }
}

#[test]
fn a_turn_that_was_given_up_says_so_and_blames_no_1() {
    let mut window = screen("review_given_up")(DEFAULT_SIZE);
    window.key(Key::End);
    window.expect(&["Turn 2: you gave up"]);
    let row = name_of(&selected_row(&window));
    assert!(row.starts_with("Turn 2: gave up."), "{row}");
    assert!(!row.contains("Rolls"), "{row}");
}

fn selected_row(window: &Window) -> Node<'_> {
    let is_selected_row = |node: &Node<'_>| {
        node.accesskit_node().is_selected() == Some(true) && name_of(node).starts_with("Turn ")
    };
    let row = window.nodes().into_iter().find(is_selected_row);
    row.expect("the selected row is out of view")
}

#[test]
fn the_selected_turn_stays_in_view_when_the_window_shrinks_and_when_the_review_reopens() {
    let is_in_view = |window: &Window| selected_row(window).rect().bottom() < LEAST_SIZE.y;
    let mut window = screen("review_marathon")(DEFAULT_SIZE);
    window.resize(LEAST_SIZE);
    assert!(is_in_view(&window));

    selected_row(&window).hover();
    window.harness.event(egui::Event::MouseWheel {
        unit: egui::MouseWheelUnit::Page,
        delta: vec2(0.0, 100.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    });
    window.run_until_idle();
    window.expect(&["Turn 1: held"]);
    window.key(Key::Escape);
    assert!(is_in_view(&window.then(&["Review"])));
}
