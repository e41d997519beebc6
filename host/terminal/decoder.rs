//! Splits a terminal's bytes into keys, sequences and pastes, however a link has cut or delayed them.

use std::time::{Duration, Instant};

use crossterm::event::KeyboardEnhancementFlags as Flags;

use super::report::Report;
use super::{Reply, sequence};

const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long an Esc byte waits for the rest of a sequence before it counts as the key.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(80);
/// How long the rest of a sequence that has begun is waited for.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(500);
/// How long a paste may stall before its end mark counts as lost.
const PASTE_TIMEOUT: Duration = Duration::from_secs(2);
/// The link's round trip is added to each of those, up to this.
const LONGEST_LAG: Duration = Duration::from_millis(400);

const LONGEST_SEQUENCE: usize = 256;
/// Reads no longer than this may be keys, so they do not keep a paste going.
const LONGEST_KEY: usize = 32;

pub(super) struct Decoder {
    /// Bytes that are not yet a whole key or sequence. In a paste, those that may begin its end mark.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    /// The rest of a longer paste is dropped.
    longest_paste: usize,
    /// When the pending bytes began, or the paste last went on.
    since: Instant,
    queried_at: Instant,
    /// How long the terminal took to answer the first queries.
    lag: Option<Duration>,
    /// Whether the Esc key comes as a sequence, so that a lone byte is the start of another.
    is_escape_coded: bool,
}

impl Decoder {
    /// `queried_at` is when the terminal was sent its queries.
    pub fn new(queried_at: Instant, longest_paste: usize) -> Self {
        Self {
            pending: Vec::new(),
            paste: None,
            longest_paste,
            since: queried_at,
            queried_at,
            lag: None,
            is_escape_coded: false,
        }
    }

    /// Takes the bytes of one read, and gives the reports that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Report> {
        // Alt and a character come in one read. Ctrl-C by itself is the key, even within a paste.
        let ends_escape = self.is_at_escape() && !matches!(bytes, [b'[' | b'O' | b']', ..]);
        let mut reports = if ends_escape || bytes == [CTRL_C] { self.expire() } else { Vec::new() };
        if self.deadline().is_none() || bytes.len() > LONGEST_KEY {
            self.since = now;
        }
        self.pending.extend(bytes);
        let mut used = 0;
        while let Some(length) = self.take_next(used, now, &mut reports) {
            used += length;
        }
        self.pending.drain(..used);
        reports
    }

    /// When to call [`expire`](Self::expire), unless more bytes come first.
    pub fn deadline(&self) -> Option<Instant> {
        let timeout = match self.paste {
            Some(_) => PASTE_TIMEOUT,
            None if self.pending.is_empty() => return None,
            None if self.is_at_escape() && !self.is_escape_coded => ESCAPE_TIMEOUT,
            None => SEQUENCE_TIMEOUT,
        };
        Some(self.since + timeout + self.lag.unwrap_or_default())
    }

    /// Stops waiting for the rest of what has begun.
    pub fn expire(&mut self) -> Vec<Report> {
        let pending = std::mem::take(&mut self.pending);
        if let Some(pasted) = self.paste.take() {
            return vec![Report::Paste(String::from_utf8_lossy(&pasted).into())];
        }
        match pending[..] {
            [ESC] | [ESC, ESC] => pending.chunks(1).filter_map(sequence::parse).collect(),
            _ => Vec::new(),
        }
    }

    fn is_at_escape(&self) -> bool {
        self.paste.is_none() && matches!(self.pending[..], [ESC] | [ESC, ESC])
    }

    /// Uses the pending bytes from `start` on, if they begin with something whole. Returns how many.
    fn take_next(
        &mut self,
        start: usize,
        now: Instant,
        reports: &mut Vec<Report>,
    ) -> Option<usize> {
        let rest = &self.pending[start..];
        if let Some(pasted) = &mut self.paste {
            if rest.starts_with(PASTE_END) {
                reports.push(Report::Paste(String::from_utf8_lossy(pasted).into()));
                (self.paste, self.since) = (None, now);
                return Some(PASTE_END.len());
            }
            if PASTE_END.starts_with(rest) {
                return None;
            }
            if pasted.len() < self.longest_paste {
                pasted.push(rest[0]);
            }
            return Some(1);
        }

        let length = first_length(rest)?;
        self.since = now;
        if rest.starts_with(PASTE_START) {
            self.paste = Some(Vec::new());
        } else if let Some(report) = sequence::parse(&rest[..length]) {
            self.learn_from(&report, now);
            reports.push(report);
        }
        Some(length)
    }

    fn learn_from(&mut self, report: &Report, now: Instant) {
        match *report {
            Report::Reply(Reply::KeyboardFlags(flags)) => {
                self.is_escape_coded = flags & Flags::DISAMBIGUATE_ESCAPE_CODES.bits() != 0;
            }
            Report::Reply(Reply::DeviceAttributes { .. }) => {
                self.lag.get_or_insert(LONGEST_LAG.min(now - self.queried_at));
            }
            _ => {}
        }
    }
}

/// The length of the key or sequence that `bytes` begin with, or `None` if it is not yet whole.
///
/// A control character ends a broken sequence and is no part of it, so nothing swallows Ctrl-C.
fn first_length(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [] | [ESC] | [ESC, ESC] | [ESC, ESC, b'[' | b'O'] => None,
        // Alt and an arrow, in rxvt and PuTTY.
        [ESC, ESC, b'[' | b'O', b'A'..=b'D', ..] => Some(4),
        // The oldest form of mouse report, and the Linux console's function keys.
        [ESC, b'[', b'M', rest @ ..] => Some(3 + printable_length(rest, 3)?),
        [ESC, b'[', b'[', rest @ ..] => Some(3 + printable_length(rest, 1)?),
        [ESC, b'[' | b'O', rest @ ..] => Some(2 + parameters_length(rest)?),
        [ESC, b']' | b'P' | b'_', rest @ ..] => Some(2 + string_length(rest)?),
        // Alt and another key.
        [ESC, b'\r' | b'\t' | b'\x08' | b' '..=0xff, ..] => {
            Some(1 + character_length(&bytes[1..])?)
        }
        [b'\r', b'\n', ..] => Some(2),
        _ => character_length(bytes),
    }
}

fn printable_length(bytes: &[u8], wanted: usize) -> Option<usize> {
    let length = bytes.iter().take(wanted).take_while(|&&byte| byte >= b' ').count();
    (length == wanted || length < bytes.len()).then_some(length)
}

/// Parameters, and the byte that ends them.
fn parameters_length(bytes: &[u8]) -> Option<usize> {
    match bytes.iter().position(|byte| !(b'0'..=b'?').contains(byte)) {
        Some(end) => Some(end + usize::from(bytes[end].is_ascii_graphic())),
        None => (bytes.len() > LONGEST_SEQUENCE).then_some(bytes.len()),
    }
}

/// A string, and its terminator.
fn string_length(bytes: &[u8]) -> Option<usize> {
    let Some(end) = bytes.iter().position(|&byte| byte < b' ') else {
        return (bytes.len() > LONGEST_SEQUENCE).then_some(bytes.len());
    };
    match bytes[end..] {
        [ESC] => None,
        [ESC, b'\\', ..] => Some(end + 2),
        [BELL, ..] => Some(end + 1),
        _ => Some(end),
    }
}

/// One character of UTF-8, or one byte that is not UTF-8.
fn character_length(bytes: &[u8]) -> Option<usize> {
    let start = &bytes[..bytes.len().min(4)];
    if let Some(character) = start.utf8_chunks().next()?.valid().chars().next() {
        return Some(character.len_utf8());
    }
    let is_cut_short = str::from_utf8(start).is_err_and(|error| error.error_len().is_none());
    (!is_cut_short).then_some(1)
}
