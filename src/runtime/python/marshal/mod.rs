//! The format of `.pyc` files, and the `marshal` module.

use crate::prelude::*;

pub const VERSION: i32 = 5;

/// `PyMarshal_ReadObjectFromString`.
pub fn read_object(data: &[u8]) -> PyResult<Object> {
    todo!()
}

/// `PyMarshal_WriteObjectToString`.
pub fn write_object(object: &Object, version: i32) -> PyResult<Vec<u8>> {
    todo!()
}

/// Writes and reads Python values in a binary format.
#[builtin_module]
pub static MARSHAL_MODULE: ModuleDef = ModuleDef { name: "marshal" };
