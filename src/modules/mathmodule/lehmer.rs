//! The greatest common divisor of big ints.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// The 63 bits of `value` from `shift` on.
fn leading(value: &BigUint, shift: u64) -> i128 {
    let mut digits = value.iter_u64_digits().skip((shift / 64) as usize).map(u128::from);
    let pair = digits.next().unwrap_or(0) | digits.next().unwrap_or(0) << 64;
    (pair >> (shift % 64)) as i128
}

/// `a * x + b * y`, where one factor is negative or zero and the result is not.
fn combine(a: &BigUint, x: i128, b: &BigUint, y: i128) -> BigUint {
    let (first, second) = (a * x.unsigned_abs() as u64, b * y.unsigned_abs() as u64);
    if y <= 0 { first - second } else { second - first }
}

/// Lehmer's form of Euclid's algorithm: as many steps as the leading bits decide are taken on
/// those alone, and then applied to the whole numbers at once.
///
/// CPython: Objects/longobject.c:5647 _PyLong_GCD
pub fn gcd(first: &BigUint, second: &BigUint) -> BigUint {
    let (mut a, mut b) = (first.max(second).clone(), first.min(second).clone());
    loop {
        match b.to_u64() {
            Some(0) => return a,
            Some(small) => return (a % small).to_u64().unwrap_or(0).gcd(&small).into(),
            None => {}
        }
        let shift = a.bits() - 63;
        let (mut x, mut y) = (leading(&a, shift), leading(&b, shift));
        let [mut p, mut q, mut r, mut s] = [1, 0, 0, 1];
        let quotient = |top: i128, bottom: i128| (top as u64).checked_div(bottom as u64);
        // The true quotient lies between these two.
        while let Some(low) = quotient(x + p, y + r)
            && Some(low) == quotient(x + q, y + s)
        {
            let step = i128::from(low);
            [p, q, r, s] = [r, s, p - step * r, q - step * s];
            (x, y) = (y, x - step * y);
        }
        (a, b) = match q {
            0 => (b.clone(), a % b),
            _ => (combine(&a, p, &b, q), combine(&a, r, &b, s)),
        };
    }
}
