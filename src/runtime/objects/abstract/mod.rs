//! The abstract protocols: operations that any object can take part in through its type's slots.
//!
//! C's `PyObject_*` and `PyIter_*` functions are methods of [`Object`]. The number, sequence and
//! mapping protocols are modules. Variants that only take a C string or hide an error are omitted.

mod buffer;
mod isinstance;
mod iterator;
pub mod mapping;
pub mod number;
pub mod sequence;

pub use buffer::*;
pub use iterator::{Iter, Sent};

use crate::objects::genericaliasobject::GenericAlias;
use crate::objects::typeobject::TYPE_TYPE;
use crate::prelude::*;
use crate::python::errors::Catch;

impl Object {
    /// Python's `len()`.
    ///
    /// CPython: Objects/abstract.c:57 PyObject_Size
    #[inline]
    pub fn length(&self) -> PyResult<usize> {
        match self.ty().slots.sq_length.get() {
            Some(length) => length(self),
            None => mapping::size(self),
        }
    }

    /// CPython: Objects/abstract.c:83 _PyObject_HasLen
    pub fn has_length(&self) -> bool {
        let ty = self.ty();
        ty.slots.sq_length.get().is_some() || ty.slots.mp_length.get().is_some()
    }

    /// The length, or else the object's own estimate, or else `default`. A `TypeError` from
    /// either method only moves on to the next choice.
    ///
    /// CPython: Objects/abstract.c:95 PyObject_LengthHint
    pub fn length_hint(&self, default: usize) -> PyResult<usize> {
        if self.has_length()
            && let Some(length) = self.length().catch(&exc::TypeError)?
        {
            return Ok(length);
        }
        let Some(method) = self.lookup_special(id!(__length_hint__))? else { return Ok(default) };
        let hint = match method.call(&[]).catch(&exc::TypeError)? {
            Some(hint) if !hint.is_not_implemented() => hint,
            _ => return Ok(default),
        };
        let Some(hint) = hint.downcast::<Int>() else {
            let found = hint.type_name();
            return Err(type_error!("__length_hint__ must be an integer, not {found:.100}"));
        };
        usize::try_from(hint.to_isize()?)
            .map_err(|_| value_error!("__length_hint__() should return >= 0"))
    }

    /// CPython: Objects/abstract.c:153 PyObject_GetItem
    #[inline]
    pub fn get_item(&self, key: &Object) -> PyResult<Object> {
        match self.ty().slots.mp_subscript.get() {
            Some(subscript) => subscript(self, key),
            None => self.get_item_of_non_mapping(key),
        }
    }

    fn get_item_of_non_mapping(&self, key: &Object) -> PyResult<Object> {
        if self.ty().slots.sq_item.get().is_some() {
            return sequence::get_item(self, sequence_index(key)?);
        }
        let Some(class) = self.downcast::<Type>() else {
            return Err(type_error!("'{:.200}' object is not subscriptable", self.type_name()));
        };
        // `type` has no `__class_getitem__`, which every class would find through its metaclass.
        if class.is(TYPE_TYPE.get()) {
            return Ok(GenericAlias::new(self, key).into());
        }
        match self.get_optional_attr(id!(__class_getitem__))? {
            Some(method) if !method.is_none() => method.call(std::slice::from_ref(key)),
            _ => Err(type_error!("type '{:.200}' is not subscriptable", class.name())),
        }
    }

    /// CPython: Objects/abstract.c:226 PyObject_SetItem
    #[inline]
    pub fn set_item(&self, key: &Object, value: &Object) -> PyResult<()> {
        self.assign_item(key, Some(value))
    }

    /// CPython: Objects/abstract.c:260 PyObject_DelItem
    #[inline]
    pub fn del_item(&self, key: &Object) -> PyResult<()> {
        self.assign_item(key, None)
    }

    /// Stores an item, or deletes it if `value` is `None`.
    pub fn assign_item(&self, key: &Object, value: Option<&Object>) -> PyResult<()> {
        let ty = self.ty();
        if let Some(assign) = ty.slots.mp_ass_subscript.get() {
            return assign(self, key, value);
        }
        if ty.slots.sq_ass_item.get().is_some()
            || sequence::has_methods(&ty) && number::has_index(key)
        {
            return sequence::assign_item(self, sequence_index(key)?, value);
        }
        let action = if value.is_some() { "assignment" } else { "deletion" };
        Err(type_error!("'{:.200}' object does not support item {action}", ty.name()))
    }

    /// Python's `format()`.
    ///
    /// CPython: Objects/abstract.c:843 PyObject_Format
    pub fn format(&self, spec: Option<&Ref<Str>>) -> PyResult<Ref<Str>> {
        let is_plain = spec.is_none_or(|spec| spec.is_empty());
        if is_plain && (self.is_exact::<Str>() || self.is_exact::<Int>()) {
            return self.str();
        }
        let Some(method) = self.lookup_special(id!(__format__))? else {
            return Err(type_error!("Type {:.100} doesn't define __format__", self.type_name()));
        };
        let spec = spec.map_or_else(Str::empty, Ref::clone);
        method.call(args![spec])?.into_downcast().map_err(|result| {
            type_error!("__format__ must return a str, not {:.200}", result.type_name())
        })
    }
}

/// A subscript for a type that has only the sequence slots.
fn sequence_index(key: &Object) -> PyResult<isize> {
    if !number::has_index(key) {
        return Err(type_error!("sequence index must be integer, not '{:.200}'", key.type_name()));
    }
    number::as_isize(key, Some(&exc::IndexError))
}

/// Replaces a `TypeError` with another error, which does not have it as its context.
fn reword<T>(result: PyResult<T>, error: impl FnOnce() -> PyErr) -> PyResult<T> {
    result.catch(&exc::TypeError)?.ok_or_else(error)
}
