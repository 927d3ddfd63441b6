//! Cuts text into pieces, whether or not it is valid Python.

/// The pieces of a text, in order and with nothing left out: a run of letters, digits and
/// underscores, a run of spaces, or any other character.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let bytes = rest.as_bytes();
        let mut length = 1;
        if is_letter(*bytes.first()?) {
            while length < bytes.len() && is_letter(bytes[length]) {
                length += 1;
            }
        } else if bytes[0] == b' ' {
            while length < bytes.len() && bytes[length] == b' ' {
                length += 1;
            }
        }
        let piece;
        (piece, rest) = rest.split_at(length);
        Some(piece)
    })
}

pub fn is_word(piece: &str) -> bool {
    piece.bytes().next().is_some_and(is_letter)
}

/// Every byte of a character outside ASCII counts, so no piece ends within one.
fn is_letter(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..)
}

/// A string literal that holds the lines of the text.
pub fn literal(text: &str) -> String {
    let text = text.strip_suffix('\n').unwrap_or(text);
    let escaped = text.replace('\\', r"\\").replace('\r', r"\r").replace("'''", r"\'\'\'");
    format!("'''\\\n{escaped}\n'''")
}
