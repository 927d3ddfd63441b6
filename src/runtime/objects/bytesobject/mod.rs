//! `bytes`. The methods that it shares with `bytearray` are in `bytes_methods`.
//!
//! The only exact empty `bytes` is the shared one.

pub(super) mod escape;
pub(super) mod format;
mod type_object;

use std::cell::OnceCell;
use std::ffi::CString;

pub use escape::{decode_escape, repr};
pub use type_object::BYTES_TYPE;
pub(super) use type_object::{concat_buffers, requested_size, warn_of_bytes};

use crate::kernel::Var;
use crate::objects::r#abstract::BufferFlags;
use crate::objects::stringlib::{MAX_LENGTH, infallibly, vec_with_capacity};
use crate::prelude::*;
use crate::python::pyhash;

/// The kernel relies on this being a transparent wrapper.
#[repr(transparent)]
pub struct Bytes(Var<BytesHead, u8>);
impl Trace for Bytes {}

pub struct BytesHead {
    hash: Cell<Hash>,
}

const UNHASHED: Hash = -1;

/// CPython: Objects/bytesobject.c:34 PyBytesObject_SIZE
const BASIC_SIZE: usize = 33;

impl std::ops::Deref for Bytes {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.0.items
    }
}

impl Bytes {
    #[inline]
    fn allocate(
        ty: &Ref<Type>,
        length: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> PyResult<Ref<Bytes>> {
        if length > MAX_LENGTH - BASIC_SIZE {
            return Err(error!(OverflowError, "byte string is too large"));
        }
        let head = BytesHead { hash: Cell::new(UNHASHED) };
        Ref::from_bytes_with(ty, head, length, fill).ok_or_else(PyErr::no_memory)
    }

    /// CPython: Objects/bytesobject.c:3071 bytes_subtype_new
    pub fn with_type(ty: &Ref<Type>, bytes: &[u8]) -> PyResult<Ref<Bytes>> {
        Ref::from_bytes(ty, BytesHead { hash: Cell::new(UNHASHED) }, bytes)
            .ok_or_else(PyErr::no_memory)
    }

    #[cold]
    fn singleton(bytes: &[u8]) -> Ref<Bytes> {
        let singleton = infallibly(|| Self::with_type(BYTES_TYPE.get(), bytes));
        singleton.as_object().make_immortal();
        singleton
    }

    /// CPython: Objects/bytesobject.c:48 bytes_get_empty
    pub fn empty() -> Ref<Bytes> {
        constant!(Ref::<Bytes> => Bytes::singleton(b"")).clone()
    }

    pub fn new(bytes: &[u8]) -> Ref<Bytes> {
        infallibly(|| Self::try_new(bytes))
    }

    /// As `new`, but gives `MemoryError` where a program controls the size.
    ///
    /// CPython: Objects/bytesobject.c:138 PyBytes_FromStringAndSize
    pub fn try_new(bytes: &[u8]) -> PyResult<Ref<Bytes>> {
        static SINGLE: Global<[OnceCell<Ref<Bytes>>; 256]> =
            Global::new([const { OnceCell::new() }; 256]);
        match *bytes {
            [] => Ok(Self::empty()),
            [byte] => Ok(SINGLE[usize::from(byte)].get_or_init(|| Self::singleton(bytes)).clone()),
            _ => Self::with_type(BYTES_TYPE.get(), bytes),
        }
    }

    /// Lets `fill` write `length` bytes, which start as zeroes. It is not called for none.
    ///
    /// CPython: Objects/bytesobject.c:106 _PyBytes_FromSize
    pub fn build(length: usize, fill: impl FnOnce(&mut [u8])) -> PyResult<Ref<Bytes>> {
        if length == 0 { Ok(Self::empty()) } else { Self::allocate(BYTES_TYPE.get(), length, fill) }
    }

    /// Converts a buffer or an iterable of ints.
    ///
    /// CPython: Objects/bytesobject.c:3013 PyBytes_FromObject
    pub fn from_object(object: &Object) -> PyResult<Ref<Bytes>> {
        if let Some(bytes) = object.downcast_exact::<Bytes>() {
            return Ok(bytes.clone());
        }
        if object.has_buffer() {
            return object.get_buffer(BufferFlags::FULL_RO)?.to_bytes();
        }
        if !object.is_instance::<Str>() {
            match object.iterate() {
                Ok(items) => return Self::from_iterator(object.length_hint(64)?, items),
                Err(error) if !error.matches(&exc::TypeError) => return Err(error),
                Err(_) => {}
            }
        }
        Err(type_error!("cannot convert '{:.200}' object to bytes", object.type_name()))
    }

    /// CPython: Objects/bytesobject.c:2951 _PyBytes_FromIterator
    fn from_iterator(
        hint: usize,
        items: impl Iterator<Item = PyResult<Object>>,
    ) -> PyResult<Ref<Bytes>> {
        let mut bytes = vec_with_capacity(hint)?;
        for item in items {
            let byte = u8::try_from(number::as_isize(&item?, None)?);
            bytes.try_reserve(1)?;
            bytes.push(byte.map_err(|_| value_error!("bytes must be in range(0, 256)"))?);
        }
        Self::try_new(&bytes)
    }

    /// The result of the object's `__bytes__`, if it has one.
    fn from_special_method(object: &Object) -> PyResult<Option<Ref<Bytes>>> {
        let Some(method) = object.lookup_special(id!(__bytes__))? else { return Ok(None) };
        method.call(&[])?.into_downcast().map(Some).map_err(|other| {
            type_error!("__bytes__ returned non-bytes (type {:.200})", other.type_name())
        })
    }

    /// A copy that ends in a NUL, and must have no other.
    ///
    /// CPython: Objects/bytesobject.c:1262 PyBytes_AsStringAndSize
    pub fn to_c_string(&self) -> PyResult<CString> {
        CString::new(&self[..]).map_err(|_| value_error!("embedded null byte"))
    }

    /// CPython: Objects/bytesobject.c:1623 bytes_hash
    pub fn hash(&self) -> Hash {
        let cached = &self.0.head.hash;
        if cached.get() == UNHASHED {
            cached.set(pyhash::hash_bytes(self));
        }
        cached.get()
    }
}
