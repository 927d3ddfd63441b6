//! The tables that the macros fill: what C writes as `PyMethodDef`, `PyTypeObject` and their like.

mod constant;
mod convert;
mod macros;
mod member;

use std::ops::Deref;
use std::ptr;

pub use constant::{Identifier, initialize};
pub use convert::{Receiver, SlotOutput};
pub use member::{Member, MemberDef, Place};

use crate::objects::typeobject::SlotTable;
use crate::prelude::*;
use crate::python::observer::{self, Attempt};

/// What is known of a declared function, type or module. Its address is its identity.
pub struct Item {
    pub module_path: &'static str,
    pub rust_name: &'static str,
    /// As in `Objects/listobject.c:100 list_repr`, or empty.
    pub citation: &'static str,
    /// The `__doc__`, or empty for `None`.
    pub doc: &'static str,
    pub text_signature: Option<&'static str>,
}

impl Item {
    const UNNAMED: Self =
        Self { module_path: "", rust_name: "", citation: "", doc: "", text_signature: None };

    /// The `__doc__`.
    pub fn docstring(&self) -> Option<&'static str> {
        (!self.doc.is_empty()).then_some(self.doc)
    }
}

/// Implemented by the type that `#[slot]` or `#[clinic]` names after its function.
pub trait Declared {
    const ITEM: &'static Item;
}

/// A `#[slot]` function. Two are equal if they are the same function.
#[derive(Clone, Copy)]
pub struct Slot<F> {
    pub call: F,
    pub item: &'static Item,
}

impl<F> Slot<F> {
    /// Whether this is the function `D`, as in `slot.is::<generic_get_attr>()`.
    #[inline(always)]
    pub fn is<D: Declared>(&self) -> bool {
        ptr::eq(self.item, D::ITEM)
    }
}

impl<F> PartialEq for Slot<F> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.item, other.item)
    }
}

/// Every call of a slot passes through here.
impl<F> Deref for Slot<F> {
    type Target = F;

    #[inline(always)]
    fn deref(&self) -> &F {
        observer::report(Attempt::Slot(self.item));
        &self.call
    }
}

/// A built-in function or method.
///
/// CPython: Include/methodobject.h:68 PyMethodDef
#[derive(Clone, Copy)]
pub struct MethodDef {
    pub name: &'static str,
    pub convention: Convention,
    pub binding: Binding,
    /// The C function is `METH_VARARGS`, which words some errors differently.
    pub varargs: bool,
    /// The C function is `METH_METHOD`, so that binding it makes a `builtin_method`.
    pub defining_class: bool,
    /// The C function takes its keywords as a dict, and does not check that they are strings.
    pub any_keywords: bool,
    pub item: &'static Item,
}

impl MethodDef {
    /// The same function under a second name.
    pub const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }
}

/// How a built-in takes its arguments. The first is always the receiver: the instance, class
/// or module. The caller refuses what the convention has no place for.
#[derive(Clone, Copy)]
pub enum Convention {
    NoArgs(fn(&Object) -> PyResult<Object>),
    One(fn(&Object, &Object) -> PyResult<Object>),
    Fast(fn(&Object, &[Object]) -> PyResult<Object>),
    FastKeywords(fn(&Object, Args<'_>) -> PyResult<Object>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Binding {
    Instance,
    Class,
    Static,
}

pub type Getter = fn(&Object) -> PyResult<Object>;

/// Is given `None` to delete.
pub type Setter = fn(&Object, Option<&Object>) -> PyResult<()>;

/// A computed attribute. Its `__doc__` is the getter's.
///
/// CPython: Include/descrobject.h:11 PyGetSetDef
#[derive(Clone, Copy)]
pub struct GetSetDef {
    pub name: &'static str,
    pub get: Slot<Getter>,
    pub set: Option<Slot<Setter>>,
}

/// Adds to a type's dictionary what its table cannot say.
pub type Populate = fn(&Ref<Type>, &Ref<Dict>) -> PyResult<()>;

/// The constant description of a built-in type.
///
/// CPython: Include/cpython/object.h:148 _typeobject
pub struct TypeSpec {
    pub item: &'static Item,
    /// C's `tp_name`, with the module unless that is `builtins`.
    pub name: &'static str,
    /// `object` if left out.
    pub base: Option<&'static BuiltinType>,
    /// CPython's sizes, which decide layout conflicts. Zero inherits the base's.
    pub basicsize: usize,
    pub itemsize: usize,
    pub flags: TypeFlags,
    /// Instances have a `__dict__`. The `getset` table says whether they show it.
    pub has_dict: bool,
    /// Instances can be weakly referenced.
    pub has_weaklist: bool,
    /// Where C has those two. By default they are the first field and the last.
    pub dictoffset: usize,
    pub weaklistoffset: usize,
    /// As for a [`MethodDef`], of the type's `tp_new` and `tp_init`.
    pub any_keywords: bool,
    /// How many fixed fields the type adds to those of its base, whose payload it shares.
    pub fields: u32,
    /// The `__text_signature__`, where `tp_new` or `tp_init` does not give it.
    pub signature: Option<&'static str>,
    pub slots: SlotTable,
    pub methods: &'static [MethodDef],
    pub members: &'static [MemberDef],
    pub getset: &'static [GetSetDef],
    pub populate: Option<Populate>,
    /// Methods that CPython has, and that here raise "not implemented".
    pub unimplemented: &'static [&'static str],
}

impl TypeSpec {
    pub const DEFAULT: Self = Self {
        item: &Item::UNNAMED,
        name: "",
        base: None,
        basicsize: 0,
        itemsize: 0,
        flags: TypeFlags::empty(),
        has_dict: false,
        has_weaklist: false,
        dictoffset: 0,
        weaklistoffset: 0,
        any_keywords: false,
        fields: 0,
        signature: None,
        slots: SlotTable::EMPTY,
        methods: &[],
        members: &[],
        getset: &[],
        populate: None,
        unimplemented: &[],
    };
}

/// Finishes a module once its functions and types are in place.
pub type ModuleExec = fn(&Ref<Module>) -> PyResult<()>;

/// A native module.
///
/// CPython: Include/moduleobject.h:107 PyModuleDef
pub struct ModuleDef {
    pub item: &'static Item,
    pub name: &'static str,
    pub methods: &'static [MethodDef],
    /// Each is added under the last part of its name.
    pub types: &'static [&'static BuiltinType],
    /// These are made with the module, which has no name for them.
    pub hidden_types: &'static [&'static BuiltinType],
    pub exec: Option<ModuleExec>,
    /// Functions that CPython has, and that here raise "not implemented".
    pub unimplemented: &'static [&'static str],
}

impl ModuleDef {
    pub const DEFAULT: Self = Self {
        item: &Item::UNNAMED,
        name: "",
        methods: &[],
        types: &[],
        hidden_types: &[],
        exec: None,
        unimplemented: &[],
    };
}
