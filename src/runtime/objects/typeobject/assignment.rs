//! Assignment to `__class__` and to `__bases__`.

use super::attributes::check_set_special_type_attr;
use super::inherit::PREHEADER_FLAGS;
use super::{WORD, classes, mro, slotdefs};
use crate::objects::dictobject;
use crate::objects::moduleobject::MODULE_TYPE;
use crate::prelude::*;
use crate::python::sysmodule;

/// Whether instances of `child` are laid out just as those of `parent`.
///
/// CPython: Objects/typeobject.c:7023 compatible_with_tp_base
fn adds_nothing(child: &Type, parent: &Type) -> bool {
    child.shape == parent.shape
        && child.has_flag(TypeFlags::HAVE_GC) == parent.has_flag(TypeFlags::HAVE_GC)
}

/// The most distant base whose instances are laid out as those of `ty`.
fn layout_origin(ty: &Ref<Type>) -> Ref<Type> {
    let mut origin = ty.clone();
    while let Some(base) = origin.base().filter(|base| adds_nothing(&origin, base)) {
        origin = base;
    }
    origin
}

/// Whether both add the same `__slots__` to the same base.
///
/// CPython: Objects/typeobject.c:7038 same_slots_added
fn same_slots_added(a: &Type, b: &Type) -> PyResult<bool> {
    let Some(base) = a.base().filter(|base| b.base().is_some_and(|other| other.is(base))) else {
        return Ok(false);
    };
    if !a.is_heap_type() || !b.is_heap_type() {
        return Ok(false);
    }
    let mut size = base.basicsize();
    if let (Some(names), Some(others)) = (&a.slot_names, &b.slot_names) {
        if !names.as_object().equals(others.as_object())? {
            return Ok(false);
        }
        size += WORD * names.len();
    }
    Ok(size == a.basicsize() && size == b.basicsize())
}

/// CPython: Objects/typeobject.c:7067 compatible_for_assignment
fn check_compatible(old: &Ref<Type>, new: &Ref<Type>, attribute: &str) -> PyResult<()> {
    let differs = |what| {
        let (new, old) = (new.name(), old.name());
        Err(type_error!("{attribute} assignment: '{new}' {what} differs from '{old}'"))
    };
    let differing_flags = old.flags.get() ^ new.flags.get();
    if differing_flags.contains(TypeFlags::HAVE_GC) {
        return differs("deallocator");
    }
    let (old_origin, new_origin) = (layout_origin(old), layout_origin(new));
    let same_fields = new_origin.is(&old_origin) || same_slots_added(&new_origin, &old_origin)?;
    if !same_fields || differing_flags.intersects(PREHEADER_FLAGS | TypeFlags::INLINE_VALUES) {
        return differs("object layout");
    }
    Ok(())
}

/// CPython: Objects/typeobject.c:7225 object_set_class
#[slot]
pub(super) fn object_set_class(this: &Object, value: Option<&Object>) -> PyResult<()> {
    let value = value.ok_or_else(|| type_error!("can't delete __class__ attribute"))?;
    let Some(new) = value.downcast::<Type>() else {
        let found = value.type_name();
        return Err(type_error!("__class__ must be set to a class, not '{found}' object"));
    };
    sysmodule::audit("object.__setattr__", || (this, "__class__", value))?;

    let old = this.ty();
    let both_modules = [new, &old].iter().all(|ty| ty.is_subtype(MODULE_TYPE.get()));
    if !both_modules && [new, &old].iter().any(|ty| ty.has_flag(TypeFlags::IMMUTABLETYPE)) {
        return Err(type_error!(
            "__class__ assignment only supported for mutable types or ModuleType subclasses"
        ));
    }
    check_compatible(&old, new, "__class__")?;
    // Inline values make sense only under the old type's shared keys.
    if old.has_flag(TypeFlags::INLINE_VALUES) {
        dictobject::materialize_dict(this);
    }
    this.replace_type(new.clone());
    Ok(())
}

/// A change of MRO that may have to be undone.
struct MroChange {
    ty: Ref<Type>,
    old: Option<Ref<Tuple>>,
    new: Ref<Tuple>,
}

/// CPython: Objects/typeobject.c:1724 mro_hierarchy_for_complete_type
fn update_mro_hierarchy(ty: &Ref<Type>, changes: &mut Vec<MroChange>) -> PyResult<()> {
    check_recursion("")?;
    let old = ty.mro();
    let Some(new) = mro::update_mro(ty)? else { return Ok(()) };
    changes.push(MroChange { ty: ty.clone(), old, new });
    ty.subclasses().iter().try_for_each(|subclass| update_mro_hierarchy(subclass, changes))
}

fn check_new_bases<'a>(ty: &Ref<Type>, value: &'a Object) -> PyResult<&'a Ref<Tuple>> {
    let name = ty.name();
    let Some(bases) = value.downcast::<Tuple>() else {
        let found = value.type_name();
        return Err(type_error!("can only assign tuple to {name}.__bases__, not {found}"));
    };
    if bases.is_empty() {
        return Err(type_error!("can only assign non-empty tuple to {name}.__bases__, not ()"));
    }
    for base in bases.iter() {
        let Some(base) = base.downcast::<Type>() else {
            let found = base.type_name();
            return Err(type_error!("{name}.__bases__ must be tuple of classes, not '{found}'"));
        };
        // A custom `mro()` can hide a base, so the chain of `__base__` is searched too.
        if base.is_subtype(ty) || base.has_in_base_chain(ty) {
            return Err(type_error!("a __bases__ item causes an inheritance cycle"));
        }
    }
    Ok(bases)
}

/// A custom `mro()` may assign to `__bases__` again, and then that later assignment stands.
///
/// CPython: Objects/typeobject.c:1792 type_set_bases_unlocked
#[slot]
pub(super) fn type_set_bases(ty: &Ref<Type>, value: Option<&Object>) -> PyResult<()> {
    let new_bases = check_new_bases(ty, check_set_special_type_attr(ty, value, "__bases__")?)?;
    let new_base = mro::best_base(new_bases)?;
    let (old_bases, old_base) = (ty.bases(), ty.base());
    if let Some(old_base) = &old_base {
        check_compatible(old_base, &new_base, "__bases__")?;
    }
    ty.bases.set(Some(new_bases.clone()));
    ty.base.set(Some(new_base));

    let mut changes = Vec::new();
    let outcome = update_mro_hierarchy(ty, &mut changes);
    let still_stands = ty.bases().is(new_bases);
    if outcome.is_err() {
        for MroChange { ty, old, new } in changes.into_iter().rev() {
            if ty.mro().is_some_and(|current| current.is(&new)) {
                ty.mro.set(old);
                ty.modified();
            }
        }
        if still_stands {
            ty.bases.set(Some(old_bases));
            ty.base.set(old_base);
        }
    } else if still_stands {
        classes(&old_bases).for_each(|base| base.remove_subclass(ty));
        for base in classes(new_bases) {
            base.remove_subclass(ty);
            base.add_subclass(ty);
        }
        slotdefs::update_all_slots(ty)?;
    }
    outcome
}
