//! All that the player reads, in English and Spanish.

use ficha_sdk::prelude::*;

use crate::rules::chase::Ending;
use crate::rules::ghost::Name;
use crate::rules::level::Variant;
use crate::rules::{GHOST_POINTS, News, PacMan, SECOND};

pub fn manifest(language: Language) -> Manifest {
    let manifest = Manifest::new("pacman", "PacMan")
        .summary(language.pick(
            "Eat every dot in the maze before Blinky, Pinky or Clyde catches you.",
            "Coma todos los puntos del laberinto antes de que Blinky, Pinky o Clyde lo atrapen.",
        ))
        .help(language.pick(
            "Pac-Man keeps going until a wall stops him. Press a turn early and he takes it at \
             the next opening.\n\n\
             Blinky (red) closes in vertically first, and speeds up as the dots go. Pinky (pink) \
             closes in horizontally first. Clyde (orange) wanders.\n\n\
             A big dot turns the ghosts blue for 5 seconds: eat them before they stop flashing. \
             A dot scores 10, a big dot 50 and a ghost 100.",
            "Pac-Man avanza hasta topar con una pared. Si presiona un giro antes de tiempo, lo \
             toma en la siguiente abertura.\n\n\
             Blinky (rojo) se acerca primero en vertical y acelera cuando quedan menos puntos. \
             Pinky (rosa) se acerca primero en horizontal. Clyde (naranja) deambula.\n\n\
             Un punto grande vuelve azules a los fantasmas por 5 segundos: cómaselos antes de que \
             dejen de parpadear. Un punto vale 10; uno grande, 50; un fantasma, 100.",
        ))
        .version(env!("CARGO_PKG_VERSION"))
        .author("ficha");
    Variant::ALL.map(|variant| mode(variant, language)).into_iter().fold(manifest, Manifest::mode)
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

/// The word across the maze before play begins, two letters to a cell, in an odd number of cells.
pub fn ready(language: Language) -> &'static str {
    language.pick("READY!", " ¡LISTO!  ")
}

pub fn stats(view: View, game: &PacMan, language: Language) -> View {
    let view = view
        .stat("score", language.pick("Score", "Puntaje"), game.score)
        .stat("lives", language.pick("Lives", "Vidas"), game.lives)
        .stat("dots", language.pick("Dots left", "Por comer"), game.chase.dots.count());
    match game.variant {
        Variant::Classic => view,
        Variant::Arcade => {
            view.stat("level", language.pick("Level", "Nivel"), game.chase.level.number)
        }
    }
}

pub fn news(news: News, language: Language) -> (Tone, String) {
    match news {
        News::AteGhost(ghost) => {
            let ghost = name(ghost);
            let text = text!(language, "Ate {ghost}", "Se comió a {ghost}");
            (Tone::Good, format!("{text}: +{GHOST_POINTS}"))
        }
        News::BlinkyHurries => {
            (Tone::Plain, text!(language, "Blinky speeds up!", "¡Blinky acelera!"))
        }
        News::CaughtBy(ghost) => {
            (Tone::Bad, text!(language, "{} caught you!", "¡{} lo atrapó!", name(ghost)))
        }
        News::Cleared { level } => {
            (Tone::Good, text!(language, "Level {level} cleared!", "¡Nivel {level} superado!"))
        }
        News::Won => (Tone::Good, text!(language, "Congratulations!", "¡Felicitaciones!")),
    }
}

/// The sentence that sums up a match.
pub fn summary(game: &PacMan, ending: Ending, language: Language) -> String {
    let (score, level) = (game.score, game.chase.level.number);
    match (ending, game.variant) {
        (Ending::Cleared, Variant::Classic) => text!(
            language,
            "Congratulations! You ate every dot and scored {score}.",
            "¡Felicitaciones! Se comió todos los puntos, con un puntaje de {score}."
        ),
        (Ending::Cleared, Variant::Arcade) => text!(
            language,
            "Congratulations! You cleared all {level} levels and scored {score}.",
            "¡Felicitaciones! Superó los {level} niveles, con un puntaje de {score}."
        ),
        (Ending::CaughtBy(ghost), Variant::Classic) => text!(
            language,
            "{} caught you, with a score of {score}.",
            "{} lo atrapó, con un puntaje de {score}.",
            name(ghost)
        ),
        (Ending::CaughtBy(ghost), Variant::Arcade) => text!(
            language,
            "{} caught you on level {level}, with a score of {score}.",
            "{} lo atrapó en el nivel {level}, con un puntaje de {score}.",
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
