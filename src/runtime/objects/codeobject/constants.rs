//! When two constants count as one, and which strings of a code object are interned.

use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, Hash as _, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use super::Code;
use crate::kernel::TupleOf;
use crate::objects::complexobject::Complex;
use crate::objects::setobject::FrozenSet;
use crate::objects::sliceobject::Slice;
use crate::prelude::*;

pub fn frozenset_of(items: &Ref<Tuple>) -> PyResult<Object> {
    Ok(FrozenSet::from_iterable(items.as_object())?.into())
}

/// Whether one constant can stand in for the other. That takes more than equality: `0`, `0.0`,
/// `-0.0` and `False` all differ, at any depth. CPython builds keys that compare in this way.
///
/// CPython: Objects/codeobject.c:3042 _PyCode_ConstantKey
pub fn is_same_constant(a: &Object, b: &Object) -> PyResult<bool> {
    fn both<'a, T: Payload + ?Sized>(a: &'a Object, b: &'a Object) -> Option<(&'a T, &'a T)> {
        Some((a.downcast_exact::<T>()?, b.downcast_exact::<T>()?))
    }
    let same_float = |a: f64, b: f64| a == b && a.is_sign_negative() == b.is_sign_negative();

    if a.is(b) {
        return Ok(true);
    }
    check_recursion(" in comparison")?;
    if let Some((a, b)) = both::<Str>(a, b) {
        Ok(a == b)
    } else if let Some((a, b)) = both::<Bytes>(a, b) {
        Ok(**a == **b)
    } else if both::<Int>(a, b).is_some() || both::<Code>(a, b).is_some() {
        a.equals(b)
    } else if let Some((a, b)) = both::<Float>(a, b) {
        Ok(same_float(a.0, b.0))
    } else if let Some((a, b)) = both::<Complex>(a, b) {
        Ok(same_float(a.real, b.real) && same_float(a.imag, b.imag))
    } else if let Some((a, b)) = both::<Tuple>(a, b) {
        Ok(a.len() == b.len() && all_same(a.iter().zip(b.iter()))?)
    } else if let Some((a, b)) = both::<Slice>(a, b) {
        all_same([(&a.start, &b.start), (&a.stop, &b.stop), (&a.step, &b.step)])
    } else if let Some((a, b)) = both::<FrozenSet>(a, b) {
        Ok(a.len() == b.len() && has_same_members(a, b)?)
    } else {
        Ok(false)
    }
}

fn all_same<'a>(pairs: impl IntoIterator<Item = (&'a Object, &'a Object)>) -> PyResult<bool> {
    for (a, b) in pairs {
        if !is_same_constant(a, b)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The sets are of one size.
fn has_same_members(a: &FrozenSet, b: &FrozenSet) -> PyResult<bool> {
    let mut union = ConstantSet::default();
    for member in a.iter().chain(b.iter()) {
        union.get_or_insert_hashed(FxBuildHasher.hash_one(member.hash()?), member, Ok)?;
    }
    Ok(union.0.len() == a.len())
}

/// Equal for the constants of one module that are the same. It is cheaper than `hash()`, which is
/// keyed, and which reads all of a code object.
fn constant_hash(value: &Object) -> PyResult<u64> {
    let mut hasher = FxHasher::default();
    if let Some(text) = value.downcast_exact::<Str>() {
        hasher.write(text.bytes());
    } else if let Some(bytes) = value.downcast_exact::<Bytes>() {
        hasher.write(bytes);
    } else if let Some(items) = value.downcast_exact::<Tuple>() {
        check_recursion(" during compilation")?;
        for item in items.iter() {
            hasher.write_u64(constant_hash(item)?);
        }
    } else if let Some(code) = value.downcast_exact::<Code>() {
        // The compiler has merged its parts, so equal ones are one object.
        let parts =
            [code.consts.as_object(), code.names.tuple().as_object(), code.name.as_object()];
        (parts.map(Object::address), code.firstlineno, &code.linetable[..]).hash(&mut hasher);
    } else {
        value.hash()?.hash(&mut hasher);
    }
    Ok(hasher.finish())
}

/// A set in which [`is_same_constant`] takes the place of equality. A member whose hash is taken
/// stands under the next number that is free.
#[derive(Default)]
pub struct ConstantSet(FxHashMap<u64, Object>);

impl ConstantSet {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(FxHashMap::with_capacity_and_hasher(capacity, FxBuildHasher))
    }

    /// The member that is the same as `value`. If there is none, `prepare` makes it from `value`.
    pub fn get_or_insert(
        &mut self,
        value: Object,
        prepare: fn(Object) -> PyResult<Object>,
    ) -> PyResult<Object> {
        self.get_or_insert_hashed(constant_hash(&value)?, value, prepare)
    }

    #[inline]
    fn get_or_insert_hashed(
        &mut self,
        mut hash: u64,
        value: Object,
        prepare: fn(Object) -> PyResult<Object>,
    ) -> PyResult<Object> {
        loop {
            match self.0.entry(hash) {
                Entry::Vacant(place) => return Ok(place.insert(prepare(value)?).clone()),
                Entry::Occupied(member) if is_same_constant(member.get(), &value)? => {
                    return Ok(member.get().clone());
                }
                Entry::Occupied(_) => hash = hash.wrapping_add(1),
            }
        }
    }
}

/// CPython: Objects/codeobject.c:117 should_intern_string
fn should_intern_string(text: &Str) -> bool {
    let is_name_byte = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    text.as_ascii().is_some_and(|text| text.bytes().all(is_name_byte))
}

/// Interns the strings that look like names, at any depth. A container is copied if one of its
/// items has to be replaced, and is otherwise returned as it is.
///
/// CPython: Objects/codeobject.c:203 intern_constants
pub fn intern_constants(constants: Ref<Tuple>) -> PyResult<Ref<Tuple>> {
    check_recursion(" while interning constants")?;
    let mut copy: Option<Vec<Object>> = None;
    for (index, constant) in constants.iter().enumerate().rev() {
        if let Some(interned) = intern_constant(constant)?.filter(|new| !new.is(constant)) {
            copy.get_or_insert_with(|| constants.to_vec())[index] = interned;
        }
    }
    Ok(copy.map_or(constants, Tuple::new))
}

fn intern_constant(constant: &Object) -> PyResult<Option<Object>> {
    if let Some(text) = constant.downcast_exact::<Str>() {
        let is_due = !text.is_interned() && should_intern_string(text);
        Ok(is_due.then(|| text.clone().intern().into()))
    } else if let Some(tuple) = constant.downcast_exact::<Tuple>() {
        Ok(Some(intern_constants(tuple.clone())?.into()))
    } else if let Some(set) = constant.downcast_exact::<FrozenSet>() {
        let members = Tuple::new(set.iter().collect::<Vec<_>>());
        let interned = intern_constants(members.clone())?;
        (!interned.is(&members)).then(|| frozenset_of(&interned)).transpose()
    } else {
        Ok(None)
    }
}

/// As with constants, the tuple is copied only if one of its names has to be replaced.
///
/// CPython: Objects/codeobject.c:182 intern_strings
pub(super) fn intern_strings(tuple: Ref<Tuple>) -> PyResult<TupleOf<Str>> {
    let strings = |tuple| {
        TupleOf::<Str>::new(tuple)
            .ok_or_else(|| error!(SystemError, "non-string found in code slot"))
    };
    let interned = |name: &Ref<Str>| name.clone().intern_immortal();
    let names = strings(tuple)?;
    if names.iter().all(|name| interned(name).is(name)) {
        return Ok(names);
    }
    strings(Tuple::new(names.iter().map(|name| interned(name).into())))
}
