//! Quoting and escaping, for the `repr` of text and of bytes.

use super::Unit;
use crate::objects::unicodeobject::codecs::Backslashed;
use crate::objects::unicodeobject::{StrWriter, Units};

/// Double quotes if they spare an escape, and single ones otherwise.
///
/// CPython: Objects/unicodeobject.c:12962 unicode_repr
pub fn choose_quote<U: Unit>(text: &[U]) -> u8 {
    if text.contains(&b'\''.into()) && !text.contains(&b'"'.into()) { b'"' } else { b'\'' }
}

/// Writes `text`, escaping backslashes, the quote `escaped` and whatever is not printable.
///
/// CPython: Objects/stringlib/repr.h:9 repr
pub fn write_escaped<U: Unit>(
    writer: &mut StrWriter,
    mut text: &[U],
    escaped: u8,
    is_printable: impl Fn(u32) -> bool,
) where
    for<'a> &'a [U]: Into<Units<'a>>,
{
    let is_plain = |ch: u32| ch != escaped.into() && ch != b'\\'.into() && is_printable(ch);
    while let Some(position) = text.iter().position(|&unit| !is_plain(unit.into())) {
        writer.push_units(text[..position].into());
        write_escape(writer, text[position].into());
        text = &text[position + 1..];
    }
    writer.push_units(text.into());
}

fn write_escape(writer: &mut StrWriter, ch: u32) {
    let letter = match u8::try_from(ch) {
        Ok(byte @ (b'\\' | b'\'' | b'"')) => byte,
        Ok(b'\t') => b't',
        Ok(b'\n') => b'n',
        Ok(b'\r') => b'r',
        _ => return Backslashed(ch).with_bytes(|bytes| writer.push_latin1(bytes)),
    };
    writer.push(b'\\'.into());
    writer.push(letter.into());
}
