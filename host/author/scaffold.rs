//! `ficha new`: a game to start from.

use std::ffi::OsStr;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::{Template, python, templates};
use crate::catalog::SourceLanguage;
use crate::contract::validate::is_id;
use crate::error::{Error, Result};
use crate::files::resolved;
use crate::look::Charset;
use crate::text::{Language, phrase};
use crate::toolchain::embedded::{self, Files};

/// What the templates call themselves, so that each is a working game as it stands.
const PLACEHOLDER_ID: &str = "my-game";
const PLACEHOLDER_TITLE: &str = "My game";
const PLACEHOLDER_GAME: &str = "its-game";

#[derive(Clone, Copy)]
pub(crate) enum Starter<'a> {
    Game,
    /// With the name of the game that it plays.
    BotFor(&'a str),
}

/// A new game's names: `piña loca` gives the id `pinia-loca` and the title `Piña loca`.
struct Names {
    id: String,
    title: String,
}

/// Creates a project in `folder`, whose name gives the game its id, and returns that id.
pub(crate) fn create_project(
    folder: &Path,
    template: Template,
    kind: Starter<'_>,
    language: Language,
) -> Result<String> {
    let names = Names::of(resolved(folder).file_name())?;
    let (game, sdk) = match kind {
        Starter::Game => templates::project(template, language),
        Starter::BotFor(_) => templates::bot_project(template, language)
            .ok_or_else(|| Error::usage(phrase!("new-bot-one-file")))?,
    };
    let game = game.into_iter().map(|(path, text)| (path, names.fill_in(&text, kind)));
    write_all_or_none(folder, &game.chain(sdk).collect())?;
    Ok(names.id)
}

/// As [`create_project`], for a game in one file.
pub(crate) fn create_file(
    path: &Path,
    source: SourceLanguage,
    kind: Starter<'_>,
    language: Language,
) -> Result<String> {
    let (id, text) = one_file(path, source, kind, language)?;
    write_all_or_none(Path::new(""), &vec![(path.into(), text)]).map(|()| id)
}

/// The id and the text of the starter for a file at `path`.
pub(crate) fn one_file(
    path: &Path,
    source: SourceLanguage,
    kind: Starter<'_>,
    language: Language,
) -> Result<(String, String)> {
    let names = Names::of(path.file_stem())?;
    let text = match kind {
        Starter::Game => templates::one_file(source, language),
        Starter::BotFor(_) => templates::bot(source.into(), language),
    };
    let text = names.fill_in(&text, kind);
    Ok((names.id, text))
}

/// What to run in a new project to get its build tool, where each project has its own.
pub(crate) fn install_command(template: Template) -> Option<String> {
    (template == Template::Python).then(|| python::install_command(Path::new(".venv")))
}

fn write_all_or_none(folder: &Path, files: &Files) -> Result<()> {
    let mut paths = files.iter().map(|(path, _)| folder.join(path));
    match paths.find(|path| path.symlink_metadata().is_ok()) {
        Some(taken) => Err(phrase!("new-exists", path = &taken).into()),
        None => embedded::write(folder, files),
    }
}

impl Names {
    fn of(name: Option<&OsStr>) -> Result<Self> {
        let name: String = name.unwrap_or_default().to_string_lossy().trim().nfc().collect();
        // Without its tilde, "año" would be another word.
        let id = Charset::Ascii.fold(&name.to_lowercase().replace('ñ', "ni")).replace(' ', "-");
        if !is_id(&id) {
            return Err(Error::usage(phrase!("new-bad-name", name = name)));
        }
        let mut letters = name.chars().map(|each| if each.is_alphanumeric() { each } else { ' ' });
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        Ok(Self { id, title: first.chain(letters).collect() })
    }

    fn fill_in(&self, template: &str, kind: Starter<'_>) -> String {
        let named =
            template.replace(PLACEHOLDER_ID, &self.id).replace(PLACEHOLDER_TITLE, &self.title);
        match kind {
            Starter::Game => named,
            // A publisher's name may have a quote in it.
            Starter::BotFor(game) => {
                named.replace(&format!("{PLACEHOLDER_GAME:?}"), &format!("{game:?}"))
            }
        }
    }
}
