//! Where the letters of other alphabets lie on a keyboard. Only the kitty protocol says so itself.

const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
/// The usual layouts, key for key, with a space where that key types no letter of theirs.
const OTHERS: [&str; 5] = [
    "йцукенгшщзфывапролдячсмить",
    // Ukrainian differs from Russian in one.
    "           і",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
];

/// The letter that a US layout has on the key of this one, in lower case.
pub(crate) fn latin_key(letter: char) -> Option<char> {
    let letter = letter.to_lowercase().next().filter(|letter| !letter.is_ascii())?;
    let mut pairs = OTHERS.iter().flat_map(|layout| layout.chars().zip(LATIN.chars()));
    pairs.find(|pair| pair.0 == letter).map(|pair| pair.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wasd_is_found_on_each_layout() {
        for keys in ["ЦфЫв", "цфів", "ςασδ", "صشسي"] {
            assert_eq!(keys.chars().filter_map(latin_key).collect::<String>(), "wasd");
        }
        assert_eq!(['ש', 'ñ', ' ', 'w'].map(latin_key), [Some('a'), None, None, None]);
    }
}
