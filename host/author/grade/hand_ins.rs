//! Finds each student's game among what they have handed in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::archive::{is_archive, is_ignored, is_saved_as_text, unpack};
use super::student::{Student, is_from_platform};
use crate::author::modules;
use crate::catalog::{GameFile, Loader, Origin, Plugin, Source, SourceLanguage, is_game_file};
use crate::error::{Error, Result};
use crate::files::{paths_in, resolved};
use crate::progress::Progress;
use crate::sandbox::Limits;
use crate::text::{clean_line, phrase};

const CLASS_MIB: u64 = 2048;
const STUDENT_MIB: u64 = 128;
const MOST_NAMED: usize = 5;
/// How many folders and archives deep a game is looked for.
const DEEPEST: usize = 6;
/// With one of these, a project's game is what its own command has built.
const BUILD_FILES: [&str; 2] = ["ficha.toml", "Cargo.toml"];

pub(crate) struct HandIn {
    pub student: String,
    file: Result<PathBuf>,
    /// False if the file lies among other students', which it must not import.
    has_own_folder: bool,
}

/// Those in the folder or the archive at `path`. Archives are unpacked under `scratch`.
pub(crate) fn gather(path: &Path, scratch: &Path) -> Result<Vec<HandIn>> {
    let mut root = dunce::canonicalize(path).map_err(Error::reading(path))?;
    if !root.is_dir() && is_archive(path) {
        let unpacked = resolved(scratch).join("class");
        unpack(&root, &unpacked, CLASS_MIB)?;
        root = unpacked;
    }
    // Zipping a folder puts that folder in the archive, and unzipping often adds another.
    while let [only] = &entries(&root)[..]
        && is_wrapper(only)
    {
        root = only.clone();
    }
    let mut by_student = BTreeMap::<_, Vec<_>>::new();
    for entry in entries(&root) {
        by_student.entry(Student::of(&entry, entry.is_dir())).or_default().push(entry);
    }
    if by_student.is_empty() {
        return Err(phrase!("grade-none", path = path).into());
    }
    let hand_in = |(number, (student, own)): (usize, (&Student, &Vec<PathBuf>))| {
        let has_namesake =
            by_student.keys().any(|other| other.name == student.name && other != student);
        let file = files_under(own, &resolved(scratch).join(number.to_string()))
            .and_then(|files| choose(&files));
        HandIn {
            student: if has_namesake {
                format!("{} ({})", student.name, student.id)
            } else {
                student.name.clone()
            },
            has_own_folder: file.as_ref().is_ok_and(|file| file.parent() != Some(&root)),
            file,
        }
    };
    Ok(by_student.iter().enumerate().map(hand_in).collect())
}

impl HandIn {
    pub fn file_name(&self) -> Option<String> {
        self.file.as_deref().ok().map(name_of)
    }

    pub fn language(&self) -> Option<SourceLanguage> {
        SourceLanguage::of(self.file.as_ref().ok()?)
    }

    pub fn load(&self, loader: &Loader, progress: &Progress) -> Result<Plugin> {
        let path = self.file.as_ref().map_err(Clone::clone)?;
        let loaded = match (self.language(), path.parent().zip(path.file_name())) {
            (Some(language), Some((folder, main))) if self.has_own_folder => {
                let files = modules::files(folder, &main.to_string_lossy(), language)?;
                loader.load_source(language, files, Origin::Loose, progress)
            }
            _ if is_saved_as_text(path) => GameFile::read(path, loader.limits()).and_then(|file| {
                let name = name_of(&path.with_extension(""));
                loader.load_file(GameFile { name, ..file }, Origin::Loose, progress)
            }),
            _ => loader.load_plugin(&Source::Loose(path.clone()), progress),
        };
        loaded.map_err(|error| error.about(name_of(path)))
    }
}

/// Whether a folder that stands alone holds the class, and is not its only student's.
fn is_wrapper(folder: &Path) -> bool {
    let inside = entries(folder);
    let is_projects = |path: &PathBuf| BUILD_FILES.contains(&&*name_of(path)) || is_main(path);
    let has_several = inside.len() > 1 || inside.iter().any(|path| path.is_dir());
    has_several && !is_from_platform(&name_of(folder)) && !inside.iter().any(is_projects)
}

fn is_main(path: &Path) -> bool {
    SourceLanguage::of(path).is_some() && path.file_stem().is_some_and(|stem| stem == "game")
}

/// A link could lead to another student's work, or to the teacher's files.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        paths_in(folder).filter(|path| !is_ignored(&name_of(path)) && !path.is_symlink()).collect();
    paths.sort();
    paths
}

/// The files in and under `own`, level by level. An archive within an archive stays packed.
fn files_under(own: &[PathBuf], scratch: &Path) -> Result<Vec<Vec<PathBuf>>> {
    let (mut levels, mut level, mut archives) = (Vec::new(), own.to_vec(), 0);
    while !level.is_empty() && levels.len() < DEEPEST {
        let mut next = Vec::new();
        for path in &level {
            if path.is_dir() {
                next.extend(entries(path));
            } else if is_archive(path) && !path.starts_with(scratch) {
                archives += 1;
                let folder = scratch.join(archives.to_string());
                unpack(path, &folder, STUDENT_MIB / archives)?;
                next.extend(entries(&folder));
            }
        }
        level.retain(|path| path.is_file());
        levels.push(std::mem::replace(&mut level, next));
    }
    Ok(levels)
}

/// The one game among a student's files, of which the least deep count first.
fn choose(levels: &[Vec<PathBuf>]) -> Result<PathBuf> {
    let all = || levels.iter().flatten();
    let is_component = |path: &Path| is_game_file(path) && SourceLanguage::of(path).is_none();
    let needs_build = all().any(|path| BUILD_FILES.contains(&&*name_of(path)));
    let kinds: [&dyn Fn(&Path) -> bool; 6] = [
        &|path| needs_build && is_component(path),
        &is_main,
        &names_its_game,
        &is_component,
        // Loading it says what is wrong.
        &is_game_file,
        &is_saved_as_text,
    ];
    let mut by_kind = kinds.iter().flat_map(|is_it| {
        levels.iter().map(move |level| Vec::from_iter(level.iter().filter(|path| is_it(path))))
    });
    match by_kind.find(|found| !found.is_empty()).as_deref() {
        Some([only]) => Ok(only.into()),
        Some(several) => {
            Err(phrase!("grade-several", files = names(several.iter().copied())).into())
        }
        None if needs_build => Err(phrase!("grade-not-built").into()),
        None if all().next().is_some() => {
            Err(phrase!("grade-other-files", files = names(all())).into())
        }
        None => Err(phrase!("grade-missing").into()),
    }
}

fn names_its_game(path: &Path) -> bool {
    let text = || {
        GameFile::read(path, &Limits::default()).and_then(|file| file.text()).unwrap_or_default()
    };
    match SourceLanguage::of(path) {
        Some(SourceLanguage::JavaScript) => text().contains("export default class"),
        Some(SourceLanguage::Python) => {
            ["export_game(", "export_bot("].iter().any(|call| text().contains(call))
        }
        None => false,
    }
}

fn names<'a>(files: impl Iterator<Item = &'a PathBuf>) -> String {
    Vec::from_iter(files.take(MOST_NAMED).map(|path| name_of(path))).join(", ")
}

fn name_of(path: &Path) -> String {
    clean_line(path.file_name().unwrap_or_default().to_string_lossy())
}
