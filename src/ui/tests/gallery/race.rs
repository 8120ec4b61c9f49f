//! Races between players, and of more than two.

use super::{super::players::family, *};
use crate::{
    pig::Seed,
    race::Goal,
    session::{Action, PigAction},
};

const THREE: &[&str] = &["Mia", "Dad", "Sam"];
/// Each has the 20 letters that a name may have.
pub(in crate::ui::tests) const LONG_NAMES: &[&str] = &[
    "Maximiliane-Josefine",
    "Grandmother Margaret",
    "Konstantinos Andreou",
    "Александра Сергеевна",
    "Wolfgang Bartholomew",
    "Christopher Anderson",
];

pub(super) const SCREENS: &[Screen] = &[
    ("race_start", family_of_four),
    ("race_turn", |size| {
        let mut window = played(family_of_four(size), 16);
        window.keys(&[Key::R, Key::R]);
        window
    }),
    ("race_of_two", |size| {
        played(lined_up(size, &THREE[..2], &[], 100), 7)
    }),
    ("race_six", |size| {
        played(lined_up(size, LONG_NAMES, &[], 100), 14)
    }),
    ("race_six_won", |size| {
        played(lined_up(size, LONG_NAMES, &[], 20), usize::MAX)
    }),
    ("race_won", |size| {
        played(lined_up(size, THREE, &["Race with Easy"], 50), usize::MAX)
    }),
    ("race_second", |size| {
        played(lined_up(size, THREE, &[], 20), usize::MAX).then(&["New game"])
    }),
    ("race_racers_alone", |size| {
        fresh(size).then(&["Race", "Who is racing?"])
    }),
    ("race_racers_twelve", |size| {
        let window = family(size, players::TWELVE).then(&["Play as Mia", "Race", "Who is racing?"]);
        window.then(&[
            "Race with Dad",
            "Race with Bo",
            "Add a guest",
            "Add a guest",
        ])
    }),
    ("race_racers_under_way", |size| {
        played(family_of_four(size), 2).then(&["Who is racing?"])
    }),
    ("race_leave", |size| {
        played(family_of_four(size), 2).then(&["Who is racing?", "Leave the race: Dad"])
    }),
    ("race_left", |size| {
        let window = played(family_of_four(size), 4).then(&["Roll", "Who is racing?"]);
        window.then(&["Race with Dad", "Leave the race: Dad", "Leave the race"])
    }),
    ("race_end", |size| {
        played(family_of_four(size), 2).then(&["New game"])
    }),
];

fn family_of_four(size: Vec2) -> Window {
    lined_up(size, THREE, &["Race with Classic"], 100)
}

/// A race of these players that the first is about to open, with the same dice each time. `more`
/// are further controls to press in "Who is racing?".
pub(in crate::ui::tests) fn lined_up(
    size: Vec2,
    names: &[&str],
    more: &[&str],
    goal: u32,
) -> Window {
    let mut window = family(size, names).then(&[&format!("Play as {}", names[0]), "Race"]);
    let goal = PigAction::ChooseGoal(Goal::new(goal).unwrap());
    let now = window.session().now();
    window.session().act(Action::Pig(goal), now);
    window = window.then(&["Who is racing?", "Race with Classic"]);
    for name in &names[1..] {
        window.press(&format!("Race with {name}"));
    }
    window = window.then(more).then(&["Done"]);
    window.session().use_seed(Seed(5));
    window
}

/// After this many turns of people who hold at 12, or at the end of the race.
fn played(mut window: Window, turns: usize) -> Window {
    window.change(|settings| settings.motion = crate::settings::Motion::Reduced);
    let position = |window: &mut Window| window.session().race().unwrap().game().position();
    for _ in 0..turns {
        let turn = position(&mut window).turn();
        while position(&mut window).turn() == turn {
            if position(&mut window).is_over() {
                return window;
            }
            let holds = position(&mut window).standoff().has_reached(12);
            window.key(if holds { Key::H } else { Key::R });
        }
    }
    window
}
