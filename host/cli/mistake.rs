//! A command line that could not be parsed, in either language.

use std::error::Error as _;
use std::ffi::OsString;
use std::io::{self, Write};
use std::num::ParseIntError;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use super::help::{command_in, language_of, placeholder};
use crate::text::{Language, Phrase, clean_text};

/// Prints the help or the mistake that ended the parsing of `arguments`.
pub(super) fn report(error: clap::Error, arguments: &[OsString]) -> ExitCode {
    // Translated only now, so that a command line that is right does not wait for it.
    let language = language_of(arguments);
    let error = command_in(language).try_get_matches_from(arguments).err().unwrap_or(error);
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        let _ = error.print();
        return ExitCode::SUCCESS;
    }
    // A mistake repeats what was typed, which may be a stranger's file name.
    let words = translate(&error, language).unwrap_or_else(|| clean_text(error.to_string()));
    let _ = write!(io::stderr(), "{words}");
    ExitCode::from(2)
}

/// English is clap's own. Other languages have `usage-mistake-*`.
fn translate(error: &clap::Error, language: Language) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let say = |id: &str, what: &str, detail: &str| {
        let phrase = Phrase::new(format!("usage-mistake-{id}"));
        phrase.with("what", what).with("detail", detail).try_say(language)
    };
    let what = part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand))?;
    let detail = part(ContextKind::InvalidValue).or_else(|| part(ContextKind::PriorArg));
    let id = match (error.kind(), &detail) {
        (ErrorKind::InvalidSubcommand, _) => "command",
        (ErrorKind::UnknownArgument, _) => "argument",
        (ErrorKind::MissingRequiredArgument, _) => "missing",
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => "no-value",
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues, _) => {
            "value"
        }
        (ErrorKind::ArgumentConflict, Some(prior)) if *prior == what => "twice",
        (ErrorKind::ArgumentConflict, Some(_)) => "conflict",
        _ => return None,
    };
    let mistake = say(id, &what, &detail.unwrap_or_default())?;
    let tips = [
        ("like", ContextKind::SuggestedSubcommand),
        ("like", ContextKind::SuggestedArg),
        ("values", ContextKind::ValidValue),
    ];
    let tips = tips.into_iter().filter_map(|(id, kind)| say(id, &part(kind)?, ""));
    // Our own parsers say what they take; that of numbers says it in English.
    let form = error.source().filter(|source| !source.is::<ParseIntError>());
    let form = form.and_then(|form| say("values", &placeholder(&form.to_string(), language), ""));
    let sentences: Vec<_> = [mistake].into_iter().chain(tips).chain(form).collect();
    Some(format!("ficha: {}\n{}\n", sentences.join(" "), say("help", "", "")?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_mistake_is_named_in_spanish() {
        for (line, expected) in [
            ("paly", "El comando \"paly\" no existe. ¿Quiso decir "),
            ("list --jsno", "No se esperaba \"--jsno\". ¿Quiso decir --json?"),
            ("play", "Falta <JUEGO>."),
            ("play x --mode", "A --mode <MODO> le falta su valor."),
            ("play x --seed mil", "\"mil\" no sirve como valor de --seed <N>.\n"),
            ("play x --set x", "--set <OPCIÓN=VALOR>. Los valores son: OPCIÓN=VALOR."),
            ("--lang francés", "Los valores son: es | en | fr | ..."),
            ("list --json=1", "\"1\" no sirve como valor de --json."),
            ("new x --template go", "Los valores son: rust, python, js, c."),
            ("play x --seed 1 --seed 2", "--seed <N> se puede dar una sola vez."),
            ("replay x --verify --script", "--verify no se puede usar con --script."),
        ] {
            let arguments = ["ficha"].into_iter().chain(line.split(' '));
            let error = command_in(Language::Spanish).try_get_matches_from(arguments).unwrap_err();
            let words = translate(&error, Language::Spanish).unwrap();
            assert!(words.contains(expected), "{line}: {words}");
            assert_eq!(translate(&error, Language::English), None);
        }
    }
}
