//! Powers, logarithms, and the trigonometric and hyperbolic functions.

use std::f64::consts::PI;

use pyspec_runtime::objects::floatobject::division_by_zero;
use pyspec_runtime::os::raw::libm;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pystrtod;

pub fn domain_error() -> PyErr {
    value_error!("math domain error")
}

pub fn range_error() -> PyErr {
    error!(OverflowError, "math range error")
}

/// The error for an argument outside the domain, which `expected` describes.
#[cold]
pub fn outside(expected: &str, argument: f64) -> PyErr {
    value_error!("expected {expected}, got {}", pystrtod::repr(argument))
}

/// Why a function may turn a number into a NaN, or a finite one into an infinity.
#[derive(Clone, Copy)]
enum Failure {
    Never,
    Overflow,
    Domain(&'static str),
}

use Failure::{Domain, Never, Overflow};

/// CPython: Modules/mathmodule.c:921 math_1
#[inline]
fn math_1(x: f64, result: f64, failure: Failure) -> PyResult<f64> {
    let has_failed = result.is_nan() && !x.is_nan() || result.is_infinite() && x.is_finite();
    match failure {
        Overflow if has_failed => Err(range_error()),
        Domain(expected) if has_failed => Err(outside(expected, x)),
        _ => Ok(result),
    }
}

/// CPython: Modules/mathmodule.c:1015 math_2
pub fn math_2(x: f64, y: f64, result: f64) -> PyResult<f64> {
    if result.is_nan() && !x.is_nan() && !y.is_nan() {
        Err(domain_error())
    } else if result.is_infinite() && x.is_finite() && y.is_finite() {
        Err(range_error())
    } else {
        Ok(result)
    }
}

/// CPython: Modules/mathmodule.c:1049 FUNC1
macro_rules! functions_of_one_float {
    ($($(#[$($doc:tt)*])* $item:ident = $name:ident: $function:expr, $failure:expr;)*) => {$(
        $(#[$($doc)*])*
        #[clinic($name(x, /))]
        pub fn $item(x: f64) -> PyResult<f64> {
            math_1(x, $function(x), $failure)
        }
    )*};
}

functions_of_one_float! {
    /// Gives the angle from 0 to pi whose cosine is x.
    math_acos = acos: f64::acos, Domain("a number in range from -1 up to 1");
    /// Gives the number, not below zero, whose hyperbolic cosine is x.
    math_acosh = acosh: libm::acosh, Domain("argument value not less than 1");
    /// Gives the angle from -pi/2 to pi/2 whose sine is x.
    math_asin = asin: f64::asin, Domain("a number in range from -1 up to 1");
    /// Gives the number whose hyperbolic sine is x.
    math_asinh = asinh: libm::asinh, Never;
    /// Gives the angle from -pi/2 to pi/2 whose tangent is x.
    math_atan = atan: f64::atan, Never;
    /// Gives the number whose hyperbolic tangent is x.
    math_atanh = atanh: libm::atanh, Domain("a number between -1 and 1");
    /// Gives the real number whose cube is x.
    math_cbrt = cbrt: libm::cbrt, Never;
    /// Gives the cosine of an angle in radians.
    math_cos = cos: f64::cos, Domain("a finite input");
    /// Gives the hyperbolic cosine.
    math_cosh = cosh: f64::cosh, Overflow;
    /// Gives the value of Gauss's error function.
    math_erf = erf: libm::erf, Never;
    /// Gives 1 - erf(x), accurately even for a large x.
    math_erfc = erfc: libm::erfc, Never;
    /// Gives e ** x.
    math_exp = exp: f64::exp, Overflow;
    /// Gives 2 ** x.
    math_exp2 = exp2: f64::exp2, Overflow;
    /// Gives exp(x) - 1, accurately even for a small x.
    math_expm1 = expm1: f64::exp_m1, Overflow;
    /// Gives the magnitude of x, as a float.
    math_fabs = fabs: f64::abs, Never;
    /// Gives log(1 + x), accurately even for a small x.
    math_log1p = log1p: f64::ln_1p, Domain("argument value > -1");
    /// Gives the sine of an angle in radians.
    math_sin = sin: f64::sin, Domain("a finite input");
    /// Gives the hyperbolic sine.
    math_sinh = sinh: f64::sinh, Overflow;
    /// Gives the number, not below zero, whose square is x.
    math_sqrt = sqrt: f64::sqrt, Domain("a nonnegative input");
    /// Gives the tangent of an angle in radians.
    math_tan = tan: f64::tan, Domain("a finite input");
    /// Gives the hyperbolic tangent.
    math_tanh = tanh: f64::tanh, Never;
}

/// Gives the angle from -pi to pi at which the point (x, y) lies.
#[clinic(atan2(y, x, /))]
pub fn math_atan2(y: f64, x: f64) -> f64 {
    y.atan2(x)
}

/// An int that is too large for a float still has a logarithm.
///
/// CPython: Modules/mathmodule.c:2239 loghelper
fn loghelper(argument: &Object, log: fn(f64) -> f64) -> PyResult<f64> {
    let Some(int) = argument.downcast::<Int>() else {
        let x = argument.to_f64()?;
        return math_1(x, log(x), Domain("a positive input"));
    };
    if !int.is_positive() {
        return Err(value_error!("expected a positive input"));
    }
    match int.frexp() {
        (fraction, exponent @ 1025..) => Ok(log(fraction) + log(2.0) * exponent as f64),
        _ => int.to_f64().map(log),
    }
}

/// log(x, [base=math.e])
///
/// Gives the power to which the base must be raised to make x.
///
/// CPython: Modules/mathmodule.c:2282 math_log
#[clinic(log(x, base=?, /), signature = None)]
pub fn math_log(x: &Object, base: Option<&Object>) -> PyResult<f64> {
    let natural = loghelper(x, f64::ln)?;
    match base.map(|base| loghelper(base, f64::ln)).transpose()? {
        None => Ok(natural),
        Some(0.0) => Err(division_by_zero()),
        Some(divisor) => Ok(natural / divisor),
    }
}

/// Gives the power to which 2 must be raised to make x.
///
/// CPython: Modules/mathmodule.c:2321 math_log2
#[clinic(log2(x, /))]
pub fn math_log2(x: &Object) -> PyResult<f64> {
    loghelper(x, f64::log2)
}

/// Gives the power to which 10 must be raised to make x.
///
/// CPython: Modules/mathmodule.c:2338 math_log10
#[clinic(log10(x, /))]
pub fn math_log10(x: &Object) -> PyResult<f64> {
    loghelper(x, f64::log10)
}

/// Gives x ** y, always as a float.
///
/// CPython: Modules/mathmodule.c:3004 math_pow_impl
#[clinic(pow(x, y, /))]
pub fn math_pow(x: f64, y: f64) -> PyResult<f64> {
    if x == 0.0 && y < 0.0 && y.is_finite() {
        return Err(domain_error());
    }
    math_2(x, y, x.powf(y))
}

/// Converts an angle in radians to degrees.
///
/// CPython: Modules/mathmodule.c:3085 math_degrees_impl
#[clinic(degrees(x, /))]
pub fn math_degrees(x: f64) -> f64 {
    x * (180.0 / PI)
}

/// Converts an angle in degrees to radians.
///
/// CPython: Modules/mathmodule.c:3102 math_radians_impl
#[clinic(radians(x, /))]
pub fn math_radians(x: f64) -> f64 {
    x * (PI / 180.0)
}
