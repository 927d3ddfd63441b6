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

use crate::objects::longobject::ByteOrder;
impl Float {
    /// `PyFloat_FromString`.
    pub fn from_string(text: &Object) -> PyResult<Ref<Float>> {
        todo!()
    }
}
/// `sys.float_info`.
pub fn get_info() -> PyResult<Object> {
    todo!()
}
pub fn pack2(value: f64, order: ByteOrder) -> PyResult<[u8; 2]> {
    todo!()
}
pub fn pack4(value: f64, order: ByteOrder) -> PyResult<[u8; 4]> {
    todo!()
}
pub fn unpack2(bytes: [u8; 2], order: ByteOrder) -> f64 {
    todo!()
}
pub fn unpack4(bytes: [u8; 4], order: ByteOrder) -> f64 {
    todo!()
}
/// C's `frexp`.
pub fn frexp(value: f64) -> (f64, i32) {
    todo!()
}
/// C's `ldexp`.
pub fn ldexp(value: f64, exponent: i64) -> f64 {
    todo!()
}
