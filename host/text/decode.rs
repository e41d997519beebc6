/// Text as an editor or a terminal may have encoded it: UTF-8, or UTF-16 after a byte-order mark, which
/// is dropped. Anything else is taken for Latin-1, in which every byte means something.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), Into::into),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_encoding_gives_the_same_text() {
        let encodings: [&[u8]; 5] = [
            b"s\xc3\xad",
            b"\xef\xbb\xbfs\xc3\xad",
            b"\xff\xfes\0\xed\0",
            b"\xfe\xff\0s\0\xed",
            b"s\xed",
        ];
        assert_eq!(encodings.map(decode), ["sí"; 5]);
    }
}
