//! `list`.

use crate::prelude::*;

#[derive(Trace)]
pub struct List {
    /// Never stays borrowed while Python code runs, a drop included.
    pub items: RefCell<Vec<Object>>,
}

impl List {
    pub fn new(items: Vec<Object>) -> Ref<List> {
        todo!()
    }
    pub fn len(&self) -> usize {
        todo!()
    }
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    pub fn get(&self, index: usize) -> Option<Object> {
        todo!()
    }
    pub fn append(&self, item: Object) {
        todo!()
    }
    pub fn to_vec(&self) -> Vec<Object> {
        todo!()
    }
    pub fn to_tuple(&self) -> Ref<Tuple> {
        todo!()
    }
    /// By index, so the list may change meanwhile.
    pub fn iter(&self) -> impl Iterator<Item = Object> {
        (0..).map_while(|index| self.get(index))
    }
}

impl Ref<List> {
    pub fn extend(&self, iterable: &Object) -> PyResult<()> {
        todo!()
    }
    pub fn sort(&self) -> PyResult<()> {
        todo!()
    }
}

#[builtin_type(List, tag = LIST)]
pub static LIST_TYPE: BuiltinType = TypeSpec { name: "list" };

impl List {
    /// Replaces an item and returns the old one, or hands `item` back if there is no such index.
    pub fn replace(&self, index: usize, item: Object) -> Result<Object, Object> {
        todo!()
    }
    /// `PyList_Insert`.
    pub fn insert(&self, index: isize, item: Object) {
        todo!()
    }
    /// `PyList_GetSlice`: the range is clamped.
    pub fn slice(&self, range: std::ops::Range<usize>) -> Ref<List> {
        todo!()
    }
    /// `PyList_SetSlice`: the range is clamped, and `None` deletes.
    pub fn set_slice(&self, range: std::ops::Range<usize>, items: Option<&Object>) -> PyResult<()> {
        todo!()
    }
    pub fn reverse(&self) {
        todo!()
    }
    pub fn clear(&self) {
        todo!()
    }
}

#[derive(Trace)]
pub struct ListIterator;

impl ListIterator {
    pub fn new(list: Ref<List>) -> Ref<ListIterator> {
        todo!()
    }
    pub fn next(&self) -> Option<Object> {
        todo!()
    }
}

#[builtin_type(ListIterator)]
pub static LIST_ITERATOR_TYPE: BuiltinType = TypeSpec { name: "list_iterator" };

/// Appends an object.
#[clinic(append(self, object, /))]
pub fn list_append(this: &List, object: &Object) -> PyResult<()> {
    todo!()
}
