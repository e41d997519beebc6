//! What typing does at a prompt where keys also do actions.

use super::{Control, Keymap};
use crate::contract::{Key, Prompt, PromptKind, Seat};

impl Keymap {
    /// Whether `key` goes into an empty command line, though it may also be the key of an action.
    pub fn yields(key: Key, prompt: &Prompt) -> bool {
        prompt.letters_yield && prompt.kind == PromptKind::Command && key.is_letter()
    }

    /// Whether `key`, on an empty command line, is a whole command. Where commands are letters, a stray
    /// one is too: left in the line, it would turn every later letter into text.
    pub fn is_letter_command(&self, key: Key, prompt: &Prompt) -> bool {
        // A letter that only stands in for another key, as WASD does for the arrows, makes no command.
        let mut keys = self.controls.iter().filter_map(|control| control.keys.first());
        prompt.kind == PromptKind::Command
            && !prompt.letters_yield
            && key.is_letter()
            && keys.any(|key| key.is_letter())
    }

    /// What a letter that has yielded to the prompt does, when it is entered alone on the `line`.
    pub fn entered(&self, line: &str, prompt: &Prompt, active: &[Seat]) -> Option<&Control> {
        let key = Key::typing(line.trim().parse().ok()?);
        self.control(key, active).filter(|_| Self::yields(key, prompt))
    }

    /// Whether `key` starts a line or goes to the game as text, and does nothing else.
    pub fn is_typed(&self, key: Key, prompt: &Prompt) -> bool {
        prompt.kind != PromptKind::Command
            || Self::yields(key, prompt)
            || self.control(key, &[]).is_none() && !self.is_letter_command(key, prompt)
    }
}
