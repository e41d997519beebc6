//! A component that is ready to run, whether it is a game or a bot.

use std::borrow::Cow;
use std::sync::Arc;

use super::Origin;
use super::description::Description;
use super::runtime::Runtime;
use crate::contract::bot::Profile;
use crate::error::Result;
use crate::hash::ContentHash;
use crate::sandbox::{Fault, Joined, Program};

pub(super) struct Loaded {
    pub program: Program,
    pub role: Role,
    /// Kept because a recording needs this very component, and the file may change meanwhile.
    pub component: Component,
    pub hash: ContentHash,
    pub origin: Origin,
}

pub(super) enum Role {
    Game(Arc<Description>),
    Bot(Arc<Profile>),
}

/// The bytes of a game or a bot.
pub(crate) enum Component {
    Whole(Cow<'static, [u8]>),
    /// One that runs from its source, in the two parts of a [`Joined`].
    Source {
        runtime: Arc<Runtime>,
        tail: Vec<u8>,
    },
}

impl Role {
    /// Asks the program what it is.
    pub fn of(program: &mut Program, origin: &Origin) -> Result<Self> {
        let mut guest = program.first_instance().map_err(Fault::into_load_error)?;
        Ok(match guest.introduce().map_err(Fault::into_load_error)? {
            Some(mut profile) => {
                origin.mark(&mut profile.title);
                Self::Bot(Arc::new(profile))
            }
            None => Self::Game(Arc::new(Description::of(&mut guest, program, origin)?)),
        })
    }
}

impl Component {
    /// As one file.
    pub fn bytes(&self) -> Cow<'_, [u8]> {
        match self {
            Self::Whole(bytes) => Cow::Borrowed(bytes),
            Self::Source { runtime, tail } => {
                Joined { runtime: &runtime.bytes, tail }.to_bytes().into()
            }
        }
    }
}
