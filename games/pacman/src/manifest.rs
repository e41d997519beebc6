//! The game's name, keys and help.

use ficha_sdk::prelude::*;

use crate::timing::SECOND;

pub fn manifest(language: Language, modes: impl IntoIterator<Item = Mode>) -> Manifest {
    Manifest::new("pacman", "PacMan")
        .summary(language.pick(
            "Eat every dot in the maze before a ghost catches you.",
            "Coma todas las bolitas del laberinto antes de que un fantasma lo atrape.",
        ))
        .help(language.pick(
            "Swipe to steer Pac-Man. With a keyboard, use the arrows. He keeps going until a wall \
             stops him. Steer early and he turns at the next opening.\n\n\
             A dot scores 10. A big dot scores 50 and turns the ghosts blue: eat them before \
             they stop flashing.",
            "Deslice el dedo para guiar a Pac-Man. Con un teclado, use las flechas. Avanza hasta \
             topar con una pared. Si indica un giro antes de tiempo, lo hace en el siguiente cruce.\n\n\
             Una bolita vale 10. Una grande vale 50 y vuelve azules a los fantasmas: cómaselos \
             antes de que dejen de parpadear.",
        ))
        .version(env!("CARGO_PKG_VERSION"))
        .author("ficha")
        .modes(modes)
}

/// The way that an input steers Pac-Man, if it is the player's press of an action.
pub fn way_pressed(seat: Seat, input: Input<'_>) -> Option<Direction> {
    match (seat, input) {
        (0, Input::Press(action)) => Direction::from_id(action),
        _ => None,
    }
}

/// What all modes have in common.
pub fn mode(id: &str, title: &str, language: Language) -> Mode {
    let arrows = Direction::actions(language, Trigger::Once).into_iter();
    Mode::real_time(id, title, SECOND)
        .actions(arrows.zip(['w', 's', 'a', 'd']).map(|(action, letter)| action.key(letter)))
        .strength("expert", language.pick("Expert", "Experto"))
}
