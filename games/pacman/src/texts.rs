//! What the player reads in a match, in English and Spanish.

use ficha_sdk::prelude::*;

use crate::fruit::Fruit;
use crate::notice::{Banner, Ending, Name, Notice};

/// A cell holds two letters. The spaces centre each banner, and leave no `O` alone in a cell, where it
/// would look like a big dot.
pub fn banner(banner: Banner, language: Language) -> String {
    match banner {
        Banner::Ready => language.pick("READY!", " ¡LISTO!  ").into(),
        Banner::Level(level) => text!(language, " LEVEL {level:<3}", " NIVEL {level:<3}"),
        Banner::Cleared => language.pick("  WELL DONE!  ", "  ¡MUY BIEN!  ").into(),
        Banner::ExtraLife => language.pick("EXTRA LIFE", "VIDA EXTRA").into(),
        Banner::GameOver => language.pick(" GAME OVER", " FIN DEL JUEGO").into(),
    }
}

pub fn notice(notice: Notice, language: Language) -> (Tone, String) {
    match notice {
        Notice::AteGhost { name: ghost, points } => {
            let ghost = name(ghost);
            (Tone::Good, text!(language, "Ate {ghost}: +{points}", "Se comió a {ghost}: +{points}"))
        }
        Notice::AteFruit(fruit) => {
            (Tone::Good, format!("{}: +{}", fruit_name(fruit, language), fruit.points()))
        }
        Notice::ExtraLife => (Tone::Good, text!(language, "Extra life!", "¡Vida extra!")),
        Notice::BlinkySpeedsUp => {
            (Tone::Plain, text!(language, "Blinky speeds up!", "¡Blinky acelera!"))
        }
        Notice::CaughtBy(ghost) => {
            (Tone::Bad, text!(language, "{} caught you!", "¡{} lo atrapó!", name(ghost)))
        }
        Notice::Cleared { level } => {
            (Tone::Good, text!(language, "Level {level} cleared!", "¡Nivel {level} superado!"))
        }
        Notice::Won => (Tone::Good, text!(language, "Congratulations!", "¡Felicitaciones!")),
    }
}

/// The end of a match. `level` is the last one played, in a mode that has several.
pub fn outcome(ending: Ending, level: Option<u8>, score: u32, language: Language) -> Outcome {
    let summary = match (ending, level) {
        (Ending::Cleared, None) => text!(
            language,
            "Congratulations! You ate every dot and scored {score}.",
            "¡Felicitaciones! Se comió todas las bolitas. Puntaje: {score}."
        ),
        (Ending::Cleared, Some(level)) => text!(
            language,
            "Congratulations! You cleared all {level} levels and scored {score}.",
            "¡Felicitaciones! Superó los {level} niveles. Puntaje: {score}."
        ),
        (Ending::CaughtBy(ghost), None) => text!(
            language,
            "{} caught you, with a score of {score}.",
            "{} lo atrapó. Puntaje: {score}.",
            name(ghost)
        ),
        (Ending::CaughtBy(ghost), Some(level)) => text!(
            language,
            "{} caught you on level {level}, with a score of {score}.",
            "{} lo atrapó en el nivel {level}. Puntaje: {score}.",
            name(ghost)
        ),
    };
    let finish = if ending == Ending::Cleared { Finish::Won } else { Finish::Lost };
    Outcome::solo(summary, finish, score)
}

const fn name(ghost: Name) -> &'static str {
    match ghost {
        Name::Blinky => "Blinky",
        Name::Pinky => "Pinky",
        Name::Inky => "Inky",
        Name::Clyde => "Clyde",
    }
}

fn fruit_name(fruit: Fruit, language: Language) -> &'static str {
    match fruit {
        Fruit::Cherries => language.pick("Cherries", "Cerezas"),
        Fruit::Strawberry => language.pick("Strawberry", "Fresa"),
        Fruit::Orange => language.pick("Orange", "Naranja"),
        Fruit::Apple => language.pick("Apple", "Manzana"),
        Fruit::Melon => language.pick("Melon", "Melón"),
        Fruit::Grapes => language.pick("Grapes", "Uvas"),
        Fruit::Bell => language.pick("Bell", "Campana"),
        Fruit::Key => language.pick("Key", "Llave"),
    }
}
