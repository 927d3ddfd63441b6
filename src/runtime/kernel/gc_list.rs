//! The lists that hold the collector's generations. The algorithm is in `python::gc`.
//!
//! A list does not own its members: an object leaves it when it dies.

use std::cell::Cell;
use std::ptr::{self, NonNull};

use super::header::{Flags, GcLinks, LINKS_SIZE};
use super::{Global, Object};

/// A list of tracked objects, in order of arrival.
#[repr(transparent)]
pub struct GcList(GcLinks);

// SAFETY: as for `Global`.
unsafe impl Sync for GcList {}

macro_rules! lists {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        pub static $name: GcList = {
            let this = (&raw const $name).cast();
            GcList(GcLinks { next: Cell::new(this), previous: Cell::new(this) })
        };
    )*};
}

lists! {
    /// Generation 0, where new objects go.
    YOUNG;
    MIDDLE;
    OLD;
    /// What `gc.freeze` set aside.
    PERMANENT;
    /// What the running collection is finalising or clearing.
    UNREACHABLE;
    /// The part of that whose finalisers it has dealt with.
    FINALIZED;
}

/// Allocations less deallocations since the last collection of [`YOUNG`].
pub static YOUNG_COUNT: Global<Cell<isize>> = Global::new(Cell::new(0));

/// The count past which a collection is requested; `isize::MAX` for never.
pub static YOUNG_TRIGGER: Global<Cell<isize>> = Global::new(Cell::new(2000));

/// CPython: Python/gc.c:1855 _PyObject_GC_Link
#[inline(always)]
pub(super) fn count_allocation() {
    YOUNG_COUNT.set(YOUNG_COUNT.get() + 1);
    if YOUNG_COUNT.get() > YOUNG_TRIGGER.get() {
        super::gil::request(super::gil::Requests::COLLECT);
    }
}

/// CPython: Python/gc.c:1978 PyObject_GC_Del
#[inline(always)]
pub(super) fn count_deallocation() {
    YOUNG_COUNT.set((YOUNG_COUNT.get() - 1).max(0));
}

impl GcLinks {
    pub(super) const fn unlinked() -> Self {
        Self { next: Cell::new(ptr::null()), previous: Cell::new(ptr::null()) }
    }

    #[inline(always)]
    fn is_linked(&self) -> bool {
        !self.next.get().is_null()
    }
}

#[inline(always)]
fn join(first: *const GcLinks, second: *const GcLinks) {
    // SAFETY: callers pass list heads, or links of objects, which leave their list as they die.
    unsafe {
        (*first).next.set(second);
        (*second).previous.set(first);
    }
}

impl GcList {
    /// Appends the object, taking it out of any list that it is in.
    ///
    /// CPython: Python/gc.c:252 gc_list_move
    #[inline(always)]
    pub fn push(&'static self, object: &Object) {
        if let Some(links) = object.links_address() {
            object.untrack();
            join(self.0.previous.get(), links);
            join(links, &self.0);
        }
    }

    /// As [`push`](Self::push), at the other end.
    pub fn push_front(&'static self, object: &Object) {
        if let Some(links) = object.links_address() {
            object.untrack();
            join(links, self.0.next.get());
            join(&self.0, links);
        }
    }

    /// Moves all of `other` to the end of this list.
    ///
    /// CPython: Python/gc.c:271 gc_list_merge
    pub fn append(&'static self, other: &'static GcList) {
        if !other.is_empty() && !ptr::eq(self, other) {
            join(self.0.previous.get(), other.0.next.get());
            join(other.0.previous.get(), &self.0);
            join(&other.0, &other.0);
        }
    }

    pub fn is_empty(&self) -> bool {
        ptr::eq(self.0.next.get(), &self.0)
    }

    /// CPython: Python/gc.c:291 gc_list_size
    pub fn len(&'static self) -> usize {
        // SAFETY: nothing changes the list meanwhile.
        unsafe { self.iter() }.count()
    }

    pub fn first(&'static self) -> Option<Object> {
        // SAFETY: nothing changes the list meanwhile.
        unsafe { self.iter() }.next()
    }

    /// A new reference to each member.
    pub fn members(&'static self) -> Vec<Object> {
        // SAFETY: nothing changes the list meanwhile.
        unsafe { self.iter() }.collect()
    }

    /// # Safety
    /// The list does not change while the iterator is in use.
    unsafe fn iter(&'static self) -> impl Iterator<Item = Object> {
        let mut links = self.0.next.get();
        // SAFETY: all links but the head precede the header of a live object.
        std::iter::from_fn(move || unsafe {
            (!ptr::eq(links, &self.0)).then(|| {
                let header = NonNull::new_unchecked(links.byte_add(LINKS_SIZE).cast_mut());
                links = (*links).next.get();
                Object::retain(header.cast())
            })
        })
    }
}

impl Object {
    #[inline(always)]
    fn links_address(&self) -> Option<*const GcLinks> {
        let links = self.0.as_ptr().wrapping_byte_sub(LINKS_SIZE).cast_const().cast();
        if self.header().has(Flags::HAS_LINKS) { Some(links) } else { None }
    }

    #[inline(always)]
    fn links(&self) -> Option<&GcLinks> {
        // SAFETY: the links are in the object's own block.
        unsafe { Some(&*self.links_address()?) }
    }

    /// CPython: Python/gc.c:2007 PyObject_GC_IsTracked
    #[inline(always)]
    pub fn is_tracked(&self) -> bool {
        matches!(self.links(), Some(links) if links.is_linked())
    }

    /// CPython: Python/gc.c:1810 PyObject_GC_Track
    #[inline(always)]
    pub fn track(&self) {
        if !self.is_tracked() {
            YOUNG.push(self);
        }
    }

    /// CPython: Python/gc.c:1829 PyObject_GC_UnTrack
    #[inline(always)]
    pub fn untrack(&self) {
        if let Some(links) = self.links()
            && links.is_linked()
        {
            join(links.previous.replace(ptr::null()), links.next.replace(ptr::null()));
        }
    }

    /// The collector's word for an object that is in no list. It is zero unless it has been
    /// set since the object left its list.
    #[inline(always)]
    pub fn gc_scratch(&self) -> usize {
        match self.links() {
            Some(links) if !links.is_linked() => links.previous.get().addr(),
            _ => 0,
        }
    }

    /// Takes the object out of its list and stores the collector's word.
    #[inline(always)]
    pub fn set_gc_scratch(&self, word: usize) {
        self.untrack();
        if let Some(links) = self.links() {
            links.previous.set(ptr::without_provenance(word));
        }
    }
}
