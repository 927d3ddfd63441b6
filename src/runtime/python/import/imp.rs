//! The `_imp` module.
//!
//! Extension modules have a suffix of pyspec's own, which no file has, so that `importlib` passes
//! over CPython's and takes a package's pure-Python form where there is one.

use super::{LOCK, MAGIC_NUMBER, add_module, native};
use crate::objects::r#abstract::{Buffer, BufferFlags};
use crate::objects::codeobject::Code;
use crate::objects::memoryobject::MemoryView;
use crate::objects::unicodeobject::codecs::refuse_null_character;

use crate::prelude::*;
use crate::python::frozen::{self, Frozen};
use crate::python::getversion::{IMPLEMENTATION, multiarch, version_numbers};
use crate::python::initconfig::config;
use crate::python::{pyhash, sysmodule};

static OVERRIDE_FROZEN_MODULES: Global<Cell<i32>> = Global::new(Cell::new(0));

/// CPython: Python/import.c:2821 use_frozen
fn use_frozen() -> bool {
    match OVERRIDE_FROZEN_MODULES.get() {
        0 => config().use_frozen_modules,
        choice => choice > 0,
    }
}

/// CPython: Python/import.c:2928 set_frozen_error
fn require_frozen(name: &Ref<Str>) -> PyResult<&'static Frozen> {
    if let Some(frozen) = frozen::look_up(name, use_frozen()) {
        return Ok(frozen);
    }
    let message = str_format!("No such frozen object named {}", name.repr()?);
    Err(PyErr::import_error(&exc::ImportError, message, Some(name.as_object()), None, None))
}

/// Lists the suffixes of extension modules.
///
/// CPython: Python/import.c:4434 _imp_extension_suffixes_impl
#[clinic(extension_suffixes())]
fn extension_suffixes() -> Ref<List> {
    let [major, minor, _] = version_numbers();
    List::new(vec![format!(".{IMPLEMENTATION}-{major}{minor}-{}.so", multiarch()).into()])
}

/// Raises ImportError: no extension module can be loaded.
///
/// CPython: Python/import.c:4744 _imp_create_dynamic_impl
#[clinic(create_dynamic(spec, file=?, /))]
fn create_dynamic(spec: &Object, _file: Option<&Object>) -> PyResult<()> {
    let (name, path) = (spec.get_attr(id!(name))?, spec.get_attr(id!(origin))?);
    let text = name.downcast::<Str>().ok_or_else(|| type_error!("module name must be a string"))?;
    text.as_utf8()?;
    let file =
        path.downcast::<Str>().ok_or_else(|| type_error!("module filename must be a string"))?;
    file.encode_fs()?;
    // CPython: Python/import.c:1233 hashtable_key_from_2_strings
    refuse_null_character(text)?;
    file.as_utf8()?;
    refuse_null_character(file)?;
    sysmodule::audit("import", || (&name, &path, (), (), ()))?;
    let message = Str::new("pyspec cannot load extension modules");
    Err(PyErr::import_error(&exc::ImportError, message, Some(&name), Some(&path), None))
}

/// Says whether any thread holds the import lock.
///
/// CPython: Python/import.c:4319 _imp_lock_held_impl
#[clinic(lock_held())]
fn lock_held() -> bool {
    LOCK.lock.is_locked()
}

/// Takes the import lock, which its holder may take again.
///
/// CPython: Python/import.c:4337 _imp_acquire_lock_impl
#[clinic(acquire_lock())]
fn acquire_lock() {
    LOCK.acquire();
}

/// Gives up the import lock once.
///
/// CPython: Python/import.c:4354 _imp_release_lock_impl
#[clinic(release_lock())]
fn release_lock() -> PyResult<()> {
    if LOCK.release() { Ok(()) } else { Err(error!(RuntimeError, "not holding the import lock")) }
}

/// Describes a frozen module as (data, is_package, original name), or returns None.
///
/// CPython: Python/import.c:4509 _imp_find_frozen_impl
#[clinic(find_frozen(name, /, *, withdata=False))]
fn find_frozen(name: &Str, withdata: bool) -> PyResult<Object> {
    let Some(frozen) = frozen::look_up(name, use_frozen()) else { return Ok(none()) };
    let data = withdata.then(|| MemoryView::from_object(Bytes::new(frozen.data()?).as_object()));
    Ok((data.transpose()?, frozen.is_package, frozen.original_name).into())
}

/// Returns the code of a frozen module, or unmarshals `data` in its place.
///
/// CPython: Python/import.c:4561 _imp_get_frozen_object_impl
#[clinic(get_frozen_object(name, data=None, /))]
fn get_frozen_object(name: &Ref<Str>, data: Option<&Object>) -> PyResult<Ref<Code>> {
    match data {
        None => require_frozen(name)?.code(),
        Some(data) if data.has_buffer() => {
            frozen::unmarshal(&data.get_buffer(BufferFlags::SIMPLE)?.to_bytes()?, name)
        }
        Some(data) => Err(type_error!(
            "get_frozen_object() argument 2 must be bytes, not {:.50}",
            data.type_name()
        )),
    }
}

/// Says whether a frozen module is a package.
///
/// CPython: Python/import.c:4613 _imp_is_frozen_package_impl
#[clinic(is_frozen_package(name, /))]
fn is_frozen_package(name: &Ref<Str>) -> PyResult<bool> {
    Ok(require_frozen(name)?.is_package)
}

/// Makes the native module that `spec` names, or returns None if there is none.
///
/// CPython: Python/import.c:4403 _imp_create_builtin
#[clinic(create_builtin(spec, /))]
fn create_builtin(spec: &Object) -> PyResult<Option<Ref<Module>>> {
    let name = spec.get_attr(id!(name))?;
    let Some(name) = name.downcast::<Str>() else {
        return Err(type_error!("name must be string, not {:.200}", name.type_name()));
    };
    name.encode(Some("ascii"), None)?;
    refuse_null_character(name)?;
    native::create_builtin(name)
}

/// Runs a frozen module and returns it, or returns None if there is none.
///
/// CPython: Python/import.c:4474 _imp_init_frozen_impl
#[clinic(init_frozen(name, /))]
fn init_frozen(name: &Ref<Str>) -> PyResult<Option<Ref<Module>>> {
    let Some(frozen) = frozen::look_up(name, use_frozen()) else { return Ok(None) };
    native::import_frozen(frozen, name)?;
    add_module(name).map(Some)
}

/// Returns 1 for a native module, -1 for one that cannot be made again, and else 0.
///
/// CPython: Python/import.c:4635 _imp_is_builtin_impl
#[clinic(is_builtin(name, /))]
fn is_builtin(name: &Str) -> i32 {
    native::is_builtin(name)
}

/// Says whether a frozen module has this name.
///
/// CPython: Python/import.c:4651 _imp_is_frozen_impl
#[clinic(is_frozen(name, /))]
fn is_frozen(name: &Str) -> bool {
    frozen::look_up(name, use_frozen()).is_some()
}

/// Lists the frozen modules that can be imported.
///
/// CPython: Python/import.c:4669 _imp__frozen_module_names_impl
#[clinic(_frozen_module_names())]
fn frozen_module_names() -> Ref<List> {
    List::new(frozen::available(use_frozen()).map(|module| module.name.into()).collect())
}

/// Turns the optional frozen modules on (1) or off (-1), or back to their setting (0).
///
/// CPython: Python/import.c:4688 _imp__override_frozen_modules_for_tests_impl
#[clinic(_override_frozen_modules_for_tests(r#override, /))]
fn override_frozen_modules_for_tests(choice: i32) {
    OVERRIDE_FROZEN_MODULES.set(choice);
}

/// Always raises, since it is meant for subinterpreters.
///
/// CPython: Python/import.c:4708 _imp__override_multi_interp_extensions_check_impl
#[clinic(_override_multi_interp_extensions_check(r#override, /))]
fn override_multi_interp_extensions_check(_choice: i32) -> PyResult<()> {
    Err(error!(
        RuntimeError,
        "_imp._override_multi_interp_extensions_check() cannot be used in the main interpreter"
    ))
}

/// Finishes a native module, unless that has been done.
///
/// CPython: Python/import.c:4856 _imp_exec_builtin_impl
#[clinic(exec_builtin(r#mod, /))]
fn exec_builtin(module: &Object) -> PyResult<i32> {
    module.downcast::<Module>().map_or(Ok(()), Ref::<Module>::exec_def).map(|()| 0)
}

/// Gives a code object, and those within it, another file name.
///
/// CPython: Python/import.c:4382 _imp__fix_co_filename_impl
#[clinic(_fix_co_filename(code, path, /))]
fn fix_co_filename(code: &Ref<Code>, path: &Ref<Str>) {
    let (old, mut pending) = (code.filename.get(), vec![code]);
    while let Some(code) = pending.pop().filter(|_| *old != **path) {
        if *code.filename.get() == *old {
            code.filename.set(path.clone());
            pending.extend(code.consts.iter().filter_map(Object::downcast::<Code>));
        }
    }
}

/// Hashes source code for the header of a `.pyc` file.
///
/// CPython: Python/import.c:4870 _imp_source_hash_impl
#[clinic(source_hash(key, source))]
fn source_hash(key: i64, source: Buffer) -> Ref<Bytes> {
    Bytes::new(&pyhash::keyed_hash(key as u64, &source.read()).to_le_bytes())
}

/// CPython: Python/import.c:4919 imp_module_exec
fn imp_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("check_hash_based_pycs", config().check_hash_pycs_mode)?;
    module.add("pyc_magic_number_token", MAGIC_NUMBER)
}

/// What importlib needs from the interpreter.
#[builtin_module]
pub static IMP_MODULE: ModuleDef = ModuleDef {
    name: "_imp",
    methods: [
        extension_suffixes,
        lock_held,
        acquire_lock,
        release_lock,
        find_frozen,
        get_frozen_object,
        is_frozen_package,
        create_builtin,
        init_frozen,
        is_builtin,
        is_frozen,
        frozen_module_names,
        override_frozen_modules_for_tests,
        override_multi_interp_extensions_check,
        create_dynamic,
        exec_builtin::DEF.named("exec_dynamic"),
        exec_builtin,
        fix_co_filename,
        source_hash,
    ],
    exec: imp_exec,
};
