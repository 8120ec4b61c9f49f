//! Sound on Windows and macOS, through the system's default device.
//!
//! HDMI and Bluetooth outputs swallow the start of what a device plays when it has just been opened.
//! So one thread holds it while play goes on.

use std::{
    error::Error,
    num::NonZero,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, SyncSender, TrySendError},
    },
    thread,
    time::Duration,
};

use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, buffer::SamplesBuffer};

use super::synth::SAMPLE_RATE;

/// After this long without a sound, the device is let go.
const LINGER: Duration = Duration::from_secs(20);
/// More would come as one burst from a device that was stuck.
const MOST_WAITING: usize = 2;

pub(crate) fn play(samples: &[f32]) -> Result<(), Box<dyn Error>> {
    static HOLDER: Mutex<Option<SyncSender<Vec<f32>>>> = Mutex::new(None);
    let mut holder = HOLDER.lock().unwrap_or_else(PoisonError::into_inner);
    if let None | Some(Err(TrySendError::Disconnected(_))) =
        holder.as_ref().map(|held| held.try_send(samples.into()))
    {
        let (sender, sounds) = mpsc::sync_channel(MOST_WAITING);
        holder.insert(sender).send(samples.into())?;
        thread::Builder::new().name("sound".into()).spawn(move || hold_the_device(&sounds).is_ok())?;
    }
    Ok(())
}

fn hold_the_device(sounds: &Receiver<Vec<f32>>) -> Result<(), Box<dyn Error>> {
    let unplugged = Arc::new(AtomicBool::new(false));
    let mut device = open(unplugged.clone())?;
    while let Ok(samples) = sounds.recv_timeout(LINGER) {
        if unplugged.swap(false, Ordering::Relaxed) {
            device = open(unplugged.clone())?;
        }
        device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, NonZero::try_from(SAMPLE_RATE)?, samples));
    }
    Ok(())
}

fn open(unplugged: Arc<AtomicBool>) -> Result<MixerDeviceSink, DeviceSinkError> {
    let on_error = move |_| unplugged.store(true, Ordering::Relaxed);
    let mut device =
        DeviceSinkBuilder::from_default_device()?.with_error_callback(on_error).open_sink_or_fallback()?;
    device.log_on_drop(false);
    Ok(device)
}
