//! Commands printed for a person to paste.

/// `text` in quotes, if a shell would need them.
pub(crate) fn shell_word(text: &str) -> String {
    let plain = if cfg!(windows) { r"-_./\:" } else { "-_./" };
    let is_plain = |character: char| character.is_alphanumeric() || plain.contains(character);
    match text {
        _ if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        // Both of Windows's shells take these, and no path there can hold one.
        _ if cfg!(windows) => format!("\"{text}\""),
        _ => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_shell_would_misread_is_quoted() {
        let words = ["año/x.wasm", "", "a b", "Ana's", "$HOME"].map(shell_word);
        assert_eq!(words, ["año/x.wasm", "''", "'a b'", r"'Ana'\''s'", "'$HOME'"]);
    }
}
