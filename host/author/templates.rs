//! The starter games, in either of the host's languages.

use include_dir::{Dir, include_dir};
use toml_edit::DocumentMut;

use crate::catalog::SourceLanguage;
use crate::text::Language;
use crate::toolchain::embedded::{self, Files};

static RUST_GAME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/templates/rust");
static PYTHON_GAME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/templates/python");
static JS_GAME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/templates/js");
static C_GAME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/templates/c");
static JS_FILE: &str = include_str!("../templates/one-file/game.js");
static PYTHON_FILE: &str = include_str!("../templates/one-file/game.py");
static SPANISH: &str = include_str!("../templates/spanish.toml");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Template {
    Rust,
    Python,
    JavaScript,
    C,
}

impl Template {
    /// The file that holds the game.
    pub fn main_file(self) -> &'static str {
        match self {
            Self::Rust => "src/lib.rs",
            Self::Python => "game.py",
            Self::JavaScript => "game.js",
            Self::C => "game.c",
        }
    }
}

impl From<SourceLanguage> for Template {
    fn from(language: SourceLanguage) -> Self {
        match language {
            SourceLanguage::JavaScript => Self::JavaScript,
            SourceLanguage::Python => Self::Python,
        }
    }
}

/// A working game with its tests, and then its own copy of the SDK and the contract.
pub(super) fn project(template: Template, language: Language) -> (Files, Files) {
    let (game, sdk) = match template {
        Template::Rust => (&RUST_GAME, embedded::rust_sdk()),
        Template::Python => (&PYTHON_GAME, embedded::python_sdk()),
        Template::JavaScript => (&JS_GAME, embedded::js_sdk()),
        Template::C => (&C_GAME, embedded::c_sdk()),
    };
    let game = embedded::files(game, "").into_iter();
    (game.map(|(path, text)| (path, translated(text, language))).collect(), sdk)
}

/// A first game.
pub(super) fn one_file(source: SourceLanguage, language: Language) -> String {
    let text = match source {
        SourceLanguage::JavaScript => JS_FILE,
        SourceLanguage::Python => PYTHON_FILE,
    };
    translated(text.replace("\r\n", "\n"), language)
}

/// A bot that picks its moves at random.
pub(super) fn bot(template: Template, language: Language) -> String {
    let text = match template {
        Template::Rust => include_str!("../templates/bot/bot.rs"),
        Template::Python => include_str!("../templates/bot/bot.py"),
        Template::JavaScript => include_str!("../templates/bot/bot.js"),
        Template::C => include_str!("../templates/bot/bot.c"),
    };
    translated(text.replace("\r\n", "\n"), language)
}

/// As [`project`], with a bot in place of the game and its tests. `None` for a language that needs no project.
pub(super) fn bot_project(template: Template, language: Language) -> Option<(Files, Files)> {
    if !matches!(template, Template::Rust | Template::C) {
        return None;
    }
    let (mut files, sdk) = project(template, language);
    files.retain(|(path, _)| path.extension().is_none_or(|extension| extension == "toml"));
    for (_, text) in &mut files {
        *text = text.replace("-std=c11", "-std=c11 -DFICHA_BOT");
    }
    files.push((template.main_file().into(), bot(template, language)));
    Some((files, sdk))
}

fn translated(text: String, language: Language) -> String {
    if language != Language::Spanish {
        return text;
    }
    let table: DocumentMut = SPANISH.parse().unwrap_or_default();
    table.iter().fold(text, |text, (english, spanish)| {
        text.replace(english, spanish.as_str().unwrap_or(english))
    })
}
