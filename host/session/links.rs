//! Where a match or a replay is on a server's site.

use serde::Serialize;

use crate::arcade::StoredRecording;
use crate::lobby::{Address, Share};

#[derive(Clone, Serialize)]
pub(crate) struct Links {
    /// What a reload should open.
    pub address: Address,
    pub share: Option<Share>,
    /// The path of its recording.
    pub download: Option<String>,
}

impl Links {
    /// `recording` is `Some` once the match is stored.
    pub(super) fn new(address: Address, recording: Option<StoredRecording>) -> Self {
        let exported = recording.filter(|stored| stored.may_export);
        Self {
            address,
            share: recording.map(|stored| Share::of(&Address::Replay(stored.id))),
            download: exported.map(|stored| format!("/recordings/{}.rec", stored.id)),
        }
    }
}
