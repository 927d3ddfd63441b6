//! What surrounds a payload in memory. A handle points at the header.
//!
//! ```text
//! [ order | fields | ManagedHead ] [ GcLinks ]  Header  [ length ]  payload
//!   only with MANAGED                only with            only for a
//!                                    HAS_LINKS            VarPayload
//! ```

use std::cell::Cell;
use std::ptr::NonNull;
use std::slice;

use super::heap::SizeClass;
use super::{Field, Object, Ref};
use crate::objects::dictobject::Dict;

/// CPython: Include/object.h:110 _object
#[repr(C)]
pub struct Header {
    /// Never zero while there is a handle. An immortal object counts too, which spares every
    /// handle a test; its count means nothing, and is reset if it should reach zero.
    pub(super) count: Cell<u32>,
    /// Twice the payload's index, plus [`INEXACT`].
    pub(super) tag: Cell<u16>,
    pub(super) flags: Cell<Flags>,
    pub(super) size_class: Cell<SizeClass>,
    /// An owned reference. It is empty only while the first types are being made.
    pub(super) ty: Cell<Option<NonNull<Header>>>,
}

/// Set in the tag when the object's type is not its payload's own built-in type.
pub(super) const INEXACT: u16 = 1;
pub(super) const IMMORTAL_COUNT: u32 = 1 << 31;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    pub(super) struct Flags: u8 {
        const HAS_LINKS = 1;
        /// Implies `HAS_LINKS`.
        const MANAGED = 2;
        const FINALIZED = 4;
        const WEAKLY_REFERENCED = 8;
        const IMMORTAL = 16;
        /// The table of interned strings has an uncounted reference to it.
        const INTERNED = 32;
    }
}

impl Header {
    #[inline(always)]
    pub(super) fn has(&self, flag: Flags) -> bool {
        self.flags.get().contains(flag)
    }

    #[inline(always)]
    pub(super) fn make_immortal(&self) {
        self.flags.set(self.flags.get().union(Flags::IMMORTAL));
        self.count.set(IMMORTAL_COUNT);
    }

    pub(super) fn set(&self, flag: Flags, value: bool) {
        let mut flags = self.flags.get();
        flags.set(flag, value);
        self.flags.set(flags);
    }
}

/// An object's place in one of the collector's lists.
///
/// CPython: Include/internal/pycore_interp_structs.h:162 PyGC_Head
#[repr(C)]
pub(super) struct GcLinks {
    /// Null while the object is in no list.
    pub(super) next: Cell<*const GcLinks>,
    /// While the object is in no list, the collector's scratch word.
    pub(super) previous: Cell<*const GcLinks>,
}

#[repr(C)]
pub(super) struct ManagedHead {
    pub(super) dict: Field<Option<Ref<Dict>>>,
    /// Fixed fields and inline values together.
    pub(super) fields: u32,
    pub(super) inline: u8,
    pub(super) inline_used: Cell<u8>,
}

pub(super) const LINKS_SIZE: usize = size_of::<GcLinks>();
pub(super) const MANAGED_OFFSET: usize = LINKS_SIZE + size_of::<ManagedHead>();

/// The bytes that precede the header of a managed object.
#[inline(always)]
pub(super) const fn managed_prefix(fields: usize, inline: usize) -> usize {
    MANAGED_OFFSET + fields * size_of::<Object>() + inline.next_multiple_of(8)
}

/// The attribute storage that a type adds to its payload: a `__dict__`, fixed fields such as
/// `__slots__`, and inline values.
#[derive(Clone, Copy)]
pub struct Managed<'a> {
    address: NonNull<ManagedHead>,
    head: &'a ManagedHead,
}

impl<'a> Managed<'a> {
    /// # Safety
    /// `header` is that of a managed object that lives for `'a`.
    #[inline(always)]
    pub(super) unsafe fn of(header: NonNull<Header>) -> Self {
        // SAFETY: the head of a managed object stands at this offset.
        unsafe {
            let address = header.byte_sub(MANAGED_OFFSET).cast();
            Self { address, head: address.as_ref() }
        }
    }

    #[inline(always)]
    pub fn dict(self) -> &'a Field<Option<Ref<Dict>>> {
        &self.head.dict
    }

    /// The fixed fields, followed by the inline values.
    #[inline(always)]
    pub fn fields(self) -> &'a [Field<Option<Object>>] {
        let count = self.head.fields as usize;
        // SAFETY: allocation put this many initialised fields just before the head.
        unsafe {
            let first = self.address.cast::<Field<Option<Object>>>().sub(count);
            slice::from_raw_parts(first.as_ptr(), count)
        }
    }

    /// The values of the type's shared keys, by the key's index.
    #[inline(always)]
    pub fn inline_values(self) -> &'a [Field<Option<Object>>] {
        let fields = self.fields();
        &fields[fields.len() - usize::from(self.head.inline)..]
    }

    /// One byte for each inline value, to hold their indices in order of insertion.
    #[inline(always)]
    pub fn inline_order(self) -> &'a [Cell<u8>] {
        // SAFETY: the block begins with this many initialised bytes.
        unsafe {
            let first = self.address.byte_sub(self.prefix() - MANAGED_OFFSET).cast();
            slice::from_raw_parts(first.as_ptr(), usize::from(self.head.inline))
        }
    }

    /// How much of [`inline_order`](Self::inline_order) is in use.
    #[inline(always)]
    pub fn inline_used(self) -> &'a Cell<u8> {
        &self.head.inline_used
    }

    #[inline(always)]
    pub(super) fn prefix(self) -> usize {
        managed_prefix(self.head.fields as usize, usize::from(self.head.inline))
    }
}
