//! The abstract base `_BufferedIOBase`.

use pyspec_runtime::objects::r#abstract::{Buffer, WritableBuffer};
use pyspec_runtime::prelude::*;

use crate::_io::iobase::IO_BASE_TYPE;
use crate::_io::{expect_bytes, unsupported};

/// CPython: Modules/_io/bufferedio.c:51 _bufferediobase_readinto_generic
fn readinto_generic(stream: &Object, buffer: &Buffer, read: &Ref<Str>) -> PyResult<usize> {
    let data = expect_bytes(stream.call_attribute(read, args![buffer.len()])?, "read")?;
    let (requested, returned) = (buffer.len(), data.len());
    if returned > requested {
        return Err(value_error!(
            "read() returned too much data: {requested} bytes requested, {returned} returned"
        ));
    }
    buffer.write()[..returned].copy_from_slice(&data);
    Ok(returned)
}

/// CPython: Modules/_io/bufferedio.c:93 _io__BufferedIOBase_readinto_impl
#[clinic(readinto(self, buffer, /))]
fn base_readinto(this: &Object, buffer: WritableBuffer) -> PyResult<usize> {
    readinto_generic(this, &buffer, id!(read))
}

/// CPython: Modules/_io/bufferedio.c:107 _io__BufferedIOBase_readinto1_impl
#[clinic(readinto1(self, buffer, /))]
fn base_readinto1(this: &Object, buffer: WritableBuffer) -> PyResult<usize> {
    readinto_generic(this, &buffer, id!(read1))
}

/// Gives up the raw stream and returns it. This stream is then unusable.
///
/// CPython: Modules/_io/bufferedio.c:133 _io__BufferedIOBase_detach_impl
#[clinic(detach(self, /), defining_class)]
fn base_detach(_this: &Object) -> PyResult<()> {
    Err(unsupported("detach"))
}

/// Reads size bytes, or everything if size is negative. Returns fewer at the end of the stream,
/// and None if the raw stream would block before giving any.
///
/// CPython: Modules/_io/bufferedio.c:166 _io__BufferedIOBase_read_impl
#[clinic(read(self, size=-1, /), defining_class)]
fn base_read(_this: &Object, _size: i32) -> PyResult<()> {
    Err(unsupported("read"))
}

/// Reads up to size bytes, by at most one read of the raw stream.
///
/// CPython: Modules/_io/bufferedio.c:188 _io__BufferedIOBase_read1_impl
#[clinic(read1(self, size=-1, /), defining_class)]
fn base_read1(_this: &Object, _size: i32) -> PyResult<()> {
    Err(unsupported("read1"))
}

/// Writes all of b and returns its length, or raises BlockingIOError.
///
/// CPython: Modules/_io/bufferedio.c:213 _io__BufferedIOBase_write_impl
#[clinic(write(self, b, /), defining_class)]
fn base_write(_this: &Object, _b: &Object) -> PyResult<()> {
    Err(unsupported("write"))
}

/// The base of binary streams that have a buffer, and that read and write as much as is asked.
#[builtin_type(shares = BaseObject)]
pub static BUFFERED_IO_BASE_TYPE: BuiltinType = TypeSpec {
    name: "_io._BufferedIOBase",
    base: IO_BASE_TYPE,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC,
    methods: [base_detach, base_read, base_read1, base_readinto, base_readinto1, base_write],
};
