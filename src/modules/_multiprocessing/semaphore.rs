//! `SemLock`, which is behind every lock and semaphore of `multiprocessing`.

use pyspec_runtime::objects::object::{generic_get_attr, generic_set_attr};
use pyspec_runtime::os::raw::shared::{self, Semaphore};
use pyspec_runtime::os::{self, Errno, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pytime::{NS_PER_SECOND, Time};
use pyspec_runtime::python::thread;

use super::c_name;

const RECURSIVE_MUTEX: i32 = 0;
const SEMAPHORE: i32 = 1;

/// CPython: Modules/_multiprocessing/semaphore.c:21 SemLockObject
pub struct SemLock {
    semaphore: Semaphore,
    kind: i32,
    maxvalue: i32,
    /// `None` once it has been unlinked.
    name: Option<String>,
    /// How many more times this process has acquired it than released it.
    count: Cell<i32>,
    last_thread: Cell<u64>,
}

impl Trace for SemLock {}

impl SemLock {
    /// CPython: Modules/_multiprocessing/semaphore.c:465 newsemlockobject
    fn new(semaphore: Semaphore, kind: i32, maxvalue: i32, name: Option<&str>) -> Self {
        let (count, last_thread) = Default::default();
        Self { semaphore, kind, maxvalue, name: name.map(str::to_owned), count, last_thread }
    }
}

/// A timeout that the clock cannot hold gives a deadline that the system refuses, as in CPython.
fn deadline(timeout: &Object) -> PyResult<c::timespec> {
    let seconds = timeout.to_f64()?;
    let (seconds, now) = (if seconds < 0.0 { 0.0 } else { seconds }, Time::now()?.0);
    if seconds.is_nan() || seconds >= i64::MAX as f64 {
        return Ok(c::timespec { tv_sec: 0, tv_nsec: -1 });
    }
    let nanoseconds = now % NS_PER_SECOND + (1e9 * seconds.fract() + 0.5) as i64;
    let tv_sec = (seconds as i64).wrapping_add(now / NS_PER_SECOND + nanoseconds / NS_PER_SECOND);
    Ok(c::timespec { tv_sec, tv_nsec: nanoseconds % NS_PER_SECOND })
}

/// Takes the lock, or one from the semaphore, and says whether that was possible in time.
///
/// CPython: Modules/_multiprocessing/semaphore.c:315 _multiprocessing_SemLock_acquire_impl
#[clinic(acquire(self, block = True, timeout = None))]
fn semlock_acquire(this: &SemLock, block: bool, timeout: Option<&Object>) -> PyResult<bool> {
    if this.kind != RECURSIVE_MUTEX || !semlock_is_mine(this) {
        let (semaphore, deadline) = (&this.semaphore, timeout.map(deadline).transpose()?);
        let result = match semaphore.try_wait() {
            Err(Errno::EAGAIN) if block => os::retry(|| semaphore.wait(deadline))?,
            result => result,
        };
        match result {
            Err(Errno::EAGAIN | Errno::ETIMEDOUT) => return Ok(false),
            result => result?,
        }
    }
    this.count.update(|count| count.wrapping_add(1));
    this.last_thread.set(thread::ident());
    Ok(true)
}

/// Gives the lock back, or adds one to the semaphore.
///
/// CPython: Modules/_multiprocessing/semaphore.c:398 _multiprocessing_SemLock_release_impl
#[clinic(release(self))]
fn semlock_release(this: &SemLock) -> PyResult<()> {
    match this.kind {
        RECURSIVE_MUTEX if !semlock_is_mine(this) => {
            return Err(error!(
                AssertionError,
                "attempt to release recursive lock not owned by thread"
            ));
        }
        RECURSIVE_MUTEX if this.count.get() > 1 => {}
        RECURSIVE_MUTEX => this.semaphore.post()?,
        _ if this.semaphore.value()? >= this.maxvalue => {
            return Err(value_error!("semaphore or lock released too many times"));
        }
        _ => this.semaphore.post()?,
    }
    this.count.update(|count| count.wrapping_sub(1));
    Ok(())
}

/// CPython: Modules/_multiprocessing/semaphore.c:493 _multiprocessing_SemLock_impl
#[clinic(SemLock(cls, kind, value, maxvalue, name, unlink), new = SEMLOCK_TYPE, signature = None)]
fn semlock_new(
    cls: &Ref<Type>,
    kind: i32,
    value: i32,
    maxvalue: i32,
    name: &str,
    unlink: bool,
) -> PyResult<Ref<SemLock>> {
    if kind != RECURSIVE_MUTEX && kind != SEMAPHORE {
        return Err(value_error!("unrecognized kind"));
    }
    let path = c_name(name)?;
    let semaphore = Semaphore::open(&path, Some(value as u32))?;
    if unlink {
        shared::sem_unlink(&path)?;
    }
    Ok(Ref::with_type(cls, SemLock::new(semaphore, kind, maxvalue, (!unlink).then_some(name))))
}

/// CPython: Modules/_multiprocessing/semaphore.c:552 _multiprocessing_SemLock__rebuild_impl
#[clinic(_rebuild(cls, handle, kind, maxvalue, name, /))]
fn semlock_rebuild(
    cls: &Ref<Type>,
    handle: &Object,
    kind: i32,
    maxvalue: i32,
    name: &Object,
) -> PyResult<Ref<SemLock>> {
    handle.to_u64_mask()?;
    if name.is_none() {
        return Err(PyErr::not_implemented("a semaphore that is known only by its address"));
    }
    let Some(name) = name.downcast::<Str>() else {
        return Err(type_error!(
            "_rebuild() argument 4 must be str or None, not {}",
            name.type_name()
        ));
    };
    let name = name.as_utf8()?;
    let semaphore = Semaphore::open(&c_name(name)?, None)?;
    Ok(Ref::with_type(cls, SemLock::new(semaphore, kind, maxvalue, Some(name))))
}

/// Returns how many more times this process has acquired it than released it.
///
/// CPython: Modules/_multiprocessing/semaphore.c:601 _multiprocessing_SemLock__count_impl
#[clinic(_count(self))]
fn semlock_count(this: &SemLock) -> i32 {
    this.count.get()
}

/// Says whether this thread holds the lock.
///
/// CPython: Modules/_multiprocessing/semaphore.c:614 _multiprocessing_SemLock__is_mine_impl
#[clinic(_is_mine(self))]
fn semlock_is_mine(this: &SemLock) -> bool {
    this.count.get() > 0 && this.last_thread.get() == thread::ident()
}

/// Returns the semaphore's value.
///
/// CPython: Modules/_multiprocessing/semaphore.c:628 _multiprocessing_SemLock__get_value_impl
#[clinic(_get_value(self))]
fn semlock_get_value(this: &SemLock) -> PyResult<i32> {
    Ok(this.semaphore.value()?.max(0))
}

/// Says whether the semaphore's value is 0.
///
/// CPython: Modules/_multiprocessing/semaphore.c:653 _multiprocessing_SemLock__is_zero_impl
#[clinic(_is_zero(self))]
fn semlock_is_zero(this: &SemLock) -> PyResult<bool> {
    Ok(this.semaphore.value()? == 0)
}

/// Forgets that the parent process had acquired it.
///
/// CPython: Modules/_multiprocessing/semaphore.c:681 _multiprocessing_SemLock__after_fork_impl
#[clinic(_after_fork(self))]
fn semlock_after_fork(this: &SemLock) {
    this.count.set(0);
}

/// Acquires it, however long that takes.
///
/// CPython: Modules/_multiprocessing/semaphore.c:696 _multiprocessing_SemLock___enter___impl
#[clinic(__enter__(self))]
fn semlock_enter(this: &SemLock) -> PyResult<bool> {
    semlock_acquire(this, true, None)
}

/// Releases it.
///
/// CPython: Modules/_multiprocessing/semaphore.c:715 _multiprocessing_SemLock___exit___impl
#[clinic(__exit__(self, exc_type = None, exc_value = None, exc_tb = None, /))]
fn semlock_exit(this: &SemLock, _: &Object, _: &Object, _: &Object) -> PyResult<()> {
    semlock_release(this)
}

fn add_value_max(_: &Ref<Type>, dict: &Ref<Dict>) -> PyResult<()> {
    dict.set(id!(SEM_VALUE_MAX).clone(), i32::MAX)
}

/// A semaphore or a recursive lock that processes can share.
///
/// CPython: Modules/_multiprocessing/semaphore.c:782 _PyMp_SemLockType_spec
#[builtin_type(SemLock)]
pub static SEMLOCK_TYPE: BuiltinType = TypeSpec {
    name: "_multiprocessing.SemLock",
    basicsize: 56,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE,
    tp_getattro: generic_get_attr,
    tp_setattro: generic_set_attr,
    tp_new: semlock_new,
    methods: [
        semlock_acquire,
        semlock_release,
        semlock_enter,
        semlock_exit,
        semlock_count,
        semlock_is_mine,
        semlock_get_value,
        semlock_is_zero,
        semlock_rebuild,
        semlock_after_fork,
    ],
    members: [
        readonly("handle", |this| this.semaphore.address()),
        readonly("kind", |this| this.kind),
        readonly("maxvalue", |this| this.maxvalue),
        readonly("name", |this| this.name.as_deref()),
    ],
    populate: add_value_max,
};
