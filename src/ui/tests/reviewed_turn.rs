//! A turn in a review of Pig gives one answer, and shows its rolls.

use super::{gallery::screen, *};

/// Steps through the review on this screen, and checks each turn.
fn for_each_turn(name: &str, mut check: impl FnMut(&Window)) {
    let mut window = screen(name)(DEFAULT_SIZE);
    window.key(Key::Home);
    loop {
        check(&window);
        let before = window.heard();
        window.key(Key::ArrowRight);
        if window.heard() == before {
            return;
        }
    }
}

fn last_number_in(text: &str) -> Option<u32> {
    let mut runs = text.rsplit(|sign: char| !sign.is_ascii_digit());
    runs.find_map(|digits| digits.parse().ok())
}

#[test]
fn a_turn_has_one_total_to_hold_at_and_one_pair_of_chances() {
    for name in [
        "review",
        "review_close_call",
        "review_duel",
        "review_duel_greedy",
    ] {
        for_each_turn(name, |window| {
            let texts = window.painted_texts();
            let best = texts.iter().find(|text| text.contains("Best: hold at"));
            let best = last_number_in(best.unwrap());
            for text in &texts {
                if text.starts_with("Rule of thumb") && !text.ends_with("the goal.") {
                    assert_eq!(last_number_in(text), best, "{name}: {text}");
                }
            }
            let is_of_the_chart =
                |text: &str| ["0%", "100%"].contains(&text) || text.starts_with("You began");
            let of_the_turn = texts.iter().filter(|text| !is_of_the_chart(text));
            let chances: usize = of_the_turn.map(|text| text.matches('%').count()).sum();
            assert!(chances <= 2, "{name}: {texts:?}");
        });
    }
}

#[test]
fn a_turn_that_went_on_too_long_says_how_far_without_more_chances() {
    let window = screen("review_duel_greedy")(DEFAULT_SIZE);
    window.expect(&["You also rolled again at", "Chance to win if you roll"]);
    let texts = window.painted_texts();
    assert!(!texts.concat().contains("You began"), "{texts:?}");
}

#[test]
fn the_table_cuts_no_rolls_from_a_turn_of_ordinary_length() {
    for name in ["review_close_call", "review_duel", "review_duel_greedy"] {
        for_each_turn(name, |window| {
            assert!(!window.painted_texts().contains(&"…"), "{name}");
        });
    }
}
