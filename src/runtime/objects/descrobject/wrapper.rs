//! The special methods of built-in types, unbound and bound.

use super::{Descriptor, descr_get_qualname, descr_reduce, reduce_to_getattr};
use crate::objects::object::{bound_hash, generic_hash};
use crate::objects::typeobject::{AnySlot, SlotDef};
use crate::prelude::*;

/// CPython: Include/cpython/descrobject.h:54 PyWrapperDescrObject
#[derive(Trace)]
pub struct WrapperDescriptor {
    pub common: Descriptor,
    pub def: &'static SlotDef,
    #[trace(skip)]
    pub wrapped: AnySlot,
}

impl WrapperDescriptor {
    /// CPython: Objects/descrobject.c:1015 PyDescr_NewWrapper
    pub fn new(owner: &Ref<Type>, def: &'static SlotDef, wrapped: AnySlot) -> Ref<Self> {
        Ref::new(Self { common: Descriptor::new(owner, (def.name)().clone()), def, wrapped })
    }
}

/// CPython: Objects/descrobject.c:73 wrapperdescr_repr
#[slot]
fn wrapperdescr_repr(this: &Descriptor) -> Ref<Str> {
    this.repr("slot wrapper")
}

/// CPython: Objects/descrobject.c:204 wrapperdescr_get
#[slot]
fn wrapperdescr_get(
    this: &Ref<WrapperDescriptor>,
    instance: Option<&Object>,
    _owner: Option<&Object>,
) -> PyResult<Object> {
    let Some(instance) = instance else { return Ok(this.into()) };
    this.common.check(instance)?;
    Ok(Ref::new(MethodWrapper { descriptor: this.clone(), receiver: instance.clone() }).into())
}

/// CPython: Objects/descrobject.c:536 wrapperdescr_call
#[slot]
fn wrapperdescr_call(this: &WrapperDescriptor, args: Args<'_>) -> PyResult<Object> {
    let receiver = this.common.first_argument(args)?;
    if !receiver.type_check(&this.common.owner) {
        let (name, owner, found) = (this.def.text, this.common.owner.name(), receiver.type_name());
        return Err(type_error!(
            "descriptor '{name}' requires a '{owner:.100}' object but received a '{found:.100}'"
        ));
    }
    this.def.call(this.wrapped, receiver, args.skip(1))
}

/// CPython: Objects/descrobject.c:688 wrapperdescr_get_doc
#[slot]
fn wrapperdescr_get_doc(this: &WrapperDescriptor) -> Ref<Str> {
    Str::new(this.def.doc)
}

/// CPython: Objects/descrobject.c:695 wrapperdescr_get_text_signature
#[slot]
fn wrapperdescr_get_text_signature(this: &WrapperDescriptor) -> Ref<Str> {
    Str::new(this.def.text_signature)
}

/// CPython: Objects/descrobject.c:868 PyWrapperDescr_Type
#[builtin_type(WrapperDescriptor)]
pub static WRAPPER_DESCRIPTOR_TYPE: BuiltinType = TypeSpec {
    name: "wrapper_descriptor",
    basicsize: 56,
    flags: HAVE_GC | METHOD_DESCRIPTOR,
    tp_repr: wrapperdescr_repr,
    tp_call: wrapperdescr_call,
    tp_descr_get: wrapperdescr_get,
    methods: [descr_reduce],
    members: [readonly("__objclass__", common.owner), readonly("__name__", common.name)],
    getset: [
        ("__doc__", wrapperdescr_get_doc),
        ("__qualname__", descr_get_qualname),
        ("__text_signature__", wrapperdescr_get_text_signature),
    ],
};

/// CPython: Objects/descrobject.c:1301 wrapperobject
#[derive(Trace)]
pub struct MethodWrapper {
    pub descriptor: Ref<WrapperDescriptor>,
    pub receiver: Object,
}

/// CPython: Objects/descrobject.c:1320 wrapper_richcompare
#[slot]
fn wrapper_richcompare(this: &MethodWrapper, other: &Object, op: CompareOp) -> Object {
    match other.downcast::<MethodWrapper>() {
        Some(other) if op.is_equality() => op.of_equality(
            this.descriptor.is(&other.descriptor) && this.receiver.is(&other.receiver),
        ),
        _ => not_implemented(),
    }
}

/// CPython: Objects/descrobject.c:1346 wrapper_hash
#[slot]
fn wrapper_hash(this: &MethodWrapper) -> Hash {
    bound_hash(&this.receiver, generic_hash(this.descriptor.as_object()))
}

/// CPython: Objects/descrobject.c:1359 wrapper_repr
#[slot]
fn wrapper_repr(this: &MethodWrapper) -> Ref<Str> {
    let (name, class) = (this.descriptor.def.text, this.receiver.type_name());
    str_format!("<method-wrapper '{name}' of {class} object at {:#x}>", this.receiver.address())
}

/// CPython: Objects/descrobject.c:1369 wrapper_reduce
#[clinic(__reduce__(self))]
fn wrapper_reduce(this: &MethodWrapper) -> PyResult<Object> {
    reduce_to_getattr(&this.receiver, wrapper_name(this).into())
}

/// CPython: Objects/descrobject.c:1387 wrapper_objclass
#[slot]
fn wrapper_objclass(this: &MethodWrapper) -> Ref<Type> {
    this.descriptor.common.owner.clone()
}

/// CPython: Objects/descrobject.c:1395 wrapper_name
#[slot]
fn wrapper_name(this: &MethodWrapper) -> Ref<Str> {
    this.descriptor.common.name.clone()
}

/// CPython: Objects/descrobject.c:1403 wrapper_doc
#[slot]
fn wrapper_doc(this: &MethodWrapper) -> Ref<Str> {
    wrapperdescr_get_doc(&this.descriptor)
}

/// CPython: Objects/descrobject.c:1410 wrapper_text_signature
#[slot]
fn wrapper_text_signature(this: &MethodWrapper) -> Ref<Str> {
    wrapperdescr_get_text_signature(&this.descriptor)
}

/// CPython: Objects/descrobject.c:1418 wrapper_qualname
#[slot]
fn wrapper_qualname(this: &MethodWrapper) -> PyResult<Ref<Str>> {
    descr_get_qualname(&this.descriptor.common)
}

/// CPython: Objects/descrobject.c:1434 wrapper_call
#[slot]
fn wrapper_call(this: &MethodWrapper, args: Args<'_>) -> PyResult<Object> {
    this.descriptor.def.call(this.descriptor.wrapped, &this.receiver, args)
}

/// CPython: Objects/descrobject.c:1449 _PyMethodWrapper_Type
#[builtin_type(MethodWrapper)]
pub static METHOD_WRAPPER_TYPE: BuiltinType = TypeSpec {
    name: "method-wrapper",
    basicsize: 32,
    flags: HAVE_GC,
    tp_repr: wrapper_repr,
    tp_hash: wrapper_hash,
    tp_call: wrapper_call,
    tp_richcompare: wrapper_richcompare,
    methods: [wrapper_reduce],
    members: [readonly("__self__", receiver)],
    getset: [
        ("__objclass__", wrapper_objclass),
        ("__name__", wrapper_name),
        ("__qualname__", wrapper_qualname),
        ("__doc__", wrapper_doc),
        ("__text_signature__", wrapper_text_signature),
    ],
};
