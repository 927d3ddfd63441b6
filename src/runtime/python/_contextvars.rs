//! The module `_contextvars`.

use crate::prelude::*;
use crate::python::context::{CONTEXT_TYPE, CONTEXT_VAR_TYPE, Context, TOKEN_TYPE};

/// CPython: Python/_contextvars.c:16 _contextvars_copy_context_impl
#[clinic(copy_context())]
fn copy_context() -> Ref<Context> {
    Context::current().copy()
}

/// Variables whose values belong to the current thread or task.
#[builtin_module]
pub static CONTEXTVARS_MODULE: ModuleDef = ModuleDef {
    name: "_contextvars",
    methods: [copy_context],
    types: [CONTEXT_TYPE, CONTEXT_VAR_TYPE, TOKEN_TYPE],
};
