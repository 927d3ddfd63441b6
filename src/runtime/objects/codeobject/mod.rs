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
        const FUTURE_DIVISION = 0x2_0000;
        const FUTURE_ABSOLUTE_IMPORT = 0x4_0000;
        const FUTURE_WITH_STATEMENT = 0x8_0000;
        const FUTURE_PRINT_FUNCTION = 0x10_0000;
        const FUTURE_UNICODE_LITERALS = 0x20_0000;
        const FUTURE_BARRY_AS_BDFL = 0x40_0000;
        const FUTURE_GENERATOR_STOP = 0x80_0000;
        const FUTURE_ANNOTATIONS = 0x100_0000;
        const NO_MONITORING_EVENTS = 0x200_0000;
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

    /// `PyCode_Addr2Location`, for the index of a code unit. What is unknown is -1.
    pub fn location_at(&self, index: usize) -> Location {
        todo!()
    }

    /// The ranges of code units with their lines, as `co_lines()` gives them.
    pub fn line_ranges(&self) -> impl Iterator<Item = (std::ops::Range<usize>, Option<i32>)> {
        std::iter::from_fn(|| todo!())
    }

    /// `_Py_GetBaseCodeUnit`: the instruction at `index`, as it was before specialisation.
    pub fn base_unit(&self, index: usize) -> CodeUnit {
        todo!()
    }

    /// `PyCode_NewEmpty`.
    pub fn new_empty(filename: Ref<Str>, name: &str, firstlineno: i32) -> PyResult<Ref<Code>> {
        todo!()
    }

    /// `_PyCode_GetCode`.
    pub fn code(&self) -> Ref<Bytes> {
        todo!()
    }

    pub fn varnames(&self) -> Ref<Tuple> {
        todo!()
    }

    pub fn cellvars(&self) -> Ref<Tuple> {
        todo!()
    }

    pub fn freevars(&self) -> Ref<Tuple> {
        todo!()
    }
}

/// CPython: Include/internal/pycore_symtable.h:0 _Py_SourceLocation
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Location {
    pub lineno: i32,
    pub end_lineno: i32,
    pub col_offset: i32,
    pub end_col_offset: i32,
}

#[builtin_type(Code)]
pub static CODE_TYPE: BuiltinType = TypeSpec { name: "code" };
