//! The `generator` type, and the methods and attributes that the other two borrow from it.

use super::{Generator, Kind, State};
use crate::objects::codeobject::Code;
use crate::objects::frameobject::FrameObject;
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::object::{generic_get_attr, self_iter};
use crate::prelude::*;
use crate::python::sysmodule;

/// Resumes with `value` as the result of the suspended expression, and returns what is yielded
/// next. A return raises `StopIteration`.
///
/// CPython: Objects/genobject.c:322 gen_send
#[clinic(send(self, object, /))]
pub(super) fn gen_send(this: &Ref<Generator>, value: &Object) -> PyResult<Object> {
    this.send(Ok(value.clone()))
}

/// throw(value)
/// throw(type[,value[,tb]])
///
/// Raises an exception at the point of suspension, and returns what is yielded next.
/// The second form is deprecated.
#[clinic(throw(self, ..))]
pub(super) fn gen_throw(this: &Ref<Generator>, thrown: &[Object]) -> PyResult<Object> {
    this.checked_throw(thrown)
}

/// Raises `GeneratorExit` at the point of suspension.
#[clinic(close(self))]
pub(super) fn gen_close(this: &Ref<Generator>) -> PyResult<Object> {
    this.close()
}

/// The size in memory, in bytes.
///
/// CPython: Objects/genobject.c:831 gen_sizeof
#[clinic(__sizeof__(self))]
pub(super) fn gen_sizeof(this: &Generator) -> usize {
    BASIC_SIZE + 8 * (this.code.localsplusnames.len() + this.code.stacksize as usize)
}

pub(super) const BASIC_SIZE: usize = 152;

#[slot]
fn gen_iternext(this: &Ref<Generator>) -> PyResult<Option<Object>> {
    this.next()
}

#[slot]
pub(super) fn gen_finalize(this: &Ref<Generator>) {
    this.finalize();
}

/// CPython: Objects/genobject.c:698 gen_repr
#[slot]
pub(super) fn gen_repr(this: &Ref<Generator>) -> PyResult<Ref<Str>> {
    let (name, address) = (this.qualname.get().as_object().str()?, this.as_object().address());
    try_format!("<{} object {name} at {address:#x}>", this.ty().name())
}

/// The name of the function that made this object.
///
/// CPython: Objects/genobject.c:706 gen_get_name
#[slot]
pub(super) fn gen_get_name(this: &Generator) -> Ref<Str> {
    this.name.get()
}

/// CPython: Objects/genobject.c:713 gen_set_name
#[slot]
pub(super) fn gen_set_name(this: &Generator, value: Option<&Object>) -> PyResult<()> {
    set_string(&this.name, "__name__", value)
}

/// The qualified name of the function that made this object.
///
/// CPython: Objects/genobject.c:728 gen_get_qualname
#[slot]
pub(super) fn gen_get_qualname(this: &Generator) -> Ref<Str> {
    this.qualname.get()
}

/// CPython: Objects/genobject.c:735 gen_set_qualname
#[slot]
pub(super) fn gen_set_qualname(this: &Generator, value: Option<&Object>) -> PyResult<()> {
    set_string(&this.qualname, "__qualname__", value)
}

fn set_string(field: &Field<Ref<Str>>, name: &str, value: Option<&Object>) -> PyResult<()> {
    let value = value.and_then(Object::downcast::<Str>);
    field.set(value.ok_or_else(|| type_error!("{name} must be set to a string object"))?.clone());
    Ok(())
}

/// What the suspended `yield from` or `await` is waiting on, or None.
///
/// CPython: Objects/genobject.c:750 gen_getyieldfrom
#[slot]
pub(super) fn gen_getyieldfrom(this: &Generator) -> Option<Object> {
    this.delegate()
}

/// CPython: Objects/genobject.c:761 gen_getrunning
#[slot]
pub(super) fn gen_getrunning(this: &Generator) -> bool {
    this.state.get() == State::Executing
}

/// CPython: Objects/genobject.c:771 gen_getsuspended
#[slot]
pub(super) fn gen_getsuspended(this: &Generator) -> bool {
    this.is_suspended()
}

/// CPython: Objects/genobject.c:778 _gen_getframe
#[slot]
pub(super) fn gen_getframe(this: &Ref<Generator>) -> PyResult<Option<Ref<FrameObject>>> {
    audit_read(this, "frame")?;
    Ok(this.frame_object())
}

/// CPython: Objects/genobject.c:797 _gen_getcode
#[slot]
pub(super) fn gen_getcode(this: &Ref<Generator>) -> PyResult<Ref<Code>> {
    audit_read(this, "code")?;
    Ok(this.code.clone())
}

fn audit_read(this: &Ref<Generator>, attribute: &str) -> PyResult<()> {
    let prefix = match this.kind {
        Kind::Generator => "gi",
        Kind::Coroutine => "cr",
        Kind::AsyncGenerator => "ag",
    };
    sysmodule::audit("object.__getattr__", || (this, format!("{prefix}_{attribute}")))
}

/// CPython: Objects/genobject.c:862 PyGen_Type
#[builtin_type(Generator)]
pub static GENERATOR_TYPE: BuiltinType = TypeSpec {
    name: "generator",
    basicsize: BASIC_SIZE,
    itemsize: 8,
    flags: HAVE_GC,
    has_weaklist: true,
    weaklistoffset: 16,
    tp_repr: gen_repr,
    tp_getattro: generic_get_attr,
    tp_iter: self_iter,
    tp_iternext: gen_iternext,
    tp_finalize: gen_finalize,
    methods: [gen_send, gen_throw, gen_close, gen_sizeof, class_getitem],
    getset: [
        ("__name__", gen_get_name, gen_set_name),
        ("__qualname__", gen_get_qualname, gen_set_qualname),
        ("gi_yieldfrom", gen_getyieldfrom),
        ("gi_running", gen_getrunning),
        ("gi_frame", gen_getframe),
        ("gi_suspended", gen_getsuspended),
        ("gi_code", gen_getcode),
    ],
};
