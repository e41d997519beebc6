//! What has been read from this process's terminal, and not yet handled.

use std::collections::VecDeque;
use std::io;

use super::decode::Decoder;
use crate::front::screen::event::{Event, Phase, Stroke};
use crate::platform;

/// Beyond this many waiting events, the terminal is not read.
const QUEUE: usize = 1024;
const LONGEST_READ: usize = 1024;

#[derive(Default)]
pub(super) struct Keys {
    decoder: Decoder,
    waiting: VecDeque<Event>,
}

impl Keys {
    pub fn take(&mut self) -> Option<Event> {
        self.waiting.pop_front()
    }

    pub fn read(&mut self) -> io::Result<()> {
        if self.waiting.len() < QUEUE {
            let mut bytes = [0; LONGEST_READ];
            let length = platform::read_input(&mut bytes)?;
            self.decoder.decode(&bytes[..length], length == LONGEST_READ, &mut self.waiting);
        }
        Ok(())
    }

    pub fn have_ctrl_c(&self) -> bool {
        self.waiting.contains(&Event::Key(Stroke::Quit, Phase::Press))
    }
}
