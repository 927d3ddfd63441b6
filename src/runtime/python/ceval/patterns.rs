//! Mapping and class patterns. `None` means that the subject does not match.

use super::machine::malformed;
use crate::objects::object::FoundMethod;
use crate::objects::setobject::Set;
use crate::objects::typeobject::BaseObject;
use crate::prelude::*;
use crate::python::getargs::plural;

/// Fetches the values of `keys` with `get`, so that a `defaultdict` gains no key.
///
/// CPython: Python/ceval.c:730 _PyEval_MatchKeys
pub(crate) fn match_keys(subject: &Object, keys: &[Object]) -> PyResult<Option<Ref<Tuple>>> {
    if keys.is_empty() {
        return Ok(Some(Tuple::empty()));
    }
    let get = subject.get_method(id!(get))?;
    let (seen, missing, mut values) = (Set::new(), Ref::new(BaseObject), Vec::new());
    for key in keys {
        if seen.contains(key)? {
            return Err(value_error!("mapping pattern checks duplicate key ({})", key.repr()?));
        }
        seen.add(key)?;
        let value = match &get {
            FoundMethod::Unbound(get) => get.call(args![subject, key, &missing])?,
            FoundMethod::Attribute(get) => get.call(args![key, &missing])?,
        };
        if value.is(&missing) {
            return Ok(None);
        }
        values.push(value);
    }
    Ok(Some(Tuple::new(values)))
}

/// Fetches the attributes for `positional` sub-patterns, and then those named by `keywords`.
///
/// CPython: Python/ceval.c:841 _PyEval_MatchClass
pub(crate) fn match_class(
    subject: &Object,
    class: &Object,
    positional: usize,
    keywords: &[Object],
) -> PyResult<Option<Ref<Tuple>>> {
    let Some(class) = class.downcast::<Type>() else {
        return Err(type_error!("called match pattern must be a class"));
    };
    if !subject.isinstance(class.as_object())? {
        return Ok(None);
    }
    let mut attributes = Vec::new();
    let names = if positional == 0 { Some(Tuple::empty()) } else { match_args(class, positional)? };
    if names.is_none() {
        attributes.push(subject.clone());
    }
    let (names, seen) = (names.as_ref().map_or(&[][..], |names| &names[..positional]), Set::new());
    for (index, name) in names.iter().chain(keywords).enumerate() {
        if index < names.len() && !name.is_exact::<Str>() {
            let found = name.type_name();
            return Err(type_error!("__match_args__ elements must be strings (got {found})"));
        }
        // CPython: Python/ceval.c:819 match_class_attr
        if seen.contains(name)? {
            let (class, name) = (class.name(), name.repr()?);
            return Err(type_error!("{class}() got multiple sub-patterns for attribute {name}"));
        }
        seen.add(name)?;
        match subject.get_optional_attr(name.downcast().ok_or_else(malformed)?)? {
            Some(attribute) => attributes.push(attribute),
            None => return Ok(None),
        }
    }
    Ok(Some(Tuple::new(attributes)))
}

/// At least `needed` attribute names, or `None` if the one sub-pattern gets the subject itself.
fn match_args(class: &Ref<Type>, needed: usize) -> PyResult<Option<Ref<Tuple>>> {
    let names = match class.as_object().get_optional_attr(id!(__match_args__))? {
        Some(names) => Some(names.downcast_exact::<Tuple>().cloned().ok_or_else(|| {
            let (class, found) = (class.name(), names.type_name());
            type_error!("{class}.__match_args__ must be a tuple (got {found})")
        })?),
        None if class.has_flag(TypeFlags::MATCH_SELF) => None,
        None => Some(Tuple::empty()),
    };
    let allowed = names.as_ref().map_or(1, |names| names.len());
    if allowed < needed {
        let (class, s) = (class.name(), plural(allowed));
        return Err(type_error!(
            "{class}() accepts {allowed} positional sub-pattern{s} ({needed} given)"
        ));
    }
    Ok(names)
}
