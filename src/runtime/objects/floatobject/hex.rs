//! Floats in hexadecimal, where every digit is exact.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::FRACTION_BITS;
use crate::objects::stringlib::check_room;
use crate::prelude::*;
use crate::python::pystrtod::{self, parse_inf_or_nan, split_digits, split_sign, trim_spaces};

/// CPython: Objects/floatobject.c:1164 float_hex_impl
pub fn to_hex(value: f64) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    let bits = value.abs().to_bits();
    let fraction = bits & ((1 << FRACTION_BITS) - 1);
    match (bits >> FRACTION_BITS) as i32 {
        0x7ff => pystrtod::repr(value),
        0 if fraction == 0 => format!("{sign}0x0.0p+0"),
        0 => format!("{sign}0x0.{fraction:013x}p-1022"),
        biased => format!("{sign}0x1.{fraction:013x}p{:+}", biased - 1023),
    }
}

/// Reads `[sign] ["0x"] digits ["." digits] ["p" exponent]`, with a digit on at least one side
/// of the point. Overflow is reported before any text that follows the number.
/// CPython: Objects/floatobject.c:1235 float_fromhex_impl
pub fn from_hex(text: &[u8]) -> PyResult<f64> {
    let invalid = || value_error!("invalid hexadecimal floating-point string");
    let text = trim_spaces(text);
    if let Some((value, length)) = parse_inf_or_nan(text) {
        return if length == text.len() { Ok(value) } else { Err(invalid()) };
    }
    let (is_negative, text) = split_sign(text);
    let text = if let [b'0', b'x' | b'X', rest @ ..] = text { rest } else { text };
    let (whole, rest) = split_digits(text, 16);
    let (fraction, rest) =
        rest.strip_prefix(b".").map_or((&[][..], rest), |after| split_digits(after, 16));
    check_room::<[u8; 3]>(whole.len() + fraction.len())?;
    let coefficient = BigInt::parse_bytes(&[whole, fraction].concat(), 16).ok_or_else(invalid)?;
    let (exponent, rest) = split_exponent(rest).ok_or_else(invalid)?;

    let magnitude = scale(coefficient, exponent.saturating_sub(4 * fraction.len() as i64));
    if magnitude.is_infinite() {
        return Err(error!(OverflowError, "hexadecimal value too large to represent as a float"));
    }
    if !rest.is_empty() {
        return Err(invalid());
    }
    Ok(if is_negative { -magnitude } else { magnitude })
}

/// `None` if a `p` has no digits after it.
fn split_exponent(text: &[u8]) -> Option<(i64, &[u8])> {
    let [b'p' | b'P', text @ ..] = text else { return Some((0, text)) };
    let (is_negative, text) = split_sign(text);
    let (digits @ [_, ..], rest) = split_digits(text, 10) else { return None };
    let magnitude = str::from_utf8(digits).ok()?.parse().unwrap_or(i64::MAX);
    Some((if is_negative { -magnitude } else { magnitude }, rest))
}

/// The float nearest to `coefficient` × 2^`exponent`.
fn scale(coefficient: BigInt, exponent: i64) -> f64 {
    if coefficient.is_zero() {
        return 0.0;
    }
    // Beyond these bounds the result is zero or infinite already.
    let exponent = exponent.clamp(-1100 - coefficient.bits() as i64, 1100);
    let exact =
        BigRational::new_raw(coefficient << exponent.max(0), BigInt::one() << (-exponent).max(0));
    exact.to_f64().expect("the denominator is not zero")
}
