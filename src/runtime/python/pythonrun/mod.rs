//! Compiling and running source text, and reporting an exception that nothing caught.

use std::borrow::Cow;

use crate::prelude::*;

/// `_PyErr_Display`.
pub fn display_exception(file: &Object, value: &Object) {
    todo!()
}
/// `PyErr_Print`.
pub fn print_error(error: PyErr) {
    todo!()
}
/// `_PyObject_SupportedAsScript`.
pub fn is_supported_as_script(source: &Object) -> bool {
    todo!()
}
use crate::python::compile::CompilerFlags;
pub use pyspec_parser::Mode;
/// `_Py_SourceAsString`.
pub fn source_as_string<'a>(
    source: &'a Object,
    function: &str,
    what: &str,
    flags: &mut CompilerFlags,
) -> PyResult<Cow<'a, [u8]>> {
    todo!()
}
/// `Py_CompileStringObject`.
pub fn compile_string(
    source: &[u8],
    filename: &Ref<Str>,
    mode: Mode,
    flags: &mut CompilerFlags,
    optimize: i32,
) -> PyResult<Object> {
    todo!()
}
/// `PyRun_StringFlags`.
pub fn run_string(
    source: &[u8],
    mode: Mode,
    globals: &Ref<Dict>,
    locals: &Object,
    flags: &mut CompilerFlags,
) -> PyResult<Object> {
    todo!()
}
