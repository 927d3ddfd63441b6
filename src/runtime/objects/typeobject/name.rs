//! The names of a type.

use std::fmt;
use std::ops::Deref;

use super::last_component;
use crate::prelude::*;

/// C's `tp_name`, which stays as it is if the type is renamed or dies.
#[derive(Clone)]
pub struct TypeName(Source);

#[derive(Clone)]
enum Source {
    Declared(&'static str),
    /// One that [`checked_name`] has accepted.
    Given(Ref<Str>),
}

impl From<&'static str> for TypeName {
    fn from(name: &'static str) -> Self {
        Self(Source::Declared(name))
    }
}

impl Deref for TypeName {
    type Target = str;

    fn deref(&self) -> &str {
        match &self.0 {
            Source::Declared(name) => name,
            Source::Given(name) => name.as_utf8().expect("the name has no surrogate"),
        }
    }
}

impl fmt::Display for TypeName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(formatter)
    }
}

/// A type's name has to fit a C string.
///
/// CPython: Objects/typeobject.c:4233 type_new_set_name
pub(super) fn checked_name(name: &Ref<Str>) -> PyResult<Ref<Str>> {
    if memchr::memchr(0, name.as_utf8()?.as_bytes()).is_some() {
        return Err(value_error!("type name must not contain null characters"));
    }
    Ok(name.clone())
}

impl Type {
    #[inline]
    pub fn name(&self) -> TypeName {
        let declared = || Source::Declared(self.declared_name());
        TypeName(self.short_name.get().map_or_else(declared, Source::Given))
    }

    /// `__name__`.
    ///
    /// CPython: Objects/typeobject.c:5438 PyType_GetName
    pub fn short_name(&self) -> Ref<Str> {
        self.short_name.get().unwrap_or_else(|| self.name_without_module())
    }

    /// CPython: Objects/typeobject.c:5444 PyType_GetQualName
    pub fn qualname(&self) -> Ref<Str> {
        self.qualname.get().unwrap_or_else(|| self.name_without_module())
    }

    fn declared_name(&self) -> &'static str {
        self.builtin.map_or("", |builtin| builtin.spec.name)
    }

    /// CPython: Objects/typeobject.c:1443 _PyType_Name
    fn name_without_module(&self) -> Ref<Str> {
        Str::new(last_component(self.declared_name()))
    }
}
