//! Floats to and from text.
//!
//! Rust's own conversions are correctly rounded, and stand in for `Python/dtoa.c`. This module
//! adds Python's syntax and layout.

use std::borrow::Cow;
use std::iter::repeat_n;

use crate::objects::bytes_methods::is_space;
use crate::prelude::*;

/// Removes the white space that may surround a number.
pub fn trim_spaces(text: &[u8]) -> &[u8] {
    let text = &text[text.iter().take_while(|&&byte| is_space(byte)).count()..];
    &text[..text.len() - text.iter().rev().take_while(|&&byte| is_space(byte)).count()]
}

/// Takes off a leading sign, and says whether it was a minus.
pub fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'+' | b'-'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

/// Splits after the leading digits of a base.
pub fn split_digits(text: &[u8], base: u32) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|&&byte| char::from(byte).is_digit(base)).count())
}

/// The infinity or NaN that the text starts with, and its length.
///
/// CPython: Python/pystrtod.c:28 _Py_parse_inf_or_nan
pub fn parse_inf_or_nan(text: &[u8]) -> Option<(f64, usize)> {
    let (is_negative, rest) = split_sign(text);
    let words = [("infinity", f64::INFINITY), ("inf", f64::INFINITY), ("nan", f64::NAN)];
    let (word, value) = words.into_iter().find(|(word, _)| {
        rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    })?;
    Some((if is_negative { -value } else { value }, text.len() - rest.len() + word.len()))
}

/// The longest float that the text starts with, and its length. Overflow gives an infinity.
///
/// CPython: Python/pystrtod.c:93 _PyOS_ascii_strtod
pub fn parse_prefix(text: &[u8]) -> Option<(f64, usize)> {
    let (whole, mut rest) = split_digits(split_sign(text).1, 10);
    let mut fraction = &[][..];
    if let [b'.', after @ ..] = rest {
        (fraction, rest) = split_digits(after, 10);
    }
    if whole.is_empty() && fraction.is_empty() {
        return parse_inf_or_nan(text);
    }
    if let [b'e' | b'E', after @ ..] = rest
        && let ([_, ..], after) = split_digits(split_sign(after).1, 10)
    {
        rest = after;
    }
    let length = text.len() - rest.len();
    Some((str::from_utf8(&text[..length]).ok()?.parse().ok()?, length))
}

/// The float that is all of the text.
pub fn parse_all(text: &[u8]) -> Option<f64> {
    parse_prefix(text).filter(|&(_, length)| length == text.len()).map(|(value, _)| value)
}

/// CPython: Python/pystrtod.c:299 PyOS_string_to_double
pub fn string_to_double(text: &[u8]) -> PyResult<f64> {
    parse_all(text).ok_or_else(|| {
        value_error!("could not convert string to float: '{:.200}'", String::from_utf8_lossy(text))
    })
}

/// Removes the underscores of a number. `None` if one is not between two digits.
///
/// CPython: Python/pystrtod.c:345 _Py_string_to_number_with_underscores
pub fn without_underscores(text: &[u8]) -> Option<Cow<'_, [u8]>> {
    // C looks for an underscore only as far as the first NUL.
    if !text.iter().take_while(|&&byte| byte != 0).any(|&byte| byte == b'_') {
        return Some(Cow::Borrowed(text));
    }
    let is_digit = |index: usize| text.get(index).is_some_and(u8::is_ascii_digit);
    let is_valid = text.iter().enumerate().all(|(index, byte)| match byte {
        b'_' => is_digit(index.wrapping_sub(1)) && is_digit(index + 1),
        _ => *byte != 0,
    });
    is_valid.then(|| text.iter().copied().filter(|&byte| byte != b'_').collect())
}

bitflags::bitflags! {
    /// C's `Py_DTSF_*`.
    #[derive(Clone, Copy)]
    pub struct FloatFlags: u8 {
        /// Writes `+` where there is no `-`.
        const SIGN = 1;
        /// Keeps the text from looking like an integer.
        const ADD_DOT_0 = 2;
        /// Always writes the point, and keeps the trailing zeros of `g`.
        const ALT = 4;
        /// Drops the sign of what rounds to zero.
        const NO_NEG_0 = 8;
    }
}

/// A magnitude of 0.`digits` × 10^`point`. The digits have no zero at either end, and so those
/// of zero are empty.
///
/// CPython: Python/dtoa.c:2195 _Py_dg_dtoa
struct Decimal {
    digits: String,
    point: isize,
}

impl Decimal {
    /// No float has a nonzero digit this far past its first digit or its point.
    const MAX_PRECISION: usize = 1100;

    /// Reads what Rust's formatting wrote.
    fn new(mut digits: String) -> Self {
        let mut exponent = 0;
        if let Some(at) = digits.find('e') {
            exponent = digits[at + 1..].parse().expect("an exponent is an integer");
            digits.truncate(at);
        }
        let whole = digits.find('.').inspect(|&at| _ = digits.remove(at)).unwrap_or(digits.len());
        digits.truncate(digits.trim_end_matches('0').len());
        let zeros = digits.len() - digits.trim_start_matches('0').len();
        digits.drain(..zeros);
        let point = if digits.is_empty() { 1 } else { exponent + whole as isize - zeros as isize };
        Self { digits, point }
    }

    /// The fewest digits that read back as the same float, and of those the nearest.
    fn shortest(magnitude: f64) -> Self {
        let shortest = Self::new(format!("{magnitude:e}"));
        // Of two candidates that are equally near, Rust takes the upper and CPython the even one.
        // That needs a float whose exact expansion is one digit longer: few binary places.
        let count = shortest.digits.len();
        if count >= 16 && (magnitude * f64::from(1 << 25)).fract() == 0.0 {
            let nearest = format!("{magnitude:.*e}", count - 1);
            if nearest.parse() == Ok(magnitude) {
                return Self::new(nearest);
            }
        }
        shortest
    }

    /// All the digits of a float that has few, on which Rust's rounding is at its slowest.
    fn exact(magnitude: f64) -> Option<Self> {
        const PLACES: u32 = 8;
        let scaled = magnitude * f64::from(1 << PLACES);
        (scaled < 1e13 && scaled as u64 as f64 == scaled).then(|| {
            let mut exact = Self::new((scaled as u64 * 5_u64.pow(PLACES)).to_string());
            exact.point -= if exact.digits.is_empty() { 0 } else { PLACES as isize };
            exact
        })
    }

    /// Rounds half to even, to `count` significant digits.
    fn significant(magnitude: f64, count: usize) -> Self {
        let exact = Self::exact(magnitude).filter(|it| it.digits.len() <= count);
        let places = count.min(Self::MAX_PRECISION) - 1;
        exact.unwrap_or_else(|| Self::new(format!("{magnitude:.places$e}")))
    }

    /// Rounds half to even, to `places` digits after the point.
    fn fixed(magnitude: f64, places: usize) -> Self {
        let places = places.min(Self::MAX_PRECISION);
        let fits = |it: &Self| it.digits.len() as isize - it.point <= places as isize;
        let exact = Self::exact(magnitude).filter(fits);
        exact.unwrap_or_else(|| Self::new(format!("{magnitude:.places$}")))
    }

    /// Writes the digits around the point, with zeros up to at least `places` after it.
    fn write(&self, text: &mut String, places: usize, keep_point: bool) -> PyResult<()> {
        let whole_width = self.point.max(0) as usize;
        let (whole, fraction) = self.digits.split_at(whole_width.min(self.digits.len()));
        text.push_str(whole);
        text.extend(repeat_n('0', whole_width.max(1) - whole.len()));
        let leading_zeros = self.point.min(0).unsigned_abs();
        let places = places.max(leading_zeros + fraction.len());
        if places > 0 || keep_point {
            text.try_reserve(places.saturating_add(8))?;
            text.push('.');
            text.extend(repeat_n('0', leading_zeros));
            text.push_str(fraction);
            text.extend(repeat_n('0', places - leading_zeros - fraction.len()));
        }
        Ok(())
    }
}

/// Writes a finite magnitude, and says whether it came out as zero. The code is in lower case.
///
/// CPython: Python/pystrtod.c:969 format_float_short
fn format_float_short(
    text: &mut String,
    magnitude: f64,
    code: u8,
    precision: usize,
    flags: FloatFlags,
) -> PyResult<bool> {
    let (add_dot_0, alternate) =
        (flags.contains(FloatFlags::ADD_DOT_0), flags.contains(FloatFlags::ALT));
    let significant = precision.max(1);
    let mut decimal = match code {
        b'e' => Decimal::significant(magnitude, precision + 1),
        b'f' => Decimal::fixed(magnitude, precision),
        b'g' => Decimal::significant(magnitude, significant),
        _ => Decimal::shortest(magnitude),
    };
    let has_exponent = match code {
        b'e' => true,
        b'f' => false,
        b'g' => !(-3..=significant as isize - isize::from(add_dot_0)).contains(&decimal.point),
        _ => !(-3..=16).contains(&decimal.point),
    };
    let exponent = has_exponent.then(|| std::mem::replace(&mut decimal.point, 1) - 1);
    let places = match code {
        b'e' | b'f' => precision,
        b'g' if alternate => significant.saturating_add_signed(-decimal.point),
        _ => 0,
    };
    decimal.write(text, places.max(usize::from(add_dot_0 && !has_exponent)), alternate)?;
    if let Some(exponent) = exponent {
        text.push_str(&format!("e{exponent:+03}"));
    }
    Ok(decimal.digits.is_empty())
}

/// Formats a float. The code is one of `eEfFgG`, as in C's `printf`, or `r` for `repr`.
///
/// CPython: Python/pystrtod.c:757 PyOS_double_to_string
pub fn double_to_string(
    value: f64,
    code: u8,
    precision: usize,
    flags: FloatFlags,
) -> PyResult<String> {
    let mut text = String::with_capacity(32);
    let mut is_negative = value.is_sign_negative() && !value.is_nan();
    if value.is_finite() {
        let lower = code.to_ascii_lowercase();
        let is_zero = format_float_short(&mut text, value.abs(), lower, precision, flags)?;
        is_negative &= !(is_zero && flags.contains(FloatFlags::NO_NEG_0));
    } else {
        text.push_str(if value.is_nan() { "nan" } else { "inf" });
    }
    if is_negative || flags.contains(FloatFlags::SIGN) {
        text.insert(0, if is_negative { '-' } else { '+' });
    }
    if code.is_ascii_uppercase() {
        text.make_ascii_uppercase();
    }
    Ok(text)
}

/// The shortest text that reads back as `value`.
pub fn shortest(value: f64, flags: FloatFlags) -> String {
    double_to_string(value, b'r', 0, flags).expect("a few dozen bytes can be allocated")
}

/// The text of `repr(value)`.
pub fn repr(value: f64) -> String {
    shortest(value, FloatFlags::ADD_DOT_0)
}
