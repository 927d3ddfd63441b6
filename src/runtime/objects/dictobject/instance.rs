//! The attributes of instances.
//!
//! An instance of a class with `INLINE_VALUES` starts without a `__dict__`. Its class numbers the
//! attribute names, and it keeps each value under that number. When a name cannot be shared, or the
//! `__dict__` is asked for, they all move into a split dict: an object never has both.

use super::hash_key;
use crate::kernel::Managed;
use crate::prelude::*;

/// The object's storage, if `name` is to be looked for among its inline values.
#[inline(always)]
fn inline_storage<'a>(object: &'a Object, name: &Ref<Str>) -> Option<Managed<'a>> {
    object.managed().filter(|managed| !managed.dict().is_set() && name.is_exact())
}

/// Looks among the inline values, if that is where the object keeps its attributes.
#[inline(always)]
pub fn get_inline_attribute(object: &Object, name: &Ref<Str>) -> Option<Option<Object>> {
    let values = inline_storage(object, name)?.inline_values();
    if values.is_empty() {
        return None;
    }
    let index = object.ty().shared_keys.index_of(name);
    Some(index.and_then(|index| values.get(index)?.get()))
}

/// Looks in the object's inline values or `__dict__`.
///
/// CPython: Objects/dictobject.c:7137 _PyObject_TryGetInstanceAttribute
#[inline]
pub fn get_instance_attribute(object: &Object, name: &Ref<Str>) -> PyResult<Option<Object>> {
    if let Some(found) = get_inline_attribute(object, name) {
        return Ok(found);
    }
    // With nowhere to look, the name is not even hashed.
    if object.managed().is_some_and(|it| !it.dict().is_set() && it.inline_values().is_empty()) {
        return Ok(None);
    }
    materialize_dict(object).map_or(Ok(None), |dict| dict.get(name.as_object()))
}

/// Stores at the index of a shared key and returns the old value, unless the object has a
/// `__dict__` or no room: then `value` is handed back.
///
/// CPython: Include/internal/pycore_dict.h:310 _PyDictValues_AddToInsertionOrder
#[inline(always)]
pub fn store_inline_value(
    object: &Object,
    index: usize,
    value: Object,
) -> Result<Option<Object>, Object> {
    let Some(managed) = object.managed().filter(|managed| !managed.dict().is_set()) else {
        return Err(value);
    };
    let Some(field) = managed.inline_values().get(index) else { return Err(value) };
    let old = field.replace(Some(value));
    if old.is_none() {
        let used = managed.inline_used().get();
        if let Some(place) = managed.inline_order().get(usize::from(used)) {
            place.set(index as u8);
            managed.inline_used().set(used + 1);
        }
    }
    Ok(old)
}

/// The indices of the inline values that are set, oldest first.
fn insertion_order(managed: Managed<'_>) -> &[Cell<u8>] {
    &managed.inline_order()[..usize::from(managed.inline_used().get())]
}

/// CPython: Objects/dictobject.c:2773 delete_index_from_values
fn take_inline_value(managed: Managed<'_>, index: usize) -> Option<Object> {
    let value = managed.inline_values().get(index)?.take()?;
    let order = insertion_order(managed);
    if let Some(position) = order.iter().position(|it| usize::from(it.get()) == index) {
        order[position..].windows(2).for_each(|pair| pair[0].set(pair[1].get()));
        managed.inline_used().set(order.len() as u8 - 1);
    }
    Some(value)
}

/// Stores or deletes in the inline values or `__dict__`. `false` if there was nothing to delete,
/// or the object has no such storage.
///
/// CPython: Objects/dictobject.c:7054 _PyObject_StoreInstanceAttribute
pub fn store_instance_attribute(
    object: &Object,
    name: &Ref<Str>,
    value: Option<&Object>,
) -> PyResult<bool> {
    let Some(value) = value else { return delete_instance_attribute(object, name) };
    if let Some(index) = inline_index(object, name)
        && store_inline_value(object, index, value.clone()).is_ok()
    {
        return Ok(true);
    }
    let Some(dict) = materialize_dict(object) else { return Ok(false) };
    dict.set(name, value)?;
    Ok(true)
}

/// Where the object keeps this attribute, if it has inline values and the name can be shared.
#[inline]
fn inline_index(object: &Object, name: &Ref<Str>) -> Option<usize> {
    inline_storage(object, name).filter(|managed| !managed.inline_values().is_empty())?;
    object.ty().shared_keys.share(name.as_object())
}

/// Even a deletion that fails shares the name, or else makes the `__dict__`.
fn delete_instance_attribute(object: &Object, name: &Ref<Str>) -> PyResult<bool> {
    if let Some((managed, index)) = object.managed().zip(inline_index(object, name)) {
        return Ok(take_inline_value(managed, index).is_some());
    }
    let (Some(dict), name) = (materialize_dict(object), name.as_object()) else { return Ok(false) };
    if dict.is_split() && dict.table.borrow().is_embedded {
        object.ty().shared_keys.share(name);
    }
    Ok(dict.pop_known_hash(name, hash_key(name)?)?.is_some())
}

/// The object's `__dict__`, made from its inline values if need be. `None` if its type has none.
///
/// CPython: Objects/dictobject.c:6896 _PyObject_MaterializeManagedDict
pub fn materialize_dict(object: &Object) -> Option<Ref<Dict>> {
    let managed = object.managed()?;
    if let Some(dict) = managed.dict().get() {
        return Some(dict);
    }
    let ty = object.ty();
    if !ty.layout.get().has_dict {
        return None;
    }
    let dict = match ty.has_flag(TypeFlags::MANAGED_DICT) {
        true => Dict::split(&ty.shared_keys, ty.has_flag(TypeFlags::INLINE_VALUES)),
        false => Dict::new(),
    };
    for index in insertion_order(managed).iter().map(|index| usize::from(index.get())) {
        let value = managed.inline_values()[index].take();
        if let Some((name, value)) = ty.shared_keys.name(index).zip(value) {
            // Exact strings compare without error, and so few need next to no memory.
            let _ = dict.set(name, value);
        }
    }
    managed.inline_used().set(0);
    managed.dict().set(Some(dict.clone()));
    Some(dict)
}

/// Replaces or deletes the `__dict__`, and the inline values with it.
///
/// CPython: Objects/dictobject.c:7374 _PyObject_SetManagedDict
pub fn set_managed_dict(object: &Object, dict: Option<Ref<Dict>>) {
    let Some(managed) = object.managed() else { return };
    managed.inline_used().set(0);
    let old_values: Vec<Object> = managed.inline_values().iter().filter_map(Field::take).collect();
    release_managed_dict(managed.dict().replace(dict));
    drop(old_values);
}

/// Drops the `__dict__` that an object had. Whoever else holds it now has values of their own.
///
/// CPython: Objects/dictobject.c:7456 detach_dict_from_object
#[inline]
pub(crate) fn release_managed_dict(dict: Option<Ref<Dict>>) {
    if let Some(dict) = dict
        && let Ok(mut table) = dict.table.try_borrow_mut()
    {
        table.is_embedded = false;
    }
}

/// CPython: Objects/dictobject.c:7216 _PyObject_IsInstanceDictEmpty
pub fn is_instance_dict_empty(object: &Object) -> bool {
    object.managed().is_none_or(|managed| {
        managed.inline_used().get() == 0 && managed.dict().get().is_none_or(|dict| dict.is_empty())
    })
}
