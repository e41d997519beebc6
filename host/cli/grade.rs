use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::context::Context;
use super::sheet::{self, SheetArgs};
use crate::author::grade::{Mark, Script, grade, scripts_at};
use crate::error::Result;
use crate::spreadsheet::Cell;
use crate::text::{Language, say};

/// The name, the points, the most points, the percentage and the first failure. A file also has each script's points.
const PRINTED_COLUMNS: usize = 5;

#[derive(Debug, Args)]
pub(super) struct Grade {
    /// A folder of .ficha scripts, or one script
    scripts: PathBuf,
    /// A folder or a .zip file, with a file or a folder for each student
    #[arg(value_name = "HANDINS")]
    hand_ins: PathBuf,
    #[command(flatten)]
    sheet: SheetArgs,
}

impl Grade {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (arcade, language) = (context.open()?, context.language());
        let scripts = scripts_at(&self.scripts)?;
        let marks = context.run_reporting_progress(|progress| {
            grade(&scripts, &self.hand_ins, &arcade.loader, progress)
        })?;
        let rows = rows(&scripts, &marks, language);
        let printed: Vec<_> = rows.iter().map(|row| row[..PRINTED_COLUMNS].to_vec()).collect();
        // The files are saved even if nobody reads the output.
        self.sheet
            .save(&rows, &json(&scripts, &marks, language), context)
            .and(sheet::print(&printed, context))
    }
}

fn rows(scripts: &[Script], marks: &[Mark], language: Language) -> Vec<Vec<Cell>> {
    let headings = [
        say!(language, "column-student"),
        say!(language, "column-mark"),
        say!(language, "column-out-of"),
        "%".into(),
        say!(language, "column-first-failure"),
    ];
    let headings = headings
        .into_iter()
        .chain(scripts.iter().map(|script| script.name.clone()))
        .map(Cell::Text);
    let row = |mark: &Mark| {
        let numbers = [mark.points(), mark.most_points, mark.percent()]
            .map(|number| Cell::Number(number.into()));
        let failure = mark.first_failure().map(|error| error.message(language)).unwrap_or_default();
        let each = mark.scripts.iter().map(|&(points, _)| Cell::Number(points.into()));
        [Cell::Text(mark.student.clone())]
            .into_iter()
            .chain(numbers)
            .chain([Cell::Text(failure)])
            .chain(each)
            .collect()
    };
    std::iter::once(headings.collect()).chain(marks.iter().map(row)).collect()
}

fn json(scripts: &[Script], marks: &[Mark], language: Language) -> Value {
    let of_mark = |mark: &Mark| {
        let each = scripts.iter().zip(&mark.scripts).map(|(script, (points, error))| {
            let failure = error.as_ref().map(|error| error.message(language));
            json!({ "name": script.name, "passed": error.is_none(), "points": points, "failure": failure })
        });
        json!({
            "name": mark.student,
            "file": mark.file,
            "points": mark.points(),
            "out_of": mark.most_points,
            "percent": mark.percent(),
            "failure": mark.first_failure().map(|error| error.message(language)),
            "scripts": Value::from_iter(each),
        })
    };
    let scripts =
        scripts.iter().map(|script| json!({ "name": script.name, "weight": script.weight }));
    json!({ "scripts": Value::from_iter(scripts), "hand_ins": Value::from_iter(marks.iter().map(of_mark)) })
}
