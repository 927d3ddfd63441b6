//! Importing.

use crate::prelude::*;
/// `PyImport_ImportModule`.
pub fn import_module(name: &str) -> PyResult<Object> {
    todo!()
}
pub fn import_module_attr(module: &str, name: &str) -> PyResult<Object> {
    todo!()
}
/// `PyImport_GetModule`.
pub fn get_module(name: &Object) -> PyResult<Option<Object>> {
    todo!()
}
pub fn import_module_level(
    name: &Object,
    globals: Option<&Object>,
    fromlist: Option<&Object>,
    level: i32,
) -> PyResult<Object> {
    todo!()
}
