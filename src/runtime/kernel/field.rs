//! A mutable reference held by an object.

use std::cell::UnsafeCell;
use std::mem;

use super::{Object, Ref};

/// A value whose `clone` runs no other code.
///
/// # Safety
/// Cloning must not reach the [`Field`] that holds the value.
pub unsafe trait Handle: Clone {}

// SAFETY: cloning increments a count.
unsafe impl Handle for Object {}
// SAFETY: cloning increments a count.
unsafe impl<T: ?Sized> Handle for Ref<T> {}
// SAFETY: cloning increments a count.
unsafe impl<T: ?Sized> Handle for std::rc::Rc<T> {}
// SAFETY: cloning increments a count.
unsafe impl Handle for super::FrameRef {}
// SAFETY: cloning increments a count.
unsafe impl Handle for super::Weak {}
// SAFETY: cloning clones the handle, if there is one.
unsafe impl<T: Handle> Handle for Option<T> {}

/// A cell that is never borrowed, so a finaliser can read or write it at any moment.
#[derive(Default)]
#[repr(transparent)]
pub struct Field<T>(UnsafeCell<T>);

impl<T: Handle> Field<T> {
    #[inline(always)]
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    /// Returns a new reference.
    #[inline(always)]
    pub fn get(&self) -> T {
        self.peek(T::clone)
    }

    #[inline(always)]
    pub fn replace(&self, value: T) -> T {
        // SAFETY: no borrow of the contents outlasts a method of the cell.
        unsafe { mem::replace(&mut *self.0.get(), value) }
    }

    /// Stores `value`, and only then drops the old one: C's `Py_SETREF`.
    #[inline(always)]
    pub fn set(&self, value: T) {
        drop(self.replace(value));
    }

    /// Lends the contents to kernel code that does not write to the cell.
    #[inline(always)]
    pub(super) fn peek<R>(&self, f: impl FnOnce(&T) -> R) -> R {
        // SAFETY: `f` does not write to the cell.
        f(unsafe { &*self.0.get() })
    }
}

impl<T: Handle> Field<Option<T>> {
    #[inline(always)]
    pub fn take(&self) -> Option<T> {
        self.replace(None)
    }

    #[inline(always)]
    pub fn is_set(&self) -> bool {
        self.peek(Option::is_some)
    }
}

impl<T: Handle> From<T> for Field<T> {
    #[inline(always)]
    fn from(value: T) -> Self {
        Self::new(value)
    }
}
