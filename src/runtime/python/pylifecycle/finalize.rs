//! Shutting down. Finalisers run in CPython's order, and whatever is left is never freed.

use super::{BUILTINS_COPY, PHASE, Phase, streams, teardown};
use crate::kernel::Weak;
use crate::objects::moduleobject;
use crate::os;
use crate::prelude::*;
use crate::python::initconfig::config;
use crate::python::{ceval_gil, codecs, errors, gc, import, pystate, sysmodule};

/// The exit status when standard output or standard error could not be flushed.
const FLUSH_FAILED_STATUS: i32 = 120;

/// The exit status of a program that reached something that is not implemented: `EX_UNAVAILABLE`.
pub const NOT_IMPLEMENTED_STATUS: i32 = 69;

/// Comes before the name of each such corner on standard error.
pub const NOT_IMPLEMENTED_PREFIX: &str = "pyspec: not implemented: ";

/// A point of the shutdown at which a native module has work to do.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The interpreter is still whole: C's `_PyAtExit_Call`.
    AtExit,
    /// Other threads have stopped, and modules are about to go: C's `_PySignal_Fini`.
    StopSignals,
    /// Modules have gone, and the last collection is next: C's `interpreter_clear`.
    ClearState,
}

type Work = (Stage, fn());

static WORK: Global<RefCell<Vec<Work>>> = Global::new(RefCell::new(Vec::new()));

/// Has `work` done at a stage of the shutdown. Asking again changes nothing.
pub fn at_stage(stage: Stage, work: fn()) {
    let mut all = WORK.borrow_mut();
    if !all.iter().any(|&(at, known)| at == stage && std::ptr::fn_addr_eq(known, work)) {
        all.push((stage, work));
    }
}

fn reach(stage: Stage) {
    let all = WORK.borrow().clone();
    all.into_iter().filter(|&(at, _)| at == stage).for_each(|(_, work)| work());
}

/// CPython: Python/pylifecycle.c:3518 Py_Exit
pub fn exit(status: i32) -> ! {
    os::process::exit(finalize(status))
}

/// Ends the interpreter, and returns the exit status: `status`, unless something overrides it.
///
/// CPython: Python/pylifecycle.c:2017 _Py_Finalize
pub fn finalize(status: i32) -> i32 {
    let is_flushed = PHASE.get() != Phase::Initialized || pystate::is_finalizing() || shut_down();
    report_unimplemented().unwrap_or(if is_flushed { status } else { FLUSH_FAILED_STATUS })
}

/// Names each missing corner that the program has reached, and returns the exit status for that.
pub fn report_unimplemented() -> Option<i32> {
    let corners = errors::unimplemented_corners();
    for corner in &corners {
        os::write_stderr(format!("{NOT_IMPLEMENTED_PREFIX}{corner}\n"));
    }
    (!corners.is_empty()).then_some(NOT_IMPLEMENTED_STATUS)
}

/// Says whether all output has been written.
fn shut_down() -> bool {
    if let Err(error) = wait_for_thread_shutdown() {
        error.write_unraisable(format_args!("Exception ignored on threading shutdown"));
    }
    if let Err(error) = ceval_gil::handle_signals() {
        crate::python::pythonrun::print_error(error);
    }
    reach(Stage::AtExit);
    pystate::set_finalizing();
    ThreadState::current().remove_others();
    let mut is_flushed = streams::flush_std_files();
    reach(Stage::StopSignals);
    if is_flushed && teardown::is_unseen() {
        return true;
    }
    gc::collect();
    clear_sys_attributes(&["path_importer_cache", "path_hooks"]);
    finalize_modules();
    is_flushed &= streams::flush_std_files();
    clear_sys_attributes(&["meta_path", "modules"]);
    import::clear_core();
    clear_interpreter();
    is_flushed
}

/// CPython: Python/pylifecycle.c:3460 wait_for_thread_shutdown
fn wait_for_thread_shutdown() -> PyResult<()> {
    if let Some(threading) = import::get_module(id!(threading).as_object())? {
        threading.call_method(id!(_shutdown), &[])?;
    }
    Ok(())
}

fn trace(message: std::fmt::Arguments<'_>) {
    if config().verbose > 0 {
        sysmodule::write_stderr(format_args!("# {message}\n"));
    }
}

fn report(result: PyResult<()>, activity: &str) {
    if let Err(error) = result {
        error.write_unraisable(format_args!("Exception ignored while {activity}"));
    }
}

/// CPython: Python/sysmodule.c:215 _PySys_ClearAttrString
fn clear_sys_attributes(names: &[&str]) {
    for name in names {
        trace(format_args!("clear sys.{name}"));
        report(
            sysmodule::set_attr(&Str::interned(name), Some(none())),
            &format!("clearing sys.{name}"),
        );
    }
}

/// CPython: Python/pylifecycle.c:1702 finalize_modules
fn finalize_modules() {
    let (Some(modules), Some(sys)) = (import::modules(), sysmodule::dict()) else { return };
    let builtins = pystate::builtins();
    delete_special(&builtins);
    let removed = remove_modules(&modules);
    modules.clear();
    report(restore_builtins(&builtins), "restoring builtins");
    gc::collect_no_fail();
    gc::dump_shutdown_stats();
    // The modules that survived are wiped, the last imported first.
    for (name, module) in removed.iter().rev() {
        let Some(Ok(module)) = module.upgrade().map(Object::into_downcast::<Module>) else {
            continue;
        };
        if !module.dict.is(&builtins) && !module.dict.is(&sys) {
            name.downcast::<Str>().inspect(|name| trace(format_args!("cleanup[3] wiping {name}")));
            moduleobject::clear_dict(&module.dict);
        }
    }
    for (name, dict) in [("sys", &sys), ("builtins", &builtins)] {
        trace(format_args!("cleanup[3] wiping {name}"));
        moduleobject::clear_dict(dict);
    }
    import::clear_modules();
    gc::collect_no_fail();
}

/// Drops the references that most often keep a program's objects alive.
///
/// CPython: Python/pylifecycle.c:1492 finalize_modules_delete_special
fn delete_special(builtins: &Dict) {
    trace(format_args!("clear builtins._"));
    report(builtins.set(id!("_"), ()), "setting builtin variable _");
    clear_sys_attributes(&["path", "argv", "ps1", "ps2", "last_exc", "last_type", "last_value"]);
    clear_sys_attributes(&["last_traceback", "__interactivehook__", "meta_path"]);
    for name in ["stdin", "stdout", "stderr"] {
        trace(format_args!("restore sys.{name}"));
        let original = sysmodule::get_optional_attr(&Str::interned(&format!("__{name}__")));
        let restored = sysmodule::set_attr(&Str::interned(name), Some(original.into()));
        report(restored, &format!("restoring sys.{name}"));
    }
}

/// Replaces each module with `None`, and returns its name with a weak handle to it.
///
/// CPython: Python/pylifecycle.c:1553 finalize_remove_modules
fn remove_modules(modules: &Dict) -> Vec<(Object, Weak)> {
    let mut removed = Vec::new();
    for (name, module) in modules.iter().filter(|(_, module)| module.is_instance::<Module>()) {
        name.downcast::<Str>().inspect(|name| trace(format_args!("cleanup[2] removing {name}")));
        removed.push((name.clone(), Weak::new(&module)));
        drop(module);
        report(modules.set(name, ()), "removing modules");
    }
    removed
}

/// CPython: Python/pylifecycle.c:1640 finalize_restore_builtins
fn restore_builtins(builtins: &Ref<Dict>) -> PyResult<()> {
    // What the program added dies only once the originals are back.
    let _added = builtins.copy()?;
    builtins.clear();
    BUILTINS_COPY.get().map_or(Ok(()), |originals| builtins.update(originals.as_object()))
}

/// CPython: Python/pystate.c:827 interpreter_clear
fn clear_interpreter() {
    let _ = sysmodule::audit("cpython.PyInterpreterState_Clear", Tuple::empty);
    ThreadState::current().clear();
    sysmodule::clear_audit_hooks();
    codecs::clear_registry();
    BUILTINS_COPY.set(None);
    reach(Stage::ClearState);
    gc::collect_no_fail();
    gc::callbacks().clear();
    sysmodule::dict().inspect(|sys| sys.clear());
    pystate::builtins().clear();
}
