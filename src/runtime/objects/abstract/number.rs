//! The number protocol.

use crate::prelude::*;
pub fn add(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn subtract(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn multiply(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn matrix_multiply(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn floor_divide(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn true_divide(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn remainder(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn lshift(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn rshift(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn and(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn or(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn xor(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_add(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_subtract(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_multiply(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_matrix_multiply(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_floor_divide(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_true_divide(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_remainder(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_lshift(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_rshift(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_and(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_or(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_xor(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn negative(operand: &Object) -> PyResult<Object> {
    todo!()
}
pub fn positive(operand: &Object) -> PyResult<Object> {
    todo!()
}
pub fn invert(operand: &Object) -> PyResult<Object> {
    todo!()
}
pub fn absolute(operand: &Object) -> PyResult<Object> {
    todo!()
}
pub fn divmod(left: &Object, right: &Object) -> PyResult<Object> {
    todo!()
}
pub fn power(base: &Object, exponent: &Object, modulus: &Object) -> PyResult<Object> {
    todo!()
}
pub fn inplace_power(base: &Object, exponent: &Object, modulus: &Object) -> PyResult<Object> {
    todo!()
}
pub fn check(object: &Object) -> bool {
    todo!()
}
pub fn has_index(object: &Object) -> bool {
    todo!()
}
/// `PyNumber_Index`.
pub fn index(object: &Object) -> PyResult<Ref<Int>> {
    todo!()
}
/// `PyNumber_AsSsize_t`: without an exception type, a value that does not fit is clamped.
pub fn as_isize(object: &Object, overflow: Option<&'static BuiltinType>) -> PyResult<isize> {
    todo!()
}
pub fn long(object: &Object) -> PyResult<Ref<Int>> {
    todo!()
}
pub fn float(object: &Object) -> PyResult<Ref<Float>> {
    todo!()
}
pub fn to_base(object: &Object, base: u32) -> PyResult<Ref<Str>> {
    todo!()
}
/// `_PyNumber_Index`: the result may be of a subclass of `int`.
pub fn index_inexact(object: &Object) -> PyResult<Ref<Int>> {
    todo!()
}
