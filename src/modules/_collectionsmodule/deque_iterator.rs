//! The two iterators over a deque.

use pyspec_runtime::objects::object::{generic_get_attr, self_iter};
use pyspec_runtime::prelude::*;

use super::deque::{Deque, End, mutated};

/// CPython: Modules/_collectionsmodule.c:1904 dequeiterobject
#[derive(Trace)]
pub struct DequeIterator {
    deque: Ref<Deque>,
    /// The deque's state at the start.
    state: usize,
    remaining: Cell<usize>,
    #[trace(skip)]
    start: End,
}

impl DequeIterator {
    fn new(deque: &Ref<Deque>, start: End) -> Ref<Self> {
        let ty =
            if start == End::Left { &DEQUE_ITERATOR_TYPE } else { &DEQUE_REVERSE_ITERATOR_TYPE };
        let (state, remaining) = (deque.state.get(), Cell::new(deque.len()));
        Ref::with_type(ty.get(), Self { deque: deque.clone(), state, remaining, start })
    }
}

/// CPython: Modules/_collectionsmodule.c:1916 deque_iter
#[slot]
pub(super) fn deque_iter(this: &Ref<Deque>) -> Ref<DequeIterator> {
    DequeIterator::new(this, End::Left)
}

/// An iterator from the right end to the left.
///
/// CPython: Modules/_collectionsmodule.c:2096 deque_reviter
#[clinic(__reversed__(self, /))]
pub(super) fn deque_reversed(this: &Ref<Deque>) -> Ref<DequeIterator> {
    DequeIterator::new(this, End::Right)
}

/// Only the forward iterator still objects to a change once it has ended.
///
/// CPython: Modules/_collectionsmodule.c:1965 dequeiter_next_lock_held
#[slot]
fn dequeiter_next(this: &DequeIterator) -> PyResult<Option<Object>> {
    let remaining = this.remaining.replace(0);
    if this.deque.state.get() != this.state && (remaining > 0 || this.start == End::Left) {
        return Err(mutated(&exc::RuntimeError));
    }
    if remaining == 0 {
        return Ok(None);
    }
    this.remaining.set(remaining - 1);
    Ok(this.deque.get(match this.start {
        End::Left => this.deque.len().wrapping_sub(remaining),
        End::Right => remaining - 1,
    }))
}

/// Starts past the first `index` items.
///
/// CPython: Modules/_collectionsmodule.c:2007 dequeiter_new
#[clinic(iterator(cls, deque, index=0, /), parse_tuple, error_name = "")]
fn resume_iterator(cls: &Ref<Type>, deque: &Ref<Deque>, index: isize) -> Ref<DequeIterator> {
    let start = if cls.is(DEQUE_ITERATOR_TYPE.get()) { End::Left } else { End::Right };
    let iterator = DequeIterator::new(deque, start);
    iterator.remaining.set(deque.len().saturating_sub(index.max(0) as usize));
    iterator
}

/// Keywords are ignored.
#[slot]
fn dequeiter_new(cls: &Object, args: Args<'_>) -> PyResult<Object> {
    resume_iterator::call(cls, args.positional())
}

/// How many items are left.
///
/// CPython: Modules/_collectionsmodule.c:2042 dequeiter_len
#[clinic(__length_hint__(self, /))]
fn dequeiter_len(this: &DequeIterator) -> usize {
    this.remaining.get()
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Modules/_collectionsmodule.c:2052 dequeiter_reduce
#[clinic(__reduce__(self, /))]
fn dequeiter_reduce(this: &Ref<DequeIterator>) -> Object {
    (this.ty(), (&this.deque, this.deque.len() as isize - this.remaining.get() as isize)).into()
}

macro_rules! iterator_types {
    ($($(#[$($attribute:tt)*])* $ty:ident = $name:literal;)*) => {$(
        $(#[$($attribute)*])*
        pub static $ty: BuiltinType = TypeSpec {
            name: $name,
            basicsize: 56,
            flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC,
            tp_getattro: generic_get_attr,
            tp_iter: self_iter,
            tp_iternext: dequeiter_next,
            tp_new: dequeiter_new,
            methods: [dequeiter_len, dequeiter_reduce],
        };
    )*};
}

iterator_types! {
    /// CPython: Modules/_collectionsmodule.c:2085 dequeiter_spec
    #[builtin_type(DequeIterator)]
    DEQUE_ITERATOR_TYPE = "collections._deque_iterator";
    /// CPython: Modules/_collectionsmodule.c:2203 dequereviter_spec
    #[builtin_type(shares = DequeIterator)]
    DEQUE_REVERSE_ITERATOR_TYPE = "collections._deque_reverse_iterator";
}
