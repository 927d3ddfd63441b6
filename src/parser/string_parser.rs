//! The values of string and bytes literals.
//!
//! The functions here only find an invalid escape. Whoever calls them decides whether to warn.

use std::borrow::Cow;
use std::io::Write;

use crate::ast::{Constant, Text};
use crate::host::{Host, HostError};

/// The first backslash of a literal that starts no valid escape.
pub(crate) struct InvalidEscape {
    /// The character after the backslash, or the three digits of an octal escape above `\377`.
    pub sequence: Vec<u8>,
    pub lines_before: i32,
    /// How far the sequence lies from the start of its line, or else of the literal's body.
    pub column: i32,
}

impl InvalidEscape {
    /// `more_letters` are the escapes that only `str` has.
    fn find(body: &[u8], more_letters: &[u8]) -> Option<Self> {
        let mut offset = 0;
        let sequence = loop {
            offset += memchr::memchr(b'\\', &body[offset..])? + 1;
            match &body[offset..] {
                octal @ [b'4'..=b'7', b'0'..=b'7', b'0'..=b'7', ..] => break &octal[..3],
                [c, ..] if b"\n\\'\"abfnrtvx01234567".contains(c) || more_letters.contains(c) => {
                    offset += 1
                }
                rest => break rest.get(..1)?,
            }
        };
        let before = &body[..offset];
        Some(Self {
            sequence: sequence.to_vec(),
            lines_before: memchr::memchr_iter(b'\n', before).count() as i32,
            column: before.iter().rev().take_while(|&&c| c != b'\n').count() as i32,
        })
    }
}

pub(crate) enum LiteralError {
    NonAsciiBytes,
    Undecodable(HostError),
}

pub(crate) type Decoded<T, E = HostError> = Result<(T, Option<InvalidEscape>), E>;

/// The warning about an invalid escape, and the error that replaces it.
pub(crate) fn escape_messages(sequence: &[u8]) -> (String, String) {
    let octal = if sequence.len() == 3 { "octal " } else { "" };
    let sequence = String::from_utf8_lossy(sequence);
    let problem = format!("\"\\{sequence}\" is an invalid {octal}escape sequence.");
    let advice = format!("Did you mean \"\\\\{sequence}\"? A raw string is also an option.");
    (
        format!("{problem} Such sequences will not work in the future. {advice}"),
        format!("{problem} {advice}"),
    )
}

/// Writes every character beyond ASCII as an escape. Error messages count in this text.
///
/// CPython: Parser/string_parser.c:135 decode_unicode_with_escapes
fn to_ascii(body: &[u8]) -> Cow<'_, [u8]> {
    if body.is_ascii() && !body.ends_with(b"\\") {
        return body.into();
    }
    let mut ascii = Vec::with_capacity(body.len());
    let text = String::from_utf8_lossy(body);
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        match c {
            '\\' => match characters.next_if(char::is_ascii) {
                Some(escaped) => ascii.extend([b'\\', escaped as u8]),
                None => ascii.extend(b"\\u005c"),
            },
            _ if c.is_ascii() => ascii.push(c as u8),
            _ => write!(ascii, "\\U{:08x}", u32::from(c)).expect("a vector takes any write"),
        }
    }
    ascii.into()
}

/// CPython: Parser/string_parser.c:242 _PyPegen_decode_string
pub(crate) fn decode_string(host: &dyn Host, body: &[u8], is_raw: bool) -> Decoded<Text> {
    if is_raw || !body.contains(&b'\\') {
        return Ok((Text::from_utf8_lossy(body), None));
    }
    let ascii = to_ascii(body);
    Ok((host.unescape_str(&ascii)?, InvalidEscape::find(&ascii, b"uUN")))
}

/// Whether the prefix of a literal, or of the token that starts an f-string, has `letter`.
pub(crate) fn has_prefix(literal: &[u8], letter: u8) -> bool {
    literal.iter().take_while(|c| c.is_ascii_alphabetic()).any(|c| c.to_ascii_lowercase() == letter)
}

/// The value of a `STRING` token.
///
/// CPython: Parser/string_parser.c:254 _PyPegen_parse_string
pub(crate) fn parse_string(host: &dyn Host, literal: &[u8]) -> Decoded<Constant, LiteralError> {
    let quoted = &literal[literal.iter().take_while(|c| c.is_ascii_alphabetic()).count()..];
    let quote_size = if quoted.len() >= 6 && quoted[1..3] == [quoted[0]; 2] { 3 } else { 1 };
    let body = &quoted[quote_size..quoted.len() - quote_size];
    let is_raw = has_prefix(literal, b'r');
    if !has_prefix(literal, b'b') {
        let (text, invalid) =
            decode_string(host, body, is_raw).map_err(LiteralError::Undecodable)?;
        return Ok((Constant::Str(text), invalid));
    }
    if !body.is_ascii() {
        return Err(LiteralError::NonAsciiBytes);
    }
    if is_raw || !body.contains(&b'\\') {
        return Ok((Constant::Bytes(body.into()), None));
    }
    let bytes = host.unescape_bytes(body).map_err(LiteralError::Undecodable)?;
    Ok((Constant::Bytes(bytes.into()), InvalidEscape::find(body, b"")))
}
