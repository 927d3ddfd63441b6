//! Attributes and methods, of objects and through `super()`.
//!
//! When the low bit of the argument is set, a call follows. The load then leaves two operands:
//! a function and its `self` if it can spare the bound method, or else the attribute and `NULL`.

use super::common::*;
use crate::objects::descrobject::Property;
use crate::objects::dictobject::store_inline_value;
use crate::objects::object::{FoundMethod, generic_get_attr};
use crate::objects::typeobject::super_lookup;

type Loaded = (Object, MaybeSelf);

/// CPython: Python/bytecodes.c:2295 _LOAD_ATTR
#[op(LOAD_ATTR: owner -- attribute, self_or_null[oparg & 1])]
fn load_attr(frame: &FrameRef, oparg: usize, owner: Object) -> PyResult<Loaded> {
    let (name, is_called) = (name_at(frame, oparg >> 1)?, oparg & 1 == 1);
    if is_called {
        let (callable, receiver) = owner.into_method_and_self(name)?;
        return Ok((callable, When(true, receiver)));
    }
    Ok((owner.get_attr(name)?, maybe_null(oparg)))
}

/// Reads an inline value or a member of `__slots__`, which are stored alike.
///
/// CPython: Python/bytecodes.c:2341 _LOAD_ATTR_INSTANCE_VALUE
#[op(LOAD_ATTR_INSTANCE_VALUE | LOAD_ATTR_SLOT: owner -- attribute, null[oparg & 1])]
fn load_attr_instance_value(site: Site<'_>, oparg: usize, owner: &Object) -> Guarded<Loaded> {
    guard_type_version(site, owner)?;
    // What C finds at an offset in a built-in type's struct is read through its descriptor here.
    let field = owner.fields().get(site.index()).ok_or(Miss::SLOW_PATH)?;
    Ok((field.get().ok_or(miss!(_LOAD_ATTR_INSTANCE_VALUE))?, maybe_null(oparg)))
}

/// CPython: Python/bytecodes.c:2366 _LOAD_ATTR_MODULE
#[op(LOAD_ATTR_MODULE: owner -- attribute, null[oparg & 1])]
fn load_attr_module(site: Site<'_>, oparg: usize, owner: &Object) -> Guarded<Loaded> {
    let value = exact::<Module>(owner)?.dict.value_at(site.version(), site.index());
    Ok((value.ok_or(miss!(_LOAD_ATTR_MODULE))?, maybe_null(oparg)))
}

/// The instance's `__dict__` and the attribute's name, for an instruction that has a hint.
#[inline(always)]
fn dict_and_name<'f>(
    frame: &'f FrameRef,
    name: usize,
    owner: &Object,
) -> Option<(Ref<Dict>, &'f Ref<Str>)> {
    Some((owner.managed()?.dict().get()?, frame.code.names.get(name)?))
}

/// Looks first where the name was last time in the instance's `__dict__`.
///
/// CPython: Python/bytecodes.c:2396 _LOAD_ATTR_WITH_HINT
#[op(LOAD_ATTR_WITH_HINT: owner -- attribute, null[oparg & 1])]
fn load_attr_with_hint(
    frame: &FrameRef,
    site: Site<'_>,
    oparg: usize,
    owner: &Object,
) -> Guarded<Loaded> {
    guard_type_version(site, owner)?;
    let value = dict_and_name(frame, oparg >> 1, owner)
        .and_then(|(dict, name)| dict.get_with_hint(site.index(), name));
    Ok((value.ok_or(miss!(_LOAD_ATTR_WITH_HINT))?, maybe_null(oparg)))
}

/// CPython: Python/bytecodes.c:2473 _LOAD_ATTR_CLASS
#[op(LOAD_ATTR_CLASS: owner -- attribute, null[oparg & 1])]
fn load_attr_class(site: Site<'_>, oparg: usize, owner: &Object) -> Guarded<Loaded> {
    let class = owner.downcast::<Type>().filter(|class| class.version.get() == site.version());
    let value = class.and_then(|class| class.cached(site.index()));
    Ok((value.ok_or(miss!(_CHECK_ATTR_CLASS))?, maybe_null(oparg)))
}

/// CPython: Python/bytecodes.c:2487 LOAD_ATTR_CLASS_WITH_METACLASS_CHECK
#[op(LOAD_ATTR_CLASS_WITH_METACLASS_CHECK: owner -- attribute, null[oparg & 1])]
fn load_attr_class_with_metaclass_check(
    site: Site<'_>,
    oparg: usize,
    owner: &Object,
) -> Guarded<Loaded> {
    require!(owner.type_version() == site.metaclass_version(), _GUARD_TYPE_VERSION);
    load_attr_class(site, oparg, owner)
}

/// Enters the property's getter.
///
/// CPython: Python/bytecodes.c:2494 _LOAD_ATTR_PROPERTY_FRAME
#[op(LOAD_ATTR_PROPERTY: owner --)]
fn load_attr_property(
    thread: &'static ThreadState,
    site: Site<'_>,
    owner: &Object,
) -> Guarded<Exit> {
    let getter = exact::<Property>(&cached_attribute(site, owner)?)?.getter.get();
    let getter = simple_function(getter.ok_or(miss!(_LOAD_ATTR_PROPERTY_FRAME))?, 1)?;
    Ok(Exit::Enter(ceval::new_frame(thread, getter, [owner.clone()])))
}

/// Enters a `__getattribute__` that is written in Python.
///
/// CPython: Python/bytecodes.c:2518 LOAD_ATTR_GETATTRIBUTE_OVERRIDDEN
#[op(LOAD_ATTR_GETATTRIBUTE_OVERRIDDEN: owner --)]
fn load_attr_getattribute_overridden(
    thread: &'static ThreadState,
    frame: &FrameRef,
    site: Site<'_>,
    oparg: usize,
    owner: &Object,
) -> Guarded<PyResult<Exit>> {
    let hook = simple_function(cached_attribute(site, owner)?, 2)?;
    let enter = |name: &Ref<Str>| ceval::new_frame(thread, hook, [owner.clone(), name.into()]);
    Ok(name_at(frame, oparg >> 1).map(enter).map(Exit::Enter))
}

/// An attribute of the type that the instance does not hide. The type's version vouches for
/// the shared keys, so only a real `__dict__` has to be searched.
///
/// CPython: Python/bytecodes.c:3594 _GUARD_DORV_VALUES_INST_ATTR_FROM_DICT
#[inline(always)]
fn unshadowed(frame: &FrameRef, site: Site<'_>, oparg: usize, owner: &Object) -> Guarded<Object> {
    let attribute = cached_attribute(site, owner)?;
    if let Some(dict) = owner.managed().map(|it| it.dict()).filter(|dict| dict.is_set()) {
        require!(!holds_name(dict, frame, oparg >> 1), _GUARD_DORV_VALUES_INST_ATTR_FROM_DICT);
    }
    Ok(attribute)
}

#[cold]
#[inline(never)]
fn holds_name(dict: &Field<Option<Ref<Dict>>>, frame: &FrameRef, name: usize) -> bool {
    dict.get().zip(frame.code.names.get(name)).is_some_and(|(it, name)| it.get_str(name).is_some())
}

/// CPython: Python/bytecodes.c:3608 _LOAD_ATTR_METHOD_WITH_VALUES
#[op(LOAD_ATTR_METHOD_WITH_VALUES | LOAD_ATTR_METHOD_LAZY_DICT: owner -- method, receiver)]
fn load_attr_method_with_values(
    frame: &FrameRef,
    site: Site<'_>,
    oparg: usize,
    owner: &mut Option<Object>,
) -> Guarded<(Object, Option<Object>)> {
    Ok((unshadowed(frame, site, oparg, present(owner)?)?, owner.take()))
}

/// CPython: Python/bytecodes.c:3626 _LOAD_ATTR_METHOD_NO_DICT
#[op(LOAD_ATTR_METHOD_NO_DICT: owner -- method, receiver)]
fn load_attr_method_no_dict(
    site: Site<'_>,
    owner: &mut Option<Object>,
) -> Guarded<(Object, Option<Object>)> {
    Ok((cached_attribute(site, present(owner)?)?, owner.take()))
}

/// The owner is taken, to become the receiver, only once the guards have held.
#[inline(always)]
fn present(owner: &Option<Object>) -> Guarded<&Object> {
    owner.as_ref().ok_or(miss!(LOAD_ATTR))
}

/// CPython: Python/bytecodes.c:3643 _LOAD_ATTR_NONDESCRIPTOR_WITH_VALUES
#[op(LOAD_ATTR_NONDESCRIPTOR_WITH_VALUES: owner -- attribute)]
fn load_attr_nondescriptor_with_values(
    frame: &FrameRef,
    site: Site<'_>,
    oparg: usize,
    owner: &Object,
) -> Guarded<Object> {
    unshadowed(frame, site, oparg, owner)
}

/// CPython: Python/bytecodes.c:3658 _LOAD_ATTR_NONDESCRIPTOR_NO_DICT
#[op(LOAD_ATTR_NONDESCRIPTOR_NO_DICT: owner -- attribute)]
fn load_attr_nondescriptor_no_dict(site: Site<'_>, owner: &Object) -> Guarded<Object> {
    cached_attribute(site, owner)
}

/// CPython: Python/bytecodes.c:1651 _STORE_ATTR
#[op(STORE_ATTR: value, owner --)]
fn store_attr(frame: &FrameRef, oparg: usize, value: &Object, owner: &Object) -> PyResult<()> {
    let name = name_at(frame, oparg)?;
    owner.set_attr(name, value)
}

/// Lets `store` take the operand, and puts back what that replaces or refuses.
#[inline(always)]
fn exchange(
    operand: &mut Option<Object>,
    store: impl FnOnce(Object) -> Result<Option<Object>, Object>,
) -> Option<()> {
    let stored = store(operand.take()?);
    let outcome = stored.is_ok().then_some(());
    *operand = stored.unwrap_or_else(Some);
    outcome
}

/// The old value is dropped in the new one's place, and so after the owner.
///
/// CPython: Python/bytecodes.c:2559 _STORE_ATTR_INSTANCE_VALUE
#[op(STORE_ATTR_INSTANCE_VALUE: value, owner --)]
fn store_attr_instance_value(
    site: Site<'_>,
    value: &mut Option<Object>,
    owner: &Object,
) -> Guarded<()> {
    guard_type_version(site, owner)?;
    exchange(value, |value| store_inline_value(owner, site.index(), value))
        .ok_or(miss!(_GUARD_DORV_NO_DICT))
}

/// CPython: Python/bytecodes.c:2583 _STORE_ATTR_WITH_HINT
#[op(STORE_ATTR_WITH_HINT: value, owner --)]
fn store_attr_with_hint(
    frame: &FrameRef,
    site: Site<'_>,
    oparg: usize,
    value: &Object,
    owner: &Object,
) -> Guarded<()> {
    guard_type_version(site, owner)?;
    let old = dict_and_name(frame, oparg, owner)
        .and_then(|(dict, name)| dict.replace_with_hint(site.index(), name, value));
    old.map(drop).ok_or(miss!(_STORE_ATTR_WITH_HINT))
}

/// CPython: Python/bytecodes.c:2628 _STORE_ATTR_SLOT
#[op(STORE_ATTR_SLOT: value, owner --)]
fn store_attr_slot(site: Site<'_>, value: &mut Option<Object>, owner: &Object) -> Guarded<()> {
    guard_type_version(site, owner)?;
    *value = owner.fields().get(site.index()).ok_or(miss!(_STORE_ATTR_SLOT))?.replace(value.take());
    Ok(())
}

/// CPython: Python/bytecodes.c:1661 DELETE_ATTR
#[op(DELETE_ATTR: owner --)]
fn delete_attr(frame: &FrameRef, oparg: usize, owner: &Object) -> PyResult<()> {
    owner.del_attr(name_at(frame, oparg)?)
}

/// Calls whatever `super` names, with the two arguments if the source gave them.
///
/// CPython: Python/bytecodes.c:2172 _LOAD_SUPER_ATTR
#[op(LOAD_SUPER_ATTR: global_super, class, receiver -- attribute, null[oparg & 1])]
fn load_super_attr(
    frame: &FrameRef,
    oparg: usize,
    global_super: &Object,
    class: &Object,
    receiver: &Object,
) -> PyResult<Loaded> {
    let proxy = global_super.call(&args![class, receiver][..oparg & 2])?;
    Ok((proxy.get_attr(name_at(frame, oparg >> 2)?)?, maybe_null(oparg)))
}

/// Finds the attribute without making a `super` object.
///
/// CPython: Python/bytecodes.c:2237 LOAD_SUPER_ATTR_METHOD
#[op(LOAD_SUPER_ATTR_ATTR | LOAD_SUPER_ATTR_METHOD:
    global_super, class, receiver -- attribute, self_or_null[oparg & 1])]
fn load_super_attr_method(
    frame: &FrameRef,
    oparg: usize,
    global_super: &Object,
    class: &Object,
    receiver: &Object,
) -> Guarded<PyResult<Loaded>> {
    let class = specialize::class_for_super(global_super, class).ok_or(miss!(LOAD_SUPER_ATTR))?;
    let is_generic =
        receiver.ty().slots.tp_getattro.get().is_some_and(|it| it.is::<generic_get_attr>());
    let found = name_at(frame, oparg >> 2)
        .and_then(|name| super_lookup(class, receiver, name, oparg & 1 == 1 && is_generic));
    Ok(found.map(|found| match found {
        FoundMethod::Attribute(attribute) => (attribute, maybe_null(oparg)),
        FoundMethod::Unbound(function) => (function, When(true, Some(receiver.clone()))),
    }))
}
