//! Forking, and what the interpreter must do around it.

use pyspec_runtime::kernel::gil;
use pyspec_runtime::os::{self, Fd, raw};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pylifecycle::{Stage, at_stage};
use pyspec_runtime::python::{_warnings, import, pystate, sysmodule, thread};

use crate::{_threadmodule, signalmodule};

type Callbacks = Global<RefCell<Vec<Object>>>;

static BEFORE: Callbacks = Global::new(RefCell::new(Vec::new()));
static AFTER_IN_CHILD: Callbacks = Global::new(RefCell::new(Vec::new()));
static AFTER_IN_PARENT: Callbacks = Global::new(RefCell::new(Vec::new()));

/// Has functions called around each fork: those before it in reverse order.
///
/// CPython: Modules/posixmodule.c:7982 os_register_at_fork_impl
#[clinic(register_at_fork(*, before=?, after_in_child=?, after_in_parent=?))]
pub fn register_at_fork(
    before: Option<&Object>,
    after_in_child: Option<&Object>,
    after_in_parent: Option<&Object>,
) -> PyResult<()> {
    let given = [
        ("before", before, &BEFORE),
        ("after_in_child", after_in_child, &AFTER_IN_CHILD),
        ("after_in_parent", after_in_parent, &AFTER_IN_PARENT),
    ];
    let given = || given.iter().filter_map(|&(name, function, list)| Some((name, function?, list)));
    if given().next().is_none() {
        return Err(type_error!("At least one argument is required."));
    }
    if let Some((name, function, _)) = given().find(|(_, function, _)| !function.is_callable()) {
        return Err(type_error!("'{name}' must be callable, not {}", function.ty().short_name()));
    }
    given().for_each(|(_, function, list)| list.borrow_mut().push(function.clone()));
    at_stage(Stage::ClearState, forget_callbacks);
    Ok(())
}

fn forget_callbacks() {
    [&BEFORE, &AFTER_IN_PARENT, &AFTER_IN_CHILD].into_iter().for_each(|list| drop(list.take()));
}

/// CPython: Modules/posixmodule.c:626 run_at_forkers
fn run_callbacks(list: &Callbacks, in_reverse: bool) {
    let mut functions = list.borrow().clone();
    if in_reverse {
        functions.reverse();
    }
    for function in &functions {
        if let Err(error) = function.call(&[]) {
            error.write_unraisable_about("Exception ignored in atfork callback", function);
        }
    }
}

/// CPython: Modules/posixmodule.c:663 PyOS_BeforeFork
pub fn before_fork() {
    run_callbacks(&BEFORE, true);
    import::LOCK.acquire();
}

/// CPython: Modules/posixmodule.c:674 PyOS_AfterFork_Parent
pub fn after_fork_in_parent() {
    import::LOCK.release();
    run_callbacks(&AFTER_IN_PARENT, false);
}

/// CPython: Modules/posixmodule.c:702 PyOS_AfterFork_Child
pub fn after_fork_in_child() {
    gil::rebuild_after_fork();
    pystate::reinit_after_fork();
    _threadmodule::after_fork();
    _warnings::after_fork();
    ThreadState::current().remove_others();
    import::LOCK.owner.set(thread::ident());
    import::LOCK.release();
    signalmodule::clear_pending();
    run_callbacks(&AFTER_IN_CHILD, false);
}

/// Forks by `call`, whose result begins with the child's id, or in the child with zero.
fn fork_with<T>(name: &str, call: impl FnOnce() -> os::Result<(i32, T)>) -> PyResult<(i32, T)> {
    if pystate::is_finalizing() {
        return Err(error!(PythonFinalizationError, "can't fork at interpreter shutdown"));
    }
    sysmodule::audit(&format!("os.{name}"), Tuple::empty)?;
    before_fork();
    let result = call();
    if let Ok((0, _)) = result {
        after_fork_in_child();
    } else {
        let threads = os::fs::read_dir("/proc/self/task").map(Iterator::count);
        after_fork_in_parent();
        warn_about_threads(name, threads.unwrap_or_else(|_| ThreadState::all().len()));
    }
    Ok(result?)
}

/// The fork has happened, so a warning that is turned into an error is dropped.
///
/// CPython: Modules/posixmodule.c:8020 warn_about_fork_with_threads
fn warn_about_threads(name: &str, threads: usize) {
    if threads > 1 {
        let pid = os::process::id();
        let message = format_args!(
            "This process (pid={pid}) is multi-threaded, use of {name}() may lead to deadlocks in \
             the child."
        );
        let _ = _warnings::warn(&exc::DeprecationWarning, 1, message);
    }
}

/// Copies the process. Returns the child's id in the parent, and 0 in the child.
///
/// CPython: Modules/posixmodule.c:8187 os_fork_impl
#[clinic(fork())]
pub fn fork() -> PyResult<i32> {
    Ok(fork_with("fork", || Ok((raw::fork()?, ())))?.0)
}

/// As fork(), with a new terminal for the child. Returns the id, and that terminal's other end.
///
/// CPython: Modules/posixmodule.c:9067 os_forkpty_impl
#[clinic(forkpty())]
pub fn forkpty() -> PyResult<(i32, Fd)> {
    let (pid, master) = fork_with("forkpty", raw::forkpty)?;
    Ok((pid, Fd(if pid == 0 { -1 } else { master })))
}
