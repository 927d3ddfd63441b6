//! Exception classes that belong to a native module.

use std::fmt;

use super::new_exception;
use crate::prelude::*;
use crate::python::choices;

enum Base {
    Builtin(&'static BuiltinType),
    Module(&'static ModuleException),
}

/// A class such as `struct.error`, which is made on first use.
pub struct ModuleException {
    /// With the module.
    name: &'static str,
    base: Base,
    doc: Option<&'static str>,
    class: Global<Field<Option<Ref<Type>>>>,
}

impl ModuleException {
    pub const fn new(name: &'static str, base: &'static BuiltinType) -> Self {
        Self::with_base(name, Base::Builtin(base))
    }

    pub const fn derived(name: &'static str, base: &'static Self) -> Self {
        Self::with_base(name, Base::Module(base))
    }

    const fn with_base(name: &'static str, base: Base) -> Self {
        Self { name, base, doc: None, class: Global::new(Field::new(None)) }
    }

    pub const fn with_doc(mut self, doc: &'static str) -> Self {
        self.doc = Some(doc);
        self
    }

    pub fn class(&self) -> PyResult<Ref<Type>> {
        if let Some(class) = self.class.get() {
            return Ok(class);
        }
        let base: Object = match self.base {
            Base::Builtin(base) => base.into(),
            Base::Module(base) => base.class()?.into(),
        };
        let class = new_exception(self.name, self.doc, &[base])?;
        self.class.set(Some(class.clone()));
        Ok(class)
    }

    /// Adds the class under the last part of its name.
    pub fn add_to(&self, module: &Module) -> PyResult<()> {
        module.add(self.name.rsplit('.').next().unwrap_or(self.name), self.class()?)
    }

    #[cold]
    pub fn with_message(&self, message: impl fmt::Display) -> PyErr {
        match self.class() {
            Ok(class) => PyErr::new(&class, args![choices::message(str_format!("{message}"))]),
            Err(error) => error,
        }
    }
}
