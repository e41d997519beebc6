//! The end of a match: storing its result, and what to tell its players.

use super::launch::Keeping;
use super::{Lobby, Notice, Session, Table, tables};
use crate::contract::{Finish, Mode, Outcome, Ranking, Standing, Tone};
use crate::error::Result;
use crate::host::Host;
use crate::play::Match;
use crate::recording::{Ending, Recording};
use crate::store::{Finished, GameKey, MatchId, PlayerId, ScoreTable, Store};
use crate::text::{Language, Phrase, Translated, clock, phrase};

const BEST_SHOWN: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    /// The match's place in the high scores, from 1.
    pub rank: Option<usize>,
    /// The top of the high scores.
    pub best: Option<Table>,
    pub notices: Vec<Notice>,
}

impl Lobby {
    /// Stores the result of a match that has an outcome. Calling it again gives the same report.
    pub fn finish(&mut self, host: &Host, session: &mut Session) -> Report {
        if let Some(report) = &session.report {
            return report.clone();
        }
        let (language, mut report) = (host.language, Report::default());
        let mut notices = Vec::new();
        if session.is_practice() {
            notices.push((Tone::Plain, phrase!("match-practice")));
        }
        if let Some(keeping) = session.keeping.clone() {
            match store_result(session, &keeping) {
                Ok(None) => return report,
                Ok(Some(finished)) => {
                    notices.extend(points_won(&finished, &session.played));
                    notices.extend(unranked_loss(&finished, session.played.rules()));
                    // The result is safe, so a table that cannot be read is only left out.
                    (report.rank, report.best) =
                        standing(&keeping.store, &finished, &session.played, language)
                            .unwrap_or_default();
                }
                Err(error) => {
                    notices.push((
                        Tone::Bad,
                        phrase!("result-not-saved", error = error.into_phrase()),
                    ));
                }
            }
        }
        notices.extend(self.store.take_news().into_iter().map(|news| (Tone::Bad, news)));
        let word = |(tone, phrase): (Tone, Phrase)| Notice { tone, text: phrase.say(language) };
        report.notices = notices.into_iter().map(word).collect();
        session.report.insert(report).clone()
    }
}

/// A score as the mode's ranking reads it.
pub(super) fn score_text(mode: &Mode, score: i64) -> String {
    match u64::try_from(score) {
        Ok(milliseconds) if mode.ranking == Ranking::Fastest => clock(milliseconds),
        _ => score.to_string(),
    }
}

/// The score to show at the end, where the mode's ranking gives it a meaning.
pub(crate) fn final_score(mode: &Mode, outcome: &Outcome, standing: &Standing) -> Option<String> {
    let is_shown = match mode.ranking {
        Ranking::MostWins => false,
        Ranking::Unranked => outcome.seats.iter().any(|each| each.score != 0),
        ranking => !ranking.needs_a_win() || standing.finish == Finish::Won,
    };
    is_shown.then(|| score_text(mode, standing.score))
}

/// The recording is sealed first and moved last, so wherever the host is killed, Continue can complete this.
fn store_result(session: &mut Session, keeping: &Keeping) -> Result<Option<Finished>> {
    let practice = session.is_practice();
    let recording = Recording::of(&mut session.played, practice);
    let Some(ending @ Ending::Outcome(outcome)) = &recording.ending else { return Ok(None) };
    if session.save.is_none() {
        session.write();
    }
    let recorded = session.save.as_mut().is_some_and(|save| save.seal(&recording, ending).is_ok());
    let played = &mut session.played;
    let summary = Translated::new(|language| {
        let translated = played.view(None, language).ok().and_then(|view| view.outcome.clone());
        translated.as_ref().unwrap_or(outcome).summary.clone()
    });
    let finished = Finished {
        id: session.save.as_ref().map_or_else(MatchId::fresh, |save| save.id),
        game: GameKey::of(played.game()),
        ticket: keeping.ticket.clone(),
        settings: played.setup().choices(played.rules()),
        summary,
        standings: outcome.seats.clone(),
        table: ScoreTable::of(played.rules()),
        practice,
        recorded,
    };
    keeping.store.count(&finished)?;
    if let Some(save) = session.save.take() {
        keeping.store.archive(save, recorded);
    }
    Ok(Some(finished))
}

fn points_won(finished: &Finished, played: &Match) -> Vec<(Tone, Phrase)> {
    let players = played.setup().players.iter().enumerate();
    let earned = players.map(|(seat, player)| (&player.name, finished.points(seat)));
    earned
        .filter(|&(_, points)| points > 0)
        .map(|(name, points)| (Tone::Good, phrase!("match-points", name = name, points = points)))
        .collect()
}

/// Says why a match has no place, where only a win would have had one.
fn unranked_loss(finished: &Finished, mode: &Mode) -> Option<(Tone, Phrase)> {
    let mut seats = finished.ticket.players.iter().zip(&finished.standings);
    let has_won = seats.any(|(person, own)| person.is_some() && own.finish == Finish::Won);
    let needs_win = mode.ranking.needs_a_win();
    (needs_win && !has_won && !finished.practice).then(|| (Tone::Plain, phrase!("match-only-wins")))
}

/// The match's place, and the top of its table.
fn standing(
    store: &Store,
    finished: &Finished,
    played: &Match,
    language: Language,
) -> Result<(Option<usize>, Option<Table>)> {
    let mode = played.mode(language);
    let has_account = finished.ticket.players.iter().flatten().any(|&id| id != PlayerId::GUEST);
    let (rank, table) = match &finished.table {
        Some(table) => {
            let mut scores = store.high_scores(&finished.game, table)?;
            scores.truncate(BEST_SHOWN);
            (store.place_of(finished.id)?, tables::brief_scores(mode, &scores, language))
        }
        None if mode.ranking == Ranking::MostWins && has_account => {
            let mut careers = store.most_wins(&finished.game, &mode.id)?;
            let seats = finished.ticket.players.iter().zip(&finished.standings);
            let winners: Vec<_> = seats
                .filter(|(_, own)| own.finish == Finish::Won)
                .filter_map(|(id, _)| *id)
                .collect();
            let place = careers.iter().position(|career| winners.contains(&career.account.id));
            careers.truncate(BEST_SHOWN);
            let rank = place.filter(|_| !finished.practice).map(|place| place + 1);
            (rank, tables::wins(&careers, language))
        }
        None => return Ok((None, None)),
    };
    Ok((rank, Some(table).filter(|table| !table.rows.is_empty())))
}
