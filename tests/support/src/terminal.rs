use std::process::ExitStatus;
use std::time::{Duration, Instant};

use crate::{Local, patience};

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

/// What is at the other end of a [`Terminal`].
pub trait Program {
    /// Returns whether it was still there.
    fn write(&mut self, bytes: &[u8]) -> bool;
    /// The first output that comes within `limit`. `None` once there can be no more.
    fn listen(&mut self, limit: Duration) -> Option<Vec<u8>>;
    /// `Some` once it has ended.
    fn exit_status(&mut self) -> Option<ExitStatus>;
    /// Tells it the window's new size.
    fn resize(&mut self, columns: u16, rows: u16);
    /// Cuts it off.
    fn hang_up(&mut self);
}

/// A program in a terminal, with an emulator that shows what it drew.
///
/// Output is read only while one of its methods waits.
pub struct Terminal<P = Local> {
    pub(crate) program: P,
    emulator: vt100::Parser,
    output: Vec<u8>,
    started: Instant,
    /// Queries, each with its answer.
    answers: Vec<(&'static str, &'static str)>,
}

impl<P: Program> Terminal<P> {
    pub(crate) fn new(program: P, started: Instant, columns: u16, rows: u16) -> Self {
        let emulator =
            vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 1000);
        Self {
            program,
            emulator,
            output: Vec::new(),
            started,
            answers: vec![("\x1b[c", "\x1b[?62c")],
        }
    }

    /// Has it answer these queries, in place of the one for device attributes that all terminals answer.
    pub fn answering(mut self, answers: &[(&'static str, &'static str)]) -> Self {
        self.answers = answers.into();
        self
    }

    /// Types.
    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        for chunk in keys.as_ref().chunks(512) {
            self.write(chunk);
            // Or a program that is blocked on its output would never read the rest.
            self.read(Duration::ZERO);
        }
        self
    }

    /// Types a little and reads nothing, so that the answer can be timed.
    pub fn write(&mut self, keys: impl AsRef<[u8]>) {
        assert!(self.program.write(keys.as_ref()), "the program is gone:\n{}", self.text());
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

    /// Declines to name a guest who has made the table, which leads to the end screen.
    #[track_caller]
    pub fn stay_nameless(&mut self) -> &mut Self {
        self.see("Stay nameless").send(keys::ESC).see_no("Stay nameless")
    }

    /// Waits until a countdown has come and gone.
    #[track_caller]
    pub fn wait_out_countdown(&mut self) -> &mut Self {
        // The bottom row of every digit.
        self.see("│ ██████ │").see_no("│ ██████ │")
    }

    /// Waits until `text` has been sent, whether or not it still shows.
    #[track_caller]
    pub fn hear(&mut self, text: &str) -> &mut Self {
        self.wait_for(&format!("{text:?} comes"), |terminal| {
            String::from_utf8_lossy(terminal.output()).contains(text)
        })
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
        let deadline = Instant::now() + patience();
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
        self.program.exit_status().unwrap()
    }

    /// Whether the program has ended. It reads no output.
    pub fn has_ended(&mut self) -> bool {
        self.program.exit_status().is_some()
    }

    /// Takes in the output that comes within `limit`, returning as soon as there is some. Gives its length.
    pub fn read(&mut self, limit: Duration) -> usize {
        let output = self.listen(limit);
        self.emulate(&output);
        output.len()
    }

    /// The first half of [`read`](Self::read): the output, which the emulator has yet to see.
    pub fn listen(&mut self, limit: Duration) -> Vec<u8> {
        // A closed terminal is ready at once, for ever.
        self.program.listen(limit).unwrap_or_else(|| {
            std::thread::sleep(limit.min(GLANCE));
            Vec::new()
        })
    }

    /// The second half of [`read`](Self::read).
    pub fn emulate(&mut self, output: &[u8]) {
        // vte 0.15 can lose the character after one that two reads split, unless that one's end comes alone.
        let continuation = output.iter().take_while(|byte| matches!(byte, 0x80..0xc0)).count();
        self.emulator.process(&output[..continuation]);
        self.emulator.process(&output[continuation..]);
        let known = self.output.len();
        self.output.extend(output);
        for (query, answer) in &self.answers {
            let new = &self.output[known.saturating_sub(query.len() - 1)..];
            for _ in new.windows(query.len()).filter(|bytes| *bytes == query.as_bytes()) {
                // The program may have ended.
                self.program.write(answer.as_bytes());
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

    /// Resizes the window.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.program.resize(columns, rows);
        self
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.program.hang_up();
        self
    }

    /// The instant before the program was started.
    pub fn started(&self) -> Instant {
        self.started
    }
}

impl<P: Program> std::fmt::Debug for Terminal<P> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.text())
    }
}
