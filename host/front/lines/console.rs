//! Line mode's input and output.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::COMMAND_MARK;
use super::paint::{paint, tone_style};
use crate::contract::Tone;
use crate::error::{Error, Result};
use crate::front::line_reader::LineReader;
use crate::lobby::Address;
use crate::look::Look;
use crate::platform::{self, Echo};
use crate::terminal::{LONGEST_REPEAT_DELAY, LONGEST_REPEAT_INTERVAL};
use crate::text::{Language, Phrase, clean_line, wrap};

/// Paragraphs and stats are wrapped to this. Messages are left whole, for the terminal to wrap.
pub(super) const COLUMNS: usize = 78;

/// A terminal at which someone types, and which shows what they type unless told not to.
pub(crate) trait Keyboard {
    fn hide_typing(&mut self) -> io::Result<()>;
    fn show_typing(&mut self);
    /// Drops a line, if one is typed `within` this time. Returns whether one was.
    fn discard_line(&mut self, within: Duration) -> io::Result<bool>;
}

impl Keyboard for Echo {
    fn hide_typing(&mut self) -> io::Result<()> {
        self.hide()
    }

    fn show_typing(&mut self) {
        self.show();
    }

    fn discard_line(&mut self, within: Duration) -> io::Result<bool> {
        platform::discard_typed_line(within)
    }
}

/// A server's visitor, to whom things can happen between a prompt and its answer.
pub(crate) trait Connection {
    /// Sleeps until the next line has come and is `wanted`, the visit is woken, or `deadline`. For the end of
    /// input, `wanted` is given `None`.
    fn wait(&self, deadline: Option<Instant>, wanted: &dyn Fn(Option<&str>) -> bool) -> Waited;

    /// Tells a page where the visitor now is, so that a reload returns there.
    fn locate(&self, address: &Address, language: Language);

    /// Calls the visitor back, if they are a person at a terminal or a page.
    fn alert(&self);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Waited {
    /// Reading will not block. Once the visit is over, it gives the end of input.
    Input,
    Woken,
}

pub(super) enum Heard {
    Line(String),
    Nothing,
    End,
}

pub(crate) struct Console<'a> {
    pub input: LineReader<'a>,
    pub output: &'a mut dyn Write,
    /// `None` when the input is a pipe or a file.
    pub keyboard: Option<&'a mut dyn Keyboard>,
    /// Whether the output goes to a terminal.
    pub output_is_terminal: bool,
    pub look: Look,
    /// `Some` on a server.
    pub connection: Option<&'a dyn Connection>,
    /// Whether whatever shows the output breaks lines between words itself.
    pub output_wraps: bool,
    /// Whether a prompt is the last thing printed.
    is_at_prompt: bool,
}

impl<'a> Console<'a> {
    /// One whose input and output are no terminal.
    pub fn new(input: LineReader<'a>, output: &'a mut dyn Write, look: Look) -> Self {
        Self {
            input,
            output,
            keyboard: None,
            output_is_terminal: false,
            look,
            connection: None,
            output_wraps: false,
            is_at_prompt: false,
        }
    }

    /// Prints text that has been cleaned.
    pub(super) fn line(&mut self, text: &str) -> Result<()> {
        self.painted(&self.look.charset.fold(text))
    }

    /// Prints a line that has been folded and coloured.
    pub(super) fn painted(&mut self, line: &str) -> Result<()> {
        let interruption = if std::mem::take(&mut self.is_at_prompt) { "\n" } else { "" };
        writeln!(self.output, "{interruption}{}", line.trim_end()).map_err(Error::console)
    }

    pub(super) fn paragraph(&mut self, text: &str) -> Result<()> {
        wrap(text, if self.output_wraps { usize::MAX } else { COLUMNS })
            .iter()
            .try_for_each(|line| self.line(line))
    }

    pub(super) fn message(&mut self, tone: Tone, text: &str) -> Result<()> {
        text.lines().try_for_each(|line| self.painted(&paint(line, tone_style(tone), self.look)))
    }

    /// The answer to `prompt`, or `None` at the end of input. A line that cannot be read is asked for again.
    pub(super) fn ask(
        &mut self,
        prompt: &str,
        secret: bool,
        language: Language,
    ) -> Result<Option<String>> {
        loop {
            // Before the prompt shows, or a quick answer would be echoed.
            if let Some(keyboard) = self.keyboard.as_mut().filter(|_| secret) {
                keyboard.hide_typing().map_err(Error::console)?;
            }
            let answer = self.prompt(prompt).and_then(|()| self.input.next_line());
            if let Some(keyboard) = &mut self.keyboard {
                keyboard.show_typing();
            }
            let answer = answer?;
            self.end_prompt(answer.as_ref(), secret)?;
            match answer.transpose() {
                Ok(answer) => return Ok(answer),
                Err(flaw) => self.message(Tone::Bad, &flaw.say(language))?,
            }
        }
    }

    /// As [`ask`](Self::ask), where the Enter that gave the last answer must not give this one too.
    pub(super) fn ask_afresh(
        &mut self,
        prompt: &str,
        language: Language,
    ) -> Result<Option<String>> {
        if let Some(keyboard) = &mut self.keyboard {
            let mut rest = LONGEST_REPEAT_DELAY;
            while keyboard.discard_line(rest).map_err(Error::console)? {
                rest = LONGEST_REPEAT_INTERVAL;
            }
        }
        self.ask(prompt, false, language)
    }

    /// On a server, waits for the answer to `prompt`, which comes with whether that is secret; or with `None`, for a command. It gives up when the visit is
    /// woken and at `deadline`, and the prompt stays open for the next call.
    pub(super) fn listen(
        &mut self,
        prompt: Option<(&str, bool)>,
        deadline: Option<Instant>,
        language: Language,
    ) -> Result<Heard> {
        let Some(connection) = self.connection else { return Ok(Heard::End) };
        let is_secret = prompt.is_some_and(|(_, is_secret)| is_secret);
        match &mut self.keyboard {
            Some(keyboard) if is_secret => keyboard.hide_typing().map_err(Error::console)?,
            Some(keyboard) => keyboard.show_typing(),
            None => {}
        }
        match prompt {
            Some((prompt, _)) if !self.is_at_prompt => self.prompt(prompt)?,
            _ => self.output.flush().map_err(Error::console)?,
        }
        // Piped answers wait for their turn. A person who types out of turn is told so.
        let takes_all = prompt.is_some() || self.keyboard.is_some();
        let wanted = |line: Option<&str>| {
            takes_all || line.is_some_and(|line| line.starts_with(COMMAND_MARK))
        };
        if connection.wait(deadline, &wanted) == Waited::Woken {
            return Ok(Heard::Nothing);
        }
        let answer = self.input.next_line()?;
        if self.is_at_prompt {
            self.end_prompt(answer.as_ref(), is_secret)?;
        }
        match answer {
            Some(Ok(line)) => Ok(Heard::Line(line)),
            Some(Err(flaw)) => {
                self.message(Tone::Bad, &flaw.say(language)).map(|()| Heard::Nothing)
            }
            None => Ok(Heard::End),
        }
    }

    /// On a server, the next line if it has come already and is `wanted`.
    pub(super) fn take_typed_ahead(
        &mut self,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Option<String>> {
        let Some(connection) = self.connection else { return Ok(None) };
        // The first look only fetches what has arrived.
        for _ in 0..2 {
            if connection.wait(Some(Instant::now()), &|line| line.is_some_and(wanted))
                == Waited::Input
            {
                return Ok(self.input.next_line()?.and_then(Result::ok));
            }
        }
        Ok(None)
    }

    pub(super) fn alert(&self) {
        if let Some(connection) = self.connection {
            connection.alert();
        }
    }

    pub(super) fn locate(&self, address: &Address, language: Language) {
        if let Some(connection) = self.connection {
            connection.locate(address, language);
        }
    }

    pub(super) fn is_at_prompt(&self) -> bool {
        self.is_at_prompt
    }

    fn prompt(&mut self, prompt: &str) -> Result<()> {
        self.is_at_prompt = true;
        let prompt = self.look.charset.fold(prompt.trim_end());
        let space = if self.keyboard.is_some() { " " } else { "" };
        write!(self.output, "{prompt}{space}")
            .and_then(|()| self.output.flush())
            .map_err(Error::console)
    }

    /// Does what the terminal's echo has not, so that a transcript reads as a terminal would show it.
    fn end_prompt(&mut self, answer: Option<&Result<String, Phrase>>, secret: bool) -> Result<()> {
        self.is_at_prompt = false;
        let answer = answer.map(|line| line.as_deref().unwrap_or(""));
        match (answer.filter(|_| !secret), &self.keyboard) {
            (Some(_), Some(_)) if self.output_is_terminal => Ok(()),
            (Some(answer), None) => self.line(&format!(" {}", clean_line(answer))),
            _ => self.line(""),
        }
    }
}
