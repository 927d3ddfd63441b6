//! The mapping protocol.

use crate::prelude::*;
pub fn check(object: &Object) -> bool {
    todo!()
}
pub fn get_optional_item(object: &Object, key: &Object) -> PyResult<Option<Object>> {
    todo!()
}
pub fn keys(object: &Object) -> PyResult<Ref<List>> {
    todo!()
}
pub fn values(object: &Object) -> PyResult<Ref<List>> {
    todo!()
}
pub fn items(object: &Object) -> PyResult<Ref<List>> {
    todo!()
}
pub fn size(object: &Object) -> PyResult<usize> {
    todo!()
}
pub fn has_key(object: &Object, key: &Object) -> PyResult<bool> {
    todo!()
}
