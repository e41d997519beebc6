//! Reading numbers as people type them: with spaces, tabs or commas between, on one line or several.

use std::num::IntErrorKind;

use crate::{Language, text};

/// How much of a wrong word a message repeats.
const QUOTED_CHARACTERS: usize = 20;

/// What was wrong with a typed line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Nothing was typed.
    Empty,
    /// This word is no whole number.
    NotANumber(String),
    /// This number has too many digits.
    TooLarge(String),
    /// There were more numbers than were asked for.
    TooMany {
        /// How many were asked for.
        wanted: usize,
        /// How many came.
        got: usize,
    },
}

impl Mistake {
    /// A sentence that names the cause.
    pub fn explain(&self, language: Language) -> String {
        match self {
            Self::Empty => text!(language, "You typed no number.", "No escribió ningún número."),
            Self::NotANumber(word) => {
                text!(
                    language,
                    "\"{word}\" is not a whole number.",
                    "\"{word}\" no es un número entero."
                )
            }
            Self::TooLarge(word) => {
                text!(language, "{word} has too many digits.", "{word} tiene demasiadas cifras.")
            }
            Self::TooMany { wanted, got } => text!(
                language,
                "Too many numbers: {got} instead of {wanted}.",
                "Demasiados números: {got} en vez de {wanted}."
            ),
        }
    }
}

/// The start of `word`, short enough to repeat in a message.
pub fn quote(word: &str) -> String {
    match word.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}...", &word[..end]),
        None => word.into(),
    }
}

/// The whole numbers on one line: at least one.
pub fn numbers(line: &str) -> Result<Vec<i64>, Mistake> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let numbers = words.map(number).collect::<Result<Vec<_>, _>>()?;
    if numbers.is_empty() { Err(Mistake::Empty) } else { Ok(numbers) }
}

fn number(word: &str) -> Result<i64, Mistake> {
    word.parse::<i64>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => Mistake::TooLarge(quote(word)),
        _ => Mistake::NotANumber(quote(word)),
    })
}

/// Gathers an answer of several numbers, which may be spread over lines.
///
/// ```
/// # use ficha_sdk::typed::Numbers;
/// let mut answer = Numbers::new();
/// assert_eq!(answer.read::<3>("4,"), Ok(None));
/// assert_eq!(answer.read::<3>("\t5  6"), Ok(Some([4, 5, 6])));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    so_far: Vec<i64>,
}

impl Numbers {
    /// Nothing typed yet.
    pub const fn new() -> Self {
        Self { so_far: Vec::new() }
    }

    /// Takes a line, and gives the answer once it has `N` numbers. A mistake starts the answer afresh.
    pub fn read<const N: usize>(&mut self, line: &str) -> Result<Option<[i64; N]>, Mistake> {
        let mut all = std::mem::take(&mut self.so_far);
        all.extend(numbers(line)?);
        if all.len() < N {
            self.so_far = all;
            return Ok(None);
        }
        let got = all.len();
        all.try_into().map(Some).map_err(|_| Mistake::TooMany { wanted: N, got })
    }

    /// The numbers of an unfinished answer.
    pub fn so_far(&self) -> &[i64] {
        &self.so_far
    }

    /// Forgets an unfinished answer.
    pub fn clear(&mut self) {
        self.so_far.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn separators_and_signs_are_free() {
        assert_eq!(numbers(" 1,2\t-3 ,, +4\r"), Ok(vec![1, 2, -3, 4]));
    }

    #[test]
    fn each_mistake_is_named() {
        assert_eq!(numbers(" , "), Err(Mistake::Empty));
        assert_eq!(numbers("1 2.5"), Err(Mistake::NotANumber("2.5".into())));
        assert_eq!(
            numbers(&"9".repeat(30)),
            Err(Mistake::TooLarge(format!("{}...", "9".repeat(20))))
        );
        assert_eq!(Numbers::new().read::<2>("1 2 3"), Err(Mistake::TooMany { wanted: 2, got: 3 }));
    }

    #[test]
    fn a_mistake_starts_the_answer_afresh() {
        let mut answer = Numbers::new();
        assert_eq!(answer.read::<2>("1"), Ok(None));
        assert!(answer.read::<2>("x").is_err());
        assert_eq!(answer.read::<2>("3 4"), Ok(Some([3, 4])));
    }
}
