//! The operators of `float`. An `int` operand is converted first, except in a comparison.

use std::cmp::Ordering;

use crate::objects::complexobject::complex_pow;
use crate::prelude::*;
use crate::python::pyhash::hash_double;

#[cold]
pub fn division_by_zero() -> PyErr {
    error!(ZeroDivisionError, "division by zero")
}

/// The value of a float or an int, and `None` for anything else.
///
/// CPython: Objects/floatobject.c:330 _Py_convert_int_to_double
#[inline]
pub(crate) fn real_operand(operand: &Object) -> PyResult<Option<f64>> {
    match operand.downcast::<Float>() {
        Some(float) => Ok(Some(float.0)),
        None => operand.downcast::<Int>().map(|int| int.to_f64()).transpose(),
    }
}

/// CPython: Objects/floatobject.c:321 CONVERT_TO_DOUBLE
#[inline]
fn binary<T: Into<Object>>(
    left: &Object,
    right: &Object,
    operate: impl FnOnce(f64, f64) -> PyResult<T>,
) -> PyResult<Object> {
    if let Some(left) = real_operand(left)?
        && let Some(right) = real_operand(right)?
    {
        return operate(left, right).map(Into::into);
    }
    Ok(not_implemented())
}

fn nonzero(divisor: f64) -> PyResult<f64> {
    if divisor == 0.0 { Err(division_by_zero()) } else { Ok(divisor) }
}

/// Compares exactly, though the int may have no equal among the floats. `None` for a NaN.
pub fn compare_with_int(value: f64, int: &Int) -> Option<Ordering> {
    if let Some(other) = int.exact_f64() {
        return value.partial_cmp(&other);
    }
    if !value.is_finite() {
        return value.partial_cmp(&0.0);
    }
    // Rounding keeps the order, so only a float that the int rounds to needs a closer look.
    match (int.bit_length() <= f64::MAX_EXP as u64).then(|| int.to_f64()) {
        Some(Ok(nearest)) if nearest != value => value.partial_cmp(&nearest),
        Some(Ok(_)) => Some(Int::from_f64(value).ok()?.compare(int)),
        _ => Some(Int::ZERO.compare(int)),
    }
}

/// CPython: Objects/floatobject.c:382 float_richcompare
#[slot]
pub fn float_richcompare(this: &Float, other: &Object, op: CompareOp) -> Object {
    if let Some(other) = other.downcast::<Float>() {
        return op.apply(this.0, other.0).into();
    }
    match other.downcast::<Int>().map(|int| compare_with_int(this.0, int)) {
        Some(Some(ordering)) => op.apply(ordering, Ordering::Equal).into(),
        Some(None) => (op == CompareOp::Ne).into(),
        None => not_implemented(),
    }
}

/// CPython: Objects/floatobject.c:545 float_hash
#[slot]
pub fn float_hash(this: &Ref<Float>) -> Hash {
    hash_double(this.as_object(), this.0)
}

/// CPython: Objects/floatobject.c:552 float_add
#[slot]
pub fn float_add(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |a, b| Ok(a + b))
}

/// CPython: Objects/floatobject.c:562 float_sub
#[slot]
pub fn float_sub(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |a, b| Ok(a - b))
}

/// CPython: Objects/floatobject.c:572 float_mul
#[slot]
pub fn float_mul(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |a, b| Ok(a * b))
}

/// CPython: Objects/floatobject.c:582 float_div
#[slot]
pub fn float_div(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |a, b| Ok(a / nonzero(b)?))
}

/// The floored quotient, and a remainder that has the divisor's sign even when it is zero.
///
/// CPython: Objects/floatobject.c:625 _float_div_mod
fn div_mod(dividend: f64, divisor: f64) -> PyResult<(f64, f64)> {
    let mut remainder = dividend % nonzero(divisor)?;
    let mut quotient = (dividend - remainder) / divisor;
    if remainder == 0.0 {
        remainder = 0f64.copysign(divisor);
    } else if (divisor < 0.0) != (remainder < 0.0) {
        remainder += divisor;
        quotient -= 1.0;
    }
    if quotient == 0.0 {
        return Ok((0f64.copysign(dividend / divisor), remainder));
    }
    // The quotient is whole but for rounding errors, which may have left it just below.
    let floor = quotient.floor();
    Ok((if quotient - floor > 0.5 { floor + 1.0 } else { floor }, remainder))
}

/// CPython: Objects/floatobject.c:597 float_rem
#[slot]
pub fn float_rem(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |a, b| Ok(div_mod(a, b)?.1))
}

/// CPython: Objects/floatobject.c:663 float_divmod
#[slot]
pub fn float_divmod(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, div_mod)
}

/// CPython: Objects/floatobject.c:678 float_floor_div
#[slot]
pub fn float_floor_div(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |a, b| Ok(div_mod(a, b)?.0))
}

/// IEEE 754's `pow`, except that finite operands never give an infinity or a NaN: they raise,
/// or give a complex number.
///
/// CPython: Objects/floatobject.c:697 float_pow
#[slot]
pub fn float_pow(left: &Object, right: &Object, modulus: &Object) -> PyResult<Object> {
    if !modulus.is_none() {
        return Err(type_error!(
            "pow() 3rd argument not allowed unless all arguments are integers"
        ));
    }
    binary(left, right, |base, exponent| match base.powf(exponent) {
        _ if base.is_nan() && exponent != 0.0 => Ok(base.into()),
        power if power.is_finite() || !base.is_finite() || !exponent.is_finite() => {
            Ok(power.into())
        }
        _ if base == 0.0 => Err(error!(ZeroDivisionError, "zero to a negative power")),
        power if power.is_nan() => complex_pow(left, right, modulus),
        _ => {
            let reason = args![libc::ERANGE, "Numerical result out of range"];
            Err(PyErr::new(exc::OverflowError.get(), reason))
        }
    })
}

/// CPython: Objects/floatobject.c:818 float_neg
#[slot]
pub fn float_neg(this: &Float) -> f64 {
    -this.0
}

/// CPython: Objects/floatobject.c:825 float_abs
#[slot]
pub fn float_abs(this: &Float) -> f64 {
    this.0.abs()
}

/// CPython: Objects/floatobject.c:832 float_bool
#[slot]
pub fn float_bool(this: &Float) -> bool {
    this.0 != 0.0
}
