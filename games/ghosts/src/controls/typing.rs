//! Playing by typed lines.

use ficha_sdk::Verdict;
use ficha_sdk::typed::{self, Mistake};

use super::state::{Controls, Notice, Question};
use crate::rules::{Cell, Match, Refusal};

const RESIGN: [i64; 2] = [-1, -1];

impl Controls {
    pub(super) fn read(&mut self, game: &mut Match, line: &str) -> Verdict {
        match self.question(game) {
            Question::Resignation => self.read_confirmation(game, line),
            Question::Retry => self.read_option(line),
            _ => self.read_cell(game, line),
        }
    }

    fn read_cell(&mut self, game: &mut Match, line: &str) -> Verdict {
        match self.typed.read(line) {
            Ok(None) => Verdict::Accepted,
            Ok(Some(RESIGN)) => {
                self.resigning = true;
                Verdict::Accepted
            }
            Ok(Some([row, column])) => {
                let cell = Cell::new(row, column).ok_or(Refusal::OffTheBoard);
                cell.and_then(|cell| self.choose(game, cell)).unwrap_or_else(|refusal| {
                    self.retrying = self.selected.is_some();
                    self.notices.refuse(Notice::Refused(refusal))
                })
            }
            Err(mistake) if game.unplaced().is_some() && quotes_the_line(&mistake) => {
                self.notices.refuse(Notice::MistypedInSecret)
            }
            Err(mistake) => self.notices.refuse(Notice::Mistyped(mistake)),
        }
    }

    fn read_option(&mut self, line: &str) -> Verdict {
        match typed::numbers(line).as_deref() {
            Ok([1]) => self.retrying = false,
            Ok([2]) => self.clear_answer(),
            Ok(numbers) if numbers == RESIGN => self.resigning = true,
            Ok(_) => return self.notices.refuse(Notice::NeitherOption),
            Err(mistake) => return self.notices.refuse(Notice::Mistyped(mistake.clone())),
        }
        Verdict::Accepted
    }

    fn read_confirmation(&mut self, game: &mut Match, line: &str) -> Verdict {
        match line.trim().to_lowercase().as_str() {
            // Some terminals send the accent as a character of its own.
            "s" | "sí" | "si\u{301}" | "si" | "y" | "yes" => self.resign(game, game.turn()),
            "n" | "no" => {
                self.resigning = false;
                Verdict::Accepted
            }
            _ => self.notices.refuse(Notice::NeitherYesNorNo),
        }
    }
}

pub(super) fn is_undo(line: &str) -> bool {
    ["undo", "quitar"].iter().any(|word| line.trim().eq_ignore_ascii_case(word))
}

const fn quotes_the_line(mistake: &Mistake) -> bool {
    !matches!(mistake, Mistake::Empty | Mistake::TooMany { .. })
}
