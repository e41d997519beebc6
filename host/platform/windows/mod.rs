//! Windows.

mod files;
mod process;
mod signals;
mod stdio;

pub(crate) use files::*;
pub(crate) use process::*;
pub(crate) use signals::*;
pub(crate) use stdio::*;

/// The user's languages, as far as the environment's variables do not give them.
pub(crate) fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}
