//! `ficha new`: a game to start from, with its own copy of the SDK and the contract.

use std::path::Path;

use super::{Template, python, templates};
use crate::contract::validate::is_id;
use crate::error::{Error, Result};
use crate::files::resolved;
use crate::look::Charset;
use crate::text::phrase;

/// What the templates call themselves, so that each is a working game as it stands.
const PLACEHOLDER_ID: &str = "my-game";
const PLACEHOLDER_TITLE: &str = "My game";

/// Creates a project in `folder`, whose name gives the game its id, and returns that id. If any of
/// its files is there already, it writes none.
pub(crate) fn create(folder: &Path, template: Template) -> Result<String> {
    let id = id_for(folder)?;
    let mut files = templates::project(template);
    let mut paths = files.iter().map(|(path, _)| folder.join(path));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(phrase!("new-exists", path = &taken).into());
    }
    let title = (id[..1].to_uppercase() + &id[1..]).replace(['-', '_'], " ");
    for (_, text) in &mut files {
        *text = text.replace(PLACEHOLDER_ID, &id).replace(PLACEHOLDER_TITLE, &title);
    }
    templates::write(folder, &files)?;
    Ok(id)
}

/// What to run in a new project to get its build tool, where each project has its own.
pub(crate) fn install_command(template: Template) -> Option<String> {
    match template {
        Template::Python => Some(python::install_command(Path::new(".venv"))),
        Template::JavaScript => Some("npm install".into()),
        Template::Rust | Template::C => None,
    }
}

fn id_for(folder: &Path) -> Result<String> {
    let whole = resolved(folder);
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let id = Charset::Ascii.fold(name.trim()).to_lowercase().replace(' ', "-");
    if is_id(&id) { Ok(id) } else { Err(Error::usage(phrase!("new-bad-name", name = &*name))) }
}
