//! The method resolution order, by C3 linearisation, and the choice of `__base__`.

use super::{OBJECT_TYPE, TYPE_TYPE, classes, special};
use crate::prelude::*;

/// CPython: Objects/typeobject.c:3159 class_name
fn class_name(class: &Object) -> PyResult<Option<Ref<Str>>> {
    match class.get_optional_attr(id!(__name__))? {
        Some(name) => Ok(name.into_downcast().ok()),
        None => class.repr().map(Some),
    }
}

/// CPython: Objects/typeobject.c:3169 check_duplicates
fn check_duplicates(bases: &[Object]) -> PyResult<()> {
    for (index, base) in bases.iter().enumerate() {
        if bases[index + 1..].iter().any(|later| later.is(base)) {
            return Err(match class_name(base)? {
                Some(name) => type_error!("duplicate base class {name}"),
                None => type_error!("duplicate base class"),
            });
        }
    }
    Ok(())
}

/// Names the classes that are still at the head of a list.
///
/// CPython: Objects/typeobject.c:3209 set_mro_error
fn mro_error(remaining: &[&[Object]]) -> PyResult<PyErr> {
    let heads = Dict::new();
    for head in remaining.iter().filter_map(|list| list.first()) {
        heads.set(head, ())?;
    }
    let mut names = Vec::new();
    for (head, _) in heads.iter() {
        names.push(match class_name(&head)? {
            Some(name) => name.as_utf8()?.to_owned(),
            None => "?".to_owned(),
        });
    }
    let names = names.join(", ");
    let message =
        format!("Cannot create a consistent method resolution order (MRO) for bases {names}");
    Ok(type_error!("{message:.999}"))
}

/// Again and again takes the first head that is in the tail of no list.
///
/// CPython: Objects/typeobject.c:3260 pmerge
fn pmerge(merged: &mut Vec<Object>, mut remaining: Vec<&[Object]>) -> PyResult<()> {
    loop {
        remaining.retain(|list| !list.is_empty());
        if remaining.is_empty() {
            return Ok(());
        }
        let is_in_a_tail = |class: &Object| {
            remaining.iter().any(|list| list[1..].iter().any(|later| later.is(class)))
        };
        let Some(next) = remaining.iter().map(|&list| &list[0]).find(|&it| !is_in_a_tail(it))
        else {
            return Err(mro_error(&remaining)?);
        };
        merged.push(next.clone());
        for list in remaining.iter_mut().filter(|list| list[0].is(next)) {
            *list = &list[1..];
        }
    }
}

/// CPython: Objects/typeobject.c:3330 mro_implementation_unlocked
pub(super) fn mro_implementation(ty: &Ref<Type>) -> PyResult<Vec<Object>> {
    let bases = ty.bases();
    let incomplete =
        |base: &Type| type_error!("Cannot extend an incomplete type '{:.100}'", base.name());
    let inherited = classes(&bases).map(|base| base.mro().ok_or_else(|| incomplete(base)));
    let inherited = inherited.collect::<PyResult<Vec<_>>>()?;
    let mut mro = vec![ty.to_object()];
    if let [only] = &inherited[..] {
        mro.extend_from_slice(only);
    } else {
        check_duplicates(&bases)?;
        pmerge(&mut mro, inherited.iter().chain([&bases]).map(|list| &list[..]).collect())?;
    }
    Ok(mro)
}

/// CPython: Objects/typeobject.c:3446 mro_check
fn mro_check(ty: &Ref<Type>, mro: &[Object]) -> PyResult<()> {
    let solid = solid_base(ty);
    for item in mro {
        let Some(class) = item.downcast::<Type>() else {
            return Err(type_error!("mro() returned a non-class ('{:.500}')", item.type_name()));
        };
        if !solid.is_subtype(&solid_base(class)) {
            let name = class.name();
            return Err(type_error!("mro() returned base with unsuitable layout ('{name:.500}')"));
        }
    }
    Ok(())
}

/// Computes the MRO, by the metaclass's `mro()` if there is a metaclass.
///
/// CPython: Objects/typeobject.c:3492 mro_invoke
fn mro_invoke(ty: &Ref<Type>) -> PyResult<Ref<Tuple>> {
    if ty.is_exact() {
        return Ok(Tuple::new(mro_implementation(ty)?));
    }
    let mro = sequence::tuple(&special::call_method(ty.as_object(), id!(mro), &[])?)?;
    if mro.is_empty() {
        return Err(type_error!("type MRO must not be empty"));
    }
    mro_check(ty, &mro)?;
    Ok(mro)
}

/// Computes and stores the MRO. The result is `None`, and nothing is stored, if `mro()` has
/// itself caused a newer one to be stored, by assigning to `__bases__`.
///
/// CPython: Objects/typeobject.c:3552 mro_internal_unlocked
pub(super) fn update_mro(ty: &Ref<Type>) -> PyResult<Option<Ref<Tuple>>> {
    let address = |mro: &Option<Ref<Tuple>>| mro.as_ref().map(|mro| mro.as_object().address());
    let before = ty.mro();
    let mro = mro_invoke(ty)?;
    if address(&ty.mro()) != address(&before) {
        return Ok(None);
    }
    ty.mro.set(Some(mro.clone()));
    if !can_cache(ty, &mro) {
        ty.disable_cache();
    }
    ty.modified();
    Ok(Some(mro))
}

/// Whether a change to any class in the MRO is sure to reach `ty` through the subclass lists.
///
/// CPython: Objects/typeobject.c:1236 type_mro_modified
fn can_cache(ty: &Ref<Type>, mro: &[Object]) -> bool {
    let is_sound = |class: &Ref<Type>| !class.is_cache_disabled() && ty.is_subtype(class);
    (ty.is_exact() || !has_custom_mro(ty))
        && classes(mro).all(|class| !class.is_cache_disabled())
        && classes(&ty.bases()).all(is_sound)
}

/// CPython: Objects/typeobject.c:1218 has_custom_mro
fn has_custom_mro(ty: &Ref<Type>) -> bool {
    let methods = ty.ty().lookup(id!(mro)).zip(TYPE_TYPE.get().lookup(id!(mro)));
    methods.is_none_or(|(own, standard)| !own.is(&standard))
}

/// The first base whose layout extends those of all the others.
///
/// CPython: Objects/typeobject.c:3614 best_base
pub(super) fn best_base(bases: &[Object]) -> PyResult<Ref<Type>> {
    let mut best: Option<(&Ref<Type>, Ref<Type>)> = None;
    for base in bases {
        let base = base.downcast::<Type>().ok_or_else(|| type_error!("bases must be types"))?;
        if !base.has_flag(TypeFlags::BASETYPE) {
            return Err(type_error!("type '{:.100}' is not an acceptable base type", base.name()));
        }
        let candidate = solid_base(base);
        match &best {
            Some((_, winner)) if winner.is_subtype(&candidate) => {}
            Some((_, winner)) if !candidate.is_subtype(winner) => {
                return Err(type_error!("multiple bases have instance lay-out conflict"));
            }
            _ => best = Some((base, candidate)),
        }
    }
    Ok(best.map_or(OBJECT_TYPE.get(), |(base, _)| base).clone())
}

/// The nearest type along `__base__` that changed the size of an instance.
///
/// CPython: Objects/typeobject.c:3678 solid_base
fn solid_base(ty: &Ref<Type>) -> Ref<Type> {
    let size = |ty: &Type| (ty.basicsize(), ty.itemsize());
    let mut solid = ty.clone();
    while let Some(base) = solid.base().filter(|base| size(base) == size(&solid)) {
        solid = base;
    }
    solid
}
