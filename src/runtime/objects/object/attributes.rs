//! Getting, setting and deleting attributes, and the descriptor protocol.

use crate::objects::funcobject::ClassMethod;
use crate::objects::moduleobject::module_getattro;
use crate::objects::typeobject::{self, type_getattro};
use crate::objects::{dictobject, moduleobject};
use crate::prelude::*;
use crate::python::errors::Catch;

/// An attribute that is about to be called.
pub enum FoundMethod {
    /// A method descriptor that still needs the object as its first argument.
    Unbound(Object),
    Attribute(Object),
}

impl FoundMethod {
    pub fn callable(&self) -> &Object {
        let (Self::Unbound(callable) | Self::Attribute(callable)) = self;
        callable
    }

    /// Calls what was found on `receiver`.
    ///
    /// CPython: Objects/typeobject.c:2946 vectorcall_unbound
    #[inline]
    pub fn call(&self, receiver: &Object, args: Args<'_>) -> PyResult<Object> {
        match self {
            Self::Unbound(method) => method.call_prepend(receiver, args),
            Self::Attribute(callable) => callable.vectorcall(args),
        }
    }
}

/// Checks that an attribute's name is a string.
#[inline]
pub fn attribute_name(name: &Object) -> PyResult<&Ref<Str>> {
    let wrong = || type_error!("attribute name must be string, not '{:.200}'", name.type_name());
    name.downcast().ok_or_else(wrong)
}

#[cold]
fn no_attribute(object: &Object, name: &Ref<Str>) -> PyErr {
    error!(AttributeError, "'{:.100}' object has no attribute '{name}'", object.type_name())
        .with_attribute_context(object, name)
}

impl Object {
    /// CPython: Objects/descrobject.c:1029 PyDescr_IsData
    #[inline]
    pub fn is_data_descriptor(&self) -> bool {
        self.ty().slots.tp_descr_set.get().is_some()
    }

    /// Whether this attribute of a class is read in preference to the instance's own.
    #[inline]
    pub fn overrides_instance_attribute(&self) -> bool {
        let slots = &self.ty().slots;
        slots.tp_descr_set.get().is_some() && slots.tp_descr_get.get().is_some()
    }

    /// What this attribute of `owner` reads as: the result of its `__get__`, or else itself.
    #[inline]
    pub fn descriptor_get(self, instance: Option<&Object>, owner: &Ref<Type>) -> PyResult<Object> {
        let get = self.ty().slots.tp_descr_get.get();
        match get {
            Some(get) => get(&self, instance, Some(owner.as_object())),
            None => Ok(self),
        }
    }

    /// CPython: Objects/object.c:1290 PyObject_GetAttr
    #[inline]
    pub fn get_attr(&self, name: &Ref<Str>) -> PyResult<Object> {
        let Some(get) = self.ty().slots.tp_getattro.get() else {
            return Err(no_attribute(self, name));
        };
        get(self, name).map_err(|error| error.with_attribute_context(self, name))
    }

    /// `None` in place of an `AttributeError`, which for the usual types is never made.
    ///
    /// CPython: Objects/object.c:1324 PyObject_GetOptionalAttr
    pub fn get_optional_attr(&self, name: &Ref<Str>) -> PyResult<Option<Object>> {
        let Some(get) = self.ty().slots.tp_getattro.get() else { return Ok(None) };
        let found = if get.is::<generic_get_attr>() {
            find_attribute(self, name, None)
        } else if let Some(ty) = self.downcast().filter(|_| get.is::<type_getattro>()) {
            typeobject::type_get_optional_attr(ty, name)
        } else if let Some(module) = self.downcast().filter(|_| get.is::<module_getattro>()) {
            moduleobject::module_get_optional_attr(module, name)
        } else {
            get(self, name).map(Some)
        };
        Ok(found.catch(&exc::AttributeError)?.flatten())
    }

    /// CPython: Objects/object.c:1417 PyObject_HasAttrWithError
    pub fn has_attr(&self, name: &Ref<Str>) -> PyResult<bool> {
        Ok(self.get_optional_attr(name)?.is_some())
    }

    /// Is given `None` to delete.
    ///
    /// CPython: Objects/object.c:1440 PyObject_SetAttr
    pub fn assign_attr(&self, name: &Ref<Str>, value: Option<&Object>) -> PyResult<()> {
        let Some(set) = self.ty().slots.tp_setattro.get() else {
            let (ty, action) =
                (self.type_name(), if value.is_some() { "assign to" } else { "del" });
            return Err(type_error!("'{ty:.100}' object has no attributes ({action} .{name})"));
        };
        if name.is_interned() {
            set(self, name, value)
        } else {
            set(self, &name.clone().intern(), value)
        }
    }

    #[inline]
    pub fn set_attr(&self, name: &Ref<Str>, value: &Object) -> PyResult<()> {
        self.assign_attr(name, Some(value))
    }

    /// CPython: Objects/object.c:1490 PyObject_DelAttr
    #[inline]
    pub fn del_attr(&self, name: &Ref<Str>) -> PyResult<()> {
        self.assign_attr(name, None)
    }

    /// As [`get_attr`](Self::get_attr), but spares a method the trouble of being bound.
    ///
    /// CPython: Objects/object.c:1579 _PyObject_GetMethod
    pub fn get_method(&self, name: &Ref<Str>) -> PyResult<FoundMethod> {
        self.find_method(name, |found| self.bind(found))
    }

    /// A callable and its `self`, if it needs one. A class method stays unbound too.
    ///
    /// CPython: Objects/object.c:1679 _PyObject_GetMethodStackRef
    #[inline]
    pub fn into_method_and_self(self, name: &Ref<Str>) -> PyResult<(Object, Option<Object>)> {
        let mut class = None;
        let found =
            self.find_method(name, |found| match found.downcast_exact::<ClassMethod>() {
                Some(method) => {
                    class = Some(self.ty().to_object());
                    Ok(FoundMethod::Unbound(method.callable.get()))
                }
                None => self.bind(found),
            })?;
        Ok(match found {
            FoundMethod::Unbound(function) => (function, class.or(Some(self))),
            FoundMethod::Attribute(attribute) => (attribute, None),
        })
    }

    fn bind(&self, attribute: Object) -> PyResult<FoundMethod> {
        attribute.descriptor_get(Some(self), &self.ty()).map(FoundMethod::Attribute)
    }

    /// `bind` is given an attribute of the class that is no method descriptor.
    #[inline(always)]
    fn find_method(
        &self,
        name: &Ref<Str>,
        bind: impl FnOnce(Object) -> PyResult<FoundMethod>,
    ) -> PyResult<FoundMethod> {
        let ty = self.ty();
        if ty.slots.tp_getattro.get().is_some_and(|get| get.is::<generic_get_attr>())
            && name.is_exact()
        {
            let found = ty.lookup(name);
            if !found.as_ref().is_some_and(Object::overrides_instance_attribute)
                && let Some(own) = own_attribute(self, name)?
            {
                return Ok(FoundMethod::Attribute(own));
            }
            let found = found.ok_or_else(|| no_attribute(self, name))?;
            if found.type_flags().contains(TypeFlags::METHOD_DESCRIPTOR) {
                return Ok(FoundMethod::Unbound(found));
            }
            return bind(found);
        }
        self.get_attr(name).map(FoundMethod::Attribute)
    }
}

/// Looks in the object's own `__dict__`, which for a type is in its payload.
#[inline(always)]
fn own_attribute(object: &Object, name: &Ref<Str>) -> PyResult<Option<Object>> {
    match dictobject::get_inline_attribute(object, name) {
        Some(found) => Ok(found),
        None => own_attribute_in_dict(object, name),
    }
}

fn own_attribute_in_dict(object: &Object, name: &Ref<Str>) -> PyResult<Option<Object>> {
    match object.downcast::<Type>() {
        // CPython keeps the dictionary of a static type elsewhere, where this does not look.
        Some(ty) if ty.has_flag(TypeFlags::STATIC_BUILTIN) => Ok(None),
        Some(ty) => ty.dict().get(name.as_object()),
        None if object.managed().is_some() => dictobject::get_instance_attribute(object, name),
        None => Ok(None),
    }
}

/// Prefers a data descriptor, then the instance's attribute, then any other of the class.
///
/// CPython: Objects/object.c:1809 _PyObject_GenericGetAttrWithDict
#[inline(always)]
fn find_attribute(
    object: &Object,
    name: &Ref<Str>,
    dict: Option<&Ref<Dict>>,
) -> PyResult<Option<Object>> {
    let of_class = object.ty().lookup(name);
    if !of_class.as_ref().is_some_and(Object::overrides_instance_attribute) {
        let own = match dict {
            Some(dict) => dict.get(name.as_object())?,
            None => own_attribute(object, name)?,
        };
        if own.is_some() {
            return Ok(own);
        }
    }
    match of_class {
        Some(found) => found.descriptor_get(Some(object), &object.ty()).map(Some),
        None => Ok(None),
    }
}

/// As [`generic_get_attr_with_dict`], with `None` in place of any `AttributeError`.
pub fn generic_get_optional_attr(
    object: &Object,
    name: &Ref<Str>,
    dict: Option<&Ref<Dict>>,
) -> PyResult<Option<Object>> {
    Ok(find_attribute(object, name, dict).catch(&exc::AttributeError)?.flatten())
}

/// `dict`, if given, takes the place of the object's `__dict__`.
#[inline]
pub fn generic_get_attr_with_dict(
    object: &Object,
    name: &Ref<Str>,
    dict: Option<&Ref<Dict>>,
) -> PyResult<Object> {
    find_attribute(object, name, dict)?.ok_or_else(|| no_attribute(object, name))
}

/// CPython: Objects/object.c:1932 PyObject_GenericGetAttr
#[slot]
pub fn generic_get_attr(object: &Object, name: &Ref<Str>) -> PyResult<Object> {
    generic_get_attr_with_dict(object, name, None)
}

/// `dict`, if given, takes the place of the object's `__dict__`.
///
/// CPython: Objects/object.c:1938 _PyObject_GenericSetAttrWithDict
pub fn generic_set_attr_with_dict(
    object: &Object,
    name: &Ref<Str>,
    value: Option<&Object>,
    dict: Option<&Ref<Dict>>,
) -> PyResult<()> {
    let ty = object.ty();
    let of_class = ty.lookup(name);
    if let Some(descriptor) = &of_class
        && let Some(set) = descriptor.ty().slots.tp_descr_set.get()
    {
        return set(descriptor, object, value);
    }
    let outcome = match (dict, value) {
        (Some(dict), Some(value)) => dict.set(name, value).map(|()| true),
        (Some(dict), None) => dict.pop(name.as_object()).map(|old| old.is_some()),
        (None, _) if ty.layout.get().has_dict => {
            dictobject::store_instance_attribute(object, name, value)
        }
        (None, _) => return Err(refuse_assignment(object, name, of_class.is_some())),
    };
    match outcome {
        Ok(true) => Ok(()),
        Err(error) if !error.matches(&exc::KeyError) => Err(error),
        _ => Err(no_attribute(object, name)),
    }
}

/// The error for an object that has no `__dict__`.
#[cold]
fn refuse_assignment(object: &Object, name: &Ref<Str>, class_has_it: bool) -> PyErr {
    let ty = object.ty();
    let type_name = ty.name();
    if class_has_it {
        return error!(AttributeError, "'{type_name:.100}' object attribute '{name}' is read-only");
    }
    if !ty.slots.tp_setattro.get().is_some_and(|set| set.is::<generic_set_attr>()) {
        return no_attribute(object, name);
    }
    let error = error!(
        AttributeError,
        "'{type_name:.100}' object has no attribute '{name}' and no __dict__ for setting new \
         attributes"
    );
    error.with_attribute_context(object, name)
}

/// CPython: Objects/object.c:2040 PyObject_GenericSetAttr
#[slot]
pub fn generic_set_attr(object: &Object, name: &Ref<Str>, value: Option<&Object>) -> PyResult<()> {
    generic_set_attr_with_dict(object, name, value, None)
}

/// CPython: Objects/dictobject.c:7607 PyObject_GenericGetDict
#[slot]
pub fn generic_get_dict(object: &Object) -> PyResult<Ref<Dict>> {
    let dict = match object.downcast::<Type>() {
        Some(ty) => Some(ty.dict()),
        None if object.ty().layout.get().has_dict => dictobject::materialize_dict(object),
        None => None,
    };
    dict.ok_or_else(|| error!(AttributeError, "This object has no __dict__"))
}

/// CPython: Objects/object.c:2046 PyObject_GenericSetDict
#[slot]
pub fn generic_set_dict(object: &Object, value: Option<&Object>) -> PyResult<()> {
    if value.is_none() {
        return Err(type_error!("cannot delete __dict__"));
    }
    typeobject::set_dict(object, value)
}
