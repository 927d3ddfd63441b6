//! Hashes of numbers, bytes and addresses.
//!
//! A rational number hashes to its residue modulo the prime 2⁶¹ − 1, so equal numbers of any type
//! hash alike. Bytes go through SipHash-1-3; the other algorithms that CPython can be built with
//! are omitted.

use num_traits::float::FloatCore;
use siphasher::sip::SipHasher13;

use crate::prelude::*;
use crate::python::choices;

pub const INF: Hash = 314_159;
pub const IMAG: Hash = 1_000_003;

/// The key of SipHash: the part of C's `_Py_HashSecret` that is used.
static SECRET: Global<Cell<[u8; 16]>> = Global::new(Cell::new([0; 16]));

/// Keys the hash from `PYTHONHASHSEED`. Call it, or [`set_secret`], before any string is hashed.
///
/// CPython: Python/bootstrap_hash.c:553 _Py_HashRandomization_Init
pub fn set_seed(seed: u32) {
    set_secret(if seed == 0 { [0; 16] } else { lcg_urandom(seed) });
}

/// Keys the hash from random bytes.
pub fn set_secret(secret: [u8; 16]) {
    SECRET.set(secret);
}

/// CPython: Python/bootstrap_hash.c:420 lcg_urandom
fn lcg_urandom(mut state: u32) -> [u8; 16] {
    std::array::from_fn(|_| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        (state >> 16) as u8
    })
}

/// The prime.
#[inline(always)]
pub fn modulus() -> u64 {
    (1 << choices::hash_bits()) - 1
}

/// Each step keeps the residue, since 2⁶¹ ≡ 1.
#[inline]
pub fn residue(mut magnitude: u128) -> u64 {
    let (bits, modulus) = (choices::hash_bits(), u128::from(modulus()));
    while magnitude > modulus {
        magnitude = (magnitude & modulus) + (magnitude >> bits);
    }
    if magnitude == modulus { 0 } else { magnitude as u64 }
}

/// Steps around -1, which in C reports an error.
#[inline]
pub fn avoid_minus_one(hash: Hash) -> Hash {
    if hash == -1 { -2 } else { hash }
}

/// The hash of a number whose magnitude has this residue.
#[inline]
pub fn hash_residue(residue: u64, is_negative: bool) -> Hash {
    if is_negative { avoid_minus_one(-(residue as Hash)) } else { residue as Hash }
}

/// A NaN hashes by the identity of `owner`.
///
/// CPython: Python/pyhash.c:87 _Py_HashDouble
pub fn hash_double(owner: &Object, value: f64) -> Hash {
    if value.is_nan() {
        return hash_pointer(owner.address());
    }
    if value.is_infinite() {
        return if value > 0.0 { INF } else { -INF };
    }
    // Since 2⁶¹ ≡ 1, only the exponent's remainder by 61 counts.
    let (mantissa, exponent, sign) = value.integer_decode();
    let turn = exponent.rem_euclid(choices::hash_bits() as i16);
    hash_residue(residue(u128::from(mantissa) << turn), sign < 0)
}

/// Moves the low bits, which alignment keeps at zero, to the top.
///
/// CPython: Python/pyhash.c:133 Py_HashPointer
#[inline]
pub fn hash_pointer(address: usize) -> Hash {
    avoid_minus_one(address.rotate_right(4) as Hash)
}

/// CPython: Python/pyhash.c:149 Py_HashBuffer
pub fn hash_bytes(bytes: &[u8]) -> Hash {
    if bytes.is_empty() {
        return choices::arbitrary_hash(0) as Hash;
    }
    avoid_minus_one(SipHasher13::new_with_key(&SECRET.get()).hash(bytes) as Hash)
}

/// A hash that does not depend on the secret, for hash-based `.pyc` files.
///
/// CPython: Python/pyhash.c:472 _Py_KeyedHash
pub fn keyed_hash(key: u64, bytes: &[u8]) -> u64 {
    SipHasher13::new_with_keys(key, 0).hash(bytes)
}

/// The first state of the xxHash that combines the hashes of a tuple's or a slice's items.
pub const XXPRIME_5: u64 = 2_870_177_450_012_600_261;

/// Mixes one more item's hash into the state.
#[inline]
pub fn xx_round(state: u64, item: Hash) -> u64 {
    const XXPRIME_1: u64 = 11_400_714_785_074_694_791;
    const XXPRIME_2: u64 = 14_029_467_366_897_019_727;
    let mixed = state.wrapping_add((item as u64).wrapping_mul(XXPRIME_2));
    mixed.rotate_left(31).wrapping_mul(XXPRIME_1)
}
