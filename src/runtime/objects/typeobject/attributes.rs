//! The computed attributes of a type, such as `__name__` and `__annotations__`.

use super::{TYPE_TYPE, last_component};
use crate::objects::descrobject::MappingProxy;
use crate::objects::moduleobject::call_annotate;
use crate::prelude::*;
use crate::python::sysmodule;

fn check_mutable(ty: &Type, name: &str) -> PyResult<()> {
    if ty.has_flag(TypeFlags::IMMUTABLETYPE) {
        return Err(type_error!("cannot set '{name}' attribute of immutable type '{}'", ty.name()));
    }
    Ok(())
}

/// Returns the value, if it may be assigned.
///
/// CPython: Objects/typeobject.c:1419 check_set_special_type_attr
pub(super) fn check_set_special_type_attr<'a>(
    ty: &Ref<Type>,
    value: Option<&'a Object>,
    name: &str,
) -> PyResult<&'a Object> {
    check_mutable(ty, name)?;
    let value = value.ok_or_else(|| {
        type_error!("cannot delete '{name}' attribute of immutable type '{}'", ty.name())
    })?;
    sysmodule::audit("object.__setattr__", || (ty, name, value))?;
    Ok(value)
}

fn check_set_name<'a>(
    ty: &Ref<Type>,
    value: Option<&'a Object>,
    name: &str,
) -> PyResult<&'a Ref<Str>> {
    let value = check_set_special_type_attr(ty, value, name)?;
    value.downcast().ok_or_else(|| {
        type_error!("can only assign string to {}.{name}, not '{}'", ty.name(), value.type_name())
    })
}

impl Ref<Type> {
    fn own(&self, name: &Ref<Str>) -> PyResult<Option<Object>> {
        self.borrow_dict().get(name.as_object())
    }

    /// Stores or removes an entry of the type's dictionary, and returns the old value.
    pub(super) fn replace_own(
        &self,
        name: &Ref<Str>,
        value: Option<&Object>,
    ) -> PyResult<Option<Object>> {
        // The old value is kept alive, so that no finaliser runs while the caches are stale.
        let old = self.own(name)?;
        match value {
            Some(value) => self.borrow_dict().set(name, value)?,
            None => drop(self.borrow_dict().pop(name.as_object())?),
        }
        self.modified();
        Ok(old)
    }

    /// The first of the two names that the type itself has, bound as an attribute of the type.
    fn own_annotation_attribute(
        &self,
        public: &Ref<Str>,
        hidden: &Ref<Str>,
    ) -> PyResult<Option<Object>> {
        if !self.is_heap_type() {
            let name = self.name();
            return Err(error!(AttributeError, "type object '{name}' has no attribute '{public}'"));
        }
        let found = match self.own(public)? {
            None => self.own(hidden)?,
            found => found,
        };
        found.map(|found| found.descriptor_get(None, self)).transpose()
    }
}

/// CPython: Objects/typeobject.c:1457 type_name
#[slot]
pub(super) fn type_name(ty: &Type) -> Ref<Str> {
    ty.short_name()
}

/// CPython: Objects/typeobject.c:1483 type_set_name
#[slot]
pub(super) fn type_set_name(ty: &Ref<Type>, value: Option<&Object>) -> PyResult<()> {
    let name = check_set_name(ty, value, "__name__")?;
    ty.short_name.set(Some(super::name::checked_name(name)?));
    Ok(())
}

/// CPython: Objects/typeobject.c:1470 type_qualname
#[slot]
pub(super) fn type_qualname(ty: &Type) -> Ref<Str> {
    ty.qualname()
}

/// CPython: Objects/typeobject.c:1518 type_set_qualname
#[slot]
pub(super) fn type_set_qualname(ty: &Ref<Type>, value: Option<&Object>) -> PyResult<()> {
    ty.qualname.set(Some(check_set_name(ty, value, "__qualname__")?.clone()));
    Ok(())
}

/// CPython: Objects/typeobject.c:1565 type_get_module
#[slot]
pub(super) fn type_get_module(ty: &Ref<Type>) -> PyResult<Object> {
    ty.module_name()
}

/// Also forgets `__firstlineno__`, which was a line of the old module.
///
/// CPython: Objects/typeobject.c:1572 type_set_module
#[slot]
pub(super) fn type_set_module(ty: &Ref<Type>, value: Option<&Object>) -> PyResult<()> {
    check_set_special_type_attr(ty, value, "__module__")?;
    ty.replace_own(id!(__firstlineno__), None)?;
    ty.replace_own(id!(__module__), value).map(drop)
}

/// CPython: Objects/typeobject.c:1628 type_abstractmethods
#[slot]
pub(super) fn type_abstractmethods(ty: &Ref<Type>) -> PyResult<Object> {
    // The entry of that name in `type` itself is this very descriptor.
    let methods = ty.own(id!(__abstractmethods__))?.filter(|_| !ty.is(TYPE_TYPE.get()));
    methods.ok_or_else(|| error!(AttributeError, "__abstractmethods__"))
}

/// CPython: Objects/typeobject.c:1647 type_set_abstractmethods
#[slot]
pub(super) fn type_set_abstractmethods(ty: &Ref<Type>, value: Option<&Object>) -> PyResult<()> {
    let is_abstract = value.map_or(Ok(false), Object::is_true)?;
    if ty.replace_own(id!(__abstractmethods__), value)?.is_none() && value.is_none() {
        return Err(error!(AttributeError, "__abstractmethods__"));
    }
    ty.set_flag(TypeFlags::IS_ABSTRACT, is_abstract);
    ty.modified();
    Ok(())
}

/// CPython: Objects/typeobject.c:1686 type_get_bases
#[slot]
pub(super) fn type_get_bases(ty: &Type) -> Ref<Tuple> {
    ty.bases()
}

/// CPython: Objects/typeobject.c:1697 type_get_mro
#[slot]
pub(super) fn type_get_mro(ty: &Ref<Type>) -> Object {
    ty.mro().into()
}

/// CPython: Objects/typeobject.c:1940 type_dict
#[slot]
pub(super) fn type_dict(ty: &Ref<Type>) -> PyResult<Ref<MappingProxy>> {
    MappingProxy::new(ty.dict().into())
}

/// CPython: Objects/typeobject.c:1951 type_get_doc
#[slot]
pub(super) fn type_get_doc(ty: &Ref<Type>) -> PyResult<Object> {
    // The dictionary of a static type may hold the `__doc__` descriptor of its instances.
    if !ty.is_heap_type()
        && let Some(doc) = ty.builtin.and_then(|builtin| builtin.spec.item.docstring())
    {
        return Ok(doc.into());
    }
    ty.own(id!(__doc__))?.map_or_else(|| Ok(none()), |doc| doc.descriptor_get(None, ty))
}

/// CPython: Objects/typeobject.c:1979 type_set_doc
#[slot]
pub(super) fn type_set_doc(ty: &Ref<Type>, value: Option<&Object>) -> PyResult<()> {
    check_set_special_type_attr(ty, value, "__doc__")?;
    ty.replace_own(id!(__doc__), value).map(drop)
}

/// CPython: Objects/typeobject.c:1972 type_get_text_signature
#[slot]
pub(super) fn type_get_text_signature(ty: &Type) -> Object {
    match ty.builtin {
        Some(builtin) => builtin.signature().into(),
        None => ty.first_doc.get().and_then(|doc| find_signature(&ty.name(), doc)).into(),
    }
}

/// The parameters at the start of a docstring such as `"name(a, b)\n--\n\nText."`.
///
/// CPython: Objects/typeobject.c:784 find_signature
fn find_signature<'a>(name: &str, doc: &'a str) -> Option<&'a str> {
    let rest = doc.strip_prefix(last_component(name)).filter(|rest| rest.starts_with('('))?;
    let signature = &rest[..=rest.find(")\n--\n\n")?];
    (!signature.contains("\n\n") && !signature.contains('\0')).then_some(signature)
}

/// CPython: Objects/typeobject.c:1990 type_get_annotate
#[slot]
pub(super) fn type_get_annotate(ty: &Ref<Type>) -> PyResult<Object> {
    if let Some(annotate) =
        ty.own_annotation_attribute(id!(__annotate__), id!(__annotate_func__))?
    {
        return Ok(annotate);
    }
    ty.replace_own(id!(__annotate_func__), Some(&none()))?;
    Ok(none())
}

/// CPython: Objects/typeobject.c:2030 type_set_annotate
#[slot]
pub(super) fn type_set_annotate(ty: &Ref<Type>, value: Option<&Object>) -> PyResult<()> {
    let annotate = value.ok_or_else(|| type_error!("cannot delete __annotate__ attribute"))?;
    check_mutable(ty, "__annotate__")?;
    if !annotate.is_none() && !annotate.is_callable() {
        return Err(type_error!("__annotate__ must be callable or None"));
    }
    ty.replace_own(id!(__annotate_func__), value)?;
    if !annotate.is_none() {
        ty.replace_own(id!(__annotations_cache__), None)?;
    }
    Ok(())
}

/// CPython: Objects/typeobject.c:2069 type_get_annotations
#[slot]
pub(super) fn type_get_annotations(ty: &Ref<Type>) -> PyResult<Object> {
    let cache = id!(__annotations_cache__);
    if let Some(annotations) = ty.own_annotation_attribute(id!(__annotations__), cache)? {
        return Ok(annotations);
    }
    let annotations = call_annotate(&ty.as_object().get_attr(id!(__annotate__))?)?;
    ty.replace_own(cache, Some(&annotations))?;
    Ok(annotations)
}

/// CPython: Objects/typeobject.c:2139 type_set_annotations
#[slot]
pub(super) fn type_set_annotations(ty: &Ref<Type>, value: Option<&Object>) -> PyResult<()> {
    check_mutable(ty, "__annotations__")?;
    if ty.own(id!(__annotations__))?.is_some() {
        ty.replace_own(id!(__annotations__), value)?;
        ty.replace_own(id!(__annotations_cache__), None)?;
    } else if ty.replace_own(id!(__annotations_cache__), value)?.is_none() && value.is_none() {
        return Err(error!(AttributeError, "__annotations__"));
    }
    ty.replace_own(id!(__annotate_func__), None)?;
    ty.replace_own(id!(__annotate__), None).map(drop)
}

/// CPython: Objects/typeobject.c:2211 type_get_type_params
#[slot]
pub(super) fn type_get_type_params(ty: &Ref<Type>) -> PyResult<Object> {
    let parameters = ty.own(id!(__type_params__))?.filter(|_| !ty.is(TYPE_TYPE.get()));
    Ok(parameters.unwrap_or_else(|| Tuple::empty().into()))
}

/// CPython: Objects/typeobject.c:2226 type_set_type_params
#[slot]
pub(super) fn type_set_type_params(ty: &Ref<Type>, value: Option<&Object>) -> PyResult<()> {
    check_set_special_type_attr(ty, value, "__type_params__")?;
    ty.replace_own(id!(__type_params__), value).map(drop)
}
