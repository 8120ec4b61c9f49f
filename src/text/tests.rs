//! The messages, held against the source that uses them.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::VariantArray;

use super::{format, messages::ENGLISH, t};
use crate::{
    coach::{DiceVerdict, Difficulty, Grade, Trend},
    dev::SOLVER,
    pig::{Chance, Rules},
};

type Arguments = BTreeSet<String>;

fn variables(pattern: &Pattern<&str>, found: &mut Arguments) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| variables(&variant.value, found));
        }
    }
}

fn patterns(source: &str) -> Vec<(&str, Pattern<&str>)> {
    let entries =
        fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body.into_iter();
    entries
        .filter_map(|entry| {
            if let Entry::Message(message) = entry { Some((message.id.name, message.value?)) } else { None }
        })
        .collect()
}

/// Each message of a file, with its arguments.
fn messages(source: &str) -> BTreeMap<String, Arguments> {
    let mut all = BTreeMap::new();
    for (id, pattern) in patterns(source) {
        let mut arguments = Arguments::new();
        variables(&pattern, &mut arguments);
        assert!(all.insert(id.to_owned(), arguments).is_none(), "{id} is there twice");
    }
    all
}

/// Each use of `t!` below `folder`, with the names of its arguments.
fn uses(folder: &Path, found: &mut Vec<(String, Arguments)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        } else if path.is_dir() {
            uses(&path, found);
            continue;
        }
        let source = fs::read_to_string(path).unwrap();
        let is_ours = |at: usize| !source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '`');
        found.extend(
            source.match_indices("t!(").filter(|(at, _)| is_ours(*at)).map(|(at, _)| call(&source[at + 3..])),
        );
    }
}

fn call(rest: &str) -> (String, Arguments) {
    let mut depth = 0;
    let outermost: String = (rest.chars())
        .map_while(|c| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            (depth >= 0).then_some(if depth == 0 { c } else { ' ' })
        })
        .collect();
    let mut parts = outermost.split(',').map(str::trim);
    let id = parts.next().unwrap().trim_matches('"').to_owned();
    (id, parts.filter_map(|part| Some(part.split_once(" =")?.0.to_owned())).collect())
}

#[test]
fn every_use_has_its_message_with_the_same_arguments_and_every_message_is_used() {
    let (english, mut used) = (messages(ENGLISH), Vec::new());
    uses(Path::new("src"), &mut used);
    for (id, arguments) in &used {
        assert_eq!(english.get(id), Some(arguments), "{id}");
    }
    let unused: Vec<_> = english.keys().filter(|id| used.iter().all(|(used, _)| used != *id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// A wrong keyword would quietly get the default wording.
#[test]
fn each_value_that_a_message_selects_on_has_words_of_its_own() {
    fn distinct<T: VariantArray + Copy + Into<&'static str>>(word: fn(&str) -> String) {
        assert_eq!(
            T::VARIANTS.iter().map(|&value| word(value.into())).collect::<HashSet<_>>().len(),
            T::VARIANTS.len()
        );
    }
    distinct::<Grade>(|grade| t!("grade", grade = grade));
    distinct::<Trend>(|trend| t!("trend", trend = trend));
    distinct::<Trend>(|trend| t!("trend-name", trend = trend));
    distinct::<Difficulty>(|difficulty| t!("difficulty", difficulty = difficulty));
    distinct::<DiceVerdict>(|verdict| t!("dice-verdict", verdict = verdict));
}

#[test]
fn no_rules_read_as_certain() {
    for (goal, turns) in Rules::GOALS.flat_map(|goal| Rules::TURNS.map(move |turns| (goal, turns))) {
        let shown = format::chance(SOLVER.chance(Rules::new(goal, turns).unwrap()));
        assert!(!["0%", "0.0%", "100%", "100.0%"].contains(&&*shown), "{goal} in {turns}");
    }
    assert_eq!([Chance::LOST, Chance::WON].map(format::chance), ["0%", "100%"]);
    assert_eq!([0.0, 0.001, 0.999, 1.0].map(format::whole_percent), ["0%", "1%", "99%", "100%"]);
}

#[test]
fn figures_have_no_negative_zero_and_counts_have_their_plurals() {
    assert_eq!([0.83266, -0.12796, -1e-9].map(format::change), ["+83.3%", "-12.8%", "0.0%"]);
    assert_eq!(
        [1, 100_000].map(|games| t!("games-in-all", games = games)),
        ["1 game in all", "100,000 games in all"]
    );
}
