//! Commands printed for a person to paste.

/// `text` in quotes, if a shell would need them.
pub(crate) fn shell_word(text: &str) -> String {
    if !text.is_empty()
        && text.chars().all(|character| character.is_alphanumeric() || "-_./".contains(character))
    {
        return text.into();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_shell_would_misread_is_quoted() {
        let words = ["año/x.wasm", "", "a b", "Ana's", "$HOME"].map(shell_word);
        assert_eq!(words, ["año/x.wasm", "''", "'a b'", r"'Ana'\''s'", "'$HOME'"]);
    }
}
