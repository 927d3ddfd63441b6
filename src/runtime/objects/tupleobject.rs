//! `tuple`.

use crate::kernel::Var;
use crate::prelude::*;

/// The kernel relies on this being a transparent wrapper.
#[repr(transparent)]
pub struct Tuple(Var<TupleHead, Object>);

impl Trace for Tuple {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.0.items.traverse(visit);
    }
}

pub struct TupleHead {
    hash: Cell<Hash>,
}

impl std::ops::Deref for Tuple {
    type Target = [Object];
    #[inline(always)]
    fn deref(&self) -> &[Object] {
        &self.0.items
    }
}

impl Tuple {
    pub fn new(items: impl IntoIterator<Item = Object, IntoIter: ExactSizeIterator>) -> Ref<Tuple> {
        todo!()
    }
    pub fn from_slice(items: &[Object]) -> Ref<Tuple> {
        todo!()
    }
    pub fn empty() -> Ref<Tuple> {
        todo!()
    }
}

#[builtin_type(Tuple, tag = TUPLE)]
pub static TUPLE_TYPE: BuiltinType = TypeSpec { name: "tuple" };

impl Tuple {
    /// An instance of a subclass.
    pub fn with_type(cls: &Ref<Type>, items: &[Object]) -> Ref<Tuple> {
        todo!()
    }
}

#[derive(Trace)]
pub struct TupleIterator;

impl TupleIterator {
    pub fn new(tuple: Ref<Tuple>) -> Ref<TupleIterator> {
        todo!()
    }
    pub fn next(&self) -> Option<Object> {
        todo!()
    }
}

#[builtin_type(TupleIterator)]
pub static TUPLE_ITERATOR_TYPE: BuiltinType = TypeSpec { name: "tuple_iterator" };
