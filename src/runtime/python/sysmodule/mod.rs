//! `sys`, and access to its attributes from native code.
//!
//! There is no JIT, no `perf` trampoline and no remote debugging, and `sys` says so as a CPython
//! built without them does.

mod attributes;
mod audit;
mod borrows;
mod execution;
mod hooks;
mod objects;

use std::fmt;

pub use attributes::FLAGS_TYPE;
pub use attributes::HASH_INFO_TYPE;
pub use attributes::VERSION_INFO_TYPE;
pub use attributes::set_inspect;
pub(crate) use attributes::{create, update_config};
pub(crate) use audit::clear_audit_hooks;
pub use audit::{audit, has_audit_hooks};
pub(crate) use borrows::BorrowMap;
pub use hooks::ASYNCGEN_HOOKS_TYPE;
pub use objects::{get_size_of, reference_count};

use crate::os;
use crate::prelude::*;

static SYS_DICT: Global<Field<Option<Ref<Dict>>>> = Global::new(Field::new(None));

/// The dictionary of `sys`, once it exists.
pub fn dict() -> Option<Ref<Dict>> {
    SYS_DICT.get()
}

fn required_dict() -> PyResult<Ref<Dict>> {
    dict().ok_or_else(|| error!(RuntimeError, "no sys module"))
}

/// CPython: Python/sysmodule.c:117 _PySys_GetOptionalAttr
pub fn get_optional_attr(name: &Ref<Str>) -> Option<Object> {
    dict()?.get_str(name)
}

/// CPython: Python/sysmodule.c:79 _PySys_GetRequiredAttr
pub fn get_required_attr(name: &Ref<Str>) -> PyResult<Object> {
    required_dict()?.get_str(name).ok_or_else(|| error!(RuntimeError, "lost sys.{name}"))
}

/// Is given `None` to delete.
///
/// CPython: Python/sysmodule.c:191 _PySys_SetAttr
pub fn set_attr(name: &Ref<Str>, value: Option<Object>) -> PyResult<()> {
    match value {
        Some(value) => required_dict()?.set(name, value),
        None => required_dict()?.pop(name.as_object()).map(drop),
    }
}

/// Writes to `sys.stderr`, or failing that to the process's standard error.
///
/// CPython: Python/sysmodule.c:4520 PySys_FormatStderr
pub fn write_stderr(text: fmt::Arguments<'_>) {
    let text = Str::from_format(text);
    let stderr = get_optional_attr(id!(stderr));
    if stderr.is_none_or(|stderr| stderr.call_method(id!(write), args![&text]).is_err()) {
        os::write_stderr(text.as_utf8().unwrap_or_default());
    }
}

/// As [`write_stderr`], but cuts the text to the size of CPython's buffer.
///
/// CPython: Python/sysmodule.c:4443 sys_write
pub fn write_stderr_briefly(text: fmt::Arguments<'_>) {
    let text = text.to_string();
    let kept = &text[..text.floor_char_boundary(1000)];
    write_stderr(format_args!("{kept}"));
    if kept.len() < text.len() {
        write_stderr(format_args!("... truncated"));
    }
}

/// The interpreter's own state: its arguments, streams, hooks, limits and import machinery.
#[builtin_module]
static SYS_MODULE: ModuleDef = ModuleDef {
    name: "sys",
    methods: [
        audit::addaudithook,
        audit::sys_audit,
        hooks::breakpointhook,
        objects::clear_internal_caches,
        objects::clear_type_cache,
        execution::current_frames,
        execution::current_exceptions,
        hooks::displayhook,
        execution::exception,
        execution::exc_info,
        hooks::excepthook,
        execution::exit,
        attributes::getdefaultencoding,
        attributes::getdlopenflags,
        objects::getallocatedblocks,
        objects::getunicodeinternedsize,
        attributes::getfilesystemencoding,
        attributes::getfilesystemencodeerrors,
        objects::getrefcount,
        execution::getrecursionlimit,
        objects::getsizeof,
        execution::getframe,
        execution::getframemodulename,
        objects::is_immortal,
        objects::intern,
        objects::is_interned,
        execution::is_finalizing,
        execution::setswitchinterval,
        execution::getswitchinterval,
        attributes::setdlopenflags,
        hooks::setprofile,
        hooks::setprofileallthreads,
        hooks::getprofile,
        execution::setrecursionlimit,
        hooks::settrace,
        hooks::settraceallthreads,
        hooks::gettrace,
        hooks::call_tracing,
        hooks::set_coroutine_origin_tracking_depth,
        hooks::get_coroutine_origin_tracking_depth,
        hooks::set_asyncgen_hooks,
        hooks::get_asyncgen_hooks,
        execution::activate_stack_trampoline,
        execution::deactivate_stack_trampoline,
        execution::is_stack_trampoline_active,
        execution::is_remote_debug_enabled,
        execution::remote_exec,
        hooks::unraisablehook,
        attributes::get_int_max_str_digits,
        attributes::set_int_max_str_digits,
        execution::baserepl,
        attributes::get_cpu_count_config,
        objects::clear_type_descriptors,
        execution::is_gil_enabled,
    ],
    unimplemented: ["_debugmallocstats", "_dump_tracelets"],
};
