//! The names in a class's list, as a teacher or a learning platform saves it.

use std::collections::HashSet;
use std::path::Path;

use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::store::{Name, Store};
use crate::text::{excerpt, phrase, unaccented};

/// Words in the headings of columns. A name is in the first kind alone, or else in the next two together.
const USERNAME: [&str; 3] = ["username", "usuario", "user"];
const GIVEN_NAME: [&str; 6] = ["name", "nombre", "student", "estudiante", "alumno", "player"];
const SURNAME: [&str; 4] = ["last", "surname", "apellido", "apellidos"];

const MOST_ROWS_ABOVE: usize = 8;

/// Each line's name, or why no account can have it.
pub(super) fn names_in(list: &Path, store: &Store) -> Result<Vec<Result<Name>>> {
    let bytes = files::read_limited(list, MIB).map_err(Error::reading(list))?;
    let text = files::text_of(
        &bytes.ok_or_else(|| phrase!("test-too-large", path = list, limit = 1))?,
        list,
    )?;
    let is_table = list.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    let mut rows = if is_table {
        table(&text)
    } else {
        (1..).zip(text.lines().map(|line| vec![line.into()])).collect()
    };
    rows.retain(|(_, row)| !row.concat().trim().is_empty());
    // A table may have a title above its headings.
    let top = rows.iter().enumerate().take(if is_table { MOST_ROWS_ABOVE + 1 } else { 1 });
    let headings = top.rev().find_map(|(at, (_, row))| Some((at + 1, named_columns(row)?)));
    let (first, columns) = headings.unwrap_or((0, vec![0]));
    let mut seen = HashSet::new();
    let name = |(number, row): (usize, Vec<String>)| {
        let typed =
            Vec::from_iter(columns.iter().filter_map(|&at| Some(row.get(at)?.trim()))).join(" ");
        checked(&typed, &mut seen, store)
            .map_err(|error| error.about(excerpt(&typed)).at(list, number))
    };
    let names: Vec<_> = rows.into_iter().skip(first).map(name).collect();
    if names.is_empty() { Err(phrase!("class-empty", path = list).into()) } else { Ok(names) }
}

/// Its rows, each with the number of its line.
fn table(text: &str) -> Vec<(usize, Vec<String>)> {
    let count = |separator: &u8| text.bytes().filter(|byte| byte == separator).count();
    let separator = [b',', b';', b'\t'].into_iter().max_by_key(count).unwrap_or(b',');
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let numbered = |row: csv::StringRecord| {
        (row.position().map_or(0, |at| at.line() as usize), row.iter().map(String::from).collect())
    };
    reader.into_records().flatten().map(numbered).collect()
}

/// Where the names are, if `first` is a row of headings.
fn named_columns(first: &[String]) -> Option<Vec<usize>> {
    let has = |heading: &String, kind: &[&str]| {
        unaccented(heading)
            .split(|each: char| !each.is_alphanumeric())
            .any(|word| kind.contains(&word))
    };
    let is_heading = |heading: &String| !heading.contains(|each: char| each.is_ascii_digit());
    let column = |wanted: &dyn Fn(&String) -> bool| {
        first.iter().position(|heading| is_heading(heading) && wanted(heading))
    };
    if let Some(only) = column(&|heading| has(heading, &USERNAME)) {
        return Some(vec![only]);
    }
    let given = column(&|heading| has(heading, &GIVEN_NAME) && !has(heading, &SURNAME));
    let both = Vec::from_iter(given.into_iter().chain(column(&|heading| has(heading, &SURNAME))));
    (!both.is_empty()).then_some(both)
}

fn checked(typed: &str, seen: &mut HashSet<String>, store: &Store) -> Result<Name> {
    let name = Name::new(typed)?;
    match store.find_account(&name)? {
        _ if !seen.insert(name.folded()) => Err(phrase!("class-twice").into()),
        None if name.is_like_a_guests() => {
            Err(phrase!("username-reserved", name = name.as_str()).into())
        }
        None => store.check_free(&name).map(|()| name),
        Some(_) => Ok(name),
    }
}
