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
