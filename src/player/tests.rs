use super::*;

fn profile(name: &str, colour: u32) -> Profile {
    Profile {
        name: Name::new(name).ok(),
        colour: Colour::new(colour),
    }
}

/// The first name is the first player's. An empty one stands for a player without a name.
fn roster(names: &[&str]) -> Roster {
    let mut others = Vec::new();
    for (number, name) in (2..).zip(&names[1..]) {
        others.push((PlayerId::new(&number.to_string()), profile(name, number)));
    }
    Roster::new(profile(names[0], 1), others)
}

fn shown_names(roster: &Roster) -> Vec<String> {
    let players = roster.all().iter();
    players.map(|player| player.name.to_string()).collect()
}

#[test]
fn a_name_is_any_text_of_up_to_twenty_characters() {
    let family = "👨‍👩‍👧‍👦".repeat(20);
    let accented = "e\u{301}".repeat(20);
    for text in [
        "../x",
        "CON",
        "=1+1",
        "{ $name }",
        "小明",
        "a",
        &family,
        &accented,
    ] {
        let name = Name::new(&format!(" {text}\u{3000}")).unwrap();
        assert_eq!(name.as_str(), text);
    }
}

#[test]
fn a_refused_name_has_its_cause() {
    let one_endless_character = format!("a{}", "\u{301}".repeat(5000));
    for (text, error) in [
        ("", NameError::Empty),
        (" \t ", NameError::Empty),
        ("\u{200b} \u{feff}", NameError::Empty),
        ("abcdefghijklmnopqrstu", NameError::TooLong),
        (&one_endless_character, NameError::TooLong),
        ("Mi\na", NameError::Unprintable),
        ("Mia\u{7}", NameError::Unprintable),
        ("\u{202e}Mia", NameError::Unprintable),
    ] {
        assert_eq!(Name::new(text), Err(error), "{text:?}");
    }
}

#[test]
fn names_have_to_differ_in_more_than_letter_case() {
    let roster = roster(&["Mia", "Straße", "Юля", ""]);
    for text in ["MIA", " mia ", "Mi\u{200b}a", "STRASSE", "юЛЯ", "player 4"] {
        assert_eq!(
            roster.check_name(text, None),
            Err(NameError::Taken),
            "{text}"
        );
    }
    assert!(roster.check_name("Mía", None).is_ok());
    assert!(roster.check_name("MIA", Some(&PlayerId::first())).is_ok());
}

/// Each is one name in two spellings.
const TWINS: [[&str; 2]; 8] = [
    ["José", "Jose\u{301}"],
    ["JOSE\u{301}", "josé"],
    ["Ana Lee", "Ana\u{a0}Lee"],
    ["山田\u{3000}花子", "山田\u{202f}花子"],
    ["Việt", "Vie\u{302}\u{323}t"],
    ["민수", "\u{1106}\u{1175}\u{11ab}\u{1109}\u{116e}"],
    ["Νίκος", "ΝΙ\u{301}ΚΟΣ"],
    ["Groß", "GROẞ"],
];

#[test]
fn another_spelling_of_a_name_is_taken_and_finds_its_player() {
    for [stored, typed] in TWINS {
        let roster = roster(&[stored, "Bo"]);
        let bo = &roster.all()[1].id;
        assert_eq!(roster.check_name(typed, None), Err(NameError::Taken));
        assert_eq!(roster.check_name(typed, Some(bo)), Err(NameError::Taken));
        assert_eq!(roster.named(typed), Some(roster.first()), "{typed}");
    }
    let roster = roster(&["José", "Ana Lee"]);
    for other_name in ["Jose", "Josè", "AnaLee"] {
        assert!(roster.check_name(other_name, None).is_ok(), "{other_name}");
    }
}

#[test]
fn the_second_of_two_stored_spellings_gets_a_number_and_is_found_by_it() {
    for [first, second] in TWINS {
        let roster = roster(&[first, second]);
        assert_eq!(shown_names(&roster), [first, &format!("{second} 2")]);
        assert_eq!(roster.named(&format!("{first} 2")), Some(&roster.all()[1]));
    }
}

#[test]
fn a_repeated_name_gets_a_number_and_a_missing_one_a_stand_in() {
    let roster = roster(&["", "Mia", "mia", "Mia 2", "", "Player 5"]);
    let expected = ["Player 1", "Mia", "mia 3", "Mia 2", "Player 6", "Player 5"];
    assert_eq!(shown_names(&roster), expected);
}

#[test]
fn a_player_without_a_colour_gets_a_free_one_and_comes_last() {
    let others = vec![
        (PlayerId::new("a"), profile("Copied", 0)),
        (PlayerId::new("b"), profile("Sam", 2)),
    ];
    let roster = Roster::new(Profile::default(), others);
    let colours: Vec<u32> = roster
        .all()
        .iter()
        .map(|player| player.colour.number())
        .collect();
    assert_eq!(shown_names(&roster), ["Player 1", "Sam", "Copied"]);
    assert_eq!(colours, [1, 2, 3]);
    assert_eq!(roster.free_colour().number(), 4);
}

#[test]
fn badges_have_a_second_letter_where_the_first_is_shared() {
    let roster = roster(&["Mia", "max", "dad", "", "Éva", "E\u{301}mile"]);
    let initials: Vec<String> = roster
        .all()
        .iter()
        .map(|player| roster.initials(player).unwrap_or_default())
        .collect();
    assert_eq!(initials, ["Mi", "ma", "D", "", "Év", "E\u{301}m"]);
}

#[test]
fn a_folder_named_first_is_not_the_first_player() {
    assert!(!PlayerId::of_folder("first").is_first());
}
