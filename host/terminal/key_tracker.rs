//! Decides whether each key is a press, a repeat or a release, and whether its release will come.

use std::time::{Duration, Instant};

use terminput::{KeyCode, KeyEventKind, KeyModifiers};

use super::auto_repeat::AutoRepeat;
use super::report::{KeyForm, KeyReport};
use super::{KeyEvent, Phase, Stroke};

/// No finger is this quick. Where a Windows console is fed bytes, as over SSH or in Wine, it makes up a
/// release for each of them at once.
const MADE_UP_RELEASE: Duration = Duration::from_millis(10);
const DEAD_KEYS: &str = "´¨`^~";

/// The keys whose releases the terminal is known to report. A release that never came would leave its
/// key down, so this goes only by what the terminal has said or done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Releases {
    #[default]
    None,
    /// Arrows, function keys and the like.
    Special,
    /// Those, Space and the plain letters.
    Letters,
    All,
}

#[derive(Default)]
pub(super) struct KeyTracker {
    releases: Releases,
    /// Oldest first.
    down: Vec<KeyDown>,
    auto_repeat: AutoRepeat,
}

struct KeyDown {
    id: KeyCode,
    stroke: Option<Stroke>,
    since: Instant,
    release_follows: bool,
}

impl KeyTracker {
    pub fn expect(&mut self, releases: Releases) {
        self.releases = self.releases.max(releases);
    }

    /// Releases are not reported to a window that is no longer in front.
    pub fn forget_keys_down(&mut self) {
        self.down.clear();
    }

    pub fn track(&mut self, key: KeyReport, now: Instant) -> Option<KeyEvent> {
        match key.event.kind {
            _ if matches!(key.id, KeyCode::Modifier(..) | KeyCode::CapsLock | KeyCode::NumLock) => {
                None
            }
            KeyEventKind::Press | KeyEventKind::Repeat => self.press(key, now),
            KeyEventKind::Release if self.is_alt_code(key) => {
                let stroke = Stroke::of(key.event.code, KeyModifiers::NONE)?;
                Some(KeyEvent { stroke, phase: Phase::Press, release_follows: false, latin: None })
            }
            KeyEventKind::Release => self.release(key, now),
        }
    }

    fn press(&mut self, key: KeyReport, now: Instant) -> Option<KeyEvent> {
        let stroke = Stroke::of(key.event.code, key.event.modifiers);
        let release_follows = self.releases.include(key);
        let was_down = self.down.iter().any(|down| down.id == key.id);
        let looks_held = self.auto_repeat.is_repeat(key.id, now);
        let is_repeat = match (release_follows, key.form) {
            _ if key.event.kind == KeyEventKind::Repeat => true,
            (true, KeyForm::Sequence) => false,
            (true, KeyForm::Text | KeyForm::Console) => was_down,
            (false, _) => looks_held,
        };
        if !was_down && (release_follows || key.form == KeyForm::Console) {
            self.down.push(KeyDown { id: key.id, stroke, since: now, release_follows });
        }
        let phase = if is_repeat { Phase::Repeat } else { Phase::Press };
        Some(KeyEvent { stroke: stroke?, phase, release_follows, latin: key.latin })
    }

    fn release(&mut self, key: KeyReport, now: Instant) -> Option<KeyEvent> {
        let same = self.down.iter().position(|down| down.id == key.id);
        // Windows names a key by what it would type now, which Shift or a dead key may have changed.
        let newest = self.down.len().checked_sub(1).filter(|_| key.form == KeyForm::Console);
        let down = same.or(newest).map(|at| self.down.remove(at));
        if key.form == KeyForm::Console {
            let is_made_up = down.as_ref().is_some_and(|down| now - down.since < MADE_UP_RELEASE);
            self.releases = if is_made_up { Releases::None } else { Releases::All };
        } else {
            self.expect(Releases::needed_for(key.id).min(Releases::Letters));
        }
        let stroke = match down {
            Some(down) => down.stroke.filter(|_| down.release_follows)?,
            None => Stroke::of(key.event.code, KeyModifiers::NONE)?,
        };
        Some(KeyEvent { stroke, phase: Phase::Release, release_follows: false, latin: key.latin })
    }

    /// A character entered with Alt and its number, such as Alt-164 for ñ, comes as a release alone.
    fn is_alt_code(&self, key: KeyReport) -> bool {
        let KeyCode::Char(character) = key.event.code else { return false };
        let is_plain = character == ' ' || character.is_ascii_alphanumeric();
        key.form == KeyForm::Console
            && self.down.is_empty()
            && !is_plain
            && !DEAD_KEYS.contains(character)
    }
}

impl Releases {
    fn include(self, key: KeyReport) -> bool {
        match (self, key.form) {
            // An input method's text, which no key typed.
            (Self::All, KeyForm::Text) => false,
            _ => self >= Self::needed_for(key.event.code),
        }
    }

    fn needed_for(code: KeyCode) -> Self {
        match code {
            KeyCode::Char('a'..='z' | ' ') => Self::Letters,
            KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace => Self::All,
            _ => Self::Special,
        }
    }
}
