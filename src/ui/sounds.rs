//! Which sound goes with an event.

use crate::{
    outcome::Outcome,
    pig::{Face, Move},
    platform::sound::Sound,
    session::{Event, Session},
};

pub(super) fn for_event(event: &Event, session: &Session) -> Option<Sound> {
    let game = session.tictactoe().game();
    let sound = match *event {
        Event::DieThrown => Sound::Roll,
        Event::PigMoved { played, after, .. } => match (after.outcome(), played) {
            (Some(Outcome::Won), _) => Sound::Win,
            (Some(_), _) => Sound::Loss,
            (None, Move::Roll(Face::ONE)) => Sound::Bust,
            (None, Move::Hold) => Sound::Hold,
            (None, _) => return None,
        },
        Event::Marked(_) if game.person_won() => Sound::Win,
        Event::Marked(_) if game.outcome() == Some(Outcome::Lost) => Sound::Loss,
        Event::Marked(_) => Sound::Mark,
        _ => return None,
    };
    session.settings().app.sound.then_some(sound)
}
