//! Floats to and from text.

use crate::prelude::*;

bitflags::bitflags! {
    /// C's `Py_DTSF_*`.
    #[derive(Clone, Copy)]
    pub struct FloatFlags: u8 {
        const SIGN = 1;
        const ADD_DOT_0 = 2;
        const ALT = 4;
        const NO_NEG_0 = 8;
    }
}
/// `PyOS_double_to_string`. The code is one of `eEfFgGr`.
pub fn double_to_string(
    value: f64,
    code: u8,
    precision: usize,
    flags: FloatFlags,
) -> PyResult<String> {
    todo!()
}
/// The text of `repr(value)`.
pub fn repr(value: f64) -> String {
    todo!()
}
/// `PyOS_string_to_double` without `endptr`: all of the text must be a float.
pub fn string_to_double(text: &[u8]) -> PyResult<f64> {
    todo!()
}
/// The longest float that the text starts with, and its length.
pub fn parse_prefix(text: &[u8]) -> Option<(f64, usize)> {
    todo!()
}
