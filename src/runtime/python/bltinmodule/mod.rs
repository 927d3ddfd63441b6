//! The `builtins` module.

use crate::prelude::*;

#[clinic(__import__(name, globals=None, locals=None, fromlist=(), level=0))]
pub fn builtin_import(
    name: &Object,
    globals: Option<&Object>,
    locals: Option<&Object>,
    fromlist: Option<&Object>,
    level: i32,
) -> PyResult<Object> {
    todo!()
}
#[clinic(len(obj, /))]
pub fn builtin_len(obj: &Object) -> PyResult<usize> {
    todo!()
}
#[clinic(isinstance(obj, class_or_tuple, /))]
pub fn builtin_isinstance(obj: &Object, class_or_tuple: &Object) -> PyResult<bool> {
    todo!()
}

/// Its `exec` adds the constants and types; `exc::add_exceptions` adds the exceptions.
#[builtin_module]
pub static BUILTINS_MODULE: ModuleDef = ModuleDef { name: "builtins" };
