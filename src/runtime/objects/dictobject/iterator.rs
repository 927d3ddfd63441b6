//! The six iterators over a dict. They differ only in direction and in what they yield.

use super::Entry;
use crate::objects::iterobject::reduce_to_remaining;
use crate::objects::object::self_iter;
use crate::objects::tupleobject::ResultTuple;
use crate::prelude::*;

/// What a view or an iterator shows of each entry.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Key,
    Value,
    Item,
}

impl Part {
    pub(super) fn of(self, entry: &Entry) -> Object {
        match self {
            Self::Key => entry.key.clone(),
            Self::Value => entry.value.clone(),
            Self::Item => (&entry.key, &entry.value).into(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forward,
    Backward,
}

/// CPython: Objects/dictobject.c:5123 dictiterobject
#[derive(Trace)]
pub struct DictIterator {
    /// Released at the end.
    #[trace(keep)]
    dict: Field<Option<Ref<Dict>>>,
    /// The dict's length at the start, or a length that no dict has once that has changed.
    expected_length: Cell<usize>,
    /// The boundary between the entries that have been visited and the rest.
    position: Cell<usize>,
    remaining: Cell<usize>,
    result: ResultTuple,
    #[trace(skip)]
    part: Part,
    #[trace(skip)]
    direction: Direction,
}

impl Part {
    /// Only an iterator over items has a tuple to reuse.
    pub fn result_tuple(self) -> ResultTuple {
        if matches!(self, Self::Item) { ResultTuple::new(2) } else { ResultTuple::default() }
    }
}

impl DictIterator {
    /// CPython: Objects/dictobject.c:5133 dictiter_new
    pub fn new(dict: &Ref<Dict>, part: Part, direction: Direction) -> Ref<Self> {
        let end = dict.table.borrow().entries.len();
        let (ty, position) = match (direction, part) {
            (Direction::Forward, Part::Key) => (&DICT_KEY_ITERATOR_TYPE, 0),
            (Direction::Forward, Part::Value) => (&DICT_VALUE_ITERATOR_TYPE, 0),
            (Direction::Forward, Part::Item) => (&DICT_ITEM_ITERATOR_TYPE, 0),
            (Direction::Backward, Part::Key) => (&DICT_REVERSE_KEY_ITERATOR_TYPE, end),
            (Direction::Backward, Part::Value) => (&DICT_REVERSE_VALUE_ITERATOR_TYPE, end),
            (Direction::Backward, Part::Item) => (&DICT_REVERSE_ITEM_ITERATOR_TYPE, end),
        };
        let iterator = Self {
            dict: Field::new(Some(dict.clone())),
            expected_length: Cell::new(dict.len()),
            position: Cell::new(position),
            remaining: Cell::new(dict.len()),
            result: part.result_tuple(),
            part,
            direction,
        };
        Ref::with_type(ty.get(), iterator)
    }

    /// Moves past the next entry, and returns it.
    ///
    /// CPython: Objects/dictobject.c:5777 dictreviter_iter_lock_held
    #[inline]
    fn advance(&self, dict: &Dict) -> Option<Entry> {
        let table = dict.table.borrow();
        let (position, entry) = match self.direction {
            Direction::Forward => {
                table.entry_from(self.position.get()).map(|(index, entry)| (index + 1, entry))?
            }
            Direction::Backward => table.entry_before(self.position.get())?,
        };
        self.position.set(position);
        Some(entry.clone())
    }
}

/// CPython: Objects/dictobject.c:5474 dictiter_iternextitem_lock_held
#[slot]
fn dictiter_iternext(this: &DictIterator) -> PyResult<Option<Object>> {
    let Some(dict) = this.dict.get() else { return Ok(None) };
    if this.expected_length.get() != dict.len() {
        this.expected_length.set(usize::MAX);
        return Err(error!(RuntimeError, "dictionary changed size during iteration"));
    }
    let Some(Entry { key, value, .. }) = this.advance(&dict) else {
        this.dict.set(None);
        return Ok(None);
    };
    // A reverse iterator does not notice that it has yielded too much, and its count wraps.
    if this.remaining.get() == 0 && this.direction == Direction::Forward {
        this.dict.set(None);
        return Err(error!(RuntimeError, "dictionary keys changed during iteration"));
    }
    this.remaining.set(this.remaining.get().wrapping_sub(1));
    Ok(Some(match this.part {
        Part::Key => key,
        Part::Value => value,
        Part::Item => this.result.pack(&mut [key, value]).into(),
    }))
}

/// An estimate of how many items are left.
///
/// CPython: Objects/dictobject.c:5194 dictiter_len
#[clinic(__length_hint__(self, /))]
fn dictiter_len(this: &DictIterator) -> usize {
    let is_valid = this.dict.get().is_some_and(|dict| dict.len() == this.expected_length.get());
    if is_valid { this.remaining.get() } else { 0 }
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/dictobject.c:5919 dictiter_reduce
#[clinic(__reduce__(self, /))]
fn dictiter_reduce(this: &DictIterator) -> PyResult<Object> {
    let copy = DictIterator {
        dict: Field::new(this.dict.get()),
        expected_length: this.expected_length.clone(),
        position: this.position.clone(),
        remaining: this.remaining.clone(),
        result: ResultTuple::default(),
        ..*this
    };
    reduce_to_remaining(Ref::new(copy).as_object())
}

macro_rules! iterator_types {
    ($($(#[$($attribute:tt)*])* $ty:ident = $name:literal;)*) => {$(
        $(#[$($attribute)*])*
        pub static $ty: BuiltinType = TypeSpec {
            name: $name,
            basicsize: 56,
            flags: HAVE_GC | DISALLOW_INSTANTIATION,
            tp_iter: self_iter,
            tp_iternext: dictiter_iternext,
            methods: [dictiter_len, dictiter_reduce],
        };
    )*};
}

iterator_types! {
    /// CPython: Objects/dictobject.c:5317 PyDictIterKey_Type
    #[builtin_type(DictIterator)]
    DICT_KEY_ITERATOR_TYPE = "dict_keyiterator";
    /// CPython: Objects/dictobject.c:5440 PyDictIterValue_Type
    #[builtin_type(shares = DictIterator)]
    DICT_VALUE_ITERATOR_TYPE = "dict_valueiterator";
    /// CPython: Objects/dictobject.c:5740 PyDictIterItem_Type
    #[builtin_type(shares = DictIterator)]
    DICT_ITEM_ITERATOR_TYPE = "dict_itemiterator";
    /// CPython: Objects/dictobject.c:5891 PyDictRevIterKey_Type
    #[builtin_type(shares = DictIterator)]
    DICT_REVERSE_KEY_ITERATOR_TYPE = "dict_reversekeyiterator";
    /// CPython: Objects/dictobject.c:5945 PyDictRevIterValue_Type
    #[builtin_type(shares = DictIterator)]
    DICT_REVERSE_VALUE_ITERATOR_TYPE = "dict_reversevalueiterator";
    /// CPython: Objects/dictobject.c:5933 PyDictRevIterItem_Type
    #[builtin_type(shares = DictIterator)]
    DICT_REVERSE_ITEM_ITERATOR_TYPE = "dict_reverseitemiterator";
}
