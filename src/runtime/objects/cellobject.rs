//! Cells: the variables that a function shares with the functions inside it.

use crate::prelude::*;

/// CPython: Include/cpython/cellobject.h:10 PyCellObject
#[derive(Trace)]
pub struct CellObject {
    pub contents: Field<Option<Object>>,
}

impl CellObject {
    /// CPython: Objects/cellobject.c:11 PyCell_New
    #[inline]
    pub fn new(contents: Option<Object>) -> Ref<CellObject> {
        Ref::new(Self { contents: contents.into() })
    }
}

/// CPython: Objects/cellobject.c:37 cell_new
#[clinic(cell(contents=?, /), new = CELL_TYPE, signature = "([contents])")]
fn cell_new(contents: Option<Object>) -> Ref<CellObject> {
    CellObject::new(contents)
}

/// Cells compare as their contents do, and an empty one comes before any other.
///
/// CPython: Objects/cellobject.c:97 cell_richcompare
#[slot]
fn cell_richcompare(this: &CellObject, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<CellObject>() else { return Ok(not_implemented()) };
    match (this.contents.get(), other.contents.get()) {
        (Some(left), Some(right)) => left.rich_compare(&right, op),
        (left, right) => Ok(op.apply(left.is_some(), right.is_some()).into()),
    }
}

/// CPython: Objects/cellobject.c:118 cell_repr
#[slot]
fn cell_repr(this: &Ref<CellObject>) -> Ref<Str> {
    let cell = this.as_object().address();
    let Some(contents) = this.contents.get() else {
        return str_format!("<cell at {cell:#x}: empty>");
    };
    let (name, address) = (contents.type_name(), contents.address());
    str_format!("<cell at {cell:#x}: {name:.80} object at {address:#x}>")
}

/// CPython: Objects/cellobject.c:147 cell_get_contents
#[slot]
fn cell_get_contents(this: &CellObject) -> PyResult<Object> {
    this.contents.get().ok_or_else(|| value_error!("Cell is empty"))
}

/// CPython: Objects/cellobject.c:159 cell_set_contents
#[slot]
fn cell_set_contents(this: &CellObject, value: Option<&Object>) {
    this.contents.set(value.cloned());
}

/// Holds one variable of a closure. Without `contents` it starts empty.
///
/// CPython: Objects/cellobject.c:172 PyCell_Type
#[builtin_type(CellObject, tag = CELL)]
pub static CELL_TYPE: BuiltinType = TypeSpec {
    name: "cell",
    basicsize: 24,
    flags: HAVE_GC,
    tp_repr: cell_repr,
    tp_richcompare: cell_richcompare,
    tp_new: cell_new,
    getset: [("cell_contents", cell_get_contents, cell_set_contents)],
};
