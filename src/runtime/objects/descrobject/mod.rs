//! The descriptors of built-in types, and `property` and `mappingproxy`.
//!
//! Each descriptor checks that its object is of the type that it was made for, so the function
//! behind it can rely on the payload.

mod data;
mod mappingproxy;
mod method;
mod property;
mod wrapper;

pub use data::{
    GETSET_DESCRIPTOR_TYPE, GetSetDescriptor, MEMBER_DESCRIPTOR_TYPE, MemberDescriptor,
};
pub use mappingproxy::{MAPPING_PROXY_TYPE, MappingProxy};
pub use method::{CLASSMETHOD_DESCRIPTOR_TYPE, METHOD_DESCRIPTOR_TYPE, MethodDescriptor};
pub use property::{PROPERTY_TYPE, Property};
pub use wrapper::{METHOD_WRAPPER_TYPE, MethodWrapper, WRAPPER_DESCRIPTOR_TYPE, WrapperDescriptor};

use crate::declare::Receiver;
use crate::prelude::*;
use crate::python::ceval;

/// What all descriptors of built-in types have.
///
/// CPython: Include/cpython/descrobject.h:26 PyDescrObject
#[derive(Trace)]
pub struct Descriptor {
    pub owner: Ref<Type>,
    #[trace(skip)]
    pub name: Ref<Str>,
    #[trace(skip)]
    qualname: Field<Option<Ref<Str>>>,
}

impl<'a> Receiver<'a> for &'a Descriptor {
    fn receive(object: &'a Object) -> PyResult<Self> {
        (object.downcast::<MethodDescriptor>().map(|it| &it.common))
            .or_else(|| object.downcast::<MemberDescriptor>().map(|it| &it.common))
            .or_else(|| object.downcast::<GetSetDescriptor>().map(|it| &it.common))
            .or_else(|| object.downcast::<WrapperDescriptor>().map(|it| &it.common))
            .ok_or_else(PyErr::bad_internal_call)
    }
}

impl Descriptor {
    /// CPython: Objects/descrobject.c:907 descr_new
    fn new(owner: &Ref<Type>, name: Ref<Str>) -> Self {
        Self { owner: owner.clone(), name, qualname: Field::new(None) }
    }

    /// CPython: Objects/descrobject.c:42 descr_repr
    fn repr(&self, kind: &str) -> Ref<Str> {
        str_format!("<{kind} '{}' of '{}' objects>", self.name, self.owner.name())
    }

    /// CPython: Objects/descrobject.c:80 descr_check
    #[inline]
    fn check(&self, object: &Object) -> PyResult<()> {
        if object.type_check(&self.owner) { Ok(()) } else { Err(self.does_not_apply(object)) }
    }

    #[cold]
    fn does_not_apply(&self, object: &Object) -> PyErr {
        let (name, owner, found) = (&self.name, self.owner.name(), object.type_name());
        type_error!(
            "descriptor '{name}' for '{owner:.100}' objects doesn't apply to a '{found:.100}' object"
        )
    }

    /// The object of a call that is made through the class.
    fn first_argument<'a>(&self, args: Args<'a>) -> PyResult<&'a Object> {
        args.positional().first().ok_or_else(|| {
            let (name, owner) = (&self.name, self.owner.name());
            type_error!("descriptor '{name}' of '{owner:.100}' object needs an argument")
        })
    }
}

/// Puts the `__qualname__` of `class` before `name`. An error calls the class by its `role`.
///
/// CPython: Objects/descrobject.c:593 calculate_qualname
pub(crate) fn qualify(class: &Ref<Type>, name: &Str, role: &str) -> PyResult<Ref<Str>> {
    let prefix = class.as_object().get_attr(id!(__qualname__))?;
    if !prefix.is_instance::<Str>() {
        return Err(type_error!("{role}.__qualname__ is not a unicode object"));
    }
    try_format!("{}.{name}", prefix.str()?)
}

/// CPython: Objects/descrobject.c:621 descr_get_qualname
#[slot]
fn descr_get_qualname(this: &Descriptor) -> PyResult<Ref<Str>> {
    if let Some(qualname) = this.qualname.get() {
        return Ok(qualname);
    }
    let qualname = qualify(&this.owner, &this.name, "<descriptor>.__objclass__")?;
    this.qualname.set(Some(qualname.clone()));
    Ok(qualname)
}

/// The `__reduce__` of something that is found again by `getattr(owner, name)`.
pub(crate) fn reduce_to_getattr(owner: &Object, name: Object) -> PyResult<Object> {
    Ok((ceval::get_builtin(id!(getattr))?, (owner, name)).into())
}

/// CPython: Objects/descrobject.c:630 descr_reduce
#[clinic(__reduce__(self))]
fn descr_reduce(this: &Descriptor) -> PyResult<Object> {
    reduce_to_getattr(this.owner.as_object(), this.name.to_object())
}
