//! Helpers for objects that behave like files, and the first `sys.stderr`.

use crate::os::{Fd, c};
use crate::prelude::*;
use crate::python::{_warnings, fileutils, import};

/// How [`write_object`] turns an object into text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Render {
    Str,
    Repr,
}

/// CPython: Objects/fileobject.c:107 PyFile_WriteObject
pub fn write_object(object: &Object, file: &Object, render: Render) -> PyResult<()> {
    let write = file.get_method(id!(write))?;
    let text = match render {
        Render::Str => object.str()?,
        Render::Repr => object.repr()?,
    };
    write.call(file, Args::new(args![text])).map(drop)
}

/// CPython: Objects/fileobject.c:137 PyFile_WriteString
pub fn write_string(text: &str, file: &Object) -> PyResult<()> {
    write_object(&text.into(), file, Render::Str)
}

/// CPython: Objects/fileobject.c:540 _PyFile_Flush
pub fn flush(file: &Object) -> PyResult<()> {
    file.call_method(id!(flush), &[]).map(drop)
}

/// Reads a line, of at most `limit` characters if that is positive. A negative limit drops the
/// newline, and makes the end of the file an `EOFError`, as `input` does.
///
/// CPython: Objects/fileobject.c:54 PyFile_GetLine
pub fn get_line(file: &Object, limit: i32) -> PyResult<Object> {
    let line = match limit {
        ..=0 => file.call_method(id!(readline), &[])?,
        _ => file.call_attribute(id!(readline), args![limit])?,
    };
    let eof = || error!(EOFError, "EOF when reading a line");
    match (line.downcast::<Str>(), line.downcast::<Bytes>()) {
        (None, None) => Err(type_error!("object.readline() returned non-string")),
        _ if limit >= 0 => Ok(line),
        (Some(text), _) if text.is_empty() => Err(eof()),
        (_, Some(bytes)) if bytes.is_empty() => Err(eof()),
        (Some(text), _) if text.ends_with("\n") => Ok(text.substring(0..text.len() - 1).into()),
        (_, Some(bytes)) if bytes.ends_with(b"\n") => {
            Ok(Bytes::try_new(&bytes[..bytes.len() - 1])?.into())
        }
        _ => Ok(line),
    }
}

/// CPython: Objects/fileobject.c:167 PyObject_AsFileDescriptor
pub fn as_file_descriptor(object: &Object) -> PyResult<i32> {
    if object.as_bool().is_some() {
        _warnings::warn(
            &exc::RuntimeWarning,
            1,
            format_args!("bool is used as a file descriptor"),
        )?;
    }
    let number = match object.downcast::<Int>() {
        Some(number) => number.clone(),
        None => object
            .get_optional_attr(id!(fileno))?
            .ok_or_else(|| type_error!("argument must be an int, or have a fileno() method."))?
            .call(&[])?
            .into_downcast()
            .map_err(|_| type_error!("fileno() returned a non-integer"))?,
    };
    match number.to_i32()? {
        fd @ ..0 => Err(value_error!("file descriptor cannot be a negative integer ({fd})")),
        fd => Ok(fd),
    }
}

/// CPython: Objects/fileobject.c:501 PyFile_OpenCodeObject
pub fn open_code(path: &Object) -> PyResult<Object> {
    if !path.is_instance::<Str>() {
        return Err(type_error!("'path' must be 'str', not '{:.200}'", path.type_name()));
    }
    import::import_module_attr("_io", "open")?.call(args![path, "rb"])
}

#[derive(Trace)]
pub struct StdPrinter {
    fd: i32,
}

/// The stand-in for `sys.stderr` until `_io` is ready.
///
/// CPython: Objects/fileobject.c:290 PyFile_NewStdPrinter
pub fn new_std_printer(fd: i32) -> Object {
    Ref::new(StdPrinter { fd }).into()
}

/// CPython: Objects/fileobject.c:308 stdprinter_write
#[clinic(write(self, text, /), parse_tuple, varargs, error_name = "")]
fn stdprinter_write(this: &StdPrinter, text: &Ref<Str>) -> PyResult<Option<usize>> {
    match fileutils::write(Fd(this.fd), &text.encode(None, Some("backslashreplace"))?) {
        Err(error) if error.errno() == Some(c::EAGAIN) => Ok(None),
        written => written.map(Some),
    }
}

/// CPython: Objects/fileobject.c:361 stdprinter_fileno
#[clinic(fileno(self, /))]
fn stdprinter_fileno(this: &StdPrinter) -> i32 {
    this.fd
}

/// CPython: Objects/fileobject.c:382 stdprinter_isatty
#[clinic(isatty(self, /))]
fn stdprinter_isatty(this: &StdPrinter) -> bool {
    Fd(this.fd).is_terminal()
}

/// CPython: Objects/fileobject.c:376 stdprinter_noop
#[clinic(close(self, /))]
fn stdprinter_noop(_this: &StdPrinter) {}

/// CPython: Objects/fileobject.c:368 stdprinter_repr
#[slot]
fn stdprinter_repr(this: &Ref<StdPrinter>) -> Ref<Str> {
    str_format!("<stdprinter(fd={}) object at {:#x}>", this.fd, this.as_object().address())
}

/// Whether the file is closed.
///
/// CPython: Objects/fileobject.c:407 get_closed
#[slot]
fn get_closed(_this: &StdPrinter) -> bool {
    false
}

/// The file's encoding.
///
/// CPython: Objects/fileobject.c:419 get_encoding
#[slot]
fn get_encoding(_this: &StdPrinter) {}

/// The mode in which the file is open.
///
/// CPython: Objects/fileobject.c:413 get_mode
#[slot]
fn get_mode(_this: &StdPrinter) -> &'static str {
    "w"
}

/// CPython: Objects/fileobject.c:431 PyStdPrinter_Type
#[builtin_type(StdPrinter)]
pub static STD_PRINTER_TYPE: BuiltinType = TypeSpec {
    name: "stderrprinter",
    basicsize: 24,
    flags: DISALLOW_INSTANTIATION,
    tp_repr: stdprinter_repr,
    methods: [
        stdprinter_noop,
        stdprinter_noop::DEF.named("flush"),
        stdprinter_fileno,
        stdprinter_isatty,
        stdprinter_write,
    ],
    getset: [("closed", get_closed), ("encoding", get_encoding), ("mode", get_mode)],
};
