//! `slice` and `Ellipsis`.
//!
//! A sequence applies a slice in two steps: [`Slice::unpack`], which can run Python code that
//! resizes the sequence, and then [`Unpacked::adjust`] with the length that it has by then.

use std::ops::Range;

use crate::prelude::*;
use crate::python::ceval::slice_index;
use crate::python::choices;
use crate::python::getargs::{check_no_keywords, check_positional};
use crate::python::pyhash::{XXPRIME_5, xx_round};

#[derive(Trace)]
pub struct Ellipsis;

/// The object `...`.
pub fn ellipsis() -> Object {
    constant!(Ref::new(Ellipsis)).clone()
}

/// CPython: Objects/sliceobject.c:28 ellipsis_new
#[slot]
fn ellipsis_new(_cls: &Object, args: Args<'_>) -> PyResult<Object> {
    if !args.values.is_empty() {
        return Err(type_error!("EllipsisType takes no arguments"));
    }
    Ok(ellipsis())
}

/// CPython: Objects/sliceobject.c:48 ellipsis_repr
#[slot]
fn ellipsis_repr(_this: &Object) -> Ref<Str> {
    Str::new("Ellipsis")
}

/// CPython: Objects/sliceobject.c:54 ellipsis_reduce
#[clinic(__reduce__(self))]
fn ellipsis_reduce(this: &Object) -> Ref<Str> {
    ellipsis_repr(this)
}

/// The type whose only instance is written `...`.
///
/// CPython: Objects/sliceobject.c:69 PyEllipsis_Type
#[builtin_type(Ellipsis)]
pub static ELLIPSIS_TYPE: BuiltinType = TypeSpec {
    name: "ellipsis",
    basicsize: 16,
    signature: "()",
    tp_repr: ellipsis_repr,
    tp_new: ellipsis_new,
    methods: [ellipsis_reduce],
};

/// Each part is any object, and `None` where it was left out. The step is freed first.
pub struct Slice {
    pub step: Object,
    pub start: Object,
    pub stop: Object,
}

impl Trace for Slice {
    /// CPython: Objects/sliceobject.c:625 slice_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        self.start.traverse(visit);
        self.stop.traverse(visit);
        self.step.traverse(visit);
    }
}

/// A slice as machine integers, not yet fitted to a sequence. The step can be negated.
#[derive(Clone, Copy)]
pub struct Unpacked {
    pub start: isize,
    pub stop: isize,
    pub step: isize,
}

/// A slice fitted to a sequence. With a negative step, either end may be -1.
#[derive(Clone, Copy)]
pub struct SliceIndices {
    pub start: isize,
    pub stop: isize,
    pub step: isize,
    pub len: usize,
}

impl Slice {
    /// CPython: Objects/sliceobject.c:144 PySlice_New
    #[inline]
    pub fn new(start: Object, stop: Object, step: Object) -> Ref<Slice> {
        Ref::new(Self { start, stop, step })
    }

    /// Converts the step first, and clamps what does not fit.
    ///
    /// CPython: Objects/sliceobject.c:218 PySlice_Unpack
    pub fn unpack(&self) -> PyResult<Unpacked> {
        let step = slice_index(&self.step)?.unwrap_or(1).max(-isize::MAX);
        if step == 0 {
            return Err(zero_step());
        }
        let start = slice_index(&self.start)?.unwrap_or(if step < 0 { isize::MAX } else { 0 });
        let stop =
            slice_index(&self.stop)?.unwrap_or(if step < 0 { isize::MIN } else { isize::MAX });
        Ok(Unpacked { start, stop, step })
    }

    /// The start, stop and step for a sequence of any length, however large.
    ///
    /// CPython: Objects/sliceobject.c:396 _PySlice_GetLongIndices
    pub fn long_indices(&self, length: &Ref<Int>) -> PyResult<(Ref<Int>, Ref<Int>, Ref<Int>)> {
        let step = evaluate_slice_index(&self.step)?.unwrap_or_else(|| Int::new(1));
        if step.is_zero() {
            return Err(zero_step());
        }
        let (lower, upper) = if step.is_negative() {
            (Int::new(-1), length.subtract(&Int::ONE))
        } else {
            (Int::new(0), length.clone())
        };
        let fit = |bound: &Object, default: &Ref<Int>| -> PyResult<Ref<Int>> {
            let Some(index) = evaluate_slice_index(bound)? else { return Ok(default.clone()) };
            let index = if index.is_negative() { index.add(length) } else { index };
            Ok(match &*index {
                value if *value < *lower => lower.clone(),
                value if *value > *upper => upper.clone(),
                _ => index,
            })
        };
        let (first, last) = if step.is_negative() { (&upper, &lower) } else { (&lower, &upper) };
        Ok((fit(&self.start, first)?, fit(&self.stop, last)?, step))
    }

    fn parts(&self) -> [&Object; 3] {
        [&self.start, &self.stop, &self.step]
    }

    fn to_tuple(&self) -> Object {
        Tuple::new(self.parts().map(Object::clone)).into()
    }
}

fn zero_step() -> PyErr {
    value_error!("slice step cannot be zero")
}

/// `None` for Python's `None`.
///
/// CPython: Objects/sliceobject.c:378 evaluate_slice_index
fn evaluate_slice_index(index: &Object) -> PyResult<Option<Ref<Int>>> {
    if index.is_none() {
        return Ok(None);
    }
    if !number::has_index(index) {
        return Err(type_error!(
            "slice indices must be integers or None or have an __index__ method"
        ));
    }
    number::index(index).map(Some)
}

impl Unpacked {
    /// CPython: Objects/sliceobject.c:264 PySlice_AdjustIndices
    #[inline]
    pub fn adjust(self, length: usize) -> SliceIndices {
        let (length, step) = (length as isize, self.step);
        let (lower, upper) = if step < 0 { (-1, length - 1) } else { (0, length) };
        let fit =
            |index: isize| if index < 0 { (index + length).max(lower) } else { index.min(upper) };
        let (start, stop) = (fit(self.start), fit(self.stop));
        let span = if step < 0 { start - stop } else { stop - start }.max(0) as usize;
        let len = if step == 1 { span } else { span.div_ceil(step.unsigned_abs()) };
        SliceIndices { start, stop, step, len }
    }
}

impl SliceIndices {
    /// The selected indices, in the slice's order.
    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        (0..self.len).map(move |n| (self.start + n as isize * self.step) as usize)
    }

    /// The selected indices, given that the step is 1.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len
    }
}

/// CPython: Objects/sliceobject.c:319 slice_new
#[slot]
fn slice_new(_cls: &Object, args: Args<'_>) -> PyResult<Ref<Slice>> {
    check_no_keywords("slice", args)?;
    check_positional("slice", args.values.len(), 1, 3)?;
    let part = |index: usize| args.values.get(index).cloned().unwrap_or_else(none);
    Ok(match args.values {
        [stop] => Slice::new(none(), stop.clone(), none()),
        _ => Slice::new(part(0), part(1), part(2)),
    })
}

/// CPython: Objects/sliceobject.c:360 slice_repr
#[slot]
fn slice_repr(this: &Slice) -> PyResult<Ref<Str>> {
    try_format!("slice({}, {}, {})", this.start.repr()?, this.stop.repr()?, this.step.repr()?)
}

/// S.indices(len) -> (start, stop, stride)
///
/// Gives the arguments of the range of indices that this slice selects from a sequence of that
/// length. Bounds beyond either end are moved to it.
///
/// CPython: Objects/sliceobject.c:527 slice_indices
#[clinic(indices(self, object, /))]
fn slice_indices(this: &Slice, length: &Object) -> PyResult<(Ref<Int>, Ref<Int>, Ref<Int>)> {
    let length = number::index(length)?;
    if length.is_negative() {
        return Err(value_error!("length should not be negative"));
    }
    this.long_indices(&length)
}

/// Tells pickle how to make this slice again.
///
/// CPython: Objects/sliceobject.c:563 slice_reduce
#[clinic(__reduce__(self))]
fn slice_reduce(this: &Ref<Slice>) -> (Ref<Type>, Object) {
    (this.ty(), this.to_tuple())
}

/// CPython: Objects/sliceobject.c:578 slice_richcompare
#[slot]
fn slice_richcompare(this: &Ref<Slice>, other: &Object, op: CompareOp) -> PyResult<Object> {
    match other.downcast::<Slice>() {
        None => Ok(not_implemented()),
        Some(other) if this.is(other) => Ok(op.apply(0, 0).into()),
        Some(other) => this.to_tuple().rich_compare(&other.to_tuple(), op),
    }
}

/// As a tuple's hash, but without the length mixed in.
///
/// CPython: Objects/sliceobject.c:648 slice_hash
#[slot]
fn slice_hash(this: &Slice) -> PyResult<Hash> {
    check_recursion(" while hashing")?;
    let mut state = choices::arbitrary_hash(XXPRIME_5);
    for part in this.parts() {
        state = xx_round(state, part.hash()?);
    }
    Ok(if state == u64::MAX { 1_546_275_796 } else { state as Hash })
}

/// slice(stop)
/// slice(start, stop[, step])
///
/// The object that a subscript such as `a[1:9:2]` passes to `__getitem__`.
///
/// CPython: Objects/sliceobject.c:671 PySlice_Type
#[builtin_type(Slice)]
pub static SLICE_TYPE: BuiltinType = TypeSpec {
    name: "slice",
    basicsize: 40,
    flags: HAVE_GC,
    tp_repr: slice_repr,
    tp_hash: slice_hash,
    tp_richcompare: slice_richcompare,
    tp_new: slice_new,
    methods: [slice_indices, slice_reduce],
    members: [readonly("start", start), readonly("stop", stop), readonly("step", step)],
};
