//! The native half of importing: `sys.modules`, the `import` statement's fast path, and the
//! start of `importlib`, which does the rest.
//!
//! Extension modules are never loaded. Without a library there is no `importlib`, and only
//! native modules can be imported.

mod imp;
mod native;
mod statement;

pub use imp::IMP_MODULE;
pub(crate) use native::builtin_def;
pub use native::builtin_module_names;
pub(crate) use native::{fix_up_builtin, set_inittab};
pub use statement::import_module_level;

use crate::prelude::*;
use crate::python::errors::Catch;
use crate::python::initconfig::config;
use crate::python::thread::RecursiveLock;
use crate::python::{ceval, frozen, sysmodule};

/// The first four bytes of a `.pyc` file. The bytecode is CPython's, and so is the number.
///
/// CPython: Include/internal/pycore_magic_number.h:298 PYC_MAGIC_NUMBER_TOKEN
pub const MAGIC_NUMBER: u32 = 3627 | u32::from_le_bytes(*b"\0\0\r\n");

static MODULES: Global<Field<Option<Ref<Dict>>>> = Global::new(Field::new(None));
static IMPORTLIB: Global<Field<Option<Object>>> = Global::new(Field::new(None));
static IMPORT_FUNCTION: Global<Field<Option<Object>>> = Global::new(Field::new(None));

/// The global import lock, which is also held across a fork.
pub static LOCK: Global<RecursiveLock> = Global::new(RecursiveLock::new());

/// The dictionary that `sys.modules` was at start-up, until the interpreter ends.
///
/// CPython: Python/import.c:161 _PyImport_GetModules
pub fn modules() -> Option<Ref<Dict>> {
    MODULES.get()
}

/// CPython: Python/import.c:187 get_modules_dict
fn required_modules() -> PyResult<Ref<Dict>> {
    modules().ok_or_else(|| error!(RuntimeError, "unable to get sys.modules"))
}

/// The module `importlib._bootstrap`, unless there is no library.
pub fn importlib() -> Option<Object> {
    IMPORTLIB.get()
}

/// CPython: Python/import.c:230 import_get_module
fn lookup(name: &Object) -> PyResult<Option<Object>> {
    required_modules()?.get(name)
}

/// A module that has been imported, once any thread that is importing it has finished.
///
/// CPython: Python/import.c:292 PyImport_GetModule
pub fn get_module(name: &Object) -> PyResult<Option<Object>> {
    match lookup(name)? {
        Some(module) if !module.is_none() => {
            statement::ensure_initialized(module, name).map_err(statement::remove_importlib_frames)
        }
        other => Ok(other),
    }
}

/// The module of this name, which is made empty if there is none.
///
/// CPython: Python/import.c:355 import_add_module
pub fn add_module(name: &Ref<Str>) -> PyResult<Ref<Module>> {
    if let Some(Ok(module)) = lookup(name.as_object())?.map(Object::into_downcast) {
        return Ok(module);
    }
    let module = Module::new(name)?;
    required_modules()?.set(name, &module)?;
    Ok(module)
}

/// Imports through the `__import__` of the running code's builtins.
///
/// CPython: Python/import.c:4014 PyImport_Import
pub fn import(name: &Object) -> PyResult<Object> {
    let key = id!(__builtins__).as_object();
    let (globals, builtins) = match ceval::get_globals() {
        Some(globals) => (globals.clone(), globals.as_object().get_item(key)?),
        None => {
            let builtins = import_module_level(id!(builtins).as_object(), None, None, 0)?;
            let globals = Dict::new();
            globals.set(key, &builtins)?;
            (globals, builtins)
        }
    };
    let function = if builtins.is_instance::<Dict>() {
        builtins.get_item(id!(__import__).as_object())?
    } else {
        builtins.get_attr(id!(__import__))?
    };
    function.call(args![name, &globals, &globals, List::new(Vec::new()), 0])?;
    lookup(name)?.ok_or_else(|| PyErr::key_error(name))
}

/// CPython: Python/import.c:3461 PyImport_ImportModule
pub fn import_module(name: &str) -> PyResult<Object> {
    import(&name.into())
}

/// CPython: Python/import.c:4288 PyImport_ImportModuleAttrString
pub fn import_module_attr(module: &str, name: &str) -> PyResult<Object> {
    import_module(module)?.get_attr(&Str::interned(name))
}

/// The finder for an entry of `sys.path`, or Python's `None` if no hook accepts it.
///
/// CPython: Python/import.c:3415 PyImport_GetImporter
pub fn get_importer(path: &Object) -> PyResult<Object> {
    let cache = sysmodule::get_required_attr(id!(path_importer_cache))?;
    let hooks = sysmodule::get_required_attr(id!(path_hooks))?;
    let hooks = hooks.downcast::<List>();
    let hooks = hooks.ok_or_else(|| error!(RuntimeError, "sys.path_hooks is not a list"))?;
    let cache = cache.downcast::<Dict>();
    let cache =
        cache.ok_or_else(|| error!(RuntimeError, "sys.path_importer_cache is not a dict"))?;
    if let Some(importer) = cache.get(path)? {
        return Ok(importer);
    }
    // This stops a hook from recursing.
    cache.set(path, ())?;
    for hook in hooks.iter() {
        if let Some(importer) = hook.call(args![path]).catch(&exc::ImportError)? {
            cache.set(path, &importer)?;
            return Ok(importer);
        }
    }
    Ok(none())
}

fn trace(message: &str) {
    if config().verbose > 0 {
        sysmodule::write_stderr(format_args!("{message}\n"));
    }
}

/// CPython: Python/import.c:150 _PyImport_InitModules
pub(crate) fn init_modules() -> Ref<Dict> {
    let modules = Dict::new();
    MODULES.set(Some(modules.clone()));
    modules
}

/// Starts the importers of native and frozen modules.
///
/// CPython: Python/import.c:3247 init_importlib
pub(crate) fn init_importlib(sys: &Ref<Module>, builtins: &Dict) -> PyResult<()> {
    IMPORT_FUNCTION.set(builtins.get_str(id!(__import__)));
    let name = id!(_frozen_importlib);
    let Some(bootstrap) = frozen::look_up(name, false) else { return Ok(()) };
    trace("import _frozen_importlib # frozen");
    let importlib = native::import_frozen(bootstrap, name)?;
    IMPORTLIB.set(Some(importlib.clone()));
    trace("import _imp # builtin");
    let imp = native::import_without_importlib(id!(_imp))?;
    importlib.call_method(id!(_install), args![sys, imp]).map(drop)
}

/// Starts the importers of files and of zip archives.
///
/// CPython: Python/import.c:4234 _PyImport_InitExternal
pub(crate) fn init_external() -> PyResult<()> {
    let Some(importlib) = importlib() else { return Ok(()) };
    importlib.call_method(id!(_install_external_importers), &[])?;
    frozen::precompile_startup_files();
    trace("# installing zipimport hook");
    match import_module_attr("zipimport", "zipimporter") {
        Ok(importer) => {
            sysmodule::get_required_attr(id!(path_hooks))?
                .call_method(id!(insert), args![0, importer])?;
            trace("# installed zipimport hook");
        }
        Err(_) => trace("# can't import zipimport.zipimporter"),
    }
    Ok(())
}

/// CPython: Python/import.c:181 _PyImport_ClearModules
pub(crate) fn clear_modules() {
    native::forget_core_modules();
    MODULES.set(None);
}

/// CPython: Python/import.c:4162 _PyImport_ClearCore
pub(crate) fn clear_core() {
    IMPORTLIB.set(None);
    IMPORT_FUNCTION.set(None);
}
