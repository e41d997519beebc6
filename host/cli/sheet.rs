//! `--csv` and `--json`, for the commands whose table a teacher keeps.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::Value;

use super::context::{Context, system_locale};
use crate::error::{Error, Result};
use crate::files;
use crate::spreadsheet::{self, Cell};
use crate::text::{clean_line, pad, width};

#[derive(Debug, Args)]
pub(super) struct SheetArgs {
    /// Also save the table in this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also save it in this file as JSON
    #[arg(long = "json", value_name = "FILE")]
    json_file: Option<PathBuf>,
}

impl SheetArgs {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.csv.iter().chain(&self.json_file)
    }

    /// The first of `rows` has the headings. Marks and passwords are private, and so are the files.
    pub fn save(&self, rows: &[Vec<Cell>], json: &Value, context: &Context) -> Result<()> {
        let write = |path: &Path, bytes: io::Result<Vec<u8>>| {
            let written = bytes.and_then(|bytes| {
                files::replace_in_existing_folder(&files::resolved(path), &bytes)
            });
            written.map(drop).map_err(Error::writing(path))
        };
        if let Some(path) = &self.csv {
            let separator = spreadsheet::separator(context.language(), &system_locale());
            write(path, spreadsheet::csv(rows, separator).map_err(Into::into))?;
        }
        self.json_file.iter().try_for_each(|path| write(path, Ok(format!("{json:#}\n").into())))
    }
}

/// Prints `rows` in columns. The last is as long as it needs.
pub(super) fn print(rows: &[Vec<Cell>], context: &Context) -> Result<()> {
    let text = |cell: &Cell| match cell {
        Cell::Text(text) => clean_line(text),
        Cell::Number(number) => number.to_string(),
    };
    let widest =
        |column: usize| rows.iter().map(|row| width(&text(&row[column]))).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(widest).collect();
    let is_numeric = |column: usize| rows.iter().any(|row| matches!(row[column], Cell::Number(_)));
    let aligned = |(column, cell): (usize, &Cell)| match is_numeric(column) {
        true => pad("", widths[column] - width(&text(cell))) + &text(cell),
        false => pad(&text(cell), widths[column]),
    };
    rows.iter().try_for_each(|row| {
        context.print(Vec::from_iter(row.iter().enumerate().map(aligned)).join("  ").trim_end())
    })
}
