//! `_thread`: the system's threads, which take turns under the GIL.
//!
//! Every thread runs Python on a stack of the kernel's choosing, so `stack_size` only keeps
//! the number that it is given.

mod handle;
mod local;
mod lock;

use std::ffi::CString;

use handle::{Task, ThreadHandle};
pub use handle::{after_fork, is_started};
use pyspec_runtime::objects::fileobject::{self, Render};
use pyspec_runtime::os::sys::prctl;
use pyspec_runtime::os::{self, raw};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pytime::NS_PER_SECOND;
use pyspec_runtime::python::{fileutils, pylifecycle, pystate, pythonrun, sysmodule, thread};
use pyspec_runtime::struct_sequence;

use crate::signalmodule;

const NAME_MAXLEN: usize = 15;

/// Calls function(*args, **kwargs) in a new thread, and returns the thread's identifier.
///
/// CPython: Modules/_threadmodule.c:1879 thread_PyThread_start_new_thread
#[clinic(start_new_thread(function, args, kwargs=?, /), varargs, signature = "($module, function, args, kwargs={}, /)")]
fn start_new_thread(function: &Object, args: &Object, kwargs: Option<&Object>) -> PyResult<u64> {
    if !function.is_callable() {
        return Err(type_error!("first arg must be callable"));
    }
    let args = args.downcast::<Tuple>().ok_or_else(|| type_error!("2nd arg must be a tuple"))?;
    let not_a_dict = || type_error!("optional 3rd arg must be a dictionary");
    let kwargs = kwargs.map(|it| it.downcast::<Dict>().ok_or_else(not_a_dict)).transpose()?;
    sysmodule::audit("_thread.start_new_thread", || (function, args, kwargs))?;
    let task = Task { function: function.clone(), args: args.clone(), kwargs: kwargs.cloned() };
    let thread = handle::new();
    handle::start(&thread, task, true).map(|()| thread.ident.get())
}

/// Calls function() in a new thread, and returns the handle by which to join it.
///
/// CPython: Modules/_threadmodule.c:1944 thread_PyThread_start_joinable_thread
#[clinic(start_joinable_thread(function, handle=None, daemon=True), parse_tuple)]
fn start_joinable_thread(
    function: &Object,
    given: Option<&Object>,
    daemon: bool,
) -> PyResult<Ref<ThreadHandle>> {
    if !function.is_callable() {
        return Err(type_error!("thread function must be callable"));
    }
    let thread = given.map_or_else(|| Some(handle::new()), |it| it.downcast().cloned());
    let thread = thread.ok_or_else(|| type_error!("'handle' must be a _ThreadHandle"))?;
    sysmodule::audit("_thread.start_joinable_thread", || (function, i32::from(daemon), given))?;
    let task = Task { function: function.clone(), args: Tuple::empty(), kwargs: None };
    handle::start(&thread, task, daemon).map(|()| thread)
}

/// Makes a handle for a thread that was not started here.
///
/// CPython: Modules/_threadmodule.c:2399 thread__make_thread_handle
#[clinic(_make_thread_handle(ident, /))]
fn make_thread_handle(ident: &Object) -> PyResult<Ref<ThreadHandle>> {
    let ident = ident.downcast::<Int>().ok_or_else(|| type_error!("ident must be an integer"))?;
    let thread = handle::new();
    handle::set_running(&thread, ident.to_unsigned_long_long()?, true);
    Ok(thread)
}

/// Returns True: only subinterpreters refuse daemon threads.
///
/// CPython: Modules/_threadmodule.c:1827 thread_daemon_threads_allowed
#[clinic(daemon_threads_allowed())]
fn daemon_threads_allowed() -> bool {
    true
}

/// Returns True: there is one interpreter.
///
/// CPython: Modules/_threadmodule.c:2338 thread__is_main_interpreter
#[clinic(_is_main_interpreter())]
fn is_main_interpreter() -> bool {
    true
}

/// Raises SystemExit, which ends a thread quietly.
///
/// CPython: Modules/_threadmodule.c:2016 thread_PyThread_exit_thread
#[clinic(exit())]
fn exit() -> PyResult<()> {
    Err(PyErr::from_type(&exc::SystemExit))
}

/// Has the main thread run its handler for a signal, as if that had arrived.
///
/// CPython: Modules/_threadmodule.c:2036 thread_PyThread_interrupt_main
#[clinic(interrupt_main(signum=signal.SIGINT, /), parse_tuple, error_name = "signum")]
fn interrupt_main(signal: Option<i32>) -> PyResult<()> {
    signalmodule::set_interrupt(signal.unwrap_or(os::c::SIGINT))
}

/// Returns a number that no other running thread has.
///
/// CPython: Modules/_threadmodule.c:2082 thread_get_ident
#[clinic(get_ident())]
fn get_ident() -> u64 {
    thread::ident()
}

/// Returns the kernel's number for the calling thread.
///
/// CPython: Modules/_threadmodule.c:2106 thread_get_native_id
#[clinic(get_native_id())]
fn get_native_id() -> i32 {
    os::unistd::gettid().as_raw()
}

/// Returns the identifier of the main thread.
///
/// CPython: Modules/_threadmodule.c:2430 thread__get_main_thread_ident
#[clinic(_get_main_thread_ident())]
fn get_main_thread_ident() -> u64 {
    pystate::main_thread_ident()
}

/// Counts the running threads that this module has started.
///
/// CPython: Modules/_threadmodule.c:2122 thread__count
#[clinic(_count())]
fn count() -> usize {
    handle::COUNT.get()
}

/// Asks for a size of stack for new threads, or the default for 0. Returns the last request.
///
/// CPython: Modules/_threadmodule.c:2141 thread_stack_size
#[clinic(stack_size(size=0, /), parse_tuple)]
fn stack_size(size: isize) -> PyResult<isize> {
    const LEAST: isize = 52 << 10;
    static SIZE: Global<Cell<isize>> = Global::new(Cell::new(0));
    if size != 0 && size < LEAST {
        return Err(value_error!("size must be at least {LEAST} bytes"));
    }
    Ok(SIZE.replace(size))
}

/// Sets the name by which the system shows the calling thread.
///
/// CPython: Modules/_threadmodule.c:2513 _thread_set_name_impl
#[clinic(set_name(name))]
fn set_name(name: &Ref<Str>) -> PyResult<()> {
    let name = name.encode(Some(pylifecycle::filesystem_encoding().as_utf8()?), Some("replace"))?;
    let name = name.iter().copied().take(NAME_MAXLEN).take_while(|&byte| byte != 0);
    Ok(prctl::set_name(&CString::new(name.collect::<Vec<_>>()).unwrap_or_default())?)
}

/// Returns the name by which the system shows the calling thread.
///
/// CPython: Modules/_threadmodule.c:2459 _thread__get_name_impl
#[clinic(_get_name())]
fn get_name() -> PyResult<Ref<Str>> {
    fileutils::decode_os(raw::text_in(prctl::get_name()?.as_bytes()))
}

struct_sequence! {
    /// What threading.excepthook is given.
    static EXCEPT_HOOK_ARGS_TYPE = "_thread._ExceptHookArgs" {
        items: [
            "exc_type: The class of the exception.",
            "exc_value: The exception.",
            "exc_traceback: Its traceback.",
            "thread: The thread that it ended.",
        ],
        hidden: [],
        flags: HEAPTYPE,
    }
}

/// Prints an exception that ended a thread.
///
/// CPython: Modules/_threadmodule.c:2275 thread_excepthook
#[clinic(_excepthook(args, /))]
fn excepthook(args: &Object) -> PyResult<()> {
    let items = args.downcast::<Tuple>().filter(|_| args.has_type(EXCEPT_HOOK_ARGS_TYPE.get()));
    let Some([kind, value, traceback, thread]) = items.map(|items| &items[..]) else {
        return Err(type_error!("_thread.excepthook argument type must be ExceptHookArgs"));
    };
    if kind.is(exc::SystemExit.get()) {
        return Ok(());
    }
    let file = match sysmodule::get_optional_attr(id!(stderr)).filter(|it| !it.is_none()) {
        None if !thread.is_none() => thread.get_attr(id!(_stderr))?,
        stderr => stderr.into(),
    };
    if file.is_none() {
        return Ok(());
    }
    fileobject::write_string("Exception in thread ", &file)?;
    let name = thread.get_optional_attr(id!(name))?.unwrap_or_else(|| get_ident().into());
    fileobject::write_object(&name, &file, Render::Str)?;
    fileobject::write_string(":\n", &file)?;
    pythonrun::adopt_traceback(value, traceback);
    pythonrun::display_exception(&file, value);
    fileobject::flush(&file)
}

/// CPython: Modules/_threadmodule.c:2648 thread_module_exec
fn thread_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("LockType", &lock::LOCK_TYPE)?;
    module.add("error", &exc::RuntimeError)?;
    module.add("TIMEOUT_MAX", (i64::MAX / NS_PER_SECOND) as f64)?;
    module.add("_NAME_MAXLEN", NAME_MAXLEN)
}

/// The threads and locks that the threading module is built on.
#[builtin_module]
pub static THREAD_MODULE: ModuleDef = ModuleDef {
    name: "_thread",
    methods: [
        start_new_thread,
        start_new_thread::DEF.named("start_new"),
        start_joinable_thread,
        daemon_threads_allowed,
        lock::allocate_lock,
        lock::allocate_lock::DEF.named("allocate"),
        exit::DEF.named("exit_thread"),
        exit,
        interrupt_main,
        get_ident,
        get_native_id,
        count,
        stack_size,
        excepthook,
        is_main_interpreter,
        handle::shutdown,
        make_thread_handle,
        get_main_thread_ident,
        set_name,
        get_name,
    ],
    hidden_types: [local::SENTINEL_TYPE],
    types: [
        handle::THREAD_HANDLE_TYPE,
        lock::LOCK_TYPE,
        lock::RLOCK_TYPE,
        local::LOCAL_TYPE,
        EXCEPT_HOOK_ARGS_TYPE,
    ],
    exec: thread_exec,
};
