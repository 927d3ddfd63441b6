//! The ways to make a code object: from the compiler's or `marshal`'s parts, and from Python.

#![allow(clippy::too_many_arguments, reason = "the signatures are Python's")]

use std::cell::OnceCell;

use super::constants::{intern_constants, intern_strings};
use super::linetable::remove_column_info;
use super::{CODE_TYPE, Code, CodeFlags, VariableKind, size_with_caches};
use crate::kernel::{FrameShape, Instructions};
use crate::prelude::*;
use crate::python::initconfig::config;
use crate::python::opcode::CodeUnit;
use crate::python::opcode::Opcode::*;
use crate::python::{specialize, sysmodule};

/// The parts of a code object, not yet checked.
///
/// CPython: Include/internal/pycore_code.h:210 _PyCodeConstructor
pub struct CodeConstructor<'a> {
    pub filename: Ref<Str>,
    pub name: Ref<Str>,
    pub qualname: Ref<Str>,
    pub flags: i32,
    pub code: &'a [u8],
    pub firstlineno: i32,
    pub linetable: Ref<Bytes>,
    pub consts: Ref<Tuple>,
    pub names: Ref<Tuple>,
    pub localsplusnames: Ref<Tuple>,
    pub localspluskinds: Ref<Bytes>,
    pub argcount: i32,
    pub posonlyargcount: i32,
    pub kwonlyargcount: i32,
    pub stacksize: i32,
    pub exceptiontable: Ref<Bytes>,
}

impl CodeConstructor<'_> {
    fn code_flags(&self) -> CodeFlags {
        CodeFlags::from_bits_retain(self.flags as u32)
    }

    fn kinds(&self) -> impl Iterator<Item = VariableKind> {
        self.localspluskinds.iter().map(|&kind| VariableKind::from_bits_retain(kind))
    }

    /// The numbers of locals, cells and free variables.
    ///
    /// CPython: Objects/codeobject.c:389 get_localsplus_counts
    fn localsplus_counts(&self) -> (usize, usize, usize) {
        self.kinds().fold((0, 0, 0), |(locals, cells, frees), kind| {
            let is_local = kind.contains(VariableKind::LOCAL);
            let is_cell = kind.contains(VariableKind::CELL);
            let is_free = kind.contains(VariableKind::FREE) && !is_local && !is_cell;
            (locals + is_local as usize, cells + is_cell as usize, frees + is_free as usize)
        })
    }

    /// CPython: Objects/codeobject.c:446 _PyCode_Validate
    fn validate(&self) -> PyResult<()> {
        let numbers = [self.posonlyargcount, self.kwonlyargcount, self.stacksize, self.flags];
        if self.argcount < self.posonlyargcount
            || numbers.iter().any(|&number| number < 0)
            || self.localsplusnames.len() != self.localspluskinds.len()
        {
            return Err(PyErr::bad_internal_call());
        }
        if self.code.len() > i32::MAX as usize {
            return Err(error!(OverflowError, "code: co_code larger than INT_MAX"));
        }
        if !self.code.len().is_multiple_of(size_of::<CodeUnit>()) {
            return Err(value_error!("code: co_code is malformed"));
        }
        let variadic = self.code_flags() & (CodeFlags::VARARGS | CodeFlags::VARKEYWORDS);
        let parameters =
            self.argcount as usize + self.kwonlyargcount as usize + variadic.iter().count();
        if self.localsplus_counts().0 < parameters {
            return Err(value_error!("code: co_varnames is too small"));
        }
        Ok(())
    }
}

fn code_units(code: &[u8]) -> impl ExactSizeIterator<Item = CodeUnit> {
    code.as_chunks().0.iter().map(|&bytes| CodeUnit(u16::from_le_bytes(bytes)))
}

/// Zero once the versions have run out.
fn next_version() -> u32 {
    static NEXT: Global<Cell<u32>> = Global::new(Cell::new(1));
    let version = NEXT.get();
    if version != 0 {
        NEXT.set(version.wrapping_add(1));
    }
    version
}

/// More than the compiler's code of this length can use. A frame gets no more room, whatever
/// `co_stacksize` claims, since making one has no way to fail.
fn most_operands(code: &[u8]) -> u32 {
    u32::try_from(2 * code.len() + (1 << 16)).unwrap_or(u32::MAX)
}

impl Code {
    /// CPython: Objects/codeobject.c:718 _PyCode_New
    pub fn new(parts: CodeConstructor<'_>) -> PyResult<Ref<Code>> {
        parts.validate()?;
        let (nlocals, ncellvars, nfreevars) = parts.localsplus_counts();
        let (flags, localspluskinds) = (parts.code_flags(), parts.kinds().collect());

        // CPython: Objects/codeobject.c:687 intern_code_constants
        let names = intern_strings(parts.names)?;
        let consts = intern_constants(parts.consts)?;
        let localsplusnames = intern_strings(parts.localsplusnames)?;

        let linetable = if config().code_debug_ranges {
            parts.linetable
        } else {
            Bytes::new(&remove_column_info(&parts.linetable, parts.firstlineno))
        };

        // CPython: Objects/codeobject.c:511 init_code
        let instructions = Instructions::new(code_units(parts.code));
        let first_traceable =
            code_units(parts.code).take_while(|unit| unit.number() != RESUME as u8).count();
        specialize::quicken(&instructions);
        let stacksize = parts.stacksize.max(1) as u32;
        let suspends = CodeFlags::GENERATOR | CodeFlags::COROUTINE | CodeFlags::ASYNC_GENERATOR;
        Ok(Ref::new(Code {
            frame_shape: FrameShape::new(
                localsplusnames.len(),
                stacksize.min(most_operands(parts.code)),
                flags.intersects(suspends),
            ),
            instructions,
            consts,
            names,
            localsplusnames,
            localspluskinds,
            exceptiontable: parts.exceptiontable,
            linetable,
            flags,
            argcount: parts.argcount as usize,
            posonlyargcount: parts.posonlyargcount as usize,
            kwonlyargcount: parts.kwonlyargcount as usize,
            nlocals,
            ncellvars,
            nfreevars,
            stacksize,
            firstlineno: parts.firstlineno,
            first_traceable,
            version: next_version(),
            filename: parts.filename.intern().into(),
            name: parts.name.intern(),
            qualname: parts.qualname.intern(),
            localspluskinds_bytes: parts.localspluskinds,
            cached: OnceCell::new(),
            monitoring: OnceCell::new(),
        }))
    }
}

/// The variables of a code object as Python sees them, in three tuples.
struct Variables {
    nlocals: i32,
    varnames: Ref<Tuple>,
    cellvars: Ref<Tuple>,
    freevars: Ref<Tuple>,
}

impl Variables {
    /// Lays the variables out in slots, and makes a code object of them and the other `parts`.
    ///
    /// CPython: Objects/codeobject.c:771 PyUnstable_Code_NewWithPosOnlyArgs
    fn into_code(self, mut parts: CodeConstructor<'_>) -> PyResult<Ref<Code>> {
        let mut names = self.varnames.to_vec();
        let mut kinds = vec![VariableKind::LOCAL; names.len()];
        for cell in self.cellvars.iter() {
            let is_cell = |local: &Object| match (local.downcast::<Str>(), cell.downcast::<Str>()) {
                (Some(local), Some(cell)) => **local == **cell,
                _ => false,
            };
            if let Some(local) = self.varnames.iter().position(is_cell) {
                kinds[local] |= VariableKind::CELL;
            } else {
                names.push(cell.clone());
                kinds.push(VariableKind::CELL);
            }
        }
        names.extend_from_slice(&self.freevars);
        kinds.resize(names.len(), VariableKind::FREE);
        if !parts.code_flags().contains(CodeFlags::OPTIMIZED) {
            mark_hidden_locals(parts.code, &mut kinds)?;
        }

        parts.localsplusnames = Tuple::new(names);
        parts.localspluskinds = Bytes::new(&kinds.iter().map(|k| k.bits()).collect::<Vec<_>>());
        parts.validate()?;
        if self.nlocals as usize != self.varnames.len() {
            return Err(value_error!("code: co_nlocals != len(co_varnames)"));
        }
        Code::new(parts)
    }

    fn audit(&self, code: &Ref<Bytes>, parts: &CodeConstructor<'_>) -> PyResult<()> {
        sysmodule::audit("code.__new__", || {
            Tuple::from_slice(args![
                code,
                &parts.filename,
                &parts.name,
                parts.argcount,
                parts.posonlyargcount,
                parts.kwonlyargcount,
                self.nlocals,
                parts.stacksize,
                parts.flags,
            ])
        })
    }
}

/// No attribute says which locals of a module or class belong to inlined comprehensions, but
/// they are those that `LOAD_FAST_AND_CLEAR` saves.
fn mark_hidden_locals(code: &[u8], kinds: &mut [VariableKind]) -> PyResult<()> {
    let mut units = code_units(code);
    let (mut extended, mut caches) = (0_u32, 0);
    while let Some(unit) = units.nth(caches) {
        caches = size_with_caches(unit) - 1;
        let oparg = std::mem::take(&mut extended) << 8 | u32::from(unit.arg());
        match (unit.opcode(), kinds.get_mut(oparg as usize)) {
            (Some(EXTENDED_ARG), _) => extended = oparg,
            (Some(LOAD_FAST_AND_CLEAR), Some(kind)) => *kind |= VariableKind::HIDDEN,
            (Some(LOAD_FAST_AND_CLEAR), None) => {
                return Err(value_error!("code: LOAD_FAST_AND_CLEAR oparg {oparg} out of range"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// A tuple of the same names, as exact strings.
///
/// CPython: Objects/codeobject.c:310 validate_and_copy_tuple
fn validate_and_copy_tuple(names: &Tuple) -> PyResult<Ref<Tuple>> {
    let exact = |name: &Object| match name.downcast::<Str>() {
        Some(name) => Ok(name.to_exact().into()),
        None => Err(type_error!(
            "name tuples must contain only strings, not '{:.500}'",
            name.type_name()
        )),
    };
    Ok(Tuple::new(names.iter().map(exact).collect::<PyResult<Vec<Object>>>()?))
}

/// Makes a code object from its parts. Nothing checks that the bytecode can run.
///
/// CPython: Objects/codeobject.c:2384 code_new_impl
#[clinic(
    code(
        cls, argcount, posonlyargcount, kwonlyargcount, nlocals, stacksize, flags, codestring,
        constants, names, varnames, filename, name, qualname, firstlineno, linetable,
        exceptiontable, freevars=(), cellvars=(), /
    ),
    new = CODE_TYPE
)]
pub(super) fn code_new(
    _cls: &Object,
    argcount: i32,
    posonlyargcount: i32,
    kwonlyargcount: i32,
    nlocals: i32,
    stacksize: i32,
    flags: i32,
    codestring: &Ref<Bytes>,
    constants: &Ref<Tuple>,
    names: &Ref<Tuple>,
    varnames: &Ref<Tuple>,
    filename: &Ref<Str>,
    name: &Ref<Str>,
    qualname: &Ref<Str>,
    firstlineno: i32,
    linetable: &Ref<Bytes>,
    exceptiontable: &Ref<Bytes>,
    freevars: &Ref<Tuple>,
    cellvars: &Ref<Tuple>,
) -> PyResult<Ref<Code>> {
    let (varnames, cellvars, freevars) = (varnames.clone(), cellvars.clone(), freevars.clone());
    let mut variables = Variables { nlocals, varnames, cellvars, freevars };
    let mut parts = CodeConstructor {
        filename: filename.clone(),
        name: name.clone(),
        qualname: qualname.clone(),
        flags,
        code: codestring,
        firstlineno,
        linetable: linetable.clone(),
        consts: constants.clone(),
        names: names.clone(),
        localsplusnames: Tuple::empty(),
        localspluskinds: Bytes::new(&[]),
        argcount,
        posonlyargcount,
        kwonlyargcount,
        stacksize,
        exceptiontable: exceptiontable.clone(),
    };
    variables.audit(codestring, &parts)?;

    let counts = [
        ("argcount", argcount),
        ("posonlyargcount", posonlyargcount),
        ("kwonlyargcount", kwonlyargcount),
        ("nlocals", nlocals),
    ];
    if let Some((name, _)) = counts.iter().find(|(_, count)| *count < 0) {
        return Err(value_error!("code: {name} must not be negative"));
    }
    let Variables { varnames, freevars, cellvars, .. } = &mut variables;
    for names in [&mut parts.names, varnames, freevars, cellvars] {
        *names = validate_and_copy_tuple(names)?;
    }
    variables.into_code(parts)
}

/// Returns a code object that is like this one, but for the attributes that are given.
///
/// CPython: Objects/codeobject.c:2864 code_replace_impl
#[clinic(
    replace(
        self, *, co_argcount=?, co_posonlyargcount=?, co_kwonlyargcount=?, co_nlocals=?,
        co_stacksize=?, co_flags=?, co_firstlineno=?, co_code=?, co_consts=?, co_names=?,
        co_varnames=?, co_freevars=?, co_cellvars=?, co_filename=?, co_name=?, co_qualname=?,
        co_linetable=?, co_exceptiontable=?
    ),
    signature = "($self, /, **changes)"
)]
pub(super) fn code_replace(
    this: &Code,
    co_argcount: Option<i32>,
    co_posonlyargcount: Option<i32>,
    co_kwonlyargcount: Option<i32>,
    co_nlocals: Option<i32>,
    co_stacksize: Option<i32>,
    co_flags: Option<i32>,
    co_firstlineno: Option<i32>,
    co_code: Option<&Ref<Bytes>>,
    co_consts: Option<&Ref<Tuple>>,
    co_names: Option<&Ref<Tuple>>,
    co_varnames: Option<&Ref<Tuple>>,
    co_freevars: Option<&Ref<Tuple>>,
    co_cellvars: Option<&Ref<Tuple>>,
    co_filename: Option<&Ref<Str>>,
    co_name: Option<&Ref<Str>>,
    co_qualname: Option<&Ref<Str>>,
    co_linetable: Option<&Ref<Bytes>>,
    co_exceptiontable: Option<&Ref<Bytes>>,
) -> PyResult<Ref<Code>> {
    let number = |name: &str, given: Option<i32>, old: i32| match given.unwrap_or(old) {
        ..0 => Err(value_error!("co_{name} must be a positive integer")),
        number => Ok(number),
    };
    let argcount = number("argcount", co_argcount, this.argcount as i32)?;
    let posonlyargcount =
        number("posonlyargcount", co_posonlyargcount, this.posonlyargcount as i32)?;
    let kwonlyargcount = number("kwonlyargcount", co_kwonlyargcount, this.kwonlyargcount as i32)?;
    let variables = Variables {
        nlocals: number("nlocals", co_nlocals, this.nlocals as i32)?,
        varnames: co_varnames.cloned().unwrap_or_else(|| this.varnames()),
        cellvars: co_cellvars.cloned().unwrap_or_else(|| this.cellvars()),
        freevars: co_freevars.cloned().unwrap_or_else(|| this.freevars()),
    };
    let code = co_code.cloned().unwrap_or_else(|| this.code());
    let parts = CodeConstructor {
        stacksize: number("stacksize", co_stacksize, this.stacksize as i32)?,
        flags: number("flags", co_flags, this.flags.bits() as i32)?,
        firstlineno: number("firstlineno", co_firstlineno, this.firstlineno)?,
        filename: co_filename.cloned().unwrap_or_else(|| this.filename.get()),
        name: co_name.unwrap_or(&this.name).clone(),
        qualname: co_qualname.unwrap_or(&this.qualname).clone(),
        code: &code,
        linetable: co_linetable.unwrap_or(&this.linetable).clone(),
        consts: co_consts.unwrap_or(&this.consts).clone(),
        names: co_names.unwrap_or(this.names.tuple()).clone(),
        localsplusnames: Tuple::empty(),
        localspluskinds: Bytes::new(&[]),
        argcount,
        posonlyargcount,
        kwonlyargcount,
        exceptiontable: co_exceptiontable.unwrap_or(&this.exceptiontable).clone(),
    };
    variables.audit(&code, &parts)?;
    variables.into_code(parts)
}
