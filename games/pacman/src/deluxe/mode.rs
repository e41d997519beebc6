//! The mode, as the manifest lists it.

use ficha_sdk::prelude::*;

use super::ID;
use super::level::LEVELS;
use crate::manifest;

pub fn mode(language: Language) -> Mode {
    manifest::mode(ID, "Deluxe", language)
        .summary(text!(
            language,
            "Four ghosts that hunt as a team, fruit, an extra life and {LEVELS} levels.",
            "Cuatro fantasmas que cazan en equipo, frutas, una vida extra y {LEVELS} niveles."
        ))
        .help(language.pick(
            "Blinky (red) follows you, Pinky (pink) heads you off, Inky (cyan) comes from the \
             other side, and Clyde (orange) backs away when near. Now and then all turn round and \
             make for their corners. Tunnels slow them down.\n\n\
             Ghosts on one big dot score 200, 400, 800 and 1,600. Fruit appears under their house \
             twice a level. 10,000 points earn an extra life.",
            "Blinky (rojo) lo sigue, Pinky (rosa) le corta el paso, Inky (celeste) llega por el \
             otro lado y Clyde (naranja) se aleja cuando está cerca. Cada tanto, todos dan la \
             vuelta y van a sus esquinas. Los túneles los frenan.\n\n\
             Con una misma bolita grande, los fantasmas valen 200, 400, 800 y 1600. Bajo su casa \
             aparece fruta dos veces por nivel. Con 10 000 puntos gana una vida extra.",
        ))
}
