//! Which sound goes with an event.

use crate::{
    platform::sound::Sound,
    session::{Ending, Event, Session, TurnChange},
};

/// The sound to play for an event, if it has one and sound is on.
pub(super) fn for_event(event: &Event, session: &Session) -> Option<Sound> {
    if !session.settings().app.sound {
        return None;
    }
    match *event {
        Event::DieThrown | Event::FaceEntered => Some(Sound::Roll),
        Event::PigMoved(pig_move) => for_ending(pig_move.ending).or(for_turn(pig_move.change)),
        Event::Marked { ending, .. } => for_ending(ending).or(Some(Sound::Mark)),
        _ => None,
    }
}

fn for_ending(ending: Option<Ending>) -> Option<Sound> {
    match ending? {
        Ending::Win => Some(Sound::Win),
        Ending::Loss => Some(Sound::Loss),
        Ending::Draw => None,
    }
}

fn for_turn(change: TurnChange) -> Option<Sound> {
    match change {
        TurnChange::TurnLost { .. } => Some(Sound::Bust),
        TurnChange::PointsHeld { .. } => Some(Sound::Hold),
        TurnChange::PointsAdded { .. } => None,
    }
}
