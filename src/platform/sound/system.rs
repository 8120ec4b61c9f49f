//! Sound on Windows and macOS, through the system's default device.

use std::{error::Error, num::NonZero, thread, time::Duration};

use rodio::{DeviceSinkBuilder, buffer::SamplesBuffer};

use super::synth::SAMPLE_RATE;

/// Time for the device's own buffer to empty.
const TAIL: Duration = Duration::from_millis(250);

/// Returns once the sound has been heard. It goes by the clock, so an unplugged device cannot hold it.
pub(crate) fn play(samples: &[f32]) -> Result<(), Box<dyn Error>> {
    let mut sink =
        DeviceSinkBuilder::from_default_device()?.with_error_callback(|_| {}).open_sink_or_fallback()?;
    sink.log_on_drop(false);
    sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, NonZero::try_from(SAMPLE_RATE)?, samples));
    thread::sleep(Duration::from_secs_f64(samples.len() as f64 / f64::from(SAMPLE_RATE)) + TAIL);
    Ok(())
}
