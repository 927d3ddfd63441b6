//! `range`.

use crate::prelude::*;

#[derive(Trace)]
pub struct Range {
    pub start: Ref<Int>,
    pub stop: Ref<Int>,
    pub step: Ref<Int>,
    pub length: Ref<Int>,
}
#[builtin_type(Range)]
pub static RANGE_TYPE: BuiltinType = TypeSpec { name: "range" };

#[derive(Trace)]
pub struct RangeIterator {
    start: Cell<i64>,
    step: i64,
    len: Cell<i64>,
}
impl RangeIterator {
    pub fn next(&self) -> Option<i64> {
        todo!()
    }
}
#[builtin_type(RangeIterator)]
pub static RANGE_ITERATOR_TYPE: BuiltinType = TypeSpec { name: "range_iterator" };
