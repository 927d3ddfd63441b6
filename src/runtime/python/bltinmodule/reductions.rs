//! The functions that consume a whole iterable: `all`, `any`, `min`, `max`, `sorted` and `sum`.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::objects::r#abstract::Iter;
use crate::objects::bytearrayobject::ByteArray;
use crate::objects::complexobject::Complex;
use crate::prelude::*;
use crate::python::getargs::{Signature, check_positional};

/// Whether any item has this truth value. It stops at the first that has.
fn has_item_that_is(truth: bool, iterable: &Object) -> PyResult<bool> {
    for item in iterable.iterate()? {
        if item?.is_true()? == truth {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Says whether no item is false.
///
/// CPython: Python/bltinmodule.c:319 builtin_all
#[clinic(all(iterable, /))]
pub fn builtin_all(iterable: &Object) -> PyResult<bool> {
    Ok(!has_item_that_is(false, iterable)?)
}

/// Says whether some item is true.
///
/// CPython: Python/bltinmodule.c:368 builtin_any
#[clinic(any(iterable, /))]
pub fn builtin_any(iterable: &Object) -> PyResult<bool> {
    has_item_that_is(true, iterable)
}

/// The first item that no later one `beats`.
fn best_of(
    items: impl Iterator<Item = PyResult<Object>>,
    key: Option<&Object>,
    beats: CompareOp,
) -> PyResult<Option<Object>> {
    let mut best: Option<(Object, Object)> = None;
    for item in items {
        let item = item?;
        let rank = key.map_or_else(|| Ok(item.clone()), |key| key.call(args![&item]))?;
        match &best {
            Some((best_rank, _)) if !rank.rich_compare_bool(best_rank, beats)? => {}
            _ => best = Some((rank, item)),
        }
    }
    Ok(best.map(|(_, item)| item))
}

/// CPython: Python/bltinmodule.c:1962 min_max
fn min_max(name: &'static str, beats: CompareOp, args: Args<'_>) -> PyResult<Object> {
    let positional = args.positional();
    check_positional(name, positional.len(), 1, usize::MAX)?;
    let [key, default] = Signature::keywords_only(name, &["key", "default"])
        .unpack_keywords(args.skip(positional.len()))?;
    let key = key.filter(|key| !key.is_none());
    let best = match positional {
        [iterable] => best_of(iterable.iterate()?, key, beats)?,
        _ if default.is_some() => {
            return Err(type_error!(
                "Cannot specify a default for {name}() with multiple positional arguments"
            ));
        }
        _ => best_of(positional.iter().cloned().map(Ok), key, beats)?,
    };
    let best = best.or_else(|| default.cloned());
    best.ok_or_else(|| value_error!("{name}() iterable argument is empty"))
}

/// min(iterable, *[, default=obj, key=func]) -> value
/// min(arg1, arg2, *args, *[, key=func]) -> value
///
/// Gives the first of the least items, or arguments. `default` is for an empty iterable.
///
/// CPython: Python/bltinmodule.c:2081 builtin_min
#[clinic(min(..))]
pub(super) fn builtin_min(args: Args<'_>) -> PyResult<Object> {
    min_max("min", CompareOp::Lt, args)
}

/// max(iterable, *[, default=obj, key=func]) -> value
/// max(arg1, arg2, *args, *[, key=func]) -> value
///
/// Gives the first of the greatest items, or arguments. `default` is for an empty iterable.
///
/// CPython: Python/bltinmodule.c:2098 builtin_max
#[clinic(max(..))]
pub(super) fn builtin_max(args: Args<'_>) -> PyResult<Object> {
    min_max("max", CompareOp::Gt, args)
}

/// Makes a list of the items and sorts it, as `list.sort` does with the same keywords.
///
/// CPython: Python/bltinmodule.c:2660 builtin_sorted
#[clinic(sorted(..), signature = "($module, iterable, /, *, key=None, reverse=False)")]
pub(super) fn builtin_sorted(args: Args<'_>) -> PyResult<Ref<List>> {
    check_positional("sorted", args.positional().len(), 1, 1)?;
    let list = sequence::list(&args.values[0])?;
    if args.has_keywords() {
        list.as_object().get_attr(id!(sort))?.vectorcall(args.skip(1))?;
    } else {
        list.sort()?;
    }
    Ok(list)
}

/// A sum of floats that keeps what rounding has lost, by Neumaier's method.
///
/// CPython: Python/bltinmodule.c:2741 CompensatedSum
struct CompensatedSum {
    high: f64,
    low: f64,
}

impl CompensatedSum {
    fn new(value: f64) -> Self {
        Self { high: value, low: 0.0 }
    }

    /// CPython: Python/bltinmodule.c:2753 cs_add
    #[inline]
    fn add(&mut self, value: f64) {
        let (high, sum) = (self.high, self.high + value);
        self.low += if high.abs() >= value.abs() { high - sum + value } else { value - sum + high };
        self.high = sum;
    }

    /// Adding a zero could lose the sign of the sum, and adding an infinity could make a NaN.
    ///
    /// CPython: Python/bltinmodule.c:2766 cs_to_double
    fn total(&self) -> f64 {
        if self.low != 0.0 && self.low.is_finite() { self.high + self.low } else { self.high }
    }
}

/// Adds items to a running `total` for as long as `absorb` takes them. The result is the whole
/// sum, or the sum up to and including the first item that it would not take.
fn sum_while<T>(
    items: &mut Iter,
    mut total: T,
    absorb: impl Fn(&mut T, &Object) -> PyResult<bool>,
    finish: impl Fn(&T) -> Object,
) -> PyResult<ControlFlow<Object, Object>> {
    for item in items {
        let item = item?;
        if !absorb(&mut total, &item)? {
            return number::add(&finish(&total), &item).map(Continue);
        }
    }
    Ok(Break(finish(&total)))
}

fn sum_ints(items: &mut Iter, start: Object) -> PyResult<ControlFlow<Object, Object>> {
    let small = |item: &Object| item.downcast_exact::<Int>().and_then(|int| int.small());
    let Some(total) = small(&start) else { return Ok(Continue(start)) };
    let absorb = |total: &mut i64, item: &Object| {
        let value = small(item).or_else(|| item.as_bool().map(i64::from));
        Ok(value.and_then(|value| total.checked_add(value)).map(|sum| *total = sum).is_some())
    };
    sum_while(items, total, absorb, |&total| total.into())
}

fn sum_floats(items: &mut Iter, start: Object) -> PyResult<ControlFlow<Object, Object>> {
    let Some(first) = start.downcast_exact::<Float>() else { return Ok(Continue(start)) };
    let absorb = |total: &mut CompensatedSum, item: &Object| {
        match (item.downcast_exact::<Float>(), item.downcast::<Int>()) {
            (Some(float), _) => total.add(float.0),
            (_, Some(int)) => total.add(int.to_f64()?),
            _ => return Ok(false),
        }
        Ok(true)
    };
    sum_while(items, CompensatedSum::new(first.0), absorb, |total| total.total().into())
}

fn sum_complexes(items: &mut Iter, start: Object) -> PyResult<ControlFlow<Object, Object>> {
    let Some(first) = start.downcast_exact::<Complex>() else { return Ok(Continue(start)) };
    let absorb = |[real, imag]: &mut [CompensatedSum; 2], item: &Object| {
        if let Some(complex) = item.downcast_exact::<Complex>() {
            real.add(complex.real);
            imag.add(complex.imag);
        } else if let Some(int) = item.downcast::<Int>() {
            real.add(int.to_f64()?);
        } else if let Some(float) = item.downcast::<Float>() {
            real.add(float.0);
        } else {
            return Ok(false);
        }
        Ok(true)
    };
    let total = [first.real, first.imag].map(CompensatedSum::new);
    sum_while(items, total, absorb, |[real, imag]| Complex::new(real.total(), imag.total()).into())
}

/// Adds the items to `start`, from left to right. It is meant for numbers, and refuses strings.
///
/// ---
/// The sum passes through the three unboxed loops once, in this order. That is observable: floats
/// are summed with compensation only while their loop lasts.
///
/// CPython: Python/bltinmodule.c:2792 builtin_sum_impl
#[clinic(sum(iterable, /, start=0))]
pub(super) fn builtin_sum(iterable: &Object, start: Object) -> PyResult<Object> {
    let mut items = iterable.iterate()?;
    if start.is_instance::<Str>() {
        return Err(type_error!("sum() can't sum strings [use ''.join(seq) instead]"));
    } else if start.is_instance::<Bytes>() {
        return Err(type_error!("sum() can't sum bytes [use b''.join(seq) instead]"));
    } else if start.is_instance::<ByteArray>() {
        return Err(type_error!("sum() can't sum bytearray [use b''.join(seq) instead]"));
    }
    let mut total = start;
    for sum_unboxed in [sum_ints, sum_floats, sum_complexes] {
        match sum_unboxed(&mut items, total)? {
            Break(sum) => return Ok(sum),
            Continue(partial) => total = partial,
        }
    }
    items.try_fold(total, |total, item| number::add(&total, &item?))
}
