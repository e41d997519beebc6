//! The game's name, keys and help.

use ficha_sdk::prelude::*;

use crate::controls::{CANCEL, PICK};

/// A second key for each of [`Direction::ALL`].
const LETTERS: [char; 4] = ['w', 's', 'a', 'd'];

pub fn manifest(language: Language, modes: impl IntoIterator<Item = Mode>) -> Manifest {
    Manifest::new("candy", "MiniCandyCrash")
        .summary(language.pick(
            "Swap candies to line up three or more alike, level by level or in ten moves.",
            "Intercambie dulces para alinear tres o más iguales, por niveles o en diez jugadas.",
        ))
        .help(help(language))
        .mode_heading(language.pick("Choose a board type:", "Elija tipo de tablero:"))
        .version(env!("CARGO_PKG_VERSION"))
        .author("ficha")
        .modes(
            modes
                .into_iter()
                .map(|mode| mode.actions(actions(language)).strength("normal", "Normal")),
        )
}

fn actions(language: Language) -> impl Iterator<Item = Action> {
    let directions = Direction::actions(language, Trigger::Repeat).into_iter().zip(LETTERS);
    directions.map(|(action, letter)| action.key(letter)).chain([
        Action::new(PICK, language.pick("Pick", "Tomar")).key(Key::Space).key(Key::Enter),
        Action::new(CANCEL, language.pick("Cancel", "Cancelar")).key(Key::Backspace),
    ])
}

fn help(language: Language) -> &'static str {
    language.pick(
        "Swap two neighbouring candies to line up 3 or more alike. They vanish and the candies \
         above fall, which can line up more. A swap that clears nothing uses no move.\n\n\
         Swipe or drag a candy towards its neighbour, or tap or click one and then the other. \
         With a keyboard, pick a candy and push it in any direction, or type the row and column \
         of each, as in 9 1 9 2; row 1 is at the bottom. Typing 0 0 0 0 ends the game and keeps your score.",
        "Intercambie dos dulces vecinos para alinear 3 o más iguales. Desaparecen y caen los dulces \
         de arriba, lo que puede alinear más. Un intercambio que no elimina nada no gasta una jugada.\n\n\
         Deslice o arrastre un dulce hacia su vecino, o toque o haga clic en uno y luego en el otro. \
         Con un teclado, tome un dulce y empújelo en cualquier dirección, o escriba la fila y la \
         columna de cada uno, como en 9 1 9 2; la fila 1 es la de abajo. Escribir 0 0 0 0 \
         termina la partida y conserva su puntaje.",
    )
}
