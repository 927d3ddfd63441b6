//! The functions of `sys` that look at how objects are stored.

use super::borrows;
use crate::kernel::{self, interned};
use crate::prelude::*;
use crate::python::_warnings;

/// What CPython reports as the count of an immortal object.
const IMMORTAL_COUNT: u32 = 3 << 30;

/// Returns the one shared string that equals `string`.
///
/// CPython: Python/sysmodule.c:1004 sys_intern_impl
#[clinic(intern(string, /))]
pub fn intern(string: &Ref<Str>) -> PyResult<Ref<Str>> {
    if !string.is_exact() {
        return Err(type_error!("can't intern {:.400}", string.as_object().type_name()));
    }
    Ok(string.clone().intern())
}

/// Says whether a string is the shared one of its value.
///
/// CPython: Python/sysmodule.c:1031 sys__is_interned_impl
#[clinic(_is_interned(string, /))]
pub fn is_interned(string: &Str) -> bool {
    string.is_interned()
}

/// Counts the interned strings.
///
/// CPython: Python/sysmodule.c:2070 sys_getunicodeinternedsize_impl
#[clinic(getunicodeinternedsize(*, _only_immortal=False))]
pub fn getunicodeinternedsize(only_immortal: bool) -> usize {
    if only_immortal { interned::count_immortal() } else { interned::count() }
}

/// Says whether an object is never freed.
///
/// CPython: Python/sysmodule.c:1049 sys__is_immortal_impl
#[clinic(_is_immortal(op, /))]
pub fn is_immortal(object: &Object) -> bool {
    object.reference_count().is_none()
}

/// CPython: Include/refcount.h:119 Py_REFCNT
pub fn reference_count(object: &Object) -> u32 {
    let Some(count) = object.reference_count() else { return IMMORTAL_COUNT };
    count.saturating_sub(borrows::count(object, count)).max(1)
}

/// Counts the references to an object, which may include that of the argument.
///
/// CPython: Python/sysmodule.c:2023 sys_getrefcount_impl
#[clinic(getrefcount(object, /))]
pub fn getrefcount(object: &Object) -> u32 {
    reference_count(object)
}

/// Counts the blocks of memory that hold objects.
///
/// CPython: Python/sysmodule.c:2052 sys_getallocatedblocks_impl
#[clinic(getallocatedblocks())]
pub fn getallocatedblocks() -> usize {
    kernel::allocated_blocks()
}

/// An object's size in CPython: its `__sizeof__`, and what is allocated before its header.
///
/// CPython: Python/sysmodule.c:1926 _PySys_GetSizeOf
pub fn get_size_of(object: &Object) -> PyResult<usize> {
    let Some(method) = object.lookup_special(id!(__sizeof__))? else {
        return Err(type_error!("Type {:.100} doesn't define __sizeof__", object.type_name()));
    };
    let size = usize::try_from(method.call(&[])?.int_to_isize()?)
        .map_err(|_| value_error!("__sizeof__() should return >= 0"))?;
    if object.downcast_exact::<Type>().is_some_and(|ty| !ty.has_flag(TypeFlags::HEAPTYPE)) {
        return Ok(size);
    }
    let headers = [TypeFlags::HAVE_GC, TypeFlags::MANAGED_DICT | TypeFlags::MANAGED_WEAKREF];
    Ok(size + 16 * headers.iter().filter(|&&flags| object.type_flags().intersects(flags)).count())
}

/// getsizeof(object [, default]) -> int
///
/// Returns the number of bytes that CPython needs for the object itself.
///
/// CPython: Python/sysmodule.c:1977 sys_getsizeof
#[clinic(getsizeof(object, default=?), parse_tuple, signature = None)]
pub fn getsizeof(object: &Object, default: Option<&Object>) -> PyResult<Object> {
    match (get_size_of(object), default) {
        (Err(error), Some(default)) if error.matches(&exc::TypeError) => Ok(default.clone()),
        (size, _) => size.map(Object::from),
    }
}

/// Empties the interpreter's caches, which no program can tell.
///
/// CPython: Python/sysmodule.c:2237 sys__clear_internal_caches_impl
#[clinic(_clear_internal_caches())]
pub fn clear_internal_caches() {}

/// The deprecated name of _clear_internal_caches().
///
/// CPython: Python/sysmodule.c:2215 sys__clear_type_cache_impl
#[clinic(_clear_type_cache())]
pub fn clear_type_cache() -> PyResult<()> {
    let message = "sys._clear_type_cache() is deprecated and scheduled for removal in a future \
                   version. Use sys._clear_internal_caches() instead.";
    _warnings::warn(&exc::DeprecationWarning, 1, format_args!("{message}"))?;
    clear_internal_caches();
    Ok(())
}

/// Removes a class's descriptors for __dict__ and __weakref__, which refer back to it.
///
/// CPython: Python/sysmodule.c:2660 sys__clear_type_descriptors_impl
#[clinic(_clear_type_descriptors(r#type, /))]
pub fn clear_type_descriptors(ty: &Ref<Type>) -> PyResult<()> {
    if ty.has_flag(TypeFlags::IMMUTABLETYPE) {
        return Err(type_error!("argument is immutable"));
    }
    let removed = [id!(__dict__), id!(__weakref__)].map(|name| ty.dict().pop(name.as_object()));
    ty.modified();
    removed.into_iter().try_for_each(|descriptor| descriptor.map(drop))
}
