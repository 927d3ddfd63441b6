//! `int`.

use crate::prelude::*;
use num_bigint::BigInt;

#[derive(Trace, Clone)]
pub enum Int {
    Small(i64),
    /// Never a value that fits `Small`.
    Big(Box<BigInt>),
}

impl Int {
    /// Uses the cache of small ints.
    pub fn new(value: i64) -> Ref<Int> {
        todo!()
    }
    pub fn from_big(value: BigInt) -> Ref<Int> {
        todo!()
    }
    #[inline(always)]
    pub fn small(&self) -> Option<i64> {
        match self {
            Self::Small(value) => Some(*value),
            Self::Big(_) => None,
        }
    }
    pub fn as_big(&self) -> std::borrow::Cow<'_, BigInt> {
        todo!()
    }
    /// `PyLong_AsSsize_t`.
    pub fn to_isize(&self) -> PyResult<isize> {
        todo!()
    }
    /// `PyLong_AsDouble`.
    pub fn to_f64(&self) -> PyResult<f64> {
        todo!()
    }
    pub fn is_negative(&self) -> bool {
        todo!()
    }
    pub fn is_zero(&self) -> bool {
        todo!()
    }
}

impl Object {
    /// `PyLong_AsLong`.
    pub fn to_i64(&self) -> PyResult<i64> {
        todo!()
    }
    /// `PyLong_AsInt`.
    pub fn to_i32(&self) -> PyResult<i32> {
        todo!()
    }
}

/// Gives the small ints, `True` and `False` their types.
pub(crate) fn init_static_objects() {
    todo!()
}

#[builtin_type(Int, tag = INT)]
pub static INT_TYPE: BuiltinType = TypeSpec { name: "int" };

#[derive(Clone, Copy, PartialEq)]
pub enum ByteOrder {
    Little,
    Big,
}

impl Int {
    /// `PyLong_AsLong`.
    pub fn to_i64(&self) -> PyResult<i64> {
        todo!()
    }
    /// `PyLong_AsLongLong`.
    pub fn to_long_long(&self) -> PyResult<i64> {
        todo!()
    }
    /// `PyLong_AsUnsignedLong`.
    pub fn to_u64(&self) -> PyResult<u64> {
        todo!()
    }
    /// `PyLong_AsUnsignedLongLong`.
    pub fn to_unsigned_long_long(&self) -> PyResult<u64> {
        todo!()
    }
    /// `PyLong_AsSize_t`.
    pub fn to_usize(&self) -> PyResult<usize> {
        todo!()
    }
    /// `PyLong_AsUnsignedLongMask`.
    pub fn to_u64_mask(&self) -> u64 {
        todo!()
    }
    /// The nearest `i64`.
    pub fn saturating_i64(&self) -> i64 {
        todo!()
    }
    pub fn is_positive(&self) -> bool {
        todo!()
    }
    /// `_PyLong_NumBits`.
    pub fn bit_length(&self) -> u64 {
        todo!()
    }
    pub fn hash(&self) -> Hash {
        todo!()
    }
    /// `_PyLong_Frexp`.
    pub fn frexp(&self) -> (f64, i64) {
        todo!()
    }
    /// `PyLong_FromDouble`.
    pub fn from_f64(value: f64) -> PyResult<Ref<Int>> {
        todo!()
    }
    /// `_PyLong_FromByteArray`.
    pub fn from_bytes(bytes: &[u8], order: ByteOrder, signed: bool) -> Ref<Int> {
        todo!()
    }
    /// `_PyLong_AsByteArray`.
    pub fn write_bytes(&self, bytes: &mut [u8], order: ByteOrder, signed: bool) -> PyResult<()> {
        todo!()
    }
    /// `PyLong_FromString` and `_PyLong_FromBytes`. Base 0 reads a literal.
    pub fn parse(text: &[u8], base: u32) -> PyResult<Ref<Int>> {
        todo!()
    }
    /// `PyLong_FromUnicodeObject`.
    pub fn parse_str(text: &Ref<Str>, base: u32) -> PyResult<Ref<Int>> {
        todo!()
    }
    /// The digits of the magnitude in base 2, 8, 10 or 16, without sign or prefix.
    pub fn digits(&self, base: u32) -> PyResult<String> {
        todo!()
    }
    /// `_PyLong_Format`: with the sign, and the prefix of a base other than 10.
    pub fn format(&self, base: u32) -> PyResult<String> {
        todo!()
    }
    pub fn add(&self, other: &Int) -> Ref<Int> {
        todo!()
    }
    pub fn subtract(&self, other: &Int) -> Ref<Int> {
        todo!()
    }
    pub fn multiply(&self, other: &Int) -> Ref<Int> {
        todo!()
    }
    pub fn and(&self, other: &Int) -> Ref<Int> {
        todo!()
    }
    pub fn or(&self, other: &Int) -> Ref<Int> {
        todo!()
    }
    pub fn xor(&self, other: &Int) -> Ref<Int> {
        todo!()
    }
    pub fn compare(&self, other: &Int) -> std::cmp::Ordering {
        todo!()
    }
    /// `_PyLong_DivmodNear`.
    pub fn divmod_near(&self, other: &Int) -> PyResult<(Ref<Int>, Ref<Int>)> {
        todo!()
    }
}

impl Object {
    /// `PyLong_AsSsize_t`: only an `int` will do.
    pub fn int_to_isize(&self) -> PyResult<isize> {
        todo!()
    }
    /// `PyLong_AsUnsignedLongMask`.
    pub fn to_u64_mask(&self) -> PyResult<u64> {
        todo!()
    }
    /// The object as an `int`, or "an integer is required".
    pub fn require_int(&self) -> PyResult<&Ref<Int>> {
        todo!()
    }
}

pub const DEFAULT_MAX_STR_DIGITS: usize = 4300;
pub const MAX_STR_DIGITS_THRESHOLD: usize = 640;
/// The limit on conversions between `int` and text. Zero is none.
pub static MAX_STR_DIGITS: Global<Cell<usize>> = Global::new(Cell::new(DEFAULT_MAX_STR_DIGITS));
/// `sys.int_info`.
pub fn get_info() -> PyResult<Object> {
    todo!()
}
