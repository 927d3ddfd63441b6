//! `_sysconfig`: the build settings that `sysconfig` asks the interpreter for.

use pyspec_runtime::prelude::*;

/// Gives the settings that do not come from `_sysconfigdata`.
///
/// CPython: Modules/_sysconfig.c:41 _sysconfig_config_vars_impl
#[clinic(config_vars())]
fn config_vars() -> PyResult<Ref<Dict>> {
    let settings = Dict::new();
    settings.set("Py_GIL_DISABLED", 0)?;
    settings.set("Py_DEBUG", 0)?;
    Ok(settings)
}

/// What `sysconfig` needs from the interpreter.
///
/// CPython: Modules/_sysconfig.c:97 sysconfig_module
#[builtin_module]
pub static SYSCONFIG_MODULE: ModuleDef = ModuleDef { name: "_sysconfig", methods: [config_vars] };
