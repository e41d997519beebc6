//! A tournament's result: for people, for a spreadsheet and for programs.

use serde_json::{Value, json};

use super::entrants::LeftOut;
use super::keeping::Folder;
use crate::contest::{Played, Row, Tournament};
use crate::spreadsheet::Cell;
use crate::text::{Language, say, shell_word};

pub(super) struct Report<'a> {
    pub tournament: &'a Tournament,
    pub matches: &'a [Played],
    pub rows: &'a [Row],
    pub folder: &'a Folder,
    pub language: Language,
}

impl Report<'_> {
    pub fn heading(&self) -> String {
        let (Tournament { contest, seed, .. }, language) = (self.tournament, self.language);
        let (game, mode) = (contest.game.title(), &contest.mode(language).title);
        say!(
            language,
            "tournament-heading",
            game = game,
            mode = mode,
            count = self.matches.len(),
            seed = seed.to_string()
        )
    }

    pub fn standings(&self) -> Vec<Vec<Cell>> {
        let (language, is_solo) = (self.language, self.tournament.contest.is_solo());
        let mut headings = vec![
            "#".into(),
            say!(language, "column-player"),
            say!(language, "column-rating"),
            "±".into(),
            say!(language, "column-won"),
            say!(language, "column-drawn"),
            say!(language, "column-lost"),
            say!(language, "column-fouls"),
        ];
        headings.extend(is_solo.then(|| say!(language, "column-mean-score")));
        let line = |(place, row): (usize, &Row)| {
            let mut cells = self.beginning(place, row);
            cells.extend([row.rating.value(), row.rating.uncertainty()].map(Cell::Number));
            cells.extend(row.record(None).into_iter().chain([row.fouls]).map(count));
            cells.extend(is_solo.then(|| Cell::Number(row.mean_score())));
            cells
        };
        table(headings, (1..).zip(self.rows).map(line))
    }

    /// How often each row has beaten each column, which goes by its place.
    pub fn pairings(&self) -> Vec<Vec<Cell>> {
        let places = (1..=self.rows.len()).map(|place| place.to_string());
        let headings =
            ["#".into(), say!(self.language, "column-wins-against")].into_iter().chain(places);
        let line = |(place, row): (usize, &Row)| {
            self.beginning(place, row).into_iter().chain(self.wins(row)).collect()
        };
        table(headings, (1..).zip(self.rows).map(line))
    }

    /// The standings, with the pairings beside them.
    pub fn spreadsheet(&self) -> Vec<Vec<Cell>> {
        let mut lines = self.standings();
        let heading = |row| {
            Cell::Text(format!("{} {}", say!(self.language, "column-wins-against"), self.name(row)))
        };
        lines[0].extend(self.rows.iter().map(heading));
        for (line, row) in lines[1..].iter_mut().zip(self.rows) {
            line.extend(self.wins(row));
        }
        lines
    }

    /// Each bot's first foul, the game's first fault, and where the recordings are.
    pub fn notes(&self) -> Vec<String> {
        let (language, mut notes) = (self.language, vec![String::new()]);
        let numbered = || (1..).zip(self.matches);
        for row in self.rows {
            let foul_in = |(number, played): (usize, &'_ Played)| {
                let seat = played.entrants.iter().position(|&each| each == row.entrant)?;
                Some((number, played.bout.fouls[seat].clone()?))
            };
            let Some((number, foul)) = numbered().find_map(foul_in) else { continue };
            notes.push(say!(
                language,
                "tournament-foul",
                name = self.name(row),
                number = number,
                reason = foul.reason.message(language)
            ));
            notes.extend(foul.log_end().iter().map(|line| format!("  | {line}")));
        }
        let faults = Vec::from_iter(
            numbered().filter_map(|(number, played)| Some((number, played.bout.fault.as_ref()?))),
        );
        if let Some(&(number, fault)) = faults.first() {
            notes.push(say!(
                language,
                "tournament-faults",
                count = faults.len(),
                number = number,
                reason = fault.message(language)
            ));
        }
        let stopped = self.matches.iter().filter(|played| played.bout.was_stopped()).count();
        notes.extend((stopped > 0).then(|| say!(language, "tournament-stopped", count = stopped)));
        let first = shell_word(&self.folder.recording(1).to_string_lossy());
        notes.push(say!(language, "tournament-kept", path = &self.folder.path, first = first));
        notes
    }

    pub fn json(&self, left_out: &LeftOut) -> Value {
        let (Tournament { contest, seed, .. }, language) = (self.tournament, self.language);
        let standing = |row: &Row| {
            let [won, drawn, lost] = row.record(None);
            let pairing = |other: &Row| {
                let [won, drawn, lost] = row.record(Some(other.entrant));
                json!({ "name": self.name(other), "won": won, "drawn": drawn, "lost": lost })
            };
            let others = self.rows.iter().filter(|other| other.entrant != row.entrant);
            json!({
                "name": self.name(row), "rating": row.rating.value(), "uncertainty": row.rating.uncertainty(),
                "won": won, "drawn": drawn, "lost": lost, "fouls": row.fouls, "mean_score": row.mean_score(),
                "against": Value::from_iter(others.map(pairing)),
            })
        };
        let absent = left_out
            .iter()
            .map(|(name, error)| json!({ "name": name, "reason": error.message(language) }));
        json!({
            "game": contest.game.name(),
            "mode": contest.mode(language).id,
            "seed": seed.to_string(),
            "standings": Value::from_iter(self.rows.iter().map(standing)),
            "matches": Value::from_iter((1..).zip(self.matches).map(|(number, played)| self.match_json(number, played))),
            "left_out": Value::from_iter(absent),
        })
    }

    fn match_json(&self, number: usize, Played { entrants, seed, bout }: &Played) -> Value {
        let seat = |(seat, &entrant): (usize, &usize)| {
            let foul = bout.fouls[seat].as_ref().map(
                |foul| json!({ "reason": foul.reason.message(self.language), "log": foul.log }),
            );
            let score = bout.merits.get(seat).map(|merit| merit.score);
            json!({ "name": self.tournament.entrants[entrant].name, "score": score, "foul": foul })
        };
        json!({
            "recording": self.folder.recording(number).file_name().map(|name| name.to_string_lossy()),
            "seed": seed.to_string(),
            "players": Value::from_iter(entrants.iter().enumerate().map(seat)),
            "summary": bout.summary.as_ref().map(|summary| &summary[self.language]),
            "fault": bout.fault.as_ref().map(|fault| fault.message(self.language)),
        })
    }

    fn name(&self, row: &Row) -> &str {
        &self.tournament.entrants[row.entrant].name
    }

    fn beginning(&self, place: usize, row: &Row) -> Vec<Cell> {
        vec![count(place), Cell::Text(self.name(row).into())]
    }

    fn wins(&self, row: &Row) -> impl Iterator<Item = Cell> {
        self.rows.iter().map(move |other| match other.entrant == row.entrant {
            true => Cell::Text(String::new()),
            false => count(row.record(Some(other.entrant))[0]),
        })
    }
}

fn count(count: usize) -> Cell {
    Cell::Number(count as i64)
}

fn table(
    headings: impl IntoIterator<Item = String>,
    lines: impl Iterator<Item = Vec<Cell>>,
) -> Vec<Vec<Cell>> {
    std::iter::once(headings.into_iter().map(Cell::Text).collect()).chain(lines).collect()
}
