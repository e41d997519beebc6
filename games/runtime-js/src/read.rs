//! Reads plain values that a game returns, and says what is wrong with them. The host checks the limits.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::hash::Hash;
use std::ops::RangeInclusive;

use rquickjs::{Array, Object, Value};

use crate::mistake::{Failure, Result, Words, words};

/// `Number.MAX_SAFE_INTEGER`.
const LARGEST_WHOLE: i64 = (1 << 53) - 1;

pub trait Read: Sized {
    fn read(value: &Value<'_>) -> Result<Self>;
}

/// Says that `value` is not what was `expected`.
pub fn refuse(value: &Value<'_>, expected: Words) -> Failure {
    let Words { english, spanish } = expected;
    let Words { english: found, spanish: hallado } = name_of(value);
    Failure::wrong(words!("must be {english}, not {found}", "debe ser {spanish}, y es {hallado}"))
}

fn name_of(value: &Value<'_>) -> Words {
    if let Some(array) = value.as_array() {
        let length = array.len();
        words!("an array of {length}", "un array de {length}")
    } else if value.is_function() {
        words!("a function", "una función")
    } else if value.is_promise() {
        words!("a promise", "una promesa")
    } else if value.is_object() {
        words!("an object", "un objeto")
    } else {
        let text = value.get::<rquickjs::Coerced<String>>().map(|text| text.0).unwrap_or_default();
        match value.type_of() {
            rquickjs::Type::String => words!("{text:?}", "{text:?}"),
            rquickjs::Type::BigInt => words!("{text}n", "{text}n"),
            _ => words!("{text}", "{text}"),
        }
    }
}

pub fn is_missing(value: &Value<'_>) -> bool {
    value.is_undefined() || value.is_null()
}

/// `value` as an object that is no array, function or promise.
pub fn object<'a, 'js>(value: &'a Value<'js>) -> Result<&'a Object<'js>> {
    let is_plain = |_: &_| !value.is_array() && !value.is_function() && !value.is_promise();
    value
        .as_object()
        .filter(is_plain)
        .ok_or_else(|| refuse(value, words!("an object", "un objeto")))
}

fn array<'a, 'js>(value: &'a Value<'js>) -> Result<&'a Array<'js>> {
    value.as_array().ok_or_else(|| refuse(value, words!("an array", "un array")))
}

/// Reads each item of an array.
pub fn each<'js, T>(
    value: &Value<'js>,
    mut read: impl FnMut(&Value<'js>) -> Result<T>,
) -> Result<Vec<T>> {
    let array = array(value)?;
    let item =
        |index| read(&array.get(index)?).map_err(|failure| failure.within(&format!("[{index}]")));
    (0..array.len()).map(item).collect()
}

pub fn within<T>(value: &Value<'_>, range: RangeInclusive<T>) -> Result<T>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    let number = T::try_from(i64::read(value)?).ok().filter(|number| range.contains(number));
    let (least, most) = range.into_inner();
    number.ok_or_else(|| refuse(value, words!("{least} to {most}", "de {least} a {most}")))
}

/// The case that `value` names.
pub fn one_of<T: Copy>(value: &Value<'_>, cases: &[(&str, T)]) -> Result<T> {
    let given = String::read(value).unwrap_or_default();
    let found = cases.iter().find_map(|&(name, case)| (name == given).then_some(case));
    found.ok_or_else(|| {
        let names =
            cases.iter().map(|(name, _)| format!("{name:?}")).collect::<Vec<_>>().join(", ");
        refuse(value, words!("one of {names}", "uno de {names}"))
    })
}

/// Implements [`Read`] for an enum, from the names of its cases.
macro_rules! cases {
    ($type:ty: $($name:literal => $case:ident),+ $(,)?) => {
        impl $crate::read::Read for $type {
            fn read(value: &rquickjs::Value<'_>) -> $crate::mistake::Result<Self> {
                $crate::read::one_of(value, &[$(($name, Self::$case)),+])
            }
        }
    };
}
pub(crate) use cases;

impl Read for String {
    fn read(value: &Value<'_>) -> Result<Self> {
        let text =
            value.as_string().ok_or_else(|| refuse(value, words!("a string", "un texto")))?;
        Ok(text.to_string_lossy()?)
    }
}

impl Read for char {
    fn read(value: &Value<'_>) -> Result<Self> {
        let parsed = String::read(value)?.parse();
        parsed.map_err(|_| refuse(value, words!("one character", "un solo carácter")))
    }
}

impl Read for bool {
    fn read(value: &Value<'_>) -> Result<Self> {
        value.as_bool().ok_or_else(|| refuse(value, words!("true or false", "true o false")))
    }
}

impl Read for f32 {
    fn read(value: &Value<'_>) -> Result<Self> {
        let number = value.as_number().filter(|number| number.is_finite());
        Ok(number.ok_or_else(|| refuse(value, words!("a number", "un número")))? as Self)
    }
}

impl Read for i64 {
    fn read(value: &Value<'_>) -> Result<Self> {
        let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() <= LARGEST_WHOLE as f64;
        let number = value.as_number().filter(is_whole).map(|number| number as Self);
        number.ok_or_else(|| refuse(value, words!("a whole number", "un número entero")))
    }
}

impl Read for u64 {
    fn read(value: &Value<'_>) -> Result<Self> {
        within(value, 0..=LARGEST_WHOLE.unsigned_abs())
    }
}

macro_rules! small_integers {
    ($($type:ty),+) => {$(
        impl Read for $type {
            fn read(value: &Value<'_>) -> Result<Self> {
                within(value, Self::MIN..=Self::MAX)
            }
        }
    )+};
}
small_integers!(u8, u16, u32, i16);

impl<T: Read> Read for Option<T> {
    fn read(value: &Value<'_>) -> Result<Self> {
        if is_missing(value) { Ok(None) } else { T::read(value).map(Some) }
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(value: &Value<'_>) -> Result<Self> {
        each(value, T::read)
    }
}

/// An object whose fields the game names.
pub struct Entries<T>(pub Vec<(String, T)>);

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Read> Read for Entries<T> {
    fn read(value: &Value<'_>) -> Result<Self> {
        let object = object(value)?;
        // A Map would pass for an object with no fields.
        if object.contains_key(rquickjs::atom::PredefinedAtom::SymbolIterator)? {
            let expected = words!(
                "must be a plain object, as in {{}}",
                "debe ser un objeto simple, como {{}}"
            );
            return Err(Failure::wrong(expected));
        }
        let entry = |entry: rquickjs::Result<(String, Value<'_>)>| {
            let (name, inner) = entry?;
            let read = T::read(&inner).map_err(|failure| failure.within(&format!(".{name}")))?;
            Ok((name, read))
        };
        object.props().map(entry).collect::<Result<_>>().map(Self)
    }
}

/// Rows of one length, as their distinct items and an index into those for each cell.
pub struct Grid<T> {
    pub width: u16,
    pub height: u16,
    pub palette: Vec<T>,
    pub cells: Vec<u16>,
}

impl<T: Read + Clone + Eq + Hash> Read for Grid<T> {
    fn read(value: &Value<'_>) -> Result<Self> {
        // Too large a grid stays too large, for the host to refuse.
        let capped = |count: usize| u16::try_from(count).unwrap_or(u16::MAX);
        let (mut palette, mut by_content) = (Vec::new(), HashMap::new());
        // Most cells are one of a few objects, each read once. Holding a value keeps its address from being reused.
        let mut by_address = BTreeMap::new();
        let mut index_of = |cell: &_| {
            if let Some(&(index, _)) = by_address.get(&Value::as_raw(cell)) {
                return Ok(index);
            }
            let index = *by_content.entry(T::read(cell)?).or_insert_with_key(|item: &T| {
                palette.push(item.clone());
                capped(palette.len() - 1)
            });
            by_address.insert(cell.as_raw(), (index, cell.clone()));
            Ok(index)
        };
        let mut first_length = None;
        let rows = each(value, |row| {
            let length = array(row)?.len();
            match *first_length.get_or_insert(length) {
                width if width == length => each(row, &mut index_of),
                width => Err(refuse(
                    row,
                    words!("{width} long, as the first row is", "de {width}, como la primera fila"),
                )),
            }
        })?;
        let (width, height) = (capped(first_length.unwrap_or(0)), capped(rows.len()));
        Ok(Self { width, height, palette, cells: rows.concat() })
    }
}
