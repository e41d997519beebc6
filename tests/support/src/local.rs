//! A program on this machine, in a pseudo-terminal.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Termios, tcgetattr};

use crate::terminal::{Program, Terminal};

/// The program is killed when this is dropped.
pub struct Local {
    /// `None` once hung up.
    pty: Option<Pty>,
    child: Child,
}

impl Terminal {
    /// Starts the program of `command`, with its arguments, environment and folder.
    pub fn start(command: &Command, columns: u16, rows: u16) -> Self {
        Self::start_with(command, columns, rows, false)
    }

    /// As [`start`](Self::start), in a terminal that an earlier program has left non-blocking.
    pub fn start_non_blocking(command: &Command, columns: u16, rows: u16) -> Self {
        Self::start_with(command, columns, rows, true)
    }

    fn start_with(command: &Command, columns: u16, rows: u16, is_non_blocking: bool) -> Self {
        let (pty, inside) = pty_process::blocking::open().unwrap();
        rustix::io::ioctl_fionbio(&inside, is_non_blocking).unwrap();
        pty.resize(Size::new(rows, columns)).unwrap();
        let mut program =
            pty_process::blocking::Command::new(command.get_program()).args(command.get_args());
        if let Some(folder) = command.get_current_dir() {
            program = program.current_dir(folder);
        }
        for (name, value) in command.get_envs() {
            program = match value {
                Some(value) => program.env(name, value),
                None => program.env_remove(name),
            };
        }
        let started = Instant::now();
        let child = program.spawn(inside).unwrap();
        Self::new(Local { child, pty: Some(pty) }, started, columns, rows)
    }

    /// The terminal's line settings, such as echo.
    pub fn settings(&mut self) -> Termios {
        tcgetattr(self.program.pty()).unwrap()
    }

    /// Sends the program a signal.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.program.child), signal).unwrap();
        self
    }

    /// The program's process id.
    pub fn id(&self) -> u32 {
        self.program.child.id()
    }
}

impl Local {
    fn pty(&mut self) -> &mut Pty {
        self.pty.as_mut().expect("the terminal is still there")
    }
}

impl Program for Local {
    fn write(&mut self, bytes: &[u8]) -> bool {
        self.pty.as_mut().is_some_and(|pty| pty.write_all(bytes).is_ok())
    }

    fn listen(&mut self, limit: Duration) -> Option<Vec<u8>> {
        let (pty, mut buffer) = (self.pty.as_mut()?, [0; 1 << 14]);
        let ready = poll(&mut [PollFd::new(pty, PollFlags::IN)], Some(&limit.try_into().unwrap()));
        let length = if ready.unwrap_or(0) > 0 { pty.read(&mut buffer).ok()? } else { 0 };
        Some(buffer[..length].to_vec())
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().unwrap()
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.pty().resize(Size::new(rows, columns)).unwrap();
    }

    fn hang_up(&mut self) {
        self.pty = None;
    }
}

impl Drop for Local {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl std::fmt::Debug for Local {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.child.fmt(formatter)
    }
}
