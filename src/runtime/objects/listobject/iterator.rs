//! The two iterators over a list. Each holds an index, and sees the list as it is at each step.

use crate::objects::iterobject::{reduce_iterator, state_index};
use crate::objects::object::self_iter;
use crate::prelude::*;

#[derive(Trace)]
struct Cursor {
    /// Released at the end.
    #[trace(keep)]
    list: Field<Option<Ref<List>>>,
    /// Of the next item. At -1 there is none, but `__setstate__` can still move it.
    index: Cell<isize>,
}

impl Cursor {
    #[inline]
    fn new(list: Ref<List>, index: isize) -> Self {
        Self { list: Field::new(Some(list)), index: Cell::new(index) }
    }

    #[inline(always)]
    fn advance(&self, step: isize) -> Option<Object> {
        let index = self.index.get();
        let item = self.list.item(usize::try_from(index).ok()?);
        match item {
            Some(_) => self.index.set(index + step),
            None => self.finish(),
        }
        item
    }

    #[inline(never)]
    fn finish(&self) {
        self.index.set(-1);
        self.list.set(None);
    }

    /// The index and the list's length, unless there is no next item.
    fn position(&self) -> Option<(usize, usize)> {
        Some((usize::try_from(self.index.get()).ok()?, self.list.get()?.len()))
    }

    /// CPython: Objects/listobject.c:4234 listiter_reduce_general
    fn reduce(&self, builtin: &Ref<Str>) -> PyResult<Object> {
        let state = || Some((self.list.get()?.into(), self.position()?.0 as isize));
        reduce_iterator(builtin, &state, List::new(Vec::new()).into())
    }

    /// Moves to a saved index, but no further than `past_last` beyond the last item.
    fn restore(&self, state: &Object, past_last: isize) -> PyResult<()> {
        let index = state_index(state)?;
        if let Some(list) = self.list.get() {
            self.index.set(index.clamp(-1, list.len() as isize - 1 + past_last));
        }
        Ok(())
    }
}

/// CPython: Include/internal/pycore_list.h:67 _PyListIterObject
#[derive(Trace)]
pub struct ListIterator(Cursor);

impl ListIterator {
    #[inline]
    pub fn new(list: Ref<List>) -> Ref<ListIterator> {
        Ref::new(Self(Cursor::new(list, 0)))
    }

    /// CPython: Objects/listobject.c:4019 listiter_next
    #[inline(always)]
    pub fn next(&self) -> Option<Object> {
        self.0.advance(1)
    }
}

#[slot]
fn listiter_next(this: &ListIterator) -> Option<Object> {
    this.next()
}

/// An estimate of how many items are left.
///
/// CPython: Objects/listobject.c:4043 listiter_len
#[clinic(__length_hint__(self, /))]
fn listiter_len(this: &ListIterator) -> usize {
    this.0.position().map_or(0, |(index, length)| length.saturating_sub(index))
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/listobject.c:4057 listiter_reduce
#[clinic(__reduce__(self, /))]
fn listiter_reduce(this: &ListIterator) -> PyResult<Object> {
    this.0.reduce(id!(iter))
}

/// Restores the position that pickle saved.
///
/// CPython: Objects/listobject.c:4063 listiter_setstate
#[clinic(__setstate__(self, object, /))]
fn listiter_setstate(this: &ListIterator, state: &Object) -> PyResult<()> {
    this.0.restore(state, 1)
}

/// CPython: Objects/listobject.c:3947 PyListIter_Type
#[builtin_type(ListIterator)]
pub static LIST_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "list_iterator",
    basicsize: 32,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: listiter_next,
    methods: [listiter_len, listiter_reduce, listiter_setstate],
};

/// CPython: Objects/listobject.c:4081 listreviterobject
#[derive(Trace)]
pub struct ListReverseIterator(Cursor);

/// An iterator from the last item to the first.
///
/// CPython: Objects/listobject.c:4141 list___reversed___impl
#[clinic(__reversed__(self, /))]
pub(super) fn list_reversed(this: &Ref<List>) -> Ref<ListReverseIterator> {
    Ref::new(ListReverseIterator(Cursor::new(this.clone(), this.len() as isize - 1)))
}

/// CPython: Objects/listobject.c:4173 listreviter_next
#[slot]
fn listreviter_next(this: &ListReverseIterator) -> Option<Object> {
    this.0.advance(-1)
}

/// An estimate of how many items are left.
///
/// CPython: Objects/listobject.c:4198 listreviter_len
#[clinic(__length_hint__(self, /))]
fn listreviter_len(this: &ListReverseIterator) -> usize {
    this.0.position().filter(|(index, length)| index < length).map_or(0, |(index, _)| index + 1)
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/listobject.c:4209 listreviter_reduce
#[clinic(__reduce__(self, /))]
fn listreviter_reduce(this: &ListReverseIterator) -> PyResult<Object> {
    this.0.reduce(id!(reversed))
}

/// Restores the position that pickle saved.
///
/// CPython: Objects/listobject.c:4215 listreviter_setstate
#[clinic(__setstate__(self, object, /))]
fn listreviter_setstate(this: &ListReverseIterator, state: &Object) -> PyResult<()> {
    this.0.restore(state, 0)
}

/// CPython: Objects/listobject.c:4101 PyListRevIter_Type
#[builtin_type(ListReverseIterator)]
pub static LIST_REVERSE_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "list_reverseiterator",
    basicsize: 32,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: listreviter_next,
    methods: [listreviter_len, listreviter_reduce, listreviter_setstate],
};
