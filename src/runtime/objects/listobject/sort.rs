//! `list.sort`: computes the keys, chooses how to compare them, and puts the items in order.
//!
//! The merges move copies of the keys, each with its original position. Where all the keys are
//! small ints, floats or Latin-1 strings, those copies are plain Rust values.

use std::mem;

use super::{drop_backwards, timsort, with_room};
use crate::objects::tupleobject::first_difference;
use crate::objects::typeobject::RichCompareFunc;
use crate::objects::unicodeobject::Units;
use crate::prelude::*;

/// Sorts the list in place, from least to greatest. Equal items keep their order.
///
/// With `key`, it calls that once on each item and compares the results.
/// With `reverse`, the greatest comes first.
///
/// CPython: Objects/listobject.c:2900 list_sort_impl
#[clinic(sort(self, /, *, key=None, reverse=False))]
pub fn list_sort(this: &List, key: Option<&Object>, reverse: bool) -> PyResult<()> {
    // The list looks empty meanwhile, and whatever is put in it is thrown away.
    let mut items = this.items.take();
    let was_lent = this.is_lent.replace(true);

    let sorted = compute_keys(&items, key).and_then(|keys| sort_items(&mut items, keys, reverse));

    let is_untouched = this.is_lent.replace(was_lent) && this.is_empty();
    drop_backwards(this.items.replace(items));
    sorted?;
    if is_untouched { Ok(()) } else { Err(value_error!("list modified during sort")) }
}

fn compute_keys(items: &[Object], function: Option<&Object>) -> PyResult<Option<Vec<Object>>> {
    let Some(function) = function else { return Ok(None) };
    let mut keys = with_room(items.len())?;
    for item in items {
        match function.call(std::slice::from_ref(item)) {
            Ok(key) => keys.push(key),
            Err(error) => {
                drop_backwards(keys);
                return Err(error);
            }
        }
    }
    Ok(Some(keys))
}

/// After an error, the items are left as far as the sort had got.
fn sort_items(items: &mut [Object], mut keys: Option<Vec<Object>>, reverse: bool) -> PyResult<()> {
    if items.len() < 2 {
        return Ok(());
    }
    let (order, outcome) = sorted_order(keys.as_deref().unwrap_or(items), reverse)?;
    permute(order, |first, second| {
        items.swap(first, second);
        // The keys are released in sorted order too.
        if let Some(keys) = &mut keys {
            keys.swap(first, second);
        }
    });
    if reverse {
        items.reverse();
    }
    outcome
}

/// Brings to each position what was at `order[position]`, by following the cycles.
fn permute(mut order: Vec<usize>, mut swap: impl FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut position = start;
        loop {
            let source = mem::replace(&mut order[position], position);
            if source == start || source == position {
                break;
            }
            swap(position, source);
            position = source;
        }
    }
}

/// The positions of the keys from least to greatest, and whether the sort got to its end.
type Sorted = (Vec<usize>, PyResult<()>);

/// CPython: Objects/listobject.c:2795 unsafe_long_compare
fn as_small_int(key: &Object) -> Option<i64> {
    key.downcast_exact::<Int>()?.small()
}

/// CPython: Objects/listobject.c:2820 unsafe_float_compare
fn as_float(key: &Object) -> Option<f64> {
    Some(key.downcast_exact::<Float>()?.0)
}

/// CPython: Objects/listobject.c:2771 unsafe_latin_compare
fn as_latin1(key: &Object) -> Option<&[u8]> {
    if let Units::Latin1(bytes) = key.downcast_exact::<Str>()?.units() { Some(bytes) } else { None }
}

fn sorted_order(keys: &[Object], reverse: bool) -> PyResult<Sorted> {
    let plain = sort_plain(keys, reverse, as_small_int)
        .or_else(|| sort_plain(keys, reverse, as_float))
        .or_else(|| sort_plain(keys, reverse, as_latin1));
    plain.unwrap_or_else(|| {
        let comparison = Comparison::choose(keys);
        sort_by(keys.iter(), keys.len(), reverse, |left, right| comparison.less(left, right))
    })
}

/// Sorts by Rust values, if `unwrap` gives one for every key.
fn sort_plain<'a, K: Copy + PartialOrd>(
    keys: &'a [Object],
    reverse: bool,
    unwrap: impl Fn(&'a Object) -> Option<K>,
) -> Option<PyResult<Sorted>> {
    let values = keys.iter().filter_map(&unwrap);
    let is_plain = keys.iter().all(|key| unwrap(key).is_some());
    is_plain.then(|| sort_by(values, keys.len(), reverse, |left, right| Ok(left < right)))
}

/// A descending sort starts from the reverse order, so that reversing its result is stable.
fn sort_by<K: Copy>(
    keys: impl Iterator<Item = K>,
    count: usize,
    reverse: bool,
    less: impl Fn(K, K) -> PyResult<bool>,
) -> PyResult<Sorted> {
    let (mut numbered, mut order) = (with_room(count)?, with_room(count)?);
    numbered.extend(keys.zip(0..));
    if reverse {
        numbered.reverse();
    }
    let outcome = timsort::sort(&mut numbered, |(left, _), (right, _)| less(left, right));
    order.extend(numbered.iter().map(|&(_, position)| position));
    Ok((order, outcome))
}

/// How to compare keys that stay objects.
struct Comparison {
    /// Every key is an exact tuple with at least one item.
    in_tuples: bool,
    /// The slot of the one type of all the keys or, if they are tuples, of their first items.
    slot: Option<Slot<RichCompareFunc>>,
}

impl Comparison {
    fn choose(keys: &[Object]) -> Self {
        fn first_item(key: &Object) -> Option<&Object> {
            key.downcast_exact::<Tuple>()?.first()
        }
        let in_tuples = keys.iter().all(|key| first_item(key).is_some());
        let mut subjects =
            keys.iter().map(|key| first_item(key).filter(|_| in_tuples).unwrap_or(key));
        let ty = subjects.next().map(Object::ty);
        let common = ty.filter(|ty| subjects.all(|subject| subject.has_type(ty)));
        Self { in_tuples, slot: common.and_then(|ty| ty.slots.tp_richcompare.get()) }
    }

    /// CPython: Objects/listobject.c:2840 unsafe_tuple_compare
    fn less(&self, left: &Object, right: &Object) -> PyResult<bool> {
        let (true, Some(left), Some(right)) =
            (self.in_tuples, left.downcast::<Tuple>(), right.downcast::<Tuple>())
        else {
            return self.less_by_slot(left, right);
        };
        match first_difference(left, right)? {
            None => Ok(left.len() < right.len()),
            Some(0) => self.less_by_slot(&left[0], &right[0]),
            Some(index) => left[index].rich_compare_bool(&right[index], CompareOp::Lt),
        }
    }

    /// If the slot declines, the whole protocol runs, and so asks it a second time.
    ///
    /// CPython: Objects/listobject.c:2735 unsafe_object_compare
    fn less_by_slot(&self, left: &Object, right: &Object) -> PyResult<bool> {
        if let Some(slot) = self.slot
            && left.ty().slots.tp_richcompare.get() == self.slot
        {
            let result = slot(left, right, CompareOp::Lt)?;
            if !result.is_not_implemented() {
                return result.is_true();
            }
        }
        left.rich_compare_bool(right, CompareOp::Lt)
    }
}
