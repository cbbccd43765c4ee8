//! A small mixer, which the system's sound server draws on.

use std::error::Error;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::{Clip, SAMPLE_RATE};
use crate::platform::threads::locked;

const MOST_VOICES: usize = 12;
/// A device that has asked for nothing in this long is gone.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Default)]
pub(crate) struct Speaker(Arc<Mutex<Mixer>>);

#[derive(Default)]
struct Mixer {
    volume: f32,
    /// Each with how many of its samples have been played.
    voices: Vec<(Clip, f64)>,
    repeated: Option<(Clip, f64)>,
    is_drawn_on: bool,
}

impl Speaker {
    /// Connects, and connects again whenever the device goes. It has a thread of its own, since
    /// a sound server may be slow to answer, or not there.
    pub fn connect(&self) {
        let speaker = self.clone();
        let _ = crate::platform::threads::spawn(move || {
            loop {
                let _stream = open_stream(speaker.clone());
                std::thread::sleep(PATIENCE);
                while std::mem::take(&mut speaker.mixer().is_drawn_on) {
                    std::thread::sleep(PATIENCE);
                }
                // What was not heard in its moment is not played later.
                speaker.mixer().voices.clear();
            }
        });
    }

    pub fn play(&self, clip: Clip) {
        let voices = &mut self.mixer().voices;
        voices.insert(0, (clip, 0.0));
        voices.truncate(MOST_VOICES);
    }

    /// Plays a clip round and round, in place of any other.
    pub fn repeat(&self, clip: Option<Clip>) {
        self.mixer().repeated = clip.map(|clip| (clip, 0.0));
    }

    pub fn set_volume(&self, volume: f32) {
        self.mixer().volume = volume;
    }

    /// Fills a device's buffer with what comes next.
    pub fn fill(&self, buffer: &mut [f32], rate: u32, channels: usize) {
        let (Mixer { volume, voices, repeated, is_drawn_on }, stride) =
            (&mut *self.mixer(), f64::from(SAMPLE_RATE) / f64::from(rate));
        *is_drawn_on = true;
        for frame in buffer.chunks_mut(channels) {
            let mut sum = 0.0;
            for (clip, at) in voices.iter_mut().chain(repeated.as_mut()) {
                let [this, next] = [0, 1].map(|ahead| clip.get(*at as usize + ahead).copied().unwrap_or(0.0));
                sum += this + (next - this) * at.fract() as f32;
                *at += stride;
            }
            repeated.iter_mut().for_each(|(clip, at)| *at %= clip.len() as f64);
            frame.fill((sum * *volume).clamp(-1.0, 1.0));
        }
        voices.retain(|(clip, at)| *at < clip.len() as f64);
    }

    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        locked(&self.0)
    }
}

/// Sound goes on for as long as what this gives is kept.
#[cfg(any(windows, target_os = "macos"))]
fn open_stream(speaker: Speaker) -> Result<impl Sized, Box<dyn Error>> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
    let device = cpal::default_host().default_output_device().ok_or("no device")?;
    let config = device.default_output_config()?.config();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels));
    let stream = device.build_output_stream(
        config,
        move |buffer, _| speaker.fill(buffer, rate, channels),
        |_| {},
        None,
    )?;
    stream.play()?;
    Ok(stream)
}

#[cfg(not(any(windows, target_os = "macos")))]
fn open_stream(speaker: Speaker) -> Result<impl Sized, Box<dyn Error>> {
    use pulseaudio::{AsPlaybackSource, protocol};
    /// A twentieth of a second: by default a click would be heard two seconds late.
    const BUFFERED_BYTES: u32 = SAMPLE_RATE / 20 * 4;
    let mut stream = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        ..Default::default()
    };
    (stream.buffer_attr.target_length, stream.flags.adjust_latency) = (BUFFERED_BYTES, true);
    let source = move |bytes: &mut [u8]| {
        let mut samples = vec![0.0; bytes.len() / 4];
        speaker.fill(&mut samples, SAMPLE_RATE, 1);
        bytes
            .chunks_exact_mut(4)
            .zip(samples)
            .for_each(|(bytes, sample)| bytes.copy_from_slice(&sample.to_le_bytes()));
        bytes.len()
    };
    let client = pulseaudio::Client::from_env(c"Recreo")?;
    let stream =
        futures_executor::block_on(client.create_playback_stream(stream, source.as_playback_source()))?;
    Ok((client, stream))
}
