//! The module `cmath`.
//!
//! The formulas are Kahan's, which keep the sign of a zero on a branch cut. Each function first
//! deals with infinities and NaNs as Annex G of C99 says; CPython has tables where this has rules.

use std::f64::consts::{E, FRAC_PI_2, LN_2, LN_10, PI, TAU};

use pyspec_runtime::objects::complexobject::{Complex, complex};
use pyspec_runtime::objects::floatobject::ldexp;
use pyspec_runtime::os::raw::libm;
use pyspec_runtime::prelude::*;

use crate::mathmodule::{check_tolerances, domain_error, range_error};

const INF: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;

/// Beyond this, sums of a few parts could overflow.
const LARGE: f64 = f64::MAX / 4.0;

/// `magnitude` with the sign of `x`, where a NaN counts as positive.
fn signed(magnitude: f64, x: f64) -> f64 {
    if x.is_nan() { magnitude } else { magnitude.copysign(x) }
}

/// `then` if `x` is a zero, and otherwise a NaN.
fn if_zero(x: f64, then: f64) -> f64 {
    if x == 0.0 { then } else { NAN }
}

fn times_i(z: Complex) -> Complex {
    complex(-z.imag, z.real)
}

fn over_i(z: Complex) -> Complex {
    complex(z.imag, -z.real)
}

fn is_large(z: Complex) -> bool {
    z.real.abs() > LARGE || z.imag.abs() > LARGE
}

/// log(2|z|), which is what the inverse functions tend to.
fn log_twice_modulus(z: Complex) -> f64 {
    (z.real / 2.0).hypot(z.imag / 2.0).ln() + LN_2 * 2.0
}

fn unless_overflowed(z: Complex) -> PyResult<Complex> {
    if z.is_infinite() { Err(range_error()) } else { Ok(z) }
}

/// Gives the angle whose cosine is z.
///
/// CPython: Modules/cmathmodule.c:185 cmath_acos_impl
#[clinic(acos(z, /))]
fn acos(z: Complex) -> Complex {
    let Complex { real: x, imag: y } = z;
    if z.is_infinite() || z.is_finite() && is_large(z) {
        let imag = if y.is_nan() { INF } else { -log_twice_modulus(z).copysign(y) };
        return complex(y.abs().atan2(x), imag);
    } else if !z.is_finite() {
        return complex(if_zero(x, FRAC_PI_2), NAN);
    }
    let (a, b) = (sqrt(complex(1.0 - x, -y)), sqrt(complex(1.0 + x, y)));
    complex(2.0 * a.real.atan2(b.real), libm::asinh(b.real * a.imag - b.imag * a.real))
}

/// Gives the number whose hyperbolic cosine is z.
///
/// CPython: Modules/cmathmodule.c:229 cmath_acosh_impl
#[clinic(acosh(z, /))]
fn acosh(z: Complex) -> Complex {
    let Complex { real: x, imag: y } = z;
    if is_large(z) {
        return complex(log_twice_modulus(z), y.atan2(x));
    } else if !z.is_finite() {
        return complex(NAN, if_zero(x, FRAC_PI_2));
    }
    let (a, b) = (sqrt(complex(x - 1.0, y)), sqrt(complex(x + 1.0, y)));
    complex(libm::asinh(a.real * b.real + a.imag * b.imag), 2.0 * a.imag.atan2(b.real))
}

/// Gives the angle whose sine is z.
///
/// CPython: Modules/cmathmodule.c:261 cmath_asin_impl
#[clinic(asin(z, /))]
fn asin(z: Complex) -> Complex {
    over_i(asinh(times_i(z)))
}

/// Gives the number whose hyperbolic sine is z.
///
/// CPython: Modules/cmathmodule.c:292 cmath_asinh_impl
#[clinic(asinh(z, /))]
fn asinh(z: Complex) -> Complex {
    let Complex { real: x, imag: y } = z;
    if is_large(z) {
        return complex(signed(log_twice_modulus(z), x), y.atan2(x.abs()));
    } else if !z.is_finite() {
        return complex(NAN, if_zero(y, y));
    }
    let (a, b) = (sqrt(complex(1.0 + y, -x)), sqrt(complex(1.0 - y, x)));
    let real = libm::asinh(a.real * b.imag - b.real * a.imag);
    complex(real, y.atan2(a.real * b.real - a.imag * b.imag))
}

/// Gives the angle whose tangent is z.
///
/// CPython: Modules/cmathmodule.c:330 cmath_atan_impl
#[clinic(atan(z, /))]
fn atan(z: Complex) -> PyResult<Complex> {
    atanh(times_i(z)).map(over_i)
}

/// Gives the number whose hyperbolic tangent is z.
///
/// CPython: Modules/cmathmodule.c:361 cmath_atanh_impl
#[clinic(atanh(z, /))]
fn atanh(z: Complex) -> PyResult<Complex> {
    let (Complex { real: x, imag: y }, height) = (z, z.imag.abs());
    Ok(if z.is_infinite() {
        complex(signed(0.0, x), if y.is_nan() { NAN } else { FRAC_PI_2.copysign(y) })
    } else if !z.is_finite() {
        complex(if_zero(x, x), NAN)
    } else if x < 0.0 {
        -atanh(-z)?
    } else if x.max(height) > LARGE.sqrt() {
        let half_modulus = (x / 2.0).hypot(y / 2.0);
        complex(x / 4.0 / half_modulus / half_modulus, FRAC_PI_2.copysign(y))
    } else if x == 1.0 && y == 0.0 {
        return Err(domain_error());
    } else if x == 1.0 && height < f64::MIN_POSITIVE.sqrt() {
        let real = -(height.sqrt() / height.hypot(2.0).sqrt()).ln();
        complex(real, (2f64.atan2(-height) / 2.0).copysign(y))
    } else {
        let real = (4.0 * x / ((1.0 - x) * (1.0 - x) + y * y)).ln_1p() / 4.0;
        complex(real, -(-2.0 * y).atan2((1.0 - x) * (1.0 + x) - y * y) / 2.0)
    })
}

/// f(x) cos y + i g(x) sin y, where f and g grow like `exp`. Near the limit, they are taken one
/// step short, because the products may fit where the factors do not.
fn spiral(z: Complex, f: fn(f64) -> f64, g: fn(f64) -> f64) -> PyResult<Complex> {
    let Complex { real: x, imag: y } = z;
    let is_near_limit = x.abs() > LARGE.ln() && f(x).abs() > 1.0;
    let (x, factor) = if is_near_limit { (x - x.signum(), E) } else { (x, 1.0) };
    let result = complex(y.cos() * f(x) * factor, y.sin() * g(x) * factor);
    if x.is_finite() { unless_overflowed(result) } else { Ok(result) }
}

/// Gives the cosine.
///
/// CPython: Modules/cmathmodule.c:412 cmath_cos_impl
#[clinic(cos(z, /))]
fn cos(z: Complex) -> PyResult<Complex> {
    cosh(times_i(z))
}

/// Gives the hyperbolic cosine.
///
/// CPython: Modules/cmathmodule.c:442 cmath_cosh_impl
#[clinic(cosh(z, /))]
fn cosh(z: Complex) -> PyResult<Complex> {
    match (z.real, z.imag) {
        (x, y) if x.is_nan() => Ok(complex(NAN, if_zero(y, 0.0))),
        (_, y) if y.is_infinite() => Err(domain_error()),
        (x, y) if y.is_nan() => {
            Ok(complex(if x.is_infinite() { INF } else { NAN }, if_zero(x, 0.0)))
        }
        (x, y @ 0.0) if x.is_infinite() => Ok(complex(INF, y * x.signum())),
        _ => spiral(z, f64::cosh, f64::sinh),
    }
}

/// Gives e ** z.
///
/// CPython: Modules/cmathmodule.c:512 cmath_exp_impl
#[clinic(exp(z, /))]
fn exp(z: Complex) -> PyResult<Complex> {
    match (z.real, z.imag) {
        (x, y) if x.is_nan() => Ok(complex(NAN, if_zero(y, y))),
        (f64::NEG_INFINITY, y) if !y.is_finite() => Ok(complex(0.0, 0.0)),
        (_, y) if y.is_infinite() => Err(domain_error()),
        (INF, y) if y == 0.0 || y.is_nan() => Ok(z),
        _ => spiral(z, f64::exp, f64::exp),
    }
}

/// The logarithm of zero is -∞ here, and an error to the callers.
///
/// CPython: Modules/cmathmodule.c:573 c_log
fn c_log(z: Complex) -> Complex {
    let (x, y) = (z.real.abs(), z.imag.abs());
    let modulus = x.hypot(y);
    let real = if is_large(z) {
        (x / 2.0).hypot(y / 2.0).ln() + LN_2
    } else if x < f64::MIN_POSITIVE && y < f64::MIN_POSITIVE {
        ldexp(x, 53).hypot(ldexp(y, 53)).ln() - 53.0 * LN_2
    } else if (0.71..=1.73).contains(&modulus) {
        let (larger, smaller) = (x.max(y), x.min(y));
        ((larger - 1.0) * (larger + 1.0) + smaller * smaller).ln_1p() / 2.0
    } else {
        modulus.ln()
    };
    complex(real, z.imag.atan2(z.real))
}

fn log_of_nonzero(z: Complex) -> PyResult<Complex> {
    Some(c_log(z)).filter(|log| log.real != -INF).ok_or_else(domain_error)
}

/// Gives the power to which the base, by default e, must be raised to make z.
///
/// ---
/// Given a base, CPython forgets the error for a `z` of zero.
///
/// CPython: Modules/cmathmodule.c:956 cmath_log_impl
#[clinic(log(z, base=?, /))]
fn log(z: Complex, base: Option<Complex>) -> PyResult<Complex> {
    match base {
        None => log_of_nonzero(z),
        Some(base) => c_log(z).quotient(log_of_nonzero(base)?).ok_or_else(domain_error),
    }
}

/// Gives the power to which 10 must be raised to make z.
///
/// CPython: Modules/cmathmodule.c:649 cmath_log10_impl
#[clinic(log10(z, /))]
fn log10(z: Complex) -> PyResult<Complex> {
    log_of_nonzero(z).map(|log| complex(log.real / LN_10, log.imag / LN_10))
}

/// Gives the sine.
///
/// CPython: Modules/cmathmodule.c:671 cmath_sin_impl
#[clinic(sin(z, /))]
fn sin(z: Complex) -> PyResult<Complex> {
    sinh(times_i(z)).map(over_i)
}

/// Gives the hyperbolic sine.
///
/// CPython: Modules/cmathmodule.c:703 cmath_sinh_impl
#[clinic(sinh(z, /))]
fn sinh(z: Complex) -> PyResult<Complex> {
    match (z.real, z.imag) {
        (x, y) if x.is_nan() => Ok(complex(NAN, if_zero(y, y))),
        (_, y) if y.is_infinite() => Err(domain_error()),
        (x, y) if y.is_nan() => {
            Ok(complex(if x.is_infinite() { INF } else { if_zero(x, 0.0) }, NAN))
        }
        (x, 0.0) if x.is_infinite() => Ok(z),
        _ => spiral(z, f64::sinh, f64::cosh),
    }
}

/// Gives the square root whose real part is not negative.
///
/// CPython: Modules/cmathmodule.c:770 cmath_sqrt_impl
#[clinic(sqrt(z, /))]
fn sqrt(z: Complex) -> Complex {
    let (x, y) = (z.real.abs(), z.imag.abs());
    if y == INF {
        return complex(INF, z.imag);
    } else if x == 0.0 && y == 0.0 {
        return complex(0.0, z.imag);
    }
    // Scaling keeps the sum from losing bits when it is tiny, and from overflowing when it is not.
    let larger = if x < f64::MIN_POSITIVE && y < f64::MIN_POSITIVE {
        let (x, y) = (ldexp(x, 53), ldexp(y, 53));
        ldexp((x + x.hypot(y)).sqrt(), -27)
    } else {
        2.0 * (x / 8.0 + (x / 8.0).hypot(y / 8.0)).sqrt()
    };
    let smaller = y / (2.0 * larger);
    let (real, imag) = if z.real >= 0.0 { (larger, smaller) } else { (smaller, larger) };
    complex(real, signed(imag, z.imag))
}

/// Gives the tangent.
///
/// CPython: Modules/cmathmodule.c:845 cmath_tan_impl
#[clinic(tan(z, /))]
fn tan(z: Complex) -> PyResult<Complex> {
    tanh(times_i(z)).map(over_i)
}

/// Gives the hyperbolic tangent.
///
/// CPython: Modules/cmathmodule.c:877 cmath_tanh_impl
#[clinic(tanh(z, /))]
fn tanh(z: Complex) -> PyResult<Complex> {
    Ok(match (z.real, z.imag) {
        (x, y) if x.is_nan() => complex(NAN, if_zero(y, y)),
        (x, y) if x.is_infinite() && !y.is_finite() => complex(x.signum(), 0.0),
        (_, y) if y.is_infinite() => return Err(domain_error()),
        (x, y) if y.is_nan() => complex(if_zero(x, x), NAN),
        (x, y) if x.abs() > LARGE.ln() => {
            complex(x.signum(), 4.0 * y.sin() * y.cos() * (-2.0 * x.abs()).exp())
        }
        (x, y) => {
            let (tanh, tan, sech) = (x.tanh(), y.tan(), 1.0 / x.cosh());
            let denominator = 1.0 + (tanh * tan) * (tanh * tan);
            complex(tanh * (1.0 + tan * tan) / denominator, tan / denominator * sech * sech)
        }
    })
}

/// Gives the angle from -pi to pi at which z lies.
///
/// CPython: Modules/cmathmodule.c:1002 cmath_phase_impl
#[clinic(phase(z, /))]
fn phase(z: Complex) -> PyResult<f64> {
    match z.imag.atan2(z.real) {
        // The C library reports underflow as a range error, and CPython passes it on.
        0.0 if z.imag != 0.0 && z.real.is_finite() => Err(range_error()),
        angle => Ok(angle),
    }
}

/// Gives the distance of z from zero, and its angle.
///
/// CPython: Modules/cmathmodule.c:1027 cmath_polar_impl
#[clinic(polar(z, /))]
fn polar(z: Complex) -> PyResult<(f64, f64)> {
    Ok((z.abs().ok_or_else(range_error)?, z.imag.atan2(z.real)))
}

/// Gives the number that lies at a distance r from zero, at an angle phi.
///
/// CPython: Modules/cmathmodule.c:1073 cmath_rect_impl
#[clinic(rect(r, phi, /))]
fn rect(r: f64, phi: f64) -> PyResult<Complex> {
    Ok(match phi {
        _ if r.is_nan() => complex(NAN, if_zero(phi, 0.0)),
        _ if r == 0.0 && !phi.is_finite() => complex(0.0, 0.0),
        _ if phi.is_infinite() => return Err(domain_error()),
        _ if phi.is_nan() && r.is_infinite() => complex(INF, NAN),
        0.0 => complex(r, r.signum() * phi),
        _ => complex(r * phi.cos(), r * phi.sin()),
    })
}

/// Tells whether both parts are finite.
///
/// CPython: Modules/cmathmodule.c:1132 cmath_isfinite_impl
#[clinic(isfinite(z, /))]
fn isfinite(z: Complex) -> bool {
    z.is_finite()
}

/// Tells whether either part is a NaN.
///
/// CPython: Modules/cmathmodule.c:1145 cmath_isnan_impl
#[clinic(isnan(z, /))]
fn isnan(z: Complex) -> bool {
    z.real.is_nan() || z.imag.is_nan()
}

/// Tells whether either part is infinite.
///
/// CPython: Modules/cmathmodule.c:1158 cmath_isinf_impl
#[clinic(isinf(z, /))]
fn isinf(z: Complex) -> bool {
    z.is_infinite()
}

/// Tells whether two numbers lie at most `abs_tol` apart, or at most the fraction `rel_tol` of
/// the magnitude of either. An infinity is close only to itself, and a NaN to nothing.
///
/// CPython: Modules/cmathmodule.c:1190 cmath_isclose_impl
#[clinic(isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0))]
fn isclose(a: Complex, b: Complex, rel_tol: f64, abs_tol: f64) -> PyResult<bool> {
    check_tolerances(rel_tol, abs_tol)?;
    let abs = |z: Complex| z.abs().unwrap_or(INF);
    let tolerances = [rel_tol * abs(b), rel_tol * abs(a), abs_tol];
    let is_within = tolerances.into_iter().any(|tolerance| abs(a - b) <= tolerance);
    Ok(a == b || a.is_finite() && b.is_finite() && is_within)
}

/// CPython: Modules/cmathmodule.c:1264 cmath_exec
fn cmath_exec(module: &Ref<Module>) -> PyResult<()> {
    let names = ["pi", "e", "tau", "inf", "infj", "nan", "nanj"];
    let values = args![PI, E, TAU, INF, complex(0.0, INF), NAN, complex(0.0, NAN)];
    names.into_iter().zip(values).try_for_each(|(name, value)| module.add(name, value))
}

/// Mathematical functions of complex numbers.
#[builtin_module]
#[rustfmt::skip]
pub static CMATH_MODULE: ModuleDef = ModuleDef {
    name: "cmath",
    methods: [
        acos, acosh, asin, asinh, atan, atanh, cos, cosh, exp, isclose, isfinite, isinf, isnan, log,
        log10, phase, polar, rect, sin, sinh, sqrt, tan, tanh,
    ],
    exec: cmath_exec,
};
