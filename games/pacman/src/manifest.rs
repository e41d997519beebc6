//! The game's name, modes, keys and help.

use ficha_sdk::prelude::*;

use crate::deluxe;
use crate::plain::Variant;
use crate::timing::SECOND;

pub fn manifest(language: Language) -> Manifest {
    Manifest::new("pacman", "PacMan")
        .summary(language.pick(
            "Eat every dot in the maze before a ghost catches you.",
            "Coma todas las bolitas del laberinto antes de que un fantasma lo atrape.",
        ))
        .help(language.pick(
            "Pac-Man keeps going until a wall stops him. Press a turn early and he takes it at \
             the next opening.\n\n\
             A dot scores 10. A big dot scores 50 and turns the ghosts blue: eat them before \
             they stop flashing.",
            "Pac-Man avanza hasta topar con una pared. Si indica un giro antes de tiempo, lo \
             hace en el siguiente cruce.\n\n\
             Una bolita vale 10. Una grande vale 50 y vuelve azules a los fantasmas: cómaselos \
             antes de que dejen de parpadear.",
        ))
        .version(env!("CARGO_PKG_VERSION"))
        .author("ficha")
        .modes([classic(language), arcade(language), deluxe(language)])
}

/// The way that an input steers Pac-Man, if it is the player's press of an action.
pub fn way_pressed(seat: Seat, input: Input<'_>) -> Option<Direction> {
    match (seat, input) {
        (0, Input::Press(action)) => Direction::from_id(action),
        _ => None,
    }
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

fn deluxe(language: Language) -> Mode {
    let levels = deluxe::LEVELS;
    mode(deluxe::ID, "Deluxe", language)
        .summary(text!(
            language,
            "Four ghosts that hunt as a team, fruit, an extra life and {levels} levels.",
            "Cuatro fantasmas que cazan en equipo, frutas, una vida extra y {levels} niveles."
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

/// What all modes have in common.
fn mode(id: &str, title: &str, language: Language) -> Mode {
    let arrows = Direction::actions(language, Trigger::Once).into_iter();
    Mode::real_time(id, title, SECOND)
        .actions(arrows.zip(['w', 's', 'a', 'd']).map(|(action, letter)| action.key(letter)))
        .strength("expert", language.pick("Expert", "Experto"))
}
