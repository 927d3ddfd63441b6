//! The sequence protocol.

use crate::prelude::*;
pub fn check(object: &Object) -> bool {
    todo!()
}
pub fn size(object: &Object) -> PyResult<usize> {
    todo!()
}
pub fn get_item(object: &Object, index: isize) -> PyResult<Object> {
    todo!()
}
pub fn contains(container: &Object, item: &Object) -> PyResult<bool> {
    todo!()
}
pub fn tuple(iterable: &Object) -> PyResult<Ref<Tuple>> {
    todo!()
}
pub fn list(iterable: &Object) -> PyResult<Ref<List>> {
    todo!()
}
pub fn concat(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_concat(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn repeat(object: &Object, count: isize) -> PyResult<Object> {
    todo!()
}
pub fn inplace_repeat(object: &Object, count: isize) -> PyResult<Object> {
    todo!()
}
pub fn get_slice(object: &Object, start: isize, stop: isize) -> PyResult<Object> {
    todo!()
}
pub fn set_item(object: &Object, index: isize, value: &Object) -> PyResult<()> {
    todo!()
}
pub fn del_item(object: &Object, index: isize) -> PyResult<()> {
    todo!()
}
pub fn count(iterable: &Object, item: &Object) -> PyResult<usize> {
    todo!()
}
pub fn index(iterable: &Object, item: &Object) -> PyResult<usize> {
    todo!()
}
/// `_PySequence_IterSearch` with `PY_ITERSEARCH_CONTAINS`.
pub fn iter_contains(iterable: &Object, item: &Object) -> PyResult<bool> {
    todo!()
}
/// What `PySequence_Fast` gives. A list may be the caller's own, and so may change.
pub enum Fast {
    List(Ref<List>),
    Tuple(Ref<Tuple>),
}
impl Fast {
    pub fn len(&self) -> usize {
        todo!()
    }
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    pub fn get(&self, index: usize) -> Option<Object> {
        todo!()
    }
    pub fn to_vec(&self) -> Vec<Object> {
        todo!()
    }
    pub fn to_tuple(&self) -> Ref<Tuple> {
        todo!()
    }
    pub fn iter(&self) -> impl Iterator<Item = Object> {
        (0..).map_while(|index| self.get(index))
    }
}
/// `message` replaces that of the `TypeError` for an object that is not iterable.
pub fn fast(iterable: &Object, message: &str) -> PyResult<Fast> {
    todo!()
}
