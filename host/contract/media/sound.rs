//! A game's sound, with its notes read from their text, and the host's own sounds.

use std::sync::{Arc, LazyLock};

use crate::contract::validate::{count, within};
use crate::text::{Phrase, clean_line, phrase, shorten};

const LONGEST_MILLISECONDS: u64 = 5000;
/// Of the notes before any that gives a length.
const FIRST_MILLISECONDS: u16 = 100;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Sound {
    pub source: SoundSource,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum SoundSource {
    Voices(Vec<Voice>),
    Samples { rate: u32, values: Vec<i16> },
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Voice {
    pub wave: Wave,
    /// Up to 100.
    pub volume: u8,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    /// At its start and its end, as MIDI numbers them: 69 is A4. `None` for a rest.
    pub pitches: Option<(u8, u8)>,
    pub milliseconds: u16,
}

/// The sounds that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stock {
    Refusal,
    Move,
    Turn,
    Win,
    End,
}

impl Sound {
    pub fn of_voices(voices: &[(Wave, u8, &str)]) -> Result<Self, Phrase> {
        count("sound.voices", voices.len(), 1..=4)?;
        let voice = |&(wave, volume, notes): &(Wave, u8, &str)| {
            within("voice.volume", volume, 0..=100)?;
            let notes = read_notes(notes)?;
            check_length(notes.iter().map(|note| u64::from(note.milliseconds)).sum())?;
            Ok(Voice { wave, volume, notes })
        };
        let voices = voices.iter().map(voice).collect::<Result<_, Phrase>>()?;
        Ok(Self { source: SoundSource::Voices(voices) })
    }

    pub fn of_samples(rate: u32, values: Vec<i16>) -> Result<Self, Phrase> {
        within("samples.rate", rate, 4000..=48_000)?;
        check_length(values.len() as u64 * 1000 / u64::from(rate))?;
        Ok(Self { source: SoundSource::Samples { rate, values } })
    }
}

impl Stock {
    pub const ALL: [Self; 5] = [Self::Refusal, Self::Move, Self::Turn, Self::Win, Self::End];

    pub fn id(self) -> &'static str {
        ["refusal", "move", "turn", "win", "end"][self as usize]
    }

    pub(super) fn sound(self) -> Arc<Sound> {
        static SOUNDS: LazyLock<[Arc<Sound>; 5]> = LazyLock::new(|| {
            let sound =
                |stock: Stock| Sound::of_voices(stock.voices()).expect("its notes are valid");
            Stock::ALL.map(sound).map(Arc::new)
        });
        Arc::clone(&SOUNDS[self as usize])
    }

    fn voices(self) -> &'static [(Wave, u8, &'static str)] {
        match self {
            Self::Refusal => &[(Wave::Square, 30, "E3:60 -:20 C3:110")],
            Self::Move => &[(Wave::Triangle, 60, "G4>C5:45")],
            Self::Turn => &[(Wave::Sine, 70, "E5:90 A5:220")],
            Self::Win => &[
                (Wave::Square, 30, "D5:90 F#5 A5 F#5 B5:180 A5:90 D6:450"),
                (Wave::Triangle, 60, "D4:360 G4:270 D4:450"),
            ],
            Self::End => &[(Wave::Triangle, 70, "A4:140 F4 G4 D4:420")],
        }
    }
}

fn check_length(milliseconds: u64) -> Result<(), Phrase> {
    if milliseconds <= LONGEST_MILLISECONDS {
        return Ok(());
    }
    Err(phrase!("nonsense-sound-length", length = milliseconds, limit = LONGEST_MILLISECONDS))
}

fn read_notes(text: &str) -> Result<Vec<Note>, Phrase> {
    count("voice.notes", text.split_whitespace().count(), 1..=256)?;
    let mut milliseconds = FIRST_MILLISECONDS;
    let mut note = |word: &str| {
        let mut parts = word.splitn(2, ':');
        let name = parts.next()?;
        if let Some(length) = parts.next() {
            milliseconds = length.parse().ok().filter(|&length| length > 0)?;
        }
        let (from, to) = name.split_once('>').unwrap_or((name, name));
        let pitches = if name == "-" { None } else { Some((pitch(from)?, pitch(to)?)) };
        Some(Note { pitches, milliseconds })
    };
    let wrong = |word: &str| phrase!("nonsense-note", note = shorten(&clean_line(word), 24));
    text.split_whitespace().map(|word| note(word).ok_or_else(|| wrong(word))).collect()
}

/// `C4` is 60, `C#4` 61 and `Cb4` 59.
fn pitch(name: &str) -> Option<u8> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&each| each == letter.to_ascii_uppercase())?;
    let octave = matches!(octave, b'0'..=b'8').then(|| octave - b'0')?;
    (12 * (octave + 1) + semitone as u8).checked_add_signed(shift)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_holds_for_the_notes_after_it() {
        let note = |pitches, milliseconds| Note { pitches, milliseconds };
        let expected = [
            note(Some((69, 69)), 100),
            note(None, 40),
            note(Some((61, 70)), 40),
            note(Some((12, 119)), 9),
        ];
        assert_eq!(read_notes(" a4\n-:40 C#4>Bb4 C0>B8:9"), Ok(expected.into()));
    }

    #[test]
    fn what_is_no_note_is_named() {
        for word in ["H4", "C9", "C", "C4:0", "C4:x", "C4>", "->C4", "do4", "ñ4", ":5"] {
            let error = read_notes(&format!("C4 {word}")).unwrap_err();
            assert_eq!(error, phrase!("nonsense-note", note = word));
        }
    }

    #[test]
    fn the_hosts_own_sounds_are_valid() {
        assert!(Stock::ALL.iter().all(|stock| Sound::of_voices(stock.voices()).is_ok()));
    }
}
