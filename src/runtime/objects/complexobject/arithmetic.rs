//! The operators of `complex`.
//!
//! A real operand is not made complex first, which keeps the signs of zeros and avoids 0 × ∞.
//! Where a product or quotient comes out as two NaNs, infinities and zeros are recovered as in
//! Annex G of C11.

use std::ops::{Add, Mul, Neg, Sub};

use super::{Complex, complex};
use crate::objects::floatobject::{division_by_zero, real_operand};
use crate::prelude::*;

const ZERO: Complex = complex(0.0, 0.0);
const ONE: Complex = complex(1.0, 0.0);
const NAN: Complex = complex(f64::NAN, f64::NAN);

impl Add for Complex {
    type Output = Self;

    /// CPython: Objects/complexobject.c:32 _Py_c_sum
    fn add(self, other: Self) -> Self {
        complex(self.real + other.real, self.imag + other.imag)
    }
}

impl Sub for Complex {
    type Output = Self;

    /// CPython: Objects/complexobject.c:55 _Py_c_diff
    fn sub(self, other: Self) -> Self {
        complex(self.real - other.real, self.imag - other.imag)
    }
}

impl Neg for Complex {
    type Output = Self;

    /// CPython: Objects/complexobject.c:81 _Py_c_neg
    fn neg(self) -> Self {
        self.map(f64::neg)
    }
}

impl Mul for Complex {
    type Output = Self;

    /// CPython: Objects/complexobject.c:90 _Py_c_prod
    fn mul(self, other: Self) -> Self {
        let product = self.plain_product(other);
        if !product.is_all_nan() {
            return product;
        }
        let (Self { real: a, imag: b }, Self { real: c, imag: d }) = (self, other);
        let overflowed = [a * c, b * d, a * d, b * c].into_iter().any(f64::is_infinite);
        if !(self.is_infinite() || other.is_infinite() || overflowed) {
            return product;
        }
        let tame = |factor: Self| match factor.is_infinite() {
            true => factor.direction(),
            false => factor.map(|part| if part.is_nan() { 0f64.copysign(part) } else { part }),
        };
        tame(self).plain_product(tame(other)).scale(f64::INFINITY)
    }
}

impl Complex {
    fn map(self, f: impl Fn(f64) -> f64) -> Self {
        complex(f(self.real), f(self.imag))
    }

    /// CPython: Objects/complexobject.c:151 _Py_cr_prod
    fn scale(self, factor: f64) -> Self {
        self.map(|part| part * factor)
    }

    pub fn conjugate(self) -> Self {
        complex(self.real, -self.imag)
    }

    pub fn is_finite(self) -> bool {
        self.real.is_finite() && self.imag.is_finite()
    }

    /// Whether either part is infinite, even if the other is a NaN.
    pub fn is_infinite(self) -> bool {
        self.real.is_infinite() || self.imag.is_infinite()
    }

    fn is_all_nan(self) -> bool {
        self.real.is_nan() && self.imag.is_nan()
    }

    /// Where an infinity points: each infinite part becomes ±1, and any other ±0.
    fn direction(self) -> Self {
        self.map(|part| f64::from(part.is_infinite()).copysign(part))
    }

    fn plain_product(self, other: Self) -> Self {
        let (Self { real: a, imag: b }, Self { real: c, imag: d }) = (self, other);
        complex(a * c - b * d, a * d + b * c)
    }

    /// Smith's method, which scales by the divisor's larger part. `None` if the divisor is zero.
    ///
    /// CPython: Objects/complexobject.c:170 _Py_c_quot
    pub fn quotient(self, divisor: Self) -> Option<Self> {
        let (Self { real: a, imag: b }, Self { real: c, imag: d }) = (self, divisor);
        let quotient = if divisor == ZERO {
            return None;
        } else if c.abs() >= d.abs() {
            let ratio = d / c;
            complex(a + b * ratio, b - a * ratio).map(|part| part / (c + d * ratio))
        } else if d.abs() >= c.abs() {
            let ratio = c / d;
            complex(a * ratio + b, b * ratio - a).map(|part| part / (c * ratio + d))
        } else {
            NAN
        };
        Some(if quotient.is_all_nan() && self.is_infinite() && divisor.is_finite() {
            self.direction().plain_product(divisor.conjugate()).scale(f64::INFINITY)
        } else if quotient.is_all_nan() && divisor.is_infinite() && self.is_finite() {
            self.plain_product(divisor.direction().conjugate()).scale(0.0)
        } else {
            quotient
        })
    }

    /// As [`Complex::quotient`], for a real dividend.
    ///
    /// CPython: Objects/complexobject.c:265 _Py_rc_quot
    fn real_quotient(dividend: f64, divisor: Self) -> Option<Self> {
        let (a, Self { real: c, imag: d }) = (dividend, divisor);
        let quotient = if divisor == ZERO {
            return None;
        } else if c.abs() >= d.abs() {
            let ratio = d / c;
            complex(a, -a * ratio).map(|part| part / (c + d * ratio))
        } else if d.abs() >= c.abs() {
            let ratio = c / d;
            complex(a * ratio, -a).map(|part| part / (c * ratio + d))
        } else {
            NAN
        };
        Some(if quotient.is_all_nan() && a.is_finite() && divisor.is_infinite() {
            divisor.direction().conjugate().scale(a).scale(0.0)
        } else {
            quotient
        })
    }

    /// The principal value. `None` where C reports a domain error: for zero to a negative or
    /// complex power, and for an infinite phase, which has no cosine.
    ///
    /// CPython: Objects/complexobject.c:310 _Py_c_pow
    fn power(self, exponent: Self) -> Option<Self> {
        if self == ZERO {
            return (exponent.imag == 0.0 && (exponent.real >= 0.0 || exponent.real.is_nan()))
                .then_some(ZERO);
        }
        let (modulus, argument) = (self.real.hypot(self.imag), self.imag.atan2(self.real));
        let (mut length, mut phase) = (modulus.powf(exponent.real), argument * exponent.real);
        if exponent.imag != 0.0 {
            length *= (-argument * exponent.imag).exp();
            phase += exponent.imag * modulus.ln();
        }
        (!phase.is_infinite()).then(|| complex(phase.cos(), phase.sin()).scale(length))
    }

    /// CPython: Objects/complexobject.c:342 c_powu
    fn natural_power(self, mut exponent: u32) -> Self {
        let (mut result, mut square) = (ONE, self);
        while exponent > 0 {
            if exponent % 2 == 1 {
                result = result * square;
            }
            (square, exponent) = (square * square, exponent / 2);
        }
        result
    }

    /// CPython: Objects/complexobject.c:358 c_powi
    fn integer_power(self, exponent: i32) -> Option<Self> {
        let power = self.natural_power(exponent.unsigned_abs());
        if exponent > 0 { Some(power) } else { ONE.quotient(power) }
    }

    /// `None` if it overflows. An infinite part wins over a NaN.
    ///
    /// CPython: Objects/complexobject.c:368 _Py_c_abs
    pub fn abs(self) -> Option<f64> {
        if !self.is_finite() {
            return Some(if self.is_infinite() { f64::INFINITY } else { f64::NAN });
        }
        Some(self.real.hypot(self.imag)).filter(|modulus| modulus.is_finite())
    }
}

enum Operands {
    Both(Complex, Complex),
    RealLeft(f64, Complex),
    RealRight(Complex, f64),
}

use Operands::{Both, RealLeft, RealRight};

/// `operate` gives `None` for a division by zero.
///
/// CPython: Objects/complexobject.c:680 COMPLEX_BINOP
fn binary(
    left: &Object,
    right: &Object,
    operate: fn(Operands) -> Option<Complex>,
) -> PyResult<Object> {
    let operands = match (Complex::of(left), Complex::of(right)) {
        (Some(a), Some(b)) => Some(Both(a, b)),
        (None, Some(b)) => real_operand(left)?.map(|a| RealLeft(a, b)),
        (Some(a), None) => real_operand(right)?.map(|b| RealRight(a, b)),
        (None, None) => None,
    };
    let Some(operands) = operands else { return Ok(not_implemented()) };
    operate(operands).map(Object::from).ok_or_else(division_by_zero)
}

/// CPython: Objects/complexobject.c:718 complex_add
#[slot]
pub fn complex_add(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |operands| match operands {
        Both(a, b) => Some(a + b),
        RealLeft(x, z) | RealRight(z, x) => Some(complex(z.real + x, z.imag)),
    })
}

/// CPython: Objects/complexobject.c:720 complex_sub
#[slot]
pub fn complex_sub(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |operands| match operands {
        Both(a, b) => Some(a - b),
        RealLeft(x, z) => Some(complex(x - z.real, -z.imag)),
        RealRight(z, x) => Some(complex(z.real - x, z.imag)),
    })
}

/// CPython: Objects/complexobject.c:719 complex_mul
#[slot]
pub fn complex_mul(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |operands| match operands {
        Both(a, b) => Some(a * b),
        RealLeft(x, z) | RealRight(z, x) => Some(z.scale(x)),
    })
}

/// CPython: Objects/complexobject.c:721 complex_div
#[slot]
pub fn complex_div(left: &Object, right: &Object) -> PyResult<Object> {
    binary(left, right, |operands| match operands {
        Both(a, b) => a.quotient(b),
        RealLeft(x, z) => Complex::real_quotient(x, z),
        RealRight(z, x) => (x != 0.0).then(|| z.map(|part| part / x)),
    })
}

/// CPython: Objects/complexobject.c:638 TO_COMPLEX
fn complex_operand(operand: &Object) -> PyResult<Option<Complex>> {
    Ok(Complex::of(operand).or(real_operand(operand)?.map(|real| complex(real, 0.0))))
}

/// A small whole exponent is applied by multiplying, which is more accurate.
///
/// CPython: Objects/complexobject.c:724 complex_pow
#[slot]
pub fn complex_pow(left: &Object, right: &Object, modulus: &Object) -> PyResult<Object> {
    let Some(base) = complex_operand(left)? else { return Ok(not_implemented()) };
    let Some(exponent) = complex_operand(right)? else { return Ok(not_implemented()) };
    if !modulus.is_none() {
        return Err(value_error!("complex modulo"));
    }
    let Complex { real, imag } = exponent;
    let is_small_integer = imag == 0.0 && real.fract() == 0.0 && real.abs() <= 100.0;
    match if is_small_integer { base.integer_power(real as i32) } else { base.power(exponent) } {
        None => Err(error!(ZeroDivisionError, "zero to a negative or complex power")),
        Some(power) if power.is_infinite() => Err(error!(OverflowError, "complex exponentiation")),
        Some(power) => Ok(power.into()),
    }
}

/// CPython: Objects/complexobject.c:760 complex_neg
#[slot]
pub fn complex_neg(this: &Complex) -> Complex {
    -*this
}

/// CPython: Objects/complexobject.c:770 complex_pos
#[slot]
pub fn complex_pos(this: &Ref<Complex>) -> Ref<Complex> {
    if this.is_exact() { this.clone() } else { Ref::new(**this) }
}

/// CPython: Objects/complexobject.c:780 complex_abs
#[slot]
pub fn complex_abs(this: &Complex) -> PyResult<f64> {
    this.abs().ok_or_else(|| error!(OverflowError, "absolute value too large"))
}

/// CPython: Objects/complexobject.c:793 complex_bool
#[slot]
pub fn complex_bool(this: &Complex) -> bool {
    *this != ZERO
}

/// CPython: Objects/complexobject.c:800 complex_richcompare
#[slot]
pub fn complex_richcompare(this: &Complex, other: &Object, op: CompareOp) -> PyResult<Object> {
    if !op.is_equality() {
        return Ok(not_implemented());
    }
    let is_equal = if !other.is_instance::<Int>() {
        let Some(other) = complex_operand(other)? else { return Ok(not_implemented()) };
        *this == other
    } else if this.imag == 0.0 {
        return Object::from(this.real).rich_compare(other, op);
    } else {
        false
    };
    Ok(op.of_equality(is_equal))
}
