//! `list`.
//!
//! The vector's capacity follows CPython's `allocated`, which `__sizeof__` shows. Items that leave
//! a list are dropped only once it is in order again and no longer borrowed.

mod iterator;
mod methods;
mod sort;
mod timsort;

use std::mem;
use std::ops::Range;

pub use iterator::*;
pub use methods::*;
pub use sort::list_sort;

use crate::objects::dictobject::{DictView, OutOfMemory, Part};
use crate::objects::sliceobject::SliceIndices;
use crate::objects::stringlib::check_room;
use crate::prelude::*;

/// CPython: Include/cpython/listobject.h:5 PyListObject
pub struct List {
    /// Never stays borrowed while Python code runs, a drop included.
    pub items: RefCell<Vec<Object>>,
    /// Set while a sort has taken the items out, until anything makes room for others.
    is_lent: Cell<bool>,
}

impl Trace for List {
    /// CPython: Objects/listobject.c:3385 list_traverse
    fn traverse(&self, visit: &mut Visitor<'_>) {
        if let Ok(items) = self.items.try_borrow() {
            items.iter().rev().for_each(visit);
        }
    }

    /// CPython: Objects/listobject.c:879 list_clear_slot
    fn clear_references(&self) {
        self.clear();
    }
}

impl Drop for List {
    /// CPython: Objects/listobject.c:549 list_dealloc
    fn drop(&mut self) {
        drop_backwards(mem::take(self.items.get_mut()));
    }
}

#[inline]
fn drop_backwards(items: Vec<Object>) {
    items.into_iter().rev().for_each(drop);
}

/// The capacity for a list that goes from one length to another: an eighth to spare, unless it
/// grows by more than that at once.
fn overallocated(old_length: usize, length: usize) -> usize {
    let roomy = length.saturating_add(length / 8 + 6) & !3;
    match length {
        0 => 0,
        _ if length.saturating_sub(old_length) > roomy.saturating_sub(length) => {
            length.saturating_add(3) & !3
        }
        _ => roomy,
    }
}

/// An empty vector with room for a number of items that a program has chosen.
pub fn with_room<T>(length: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    Ok(items)
}

impl List {
    #[inline]
    pub fn new(items: Vec<Object>) -> Ref<List> {
        Self::with_type(LIST_TYPE.get(), items)
    }

    #[inline]
    pub fn with_type(cls: &Ref<Type>, items: Vec<Object>) -> Ref<List> {
        Ref::with_type(cls, Self { items: RefCell::new(items), is_lent: Cell::new(false) })
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.items.borrow().len()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// CPython: Objects/listobject.c:375 list_get_item_ref
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Object> {
        crate::kernel::item_of(&self.items, index)
    }

    /// Replaces an item and returns the old one, or hands `item` back if there is no such index.
    ///
    /// CPython: Objects/listobject.c:448 PyList_SetItem
    #[inline(always)]
    pub fn replace(&self, index: usize, item: Object) -> Result<Object, Object> {
        match self.items.borrow_mut().get_mut(index) {
            Some(place) => Ok(mem::replace(place, item)),
            None => Err(item),
        }
    }

    /// By index, so the list may change meanwhile.
    pub fn iter(&self) -> impl Iterator<Item = Object> {
        (0..).map_while(|index| self.get(index))
    }

    pub fn to_vec(&self) -> Vec<Object> {
        self.items.borrow().clone()
    }

    /// As [`to_tuple`](Self::to_tuple), for a list that a program may have made very long.
    pub fn try_to_tuple(&self) -> PyResult<Ref<Tuple>> {
        let tuple = Tuple::try_new(self.items.borrow().iter().cloned());
        Ok(tuple?)
    }

    /// CPython: Objects/listobject.c:3216 PyList_AsTuple
    pub fn to_tuple(&self) -> Ref<Tuple> {
        Tuple::from_slice(&self.items.borrow())
    }

    /// Fits the capacity to a length that the list has just reached or is about to. It changes
    /// only if it is too small, or more than twice what is needed.
    ///
    /// CPython: Objects/listobject.c:108 list_resize
    #[inline]
    fn resize(&self, length: usize) -> Result<(), OutOfMemory> {
        let (old_length, capacity) = (self.len(), self.items.borrow().capacity());
        if (capacity / 2..=capacity).contains(&length) {
            return Ok(());
        }
        self.set_capacity(overallocated(old_length, length).max(length))
    }

    fn set_capacity(&self, capacity: usize) -> Result<(), OutOfMemory> {
        self.is_lent.set(false);
        let mut items = self.items.borrow_mut();
        let more = capacity.saturating_sub(items.len());
        items.shrink_to(capacity);
        items.try_reserve_exact(more).map_err(|_| OutOfMemory)
    }

    /// Makes room for `count` more items. A list that has no memory yet gets next to no spare.
    ///
    /// CPython: Objects/listobject.c:192 list_preallocate_exact
    fn reserve(&self, count: usize) -> Result<(), OutOfMemory> {
        if count > 0 && self.items.borrow().capacity() == 0 {
            return self.set_capacity(count.next_multiple_of(2));
        }
        self.resize(self.len() + count)
    }

    /// As [`try_append`](Self::try_append), for callers that cannot report a lack of memory.
    #[inline]
    pub fn append(&self, item: Object) {
        // If this fails, `push` tries once more and aborts.
        let _ = self.make_room_for_one();
        self.items.borrow_mut().push(item);
    }

    /// CPython: Objects/listobject.c:533 PyList_Append
    #[inline(always)]
    pub fn try_append(&self, item: Object) -> PyResult<()> {
        let mut items = self.items.borrow_mut();
        if items.len() == items.capacity() {
            drop(items);
            return self.grow_and_append(item);
        }
        items.push(item);
        Ok(())
    }

    #[inline(never)]
    fn grow_and_append(&self, item: Object) -> PyResult<()> {
        self.make_room_for_one()?;
        self.items.borrow_mut().push(item);
        Ok(())
    }

    #[inline]
    fn make_room_for_one(&self) -> Result<(), OutOfMemory> {
        let (length, capacity) = (self.len(), self.items.borrow().capacity());
        if length < capacity {
            Ok(())
        } else {
            self.set_capacity(overallocated(length, length + 1))
        }
    }

    /// A negative index counts from the end, and one that is out of range is clamped.
    ///
    /// CPython: Objects/listobject.c:476 ins1
    pub fn insert(&self, index: isize, item: Object) {
        let length = self.len();
        let index = usize::try_from(index).unwrap_or_else(|_| length.saturating_add_signed(index));
        // If this fails, `insert` tries once more and aborts.
        let _ = self.resize(length + 1);
        self.items.borrow_mut().insert(index.min(length), item);
    }

    /// CPython: Objects/listobject.c:3199 PyList_Reverse
    pub fn reverse(&self) {
        self.items.borrow_mut().reverse();
    }

    /// CPython: Objects/listobject.c:843 list_clear_impl
    pub fn clear(&self) {
        drop_backwards(self.items.take());
    }

    fn clamp(&self, range: Range<usize>) -> Range<usize> {
        let start = range.start.min(self.len());
        start..range.end.clamp(start, self.len())
    }

    /// The items of a slice that has been fitted to the list's present length.
    ///
    /// CPython: Objects/listobject.c:3610 list_slice_wrap
    #[inline]
    pub fn select(&self, slice: SliceIndices) -> PyResult<Ref<List>> {
        let (mut selected, items) = (with_room(slice.len)?, self.items.borrow());
        match slice.step {
            1 => selected.extend_from_slice(&items[slice.range()]),
            _ => selected.extend(slice.iter().map(|index| items[index].clone())),
        }
        Ok(Self::new(selected))
    }

    /// Replaces a range, which is clamped, by the items of an iterable. `None` deletes it.
    ///
    /// CPython: Objects/listobject.c:993 list_ass_slice
    pub fn set_slice(&self, range: Range<usize>, items: Option<&Object>) -> PyResult<()> {
        let items =
            items.map(|it| sequence::fast(it, "can only assign an iterable")).transpose()?;
        self.splice(range, items.map(|items| items.to_vec()).unwrap_or_default())
    }

    /// CPython: Objects/listobject.c:892 list_ass_slice_lock_held
    fn splice(&self, range: Range<usize>, mut new_items: Vec<Object>) -> PyResult<()> {
        let (range, old_length) = (self.clamp(range), self.len());
        let length = old_length - range.len() + new_items.len();
        if length == 0 {
            self.clear();
            return Ok(());
        }
        if length > old_length {
            self.resize(length)?;
        }
        check_room::<Object>(if length == old_length { 0 } else { range.len() })?;
        let removed = if length == old_length {
            self.items.borrow_mut()[range].swap_with_slice(&mut new_items);
            new_items
        } else {
            self.items.borrow_mut().splice(range, new_items).collect()
        };
        if length < old_length {
            self.resize(length)?;
        }
        drop_backwards(removed);
        Ok(())
    }

    /// CPython: Objects/listobject.c:1033 list_inplace_repeat_lock_held
    fn repeat_in_place(&self, count: isize) -> PyResult<()> {
        let length = self.len();
        if length == 0 || count == 1 {
            return Ok(());
        }
        if count < 1 {
            self.clear();
            return Ok(());
        }
        self.resize(length.saturating_mul(count as usize))?;
        let mut items = self.items.borrow_mut();
        (1..count).for_each(|_| items.extend_from_within(..length));
        Ok(())
    }

    /// CPython: Objects/listobject.c:1187 list_extend_fast
    fn extend_from_slice(&self, items: &[Object]) -> Result<(), OutOfMemory> {
        if !items.is_empty() {
            self.reserve(items.len())?;
            self.items.borrow_mut().extend_from_slice(items);
        }
        Ok(())
    }

    /// Makes room for the keys of a set or a dict. A list that stays empty keeps its memory.
    fn grow_by(&self, count: usize) -> Result<(), OutOfMemory> {
        match self.len() + count {
            0 => Ok(()),
            length => self.resize(length),
        }
    }

    /// CPython: Objects/listobject.c:1340 list_extend_dict
    fn extend_from_dict(&self, dict: &Dict, part: Part) -> PyResult<()> {
        self.grow_by(dict.len())?;
        dict.append_to(&mut self.items.borrow_mut(), part);
        Ok(())
    }

    /// Asks the iterable, and not its iterator, for a length hint.
    ///
    /// CPython: Objects/listobject.c:1225 list_extend_iter_lock_held
    fn extend_by_iterating(&self, iterable: &Object) -> PyResult<()> {
        let mut iterator = iterable.iterate()?;
        let hint = iterable.length_hint(8)?;
        // A hint that overflows may be a lie, and is ignored.
        if isize::try_from(self.len() + hint).is_ok() {
            self.reserve(hint)?;
        }
        iterator.try_for_each(|item| self.try_append(item?))?;
        Ok(self.resize(self.len())?)
    }
}

impl Ref<List> {
    /// CPython: Objects/listobject.c:1402 _list_extend
    pub fn extend(&self, iterable: &Object) -> PyResult<()> {
        if self.is(iterable) {
            self.repeat_in_place(2)
        } else if let Some(list) = iterable.downcast_exact::<List>() {
            let extended = self.extend_from_slice(&list.items.borrow());
            Ok(extended?)
        } else if let Some(tuple) = iterable.downcast_exact::<Tuple>() {
            Ok(self.extend_from_slice(tuple)?)
        } else if let Some(set) = iterable.as_exact_set() {
            self.grow_by(set.len())?;
            self.items.borrow_mut().extend(set.iter());
            Ok(())
        } else if let Some(dict) = iterable.downcast_exact::<Dict>() {
            self.extend_from_dict(dict, Part::Key)
        } else if let Some(view) = DictView::exact(iterable) {
            self.extend_from_dict(&view.dict, view.part)
        } else {
            self.extend_by_iterating(iterable)
        }
    }

    /// CPython: Objects/listobject.c:3167 PyList_Sort
    pub fn sort(&self) -> PyResult<()> {
        list_sort(self, None, false)
    }
}
