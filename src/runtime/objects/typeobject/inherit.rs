//! What a new type takes from its bases: flags and slots.

use super::{OBJECT_TYPE, SlotId, classes};
use crate::objects::object::hash_not_implemented;
use crate::prelude::*;

const COLLECTION_FLAGS: TypeFlags = TypeFlags::SEQUENCE.union(TypeFlags::MAPPING);

pub(super) const PREHEADER_FLAGS: TypeFlags =
    TypeFlags::MANAGED_DICT.union(TypeFlags::MANAGED_WEAKREF);

/// A static type that derives from `object` alone does not get `object.__new__`.
///
/// CPython: Objects/typeobject.c:8823 type_ready_set_new
pub(super) fn inherit_new(ty: &Type, base: &Ref<Type>) {
    let new = &ty.slots.tp_new;
    let derives_from_object = base.builtin.is_some_and(|it| std::ptr::eq(it, &OBJECT_TYPE));
    if new.get().is_none() && derives_from_object && !ty.is_heap_type() {
        ty.add_flags(TypeFlags::DISALLOW_INSTANTIATION);
    }
    let allowed = !ty.has_flag(TypeFlags::DISALLOW_INSTANTIATION);
    new.set(new.get().or(base.slots.tp_new.get()).filter(|_| allowed));
}

/// Takes the flags that describe the layout, from the base that gives the layout.
///
/// CPython: Objects/typeobject.c:8164 inherit_special
pub(super) fn inherit_special(ty: &Type, base: &Type) {
    let inherited = PREHEADER_FLAGS
        | TypeFlags::HAVE_GC
        | TypeFlags::MATCH_SELF
        | TypeFlags::ITEMS_AT_END
        | TypeFlags::BASE_EXC_SUBCLASS
        | TypeFlags::TYPE_SUBCLASS
        | TypeFlags::LONG_SUBCLASS
        | TypeFlags::BYTES_SUBCLASS
        | TypeFlags::UNICODE_SUBCLASS
        | TypeFlags::TUPLE_SUBCLASS
        | TypeFlags::LIST_SUBCLASS
        | TypeFlags::DICT_SUBCLASS;
    ty.add_flags(base.flags.get() & inherited);
    ty.slots.tp_alloc.set(ty.slots.tp_alloc.get().or(base.slots.tp_alloc.get()));
}

/// Fills the empty slots of a built-in type from its one base.
pub(super) fn inherit_all_slots(ty: &Type, base: &Type) {
    inherit_slots(ty, base, None, false);
}

/// Fills the slots of a class, each from the first type in its MRO that defines it.
///
/// CPython: Objects/typeobject.c:8729 type_ready_inherit
pub(super) fn inherit_along_mro(ty: &Ref<Type>, mro: &[Object]) -> PyResult<()> {
    let overrides_hash = overrides_hash(&ty.dict())?;
    for base in classes(mro).skip(1) {
        inherit_slots(ty, base, base.base().as_deref(), overrides_hash);
    }
    Ok(())
}

/// CPython: Objects/typeobject.c:8231 overrides_hash
fn overrides_hash(dict: &Dict) -> PyResult<bool> {
    Ok(dict.contains(id!(__eq__).as_object())? || dict.contains(id!(__hash__).as_object())?)
}

/// Copies what `base` has not merely taken from `base_of_base`.
///
/// CPython: Objects/typeobject.c:8244 inherit_slots
fn inherit_slots(ty: &Type, base: &Type, base_of_base: Option<&Type>, overrides_hash: bool) {
    use SlotId::*;
    let slots = &ty.slots;
    if slots.tp_call.get().is_none() {
        ty.add_flags(base.flags.get() & TypeFlags::HAVE_VECTORCALL);
    }
    // Equal objects must hash alike, so these two come together or not at all.
    if slots.tp_richcompare.get().is_none() && slots.tp_hash.get().is_none() && !overrides_hash {
        slots.tp_richcompare.set(base.slots.tp_richcompare.get());
        slots.tp_hash.set(base.slots.tp_hash.get());
    }
    base.slots.for_each_filled(|id, offered| {
        let is_taken = match id {
            tp_richcompare | tp_hash | tp_new | tp_vectorcall | tp_alloc => false,
            tp_getattro | tp_setattro => true,
            _ => base_of_base.is_none_or(|it| it.slots.get(id) != Some(offered)),
        };
        if is_taken && slots.get(id).is_none() {
            slots.set(id, Some(offered));
        }
    });
    let binds_alike = slots.tp_descr_get.get() == base.slots.tp_descr_get.get();
    if binds_alike && ty.has_flag(TypeFlags::IMMUTABLETYPE) {
        ty.add_flags(base.flags.get() & TypeFlags::METHOD_DESCRIPTOR);
    }
    if !ty.has_flag(COLLECTION_FLAGS) {
        ty.add_flags(base.flags.get() & COLLECTION_FLAGS);
    }
}

/// Makes a type without a hash unhashable, and says whether it was such a type.
///
/// CPython: Objects/typeobject.c:8781 type_ready_set_hash
pub(super) fn refuse_hash_by_default(ty: &Type) -> bool {
    let has_none = ty.slots.tp_hash.get().is_none();
    if has_none {
        ty.slots.tp_hash.set(Some(slot_of!(hash_not_implemented)));
    }
    has_none
}
