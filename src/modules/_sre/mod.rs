//! `_sre`: the engine behind `re`, which parses and compiles patterns in Python.
//!
//! Pattern code is checked and decoded once, into a [`program::Program`]. The matcher runs that
//! on stacks of its own, so neither a long text nor a deep pattern uses the native stack.

mod characters;
mod first;
mod matched;
mod matcher;
mod pattern;
mod program;
mod scanner;
mod subject;
mod template;

use characters::Case;
use pattern::sre_compile;
use pyspec_runtime::objects::unicodectype;
use pyspec_runtime::prelude::*;
use template::sre_template;

/// The version of the pattern code, which `re` compares with its own.
const MAGIC: u32 = 20_230_612;
const CODE_SIZE: usize = size_of::<u32>();

/// The number of bytes in one word of pattern code.
///
/// CPython: Modules/_sre/sre.c:418 _sre_getcodesize_impl
#[clinic(getcodesize())]
fn sre_getcodesize() -> usize {
    CODE_SIZE
}

/// CPython: Modules/_sre/sre.c:433 _sre_ascii_iscased_impl
#[clinic(ascii_iscased(character, /))]
fn sre_ascii_iscased(character: i32) -> bool {
    u8::try_from(character).is_ok_and(|byte| byte.is_ascii_alphabetic())
}

/// CPython: Modules/_sre/sre.c:449 _sre_unicode_iscased_impl
#[clinic(unicode_iscased(character, /))]
fn sre_unicode_iscased(character: i32) -> bool {
    let ch = character as u32;
    ch != unicodectype::to_lowercase(ch) || ch != unicodectype::to_uppercase(ch)
}

/// CPython: Modules/_sre/sre.c:465 _sre_ascii_tolower_impl
#[clinic(ascii_tolower(character, /))]
fn sre_ascii_tolower(character: i32) -> i32 {
    Case::Ascii.lower(character as u32) as i32
}

/// CPython: Modules/_sre/sre.c:480 _sre_unicode_tolower_impl
#[clinic(unicode_tolower(character, /))]
fn sre_unicode_tolower(character: i32) -> i32 {
    Case::Unicode.lower(character as u32) as i32
}

/// Patterns and matches never change, so each is its own copy.
#[clinic(__copy__(self))]
fn copy(this: &Object) -> Object {
    this.clone()
}

/// Patterns and matches never change, so each is its own copy.
#[clinic(__deepcopy__(self, memo, /))]
fn deepcopy(this: &Object, _memo: &Object) -> Object {
    this.clone()
}

/// CPython: Modules/_sre/sre.c:3399 sre_exec
fn sre_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("MAGIC", MAGIC)?;
    module.add("CODESIZE", CODE_SIZE)?;
    module.add("MAXREPEAT", program::MAX_REPEAT)?;
    module.add("MAXGROUPS", program::MAX_GROUPS)?;
    // This is what the attribute reads in CPython. It is no statement about this code.
    module.add("copyright", " SRE 2.2.2 Copyright (c) 1997-2002 by Secret Labs AB ")
}

/// CPython: Modules/_sre/sre.c:392 sremodule
#[builtin_module]
pub static SRE_MODULE: ModuleDef = ModuleDef {
    name: "_sre",
    hidden_types: [
        pattern::PATTERN_TYPE,
        matched::MATCH_TYPE,
        scanner::SCANNER_TYPE,
        template::TEMPLATE_TYPE,
    ],
    methods: [
        sre_compile,
        sre_template,
        sre_getcodesize,
        sre_ascii_iscased,
        sre_unicode_iscased,
        sre_ascii_tolower,
        sre_unicode_tolower,
    ],
    exec: sre_exec,
};
