//! The built-in exceptions.

use crate::prelude::*;

/// The payload of every exception.
#[derive(Trace)]
pub struct BaseException {
    pub args: Field<Ref<Tuple>>,
    pub traceback: Field<Option<Ref<crate::python::traceback::Traceback>>>,
    pub context: Field<Option<Ref<BaseException>>>,
    pub cause: Field<Option<Ref<BaseException>>>,
    pub suppress_context: Cell<bool>,
}

#[builtin_type(BaseException)]
#[allow(non_upper_case_globals)]
pub static BaseException: BuiltinType = TypeSpec { name: "BaseException" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static BaseExceptionGroup: BuiltinType = TypeSpec { name: "BaseExceptionGroup" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static Exception: BuiltinType = TypeSpec { name: "Exception" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static GeneratorExit: BuiltinType = TypeSpec { name: "GeneratorExit" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static KeyboardInterrupt: BuiltinType = TypeSpec { name: "KeyboardInterrupt" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static SystemExit: BuiltinType = TypeSpec { name: "SystemExit" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ArithmeticError: BuiltinType = TypeSpec { name: "ArithmeticError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static AssertionError: BuiltinType = TypeSpec { name: "AssertionError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static AttributeError: BuiltinType = TypeSpec { name: "AttributeError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static BufferError: BuiltinType = TypeSpec { name: "BufferError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static EOFError: BuiltinType = TypeSpec { name: "EOFError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ImportError: BuiltinType = TypeSpec { name: "ImportError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static LookupError: BuiltinType = TypeSpec { name: "LookupError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static MemoryError: BuiltinType = TypeSpec { name: "MemoryError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static NameError: BuiltinType = TypeSpec { name: "NameError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static OSError: BuiltinType = TypeSpec { name: "OSError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ReferenceError: BuiltinType = TypeSpec { name: "ReferenceError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static RuntimeError: BuiltinType = TypeSpec { name: "RuntimeError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static StopAsyncIteration: BuiltinType = TypeSpec { name: "StopAsyncIteration" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static StopIteration: BuiltinType = TypeSpec { name: "StopIteration" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static SyntaxError: BuiltinType = TypeSpec { name: "SyntaxError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static SystemError: BuiltinType = TypeSpec { name: "SystemError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static TypeError: BuiltinType = TypeSpec { name: "TypeError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ValueError: BuiltinType = TypeSpec { name: "ValueError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static Warning: BuiltinType = TypeSpec { name: "Warning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static FloatingPointError: BuiltinType = TypeSpec { name: "FloatingPointError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static OverflowError: BuiltinType = TypeSpec { name: "OverflowError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ZeroDivisionError: BuiltinType = TypeSpec { name: "ZeroDivisionError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static BytesWarning: BuiltinType = TypeSpec { name: "BytesWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static DeprecationWarning: BuiltinType = TypeSpec { name: "DeprecationWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static EncodingWarning: BuiltinType = TypeSpec { name: "EncodingWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static FutureWarning: BuiltinType = TypeSpec { name: "FutureWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ImportWarning: BuiltinType = TypeSpec { name: "ImportWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static PendingDeprecationWarning: BuiltinType = TypeSpec { name: "PendingDeprecationWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ResourceWarning: BuiltinType = TypeSpec { name: "ResourceWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static RuntimeWarning: BuiltinType = TypeSpec { name: "RuntimeWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static SyntaxWarning: BuiltinType = TypeSpec { name: "SyntaxWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static UnicodeWarning: BuiltinType = TypeSpec { name: "UnicodeWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static UserWarning: BuiltinType = TypeSpec { name: "UserWarning" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static BlockingIOError: BuiltinType = TypeSpec { name: "BlockingIOError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ChildProcessError: BuiltinType = TypeSpec { name: "ChildProcessError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ConnectionError: BuiltinType = TypeSpec { name: "ConnectionError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static FileExistsError: BuiltinType = TypeSpec { name: "FileExistsError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static FileNotFoundError: BuiltinType = TypeSpec { name: "FileNotFoundError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static InterruptedError: BuiltinType = TypeSpec { name: "InterruptedError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static IsADirectoryError: BuiltinType = TypeSpec { name: "IsADirectoryError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static NotADirectoryError: BuiltinType = TypeSpec { name: "NotADirectoryError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static PermissionError: BuiltinType = TypeSpec { name: "PermissionError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ProcessLookupError: BuiltinType = TypeSpec { name: "ProcessLookupError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static TimeoutError: BuiltinType = TypeSpec { name: "TimeoutError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static IndentationError: BuiltinType = TypeSpec { name: "IndentationError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static _IncompleteInputError: BuiltinType = TypeSpec { name: "_IncompleteInputError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static IndexError: BuiltinType = TypeSpec { name: "IndexError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static KeyError: BuiltinType = TypeSpec { name: "KeyError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ModuleNotFoundError: BuiltinType = TypeSpec { name: "ModuleNotFoundError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static NotImplementedError: BuiltinType = TypeSpec { name: "NotImplementedError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static PythonFinalizationError: BuiltinType = TypeSpec { name: "PythonFinalizationError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static RecursionError: BuiltinType = TypeSpec { name: "RecursionError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static UnboundLocalError: BuiltinType = TypeSpec { name: "UnboundLocalError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static UnicodeError: BuiltinType = TypeSpec { name: "UnicodeError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static BrokenPipeError: BuiltinType = TypeSpec { name: "BrokenPipeError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ConnectionAbortedError: BuiltinType = TypeSpec { name: "ConnectionAbortedError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ConnectionRefusedError: BuiltinType = TypeSpec { name: "ConnectionRefusedError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static ConnectionResetError: BuiltinType = TypeSpec { name: "ConnectionResetError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static TabError: BuiltinType = TypeSpec { name: "TabError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static UnicodeDecodeError: BuiltinType = TypeSpec { name: "UnicodeDecodeError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static UnicodeEncodeError: BuiltinType = TypeSpec { name: "UnicodeEncodeError" };
#[builtin_type(shares = BaseException)]
#[allow(non_upper_case_globals)]
pub static UnicodeTranslateError: BuiltinType = TypeSpec { name: "UnicodeTranslateError" };

impl BaseException {
    /// `PyException_SetCause`: also sets `__suppress_context__`.
    pub fn set_cause(&self, cause: Option<Ref<BaseException>>) {
        todo!()
    }
    /// `PyException_SetTraceback`.
    pub fn set_traceback(&self, traceback: &Object) -> PyResult<()> {
        todo!()
    }
}
impl Ref<BaseException> {
    /// `_PyException_AddNote`.
    pub fn add_note(&self, note: &Ref<Str>) -> PyResult<()> {
        todo!()
    }
    /// The `value` of a `StopIteration`, and `None` for any other exception.
    pub fn stop_iteration_value(&self) -> Option<Object> {
        todo!()
    }
    /// The members of a group, and `None` for any other exception.
    pub fn group_exceptions(&self) -> Option<Ref<Tuple>> {
        todo!()
    }
}
/// `ExceptionGroup`, which is a heap type.
pub fn exception_group_type() -> PyResult<Ref<Type>> {
    todo!()
}
/// `_PyExc_CreateExceptionGroup`.
pub fn create_exception_group(message: &str, exceptions: Object) -> PyResult<Ref<BaseException>> {
    todo!()
}
/// `_PyExc_PrepReraiseStar`.
pub fn prep_reraise_star(
    original: &Ref<BaseException>,
    raised: &[Object],
) -> PyResult<Option<Ref<BaseException>>> {
    todo!()
}
/// `_PyBuiltins_AddExceptions`. The `builtins` module's own `exec` does not call it.
pub fn add_exceptions(builtins: &Ref<Module>) -> PyResult<()> {
    todo!()
}
