//! The iterator over a set or a frozenset.

use super::AnySet;
use crate::declare::Receiver;
use crate::objects::iterobject::reduce_to_remaining;
use crate::objects::object::self_iter;
use crate::prelude::*;

/// CPython: Objects/setobject.c:837 setiterobject
#[derive(Trace)]
pub struct SetIterator {
    /// Released at the end.
    #[trace(keep)]
    set: Field<Option<Object>>,
    /// The set's length at the start, or a length that no set has once that has changed.
    expected_length: Cell<usize>,
    position: Cell<usize>,
    remaining: Cell<isize>,
}

/// CPython: Objects/setobject.c:978 set_iter
#[slot]
pub(super) fn set_iter(this: &Object) -> PyResult<Ref<SetIterator>> {
    let length = <&AnySet>::receive(this)?.len();
    Ok(Ref::new(SetIterator {
        set: Field::new(Some(this.clone())),
        expected_length: Cell::new(length),
        position: Cell::new(0),
        remaining: Cell::new(length as isize),
    }))
}

/// CPython: Objects/setobject.c:901 setiter_iternext
#[slot]
fn setiter_iternext(this: &SetIterator) -> PyResult<Option<Object>> {
    let object = this.set.get();
    let Some(set) = object.as_ref().and_then(Object::as_any_set) else { return Ok(None) };
    if this.expected_length.get() != set.len() {
        this.expected_length.set(usize::MAX);
        return Err(error!(RuntimeError, "Set changed size during iteration"));
    }
    let mut position = this.position.get();
    let Some((key, _)) = set.next_entry(&mut position) else {
        this.set.set(None);
        return Ok(None);
    };
    this.position.set(position);
    this.remaining.set(this.remaining.get() - 1);
    Ok(Some(key))
}

/// An estimate of how many items are left.
///
/// CPython: Objects/setobject.c:864 setiter_len
#[clinic(__length_hint__(self, /))]
fn setiter_len(this: &SetIterator) -> isize {
    let length = this.set.get().and_then(|set| Some(set.as_any_set()?.len()));
    if length == Some(this.expected_length.get()) { this.remaining.get() } else { 0 }
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/setobject.c:876 setiter_reduce
#[clinic(__reduce__(self, /))]
fn setiter_reduce(this: &SetIterator) -> PyResult<Object> {
    let copy = SetIterator {
        set: Field::new(this.set.get()),
        expected_length: this.expected_length.clone(),
        position: this.position.clone(),
        remaining: this.remaining.clone(),
    };
    reduce_to_remaining(Ref::new(copy).as_object())
}

/// CPython: Objects/setobject.c:944 PySetIter_Type
#[builtin_type(SetIterator)]
pub static SET_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "set_iterator",
    basicsize: 48,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: setiter_iternext,
    methods: [setiter_len, setiter_reduce],
};
