//! The lock under which a compressor or a digest works while other threads run.

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::thread::Lock;

/// State that one thread at a time may use.
pub struct Locked<T> {
    lock: Lock,
    state: RefCell<T>,
}

impl<T> Trace for Locked<T> {}

impl<T> Locked<T> {
    pub fn new(state: T) -> Self {
        Self { lock: Lock::new(), state: RefCell::new(state) }
    }

    pub fn with<R>(&self, action: impl FnOnce(&mut T) -> R) -> R {
        self.lock.acquire();
        let result = action(&mut self.state.borrow_mut());
        self.lock.release();
        result
    }
}
