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
