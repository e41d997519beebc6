//! The names of things, in both languages.

use ficha_sdk::prelude::*;

use super::frame::{Banner, Caption};
use super::progress::MOST_STARS;
use super::rules::{Goal, Level, Pair, Special};
use crate::flavour::Flavour;

pub fn banner(banner: Banner, language: Language) -> &'static str {
    match banner {
        Banner::Praise(praise) => praise.word(language),
        Banner::Won => language.pick("Cleared!", "¡Logrado!"),
        Banner::Reshuffle => language.pick("Shuffle", "Mezclando"),
    }
}

pub fn caption(caption: Caption, language: Language) -> String {
    match caption {
        Caption::Pair(kind) => pair(kind, language).into(),
        Caption::Multiplier(times) => text!(language, "Cascade ×{times}", "Cascada ×{times}"),
        Caption::Bonus => text!(language, "Bonus", "Premio"),
    }
}

pub fn level_name(level: &Level, language: Language) -> &'static str {
    let [english, spanish] = level.name;
    language.pick(english, spanish)
}

/// The stars earned, and a dot for each of the others.
pub fn stars(earned: u8) -> String {
    (0..MOST_STARS).map(|star| if star < earned { '★' } else { '·' }).collect()
}

/// A number of special candies, as in "2 striped candies".
pub fn specials(special: Special, count: u32, language: Language) -> String {
    let (one, several) =
        match special {
            Special::Striped => language
                .pick(("striped candy", "striped candies"), ("dulce rayado", "dulces rayados")),
            Special::Wrapped => language
                .pick(("wrapped candy", "wrapped candies"), ("dulce envuelto", "dulces envueltos")),
            Special::Bomb => language
                .pick(("colour bomb", "colour bombs"), ("bomba de color", "bombas de color")),
        };
    format!("{count} {}", if count == 1 { one } else { several })
}

pub fn pair(pair: Pair, language: Language) -> &'static str {
    match pair {
        Pair::TwoStriped => language.pick("Crossfire!", "¡Fuego cruzado!"),
        Pair::StripedAndWrapped => language.pick("Giant cross!", "¡Cruz gigante!"),
        Pair::TwoWrapped => language.pick("Giant blast!", "¡Explosión gigante!"),
        Pair::BombAndPlain(_) => language.pick("Colour bomb!", "¡Bomba de color!"),
        Pair::BombAndStriped(_) => language.pick("Stripe storm!", "¡Lluvia de rayas!"),
        Pair::BombAndWrapped(_) => language.pick("Chain blast!", "¡Explosión en cadena!"),
        Pair::TwoBombs => language.pick("Clean sweep!", "¡Barrido total!"),
    }
}

/// A goal as an order.
pub fn goal(goal: Goal, language: Language) -> String {
    match goal {
        Goal::Score(points) => text!(language, "Score {points} points.", "Sume {points} puntos."),
        Goal::Collect(flavour, count) => {
            let candies = candies(flavour, language);
            text!(language, "Collect {count} {candies}.", "Junte {count} {candies}.")
        }
        Goal::Make(special, count) => {
            text!(language, "Make {}.", "Forme {}.", specials(special, count, language))
        }
        Goal::Combos(count) => text!(language, "Set off {count} combos.", "Haga {count} combos."),
        Goal::Jelly => text!(language, "Clear all the jelly.", "Quite toda la jalea."),
        Goal::Icing => text!(language, "Break all the icing.", "Rompa todo el glaseado."),
        Goal::Cages => text!(language, "Open every cage.", "Abra todas las jaulas."),
        Goal::Chocolate => text!(language, "Break all the chocolate.", "Rompa todo el chocolate."),
        Goal::Acorns => text!(language, "Bring the acorns down.", "Baje las bellotas."),
    }
}

/// How to go about a goal.
pub fn advice(goal: Goal, language: Language) -> &'static str {
    match goal {
        Goal::Score(_) => language.pick(
            "Line up 3 alike, in a row or a column. Longer lines make special candies.",
            "Alinee 3 iguales, en fila o en columna. Las líneas más largas dan dulces especiales.",
        ),
        Goal::Collect(..) => language.pick(
            "Every candy of that colour counts, however you clear it.",
            "Cuenta cada dulce de ese color, lo elimine como lo elimine.",
        ),
        Goal::Make(Special::Striped, _) => language.pick(
            "4 in a line make a striped candy. Line it up to clear its row or column.",
            "4 en línea dan un dulce rayado. Alinéelo para eliminar su fila o su columna.",
        ),
        Goal::Make(Special::Wrapped, _) => language.pick(
            "An L or a T makes a wrapped candy. Line it up, and it explodes twice.",
            "Una L o una T dan un dulce envuelto. Alinéelo y explotará dos veces.",
        ),
        Goal::Make(Special::Bomb, _) => language.pick(
            "5 in a line make a colour bomb. Swap it with a candy to clear that colour.",
            "5 en línea dan una bomba de color. Intercámbiela con un dulce para eliminar ese color.",
        ),
        Goal::Combos(_) => language.pick(
            "Swap two special candies with each other for a combo.",
            "Intercambie dos dulces especiales entre sí para hacer un combo.",
        ),
        Goal::Jelly => language.pick(
            "Clear a candy that lies on jelly to take a layer off.",
            "Elimine un dulce que esté sobre la jalea para quitarle una capa.",
        ),
        Goal::Icing => language.pick(
            "A line beside icing breaks a layer of it. So does a blast.",
            "Una línea junto al glaseado le rompe una capa. Una explosión también.",
        ),
        Goal::Cages => language.pick(
            "A caged candy cannot move. Line it up where it is to free it.",
            "Un dulce enjaulado no se mueve. Alinéelo donde está para liberarlo.",
        ),
        Goal::Chocolate => language.pick(
            "A line beside chocolate breaks it. It spreads after a move that breaks none.",
            "Una línea junto al chocolate lo rompe. Crece tras una jugada que no rompa ninguno.",
        ),
        Goal::Acorns => language.pick(
            "Clear the candies under an acorn, until it reaches the foot of its column.",
            "Elimine los dulces bajo cada bellota, hasta que llegue al pie de su columna.",
        ),
    }
}

fn candies(flavour: Flavour, language: Language) -> &'static str {
    match flavour {
        Flavour::Cherry => language.pick("red balls", "bolas rojas"),
        Flavour::Lemon => language.pick("yellow diamonds", "rombos amarillos"),
        Flavour::Blueberry => language.pick("blue triangles", "triángulos azules"),
        Flavour::Grape => language.pick("purple crosses", "cruces moradas"),
        Flavour::Mint => language.pick("green squares", "cuadrados verdes"),
        Flavour::Anise => language.pick("cyan hearts", "corazones celestes"),
    }
}
