//! Turns the voices of `assets/sounds.ron` into samples.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use rand::RngExt;
use serde::Deserialize;

use crate::engine::seeded;
use crate::jobs::YieldEvery;
use crate::platform::speaker::{Clip, SAMPLE_RATE};

const RATE: f32 = SAMPLE_RATE as f32;
/// Whatever sounds past the end of an ambience comes round to its start, so that it has no seam.
const LOOP_SECONDS: f32 = 20.0;

static SOUNDS: LazyLock<HashMap<String, Vec<Voice>>> = LazyLock::new(|| {
    ron::de::from_bytes(&crate::assets::bytes("sounds.ron")).expect("a test reads the sounds")
});

#[derive(Clone, Copy, Default, Deserialize)]
enum Wave {
    #[default]
    Sine,
    /// With odd and even harmonics.
    Reed,
    /// With overtones that are no harmonics.
    Bell,
    /// A band of it, around the pitch.
    Noise,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Voice {
    wave: Wave,
    /// The pitch at its start, and at its end.
    hertz: (f32, f32),
    /// When it starts, how long it lasts, and how much of that it swells before it dies away.
    at: f32,
    seconds: f32,
    attack: f32,
    gain: f32,
    /// How many more times it sounds, and how many seconds apart.
    again: (u32, f32),
}

pub(super) async fn render(name: &str, is_loop: bool) -> Clip {
    let voices = SOUNDS.get(name).map_or(&[][..], Vec::as_slice);
    let starts =
        |voice: &'static Voice| (0..=voice.again.0).map(|time| voice.at + time as f32 * voice.again.1);
    let end =
        voices.iter().flat_map(|voice| starts(voice).map(|start| start + voice.seconds)).fold(0.0, f32::max);
    let length = (if is_loop { LOOP_SECONDS } else { end } * RATE) as usize + 1;
    let (mut samples, mut rng, mut pace) = (vec![0.0; length], seeded(1), YieldEvery::new(40_000));
    for voice in voices {
        for start in starts(voice) {
            let (mut phase, mut low, mut band) = (0.0_f32, 0.0, 0.0);
            for index in 0..(voice.seconds * RATE) as usize {
                let (time, attack) = (index as f32 / RATE, voice.attack.max(0.003));
                let turn =
                    TAU / RATE * (voice.hertz.0 + (voice.hertz.1 - voice.hertz.0) * time / voice.seconds);
                phase += turn;
                let wave = match voice.wave {
                    Wave::Sine => phase.sin(),
                    Wave::Reed => 0.6 * phase.sin() + 0.3 * (2.0 * phase).sin() + 0.2 * (3.0 * phase).sin(),
                    Wave::Bell => 0.8 * phase.sin() + 0.25 * (2.76 * phase).sin() * (-9.0 * time).exp(),
                    Wave::Noise => {
                        // A state-variable filter, which is stable only well below the sample rate.
                        let turn = turn.min(1.0);
                        low += turn * band;
                        band += turn * (rng.random_range(-1.0..1.0) - low - band);
                        2.0 * band
                    }
                };
                let swell = (time / attack).min(1.0)
                    * ((voice.seconds - time) / (voice.seconds - attack)).min(1.0).powi(2);
                samples[((start * RATE) as usize + index) % length] += voice.gain * swell * wave;
                pace.turn().await;
            }
        }
    }
    samples.into()
}

#[cfg(test)]
#[test]
fn every_game_has_a_move_that_is_heard_and_a_quieter_ambience() {
    let peak = |name: String, is_loop| {
        crate::jobs::block_on(render(&name, is_loop)).iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    };
    for kind in crate::games::GameKind::ALL {
        let (step, place) =
            (peak(format!("move-{}", kind.name()), false), peak(format!("place-{}", kind.name()), true));
        assert!(0.01 < place && place < step / 2.0 && step < 1.0, "{kind:?}: {step} over {place}");
    }
}
