//! `range`. Its bounds, step and length are exact ints of any size.

mod iterator;

pub use iterator::{LONG_RANGE_ITERATOR_TYPE, RANGE_ITERATOR_TYPE, RangeIterator};
use iterator::{range_iter, range_reverse};

use crate::objects::sliceobject::Slice;
use crate::prelude::*;
use crate::python::getargs::{check_no_keywords, check_positional};

#[derive(Trace)]
pub struct Range {
    pub start: Ref<Int>,
    pub stop: Ref<Int>,
    /// Never zero.
    pub step: Ref<Int>,
    pub length: Ref<Int>,
}

/// CPython: Objects/rangeobject.c:954 get_len_of_range
fn get_len_of_range(start: i64, stop: i64, step: i64) -> u64 {
    match step {
        1 if start < stop => start.abs_diff(stop),
        _ if (step > 0) == (start < stop) => start.abs_diff(stop).div_ceil(step.unsigned_abs()),
        _ => 0,
    }
}

/// CPython: Objects/rangeobject.c:228 compute_range_length
fn compute_range_length(start: &Int, stop: &Int, step: &Int) -> PyResult<Ref<Int>> {
    if let (Int::Small(start), Int::Small(stop), Int::Small(step)) = (start, stop, step)
        && let Ok(length) = get_len_of_range(*start, *stop, *step).try_into()
    {
        return Ok(Int::new(length));
    }
    [start, stop].into_iter().try_for_each(Int::check_room)?;
    // Flooring the negated span rounds the number of steps up.
    let length = start.subtract(stop).floor_divide(step)?.negate();
    Ok(if length.is_negative() { Int::new(0) } else { length })
}

impl Range {
    /// CPython: Objects/rangeobject.c:52 make_range_object
    pub fn new(start: Ref<Int>, stop: Ref<Int>, step: Ref<Int>) -> PyResult<Ref<Range>> {
        if step.is_zero() {
            return Err(value_error!("range() arg 3 must not be zero"));
        }
        let length = compute_range_length(&start, &stop, &step)?;
        Ok(Ref::new_leaf(Self { start, stop, step, length }))
    }

    /// The item that would be at `index` if the range had no ends.
    ///
    /// CPython: Objects/rangeobject.c:318 compute_item
    fn compute_item(&self, index: &Int) -> Ref<Int> {
        self.start.add(&index.multiply(&self.step))
    }

    /// CPython: Objects/rangeobject.c:339 compute_range_item
    fn item(&self, index: Ref<Int>) -> PyResult<Ref<Int>> {
        let index = if index.is_negative() { self.length.add(&index) } else { index };
        if index.is_negative() || *index >= *self.length {
            return Err(error!(IndexError, "range object index out of range"));
        }
        Ok(self.compute_item(&index))
    }

    /// CPython: Objects/rangeobject.c:404 compute_slice
    fn slice(&self, slice: &Slice) -> PyResult<Ref<Range>> {
        let (start, stop, step) = slice.long_indices(&self.length)?;
        Self::new(self.compute_item(&start), self.compute_item(&stop), self.step.multiply(&step))
    }

    /// The index of a value, if it is in the range.
    ///
    /// CPython: Objects/rangeobject.c:444 range_contains_long
    fn position(&self, value: &Int) -> PyResult<Option<Ref<Int>>> {
        let (index, rest) = value.subtract(&self.start).divmod(&self.step)?;
        Ok((rest.is_zero() && !index.is_negative() && *index < *self.length).then_some(index))
    }

    /// The length, and as much of the start and step as makes a difference to the items.
    fn identity(&self) -> [Option<&Ref<Int>>; 3] {
        let start = (*self.length > Int::ZERO).then_some(&self.start);
        [Some(&self.length), start, (*self.length > Int::ONE).then_some(&self.step)]
    }
}

/// An `int` or `bool`, whose equality is known. A search for anything else compares each item.
fn plain_int(value: &Object) -> Option<&Ref<Int>> {
    value.downcast::<Int>().filter(|int| int.is_exact() || value.as_bool().is_some())
}

/// CPython: Objects/rangeobject.c:81 range_from_array
#[slot]
fn range_new(_cls: &Object, args: Args<'_>) -> PyResult<Ref<Range>> {
    check_no_keywords("range", args)?;
    check_positional("range", args.values.len(), 1, 3)?;
    let index = |position: usize| number::index(&args.values[position]);
    match args.values.len() {
        1 => Range::new(Int::new(0), index(0)?, Int::new(1)),
        2 => Range::new(index(0)?, index(1)?, Int::new(1)),
        _ => Range::new(index(0)?, index(1)?, index(2)?),
    }
}

/// CPython: Objects/rangeobject.c:311 range_length
#[slot]
fn range_length(this: &Range) -> PyResult<usize> {
    Ok(this.length.to_isize()?.unsigned_abs())
}

/// CPython: Objects/rangeobject.c:391 range_item
#[slot]
fn range_item(this: &Range, index: isize) -> PyResult<Ref<Int>> {
    this.item(Int::new(index as i64))
}

/// CPython: Objects/rangeobject.c:489 range_contains
#[slot]
fn range_contains(this: &Ref<Range>, value: &Object) -> PyResult<bool> {
    match plain_int(value) {
        Some(value) => Ok(this.position(value)?.is_some()),
        None => sequence::iter_contains(this.as_object(), value),
    }
}

/// Two ranges are equal if their items are.
///
/// CPython: Objects/rangeobject.c:541 range_richcompare
#[slot]
fn range_richcompare(this: &Range, other: &Object, op: CompareOp) -> Object {
    fn values(range: &Range) -> [Option<&Int>; 3] {
        range.identity().map(|part| part.map(|int| &**int))
    }
    match other.downcast::<Range>() {
        Some(other) if op.is_equality() => op.apply(values(this), values(other)).into(),
        _ => not_implemented(),
    }
}

/// CPython: Objects/rangeobject.c:579 range_hash
#[slot]
fn range_hash(this: &Range) -> PyResult<Hash> {
    Tuple::new(this.identity().map(Object::from)).as_object().hash()
}

/// rangeobject.count(value) -> integer
///
/// Counts the items that equal the value.
///
/// CPython: Objects/rangeobject.c:616 range_count
#[clinic(count(self, object, /))]
fn range_count(this: &Ref<Range>, value: &Object) -> PyResult<usize> {
    match plain_int(value) {
        Some(value) => Ok(this.position(value)?.is_some().into()),
        None => sequence::count(this.as_object(), value),
    }
}

/// rangeobject.index(value) -> integer
///
/// Finds the first item that equals the value, or raises ValueError.
///
/// CPython: Objects/rangeobject.c:634 range_index
#[clinic(index(self, object, /))]
fn range_index(this: &Ref<Range>, value: &Object) -> PyResult<Object> {
    let Some(value) = plain_int(value) else {
        return Ok(sequence::index(this.as_object(), value)?.into());
    };
    let index = this.position(value)?;
    index.map(Object::from).ok_or_else(|| value_error!("range.index(x): x not in range"))
}

/// CPython: Objects/rangeobject.c:684 range_repr
#[slot]
fn range_repr(this: &Range) -> PyResult<Ref<Str>> {
    let (start, stop) = (this.start.format(10)?, this.stop.format(10)?);
    if *this.step == Int::ONE {
        return try_format!("range({start}, {stop})");
    }
    try_format!("range({start}, {stop}, {})", this.step.format(10)?)
}

/// CPython: Objects/rangeobject.c:706 range_reduce
#[clinic(__reduce__(self))]
fn range_reduce(this: &Ref<Range>) -> Object {
    (this.ty(), (&this.start, &this.stop, &this.step)).into()
}

/// CPython: Objects/rangeobject.c:714 range_subscript
#[slot]
fn range_subscript(this: &Range, key: &Object) -> PyResult<Object> {
    if number::has_index(key) {
        return Ok(this.item(number::index(key)?)?.into());
    }
    let Some(slice) = key.downcast::<Slice>() else {
        let found = key.type_name();
        return Err(type_error!("range indices must be integers or slices, not {found:.200}"));
    };
    Ok(this.slice(slice)?.into())
}

/// CPython: Objects/rangeobject.c:743 range_bool
#[slot]
fn range_bool(this: &Range) -> bool {
    !this.length.is_zero()
}

/// range(stop) -> range object
/// range(start, stop[, step]) -> range object
///
/// The integers from `start` towards `stop`, which is left out, at intervals of `step`. By
/// default it starts at 0 and steps by 1, so that range(n) holds each index of n items.
///
/// CPython: Objects/rangeobject.c:781 PyRange_Type
#[builtin_type(Range)]
pub static RANGE_TYPE: BuiltinType = TypeSpec {
    name: "range",
    basicsize: 48,
    flags: SEQUENCE,
    tp_repr: range_repr,
    tp_hash: range_hash,
    tp_richcompare: range_richcompare,
    tp_iter: range_iter,
    tp_new: range_new,
    tp_vectorcall: range_new,
    nb_bool: range_bool,
    sq_length: range_length,
    sq_item: range_item,
    sq_contains: range_contains,
    mp_length: range_length,
    mp_subscript: range_subscript,
    methods: [range_reverse, range_reduce, range_count, range_index],
    members: [readonly("start", start), readonly("stop", stop), readonly("step", step)],
};
