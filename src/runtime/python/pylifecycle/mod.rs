//! Starting and ending the interpreter.

/// `Py_FatalError`.
pub fn fatal_error(function: &str, message: &str) -> ! {
    todo!()
}
