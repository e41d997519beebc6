use encoding_rs::Encoding;
use encoding_rs::mem::decode_latin1;

/// Text as an editor or a terminal may have encoded it: UTF-8, or UTF-16 after a byte-order mark, which
/// is dropped. Anything else is taken for Latin-1, in which every byte means something.
pub(crate) fn decode(bytes: &[u8]) -> String {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode_with_bom_removal(bytes).0.into(),
        None => str::from_utf8(bytes).map_or_else(|_| decode_latin1(bytes).into(), Into::into),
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
