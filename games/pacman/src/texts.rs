//! What the player reads in a match, in English and Spanish.

use ficha_sdk::prelude::*;

use crate::rules::chase::Ending;
use crate::rules::ghost::Name;
use crate::rules::level::Variant;
use crate::rules::{GHOST_POINTS, Notice, PacMan};

/// The word across the maze before play begins, two letters to a cell, in an odd number of cells.
pub fn ready(language: Language) -> &'static str {
    language.pick("READY!", " ¡LISTO!  ")
}

pub fn notice(notice: Notice, language: Language) -> (Tone, String) {
    match notice {
        Notice::AteGhost(ghost) => {
            let ghost = name(ghost);
            let text = text!(language, "Ate {ghost}", "Se comió a {ghost}");
            (Tone::Good, format!("{text}: +{GHOST_POINTS}"))
        }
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

/// The sentence that sums up a match.
pub fn summary(game: &PacMan, ending: Ending, language: Language) -> String {
    let (score, level) = (game.score, game.chase.level.number);
    match (ending, game.variant) {
        (Ending::Cleared, Variant::Classic) => text!(
            language,
            "Congratulations! You ate every dot and scored {score}.",
            "¡Felicitaciones! Se comió todas las bolitas. Puntaje: {score}."
        ),
        (Ending::Cleared, Variant::Arcade) => text!(
            language,
            "Congratulations! You cleared all {level} levels and scored {score}.",
            "¡Felicitaciones! Superó los {level} niveles. Puntaje: {score}."
        ),
        (Ending::CaughtBy(ghost), Variant::Classic) => text!(
            language,
            "{} caught you, with a score of {score}.",
            "{} lo atrapó. Puntaje: {score}.",
            name(ghost)
        ),
        (Ending::CaughtBy(ghost), Variant::Arcade) => text!(
            language,
            "{} caught you on level {level}, with a score of {score}.",
            "{} lo atrapó en el nivel {level}. Puntaje: {score}.",
            name(ghost)
        ),
    }
}

const fn name(ghost: Name) -> &'static str {
    match ghost {
        Name::Blinky => "Blinky",
        Name::Pinky => "Pinky",
        Name::Clyde => "Clyde",
    }
}
