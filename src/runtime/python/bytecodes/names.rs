//! Names that live in mappings: a module's or class's own, globals, built-ins and imports.

use super::common::*;

/// CPython: Python/bytecodes.c:1743 LOAD_NAME
#[op(LOAD_NAME: -- value)]
fn load_name(frame: &FrameRef, oparg: usize) -> PyResult<Object> {
    ceval::load_name(frame, name_at(frame, oparg)?)
}

/// CPython: Python/bytecodes.c:1508 STORE_NAME
#[op(STORE_NAME: value --)]
fn store_name(frame: &FrameRef, oparg: usize, value: &Object) -> PyResult<()> {
    let name = name_at(frame, oparg)?.as_object();
    match frame.locals.get() {
        Some(locals) => locals.set_item(name, value),
        None => Err(error!(SystemError, "no locals found when storing {}", name.repr()?)),
    }
}

/// Any failure to delete is reported as a missing name.
///
/// CPython: Python/bytecodes.c:1528 DELETE_NAME
#[op(DELETE_NAME: --)]
fn delete_name(frame: &FrameRef, oparg: usize) -> PyResult<()> {
    let name = name_at(frame, oparg)?;
    match frame.locals.get() {
        Some(locals) => locals.del_item(name.as_object()).map_err(|_| ceval::name_error(name)),
        None => Err(error!(SystemError, "no locals when deleting {}", name.as_object().repr()?)),
    }
}

/// CPython: Python/bytecodes.c:1689 LOAD_LOCALS
#[op(LOAD_LOCALS: -- locals)]
fn load_locals(frame: &FrameRef) -> PyResult<Object> {
    frame.locals.get().ok_or_else(|| error!(SystemError, "no locals found"))
}

/// An annotation scope in a class sees the class's namespace before the globals.
///
/// CPython: Python/bytecodes.c:1699 LOAD_FROM_DICT_OR_GLOBALS
#[op(LOAD_FROM_DICT_OR_GLOBALS: namespace -- value)]
fn load_from_dict_or_globals(
    frame: &FrameRef,
    oparg: usize,
    namespace: Object,
) -> PyResult<Object> {
    let name = name_at(frame, oparg)?;
    let value = mapping::get_optional_item(&namespace, name.as_object())?;
    drop(namespace);
    value.map_or_else(|| ceval::load_global(frame, name), Ok)
}

/// CPython: Python/bytecodes.c:2077 SETUP_ANNOTATIONS
#[op(SETUP_ANNOTATIONS: --)]
fn setup_annotations(frame: &FrameRef) -> PyResult<()> {
    let missing = || error!(SystemError, "no locals found when setting up annotations");
    let (locals, name) = (frame.locals.get().ok_or_else(missing)?, id!(__annotations__));
    match mapping::get_optional_item(&locals, name.as_object())? {
        Some(_) => Ok(()),
        None => locals.set_item(name.as_object(), Dict::new().as_object()),
    }
}

/// CPython: Python/bytecodes.c:1769 _LOAD_GLOBAL
#[op(LOAD_GLOBAL: -- value, null[oparg & 1])]
fn load_global(frame: &FrameRef, oparg: usize) -> PyResult<(Object, MaybeSelf)> {
    let name = name_at(frame, oparg >> 1)?;
    Ok((ceval::load_global(frame, name)?, maybe_null(oparg)))
}

/// CPython: Python/bytecodes.c:1797 _LOAD_GLOBAL_MODULE
#[op(LOAD_GLOBAL_MODULE: -- value, null[oparg & 1])]
fn load_global_module(
    frame: &FrameRef,
    site: Site<'_>,
    oparg: usize,
) -> Guarded<(Object, MaybeSelf)> {
    let (cache, globals) = (site.global(), exact::<Dict>(frame.globals().as_object())?);
    let value = globals.value_at(cache.globals_version.into(), cache.index.into());
    Ok((value.ok_or(miss!(_LOAD_GLOBAL_MODULE))?, maybe_null(oparg)))
}

/// CPython: Python/bytecodes.c:1817 _LOAD_GLOBAL_BUILTINS
#[op(LOAD_GLOBAL_BUILTIN: -- value, null[oparg & 1])]
fn load_global_builtin(
    frame: &FrameRef,
    site: Site<'_>,
    oparg: usize,
) -> Guarded<(Object, MaybeSelf)> {
    let (cache, globals) = (site.global(), exact::<Dict>(frame.globals().as_object())?);
    require!(globals.has_keys_version(cache.globals_version.into()), _GUARD_GLOBALS_VERSION);
    let builtins = exact::<Dict>(frame.builtins())?;
    let value = builtins.value_at(cache.builtins_version.into(), cache.index.into());
    Ok((value.ok_or(miss!(_LOAD_GLOBAL_BUILTINS))?, maybe_null(oparg)))
}

/// CPython: Python/bytecodes.c:1668 STORE_GLOBAL
#[op(STORE_GLOBAL: value --)]
fn store_global(frame: &FrameRef, oparg: usize, value: Object) -> PyResult<()> {
    frame.globals().set(name_at(frame, oparg)?, value)
}

/// CPython: Python/bytecodes.c:1675 DELETE_GLOBAL
#[op(DELETE_GLOBAL: --)]
fn delete_global(frame: &FrameRef, oparg: usize) -> PyResult<()> {
    let name = name_at(frame, oparg)?;
    frame.globals().pop(name.as_object())?.map(drop).ok_or_else(|| ceval::name_error(name))
}

/// CPython: Python/bytecodes.c:1496 LOAD_BUILD_CLASS
#[op(LOAD_BUILD_CLASS: -- function)]
fn load_build_class(frame: &FrameRef) -> PyResult<Object> {
    mapping::get_optional_item(frame.builtins(), id!(__build_class__).as_object())?
        .ok_or_else(|| error!(NameError, "__build_class__ not found"))
}

/// CPython: Python/bytecodes.c:2862 IMPORT_NAME
#[op(IMPORT_NAME: level, fromlist -- module)]
fn import_name(
    frame: &FrameRef,
    oparg: usize,
    level: &Object,
    fromlist: &Object,
) -> PyResult<Object> {
    ceval::import_name(frame, name_at(frame, oparg)?, fromlist, level)
}

/// CPython: Python/bytecodes.c:2872 IMPORT_FROM
#[op(IMPORT_FROM: module -- module, value)]
fn import_from(frame: &FrameRef, oparg: usize, module: &Object) -> PyResult<Object> {
    ceval::import_from(module, name_at(frame, oparg)?)
}
