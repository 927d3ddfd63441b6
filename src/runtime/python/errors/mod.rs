//! Raising and reporting exceptions.
//!
//! There is no "current exception": one that is being raised is the `Err` of a [`PyResult`], and
//! it is always an instance. So C's fetching, restoring and normalising have no counterpart.

mod module_exception;
mod syntax;
mod unraisable;

use std::collections::TryReserveError;
use std::ops::Range;
use std::{fmt, io};

pub use module_exception::ModuleException;
use nix::errno::Errno;
pub use syntax::{SyntaxLocation, emit_syntax_warning, program_text};
pub use unraisable::HOOK_ARGS_TYPE;
pub use unraisable::write_unraisable_default_hook;

use crate::objects::exceptions::CodecError;
use crate::objects::typeobject::TYPE_TYPE;
use crate::objects::unicodeobject::codecs::decode_locale;
use crate::os;
use crate::prelude::*;
pub use crate::python::ceval_gil::check_signals;
use crate::python::choices;
use crate::python::traceback::Traceback;

pub type PyResult<T> = Result<T, PyErr>;

/// An exception that is being raised. Making one sets its `__context__`, as `_PyErr_SetObject`
/// does. If the exception cannot be made, the result is the error that prevented it.
pub struct PyErr(Ref<BaseException>);

/// Calls an exception class.
///
/// A built-in one has its slots called directly, so that it can be made when there is no stack
/// to spare for a call.
///
/// CPython: Python/errors.c:33 _PyErr_CreateException
fn create_exception(kind: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<BaseException>> {
    let (class, slots) = (kind.as_object(), &kind.slots);
    let created = match (slots.tp_vectorcall.get(), slots.tp_new.get(), slots.tp_init.get()) {
        (Some(construct), ..) if kind.builtin.is_some() => construct(class, args)?,
        (_, Some(new), Some(init)) if kind.builtin.is_some() => {
            let created = new(class, args)?;
            init(&created, args)?;
            created
        }
        _ => class.vectorcall(args)?,
    };
    created.into_downcast().or_else(|other| {
        let (class, found) = (class.repr()?, other.type_name());
        Err(type_error!(
            "calling {class} should have returned an instance of BaseException, not {found}"
        ))
    })
}

/// Cuts the link to `exception` out of the chain of contexts that starts at `handled`.
///
/// The chain may hold a cycle already, which a second cursor at half the speed detects.
fn unlink_context(handled: &Ref<BaseException>, exception: &Ref<BaseException>) {
    let (mut cursor, mut slow, mut slow_moves) = (handled.clone(), handled.clone(), false);
    while let Some(context) = cursor.context.get() {
        if context.is(exception) {
            return cursor.context.set(None);
        }
        cursor = context;
        if cursor.is(&slow) {
            return;
        }
        if slow_moves && let Some(next) = slow.context.get() {
            slow = next;
        }
        slow_moves = !slow_moves;
    }
}

/// Raising.
impl PyErr {
    /// Raises an instance, with the exception that is being handled as its `__context__`.
    ///
    /// CPython: Python/errors.c:152 _PyErr_SetObject
    pub fn raise(exception: Ref<BaseException>) -> Self {
        if let Some(handled) = ThreadState::current().eval.handled_exception()
            && !handled.is(&exception)
        {
            unlink_context(&handled, &exception);
            exception.context.set(Some(handled));
        }
        Self(exception)
    }

    /// Raises an instance, and leaves its `__context__` as it is.
    ///
    /// CPython: Python/errors.c:109 PyErr_SetRaisedException
    #[inline]
    pub fn restore(exception: Ref<BaseException>) -> Self {
        Self(exception)
    }

    /// Calls the exception class with these arguments.
    pub fn new(kind: &Ref<Type>, args: &[Object]) -> Self {
        create_exception(kind, Args::new(args)).map_or_else(|error| error, Self::raise)
    }

    /// Raises `value` if it is an instance of `kind`, and otherwise takes it for the argument,
    /// or the tuple of arguments, of a new one.
    ///
    /// CPython: Python/errors.c:244 PyErr_SetObject
    pub fn set_object(kind: &Object, value: Option<&Object>) -> Self {
        let add_note = |class: &Ref<Type>, error: &Self| {
            drop(error.0.add_note(&normalization_failure_note(class, value)));
        };
        Self::instantiate(kind, value, add_note).map_or_else(|error| error, Self::raise)
    }

    /// Gives the instance that `kind` and `value` describe, or else the error from making it,
    /// which is checked against its class in turn. That keeps `traceback` unless it has its own.
    ///
    /// CPython: Python/errors.c:389 _PyErr_NormalizeException
    pub(crate) fn normalize(
        kind: &Object,
        value: Option<&Object>,
        mut traceback: Option<Ref<Traceback>>,
    ) -> Ref<BaseException> {
        const RECURSION_LIMIT: usize = 32;
        let mut attempt = Self::instantiate(kind, value, |_, _| ());
        let mut failures = 0;
        loop {
            let mut failure = match attempt {
                Ok(instance) => {
                    instance.traceback.set(traceback);
                    return instance;
                }
                Err(failure) => failure,
            };
            failures += 1;
            if failures == RECURSION_LIMIT {
                failure = error!(
                    RecursionError,
                    "maximum recursion depth exceeded while normalizing an exception"
                );
            }
            traceback = failure.0.traceback.get().or(traceback);
            let instance = failure.0.as_object();
            attempt = Self::instantiate(instance.ty().as_object(), Some(instance), |_, _| ());
        }
    }

    /// `on_failure` is shown an error that comes from calling the class.
    fn instantiate(
        kind: &Object,
        value: Option<&Object>,
        on_failure: impl FnOnce(&Ref<Type>, &Self),
    ) -> PyResult<Ref<BaseException>> {
        let Some(class) = kind.downcast::<Type>().filter(|_| is_exception_class(kind)) else {
            let kind = kind.repr()?;
            return Err(error!(
                SystemError,
                "_PyErr_SetObject: exception {kind} is not a BaseException subclass"
            ));
        };
        if let Some(instance) = value.and_then(Object::downcast::<BaseException>)
            && instance.ty().as_object().issubclass(kind)?
        {
            return Ok(instance.clone());
        }
        let args = match value.filter(|value| !value.is_none()) {
            Some(value) => value.downcast::<Tuple>().map_or(std::slice::from_ref(value), |it| it),
            None => &[],
        };
        create_exception(class, Args::new(args)).inspect_err(|error| on_failure(class, error))
    }

    /// CPython: Python/errors.c:285 PyErr_SetNone
    pub fn from_type(kind: &'static BuiltinType) -> Self {
        Self::new(kind.get(), &[])
    }

    /// CPython: Python/errors.c:1249 PyErr_Format
    #[cold]
    pub fn format(kind: &'static BuiltinType, message: fmt::Arguments<'_>) -> Self {
        let Ok(message) = Str::try_from_format(message) else { return Self::no_memory() };
        Self::new(kind.get(), args![choices::message(message)])
    }

    /// As [`PyErr::format`], for a class that is made at run time.
    #[cold]
    pub fn format_with_type(kind: &Ref<Type>, message: fmt::Arguments<'_>) -> Self {
        let Ok(message) = Str::try_from_format(message) else { return Self::no_memory() };
        Self::set_object(kind.as_object(), Some(choices::message(message).as_object()))
    }

    /// CPython: Python/errors.c:794 PyErr_BadArgument
    #[cold]
    pub fn bad_argument() -> Self {
        type_error!("bad argument type for built-in operation")
    }

    /// CPython: Python/errors.c:1199 PyErr_BadInternalCall
    #[cold]
    pub fn bad_internal_call() -> Self {
        error!(SystemError, "bad argument to internal function")
    }

    /// CPython: Objects/exceptions.c:4077 _PyErr_NoMemory
    #[cold]
    pub fn no_memory() -> Self {
        Self(BaseException::new(exc::MemoryError.get(), Tuple::empty()))
    }

    /// CPython: Python/errors.c:258 _PyErr_SetKeyError
    pub fn key_error(key: &Object) -> Self {
        Self::raise(BaseException::new(exc::KeyError.get(), Tuple::new([key.clone()])))
    }

    /// A `StopIteration` with this value, whatever it is. `None` gives no arguments.
    pub fn stop_iteration(value: Object) -> Self {
        let args = if value.is_none() { &[] } else { std::slice::from_ref(&value) };
        Self::new(exc::StopIteration.get(), args)
    }

    pub fn from_errno(errno: i32, filenames: &[&Object]) -> Self {
        Self::from_errno_with_type(exc::OSError.get(), errno, filenames)
    }

    /// If a signal interrupted the call and its handler raises, that exception comes first.
    ///
    /// CPython: Python/errors.c:816 PyErr_SetFromErrnoWithFilenameObjects
    pub fn from_errno_with_type(kind: &Ref<Type>, errno: i32, filenames: &[&Object]) -> Self {
        if errno == libc::EINTR
            && let Err(error) = check_signals()
        {
            return error;
        }
        let message = if errno == 0 { "Error".into() } else { os::raw::strerror(errno) };
        let message = match decode_locale(message.as_encoded_bytes(), Some("surrogateescape")) {
            Ok(message) => choices::message(message),
            Err(error) => return error,
        };
        match *filenames {
            [] => Self::new(kind, args![errno, message]),
            [filename] => Self::new(kind, args![errno, message, filename]),
            [first, second, ..] => Self::new(kind, args![errno, message, first, 0, second]),
        }
    }

    pub fn from_io(error: &io::Error, filenames: &[&Object]) -> Self {
        match error.raw_os_error() {
            Some(errno) => Self::from_errno(errno, filenames),
            None if error.kind() == io::ErrorKind::OutOfMemory => Self::no_memory(),
            None => error!(OSError, "{error}"),
        }
    }

    /// CPython: Python/errors.c:1129 _PyErr_SetImportErrorSubclassWithNameFrom
    pub fn import_error(
        kind: &'static BuiltinType,
        message: Ref<Str>,
        name: Option<&Object>,
        path: Option<&Object>,
        name_from: Option<&Object>,
    ) -> Self {
        let message = choices::message(message);
        let kwnames = Tuple::from_slice(args![id!(name), id!(path), id!(name_from)]);
        let args = Args { values: args![message, name, path, name_from], kwnames: Some(&kwnames) };
        create_exception(kind.get(), args).map_or_else(|error| error, Self::raise)
    }

    pub fn unicode_encode_error(
        encoding: &str,
        text: &Ref<Str>,
        range: Range<usize>,
        reason: &str,
    ) -> Self {
        CodecError::new(encoding, text.into(), range, reason).raise()
    }

    pub fn unicode_decode_error(
        encoding: &str,
        bytes: &[u8],
        range: Range<usize>,
        reason: &str,
    ) -> Self {
        CodecError::new(encoding, Bytes::new(bytes).into(), range, reason).raise()
    }

    /// A corner of CPython that is missing here. It is reported again at exit, so that no
    /// `except` clause can turn it into a wrong answer.
    #[cold]
    pub fn not_implemented(what: impl fmt::Display) -> Self {
        let what = what.to_string();
        let error = error!(NotImplementedError, "not implemented in pyspec: {what}");
        let mut corners = UNIMPLEMENTED_CORNERS.borrow_mut();
        if !corners.contains(&what) {
            corners.push(what);
        }
        error
    }
}

/// CPython: Python/errors.c:130 get_normalization_failure_note
fn normalization_failure_note(class: &Type, value: Option<&Object>) -> Ref<Str> {
    let args = value.map_or_else(|| Ok(Str::new("<NULL>")), Object::repr);
    let args = args.unwrap_or_else(|_| Str::new("<unknown>"));
    str_format!("Normalization failed: type={} args={args}", class.name())
}

static UNIMPLEMENTED_CORNERS: Global<RefCell<Vec<String>>> = Global::new(RefCell::new(Vec::new()));

/// Each missing corner that the program has reached, once, in order.
pub fn unimplemented_corners() -> Vec<String> {
    UNIMPLEMENTED_CORNERS.borrow().clone()
}

/// Looking at an exception, and adding to it.
impl PyErr {
    #[inline]
    pub fn value(&self) -> &Ref<BaseException> {
        &self.0
    }

    #[inline]
    pub fn into_value(self) -> Ref<BaseException> {
        self.0
    }

    /// CPython: Python/errors.c:371 PyErr_ExceptionMatches
    #[inline]
    pub fn matches(&self, kind: &'static BuiltinType) -> bool {
        kind.check(self.0.as_object())
    }

    /// The value of a `StopIteration`. Any other error is handed back.
    pub fn into_stop_iteration_value(self) -> PyResult<Object> {
        self.0.stop_iteration_value().ok_or(self)
    }

    /// The `code` of a `SystemExit`.
    pub fn exit_code(&self) -> Option<Object> {
        self.0.exit_code()
    }

    /// The `errno` of an `OSError`.
    pub fn errno(&self) -> Option<i32> {
        self.0.errno()
    }

    /// CPython: Python/errors.c:754 _PyErr_FormatVFromCause
    pub fn with_cause(self, cause: PyErr) -> Self {
        self.0.set_cause(Some(cause.0.clone()));
        self.with_context(cause)
    }

    /// CPython: Python/errors.c:707 _PyErr_ChainExceptions1Tstate
    pub fn with_context(self, earlier: PyErr) -> Self {
        self.0.context.set(Some(earlier.0));
        self
    }

    /// CPython: Python/errors.c:1262 _PyErr_FormatNote
    pub fn with_note(self, note: fmt::Arguments<'_>) -> Self {
        match self.0.add_note(&choices::message(Str::from_format(note))) {
            Ok(()) => self,
            Err(error) => error.with_context(self),
        }
    }

    /// Gives an `AttributeError` that lacks them its `name` and `obj`.
    pub fn with_attribute_context(self, object: &Object, name: &Ref<Str>) -> Self {
        self.0.supply_attribute_context(object, name).err().unwrap_or(self)
    }

    /// Gives a `NameError` that lacks one its `name`.
    pub fn with_name(self, name: &Ref<Str>) -> Self {
        self.0.supply_name(name);
        self
    }
}

impl From<io::Error> for PyErr {
    fn from(error: io::Error) -> Self {
        Self::from_io(&error, &[])
    }
}

impl From<Errno> for PyErr {
    fn from(errno: Errno) -> Self {
        Self::from_errno(errno as i32, &[])
    }
}

impl From<TryReserveError> for PyErr {
    fn from(_: TryReserveError) -> Self {
        Self::no_memory()
    }
}

impl fmt::Debug for PyErr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exception = self.0.as_object();
        match exception.str() {
            Ok(message) => write!(f, "{}: {message}", exception.type_name()),
            Err(_) => f.write_str(&exception.type_name()),
        }
    }
}

/// Turns one kind of exception into `None`: `dict.del(key).catch(&exc::KeyError)?`.
pub trait Catch<T> {
    fn catch(self, kind: &'static BuiltinType) -> PyResult<Option<T>>;
}

impl<T> Catch<T> for PyResult<T> {
    #[inline]
    fn catch(self, kind: &'static BuiltinType) -> PyResult<Option<T>> {
        match self {
            Err(error) if error.matches(kind) => Ok(None),
            result => result.map(Some),
        }
    }
}

/// Whether an exception, or its class, is caught by a class or a tuple of them. It goes by the
/// MRO alone and calls no `__subclasscheck__`.
///
/// CPython: Python/errors.c:332 PyErr_GivenExceptionMatches
pub fn given_exception_matches(given: &Object, expected: &Object) -> bool {
    if let Some(choices) = expected.downcast::<Tuple>() {
        return choices.iter().any(|choice| given_exception_matches(given, choice));
    }
    let class = if given.is_instance::<BaseException>() { &given.ty().into() } else { given };
    match (class.downcast::<Type>(), expected.downcast::<Type>()) {
        _ if class.is(expected) => true,
        (Some(subclass), Some(base)) => is_exception_class(expected) && subclass.is_subtype(base),
        _ => false,
    }
}

/// CPython: Include/pyerrors.h:60 PyExceptionClass_Check
#[inline]
pub fn is_exception_class(object: &Object) -> bool {
    object.downcast::<Type>().is_some_and(|class| class.has_flag(TypeFlags::BASE_EXC_SUBCLASS))
}

/// CPython: Python/errors.c:640 _PyErr_StackItemToExcInfoTuple
pub fn exc_info_tuple(exception: Option<Ref<BaseException>>) -> Object {
    match exception {
        Some(exception) => (exception.ty(), &exception, exception.traceback.get()).into(),
        None => ((), (), ()).into(),
    }
}

/// Makes an exception class. The name is `module.class`, and no bases means `Exception`.
///
/// CPython: Python/errors.c:1343 PyErr_NewExceptionWithDoc
pub fn new_exception(name: &str, doc: Option<&str>, bases: &[Object]) -> PyResult<Ref<Type>> {
    let Some((module, name)) = name.rsplit_once('.') else {
        return Err(error!(SystemError, "PyErr_NewException: name must be module.class"));
    };
    let namespace = Dict::new();
    if let Some(doc) = doc {
        namespace.set(id!(__doc__), doc)?;
    }
    namespace.set(id!(__module__), module)?;
    let default_bases = args![&exc::Exception];
    let bases = Tuple::from_slice(if bases.is_empty() { default_bases } else { bases });
    let class = TYPE_TYPE.get().as_object().call(args![name, bases, namespace])?;
    class.into_downcast().map_err(|_| PyErr::bad_internal_call())
}
