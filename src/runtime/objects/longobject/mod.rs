//! `int`.
//!
//! A value is an `i64` for as long as it fits, and only then a `BigInt`. `num-bigint` does what
//! CPython's arithmetic on arrays of 30-bit digits does; the digits show only in `__sizeof__`,
//! `sys.int_info` and limits. As in CPython, each int from -5 to 256 is one shared object.

mod arithmetic;
mod convert;
mod decimal;
mod methods;
mod text;

use std::borrow::Cow;
use std::cmp::Ordering;

pub use arithmetic::{long_and, long_invert, long_or, long_xor, round_half_even};
pub use convert::ByteOrder;
pub use methods::INT_TYPE;
use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;
pub use text::{DEFAULT_MAX_STR_DIGITS, MAX_STR_DIGITS, MAX_STR_DIGITS_THRESHOLD};

use crate::kernel::StaticObject;
use crate::objects::boolobject::{BOOL_TYPE, from_bool};
use crate::objects::structseq;
use crate::prelude::*;
use crate::python::pyhash::{self, hash_residue};
use crate::struct_sequence;

/// The size of one of CPython's digits: `PyLong_SHIFT`.
const DIGIT_BITS: u64 = 30;

#[derive(Trace, Clone, PartialEq, Eq)]
pub enum Int {
    Small(i64),
    /// Never a value that fits `Small`.
    Big(Box<BigInt>),
}

const FIRST_SHARED: i64 = -5;
const SHARED_COUNT: usize = 262;

/// CPython: Objects/longobject.c:59 get_small_int
static SHARED: [StaticObject<Int>; SHARED_COUNT] = {
    let mut all = [const { StaticObject::new(Int::ZERO, true) }; SHARED_COUNT];
    let mut index = 0;
    while index < SHARED_COUNT {
        let int = StaticObject::new(Int::Small(FIRST_SHARED + index as i64), true);
        // A constant expression cannot run the destructor that an assignment would.
        std::mem::forget(std::mem::replace(&mut all[index], int));
        index += 1;
    }
    all
};

/// Gives the small ints, `True` and `False` their types.
pub(crate) fn init_static_objects() {
    for int in &SHARED {
        int.get().as_object().set_first_type(INT_TYPE.get());
    }
    for value in [false, true] {
        from_bool(value).as_object().set_first_type(BOOL_TYPE.get());
    }
}

impl Int {
    pub const ZERO: Self = Self::Small(0);
    pub const ONE: Self = Self::Small(1);

    /// CPython: Objects/longobject.c:373 PyLong_FromLong
    #[inline]
    pub fn new(value: i64) -> Ref<Int> {
        Self::shared(value).unwrap_or_else(|| Ref::new_leaf(Self::Small(value)))
    }

    /// The one object of a value from -5 to 256.
    #[inline(always)]
    pub fn shared(value: i64) -> Option<Ref<Int>> {
        SHARED.get(value.wrapping_sub(FIRST_SHARED) as usize).map(StaticObject::get)
    }

    /// CPython: Objects/longobject.c:66 maybe_small_long
    #[inline]
    pub fn from_big(value: BigInt) -> Ref<Int> {
        match value.to_i64() {
            Some(small) => Self::new(small),
            None => Ref::new_leaf(Self::Big(Box::new(value))),
        }
    }

    /// An exact `int` of the same value.
    ///
    /// CPython: Objects/longobject.c:217 _PyLong_Copy
    pub fn copy(&self) -> Ref<Int> {
        self.small().map_or_else(|| Ref::new_leaf(self.clone()), Self::new)
    }

    #[inline(always)]
    pub fn small(&self) -> Option<i64> {
        match self {
            Self::Small(value) => Some(*value),
            Self::Big(_) => None,
        }
    }

    /// The value, if CPython would keep it in one digit. Some instructions specialise only then.
    #[inline(always)]
    pub fn compact(&self) -> Option<i64> {
        const LARGEST: i64 = (1 << DIGIT_BITS) - 1;
        self.small().filter(|value| (-LARGEST..=LARGEST).contains(value))
    }

    #[inline]
    pub fn as_big(&self) -> Cow<'_, BigInt> {
        match self {
            Self::Small(value) => Cow::Owned((*value).into()),
            Self::Big(value) => Cow::Borrowed(value),
        }
    }

    #[inline]
    pub fn is_negative(&self) -> bool {
        match self {
            Self::Small(value) => *value < 0,
            Self::Big(value) => value.sign() == Sign::Minus,
        }
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Small(0))
    }

    #[inline]
    pub fn is_positive(&self) -> bool {
        !self.is_negative() && !self.is_zero()
    }

    /// CPython: Objects/longobject.c:899 _PyLong_NumBits
    pub fn bit_length(&self) -> u64 {
        match self {
            Self::Small(value) => (u64::BITS - value.unsigned_abs().leading_zeros()).into(),
            Self::Big(value) => value.bits(),
        }
    }

    /// How many digits CPython would store.
    fn digit_count(&self) -> u64 {
        self.bit_length().div_ceil(DIGIT_BITS)
    }

    /// CPython: Objects/longobject.c:3522 long_compare
    #[inline]
    pub fn compare(&self, other: &Int) -> Ordering {
        match (self, other) {
            (Self::Small(left), Self::Small(right)) => left.cmp(right),
            _ if std::ptr::eq(self, other) => Ordering::Equal,
            _ => self.compare_big(other),
        }
    }

    fn compare_big(&self, other: &Int) -> Ordering {
        match (self, other) {
            (Self::Big(left), Self::Big(right)) => left.cmp(right),
            // A big value lies beyond every small one, on the side of its sign.
            (Self::Big(left), _) => left.sign().cmp(&Sign::NoSign),
            _ => other.compare(self).reverse(),
        }
    }

    /// CPython: Objects/longobject.c:3591 long_hash
    #[inline]
    pub fn hash(&self) -> Hash {
        let residue = match self {
            Self::Small(value @ 0..0x7fff_ffff) => return *value,
            Self::Small(value) => pyhash::residue(value.unsigned_abs().into()),
            Self::Big(value) => big_residue(value),
        };
        hash_residue(residue, self.is_negative())
    }
}

fn big_residue(value: &BigInt) -> u64 {
    value
        .iter_u64_digits()
        .rev()
        .fold(0, |residue, word| pyhash::residue(u128::from(residue) << 64 | u128::from(word)))
}

impl PartialOrd for Int {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Int {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.compare(other)
    }
}

impl Ref<Int> {
    /// The object itself, unless it is of a subclass.
    #[inline]
    pub fn into_exact(self) -> Ref<Int> {
        if self.is_exact() { self } else { self.copy() }
    }
}

struct_sequence! {
    /// sys.int_info
    ///
    /// How CPython stores an int, and its limits on turning one into text and back.
    pub static INT_INFO_TYPE = "sys.int_info" {
        items: [
            "bits_per_digit: How many bits of each digit are used.",
            "sizeof_digit: How many bytes a digit takes.",
            "default_max_str_digits: The limit on decimal digits, unless it is set.",
            "str_digits_check_threshold: The lowest such limit that can be set.",
        ],
        hidden: [],
    }
}

/// The value of `sys.int_info`.
///
/// CPython: Objects/longobject.c:6613 PyLong_GetInfo
pub fn get_info() -> PyResult<Object> {
    let items = args![DIGIT_BITS, 4, DEFAULT_MAX_STR_DIGITS, MAX_STR_DIGITS_THRESHOLD];
    Ok(structseq::new(&INT_INFO_TYPE, items.iter().cloned()).into())
}
