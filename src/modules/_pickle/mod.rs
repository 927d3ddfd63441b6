//! The module `_pickle`.
//!
//! A `Pickler` or `Unpickler` holds what outlives one call. The work of a call is done by a
//! `Dump`, which writes to an `Output`, or a `Load`, which reads from an `Input`.

mod dump;
mod input;
mod load;
mod memo;
mod names;
mod opcode;
mod output;
mod pickler;
mod reduce;
mod unpickler;

use pickler::{PICKLER_TYPE, pickle_dump, pickle_dumps};
use pyspec_runtime::objects::picklebufobject::PICKLE_BUFFER_TYPE;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;
use unpickler::{UNPICKLER_TYPE, pickle_load, pickle_loads};

const HIGHEST_PROTOCOL: u8 = 5;
const DEFAULT_PROTOCOL: u8 = 5;

static PICKLE_ERROR: ModuleException = ModuleException::new("_pickle.PickleError", &exc::Exception);
static PICKLING_ERROR: ModuleException =
    ModuleException::derived("_pickle.PicklingError", &PICKLE_ERROR);
static UNPICKLING_ERROR: ModuleException =
    ModuleException::derived("_pickle.UnpicklingError", &PICKLE_ERROR);

macro_rules! pickling_error {
    ($($format:tt)*) => { super::PICKLING_ERROR.with_message(format_args!($($format)*)) };
}

macro_rules! unpickling_error {
    ($($format:tt)*) => { super::UNPICKLING_ERROR.with_message(format_args!($($format)*)) };
}

use {pickling_error, unpickling_error};

/// Does the work unless the pickler or unpickler that owns the flag is at work already.
fn exclusively<T>(
    running: &Cell<bool>,
    owner: &str,
    work: impl FnOnce() -> PyResult<T>,
) -> PyResult<T> {
    if running.replace(true) {
        return Err(error!(RuntimeError, "{owner} object is already used"));
    }
    let result = work();
    running.set(false);
    result
}

fn as_pair(object: &Object) -> Option<&[Object; 2]> {
    object.downcast::<Tuple>().and_then(|tuple| tuple[..].try_into().ok())
}

/// CPython: Modules/_pickle.c:8199 _pickle_exec
fn pickle_exec(module: &Ref<Module>) -> PyResult<()> {
    for class in [&PICKLE_ERROR, &PICKLING_ERROR, &UNPICKLING_ERROR] {
        class.add_to(module)?;
    }
    names::tables().map(drop)
}

/// The native implementation behind the pickle module.
///
/// CPython: Modules/_pickle.c:213 _picklemodule
#[builtin_module]
pub static PICKLE_MODULE: ModuleDef = ModuleDef {
    name: "_pickle",
    hidden_types: [memo::PICKLER_MEMO_PROXY_TYPE, memo::UNPICKLER_MEMO_PROXY_TYPE],
    methods: [pickle_dump, pickle_dumps, pickle_load, pickle_loads],
    types: [PICKLE_BUFFER_TYPE, PICKLER_TYPE, UNPICKLER_TYPE],
    exec: pickle_exec,
};
