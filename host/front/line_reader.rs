use std::io::{BufRead, Read};

use crate::contract::LONGEST_LINE;
use crate::error::{Error, Result};
use crate::text::{Phrase, decode, phrase};

/// The next line without its ending, or why it cannot be used. `None` at the end of input.
///
/// A line that is too long is read to its end and dropped, so the next call starts afresh.
pub(crate) fn read_line(input: &mut dyn BufRead) -> Result<Option<Result<String, Phrase>>> {
    let mut bytes = Vec::new();
    let room = LONGEST_LINE + "\r\n".len();
    if input.take(room as u64).read_until(b'\n', &mut bytes).map_err(Error::console)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() == room {
        input.skip_until(b'\n').map_err(Error::console)?;
    }
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Ok(Some(Err(phrase!("line-utf16"))));
    }
    bytes.pop_if(|last| *last == b'\r');
    let line = decode(&bytes);
    Ok(Some(match bytes.len().max(line.len()) {
        ..=LONGEST_LINE => Ok(line),
        _ => Err(phrase!("line-too-long", limit = LONGEST_LINE)),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endings_and_marks_are_dropped_and_a_long_line_costs_only_itself() {
        let text =
            format!("\u{feff}a\r\n\n{}\r\n{}\nlast", "x".repeat(LONGEST_LINE), "y".repeat(9000));
        let mut input = text.as_bytes();
        let lines = std::iter::from_fn(|| read_line(&mut input).unwrap());
        let lengths: Vec<_> = lines.map(|line| line.ok().map(|line| line.len())).collect();
        assert_eq!(lengths, [Some(1), Some(0), Some(LONGEST_LINE), None, Some(4)]);
    }
}
