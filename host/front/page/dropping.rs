//! Puts together a file that has been dropped on the page. The page sends each part once the last has been taken.

use std::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use crate::error::Result;
use crate::online::Upload;
use crate::session::Session;
use crate::text::phrase;

#[derive(Debug, PartialEq, Deserialize)]
pub(crate) struct FilePart {
    name: String,
    /// Of the whole file, and where this part begins in it.
    size: u64,
    offset: u64,
    /// In base64.
    bytes: String,
}

#[derive(Default)]
pub(super) struct Dropping {
    arriving: Option<Upload>,
    /// True if the page has yet to be asked for the next part.
    pub wants_more: bool,
}

impl FilePart {
    pub(super) fn length(&self) -> usize {
        self.name.len() + self.bytes.len()
    }
}

impl Dropping {
    pub fn take(&mut self, part: &FilePart, session: &mut Session) {
        match self.add(part, session) {
            Ok(upload) if upload.received() < part.size => {
                self.arriving = Some(upload);
                self.wants_more = true;
            }
            whole_or_refused => session.upload(whole_or_refused),
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.arriving.as_ref().map(Upload::deadline)
    }

    /// Lets go of a file that has stopped coming.
    pub fn update(&mut self, now: Instant) {
        self.arriving.take_if(|upload| upload.deadline() <= now);
    }

    fn add(&mut self, part: &FilePart, session: &Session) -> Result<Upload> {
        let begun = self
            .arriving
            .take()
            .filter(|upload| part.offset > 0 && upload.received() == part.offset);
        let mut upload = match begun {
            Some(upload) => upload,
            None if part.offset == 0 => session.begin_upload(&part.name, part.size)?,
            None => return Err(phrase!("upload-too-slow").into()),
        };
        upload
            .push(&BASE64_STANDARD.decode(&part.bytes).map_err(|_| phrase!("upload-too-slow"))?)?;
        Ok(upload)
    }
}
