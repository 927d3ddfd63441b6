//! How an object without methods of its own is taken apart for `pickle` and `copy`.

use super::{OBJECT_TYPE, WORD};
use crate::objects::dictobject;
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::object::{attribute_name, generic_get_dict};
use crate::prelude::*;
use crate::python::import;

/// CPython: Objects/typeobject.c:7286 import_copyreg
fn import_copyreg() -> PyResult<Object> {
    import::get_module(id!(copyreg).as_object())?
        .map_or_else(|| import::import_module("copyreg"), Ok)
}

fn cannot_pickle(object: &Object) -> PyErr {
    type_error!("cannot pickle '{:.200}' object", object.type_name())
}

/// The names of the `__slots__` of a class and its bases, which `copyreg` works out and caches.
///
/// CPython: Objects/typeobject.c:7304 _PyType_GetSlotNames
fn slot_names(cls: &Ref<Type>) -> PyResult<Ref<List>> {
    let as_list = |names: Object| {
        if names.is_none() { Ok(List::new(Vec::new())) } else { names.into_downcast() }
    };
    match cls.dict().get(id!(__slotnames__).as_object())? {
        Some(cached) => as_list(cached).map_err(|other| {
            let (cls, found) = (cls.name(), other.type_name());
            type_error!("{cls:.200}.__slotnames__ should be a list or None, not {found:.200}")
        }),
        None => as_list(import_copyreg()?.call_method(id!(_slotnames), args![cls])?)
            .map_err(|_| type_error!("copyreg._slotnames didn't return a list or None")),
    }
}

/// Whether an instance is larger than its `__dict__` and `slots` account for.
fn has_hidden_state(ty: &Type, slots: usize) -> bool {
    let pointers = usize::from(ty.shape.dictoffset > 0) + usize::from(ty.shape.weaklistoffset > 0);
    ty.basicsize() > OBJECT_TYPE.spec.basicsize + WORD * (pointers + slots)
}

/// The `__dict__`, paired with the values of `__slots__` if there are any. With `required`,
/// that has to be all of the object's state.
///
/// CPython: Objects/typeobject.c:7353 object_getstate_default
fn default_state(object: &Object, required: bool) -> PyResult<Object> {
    if required && object.ty().itemsize() != 0 {
        return Err(type_error!("cannot pickle {:.200} objects", object.type_name()));
    }
    let is_empty = dictobject::is_instance_dict_empty(object);
    let state = if is_empty { none() } else { generic_get_dict(object)?.into() };
    let names = slot_names(&object.ty())?;
    let count = names.len();
    if required && has_hidden_state(&object.ty(), count) {
        return Err(cannot_pickle(object));
    }
    let slots = Dict::new();
    for name in names.iter() {
        if let Some(value) = object.get_optional_attr(attribute_name(&name)?)? {
            slots.set(name, value)?;
        }
        if names.len() != count {
            return Err(error!(RuntimeError, "__slotnames__ changed size during iteration"));
        }
    }
    Ok(if slots.is_empty() { state } else { (state, slots).into() })
}

/// CPython: Objects/typeobject.c:7478 object_getstate
fn state(object: &Object, required: bool) -> PyResult<Object> {
    let getstate = object.get_attr(id!(__getstate__))?;
    match getstate.downcast::<BuiltinFunction>() {
        Some(method) if method.is_function::<object_getstate>() && method.receiver.is(object) => {
            default_state(object, required)
        }
        _ => getstate.call(&[]),
    }
}

/// Calls `__getstate__`.
///
/// CPython: Objects/typeobject.c:7501 _PyObject_GetState
pub fn get_state(object: &Object) -> PyResult<Object> {
    state(object, false)
}

/// Gives the attributes that a pickle has to restore.
///
/// CPython: Objects/typeobject.c:7513 object___getstate___impl
#[clinic(__getstate__(self))]
pub(super) fn object_getstate(this: &Object) -> PyResult<Object> {
    default_state(this, false)
}

/// The arguments for `__new__`.
struct NewArguments {
    positional: Ref<Tuple>,
    keywords: Option<Ref<Dict>>,
}

fn require<T: Payload + ?Sized>(object: &Object, complaint: &str) -> PyResult<Ref<T>> {
    let wrong = || type_error!("{complaint}, not '{:.200}'", object.type_name());
    object.downcast().cloned().ok_or_else(wrong)
}

/// CPython: Objects/typeobject.c:7520 _PyObject_GetNewArguments
fn new_arguments(object: &Object) -> PyResult<Option<NewArguments>> {
    if let Some(method) = object.lookup_special(id!(__getnewargs_ex__))? {
        let pair = require::<Tuple>(&method.call(&[])?, "__getnewargs_ex__ should return a tuple")?;
        let [positional, keywords] = &pair[..] else {
            let length = pair.len();
            return Err(value_error!(
                "__getnewargs_ex__ should return a tuple of length 2, not {length}"
            ));
        };
        let item = "item of the tuple returned by __getnewargs_ex__ must be";
        let positional = require(positional, &format!("first {item} a tuple"))?;
        let keywords = require(keywords, &format!("second {item} a dict"))?;
        return Ok(Some(NewArguments { positional, keywords: Some(keywords) }));
    }
    let Some(method) = object.lookup_special(id!(__getnewargs__))? else { return Ok(None) };
    let positional = require(&method.call(&[])?, "__getnewargs__ should return a tuple")?;
    Ok(Some(NewArguments { positional, keywords: None }))
}

/// The reduction of protocol 2 and later.
///
/// CPython: Objects/typeobject.c:7652 reduce_newobj
fn reduce_newobj(object: &Object) -> PyResult<Object> {
    if object.ty().slots.tp_new.get().is_none() {
        return Err(cannot_pickle(object));
    }
    let arguments = new_arguments(object)?;
    let copyreg = import_copyreg()?;
    let (constructor, constructor_args) = match &arguments {
        Some(NewArguments { positional, keywords: Some(keywords) }) if !keywords.is_empty() => {
            (copyreg.get_attr(id!(__newobj_ex__))?, (object.ty(), positional, keywords).into())
        }
        _ => {
            let mut all = vec![object.ty().into_object()];
            all.extend(arguments.iter().flat_map(|it| it.positional.iter().cloned()));
            (copyreg.get_attr(id!(__newobj__))?, Tuple::new(all).into_object())
        }
    };
    let (is_list, is_dict) = (object.is_instance::<List>(), object.is_instance::<Dict>());
    let state = state(object, arguments.is_none() && !is_list && !is_dict)?;
    let list_items = if is_list { object.get_iter()? } else { none() };
    let dict_items =
        if is_dict { object.call_method(id!(items), &[])?.get_iter()? } else { none() };
    Ok((constructor, constructor_args, state, list_items, dict_items).into())
}

/// CPython: Objects/typeobject.c:7764 _common_reduce
fn common_reduce(object: &Object, protocol: i32) -> PyResult<Object> {
    if protocol >= 2 {
        return reduce_newobj(object);
    }
    import_copyreg()?.call_attribute(id!(_reduce_ex), args![object, protocol])
}

/// Says how to rebuild the object, in the oldest pickle protocol.
///
/// CPython: Objects/typeobject.c:7788 object___reduce___impl
#[clinic(__reduce__(self))]
pub(super) fn object_reduce(this: &Object) -> PyResult<Object> {
    common_reduce(this, 0)
}

/// Says how to rebuild the object. A class's own `__reduce__` comes first.
///
/// CPython: Objects/typeobject.c:7804 object___reduce_ex___impl
#[clinic(__reduce_ex__(self, protocol, /))]
pub(super) fn object_reduce_ex(this: &Object, protocol: i32) -> PyResult<Object> {
    if let Some(reduce) = this.get_optional_attr(id!(__reduce__))? {
        let of_class = this.ty().as_object().get_attr(id!(__reduce__))?;
        if !OBJECT_TYPE.get().lookup(id!(__reduce__)).is_some_and(|own| own.is(&of_class)) {
            return reduce.call(&[]);
        }
    }
    common_reduce(this, protocol)
}
