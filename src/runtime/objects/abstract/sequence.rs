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
