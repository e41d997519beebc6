//! The commands for those who write games.

use clap::Subcommand;

use super::context::Context;
use crate::error::Result;

#[derive(Debug, Subcommand)]
pub(super) enum Command {}

impl Command {
    pub fn run(self, _context: &mut Context) -> Result<()> {
        match self {}
    }
}
