//! `tuple` and its iterator.
//!
//! A tuple is made complete, and does not change while anything else can see it. One that holds
//! nothing collectable is hidden from the collector, as in CPython.

use std::ops::{Deref, Range};

use crate::kernel::Var;
use crate::objects::dictobject::OutOfMemory;
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::iterobject::{reduce_iterator, state_index};
use crate::objects::object::{repr_enter, self_iter};
use crate::objects::sliceobject::{Slice, Unpacked};
use crate::objects::stringlib::check_room;
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;
use crate::python::ceval::slice_index_not_none;
use crate::python::choices;
use crate::python::pyhash::{XXPRIME_5, xx_round};

/// The kernel relies on this being a transparent wrapper.
///
/// CPython: Include/cpython/tupleobject.h:5 PyTupleObject
#[repr(transparent)]
pub struct Tuple(Var<TupleHead, Object>);

pub struct TupleHead {
    /// [`UNHASHED`] until it is asked for.
    hash: Cell<Hash>,
}

const UNHASHED: Hash = -1;

impl Trace for Tuple {
    /// CPython: Objects/tupleobject.c:650 tuple_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.iter().rev().for_each(visit);
    }
}

impl Drop for Tuple {
    /// Has the items released from last to first.
    ///
    /// CPython: Objects/tupleobject.c:209 tuple_dealloc
    #[inline]
    fn drop(&mut self) {
        self.0.items.reverse();
    }
}

impl Deref for Tuple {
    type Target = [Object];

    #[inline(always)]
    fn deref(&self) -> &[Object] {
        &self.0.items
    }
}

/// CPython: Objects/tupleobject.c:37 tuple_alloc
#[inline]
fn allocate(
    ty: &Ref<Type>,
    length: usize,
    items: impl Iterator<Item = Object>,
) -> Option<Ref<Tuple>> {
    Ref::from_items(ty, TupleHead { hash: Cell::new(UNHASHED) }, length, items)
}

/// Makes a tracked tuple whose length a program has chosen.
fn try_collect(length: usize, items: impl Iterator<Item = Object>) -> PyResult<Ref<Tuple>> {
    if length == 0 {
        return Ok(Tuple::empty());
    }
    allocate(TUPLE_TYPE.get(), length, items).ok_or_else(PyErr::no_memory)
}

#[cold]
fn out_of_memory() -> Ref<Tuple> {
    std::alloc::handle_alloc_error(std::alloc::Layout::new::<Object>())
}

/// CPython: Objects/tupleobject.c:166 maybe_tracked
#[inline]
fn has_collected_type(item: &Object) -> bool {
    item.type_flags().contains(TypeFlags::HAVE_GC)
}

impl Tuple {
    /// CPython: Objects/tupleobject.c:413 _PyTuple_FromStackRefStealOnSuccess
    #[inline]
    pub fn new(items: impl IntoIterator<Item = Object, IntoIter: ExactSizeIterator>) -> Ref<Tuple> {
        Self::try_new(items).unwrap_or_else(|_| out_of_memory())
    }

    /// As [`Tuple::new`], for as many items as a program has chosen.
    #[inline]
    pub fn try_new(
        items: impl IntoIterator<Item = Object, IntoIter: ExactSizeIterator>,
    ) -> Result<Ref<Tuple>, OutOfMemory> {
        let items = items.into_iter();
        if items.len() == 0 {
            return Ok(Self::empty());
        }
        let tuple = allocate(TUPLE_TYPE.get(), items.len(), items).ok_or(OutOfMemory)?;
        tuple.untrack_if_atomic();
        Ok(tuple)
    }

    /// CPython: Objects/tupleobject.c:387 _PyTuple_FromArray
    pub fn from_slice(items: &[Object]) -> Ref<Tuple> {
        Self::new(items.iter().cloned())
    }

    /// An instance of a subclass.
    ///
    /// CPython: Objects/tupleobject.c:766 tuple_subtype_new
    pub fn with_type(cls: &Ref<Type>, items: &[Object]) -> Ref<Tuple> {
        allocate(cls, items.len(), items.iter().cloned()).unwrap_or_else(out_of_memory)
    }

    /// CPython: Objects/tupleobject.c:69 tuple_get_empty
    pub fn empty() -> Ref<Tuple> {
        constant!(Ref::<Tuple> => Self::with_type(TUPLE_TYPE.get(), &[])).clone()
    }
}

impl Object {
    /// Whether this could ever be part of a cycle. A tuple that is untracked stays so.
    pub fn may_be_tracked(&self) -> bool {
        if self.is_exact::<Tuple>() { self.is_tracked() } else { self.is_gc() }
    }
}

impl Ref<Tuple> {
    #[inline]
    fn untrack_if_atomic(&self) {
        if !self.iter().any(has_collected_type) {
            self.as_object().untrack();
        }
    }

    /// Hides a tuple from the collector if it can never be part of a cycle.
    ///
    /// CPython: Objects/tupleobject.c:138 _PyTuple_MaybeUntrack
    pub fn maybe_untrack(&self) {
        if self.is_exact() && !self.iter().any(Object::may_be_tracked) {
            self.as_object().untrack();
        }
    }

    /// The range is clamped. The whole of an exact tuple is the tuple itself.
    ///
    /// CPython: Objects/tupleobject.c:460 tuple_slice
    pub fn slice(&self, range: Range<usize>) -> Ref<Tuple> {
        let items = self.get(range.start..range.end.min(self.len())).unwrap_or_default();
        if self.is_exact() && items.len() == self.len() {
            self.clone()
        } else {
            Tuple::from_slice(items)
        }
    }
}

/// The tuple that an iterator fills anew for each result, while nothing else refers to it.
///
/// Besides saving an allocation, it keeps the last result's items alive, as CPython's does.
#[derive(Trace, Default)]
pub struct ResultTuple(#[trace(keep)] Field<Option<Ref<Tuple>>>);

impl ResultTuple {
    /// Starts as `width` times `None`. The default has no tuple before the first result.
    pub fn new(width: usize) -> Self {
        Self(Field::new(Some(Tuple::new((0..width).map(|_| none())))))
    }

    /// CPython: Include/internal/pycore_tuple.h:45 _PyTuple_Recycle
    #[inline(always)]
    pub fn pack(&self, items: &mut [Object]) -> Ref<Tuple> {
        let Some(mut kept) = self.0.take() else {
            let first = Tuple::from_slice(items);
            self.0.set(Some(first.clone()));
            return first;
        };
        let is_recycled = Ref::try_swap_items(&mut kept, items);
        self.0.set(Some(kept.clone()));
        if !is_recycled {
            return Tuple::from_slice(items);
        }
        kept.0.head.hash.set(UNHASHED);
        kept.as_object().track();
        kept
    }
}

/// What stands between the brackets after a tuple or a list.
pub(super) enum Subscript {
    Index(isize),
    Slice(Unpacked),
}

impl Subscript {
    /// A negative index is counted from `length`, which is read after `__index__` has run.
    #[inline]
    pub(super) fn parse(
        key: &Object,
        type_name: &str,
        length: impl FnOnce() -> usize,
    ) -> PyResult<Self> {
        let index = match key.downcast_exact::<Int>().and_then(|int| int.small()) {
            Some(index) => index as isize,
            None if number::has_index(key) => number::as_isize(key, Some(&exc::IndexError))?,
            None => return Self::parse_slice(key, type_name),
        };
        Ok(Self::Index(if index < 0 { index + length() as isize } else { index }))
    }

    fn parse_slice(key: &Object, type_name: &str) -> PyResult<Self> {
        let Some(slice) = key.downcast::<Slice>() else {
            let found = key.type_name();
            return Err(type_error!(
                "{type_name} indices must be integers or slices, not {found:.200}"
            ));
        };
        Ok(Self::Slice(slice.unpack()?))
    }
}

/// The `start` or `stop` of `index()`.
pub struct SearchBound(isize);

impl FromArg<'_> for SearchBound {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        slice_index_not_none(arg).map(Self)
    }
}

impl SearchBound {
    /// The positions to search. They may go past the end, since a list can grow meanwhile.
    pub fn range(start: Option<Self>, stop: Option<Self>, length: usize) -> Range<usize> {
        let position = |Self(bound)| {
            usize::try_from(bound).unwrap_or_else(|_| length.saturating_add_signed(bound))
        };
        start.map_or(0, position)..stop.map_or(usize::MAX, position)
    }
}

/// Shows the items between two brackets, with commas between them.
pub(super) fn repr_items(
    open: &str,
    items: &mut dyn Iterator<Item = Object>,
    close: &str,
) -> PyResult<Ref<Str>> {
    let mut writer = StrWriter::new();
    writer.push_str(open);
    for (index, item) in items.enumerate() {
        if index > 0 {
            writer.push_str(", ");
        }
        writer.push_string(&item.repr()?);
    }
    writer.push_str(close);
    writer.try_finish()
}

/// CPython: Objects/tupleobject.c:240 tuple_repr
#[slot]
fn tuple_repr(this: &Ref<Tuple>) -> PyResult<Ref<Str>> {
    let Some(_guard) = repr_enter(this.as_object()) else { return Ok(Str::new("(...)")) };
    repr_items("(", &mut this.iter().cloned(), if this.len() == 1 { ",)" } else { ")" })
}

/// The rounds of xxHash64, with each item's hash as a lane.
///
/// CPython: Objects/tupleobject.c:323 tuple_hash
#[slot]
fn tuple_hash(this: &Tuple) -> PyResult<Hash> {
    let cached = &this.0.head.hash;
    if cached.get() == UNHASHED {
        check_recursion(" while hashing a tuple")?;
        let mut state = choices::arbitrary_hash(XXPRIME_5);
        for item in this.iter() {
            state = xx_round(state, item.hash()?);
        }
        cached.set(match state.wrapping_add(this.len() as u64 ^ XXPRIME_5 ^ 3_527_539) as Hash {
            -1 => 1_546_275_796,
            hash => hash,
        });
    }
    Ok(cached.get())
}

/// CPython: Objects/tupleobject.c:358 tuple_length
#[slot]
fn tuple_length(this: &Tuple) -> usize {
    this.len()
}

fn find(tuple: &Tuple, value: &Object, range: Range<usize>) -> PyResult<Option<usize>> {
    for index in range.start..range.end.min(tuple.len()) {
        if tuple[index].equals(value)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// CPython: Objects/tupleobject.c:365 tuple_contains
#[slot]
fn tuple_contains(this: &Tuple, value: &Object) -> PyResult<bool> {
    Ok(find(this, value, 0..this.len())?.is_some())
}

/// CPython: Objects/tupleobject.c:376 tuple_item
#[slot]
fn tuple_item(this: &Tuple, index: isize) -> PyResult<Object> {
    this.get(index as usize).cloned().ok_or_else(|| error!(IndexError, "tuple index out of range"))
}

/// CPython: Objects/tupleobject.c:486 tuple_concat
#[slot]
fn tuple_concat(this: &Ref<Tuple>, other: &Object) -> PyResult<Ref<Tuple>> {
    let Some(other) = other.downcast::<Tuple>() else {
        let found = other.type_name();
        return Err(type_error!("can only concatenate tuple (not \"{found:.200}\") to tuple"));
    };
    if this.is_empty() && other.is_exact() {
        return Ok(other.clone());
    }
    if other.is_empty() && this.is_exact() {
        return Ok(this.clone());
    }
    try_collect(this.len() + other.len(), this.iter().chain(other.iter()).cloned())
}

/// CPython: Objects/tupleobject.c:533 tuple_repeat
#[slot]
fn tuple_repeat(this: &Ref<Tuple>, count: isize) -> PyResult<Ref<Tuple>> {
    if count == 1 && this.is_exact() {
        return Ok(this.clone());
    }
    try_collect(this.len().saturating_mul(count.max(0) as usize), this.iter().cycle().cloned())
}

/// The first position, from `start` and before `stop`, of an item that equals `value`.
///
/// If there is none, it raises ValueError.
///
/// CPython: Objects/tupleobject.c:595 tuple_index_impl
#[clinic(index(self, value, start=0, stop=sys.maxsize, /))]
fn tuple_index(
    this: &Tuple,
    value: &Object,
    start: Option<SearchBound>,
    stop: Option<SearchBound>,
) -> PyResult<usize> {
    find(this, value, SearchBound::range(start, stop, this.len()))?
        .ok_or_else(|| value_error!("tuple.index(x): x not in tuple"))
}

/// How many items equal `value`.
///
/// CPython: Objects/tupleobject.c:633 tuple_count_impl
#[clinic(count(self, value, /))]
fn tuple_count(this: &Tuple, value: &Object) -> PyResult<usize> {
    this.iter().map(|item| item.equals(value).map(usize::from)).sum()
}

/// The index of the first pair of items that are not equal.
#[inline]
pub(super) fn first_difference(left: &[Object], right: &[Object]) -> PyResult<Option<usize>> {
    for (index, (left, right)) in left.iter().zip(right).enumerate() {
        if !left.equals(right)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Unlike lists, tuples compare their items even when their lengths already differ.
///
/// CPython: Objects/tupleobject.c:660 tuple_richcompare
#[slot]
fn tuple_richcompare(this: &Tuple, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<Tuple>() else { return Ok(not_implemented()) };
    match first_difference(this, other)? {
        None => Ok(op.apply(this.len(), other.len()).into()),
        Some(_) if op.is_equality() => Ok((op == CompareOp::Ne).into()),
        Some(index) => this[index].rich_compare(&other[index], op),
    }
}

/// CPython: Objects/tupleobject.c:730 tuple_new_impl
#[clinic(tuple(cls, iterable=(), /), new = TUPLE_TYPE)]
fn tuple_new(cls: &Ref<Type>, iterable: &Object) -> PyResult<Ref<Tuple>> {
    let tuple = sequence::tuple(iterable)?;
    if cls.is(TUPLE_TYPE.get()) {
        return Ok(tuple);
    }
    check_room::<Object>(tuple.len()).map(|()| Tuple::with_type(cls, &tuple))
}

/// CPython: Objects/tupleobject.c:812 tuple_subscript
#[slot]
fn tuple_subscript(this: &Ref<Tuple>, key: &Object) -> PyResult<Object> {
    let slice = match Subscript::parse(key, "tuple", || this.len())? {
        Subscript::Index(index) => return tuple_item(this, index),
        Subscript::Slice(slice) => slice.adjust(this.len()),
    };
    if slice.step == 1 && slice.len == this.len() && this.is_exact() {
        return Ok(this.into());
    }
    Ok(try_collect(slice.len, slice.iter().map(|index| this[index].clone()))?.into())
}

/// CPython: Objects/tupleobject.c:872 tuple___getnewargs___impl
#[clinic(__getnewargs__(self, /))]
fn tuple_getnewargs(this: &Ref<Tuple>) -> (Ref<Tuple>,) {
    (this.slice(0..this.len()),)
}

/// CPython: Objects/tupleobject.c:1174 tuple_iter
#[slot]
pub fn tuple_iter(this: &Ref<Tuple>) -> Ref<TupleIterator> {
    TupleIterator::new(this.clone())
}

/// An immutable sequence of the items of `iterable`.
///
/// Given a tuple, it returns that same object.
///
/// CPython: Objects/tupleobject.c:902 PyTuple_Type
#[builtin_type(Tuple, tag = TUPLE)]
pub static TUPLE_TYPE: BuiltinType = TypeSpec {
    name: "tuple",
    basicsize: 32,
    itemsize: 8,
    flags: HAVE_GC | BASETYPE | TUPLE_SUBCLASS | MATCH_SELF | SEQUENCE,
    tp_repr: tuple_repr,
    tp_hash: tuple_hash,
    tp_richcompare: tuple_richcompare,
    tp_iter: tuple_iter,
    tp_new: tuple_new,
    tp_vectorcall: tuple_new,
    mp_length: tuple_length,
    mp_subscript: tuple_subscript,
    sq_length: tuple_length,
    sq_concat: tuple_concat,
    sq_repeat: tuple_repeat,
    sq_item: tuple_item,
    sq_contains: tuple_contains,
    methods: [tuple_getnewargs, tuple_index, tuple_count, class_getitem],
};

/// CPython: Include/internal/pycore_tuple.h:30 _PyTupleIterObject
#[derive(Trace)]
pub struct TupleIterator {
    /// Released at the end.
    #[trace(keep)]
    tuple: Field<Option<Ref<Tuple>>>,
    index: Cell<usize>,
}

impl TupleIterator {
    #[inline]
    pub fn new(tuple: Ref<Tuple>) -> Ref<TupleIterator> {
        Ref::new(Self { tuple: Field::new(Some(tuple)), index: Cell::new(0) })
    }

    /// CPython: Objects/tupleobject.c:1045 tupleiter_next
    #[inline(always)]
    pub fn next(&self) -> Option<Object> {
        let tuple = self.tuple.take()?;
        let item = tuple.get(self.index.get())?.clone();
        self.index.set(self.index.get() + 1);
        self.tuple.set(Some(tuple));
        Some(item)
    }
}

#[slot]
fn tupleiter_next(this: &TupleIterator) -> Option<Object> {
    this.next()
}

/// How many items are left.
///
/// CPython: Objects/tupleobject.c:1074 tupleiter_len
#[clinic(__length_hint__(self, /))]
fn tupleiter_len(this: &TupleIterator) -> usize {
    this.tuple.get().map_or(0, |tuple| tuple.len() - this.index.get())
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/tupleobject.c:1093 tupleiter_reduce
#[clinic(__reduce__(self, /))]
fn tupleiter_reduce(this: &TupleIterator) -> PyResult<Object> {
    let state = || Some((this.tuple.get()?.into(), this.index.get() as isize));
    reduce_iterator(id!(iter), &state, Tuple::empty().into())
}

/// Restores the position that pickle saved.
///
/// CPython: Objects/tupleobject.c:1114 tupleiter_setstate
#[clinic(__setstate__(self, object, /))]
fn tupleiter_setstate(this: &TupleIterator, state: &Object) -> PyResult<()> {
    let index = state_index(state)?.max(0) as usize;
    if let Some(tuple) = this.tuple.get() {
        this.index.set(index.min(tuple.len()));
    }
    Ok(())
}

/// CPython: Objects/tupleobject.c:1140 PyTupleIter_Type
#[builtin_type(TupleIterator)]
pub static TUPLE_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "tuple_iterator",
    basicsize: 32,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: tupleiter_next,
    methods: [tupleiter_len, tupleiter_reduce, tupleiter_setstate],
};
