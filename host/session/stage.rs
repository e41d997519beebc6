//! One level of a session: the menus, a match, a replay, or the wait for one of them.

use std::time::Instant;

use super::context::Context;
use super::{Command, Exit, Model};
use crate::error::{Error, Kind, Result};
use crate::online::Upload;
use crate::room::Client;
use crate::text::phrase;

pub(super) trait Stage {
    fn send(&mut self, command: Command, context: &mut Context) -> Step;

    fn update(&mut self, context: &mut Context) -> Step;

    fn model(&self, context: &Context) -> Model;

    fn wake_at(&self, _context: &Context) -> Option<Instant> {
        None
    }

    fn is_busy(&self, context: &Context) -> bool;

    /// How many steps back it takes to close it, or for the menus to reach their first page.
    fn depth(&self) -> usize {
        1
    }

    /// The stage above it has closed, with this error if it failed.
    fn uncovered(&mut self, _failure: Option<Error>, _context: &mut Context) {}

    /// The player has dropped a file, which has arrived whole or been refused.
    fn upload(&mut self, _upload: Result<Upload>, context: &mut Context) -> Step {
        self.uncovered(Some(phrase!("upload-in-match").into()), context);
        Step::Stay
    }

    /// `Some` for a match.
    fn client(&self) -> Option<&Client> {
        None
    }
}

/// What a stage wants done with the stack.
#[must_use]
pub(super) enum Step {
    Stay,
    Open(Box<dyn Stage>),
    Replace(Box<dyn Stage>),
    Close(Option<Error>),
    End(Exit),
}

impl Step {
    /// Closes the stage because of `error`. A player who has cancelled is told nothing.
    pub fn fail(error: Error) -> Self {
        Self::Close((error.kind() != Kind::Cancelled).then_some(error))
    }
}
