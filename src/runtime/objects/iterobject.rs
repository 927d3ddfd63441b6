//! Iterators over sequences and callables.

use crate::prelude::*;

/// `PySeqIter_New`.
pub fn seq_iter_new(sequence: &Object) -> Object {
    todo!()
}
/// `PyCallIter_New`.
pub fn call_iter_new(callable: &Object, sentinel: &Object) -> Object {
    todo!()
}
/// `PyAnextAwaitable_New`.
pub fn anext_awaitable_new(awaitable: &Object, default: &Object) -> Object {
    todo!()
}
