//! The type `float`: its constructor, methods and attributes.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::arithmetic::*;
use super::hex::{from_hex, to_hex};
use crate::objects::longobject::round_half_even;
use crate::prelude::*;
use crate::python::formatter_unicode::format_float;
use crate::python::pystrtod;

/// CPython: Objects/floatobject.c:349 float_repr
#[slot]
fn float_repr(this: &Float) -> Ref<Str> {
    Str::new(&pystrtod::repr(this.0))
}

/// Tells whether the value is finite and has no fraction.
///
/// CPython: Objects/floatobject.c:845 float_is_integer_impl
#[clinic(is_integer(self))]
fn float_is_integer(this: &Float) -> bool {
    this.0.fract() == 0.0
}

#[slot]
fn float_int(this: &Float) -> PyResult<Ref<Int>> {
    Int::from_f64(this.0)
}

/// Rounds towards zero, to an int.
///
/// CPython: Objects/floatobject.c:872 float___trunc___impl
#[clinic(__trunc__(self))]
fn float_trunc(this: &Float) -> PyResult<Ref<Int>> {
    float_int(this)
}

/// Rounds down, to an int.
///
/// CPython: Objects/floatobject.c:885 float___floor___impl
#[clinic(__floor__(self))]
fn float_floor(this: &Float) -> PyResult<Ref<Int>> {
    Int::from_f64(this.0.floor())
}

/// Rounds up, to an int.
///
/// CPython: Objects/floatobject.c:899 float___ceil___impl
#[clinic(__ceil__(self))]
fn float_ceil(this: &Float) -> PyResult<Ref<Int>> {
    Int::from_f64(this.0.ceil())
}

/// Rounds the exact value half to even at a decimal place, and takes the nearest float.
///
/// CPython: Objects/floatobject.c:916 double_round
fn double_round(value: f64, ndigits: isize) -> f64 {
    // Rust's formatting rounds in just this way, but only to the right of the point.
    if let Ok(places @ ..=22) = usize::try_from(ndigits) {
        return format!("{value:.places$}").parse().expect("a float was written");
    }
    if (-15..0).contains(&ndigits) && value.abs() < 1e15 {
        let (whole, unit) = (value.abs() as u64, 10_u64.pow(ndigits.unsigned_abs() as u32));
        let breaks_tie = whole as f64 != value.abs() || whole / unit % 2 == 1;
        let rounded = (whole + unit / 2 - u64::from(!breaks_tie)) / unit * unit;
        return (rounded as f64).copysign(value);
    }
    let Some(exact) = BigRational::from_float(value) else { return value };
    // No float has a digit further from the point than this.
    let power = BigInt::from(10).pow(ndigits.unsigned_abs().min(400) as u32);
    let (up, down) = if ndigits < 0 { (BigInt::from(1), power) } else { (power, BigInt::from(1)) };
    // The fractions are left unreduced, since a greatest common divisor is costly.
    let scaled = BigRational::new_raw(exact.numer() * &up, exact.denom() * &down);
    let rounded = BigRational::new_raw(round_half_even(&scaled) * down, up);
    rounded.to_f64().expect("the denominator is not zero").copysign(value)
}

/// Rounds half to even: to an int, or to a float with `ndigits` decimal places.
///
/// CPython: Objects/floatobject.c:1034 float___round___impl
#[clinic(__round__(self, ndigits=None, /))]
fn float_round(this: &Float, ndigits: Option<&Object>) -> PyResult<Object> {
    let Some(ndigits) = ndigits else { return Ok(Int::from_f64(this.0.round_ties_even())?.into()) };
    let ndigits = number::as_isize(ndigits, None)?;
    if !this.0.is_finite() {
        return Ok(this.0.into());
    }
    match double_round(this.0, ndigits) {
        rounded if rounded.is_finite() => Ok(rounded.into()),
        _ => Err(error!(OverflowError, "rounded value too large to represent")),
    }
}

/// This number, as an exact float.
///
/// CPython: Objects/floatobject.c:1079 float_float
#[slot]
fn float_float(this: &Ref<Float>) -> Ref<Float> {
    this.clone().into_exact()
}

/// Gives the same number, since a real number is its own conjugate.
///
/// CPython: Objects/floatobject.c:1096 float_conjugate_impl
#[clinic(conjugate(self))]
fn float_conjugate(this: &Ref<Float>) -> Ref<Float> {
    float_float(this)
}

/// Writes the exact value in hexadecimal, times a power of two.
///
/// ```pycon
/// >>> (-2.5).hex()
/// '-0x1.4000000000000p+1'
/// ```
///
/// CPython: Objects/floatobject.c:1164 float_hex_impl
#[clinic(hex(self))]
fn float_hex(this: &Float) -> String {
    to_hex(this.0)
}

/// A subclass's alternative constructors go through its own.
fn construct(cls: &Object, value: f64) -> PyResult<Object> {
    if cls.is(FLOAT_TYPE.get()) { Ok(value.into()) } else { cls.call(args![value]) }
}

/// Reads a float in the notation that hex() writes.
///
/// ```pycon
/// >>> float.fromhex("0x1.8p3"), float.fromhex("-.4")
/// (12.0, -0.25)
/// ```
///
/// CPython: Objects/floatobject.c:1235 float_fromhex_impl
#[clinic(fromhex(cls, string, /))]
fn float_fromhex(cls: &Object, string: &Object) -> PyResult<Object> {
    let text = string.downcast::<Str>();
    let text = text.ok_or_else(|| type_error!("bad argument type for built-in operation"))?;
    construct(cls, from_hex(text.as_utf8()?.as_bytes())?)
}

/// Gives the exact value as a numerator and a positive denominator, in lowest terms.
///
/// An infinity raises OverflowError, and a NaN ValueError.
///
/// ```pycon
/// >>> (-1.75).as_integer_ratio()
/// (-7, 4)
/// ```
///
/// CPython: Objects/floatobject.c:1492 float_as_integer_ratio_impl
#[clinic(as_integer_ratio(self))]
fn float_as_integer_ratio(this: &Float) -> PyResult<(BigInt, BigInt)> {
    if this.0.is_nan() {
        return Err(value_error!("cannot convert NaN to integer ratio"));
    } else if this.0.is_infinite() {
        return Err(error!(OverflowError, "cannot convert Infinity to integer ratio"));
    } else if this.0 == 0.0 {
        return Ok((0.into(), 1.into()));
    }
    let (mantissa, exponent, sign) = num_traits::Float::integer_decode(this.0);
    let odd = BigInt::from(i64::from(sign) * (mantissa >> mantissa.trailing_zeros()) as i64);
    let exponent = i32::from(exponent) + mantissa.trailing_zeros() as i32;
    Ok((odd << exponent.max(0), BigInt::from(1) << (-exponent).max(0)))
}

/// CPython: Objects/floatobject.c:1575 float_new_impl
#[clinic(float(cls, x=0, /), new = FLOAT_TYPE)]
fn float_new(cls: &Ref<Type>, x: &Object) -> PyResult<Ref<Float>> {
    let value = number::float(x)?;
    Ok(if cls.is(FLOAT_TYPE.get()) { value } else { Ref::with_type(cls, Float(value.0)) })
}

/// Converts a real number, but unlike float() does not read text.
///
/// CPython: Objects/floatobject.c:1649 float_from_number_impl
#[clinic(from_number(cls, number, /))]
fn float_from_number(cls: &Object, number: &Object) -> PyResult<Object> {
    if number.is_exact::<Float>() && cls.is(FLOAT_TYPE.get()) {
        return Ok(number.clone());
    }
    construct(cls, number.to_f64()?)
}

/// CPython: Objects/floatobject.c:1673 float___getnewargs___impl
#[clinic(__getnewargs__(self))]
fn float_getnewargs(this: &Float) -> (f64,) {
    (this.0,)
}

/// Describes how the C type 'double' or 'float' is stored. It exists for CPython's tests.
///
/// CPython: Objects/floatobject.c:1707 float___getformat___impl
#[clinic(__getformat__(cls, typestr, /))]
fn float_getformat(_cls: &Object, typestr: &str) -> PyResult<&'static str> {
    match typestr {
        "double" | "float" => Ok("IEEE, little-endian"),
        _ => Err(value_error!("__getformat__() argument 1 must be 'double' or 'float'")),
    }
}

/// Always 0.0, since a float is real.
///
/// CPython: Objects/floatobject.c:1747 float_getimag
#[slot]
fn float_getimag(_this: &Object) -> f64 {
    0.0
}

/// Writes the number as a format specification says.
///
/// CPython: Objects/floatobject.c:1762 float___format___impl
#[clinic(__format__(self, format_spec, /))]
fn float_format(this: &Ref<Float>, format_spec: &Str) -> PyResult<Ref<Str>> {
    format_float(this, format_spec)
}

/// A binary floating-point number of double precision, made from a number or read from text.
///
/// CPython: Objects/floatobject.c:1846 PyFloat_Type
#[builtin_type(Float, tag = FLOAT)]
pub static FLOAT_TYPE: BuiltinType = TypeSpec {
    name: "float",
    basicsize: 24,
    flags: BASETYPE | MATCH_SELF,
    tp_repr: float_repr,
    tp_hash: float_hash,
    tp_richcompare: float_richcompare,
    tp_new: float_new,
    tp_vectorcall: float_new,
    nb_add: float_add,
    nb_subtract: float_sub,
    nb_multiply: float_mul,
    nb_remainder: float_rem,
    nb_divmod: float_divmod,
    nb_power: float_pow,
    nb_negative: float_neg,
    nb_positive: float_float,
    nb_absolute: float_abs,
    nb_bool: float_bool,
    nb_int: float_int,
    nb_float: float_float,
    nb_floor_divide: float_floor_div,
    nb_true_divide: float_div,
    methods: [
        float_from_number,
        float_conjugate,
        float_trunc,
        float_floor,
        float_ceil,
        float_round,
        float_as_integer_ratio,
        float_fromhex,
        float_hex,
        float_is_integer,
        float_getnewargs,
        float_getformat,
        float_format,
    ],
    getset: [("real", float_float), ("imag", float_getimag)],
};
