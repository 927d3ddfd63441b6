//! Bytes as hexadecimal text.

use crate::objects::stringlib::vec_with_capacity;
use crate::prelude::*;

/// CPython: Python/codecs.c:28 Py_hexdigits
pub const HEX_DIGITS: &[u8; 16] = b"0123456789abcdef";

#[inline(always)]
pub fn hex_digits(number: u16) -> [u8; 4] {
    [12, 8, 4, 0].map(|shift| HEX_DIGITS[usize::from(number >> shift & 0xF)])
}

/// What goes between groups of digits.
#[derive(Clone, Copy)]
pub struct Separator {
    mark: u8,
    /// Groups are counted from the right, or from the left if this is negative.
    bytes_per_group: i32,
}

impl Separator {
    /// Checks a separator for a `str` result. A subclass's `__len__` runs here.
    pub fn for_text(sep: Option<&Object>, bytes_per_group: i32) -> PyResult<Option<Self>> {
        match Self::for_bytes(sep, bytes_per_group)? {
            Some(separator) if !separator.mark.is_ascii() => Err(not_ascii()),
            separator => Ok(separator),
        }
    }

    fn for_bytes(sep: Option<&Object>, bytes_per_group: i32) -> PyResult<Option<Self>> {
        let Some(sep) = sep else { return Ok(None) };
        if sep.length()? != 1 {
            return Err(value_error!("sep must be length 1."));
        }
        let mark = if let Some(text) = sep.downcast::<Str>() {
            if text.max_char() > 0xFF {
                return Err(not_ascii());
            }
            text.code_points().next().map(|ch| ch as u8)
        } else if let Some(bytes) = sep.downcast::<Bytes>() {
            bytes.first().copied()
        } else {
            return Err(type_error!("sep must be str or bytes."));
        };
        Ok(Some(Self { mark: mark.unwrap_or(0), bytes_per_group }))
    }
}

fn not_ascii() -> PyErr {
    value_error!("sep must be ASCII.")
}

/// CPython: Python/pystrhex.c:7 _Py_strhex_impl
fn digits(bytes: &[u8], separator: Option<Separator>) -> PyResult<Vec<u8>> {
    let pair = |&byte: &u8| [byte >> 4, byte & 0xF].map(|digit| HEX_DIGITS[usize::from(digit)]);
    let Some(Separator { mark, bytes_per_group }) = separator.filter(|it| it.bytes_per_group != 0)
    else {
        let mut digits = vec_with_capacity(2 * bytes.len())?;
        digits.extend(bytes.iter().flat_map(pair));
        return Ok(digits);
    };
    let size = bytes_per_group.unsigned_abs() as usize;
    let mut digits = vec_with_capacity(2 * bytes.len() + bytes.len() / size)?;
    let partial = if bytes_per_group > 0 { bytes.len() % size } else { 0 };
    let mut left_in_group = if partial == 0 { size } else { partial };
    for byte in bytes {
        if left_in_group == 0 {
            digits.push(mark);
            left_in_group = size;
        }
        digits.extend_from_slice(&pair(byte));
        left_in_group -= 1;
    }
    Ok(digits)
}

/// CPython: Python/pystrhex.c:145 _Py_strhex
pub fn strhex(bytes: &[u8]) -> PyResult<Ref<Str>> {
    strhex_separated(bytes, None)
}

/// Runs no Python code, so `bytes` may be borrowed from a mutable object.
pub fn strhex_separated(bytes: &[u8], separator: Option<Separator>) -> PyResult<Ref<Str>> {
    Str::try_from_units(digits(bytes, separator)?[..].into())
}

/// CPython: Python/pystrhex.c:159 _Py_strhex_with_sep
pub fn strhex_with_sep(
    bytes: &[u8],
    sep: Option<&Object>,
    bytes_per_group: i32,
) -> PyResult<Ref<Str>> {
    strhex_separated(bytes, Separator::for_text(sep, bytes_per_group)?)
}

/// CPython: Python/pystrhex.c:167 _Py_strhex_bytes_with_sep
pub fn strhex_bytes_with_sep(
    bytes: &[u8],
    sep: Option<&Object>,
    bytes_per_group: i32,
) -> PyResult<Ref<Bytes>> {
    Bytes::try_new(&digits(bytes, Separator::for_bytes(sep, bytes_per_group)?)?)
}
