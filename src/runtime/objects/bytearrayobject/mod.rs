//! `bytearray`. The methods that it shares with `bytes` are in `bytes_methods`.
//!
//! While any export of its memory lives, its length cannot change. Bytes that are deleted from
//! the front are skipped and not moved, so a `bytearray` makes a cheap queue.

mod mutation;
mod type_object;

use std::cell::{self, RefMut};
use std::ops::Range;

pub use type_object::BYTEARRAY_TYPE;

use crate::objects::r#abstract::{BufferFlags, ByteStore, Pinned};
use crate::objects::stringlib::vec_with_capacity;
use crate::prelude::*;

/// CPython: Include/cpython/bytearrayobject.h:6 PyByteArrayObject
#[derive(Trace, Default)]
pub struct ByteArray {
    store: ByteStore,
    /// How many bytes at the front of the store have been deleted.
    start: Cell<usize>,
    /// The size of CPython's block, which has room for a final NUL.
    allocated: Cell<usize>,
}

impl ByteArray {
    pub fn new(bytes: Vec<u8>) -> Ref<ByteArray> {
        let allocated = Cell::new(if bytes.is_empty() { 0 } else { bytes.len() + 1 });
        Ref::new(Self { store: ByteStore::new(bytes), start: Cell::new(0), allocated })
    }

    /// CPython: Objects/bytearrayobject.c:146 PyByteArray_FromStringAndSize
    pub fn from_slice(bytes: &[u8]) -> PyResult<Ref<ByteArray>> {
        let mut copy = vec_with_capacity(bytes.len())?;
        copy.extend_from_slice(bytes);
        Ok(Self::new(copy))
    }

    /// `bytearray(object)`.
    ///
    /// CPython: Objects/bytearrayobject.c:120 PyByteArray_FromObject
    pub fn from_object(object: &Object) -> PyResult<Ref<ByteArray>> {
        let array = Self::new(Vec::new());
        mutation::bytearray_init(&array, Some(object), None, None)?;
        Ok(array)
    }

    /// CPython: Objects/bytearrayobject.c:126 _PyByteArray_FromBufferObject
    pub fn from_buffer(object: &Object) -> PyResult<Ref<ByteArray>> {
        Ok(Self::new(object.get_buffer(BufferFlags::FULL_RO)?.to_vec()?))
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.store.borrow().len() - self.start.get()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The borrow must end before any Python code runs.
    #[inline]
    pub fn bytes(&self) -> cell::Ref<'_, [u8]> {
        cell::Ref::map(self.store.borrow(), |bytes| &bytes[self.start.get()..])
    }

    /// The borrow must end before any Python code runs.
    #[inline]
    pub fn bytes_mut(&self) -> RefMut<'_, [u8]> {
        RefMut::map(self.store.borrow_mut(), |bytes| &mut bytes[self.start.get()..])
    }

    /// Forbids resizing for as long as the result lives.
    pub fn pin(&self) -> Pinned {
        self.store.pin()
    }

    /// CPython: Objects/bytearrayobject.c:105 _canresize
    #[inline]
    fn check_resizable(&self) -> PyResult<()> {
        if self.store.is_exported() {
            return Err(error!(BufferError, "Existing exports of data: object cannot be re-sized"));
        }
        Ok(())
    }

    /// New bytes are zero.
    ///
    /// CPython: Objects/bytearrayobject.c:208 bytearray_resize_lock_held
    pub fn resize(&self, length: usize) -> PyResult<()> {
        if length == self.len() {
            return Ok(());
        }
        self.check_resizable()?;
        self.reallocate_for(length)?;
        self.store.borrow_mut().resize(self.start.get() + length, 0);
        Ok(())
    }

    /// Moves to a block of another size, if this length would overflow the block or leave it half
    /// empty. Slight growth leaves room for more.
    fn reallocate_for(&self, length: usize) -> PyResult<()> {
        let allocated = self.allocated.get();
        let fits = length.saturating_add(self.start.get()) < allocated;
        let wanted = match length {
            _ if fits && length >= allocated / 2 => return Ok(()),
            _ if fits || length > allocated + allocated / 8 => length.saturating_add(1),
            ..9 => length + length / 8 + 3,
            _ => length + length / 8 + 6,
        };
        let mut bytes = self.store.borrow_mut();
        let growth = wanted.saturating_sub(bytes.len());
        bytes.try_reserve_exact(growth)?;
        bytes.truncate(self.start.get() + length);
        bytes.drain(..self.start.take());
        bytes.shrink_to(wanted);
        self.allocated.set(wanted);
        Ok(())
    }

    pub fn push(&self, byte: u8) -> PyResult<()> {
        self.check_resizable()?;
        self.reallocate_for(self.len() + 1)?;
        self.store.borrow_mut().push(byte);
        Ok(())
    }

    pub fn extend_from_slice(&self, bytes: &[u8]) -> PyResult<()> {
        self.splice(self.len()..self.len(), bytes)
    }

    /// Replaces a range. `new` may come from an export of this very array only if the range is
    /// empty: then nothing is to be done, or the export forbids it.
    ///
    /// CPython: Objects/bytearrayobject.c:549 bytearray_setslice_linear
    fn splice(&self, range: Range<usize>, new: &[u8]) -> PyResult<()> {
        let (old_length, tail) = (self.len(), range.start + new.len());
        let length = old_length - range.len() + new.len();
        if length > old_length {
            self.resize(length)?;
            self.bytes_mut().copy_within(range.end..old_length, tail);
        } else if length < old_length {
            self.check_resizable()?;
            if range.start == 0 {
                self.start.set(self.start.get() + old_length - length);
                self.reallocate_for(length)?;
            } else {
                self.bytes_mut().copy_within(range.end.., tail);
                self.resize(length)?;
            }
        }
        if !new.is_empty() {
            self.bytes_mut()[range.start..tail].copy_from_slice(new);
        }
        Ok(())
    }
}
