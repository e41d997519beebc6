//! The sounds, and the events that play them. All are in D major, as several may play at once.

use std::collections::VecDeque;

use ficha_sdk::Seat;
use ficha_sdk::media::Wave::{Noise, Saw, Sine, Square, Triangle};
use ficha_sdk::media::{Cue, Sound, Voice, Wave};

use crate::rules::event::{Callout, Event};

const MOST_CUES: usize = 16;
const CLEARS: [&str; 4] = ["single", "double", "triple", "four-rows"];

type Part = (Wave, u8, &'static str);

const SOUNDS: &[(&str, &[Part])] = &[
    ("shift", &[(Sine, 28, "A4:22")]),
    ("lower", &[(Sine, 22, "D4:16")]),
    ("rotate", &[(Triangle, 32, "D5>A5:40")]),
    ("hold", &[(Sine, 40, "A5>D5:60 F#5:60")]),
    ("lock", &[(Triangle, 50, "A3>D3:60"), (Noise, 12, "D5:20")]),
    ("drop", &[(Triangle, 60, "D4>D2:100"), (Noise, 22, "A5>A3:60")]),
    ("single", &[(Triangle, 50, "D5:55 A5:140"), (Noise, 10, "D7>D6:140")]),
    ("double", &[(Triangle, 52, "D5:55 F#5 B5:160"), (Noise, 12, "D7>D6:180")]),
    ("triple", &[(Triangle, 55, "D5:55 F#5 A5 D6:190"), (Noise, 14, "D7>D6:220")]),
    (
        "four-rows",
        &[
            (Square, 24, "D5:55 A5 F#5 B5 A5 E6 F#6:320"),
            (Triangle, 50, "F#4:110 A4 B4 D6:320"),
            (Triangle, 55, "D3:220 A2:110 D3:320"),
            (Noise, 16, "D7>D5:380"),
        ],
    ),
    ("spin", &[(Sine, 42, "A5>A6:70 B5>B6 D6>D7 A6:200"), (Saw, 14, "D3>D4:210 A3:200")]),
    ("streak", &[(Sine, 32, "-:170 B6:50 D7:120")]),
    (
        "all-clear",
        &[(Sine, 45, "-:380 D6:70 E6 F#6 A6 B6 D7:360"), (Triangle, 40, "-:380 G4:350 A4:360")],
    ),
    (
        "level",
        &[(Square, 22, "-:280 A4:80 D5 E5 A5:240"), (Triangle, 45, "-:280 F#4:160 A4:80 D5:240")],
    ),
    ("warning", &[(Square, 20, "B3:70 -:30 G3:110")]),
    ("garbage", &[(Saw, 28, "D2>A2:170"), (Noise, 32, "D3>D4:170")]),
    ("top-out", &[(Saw, 28, "A3>D2:420"), (Noise, 34, "D5>D2:460")]),
    // The host plays these two at the outcome. They wait for the last piece's sounds.
    (
        "end",
        &[(Triangle, 50, "-:450 B4:170 F#4 G4 E4 D4:480"), (Sine, 45, "-:450 G3:340 A3 D3:480")],
    ),
    (
        "win",
        &[
            (Square, 24, "-:300 A4:100 D5 F#5 E5:200 G5:100 B5 A5:200 D6:460"),
            (Triangle, 45, "-:300 F#4:300 G4 C#5 F#5:460"),
            (Triangle, 55, "-:300 D3:300 E3 A3 D3:460"),
        ],
    ),
];

pub fn all() -> impl Iterator<Item = Sound> {
    let voice = |&(wave, volume, notes): &Part| Voice::new(wave, volume, notes);
    SOUNDS.iter().map(move |(id, parts)| Sound::voices(*id, parts.iter().map(voice)))
}

/// The latest sounds, each with its number and its well. `Cues::play_to` would leave a shared keyboard silent.
#[derive(Debug, Default)]
pub struct Played(VecDeque<(u32, Seat, &'static str)>);

impl Played {
    pub fn follow(&mut self, seat: Seat, event: &Event) {
        for sound in of(event) {
            let number = self.0.back().map_or(1, |(last, ..)| last.saturating_add(1));
            if self.0.len() == MOST_CUES {
                self.0.pop_front();
            }
            self.0.push_back((number, seat, sound));
        }
    }

    /// A player hears their own well. An onlooker, or a shared keyboard, hears both.
    pub fn heard_by(&self, viewer: Option<Seat>) -> Vec<Cue> {
        let heard = self.0.iter().filter(|&&(_, seat, _)| viewer.is_none_or(|own| own == seat));
        heard.map(|&(number, _, sound)| Cue { number, sound: sound.into() }).collect()
    }
}

fn of(event: &Event) -> impl Iterator<Item = &'static str> {
    let sound = match event {
        Event::Fell => None,
        Event::Shifted => Some("shift"),
        Event::Lowered => Some("lower"),
        Event::Turned => Some("rotate"),
        Event::Held => Some("hold"),
        Event::Dropped { .. } => Some("drop"),
        Event::Settled(_) => Some("lock"),
        Event::Cleared(rows) => Some(CLEARS[rows.len() - 1]),
        Event::CalledOut(Callout { feat, .. }) => feat.clear.spin.map(|_| "spin"),
        Event::LevelReached(_) => Some("level"),
        Event::GarbageCame => Some("warning"),
        Event::GarbageRose(_) => Some("garbage"),
        Event::ToppedOut => Some("top-out"),
    };
    let flourish = match event {
        Event::CalledOut(Callout { feat, .. }) if feat.empties_well => Some("all-clear"),
        Event::CalledOut(Callout { feat, .. }) if feat.is_back_to_back || feat.combo > 0 => {
            Some("streak")
        }
        _ => None,
    };
    sound.into_iter().chain(flourish)
}
