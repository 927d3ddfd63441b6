//! `sys`.

use crate::prelude::*;
pub fn get_optional_attr(name: &Ref<Str>) -> Option<Object> {
    todo!()
}
pub fn get_required_attr(name: &Ref<Str>) -> PyResult<Object> {
    todo!()
}
/// `PySys_Audit`. The arguments are made only if there is a hook.
pub fn audit<A: Into<Object>>(event: &str, args: impl FnOnce() -> A) -> PyResult<()> {
    todo!()
}
pub fn write_stderr(text: std::fmt::Arguments<'_>) {
    todo!()
}
/// `_PySys_SetAttr`: `None` deletes.
pub fn set_attr(name: &Ref<Str>, value: Option<Object>) -> PyResult<()> {
    todo!()
}
/// The dictionary of `sys`, once it exists.
pub fn dict() -> Option<Ref<Dict>> {
    todo!()
}
/// `_PySys_GetSizeOf`.
pub fn get_size_of(object: &Object) -> PyResult<usize> {
    todo!()
}
