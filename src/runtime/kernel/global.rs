//! Interpreter-wide state.

use std::ops::Deref;

/// A `static` that belongs to whichever thread holds the GIL.
#[repr(transparent)]
pub struct Global<T>(T);

// SAFETY: the runtime runs only under the GIL, whose lock orders one holder after the last.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Self {
        Self(value)
    }
}

impl<T> Deref for Global<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0
    }
}
