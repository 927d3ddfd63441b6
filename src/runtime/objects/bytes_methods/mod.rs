//! The methods that `bytes` and `bytearray` share.
//!
//! C writes many of them once for each type. Here each takes a [`ByteString`], and both types list
//! the same function. An argument's `__buffer__` or `__index__` can run any code, so a method
//! converts its arguments first, and only then borrows the receiver's bytes.

mod case;
mod cut;
mod search;
mod transform;

use std::ops::Range;

pub(super) use case::*;
pub(super) use cut::*;
pub(super) use search::*;
pub(super) use transform::*;

use crate::declare::Receiver;
use crate::objects::r#abstract::{BytesRef, Pinned};
use crate::objects::bytearrayobject::ByteArray;
use crate::objects::sliceobject::Slice;
use crate::objects::stringlib::vec_with_capacity;
use crate::prelude::*;

/// A `bytes` or a `bytearray`. What is made from one is of the same kind, and never of a subclass.
#[derive(Clone, Copy)]
pub enum ByteString<'a> {
    Bytes(&'a Ref<Bytes>),
    Array(&'a Ref<ByteArray>),
}

impl<'a> Receiver<'a> for ByteString<'a> {
    #[inline]
    fn receive(object: &'a Object) -> PyResult<Self> {
        match object.downcast() {
            Some(array) => Ok(Self::Array(array)),
            None => Receiver::receive(object).map(Self::Bytes),
        }
    }
}

impl<'a> ByteString<'a> {
    pub fn of(object: &'a Object) -> Option<Self> {
        object.downcast().map(Self::Bytes).or_else(|| object.downcast().map(Self::Array))
    }

    /// The borrow must end before any Python code runs.
    #[inline]
    pub fn read(self) -> BytesRef<'a> {
        match self {
            Self::Bytes(bytes) => BytesRef::Plain(bytes),
            Self::Array(array) => BytesRef::Guarded(array.bytes()),
        }
    }

    fn len(self) -> usize {
        self.read().len()
    }

    /// The only byte, or else what an error calls the object.
    pub fn single_byte(self) -> Result<u8, String> {
        let kind = if let Self::Bytes(_) = self { "bytes" } else { "bytearray" };
        match *self.read() {
            [byte] => Ok(byte),
            ref bytes => Err(format!("a {kind} object of length {}", bytes.len())),
        }
    }

    /// Keeps a `bytearray` from being resized for as long as the result lives.
    ///
    /// CPython: Objects/bytearrayobject.c:90 _bytearray_with_buffer
    pub(super) fn pin(self) -> Option<Pinned> {
        match self {
            Self::Bytes(_) => None,
            Self::Array(array) => Some(array.pin()),
        }
    }

    /// C's `STRINGLIB_NEW`.
    pub(super) fn make(self, bytes: &[u8]) -> PyResult<Object> {
        match self {
            Self::Bytes(_) => Ok(Bytes::try_new(bytes)?.into()),
            Self::Array(_) => Ok(ByteArray::from_slice(bytes)?.into()),
        }
    }

    /// As `make`, but a `bytearray` takes the vector over.
    fn adopt(self, bytes: Vec<u8>) -> PyResult<Object> {
        match self {
            Self::Bytes(_) => self.make(&bytes),
            Self::Array(_) => Ok(ByteArray::new(bytes).into()),
        }
    }

    /// Lets `fill` write `length` bytes, which start as zeroes.
    fn build(self, length: usize, fill: &dyn Fn(&mut [u8])) -> PyResult<Object> {
        if let Self::Bytes(_) = self {
            return Ok(Bytes::build(length, fill)?.into());
        }
        let mut bytes = vec_with_capacity(length)?;
        bytes.resize(length, 0);
        fill(&mut bytes);
        self.adopt(bytes)
    }

    /// A copy of a part. The whole of an exact `bytes` is the object itself.
    fn part(self, range: Range<usize>) -> PyResult<Object> {
        match self {
            Self::Bytes(bytes) if bytes.is_exact() && range.len() == bytes.len() => {
                Ok(bytes.into())
            }
            _ => self.make(&self.read()[range]),
        }
    }

    /// CPython: Objects/stringlib/transmogrify.h:16 return_self
    pub(super) fn unchanged(self) -> PyResult<Object> {
        self.part(0..self.len())
    }

    /// A negative index is out of range.
    #[inline]
    pub(super) fn item(self, index: isize) -> PyResult<u8> {
        let byte = self.read().get(index as usize).copied();
        byte.ok_or_else(|| self.index_out_of_range())
    }

    pub(super) fn index_out_of_range(self) -> PyErr {
        match self {
            Self::Bytes(_) => error!(IndexError, "index out of range"),
            Self::Array(_) => error!(IndexError, "bytearray index out of range"),
        }
    }

    /// Converts a key that is not a slice.
    pub(super) fn key_as_index(self, key: &Object) -> PyResult<isize> {
        if key.is_instance::<Int>() || number::has_index(key) {
            return number::as_isize(key, Some(&exc::IndexError));
        }
        let kind = if let Self::Bytes(_) = self { "byte" } else { "bytearray" };
        Err(type_error!("{kind} indices must be integers or slices, not {:.200}", key.type_name()))
    }

    /// CPython: Objects/bytesobject.c:1636 bytes_subscript
    pub(super) fn subscript(self, key: &Object) -> PyResult<Object> {
        let Some(slice) = key.downcast::<Slice>() else {
            let position = self.key_as_index(key)?;
            let position = if position < 0 { position + self.len() as isize } else { position };
            return Ok(self.item(position)?.into());
        };
        let indices = slice.unpack()?.adjust(self.len());
        if indices.step == 1 {
            return self.part(indices.range());
        }
        let bytes = self.read();
        self.build(indices.len, &|target| {
            target.iter_mut().zip(indices.iter()).for_each(|(byte, source)| *byte = bytes[source]);
        })
    }
}

/// ASCII whitespace, which for Python includes the vertical tab.
///
/// CPython: Include/cpython/pyctype.h:27 Py_ISSPACE
#[inline]
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ')
}

pub(super) fn cannot_concat(left: &Object, right: &Object) -> PyErr {
    type_error!("can't concat {:.100} to {:.100}", right.type_name(), left.type_name())
}

/// An integer as a byte. One that is too large to be an index is out of range too.
///
/// CPython: Objects/bytearrayobject.c:26 _getbytevalue
#[inline]
pub(super) fn byte_value(value: &Object) -> PyResult<u8> {
    checked_byte(number::as_isize(value, None)?)
}

#[inline]
fn checked_byte(value: isize) -> PyResult<u8> {
    u8::try_from(value).map_err(|_| value_error!("byte must be in range(0, 256)"))
}
