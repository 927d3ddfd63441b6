//! Locks, and the identity of threads.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::time::{Duration, Instant};

use crate::kernel::gil;
use crate::objects::structseq;
use crate::os::{self, Errno};
use crate::prelude::*;
use crate::python::ceval_gil;

/// CPython: Python/thread_pthread.h:368 PyThread_get_thread_ident_ex
pub fn ident() -> u64 {
    os::sys::pthread::pthread_self()
}

crate::struct_sequence! {
    /// How threads and locks are implemented.
    pub static THREAD_INFO_TYPE = "sys.thread_info" {
        items: [
            "name: The kind of threads.",
            "lock: What locks are made of.",
            "version: The version of the thread library.",
        ],
        hidden: [],
    }
}

/// CPython: Python/thread.c:235 PyThread_GetInfo
pub fn get_info() -> Ref<Tuple> {
    let version = os::raw::confstr(os::c::_CS_GNU_LIBPTHREAD_VERSION).ok().flatten();
    let version = version.and_then(|it| it.into_string().ok());
    structseq::new(&THREAD_INFO_TYPE, ["pthread".into(), "semaphore".into(), version.into()])
}

const UNLOCKED: u32 = 0;
const LOCKED: u32 = 1;
const CONTENDED: u32 = 2;

/// A lock that any thread may release. Waiting for it releases the GIL.
///
/// CPython: Include/cpython/lock.h:29 PyMutex
#[derive(Default)]
pub struct Lock(AtomicU32);

impl Trace for Lock {}

/// CPython: Include/pythread.h:12 PyLockStatus
#[derive(Clone, Copy, PartialEq)]
enum LockStatus {
    Acquired,
    TimedOut,
    Interrupted,
}

impl Lock {
    pub const fn new() -> Self {
        Self(AtomicU32::new(UNLOCKED))
    }

    pub fn is_locked(&self) -> bool {
        self.0.load(Acquire) != UNLOCKED
    }

    #[inline]
    pub fn try_acquire(&self) -> bool {
        self.0.compare_exchange(UNLOCKED, LOCKED, Acquire, Acquire).is_ok()
    }

    /// Waits for the lock, whatever signals arrive.
    pub fn acquire(&self) {
        self.acquire_within(None);
    }

    /// Says whether the lock came in time. Signals do not end the wait.
    ///
    /// CPython: Python/lock.c:53 _PyMutex_LockTimed
    pub fn acquire_within(&self, timeout: Option<Duration>) -> bool {
        self.acquire_with(timeout, || Ok(())).unwrap_or(false)
    }

    /// Says whether the lock came in time, and runs signal handlers meanwhile.
    ///
    /// CPython: Python/thread.c:132 PyThread_acquire_lock_timed_with_retries
    pub fn acquire_interruptibly(&self, timeout: Option<Duration>) -> PyResult<bool> {
        self.acquire_with(timeout, ceval_gil::check_signals)
    }

    fn acquire_with(
        &self,
        timeout: Option<Duration>,
        on_signal: fn() -> PyResult<()>,
    ) -> PyResult<bool> {
        if self.try_acquire() {
            return Ok(true);
        }
        if timeout == Some(Duration::ZERO) {
            return Ok(false);
        }
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        loop {
            match gil::allow_threads(|| self.wait(deadline)) {
                LockStatus::Interrupted => on_signal()?,
                status => return Ok(status == LockStatus::Acquired),
            }
        }
    }

    fn wait(&self, deadline: Option<Instant>) -> LockStatus {
        while self.0.swap(CONTENDED, Acquire) != UNLOCKED {
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            match os::futex_wait(&self.0, CONTENDED, left) {
                Err(Errno::ETIMEDOUT) => return LockStatus::TimedOut,
                Err(Errno::EINTR) => return LockStatus::Interrupted,
                _ => {}
            }
        }
        LockStatus::Acquired
    }

    /// Says whether the lock was held.
    ///
    /// CPython: Python/lock.c:163 _PyMutex_TryUnlock
    #[inline]
    pub fn release(&self) -> bool {
        let before = self.0.swap(UNLOCKED, Release);
        if before == CONTENDED {
            os::futex_wake(&self.0);
        }
        before != UNLOCKED
    }
}

/// A lock that its owner may take again.
///
/// CPython: Include/internal/pycore_lock.h:149 _PyRecursiveMutex
#[derive(Default)]
pub struct RecursiveLock {
    pub lock: Lock,
    pub owner: Cell<u64>,
    /// How many times the owner has taken the lock.
    pub count: Cell<usize>,
}

impl Trace for RecursiveLock {}

impl RecursiveLock {
    pub const fn new() -> Self {
        Self { lock: Lock::new(), owner: Cell::new(0), count: Cell::new(0) }
    }

    /// CPython: Python/lock.c:375 _PyRecursiveMutex_IsLockedByCurrentThread
    pub fn is_owned(&self) -> bool {
        self.owner.get() == ThreadState::current().ident.get()
    }

    /// CPython: Python/lock.c:381 _PyRecursiveMutex_Lock
    pub fn acquire(&self) {
        if !self.is_owned() {
            self.lock.acquire();
        }
        self.enter();
    }

    /// CPython: Python/lock.c:394 _PyRecursiveMutex_LockTimed
    pub fn acquire_interruptibly(&self, timeout: Option<Duration>) -> PyResult<bool> {
        let acquired = self.is_owned() || self.lock.acquire_interruptibly(timeout)?;
        if acquired {
            self.enter();
        }
        Ok(acquired)
    }

    fn enter(&self) {
        self.owner.set(ThreadState::current().ident.get());
        self.count.set(self.count.get() + 1);
    }

    /// Says whether this thread held the lock.
    ///
    /// CPython: Python/lock.c:419 _PyRecursiveMutex_TryUnlock
    pub fn release(&self) -> bool {
        let owned = self.is_owned();
        match self.count.get() {
            _ if !owned => {}
            0 | 1 => self.reset(),
            count => self.count.set(count - 1),
        }
        owned
    }

    /// Releases the lock, whoever holds it and however often.
    pub fn reset(&self) {
        self.owner.set(0);
        self.count.set(0);
        self.lock.release();
    }
}
