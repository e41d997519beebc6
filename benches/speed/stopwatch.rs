//! Times a program's output. Each part is stamped as it comes and emulated only when the program has gone
//! quiet, so the emulator's time is in no figure.

use std::time::{Duration, Instant};

use ficha_test_support::{Terminal, patience};

/// Output with no longer gap than this is one answer.
const GAP: Duration = Duration::from_millis(3);

pub struct Answer {
    /// When the part came that made the condition hold.
    pub at: Instant,
    /// The bytes of all its parts.
    pub length: usize,
}

/// The first answer that makes `condition` hold, if one begins within `limit`.
pub fn answer(
    terminal: &mut Terminal,
    limit: Duration,
    condition: impl Fn(&Terminal) -> bool,
) -> Option<Answer> {
    let deadline = Instant::now() + limit;
    loop {
        let mut wait = deadline.checked_duration_since(Instant::now())?;
        let hear = || {
            let part = terminal.listen(std::mem::replace(&mut wait, GAP));
            let at = Instant::now();
            (!part.is_empty()).then_some((at, part))
        };
        let parts: Vec<_> = std::iter::from_fn(hear).collect();
        let mut first = None;
        for (at, part) in &parts {
            terminal.emulate(part);
            first = first.or_else(|| condition(terminal).then_some(*at));
        }
        if let Some(at) = first {
            return Some(Answer { at, length: parts.iter().map(|(_, part)| part.len()).sum() });
        }
    }
}

/// The time from the program's start until all of `texts` are on the screen.
pub fn since_start(terminal: &mut Terminal, texts: &[&str]) -> Duration {
    shown_at(terminal, texts) - terminal.started()
}

/// The time from typing `keys` until all of `texts` are on the screen.
pub fn since_typing(terminal: &mut Terminal, keys: &str, texts: &[&str]) -> Duration {
    assert!(!shows(terminal, texts), "{texts:?} shows already:\n{terminal:?}");
    let typed = Instant::now();
    terminal.write(keys);
    shown_at(terminal, texts) - typed
}

/// Lets the program run for `time`.
pub fn linger(terminal: &mut Terminal, time: Duration) {
    answer(terminal, time, |_| false);
}

fn shown_at(terminal: &mut Terminal, texts: &[&str]) -> Instant {
    let answer = answer(terminal, patience(), |terminal| shows(terminal, texts));
    answer.unwrap_or_else(|| panic!("{texts:?} never showed:\n{terminal:?}")).at
}

fn shows(terminal: &Terminal, texts: &[&str]) -> bool {
    let screen = terminal.text();
    texts.iter().all(|text| screen.contains(text))
}
