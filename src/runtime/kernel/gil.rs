//! The global interpreter lock, and the requests that interrupt its holder.

use std::os::unix::thread::JoinHandleExt;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicU64};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem, process, ptr, thread};

use super::native_stack;
use crate::python::pystate::ThreadState;

bitflags::bitflags! {
    /// Work that the eval loop does between instructions: C's `eval_breaker`.
    #[derive(Clone, Copy, PartialEq)]
    pub struct Requests: u32 {
        const DROP_GIL = 1;
        const SIGNALS = 2;
        const COLLECT = 4;
        const OUT_OF_MEMORY = 16;
        /// No work, but a state: each `RESUME` must see that its code is instrumented.
        const MONITORING = 1 << 7;
    }
}

static REQUESTS: AtomicU32 = AtomicU32::new(0);

/// May be called without the GIL, and from a signal handler.
#[inline]
pub fn request(work: Requests) {
    if !pending().contains(work) {
        REQUESTS.fetch_or(work.bits(), Relaxed);
    }
}

pub fn withdraw(work: Requests) {
    REQUESTS.fetch_and(!work.bits(), Relaxed);
}

#[inline(always)]
pub fn pending() -> Requests {
    Requests::from_bits_retain(REQUESTS.load(Relaxed))
}

/// How long a thread waits before it asks the holder to let go.
pub static SWITCH_INTERVAL_MICROS: AtomicU64 = AtomicU64::new(5000);

struct Lock {
    state: Mutex<State>,
    released: Condvar,
    taken: Condvar,
}

struct State {
    held: bool,
    waiting: usize,
    switches: u64,
}

impl Lock {
    const fn new(held: bool) -> Self {
        let state = Mutex::new(State { held, waiting: 0, switches: 0 });
        Self { state, released: Condvar::new(), taken: Condvar::new() }
    }

    fn current() -> &'static Self {
        // SAFETY: the pointer is to a static or to a leaked lock.
        unsafe { &*LOCK.load(Acquire) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// CPython: Python/ceval_gil.c:285 take_gil
    fn take(&self) {
        let mut state = self.state();
        state.waiting += 1;
        while state.held {
            let switches = state.switches;
            let interval = Duration::from_micros(SWITCH_INTERVAL_MICROS.load(Relaxed).max(1));
            let woken = self.released.wait_timeout(state, interval);
            let (guard, wait) = woken.unwrap_or_else(PoisonError::into_inner);
            state = guard;
            if wait.timed_out() && state.held && state.switches == switches {
                request(Requests::DROP_GIL);
            }
        }
        state.waiting -= 1;
        state.held = true;
        state.switches += 1;
        if pending().contains(Requests::DROP_GIL) {
            withdraw(Requests::DROP_GIL);
            self.taken.notify_all();
        }
    }

    /// A holder that was asked to let go waits until another thread has had its turn.
    ///
    /// CPython: Python/ceval_gil.c:216 drop_gil
    fn release(&self) {
        let mut state = self.state();
        state.held = false;
        if state.waiting > 0 {
            self.released.notify_one();
            if pending().contains(Requests::DROP_GIL) {
                let switches = state.switches;
                drop(self.taken.wait_while(state, |state| state.switches == switches));
            }
        }
    }
}

static FIRST_LOCK: Lock = Lock::new(false);
static LOCK: AtomicPtr<Lock> = AtomicPtr::new(ptr::from_ref(&FIRST_LOCK).cast_mut());

/// Gives a forked child a lock of its own, held by the one thread that it has.
///
/// CPython: Python/ceval_gil.c:619 _PyEval_ReInitThreads
pub fn rebuild_after_fork() {
    LOCK.store(Box::leak(Box::new(Lock::new(true))), Release);
    withdraw(Requests::DROP_GIL);
}

/// Runs `f` under the GIL, on a new stack and with a thread state of its own. This and [`spawn`]
/// are the only ways into the runtime.
pub fn enter<R: Send>(f: impl FnOnce() -> R) -> R {
    stacker::grow(native_stack::SIZE, || enter_on_this_stack(f))
}

/// The stack has `native_stack::SIZE` bytes left.
fn enter_on_this_stack<R>(f: impl FnOnce() -> R) -> R {
    Lock::current().take();
    native_stack::FLOOR.set(native_stack::here() - native_stack::SIZE);
    let result = ThreadState::run_attached(f);
    Lock::current().release();
    result
}

/// Lets other threads run during `f`, which must not touch the runtime.
///
/// CPython: Python/ceval_gil.c:639 PyEval_SaveThread
pub fn allow_threads<R: Send>(f: impl FnOnce() -> R + Send) -> R {
    let (thread, floor) = (ThreadState::current(), native_stack::FLOOR.get());
    Lock::current().release();
    let result = f();
    Lock::current().take();
    native_stack::FLOOR.set(floor);
    if !thread.reattach() {
        // CPython: Python/pystate.c:3148 _PyThreadState_HangThread
        Lock::current().release();
        loop {
            thread::park();
        }
    }
    result
}

/// A thread that can be waited for. A forked child has the handle without the thread.
pub struct Thread {
    handle: Option<thread::JoinHandle<()>>,
    process: u32,
}

impl Thread {
    /// The system's identifier of the thread.
    pub fn ident(&self) -> u64 {
        self.handle.as_ref().map_or(0, JoinHandleExt::as_pthread_t)
    }

    /// Waits until the system has let go of the thread. Other threads run meanwhile.
    pub fn join(mut self) {
        if let Some(handle) = self.handle.take_if(|_| self.process == process::id()) {
            allow_threads(|| drop(handle.join()));
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        if self.process != process::id() {
            mem::forget(self.handle.take());
        }
    }
}

/// Starts a thread that runs `body` under the GIL. `body` may own handles.
pub fn spawn(body: impl FnOnce() + 'static) -> io::Result<Thread> {
    struct UnderGil<T>(T);
    // SAFETY: the contents are opened or dropped only by a holder of the GIL.
    unsafe impl<T> Send for UnderGil<T> {}
    impl<T: FnOnce()> UnderGil<T> {
        fn run(self) {
            enter_on_this_stack(self.0);
        }
    }
    let body = UnderGil(body);
    // The C library keeps the thread's own data at the top of its stack.
    let size = native_stack::SIZE + (128 << 10);
    let handle = thread::Builder::new().stack_size(size).spawn(|| body.run())?;
    Ok(Thread { handle: Some(handle), process: process::id() })
}
