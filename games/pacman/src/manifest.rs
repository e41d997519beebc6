//! The game's name, modes, keys and help.

use ficha_sdk::prelude::*;

use crate::rules::SECOND;
use crate::rules::level::Variant;

pub fn manifest(language: Language) -> Manifest {
    Manifest::new("pacman", "PacMan")
        .summary(language.pick(
            "Eat every dot in the maze before Blinky, Pinky or Clyde catches you.",
            "Coma todas las bolitas del laberinto antes de que Blinky, Pinky o Clyde lo atrapen.",
        ))
        .help(language.pick(
            "Pac-Man keeps going until a wall stops him. Press a turn early and he takes it at \
             the next opening.\n\n\
             Blinky (red) closes in vertically first, and speeds up as the dots go. Pinky (pink) \
             closes in horizontally first. Clyde (orange) wanders.\n\n\
             A big dot turns the ghosts blue for 5 seconds: eat them before they stop flashing. \
             A dot scores 10, a big dot 50 and a ghost 100.",
            "Pac-Man avanza hasta topar con una pared. Si indica un giro antes de tiempo, lo \
             hace en el siguiente cruce.\n\n\
             Blinky (rojo) se acerca primero en vertical y acelera cuando quedan menos bolitas. \
             Pinky (rosa) se acerca primero en horizontal. Clyde (naranja) deambula.\n\n\
             Una bolita grande vuelve azules a los fantasmas por 5 segundos: cómaselos antes de que \
             dejen de parpadear. Una bolita vale 10; una grande, 50; un fantasma, 100.",
        ))
        .version(env!("CARGO_PKG_VERSION"))
        .author("ficha")
        .modes(Variant::ALL.map(|variant| mode(variant, language)))
}

fn mode(variant: Variant, language: Language) -> Mode {
    let levels = variant.levels();
    let mode = |title| Mode::real_time(variant.id(), title, SECOND);
    let mode = match variant {
        Variant::Classic => mode(language.pick("Classic", "Clásico"))
            .summary(language.pick("One maze, one life.", "Un laberinto, una vida.")),
        Variant::Arcade => mode("Arcade")
            .summary(text!(
                language,
                "Three lives, three mazes with tunnels and {levels} ever faster levels.",
                "Tres vidas, tres laberintos con túneles y {levels} niveles cada vez más rápidos."
            ))
            .help(language.pick(
                "A tunnel at one side comes out at the other, for the ghosts too.",
                "El túnel de un lado sale por el otro, también para los fantasmas.",
            )),
    };
    mode.actions(Direction::actions(language, Trigger::Once))
        .strength("expert", language.pick("Expert", "Experto"))
}
