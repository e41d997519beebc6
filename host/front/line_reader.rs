//! Lines of input, ended by LF, CRLF or CR.

use std::io::{self, BufRead};

use crate::contract::LONGEST_LINE;
use crate::error::{Error, Result};
use crate::text::{Phrase, phrase};

pub(crate) struct LineReader<'a> {
    input: &'a mut dyn BufRead,
    /// Whether an LF that comes next belongs to the last line. Waiting to see would stall a dialogue.
    is_after_cr: bool,
}

impl<'a> LineReader<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        Self { input, is_after_cr: false }
    }

    /// The next line without its ending, or why it cannot be used. `None` at the end of input.
    pub fn next_line(&mut self) -> Result<Option<Result<String, Phrase>>> {
        let Some(bytes) = self.next_bytes().map_err(Error::console)? else { return Ok(None) };
        let (line, is_malformed) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
        Ok(Some(match bytes.len() {
            length if length > LONGEST_LINE => Err(phrase!("line-too-long", limit = LONGEST_LINE)),
            _ if is_malformed => Err(phrase!("line-not-utf8")),
            _ => Ok(line.into()),
        }))
    }

    /// A line that is too long is read to its end, and kept only far enough to show that.
    fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let available = self.input.fill_buf()?;
            if available.is_empty() {
                return Ok(Some(line).filter(|line| !line.is_empty()));
            }
            // CR CR LF is what a CRLF file becomes when it is converted once more.
            let crs = available.iter().take_while(|&&byte| byte == b'\r').count();
            if std::mem::take(&mut self.is_after_cr) && available.get(crs) == Some(&b'\n') {
                self.input.consume(crs + 1);
                continue;
            }
            let end = available.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let length = end.unwrap_or(available.len());
            line.extend(&available[..length.min(LONGEST_LINE + 1 - line.len())]);
            self.is_after_cr = available.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_ending_ends_one_line_however_the_input_is_cut_up() {
        for size in 1..20 {
            let mut input = io::BufReader::with_capacity(size, &b"a\rb\r\nc\n\rd\r\re\r"[..]);
            let mut reader = LineReader::new(&mut input);
            let lines: Vec<_> =
                std::iter::from_fn(|| reader.next_line().unwrap()).flatten().collect();
            assert_eq!(lines, ["a", "b", "c", "", "d", "", "e"]);
        }
    }

    #[test]
    fn endings_and_marks_are_dropped_and_a_long_line_costs_only_itself() {
        let text =
            format!("\u{feff}a\r\n\n{}\r\n{}\nlast", "x".repeat(LONGEST_LINE), "y".repeat(9000));
        let mut input = text.as_bytes();
        let mut reader = LineReader::new(&mut input);
        let lines = std::iter::from_fn(|| reader.next_line().unwrap());
        let lengths: Vec<_> = lines.map(|line| line.ok().map(|line| line.len())).collect();
        assert_eq!(lengths, [Some(1), Some(0), Some(LONGEST_LINE), None, Some(4)]);
    }
}
