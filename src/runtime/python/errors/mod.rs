//! Raising and reporting exceptions.

use crate::prelude::*;
use std::fmt;

pub type PyResult<T> = Result<T, PyErr>;

/// An exception that is being raised. Making one sets its `__context__`, as `_PyErr_SetObject`
/// does. If the exception cannot be made, the result is the error that prevented it.
pub struct PyErr(Ref<BaseException>);

impl PyErr {
    #[cold]
    pub fn format(kind: &'static BuiltinType, message: fmt::Arguments<'_>) -> Self {
        todo!()
    }
    /// Calls the exception type with these arguments.
    pub fn new(kind: &Ref<Type>, args: &[Object]) -> Self {
        todo!()
    }
    /// `PyErr_SetObject`.
    pub fn set_object(kind: &Object, value: Option<&Object>) -> Self {
        todo!()
    }
    /// `PyErr_SetRaisedException`: the context stays as it is.
    pub fn restore(exception: Ref<BaseException>) -> Self {
        Self(exception)
    }
    pub fn value(&self) -> &Ref<BaseException> {
        &self.0
    }
    pub fn into_value(self) -> Ref<BaseException> {
        self.0
    }
    pub fn matches(&self, kind: &'static BuiltinType) -> bool {
        todo!()
    }
    pub fn no_memory() -> Self {
        todo!()
    }
    pub fn key_error(key: &Object) -> Self {
        todo!()
    }
    /// `PyErr_SetFromErrnoWithFilenameObjects`.
    pub fn from_errno(errno: i32, filenames: &[&Object]) -> Self {
        todo!()
    }
    /// A corner of CPython that is missing here. It is reported again at exit.
    pub fn not_implemented(what: impl fmt::Display) -> Self {
        todo!()
    }
    /// `_PyErr_FormatFromCause`.
    pub fn with_cause(self, cause: PyErr) -> Self {
        todo!()
    }
    /// `_PyErr_ChainExceptions1`.
    pub fn with_context(self, earlier: PyErr) -> Self {
        todo!()
    }
    /// `_PyErr_FormatNote`.
    pub fn with_note(self, note: fmt::Arguments<'_>) -> Self {
        todo!()
    }
    /// `PyErr_FormatUnraisable`.
    pub fn write_unraisable(self, message: fmt::Arguments<'_>) {
        todo!()
    }
}

/// `PyErr_GivenExceptionMatches`.
pub fn given_exception_matches(given: &Object, expected: &Object) -> bool {
    todo!()
}
pub fn is_exception_class(object: &Object) -> bool {
    todo!()
}
/// `PyErr_CheckSignals`.
pub fn check_signals() -> PyResult<()> {
    crate::python::ceval_gil::check_signals()
}
