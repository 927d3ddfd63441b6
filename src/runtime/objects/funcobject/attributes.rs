//! The computed attributes of a function.

use super::{Function, optional};
use crate::objects::codeobject::{Code, CodeFlags};
use crate::prelude::*;
use crate::python::{_warnings, sysmodule};

/// Refuses deletion, and anything that is not a `T`.
fn required<T: Payload + ?Sized>(value: Option<&Object>, complaint: &str) -> PyResult<Ref<T>> {
    value.and_then(Object::downcast).cloned().ok_or_else(|| type_error!("{complaint}"))
}

fn audit_read(this: &Ref<Function>, name: &str) -> PyResult<()> {
    sysmodule::audit("object.__getattr__", || (this, name))
}

fn audit_write(this: &Ref<Function>, name: &str, value: Option<&Object>) -> PyResult<()> {
    match value.filter(|value| !value.is_none()) {
        Some(value) => sysmodule::audit("object.__setattr__", || (this, name, value)),
        None => sysmodule::audit("object.__delattr__", || (this, name)),
    }
}

/// CPython: Objects/funcobject.c:660 func_get_code
#[slot]
pub(super) fn func_get_code(this: &Ref<Function>) -> PyResult<Ref<Code>> {
    audit_read(this, "__code__")?;
    Ok(this.code.get())
}

/// CPython: Objects/funcobject.c:671 func_set_code
#[slot]
pub(super) fn func_set_code(this: &Ref<Function>, value: Option<&Object>) -> PyResult<()> {
    let code = required::<Code>(value, "__code__ must be set to a code object")?;
    audit_write(this, "__code__", value)?;
    let (cells, needed) = (this.closure.get().map_or(0, |cells| cells.len()), code.nfreevars);
    if cells != needed {
        let name = this.name.get();
        return Err(value_error!(
            "{name}() requires a code object with {cells} free vars, not {needed}"
        ));
    }
    let kind = CodeFlags::GENERATOR | CodeFlags::COROUTINE | CodeFlags::ASYNC_GENERATOR;
    if this.code.get().flags & kind != code.flags & kind {
        let message = format_args!(
            "Assigning a code object of non-matching type is deprecated \
             (e.g., from a generator to a plain function)"
        );
        _warnings::warn(&exc::DeprecationWarning, 1, message)?;
    }
    this.clear_version();
    this.code.set(code);
    Ok(())
}

/// CPython: Objects/funcobject.c:725 func_get_name
#[slot]
pub(super) fn func_get_name(this: &Function) -> Ref<Str> {
    this.name.get()
}

/// CPython: Objects/funcobject.c:732 func_set_name
#[slot]
pub(super) fn func_set_name(this: &Function, value: Option<&Object>) -> PyResult<()> {
    required(value, "__name__ must be set to a string object").map(|name| this.name.set(name))
}

/// CPython: Objects/funcobject.c:752 func_get_qualname
#[slot]
pub(super) fn func_get_qualname(this: &Function) -> Ref<Str> {
    this.qualname.get()
}

/// CPython: Objects/funcobject.c:759 func_set_qualname
#[slot]
pub(super) fn func_set_qualname(this: &Function, value: Option<&Object>) -> PyResult<()> {
    this.qualname.set(required(value, "__qualname__ must be set to a string object")?);
    Ok(())
}

/// CPython: Objects/funcobject.c:779 func_get_doc
#[slot]
pub(super) fn func_get_doc(this: &Function) -> Object {
    this.doc.get().into()
}

/// CPython: Objects/funcobject.c:790 func_set_doc
#[slot]
pub(super) fn func_set_doc(this: &Function, value: Option<&Object>) {
    this.doc.set(value.cloned());
}

/// CPython: Objects/funcobject.c:804 func_get_module
#[slot]
pub(super) fn func_get_module(this: &Function) -> Object {
    this.module.get().into()
}

/// CPython: Objects/funcobject.c:815 func_set_module
#[slot]
pub(super) fn func_set_module(this: &Function, value: Option<&Object>) {
    this.module.set(value.cloned());
}

/// CPython: Objects/funcobject.c:829 func_get_defaults
#[slot]
pub(super) fn func_get_defaults(this: &Ref<Function>) -> PyResult<Object> {
    audit_read(this, "__defaults__")?;
    Ok(this.defaults.get().into())
}

/// CPython: Objects/funcobject.c:842 func_set_defaults
#[slot]
pub(super) fn func_set_defaults(this: &Ref<Function>, value: Option<&Object>) -> PyResult<()> {
    let defaults = optional(value, "__defaults__ must be set to a tuple object")?;
    audit_write(this, "__defaults__", value)?;
    this.clear_version();
    this.defaults.set(defaults);
    Ok(())
}

/// CPython: Objects/funcobject.c:876 func_get_kwdefaults
#[slot]
pub(super) fn func_get_kwdefaults(this: &Ref<Function>) -> PyResult<Object> {
    audit_read(this, "__kwdefaults__")?;
    Ok(this.kwdefaults.get().into())
}

/// CPython: Objects/funcobject.c:890 func_set_kwdefaults
#[slot]
pub(super) fn func_set_kwdefaults(this: &Ref<Function>, value: Option<&Object>) -> PyResult<()> {
    let kwdefaults = optional(value, "__kwdefaults__ must be set to a dict object")?;
    audit_write(this, "__kwdefaults__", value)?;
    this.clear_version();
    this.kwdefaults.set(kwdefaults);
    Ok(())
}

/// The function that computes the annotations, or None.
///
/// CPython: Objects/funcobject.c:932 function___annotate___get_impl
#[slot]
pub(super) fn func_get_annotate(this: &Function) -> Object {
    this.annotate.get().into()
}

/// Setting `None` keeps the annotations that have been computed already.
///
/// CPython: Objects/funcobject.c:948 function___annotate___set_impl
#[slot]
pub(super) fn func_set_annotate(this: &Function, value: Option<&Object>) -> PyResult<()> {
    let value = value.ok_or_else(|| type_error!("__annotate__ cannot be deleted"))?;
    if !value.is_none() && !value.is_callable() {
        return Err(type_error!("__annotate__ must be callable or None"));
    }
    this.annotate.set(Some(value.clone()));
    if !value.is_none() {
        this.annotations.set(None);
    }
    Ok(())
}

/// The annotations of the parameters and the result, computed on first use.
///
/// CPython: Objects/funcobject.c:556 func_get_annotation_dict
#[slot]
pub(super) fn func_get_annotations(this: &Function) -> PyResult<Object> {
    /// `annotationlib.Format.VALUE`.
    const FORMAT_VALUE: i32 = 1;

    let annotations = match (this.annotations.get(), this.annotate.get()) {
        (Some(stored), _) => {
            let Some(pairs) = stored.downcast_exact::<Tuple>() else { return Ok(stored) };
            let dict = Dict::new();
            pairs.chunks_exact(2).try_for_each(|pair| dict.set(&pair[0], &pair[1]))?;
            dict
        }
        (None, Some(annotate)) if annotate.is_callable() => {
            annotate.call(args![FORMAT_VALUE])?.into_downcast().map_err(|other| {
                type_error!("__annotate__ returned non-dict of type '{:.100}'", other.type_name())
            })?
        }
        (None, _) => Dict::new(),
    };
    this.annotations.set(Some(annotations.to_object()));
    Ok(annotations.into())
}

/// CPython: Objects/funcobject.c:1002 function___annotations___set_impl
#[slot]
pub(super) fn func_set_annotations(this: &Function, value: Option<&Object>) -> PyResult<()> {
    let annotations = optional::<Dict>(value, "__annotations__ must be set to a dict object")?;
    this.annotations.set(annotations.map(Object::from));
    this.annotate.set(None);
    Ok(())
}

/// The type parameters of a generic function.
///
/// CPython: Objects/funcobject.c:1029 function___type_params___get_impl
#[slot]
pub(super) fn func_get_type_params(this: &Function) -> Object {
    this.type_params.get().unwrap_or_else(|| Tuple::empty().into())
}

/// CPython: Objects/funcobject.c:1047 function___type_params___set_impl
#[slot]
pub(super) fn func_set_type_params(this: &Function, value: Option<&Object>) -> PyResult<()> {
    let parameters = required::<Tuple>(value, "__type_params__ must be set to a tuple")?;
    this.type_params.set(Some(parameters.into()));
    Ok(())
}
