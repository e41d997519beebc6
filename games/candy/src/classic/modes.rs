//! The four modes, as the manifest lists them.

use ficha_sdk::prelude::*;

use super::rules::Level;

pub fn mode_id(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Fixed => "fixed",
    }
}

pub fn modes(language: Language) -> [Mode; 4] {
    Level::ALL.map(|level| mode(level, language))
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
    Mode::turn_based(mode_id(level), title).summary(summary).help(help(language))
}

fn help(language: Language) -> &'static str {
    language.pick(
        "Make a block: 3 or more alike in a column. Rows do not count. A block of 3 scores 10 \
         points, and each further candy 10 more. You have 10 moves.",
        "Forme un bloque: 3 o más iguales en una columna. Las filas no cuentan. Un bloque de 3 vale \
         10 puntos, y cada dulce adicional, 10 más. Tiene 10 jugadas.",
    )
}
