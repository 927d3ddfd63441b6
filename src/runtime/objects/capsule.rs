//! Capsules, in which C modules hand pointers to one another. Python code can see only the name,
//! so that is all there is here.

use crate::prelude::*;

#[derive(Trace)]
pub struct Capsule {
    name: &'static str,
}

impl Capsule {
    /// CPython: Objects/capsule.c:60 PyCapsule_New
    pub fn new(name: &'static str) -> Ref<Capsule> {
        let capsule = Ref::new(Self { name });
        capsule.as_object().untrack();
        capsule
    }
}

/// CPython: Objects/capsule.c:299 capsule_repr
#[slot]
fn capsule_repr(this: &Ref<Capsule>) -> Ref<Str> {
    str_format!("<capsule object \"{}\" at {:#x}>", this.name, this.as_object().address())
}

/// An opaque value through which one extension module offers its C interface to others.
///
/// CPython: Objects/capsule.c:354 PyCapsule_Type
#[builtin_type(Capsule)]
pub static CAPSULE_TYPE: BuiltinType = TypeSpec {
    name: "PyCapsule",
    basicsize: 64,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_repr: capsule_repr,
};
