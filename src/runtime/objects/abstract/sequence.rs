//! The sequence protocol.
//!
//! A class written in Python has no `sq_concat` or `sq_repeat`, so those operations fall back on
//! its number slots.

use smallvec::SmallVec;

use super::number::{binary_iop1, binary_op1};
use super::{Iter, reword};
use crate::prelude::*;

/// C's `tp_as_sequence != NULL`. Every heap type has that table, even if it is empty.
pub(super) fn has_methods(ty: &Type) -> bool {
    let slots = &ty.slots;
    ty.has_flag(TypeFlags::HEAPTYPE)
        || slots.sq_length.get().is_some()
        || slots.sq_item.get().is_some()
        || slots.sq_concat.get().is_some()
        || slots.sq_contains.get().is_some()
}

/// CPython: Objects/abstract.c:1672 PySequence_Check
pub fn check(object: &Object) -> bool {
    !object.is_instance::<Dict>() && object.ty().slots.sq_item.get().is_some()
}

/// CPython: Objects/abstract.c:1681 PySequence_Size
pub fn size(object: &Object) -> PyResult<usize> {
    match object.ty().slots.sq_length.get() {
        Some(length) => length(object),
        None => Err(mapping::no_length(object, "sequence")),
    }
}

/// CPython: Objects/abstract.c:1712 PySequence_Concat
pub fn concat(left: &Object, right: &Object) -> PyResult<Object> {
    match left.ty().slots.sq_concat.get() {
        Some(concat) => concat(left, right),
        None => concat_as_numbers(left, right, || binary_op1(left, right, |it| &it.nb_add)),
    }
}

/// CPython: Objects/abstract.c:1769 PySequence_InPlaceConcat
pub fn inplace_concat(left: &Object, right: &Object) -> PyResult<Object> {
    let ty = left.ty();
    match ty.slots.sq_inplace_concat.get().or(ty.slots.sq_concat.get()) {
        Some(concat) => concat(left, right),
        None => concat_as_numbers(left, right, || {
            binary_iop1(left, right, |it| &it.nb_inplace_add, |it| &it.nb_add)
        }),
    }
}

fn concat_as_numbers(
    left: &Object,
    right: &Object,
    add: impl FnOnce() -> PyResult<Option<Object>>,
) -> PyResult<Object> {
    let sum = if check(left) && check(right) { add()? } else { None };
    sum.ok_or_else(|| type_error!("'{:.200}' object can't be concatenated", left.type_name()))
}

/// CPython: Objects/abstract.c:1738 PySequence_Repeat
pub fn repeat(object: &Object, count: isize) -> PyResult<Object> {
    if let Some(repeat) = object.ty().slots.sq_repeat.get() {
        return repeat(object, count);
    }
    let multiply = || binary_op1(object, &count.into(), |it| &it.nb_multiply);
    let product = if check(object) { multiply()? } else { None };
    product.ok_or_else(|| type_error!("'{:.200}' object can't be repeated", object.type_name()))
}

/// Counts a negative index from the end, if the sequence has a length.
fn from_end(object: &Object, index: isize) -> PyResult<isize> {
    match object.ty().slots.sq_length.get() {
        Some(length) if index < 0 => Ok(index + length(object)? as isize),
        _ => Ok(index),
    }
}

/// CPython: Objects/abstract.c:1832 PySequence_GetItem
pub fn get_item(object: &Object, index: isize) -> PyResult<Object> {
    match object.ty().slots.sq_item.get() {
        Some(item) => item(object, from_end(object, index)?),
        None if mapping::check(object) => Err(not_a_sequence(object)),
        None => Err(type_error!("'{:.200}' object does not support indexing", object.type_name())),
    }
}

fn not_a_sequence(object: &Object) -> PyErr {
    type_error!("{:.200} is not a sequence", object.type_name())
}

/// CPython: Objects/abstract.c:1884 PySequence_SetItem
pub fn set_item(object: &Object, index: isize, value: &Object) -> PyResult<()> {
    assign_item(object, index, Some(value))
}

/// CPython: Objects/abstract.c:1917 PySequence_DelItem
pub fn del_item(object: &Object, index: isize) -> PyResult<()> {
    assign_item(object, index, None)
}

pub(super) fn assign_item(object: &Object, index: isize, value: Option<&Object>) -> PyResult<()> {
    let ty = object.ty();
    if let Some(assign) = ty.slots.sq_ass_item.get() {
        return assign(object, from_end(object, index)?, value);
    }
    Err(match value {
        _ if ty.slots.mp_ass_subscript.get().is_some() => not_a_sequence(object),
        Some(_) => type_error!("'{:.200}' object does not support item assignment", ty.name()),
        None => type_error!("'{:.200}' object doesn't support item deletion", ty.name()),
    })
}

/// Python's `tuple()`. Unlike `list()`, it asks for no length hint.
///
/// CPython: Objects/abstract.c:1996 PySequence_Tuple
pub fn tuple(iterable: &Object) -> PyResult<Ref<Tuple>> {
    match Fast::exact(iterable) {
        Some(Fast::Tuple(tuple)) => return Ok(tuple),
        Some(Fast::List(list)) => return list.try_to_tuple(),
        None => {}
    }
    let mut items = SmallVec::<[Object; 8]>::new();
    for item in iterable.iterate()? {
        items.try_reserve(1).map_err(|_| PyErr::no_memory())?;
        items.push(item?);
    }
    Ok(Tuple::try_new(items)?)
}

/// CPython: Objects/abstract.c:2072 PySequence_List
pub fn list(iterable: &Object) -> PyResult<Ref<List>> {
    let list = List::new(Vec::new());
    list.extend(iterable)?;
    Ok(list)
}

/// Items that can be indexed without running any code. A list may be the caller's own, and so
/// may change.
pub enum Fast {
    List(Ref<List>),
    Tuple(Ref<Tuple>),
}

impl Fast {
    fn exact(object: &Object) -> Option<Self> {
        let list = object.downcast_exact().cloned().map(Self::List);
        list.or_else(|| object.downcast_exact().cloned().map(Self::Tuple))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::List(list) => list.len(),
            Self::Tuple(tuple) => tuple.len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, index: usize) -> Option<Object> {
        match self {
            Self::List(list) => list.get(index),
            Self::Tuple(tuple) => tuple.get(index).cloned(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Object> {
        (0..).map_while(|index| self.get(index))
    }

    pub fn to_vec(&self) -> Vec<Object> {
        match self {
            Self::List(list) => list.to_vec(),
            Self::Tuple(tuple) => tuple.to_vec(),
        }
    }

    pub fn to_tuple(&self) -> Ref<Tuple> {
        match self {
            Self::List(list) => list.to_tuple(),
            Self::Tuple(tuple) => tuple.clone(),
        }
    }
}

/// The items of an iterable. `message` is that of the `TypeError` for anything else.
///
/// CPython: Objects/abstract.c:2095 PySequence_Fast
pub fn fast(iterable: &Object, message: &str) -> PyResult<Fast> {
    if let Some(items) = Fast::exact(iterable) {
        return Ok(items);
    }
    let iterator = reword(iterable.get_iter(), || type_error!("{message}"))?;
    list(&iterator).map(Fast::List)
}

/// Yields, for each item in turn, whether it equals `wanted`.
///
/// CPython: Objects/abstract.c:2129 _PySequence_IterSearch
fn iter_search(
    iterable: &Object,
    wanted: &Object,
    expected: &str,
) -> PyResult<impl Iterator<Item = PyResult<bool>>> {
    let iterator = reword(iterable.get_iter(), || {
        type_error!("argument of type '{:.200}' is not {expected}", iterable.type_name())
    })?;
    Ok(Iter(iterator).map(move |item| item?.equals(wanted)))
}

fn first_match(matches: impl Iterator<Item = PyResult<bool>>) -> PyResult<Option<usize>> {
    for (position, is_equal) in matches.enumerate() {
        if is_equal? {
            return Ok(Some(position));
        }
    }
    Ok(None)
}

/// CPython: Objects/abstract.c:2222 PySequence_Count
pub fn count(iterable: &Object, item: &Object) -> PyResult<usize> {
    iter_search(iterable, item, "iterable")?.map(|is_equal| is_equal.map(usize::from)).sum()
}

/// Python's `item in container`.
///
/// CPython: Objects/abstract.c:2231 PySequence_Contains
#[inline]
pub fn contains(container: &Object, item: &Object) -> PyResult<bool> {
    match container.ty().slots.sq_contains.get() {
        Some(contains) => contains(container, item),
        None => iter_contains(container, item),
    }
}

/// What `in` means for an object without `__contains__`.
pub fn iter_contains(iterable: &Object, item: &Object) -> PyResult<bool> {
    Ok(first_match(iter_search(iterable, item, "a container or iterable")?)?.is_some())
}

/// CPython: Objects/abstract.c:2252 PySequence_Index
pub fn index(iterable: &Object, item: &Object) -> PyResult<usize> {
    first_match(iter_search(iterable, item, "iterable")?)?
        .ok_or_else(|| value_error!("sequence.index(x): x not in sequence"))
}
