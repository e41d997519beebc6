use super::context::Context;
use crate::error::Result;

#[derive(Debug, clap::Args)]
pub(super) struct Play {}

impl Play {
    pub fn run(self, context: &mut Context, lines: bool) -> Result<()> {
        menu(context, lines)
    }
}

pub(super) fn menu(_context: &mut Context, _lines: bool) -> Result<()> {
    Err(crate::error::Error::cancelled())
}
