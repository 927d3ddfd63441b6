//! Starting threads, and `_ThreadHandle`, by which they are joined.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pytime::{Round, Time};
use pyspec_runtime::python::{pystate, thread};

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    NotStarted,
    Running,
    Done,
}

/// CPython: Modules/_threadmodule.c:97 ThreadHandle
#[derive(Default)]
pub struct ThreadHandle {
    pub ident: Cell<u64>,
    state: Cell<State>,
    is_daemon: Cell<bool>,
    /// Is held while the thread runs. Each thread that joins takes it and passes it on.
    running: thread::Lock,
    os_handle: Cell<Option<gil::Thread>>,
}

impl Trace for ThreadHandle {}

/// The handles of the running threads, the oldest first.
static RUNNING: Global<RefCell<Vec<Ref<ThreadHandle>>>> = Global::new(RefCell::new(Vec::new()));

/// How many started threads are running their function.
pub static COUNT: Global<Cell<usize>> = Global::new(Cell::new(0));

pub fn new() -> Ref<ThreadHandle> {
    Ref::new(ThreadHandle::default())
}

/// Whether a thread has been started and has not finished, even if it has yet to run.
pub fn is_started(ident: u64) -> bool {
    RUNNING.borrow().iter().any(|handle| {
        let os_handle = handle.os_handle.take();
        let is_match = os_handle.is_some() && handle.ident.get() == ident;
        handle.os_handle.set(os_handle);
        is_match
    })
}

pub fn set_running(handle: &Ref<ThreadHandle>, ident: u64, is_daemon: bool) {
    handle.ident.set(ident);
    handle.is_daemon.set(is_daemon);
    handle.state.set(State::Running);
    handle.running.acquire();
    RUNNING.borrow_mut().push(handle.clone());
}

/// CPython: Modules/_threadmodule.c:393 force_done
fn set_done(handle: &Ref<ThreadHandle>) {
    if handle.state.replace(State::Done) == State::Running {
        handle.running.release();
        RUNNING.borrow_mut().retain(|other| !other.is(handle));
    }
}

/// A function with its arguments.
///
/// CPython: Modules/_threadmodule.c:305 bootstate
pub struct Task {
    pub function: Object,
    pub args: Ref<Tuple>,
    pub kwargs: Option<Ref<Dict>>,
}

/// CPython: Modules/_threadmodule.c:1846 do_start_new_thread
pub fn start(handle: &Ref<ThreadHandle>, task: Task, is_daemon: bool) -> PyResult<()> {
    if pystate::is_finalizing() {
        return Err(error!(
            PythonFinalizationError,
            "can't create new thread at interpreter shutdown"
        ));
    }
    if handle.state.get() != State::NotStarted {
        return Err(error!(RuntimeError, "thread already started"));
    }
    let own = handle.clone();
    let Ok(os_handle) = gil::spawn(move || run(&own, task)) else {
        set_done(handle);
        return Err(error!(RuntimeError, "can't start new thread"));
    };
    // The new thread waits for the GIL, so it finds all this done.
    set_running(handle, os_handle.ident(), is_daemon);
    handle.os_handle.set(Some(os_handle));
    Ok(())
}

/// CPython: Modules/_threadmodule.c:327 thread_run
fn run(handle: &Ref<ThreadHandle>, task: Task) {
    let state = ThreadState::current();
    if state.must_exit() {
        std::mem::forget(task);
        return set_done(handle);
    }
    COUNT.set(COUNT.get() + 1);
    if let Err(error) = task.function.call_with_dict(&task.args, task.kwargs.as_ref())
        && !error.matches(&exc::SystemExit)
    {
        error.write_unraisable_about("Exception ignored in thread started by", &task.function);
    }
    drop(task);
    COUNT.set(COUNT.get() - 1);
    state.clear();
    set_done(handle);
}

impl ThreadHandle {
    /// CPython: Modules/_threadmodule.c:493 check_started
    fn check_started(&self) -> PyResult<()> {
        if self.state.get() == State::NotStarted {
            return Err(error!(RuntimeError, "thread not started"));
        }
        Ok(())
    }

    /// CPython: Modules/_threadmodule.c:504 ThreadHandle_join
    fn join(&self, timeout: Option<Time>) -> PyResult<()> {
        self.check_started()?;
        if self.state.get() == State::Running {
            if self.ident.get() == thread::ident() {
                return Err(error!(RuntimeError, "Cannot join current thread"));
            }
            if pystate::is_finalizing() {
                return Err(error!(
                    PythonFinalizationError,
                    "cannot join thread at interpreter shutdown"
                ));
            }
            if self.running.acquire_interruptibly(timeout.and_then(Time::to_duration))? {
                self.running.release();
            }
        }
        self.reap();
        Ok(())
    }

    /// Says whether the thread has finished, and if so waits for the system to let go of it.
    ///
    /// CPython: Modules/_threadmodule.c:473 join_thread
    fn reap(&self) -> bool {
        let is_done = self.state.get() == State::Done;
        if is_done && let Some(os_handle) = self.os_handle.take() {
            os_handle.join();
        }
        is_done
    }
}

/// Waits for every thread that is not a daemon.
///
/// CPython: Modules/_threadmodule.c:2351 thread_shutdown
#[clinic(_shutdown())]
pub fn shutdown() {
    let next = || {
        let is_awaited =
            |it: &&Ref<ThreadHandle>| !it.is_daemon.get() && it.ident.get() != thread::ident();
        RUNNING.borrow().iter().find(is_awaited).cloned()
    };
    if let Err(error) = std::iter::from_fn(next).try_for_each(|handle| handle.join(None)) {
        error.write_unraisable(format_args!(
            "Exception ignored while joining a thread in _thread._shutdown()"
        ));
    }
}

/// Marks as done every thread that a forked child does not have.
///
/// CPython: Modules/_threadmodule.c:269 _PyThread_AfterFork
pub fn after_fork() {
    let handles = RUNNING.borrow().clone();
    for handle in handles.iter().filter(|handle| handle.ident.get() != thread::ident()) {
        handle.os_handle.take();
        set_done(handle);
    }
}

/// CPython: Modules/_threadmodule.c:625 PyThreadHandleObject_tp_new
#[slot]
fn handle_new(_cls: &Object, _: Args<'_>) -> Ref<ThreadHandle> {
    new()
}

/// CPython: Modules/_threadmodule.c:649 PyThreadHandleObject_repr
#[slot]
fn handle_repr(this: &ThreadHandle) -> String {
    format!("<_thread._ThreadHandle object: ident={}>", this.ident.get())
}

/// CPython: Modules/_threadmodule.c:658 PyThreadHandleObject_get_ident
#[slot]
fn handle_ident(this: &ThreadHandle) -> u64 {
    this.ident.get()
}

/// CPython: Modules/_threadmodule.c:665 PyThreadHandleObject_join
#[clinic(join(self, timeout=None, /), parse_tuple, signature = None)]
fn handle_join(this: &ThreadHandle, timeout: Option<&Object>) -> PyResult<()> {
    this.join(timeout.map(|seconds| Time::from_seconds(seconds, Round::Up)).transpose()?)
}

/// CPython: Modules/_threadmodule.c:704 PyThreadHandleObject_set_done
#[clinic(_set_done(self))]
fn handle_set_done(this: &Ref<ThreadHandle>) -> PyResult<()> {
    this.check_started()?;
    this.os_handle.take();
    set_done(this);
    Ok(())
}

/// CPython: Modules/_threadmodule.c:689 PyThreadHandleObject_is_done
#[clinic(is_done(self))]
fn handle_is_done(this: &ThreadHandle) -> bool {
    this.reap()
}

#[builtin_type(ThreadHandle)]
pub static THREAD_HANDLE_TYPE: BuiltinType = TypeSpec {
    name: "_thread._ThreadHandle",
    basicsize: 24,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC,
    tp_new: handle_new,
    tp_repr: handle_repr,
    methods: [handle_join, handle_set_done, handle_is_done],
    getset: [("ident", handle_ident)],
};
