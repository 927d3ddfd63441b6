//! `types.GenericAlias`.

use crate::prelude::*;

/// Subscripts the class, for use in annotations.
#[clinic(__class_getitem__(cls, object, /))]
pub fn class_getitem(cls: &Object, item: &Object) -> PyResult<Object> {
    todo!()
}
