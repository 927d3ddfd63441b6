//! Backslash escapes in bytes, in both directions.

use crate::objects::stringlib::repr::{choose_quote, write_escaped};
use crate::objects::stringlib::vec_with_capacity;
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;

/// Writes a bytes literal in these quotes, with a backslash before each `escaped`.
pub(crate) fn write_literal(writer: &mut StrWriter, bytes: &[u8], quote: u8, escaped: u8) {
    writer.push_latin1(&[b'b', quote]);
    write_escaped(writer, bytes, escaped, |ch| (0x20..0x7F).contains(&ch));
    writer.push(quote.into());
}

/// Without `smart_quotes`, the quotes are always single.
///
/// CPython: Objects/bytesobject.c:1344 PyBytes_Repr
pub fn repr(bytes: &[u8], smart_quotes: bool) -> PyResult<Ref<Str>> {
    let quote = if smart_quotes { choose_quote(bytes) } else { b'\'' };
    let mut writer = StrWriter::with_capacity(bytes.len() + 3);
    write_literal(&mut writer, bytes, quote, quote);
    writer.try_finish()
}

/// The value of up to `limit` leading digits, and how many there are.
fn leading_digits(text: &[u8], radix: u32, limit: usize) -> (u32, usize) {
    let digits = text.iter().take(limit).map_while(|&byte| char::from(byte).to_digit(radix));
    digits.fold((0, 0), |(value, count), digit| (value * radix + digit, count + 1))
}

/// Gives the bytes, and the first invalid escape: a character, or an octal value above 0o377.
///
/// CPython: Objects/bytesobject.c:1081 _PyBytes_DecodeEscape2
pub fn decode_escape(input: &[u8], errors: Option<&str>) -> PyResult<(Ref<Bytes>, Option<u32>)> {
    let mut decoded = vec_with_capacity(input.len())?;
    let (mut rest, mut first_invalid) = (input, None);
    while let Some(backslash) = memchr::memchr(b'\\', rest) {
        decoded.extend_from_slice(&rest[..backslash]);
        let escape = &rest[backslash + 1..];
        let &letter = escape.first().ok_or_else(|| value_error!("Trailing \\ in string"))?;
        let (byte, length) = match letter {
            b'\n' => (None, 1),
            b'\\' | b'\'' | b'"' => (Some(letter), 1),
            b'a' => (Some(0x07), 1),
            b'b' => (Some(0x08), 1),
            b't' => (Some(b'\t'), 1),
            b'n' => (Some(b'\n'), 1),
            b'v' => (Some(0x0B), 1),
            b'f' => (Some(0x0C), 1),
            b'r' => (Some(b'\r'), 1),
            b'0'..=b'7' => {
                let (value, digits) = leading_digits(escape, 8, 3);
                first_invalid = first_invalid.or((value > 0o377).then_some(value));
                (Some(value as u8), digits)
            }
            b'x' => match leading_digits(&escape[1..], 16, 2) {
                (value, 2) => (Some(value as u8), 3),
                (_, digits) => {
                    (bad_hex_escape(errors, input.len() - escape.len() - 1)?, 1 + digits)
                }
            },
            _ => {
                first_invalid.get_or_insert(letter.into());
                (Some(b'\\'), 0)
            }
        };
        decoded.extend(byte);
        rest = &escape[length..];
    }
    decoded.extend_from_slice(rest);
    Ok((Bytes::try_new(&decoded)?, first_invalid))
}

/// What stands for a `\x` that lacks its two digits.
fn bad_hex_escape(errors: Option<&str>, position: usize) -> PyResult<Option<u8>> {
    match errors.unwrap_or("strict") {
        "strict" => Err(value_error!("invalid \\x escape at position {position}")),
        "replace" => Ok(Some(b'?')),
        "ignore" => Ok(None),
        unknown => Err(value_error!("decoding error; unknown error handling code: {unknown:.400}")),
    }
}
