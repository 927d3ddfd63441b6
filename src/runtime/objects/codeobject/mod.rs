//! Code objects.

use crate::prelude::*;
use crate::python::opcode::CodeUnit;

bitflags::bitflags! {
    /// The bits of `co_flags`.
    #[derive(Clone, Copy, PartialEq, Eq, Default)]
    pub struct CodeFlags: u32 {
        const OPTIMIZED = 0x1;
        const NEWLOCALS = 0x2;
        const VARARGS = 0x4;
        const VARKEYWORDS = 0x8;
        const NESTED = 0x10;
        const GENERATOR = 0x20;
        const COROUTINE = 0x80;
        const ITERABLE_COROUTINE = 0x100;
        const ASYNC_GENERATOR = 0x200;
        const HAS_DOCSTRING = 0x400_0000;
        const METHOD = 0x800_0000;
    }

    /// What a slot of `localsplus` is: C's `CO_FAST_*`.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct VariableKind: u8 {
        const ARG_POS = 0x02;
        const ARG_KW = 0x04;
        const ARG_VAR = 0x08;
        const HIDDEN = 0x10;
        const LOCAL = 0x20;
        const CELL = 0x40;
        const FREE = 0x80;
    }
}

/// CPython: Include/cpython/code.h:0 PyCodeObject
pub struct Code {
    /// `co_code_adaptive`: the specialiser rewrites it in place.
    pub instructions: Box<[Cell<CodeUnit>]>,
    pub consts: Ref<Tuple>,
    pub names: Box<[Ref<Str>]>,
    pub localsplusnames: Box<[Ref<Str>]>,
    pub localspluskinds: Box<[VariableKind]>,
    pub exceptiontable: Ref<Bytes>,
    pub linetable: Ref<Bytes>,
    pub flags: CodeFlags,
    pub argcount: usize,
    pub posonlyargcount: usize,
    pub kwonlyargcount: usize,
    pub nlocals: usize,
    pub ncellvars: usize,
    pub nfreevars: usize,
    pub stacksize: u32,
    pub firstlineno: i32,
    /// The index of the first `RESUME`.
    pub first_traceable: usize,
    /// Unique to this object, or zero once versions have run out.
    pub version: u32,
    pub filename: Field<Ref<Str>>,
    pub name: Ref<Str>,
    pub qualname: Ref<Str>,
}

impl Trace for Code {}

impl Code {
    /// `PyCode_Addr2Line`, for the index of a code unit.
    pub fn line_at(&self, index: usize) -> Option<i32> {
        todo!()
    }
}

#[builtin_type(Code)]
pub static CODE_TYPE: BuiltinType = TypeSpec { name: "code" };
