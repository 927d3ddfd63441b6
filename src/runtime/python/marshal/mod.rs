//! The format of `.pyc` files, and the `marshal` module.
//!
//! Each value is a byte for its type and then its contents; numbers are little-endian. A value
//! whose type has [`FLAG_REF`] set is numbered, and a later [`tag::REF`] stands for it.

mod cycles;
mod read;
mod write;

use self::read::{Reader, Source};
use crate::objects::r#abstract::Buffer;
use crate::prelude::*;
use crate::python::sysmodule::audit;

pub const VERSION: i32 = 5;

const MAX_MARSHAL_STACK_DEPTH: usize = 2000;
const FLAG_REF: u8 = 0x80;
/// The bits in each digit of a long.
const DIGIT_BITS: usize = 15;

/// C's `TYPE_*`.
mod tag {
    pub const NULL: u8 = b'0';
    pub const NONE: u8 = b'N';
    pub const FALSE: u8 = b'F';
    pub const TRUE: u8 = b'T';
    pub const STOPITER: u8 = b'S';
    pub const ELLIPSIS: u8 = b'.';
    pub const INT: u8 = b'i';
    /// It is read, but no longer written.
    pub const INT64: u8 = b'I';
    pub const LONG: u8 = b'l';
    pub const FLOAT: u8 = b'f';
    pub const BINARY_FLOAT: u8 = b'g';
    pub const COMPLEX: u8 = b'x';
    pub const BINARY_COMPLEX: u8 = b'y';
    /// `bytes`.
    pub const STRING: u8 = b's';
    pub const UNICODE: u8 = b'u';
    pub const INTERNED: u8 = b't';
    pub const ASCII: u8 = b'a';
    pub const ASCII_INTERNED: u8 = b'A';
    pub const SHORT_ASCII: u8 = b'z';
    pub const SHORT_ASCII_INTERNED: u8 = b'Z';
    pub const TUPLE: u8 = b'(';
    pub const SMALL_TUPLE: u8 = b')';
    pub const LIST: u8 = b'[';
    pub const DICT: u8 = b'{';
    pub const SET: u8 = b'<';
    pub const FROZENSET: u8 = b'>';
    pub const SLICE: u8 = b':';
    pub const CODE: u8 = b'c';
    pub const REF: u8 = b'r';
}

/// CPython: Python/marshal.c:1853 PyMarshal_ReadObjectFromString
pub fn read_object(data: &[u8]) -> PyResult<Object> {
    read_from_bytes(data, true)
}

/// CPython: Python/marshal.c:1732 read_object
fn read_from_bytes(data: &[u8], allow_code: bool) -> PyResult<Object> {
    audit("marshal.loads", || (Bytes::new(data),))?;
    Reader::new(Source::Bytes(data), allow_code).read()
}

/// CPython: Python/marshal.c:1928 PyMarshal_WriteObjectToString
pub fn write_object(object: &Object, version: i32) -> PyResult<Vec<u8>> {
    write::to_bytes(object, version, true)
}

/// Writes `value` to a binary file, and returns what the file's `write` does.
///
/// A value of a type that the format lacks gives ValueError, as does a code object unless
/// `allow_code` is true.
///
/// CPython: Python/marshal.c:1956 marshal_dump_impl
#[clinic(
    dump(value, file, version=?, /, *, allow_code=True),
    signature = "($module, value, file, version=version, /, *, allow_code=True)"
)]
fn marshal_dump(
    value: &Object,
    file: &Object,
    version: Option<i32>,
    allow_code: bool,
) -> PyResult<Object> {
    let data = write::to_bytes(value, version.unwrap_or(VERSION), allow_code)?;
    file.call_method(id!(write), args![Bytes::try_new(&data)?])
}

/// Reads one value from a binary file.
///
/// Data that holds no value gives EOFError, ValueError or TypeError.
///
/// CPython: Python/marshal.c:1993 marshal_load_impl
#[clinic(load(file, /, *, allow_code=True))]
fn marshal_load(file: &Object, allow_code: bool) -> PyResult<Object> {
    // Reading nothing shows whether the file is binary.
    let sample = file.call_attribute(id!(read), args![0])?;
    if !sample.is_instance::<Bytes>() {
        return Err(type_error!("file.read() returned not bytes but {:.100}", sample.type_name()));
    }
    audit("marshal.load", Tuple::empty)?;
    Reader::new(Source::File { file, last_read: Vec::new() }, allow_code).read()
}

/// Returns the bytes that `dump` would write for `value`.
///
/// CPython: Python/marshal.c:2053 marshal_dumps_impl
#[clinic(
    dumps(value, version=?, /, *, allow_code=True),
    signature = "($module, value, version=version, /, *, allow_code=True)"
)]
fn marshal_dumps(value: &Object, version: Option<i32>, allow_code: bool) -> PyResult<Ref<Bytes>> {
    Bytes::try_new(&write::to_bytes(value, version.unwrap_or(VERSION), allow_code)?)
}

/// Reads one value from the start of a bytes-like object, and ignores the rest.
///
/// Data that holds no value gives EOFError, ValueError or TypeError.
///
/// CPython: Python/marshal.c:2076 marshal_loads_impl
#[clinic(loads(bytes, /, *, allow_code=True))]
fn marshal_loads(bytes: Buffer, allow_code: bool) -> PyResult<Object> {
    read_from_bytes(&bytes.to_bytes()?, allow_code)
}

/// CPython: Python/marshal.c:2136 marshal_module_exec
fn marshal_exec(module: &Ref<Module>) -> PyResult<()> {
    module.as_object().set_attr(id!(version), &VERSION.into())
}

/// Saves and restores Python values in the binary format of `.pyc` files.
///
/// The format holds None, Ellipsis, StopIteration, numbers, strings, bytes, slices and code
/// objects, and tuples, lists, sets and dicts of those. It is the same on every machine, but
/// changes between versions of Python. `version` is the newest form of it.
#[builtin_module]
pub static MARSHAL_MODULE: ModuleDef = ModuleDef {
    name: "marshal",
    methods: [marshal_dump, marshal_load, marshal_dumps, marshal_loads],
    exec: marshal_exec,
};
