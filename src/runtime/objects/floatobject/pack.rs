//! Floats in IEEE 754's narrower formats. A NaN keeps its sign and the top of its payload, and
//! stays signalling if it was.

use super::{FRACTION_BITS, frexp, ldexp};
use crate::objects::longobject::ByteOrder;
use crate::prelude::*;

fn too_large(format: char) -> PyErr {
    error!(OverflowError, "float too large to pack with {format} format")
}

/// The top `width` bits of a NaN's payload, or the quiet bit if they would make an infinity.
fn narrow_payload(nan: f64, width: u32) -> u32 {
    match (nan.to_bits() >> (FRACTION_BITS - width)) as u32 & ((1 << width) - 1) {
        0 => 1 << (width - 1),
        payload => payload,
    }
}

/// The NaN with these top bits of its payload, or an infinity if they are zero.
fn widen_payload(is_negative: bool, payload: u32, width: u32) -> f64 {
    let infinity = if is_negative { f64::NEG_INFINITY } else { f64::INFINITY };
    f64::from_bits(infinity.to_bits() | u64::from(payload) << (FRACTION_BITS - width))
}

const HALF_INFINITY: u16 = 0x7c00;

/// CPython: Objects/floatobject.c:1993 PyFloat_Pack2
pub fn pack2(value: f64, order: ByteOrder) -> PyResult<[u8; 2]> {
    let magnitude = match value.abs() {
        0.0 => 0,
        f64::INFINITY => HALF_INFINITY,
        _ if value.is_nan() => HALF_INFINITY | narrow_payload(value, 10) as u16,
        magnitude => {
            let exponent = i64::from(frexp(magnitude).1 - 1).max(-14);
            // The leading bit, and any carry from rounding, are added to the exponent's field.
            let significand = ldexp(magnitude, 10 - exponent).round_ties_even() as i64;
            let bits = u16::try_from(((exponent + 14) << 10) + significand).ok();
            bits.filter(|&bits| bits < HALF_INFINITY).ok_or_else(|| too_large('e'))?
        }
    };
    Ok(order.arrange((u16::from(value.is_sign_negative()) << 15 | magnitude).to_le_bytes()))
}

/// CPython: Objects/floatobject.c:2379 PyFloat_Unpack2
pub fn unpack2(bytes: [u8; 2], order: ByteOrder) -> f64 {
    let bits = u16::from_le_bytes(order.arrange(bytes));
    let (is_negative, fraction) = (bits >> 15 == 1, bits & 0x3ff);
    let magnitude = match bits >> 10 & 0x1f {
        0x1f => return widen_payload(is_negative, fraction.into(), 10),
        0 => ldexp(fraction.into(), -24),
        biased => ldexp((0x400 | fraction).into(), i64::from(biased) - 25),
    };
    if is_negative { -magnitude } else { magnitude }
}

/// CPython: Objects/floatobject.c:2101 PyFloat_Pack4
pub fn pack4(value: f64, order: ByteOrder) -> PyResult<[u8; 4]> {
    let bits = match value as f32 {
        _ if value.is_nan() => {
            let sign = u32::from(value.is_sign_negative()) << 31;
            sign | f32::INFINITY.to_bits() | narrow_payload(value, 23)
        }
        single if single.is_infinite() && value.is_finite() => return Err(too_large('f')),
        single => single.to_bits(),
    };
    Ok(order.arrange(bits.to_le_bytes()))
}

/// CPython: Objects/floatobject.c:2435 PyFloat_Unpack4
pub fn unpack4(bytes: [u8; 4], order: ByteOrder) -> f64 {
    let single = f32::from_le_bytes(order.arrange(bytes));
    if single.is_nan() {
        return widen_payload(single.is_sign_negative(), single.to_bits() & 0x7f_ffff, 23);
    }
    single.into()
}
