//! Making native and frozen modules.

use super::{IMP_MODULE, add_module, lookup, required_modules};
use crate::os::library;
use crate::prelude::*;
use crate::python::_warnings::WARNINGS_MODULE;
use crate::python::ceval;
use crate::python::frozen::{self, Frozen};
use crate::python::marshal::MARSHAL_MODULE;

type Inittab = &'static [&'static ModuleDef];

static OWN_INITTAB: Inittab = &[&MARSHAL_MODULE, &IMP_MODULE, &WARNINGS_MODULE];
static FURTHER_INITTAB: Global<Cell<Inittab>> = Global::new(Cell::new(&[]));

/// `sys` or `builtins`, which are made only once.
struct CoreModule {
    name: &'static str,
    /// Kept so that the module lives until the interpreter ends.
    _module: Ref<Module>,
    /// What a second import of the module starts from.
    contents: Ref<Dict>,
}

static CORE_MODULES: Global<RefCell<Vec<CoreModule>>> = Global::new(RefCell::new(Vec::new()));

/// CPython: Python/import.c:2459 PyImport_ExtendInittab
pub(crate) fn set_inittab(modules: Inittab) {
    FURTHER_INITTAB.set(modules);
}

fn inittab() -> impl Iterator<Item = &'static ModuleDef> {
    OWN_INITTAB.iter().chain(FURTHER_INITTAB.get()).copied()
}

pub(crate) fn builtin_def(name: &str) -> Option<&'static ModuleDef> {
    inittab().find(|def| def.name == name)
}

/// CPython: Python/import.c:2550 _PyImport_GetBuiltinModuleNames
pub fn builtin_module_names() -> impl Iterator<Item = &'static str> {
    inittab().map(|def| def.name).chain(["builtins", "sys"])
}

/// Enters `sys` or `builtins` in `sys.modules`.
///
/// CPython: Python/import.c:2290 _PyImport_FixupBuiltin
pub(crate) fn fix_up_builtin(
    name: &'static str,
    module: &Ref<Module>,
    contents: Ref<Dict>,
) -> PyResult<()> {
    CORE_MODULES.borrow_mut().push(CoreModule { name, _module: module.clone(), contents });
    required_modules()?.set(Str::interned(name), module)
}

/// CPython: Python/import.c:645 _PyImport_ClearModulesByIndex
pub(super) fn forget_core_modules() {
    CORE_MODULES.take();
}

/// One for a native module, minus one for one that cannot be made again, and else zero.
///
/// CPython: Python/import.c:2356 is_builtin
pub(super) fn is_builtin(name: &Str) -> i32 {
    if *name == *"sys" || *name == *"builtins" {
        return -1;
    }
    inittab().any(|def| *name == *def.name).into()
}

/// CPython: Python/import.c:2372 create_builtin
pub(super) fn create_builtin(name: &Ref<Str>) -> PyResult<Option<Ref<Module>>> {
    let core =
        CORE_MODULES.borrow().iter().find(|it| **name == *it.name).map(|it| it.contents.clone());
    if let Some(contents) = core {
        let module = add_module(name)?;
        module.dict.update(contents.as_object())?;
        return Ok(Some(module));
    }
    inittab().find(|def| **name == *def.name).map(|def| Module::from_def(def, name)).transpose()
}

/// Imports a native module, or a stand-in for the library, while there is no `importlib`.
///
/// CPython: Python/import.c:3193 bootstrap_imp
pub(super) fn import_without_importlib(name: &Ref<Str>) -> PyResult<Object> {
    if let Some(module) = create_builtin(name)? {
        module.exec_def()?;
        required_modules()?.set(name, &module)?;
        return Ok(module.into());
    }
    if let Some(frozen) = frozen::look_up(name, false) {
        return import_frozen(frozen, name);
    }
    let message = str_format!("No module named {}: {}", name.repr()?, library::advice());
    Err(PyErr::import_error(&exc::ModuleNotFoundError, message, Some(name.as_object()), None, None))
}

/// CPython: Python/import.c:3095 PyImport_ImportFrozenModuleObject
pub(super) fn import_frozen(frozen: &Frozen, name: &Ref<Str>) -> PyResult<Object> {
    let code = frozen.code()?;
    let globals = add_module(name)?.dict.clone();
    if frozen.is_package {
        globals.set(id!(__path__), List::new(Vec::new()))?;
    }
    globals.set_default(id!(__builtins__).as_object(), &ceval::get_builtins())?;
    if let Err(error) = ceval::eval_code(&code, &globals, Some(globals.as_object()), None) {
        required_modules()?.pop(name.as_object())?;
        return Err(error);
    }
    let Some(module) = lookup(name.as_object())? else {
        return Err(error!(ImportError, "Loaded module {} not found in sys.modules", name.repr()?));
    };
    globals.set(id!(__origname__), frozen.original_name)?;
    Ok(module)
}
