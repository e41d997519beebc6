//! A terminal's bytes into events, wherever the terminal is.

use std::time::Instant;

use super::Event;
use super::decoder::Decoder;
use super::report::Report;
use super::translator::Translator;

pub(crate) struct EventDecoder {
    decoder: Decoder,
    translator: Translator,
}

impl EventDecoder {
    /// `queried_at` is when the terminal was sent its queries. A paste is cut at `longest_paste` bytes.
    pub fn new(queried_at: Instant, longest_paste: usize) -> Self {
        Self { decoder: Decoder::new(queried_at, longest_paste), translator: Translator::default() }
    }

    /// Takes the bytes of one read, and gives the events that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let reports = self.decoder.feed(bytes, now);
        self.translate(reports, now)
    }

    /// When to call [`expire`](Self::expire), unless more bytes come first.
    pub fn deadline(&self) -> Option<Instant> {
        self.decoder.deadline()
    }

    /// Stops waiting for the rest of what has begun.
    pub fn expire(&mut self, now: Instant) -> Vec<Event> {
        let reports = self.decoder.expire();
        self.translate(reports, now)
    }

    fn translate(&mut self, reports: Vec<Report>, now: Instant) -> Vec<Event> {
        reports.into_iter().filter_map(|report| self.translator.translate(report, now)).collect()
    }
}
