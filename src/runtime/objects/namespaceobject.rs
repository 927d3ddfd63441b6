//! `types.SimpleNamespace`.

use crate::prelude::*;

#[derive(Trace)]
pub struct Namespace;

impl Namespace {
    /// `_PyNamespace_New`.
    pub fn new(attributes: &Ref<Dict>) -> PyResult<Ref<Namespace>> {
        todo!()
    }
}

#[builtin_type(Namespace)]
pub static NAMESPACE_TYPE: BuiltinType = TypeSpec { name: "types.SimpleNamespace" };
