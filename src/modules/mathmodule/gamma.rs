//! The gamma function, by Lanczos's approximation with 13 terms. CPython has its own because C
//! libraries differ, and the order of its operations decides the last digit.

use std::f64::consts::PI;

use pyspec_runtime::prelude::*;

use super::elementary::{outside, range_error};

const LOG_PI: f64 = 1.144_729_885_849_400_2;
const LANCZOS_G: f64 = 6.024_680_040_776_73;
const G_MINUS_HALF: f64 = LANCZOS_G - 0.5;

/// The coefficients of a numerator and a denominator, from the constant term up.
const LANCZOS_COEFFICIENTS: [(f64, f64); 13] = [
    (23531376880.41076, 0.0),
    (42919803642.6491, 39916800.0),
    (35711959237.35567, 120543840.0),
    (17921034426.03721, 150917976.0),
    (6039542586.352028, 105258076.0),
    (1439720407.3117216, 45995730.0),
    (248874557.86205417, 13339535.0),
    (31426415.585400194, 2637558.0),
    (2876370.6289353725, 357423.0),
    (186056.26539522348, 32670.0),
    (8071.672002365816, 1925.0),
    (210.82427775157936, 66.0),
    (2.5066282746310002, 1.0),
];

/// sin(πx), reduced exactly so that it stays accurate for a large x.
///
/// CPython: Modules/mathmodule.c:222 m_sinpi
fn sinpi(x: f64) -> f64 {
    let y = x.abs() % 2.0;
    let sine = match (2.0 * y).round() as u8 {
        0 => (PI * y).sin(),
        1 => (PI * (y - 0.5)).cos(),
        2 => (PI * (1.0 - y)).sin(),
        3 => -(PI * (y - 1.5)).cos(),
        _ => (PI * (y - 2.0)).sin(),
    };
    x.signum() * sine
}

/// For a large x, both polynomials are evaluated in 1/x, which cannot overflow.
///
/// CPython: Modules/mathmodule.c:351 lanczos_sum
fn lanczos_sum(x: f64) -> f64 {
    let terms = LANCZOS_COEFFICIENTS.iter();
    let (numerator, denominator) = if x < 5.0 {
        terms.rfold((0.0, 0.0), |(n, d), (a, b)| (n * x + a, d * x + b))
    } else {
        terms.fold((0.0, 0.0), |(n, d), (a, b)| (n / x + a, d / x + b))
    };
    numerator / denominator
}

/// For a finite x that is not a pole.
///
/// CPython: Modules/mathmodule.c:381 m_tgamma
fn gamma(x: f64) -> f64 {
    let magnitude = x.abs();
    if x.fract() == 0.0 && x <= 23.0 {
        return (1..x as u8).map(f64::from).product();
    } else if magnitude < 1e-20 {
        return 1.0 / x;
    } else if magnitude > 200.0 {
        return if x < 0.0 { 0.0 / sinpi(x) } else { f64::INFINITY };
    }
    // The rounding error in `y` would be magnified by the power, so it is corrected for.
    let y = magnitude + G_MINUS_HALF;
    let error = y - magnitude.max(G_MINUS_HALF) - magnitude.min(G_MINUS_HALF);
    let correction = error * LANCZOS_G / y;
    // A large power is applied in two halves, since it may overflow where the result does not.
    let powers = match magnitude {
        ..140.0 => [y.powf(magnitude - 0.5), 1.0],
        _ => [y.powf(magnitude / 2.0 - 0.25); 2],
    };
    if x < 0.0 {
        let reflected = -PI / sinpi(magnitude) / magnitude * y.exp() / lanczos_sum(magnitude);
        (reflected - correction * reflected) / powers[0] / powers[1]
    } else {
        let scaled = lanczos_sum(magnitude) / y.exp();
        (scaled + correction * scaled) * powers[0] * powers[1]
    }
}

/// For a finite x that is not a pole.
///
/// CPython: Modules/mathmodule.c:482 m_lgamma
fn lgamma(x: f64) -> f64 {
    let magnitude = x.abs();
    if x == 1.0 || x == 2.0 {
        return 0.0;
    } else if magnitude < 1e-20 {
        return -magnitude.ln();
    }
    let power = (magnitude - 0.5) * ((magnitude + LANCZOS_G - 0.5).ln() - 1.0);
    let log = lanczos_sum(magnitude).ln() - LANCZOS_G + power;
    if x < 0.0 { LOG_PI - sinpi(magnitude).abs().ln() - magnitude.ln() - log } else { log }
}

/// CPython: Modules/mathmodule.c:965 math_1a
fn checked(x: f64, function: fn(f64) -> f64) -> PyResult<f64> {
    if x.is_nan() || x == f64::INFINITY {
        return Ok(x);
    }
    if x <= 0.0 && x == x.floor() {
        return Err(outside("a noninteger or positive integer", x));
    }
    Some(function(x)).filter(|result| !result.is_infinite()).ok_or_else(range_error)
}

/// Gives the value of Euler's gamma function, which at a positive integer n is (n - 1)!.
#[clinic(gamma(x, /))]
pub fn math_gamma(x: f64) -> PyResult<f64> {
    checked(x, gamma)
}

/// Gives log(abs(gamma(x))), even where gamma(x) itself would overflow.
#[clinic(lgamma(x, /))]
pub fn math_lgamma(x: f64) -> PyResult<f64> {
    checked(if x.is_infinite() { f64::INFINITY } else { x }, lgamma)
}
