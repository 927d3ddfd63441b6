//! `list`.

use crate::prelude::*;

#[derive(Trace)]
pub struct List {
    /// Never stays borrowed while Python code runs, a drop included.
    pub items: RefCell<Vec<Object>>,
}

impl List {
    pub fn new(items: Vec<Object>) -> Ref<List> {
        todo!()
    }
    pub fn len(&self) -> usize {
        todo!()
    }
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    pub fn get(&self, index: usize) -> Option<Object> {
        todo!()
    }
    pub fn append(&self, item: Object) {
        todo!()
    }
    pub fn to_vec(&self) -> Vec<Object> {
        todo!()
    }
    pub fn to_tuple(&self) -> Ref<Tuple> {
        todo!()
    }
    /// By index, so the list may change meanwhile.
    pub fn iter(&self) -> impl Iterator<Item = Object> {
        (0..).map_while(|index| self.get(index))
    }
}

impl Ref<List> {
    pub fn extend(&self, iterable: &Object) -> PyResult<()> {
        todo!()
    }
    pub fn sort(&self) -> PyResult<()> {
        todo!()
    }
}

#[builtin_type(List, tag = LIST)]
pub static LIST_TYPE: BuiltinType = TypeSpec { name: "list" };
