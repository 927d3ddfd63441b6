//! `None` and `NotImplemented`.

use crate::kernel::StaticObject;
use crate::objects::typeobject::{BaseObject, object_richcompare};
use crate::prelude::*;
use crate::python::choices;

#[derive(Trace)]
pub struct NoneType;

static NONE: StaticObject<NoneType> = StaticObject::new(NoneType, true);
static NOT_IMPLEMENTED: StaticObject<BaseObject> = StaticObject::new(BaseObject, false);

#[inline(always)]
pub fn none() -> Object {
    NONE.get().into()
}

#[inline(always)]
pub fn not_implemented() -> Object {
    NOT_IMPLEMENTED.get().into()
}

impl Object {
    #[inline(always)]
    pub fn is_none(&self) -> bool {
        NONE.is(self)
    }

    #[inline(always)]
    pub fn is_not_implemented(&self) -> bool {
        NOT_IMPLEMENTED.is(self)
    }
}

/// Gives each its type.
pub(crate) fn init_singletons() {
    none().set_first_type(NONE_TYPE.get());
    not_implemented().set_first_type(NOT_IMPLEMENTED_TYPE.get());
}

fn the_instance(cls: &Type, args: Args<'_>, instance: Object) -> PyResult<Object> {
    if !args.values.is_empty() {
        return Err(type_error!("{} takes no arguments", cls.name()));
    }
    Ok(instance)
}

/// CPython: Objects/object.c:2218 none_new
#[slot]
fn none_new(cls: &Type, args: Args<'_>) -> PyResult<Object> {
    the_instance(cls, args, none())
}

/// CPython: Objects/object.c:2202 none_repr
#[slot]
fn none_repr(_this: &Object) -> Ref<Str> {
    id!(None).clone()
}

/// CPython: Objects/object.c:2228 none_bool
#[slot]
fn none_bool(_this: &Object) -> bool {
    false
}

/// A constant, so that orders which depend on it are the same in every run.
///
/// CPython: Objects/object.c:2233 none_hash
#[slot]
fn none_hash(_this: &Object) -> Hash {
    choices::arbitrary_hash(0xFCA8_6420) as Hash
}

/// The class whose only instance is None.
///
/// CPython: Objects/object.c:2280 _PyNone_Type
#[builtin_type(NoneType, tag = NONE)]
pub static NONE_TYPE: BuiltinType = TypeSpec {
    name: "NoneType",
    signature: "()",
    tp_repr: none_repr,
    tp_hash: none_hash,
    tp_richcompare: object_richcompare,
    tp_new: none_new,
    nb_bool: none_bool,
};

/// CPython: Objects/object.c:2344 notimplemented_new
#[slot]
fn notimplemented_new(cls: &Type, args: Args<'_>) -> PyResult<Object> {
    the_instance(cls, args, not_implemented())
}

/// CPython: Objects/object.c:2327 NotImplemented_repr
#[slot]
fn notimplemented_repr(_this: &Object) -> Ref<Str> {
    id!(NotImplemented).clone()
}

/// CPython: Objects/object.c:2333 NotImplemented_reduce
#[clinic(__reduce__(self))]
fn notimplemented_reduce(this: &Object) -> Ref<Str> {
    notimplemented_repr(this)
}

/// CPython: Objects/object.c:2364 notimplemented_bool
#[slot]
fn notimplemented_bool(_this: &Object) -> PyResult<bool> {
    Err(type_error!("NotImplemented should not be used in a boolean context"))
}

/// The class whose only instance is NotImplemented.
///
/// CPython: Objects/object.c:2380 _PyNotImplemented_Type
#[builtin_type(shares = BaseObject)]
pub static NOT_IMPLEMENTED_TYPE: BuiltinType = TypeSpec {
    name: "NotImplementedType",
    signature: "()",
    tp_repr: notimplemented_repr,
    tp_new: notimplemented_new,
    nb_bool: notimplemented_bool,
    methods: [notimplemented_reduce],
};
