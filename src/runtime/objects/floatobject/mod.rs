//! `float`.

use crate::prelude::*;

#[derive(Trace)]
pub struct Float(pub f64);

impl Float {
    #[inline(always)]
    pub fn new(value: f64) -> Ref<Float> {
        Ref::new_leaf(Self(value))
    }
}

impl Object {
    /// `PyFloat_AsDouble`.
    pub fn to_f64(&self) -> PyResult<f64> {
        todo!()
    }
}

#[builtin_type(Float, tag = FLOAT)]
pub static FLOAT_TYPE: BuiltinType = TypeSpec { name: "float" };
