use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Termios, tcgetattr};

use crate::PATIENCE;

const GLANCE: Duration = Duration::from_millis(20);

/// What terminals send for keys that are no characters.
#[allow(missing_docs)]
pub mod keys {
    pub const UP: &str = "\x1b[A";
    pub const DOWN: &str = "\x1b[B";
    pub const RIGHT: &str = "\x1b[C";
    pub const LEFT: &str = "\x1b[D";
    pub const ENTER: &str = "\r";
    pub const TAB: &str = "\t";
    /// As the kitty protocol sends it: a lone escape byte would merge with the key after it.
    pub const ESC: &str = "\x1b[27u";
    pub const F1: &str = "\x1bOP";
    pub const F2: &str = "\x1bOQ";
    pub const F3: &str = "\x1bOR";
    pub const F4: &str = "\x1bOS";
    pub const F5: &str = "\x1b[15~";
    pub const CTRL_C: &str = "\x03";
    pub const CTRL_D: &str = "\x04";
    pub const CTRL_Z: &str = "\x1a";
}

/// A program in a pseudo-terminal, with an emulator that shows what it drew.
///
/// Output is read only while one of its methods waits. The program is killed when this is dropped.
pub struct Terminal {
    /// `None` once hung up.
    pty: Option<Pty>,
    child: Child,
    emulator: vt100::Parser,
    output: Vec<u8>,
    started: Instant,
    /// Queries, each with its answer.
    answers: Vec<(&'static str, &'static str)>,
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
        let emulator =
            vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 1000);
        let started = Instant::now();
        let child = program.spawn(inside).unwrap();
        let answers = vec![("\x1b[c", "\x1b[?62c")];
        Self { child, pty: Some(pty), emulator, output: Vec::new(), started, answers }
    }

    /// Has it answer these queries, in place of the one for device attributes that all terminals answer.
    pub fn answering(mut self, answers: &[(&'static str, &'static str)]) -> Self {
        self.answers = answers.into();
        self
    }

    /// Types.
    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        for chunk in keys.as_ref().chunks(512) {
            self.pty().write_all(chunk).unwrap();
            // Or a program that is blocked on its output would never read the rest.
            self.read(Duration::ZERO);
        }
        self
    }

    /// Types a little and reads nothing, so that the answer can be timed.
    pub fn write(&mut self, keys: impl AsRef<[u8]>) {
        self.pty().write_all(keys.as_ref()).unwrap();
    }

    /// Clicks the cell at `row` and `column`, from 0.
    pub fn click(&mut self, row: u16, column: u16) -> &mut Self {
        let (x, y) = (column + 1, row + 1);
        self.send(format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.wait_for(&format!("{text:?} shows"), |terminal| terminal.text().contains(text))
    }

    /// Waits until `text` is not on the screen.
    #[track_caller]
    pub fn see_no(&mut self, text: &str) -> &mut Self {
        self.wait_for(&format!("{text:?} is gone"), |terminal| !terminal.text().contains(text))
    }

    /// Reads output until `condition` holds.
    #[track_caller]
    pub fn wait_for(
        &mut self,
        what: &str,
        mut condition: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            assert!(Instant::now() < deadline, "gave up waiting until {what}:\n{}", self.text());
            let has_ended = self.has_ended();
            if self.read(GLANCE) == 0 && has_ended {
                assert!(condition(self), "the program ended before {what}:\n{}", self.text());
                break;
            }
        }
        self
    }

    /// Waits until the program ends, and reads its last output.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_for("the program ends", Self::has_ended);
        while self.read(Duration::ZERO) > 0 {}
        self.child.wait().unwrap()
    }

    /// Whether the program has ended. It reads no output.
    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Takes in the output that comes within `limit`, returning as soon as there is some. Gives its length.
    pub fn read(&mut self, limit: Duration) -> usize {
        let output = self.listen(limit);
        self.emulate(&output);
        output.len()
    }

    /// The first half of [`read`](Self::read): the output, which the emulator has yet to see.
    pub fn listen(&mut self, limit: Duration) -> Vec<u8> {
        let mut buffer = [0; 1 << 14];
        let length = self.pty.as_mut().and_then(|pty| {
            let ready =
                poll(&mut [PollFd::new(pty, PollFlags::IN)], Some(&limit.try_into().unwrap()));
            if ready.unwrap_or(0) > 0 { pty.read(&mut buffer).ok() } else { Some(0) }
        });
        // A closed terminal is ready at once, for ever.
        let length = length.unwrap_or_else(|| {
            std::thread::sleep(limit.min(GLANCE));
            0
        });
        buffer[..length].to_vec()
    }

    /// The second half of [`read`](Self::read).
    pub fn emulate(&mut self, output: &[u8]) {
        self.emulator.process(output);
        let known = self.output.len();
        self.output.extend(output);
        for (query, answer) in &self.answers {
            let new = &self.output[known.saturating_sub(query.len() - 1)..];
            for _ in new.windows(query.len()).filter(|bytes| *bytes == query.as_bytes()) {
                // The program may have ended.
                let _ = self.pty.as_mut().map(|pty| pty.write_all(answer.as_bytes()));
            }
        }
    }

    /// The screen as text.
    pub fn text(&self) -> String {
        let screen = self.screen();
        screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n")
    }

    /// The row and column at which `text` begins, if each character before it takes one column.
    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        let column = |line: &str| line.find(text).map(|at| line[..at].chars().count() as u16);
        (0..).zip(self.text().lines()).find_map(|(row, line)| Some((row, column(line)?)))
    }

    /// The emulated screen, with its colours and modes.
    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// Every byte read so far.
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    /// The terminal's line settings, such as echo.
    pub fn settings(&mut self) -> Termios {
        tcgetattr(self.pty()).unwrap()
    }

    /// Resizes the window.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty().resize(Size::new(rows, columns)).unwrap();
        self
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    /// Sends the program a signal.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// The instant before the program was started.
    pub fn started(&self) -> Instant {
        self.started
    }

    /// The program's process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    fn pty(&mut self) -> &mut Pty {
        self.pty.as_mut().expect("the terminal is still there")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl std::fmt::Debug for Terminal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.text())
    }
}
