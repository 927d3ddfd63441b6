//! Attributes that show a field directly. `python::structmember` reads and writes them.

use crate::declare::Getter;
use crate::prelude::*;

/// CPython: Include/descrobject.h:41 PyMemberDef
#[derive(Clone, Copy)]
pub struct MemberDef {
    pub name: &'static str,
    pub place: Place,
    pub readonly: bool,
    /// An empty field raises `AttributeError` (`Py_T_OBJECT_EX`) and does not read as `None`.
    pub required: bool,
    pub doc: Option<&'static str>,
}

/// Where a member's value is.
#[derive(Clone, Copy)]
pub enum Place {
    /// A field of the payload.
    Payload(fn(&Object) -> PyResult<&dyn Member>),
    /// An index into [`Object::fields`].
    Fixed(usize),
    /// Stored in C, but derived here.
    Computed(Getter),
}

impl MemberDef {
    pub const fn readonly(name: &'static str, place: Place) -> Self {
        Self { name, place, readonly: true, required: false, doc: None }
    }

    pub const fn writable(name: &'static str, place: Place) -> Self {
        Self { name, place, readonly: false, required: false, doc: None }
    }

    pub const fn required(name: &'static str, place: Place) -> Self {
        Self { name, place, readonly: false, required: true, doc: None }
    }

    pub const fn documented(self, doc: &'static str) -> Self {
        Self { doc: Some(doc), ..self }
    }
}

/// A Rust field that can be a member. Its type stands for C's `Py_T_*` code.
pub trait Member {
    /// `None` for an empty field.
    fn read(&self) -> Option<Object>;

    /// Whether C holds an object here, and not a number or a C string.
    fn is_reference(&self) -> bool {
        false
    }

    /// Is given `None` to delete.
    fn write(&self, _value: Option<&Object>) -> PyResult<()> {
        Err(error!(AttributeError, "readonly attribute"))
    }
}
