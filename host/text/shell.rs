//! Commands printed for a person to paste.

/// `text` in quotes, if a shell would need them.
pub(crate) fn shell_word(text: &str) -> String {
    if cfg!(windows) {
        // Both of Windows's shells take double quotes, and no path there can hold one.
        let is_plain =
            |character: char| character.is_alphanumeric() || r"-_./\:".contains(character);
        return if text.chars().all(is_plain) { text.into() } else { format!("\"{text}\"") };
    }
    shlex::Quoter::new().allow_nul(true).quote(text).unwrap_or_default().into()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_shell_would_misread_is_quoted() {
        let words = ["dist/x.wasm", "", "a b", "Ana's", "$HOME"].map(shell_word);
        assert_eq!(words, ["dist/x.wasm", "''", "'a b'", r#""Ana's""#, "'$HOME'"]);
    }
}
