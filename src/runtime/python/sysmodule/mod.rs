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
