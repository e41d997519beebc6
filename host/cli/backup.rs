use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use crate::error::Result;
use crate::paths::Paths;
use crate::store::Store;
use crate::text::{phrase, say};

#[derive(Debug, Args)]
pub(super) struct Backup {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

#[derive(Debug, Args)]
pub(super) struct Restore {
    /// A folder that "ficha backup" made, or a copy of the database [default: the last daily copy]
    #[arg(value_name = "PATH")]
    source: Option<PathBuf>,
}

impl Backup {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (store, paths) = open(context)?;
        store.back_up(&paths, &self.folder)?;
        context.print(&say!(context.language(), "backup-done", path = &self.folder))?;
        let tls = context.serve_settings().tls;
        let mut named = [tls.certificate, tls.key, tls.acme_root_certificate].into_iter().flatten();
        named.try_for_each(|path| {
            context.print(&say!(context.language(), "backup-leaves-out", path = &path))
        })
    }
}

impl Restore {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (store, paths) = open(context)?;
        let source = self.source.or_else(|| Some(store.daily_copies().pop()?.path));
        let source = source.ok_or_else(|| phrase!("restore-no-copy"))?;
        let replaced = store.restore(&paths, &source)?;
        context.print(&say!(context.language(), "restore-done", source = &source))?;
        replaced.map_or(Ok(()), |path| {
            context.print(&say!(context.language(), "restore-replaced", path = &path))
        })
    }
}

/// The settings only give the language here, so a damaged `config.toml` does not stand in the way of its own restore.
fn open(context: &mut Context) -> Result<(Store, Paths)> {
    let _ = context.open();
    let paths = Paths::from_environment()?;
    Ok((Store::new(&paths.data, u64::MAX), paths))
}
