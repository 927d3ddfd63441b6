//! Descriptors.

use crate::declare::{GetSetDef, MemberDef, MethodDef};
use crate::prelude::*;

#[derive(Trace)]
pub struct Descriptor {
    pub owner: Ref<Type>,
    pub name: Ref<Str>,
}

/// Also the payload of `classmethod_descriptor`: test with `downcast_exact`.
#[derive(Trace)]
pub struct MethodDescriptor {
    pub common: Descriptor,
    pub def: &'static MethodDef,
}

#[derive(Trace)]
pub struct MemberDescriptor {
    pub common: Descriptor,
    #[trace(skip)]
    pub def: MemberDef,
}

#[derive(Trace)]
pub struct GetSetDescriptor {
    pub common: Descriptor,
    pub def: &'static GetSetDef,
}

#[derive(Trace)]
pub struct WrapperDescriptor {
    pub common: Descriptor,
}

#[derive(Trace)]
pub struct MethodWrapper {
    pub descriptor: Ref<WrapperDescriptor>,
    pub receiver: Object,
}

#[derive(Trace)]
pub struct Property {
    pub getter: Field<Option<Object>>,
    pub setter: Field<Option<Object>>,
    pub deleter: Field<Option<Object>>,
}

#[derive(Trace)]
pub struct MappingProxy {
    pub mapping: Object,
}

impl MethodDescriptor {
    pub fn new(owner: &Ref<Type>, def: &'static MethodDef) -> Ref<Self> {
        todo!()
    }
}
impl MemberDescriptor {
    /// `name` takes the place of `def.name`.
    pub fn new(owner: &Ref<Type>, name: Ref<Str>, def: MemberDef) -> Ref<Self> {
        todo!()
    }
}
impl GetSetDescriptor {
    pub fn new(owner: &Ref<Type>, def: &'static GetSetDef) -> Ref<Self> {
        todo!()
    }
}
impl MappingProxy {
    pub fn new(mapping: Object) -> PyResult<Ref<Self>> {
        todo!()
    }
}

#[builtin_type(MethodDescriptor)]
pub static METHOD_DESCRIPTOR_TYPE: BuiltinType = TypeSpec { name: "method_descriptor" };
#[builtin_type(shares = MethodDescriptor)]
pub static CLASSMETHOD_DESCRIPTOR_TYPE: BuiltinType = TypeSpec { name: "classmethod_descriptor" };
#[builtin_type(MemberDescriptor)]
pub static MEMBER_DESCRIPTOR_TYPE: BuiltinType = TypeSpec { name: "member_descriptor" };
#[builtin_type(GetSetDescriptor)]
pub static GETSET_DESCRIPTOR_TYPE: BuiltinType = TypeSpec { name: "getset_descriptor" };
#[builtin_type(WrapperDescriptor)]
pub static WRAPPER_DESCRIPTOR_TYPE: BuiltinType = TypeSpec { name: "wrapper_descriptor" };
#[builtin_type(MethodWrapper)]
pub static METHOD_WRAPPER_TYPE: BuiltinType = TypeSpec { name: "method-wrapper" };
#[builtin_type(Property)]
pub static PROPERTY_TYPE: BuiltinType = TypeSpec { name: "property" };
#[builtin_type(MappingProxy)]
pub static MAPPING_PROXY_TYPE: BuiltinType = TypeSpec { name: "mappingproxy" };
