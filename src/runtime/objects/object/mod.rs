//! Operations on any object, and the singletons `None` and `NotImplemented`.
//!
//! Counting references and freeing objects are the kernel's business.

mod attributes;
mod compare;
mod singletons;
mod static_types;

pub use attributes::*;
pub use compare::CompareOp;
pub(crate) use singletons::init_singletons;
pub use singletons::{NONE_TYPE, NOT_IMPLEMENTED_TYPE, NoneType, none, not_implemented};

pub use crate::objects::sliceobject::{ELLIPSIS_TYPE, ellipsis};
use crate::objects::typeobject::UnaryFunc;
use crate::prelude::*;
use crate::python::choices;
use crate::python::errors::check_signals;
use crate::python::pyhash;

/// C's `Py_hash_t`. Never -1.
pub type Hash = i64;

/// Runs `tp_finalize`, unless a collected object has been finalised before.
///
/// CPython: Objects/object.c:576 PyObject_CallFinalizer
pub fn call_finalizer(object: &Object) {
    let ty = object.ty();
    let Some(finalize) = ty.slots.tp_finalize.get() else { return };
    let is_collected = ty.has_flag(TypeFlags::HAVE_GC);
    if is_collected && object.is_finalized() || choices::postpones_finalizer(object) {
        return;
    }
    if let Err(error) = finalize(object) {
        let name = ty.name();
        error.write_unraisable(format_args!("Exception ignored while finalizing a {name} object"));
    }
    object.set_finalized(is_collected);
}

/// Calls `tp_repr` or `tp_str`, and checks that it gave a string.
fn show(object: &Object, slot: Slot<UnaryFunc>, method: &str, place: &str) -> PyResult<Ref<Str>> {
    check_recursion(place)?;
    slot(object)?.into_downcast().map_err(|other| {
        type_error!("{method} returned non-string (type {:.200})", other.type_name())
    })
}

impl Object {
    /// CPython: Objects/object.c:757 PyObject_Repr
    pub fn repr(&self) -> PyResult<Ref<Str>> {
        check_signals()?;
        match self.ty().slots.tp_repr.get() {
            Some(repr) => show(self, repr, "__repr__", " while getting the repr of an object"),
            None => try_format!("<{} object at {:#x}>", self.type_name(), self.address()),
        }
    }

    /// CPython: Objects/object.c:799 PyObject_Str
    pub fn str(&self) -> PyResult<Ref<Str>> {
        check_signals()?;
        if let Some(text) = self.downcast_exact::<Str>() {
            return Ok(text.clone());
        }
        match self.ty().slots.tp_str.get() {
            Some(str) => show(self, str, "__str__", " while getting the str of an object"),
            None => self.repr(),
        }
    }

    /// CPython: Objects/object.c:843 PyObject_ASCII
    pub fn ascii(&self) -> PyResult<Ref<Str>> {
        let repr = self.repr()?;
        if repr.is_ascii() {
            return Ok(repr);
        }
        Ok(Str::from_latin1(&repr.encode(Some("ascii"), Some("backslashreplace"))?))
    }

    /// CPython: Objects/object.c:870 PyObject_Bytes
    pub fn bytes(&self) -> PyResult<Ref<Bytes>> {
        if let Some(bytes) = self.downcast_exact::<Bytes>() {
            return Ok(bytes.clone());
        }
        let Some(method) = self.lookup_special(id!(__bytes__))? else {
            return Bytes::from_object(self);
        };
        method.call(&[])?.into_downcast().map_err(|other| {
            type_error!("__bytes__ returned non-bytes (type {:.200})", other.type_name())
        })
    }

    /// CPython: Objects/object.c:1153 PyObject_Hash
    #[inline]
    pub fn hash(&self) -> PyResult<Hash> {
        match self.downcast_exact::<Str>() {
            Some(text) => Ok(Str::hash(text)),
            None => self.hash_by_slot(),
        }
    }

    fn hash_by_slot(&self) -> PyResult<Hash> {
        match self.ty().slots.tp_hash.get() {
            Some(hash) => hash(self),
            None => hash_not_implemented(self),
        }
    }

    /// CPython: Objects/object.c:2060 PyObject_IsTrue
    #[inline]
    pub fn is_true(&self) -> PyResult<bool> {
        match self.as_bool() {
            Some(value) => Ok(value),
            None => self.is_true_by_slot(),
        }
    }

    fn is_true_by_slot(&self) -> PyResult<bool> {
        let slots = &self.ty().slots;
        if let Some(truth) = slots.nb_bool.get() {
            return truth(self);
        }
        match slots.mp_length.get().or(slots.sq_length.get()) {
            Some(length) => Ok(length(self)? > 0),
            None => Ok(true),
        }
    }

    /// CPython: Objects/object.c:2100 PyCallable_Check
    pub fn is_callable(&self) -> bool {
        self.ty().slots.tp_call.get().is_some()
    }

    /// CPython: Objects/object.c:2156 _dir_object
    pub fn dir(&self) -> PyResult<Ref<List>> {
        let method = self.lookup_special(id!(__dir__))?;
        let method = method.ok_or_else(|| type_error!("object does not provide __dir__"))?;
        let names = sequence::list(&method.call(&[])?)?;
        names.sort()?;
        Ok(names)
    }
}

/// How an error message names a callable, as in `module.name()`.
///
/// CPython: Objects/object.c:973 _PyObject_FunctionStr
pub fn function_str(function: &Object) -> PyResult<Ref<Str>> {
    let Some(qualname) = function.get_optional_attr(id!(__qualname__))? else {
        return function.str();
    };
    if let Some(module) = function.get_optional_attr(id!(__module__))?
        && !module.is_none()
        && module.rich_compare_bool(id!(builtins).as_object(), CompareOp::Ne)?
    {
        return try_format!("{}.{}()", module.str()?, qualname.str()?);
    }
    try_format!("{}()", qualname.str()?)
}

/// CPython: Objects/object.c:1235 _PyObject_IsAbstract
pub fn is_abstract(object: &Object) -> PyResult<bool> {
    crate::python::ceval::check_recursion("")?;
    object.get_optional_attr(id!(__isabstractmethod__))?.map_or(Ok(false), |flag| flag.is_true())
}

/// CPython: Python/pyhash.c:143 PyObject_GenericHash
#[slot]
pub fn generic_hash(object: &Object) -> Hash {
    pyhash::hash_pointer(object.address())
}

/// The hash of a bound callable: that of its receiver's identity, mixed with its function's.
pub fn bound_hash(receiver: &Object, function: Hash) -> Hash {
    match generic_hash(receiver) ^ function {
        -1 => -2,
        hash => hash,
    }
}

/// CPython: Objects/object.c:1145 PyObject_HashNotImplemented
#[slot]
pub fn hash_not_implemented(object: &Object) -> PyResult<Hash> {
    Err(type_error!("unhashable type: '{:.200}'", object.type_name()))
}

/// CPython: Objects/object.c:1548 PyObject_SelfIter
#[slot]
pub fn self_iter(object: &Object) -> Object {
    object.clone()
}

/// The `tp_iternext` of a class without `__next__`, whose instances are not iterators.
///
/// CPython: Objects/object.c:1559 _PyObject_NextNotImplemented
#[slot]
pub fn next_not_implemented(object: &Object) -> PyResult<Option<Object>> {
    Err(type_error!("'{:.200}' object is not iterable", object.type_name()))
}

/// Marks a container as being shown, until it is dropped.
pub struct ReprGuard(Object);

/// `None` if `object` is being shown already.
///
/// CPython: Objects/object.c:3003 Py_ReprEnter
pub fn repr_enter(object: &Object) -> Option<ReprGuard> {
    let mut shown = ThreadState::current().repr_stack.borrow_mut();
    if shown.contains(&object.address()) {
        return None;
    }
    shown.push(object.address());
    Some(ReprGuard(object.clone()))
}

impl Drop for ReprGuard {
    /// CPython: Objects/object.c:3037 Py_ReprLeave
    fn drop(&mut self) {
        let mut shown = ThreadState::current().repr_stack.borrow_mut();
        if let Some(position) = shown.iter().rposition(|&address| address == self.0.address()) {
            shown.remove(position);
        }
    }
}
