//! Whose a hand-in is, by the name that a learning platform has given it.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::text::{clean_line, unaccented};

/// All entries with the same one are one student's. They sort by name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Student {
    sort_key: String,
    pub name: String,
    /// Tells namesakes apart: the platform's number for them, or else the entry's whole name.
    pub id: String,
}

impl Student {
    pub fn of(entry: &Path, is_folder: bool) -> Self {
        let text = |part: Option<&std::ffi::OsStr>| {
            clean_line(String::from_iter(part.unwrap_or_default().to_string_lossy().nfc()))
        };
        let whole = text(entry.file_name());
        let (name, id) = match by_platform(&whole) {
            Some((name, id)) => (name.into(), id.into()),
            None if is_folder => (whole.clone(), whole),
            None => (text(entry.file_stem()), whole),
        };
        Self { sort_key: unaccented(&name), name, id }
    }
}

pub(super) fn is_from_platform(name: &str) -> bool {
    by_platform(name).is_some()
}

/// The student's name and id, in a name of Moodle's, Blackboard's or Canvas's.
fn by_platform(name: &str) -> Option<(&str, &str)> {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((start, _)) = name.split_once("_assignsubmission_") {
        return start.rsplit_once('_');
    }
    if let Some((start, _)) = name.split_once("_attempt_") {
        return start.rsplit_once('_').map(|(_, user)| (user, user));
    }
    match Vec::from_iter(name.split('_').filter(|part| !part.eq_ignore_ascii_case("late")))[..] {
        [student, id, submission, _, ..] if is_number(id) && is_number(submission) => {
            Some((student, id))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_platforms_name_gives_the_student() {
        for (entry, name) in [
            ("Ana Pe\u{6e}\u{303}a_1234_assignsubmission_file_", "Ana Peña"),
            ("Ana Peña_1234_assignsubmission_file_mi_juego.js", "Ana Peña"),
            ("penaana_LATE_1234_99887_game-1.js", "penaana"),
            ("Task 1_apena_attempt_2026-03-01-10-00-00_game.js", "apena"),
            ("ana_2.py", "ana_2"),
        ] {
            assert_eq!(Student::of(Path::new(entry), false).name, name);
        }
    }
}
