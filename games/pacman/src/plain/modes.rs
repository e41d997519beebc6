//! The two modes, as the manifest lists them.

use ficha_sdk::prelude::*;

use super::level::Variant;
use crate::manifest::mode;

pub fn modes(language: Language) -> [Mode; 2] {
    [classic(language), arcade(language)]
}

fn classic(language: Language) -> Mode {
    mode(Variant::Classic.id(), language.pick("Classic", "Clásico"), language)
        .summary(language.pick("One maze, one life.", "Un laberinto, una vida."))
        .help(plain_help(language))
}

fn arcade(language: Language) -> Mode {
    let levels = Variant::Arcade.levels();
    let tunnels = language.pick(
        "A tunnel at one side comes out at the other, for the ghosts too.",
        "El túnel de un lado sale por el otro, también para los fantasmas.",
    );
    mode(Variant::Arcade.id(), "Arcade", language)
        .summary(text!(
            language,
            "Three lives, three mazes with tunnels and {levels} ever faster levels.",
            "Tres vidas, tres laberintos con túneles y {levels} niveles cada vez más rápidos."
        ))
        .help(format!("{}\n\n{tunnels}", plain_help(language)))
}

fn plain_help(language: Language) -> &'static str {
    language.pick(
        "Blinky (red) closes in vertically first, and speeds up as the dots go. Pinky (pink) \
         closes in horizontally first. Clyde (orange) wanders. They stay blue for 5 seconds, and \
         each scores 100.",
        "Blinky (rojo) se acerca primero en vertical y acelera cuando quedan menos bolitas. \
         Pinky (rosa) se acerca primero en horizontal. Clyde (naranja) deambula. Quedan azules \
         por 5 segundos, y cada uno vale 100.",
    )
}
