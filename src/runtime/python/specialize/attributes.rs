//! Specialises the loading of globals, and the loading and storing of attributes.

use super::{GlobalCache, Site, takes_exactly};
use crate::declare::{Member, Place};
use crate::objects::descrobject::{MemberDescriptor, Property};
use crate::objects::object::{generic_get_attr, generic_set_attr};
use crate::objects::structseq;
use crate::objects::typeobject::{
    CachedLookup, OBJECT_TYPE, SUPER_TYPE, slot_tp_getattr_hook, slot_tp_getattro, type_getattro,
};
use crate::prelude::*;
use crate::python::frame::InterpreterFrame;
use crate::python::opcode::Opcode::{self, *};

/// CPython: Python/specialize.c:1775 _Py_Specialize_LoadGlobal
#[cold]
pub(super) fn load_global(
    site: Site<'_>,
    frame: &InterpreterFrame,
    name: &Ref<Str>,
) -> Option<Opcode> {
    let version = |dict: &Ref<Dict>| u16::try_from(dict.keys_version()?).ok();
    let globals = frame.globals().as_object().downcast_exact::<Dict>()?;
    let globals_version = version(globals)?;
    let (opcode, index, builtins_version) = match globals.index_of(name) {
        Some(index) => (LOAD_GLOBAL_MODULE, index, 0),
        None => {
            let builtins = frame.builtins().downcast_exact::<Dict>()?;
            (LOAD_GLOBAL_BUILTIN, builtins.index_of(name)?, version(builtins)?)
        }
    };
    site.set_global(GlobalCache {
        index: index.try_into().ok()?,
        globals_version,
        builtins_version,
    });
    Some(opcode)
}

/// What an attribute of a type does to a load or a store through an instance.
///
/// CPython: Python/specialize.c:849 DescriptorClassification
enum Descriptor {
    Absent,
    /// Has no `__get__`.
    Plain,
    Method,
    /// Has `__get__` alone, and is no method.
    NonOverriding,
    /// A member that shows one of the object's fixed fields.
    Slot {
        index: usize,
        readonly: bool,
    },
    Property(Option<Object>),
    /// Has `__set__`, or has a class that could gain one.
    Opaque,
}

/// CPython: Python/specialize.c:868 classify_descriptor
fn classify(attribute: Option<&Object>, owner: &Ref<Type>) -> Descriptor {
    let Some(attribute) = attribute else { return Descriptor::Absent };
    let ty = attribute.ty();
    if let Some(member) = attribute.downcast::<MemberDescriptor>()
        && let Place::Fixed(index) = member.def.place
        && owner.is_subtype(&member.common.owner)
    {
        Descriptor::Slot { index, readonly: member.def.readonly }
    } else if let Some(property) = attribute.downcast_exact::<Property>() {
        Descriptor::Property(property.getter.get())
    } else if !ty.has_flag(TypeFlags::IMMUTABLETYPE) || ty.slots.tp_descr_set.get().is_some() {
        Descriptor::Opaque
    } else if ty.slots.tp_descr_get.get().is_none() {
        Descriptor::Plain
    } else if ty.has_flag(TypeFlags::METHOD_DESCRIPTOR) {
        Descriptor::Method
    } else {
        Descriptor::NonOverriding
    }
}

fn cache(site: Site<'_>, found: &CachedLookup, opcode: Opcode) -> Option<Opcode> {
    site.set_version_and_index(found.version, found.index.into()).map(|()| opcode)
}

/// CPython: Python/specialize.c:1345 _Py_Specialize_LoadAttr
#[cold]
pub(super) fn load_attr(
    site: Site<'_>,
    owner: &Object,
    name: &Ref<Str>,
    is_called: bool,
) -> Option<Opcode> {
    if let Some(module) = owner.downcast_exact::<Module>() {
        // CPython: Python/specialize.c:773 specialize_module_load_attr_lock_held
        let is_plain = module.dict.index_of(id!(__getattr__)).is_none()
            && !matches!(
                classify(owner.ty().lookup(name).as_ref(), &owner.ty()),
                Descriptor::Opaque
            );
        let index = module.dict.index_of(name).filter(|_| is_plain)?;
        site.set_version_and_index(module.dict.keys_version()?, index)?;
        return Some(LOAD_ATTR_MODULE);
    }
    match owner.downcast() {
        Some(class) => class_load_attr(site, class, name),
        None => instance_load_attr(site, owner, name, is_called),
    }
}

/// CPython: Python/specialize.c:1513 specialize_class_load_attr
fn class_load_attr(site: Site<'_>, class: &Ref<Type>, name: &Ref<Str>) -> Option<Opcode> {
    use Descriptor::*;
    let metaclass = class.ty();
    metaclass.slots.tp_getattro.get().filter(|slot| slot.is::<type_getattro>())?;
    let (in_metaclass, found) = (metaclass.lookup_cached(name)?, class.lookup_cached(name)?);
    let overriding = classify(in_metaclass.attribute.as_ref(), &metaclass);
    match (overriding, classify(found.attribute.as_ref(), class)) {
        (Slot { .. } | Property(_) | Opaque, _) => None,
        (_, Method | Plain) if metaclass.has_flag(TypeFlags::IMMUTABLETYPE) => {
            cache(site, &found, LOAD_ATTR_CLASS)
        }
        (_, Method | Plain) => {
            site.set_metaclass_version(in_metaclass.version);
            cache(site, &found, LOAD_ATTR_CLASS_WITH_METACLASS_CHECK)
        }
        _ => None,
    }
}

/// CPython: Python/specialize.c:1147 do_specialize_instance_load_attr
fn instance_load_attr(
    site: Site<'_>,
    owner: &Object,
    name: &Ref<Str>,
    is_called: bool,
) -> Option<Opcode> {
    let ty = owner.ty();
    let is_simple = |function: Option<&Object>, count| {
        !is_called && function.and_then(Object::downcast).is_some_and(|it| takes_exactly(it, count))
    };

    // CPython: Python/specialize.c:917 analyze_descriptor_load
    let slot = ty.slots.tp_getattro.get()?;
    let has_getattr = !slot.is::<generic_get_attr>() && ty.lookup(id!(__getattr__)).is_some();
    if slot.is::<slot_tp_getattr_hook>() || slot.is::<slot_tp_getattro>() {
        let hook = ty.lookup_cached(id!(__getattribute__))?;
        if !hook.attribute.as_ref()?.is(&OBJECT_TYPE.get().lookup(id!(__getattribute__))?) {
            let can_enter = !has_getattr && is_simple(hook.attribute.as_ref(), 2);
            return cache(site, &hook, can_enter.then_some(LOAD_ATTR_GETATTRIBUTE_OVERRIDDEN)?);
        }
    } else if !slot.is::<generic_get_attr>() {
        return None;
    }

    let found = ty.lookup_cached(name)?;
    let own = OwnValue::find(owner, name);
    let has_values = ty.has_flag(TypeFlags::INLINE_VALUES);
    let (opcode, index) = match (classify(found.attribute.as_ref(), &ty), own) {
        (Descriptor::Opaque, _) if is_object_in_struct(found.attribute.as_ref()?, owner) => {
            (LOAD_ATTR_SLOT, Site::BUILTIN_MEMBER)
        }
        (Descriptor::Opaque, _) => return None,
        (Descriptor::Slot { index, .. }, _) => (LOAD_ATTR_SLOT, index),
        (Descriptor::Property(getter), _) => {
            let can_enter = !has_getattr && is_simple(getter.as_ref(), 1);
            (can_enter.then_some(LOAD_ATTR_PROPERTY)?, found.index.into())
        }
        (_, Some(OwnValue::Inline(index))) => {
            (LOAD_ATTR_INSTANCE_VALUE, ty.layout.get().fields as usize + index)
        }
        (_, Some(OwnValue::InDict(index))) => (LOAD_ATTR_WITH_HINT, index),
        _ if ty.shared_keys.index_of(name).is_some() => return None,
        (Descriptor::Method, None) if is_called => match ty.layout.get().has_dict {
            true if has_values => (LOAD_ATTR_METHOD_WITH_VALUES, found.index.into()),
            true => (LOAD_ATTR_METHOD_LAZY_DICT, found.index.into()),
            false => (LOAD_ATTR_METHOD_NO_DICT, found.index.into()),
        },
        (Descriptor::Plain, None) if !is_called => match ty.layout.get().has_dict {
            true => {
                (has_values.then_some(LOAD_ATTR_NONDESCRIPTOR_WITH_VALUES)?, found.index.into())
            }
            false => (LOAD_ATTR_NONDESCRIPTOR_NO_DICT, found.index.into()),
        },
        _ => return None,
    };
    site.set_version_and_index(found.version, index).map(|()| opcode)
}

/// Whether the descriptor shows a reference in the owner's C struct, as `__class__` does.
///
/// CPython: Python/specialize.c:910 descriptor_is_class
fn is_object_in_struct(descriptor: &Object, owner: &Object) -> bool {
    let Some(member) = descriptor.downcast::<MemberDescriptor>() else {
        return OBJECT_TYPE.get().lookup(id!(__class__)).is_some_and(|it| it.is(descriptor));
    };
    owner.type_check(&member.common.owner)
        && match member.def.place {
            Place::Payload(locate) => locate(owner).is_ok_and(Member::is_reference),
            _ => structseq::items_of(owner).is_some(),
        }
}

/// Where an instance keeps an attribute of its own.
enum OwnValue {
    Inline(usize),
    InDict(usize),
}

impl OwnValue {
    /// CPython: Python/specialize.c:1055 specialize_dict_access
    fn find(owner: &Object, name: &Ref<Str>) -> Option<Self> {
        let managed = owner.managed().filter(|_| owner.ty().has_flag(TypeFlags::MANAGED_DICT))?;
        match managed.dict().get() {
            Some(dict) => dict.index_of(name).map(Self::InDict),
            None => owner.ty().shared_keys.index_of(name).map(Self::Inline),
        }
    }
}

/// CPython: Python/specialize.c:1376 _Py_Specialize_StoreAttr
#[cold]
pub(super) fn store_attr(site: Site<'_>, owner: &Object, name: &Ref<Str>) -> Option<Opcode> {
    let ty = owner.ty();
    ty.slots.tp_setattro.get().filter(|slot| slot.is::<generic_set_attr>())?;
    let found = ty.lookup_cached(name)?;
    let (opcode, index) = match classify(found.attribute.as_ref(), &ty) {
        Descriptor::Slot { index, readonly: false } => (STORE_ATTR_SLOT, index),
        Descriptor::Absent => match OwnValue::find(owner, name)? {
            OwnValue::Inline(index) => (STORE_ATTR_INSTANCE_VALUE, index),
            OwnValue::InDict(index) => (STORE_ATTR_WITH_HINT, index),
        },
        _ => return None,
    };
    site.set_version_and_index(found.version, index).map(|()| opcode)
}

/// CPython: Python/specialize.c:828 _Py_Specialize_LoadSuperAttr
pub(super) fn load_super_attr(
    global_super: &Object,
    class: &Object,
    is_called: bool,
) -> Option<Opcode> {
    class_for_super(global_super, class)?;
    Some(if is_called { LOAD_SUPER_ATTR_METHOD } else { LOAD_SUPER_ATTR_ATTR })
}

/// The class, if it is one and `super` is the built-in.
#[inline(always)]
pub(crate) fn class_for_super<'a>(
    global_super: &Object,
    class: &'a Object,
) -> Option<&'a Ref<Type>> {
    class.downcast().filter(|_| global_super.is(SUPER_TYPE.get()))
}
