//! `set` and `frozenset`.

use crate::prelude::*;

/// What `set` and `frozenset` have in common. Both dereference to it.
#[derive(Trace)]
pub struct AnySet;

#[derive(Trace)]
pub struct Set(AnySet);

#[derive(Trace)]
pub struct FrozenSet(AnySet);

impl std::ops::Deref for Set {
    type Target = AnySet;
    fn deref(&self) -> &AnySet {
        &self.0
    }
}

impl std::ops::Deref for FrozenSet {
    type Target = AnySet;
    fn deref(&self) -> &AnySet {
        &self.0
    }
}

impl Object {
    /// `PyAnySet_Check`.
    pub fn as_any_set(&self) -> Option<&AnySet> {
        todo!()
    }
}

impl Set {
    pub fn new() -> Ref<Set> {
        todo!()
    }
    pub fn from_iterable(iterable: &Object) -> PyResult<Ref<Set>> {
        todo!()
    }
}

impl FrozenSet {
    /// A new, empty one, which its maker may fill with `add`.
    pub fn new() -> Ref<FrozenSet> {
        todo!()
    }
    pub fn from_iterable(iterable: &Object) -> PyResult<Ref<FrozenSet>> {
        todo!()
    }
}

impl AnySet {
    pub fn len(&self) -> usize {
        todo!()
    }
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    pub fn add(&self, key: impl Into<Object>) -> PyResult<()> {
        todo!()
    }
    pub fn update(&self, iterable: &Object) -> PyResult<()> {
        todo!()
    }
    /// Python's `in`: a `set` as the key stands for its frozen equal.
    pub fn contains(&self, key: &Object) -> PyResult<bool> {
        todo!()
    }
    pub fn discard(&self, key: &Object) -> PyResult<bool> {
        todo!()
    }
    pub fn pop(&self) -> PyResult<Object> {
        todo!()
    }
    pub fn clear(&self) {
        todo!()
    }
    /// By position, so the set may change meanwhile.
    pub fn iter(&self) -> impl Iterator<Item = Object> {
        [].into_iter()
    }
}

#[builtin_type(Set)]
pub static SET_TYPE: BuiltinType = TypeSpec { name: "set" };

#[builtin_type(FrozenSet)]
pub static FROZENSET_TYPE: BuiltinType = TypeSpec { name: "frozenset" };
