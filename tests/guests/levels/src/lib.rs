//! A guest that uses the extras, and speaks French too.
//!
//! Typing `win` solves a level, and `lose` fails it. Progress is the levels solved, such as `1 2`.

use std::collections::BTreeSet;
use std::hint::black_box;

use ficha_sdk::prelude::*;

const LEVELS: i64 = 3;

/// A match.
#[derive(Debug)]
pub struct Levels {
    level: i64,
    /// By seat.
    progress: Vec<String>,
    said: Vec<String>,
    end: Option<(Seat, Finish)>,
}

fn solved(progress: &str) -> BTreeSet<i64> {
    progress.split(' ').filter_map(|level| level.parse().ok()).collect()
}

fn level_setting(most: i64, default: i64, language: Language) -> Setting {
    Setting::number("level", language.pick("Level", "Nivel"), 1..=most, default)
}

fn in_three_languages(language: Language, texts: [&'static str; 3]) -> &'static str {
    if language.code() == "fr" { texts[2] } else { language.pick(texts[0], texts[1]) }
}

impl Game for Levels {
    fn describe(language: Language) -> Manifest {
        let mode = |id, title| {
            Mode::turn_based(id, title)
                .setting(level_setting(LEVELS, 1, language))
                .action(Action::new("undo", "Undo").key('u'))
                .ranking(Ranking::LowestScore)
        };
        let give_up = Action::new("give-up", "Give up");
        Manifest::new("levels", in_three_languages(language, ["Levels", "Niveles", "Niveaux"]))
            .modes([
                mode("pair", "Pair").seats(2, 2).action(give_up),
                mode("solo", "Solo").strength("steady", "Steady").strength("sudden", "Sudden"),
            ])
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let progress =
            (0..).zip(&setup.players).map(|(seat, _)| setup.progress(seat).into()).collect();
        Ok(Self { level: setup.number("level")?, progress, said: Vec::new(), end: None })
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        match input {
            _ if self.end.is_some() => return Verdict::Rejected,
            Input::Line("win") => self.end = Some((seat, Finish::Won)),
            Input::Line("lose") | Input::Press("give-up") => self.end = Some((seat, Finish::Lost)),
            Input::Line(line) if self.said.len() < 100 => {
                self.said.push(line.chars().take(20).collect())
            }
            Input::Press("undo") if !self.said.is_empty() => _ = self.said.pop(),
            _ => return Verdict::Rejected,
        }
        Verdict::Moved
    }

    fn view(&self, seat: Option<Seat>, language: Language) -> View {
        let board = Board::draw("main", 2, 2, |_| (), |()| Tile::new("block", "██", "##").fill());
        let add = |panel: Panel, line| panel.line([Span::plain(format!("said {line}"))]);
        let moves = self.said.len() as i64;
        let outcome = self.end.map(|(seat, finish)| match (self.progress.len(), finish) {
            (1, _) => Outcome::solo(format!("Level {} is over.", self.level), finish, moves),
            (_, Finish::Won) => Outcome::contest("A win.", Some(seat), [moves, moves]),
            _ => Outcome::contest("The king falls.", Some(1 - seat), [7, 7]),
        });
        let last = self.said.last().cloned().unwrap_or_default();
        View::new(board)
            .stat("level", "Level", self.level)
            .stat(
                "solved",
                "Solved",
                solved(&self.progress[usize::from(seat.unwrap_or(0))]).len() as i64,
            )
            .stat("last", "", last)
            .panel(self.said.iter().fold(Panel::new("said", "Said"), add))
            .prompt(Prompt::command(in_three_languages(language, ["Say:", "Diga:", "Dites :"])))
            .outcome(outcome)
    }

    fn suggest(&self, _seat: Seat, _strength: u8, _rng: &mut Rng) -> Plan {
        Plan::new().line("depth 0")
    }

    /// Each round of `steady` costs twice the last. Those of `sudden` are free, until one never ends.
    fn deepen(&self, _seat: Seat, strength: u8, depth: u8, _rng: &mut Rng) -> Option<Plan> {
        let work = match (strength, depth) {
            (0, _) => 1000_u64 << depth,
            (_, ..4) => 0,
            _ => u64::MAX,
        };
        (0..work).for_each(|step| _ = black_box(step));
        Some(Plan::new().line(if self.said.len() < 3 {
            format!("depth {depth}")
        } else {
            "win".into()
        }))
    }

    fn thinking_budget(&self, _strength: u8) -> u64 {
        3_000_000
    }

    fn progress_to_keep(&self, seat: Seat, latest: &str) -> Option<String> {
        let mut solved = solved(latest);
        solved.insert(self.level);
        let levels: Vec<_> = solved.iter().map(i64::to_string).collect();
        (self.end == Some((seat, Finish::Won))).then(|| levels.join(" "))
    }

    fn offered_settings(_mode: &str, progress: &str, language: Language) -> Vec<Setting> {
        let open =
            solved(progress).last().map_or(1, |last| last.saturating_add(1).clamp(1, LEVELS));
        vec![level_setting(open, open, language)]
    }

    fn next_match(&self, _language: Language) -> Option<FollowUp> {
        let is_solved = matches!(self.end, Some((_, Finish::Won)));
        (is_solved && self.level < LEVELS)
            .then(|| FollowUp::new("").number("level", self.level + 1))
    }

    fn table_settings(_mode: &str) -> Vec<&'static str> {
        vec!["level"]
    }

    fn present() -> Preferences {
        Preferences::new()
            .recommended_mode("solo")
            .largest_scale("main", 1)
            .tail_panel("said")
            .letters_yield()
            .resign_action("give-up")
    }
}

export_game!(Levels);
