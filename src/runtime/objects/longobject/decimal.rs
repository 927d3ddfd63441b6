//! The decimal digits of a huge int, in nearly linear time.
//!
//! CPython has the `decimal` module do this, and the method is the same. Short pieces of the int
//! are converted alone. Neighbours are then joined as `high * 2**bits + low`, in decimal, until one
//! is left. Those products are convolutions, found by a Fourier transform modulo a prime.

use std::fmt::Write;
use std::iter::successors;

use num_bigint::BigUint;

/// Below this, `num-bigint`'s divisions are faster.
const FEWEST_BITS: u64 = 600_000;
/// Above this, a sum of products of limbs could reach the prime.
const MOST_BITS: u64 = 1 << 34;

const LIMB_DIGITS: usize = 5;
const BASE: u64 = 10_u64.pow(LIMB_DIGITS as u32);
/// `2**(8 * PIECE_BYTES)` just fits in `PIECE_LIMBS`.
const PIECE_BYTES: usize = 2124;
const PIECE_LIMBS: usize = 1024;

/// `2**64 - 2**32 + 1`, which has roots of unity for each length up to `2**32`.
const PRIME: u64 = 0xffff_ffff_0000_0001;
const PRIMITIVE_ROOT: u64 = 7;

fn subtract(a: u64, b: u64) -> u64 {
    let (difference, has_borrowed) = a.overflowing_sub(b);
    difference.wrapping_add(std::hint::select_unpredictable(has_borrowed, PRIME, 0))
}

fn add(a: u64, b: u64) -> u64 {
    subtract(a, PRIME - b)
}

/// Modulo the prime, `2**64` is `2**32 - 1` and `2**96` is -1.
fn multiply(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    let (low, middle, high) = (product as u64, (product >> 64) as u32, (product >> 96) as u64);
    let low = low.checked_sub(PRIME).unwrap_or(low);
    add(subtract(low, high), u64::from(middle) * u64::from(u32::MAX))
}

fn power(base: u64, exponent: u64) -> u64 {
    (0..64).rev().fold(1, |result, bit| {
        multiply(multiply(result, result), if exponent >> bit & 1 == 1 { base } else { 1 })
    })
}

/// The transform of a length that is a power of two. Its results are in bit-reversed order.
struct Transform {
    /// The first half of the powers of a root of unity.
    roots: Vec<u64>,
}

impl Transform {
    fn new(length: usize) -> Self {
        let root = power(PRIMITIVE_ROOT, (PRIME - 1) / length as u64);
        let roots = successors(Some(1), |&it| Some(multiply(it, root)));
        Self { roots: roots.take(length / 2).collect() }
    }

    /// Applies `butterfly` to each pair of values that are `distance` apart, and to their root.
    fn pass(&self, values: &mut [u64], distance: usize, butterfly: impl Fn([u64; 3]) -> [u64; 2]) {
        let stride = self.roots.len() / distance;
        for block in values.chunks_exact_mut(2 * distance) {
            let (left, right) = block.split_at_mut(distance);
            for (index, (a, b)) in left.iter_mut().zip(right).enumerate() {
                [*a, *b] = butterfly([*a, *b, self.roots[index * stride]]);
            }
        }
    }

    fn forward(&self, limbs: &[u64]) -> Vec<u64> {
        let mut values = limbs.to_vec();
        values.resize(2 * self.roots.len(), 0);
        for level in (0..values.len().ilog2()).rev() {
            self.pass(&mut values, 1 << level, |[a, b, root]| {
                [add(a, b), multiply(subtract(a, b), root)]
            });
        }
        values
    }

    /// The limbs of `a * b + addend`, where `b` is transformed already.
    fn multiply_add(&self, a: &[u64], b: &[u64], addend: &[u64]) -> Vec<u64> {
        let mut values = self.forward(a);
        let scale = power(values.len() as u64, PRIME - 2);
        values.iter_mut().zip(b).for_each(|(a, &b)| *a = multiply(multiply(*a, b), scale));
        for level in 0..values.len().ilog2() {
            self.pass(&mut values, 1 << level, |[a, b, root]| {
                let turned = multiply(b, root);
                [add(a, turned), subtract(a, turned)]
            });
        }
        // With the same roots, and not their inverses, the result comes out backwards.
        values[1..].reverse();
        let mut carry = 0;
        for (index, value) in values.iter_mut().enumerate() {
            carry += *value + addend.get(index).unwrap_or(&0);
            (*value, carry) = (carry % BASE, carry / BASE);
        }
        values
    }
}

/// The least significant comes first.
fn limbs_of(piece: &BigUint) -> Vec<u64> {
    let limb = |digits: &[u8]| digits.iter().rfold(0, |sum, &digit| 10 * sum + u64::from(digit));
    piece.to_radix_le(10).chunks(LIMB_DIGITS).map(limb).collect()
}

pub fn digits(magnitude: &BigUint) -> String {
    if !(FEWEST_BITS..MOST_BITS).contains(&magnitude.bits()) {
        return magnitude.to_string();
    }
    let convert = |bytes| limbs_of(&BigUint::from_bytes_le(bytes));
    let bytes = magnitude.to_bytes_le();
    let mut pieces: Vec<Vec<u64>> = bytes.chunks(PIECE_BYTES).map(convert).collect();
    let mut weight = limbs_of(&(BigUint::from(1_u8) << (8 * PIECE_BYTES)));
    debug_assert_eq!(weight.len(), PIECE_LIMBS);
    while pieces.len() > 1 {
        let transform = Transform::new(2 * weight.len());
        let factor = transform.forward(&weight);
        let join = |pair: &[Vec<u64>]| match pair {
            [low, high] => transform.multiply_add(high, &factor, low),
            _ => pair.concat(),
        };
        pieces = pieces.chunks(2).map(join).collect();
        if pieces.len() > 1 {
            weight = transform.multiply_add(&weight, &factor, &[]);
        }
    }
    let mut text = String::new();
    for limb in pieces.iter().flatten().rev().skip_while(|&&limb| limb == 0) {
        let width = if text.is_empty() { 0 } else { LIMB_DIGITS };
        let _ = write!(text, "{limb:0width$}");
    }
    text
}
