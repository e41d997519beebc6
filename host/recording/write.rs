use std::io;

use serde::Serialize;

use super::wire::{self, Entry, Header};
use super::{Ending, Recording};
use crate::files;
use crate::play::{Moment, Timeline};

/// Encodes a recording, piece by piece as its match goes on.
#[derive(Default)]
pub(super) struct Writer {
    unwritten: Vec<u8>,
    checksum: crc32fast::Hasher,
    reached: Moment,
    distinct_inputs: u32,
}

impl Writer {
    pub fn export(recording: &Recording, component: &[u8]) -> io::Result<Vec<u8>> {
        let mut writer = Self::begin(wire::EXPORT, recording)?;
        writer.put(&Entry::Component(&files::deflate(component)?))?;
        writer.put(&Entry::End)?;
        writer.take()
    }

    pub fn begin(kind: u8, recording: &Recording) -> io::Result<Self> {
        let setup = &recording.setup;
        let seats =
            setup.seats().zip(&setup.players).filter(|(_, player)| !player.progress.is_empty());
        let progress: Vec<_> = seats
            .map(|(seat, player)| Entry::Progress { seat, progress: &player.progress })
            .collect();
        let mut writer = Self::default();
        writer.put_bytes(&[wire::MAGIC, &[wire::VERSION, kind]].concat());
        writer.put(&Header::new(&recording.game, recording.component_hash.0, setup))?;
        let apart = setup.is_apart.then_some(&Entry::Apart);
        progress.iter().chain(apart).try_for_each(|entry| writer.put(entry))?;
        writer.put_checksum()?;
        if recording.practice {
            writer.put(&Entry::Practice)?;
        }
        writer.catch_up(&recording.timeline)?;
        recording.ending.iter().try_for_each(|ending| writer.put_ending(ending))?;
        Ok(writer)
    }

    pub fn reached(&self) -> Moment {
        self.reached
    }

    /// Adds what `timeline` has gained since the last call.
    pub fn catch_up(&mut self, timeline: &Timeline) -> io::Result<()> {
        for event in timeline.events_from(self.reached.inputs) {
            let (seat, number) = (event.seat, event.number);
            self.put_ticks_until(event.tick)?;
            if number < self.distinct_inputs {
                self.put(&Entry::Again { seat, number })?;
            } else {
                self.put(&Entry::New { seat, input: event.input.clone().into() })?;
                self.distinct_inputs += 1;
            }
            self.reached.inputs += 1;
        }
        self.put_ticks_until(timeline.end().ticks)
    }

    pub fn put_ending(&mut self, ending: &Ending) -> io::Result<()> {
        match ending {
            Ending::Outcome(outcome) => self.put(&wire::outcome_entry(outcome)),
            Ending::Fault(message) => self.put(&Entry::Fault(message.clone())),
        }
    }

    /// The bytes added since the last call, closed with a checksum.
    pub fn take(&mut self) -> io::Result<Vec<u8>> {
        self.put_checksum()?;
        Ok(std::mem::take(&mut self.unwritten))
    }

    pub fn put(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.put_bytes(&postcard::to_stdvec(value).map_err(io::Error::other)?);
        Ok(())
    }

    fn put_ticks_until(&mut self, tick: u32) -> io::Result<()> {
        match tick.saturating_sub(std::mem::replace(&mut self.reached.ticks, tick)) {
            0 => Ok(()),
            ticks => self.put(&Entry::Ticks(ticks)),
        }
    }

    fn put_checksum(&mut self) -> io::Result<()> {
        self.put(&Entry::Checksum(self.checksum.clone().finalize().to_le_bytes()))
    }

    fn put_bytes(&mut self, bytes: &[u8]) {
        self.checksum.update(bytes);
        self.unwritten.extend(bytes);
    }
}
