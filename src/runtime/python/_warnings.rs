//! Warnings.

use crate::prelude::*;
/// `PyErr_WarnFormat`.
pub fn warn(
    category: &'static BuiltinType,
    stack_level: isize,
    message: std::fmt::Arguments<'_>,
) -> PyResult<()> {
    todo!()
}
/// `PyErr_ResourceWarning`.
pub fn resource_warning(
    source: &Object,
    stack_level: isize,
    message: std::fmt::Arguments<'_>,
) -> PyResult<()> {
    todo!()
}
/// `PyErr_WarnExplicitObject`.
pub fn warn_explicit(
    category: &'static BuiltinType,
    message: &Ref<Str>,
    filename: &Ref<Str>,
    lineno: i32,
    module: Option<&Object>,
    registry: Option<&Object>,
) -> PyResult<()> {
    todo!()
}
/// `_PyErr_WarnUnawaitedCoroutine`.
pub fn warn_unawaited_coroutine(coroutine: &Object, qualname: &Ref<Str>) {
    todo!()
}
/// `_PyErr_WarnUnawaitedAgenMethod`.
pub fn warn_unawaited_agen_method(generator: &Object, qualname: &Ref<Str>, method: &str) {
    todo!()
}
/// `_PyWarnings_AfterFork`, in the child.
pub fn after_fork() {
    todo!()
}

/// The state is made on first use, so start-up has nothing to call.
#[builtin_module]
pub static WARNINGS_MODULE: ModuleDef = ModuleDef { name: "_warnings" };
