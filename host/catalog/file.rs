//! A game's file in memory, as it is downloaded, uploaded and copied.

use std::fs;
use std::path::{Path, PathBuf};

use super::SourceLanguage;
use super::source::plain_file;
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::sandbox::Limits;
use crate::text::{clean_line, phrase, shorten};

const LARGEST_SOURCE_MIB: u64 = 2;
const COMPONENT: &str = "wasm";
const COMPONENT_MAGIC: &[u8] = b"\0asm";
const NAME_COLUMNS: usize = 60;

#[derive(Clone, PartialEq)]
pub(crate) struct GameFile {
    /// With no folder. Its extension says what it is.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl GameFile {
    pub fn read(path: &Path, limits: &Limits) -> Result<Self> {
        plain_file(path)?;
        let (limit, too_large) = match SourceLanguage::of(path) {
            Some(_) => (LARGEST_SOURCE_MIB, phrase!("load-source-too-large")),
            None => (limits.component_mib, phrase!("load-too-large")),
        };
        let bytes = files::read_limited(path, Limits::bytes(limit)).map_err(Error::unreadable)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Self { name, bytes: bytes.ok_or_else(|| too_large.with("limit", limit))? })
    }

    /// A file that came from elsewhere. `name` may be anything. If it does not say what the file is, its contents do.
    pub fn received(name: &str, bytes: Vec<u8>) -> Self {
        let name = clean_line(name.rsplit(['/', '\\']).next().unwrap_or_default());
        let text = encoding_rs::UTF_8.decode(&bytes[..]).0;
        let extension = match SourceLanguage::of(Path::new(&name)) {
            _ if bytes.starts_with(COMPONENT_MAGIC) => COMPONENT,
            Some(language) => language.extension(),
            None if is_game_file(Path::new(&name)) || text.contains('\0') => COMPONENT,
            None if text.contains("export default") => SourceLanguage::JavaScript.extension(),
            None if text.contains("ficha_sdk") => SourceLanguage::Python.extension(),
            None => SourceLanguage::JavaScript.extension(),
        };
        let stem = name.split('.').next().filter(|stem| !stem.is_empty()).unwrap_or("game");
        Self { name: format!("{}.{extension}", shorten(stem, NAME_COLUMNS)), bytes }
    }

    pub fn language(&self) -> Option<SourceLanguage> {
        SourceLanguage::of(Path::new(&self.name))
    }

    /// The text of a source file, however its editor saved it.
    pub fn text(&self) -> Result<String> {
        let path = Path::new(&self.name);
        if self.bytes.len() as u64 > LARGEST_SOURCE_MIB * MIB {
            return Err(phrase!("load-source-too-large", limit = LARGEST_SOURCE_MIB).into());
        }
        let text = files::text_of(&self.bytes, path)?;
        // An interpreter would take it for the end of the text.
        match text.lines().position(|line| line.contains('\0')) {
            Some(index) => Err(Error::from(phrase!("not-utf8")).at(path, index + 1)),
            None => Ok(text),
        }
    }

    /// Where it goes in `folder`, as the game `id`.
    pub fn path_in(&self, folder: &Path, id: &str) -> PathBuf {
        folder.join(id).with_extension(self.language().map_or(COMPONENT, SourceLanguage::extension))
    }

    /// Writes it whole, in place of that game's file in any language.
    pub fn put_in(&self, folder: &Path, id: &str) -> Result<PathBuf> {
        let path = self.path_in(folder, id);
        files::replace(&path, &self.bytes).map_err(Error::writing(&path))?;
        for other in files_named(folder, id).filter(|other| *other != path) {
            fs::remove_file(&other).map_err(Error::writing(&other))?;
        }
        Ok(path)
    }
}

/// Whether the name of a file says that it is a game.
pub(crate) fn is_game_file(path: &Path) -> bool {
    SourceLanguage::of(path).is_some()
        || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(COMPONENT))
}

/// `path`, or if there is nothing there, the file that it names but for the extension.
pub(crate) fn file_meant_by(path: &Path) -> PathBuf {
    let mut whole =
        SourceLanguage::ALL.iter().map(|each| path.with_added_extension(each.extension()));
    whole.find(|file| !path.exists() && file.is_file()).unwrap_or_else(|| path.into())
}

/// The files in `folder` that are named for the game `id`.
pub(crate) fn files_named(folder: &Path, id: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let stem = folder.join(id);
    let extensions =
        SourceLanguage::ALL.map(SourceLanguage::extension).into_iter().chain([COMPONENT]);
    extensions.map(move |extension| stem.with_extension(extension)).filter(|path| path.is_file())
}

/// Files that start with a dot are left alone: copying tools use such names until a file is whole.
pub(crate) fn games_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files::paths_in(&files::resolved(folder)).filter(|path| {
        path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
            && is_game_file(path)
    })
}
