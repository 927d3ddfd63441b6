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

/// Where a syntax error is. Columns count from one, and a negative number is unknown.
#[derive(Clone, Copy)]
pub struct SyntaxLocation {
    pub lineno: i32,
    pub offset: i32,
    pub end_lineno: i32,
    pub end_offset: i32,
}

impl PyErr {
    /// `PyErr_SetNone`.
    pub fn from_type(kind: &'static BuiltinType) -> Self {
        todo!()
    }
    /// `_PyErr_SetObject` for an instance: sets its `__context__`.
    pub fn raise(exception: Ref<BaseException>) -> Self {
        todo!()
    }
    /// `PyErr_Format` for a type that is made at run time.
    pub fn format_with_type(kind: &Ref<Type>, message: fmt::Arguments<'_>) -> Self {
        todo!()
    }
    /// `PyErr_BadArgument`.
    pub fn bad_argument() -> Self {
        todo!()
    }
    /// `PyErr_BadInternalCall`.
    pub fn bad_internal_call() -> Self {
        todo!()
    }
    /// A `StopIteration` with this value, whatever it is. `None` gives no arguments.
    pub fn stop_iteration(value: Object) -> Self {
        todo!()
    }
    /// The value of a `StopIteration`; any other error is handed back.
    pub fn into_stop_iteration_value(self) -> PyResult<Object> {
        todo!()
    }
    /// The `code` of a `SystemExit`.
    pub fn exit_code(&self) -> Option<Object> {
        todo!()
    }
    /// The `errno` of an `OSError`.
    pub fn errno(&self) -> Option<i32> {
        todo!()
    }
    pub fn from_errno_with_type(kind: &Ref<Type>, errno: i32, filenames: &[&Object]) -> Self {
        todo!()
    }
    pub fn from_io(error: &std::io::Error, filenames: &[&Object]) -> Self {
        todo!()
    }
    /// `_PyErr_SetImportErrorSubclassWithNameFrom`.
    pub fn import_error(
        kind: &'static BuiltinType,
        message: Ref<Str>,
        name: Option<&Object>,
        path: Option<&Object>,
        name_from: Option<&Object>,
    ) -> Self {
        todo!()
    }
    /// `_PyErr_SetModuleNotFoundError`.
    pub fn module_not_found(name: &Ref<Str>) -> Self {
        todo!()
    }
    /// `_PyObject_SetAttributeErrorContext`: gives an `AttributeError` that lacks them its `name` and `obj`.
    pub fn with_attribute_context(self, object: &Object, name: &Ref<Str>) -> Self {
        todo!()
    }
    /// Gives a `NameError` that lacks one its `name`.
    pub fn with_name(self, name: &Ref<Str>) -> Self {
        todo!()
    }
    /// `_PyErr_RaiseSyntaxError`.
    pub fn syntax_error(message: Ref<Str>, filename: &Ref<Str>, at: SyntaxLocation) -> Self {
        todo!()
    }
    /// `PyErr_RangedSyntaxLocationObject`.
    pub fn with_syntax_location(self, filename: &Ref<Str>, at: SyntaxLocation) -> Self {
        todo!()
    }
    pub fn unicode_encode_error(
        encoding: &str,
        text: &Ref<Str>,
        range: std::ops::Range<usize>,
        reason: &str,
    ) -> Self {
        todo!()
    }
    pub fn unicode_decode_error(
        encoding: &str,
        bytes: &[u8],
        range: std::ops::Range<usize>,
        reason: &str,
    ) -> Self {
        todo!()
    }
    /// `PyErr_WriteUnraisable`.
    pub fn write_unraisable_in(self, object: Option<&Object>) {
        todo!()
    }
}

impl From<std::io::Error> for PyErr {
    fn from(error: std::io::Error) -> Self {
        todo!()
    }
}
impl From<nix::errno::Errno> for PyErr {
    fn from(errno: nix::errno::Errno) -> Self {
        todo!()
    }
}
impl From<std::collections::TryReserveError> for PyErr {
    fn from(_: std::collections::TryReserveError) -> Self {
        todo!()
    }
}
impl fmt::Debug for PyErr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!()
    }
}

/// Turns one kind of exception into `None`: `dict.del(key).catch(&exc::KeyError)?`.
pub trait Catch<T> {
    fn catch(self, kind: &'static BuiltinType) -> PyResult<Option<T>>;
}
impl<T> Catch<T> for PyResult<T> {
    fn catch(self, kind: &'static BuiltinType) -> PyResult<Option<T>> {
        todo!()
    }
}

/// Each missing corner that the program has reached, once, in order.
pub fn unimplemented_corners() -> Vec<String> {
    todo!()
}
/// `_PyErr_StackItemToExcInfoTuple`.
pub fn exc_info_tuple(exception: Option<Ref<BaseException>>) -> Object {
    todo!()
}
/// `PyErr_NewExceptionWithDoc`. The name is `module.class`; no bases means `Exception`.
pub fn new_exception(name: &str, doc: Option<&str>, bases: &[Object]) -> PyResult<Ref<Type>> {
    todo!()
}
/// `_PyErr_EmitSyntaxWarning`.
pub fn emit_syntax_warning(
    message: Ref<Str>,
    filename: &Ref<Str>,
    at: SyntaxLocation,
) -> PyResult<()> {
    todo!()
}
/// `_PyErr_ProgramDecodedTextObject`.
pub fn program_text(filename: &Ref<Str>, lineno: i32, encoding: Option<&str>) -> Option<Ref<Str>> {
    todo!()
}
/// `_PyErr_WriteUnraisableDefaultHook`.
pub fn write_unraisable_default_hook(args: &Object) -> PyResult<()> {
    todo!()
}
