//! The buffer protocol, without pointers.
//!
//! A [`Buffer`] keeps its memory alive and of a fixed size, but does not borrow it. The borrows
//! that [`Buffer::read`] and [`Buffer::write`] give must end before any Python code runs and
//! before the GIL is released. Two buffers may share memory, so copy the source before writing
//! to a destination. No exporter here has suboffsets, so they are left out.

use std::cell::{self, RefMut};
use std::ops::{Deref, Range};
use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use crate::objects::stringlib::{try_concat, vec_with_capacity};
use crate::os::raw::shared::Mapping;
use crate::prelude::*;

bitflags::bitflags! {
    /// What a consumer can cope with: C's `PyBUF_*`.
    #[derive(Clone, Copy, PartialEq)]
    pub struct BufferFlags: i32 {
        const SIMPLE = 0;
        const WRITABLE = 0x1;
        const FORMAT = 0x4;
        const ND = 0x8;
        const STRIDES = 0x10 | Self::ND.bits();
        const C_CONTIGUOUS = 0x20 | Self::STRIDES.bits();
        const F_CONTIGUOUS = 0x40 | Self::STRIDES.bits();
        const ANY_CONTIGUOUS = 0x80 | Self::STRIDES.bits();
        const INDIRECT = 0x100 | Self::STRIDES.bits();
        const CONTIG = Self::ND.bits() | Self::WRITABLE.bits();
        const CONTIG_RO = Self::ND.bits();
        const FULL_RO = Self::INDIRECT.bits() | Self::FORMAT.bits();
        const FULL = Self::FULL_RO.bits() | Self::WRITABLE.bits();
        const READ = 0x100;
        const WRITE = 0x200;
    }
}

impl BufferFlags {
    /// `READ` and `WRITE` describe raw memory, and cannot be asked of an exporter.
    pub fn check_request(self) -> PyResult<()> {
        if self == Self::READ || self == Self::WRITE {
            return Err(error!(SystemError, "bad argument to internal function"));
        }
        Ok(())
    }
}

/// The memory of a mutable exporter, such as a `bytearray`. Clones share it.
#[derive(Clone, Default)]
pub struct ByteStore(Rc<SharedBytes>);

#[derive(Default)]
struct SharedBytes {
    bytes: RefCell<Vec<u8>>,
    exports: Cell<usize>,
}

impl Trace for ByteStore {}

impl ByteStore {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(Rc::new(SharedBytes { bytes: RefCell::new(bytes), exports: Cell::new(0) }))
    }

    #[inline]
    pub fn borrow(&self) -> cell::Ref<'_, Vec<u8>> {
        self.0.bytes.borrow()
    }

    /// The owner must not change the length while [`is_exported`](Self::is_exported).
    #[inline]
    pub fn borrow_mut(&self) -> RefMut<'_, Vec<u8>> {
        self.0.bytes.borrow_mut()
    }

    #[inline]
    pub fn is_exported(&self) -> bool {
        self.0.exports.get() > 0
    }

    /// Counts as an export for as long as the result lives: C's `ob_exports++`.
    pub fn pin(&self) -> Pinned {
        self.0.exports.set(self.0.exports.get() + 1);
        Pinned(self.clone())
    }
}

/// One export of a [`ByteStore`].
pub struct Pinned(ByteStore);

impl Clone for Pinned {
    fn clone(&self) -> Self {
        self.0.pin()
    }
}

impl Drop for Pinned {
    fn drop(&mut self) {
        let exports = &self.0.0.exports;
        exports.set(exports.get() - 1);
    }
}

/// All the memory that a buffer shows a part of.
#[derive(Clone)]
pub enum Memory {
    Bytes(Ref<Bytes>),
    Store(Pinned),
    /// The mapping of an `mmap`, which cannot be closed or resized while it is shared.
    Mapped(Rc<RefCell<Mapping>>),
}

impl Memory {
    #[inline]
    pub fn read(&self) -> BytesRef<'_> {
        match self {
            Self::Bytes(bytes) => BytesRef::Plain(bytes),
            Self::Store(store) => BytesRef::Guarded(cell::Ref::map(store.0.borrow(), |it| &it[..])),
            Self::Mapped(it) => BytesRef::Guarded(cell::Ref::map(it.borrow(), Mapping::bytes)),
        }
    }

    /// `None` if the memory is immutable.
    pub fn write(&self) -> Option<RefMut<'_, [u8]>> {
        match self {
            Self::Bytes(_) => None,
            Self::Store(store) => Some(RefMut::map(store.0.borrow_mut(), |it| &mut it[..])),
            Self::Mapped(it) => RefMut::filter_map(it.borrow_mut(), Mapping::bytes_mut).ok(),
        }
    }
}

/// A short-lived borrow of bytes.
pub enum BytesRef<'a> {
    Plain(&'a [u8]),
    Guarded(cell::Ref<'a, [u8]>),
}

impl BytesRef<'_> {
    #[inline]
    fn narrow(self, range: Range<usize>) -> Self {
        match self {
            Self::Plain(bytes) => Self::Plain(&bytes[range]),
            Self::Guarded(bytes) => Self::Guarded(cell::Ref::map(bytes, |it| &it[range])),
        }
    }
}

impl Deref for BytesRef<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Plain(bytes) => bytes,
            Self::Guarded(bytes) => bytes,
        }
    }
}

/// One dimension of a buffer: an entry of C's `shape`, and one of `strides`.
#[derive(Clone, Copy, PartialEq)]
pub struct Dimension {
    pub extent: usize,
    pub stride: isize,
}

/// An order of the items of a buffer in memory.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    C,
    Fortran,
    Any,
}

/// Where a buffer's items lie in its memory, and what they are.
#[derive(Clone)]
pub struct BufferLayout {
    /// The position of the first item: C's `buf`.
    pub offset: usize,
    /// The size of all items together.
    pub len: usize,
    pub itemsize: usize,
    pub readonly: bool,
    /// In the syntax of `struct`.
    pub format: &'static str,
    pub dimensions: SmallVec<[Dimension; 1]>,
}

impl BufferLayout {
    /// A plain run of bytes.
    pub fn bytes(range: Range<usize>, readonly: bool) -> Self {
        let (offset, len) = (range.start, range.len());
        let dimensions = smallvec![Dimension { extent: len, stride: 1 }];
        Self { offset, len, itemsize: 1, readonly, format: "B", dimensions }
    }

    /// CPython: Objects/abstract.c:518 PyBuffer_IsContiguous
    pub fn is_contiguous(&self, order: Order) -> bool {
        match order {
            Order::C => self.is_packed(self.dimensions.iter().rev()),
            Order::Fortran => self.is_packed(self.dimensions.iter()),
            Order::Any => self.is_contiguous(Order::C) || self.is_contiguous(Order::Fortran),
        }
    }

    /// Whether there are no gaps, given the dimensions from the fastest-varying on.
    ///
    /// CPython: Objects/abstract.c:491 _IsCContiguous
    fn is_packed<'a>(&self, mut dimensions: impl Iterator<Item = &'a Dimension>) -> bool {
        let mut size = self.itemsize;
        self.len == 0
            || dimensions.all(|&Dimension { extent, stride }| {
                let packed = extent <= 1 || stride == size as isize;
                size *= extent;
                packed
            })
    }

    /// Sets the strides to those of a contiguous array of this shape.
    ///
    /// CPython: Objects/abstract.c:740 PyBuffer_FillContiguousStrides
    pub fn fill_contiguous_strides(&mut self, order: Order) {
        let mut size = self.itemsize;
        let fill = |dimension: &mut Dimension| {
            dimension.stride = size as isize;
            size = size.wrapping_mul(dimension.extent);
        };
        match order {
            Order::Fortran => self.dimensions.iter_mut().for_each(fill),
            Order::C | Order::Any => self.dimensions.iter_mut().rev().for_each(fill),
        }
    }

    /// The position in memory of each item, in row-major order.
    pub fn item_offsets(&self) -> impl Iterator<Item = usize> {
        let count = self.dimensions.iter().map(|dimension| dimension.extent).product();
        (0..count).map(|mut rest: usize| {
            self.dimensions.iter().rev().fold(self.offset, |offset, dimension| {
                let index = rest % dimension.extent;
                rest /= dimension.extent;
                offset.wrapping_add_signed(dimension.stride.wrapping_mul(index as isize))
            })
        })
    }
}

/// An export of an object's memory, which is released when it is dropped.
///
/// CPython: Include/pybuffer.h:20 Py_buffer
pub struct Buffer {
    // Declared first, so that the memory is free again before the exporter can be finalised.
    pub memory: Memory,
    pub layout: BufferLayout,
    /// The object whose `bf_releasebuffer` is called on release: C's `obj`.
    pub exporter: Option<Object>,
}

impl Buffer {
    /// Exports `bytes` on behalf of `exporter`.
    ///
    /// CPython: Objects/abstract.c:764 PyBuffer_FillInfo
    pub fn from_bytes(exporter: &Object, bytes: &Ref<Bytes>, flags: BufferFlags) -> PyResult<Self> {
        flags.check_request()?;
        if flags.contains(BufferFlags::WRITABLE) {
            return Err(error!(BufferError, "Object is not writable."));
        }
        let layout = BufferLayout::bytes(0..bytes.len(), true);
        Ok(Self { memory: Memory::Bytes(bytes.clone()), layout, exporter: Some(exporter.clone()) })
    }

    /// Exports the whole of `store`, writable, on behalf of `exporter`.
    pub fn from_store(exporter: &Object, store: &ByteStore) -> Self {
        let len = store.borrow().len();
        Self::from_store_range(exporter, store, 0..len)
    }

    pub fn from_store_range(exporter: &Object, store: &ByteStore, range: Range<usize>) -> Self {
        let layout = BufferLayout::bytes(range, false);
        Self { memory: Memory::Store(store.pin()), layout, exporter: Some(exporter.clone()) }
    }

    /// Makes a run of bytes into a run of larger items.
    pub fn with_items(mut self, format: &'static str, itemsize: usize) -> Self {
        let extent = self.len() / itemsize;
        self.layout.dimensions = smallvec![Dimension { extent, stride: itemsize as isize }];
        (self.layout.format, self.layout.itemsize) = (format, itemsize);
        self
    }

    /// A view of the same memory that has no exporter to tell when it is dropped.
    pub fn detached(&self) -> Self {
        Self { memory: self.memory.clone(), layout: self.layout.clone(), exporter: None }
    }

    /// The size in bytes.
    #[inline]
    pub fn len(&self) -> usize {
        self.layout.len
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    fn range(&self) -> Range<usize> {
        // The offset of an empty slice can lie outside the memory.
        if self.is_empty() { 0..0 } else { self.layout.offset..self.layout.offset + self.len() }
    }

    /// Borrows the bytes of a contiguous buffer, which any that was requested without
    /// `STRIDES` is.
    #[inline]
    pub fn read(&self) -> BytesRef<'_> {
        self.memory.read().narrow(self.range())
    }

    /// Borrows the bytes of a contiguous buffer that was requested as `WRITABLE`.
    pub fn write(&self) -> RefMut<'_, [u8]> {
        let memory = self.memory.write().expect("the buffer was requested as writable");
        RefMut::map(memory, |memory| &mut memory[self.range()])
    }

    /// Copies the items of any buffer, in row-major order.
    ///
    /// CPython: Objects/memoryobject.c:1049 PyBuffer_ToContiguous
    pub fn to_vec(&self) -> PyResult<Vec<u8>> {
        if self.layout.is_contiguous(Order::C) {
            return try_concat(&[&self.read()]);
        }
        let (memory, mut copy) = (self.memory.read(), vec_with_capacity(self.len())?);
        for offset in self.layout.item_offsets() {
            copy.extend_from_slice(&memory[offset..][..self.layout.itemsize]);
        }
        Ok(copy)
    }

    /// The items as an exact `bytes`, which is not a copy if it need not be.
    pub fn to_bytes(&self) -> PyResult<Ref<Bytes>> {
        match &self.memory {
            _ if !self.layout.is_contiguous(Order::C) => Bytes::try_new(&self.to_vec()?),
            Memory::Bytes(bytes) if bytes.is_exact() && bytes.len() == self.len() => {
                Ok(bytes.clone())
            }
            _ => Bytes::try_new(&self.read()),
        }
    }
}

impl Drop for Buffer {
    /// CPython: Objects/abstract.c:807 PyBuffer_Release
    fn drop(&mut self) {
        if let Some(exporter) = &self.exporter
            && let Some(release) = exporter.ty().slots.bf_releasebuffer.get()
            && let Err(error) = release(exporter, self)
        {
            let name = exporter.type_name();
            error.write_unraisable(format_args!(
                "Exception ignored in __release_buffer__ of {name}"
            ));
        }
    }
}

impl Trace for Buffer {
    fn traverse(&self, visit: &mut Visitor<'_>) {
        if let Memory::Bytes(bytes) = &self.memory
            && !bytes.is_exact()
        {
            bytes.traverse(visit);
        }
        self.exporter.traverse(visit);
    }
}

impl Object {
    /// CPython: Objects/abstract.c:314 PyObject_CheckBuffer
    pub fn has_buffer(&self) -> bool {
        self.ty().slots.bf_getbuffer.get().is_some()
    }

    /// CPython: Objects/abstract.c:429 PyObject_GetBuffer
    pub fn get_buffer(&self, flags: BufferFlags) -> PyResult<Buffer> {
        flags.check_request()?;
        match self.ty().slots.bf_getbuffer.get() {
            Some(get_buffer) => get_buffer(self, flags),
            None => {
                Err(type_error!("a bytes-like object is required, not '{:.100}'", self.type_name()))
            }
        }
    }
}

/// Clinic's `Py_buffer`, and the format unit `y*`.
impl FromArg<'_> for Buffer {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        arg.get_buffer(BufferFlags::SIMPLE)
    }
}

/// Clinic's `Py_buffer(accept={rwbuffer})`, and the format unit `w*`.
pub struct WritableBuffer(pub Buffer);

impl FromArg<'_> for WritableBuffer {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        let buffer = arg.get_buffer(BufferFlags::WRITABLE);
        buffer.map(Self).map_err(|_| name.bad_argument("read-write bytes-like object", arg))
    }
}

impl Deref for WritableBuffer {
    type Target = Buffer;

    fn deref(&self) -> &Buffer {
        &self.0
    }
}

/// Clinic's `Py_buffer(accept={str, buffer})`, and the format unit `s*`. Text comes as UTF-8.
pub struct StrOrBuffer(pub Buffer);

impl FromArg<'_> for StrOrBuffer {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        let flags = BufferFlags::SIMPLE;
        let buffer = match arg.downcast::<Str>() {
            Some(text) => {
                Buffer::from_bytes(arg, &Bytes::try_new(text.as_utf8()?.as_bytes())?, flags)
            }
            None => arg.get_buffer(flags),
        };
        buffer.map(Self)
    }
}

impl Deref for StrOrBuffer {
    type Target = Buffer;

    fn deref(&self) -> &Buffer {
        &self.0
    }
}
