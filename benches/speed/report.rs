//! The table of figures.

use std::fmt;
use std::time::Duration;

pub const HEADING: &str = "| Figure | ficha | Beside | Target | Holds |\n|---|---|---|---|---|";

pub struct Row {
    figure: String,
    ours: String,
    beside: String,
    target: Option<(String, bool)>,
}

impl Row {
    pub fn new(figure: impl Into<String>, ours: impl Into<String>) -> Self {
        Self { figure: figure.into(), ours: ours.into(), beside: String::new(), target: None }
    }

    /// What it is compared with.
    pub fn beside(self, beside: impl Into<String>) -> Self {
        Self { beside: beside.into(), ..self }
    }

    pub fn target(self, target: impl Into<String>, holds: bool) -> Self {
        Self { target: Some((target.into(), holds)), ..self }
    }

    /// This figure is `ratio` times the one beside it.
    pub fn ratio(self, ratio: f64) -> Self {
        Self { ours: format!("{} ({ratio:.2} x)", self.ours), ..self }
    }

    /// Sets a target of `most` times the figure of `other`, which this one is `ratio` times.
    pub fn within(self, most: f64, other: &str, ratio: f64) -> Self {
        self.ratio(ratio).target(format!("at most {most} x {other}"), ratio <= most)
    }

    pub fn misses(&self) -> bool {
        matches!(self.target, Some((_, false)))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { figure, ours, beside, target } = self;
        let (target, holds) = match target {
            Some((target, holds)) => (target.as_str(), if *holds { "yes" } else { "**no**" }),
            None => ("", ""),
        };
        write!(formatter, "| {figure} | {ours} | {beside} | {target} | {holds} |")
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
