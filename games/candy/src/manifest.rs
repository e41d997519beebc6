//! The game's name, modes, keys and help.

use ficha_sdk::prelude::*;

use crate::controls::{CANCEL, PICK};
use crate::rules::Level;

pub fn mode_id(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Fixed => "fixed",
    }
}

pub fn manifest(language: Language) -> Manifest {
    Manifest::new("candy", "MiniCandyCrash")
        .summary(language.pick(
            "Swap candies to stack three or more alike. You have ten moves.",
            "Intercambie dulces para apilar tres o más iguales. Tiene diez jugadas.",
        ))
        .help(help(language))
        .mode_heading(language.pick("Choose a board type:", "Elija tipo de tablero:"))
        .version(env!("CARGO_PKG_VERSION"))
        .author("ficha")
        .modes(Level::ALL.map(|level| mode(level, language)))
}

fn mode(level: Level, language: Language) -> Mode {
    let (title, summary) = match level {
        Level::Easy => language.pick(
            ("Easy", "Three colours, and long cascades."),
            ("Fácil", "Tres colores y cascadas largas."),
        ),
        Level::Medium => language.pick(
            ("Medium", "Four colours: blocks take some finding."),
            ("Intermedio", "Cuatro colores: hay que buscar los bloques."),
        ),
        Level::Hard => language.pick(
            ("Hard", "Five colours, and little left to luck."),
            ("Difícil", "Cinco colores y poco margen para la suerte."),
        ),
        Level::Fixed => language.pick(
            ("Fixed board", "Three colours, always from the same start."),
            ("Tablero fijo", "Tres colores, siempre con el mismo comienzo."),
        ),
    };
    Mode::turn_based(mode_id(level), title)
        .summary(summary)
        .actions(Direction::actions(language, Trigger::Repeat))
        .action(Action::new(PICK, language.pick("Pick", "Tomar")).key(Key::Space).key(Key::Enter))
        .action(Action::new(CANCEL, language.pick("Cancel", "Cancelar")).key(Key::Backspace))
        .strength("normal", "Normal")
}

fn help(language: Language) -> &'static str {
    language.pick(
        "Swap two neighbouring candies to make a block: 3 or more alike in a column. Rows do not \
         count. Blocks vanish and the candies above fall, which can make more blocks.\n\n\
         A block of 3 scores 10 points, and each further candy 10 more. You have 10 moves; a swap \
         that makes no block uses none.\n\n\
         Pick a candy and push it in any direction, click two candies, or drag one onto its \
         neighbour. Or type the row and column of each, as in 9 1 9 2; row 1 is at the bottom. \
         0 0 0 0 ends the game and keeps your score.",
        "Intercambie dos dulces vecinos para formar un bloque: 3 o más iguales en una columna. Las \
         filas no cuentan. Los bloques desaparecen y caen los dulces de arriba, lo que puede formar \
         más bloques.\n\n\
         Un bloque de 3 vale 10 puntos, y cada dulce adicional, 10 más. Tiene 10 jugadas; un intercambio \
         que no forma un bloque no gasta ninguna.\n\n\
         Tome un dulce y empújelo en cualquier dirección, haga clic en dos dulces o arrastre uno \
         hasta su vecino. O escriba la fila y la columna de cada uno, como en 9 1 9 2; la fila 1 es \
         la de abajo. 0 0 0 0 termina la partida y conserva su puntaje.",
    )
}
