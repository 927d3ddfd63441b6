//! ASCII and Latin-1. Decoding Latin-1 cannot fail, and is `Str::from_latin1`.

use super::handling::{Decoder, Encoder, Step};
use crate::objects::unicodeobject::Units;
use crate::prelude::*;

const NOT_ASCII: &str = "ordinal not in range(128)";

/// CPython: Objects/unicodeobject.c:7579 PyUnicode_DecodeASCII
pub fn decode_ascii(bytes: &[u8], errors: Option<&str>) -> PyResult<Ref<Str>> {
    if bytes.is_ascii() {
        return Str::try_from_units(bytes.into());
    }
    let decoded = Decoder::new("ascii", bytes, errors).with_shortcuts().run(true, |rest, out| {
        let length = rest.iter().take_while(|byte| byte.is_ascii()).count();
        out.push_latin1(&rest[..length]);
        Ok(if length > 0 { Step::Took(length) } else { Step::Invalid(1, NOT_ASCII) })
    });
    Ok(decoded?.0)
}

/// CPython: Objects/unicodeobject.c:7678 _PyUnicode_AsASCIIString
pub fn encode_ascii(text: &Ref<Str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
    match text.as_ascii() {
        Some(ascii) => Bytes::try_new(ascii.as_bytes()),
        None => encode_below(0x80, Encoder::new("ascii", NOT_ASCII, text, errors)?),
    }
}

/// CPython: Objects/unicodeobject.c:7554 _PyUnicode_AsLatin1String
pub fn encode_latin1(text: &Ref<Str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
    match text.units() {
        Units::Latin1(bytes) => Bytes::try_new(bytes),
        _ => {
            encode_below(0x100, Encoder::new("latin-1", "ordinal not in range(256)", text, errors)?)
        }
    }
}

/// CPython: Objects/unicodeobject.c:7377 unicode_encode_ucs1
fn encode_below(limit: u32, encoder: Encoder<'_>) -> PyResult<Ref<Bytes>> {
    encoder.run(
        |ch, out| Ok((ch < limit).then(|| out.push(ch as u8)).is_some()),
        |ch| Ok(ch >= limit),
        |encoder, span| match encoder.errors() {
            "strict" => Err(encoder.fail(span)),
            _ => encoder.recover_bytewise(span, limit),
        },
    )
}
