//! Line mode's input and output.

use std::io::{self, Write};

use super::paint::{paint, tone_style};
use crate::contract::Tone;
use crate::error::{Error, Result};
use crate::front::line_reader::LineReader;
use crate::look::Look;
use crate::platform::{self, Echo};
use crate::terminal::{LONGEST_REPEAT_DELAY, LONGEST_REPEAT_INTERVAL};
use crate::text::{Language, clean_line, wrap};

/// Paragraphs and stats are wrapped to this. Messages are left whole, for the terminal to wrap.
pub(super) const COLUMNS: usize = 78;

/// A terminal at which someone types, and which shows what they type unless told not to.
pub(crate) trait Keyboard {
    fn hide_typing(&mut self) -> io::Result<()>;
    fn show_typing(&mut self);
    /// Drops what is typed until Enter can no longer be held down.
    fn discard_held_enter(&mut self) -> io::Result<()>;
}

impl Keyboard for Echo {
    fn hide_typing(&mut self) -> io::Result<()> {
        self.hide()
    }

    fn show_typing(&mut self) {
        self.show();
    }

    fn discard_held_enter(&mut self) -> io::Result<()> {
        let mut rest = LONGEST_REPEAT_DELAY;
        while platform::discard_typed_line(rest)? {
            rest = LONGEST_REPEAT_INTERVAL;
        }
        Ok(())
    }
}

pub(crate) struct Console<'a> {
    pub input: LineReader<'a>,
    pub output: &'a mut dyn Write,
    /// `None` when the input is a pipe or a file.
    pub keyboard: Option<&'a mut dyn Keyboard>,
    /// Whether the output goes to a terminal.
    pub output_is_terminal: bool,
    pub look: Look,
}

impl Console<'_> {
    /// Prints text that has been cleaned.
    pub(super) fn line(&mut self, text: &str) -> Result<()> {
        self.painted(&self.look.charset.fold(text))
    }

    /// Prints a line that has been folded and coloured.
    pub(super) fn painted(&mut self, line: &str) -> Result<()> {
        writeln!(self.output, "{}", line.trim_end()).map_err(Error::console)
    }

    pub(super) fn paragraph(&mut self, text: &str) -> Result<()> {
        wrap(text, COLUMNS).iter().try_for_each(|line| self.line(line))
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
            self.end_prompt(answer.as_ref().map(|line| line.as_deref().unwrap_or("")), secret)?;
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
            keyboard.discard_held_enter().map_err(Error::console)?;
        }
        self.ask(prompt, false, language)
    }

    fn prompt(&mut self, prompt: &str) -> Result<()> {
        let prompt = self.look.charset.fold(prompt.trim_end());
        let space = if self.keyboard.is_some() { " " } else { "" };
        write!(self.output, "{prompt}{space}")
            .and_then(|()| self.output.flush())
            .map_err(Error::console)
    }

    /// Does what the terminal's echo has not, so that a transcript reads as a terminal would show it.
    fn end_prompt(&mut self, answer: Option<&str>, secret: bool) -> Result<()> {
        match (answer.filter(|_| !secret), &self.keyboard) {
            (Some(_), Some(_)) if self.output_is_terminal => Ok(()),
            (Some(answer), None) => self.line(&format!(" {}", clean_line(answer))),
            _ => self.line(""),
        }
    }
}
