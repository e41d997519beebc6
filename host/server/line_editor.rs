//! Gathers a visitor's bytes into lines. For a terminal it also does what a system's own terminal driver
//! would: echo, Backspace, Ctrl-U, Ctrl-C and Ctrl-D.

use crate::contract::LONGEST_LINE;
use crate::text::width;

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const ESC: u8 = 0x1b;
const DELETE: u8 = 0x7f;

#[derive(Default)]
pub(super) struct LineEditor {
    pub is_terminal: bool,
    pub is_hidden: bool,
    /// What the terminal is yet to be sent.
    pub echo: Vec<u8>,
    line: Vec<u8>,
    is_after_cr: bool,
    escape: Escape,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Edited {
    /// Without its ending. One that is too long is kept only far enough to show that.
    Line(Vec<u8>),
    End,
}

/// Arrows and the like are left out of the line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Escape {
    #[default]
    Outside,
    Begun,
    InSequence,
}

impl LineEditor {
    pub fn new(is_terminal: bool) -> Self {
        Self { is_terminal, ..Self::default() }
    }

    pub fn take_byte(&mut self, byte: u8) -> Option<Edited> {
        let was_after_cr = std::mem::replace(&mut self.is_after_cr, byte == b'\r');
        match (byte, std::mem::take(&mut self.escape)) {
            (b'\n', _) if was_after_cr => {}
            (b'\r' | b'\n', _) => {
                self.show(b"\r\n");
                return Some(Edited::Line(std::mem::take(&mut self.line)));
            }
            _ if !self.is_terminal => self.push(byte),
            (CTRL_C, _) => return Some(Edited::End),
            (CTRL_D, _) if self.line.is_empty() => return Some(Edited::End),
            (ESC, _) => self.escape = Escape::Begun,
            (b'[' | b'O', Escape::Begun) | (b' '..=b'?', Escape::InSequence) => {
                self.escape = Escape::InSequence
            }
            (_, Escape::InSequence) => {}
            (BACKSPACE | DELETE, _) => self.erase_from(self.last_character()),
            (CTRL_U, _) => self.erase_from(0),
            (..b' ', _) => {}
            _ => self.push(byte),
        }
        None
    }

    /// A last line that has no ending.
    pub fn take_rest(&mut self) -> Edited {
        if self.line.is_empty() {
            Edited::End
        } else {
            Edited::Line(std::mem::take(&mut self.line))
        }
    }

    fn push(&mut self, byte: u8) {
        if self.line.len() <= LONGEST_LINE {
            self.line.push(byte);
            self.show(&[byte]);
        }
    }

    /// Where it starts: at the last byte that does not continue one in UTF-8.
    fn last_character(&self) -> usize {
        self.line.iter().rposition(|byte| byte & 0xc0 != 0x80).unwrap_or(0)
    }

    fn erase_from(&mut self, start: usize) {
        let erased = String::from_utf8_lossy(&self.line.split_off(start)).into_owned();
        self.show(&b"\x08 \x08".repeat(width(&erased)));
    }

    fn show(&mut self, bytes: &[u8]) {
        if self.is_terminal && !self.is_hidden {
            self.echo.extend(bytes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(editor: &mut LineEditor, typed: &str) -> Vec<String> {
        let text = |edited| match edited {
            Edited::Line(line) => String::from_utf8(line).unwrap(),
            Edited::End => "END".into(),
        };
        typed.bytes().filter_map(|byte| editor.take_byte(byte)).map(text).collect()
    }

    #[test]
    fn a_terminal_has_its_editing_keys_and_its_echo() {
        let mut editor = LineEditor::new(true);
        assert_eq!(edit(&mut editor, "añ\x7f日\x08\x1b[1;5Db\x1bOA\r"), ["ab"]);
        assert_eq!(editor.echo, "añ\x08 \x08日\x08 \x08\x08 \x08b\r\n".as_bytes());
        (editor.is_hidden, editor.echo) = (true, Vec::new());
        assert_eq!(edit(&mut editor, "wrong\x15se\x04cret\r\n\x04x\x03"), ["secret", "END", "END"]);
        assert_eq!(editor.echo, b"");
    }

    #[test]
    fn a_pipe_is_taken_as_it_is_with_any_line_ending() {
        let mut editor = LineEditor::default();
        assert_eq!(edit(&mut editor, "a\x7f\x03\r\nb\rc\n\nlast"), ["a\x7f\x03", "b", "c", ""]);
        assert_eq!(
            [editor.take_rest(), editor.take_rest()],
            [Edited::Line(b"last".into()), Edited::End]
        );
        assert_eq!(
            edit(&mut editor, &format!("{}\n", "x".repeat(99_999)))[0].len(),
            LONGEST_LINE + 1
        );
    }
}
