//! `bool`: a subclass of `int` with two instances, which are static.

use crate::kernel::StaticObject;
use crate::objects::longobject::{INT_TYPE, long_and, long_invert, long_or, long_xor};
use crate::prelude::*;
use crate::python::_warnings::warn;

static FALSE: StaticObject<Int> = StaticObject::new(Int::Small(0), false);
static TRUE: StaticObject<Int> = StaticObject::new(Int::Small(1), false);

/// CPython: Objects/boolobject.c:21 PyBool_FromLong
#[inline(always)]
pub fn from_bool(value: bool) -> Ref<Int> {
    if value { TRUE.get() } else { FALSE.get() }
}

impl Object {
    /// The value of `True` or `False`, and `None` for any other object.
    #[inline(always)]
    pub fn as_bool(&self) -> Option<bool> {
        if TRUE.is(self) {
            Some(true)
        } else if FALSE.is(self) {
            Some(false)
        } else {
            None
        }
    }
}

/// CPython: Objects/boolobject.c:14 bool_repr
#[slot]
fn bool_repr(this: &Object) -> &'static Ref<Str> {
    if TRUE.is(this) { id!(True) } else { id!(False) }
}

/// CPython: Objects/boolobject.c:29 bool_new
#[clinic(bool(cls, object=False, /), new = BOOL_TYPE)]
fn bool_new(_cls: &Object, object: bool) -> bool {
    object
}

/// CPython: Objects/boolobject.c:71 bool_invert
#[slot]
fn bool_invert(this: &Int) -> PyResult<Ref<Int>> {
    let message = format_args!(
        "Bitwise inversion '~' on bool is deprecated and will be removed in Python 3.16. This \
         returns the bitwise inversion of the underlying int object and is usually not what you \
         expect from negating a bool. Use the 'not' operator for boolean negation or ~int(x) if \
         you really want the bitwise inversion of the underlying int."
    );
    warn(&exc::DeprecationWarning, 1, message)?;
    long_invert(this)
}

fn both(left: &Object, right: &Object) -> Option<(bool, bool)> {
    left.as_bool().zip(right.as_bool())
}

/// CPython: Objects/boolobject.c:87 bool_and
#[slot]
fn bool_and(left: &Object, right: &Object) -> PyResult<Object> {
    both(left, right).map_or_else(|| long_and(left, right), |(a, b)| Ok((a & b).into()))
}

/// CPython: Objects/boolobject.c:95 bool_or
#[slot]
fn bool_or(left: &Object, right: &Object) -> PyResult<Object> {
    both(left, right).map_or_else(|| long_or(left, right), |(a, b)| Ok((a | b).into()))
}

/// CPython: Objects/boolobject.c:103 bool_xor
#[slot]
fn bool_xor(left: &Object, right: &Object) -> PyResult<Object> {
    both(left, right).map_or_else(|| long_xor(left, right), |(a, b)| Ok((a ^ b).into()))
}

/// Tests an object for truth, and gives True or False.
///
/// Those two are the only instances. They are also the ints 1 and 0. No class can derive from
/// this one.
///
/// CPython: Objects/boolobject.c:171 PyBool_Type
#[builtin_type(shares = Int)]
pub static BOOL_TYPE: BuiltinType = TypeSpec {
    name: "bool",
    base: INT_TYPE,
    basicsize: 24,
    itemsize: 4,
    tp_repr: bool_repr,
    tp_new: bool_new,
    tp_vectorcall: bool_new,
    nb_invert: bool_invert,
    nb_and: bool_and,
    nb_xor: bool_xor,
    nb_or: bool_or,
};
