//! A sound as samples.

use std::f32::consts::TAU;

use crate::contract::media::{Note, Sound, SoundSource, Voice, Wave};

/// A note swells and dies away over so many seconds, or its ends would click.
const RAMP: f32 = 0.004;
/// How loud a note is at its end, from its start.
const DECAY: f32 = 0.35;
/// One voice at its loudest, which leaves room for others.
const LEVEL: f32 = 0.5;

/// At `rate` samples a second.
pub(super) fn render(sound: &Sound, rate: u32) -> Vec<f32> {
    match &sound.source {
        SoundSource::Voices(voices) => {
            let mut sum = Vec::new();
            for samples in voices.iter().map(|voice| sing(voice, rate)) {
                sum.resize(sum.len().max(samples.len()), 0.0);
                sum.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
            }
            sum
        }
        SoundSource::Samples { rate: own, values } => {
            resample(values, f64::from(*own) / f64::from(rate))
        }
    }
}

fn sing(voice: &Voice, rate: u32) -> Vec<f32> {
    let (mut samples, mut phase, mut noise) = (Vec::new(), 0.0_f32, 1_u32);
    for &Note { pitches, milliseconds } in &voice.notes {
        let count = (u64::from(rate) * u64::from(milliseconds) / 1000) as usize;
        let Some((from, to)) = pitches else {
            samples.resize(samples.len() + count, 0.0);
            continue;
        };
        let ramp = RAMP * rate as f32;
        samples.extend((0..count).map(|at| {
            let done = at as f32 / count as f32;
            let pitch = f32::from(from) + (f32::from(to) - f32::from(from)) * done;
            let next = phase + 440.0 * ((pitch - 69.0) / 12.0).exp2() / rate as f32;
            // Noise takes a new value eight times a period, so that it has a pitch of sorts.
            if (next * 8.0) as u32 != (phase * 8.0) as u32 {
                noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            }
            phase = next.fract();
            let envelope =
                (at.min(count - at) as f32 / ramp).min(1.0) * (1.0 - (1.0 - DECAY) * done);
            shape(voice.wave, phase, noise) * envelope * LEVEL * f32::from(voice.volume) / 100.0
        }));
    }
    samples
}

/// `phase` goes from 0 to 1.
fn shape(wave: Wave, phase: f32, noise: u32) -> f32 {
    match wave {
        Wave::Sine => (phase * TAU).sin(),
        Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
        // With its corners rounded, which takes the harshness from high notes.
        Wave::Square => (4.0 * (phase * TAU).sin()).clamp(-1.0, 1.0),
        Wave::Saw => 2.0 * phase - 1.0,
        Wave::Noise => noise.cast_signed() as f32 / i32::MAX as f32,
    }
}

/// Takes a sample every `step` of the `values`, between which it draws straight lines.
fn resample(values: &[i16], step: f64) -> Vec<f32> {
    let value = |at: usize| values.get(at).map_or(0.0, |&value| f32::from(value) / 32_768.0);
    let sample = |number: usize| {
        let at = number as f64 * step;
        let (before, after) = (value(at as usize), value(at as usize + 1));
        before + (after - before) * at.fract() as f32
    };
    (0..(values.len() as f64 / step) as usize).map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_pitch_and_length_in_every_wave() {
        for wave in [Wave::Sine, Wave::Triangle, Wave::Square, Wave::Saw] {
            let samples = render(&Sound::of_voices(&[(wave, 100, "A4:1000 - A2")]).unwrap(), 8000);
            let rises = |second: &[f32]| {
                second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
            };
            let hertz: Vec<_> = samples.chunks(8000).map(rises).collect();
            assert!(matches!(hertz[..], [439..=440, 0, 109..=110]), "{wave:?}: {hertz:?}");
        }
    }

    #[test]
    fn a_recording_keeps_its_length_at_another_rate() {
        let samples = render(&Sound::of_samples(4000, vec![0, 16_384]).unwrap(), 8000);
        assert_eq!(samples, [0.0, 0.25, 0.5, 0.25]);
    }
}
