//! The exceptions that add nothing to `BaseException` but a name.

use super::base::{base_exception_new, base_exception_vectorcall};
use crate::prelude::*;

/// CPython: Objects/exceptions.c:662 SimpleExtendsException
macro_rules! simple_exceptions {
    ($($(#[$($doc:tt)*])* $name:ident($base:ident);)*) => {
        exceptions! {$(
            $(#[$($doc)*])*
            $name($base) { tp_new: base_exception_new, tp_vectorcall: base_exception_vectorcall }
        )*}
    };
}

simple_exceptions! {
    /// The base of the exceptions that a program is expected to handle.
    Exception(BaseException);
    /// Thrown into a generator or a coroutine to close it.
    GeneratorExit(BaseException);
    /// The user pressed the interrupt key.
    KeyboardInterrupt(BaseException);

    /// The base of the errors of arithmetic.
    ArithmeticError(Exception);
    /// An `assert` statement did not hold.
    AssertionError(Exception);
    /// A buffer cannot be exported or resized as asked.
    BufferError(Exception);
    /// The input ended before anything was read.
    EOFError(Exception);
    /// The base of the errors for a missing key or index.
    LookupError(Exception);
    /// A weak proxy was used after its object had died.
    ReferenceError(Exception);
    /// An error that fits no other kind.
    RuntimeError(Exception);
    /// An asynchronous iterator has no more items.
    StopAsyncIteration(Exception);
    /// The interpreter found itself in a state that should be impossible.
    SystemError(Exception);
    /// An operation was given an object of the wrong type.
    TypeError(Exception);
    /// An operation was given the right type of object, with a value that it cannot use.
    ValueError(Exception);

    /// A floating-point operation trapped.
    FloatingPointError(ArithmeticError);
    /// A number does not fit where it has to go.
    OverflowError(ArithmeticError);
    /// A divisor was zero.
    ZeroDivisionError(ArithmeticError);
    /// A sequence has no item at that position.
    IndexError(LookupError);
    /// The operation has not been written, or is left to a subclass.
    NotImplementedError(RuntimeError);
    /// The operation is not possible while the interpreter shuts down.
    PythonFinalizationError(RuntimeError);
    /// Calls are nested too deeply.
    RecursionError(RuntimeError);
    /// The base of the errors in encoding, decoding and translating text.
    UnicodeError(ValueError);

    /// The base of all categories of warnings.
    Warning(Exception);
    /// Warns that bytes are being mixed with text.
    BytesWarning(Warning);
    /// Warns developers that a feature is going away.
    DeprecationWarning(Warning);
    /// Warns that an encoding was left to the locale.
    EncodingWarning(Warning);
    /// Warns users that the meaning of something is going to change.
    FutureWarning(Warning);
    /// Warns of something amiss in importing a module.
    ImportWarning(Warning);
    /// Warns that a feature is going to be deprecated.
    PendingDeprecationWarning(Warning);
    /// Warns that a resource was not released.
    ResourceWarning(Warning);
    /// Warns of suspicious behaviour while the program runs.
    RuntimeWarning(Warning);
    /// Warns of source that is valid, but probably wrong.
    SyntaxWarning(Warning);
    /// Warns of trouble in converting text.
    UnicodeWarning(Warning);
    /// The default category of `warnings.warn`.
    UserWarning(Warning);
}

exceptions! {
    /// There is not enough memory.
    MemoryError(Exception) { tp_new: base_exception_new }
}
