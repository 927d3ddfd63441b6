//! `bytearray`.

use crate::prelude::*;

#[derive(Trace)]
pub struct ByteArray;

impl ByteArray {
    pub fn new(bytes: Vec<u8>) -> Ref<ByteArray> {
        todo!()
    }
    /// `PyByteArray_FromObject`.
    pub fn from_object(object: &Object) -> PyResult<Ref<ByteArray>> {
        todo!()
    }
    pub fn len(&self) -> usize {
        todo!()
    }
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    /// The borrow must end before any Python code runs.
    pub fn bytes(&self) -> std::cell::Ref<'_, [u8]> {
        todo!()
    }
    /// The borrow must end before any Python code runs.
    pub fn bytes_mut(&self) -> std::cell::RefMut<'_, [u8]> {
        todo!()
    }
    /// `PyByteArray_Resize`: new bytes are zero.
    pub fn resize(&self, length: usize) -> PyResult<()> {
        todo!()
    }
}

#[builtin_type(ByteArray)]
pub static BYTEARRAY_TYPE: BuiltinType = TypeSpec { name: "bytearray" };
