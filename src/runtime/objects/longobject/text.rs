//! Ints to and from text.
//!
//! In a base that is not a power of two, either direction takes more than linear time, and so
//! the number of digits is limited. CPython hands its longest conversions to `_pylong`; that
//! module is never imported here.

use num_bigint::{BigInt, BigUint, Sign};

use super::{DIGIT_BITS, decimal};
use crate::objects::bytesobject;
use crate::objects::stringlib::check_room;
use crate::prelude::*;
use crate::python::pystrtod::{split_sign, trim_spaces};

pub const DEFAULT_MAX_STR_DIGITS: usize = 4300;
/// The lowest limit that can be set.
pub const MAX_STR_DIGITS_THRESHOLD: usize = 640;
/// The value of `sys.get_int_max_str_digits()`. Zero is no limit.
pub static MAX_STR_DIGITS: Global<Cell<usize>> = Global::new(Cell::new(DEFAULT_MAX_STR_DIGITS));

fn exceeds_limit(digits: usize) -> bool {
    (1..digits).contains(&MAX_STR_DIGITS.get())
}

fn limit_error(detail: &str) -> PyErr {
    value_error!(
        "Exceeds the limit ({} digits) for integer string conversion{detail}; use \
         sys.set_int_max_str_digits() to increase the limit",
        MAX_STR_DIGITS.get()
    )
}

/// What a conversion needs at most for each digit, unless the base is a power of two.
const WORKING_BYTES: usize = 24;

impl Int {
    /// The digits of the magnitude in base 2, 8, 10 or 16, without sign or prefix.
    pub fn digits(&self, base: u32) -> PyResult<String> {
        Ok(match (self, base) {
            (Self::Small(value), 2) => format!("{:b}", value.unsigned_abs()),
            (Self::Small(value), 8) => format!("{:o}", value.unsigned_abs()),
            (Self::Small(value), 16) => format!("{:x}", value.unsigned_abs()),
            (Self::Small(value), _) => value.unsigned_abs().to_string(),
            (Self::Big(value), 10) => self.decimal_digits(value.magnitude())?,
            (Self::Big(value), _) => {
                // The caller copies the digits.
                check_room::<[u8; 2]>((value.bits() / u64::from(base.ilog2())) as usize)?;
                value.magnitude().to_str_radix(base)
            }
        })
    }

    /// CPython: Objects/longobject.c:2020 long_to_decimal_string_internal
    fn decimal_digits(&self, magnitude: &BigUint) -> PyResult<String> {
        // Ten bits make at least three digits, which refuses a huge value before any work.
        let at_least = (self.digit_count() - 1) * DIGIT_BITS / 10 * 3;
        if exceeds_limit(at_least as usize) {
            return Err(limit_error(""));
        }
        check_room::<[u8; WORKING_BYTES]>(at_least as usize)?;
        let digits = decimal::digits(magnitude);
        if exceeds_limit(digits.len()) { Err(limit_error("")) } else { Ok(digits) }
    }

    /// The value as a literal: with its sign, and the prefix of a base other than 10.
    ///
    /// CPython: Objects/longobject.c:2422 _PyLong_Format
    pub fn format(&self, base: u32) -> PyResult<String> {
        let mut text = self.digits(base)?;
        text.insert_str(0, Self::prefix(base));
        if self.is_negative() {
            text.insert(0, '-');
        }
        Ok(text)
    }

    /// What a literal in this base starts with.
    pub fn prefix(base: u32) -> &'static str {
        match base {
            2 => "0b",
            8 => "0o",
            16 => "0x",
            _ => "",
        }
    }

    /// Reads an int in a base from 2 to 36, or with base 0 as a literal.
    ///
    /// CPython: Objects/longobject.c:3084 _PyLong_FromBytes
    pub fn parse(text: &[u8], base: u32) -> PyResult<Ref<Int>> {
        from_string(text, base, || bytesobject::repr(&text[..text.len().min(200)], true))
    }

    /// As [`Int::parse`], with the digits and spaces of any script.
    ///
    /// CPython: Objects/longobject.c:3104 PyLong_FromUnicodeObject
    pub fn parse_str(text: &Ref<Str>, base: u32) -> PyResult<Ref<Int>> {
        number::parse_text(text, |ascii| from_string(ascii, base, || text.as_object().repr()))
    }
}

/// The error for bad syntax quotes what `shown` gives.
///
/// CPython: Objects/longobject.c:2973 PyLong_FromString
fn from_string(
    text: &[u8],
    base: u32,
    shown: impl FnOnce() -> PyResult<Ref<Str>>,
) -> PyResult<Ref<Int>> {
    let (is_negative, mut digits) = split_sign(trim_spaces(text));
    let prefixed_base = match digits {
        [b'0', b'x' | b'X', ..] => Some(16),
        [b'0', b'o' | b'O', ..] => Some(8),
        [b'0', b'b' | b'B', ..] => Some(2),
        _ => None,
    };
    let actual_base = if base == 0 { prefixed_base.unwrap_or(10) } else { base };
    // A literal with a leading zero would once have been octal, so only zero may have one.
    let must_be_zero = base == 0 && prefixed_base.is_none() && digits.starts_with(b"0");
    if prefixed_base == Some(actual_base) {
        digits = digits[2..].strip_prefix(b"_").unwrap_or(&digits[2..]);
    }
    match from_digits(digits, actual_base, is_negative)? {
        Some(value) if value.is_zero() || !must_be_zero => Ok(value),
        _ => Err(value_error!("invalid literal for int() with base {base}: {:.200}", shown()?)),
    }
}

/// Reads digits, with single underscores between them. `None` if the text is anything else.
///
/// CPython: Objects/longobject.c:2880 long_from_string_base
fn from_digits(text: &[u8], base: u32, is_negative: bool) -> PyResult<Option<Ref<Int>>> {
    let value_of = |&byte: &u8| char::from(byte).to_digit(base);
    let is_run = |run: &[u8]| !run.is_empty() && run.iter().all(|byte| value_of(byte).is_some());
    let values = || text.iter().filter_map(value_of);
    let count = values().count();
    let is_all_digits = count > 0 && count == text.len();
    if !is_all_digits && !text.split(|&byte| byte == b'_').all(is_run) {
        return Ok(None);
    }
    if !base.is_power_of_two() && exceeds_limit(count) {
        return Err(limit_error(&format!(": value has {count} digits")));
    }
    let small = values()
        .try_fold(0i64, |sum, digit| sum.checked_mul(base.into())?.checked_add(digit.into()));
    if let Some(small) = small {
        return Ok(Some(Int::new(if is_negative { -small } else { small })));
    }
    check_room::<u8>(count * if base.is_power_of_two() { 2 } else { WORKING_BYTES })?;
    let magnitude = combine(&values().map(|digit| digit as u8).collect::<Vec<_>>(), base);
    let sign = if is_negative { Sign::Minus } else { Sign::Plus };
    Ok(Some(Int::from_big(BigInt::from_biguint(sign, magnitude))))
}

/// The value of digits, the most significant first. Halving a long run beats quadratic time.
///
/// CPython: Objects/longobject.c:2748 long_from_non_binary_base
fn combine(digits: &[u8], base: u32) -> BigUint {
    if digits.len() <= 6000 || base.is_power_of_two() {
        return BigUint::from_radix_be(digits, base).expect("each digit is below the base");
    }
    if base == 10
        && let Some(value) = decimal::value(digits)
    {
        return value;
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    combine(high, base) * num_traits::pow(BigUint::from(base), low.len()) + combine(low, base)
}
