//! The format specification mini-language.

use crate::objects::complexobject::Complex;
use crate::prelude::*;

/// `_PyUnicode_FormatAdvancedWriter`.
pub fn format_str(value: &Ref<Str>, spec: &Str) -> PyResult<Ref<Str>> {
    todo!()
}
pub fn format_int(value: &Ref<Int>, spec: &Str) -> PyResult<Ref<Str>> {
    todo!()
}
pub fn format_float(value: &Ref<Float>, spec: &Str) -> PyResult<Ref<Str>> {
    todo!()
}
pub fn format_complex(value: &Ref<Complex>, spec: &Str) -> PyResult<Ref<Str>> {
    todo!()
}
