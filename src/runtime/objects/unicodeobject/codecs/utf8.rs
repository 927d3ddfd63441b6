//! UTF-8.

use super::Decoded;
use super::handling::{Decoder, Encoder, Step, is_surrogate};
use crate::objects::stringlib::Unit;
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;
use crate::with_units;

/// CPython: Objects/unicodeobject.c:5040 PyUnicode_DecodeUTF8
pub fn decode_utf8(bytes: &[u8], errors: Option<&str>) -> PyResult<Ref<Str>> {
    Ok(decode_utf8_stateful(bytes, errors, true)?.0)
}

/// CPython: Objects/unicodeobject.c:5429 unicode_decode_utf8
pub fn decode_utf8_stateful(bytes: &[u8], errors: Option<&str>, last: bool) -> PyResult<Decoded> {
    if bytes.is_ascii() {
        return Ok((Str::from_kind(bytes.into(), super::super::Kind::Ascii)?, bytes.len()));
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok((Str::new(text), bytes.len()));
    }
    let decoder = Decoder::new("utf-8", bytes, errors).with_shortcuts();
    decoder.run(last, |rest, out| Ok(decode_step(rest, out, last)))
}

/// An error covers the longest start of a valid sequence, as the Unicode Standard recommends.
///
/// CPython: Objects/unicodeobject.c:5306 unicode_decode_utf8_impl
fn decode_step(rest: &[u8], out: &mut StrWriter, last: bool) -> Step {
    if let [0x80..0xc2 | 0xf5..=0xff, ..] = rest {
        return Step::Invalid(1, "invalid start byte");
    }
    let Some(chunk) = rest.utf8_chunks().next() else { return Step::Took(0) };
    if !chunk.valid().is_empty() {
        out.push_str(chunk.valid());
        return Step::Took(chunk.valid().len());
    }
    match rest {
        // "surrogatepass" will need all three bytes of what may be a surrogate.
        [0xed, 0xa0..=0xbf] if !last => Step::Incomplete(""),
        _ if chunk.invalid().len() == rest.len() => Step::Incomplete("unexpected end of data"),
        _ => Step::Invalid(chunk.invalid().len(), "invalid continuation byte"),
    }
}

/// Appends any code point, a surrogate included.
#[inline(always)]
pub fn push_utf8(ch: u32, out: &mut Vec<u8>) {
    with_utf8(
        ch,
        #[inline(always)]
        |bytes| out.extend_from_slice(bytes),
    );
}

#[inline(always)]
fn with_utf8(ch: u32, take: impl FnOnce(&[u8])) {
    let lead = |mark: u8, shift: u32| mark | (ch >> shift) as u8;
    let tail = |shift: u32| 0x80 | (ch >> shift) as u8 & 0x3f;
    match ch {
        ..0x80 => take(&[ch as u8]),
        0x80..0x800 => take(&[lead(0xc0, 6), tail(0)]),
        0x800..0x1_0000 => take(&[lead(0xe0, 12), tail(6), tail(0)]),
        _ => take(&[lead(0xf0, 18), tail(12), tail(6), tail(0)]),
    }
}

/// CPython: Objects/unicodeobject.c:5858 unicode_encode_utf8
pub fn encode_utf8(text: &Ref<Str>, errors: Option<&str>) -> PyResult<Ref<Bytes>> {
    if text.is_ascii() {
        return Bytes::try_new(text.bytes());
    }
    let (size, has_surrogate) = with_units!(text.units(), |units| measure(units));
    if !has_surrogate || errors == Some("surrogatepass") {
        return Bytes::build(size, |out| with_units!(text.units(), |units| fill(out, units)));
    }
    let encode =
        |ch, out: &mut Vec<u8>| Ok((!is_surrogate(ch)).then(|| push_utf8(ch, out)).is_some());
    let mut encoder = Encoder::new("utf-8", "surrogates not allowed", text, errors)?;
    encoder.out.try_reserve(size)?;
    encoder.run(encode, |ch| Ok(is_surrogate(ch)), |it, span| it.recover_bytewise(span, 0x80))
}

/// The size of the encoded text, and whether it has a surrogate.
fn measure<U: Unit>(units: &[U]) -> (usize, bool) {
    let (mut size, mut has_surrogate) = (units.len(), false);
    // Short sums can be made in narrow lanes.
    for run in units.chunks(4096) {
        let extra =
            |ch: u32| u16::from(ch >= 0x80) + u16::from(ch >= 0x800) + u16::from(ch > 0xffff);
        size += usize::from(run.iter().map(|&unit| extra(unit.into())).sum::<u16>());
        has_surrogate |= run.iter().fold(false, |found, &unit| found | is_surrogate(unit.into()));
    }
    (size, has_surrogate)
}

fn fill<U: Unit>(out: &mut [u8], units: &[U]) {
    let mut end = 0;
    for &unit in units {
        with_utf8(
            unit.into(),
            #[inline(always)]
            |bytes| {
                out[end..][..bytes.len()].copy_from_slice(bytes);
                end += bytes.len();
            },
        );
    }
}
