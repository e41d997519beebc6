//! The operator's channel on Windows: a named pipe. By default only its creator and administrators can write to one.

use std::fs::File;
use std::io;
use std::path::Path;

use tokio::net::windows::named_pipe::{NamedPipeServer, ServerOptions};

use crate::files::resolved;
use crate::hash::ContentHash;

pub(super) struct Listener {
    name: String,
    next: NamedPipeServer,
}

impl Listener {
    pub fn bind(data_folder: &Path) -> io::Result<Self> {
        let name = pipe_name(data_folder);
        Ok(Self { next: ServerOptions::new().first_pipe_instance(true).create(&name)?, name })
    }

    pub async fn accept(&mut self) -> io::Result<NamedPipeServer> {
        self.next.connect().await?;
        Ok(std::mem::replace(&mut self.next, ServerOptions::new().create(&self.name)?))
    }
}

pub(super) fn connect(data_folder: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(pipe_name(data_folder))
}

fn pipe_name(data_folder: &Path) -> String {
    format!(
        r"\\.\pipe\ficha-{}",
        ContentHash::of(resolved(data_folder).as_os_str().as_encoded_bytes())
    )
}
