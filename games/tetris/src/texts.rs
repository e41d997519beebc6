//! Prompts, messages and summaries, in English and Spanish.

use ficha_sdk::prelude::*;

use crate::rules::clear::{Clear, Spin};
use crate::rules::field::{Ending, Field};
use crate::rules::modern::SPRINT_LINES;
use crate::rules::notice::{Notice, Refusal};
use crate::rules::versus::{Delivery, Versus, rival};

pub fn ask_count(language: Language) -> &'static str {
    language.pick("How many pieces do you want to place?", "¿Cuántas piezas desea colocar?")
}

pub fn ask_enter(language: Language) -> &'static str {
    language.pick(
        "Press Enter to place the next piece.",
        "Presione Enter para colocar la siguiente pieza.",
    )
}

pub fn ask_command(language: Language) -> &'static str {
    language.pick(
        "Command (S drop, D right, I left, A down, R rotate, Q quit):",
        "Comando (S soltar, D derecha, I izquierda, A abajo, R rotar, Q salir):",
    )
}

pub fn notice(notice: &Notice, language: Language) -> (Tone, String) {
    let good = |text| (Tone::Good, text);
    let bad = |text| (Tone::Bad, text);
    match notice {
        Notice::BadCount(mistake) => bad(mistake.explain(language)),
        Notice::CountTooSmall(count) => bad(text!(
            language,
            "The number of pieces must be at least 1, not {count}.",
            "El número de piezas debe ser al menos 1, no {count}."
        )),
        Notice::CountMissing => bad(text!(
            language,
            "First type how many pieces to place.",
            "Primero escriba cuántas piezas colocar."
        )),
        Notice::EnterOnly(word) => bad(text!(
            language,
            "\"{word}\" does nothing here: just press Enter.",
            "\"{word}\" no hace nada aquí: solo presione Enter."
        )),
        Notice::NoCommand => {
            bad(text!(language, "You typed no command.", "No escribió ningún comando."))
        }
        Notice::UnknownCommand(word) => bad(text!(
            language,
            "\"{word}\" is not a command: use S, D, I, A, R or Q.",
            "\"{word}\" no es un comando: use S, D, I, A, R o Q."
        )),
        Notice::Refused(why) => bad(refusal(*why, language).into()),
        Notice::RowsCleared { rows, points } => {
            let rows = lines((*rows).into(), language);
            good(text!(language, "{rows}: +{points} points", "{rows}: +{points} puntos"))
        }
        Notice::Cleared { clear, points } => {
            good(format!("{} +{points}", clear_name(*clear, language)))
        }
        Notice::BackToBack { points } => {
            good(text!(language, "Back-to-back +{points}", "Consecutivo +{points}"))
        }
        Notice::Combo { length, points } => good(format!("Combo {length} +{points}")),
        Notice::LevelReached(reached) => (Tone::Plain, level(*reached, language)),
    }
}

pub fn level(level: i64, language: Language) -> String {
    text!(language, "Level {level}", "Nivel {level}")
}

fn refusal(refusal: Refusal, language: Language) -> &'static str {
    let (english, spanish) = match refusal {
        Refusal::BlockedLeft => ("No room to move left.", "No hay espacio a la izquierda."),
        Refusal::BlockedRight => ("No room to move right.", "No hay espacio a la derecha."),
        Refusal::NoRoomToTurn => ("No room to rotate.", "No hay espacio para rotar."),
        Refusal::SquareDoesNotTurn => ("The square does not rotate.", "El cuadrado no rota."),
    };
    language.pick(english, spanish)
}

pub fn clear_name(clear: Clear, language: Language) -> &'static str {
    let (english, spanish) = match (clear.spin, clear.rows) {
        (None, ..=1) => ("Single", "Sencillo"),
        (None, 2) => ("Double", "Doble"),
        (None, 3) => ("Triple", "Triple"),
        (None, _) => ("Tetris!", "¡Tetris!"),
        (Some(Spin::Mini), 0) => ("Mini T-spin", "Mini T-spin"),
        (Some(Spin::Mini), 1) => ("Mini T-spin single", "Mini T-spin sencillo"),
        (Some(Spin::Mini), _) => ("Mini T-spin double", "Mini T-spin doble"),
        (Some(Spin::Full), 0) => ("T-spin", "T-spin"),
        (Some(Spin::Full), 1) => ("T-spin single", "T-spin sencillo"),
        (Some(Spin::Full), 2) => ("T-spin double", "T-spin doble"),
        (Some(Spin::Full), _) => ("T-spin triple", "T-spin triple"),
    };
    language.pick(english, spanish)
}

pub fn delivery(game: &Versus, delivery: Delivery, language: Language) -> String {
    let (name, rows) = (game.name(delivery.sender), rows(delivery.rows, language));
    text!(language, "{name} sends {rows}", "{name} envía {rows}")
}

pub fn cause(ending: Ending, language: Language) -> &'static str {
    match ending {
        Ending::Completed => language.pick("All placed", "Todo colocado"),
        Ending::NoRoom => language.pick("No room for another piece", "No cabe otra pieza"),
        Ending::Quit => language.pick("You ended the game", "Usted terminó la partida"),
    }
}

/// How a match for one ended, for every ending but a finished sprint.
pub fn summary(cause: &str, field: &Field, language: Language) -> String {
    let pieces = counted(field.pieces, language.pick("piece", "pieza"));
    let lines = lines(field.lines, language);
    let points = counted(field.score, language.pick("point", "punto"));
    text!(
        language,
        "{cause}: {pieces}, {lines} and {points}.",
        "{cause}: {pieces}, {lines} y {points}."
    )
}

pub fn sprint_summary(milliseconds: u64, language: Language) -> String {
    let (seconds, hundredths) = (milliseconds / 1000, milliseconds % 1000 / 10);
    let time = format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60);
    text!(language, "{SPRINT_LINES} lines in {time}!", "¡{SPRINT_LINES} líneas en {time}!")
}

pub fn versus_summary(game: &Versus, language: Language) -> String {
    let Some(winner) = game.winner() else {
        return text!(
            language,
            "A draw: both wells filled at once.",
            "Empate: los dos tableros se llenaron a la vez."
        );
    };
    let (name, loser) = (game.name(winner), game.name(rival(winner)));
    let sent = rows(game.well(winner).sent(), language);
    let pace = hundredths(game.well(winner).pace());
    text!(
        language,
        "{name} beat {loser}, sending {sent} at {pace} pieces a second.",
        "{name} venció a {loser}: envió {sent}, a {pace} piezas por segundo."
    )
}

/// `pace` is in hundredths.
pub fn pace_summary(pace: u64, language: Language) -> String {
    let pace = hundredths(pace);
    text!(language, "{pace} pieces a second.", "{pace} piezas por segundo.")
}

pub fn hundredths(count: u64) -> String {
    format!("{}.{:02}", count / 100, count % 100)
}

pub fn rows(count: u32, language: Language) -> String {
    counted(count.into(), language.pick("row", "fila"))
}

fn lines(count: i64, language: Language) -> String {
    counted(count, language.pick("line", "línea"))
}

/// For nouns whose plural adds an s.
fn counted(count: i64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
