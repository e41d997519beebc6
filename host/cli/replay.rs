use super::context::Context;
use crate::error::Result;

#[derive(Debug, clap::Args)]
pub(super) struct Replay {}

impl Replay {
    pub fn run(self, _context: &mut Context) -> Result<()> {
        Err(crate::error::Error::cancelled())
    }
}
