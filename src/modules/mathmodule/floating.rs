//! Rounding, remainders, and the representation of floats.

use pyspec_runtime::objects::floatobject::{frexp, ldexp};
use pyspec_runtime::os::raw::libm;
use pyspec_runtime::prelude::*;

use super::elementary::math_2;

fn round_with(x: &Object, method: &Ref<Str>, round: fn(f64) -> f64) -> PyResult<Object> {
    if !x.is_exact::<Float>()
        && let Some(result) = x.maybe_call_special(method, &[])?
    {
        return Ok(result);
    }
    Ok(Int::from_f64(round(x.to_f64()?))?.into())
}

/// Gives the least integer that is not below x.
///
/// CPython: Modules/mathmodule.c:1124 math_ceil
#[clinic(ceil(x, /))]
pub fn math_ceil(x: &Object) -> PyResult<Object> {
    round_with(x, id!(__ceil__), f64::ceil)
}

/// Gives the greatest integer that is not above x.
///
/// CPython: Modules/mathmodule.c:1193 math_floor
#[clinic(floor(x, /))]
pub fn math_floor(x: &Object) -> PyResult<Object> {
    round_with(x, id!(__floor__), f64::floor)
}

/// Rounds x towards zero, by calling its `__trunc__`.
///
/// CPython: Modules/mathmodule.c:2069 math_trunc
#[clinic(trunc(x, /))]
pub fn math_trunc(x: &Object) -> PyResult<Object> {
    x.maybe_call_special(id!(__trunc__), &[])?
        .ok_or_else(|| type_error!("type {:.100} doesn't define __trunc__ method", x.type_name()))
}

/// Gives a float with the magnitude of x and the sign of y, which may be a signed zero.
#[clinic(copysign(x, y, /))]
pub fn math_copysign(x: f64, y: f64) -> f64 {
    x.copysign(y)
}

/// For a finite x and a y that is not zero. Each step is exact.
///
/// CPython: Modules/mathmodule.c:530 m_remainder
fn remainder(x: f64, y: f64) -> f64 {
    let (dividend, divisor) = (x.abs(), y.abs());
    let below = dividend % divisor;
    let above = divisor - below;
    let nearest = if below < above {
        below
    } else if below > above {
        -above
    } else {
        // Halfway, the even multiple wins.
        below - 2.0 * (0.5 * (dividend - below) % divisor)
    };
    x.signum() * nearest
}

/// Gives the exact distance of x from the nearest multiple of y, and of two the even one.
#[clinic(remainder(x, y, /))]
pub fn math_remainder(x: f64, y: f64) -> PyResult<f64> {
    math_2(x, y, remainder(x, y))
}

/// Gives the remainder of x / y as C does. Unlike that of x % y, it has the sign of x.
///
/// CPython: Modules/mathmodule.c:2400 math_fmod_impl
#[clinic(fmod(x, y, /))]
pub fn math_fmod(x: f64, y: f64) -> PyResult<f64> {
    math_2(x, y, x % y)
}

/// Splits x into (m, e) with x == m * 2 ** e. Unless x is zero, 0.5 <= abs(m) < 1.
///
/// CPython: Modules/mathmodule.c:2103 math_frexp_impl
#[clinic(frexp(x, /))]
pub fn math_frexp(x: f64) -> (f64, i32) {
    frexp(x)
}

/// Gives x * 2 ** i, which undoes frexp().
///
/// CPython: Modules/mathmodule.c:2132 math_ldexp_impl
#[clinic(ldexp(x, i, /))]
pub fn math_ldexp(x: f64, exponent: &Object) -> PyResult<f64> {
    let Some(exponent) = exponent.downcast::<Int>() else {
        return Err(type_error!("Expected an int as second argument to ldexp."));
    };
    math_2(x, 0.0, ldexp(x, exponent.saturating_i64()))
}

/// Splits x into its fraction and its whole part, both floats with the sign of x.
///
/// CPython: Modules/mathmodule.c:2212 math_modf_impl
#[clinic(modf(x, /))]
pub fn math_modf(x: f64) -> (f64, f64) {
    (if x.is_infinite() { 0.0 } else { x.fract() }.copysign(x), x.trunc())
}

/// Gives x * y + z, rounded only once.
///
/// CPython: Modules/mathmodule.c:2359 math_fma_impl
#[clinic(fma(x, y, z, /))]
pub fn math_fma(x: f64, y: f64, z: f64) -> PyResult<f64> {
    let result = x.mul_add(y, z);
    if result.is_nan() && ![x, y, z].into_iter().any(f64::is_nan) {
        Err(value_error!("invalid operation in fma"))
    } else if result.is_infinite() && [x, y, z].into_iter().all(f64::is_finite) {
        Err(error!(OverflowError, "overflow in fma"))
    } else {
        Ok(result)
    }
}

/// Tells whether x is neither infinite nor a NaN.
///
/// CPython: Modules/mathmodule.c:3119 math_isfinite_impl
#[clinic(isfinite(x, /))]
pub fn math_isfinite(x: f64) -> bool {
    x.is_finite()
}

/// Tells whether x is a NaN.
///
/// CPython: Modules/mathmodule.c:3136 math_isnan_impl
#[clinic(isnan(x, /))]
pub fn math_isnan(x: f64) -> bool {
    x.is_nan()
}

/// Tells whether x is an infinity of either sign.
///
/// CPython: Modules/mathmodule.c:3153 math_isinf_impl
#[clinic(isinf(x, /))]
pub fn math_isinf(x: f64) -> bool {
    x.is_infinite()
}

pub fn check_tolerances(relative: f64, absolute: f64) -> PyResult<()> {
    if relative < 0.0 || absolute < 0.0 {
        return Err(value_error!("tolerances must be non-negative"));
    }
    Ok(())
}

/// Tells whether two numbers differ by at most `abs_tol`, or by at most the fraction `rel_tol`
/// of either. An infinity is close only to itself, and a NaN to nothing.
///
/// CPython: Modules/mathmodule.c:3186 math_isclose_impl
#[clinic(isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0))]
pub fn math_isclose(a: f64, b: f64, rel_tol: f64, abs_tol: f64) -> PyResult<bool> {
    check_tolerances(rel_tol, abs_tol)?;
    let tolerances = [(rel_tol * b).abs(), (rel_tol * a).abs(), abs_tol];
    let is_within = tolerances.into_iter().any(|tolerance| (b - a).abs() <= tolerance);
    Ok(a == b || a.is_finite() && b.is_finite() && is_within)
}

/// Gives the float that lies `steps` floats from x towards y, stopping at y. The default is 1.
///
/// CPython: Modules/mathmodule.c:3954 math_nextafter_impl
#[clinic(nextafter(x, y, /, *, steps=None))]
pub fn math_nextafter(x: f64, y: f64, steps: Option<&Object>) -> PyResult<f64> {
    let Some(steps) = steps.map(number::index).transpose()? else {
        return Ok(libm::nextafter(x, y));
    };
    if steps.is_negative() {
        return Err(value_error!("steps must be a non-negative integer"));
    }
    if steps.is_zero() || x.is_nan() {
        return Ok(x);
    }
    // The bits of a magnitude count the floats between it and zero.
    let rank = |value: f64| i128::from(value.abs().to_bits()) * value.signum() as i128;
    let (steps, distance) = (i128::from(steps.unsigned().unwrap_or(u64::MAX)), rank(y) - rank(x));
    if y.is_nan() || distance.abs() <= steps {
        return Ok(y);
    }
    let reached = rank(x) + distance.signum() * steps;
    let sign = if reached == 0 { x } else { reached as f64 };
    Ok(f64::from_bits(reached.unsigned_abs() as u64).copysign(sign))
}

/// Gives the value of the last bit of x: the gap between floats of that magnitude.
///
/// CPython: Modules/mathmodule.c:4078 math_ulp_impl
#[clinic(ulp(x, /))]
pub fn math_ulp(x: f64) -> f64 {
    match x.abs() {
        f64::INFINITY => f64::INFINITY,
        f64::MAX => f64::MAX - f64::MAX.next_down(),
        magnitude => magnitude.next_up() - magnitude,
    }
}
