//! Tables as CSV, which a spreadsheet opens rightly with a double click.

use unic_langid::LanguageIdentifier;

use crate::text::{Language, clean_line};

/// Where Spanish writes a decimal point, so that a spreadsheet expects commas between cells, as in English.
const WITH_DECIMAL_POINT: [&str; 10] = ["DO", "GT", "HN", "MX", "NI", "PA", "PE", "PR", "SV", "US"];
/// Without it, Excel takes UTF-8 for the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug)]
pub(crate) enum Cell {
    Text(String),
    /// Only whole ones, which every language writes alike.
    Number(i64),
}

impl Cell {
    /// Text that would be taken for a formula gets an apostrophe before it.
    fn field(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
                format!("'{}", clean_line(text))
            }
            Self::Text(text) => clean_line(text),
        }
    }
}

/// What this person's spreadsheet expects between cells. `locale` is as in `es_MX.UTF-8` or `es-MX`, or empty.
pub(crate) fn separator(language: Language, locale: &str) -> u8 {
    let system: LanguageIdentifier =
        locale.split(['.', '@']).next().unwrap_or_default().parse().unwrap_or_default();
    let is_spanish = language == Language::Spanish || system.language == "es";
    let has_point = system.language == "es"
        && system.region.is_some_and(|region| WITH_DECIMAL_POINT.contains(&region.as_str()));
    if is_spanish && !has_point { b';' } else { b',' }
}

/// Text is always quoted, so that a spreadsheet which expects the other separator finds no formula inside a cell.
pub(crate) fn csv(rows: &[Vec<Cell>], separator: u8) -> csv::Result<Vec<u8>> {
    let mut builder = csv::WriterBuilder::new();
    builder
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric);
    let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
    rows.iter().try_for_each(|row| writer.write_record(row.iter().map(Cell::field)))?;
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_separator_is_that_of_the_spreadsheets_country() {
        let of = |language, locale| char::from(separator(language, locale));
        let (english, spanish) = (Language::English, Language::Spanish);
        let found = [
            of(english, "en_US.UTF-8"),
            of(spanish, ""),
            of(english, "es-ES"),
            of(spanish, "es_MX.UTF-8"),
        ];
        assert_eq!(found, [',', ';', ';', ',']);
    }

    #[test]
    fn what_looks_like_a_formula_stays_text() {
        let texts = ["=1+1", " @x", "Peña; \"A\"", "-2"].map(|text| Cell::Text(text.into()));
        let file = csv(&[[&texts[..], &[Cell::Number(-2)]].concat()], b';').unwrap();
        assert_eq!(
            String::from_utf8(file).unwrap(),
            "\u{feff}\"'=1+1\";\"' @x\";\"Peña; \"\"A\"\"\";\"'-2\";-2\r\n"
        );
    }
}
