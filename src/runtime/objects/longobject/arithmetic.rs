//! The operators of `int`. Each tries `i64` first, and goes on to `BigInt` if that overflows.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive};

use super::DIGIT_BITS;
use crate::objects::floatobject::{division_by_zero, float_pow};
use crate::objects::stringlib::check_room;
use crate::prelude::*;
use crate::python::errors::check_signals;

impl Int {
    /// Applies `small` if both values and the result fit, and otherwise `big`.
    #[inline(always)]
    fn binary(
        &self,
        other: &Int,
        small: impl FnOnce(i64, i64) -> Option<i64>,
        big: impl FnOnce(&BigInt, &BigInt) -> BigInt,
    ) -> Ref<Int> {
        if let (Self::Small(left), Self::Small(right)) = (self, other)
            && let Some(result) = small(*left, *right)
        {
            return Self::new(result);
        }
        self.big_binary(other, big)
    }

    #[inline(never)]
    fn big_binary(
        &self,
        other: &Int,
        operate: impl FnOnce(&BigInt, &BigInt) -> BigInt,
    ) -> Ref<Int> {
        Self::from_big(operate(&self.as_big(), &other.as_big()))
    }

    /// CPython: Objects/longobject.c:3738 long_add
    #[inline]
    pub fn add(&self, other: &Int) -> Ref<Int> {
        self.binary(other, i64::checked_add, |a, b| a + b)
    }

    /// CPython: Objects/longobject.c:3785 long_sub
    #[inline]
    pub fn subtract(&self, other: &Int) -> Ref<Int> {
        self.binary(other, i64::checked_sub, |a, b| a - b)
    }

    /// CPython: Objects/longobject.c:4244 long_mul
    #[inline]
    pub fn multiply(&self, other: &Int) -> Ref<Int> {
        self.binary(other, i64::checked_mul, |a, b| a * b)
    }

    /// The bitwise operators see a negative value in two's complement, extended without end.
    ///
    /// CPython: Objects/longobject.c:5479 long_bitwise
    #[inline]
    pub fn and(&self, other: &Int) -> Ref<Int> {
        self.binary(other, |a, b| Some(a & b), |a, b| a & b)
    }

    #[inline]
    pub fn or(&self, other: &Int) -> Ref<Int> {
        self.binary(other, |a, b| Some(a | b), |a, b| a | b)
    }

    #[inline]
    pub fn xor(&self, other: &Int) -> Ref<Int> {
        self.binary(other, |a, b| Some(a ^ b), |a, b| a ^ b)
    }

    /// CPython: Objects/longobject.c:5177 long_neg
    pub fn negate(&self) -> Ref<Int> {
        Self::ZERO.subtract(self)
    }

    #[inline]
    fn as_divisor(&self) -> PyResult<&Self> {
        if self.is_zero() { Err(division_by_zero()) } else { Ok(self) }
    }

    /// Rounds the quotient towards minus infinity.
    ///
    /// CPython: Objects/longobject.c:4297 fast_floor_div
    #[inline]
    pub fn floor_divide(&self, other: &Int) -> PyResult<Ref<Int>> {
        let small = |a, b| Some(small_divmod(a, b)?.0);
        Ok(self.binary(other.as_divisor()?, small, Integer::div_floor))
    }

    /// The remainder has the sign of the divisor.
    ///
    /// CPython: Objects/longobject.c:4457 l_mod
    #[inline]
    pub fn remainder(&self, other: &Int) -> PyResult<Ref<Int>> {
        let small = |a, b| Some(small_divmod(a, b)?.1);
        Ok(self.binary(other.as_divisor()?, small, Integer::mod_floor))
    }

    /// CPython: Objects/longobject.c:4379 l_divmod
    pub fn divmod(&self, other: &Int) -> PyResult<(Ref<Int>, Ref<Int>)> {
        let both = self.small().zip(other.as_divisor()?.small());
        if let Some((quotient, remainder)) = both.and_then(|(a, b)| small_divmod(a, b)) {
            return Ok((Self::new(quotient), Self::new(remainder)));
        }
        let (quotient, remainder) = self.as_big().div_mod_floor(&other.as_big());
        Ok((Self::from_big(quotient), Self::from_big(remainder)))
    }

    /// The exact quotient, unreduced, since a greatest common divisor is costly.
    fn over(&self, other: &Int) -> PyResult<BigRational> {
        self.check_room()?;
        let denominator = other.as_divisor()?.as_big().into_owned();
        Ok(BigRational::new_raw(self.as_big().into_owned(), denominator))
    }

    /// As [`Int::divmod`], with the quotient rounded half to even.
    ///
    /// CPython: Objects/longobject.c:6014 _PyLong_DivmodNear
    pub fn divmod_near(&self, other: &Int) -> PyResult<(Ref<Int>, Ref<Int>)> {
        let quotient = Self::from_big(round_half_even(&self.over(other)?));
        let remainder = self.subtract(&quotient.multiply(other));
        Ok((quotient, remainder))
    }

    /// The float nearest to the exact quotient.
    pub fn true_divide(&self, other: &Int) -> PyResult<f64> {
        if let (Some(left), Some(right)) = (self.exact_f64(), other.as_divisor()?.exact_f64()) {
            return Ok(left / right);
        }
        let quotient = self.over(other)?.to_f64().filter(|quotient| quotient.is_finite());
        quotient
            .ok_or_else(|| error!(OverflowError, "integer division result too large for a float"))
    }

    fn as_shift_count(&self) -> PyResult<u64> {
        u64::try_from(self.saturating_i64()).map_err(|_| value_error!("negative shift count"))
    }

    /// CPython: Objects/longobject.c:5338 _PyLong_Rshift
    pub fn shift_right(&self, count: u64) -> Ref<Int> {
        match self {
            Self::Small(value) => Self::new(value >> count.min(63)),
            Self::Big(value) => Self::from_big(&**value >> count.min(value.bits())),
        }
    }

    /// CPython: Objects/longobject.c:5433 long_lshift_int64
    pub fn shift_left(&self, count: u64) -> PyResult<Ref<Int>> {
        match self {
            Self::Small(0) => Ok(Self::new(0)),
            Self::Small(value) if count < 64 && value << count >> count == *value => {
                Ok(Self::new(value << count))
            }
            _ => {
                check_size(self.digit_count() + count.div_ceil(DIGIT_BITS))?;
                Ok(Self::from_big(&*self.as_big() << count))
            }
        }
    }

    /// Raises to a power that is not negative.
    pub fn power(&self, exponent: &Int) -> PyResult<Ref<Int>> {
        if let (Some(base), Some(exponent)) = (self.small(), exponent.unsigned())
            && let Some(result) = exponent.try_into().ok().and_then(|it| base.checked_pow(it))
        {
            return Ok(Self::new(result));
        }
        if let Self::Small(base @ -1..=1) = self {
            return Ok(Self::new(if exponent.to_u64_mask() % 2 == 1 {
                *base
            } else {
                base * base
            }));
        }
        // CPython would square on until its memory ran out.
        let exponent = exponent.unsigned().ok_or_else(PyErr::no_memory)?;
        let at_least = (self.bit_length() - 1).saturating_mul(exponent) / DIGIT_BITS;
        check_size(at_least).map_err(|_| PyErr::no_memory())?;

        // Factors of two cost only a shift.
        let twos = self.as_big().trailing_zeros().unwrap_or(0);
        let odd = &*self.as_big() >> twos;
        let mut result = BigInt::one();
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            check_signals()?;
            result = &result * &result;
            if exponent >> bit & 1 == 1 {
                result *= &odd;
            }
        }
        Ok(Self::from_big(result << (twos * exponent)))
    }

    /// The result has the sign of the modulus. A negative exponent uses the base's inverse.
    fn modular_power(&self, exponent: &Int, modulus: &Int) -> PyResult<Ref<Int>> {
        if modulus.is_zero() {
            return Err(value_error!("pow() 3rd argument cannot be 0"));
        }
        [self, exponent, modulus].into_iter().try_for_each(Self::check_room)?;
        let mut base = self.remainder(modulus)?;
        if let Self::Small(-1 | 1) = modulus {
            return Ok(base);
        }
        if exponent.is_negative() {
            base = long_invmod(&base, modulus)?;
        }
        Ok(match (&*base, exponent.small().map(i64::unsigned_abs), modulus) {
            (&Self::Small(base), Some(exponent), &Self::Small(modulus @ 2..)) => {
                let multiply =
                    |&a: &u64, &b: &u64| (u128::from(a) * u128::from(b) % modulus as u128) as u64;
                Self::new(square_and_multiply(base as u64, exponent, multiply) as i64)
            }
            // Preparing for Montgomery's method would take longer.
            (_, Some(exponent @ 1..256), _) => {
                let (base, modulus) = (base.as_big().into_owned(), modulus.as_big());
                Self::from_big(square_and_multiply(base, exponent, |a, b| {
                    (a * b).mod_floor(&modulus)
                }))
            }
            _ => Self::from_big(base.as_big().modpow(&exponent.as_big().abs(), &modulus.as_big())),
        })
    }
}

/// `None` if the quotient does not fit.
#[inline]
fn small_divmod(dividend: i64, divisor: i64) -> Option<(i64, i64)> {
    let (quotient, remainder) = (dividend.checked_div(divisor)?, dividend % divisor);
    let was_rounded_up = remainder != 0 && (remainder < 0) != (divisor < 0);
    Some(if was_rounded_up { (quotient - 1, remainder + divisor) } else { (quotient, remainder) })
}

fn square_and_multiply<T: One>(base: T, exponent: u64, multiply: impl Fn(&T, &T) -> T) -> T {
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(T::one(), |result, bit| {
        let squared = multiply(&result, &result);
        if exponent >> bit & 1 == 1 { multiply(&squared, &base) } else { squared }
    })
}

/// The value has been reduced, and the inverse is.
///
/// CPython: Objects/longobject.c:4817 long_invmod
fn long_invmod(value: &Int, modulus: &Int) -> PyResult<Ref<Int>> {
    let inverse = match (value, modulus) {
        (Int::Small(value), Int::Small(modulus @ 2..)) => {
            let found = value.extended_gcd(modulus);
            (found.gcd == 1).then(|| Int::new(found.x.rem_euclid(*modulus)))
        }
        _ => value.as_big().modinv(&modulus.as_big()).map(Int::from_big),
    };
    inverse.ok_or_else(|| value_error!("base is not invertible for the given modulus"))
}

/// The nearest integer, and of two the even one.
pub fn round_half_even(value: &BigRational) -> BigInt {
    let (floor, remainder) = value.numer().div_mod_floor(value.denom());
    match (remainder.magnitude() << 1u8).cmp(value.denom().magnitude()) {
        Ordering::Less => floor,
        Ordering::Equal if floor.is_even() => floor,
        _ => floor + 1,
    }
}

/// Raises for an int of this many digits that cannot be had, where `num-bigint` would abort.
///
/// CPython: Objects/longobject.c:157 long_alloc
pub(super) fn check_size(digits: u64) -> PyResult<()> {
    if digits > (i64::MAX as u64 - 1) / DIGIT_BITS {
        return Err(error!(OverflowError, "too many digits in integer"));
    }
    if digits > 1 << 16 { check_room::<u32>(digits as usize) } else { Ok(()) }
}

impl Int {
    /// Raises unless there is room for a result as large as this operand, and for a working copy.
    /// The methods that cannot fail leave it to their callers to ask.
    #[inline]
    pub fn check_room(&self) -> PyResult<()> {
        match self {
            Self::Big(value) if value.iter_u64_digits().len() > 1 << 10 => {
                check_size(2 * value.bits() / DIGIT_BITS)
            }
            _ => Ok(()),
        }
    }
}

/// Defines slots that are `NotImplemented` unless both operands are ints.
///
/// CPython: Objects/longobject.c:1768 CHECK_BINOP
macro_rules! binary_slots {
    ($($(#[$($doc:tt)*])* $name:ident: |$left:ident, $right:ident| $result:expr;)*) => {$(
        $(#[$($doc)*])*
        #[slot]
        pub fn $name(left: &Object, right: &Object) -> PyResult<Object> {
            Ok(match (left.downcast::<Int>(), right.downcast::<Int>()) {
                (Some($left), Some($right)) => {
                    $left.check_room()?;
                    $right.check_room()?;
                    $result.into()
                }
                _ => not_implemented(),
            })
        }
    )*};
}

binary_slots! {
    /// CPython: Objects/longobject.c:3777 long_add_method
    long_add: |a, b| a.add(b);
    /// CPython: Objects/longobject.c:3820 long_sub_method
    long_sub: |a, b| a.subtract(b);
    /// CPython: Objects/longobject.c:4267 long_mul_method
    long_mul: |a, b| a.multiply(b);
    /// CPython: Objects/longobject.c:4483 long_div
    long_div: |a, b| a.floor_divide(b)?;
    /// CPython: Objects/longobject.c:4504 long_true_divide
    long_true_divide: |a, b| a.true_divide(b)?;
    /// CPython: Objects/longobject.c:4761 long_mod
    long_mod: |a, b| a.remainder(b)?;
    /// CPython: Objects/longobject.c:4773 long_divmod
    long_divmod: |a, b| a.divmod(b)?;
    /// CPython: Objects/longobject.c:5308 long_rshift
    long_rshift: |a, b| a.shift_right(b.as_shift_count()?);
    /// CPython: Objects/longobject.c:5406 long_lshift_method
    long_lshift: |a, b| a.shift_left(b.as_shift_count()?)?;
    /// CPython: Objects/longobject.c:5600 long_and
    long_and: |a, b| a.and(b);
    /// CPython: Objects/longobject.c:5612 long_xor
    long_xor: |a, b| a.xor(b);
    /// CPython: Objects/longobject.c:5624 long_or
    long_or: |a, b| a.or(b);
}

/// Without a modulus, a negative exponent gives a float.
///
/// CPython: Objects/longobject.c:4878 long_pow
#[slot]
pub fn long_pow(left: &Object, right: &Object, modulus: &Object) -> PyResult<Object> {
    let (Some(base), Some(exponent)) = (left.downcast::<Int>(), right.downcast::<Int>()) else {
        return Ok(not_implemented());
    };
    match modulus.downcast::<Int>() {
        Some(modulus) => Ok(base.modular_power(exponent, modulus)?.into()),
        None if !modulus.is_none() => Ok(not_implemented()),
        None if exponent.is_negative() => float_pow(left, right, modulus),
        None => Ok(base.power(exponent)?.into()),
    }
}

/// CPython: Objects/longobject.c:5159 long_invert
#[slot]
pub fn long_invert(this: &Int) -> PyResult<Ref<Int>> {
    this.check_room().map(|()| Int::Small(-1).subtract(this))
}

/// CPython: Objects/longobject.c:5191 long_neg_method
#[slot]
pub fn long_neg(this: &Int) -> PyResult<Ref<Int>> {
    this.check_room().map(|()| this.negate())
}

/// CPython: Objects/longobject.c:5197 long_abs
#[slot]
pub fn long_abs(this: &Ref<Int>) -> PyResult<Ref<Int>> {
    if this.is_negative() { long_neg(this) } else { Ok(this.clone().into_exact()) }
}

/// CPython: Objects/longobject.c:5212 long_bool
#[slot]
pub fn long_bool(this: &Int) -> bool {
    !this.is_zero()
}

/// CPython: Objects/longobject.c:3543 long_richcompare
#[slot]
pub fn long_richcompare(this: &Int, other: &Object, op: CompareOp) -> Object {
    other.downcast::<Int>().map_or_else(not_implemented, |other| op.apply(this, other).into())
}
