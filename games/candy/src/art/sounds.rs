//! The sounds, all in C.

use ficha_sdk::media::Wave::{Noise, Sine, Square, Triangle};
use ficha_sdk::media::{Sound, Voice, Wave};

/// Each wave of a cascade starts a step higher on a pentatonic scale.
const BURSTS: [&str; 8] =
    ["burst-1", "burst-2", "burst-3", "burst-4", "burst-5", "burst-6", "burst-7", "burst-8"];
const SCALE: [&str; 10] = ["C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6"];

/// For this wave of a move, counted from 0.
pub fn burst_sound(wave: usize) -> &'static str {
    BURSTS[wave.min(BURSTS.len() - 1)]
}

pub fn sounds() -> impl Iterator<Item = Sound> {
    let bursts = BURSTS.into_iter().zip(SCALE.array_windows()).map(|(id, [low, _, high])| {
        sound(id, &[(Sine, 50, &format!("C4>{low}:25 {low}:45 {high}:110")), (Noise, 10, "C7:25")])
    });
    bursts.chain([
        sound("pick", &[(Sine, 28, "G5>C6:40")]),
        sound("swap", &[(Sine, 35, "E4>C5:90")]),
        sound("refusal", &[(Triangle, 48, "E4>D4:70 -:30 C4>G3:130")]),
        sound("special", &[(Triangle, 36, "-:90 G5:45 C6 E6 G6:140")]),
        sound("striped", &[(Triangle, 42, "C7>C4:240"), (Noise, 16, "C8>C5:240")]),
        sound("wrapped", &[(Sine, 65, "C4>C2:280"), (Noise, 36, "C4>C2:300")]),
        sound(
            "bomb",
            &[(Triangle, 42, "C5:30 E5 G5 C6 D5 G5 B5 D6 E6 G6 C7:140"), (Sine, 45, "C3>C5:300")],
        ),
        sound("crack", &[(Noise, 26, "G6:25 -:20 C6:55")]),
        sound("acorn", &[(Triangle, 50, "G4:70 C5 G5 E5:180")]),
        sound("spread", &[(Sine, 50, "C3>G3:90 G3>C3:140")]),
        sound("shuffle", &[(Triangle, 34, "C5:45 G4 D5 A4 E5 C5 G5 D5 A5 E5 C6:120")]),
        sound("spare", &[(Sine, 30, "E6:25 A6:40")]),
        sound("praise", &[(Triangle, 48, "E5:80 G5 A5 C6:260"), (Sine, 32, "C5:80 E5 F5 G5:260")]),
        // Its three high notes fall with the three stars.
        sound(
            "win",
            &[
                (
                    Triangle,
                    58,
                    "G4:100 C5 D5 E5:200 C5:100 G5:200 E5:100 A5:300 G5:100 A5 B5 C6:700",
                ),
                (Square, 14, "-:300 C5:300 E5 F5 D5 E5:700"),
                (Triangle, 46, "-:300 C3:300 E3 F3 G3 C3:700"),
                (Sine, 30, "-:300 E6:300 G6 A6 -:300 E6:70 G6 C7:400"),
            ],
        ),
        // The host plays `end` after a loss and after ten moves alike, so it is only the bass of both.
        sound("end", &[(Triangle, 40, "G3:480 C3:560")]),
        sound("loss", &[(Triangle, 48, "G4:240 F4 Eb4:200 D4>C4:360")]),
        sound("finish", &[(Triangle, 52, "D5:120 G5 F5 D5 E5:160 G5:100 C6:300")]),
    ])
}

fn sound(id: &str, voices: &[(Wave, u8, &str)]) -> Sound {
    Sound::voices(id, voices.iter().map(|&(wave, volume, notes)| Voice::new(wave, volume, notes)))
}
