//! Looking names up in namespaces, and the errors for names that are not there.

use crate::objects::codeobject::Code;
use crate::prelude::*;
use crate::python::frame::InterpreterFrame;

static COMMON_CONSTANTS: Global<Field<Option<Ref<Tuple>>>> = Global::new(Field::new(None));

/// Remembers the built-ins of `LOAD_COMMON_CONSTANT`, before a program can rebind them.
///
/// CPython: Python/pylifecycle.c:774 pycore_init_builtins
pub fn init_common_constants(builtins: &Dict) {
    let names = [id!(AssertionError), id!(NotImplementedError), id!(tuple), id!(all), id!(any)];
    COMMON_CONSTANTS.set(Some(Tuple::new(names.map(|name| builtins.get_str(name).into()))));
}

pub(crate) fn common_constant(index: usize) -> Option<Object> {
    COMMON_CONSTANTS.get()?.get(index).cloned()
}

/// CPython: Python/ceval.c:3604 _PyEval_LoadGlobalStackRef
pub(crate) fn load_global(frame: &InterpreterFrame, name: &Ref<Str>) -> PyResult<Object> {
    match mapping::get_optional_item(frame.globals().as_object(), name.as_object())? {
        Some(value) => Ok(value),
        None => load_builtin(frame, name),
    }
}

/// Unlike `LOAD_GLOBAL`, this reads a subclass of `dict` as if it overrode nothing.
///
/// CPython: Python/ceval.c:3668 _PyEval_LoadName
pub(crate) fn load_name(frame: &InterpreterFrame, name: &Ref<Str>) -> PyResult<Object> {
    let locals = frame.locals.get().ok_or_else(|| error!(SystemError, "no locals found"))?;
    if let Some(value) = mapping::get_optional_item(&locals, name.as_object())? {
        return Ok(value);
    }
    match frame.globals().get(name.as_object())? {
        Some(value) => Ok(value),
        None => load_builtin(frame, name),
    }
}

fn load_builtin(frame: &InterpreterFrame, name: &Ref<Str>) -> PyResult<Object> {
    mapping::get_optional_item(frame.builtins(), name.as_object())?.ok_or_else(|| name_error(name))
}

/// CPython: Python/ceval.c:3456 _PyEval_FormatExcCheckArg
#[cold]
pub fn name_error(name: &Ref<Str>) -> PyErr {
    match name.as_utf8() {
        Ok(text) => {
            let clipped = &text[..text.floor_char_boundary(200)];
            error!(NameError, "name '{clipped}' is not defined").with_name(name)
        }
        Err(error) => error,
    }
}

/// The error for reading or deleting a variable that has no value.
///
/// CPython: Python/ceval.c:3485 _PyEval_FormatExcUnbound
#[cold]
pub(crate) fn unbound_variable(code: &Code, index: usize) -> PyErr {
    let Some(name) = code.localsplusnames.get(index) else { return super::malformed() };
    if index + code.nfreevars < code.localsplusnames.len() {
        return error!(
            UnboundLocalError,
            "cannot access local variable '{name}' where it is not associated with a value"
        );
    }
    let error = error!(
        NameError,
        "cannot access free variable '{name}' where it is not associated with a value in \
         enclosing scope"
    );
    error.with_name(name)
}
