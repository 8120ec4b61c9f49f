use super::*;
use crate::pig::tests::WON_GAME;

#[test]
fn hints_ask_first_and_mark_the_better_choice() {
    let mut window = Window::new(FIFTY_IN_THREE);
    window.play("323653");
    assert!(!window.shows("Roll wins"));
    window.key(Key::I);
    window.press("Show hints");
    window.expect(&[
        "Practice",
        "Roll wins 48.3%, the better choice",
        "Hold wins 45.5%",
        "Worth holding at 31",
    ]);
    window.key(Key::I);
    assert!(!window.shows("Roll wins") && window.shows("Practice"));
}

#[test]
fn the_strategy_map_gives_its_values_to_the_keyboard() {
    let mut window = Window::new("[pig]");
    window.press("Strategy map");
    window.expect(&["Practice", "In turn 1 with a score of 0, hold at 22"]);
    window.get("Strategy map. ").focus();
    (0..12).for_each(|_| window.key(Key::ArrowRight));
    window.key(Key::ArrowUp);
    assert_eq!(window.heard(), "In turn 10 with a score of 1, hold at 99, and win");
}

#[test]
fn the_review_steps_by_keyboard_and_tries_again_as_practice() {
    let mut window = Window::new(FIFTY_IN_THREE);
    window.play(WON_GAME);
    window.press("Review");
    window.expect(&["The dice were kind", "Turn 2: you held at 19. A mistake"]);
    window.key(Key::ArrowLeft);
    assert_eq!(window.heard(), "Turn 2: you rolled at 15 and got 4. Best. Chance to win: 71.7%.");
    window.press("Try again from here");
    window.expect(&["Practice", "Score: 22", "Turn total: 19", "Turn 2 of 3", "Roll"]);
}

#[test]
fn a_code_is_checked_played_shown_at_the_end_and_compared_with_perfect_play() {
    let mut window = Window::new(FIFTY_IN_THREE);
    window.play("5");
    window.press("Play a code");
    window.type_into("Dice code", "16pm 3nqk 8nnx");
    window.key(Key::Enter);
    window.expect(&["That is not a dice code"]);
    window.press("Cancel");

    window.harness.event(egui::Event::Paste("16pm 3nqk 8nnr\n".into()));
    window.settle();
    window.key(Key::Enter);
    window.expect(&["Practice", "Turn 1 of 10", "Die: not rolled"]);
    while !window.shows("You lose") {
        assert!(!window.shows("Dice code"));
        window.key(Key::R);
        window.key(Key::H);
    }
    window.get("Copy the dice code").click_accesskit();
    window.step();
    assert_eq!(
        window.harness.output().platform_output.commands,
        [egui::OutputCommand::CopyText("16PM-3NQK-8NNR".into())]
    );

    window.press("Review");
    window.press("With perfect play");
    assert!(
        window.shows("With the same dice")
            && name_of(&window.get("Chart of the turns")).contains("Perfect play: ")
    );
    window.key(Key::N);
    window.expect(&["Turn total: 5", "Turn 1 of 3"]);
}

#[test]
fn an_own_die_is_entered_by_key_or_click_and_has_a_review_but_no_code() {
    let mut window = Window::new("[pig]\ngoal = 10\nown_die = true");
    window.digits("67");
    window.press("Face 4");
    window.expect(&["Practice", "Turn total: 10"]);
    window.key(Key::H);
    window.press("Review");
    assert!(window.shows("Luck: ") && !window.shows("Dice code") && !window.shows("With perfect play"));
}
