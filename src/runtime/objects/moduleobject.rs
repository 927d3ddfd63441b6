//! Modules.

use crate::prelude::*;

#[derive(Trace)]
pub struct Module {
    /// Also the managed `__dict__`.
    pub dict: Ref<Dict>,
}

impl Module {
    pub fn new(name: &Ref<Str>) -> PyResult<Ref<Module>> {
        todo!()
    }
    /// `PyModule_Add`.
    pub fn add(&self, name: &str, value: impl Into<Object>) -> PyResult<()> {
        todo!()
    }
}

#[builtin_type(Module)]
pub static MODULE_TYPE: BuiltinType = TypeSpec { name: "module" };
