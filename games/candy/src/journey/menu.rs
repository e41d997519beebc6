//! The mode and its levels, as the host's menus list them.

use ficha_sdk::prelude::*;

use super::levels::LEVELS;
use super::progress::Progress;
use super::rules::SPARE_MOVE_POINTS;
use super::words;

pub const MODE: &str = "journey";
/// The setting that chooses the level.
pub const LEVEL: &str = "level";

pub fn mode(language: Language) -> Mode {
    let count = LEVELS.len();
    Mode::turn_based(MODE, language.pick("Journey", "Aventura"))
        .summary(text!(
            language,
            "{count} levels with special candies, jelly and chocolate. Rows count too.",
            "{count} niveles con dulces especiales, jalea y chocolate. Las filas también cuentan."
        ))
        .help(help(language))
        .setting(level_setting(0..count, &Progress::default(), language))
}

/// The setting, with only the levels that `progress` opens.
pub fn open_levels(progress: &str, language: Language) -> Setting {
    let progress = Progress::read(progress);
    level_setting(progress.open_levels(), &progress, language)
}

/// The id of a level among the setting's choices, which is its number.
pub fn level_id(index: usize) -> String {
    (index + 1).to_string()
}

fn level_setting(
    indexes: impl Iterator<Item = usize>,
    progress: &Progress,
    language: Language,
) -> Setting {
    let label = |index: usize| {
        let name = format!("{}. {}", index + 1, words::level_name(&LEVELS[index], language));
        match progress.stars(index) {
            0 => name,
            stars => format!("{name} {}", words::stars(stars)),
        }
    };
    let choices: Vec<_> = indexes.map(|index| (level_id(index), label(index))).collect();
    let choices = choices.iter().map(|(id, label)| (id.as_str(), label.as_str()));
    Setting::choice(LEVEL, language.pick("Level", "Nivel"), choices)
        .default_choice(level_id(progress.level_to_play()))
}

fn help(language: Language) -> String {
    text!(
        language,
        "Reach the level's goal before the moves run out. Rows and columns both count, and each \
         step of a cascade scores more. Each spare move earns {SPARE_MOVE_POINTS} points and fires a \
         striped candy. A win earns a star and opens the next level; a high score earns two or three.\n\n\
         -o- |o|  Striped, from 4 in a line: clears its row or column.\n\
         (o)  Wrapped, from an L or a T: explodes twice.\n\
         (@)  Colour bomb, from 5 in a line: swap it with a candy to clear that colour.\n\
         Swap any two special candies for a combo.\n\n\
         .o. :o:  Jelly, one layer or two: clear the candy on it.\n\
         [1]  Icing: each line beside it breaks a layer.\n\
         {{o}}  Cage: line up its candy, which cannot move.\n\
         %%%  Chocolate: breaks like icing, and spreads after a move that breaks none.\n\
         \\V/  Acorn: bring it to the foot of its column.",
        "Cumpla el objetivo del nivel antes de agotar las jugadas. Cuentan las filas y las columnas, y \
         cada paso de una cascada vale más. Cada jugada sobrante da {SPARE_MOVE_POINTS} puntos y dispara \
         un dulce rayado. Ganar da una estrella y abre el nivel siguiente; un buen puntaje da dos o tres.\n\n\
         -o- |o|  Rayado, con 4 en línea: elimina su fila o su columna.\n\
         (o)  Envuelto, con una L o una T: explota dos veces.\n\
         (@)  Bomba de color, con 5 en línea: intercámbiela con un dulce para eliminar ese color.\n\
         Intercambie dos dulces especiales para hacer un combo.\n\n\
         .o. :o:  Jalea, de una o dos capas: elimine el dulce que tiene encima.\n\
         [1]  Glaseado: cada línea a su lado le rompe una capa.\n\
         {{o}}  Jaula: alinee su dulce, que no puede moverse.\n\
         %%%  Chocolate: se rompe como el glaseado, y crece tras una jugada que no rompa ninguno.\n\
         \\V/  Bellota: llévela al pie de su columna."
    )
}
