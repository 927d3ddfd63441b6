//! The iterator protocols.

use crate::objects::iterobject::seq_iter_new;
use crate::objects::object::next_not_implemented;
use crate::prelude::*;

/// What came of sending a value: C's `PySendResult`.
pub enum Sent {
    Yielded(Object),
    Returned(Object),
}

/// A Python iterator as a Rust one.
pub struct Iter(pub Object);

impl Iterator for Iter {
    type Item = PyResult<Object>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.iter_next().transpose()
    }
}

impl Object {
    /// Python's `iter()`.
    ///
    /// CPython: Objects/abstract.c:2806 PyObject_GetIter
    pub fn get_iter(&self) -> PyResult<Object> {
        let iterator = match self.ty().slots.tp_iter.get() {
            Some(iter) => iter(self)?,
            None if sequence::check(self) => return Ok(seq_iter_new(self)),
            None => return Err(type_error!("'{:.200}' object is not iterable", self.type_name())),
        };
        if !iterator.is_iterator() {
            let found = iterator.type_name();
            return Err(type_error!("iter() returned non-iterator of type '{found:.100}'"));
        }
        Ok(iterator)
    }

    /// For `for item in object.iterate()? { let item = item?; }`.
    #[inline]
    pub fn iterate(&self) -> PyResult<Iter> {
        self.get_iter().map(Iter)
    }

    /// Python's `aiter()`.
    ///
    /// CPython: Objects/abstract.c:2831 PyObject_GetAIter
    pub fn get_aiter(&self) -> PyResult<Object> {
        let Some(aiter) = self.ty().slots.am_aiter.get() else {
            return Err(type_error!("'{:.200}' object is not an async iterable", self.type_name()));
        };
        let iterator = aiter(self)?;
        if !iterator.is_async_iterator() {
            let found = iterator.type_name();
            return Err(type_error!(
                "aiter() returned not an async iterator of type '{found:.100}'"
            ));
        }
        Ok(iterator)
    }

    /// CPython: Objects/abstract.c:2850 PyIter_Check
    #[inline]
    pub fn is_iterator(&self) -> bool {
        self.ty().slots.tp_iternext.get().is_some_and(|next| !next.is::<next_not_implemented>())
    }

    /// CPython: Objects/abstract.c:2858 PyAIter_Check
    pub fn is_async_iterator(&self) -> bool {
        self.ty().slots.am_anext.get().is_some()
    }

    /// Calls `tp_iternext`, which may end with `None` or with a `StopIteration`.
    #[inline(always)]
    pub fn call_iternext(&self) -> PyResult<Option<Object>> {
        match self.ty().slots.tp_iternext.get() {
            Some(next) => next(self),
            None => next_not_implemented(self),
        }
    }

    /// The next item, or `None` however the iterator ends.
    ///
    /// CPython: Objects/abstract.c:2917 PyIter_Next
    #[inline(always)]
    pub fn iter_next(&self) -> PyResult<Option<Object>> {
        match self.call_iternext() {
            Err(error) if error.matches(&exc::StopIteration) => Ok(None),
            result => result,
        }
    }
}
