//! Everything that depends on the operating system. Only Unix is written, and only Linux is tested.

#[cfg(not(unix))]
compile_error!("ficha runs on Unix; a port needs only this module");

mod echo;
mod files;
mod process;
mod signals;
mod terminal;

pub(crate) use echo::Echo;
pub(crate) use files::{
    FileStamp, create_private_file, create_private_folder, is_private, survive_oversized_writes,
};
pub(crate) use process::{
    confine_this_process, kill_with_group, own_executable, start_in_own_group,
};
pub(crate) use signals::{Ending, Request, Requests, stop_job};
pub(crate) use terminal::{
    Bell, Heard, RawMode, RawOutput, listen, read_input, wait_for_activity, window_size,
};
