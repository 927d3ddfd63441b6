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
/// `PyImport_Import`.
pub fn import(name: &Object) -> PyResult<Object> {
    todo!()
}
/// `PyImport_GetModuleDict`.
pub fn modules() -> Option<Ref<Dict>> {
    todo!()
}
/// `PyImport_AddModuleRef`.
pub fn add_module(name: &Ref<Str>) -> PyResult<Ref<Module>> {
    todo!()
}
/// `_PyImport_IsDefaultImportFunc`.
pub fn is_default_import_func(function: &Object) -> bool {
    todo!()
}
