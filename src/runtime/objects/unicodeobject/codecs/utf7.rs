//! UTF-7: ASCII, with the rest as UTF-16 in base 64 between `+` and an optional `-`.

use super::Decoded;
use super::handling::{
    Decoder, Step, is_high_surrogate, is_low_surrogate, join_surrogates, utf16_units,
};
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

fn from_base64(byte: u8) -> Option<u32> {
    memchr::memchr(byte, BASE64).map(|digit| digit as u32)
}

/// Bits that are waiting to make up a digit or a code unit.
#[derive(Default)]
struct Bits {
    value: u32,
    count: u32,
}

impl Bits {
    fn push(&mut self, value: u32, count: u32) {
        self.value = self.value << count | value;
        self.count += count;
    }

    fn pop(&mut self, count: u32) -> Option<u32> {
        self.count = self.count.checked_sub(count)?;
        let taken = self.value >> self.count;
        self.value &= (1 << self.count) - 1;
        Some(taken)
    }
}

/// CPython: Objects/unicodeobject.c:4734 PyUnicode_DecodeUTF7Stateful
pub fn decode_utf7(bytes: &[u8], errors: Option<&str>, last: bool) -> PyResult<Decoded> {
    Decoder::new("utf7", bytes, errors).run(last, |rest, out| {
        let length = match *rest {
            [b'+', b'-', ..] => 2,
            [b'+', next, ..] if from_base64(next).is_none() => {
                return Ok(Step::Invalid(2, "ill-formed sequence"));
            }
            [b'+', ..] => return Ok(decode_shift_sequence(rest, out, last)),
            [0x80..=0xff, ..] => return Ok(Step::Invalid(1, "unexpected special character")),
            _ => 1,
        };
        out.push(rest[0].into());
        Ok(Step::Took(length))
    })
}

/// Decodes from a `+` to the first byte that is not a digit. What it has written stays even if
/// the sequence then ends badly.
fn decode_shift_sequence(rest: &[u8], out: &mut StrWriter, last: bool) -> Step {
    let (mut bits, mut high, mut length) = (Bits::default(), None, 1);
    for digit in rest[1..].iter().map_while(|&byte| from_base64(byte)) {
        length += 1;
        bits.push(digit, 6);
        let Some(mut ch) = bits.pop(16) else { continue };
        match high.take() {
            Some(high) if is_low_surrogate(ch) => ch = join_surrogates(high, ch),
            Some(lone) => out.push(lone),
            None => {}
        }
        if is_high_surrogate(ch) { high = Some(ch) } else { out.push(ch) }
    }
    match rest.get(length) {
        None if last && high.is_none() && bits.count < 6 && bits.value == 0 => Step::Took(length),
        None => Step::Incomplete("unterminated shift sequence"),
        Some(_) if bits.count >= 6 => {
            Step::Invalid(length + 1, "partial character in shift sequence")
        }
        Some(_) if bits.value != 0 => {
            Step::Invalid(length + 1, "non-zero padding bits in shift sequence")
        }
        Some(&next) => {
            if let Some(lone) = high.filter(|_| next.is_ascii()) {
                out.push(lone);
            }
            Step::Took(length + usize::from(next == b'-'))
        }
    }
}

/// The byte of a character that can stand for itself.
fn direct(ch: u32) -> Option<u8> {
    let is_direct = |byte: &u8| matches!(byte, b'\t' | b'\n' | b'\r' | b' '..=b'}');
    u8::try_from(ch).ok().filter(|byte| is_direct(byte) && !b"+\\".contains(byte))
}

/// CPython: Objects/unicodeobject.c:4932 _PyUnicode_EncodeUTF7
pub fn encode_utf7(text: &Str) -> PyResult<Ref<Bytes>> {
    const MOST_PER_CHARACTER: usize = 8;
    let (mut out, mut rest) = (Vec::new(), text.code_points().peekable());
    while let Some(&ch) = rest.peek() {
        out.try_reserve(MOST_PER_CHARACTER)?;
        if let Some(byte) = direct(ch) {
            out.push(byte);
            rest.next();
            continue;
        }
        out.push(b'+');
        if rest.next_if_eq(&b'+'.into()).is_some() {
            out.push(b'-');
            continue;
        }
        let mut bits = Bits::default();
        while let Some(ch) = rest.next_if(|&ch| direct(ch).is_none()) {
            out.try_reserve(MOST_PER_CHARACTER)?;
            for unit in utf16_units(ch) {
                bits.push(unit, 16);
                while let Some(digit) = bits.pop(6) {
                    out.push(BASE64[digit as usize]);
                }
            }
        }
        if bits.count > 0 {
            out.push(BASE64[(bits.value << (6 - bits.count)) as usize]);
        }
        // Any other character ends the sequence by itself.
        if rest.peek().is_none_or(|&next| next as u8 == b'-' || from_base64(next as u8).is_some()) {
            out.push(b'-');
        }
    }
    Bytes::try_new(&out)
}
