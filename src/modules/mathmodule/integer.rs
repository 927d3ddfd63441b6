//! Number theory and combinatorics.

use num_bigint::BigInt;
use num_integer::Integer;
use pyspec_runtime::prelude::*;

fn absolute(value: Ref<Int>) -> Ref<Int> {
    if value.is_negative() { value.negate() } else { value }
}

fn gcd(a: &Int, b: &Int) -> PyResult<Ref<Int>> {
    [a, b].into_iter().try_for_each(Int::check_room)?;
    Ok(match a.small().zip(b.small()).map(|(a, b)| a.unsigned_abs().gcd(&b.unsigned_abs())) {
        Some(divisor) if divisor <= i64::MAX as u64 => Int::new(divisor as i64),
        _ => {
            Int::from_big(super::lehmer::gcd(a.as_big().magnitude(), b.as_big().magnitude()).into())
        }
    })
}

/// Gives the greatest common divisor of the integers, or 0 if there are none.
///
/// CPython: Modules/mathmodule.c:718 math_gcd_impl
#[clinic(gcd(*integers))]
pub fn math_gcd(integers: &[Object]) -> PyResult<Ref<Int>> {
    integers.iter().try_fold(Int::new(0), |divisor, next| gcd(&*number::index(next)?, &divisor))
}

/// Gives the least common multiple of the integers, or 1 if there are none.
///
/// CPython: Modules/mathmodule.c:801 math_lcm_impl
#[clinic(lcm(*integers))]
pub fn math_lcm(integers: &[Object]) -> PyResult<Ref<Int>> {
    integers.iter().try_fold(Int::new(1), |multiple, next| {
        let next = absolute(number::index(next)?);
        if multiple.is_zero() {
            return Ok(multiple);
        }
        Ok(multiple.floor_divide(&*gcd(&multiple, &next)?)?.multiply(&next))
    })
}

/// Gives the greatest integer whose square is not above n.
///
/// CPython: Modules/mathmodule.c:1693 math_isqrt
#[clinic(isqrt(n, /))]
pub fn math_isqrt(n: &Object) -> PyResult<Ref<Int>> {
    match &*number::index_inexact(n)? {
        n if n.is_negative() => Err(value_error!("isqrt() argument must be nonnegative")),
        Int::Small(n) => Ok(Int::new(n.isqrt())),
        n => n.check_room().map(|()| Int::from_big(BigInt::sqrt(&n.as_big()))),
    }
}

/// n × (n − 1) × … with `k` factors. Halving keeps the two operands of a like size.
fn falling_factorial(n: &Int, k: i64) -> Ref<Int> {
    let small = |n: i64| (0..k).try_fold(1_i64, |product, taken| product.checked_mul(n - taken));
    if let Some(product) = n.small().and_then(small) {
        return Int::new(product);
    }
    match k {
        0 => Int::new(1),
        1 => n.copy(),
        _ => {
            let (half, rest) = (k / 2, n.subtract(&Int::Small(k / 2)));
            falling_factorial(n, half).multiply(&falling_factorial(&rest, k - half))
        }
    }
}

/// Splits the choice in two, which keeps the intermediate values near the size of the result.
///
/// CPython: Modules/mathmodule.c:3676 perm_comb
fn binomial(n: &Int, k: i64) -> PyResult<Ref<Int>> {
    let step = |n: i64, ways: i64, taken| Some(ways.checked_mul(n - taken)? / (taken + 1));
    if let Some(ways) = n.small().and_then(|n| (0..k).try_fold(1, |ways, it| step(n, ways, it))) {
        return Ok(Int::new(ways));
    }
    if k <= 20 {
        return falling_factorial(n, k).floor_divide(&Int::Small((1..=k).product()));
    }
    let half = k / 2;
    let (first, second) = (binomial(n, half)?, binomial(&n.subtract(&Int::Small(half)), k - half)?);
    first.multiply(&second).floor_divide(&*binomial(&Int::Small(k), half)?)
}

/// Gives n!, the product of the integers from 1 to n.
///
/// CPython: Modules/mathmodule.c:2018 math_factorial
#[clinic(factorial(n, /))]
pub fn math_factorial(n: &Object) -> PyResult<Ref<Int>> {
    match &*number::index_inexact(n)? {
        n if n.is_negative() => Err(value_error!("factorial() not defined for negative values")),
        n @ Int::Small(count) => Ok(falling_factorial(n, *count)),
        _ => Err(error!(OverflowError, "factorial() argument should not exceed {}", i64::MAX)),
    }
}

fn population_and_sample(n: &Object, k: &Object) -> PyResult<(Ref<Int>, Ref<Int>)> {
    match (number::index(n)?, number::index(k)?) {
        (n, _) if n.is_negative() => Err(value_error!("n must be a non-negative integer")),
        (_, k) if k.is_negative() => Err(value_error!("k must be a non-negative integer")),
        (n, k) => n.check_room().map(|()| (n, k)),
    }
}

fn factor_count(count: &Int, name: &str) -> PyResult<i64> {
    count.small().ok_or_else(|| error!(OverflowError, "{name} must not exceed {}", i64::MAX))
}

/// Counts the ways to arrange k of n items in a row. By default, k is n.
///
/// CPython: Modules/mathmodule.c:3744 math_perm_impl
#[clinic(perm(n, k=None, /))]
pub fn math_perm(n: &Object, k: Option<&Object>) -> PyResult<Ref<Int>> {
    let Some(k) = k else { return math_factorial(n) };
    let (n, k) = population_and_sample(n, k)?;
    Ok(if *n < *k { Int::new(0) } else { falling_factorial(&n, factor_count(&k, "k")?) })
}

/// Counts the ways to choose k of n items, in no order: the binomial coefficient.
///
/// CPython: Modules/mathmodule.c:3839 math_comb_impl
#[clinic(comb(n, k, /))]
pub fn math_comb(n: &Object, k: &Object) -> PyResult<Ref<Int>> {
    let (n, k) = population_and_sample(n, k)?;
    match n.subtract(&k) {
        others if others.is_negative() => Ok(Int::new(0)),
        others => binomial(&n, factor_count(Ord::min(&*others, &*k), "min(n - k, k)")?),
    }
}
