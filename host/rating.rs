//! Glicko-2 ratings, for bots and for people.

use std::cmp::Ordering;
use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

/// A newcomer's is the default: 1500, and very unsure. It displays as `1500 ± 700`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rating(pub Glicko2Rating);

impl Rating {
    /// After these matches, each against a rating, and `Greater` for a win. Their order makes no difference.
    pub fn after(self, matches: impl IntoIterator<Item = (Self, Ordering)>) -> Self {
        let outcome = |result| match result {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        let matches =
            Vec::from_iter(matches.into_iter().map(|(other, result)| (other.0, outcome(result))));
        if matches.is_empty() {
            return self;
        }
        Self(glicko2_rating_period(&self.0, &matches, &Glicko2Config::new()))
    }

    pub fn value(self) -> i64 {
        self.0.rating.round() as i64
    }

    /// The true rating is within this much of the value, 19 times in 20.
    pub fn uncertainty(self) -> i64 {
        (2.0 * self.0.deviation).round() as i64
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ± {}", self.value(), self.uncertainty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The example in Glickman's "Example of the Glicko-2 system".
    #[test]
    fn it_gives_the_published_figures() {
        let of = |rating, deviation| Rating(Glicko2Rating { rating, deviation, volatility: 0.06 });
        let matches = [
            (of(1400.0, 30.0), Ordering::Greater),
            (of(1550.0, 100.0), Ordering::Less),
            (of(1700.0, 300.0), Ordering::Less),
        ];
        assert_eq!(of(1500.0, 200.0).after(matches).to_string(), "1464 ± 303");
    }
}
