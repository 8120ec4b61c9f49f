//! Short, quiet sounds. Each plays on a thread of its own, which opens the device and lets it go
//! again, so the window never waits for a device and an idle app holds none.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system.rs")]
mod output;
mod synth;

use std::{sync::Arc, thread};

use synth::Sound;

use crate::{
    outcome::Outcome,
    pig::{Face, Move},
    session::{Event, Session},
};

/// With this many under way the device is stuck, or one more would not be heard.
const MOST_AT_ONCE: usize = 4;

/// The default is a player that stays silent.
#[derive(Default)]
pub(crate) struct Player {
    /// Each sound under way holds a clone.
    voices: Option<Arc<()>>,
}

impl Player {
    pub(crate) fn audible() -> Self {
        Self { voices: Some(Arc::default()) }
    }

    pub(crate) fn follow(&self, event: &Event, session: &Session) {
        let free = self.voices.as_ref().filter(|voices| Arc::strong_count(voices) <= MOST_AT_ONCE);
        if let Some((sound, voice)) = sound_for(event, session).zip(free.cloned()) {
            // Without a device, or a thread, play goes on in silence.
            let play = move || (output::play(&sound.samples()).is_ok(), drop(voice));
            thread::Builder::new().name("sound".into()).spawn(play).ok();
        }
    }
}

fn sound_for(event: &Event, session: &Session) -> Option<Sound> {
    let game = session.tictactoe_game();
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
