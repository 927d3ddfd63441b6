//! The module `_json`.

mod encoder;
mod scanner;

use encoder::{ENCODER_TYPE, encode_basestring, encode_basestring_ascii};
use pyspec_runtime::prelude::*;
use scanner::{SCANNER_TYPE, scanstring};

fn require_string(text: &Object) -> PyResult<&Ref<Str>> {
    let error = || type_error!("first argument must be a string, not {:.80}", text.type_name());
    text.downcast().ok_or_else(error)
}

/// CPython: Modules/_json.c:1940 _json_exec
fn json_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("make_scanner", &SCANNER_TYPE)?;
    module.add("make_encoder", &ENCODER_TYPE)
}

/// The native decoder and encoder of the json package.
#[builtin_module]
pub static JSON_MODULE: ModuleDef = ModuleDef {
    name: "_json",
    methods: [encode_basestring_ascii, encode_basestring, scanstring],
    exec: json_exec,
};
