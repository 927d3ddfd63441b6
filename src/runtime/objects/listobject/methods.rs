//! The type `list`: its slots and methods, sorting aside.
//!
//! Whatever compares items reads the list afresh at each step, since a comparison can change it.

use std::mem;
use std::ops::Range;

use super::{ListIterator, list_reversed, list_sort, with_room};
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::object::{hash_not_implemented, repr_enter};
use crate::objects::sliceobject::Unpacked;
use crate::objects::stringlib::{check_room, vec_with_capacity};
use crate::objects::tupleobject::{SearchBound, Subscript, repr_items};
use crate::prelude::*;
use crate::python::getargs::{check_no_keywords, check_positional};

/// CPython: Objects/listobject.c:630 list_repr
#[slot]
fn list_repr(this: &Ref<List>) -> PyResult<Ref<Str>> {
    if this.is_empty() {
        return Ok(Str::new("[]"));
    }
    let Some(_guard) = repr_enter(this.as_object()) else { return Ok(Str::new("[...]")) };
    repr_items("[", &mut this.iter(), "]")
}

/// CPython: Objects/listobject.c:644 list_length
#[slot]
fn list_length(this: &List) -> usize {
    this.len()
}

fn find(list: &List, value: &Object, range: Range<usize>) -> PyResult<Option<usize>> {
    for index in range {
        let Some(item) = list.get(index) else { break };
        if item.equals(value)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// CPython: Objects/listobject.c:650 list_contains
#[slot]
fn list_contains(this: &List, value: &Object) -> PyResult<bool> {
    Ok(find(this, value, 0..usize::MAX)?.is_some())
}

/// CPython: Objects/listobject.c:669 list_item
#[slot]
fn list_item(this: &List, index: isize) -> PyResult<Object> {
    this.get(index as usize).ok_or_else(|| error!(IndexError, "list index out of range"))
}

/// CPython: Objects/listobject.c:772 list_concat
#[slot]
fn list_concat(this: &List, other: &Object) -> PyResult<Ref<List>> {
    let Some(other) = other.downcast::<List>() else {
        let found = other.type_name();
        return Err(type_error!("can only concatenate list (not \"{found:.200}\") to list"));
    };
    let mut items = with_room(this.len() + other.len())?;
    items.extend_from_slice(&this.items.borrow());
    items.extend_from_slice(&other.items.borrow());
    Ok(List::new(items))
}

/// CPython: Objects/listobject.c:790 list_repeat_lock_held
#[slot]
fn list_repeat(this: &List, count: isize) -> PyResult<Ref<List>> {
    let length = this.len().saturating_mul(count.max(0) as usize);
    let mut items = with_room(length)?;
    match this.items.borrow().as_slice() {
        [] => {}
        [only] => items.resize(length, only.clone()),
        several => (0..count).for_each(|_| items.extend_from_slice(several)),
    }
    Ok(List::new(items))
}

/// CPython: Objects/listobject.c:1067 list_inplace_repeat
#[slot]
fn list_inplace_repeat(this: &Ref<List>, count: isize) -> PyResult<Ref<List>> {
    this.repeat_in_place(count)?;
    Ok(this.clone())
}

/// CPython: Objects/listobject.c:1509 list_inplace_concat
#[slot]
fn list_inplace_concat(this: &Ref<List>, other: &Object) -> PyResult<Ref<List>> {
    this.extend(other)?;
    Ok(this.clone())
}

/// CPython: Objects/listobject.c:1083 list_ass_item_lock_held
#[slot]
fn list_ass_item(this: &List, index: isize, value: Option<&Object>) -> PyResult<()> {
    let index = index as usize;
    if index >= this.len() {
        return Err(error!(IndexError, "list assignment index out of range"));
    }
    let _old = match value {
        Some(value) => mem::replace(&mut this.items.borrow_mut()[index], value.clone()),
        None => this.items.borrow_mut().remove(index),
    };
    Ok(())
}

/// CPython: Objects/listobject.c:3647 list_subscript
#[slot]
pub fn list_subscript(this: &List, key: &Object) -> PyResult<Object> {
    match Subscript::parse(key, "list", || this.len())? {
        Subscript::Index(index) => list_item(this, index),
        Subscript::Slice(slice) => Ok(this.select(slice.adjust(this.len()))?.into()),
    }
}

/// CPython: Objects/listobject.c:3688 list_ass_subscript_lock_held
#[slot]
pub fn list_ass_subscript(this: &List, key: &Object, value: Option<&Object>) -> PyResult<()> {
    match (Subscript::parse(key, "list", || this.len())?, value) {
        (Subscript::Index(index), _) => list_ass_item(this, index, value),
        (Subscript::Slice(slice), Some(value)) => assign_slice(this, slice, value),
        (Subscript::Slice(slice), None) => delete_slice(this, slice),
    }
}

/// The slice is fitted to the list only after the value has been iterated over.
fn assign_slice(list: &List, slice: Unpacked, value: &Object) -> PyResult<()> {
    let source = sequence::fast(value, "must assign iterable to extended slice")?;
    check_room::<Object>(source.len())?;
    let (mut exchanged, slice) = (source.to_vec(), slice.adjust(list.len()));
    if slice.step == 1 {
        return list.splice(slice.range(), exchanged);
    }
    if exchanged.len() != slice.len {
        let (given, expected) = (exchanged.len(), slice.len);
        return Err(value_error!(
            "attempt to assign sequence of size {given} to extended slice of size {expected}"
        ));
    }
    for (index, item) in slice.iter().zip(&mut exchanged) {
        mem::swap(&mut list.items.borrow_mut()[index], item);
    }
    Ok(())
}

/// Whichever way an extended slice runs, its items are released from left to right.
fn delete_slice(list: &List, slice: Unpacked) -> PyResult<()> {
    let slice = slice.adjust(list.len());
    if slice.step == 1 {
        return list.splice(slice.range(), Vec::new());
    }
    let (Some(first), Some(last)) = (slice.iter().next(), slice.iter().next_back()) else {
        return Ok(());
    };
    let mut is_selected = (0..slice.step.unsigned_abs()).cycle().map(|offset| offset == 0);
    let (mut removed, range) = (vec_with_capacity(slice.len)?, first.min(last)..=first.max(last));
    removed.extend(list.items.borrow_mut().extract_if(range, |_| is_selected.next() == Some(true)));
    Ok(list.resize(list.len())?)
}

/// CPython: Objects/listobject.c:3396 list_richcompare_impl
#[slot]
fn list_richcompare(this: &List, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<List>() else { return Ok(not_implemented()) };
    let unequal = || Ok((op == CompareOp::Ne).into());
    if op.is_equality() && this.len() != other.len() {
        return unequal();
    }
    let pair_at = |index| Some((this.get(index)?, other.get(index)?));
    // Identical items are equal without being asked.
    let mut index = this
        .items
        .borrow()
        .iter()
        .zip(other.items.borrow().iter())
        .take_while(|(left, right)| left.is(right))
        .count();
    while let Some((left, right)) = pair_at(index)
        && left.equals(&right)?
    {
        index += 1;
    }
    match pair_at(index) {
        None => Ok(op.apply(this.len(), other.len()).into()),
        Some(_) if op.is_equality() => unequal(),
        Some((left, right)) => left.rich_compare(&right, op),
    }
}

/// CPython: Objects/listobject.c:3982 list_iter
#[slot]
pub fn list_iter(this: &Ref<List>) -> Ref<ListIterator> {
    ListIterator::new(this.clone())
}

/// The value of `self[index]`.
#[clinic(__getitem__(self, index, /))]
fn list_getitem(this: &List, key: &Object) -> PyResult<Object> {
    list_subscript(this, key)
}

/// The memory that the list takes, in bytes.
///
/// CPython: Objects/listobject.c:3537 list___sizeof___impl
#[clinic(__sizeof__(self, /))]
fn list_sizeof(this: &Ref<List>) -> usize {
    this.ty().basicsize() + this.items.borrow().capacity() * size_of::<Object>()
}

/// Removes every item.
///
/// CPython: Objects/listobject.c:1145 py_list_clear_impl
#[clinic(clear(self, /))]
fn list_clear(this: &List) {
    this.clear();
}

/// A new list of the same items.
///
/// CPython: Objects/listobject.c:1160 list_copy_impl
#[clinic(copy(self, /))]
fn list_copy(this: &List) -> PyResult<Ref<List>> {
    list_repeat(this, 1)
}

/// Adds `object` as the last item.
///
/// CPython: Objects/listobject.c:1177 list_append_impl
#[clinic(append(self, object, /))]
pub fn list_append(this: &List, object: &Object) -> PyResult<()> {
    this.try_append(object.clone())
}

/// Puts `object` ahead of the item that is at `index`.
///
/// CPython: Objects/listobject.c:1128 list_insert_impl
#[clinic(insert(self, index, object, /))]
fn list_insert(this: &List, index: isize, object: &Object) -> PyResult<()> {
    this.make_room_for_one()?;
    this.insert(index, object.clone());
    Ok(())
}

/// Appends each item of `iterable`.
///
/// CPython: Objects/listobject.c:1468 list_extend_impl
#[clinic(extend(self, iterable, /))]
fn list_extend(this: &Ref<List>, iterable: &Object) -> PyResult<()> {
    this.extend(iterable)
}

/// Takes out the item at `index`, by default the last, and returns it.
///
/// If there is no such item, it raises IndexError.
///
/// CPython: Objects/listobject.c:1531 list_pop_impl
#[clinic(pop(self, index=-1, /))]
fn list_pop(this: &List, index: isize) -> PyResult<Object> {
    let length = this.len();
    if length == 0 {
        return Err(error!(IndexError, "pop from empty list"));
    }
    let index = if index < 0 { index + length as isize } else { index } as usize;
    if index >= length {
        return Err(error!(IndexError, "pop index out of range"));
    }
    let item = match index + 1 == length {
        true => this.items.borrow_mut().swap_remove(index),
        false => this.items.borrow_mut().remove(index),
    };
    if length == 1 {
        this.clear()
    } else {
        this.resize(length - 1)?
    }
    Ok(item)
}

/// Takes out the first item that equals `value`.
///
/// If there is none, it raises ValueError.
///
/// CPython: Objects/listobject.c:3362 list_remove_impl
#[clinic(remove(self, value, /))]
fn list_remove(this: &List, value: &Object) -> PyResult<()> {
    let index = find(this, value, 0..usize::MAX)?;
    let index = index.ok_or_else(|| value_error!("list.remove(x): x not in list"))?;
    this.splice(index..index + 1, Vec::new())
}

/// The first position, from `start` and before `stop`, of an item that equals `value`.
///
/// If there is none, it raises ValueError.
///
/// CPython: Objects/listobject.c:3283 list_index_impl
#[clinic(index(self, value, start=0, stop=sys.maxsize, /))]
fn list_index(
    this: &List,
    value: &Object,
    start: Option<SearchBound>,
    stop: Option<SearchBound>,
) -> PyResult<usize> {
    find(this, value, SearchBound::range(start, stop, this.len()))?
        .ok_or_else(|| value_error!("list.index(x): x not in list"))
}

/// How many items equal `value`.
///
/// CPython: Objects/listobject.c:3324 list_count_impl
#[clinic(count(self, value, /))]
fn list_count(this: &List, value: &Object) -> PyResult<usize> {
    this.iter().map(|item| item.equals(value).map(usize::from)).sum()
}

/// Turns the list back to front, in place.
///
/// CPython: Objects/listobject.c:3190 list_reverse_impl
#[clinic(reverse(self, /))]
fn list_reverse(this: &List) {
    this.reverse();
}

#[slot]
fn list_new(cls: &Ref<Type>, _args: Args<'_>) -> Ref<List> {
    List::with_type(cls, Vec::new())
}

/// CPython: Objects/listobject.c:3481 list___init___impl
#[clinic(list(self, iterable=(), /), init = LIST_TYPE)]
fn list_init(this: &Ref<List>, iterable: Option<&Object>) -> PyResult<()> {
    this.clear();
    iterable.map_or(Ok(()), |iterable| this.extend(iterable))
}

/// CPython: Objects/listobject.c:3505 list_vectorcall
#[slot]
fn list_vectorcall(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<List>> {
    check_no_keywords("list", args)?;
    check_positional("list", args.values.len(), 0, 1)?;
    let list = list_new(cls, args);
    list_init(&list, args.values.first())?;
    Ok(list)
}

/// A mutable sequence, which starts with the items of `iterable`.
///
/// CPython: Objects/listobject.c:3880 PyList_Type
#[builtin_type(List, tag = LIST)]
pub static LIST_TYPE: BuiltinType = TypeSpec {
    name: "list",
    basicsize: 40,
    flags: HAVE_GC | BASETYPE | LIST_SUBCLASS | MATCH_SELF | SEQUENCE,
    tp_repr: list_repr,
    tp_hash: hash_not_implemented,
    tp_richcompare: list_richcompare,
    tp_iter: list_iter,
    tp_init: list_init,
    tp_new: list_new,
    tp_vectorcall: list_vectorcall,
    mp_length: list_length,
    mp_subscript: list_subscript,
    mp_ass_subscript: list_ass_subscript,
    sq_length: list_length,
    sq_concat: list_concat,
    sq_repeat: list_repeat,
    sq_item: list_item,
    sq_ass_item: list_ass_item,
    sq_contains: list_contains,
    sq_inplace_concat: list_inplace_concat,
    sq_inplace_repeat: list_inplace_repeat,
    methods: [
        list_getitem,
        list_reversed,
        list_sizeof,
        list_clear,
        list_copy,
        list_append,
        list_insert,
        list_extend,
        list_pop,
        list_remove,
        list_index,
        list_count,
        list_reverse,
        list_sort,
        class_getitem,
    ],
};
