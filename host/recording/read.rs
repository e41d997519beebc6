use std::io::Read;

use flate2::read::DeflateDecoder;
use serde::Deserialize;

use super::wire::{self, Entry, Header};
use super::{Ending, Recording};
use crate::error::Kind;
use crate::hash::ContentHash;
use crate::play::Timeline;
use crate::text::{Phrase, clean_line, phrase};

/// What an entry is reckoned to take in memory, towards the limit on a recording's unpacked size.
const ENTRY_SIZE: u64 = 12;
const NEW_INPUT_SIZE: u64 = 128;
/// No true header comes near this, and a false one could ask for many times its size in memory.
const LONGEST_HEADER: usize = 1024 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NotARecording,
    Newer(u8),
    CutShort,
    Altered,
    TooLarge,
}

impl Flaw {
    /// A newer ficha or a higher limit may read what this one cannot.
    pub fn kind(self) -> Kind {
        match self {
            Self::Newer(_) | Self::TooLarge => Kind::Environment,
            Self::NotARecording | Self::CutShort | Self::Altered => Kind::Failure,
        }
    }

    pub fn explain(self, limit_mib: u64) -> Phrase {
        match self {
            Self::NotARecording => phrase!("recording-not-one"),
            Self::Newer(version) => {
                phrase!("recording-newer", version = version, newest = wire::VERSION)
            }
            Self::CutShort => phrase!("recording-cut-short"),
            Self::Altered => phrase!("recording-altered"),
            Self::TooLarge => phrase!("recording-too-large", limit = limit_mib),
        }
    }
}

pub(super) fn decode(bytes: &[u8], limit: u64) -> Result<Recording, Flaw> {
    let is_save = match bytes.strip_prefix(wire::MAGIC) {
        None if !wire::MAGIC.starts_with(bytes) => return Err(Flaw::NotARecording),
        Some(&[version, ..]) if version > wire::VERSION => return Err(Flaw::Newer(version)),
        Some(&[1..=wire::VERSION, kind @ (wire::SAVE | wire::EXPORT), ..]) => kind == wire::SAVE,
        Some([_, _, ..]) => return Err(Flaw::Altered),
        _ => return Err(Flaw::CutShort),
    };
    // After a power cut, a file system may show zeros where the last write should be.
    let zeros = bytes.iter().rev().take_while(|&&byte| byte == 0 && is_save).count();
    let mut reader = Reader::new(&bytes[..bytes.len() - zeros], limit);
    let mut recording = reader.header()?;
    match reader.body(&mut recording) {
        Err(Flaw::CutShort) if is_save => Ok(recording),
        read => read.map(|()| recording),
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
    checksum: crc32fast::Hasher,
    /// How many of the bytes are in `checksum`.
    summed: usize,
    room: u64,
}

impl<'a> Reader<'a> {
    fn new(bytes: &'a [u8], room: u64) -> Self {
        Self {
            bytes,
            at: wire::MAGIC.len() + 2,
            checksum: crc32fast::Hasher::new(),
            summed: 0,
            room,
        }
    }

    fn header(&mut self) -> Result<Recording, Flaw> {
        let header: Header = self.take(LONGEST_HEADER)?;
        let mut recording = Recording {
            game: clean_line(&header.game),
            component_hash: ContentHash(header.component_hash),
            setup: header.into_setup(),
            timeline: Timeline::default(),
            practice: false,
            ending: None,
            component: None,
        };
        loop {
            match self.entry()? {
                Entry::Progress { seat, progress } => {
                    let player = recording.setup.players.get_mut(usize::from(seat));
                    player.ok_or(Flaw::Altered)?.progress = progress.into();
                }
                Entry::Apart => recording.setup.is_apart = true,
                Entry::Checksum(_) => return Ok(recording),
                _ => return Err(Flaw::Altered),
            }
        }
    }

    fn body(&mut self, recording: &mut Recording) -> Result<(), Flaw> {
        let timeline = &mut recording.timeline;
        loop {
            match self.entry()? {
                Entry::Zero | Entry::Progress { .. } | Entry::Apart => return Err(Flaw::Altered),
                Entry::Ticks(ticks) => timeline.advance(ticks).ok_or(Flaw::Altered)?,
                Entry::New { seat, input } => {
                    self.spend(NEW_INPUT_SIZE)?;
                    timeline.push(seat, &input.into());
                }
                Entry::Again { seat, number } => {
                    timeline.push_again(seat, number).ok_or(Flaw::Altered)?
                }
                Entry::Practice => recording.practice = true,
                Entry::Outcome { summary, seats } => {
                    recording.ending = Some(Ending::Outcome(wire::outcome(summary, seats)));
                }
                Entry::Fault(message) => {
                    recording.ending = Some(Ending::Fault(clean_line(message)))
                }
                Entry::Component(packed) => {
                    recording.component = Some(self.unpack(packed, recording.component_hash)?);
                }
                Entry::Checksum(_) => {}
                Entry::End => {
                    let is_sealed =
                        matches!(self.entry()?, Entry::Checksum(_)) && self.at == self.bytes.len();
                    return if is_sealed { Ok(()) } else { Err(Flaw::Altered) };
                }
            }
        }
    }

    /// The next entry. If it is a checksum, it has been checked.
    fn entry(&mut self) -> Result<Entry<'a>, Flaw> {
        let start = self.at;
        let entry = self.take(usize::MAX)?;
        match entry {
            Entry::Checksum(stored) => {
                self.checksum.update(&self.bytes[self.summed..start]);
                self.summed = start;
                if self.checksum.clone().finalize().to_le_bytes() != stored {
                    return Err(Flaw::Altered);
                }
            }
            // A save has these two for every write, and they take no memory.
            Entry::Ticks(_) => {}
            _ => self.spend(ENTRY_SIZE.max((self.at - start) as u64))?,
        }
        Ok(entry)
    }

    fn take<T: Deserialize<'a>>(&mut self, longest: usize) -> Result<T, Flaw> {
        let bytes = &self.bytes[self.at..self.bytes.len().min(self.at.saturating_add(longest))];
        let (value, rest) = postcard::take_from_bytes(bytes).map_err(|error| match error {
            postcard::Error::DeserializeUnexpectedEnd => Flaw::CutShort,
            _ => Flaw::Altered,
        })?;
        self.at += bytes.len() - rest.len();
        Ok(value)
    }

    fn unpack(&mut self, packed: &[u8], hash: ContentHash) -> Result<Vec<u8>, Flaw> {
        let mut component = Vec::new();
        let mut unpacker = DeflateDecoder::new(packed).take(self.room.saturating_add(1));
        unpacker.read_to_end(&mut component).map_err(|_| Flaw::Altered)?;
        self.spend(component.len() as u64)?;
        if ContentHash::of(&component) == hash { Ok(component) } else { Err(Flaw::Altered) }
    }

    fn spend(&mut self, size: u64) -> Result<(), Flaw> {
        self.room = self.room.checked_sub(size).ok_or(Flaw::TooLarge)?;
        Ok(())
    }
}
