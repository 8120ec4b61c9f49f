//! Short, quiet sounds. Each starts on a thread of its own, so the window never waits for a device.
//! An idle app holds none.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system.rs")]
mod output;
mod synth;

use std::{sync::Arc, thread};

pub(crate) use synth::Sound;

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

    pub(crate) fn play(&self, sound: Sound) {
        let free = self.voices.as_ref().filter(|voices| Arc::strong_count(voices) <= MOST_AT_ONCE);
        if let Some(voice) = free.cloned() {
            // Without a device, or a thread, play goes on in silence.
            let play = move || (output::play(&sound.samples()).is_ok(), drop(voice));
            thread::Builder::new().name("sound".into()).spawn(play).ok();
        }
    }
}
