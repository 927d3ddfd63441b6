//! The module `_typing`.

use pyspec_runtime::objects::typevarobject::{
    GENERIC_TYPE, PARAMSPEC_ARGS_TYPE, PARAMSPEC_KWARGS_TYPE, PARAMSPEC_TYPE, TYPE_ALIAS_TYPE,
    TYPEVAR_TYPE, TYPEVARTUPLE_TYPE, no_default,
};
use pyspec_runtime::objects::unionobject::UNION_TYPE;
use pyspec_runtime::prelude::*;

/// CPython: Modules/_typingmodule.c:31 _typing__idfunc
#[clinic(_idfunc(x, /))]
fn idfunc(x: Object) -> Object {
    x
}

/// CPython: Modules/_typingmodule.c:47 _typing_exec
fn typing_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("NoDefault", no_default())
}

/// The parts of the typing module that the language itself needs.
#[builtin_module]
pub static TYPING_MODULE: ModuleDef = ModuleDef {
    name: "_typing",
    methods: [idfunc],
    types: [
        TYPEVAR_TYPE,
        TYPEVARTUPLE_TYPE,
        PARAMSPEC_TYPE,
        PARAMSPEC_ARGS_TYPE,
        PARAMSPEC_KWARGS_TYPE,
        GENERIC_TYPE,
        TYPE_ALIAS_TYPE,
        UNION_TYPE,
    ],
    exec: typing_exec,
};
