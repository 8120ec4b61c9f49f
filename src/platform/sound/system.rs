//! Sound on Windows and macOS, through the system's default device.
//!
//! One thread plays every sound, and lives as long as the app. On Windows, cpal keeps a COM object
//! from the first thread that used it, and can crash once that thread has ended.

use std::{
    error::Error,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::Duration,
};

use rodio::{
    Device, DeviceSinkBuilder, DeviceSinkError, DeviceTrait, MixerDeviceSink,
    buffer::SamplesBuffer,
    cpal::{self, DeviceId, traits::HostTrait},
};

use super::synth::{SAMPLE_RATE, Sound};

/// HDMI and Bluetooth outputs swallow the start of what a device plays when it has just been opened.
/// So the device is let go only after this long without a sound.
const KEEP_OPEN: Duration = Duration::from_secs(20);
/// If more sounds could wait, they would come as one burst from a device that was stuck.
const MAX_WAITING_SOUNDS: usize = 2;

/// The way to the thread that plays the sounds.
pub(super) struct Output {
    sounds: SyncSender<Sound>,
}

impl Output {
    pub(super) fn new() -> Self {
        let (sounds, receiver) = mpsc::sync_channel(MAX_WAITING_SOUNDS);
        // Without a thread, the game goes on in silence.
        let _ = thread::Builder::new()
            .name("sound".into())
            .spawn(move || play_all(&receiver));
        Self { sounds }
    }

    pub(super) fn play(&self, sound: Sound) {
        // A sound that finds the queue full is left out.
        let _ = self.sounds.try_send(sound);
    }
}

/// Plays each sound that arrives. In between it sleeps, with no device and no timer.
fn play_all(sounds: &Receiver<Sound>) {
    while let Ok(first) = sounds.recv() {
        // A device that is missing now may be there for the next sound.
        let _ = play_until_quiet(first, sounds);
    }
}

/// Plays `first` and later sounds until none has come for [`KEEP_OPEN`]. Each goes to the device that
/// is the default at the time.
fn play_until_quiet(first: Sound, sounds: &Receiver<Sound>) -> Result<(), Box<dyn Error>> {
    let mono = NonZero::<u16>::MIN;
    let sample_rate = NonZero::try_from(SAMPLE_RATE)?;
    let mut device = OpenDevice::open(default_device()?)?;
    let mut next = Some(first);
    while let Some(sound) = next {
        // cpal stays with a device that is no longer the default, and may report nothing of it.
        let default = default_device()?;
        if !device.plays_on(&default) {
            device = OpenDevice::open(default)?;
        }
        let samples = SamplesBuffer::new(mono, sample_rate, sound.samples());
        device.sink.mixer().add(samples);
        next = sounds.recv_timeout(KEEP_OPEN).ok();
    }
    Ok(())
}

fn default_device() -> Result<Device, DeviceSinkError> {
    let device = cpal::default_host().default_output_device();
    device.ok_or(DeviceSinkError::NoDevice)
}

struct OpenDevice {
    sink: MixerDeviceSink,
    /// `None` if the system does not tell.
    id: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl OpenDevice {
    fn open(device: Device) -> Result<Self, DeviceSinkError> {
        let id = device.id().ok();
        let has_failed = Arc::new(AtomicBool::new(false));
        let failure = Arc::clone(&has_failed);
        let mut sink = DeviceSinkBuilder::from_device(device)?
            .with_error_callback(move |_| failure.store(true, Ordering::Relaxed))
            .open_sink_or_fallback()?;
        sink.log_on_drop(false);
        Ok(Self {
            sink,
            id,
            has_failed,
        })
    }

    fn plays_on(&self, device: &Device) -> bool {
        self.id == device.id().ok() && !self.has_failed.load(Ordering::Relaxed)
    }
}
