//! The abstract base `_TextIOBase`.

use pyspec_runtime::prelude::*;

use crate::_io::iobase::IO_BASE_TYPE;
use crate::_io::unsupported;

/// Gives up the binary stream and returns it. This stream is then unusable.
///
/// CPython: Modules/_io/textio.c:67 _io__TextIOBase_detach_impl
#[clinic(detach(self, /), defining_class)]
fn base_detach(_this: &Object) -> PyResult<()> {
    Err(unsupported("detach"))
}

/// Reads at most size characters, or all the rest if size is negative.
///
/// CPython: Modules/_io/textio.c:87 _io__TextIOBase_read_impl
#[clinic(read(self, size=-1, /), defining_class)]
fn base_read(_this: &Object, _size: i32) -> PyResult<()> {
    Err(unsupported("read"))
}

/// Reads through the next line ending, but no more than size characters.
///
/// CPython: Modules/_io/textio.c:108 _io__TextIOBase_readline_impl
#[clinic(readline(self, size=-1, /), defining_class)]
fn base_readline(_this: &Object, _size: i32) -> PyResult<()> {
    Err(unsupported("readline"))
}

/// Writes s, and returns its length.
///
/// CPython: Modules/_io/textio.c:129 _io__TextIOBase_write_impl
#[clinic(write(self, s, /), defining_class)]
fn base_write(_this: &Object, _s: &str) -> PyResult<()> {
    Err(unsupported("write"))
}

/// None, unless a subclass defines it.
#[slot]
fn base_get_none(_this: &Object) -> Object {
    none()
}

/// The base of streams of characters.
#[builtin_type(shares = BaseObject)]
pub static TEXT_IO_BASE_TYPE: BuiltinType = TypeSpec {
    name: "_io._TextIOBase",
    base: IO_BASE_TYPE,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    methods: [base_detach, base_read, base_readline, base_write],
    getset: [("encoding", base_get_none), ("newlines", base_get_none), ("errors", base_get_none)],
};
