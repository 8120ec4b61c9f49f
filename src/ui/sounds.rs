//! Which sound goes with an event.

use crate::{
    duel,
    game::Outcome,
    pig::{Face, Move, Position},
    platform::sound::Sound,
    session::{Event, Session},
    tictactoe,
};

/// The sound to play for an event, if it has one and sound is on.
pub(super) fn for_event(event: &Event, session: &Session) -> Option<Sound> {
    if !session.settings().app.sound {
        return None;
    }
    match *event {
        Event::DieThrown => Some(Sound::Roll),
        Event::PigMoved { played, after, .. } => for_pig_move(played, after),
        Event::DuelMoved { played, after, .. } => for_duel_move(played, after),
        Event::Marked(_) => Some(for_mark(session.tictactoe().game())),
        _ => None,
    }
}

fn for_pig_move(played: Move, after: Position) -> Option<Sound> {
    match after.outcome() {
        Some(Outcome::Won) => Some(Sound::Win),
        Some(Outcome::Lost | Outcome::Drawn) => Some(Sound::Loss),
        None => for_end_of_turn(played),
    }
}

fn for_duel_move(played: Move, after: duel::Position) -> Option<Sound> {
    if after.person_won() {
        Some(Sound::Win)
    } else if after.winner().is_some() {
        Some(Sound::Loss)
    } else {
        for_end_of_turn(played)
    }
}

fn for_end_of_turn(played: Move) -> Option<Sound> {
    match played {
        Move::Roll(Face::ONE) => Some(Sound::Bust),
        Move::Hold => Some(Sound::Hold),
        Move::Roll(_) | Move::GiveUp => None,
    }
}

fn for_mark(game: &tictactoe::Game) -> Sound {
    if game.person_won() {
        Sound::Win
    } else if game.outcome() == Some(Outcome::Lost) {
        Sound::Loss
    } else {
        Sound::Mark
    }
}
