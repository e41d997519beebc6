use super::context::Context;
use crate::error::Result;

#[derive(Debug, clap::Args)]
pub(super) struct Add {}

impl Add {
    pub fn run(self, _context: &mut Context) -> Result<()> {
        Err(crate::error::Error::cancelled())
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct Remove {}

impl Remove {
    pub fn run(self, _context: &mut Context) -> Result<()> {
        Err(crate::error::Error::cancelled())
    }
}
