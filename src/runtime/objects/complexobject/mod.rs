//! `complex`.

use crate::prelude::*;

#[derive(Trace, Clone, Copy, PartialEq)]
pub struct Complex {
    pub real: f64,
    pub imag: f64,
}
impl Complex {
    pub fn new(real: f64, imag: f64) -> Ref<Complex> {
        Ref::new(Self { real, imag })
    }
}
impl From<Complex> for Object {
    fn from(value: Complex) -> Self {
        Ref::new(value).into()
    }
}
impl Object {
    /// `PyComplex_AsCComplex`.
    pub fn to_complex(&self) -> PyResult<Complex> {
        todo!()
    }
}
#[builtin_type(Complex)]
pub static COMPLEX_TYPE: BuiltinType = TypeSpec { name: "complex" };
