//! The built-in exceptions.
//!
//! All of them share the payload [`BaseException`]. What a subtype adds lives in fixed fields,
//! which a small enum names, and its nominal `basicsize` makes layouts conflict as CPython's do.
//! Raising one needs its type's slots and never its dictionary.
//!
//! There is no reserve of `MemoryError` instances: only a large allocation can fail here.

/// Declares exception types: `Name(Base) { further entries of its TypeSpec }`.
///
/// CPython: Objects/exceptions.c:696 ComplexExtendsException
macro_rules! exceptions {
    ($($(#[$($doc:tt)*])* $name:ident($base:path) { $($entry:tt)* })*) => {$(
        #[builtin_type(shares = BaseException)]
        $(#[$($doc)*])*
        #[allow(non_upper_case_globals)]
        pub static $name: BuiltinType = TypeSpec {
            name: stringify!($name),
            base: $base,
            flags: BASETYPE | HAVE_GC | BASE_EXC_SUBCLASS,
            has_dict: true,
            $($entry)*
        };
    )*};
}

mod base;
mod detailed;
mod group;
mod os_error;
mod simple;
mod unicode;

pub use base::*;
pub use detailed::*;
pub use group::*;
pub use os_error::*;
pub use simple::*;
pub use unicode::*;

use crate::prelude::*;

/// Every base comes before its subtypes. This is also their order in `builtins`.
///
/// CPython: Objects/exceptions.c:4322 static_exceptions
#[rustfmt::skip]
pub static STATIC_EXCEPTIONS: &[&BuiltinType] = &[
    &BaseException,

    &BaseExceptionGroup, &Exception, &GeneratorExit, &KeyboardInterrupt, &SystemExit,

    &ArithmeticError, &AssertionError, &AttributeError, &BufferError, &EOFError, &ImportError,
    &LookupError, &MemoryError, &NameError, &OSError, &ReferenceError, &RuntimeError,
    &StopAsyncIteration, &StopIteration, &SyntaxError, &SystemError, &TypeError, &ValueError,
    &Warning,

    &FloatingPointError, &OverflowError, &ZeroDivisionError,
    &BytesWarning, &DeprecationWarning, &EncodingWarning, &FutureWarning, &ImportWarning,
    &PendingDeprecationWarning, &ResourceWarning, &RuntimeWarning, &SyntaxWarning,
    &UnicodeWarning, &UserWarning,
    &BlockingIOError, &ChildProcessError, &ConnectionError, &FileExistsError, &FileNotFoundError,
    &InterruptedError, &IsADirectoryError, &NotADirectoryError, &PermissionError,
    &ProcessLookupError, &TimeoutError,
    &IndentationError, &_IncompleteInputError, &IndexError, &KeyError, &ModuleNotFoundError,
    &NotImplementedError, &PythonFinalizationError, &RecursionError, &UnboundLocalError,
    &UnicodeError,

    &BrokenPipeError, &ConnectionAbortedError, &ConnectionRefusedError, &ConnectionResetError,
    &TabError, &UnicodeDecodeError, &UnicodeEncodeError, &UnicodeTranslateError,
];

/// CPython: Objects/exceptions.c:4514 _PyBuiltins_AddExceptions
pub fn add_exceptions(builtins: &Ref<Module>) -> PyResult<()> {
    for &exception in STATIC_EXCEPTIONS {
        builtins.add(exception.spec.name, exception)?;
    }
    builtins.add("ExceptionGroup", exception_group_type()?)?;
    builtins.add("EnvironmentError", &OSError)?;
    builtins.add("IOError", &OSError)
}
