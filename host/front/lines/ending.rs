//! The end of a match as text.

use super::Console;
use super::pages::{print_notices, print_table};
use crate::error::Result;
use crate::session::{Ending, MatchInfo};
use crate::text::{Language, say};

pub(super) fn print_end(
    console: &mut Console<'_>,
    info: &MatchInfo,
    ending: &Ending,
    language: Language,
) -> Result<()> {
    console.line("")?;
    console.line(&ending.summary)?;
    for (name, score) in &ending.scores {
        if info.names.len() > 1 {
            console.line(&say!(language, "lines-score-of", name = name, score = score))?;
        } else if !mentions(&ending.summary, score) {
            console.line(&say!(language, "lines-score", score = score))?;
        }
    }
    print_notices(console, &ending.report.notices)?;
    if let Some(place) = &ending.place {
        console.line(&place.sentence)?;
    }
    if let Some(best) = &ending.report.best {
        print_table(console, best)?;
    }
    ending.report.share.as_ref().map_or(Ok(()), |share| console.line(&share.text))
}

fn mentions(summary: &str, score: &str) -> bool {
    let is_punctuation = |character: char| !character.is_alphanumeric() && character != '-';
    summary.split_whitespace().any(|word| word.trim_matches(is_punctuation) == score)
}

#[cfg(test)]
mod tests {
    use super::mentions;

    #[test]
    fn a_summary_mentions_a_score_only_as_a_whole_word() {
        assert!(mentions("Final score: 150.", "150") && mentions("¡En 1:02.50!", "1:02.50"));
        assert!(!mentions("Final score: 150.", "15") && !mentions("You owe -5.", "5"));
    }
}
