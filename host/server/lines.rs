//! A visitor's connection, as line mode needs it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, BufReader, LineWriter, Read, Write};
use std::time::{Duration, Instant};

use super::input::Input;
use super::line_editor::{Edited, LineEditor};
use super::page_messages::ToPage;
use super::rate::RateLimit;
use crate::error::Result;
use crate::front::line_reader::LineReader;
use crate::front::lines::{Connection, Console, Keyboard, Waited};
use crate::lobby::Address;
use crate::look::Look;
use crate::sync::soonest;
use crate::text::Language;

/// What is at the other end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Peer {
    Pipe,
    Terminal,
    /// The text-only page, which edits and echoes a line itself.
    Page,
}

/// Line mode has it several times over: as its input, its output, its keyboard and its connection.
struct RemoteLines(RefCell<State>);

struct State {
    input: Input,
    peer: Peer,
    /// Bytes are edited only once they are asked for, so that a password typed ahead is not echoed.
    unedited: VecDeque<u8>,
    has_input_ended: bool,
    editor: LineEditor,
    next: Option<Edited>,
    /// What is left of the line that is being read.
    reading: VecDeque<u8>,
    rate: RateLimit,
}

/// Does `work` with line mode's console.
pub(super) fn with_console(
    input: Input,
    peer: Peer,
    look: Look,
    work: impl FnOnce(&mut Console<'_>) -> Result<()>,
) -> Result<()> {
    let rate = RateLimit::new(input.visit.online.settings.events_per_second, Instant::now());
    let (unedited, has_input_ended, next, reading) = Default::default();
    let editor = LineEditor::new(peer == Peer::Terminal);
    let lines = RemoteLines(RefCell::new(State {
        input,
        peer,
        unedited,
        has_input_ended,
        editor,
        next,
        reading,
        rate,
    }));
    let (mut reader, mut writer, mut keyboard) =
        (BufReader::new(&lines), LineWriter::new(&lines), &lines);
    let mut console = Console::new(LineReader::new(&mut reader), &mut writer, look);
    console.keyboard = (peer != Peer::Pipe).then_some(&mut keyboard);
    console.output_is_terminal = peer != Peer::Pipe;
    console.output_wraps = peer == Peer::Page;
    console.connection = Some(&lines);
    work(&mut console)
}

impl State {
    fn set_hidden(&mut self, hidden: bool) {
        if std::mem::replace(&mut self.editor.is_hidden, hidden) != hidden
            && self.peer == Peer::Page
        {
            self.input.link.send_in_turn(&ToPage::Secret { hidden }.encode());
        }
    }

    fn edit(&mut self) {
        while self.next.is_none()
            && let Some(byte) = self.unedited.pop_front()
        {
            self.next = self.editor.take_byte(byte);
        }
        if self.next.is_none() && self.has_input_ended {
            self.next = Some(self.editor.take_rest());
        }
        self.input.link.send_in_turn(&std::mem::take(&mut self.editor.echo));
    }

    fn wait(&mut self, deadline: Option<Instant>, wanted: &dyn Fn(Option<&str>) -> bool) -> Waited {
        loop {
            self.edit();
            let is_wanted = match &self.next {
                Some(Edited::Line(line)) => wanted(Some(&String::from_utf8_lossy(line))),
                Some(Edited::End) => wanted(None),
                None => false,
            };
            let turn = self.rate.held_until(Instant::now()).filter(|_| is_wanted);
            if is_wanted && turn.is_none() && !self.input.is_over() {
                return Waited::Input;
            }
            let Some(arrival) = self.input.receive(soonest([deadline, turn]), self.next.is_none())
            else {
                self.next = Some(Edited::End);
                return Waited::Input;
            };
            self.unedited.extend(arrival.bytes);
            self.has_input_ended |= arrival.has_input_ended;
            if arrival.is_woken || deadline.is_some_and(|at| at <= Instant::now()) {
                return Waited::Woken;
            }
        }
    }
}

impl Connection for RemoteLines {
    fn wait(&self, deadline: Option<Instant>, wanted: &dyn Fn(Option<&str>) -> bool) -> Waited {
        self.0.borrow_mut().wait(deadline, wanted)
    }

    fn alert(&self) {
        let State { input, peer, .. } = &*self.0.borrow();
        match peer {
            Peer::Pipe => {}
            Peer::Terminal => input.link.send_in_turn(b"\x07"),
            Peer::Page => input.link.send_in_turn(&ToPage::Alert.encode()),
        }
    }

    fn locate(&self, address: &Address, language: Language) {
        let State { input, peer: Peer::Page, .. } = &*self.0.borrow() else { return };
        input.link.send_in_turn(&ToPage::Place { address, language: language.tag() }.encode());
    }
}

/// One line at most, so that no buffer holds the next.
impl Read for &RemoteLines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let state = &mut *self.0.borrow_mut();
        if state.reading.is_empty() {
            while state.wait(None, &|_| true) == Waited::Woken {}
            if let Some(Edited::Line(line)) = state.next.take_if(|next| *next != Edited::End) {
                state.rate.count(1, Instant::now());
                state.reading.extend(line.into_iter().chain([b'\n']));
            }
        }
        state.reading.read(buffer)
    }
}

impl Write for &RemoteLines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let state = self.0.borrow();
        let output = match state.peer {
            Peer::Pipe => bytes.to_vec(),
            Peer::Terminal => {
                bytes.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
            }
            Peer::Page => ToPage::Print { text: &String::from_utf8_lossy(bytes) }.encode(),
        };
        state.input.link.send_in_turn(&output);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Keyboard for &RemoteLines {
    fn hide_typing(&mut self) -> io::Result<()> {
        self.0.borrow_mut().set_hidden(true);
        Ok(())
    }

    fn show_typing(&mut self) {
        self.0.borrow_mut().set_hidden(false);
    }

    fn discard_line(&mut self, within: Duration) -> io::Result<bool> {
        let (state, deadline) = (&mut *self.0.borrow_mut(), Instant::now() + within);
        while state.wait(Some(deadline), &|_| true) == Waited::Woken && Instant::now() < deadline {}
        Ok(state.next.take_if(|next| *next != Edited::End).is_some())
    }
}
