//! The abstract protocols.

use crate::prelude::*;

mod buffer;
pub mod mapping;
pub mod number;
pub mod sequence;

pub use buffer::*;

/// What came of sending a value: C's `PySendResult`.
pub enum Sent {
    Yielded(Object),
    Returned(Object),
}

/// A Python iterator as a Rust one.
pub struct Iter(pub Object);

impl Iterator for Iter {
    type Item = PyResult<Object>;
    fn next(&mut self) -> Option<Self::Item> {
        self.0.iter_next().transpose()
    }
}

impl Object {
    /// `PyObject_Size`.
    pub fn length(&self) -> PyResult<usize> {
        todo!()
    }
    pub fn length_hint(&self, default: usize) -> PyResult<usize> {
        todo!()
    }
    pub fn get_item(&self, key: &Object) -> PyResult<Object> {
        todo!()
    }
    pub fn set_item(&self, key: &Object, value: &Object) -> PyResult<()> {
        todo!()
    }
    pub fn del_item(&self, key: &Object) -> PyResult<()> {
        todo!()
    }
    pub fn format(&self, spec: Option<&Ref<Str>>) -> PyResult<Ref<Str>> {
        todo!()
    }
    pub fn get_iter(&self) -> PyResult<Object> {
        todo!()
    }
    pub fn get_aiter(&self) -> PyResult<Object> {
        todo!()
    }
    /// For `for item in object.iterate()? { let item = item?; }`.
    pub fn iterate(&self) -> PyResult<Iter> {
        todo!()
    }
    pub fn is_iterator(&self) -> bool {
        todo!()
    }
    /// `PyIter_Next`: a `StopIteration` becomes `None`.
    pub fn iter_next(&self) -> PyResult<Option<Object>> {
        todo!()
    }
    pub fn iter_send(&self, value: &Object) -> PyResult<Sent> {
        todo!()
    }
    pub fn isinstance(&self, cls: &Object) -> PyResult<bool> {
        todo!()
    }
    pub fn issubclass(&self, cls: &Object) -> PyResult<bool> {
        todo!()
    }
}

impl Object {
    /// `_PyObject_HasLen`.
    pub fn has_length(&self) -> bool {
        todo!()
    }
    pub fn is_async_iterator(&self) -> bool {
        todo!()
    }
    /// `_PyObject_RealIsInstance`.
    pub fn real_isinstance(&self, cls: &Object) -> PyResult<bool> {
        todo!()
    }
    /// `_PyObject_RealIsSubclass`.
    pub fn real_issubclass(&self, cls: &Object) -> PyResult<bool> {
        todo!()
    }
}
