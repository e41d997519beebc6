//! The end of a match as text.

use super::Console;
use super::pages::{print_notices, print_table};
use crate::contract::{Finish, Outcome, Ranking};
use crate::error::Result;
use crate::lobby::{Report, final_score};
use crate::room::Client;
use crate::text::{Language, Phrase, phrase};

pub(super) fn print_end(
    console: &mut Console<'_>,
    client: &Client,
    outcome: &Outcome,
    report: &Report,
    language: Language,
) -> Result<()> {
    let (mode, setup) = (client.mode(), &client.setup);
    console.line("")?;
    console.line(&outcome.summary)?;
    for (player, standing) in setup.players.iter().zip(&outcome.seats) {
        let Some(score) = final_score(mode, outcome, standing) else { continue };
        let line = match &player.name {
            name if setup.players.len() > 1 => {
                phrase!("lines-score-of", name = name, score = score)
            }
            _ if mentions(&outcome.summary, &score) => continue,
            _ => phrase!("lines-score", score = score),
        };
        console.line(&line.say(language))?;
    }
    print_notices(console, &report.notices)?;
    if let Some(rank) = report.rank {
        console.line(&rank_phrase(client, outcome, rank).say(language))?;
    }
    report.best.iter().try_for_each(|best| print_table(console, best))?;
    report.share.iter().try_for_each(|share| console.line(&share.text))
}

fn mentions(summary: &str, score: &str) -> bool {
    let is_punctuation = |character: char| !character.is_alphanumeric() && character != '-';
    summary.split_whitespace().any(|word| word.trim_matches(is_punctuation) == score)
}

/// Among several people, the rank is the winner's in a table of wins, and otherwise the best of theirs.
fn rank_phrase(client: &Client, outcome: &Outcome, rank: usize) -> Phrase {
    let setup = &client.setup;
    let seats = setup.players.iter().zip(&outcome.seats);
    let winners: Vec<_> = seats.filter(|(_, standing)| standing.finish == Finish::Won).collect();
    match winners[..] {
        _ if setup.lone_person().is_some() => phrase!("lines-rank", rank = rank),
        [(winner, _)] if client.mode().ranking == Ranking::MostWins => {
            phrase!("lines-rank-of", name = &winner.name, rank = rank)
        }
        _ => phrase!("lines-best-rank", rank = rank),
    }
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
