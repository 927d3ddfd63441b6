//! The mapping protocol.

use super::reword;
use crate::prelude::*;
use crate::python::errors::Catch;

/// CPython: Objects/abstract.c:2260 PyMapping_Check
pub fn check(object: &Object) -> bool {
    object.ty().slots.mp_subscript.get().is_some()
}

/// CPython: Objects/abstract.c:2267 PyMapping_Size
pub fn size(object: &Object) -> PyResult<usize> {
    match object.ty().slots.mp_length.get() {
        Some(length) => length(object),
        None => Err(no_length(object, "mapping")),
    }
}

/// The error for an object that has no length as a `kind` of container.
pub(super) fn no_length(object: &Object, kind: &str) -> PyErr {
    let name = object.type_name();
    if object.has_length() {
        type_error!("{name:.200} is not a {kind}")
    } else {
        type_error!("object of type '{name:.200}' has no len()")
    }
}

/// `object[key]`, or `None` in place of a `KeyError`.
///
/// CPython: Objects/abstract.c:207 PyMapping_GetOptionalItem
#[inline]
pub fn get_optional_item(object: &Object, key: &Object) -> PyResult<Option<Object>> {
    match object.downcast_exact::<Dict>() {
        Some(dict) => dict.get(key),
        None => object.get_item(key).catch(&exc::KeyError),
    }
}

/// CPython: Objects/abstract.c:2424 method_output_as_list
fn method_output_as_list(object: &Object, method: &Ref<Str>) -> PyResult<Ref<List>> {
    let output = object.call_method(method, &[])?;
    if let Some(list) = output.downcast_exact::<List>() {
        return Ok(list.clone());
    }
    let iterator = reword(output.get_iter(), || {
        let (owner, found) = (object.type_name(), output.type_name());
        type_error!("{owner:.200}.{method}() returned a non-iterable (type {found:.200})")
    })?;
    drop(output);
    sequence::list(&iterator)
}

/// CPython: Objects/abstract.c:2453 PyMapping_Keys
pub fn keys(object: &Object) -> PyResult<Ref<List>> {
    match object.downcast_exact::<Dict>() {
        Some(dict) => Ok(dict.keys()),
        None => method_output_as_list(object, id!(keys)),
    }
}

/// CPython: Objects/abstract.c:2465 PyMapping_Items
pub fn items(object: &Object) -> PyResult<Ref<List>> {
    match object.downcast_exact::<Dict>() {
        Some(dict) => Ok(dict.items()),
        None => method_output_as_list(object, id!(items)),
    }
}

/// CPython: Objects/abstract.c:2477 PyMapping_Values
pub fn values(object: &Object) -> PyResult<Ref<List>> {
    match object.downcast_exact::<Dict>() {
        Some(dict) => Ok(dict.values()),
        None => method_output_as_list(object, id!(values)),
    }
}
