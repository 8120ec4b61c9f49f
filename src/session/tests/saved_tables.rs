//! What becomes of the games in a state file.

use serde_json::{Value, json};

use super::*;
use crate::records::GameId;

/// A game of 50 in 3, as a state file holds it.
fn slot(id: u64, moves: &str) -> Value {
    let game = json!({
        "v": 1, "id": format!("{id:x}"), "game": "pig", "standing": "counted",
        "goal": 50, "turns": 3, "seed": seed_for(moves).0, "moves": moves,
    });
    json!({ "begun": true, "game": game })
}

fn finished_board() -> Value {
    let game = json!({
        "v": 1, "id": "c", "game": "tictactoe", "standing": "counted",
        "opponent": "friend", "mark": "x", "opener": "x", "moves": "14253",
    });
    json!({ "begun": true, "game": game })
}

#[test]
fn a_finished_game_that_is_not_on_show_goes_into_the_history_once() {
    let waiting = json!([slot(11, LOST), finished_board()]);
    let state = json!({ "v": 1, "pig_parked": slot(10, WON), "waiting": waiting }).to_string();
    let player = Player::new().restart_with_file("state.json", &state);
    let player = player.restart_with_file("state.json", &state).restart();
    let ids: Vec<GameId> = player.records().iter().map(|record| record.id).collect();
    assert_eq!(ids, [GameId(10), GameId(11), GameId(12)]);
    assert_eq!(player.text_of("history.jsonl").lines().count(), 3);
}

#[test]
fn so_does_one_in_a_state_file_that_turns_up_later() {
    let mut player = Player::new();
    let state = json!({ "v": 1, "pig": slot(9, "5"), "waiting": [slot(10, WON)] });
    fs::write(player.folder.path().join("state.json"), state.to_string()).unwrap();
    player.act(Action::CheckFiles);
    assert_eq!(player.records()[0].id, GameId(10));
    assert_eq!(player.shown_moves(), moves("5"));
}

#[test]
fn a_hidden_result_is_recorded_even_if_the_game_over_it_is_missing_or_damaged() {
    let state = json!({
        "v": 1, "pig": "damaged", "pig_parked": slot(10, WON), "waiting": [finished_board()],
    });
    let player = Player::new().restart_with_file("state.json", state.to_string());
    let player = player.restart();
    let ids: Vec<GameId> = player.records().iter().map(|record| record.id).collect();
    assert_eq!(ids, [GameId(10), GameId(12)]);
}

#[test]
fn a_hidden_result_does_not_come_back_after_a_reset() {
    let mut player = Player::new();
    player.play(WON);
    player.pig(PigAction::ToggleDaily);
    player.reset();
    assert_eq!(player.restart().records().len(), 0);
}

#[test]
fn a_game_waits_while_its_place_is_taken() {
    let mut player = Player::new();
    player.play("65");
    let player = player
        .restart_with_state(|state| state["games"].as_array_mut().unwrap().push(slot(10, "23")));
    let mut player = player.restart();
    assert_eq!(player.shown_moves(), moves("65"));
    player.pig(PigAction::NewGame);
    player.agree();
    assert_eq!(player.shown_moves(), moves("23"));
}

#[test]
fn all_three_games_of_the_last_release_find_their_places() {
    let state = include_bytes!("../../../tests/fixtures/v1-daily/state.json");
    let mut player = Player::new().restart_with_file("state.json", state);
    assert_eq!(player.origin(), Origin::Replay(date(2026, 12, 25)));
    assert!(player.sees_hints());

    player.pig(PigAction::CloseSideGame);
    player.agree();
    assert_eq!(player.origin(), Origin::Daily(date(2026, 12, 27)));
    assert_eq!(player.shown_moves(), moves("4"));
    player.pig(PigAction::ToggleDaily);
    assert_eq!(player.shown_moves(), moves("5"));
}

#[test]
fn a_list_that_is_over_its_limit_costs_only_itself() {
    for key in ["waiting", "drills", "unsaved"] {
        let zeros = "0,".repeat(600_000);
        let state = format!(r#"{{"v":1,"pig":{},"{key}":[{zeros}0]}}"#, slot(9, "5"));
        let player = Player::new().restart_with_file("state.json", &state);
        assert_eq!(player.shown_moves(), moves("5"));
        assert!(player.told().contains(key), "{}", player.told());
        assert_eq!(player.text_of("state-damaged.json"), state);
    }
}
