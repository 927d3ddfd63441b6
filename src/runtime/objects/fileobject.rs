//! Helpers for objects that behave like files.

use crate::prelude::*;

/// How [`write_object`] turns an object into text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Render {
    Str,
    Repr,
}

/// CPython: Objects/fileobject.c:0 PyFile_WriteObject
pub fn write_object(_object: &Object, _file: &Object, _render: Render) -> PyResult<()> {
    todo!()
}

/// CPython: Objects/fileobject.c:0 PyFile_WriteString
pub fn write_string(_text: &str, _file: &Object) -> PyResult<()> {
    todo!()
}

/// CPython: Objects/fileobject.c:0 _PyFile_Flush
pub fn flush(_file: &Object) -> PyResult<()> {
    todo!()
}

/// Reads a line of at most `limit` characters. A negative limit asks for `input`'s treatment.
///
/// CPython: Objects/fileobject.c:0 PyFile_GetLine
pub fn get_line(_file: &Object, _limit: i32) -> PyResult<Object> {
    todo!()
}

/// CPython: Objects/fileobject.c:0 PyObject_AsFileDescriptor
pub fn as_file_descriptor(_object: &Object) -> PyResult<i32> {
    todo!()
}

/// CPython: Objects/fileobject.c:0 PyFile_OpenCodeObject
pub fn open_code(_path: &Object) -> PyResult<Object> {
    todo!()
}

/// The stand-in for `sys.stderr` until `_io` is ready.
///
/// CPython: Objects/fileobject.c:0 PyFile_NewStdPrinter
pub fn new_std_printer(_fd: i32) -> Object {
    todo!()
}
