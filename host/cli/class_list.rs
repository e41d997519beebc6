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

/// Each line's name, or why no account can have it.
pub(super) fn names_in(list: &Path, store: &Store) -> Result<Vec<Result<Name>>> {
    let bytes = files::read_limited(list, MIB).map_err(Error::reading(list))?;
    let text = files::text_of(
        &bytes.ok_or_else(|| phrase!("test-too-large", path = list, limit = 1))?,
        list,
    )?;
    let is_table = list.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    let separator =
        [b'\t', b';'].into_iter().find(|&each| text.contains(char::from(each))).unwrap_or(b',');
    let cells = |line: &str| if is_table { cells_of(line, separator) } else { vec![line.into()] };
    let mut rows = (1..)
        .zip(text.lines().map(cells))
        .filter(|(_, row)| !row.concat().trim().is_empty())
        .peekable();
    let named = rows.peek().and_then(|(_, first)| named_columns(first));
    let (rows, columns) = (rows.skip(named.is_some().into()), named.unwrap_or(vec![0]));
    let mut seen = HashSet::new();
    let name = |(number, row): (usize, Vec<String>)| {
        let typed =
            Vec::from_iter(columns.iter().filter_map(|&at| Some(row.get(at)?.trim()))).join(" ");
        checked(&typed, &mut seen, store)
            .map_err(|error| error.about(excerpt(&typed)).at(list, number))
    };
    let names: Vec<_> = rows.map(name).collect();
    if names.is_empty() { Err(phrase!("class-empty", path = list).into()) } else { Ok(names) }
}

fn cells_of(line: &str, separator: u8) -> Vec<String> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .from_reader(line.as_bytes());
    let row = reader.into_records().flatten().next().unwrap_or_default();
    row.iter().map(String::from).collect()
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
