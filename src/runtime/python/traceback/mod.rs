//! Tracebacks.

use crate::objects::frameobject::FrameObject;
use crate::prelude::*;

#[derive(Trace)]
pub struct Traceback {
    pub next: Field<Option<Ref<Traceback>>>,
    pub frame: Ref<FrameObject>,
    /// In bytes.
    pub lasti: i32,
}

impl Traceback {
    /// `_PyTraceBack_FromFrame`.
    pub fn from_frame(next: Option<Ref<Traceback>>, frame: Ref<FrameObject>) -> Ref<Traceback> {
        todo!()
    }
    pub fn line_number(&self) -> Option<i32> {
        todo!()
    }
}

/// `PyTraceBack_Here`.
pub fn here(error: &PyErr, frame: Ref<FrameObject>) {
    todo!()
}
/// `PyTraceBack_Print`.
pub fn print(traceback: &Object, file: &Object) -> PyResult<()> {
    todo!()
}
/// `_Py_DisplaySourceLine`.
pub fn display_source_line(
    file: &Object,
    filename: &Ref<Str>,
    lineno: i32,
    indent: usize,
) -> PyResult<()> {
    todo!()
}
/// The text that `_Py_DumpTraceback` writes, without running any Python code.
pub fn dump_traceback(thread: &ThreadState, write_header: bool) -> String {
    todo!()
}

#[builtin_type(Traceback)]
pub static TRACEBACK_TYPE: BuiltinType = TypeSpec { name: "traceback" };
