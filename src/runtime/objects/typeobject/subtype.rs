//! What a class adds to its instances: `__dict__`, `__weakref__` and slots.

use crate::declare::GetSetDef;
use crate::objects::object::generic_get_dict;
use crate::objects::{dictobject, weakrefobject};
use crate::prelude::*;

pub(super) static DICT_GETSET: GetSetDef = GetSetDef {
    name: "__dict__",
    get: slot_of!(subtype_dict),
    set: Some(slot_of!(subtype_setdict)),
};

pub(super) static WEAKREF_GETSET: GetSetDef =
    GetSetDef { name: "__weakref__", get: slot_of!(subtype_getweakref), set: None };

/// A static base that has a dictionary keeps control of it, through this descriptor.
///
/// CPython: Objects/typeobject.c:3710 get_builtin_base_with_dict
fn builtin_dict_descriptor(object: &Object) -> PyResult<Option<Object>> {
    let has_own_dict = |ty: &Ref<Type>| ty.shape.dictoffset != 0 && !ty.is_heap_type();
    let Some(base) = object.ty().base_chain().find(has_own_dict) else { return Ok(None) };
    match base.lookup(id!(__dict__)).filter(Object::is_data_descriptor) {
        Some(descriptor) => Ok(Some(descriptor)),
        None => {
            let found = object.type_name();
            Err(type_error!("this __dict__ descriptor does not support '{found:.200}' objects"))
        }
    }
}

/// The instance's own attributes.
///
/// CPython: Objects/typeobject.c:3742 subtype_dict
#[slot]
fn subtype_dict(object: &Object) -> PyResult<Object> {
    match builtin_dict_descriptor(object)? {
        Some(descriptor) => descriptor.descriptor_get(Some(object), &object.ty()),
        None => Ok(generic_get_dict(object)?.into()),
    }
}

/// CPython: Objects/typeobject.c:3795 subtype_setdict
#[slot]
fn subtype_setdict(object: &Object, value: Option<&Object>) -> PyResult<()> {
    if let Some(descriptor) = builtin_dict_descriptor(object)?
        && let Some(set) = descriptor.ty().slots.tp_descr_set.get()
    {
        return set(&descriptor, object, value);
    }
    set_dict(object, value)
}

/// Replaces an object's `__dict__`, or deletes it.
///
/// CPython: Objects/typeobject.c:3765 _PyObject_SetDict
pub fn set_dict(object: &Object, value: Option<&Object>) -> PyResult<()> {
    let dict = value.map(|value| {
        value.downcast::<Dict>().cloned().ok_or_else(|| {
            type_error!("__dict__ must be set to a dictionary, not a '{:.200}'", value.type_name())
        })
    });
    let dict = dict.transpose()?;
    if !object.ty().layout.get().has_dict {
        return Err(error!(AttributeError, "This object has no __dict__"));
    }
    dictobject::set_managed_dict(object, dict);
    Ok(())
}

/// The first weak reference to the instance, if there is one.
///
/// CPython: Objects/typeobject.c:3818 subtype_getweakref
#[slot]
fn subtype_getweakref(object: &Object) -> PyResult<Object> {
    if !object.ty().has_weaklist() {
        return Err(error!(AttributeError, "This object has no __weakref__"));
    }
    Ok(weakrefobject::first_reference(object).into())
}

/// Empties a dying instance's fields. Each class's slots go before those of its base, then the
/// attributes, and then the fields of a built-in base that has no `__dict__` of its own.
///
/// CPython: Objects/typeobject.c:2560 clear_slots
#[inline(always)]
pub fn clear_slots(object: &Object) {
    let (fields, ty) = (object.fields(), object.ty());
    let mut end = ty.layout.get().fields as usize;
    if end + usize::from(ty.layout.get().has_dict) > 1 {
        for base in ty.base_chain().skip(1) {
            let start = base.layout.get().fields as usize;
            fields.iter().take(end).skip(start).for_each(|field| field.set(None));
            end = start;
            if end > 0 && base.builtin.is_some() && !base.layout.get().has_dict {
                let inline_values = fields.iter().skip(ty.layout.get().fields as usize);
                inline_values.for_each(|field| field.set(None));
                dictobject::release_managed_dict(object.managed().and_then(|it| it.dict().take()));
            }
        }
    }
    fields.iter().for_each(|field| field.set(None));
}
