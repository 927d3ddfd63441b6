//! The data attributes of built-in types and of `__slots__`.

use super::{Descriptor, descr_get_qualname, descr_reduce};
use crate::declare::{GetSetDef, MemberDef};
use crate::prelude::*;
use crate::python::structmember;

/// CPython: Include/cpython/descrobject.h:44 PyMemberDescrObject
#[derive(Trace)]
pub struct MemberDescriptor {
    pub common: Descriptor,
    #[trace(skip)]
    pub def: MemberDef,
}

impl MemberDescriptor {
    /// `name` takes the place of `def.name`, which a class's `__slots__` cannot fill.
    ///
    /// CPython: Objects/descrobject.c:985 PyDescr_NewMember
    pub fn new(owner: &Ref<Type>, name: Ref<Str>, def: MemberDef) -> Ref<Self> {
        Ref::new(Self { common: Descriptor::new(owner, name), def })
    }
}

/// CPython: Objects/descrobject.c:59 member_repr
#[slot]
fn member_repr(this: &Descriptor) -> Ref<Str> {
    this.repr("member")
}

/// CPython: Objects/descrobject.c:163 member_get
#[slot]
fn member_get(
    this: &Ref<MemberDescriptor>,
    instance: Option<&Object>,
    _owner: Option<&Object>,
) -> PyResult<Object> {
    let Some(instance) = instance else { return Ok(this.into()) };
    this.common.check(instance)?;
    structmember::get_one(instance, &this.def, &this.common.name)
}

/// CPython: Objects/descrobject.c:233 member_set
#[slot]
fn member_set(this: &MemberDescriptor, instance: &Object, value: Option<&Object>) -> PyResult<()> {
    this.common.check(instance)?;
    structmember::set_one(instance, &this.def, &this.common.name, value)
}

/// CPython: Objects/descrobject.c:656 member_get_doc
#[slot]
fn member_get_doc(this: &MemberDescriptor) -> Option<&'static str> {
    this.def.doc
}

/// CPython: Objects/descrobject.c:794 PyMemberDescr_Type
#[builtin_type(MemberDescriptor)]
pub static MEMBER_DESCRIPTOR_TYPE: BuiltinType = TypeSpec {
    name: "member_descriptor",
    basicsize: 48,
    flags: HAVE_GC,
    tp_repr: member_repr,
    tp_descr_get: member_get,
    tp_descr_set: member_set,
    methods: [descr_reduce],
    members: [readonly("__objclass__", common.owner), readonly("__name__", common.name)],
    getset: [("__doc__", member_get_doc), ("__qualname__", descr_get_qualname)],
};

/// CPython: Include/cpython/descrobject.h:49 PyGetSetDescrObject
#[derive(Trace)]
pub struct GetSetDescriptor {
    pub common: Descriptor,
    pub def: &'static GetSetDef,
}

impl GetSetDescriptor {
    /// CPython: Objects/descrobject.c:1003 PyDescr_NewGetSet
    pub fn new(owner: &Ref<Type>, def: &'static GetSetDef) -> Ref<Self> {
        Ref::new(Self { common: Descriptor::new(owner, Str::interned(def.name)), def })
    }
}

/// CPython: Objects/descrobject.c:66 getset_repr
#[slot]
fn getset_repr(this: &Descriptor) -> Ref<Str> {
    this.repr("attribute")
}

/// CPython: Objects/descrobject.c:184 getset_get
#[slot]
fn getset_get(
    this: &Ref<GetSetDescriptor>,
    instance: Option<&Object>,
    _owner: Option<&Object>,
) -> PyResult<Object> {
    let Some(instance) = instance else { return Ok(this.into()) };
    this.common.check(instance)?;
    (this.def.get)(instance)
}

/// CPython: Objects/descrobject.c:243 getset_set
#[slot]
fn getset_set(this: &GetSetDescriptor, instance: &Object, value: Option<&Object>) -> PyResult<()> {
    this.common.check(instance)?;
    let set = this.def.set.ok_or_else(|| {
        let (name, owner) = (this.def.name, this.common.owner.name());
        error!(AttributeError, "attribute '{name}' of '{owner:.100}' objects is not writable")
    })?;
    set(instance, value)
}

/// CPython: Objects/descrobject.c:672 getset_get_doc
#[slot]
fn getset_get_doc(this: &GetSetDescriptor) -> Object {
    this.def.get.item.docstring().into()
}

/// CPython: Objects/descrobject.c:831 PyGetSetDescr_Type
#[builtin_type(GetSetDescriptor)]
pub static GETSET_DESCRIPTOR_TYPE: BuiltinType = TypeSpec {
    name: "getset_descriptor",
    basicsize: 48,
    flags: HAVE_GC,
    tp_repr: getset_repr,
    tp_descr_get: getset_get,
    tp_descr_set: getset_set,
    members: [readonly("__objclass__", common.owner), readonly("__name__", common.name)],
    getset: [("__doc__", getset_get_doc), ("__qualname__", descr_get_qualname)],
};
