//! The table of figures, and how each compares with the one in `docs/performance.md`.

use std::fmt;
use std::time::Duration;

pub const HEADING: &str = "| Figure | ficha | Beside |\n|---|---|---|";
const PAGE: &str = include_str!("../../docs/performance.md");
/// A figure has regressed once it is this many times the page's. Runs on one machine differ by up to a third.
const MOST_GROWTH: f64 = 1.5;
/// Added to that, so that a figure near zero has room too.
const SLACK: f64 = 0.1;
const UNITS: [&str; 8] =
    ["fuel", "ms", "KB/s", "KiB", "MiB", "millicores", "threads", "descriptors"];

pub struct Row {
    figure: String,
    ours: String,
    beside: String,
}

impl Row {
    pub fn new(figure: impl Into<String>, ours: impl Into<String>) -> Self {
        Self { figure: figure.into(), ours: ours.into(), beside: String::new() }
    }

    /// What it is compared with.
    pub fn beside(self, beside: impl Into<String>) -> Self {
        Self { beside: beside.into(), ..self }
    }

    /// This figure is `ratio` times the one beside it.
    pub fn ratio(self, ratio: f64) -> Self {
        Self { ours: format!("{} ({ratio:.2} x)", self.ours), ..self }
    }

    /// A complaint, if it is much worse than on the page or cannot be compared with it.
    pub fn regression(&self) -> Option<String> {
        let Self { figure, ours, .. } = self;
        let start = format!("| {figure} | ");
        let Some(current) =
            PAGE.lines().find_map(|line| line.strip_prefix(&start)?.split(" |").next())
        else {
            return Some(format!("{figure}: the page has no such figure"));
        };
        let (now, before) = (costs(ours), costs(current));
        let is_worse =
            now.iter().zip(&before).any(|(now, before)| *now > before * MOST_GROWTH + SLACK);
        (is_worse || now.is_empty() || now.len() != before.len())
            .then(|| format!("{figure}: {ours}, and the page has {current}"))
    }
}

/// The numbers in a cell that should not grow: its ratio, which depends less on the machine, or else its amounts.
fn costs(cell: &str) -> Vec<f64> {
    let words: Vec<_> = cell.split_whitespace().collect();
    let before = |is_unit: &dyn Fn(&str) -> bool| -> Vec<f64> {
        let amounts = words.windows(2).filter(|pair| is_unit(pair[1].trim_end_matches([',', ';'])));
        amounts.filter_map(|pair| pair[0].trim_start_matches('(').parse().ok()).collect()
    };
    let ratio = before(&|unit| unit == "x)");
    if ratio.is_empty() { before(&|unit| UNITS.contains(&unit)) } else { ratio }
}

impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "| {} | {} | {} |", self.figure, self.ours, self.beside)
    }
}

pub fn median(samples: &[Duration]) -> Duration {
    percentile(samples, 50)
}

pub fn percentile(samples: &[Duration], percent: usize) -> Duration {
    let mut sorted = samples.to_vec();
    sorted.sort();
    sorted[sorted.len() * percent / 100]
}

pub fn milliseconds(time: Duration) -> String {
    match time.as_secs_f64() * 1000.0 {
        time @ ..1.0 => format!("{time:.3} ms"),
        time @ ..100.0 => format!("{time:.1} ms"),
        time => format!("{time:.0} ms"),
    }
}

pub fn millicores(load: f64) -> String {
    format!("{load:.2} millicores")
}

pub fn mebibytes(size: f64) -> String {
    format!("{size:.1} MiB")
}
