//! `ficha test`: scripts run against one component, with their golden screens.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use similar::TextDiff;
use unicode_normalization::UnicodeNormalization;

use super::project::Project;
use super::{check, golden, golden_picture, sources};
use crate::catalog::{Game, SourceLanguage, is_game_file};
use crate::error::{Error, Result};
use crate::files::{self, MIB, publish};
use crate::front::script::{self, Reply, Runner, ScriptCommand};
use crate::play::MatchOptions;
use crate::recording::Recording;
use crate::render::view::photograph;
use crate::text::{Language, Phrase, clean_line, phrase};

/// For a script with no `seed` or `lang` line. Golden screens depend on both, so they never change.
const SEED: u64 = 1;
const LANGUAGE: Language = Language::English;

const LARGEST_FILE_MIB: u64 = 64;
const LOG_LINES: usize = 20;

/// What came of one script.
#[derive(Debug, Default)]
pub(crate) struct ScriptResult {
    pub error: Option<Error>,
    /// The lines of JSON that `view` asked for.
    pub views: Vec<String>,
    /// How the screen differed from the golden one.
    pub diff: Vec<String>,
    /// After a failure, the end of the game's log.
    pub log: Vec<String>,
    /// The golden screens written.
    pub blessed: Vec<PathBuf>,
}

/// The script at `path`; or those in its `tests` folder; or those in the folder itself. For a game's file, it is the
/// script of the same name, or else those in the `tests` folder beside it.
pub(crate) fn scripts(path: &Path) -> Result<Vec<PathBuf>> {
    if fs::metadata(path).map_err(Error::reading(path))?.is_dir() {
        let tests = path.join("tests");
        let found = scripts_in(&tests).or_else(|| scripts_in(path));
        return found.ok_or_else(|| phrase!("test-none", path = &tests).into());
    }
    if !is_game_file(path) {
        return Ok(vec![path.into()]);
    }
    let own = path.with_extension("ficha");
    let found = own.is_file().then(|| vec![own.clone()]);
    let found = found.or_else(|| scripts_in(&path.with_file_name("tests")));
    found.ok_or_else(|| phrase!("test-none-for-file", path = &own).into())
}

/// The game's file that `path` names, or that has the name of the script at `path`.
pub(crate) fn file_of(path: &Path) -> Option<PathBuf> {
    let namesakes = SourceLanguage::ALL.map(|language| path.with_extension(language.extension()));
    let mut files = std::iter::once(path.into()).chain(namesakes);
    files.find(|file| path.is_file() && is_game_file(file) && file.is_file())
}

/// `None` if there are none.
fn scripts_in(folder: &Path) -> Option<Vec<PathBuf>> {
    let is_script = |file: &PathBuf| {
        !sources::is_hidden(file) && file.extension().is_some_and(|extension| extension == "ficha")
    };
    let short = |file: PathBuf| file.strip_prefix(".").map_or(file.clone(), Into::into);
    let found: Vec<_> = sources::entries(folder).into_iter().filter(is_script).map(short).collect();
    (!found.is_empty()).then_some(found)
}

/// The project that `path` is in: its own folder, or the one above.
pub(crate) fn project_of(path: &Path) -> Result<Project> {
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let folder = if folder == Path::new("") { Path::new(".") } else { folder };
    Project::open(folder)
        .or_else(|_| Project::open(&folder.join("..")))
        .map_err(|_| Error::usage(phrase!("test-no-project", path = path)))
}

/// Runs the script at `path`. With `bless`, golden screens that are missing or differ are written.
pub(crate) fn run(game: &Game, path: &Path, bless: bool) -> ScriptResult {
    let mut runner = Runner::new(game.clone(), MatchOptions::default(), SEED, LANGUAGE);
    let mut result = ScriptResult::default();
    let mut seen = HashSet::new();
    let mut replied = |runner: &mut Runner, reply| match reply {
        Reply::View(json) => {
            result.views.push(json);
            Ok(())
        }
        Reply::Screen(name) => {
            let golden = path.with_extension(format!("{name}.screen"));
            // A name used twice says that the two screens are alike, which blessing must not hide.
            let bless = seen.insert(name) && bless;
            result.compare(&golden::render(&*runner.view()?), golden, bless)
        }
        Reply::Picture(name, theme) => {
            let (golden, found) = (
                path.with_extension(format!("{name}.png")),
                photograph(&*runner.view()?, theme.palette(false)),
            );
            let is_blessed = golden_picture::compare(
                &found,
                &golden,
                seen.insert(format!("{name}.png")) && bless,
            )?;
            result.blessed.extend(is_blessed.then_some(golden));
            Ok(())
        }
        Reply::Conformance => check::again(&runner.room()?.played),
    };
    let ran = read_script(path)
        .and_then(|text| script::run(&mut runner, &mut text.as_bytes(), path, &mut replied));
    if ran.is_err() {
        let log = runner.log();
        result.log = log[log.len().saturating_sub(LOG_LINES)..].into();
    }
    ScriptResult { error: ran.err(), ..result }
}

/// The matches that the script at `path` plays, and the error at which it stopped, if any. No screen is compared.
pub(crate) fn matches(game: &Game, path: &Path) -> (Vec<Recording>, Option<Error>) {
    let mut runner = Runner::new(game.clone(), MatchOptions::default(), SEED, LANGUAGE);
    let ran = read_script(path)
        .and_then(|text| script::run(&mut runner, &mut text.as_bytes(), path, &mut |_, _| Ok(())));
    let last = runner.recording();
    (runner.earlier.into_iter().chain(last).collect(), ran.err())
}

impl ScriptResult {
    fn compare(&mut self, screen: &str, golden: PathBuf, bless: bool) -> Result<()> {
        let (wanted, found) = (read(&golden)?.as_deref().map(normalised), normalised(screen));
        let complaint: Phrase = match &wanted {
            Some(wanted) if *wanted == found => return Ok(()),
            _ if bless => {
                return publish(&golden, screen.as_bytes()).map(|()| self.blessed.push(golden));
            }
            Some(_) => phrase!("test-screen-differs", path = &golden),
            None => phrase!("test-screen-missing", path = &golden),
        };
        let diff = TextDiff::from_lines(wanted.as_deref().unwrap_or_default(), &found);
        let diff = diff.unified_diff().context_radius(2).to_string();
        // Line numbers would be those of the normalised text, not of the file.
        let line = |line: &str| clean_line(if line.starts_with("@@") { " ..." } else { line });
        self.diff = diff.lines().skip(1).map(line).collect();
        Err(complaint.into())
    }
}

/// A screen without what editors and version control change unasked.
fn normalised(screen: &str) -> String {
    let lines = screen.lines().map(str::trim_end).filter(|line| !line.is_empty());
    lines.flat_map(|line| line.nfc().chain(['\n'])).collect()
}

/// The text of a file in any usual encoding, with any line endings. `None` if there is no such file.
fn read(path: &Path) -> Result<Option<String>> {
    match files::read_limited(path, LARGEST_FILE_MIB * MIB) {
        Ok(Some(bytes)) => files::text_of(&bytes, path).map(Some),
        Ok(None) => Err(phrase!("test-too-large", path = path, limit = LARGEST_FILE_MIB).into()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::reading(path)(error)),
    }
}

/// The worth of the script at `path`. It fails if any of its lines is no command, or lacks its golden file.
pub(super) fn weight(path: &Path) -> Result<u16> {
    let (text, mut weight) = (read_script(path).map_err(|error| error.about(path))?, 1);
    for (number, line) in (1..).zip(text.lines()) {
        let command =
            ScriptCommand::parse(line).map_err(|error| Error::from(error).at(path, number))?;
        let golden =
            command.as_ref().and_then(ScriptCommand::golden).map(|end| path.with_extension(end));
        if let Some(golden) = golden.filter(|golden| !golden.exists()) {
            return Err(Error::from(phrase!("grade-no-golden", path = &golden)).at(path, number));
        }
        weight = command.as_ref().and_then(ScriptCommand::weight).unwrap_or(weight);
    }
    Ok(weight)
}

/// A script with no commands would pass without having tested anything.
fn read_script(path: &Path) -> Result<String> {
    let text = read(path)?.ok_or_else(|| Error::reading(path)(io::ErrorKind::NotFound.into()))?;
    let tests_nothing = |line| {
        ScriptCommand::parse(line)
            .is_ok_and(|command| command.is_none_or(|each| each.weight().is_some()))
    };
    if text.lines().all(tests_nothing) {
        return Err(phrase!("test-empty").into());
    }
    Ok(text)
}
