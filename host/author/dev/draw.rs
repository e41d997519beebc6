//! What an author needs to see beside the game: build errors, the log, and fuel.

use ratatui_core::layout::{Margin, Rect};

use super::DevScreen;
use crate::contract::Hue;
use crate::error::Error;
use crate::front::screen::{Screen, ScreenContext, draw_progress};
use crate::play::Match;
use crate::render::{ACCENT, Canvas, Line, scroll_marks};
use crate::sandbox::Call;
use crate::session::Waiting;
use crate::text::{Language, say};

const SHOWN_CALLS: [Call; 3] = [Call::Input, Call::Tick, Call::View];

impl DevScreen {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        let (language, status) = (context.language(), self.status(context.language()));
        let progress = self
            .replaying
            .as_ref()
            .map(|job| &job.progress)
            .or(self.building.as_ref().map(|job| &job.progress));
        match (self.console, &mut self.playing, progress) {
            (Some(scroll), ..) => {
                self.console = Some(self.draw_console(canvas, scroll, &status, context))
            }
            (None, Some(playing), _) => {
                playing.footnote = Some(status);
                playing.draw(canvas, context);
            }
            (None, None, Some(progress)) => {
                let waiting = Waiting::new(
                    say!(language, "dev-building"),
                    progress,
                    context.now - self.began,
                );
                draw_progress(canvas, canvas.area(), &waiting, language);
            }
            (None, None, None) => {}
        }
    }

    fn inspect<T>(&self, read: impl FnOnce(&Match) -> T) -> Option<T> {
        self.playing.as_ref()?.session.inspect(read)
    }

    /// One row: the build, the fuel of the last calls, and the last line of the log.
    fn status(&self, language: Language) -> Line {
        let (state, hue) = match &self.failure {
            _ if self.is_working() => (say!(language, "dev-building"), ACCENT),
            Some(_) => (say!(language, "dev-failed"), Hue::Red),
            None => (say!(language, "dev-built", number = self.builds), Hue::Green),
        };
        let line = Line::of("F4 ", ACCENT).and(state, hue);
        let with_match = self.inspect(|played| {
            let with_fuel = SHOWN_CALLS.into_iter().fold(line.clone(), |line, call| {
                line.and(format!("  {} ", call.name()), Hue::Muted)
                    .and(rounded(played.usage().last_fuel(call)), Hue::Ink)
            });
            with_fuel.and(format!("  {}", played.log().pop().unwrap_or_default()), Hue::Cyan)
        });
        with_match.unwrap_or(line)
    }

    /// Returns `scroll`, kept within the text.
    fn draw_console(
        &self,
        canvas: &mut Canvas<'_>,
        scroll: usize,
        status: &Line,
        context: &ScreenContext,
    ) -> usize {
        let (window, language) = (canvas.area(), context.language());
        let outer = Rect { height: window.height - 1, ..window };
        let inner = outer.inner(Margin::new(2, 1));
        let wrapped = |lines: &[String], hue: Hue| -> Vec<Line> {
            let rows = |line: &String| {
                if line.is_empty() {
                    vec![Line::default()]
                } else {
                    Line::wrapped(line, hue, inner.width)
                }
            };
            lines.iter().flat_map(rows).collect()
        };
        let log = |played: &Match| {
            let fault = played.fault().map(|fault| described(fault, language)).unwrap_or_default();
            let usage = usage(played, context);
            [
                wrapped(&played.log(), Hue::Ink),
                wrapped(&fault, Hue::Red),
                wrapped(&usage, Hue::Muted),
            ]
            .concat()
        };
        let (title, lines) = match &self.failure {
            Some(failure) => {
                let error = wrapped(&described(&failure.error, language), Hue::Red);
                (say!(language, "dev-failed"), [error, wrapped(&failure.output, Hue::Ink)].concat())
            }
            None => (say!(language, "dev-console"), self.inspect(log).unwrap_or_default()),
        };
        canvas.titled_frame(outer, &title);
        let scroll = scroll.min(lines.len().saturating_sub(inner.height.into()));
        canvas.lines(inner, &lines[scroll..]);
        scroll_marks(canvas, outer.right() - 1, inner, scroll, lines.len());
        canvas.line(Rect { x: 1, y: outer.bottom(), width: window.width - 1, height: 1 }, status);
        scroll
    }
}

/// Its message, its backtrace, and a blank line.
fn described(error: &Error, language: Language) -> Vec<String> {
    [vec![error.message(language)], error.backtrace(language), vec![String::new()]].concat()
}

fn usage(played: &Match, context: &ScreenContext) -> Vec<String> {
    let (usage, limits, language) =
        (played.usage(), context.arcade.loader.limits(), context.language());
    let fuel = |call: Call| {
        let [last, peak, limit] =
            [usage.last_fuel(call), usage.peak_fuel(call), limits.fuel].map(rounded);
        say!(language, "dev-fuel", call = call.name(), last = last, peak = peak, limit = limit)
    };
    let memory = say!(
        language,
        "dev-memory",
        used = usage.memory.div_ceil(1 << 20),
        limit = limits.memory_mib
    );
    std::iter::once(String::new())
        .chain([Call::Start].into_iter().chain(SHOWN_CALLS).map(fuel))
        .chain([memory])
        .collect()
}

/// A count in about four characters.
fn rounded(count: u64) -> String {
    match count {
        ..10_000 => count.to_string(),
        10_000..10_000_000 => format!("{}k", count / 1000),
        _ => format!("{}M", count / 1_000_000),
    }
}
