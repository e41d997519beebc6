//! The dialogs that stand over a match.

use std::path::PathBuf;
use std::time::Instant;

use ratatui::layout::Rect;

use super::Playing;
use super::commands::Command;
use crate::contract::{Finish, Hue, Key, Outcome, Ranking, Seat, Span, Style};
use crate::error::Result;
use crate::front::screen::draw::{
    ACCENT, Dialog, Line, cells, keys_label, table_lines, tone_style,
};
use crate::front::screen::event::{Event, travelled};
use crate::front::screen::job::Job;
use crate::front::screen::layer::Shared;
use crate::front::screen::waiting::{BEAT, progress_dialog};
use crate::lobby::Report;
use crate::play::Match;
use crate::text::{Language, clock, pad, say, width};

pub(super) struct Overlay {
    pub cover: Cover,
    pub selected: usize,
    pub scroll: usize,
    /// Whether the end screen has been put aside, to show the last position.
    pub is_aside: bool,
    /// Where its choices were drawn.
    pub rows: Vec<Rect>,
}

pub(super) enum Cover {
    Pause,
    Help,
    /// No dialog: the match is in full sight, and goes on at the next key.
    Ready,
    HandOver(Seat),
    Notice(String),
    Rewinding(Job<Result<Match>>, Instant),
    Over(Outcome, Option<Report>),
    /// The cause, and a recording that reproduces it.
    Fault(String, Option<PathBuf>),
}

impl Overlay {
    pub fn new(cover: Cover) -> Self {
        Self { cover, selected: 0, scroll: 0, is_aside: false, rows: Vec::new() }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        matches!(self.cover, Cover::Rewinding(..)).then(|| Instant::now() + BEAT)
    }

    /// Moves among the choices, or through the text when there is only one, or makes a choice.
    ///
    /// Only Enter chooses: Space is often being hammered when a match ends.
    pub fn choose(&mut self, event: &Event, offered: &[Command]) -> Option<Command> {
        match event.travel(10) {
            Some(rows) if offered.len() > 1 && rows.abs() == 1 => {
                self.selected = travelled(self.selected, rows, offered.len())
            }
            Some(rows) => self.scroll = self.scroll.saturating_add_signed(rows),
            None => {}
        }
        let clicked = event.click().and_then(|point| Dialog::choice_at(&self.rows, point));
        let entered = (event.key() == Some(Key::Enter)).then_some(self.selected);
        offered.get(clicked.or(entered)?).copied()
    }
}

impl Playing {
    pub(super) fn dialog(&self, window: Rect, shared: &Shared<'_>) -> Option<Dialog> {
        let language = shared.language();
        let cover = &self.overlay.as_ref().filter(|overlay| !overlay.is_aside)?.cover;
        let paragraph = |text: &str, hue: Hue, columns| {
            Line::wrapped(text, hue, Dialog::columns(window, columns))
        };
        let (title, lines) = match cover {
            Cover::Ready => return None,
            Cover::Rewinding(job, began) => {
                return Some(progress_dialog(
                    &say!(language, "waiting-rewind"),
                    &job.progress,
                    shared.now - *began,
                    language,
                ));
            }
            Cover::Pause => (say!(language, "paused"), Vec::new()),
            Cover::Help => {
                (say!(language, "help-title"), self.help(Dialog::columns(window, 70), language))
            }
            Cover::Notice(text) => (
                self.session.played.game().manifest(language).title.clone(),
                paragraph(text, Hue::Ink, 60),
            ),
            Cover::HandOver(seat) => {
                let name = self.session.played.setup().name(*seat);
                (
                    say!(language, "hand-over-title"),
                    paragraph(&say!(language, "hand-over", name = name), Hue::Ink, 44),
                )
            }
            Cover::Over(outcome, report) => {
                self.ending(outcome, report.as_ref(), Dialog::columns(window, 48), language)
            }
            Cover::Fault(cause, recording) => {
                let mut lines = paragraph(cause, Hue::Red, 72);
                if let Some(path) = recording {
                    lines.push(Line::default());
                    lines.extend(paragraph(
                        &say!(language, "fault-recording", path = path),
                        Hue::Ink,
                        72,
                    ));
                }
                (say!(language, "fault-title"), lines)
            }
        };
        let choices =
            self.offered().into_iter().map(|command| choice(command, cover, language)).collect();
        Some(Dialog { title, lines, choices })
    }

    /// The keys in force, then the game's help and the mode's.
    fn help(&self, columns: u16, language: Language) -> Vec<Line> {
        let played = &self.session.played;
        let label = |control: &crate::config::Control| match control.seat {
            None => control.label.clone(),
            Some(seat) => format!("{} ({})", control.label, played.setup().name(seat)),
        };
        let mut keys: Vec<_> = self
            .keymap
            .controls
            .iter()
            .map(|control| (keys_label(control, language), label(control)))
            .collect();
        let host_keys = [
            (
                Command::Pause,
                if self.p_pauses() { "Esc P" } else { "Esc" },
                say!(language, "command-pause"),
            ),
            (Command::Hint, "F2 Ctrl-G", say!(language, "command-hint")),
            (Command::Rewind, "F3 Ctrl-B", say!(language, "command-rewind")),
            (Command::Restart, "F5 Ctrl-R", say!(language, "command-restart")),
            (Command::Leave, "Ctrl-C", say!(language, "command-quit")),
        ];
        let host_keys =
            host_keys.into_iter().filter(|(command, ..)| self.refusal(*command).is_none());
        keys.extend(host_keys.map(|(_, key, label)| (key.into(), label)));

        let mut lines = key_columns(&keys, columns);
        for help in [&played.game().manifest(language).help, &played.mode(language).help] {
            if !help.is_empty() {
                lines.push(Line::default());
                lines.extend(Line::wrapped(help, Hue::Ink, columns));
            }
        }
        lines
    }

    fn ending(
        &self,
        outcome: &Outcome,
        report: Option<&Report>,
        columns: u16,
        language: Language,
    ) -> (String, Vec<Line>) {
        let (setup, ranking) = (self.session.played.setup(), self.session.played.rules().ranking);
        let own = setup.lone_person().and_then(|seat| outcome.seats.get(usize::from(seat)));
        let title = match own.map(|standing| standing.finish) {
            Some(Finish::Won) => say!(language, "over-won"),
            Some(Finish::Drawn) => say!(language, "over-drawn"),
            _ => say!(language, "over"),
        };

        let mut lines = Line::wrapped(&outcome.summary, Hue::Ink, columns);
        let figure = |label: String, value: String| {
            Line::spread(
                &Span::new(label, Hue::Muted),
                &Span::new(value, Style::from(ACCENT).bold()),
                columns.min(32),
            )
        };
        let mut figures = Vec::new();
        for (seat, standing) in setup.seats().zip(&outcome.seats) {
            let name = (outcome.seats.len() > 1).then(|| setup.name(seat).to_owned());
            figures.extend(match ranking {
                Ranking::MostWins => None,
                Ranking::Fastest => (standing.finish == Finish::Won).then(|| {
                    figure(
                        name.unwrap_or_else(|| say!(language, "over-time")),
                        clock(standing.score.unsigned_abs()),
                    )
                }),
                _ => Some(figure(
                    name.unwrap_or_else(|| say!(language, "over-score")),
                    standing.score.to_string(),
                )),
            });
        }
        figures.extend(
            report
                .and_then(|report| report.rank)
                .map(|rank| figure(say!(language, "over-rank"), format!("#{rank}"))),
        );

        let best = report
            .and_then(|report| report.best.as_ref())
            .filter(|best| !best.rows.is_empty())
            .map(|best| {
                let (heading, rows) = table_lines(best, columns);
                std::iter::once(heading).chain(rows.into_iter().flatten()).collect()
            });
        let notices = report.iter().flat_map(|report| &report.notices);
        let notices = notices
            .flat_map(|notice| Line::wrapped(&notice.text, tone_style(notice.tone), columns))
            .collect();
        for block in [figures, notices, best.unwrap_or_default()]
            .into_iter()
            .filter(|block| !block.is_empty())
        {
            lines.push(Line::default());
            lines.extend(block);
        }
        (title, lines)
    }
}

fn choice(command: Command, cover: &Cover, language: Language) -> (String, &'static str) {
    let is_over = matches!(cover, Cover::Over(..) | Cover::Fault(..));
    match command {
        Command::Help => (say!(language, "command-help"), "F1"),
        Command::Hint => (say!(language, "command-hint"), "F2"),
        Command::Rewind => (say!(language, "command-rewind"), "F3"),
        Command::Restart if is_over => (say!(language, "command-again"), "F5"),
        Command::Restart | Command::OfferRestart => (say!(language, "command-restart"), "F5"),
        Command::Leave => (say!(language, "command-leave"), if is_over { "Esc" } else { "" }),
        Command::Reveal(_) => (say!(language, "command-reveal"), "Enter"),
        Command::Resume | Command::Pause | Command::ClearLine => {
            (say!(language, "command-resume"), "Esc")
        }
    }
}

/// Keys beside what they do, in two columns if those fit.
fn key_columns(keys: &[(String, String)], columns: u16) -> Vec<Line> {
    let widest = |part: fn(&(String, String)) -> &String| {
        keys.iter().map(|entry| width(part(entry))).max().unwrap_or(0) + 2
    };
    let (key_width, label_width) = (widest(|entry| &entry.0), widest(|entry| &entry.1));
    let rows = if cells(2 * (key_width + label_width)) <= columns {
        keys.len().div_ceil(2)
    } else {
        keys.len()
    };
    let row = |first: usize| {
        let entries = keys.iter().skip(first).step_by(rows);
        entries.fold(Line::default(), |line, (key, label)| {
            line.and(pad(key, key_width), ACCENT).and(pad(label, label_width), Hue::Ink)
        })
    };
    (0..rows).map(row).collect()
}
