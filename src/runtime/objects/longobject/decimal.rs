//! From a huge int to its decimal digits and back, in nearly linear time.
//!
//! CPython has the `decimal` module do this. Here short pieces of the number are converted alone.
//! Neighbours are then joined as `high * weight + low`, in the new base, until few are left. Those
//! products are convolutions, found by a Fourier transform modulo a prime.

use std::fmt::Write;
use std::iter::{from_fn, successors};
use std::ops::Range;

use num_bigint::BigUint;

/// Below this, `num-bigint` is faster. Above it, a sum of products of limbs could reach the prime.
const BITS: Range<u64> = 600_000..1 << 34;

const LIMB_DIGITS: usize = 5;
const DECIMAL_LIMB: u64 = 10_u64.pow(LIMB_DIGITS as u32);
const BINARY_LIMB: u64 = 1 << 16;

/// The weight of a piece of either size just fits in this many limbs of the other base.
const PIECE_LIMBS: usize = 1024;
const PIECE_BYTES: usize = 2124;
const PIECE_DIGITS: usize = 4932;

/// Joining these in pairs would take no less time, and transforms many times the size of the number.
const FEW_PIECES: usize = 12;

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
        let mut values = vec![0; 2 * self.roots.len()];
        values[..limbs.len()].copy_from_slice(limbs);
        for level in (0..values.len().ilog2()).rev() {
            self.pass(&mut values, 1 << level, |[a, b, root]| {
                [add(a, b), multiply(subtract(a, b), root)]
            });
        }
        values
    }

    /// The limbs of `a * b + addend`, where `b` is transformed already.
    fn multiply_add<const BASE: u64>(&self, a: &[u64], b: &[u64], addend: &[u64]) -> Vec<u64> {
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

/// Among the pieces, and among the limbs of each, the least significant comes first.
fn join<const BASE: u64>(mut pieces: Vec<Vec<u64>>, mut weight: Vec<u64>) -> Vec<u64> {
    debug_assert_eq!(weight.len(), PIECE_LIMBS);
    loop {
        let transform = Transform::new(2 * weight.len());
        let factor = transform.forward(&weight);
        let weigh = |high: &[u64], low: &[u64]| transform.multiply_add::<BASE>(high, &factor, low);
        if pieces.len() <= FEW_PIECES {
            return join_in_turn(pieces, weight.len(), weigh);
        }
        let mut rest = pieces.into_iter();
        let next_pair = || {
            let low = rest.next()?;
            Some(if let Some(high) = rest.next() { weigh(&high, &low) } else { low })
        };
        pieces = from_fn(next_pair).collect();
        weight = weigh(&weight, &[]);
    }
}

/// Horner's rule, `size` limbs at a time. `weigh` gives twice as many.
fn join_in_turn(
    pieces: Vec<Vec<u64>>,
    size: usize,
    weigh: impl Fn(&[u64], &[u64]) -> Vec<u64>,
) -> Vec<u64> {
    let mut whole = Vec::with_capacity(pieces.len() * size);
    for mut carry in pieces.into_iter().rev() {
        for part in whole.chunks_exact_mut(size) {
            let mut product = weigh(part, &carry);
            carry = product.split_off(size);
            part.copy_from_slice(&product);
        }
        carry.resize(size, 0);
        whole.extend(carry);
    }
    whole
}

/// Puts each `count` digits of a small base together.
fn limbs(digits: &[u8], base: u64, count: usize) -> Vec<u64> {
    let limb = |digits: &[u8]| digits.iter().rfold(0, |sum, &digit| base * sum + u64::from(digit));
    digits.chunks(count).map(limb).collect()
}

pub fn digits(magnitude: &BigUint) -> String {
    if !BITS.contains(&magnitude.bits()) {
        return magnitude.to_string();
    }
    let convert = |piece: BigUint| limbs(&piece.to_radix_le(10), 10, LIMB_DIGITS);
    let bytes = magnitude.to_bytes_le();
    let pieces = bytes.chunks(PIECE_BYTES).map(BigUint::from_bytes_le).map(convert).collect();
    let whole = join::<DECIMAL_LIMB>(pieces, convert(BigUint::from(1_u8) << (8 * PIECE_BYTES)));
    let mut text = String::new();
    for limb in whole.iter().rev().skip_while(|&&limb| limb == 0) {
        let width = if text.is_empty() { 0 } else { LIMB_DIGITS };
        let _ = write!(text, "{limb:0width$}");
    }
    text
}

/// The value of digits from 0 to 9, the most significant first, if there are enough for this method.
pub fn value(digits: &[u8]) -> Option<BigUint> {
    if !BITS.contains(&(digits.len() as u64 * 10 / 3)) {
        return None;
    }
    let convert = |piece: BigUint| limbs(&piece.to_bytes_le(), 256, 2);
    let pieces = digits.rchunks(PIECE_DIGITS).map(|it| BigUint::from_radix_be(it, 10).map(convert));
    let weight = convert(BigUint::from(10_u8).pow(PIECE_DIGITS as u32));
    let whole = join::<BINARY_LIMB>(pieces.collect::<Option<_>>()?, weight);
    Some(BigUint::new(
        whole.as_chunks().0.iter().map(|[low, high]| (high << 16 | low) as u32).collect(),
    ))
}
