//! Cells.

use crate::prelude::*;

#[derive(Trace)]
pub struct CellObject {
    pub contents: Field<Option<Object>>,
}

impl CellObject {
    pub fn new(contents: Option<Object>) -> Ref<CellObject> {
        Ref::new(Self { contents: contents.into() })
    }
}

#[builtin_type(CellObject, tag = CELL)]
pub static CELL_TYPE: BuiltinType = TypeSpec { name: "cell" };
