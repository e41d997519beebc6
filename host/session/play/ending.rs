//! The words of the end screen.

use serde::Serialize;

use crate::contract::{Finish, Outcome, Ranking};
use crate::lobby::{Report, final_score};
use crate::room::{Client, MatchResult};
use crate::text::{Language, Phrase, phrase, say};

#[derive(Clone, Serialize)]
pub(crate) struct Ending {
    /// As in `You win!`.
    pub title: String,
    pub is_won: bool,
    /// The game's own sentence, and then the reason why a bot has lost.
    pub summary: String,
    /// Each seat's score, where the mode's ranking gives it a meaning. With several seats, the label is a name.
    pub scores: Vec<(String, String)>,
    pub place: Option<Place>,
    pub report: Report,
}

/// The match's place in the high scores.
#[derive(Clone, Serialize)]
pub(crate) struct Place {
    /// As a label with a value, such as `Rank` and `#3`.
    pub figure: (String, String),
    pub sentence: String,
}

impl Ending {
    pub(super) fn new(
        client: &Client,
        outcome: &Outcome,
        result: &MatchResult,
        language: Language,
    ) -> Self {
        let own = client.own_seat().and_then(|seat| outcome.seats.get(usize::from(seat)));
        let title = match own.map(|standing| standing.finish) {
            Some(Finish::Won) => phrase!("over-won"),
            Some(Finish::Drawn) => phrase!("over-drawn"),
            _ => phrase!("over"),
        };
        let mut report = Report::new(result, &client.game, client.mode(), language);
        if own.is_none() {
            report.comparison.clear();
        }
        // Among several people, the place is that of whoever did best.
        let is_own_place =
            own.is_some_and(|own| own.rank == 1 || client.setup.lone_person().is_some());
        let label = if is_own_place { phrase!("over-rank") } else { phrase!("over-winner-rank") };
        let place = report.rank.map(|rank| Place {
            figure: (label.say(language), format!("#{rank}")),
            sentence: place_sentence(client, outcome).with("rank", rank).say(language),
        });
        let fouls = client.fouls().into_iter().map(|foul| format!("\n\n{}", foul.say(language)));
        let (title, summary) =
            (title.say(language), outcome.summary.clone() + &String::from_iter(fouls));
        let is_won = own.is_some_and(|own| own.finish == Finish::Won);
        Self { title, is_won, summary, scores: scores(client, outcome, language), place, report }
    }
}

fn scores(client: &Client, outcome: &Outcome, language: Language) -> Vec<(String, String)> {
    let (setup, mode) = (&client.setup, client.mode());
    let scores = setup.seats().zip(&outcome.seats).filter_map(|(seat, standing)| {
        let label = match mode.ranking {
            _ if outcome.seats.len() > 1 => setup.name(seat).into(),
            Ranking::Fastest => say!(language, "over-time"),
            _ => say!(language, "over-score"),
        };
        Some((label, final_score(mode, outcome, standing)?))
    });
    scores.collect()
}

/// Among several people, the place is the winner's in a table of wins, and otherwise the best of theirs.
fn place_sentence(client: &Client, outcome: &Outcome) -> Phrase {
    let setup = &client.setup;
    let seats = setup.players.iter().zip(&outcome.seats);
    let winners: Vec<_> = seats.filter(|(_, standing)| standing.finish == Finish::Won).collect();
    match winners[..] {
        _ if setup.lone_person().is_some() => phrase!("lines-rank"),
        [(winner, _)] if client.mode().ranking == Ranking::MostWins => {
            phrase!("lines-rank-of", name = &winner.name)
        }
        _ => phrase!("lines-best-rank"),
    }
}
