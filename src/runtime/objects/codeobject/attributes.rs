//! The `code` type: comparison, hashing and attributes.

use super::constructor::{code_new, code_replace};
use super::iterators::{code_branches, code_lines, code_positions};
use super::{Code, is_same_constant};
use crate::prelude::*;
use crate::python::_warnings;
use crate::python::opcode::CodeUnit;

const BASIC_SIZE: usize = 208;

/// CPython: Objects/codeobject.c:2578 code_repr
#[slot]
fn code_repr(this: &Ref<Code>) -> Ref<Str> {
    let (name, address, filename) = (&this.name, this.as_object().address(), this.filename.get());
    let line = if this.firstlineno == 0 { -1 } else { this.firstlineno };
    str_format!("<code object {name} at {address:#x}, file \"{filename}\", line {line}>")
}

impl Code {
    /// The numbers that equality and the hash take in.
    fn significant_numbers(&self) -> [i64; 6] {
        [
            self.argcount as i64,
            self.posonlyargcount as i64,
            self.kwonlyargcount as i64,
            self.flags.bits().into(),
            self.firstlineno.into(),
            self.instructions.len() as i64,
        ]
    }

    /// The objects that they take in, after the name and the constants.
    fn significant_tables(&self) -> [&Object; 4] {
        [
            self.names.tuple().as_object(),
            self.localsplusnames.tuple().as_object(),
            self.linetable.as_object(),
            self.exceptiontable.as_object(),
        ]
    }

    fn equals(&self, other: &Code) -> PyResult<bool> {
        if !self.name.as_object().equals(other.name.as_object())?
            || self.significant_numbers() != other.significant_numbers()
            || !self.base_units(0).eq(other.base_units(0))
            || !is_same_constant(self.consts.as_object(), other.consts.as_object())?
        {
            return Ok(false);
        }
        for (mine, theirs) in self.significant_tables().into_iter().zip(other.significant_tables())
        {
            if !mine.equals(theirs)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The file name, the qualified name and the stack size do not count.
///
/// CPython: Objects/codeobject.c:2598 code_richcompare
#[slot]
fn code_richcompare(this: &Code, other: &Object, op: CompareOp) -> PyResult<Object> {
    match other.downcast::<Code>() {
        Some(other) if op.is_equality() => Ok(op.apply(this.equals(other)?, true).into()),
        _ => Ok(not_implemented()),
    }
}

/// CPython: Objects/codeobject.c:2687 code_hash
#[slot]
fn code_hash(this: &Code) -> PyResult<Hash> {
    check_recursion(" while hashing a code object")?;
    let mut hash: Hash = 20_221_211;
    let mut scramble_in = |value: Hash| hash = (hash ^ value).wrapping_mul(1_000_003);
    let objects = [this.name.as_object(), this.consts.as_object()];
    for object in objects.into_iter().chain(this.significant_tables()) {
        scramble_in(object.hash()?);
    }
    this.significant_numbers().into_iter().for_each(&mut scramble_in);
    for (_, unit) in this.base_units(0) {
        scramble_in(unit.number().into());
        scramble_in(unit.arg().into());
    }
    Ok(if hash == -1 { -2 } else { hash })
}

/// CPython: Objects/codeobject.c:2750 code_getlnotab
#[slot]
fn code_get_lnotab(this: &Code) -> PyResult<Ref<Bytes>> {
    let message = format_args!("co_lnotab is deprecated, use co_lines instead.");
    _warnings::warn(&exc::DeprecationWarning, 1, message)?;
    Ok(Bytes::new(&this.lnotab()))
}

/// CPython: Objects/codeobject.c:2762 code_getvarnames
#[slot]
fn code_get_varnames(this: &Code) -> Ref<Tuple> {
    this.varnames()
}

/// CPython: Objects/codeobject.c:2769 code_getcellvars
#[slot]
fn code_get_cellvars(this: &Code) -> Ref<Tuple> {
    this.cellvars()
}

/// CPython: Objects/codeobject.c:2776 code_getfreevars
#[slot]
fn code_get_freevars(this: &Code) -> Ref<Tuple> {
    this.freevars()
}

/// CPython: Objects/codeobject.c:2783 code_getcodeadaptive
#[slot]
fn code_get_code_adaptive(this: &Code) -> Ref<Bytes> {
    let bytes = this.instructions.iter().flat_map(|unit| unit.get().0.to_le_bytes());
    Bytes::new(&bytes.collect::<Vec<_>>())
}

/// CPython: Objects/codeobject.c:2791 code_getcode
#[slot]
fn code_get_code(this: &Code) -> Ref<Bytes> {
    this.code()
}

/// CPython: Objects/codeobject.c:2810 code_sizeof
#[clinic(__sizeof__(self))]
fn code_sizeof(this: &Code) -> usize {
    (BASIC_SIZE + this.instructions.len() * size_of::<CodeUnit>()).next_multiple_of(8)
}

/// Returns the name of the variable in a slot of the frame. It is meant for `dis` alone.
///
/// CPython: Objects/codeobject.c:2962 code__varname_from_oparg_impl
#[clinic(_varname_from_oparg(self, oparg))]
fn code_varname_from_oparg(this: &Code, oparg: i32) -> PyResult<Ref<Str>> {
    let name = usize::try_from(oparg).ok().and_then(|slot| this.localsplusnames.get(slot));
    name.cloned().ok_or_else(|| error!(IndexError, "tuple index out of range"))
}

/// Compiled Python code. The constructor checks nothing about the bytecode that it is given.
///
/// CPython: Objects/codeobject.c:2987 PyCode_Type
#[builtin_type(Code)]
pub static CODE_TYPE: BuiltinType = TypeSpec {
    name: "code",
    basicsize: BASIC_SIZE,
    itemsize: size_of::<CodeUnit>(),
    has_weaklist: true,
    weaklistoffset: 144,
    tp_repr: code_repr,
    tp_hash: code_hash,
    tp_richcompare: code_richcompare,
    tp_new: code_new,
    methods: [
        code_sizeof,
        code_lines,
        code_branches,
        code_positions,
        code_replace,
        code_varname_from_oparg,
        code_replace::DEF.named("__replace__"),
    ],
    members: [
        readonly("co_argcount", |this| this.argcount),
        readonly("co_posonlyargcount", |this| this.posonlyargcount),
        readonly("co_kwonlyargcount", |this| this.kwonlyargcount),
        readonly("co_stacksize", |this| this.stacksize),
        readonly("co_flags", |this| this.flags.bits()),
        readonly("co_nlocals", |this| this.nlocals),
        readonly("co_consts", consts),
        readonly("co_names", |this| this.names.tuple().clone()),
        readonly("co_filename", filename),
        readonly("co_name", name),
        readonly("co_qualname", qualname),
        readonly("co_firstlineno", |this| this.firstlineno),
        readonly("co_linetable", linetable),
        readonly("co_exceptiontable", exceptiontable),
    ],
    getset: [
        ("co_lnotab", code_get_lnotab),
        ("_co_code_adaptive", code_get_code_adaptive),
        ("co_varnames", code_get_varnames),
        ("co_cellvars", code_get_cellvars),
        ("co_freevars", code_get_freevars),
        ("co_code", code_get_code),
    ],
};
