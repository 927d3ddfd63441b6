//! Finds and calls special methods, which are looked for in the type and never in the instance.

use crate::objects::object::FoundMethod;
use crate::prelude::*;
use crate::python::errors::Catch;
use crate::python::observer::{self, Attempt};

impl Ref<Type> {
    /// As [`lookup`](Type::lookup), for a special method that is about to be tried.
    #[inline(always)]
    pub(super) fn find_special(&self, name: &Ref<Str>) -> Option<Object> {
        let found = self.lookup(name);
        observer::report(Attempt::Method { ty: self, name, found: found.as_ref() });
        found
    }
}

impl Object {
    /// CPython: Objects/typeobject.c:2850 _PyObject_LookupSpecial
    pub fn lookup_special(&self, name: &Ref<Str>) -> PyResult<Option<Object>> {
        let ty = self.ty();
        ty.find_special(name).map(|found| found.descriptor_get(Some(self), &ty)).transpose()
    }

    /// As [`lookup_special`](Self::lookup_special), but makes no bound method.
    ///
    /// CPython: Objects/typeobject.c:2870 _PyObject_LookupSpecialMethod
    #[inline]
    pub fn lookup_special_method(&self, name: &Ref<Str>) -> PyResult<Option<FoundMethod>> {
        self.ty().find_special(name).map(|found| bind_method(self, found)).transpose()
    }

    /// Calls a special method if the type has it.
    ///
    /// CPython: Objects/typeobject.c:3112 _PyObject_MaybeCallSpecialOneArg
    pub fn maybe_call_special(&self, name: &Ref<Str>, args: &[Object]) -> PyResult<Option<Object>> {
        lookup_maybe_method(self, name)?.map(|found| found.call(self, Args::new(args))).transpose()
    }
}

/// Binds what was found in the type of `this`, unless passing `this` first does the same.
#[inline]
pub(super) fn bind_method(this: &Object, found: Object) -> PyResult<FoundMethod> {
    if found.type_flags().contains(TypeFlags::METHOD_DESCRIPTOR) {
        return Ok(FoundMethod::Unbound(found));
    }
    found.descriptor_get(Some(this), &this.ty()).map(FoundMethod::Attribute)
}

/// A descriptor that raises `AttributeError` counts as absent.
///
/// CPython: Objects/typeobject.c:2933 lookup_maybe_method
#[inline]
pub(super) fn lookup_maybe_method(this: &Object, name: &Ref<Str>) -> PyResult<Option<FoundMethod>> {
    match this.ty().find_special(name) {
        Some(found) => bind_method(this, found).catch(&exc::AttributeError),
        None => Ok(None),
    }
}

/// CPython: Objects/typeobject.c:2990 call_method
pub(super) fn call_method_with(this: &Object, name: &Ref<Str>, args: Args<'_>) -> PyResult<Object> {
    match this.lookup_special_method(name)? {
        Some(method) => method.call(this, args),
        None => Err(error!(AttributeError, "{name}")),
    }
}

/// CPython: Objects/typeobject.c:3016 vectorcall_method
#[inline]
pub(super) fn call_method(this: &Object, name: &Ref<Str>, args: &[Object]) -> PyResult<Object> {
    call_method_with(this, name, Args::new(args))
}

/// The outcome of calling a special method that a class can switch off.
pub(super) enum Special {
    Missing,
    /// The class has set it to `None`.
    Blocked,
    Returned(Object),
}

/// CPython: Objects/typeobject.c:3084 maybe_call_special_one_arg
pub(super) fn call_unless_none(
    this: &Object,
    name: &Ref<Str>,
    args: &[Object],
) -> PyResult<Special> {
    match lookup_maybe_method(this, name)? {
        None => Ok(Special::Missing),
        Some(method) if method.callable().is_none() => Ok(Special::Blocked),
        Some(method) => method.call(this, Args::new(args)).map(Special::Returned),
    }
}
