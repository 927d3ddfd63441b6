//! Hashes of numbers, bytes and addresses.

use crate::prelude::*;

pub const BITS: u32 = 61;
pub const MODULUS: u64 = (1 << BITS) - 1;
pub const INF: Hash = 314_159;
pub const IMAG: Hash = 1_000_003;
pub fn hash_bytes(bytes: &[u8]) -> Hash {
    todo!()
}
pub fn hash_pointer(address: usize) -> Hash {
    todo!()
}
/// A NaN hashes by the identity of `owner`.
pub fn hash_double(owner: &Object, value: f64) -> Hash {
    todo!()
}
/// Keys the hash from `PYTHONHASHSEED`. Call it, or `set_secret`, before any string is hashed.
pub fn set_seed(seed: u32) {
    todo!()
}
/// Keys the hash from random bytes.
pub fn set_secret(secret: [u8; 16]) {
    todo!()
}
/// `_Py_KeyedHash`.
pub fn keyed_hash(key: u64, bytes: &[u8]) -> u64 {
    todo!()
}
