//! Calling objects.

use crate::prelude::*;

/// The arguments of a call, laid out as for a vectorcall.
#[derive(Clone, Copy)]
pub struct Args<'a> {
    /// The positional arguments, followed by the value of each keyword.
    pub values: &'a [Object],
    /// Strings, never more than there are values.
    pub kwnames: Option<&'a Ref<Tuple>>,
}

impl<'a> Args<'a> {
    #[inline(always)]
    pub fn new(positional: &'a [Object]) -> Self {
        Self { values: positional, kwnames: None }
    }

    #[inline(always)]
    fn names(self) -> &'a [Object] {
        match self.kwnames {
            Some(names) => names,
            None => &[],
        }
    }

    #[inline(always)]
    pub fn has_keywords(self) -> bool {
        !self.names().is_empty()
    }

    #[inline(always)]
    pub fn positional(self) -> &'a [Object] {
        &self.values[..self.values.len() - self.names().len()]
    }

    #[inline]
    pub fn keywords(self) -> Keywords<'a> {
        Keywords { names: self.names(), values: &self.values[self.positional().len()..] }
    }

    /// Drops the first `count` positional arguments.
    #[inline]
    pub fn skip(self, count: usize) -> Self {
        Self { values: &self.values[count..], ..self }
    }
}

/// The keyword arguments of a call.
#[derive(Clone, Copy)]
pub struct Keywords<'a> {
    names: &'a [Object],
    values: &'a [Object],
}

impl<'a> Keywords<'a> {
    pub fn len(self) -> usize {
        self.names.len()
    }

    pub fn is_empty(self) -> bool {
        self.names.is_empty()
    }

    pub fn iter(self) -> impl Iterator<Item = (&'a Ref<Str>, &'a Object)> {
        self.names
            .iter()
            .zip(self.values)
            .filter_map(|(name, value)| Some((name.downcast()?, value)))
    }

    /// CPython: Python/getargs.c:0 find_keyword
    pub fn get(self, name: &str) -> Option<&'a Object> {
        self.iter().find_map(|(key, value)| (**key == *name).then_some(value))
    }

    /// `_PyStack_AsDict`.
    pub fn to_dict(self) -> PyResult<Ref<Dict>> {
        todo!()
    }
}

impl Object {
    pub fn vectorcall(&self, args: Args<'_>) -> PyResult<Object> {
        todo!()
    }
    pub fn call(&self, args: &[Object]) -> PyResult<Object> {
        todo!()
    }
    /// `PyObject_Call` and `PyObject_VectorcallDict`.
    pub fn call_with_dict(&self, args: &[Object], kwargs: Option<&Ref<Dict>>) -> PyResult<Object> {
        todo!()
    }
    /// `_PyObject_Call_Prepend`.
    pub fn call_prepend(&self, first: &Object, args: Args<'_>) -> PyResult<Object> {
        todo!()
    }
    pub fn call_method(&self, name: &Ref<Str>, args: &[Object]) -> PyResult<Object> {
        todo!()
    }
}

/// Arguments that own their values.
pub struct OwnedArgs {
    pub values: Vec<Object>,
    pub kwnames: Option<Ref<Tuple>>,
}

impl OwnedArgs {
    pub fn as_args(&self) -> Args<'_> {
        Args { values: &self.values, kwnames: self.kwnames.as_ref() }
    }
}

/// `_PyStack_UnpackDict`.
pub fn unpack_dict(positional: &[Object], kwargs: &Dict) -> PyResult<OwnedArgs> {
    todo!()
}
