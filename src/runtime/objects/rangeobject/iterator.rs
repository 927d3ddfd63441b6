//! The two iterators over a range: one of machine integers, and one for all the rest.

use super::Range;
use crate::objects::object::self_iter;
use crate::prelude::*;
use crate::python::ceval::get_builtin;

/// Even the item one step past the last fits an `i64`.
#[derive(Trace)]
pub struct RangeIterator {
    start: Cell<i64>,
    step: i64,
    len: Cell<i64>,
}

impl RangeIterator {
    /// CPython: Objects/rangeobject.c:982 fast_range_iter
    fn object(start: i64, step: i64, len: i64) -> Object {
        Ref::new_leaf(Self { start: Cell::new(start), step, len: Cell::new(len) }).into()
    }

    #[inline]
    pub fn next(&self) -> Option<i64> {
        let item = self.start.get();
        (self.len.get() > 0).then(|| {
            self.skip(1);
            item
        })
    }

    #[inline]
    fn skip(&self, count: i64) {
        self.start.set(self.start.get().wrapping_add(count.wrapping_mul(self.step)));
        self.len.set(self.len.get() - count);
    }
}

/// An iterator is pickled as `iter()` of the range that it has still to go through.
fn reduce(start: Ref<Int>, step: Ref<Int>, len: &Int) -> PyResult<Object> {
    let stop = start.add(&len.multiply(&step));
    let rest = Range::new(start, stop, step)?;
    Ok((get_builtin(id!(iter))?, (rest,), none()).into())
}

/// CPython: Objects/rangeobject.c:831 rangeiter_next
#[slot]
fn rangeiter_next(this: &RangeIterator) -> Option<i64> {
    this.next()
}

/// Gives the number of items that are left.
///
/// CPython: Objects/rangeobject.c:844 rangeiter_len
#[clinic(__length_hint__(self))]
fn rangeiter_len(this: &RangeIterator) -> i64 {
    this.len.get()
}

/// Tells pickle how to make this iterator again.
///
/// CPython: Objects/rangeobject.c:854 rangeiter_reduce
#[clinic(__reduce__(self))]
fn rangeiter_reduce(this: &RangeIterator) -> PyResult<Object> {
    reduce(Int::new(this.start.get()), Int::new(this.step), &Int::Small(this.len.get()))
}

/// Skips that many items, for the sake of old pickles.
///
/// CPython: Objects/rangeobject.c:885 rangeiter_setstate
#[clinic(__setstate__(self, object, /))]
fn rangeiter_setstate(this: &RangeIterator, count: i64) {
    this.skip(count.clamp(0, this.len.get()));
}

/// CPython: Objects/rangeobject.c:917 PyRangeIter_Type
#[builtin_type(RangeIterator)]
pub static RANGE_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "range_iterator",
    basicsize: 40,
    flags: DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: rangeiter_next,
    methods: [rangeiter_len, rangeiter_reduce, rangeiter_setstate],
};

#[derive(Trace)]
pub struct LongRangeIterator {
    start: Field<Ref<Int>>,
    step: Ref<Int>,
    len: Field<Ref<Int>>,
}

impl LongRangeIterator {
    fn object(start: Ref<Int>, step: Ref<Int>, len: Ref<Int>) -> Object {
        Ref::new(Self { start: start.into(), step, len: len.into() }).into()
    }

    fn skip(&self, count: &Int) {
        self.start.set(self.start.get().add(&count.multiply(&self.step)));
        self.len.set(self.len.get().subtract(count));
    }
}

/// Gives the number of items that are left.
///
/// CPython: Objects/rangeobject.c:1006 longrangeiter_len
#[clinic(__length_hint__(self))]
fn longrangeiter_len(this: &LongRangeIterator) -> Ref<Int> {
    this.len.get()
}

/// Tells pickle how to make this iterator again.
///
/// CPython: Objects/rangeobject.c:1014 longrangeiter_reduce
#[clinic(__reduce__(self))]
fn longrangeiter_reduce(this: &LongRangeIterator) -> PyResult<Object> {
    reduce(this.start.get(), this.step.clone(), &this.len.get())
}

/// Skips that many items, for the sake of old pickles.
///
/// CPython: Objects/rangeobject.c:1043 longrangeiter_setstate
#[clinic(__setstate__(self, object, /))]
fn longrangeiter_setstate(this: &LongRangeIterator, count: &Object) -> PyResult<()> {
    let Some(count) = count.downcast_exact::<Int>() else {
        return Err(type_error!(
            "state must be an int, not {}",
            count.ty().fully_qualified_name()?
        ));
    };
    this.skip(Ord::clamp(&**count, &Int::ZERO, &*this.len.get()));
    Ok(())
}

/// CPython: Objects/rangeobject.c:1105 longrangeiter_next
#[slot]
fn longrangeiter_next(this: &LongRangeIterator) -> Option<Ref<Int>> {
    let item = this.len.get().is_positive().then(|| this.start.get())?;
    this.skip(&Int::ONE);
    Some(item)
}

/// CPython: Objects/rangeobject.c:1126 PyLongRangeIter_Type
#[builtin_type(LongRangeIterator)]
pub static LONG_RANGE_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "longrange_iterator",
    basicsize: 40,
    flags: DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: longrangeiter_next,
    methods: [longrangeiter_len, longrangeiter_reduce, longrangeiter_setstate],
};

/// The start, stop, step and length, if they all fit.
fn small_parts(range: &Range) -> Option<[i64; 4]> {
    Some([range.start.small()?, range.stop.small()?, range.step.small()?, range.length.small()?])
}

/// CPython: Objects/rangeobject.c:1160 range_iter
#[slot]
pub fn range_iter(this: &Range) -> Object {
    match small_parts(this) {
        // The step past the last item overshoots the stop by less than a whole step.
        Some([start, stop, step, len])
            if len == 0 || stop.checked_add(step - step.signum()).is_some() =>
        {
            RangeIterator::object(start, step, len)
        }
        _ => LongRangeIterator::object(this.start.clone(), this.step.clone(), this.length.clone()),
    }
}

/// Iterates from the last item to the first.
///
/// CPython: Objects/rangeobject.c:1215 range_reverse
#[clinic(__reversed__(self))]
pub fn range_reverse(this: &Range) -> Object {
    if let Some([start, _, step, len]) = small_parts(this)
        && let (Some(backwards), Some(stop)) = (step.checked_neg(), start.checked_sub(step))
    {
        return RangeIterator::object(stop.wrapping_add(len.wrapping_mul(step)), backwards, len);
    }
    let last = this.compute_item(&this.length.subtract(&Int::ONE));
    LongRangeIterator::object(last, this.step.negate(), this.length.clone())
}
