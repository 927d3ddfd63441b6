//! Operations on any object.

use crate::kernel::StaticObject;
use crate::prelude::*;

/// C's `Py_hash_t`. Never -1.
pub type Hash = i64;

/// In the order of `Py_LT` to `Py_GE`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum CompareOp {
    Lt,
    Le,
    Eq,
    Ne,
    Gt,
    Ge,
}

impl CompareOp {
    /// C's `Py_RETURN_RICHCOMPARE`.
    #[inline(always)]
    pub fn apply<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::Lt => left < right,
            Self::Le => left <= right,
            Self::Eq => left == right,
            Self::Ne => left != right,
            Self::Gt => left > right,
            Self::Ge => left >= right,
        }
    }
    pub fn is_equality(self) -> bool {
        todo!()
    }
    pub fn swapped(self) -> Self {
        todo!()
    }
    pub fn symbol(self) -> &'static str {
        todo!()
    }
}

#[derive(Trace)]
pub struct NoneType;

static NONE: StaticObject<NoneType> = StaticObject::new(NoneType, true);

#[inline(always)]
pub fn none() -> Object {
    NONE.get().into()
}
pub fn not_implemented() -> Object {
    todo!()
}
pub fn ellipsis() -> Object {
    todo!()
}

/// Runs `tp_finalize`, unless a collected object has been finalised before.
pub fn call_finalizer(object: &Object) {
    todo!()
}

/// `Py_ReprEnter`: `None` if `object` is being shown already. Dropping the guard leaves.
pub fn repr_enter(object: &Object) -> Option<ReprGuard> {
    todo!()
}
pub struct ReprGuard;

impl Object {
    #[inline(always)]
    pub fn is_none(&self) -> bool {
        NONE.is(self)
    }
    pub fn is_not_implemented(&self) -> bool {
        todo!()
    }
    pub fn repr(&self) -> PyResult<Ref<Str>> {
        todo!()
    }
    pub fn str(&self) -> PyResult<Ref<Str>> {
        todo!()
    }
    pub fn ascii(&self) -> PyResult<Ref<Str>> {
        todo!()
    }
    pub fn bytes(&self) -> PyResult<Ref<Bytes>> {
        todo!()
    }
    pub fn hash(&self) -> PyResult<Hash> {
        todo!()
    }
    pub fn is_true(&self) -> PyResult<bool> {
        todo!()
    }
    pub fn is_callable(&self) -> bool {
        todo!()
    }
    pub fn dir(&self) -> PyResult<Ref<List>> {
        todo!()
    }
    pub fn rich_compare(&self, other: &Object, op: CompareOp) -> PyResult<Object> {
        todo!()
    }
    pub fn rich_compare_bool(&self, other: &Object, op: CompareOp) -> PyResult<bool> {
        todo!()
    }
    /// `rich_compare_bool` with `Eq`.
    pub fn equals(&self, other: &Object) -> PyResult<bool> {
        todo!()
    }
    pub fn get_attr(&self, name: &Ref<Str>) -> PyResult<Object> {
        todo!()
    }
    pub fn get_optional_attr(&self, name: &Ref<Str>) -> PyResult<Option<Object>> {
        todo!()
    }
    pub fn has_attr(&self, name: &Ref<Str>) -> PyResult<bool> {
        todo!()
    }
    pub fn set_attr(&self, name: &Ref<Str>, value: &Object) -> PyResult<()> {
        todo!()
    }
    pub fn del_attr(&self, name: &Ref<Str>) -> PyResult<()> {
        todo!()
    }
    /// `_PyObject_GetMethod`.
    pub fn get_method(&self, name: &Ref<Str>) -> PyResult<FoundMethod> {
        todo!()
    }
}

pub enum FoundMethod {
    /// A method descriptor that still needs the object as its first argument.
    Unbound(Object),
    Attribute(Object),
}

/// Checks that an attribute's name is a string.
pub fn attribute_name(name: &Object) -> PyResult<&Ref<Str>> {
    todo!()
}

#[slot]
pub fn generic_get_attr(object: &Object, name: &Ref<Str>) -> PyResult<Object> {
    todo!()
}
#[slot]
pub fn generic_set_attr(object: &Object, name: &Ref<Str>, value: Option<&Object>) -> PyResult<()> {
    todo!()
}
#[slot]
pub fn generic_get_dict(object: &Object) -> PyResult<Ref<Dict>> {
    todo!()
}
#[slot]
pub fn generic_set_dict(object: &Object, value: Option<&Object>) -> PyResult<()> {
    todo!()
}
#[slot]
pub fn self_iter(object: &Object) -> Object {
    todo!()
}
#[slot]
pub fn hash_not_implemented(object: &Object) -> PyResult<Hash> {
    todo!()
}

#[builtin_type(NoneType, tag = NONE)]
pub static NONE_TYPE: BuiltinType = TypeSpec { name: "NoneType" };
#[builtin_type(shares = NoneType)]
pub static NOT_IMPLEMENTED_TYPE: BuiltinType = TypeSpec { name: "NotImplementedType" };
#[builtin_type(shares = NoneType)]
pub static ELLIPSIS_TYPE: BuiltinType = TypeSpec { name: "ellipsis" };

#[slot]
pub fn generic_hash(object: &Object) -> Hash {
    todo!()
}
/// The `tp_iternext` of a class without `__next__`: `is_iterator` must refuse it.
#[slot]
pub fn next_not_implemented(object: &Object) -> PyResult<Option<Object>> {
    todo!()
}
/// `_PyObject_FunctionStr`.
pub fn function_str(function: &Object) -> PyResult<Ref<Str>> {
    todo!()
}
/// `_PyObject_IsAbstract`.
pub fn is_abstract(object: &Object) -> PyResult<bool> {
    todo!()
}
/// `_PyObject_GenericGetAttrWithDict`: `Ok(None)` if there is no such attribute.
pub fn generic_get_optional_attr(
    object: &Object,
    name: &Ref<Str>,
    dict: Option<&Ref<Dict>>,
) -> PyResult<Option<Object>> {
    todo!()
}
pub fn generic_get_attr_with_dict(
    object: &Object,
    name: &Ref<Str>,
    dict: Option<&Ref<Dict>>,
) -> PyResult<Object> {
    todo!()
}
pub fn generic_set_attr_with_dict(
    object: &Object,
    name: &Ref<Str>,
    value: Option<&Object>,
    dict: Option<&Ref<Dict>>,
) -> PyResult<()> {
    todo!()
}
impl Object {
    /// `PyObject_SetAttr`, which is given `None` to delete.
    pub fn assign_attr(&self, name: &Ref<Str>, value: Option<&Object>) -> PyResult<()> {
        todo!()
    }
}
