//! `lock` and `RLock`.

use std::time::Duration;

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pytime::{NS_PER_SECOND, Round, Time};
use pyspec_runtime::python::{getargs, thread};

/// How long to wait, where `None` is for ever.
///
/// CPython: Modules/_threadmodule.c:771 lock_acquire_parse_args
fn parse_timeout(blocking: bool, timeout: Option<&Object>) -> PyResult<Option<Duration>> {
    let timeout = timeout.map(|seconds| Time::from_seconds(seconds, Round::Up)).transpose()?;
    match timeout.filter(|timeout| timeout.0 != -NS_PER_SECOND) {
        None => Ok((!blocking).then_some(Duration::ZERO)),
        Some(_) if !blocking => {
            Err(value_error!("can't specify a timeout for a non-blocking call"))
        }
        Some(Time(..0)) => Err(value_error!("timeout value must be a non-negative number")),
        Some(timeout) => Ok(timeout.to_duration()),
    }
}

fn state_name(lock: &thread::Lock) -> &'static str {
    if lock.is_locked() { "locked" } else { "unlocked" }
}

/// CPython: Modules/_threadmodule.c:745 lockobject
#[derive(Trace, Default)]
pub struct Lock(thread::Lock);

/// Returns a new lock, which nobody holds.
///
/// CPython: Modules/_threadmodule.c:2063 thread_PyThread_allocate_lock
#[clinic(allocate_lock())]
pub fn allocate_lock() -> Ref<Lock> {
    Ref::new(Lock::default())
}

/// CPython: Modules/_threadmodule.c:931 lock_new
#[clinic(lock(cls), new = LOCK_TYPE)]
fn lock_new(_cls: &Object) -> Ref<Lock> {
    allocate_lock()
}

/// Takes the lock, and says whether it came within timeout seconds, or at once if not blocking.
///
/// CPython: Modules/_threadmodule.c:817 lock_PyThread_acquire_lock
#[clinic(acquire(self, blocking=True, timeout=-1), parse_tuple)]
fn lock_acquire(this: &Lock, blocking: bool, timeout: Option<&Object>) -> PyResult<bool> {
    this.0.acquire_interruptibly(parse_timeout(blocking, timeout)?)
}

/// Releases the lock, whichever thread took it.
///
/// CPython: Modules/_threadmodule.c:859 lock_PyThread_release_lock
#[clinic(release(self))]
fn lock_release(this: &Lock) -> PyResult<()> {
    if this.0.release() { Ok(()) } else { Err(error!(RuntimeError, "release unlocked lock")) }
}

/// Releases the lock.
#[clinic(__exit__(self, /, *exc_info), varargs)]
fn lock_exit(this: &Lock, _: &[Object]) -> PyResult<()> {
    lock_release(this)
}

/// Says whether the lock is held.
///
/// CPython: Modules/_threadmodule.c:892 lock_locked_lock
#[clinic(locked(self))]
fn lock_locked(this: &Lock) -> bool {
    this.0.is_locked()
}

/// CPython: Modules/_threadmodule.c:920 lock__at_fork_reinit
#[clinic(_at_fork_reinit(self))]
fn lock_at_fork_reinit(this: &Lock) {
    this.0.release();
}

/// CPython: Modules/_threadmodule.c:911 lock_repr
#[slot]
fn lock_repr(this: &Ref<Lock>) -> String {
    format!("<{} _thread.lock object at {:#x}>", state_name(&this.0), this.as_object().address())
}

/// A lock that belongs to no thread: any may release it, and even its holder waits for it.
#[builtin_type(Lock)]
pub static LOCK_TYPE: BuiltinType = TypeSpec {
    name: "_thread.lock",
    basicsize: 24,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | MANAGED_WEAKREF,
    has_weaklist: true,
    tp_new: lock_new,
    tp_repr: lock_repr,
    methods: [
        lock_acquire::DEF.named("acquire_lock"),
        lock_acquire,
        lock_release::DEF.named("release_lock"),
        lock_release,
        lock_locked::DEF.named("locked_lock"),
        lock_locked,
        lock_acquire::DEF.named("__enter__"),
        lock_exit,
        lock_at_fork_reinit,
    ],
};

/// CPython: Modules/_threadmodule.c:1009 rlockobject
#[derive(Trace, Default)]
pub struct RLock(thread::RecursiveLock);

fn not_acquired() -> PyErr {
    error!(RuntimeError, "cannot release un-acquired lock")
}

/// CPython: Modules/_threadmodule.c:1204 rlock_new
#[slot]
fn rlock_new(cls: &Ref<Type>, _: Args<'_>) -> Ref<RLock> {
    Ref::with_type(cls, RLock::default())
}

/// Takes the lock once more, and says whether it came in time. Its holder never waits.
///
/// CPython: Modules/_threadmodule.c:1041 rlock_acquire
#[clinic(acquire(self, blocking=True, timeout=-1), parse_tuple)]
fn rlock_acquire(this: &RLock, blocking: bool, timeout: Option<&Object>) -> PyResult<bool> {
    this.0.acquire_interruptibly(parse_timeout(blocking, timeout)?)
}

/// Undoes one acquire() of the calling thread.
///
/// CPython: Modules/_threadmodule.c:1083 rlock_release
#[clinic(release(self))]
fn rlock_release(this: &RLock) -> PyResult<()> {
    if this.0.release() { Ok(()) } else { Err(not_acquired()) }
}

/// Undoes one acquire() of the calling thread.
#[clinic(__exit__(self, /, *exc_info), varargs)]
fn rlock_exit(this: &RLock, _: &[Object]) -> PyResult<()> {
    rlock_release(this)
}

/// Says whether any thread holds the lock.
///
/// CPython: Modules/_threadmodule.c:1114 rlock_locked
#[clinic(locked(self))]
fn rlock_locked(this: &RLock) -> bool {
    this.0.lock.is_locked()
}

/// Says whether the calling thread holds the lock.
///
/// CPython: Modules/_threadmodule.c:1190 rlock_is_owned
#[clinic(_is_owned(self))]
fn rlock_is_owned(this: &RLock) -> bool {
    this.0.is_owned()
}

/// Says how many times the calling thread holds the lock.
///
/// CPython: Modules/_threadmodule.c:1174 rlock_recursion_count
#[clinic(_recursion_count(self))]
fn rlock_recursion_count(this: &RLock) -> usize {
    if this.0.is_owned() { this.0.count.get() } else { 0 }
}

/// Releases the lock fully, and returns the state that _acquire_restore() takes.
///
/// CPython: Modules/_threadmodule.c:1150 rlock_release_save
#[clinic(_release_save(self))]
fn rlock_release_save(this: &RLock) -> PyResult<(usize, u64)> {
    let state = this.0.is_owned().then(|| (this.0.count.get(), this.0.owner.get()));
    state.inspect(|_| this.0.reset()).ok_or_else(not_acquired)
}

/// Takes the lock back after _release_save().
///
/// CPython: Modules/_threadmodule.c:1127 rlock_acquire_restore
#[clinic(_acquire_restore(self, state, /), parse_tuple)]
fn rlock_acquire_restore(this: &RLock, state: &Tuple) -> PyResult<()> {
    getargs::check_positional("_acquire_restore", state.len(), 2, 2)?;
    let (count, owner) = (number::index(&state[0])?.to_isize()?, state[1].to_u64_mask()?);
    this.0.acquire();
    this.0.owner.set(owner);
    this.0.count.set(count as usize);
    Ok(())
}

/// CPython: Modules/_threadmodule.c:1237 rlock__at_fork_reinit
#[clinic(_at_fork_reinit(self))]
fn rlock_at_fork_reinit(this: &RLock) {
    this.0.reset();
}

/// CPython: Modules/_threadmodule.c:1215 rlock_repr
#[slot]
fn rlock_repr(this: &Ref<RLock>) -> String {
    let (state, object) = (state_name(&this.0.lock), this.as_object());
    let (name, owner, count) = (object.type_name(), this.0.owner.get(), this.0.count.get());
    format!("<{state} {name} object owner={owner} count={count} at {:#x}>", object.address())
}

#[builtin_type(RLock)]
pub static RLOCK_TYPE: BuiltinType = TypeSpec {
    name: "_thread.RLock",
    basicsize: 40,
    flags: HEAPTYPE | IMMUTABLETYPE | BASETYPE | HAVE_GC | MANAGED_WEAKREF,
    has_weaklist: true,
    tp_new: rlock_new,
    tp_repr: rlock_repr,
    methods: [
        rlock_acquire,
        rlock_release,
        rlock_locked,
        rlock_is_owned,
        rlock_acquire_restore,
        rlock_release_save,
        rlock_recursion_count,
        rlock_acquire::DEF.named("__enter__"),
        rlock_exit,
        rlock_at_fork_reinit,
    ],
};
