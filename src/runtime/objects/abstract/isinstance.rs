//! `isinstance` and `issubclass`.
//!
//! Anything whose `__bases__` is a tuple counts as a class, and an object is also an instance of
//! whatever its `__class__` claims. That is how a proxy passes for the object that it wraps.

use crate::objects::unionobject::union_args;
use crate::prelude::*;

impl Object {
    /// CPython: Objects/abstract.c:2632 object_recursive_isinstance
    pub fn isinstance(&self, cls: &Object) -> PyResult<bool> {
        if self.ty().is(cls) {
            return Ok(true);
        }
        // The metaclass is `type`, whose `__instancecheck__` is known.
        if cls.is_exact::<Type>() {
            return self.real_isinstance(cls);
        }
        let place = " in __instancecheck__";
        if let Some(alternatives) = alternatives(cls) {
            return any(&alternatives, place, |cls| self.isinstance(cls));
        }
        match cls.lookup_special(id!(__instancecheck__))? {
            Some(checker) => ask(checker, self, place),
            None => self.real_isinstance(cls),
        }
    }

    /// What `type.__instancecheck__` answers.
    ///
    /// CPython: Objects/abstract.c:2596 object_isinstance
    pub fn real_isinstance(&self, cls: &Object) -> PyResult<bool> {
        let Some(cls) = cls.downcast::<Type>() else {
            check_class(cls, "isinstance() arg 2 must be a type, a tuple of types, or a union")?;
            let claimed = self.get_optional_attr(id!(__class__))?;
            return claimed.map_or(Ok(false), |claimed| abstract_issubclass(&claimed, cls));
        };
        if self.ty().is_subtype(cls) {
            return Ok(true);
        }
        let claimed = self.get_optional_attr(id!(__class__))?;
        let claimed = claimed.as_ref().and_then(Object::downcast::<Type>);
        Ok(claimed.is_some_and(|claimed| !self.has_type(claimed) && claimed.is_subtype(cls)))
    }

    /// CPython: Objects/abstract.c:2725 object_issubclass
    pub fn issubclass(&self, cls: &Object) -> PyResult<bool> {
        if cls.is_exact::<Type>() {
            return Ok(self.is(cls) || self.real_issubclass(cls)?);
        }
        let place = " in __subclasscheck__";
        if let Some(alternatives) = alternatives(cls) {
            return any(&alternatives, place, |cls| self.issubclass(cls));
        }
        match cls.lookup_special(id!(__subclasscheck__))? {
            Some(checker) => ask(checker, self, place),
            None => self.real_issubclass(cls),
        }
    }

    /// What `type.__subclasscheck__` answers.
    ///
    /// CPython: Objects/abstract.c:2705 recursive_issubclass
    pub fn real_issubclass(&self, cls: &Object) -> PyResult<bool> {
        if let (Some(derived), Some(cls)) = (self.downcast::<Type>(), cls.downcast::<Type>()) {
            return Ok(derived.is_subtype(cls));
        }
        check_class(self, "issubclass() arg 1 must be a class")?;
        if union_args(cls).is_none() {
            check_class(cls, "issubclass() arg 2 must be a class, a tuple of classes, or a union")?;
        }
        abstract_issubclass(self, cls)
    }
}

/// The members of a tuple or a union.
fn alternatives(cls: &Object) -> Option<Ref<Tuple>> {
    cls.downcast().cloned().or_else(|| union_args(cls))
}

fn any(classes: &Tuple, place: &str, test: impl Fn(&Object) -> PyResult<bool>) -> PyResult<bool> {
    check_recursion(place)?;
    for cls in classes.iter() {
        if test(cls)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Calls a bound `__instancecheck__` or `__subclasscheck__`.
fn ask(checker: Object, candidate: &Object, place: &str) -> PyResult<bool> {
    check_recursion(place)?;
    let answer = checker.call(std::slice::from_ref(candidate))?;
    drop(checker);
    answer.is_true()
}

/// CPython: Objects/abstract.c:2515 abstract_get_bases
fn abstract_get_bases(cls: &Object) -> PyResult<Option<Ref<Tuple>>> {
    Ok(cls.get_optional_attr(id!(__bases__))?.and_then(|bases| bases.into_downcast().ok()))
}

/// Follows `__bases__`, recursing only where there are several.
///
/// CPython: Objects/abstract.c:2529 abstract_issubclass
fn abstract_issubclass(derived: &Object, cls: &Object) -> PyResult<bool> {
    let mut derived = derived.clone();
    while !derived.is(cls) {
        let Some(bases) = abstract_get_bases(&derived)? else { return Ok(false) };
        match &bases[..] {
            [] => return Ok(false),
            [base] => derived = base.clone(),
            _ => return any(&bases, " in __issubclass__", |base| abstract_issubclass(base, cls)),
        }
    }
    Ok(true)
}

/// CPython: Objects/abstract.c:2580 check_class
fn check_class(cls: &Object, message: &str) -> PyResult<()> {
    abstract_get_bases(cls)?.map(drop).ok_or_else(|| type_error!("{message}"))
}
