//! Code objects.
//!
//! Nothing checks that the bytecode makes sense: that is left to the eval loop. The tables are
//! decoded so that no contents can fault. Watchers and `co_extra`, which only C can reach, are
//! omitted.

mod attributes;
mod constants;
mod constructor;
mod iterators;
mod linetable;

use std::cell::OnceCell;

pub use attributes::CODE_TYPE;
pub use constants::{ConstantSet, frozenset_of, intern_constants, is_same_constant};
pub use constructor::CodeConstructor;
pub use iterators::{BRANCHES_ITERATOR_TYPE, LINE_ITERATOR_TYPE, POSITIONS_ITERATOR_TYPE};
pub use linetable::LineTableWriter;
pub use pyspec_parser::ast::Location;

use crate::kernel::{FrameShape, Instructions, TupleOf};
use crate::prelude::*;
use crate::python::instrumentation::CodeMonitoring;
use crate::python::opcode::{CodeUnit, Opcode, OpcodeFlags};
use crate::python::sysmodule::BorrowMap;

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

/// CPython: Include/cpython/code.h:45 _PyCode_DEF
pub struct Code {
    /// `co_code_adaptive`: the specialiser rewrites it in place.
    pub instructions: Instructions,
    pub consts: Ref<Tuple>,
    pub names: TupleOf<Str>,
    pub localsplusnames: TupleOf<Str>,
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
    pub frame_shape: FrameShape,
    pub firstlineno: i32,
    /// The index of the first `RESUME`.
    pub first_traceable: usize,
    /// Unique to this object, or zero once versions have run out.
    pub version: u32,
    pub filename: Field<Ref<Str>>,
    pub name: Ref<Str>,
    pub qualname: Ref<Str>,
    /// `localspluskinds` as the object that `marshal` writes.
    pub(crate) localspluskinds_bytes: Ref<Bytes>,
    cached: OnceCell<Box<Cached>>,
    pub(crate) monitoring: OnceCell<Box<CodeMonitoring>>,
}

impl Trace for Code {}

/// The attributes that are made on first use.
///
/// CPython: Include/cpython/code.h:11 _PyCoCached
#[derive(Default)]
struct Cached {
    code: OnceCell<Ref<Bytes>>,
    varnames: OnceCell<Ref<Tuple>>,
    cellvars: OnceCell<Ref<Tuple>>,
    freevars: OnceCell<Ref<Tuple>>,
    borrows: BorrowMap,
}

impl Code {
    /// The instruction at `index`, as it was before it was specialised or instrumented.
    ///
    /// CPython: Python/instrumentation.c:637 _Py_GetBaseCodeUnit
    pub fn base_unit(&self, index: usize) -> CodeUnit {
        let unit = self.instructions[index].get();
        match unit.opcode() {
            Some(opcode) if opcode.is_instrumented() => self.uninstrumented(index).unwrap_or(unit),
            Some(opcode) => CodeUnit::new(opcode.deoptimized(), unit.arg()),
            None => unit,
        }
    }

    /// The base instructions from `start` on, with their indices. Caches are skipped.
    pub fn base_units(&self, start: usize) -> impl Iterator<Item = (usize, CodeUnit)> {
        let at = |index| (index < self.instructions.len()).then(|| (index, self.base_unit(index)));
        std::iter::successors(at(start), move |&(index, unit)| at(index + size_with_caches(unit)))
    }

    /// The base instructions from `start` on, each taken together with its `EXTENDED_ARG`s.
    pub fn decoded(&self, start: usize) -> impl Iterator<Item = Decoded> {
        let mut prefix = None;
        self.base_units(start).filter_map(move |(index, unit)| {
            let (start, high) = prefix.take().unwrap_or((index, 0u32));
            let (opcode, oparg) = (unit.opcode(), high << 8 | u32::from(unit.arg()));
            if opcode == Some(Opcode::EXTENDED_ARG) {
                prefix = Some((start, oparg));
                return None;
            }
            let next = index + size_with_caches(unit);
            Some(Decoded { start, index, next, opcode, oparg: oparg as usize })
        })
    }

    /// `co_code`: the base instructions, with empty caches.
    ///
    /// CPython: Objects/codeobject.c:2314 _PyCode_GetCode
    pub fn code(&self) -> Ref<Bytes> {
        // CPython: Objects/codeobject.c:2298 deopt_code
        let deoptimized = || {
            let mut bytes = vec![[0; 2]; self.instructions.len()];
            for (index, unit) in self.base_units(0) {
                bytes[index] = unit.0.to_le_bytes();
            }
            Bytes::new(bytes.as_flattened())
        };
        self.cached().code.get_or_init(deoptimized).clone()
    }

    /// CPython: Objects/codeobject.c:1758 _PyCode_GetVarnames
    pub fn varnames(&self) -> Ref<Tuple> {
        self.variables(&self.cached().varnames, VariableKind::LOCAL)
    }

    /// CPython: Objects/codeobject.c:1773 _PyCode_GetCellvars
    pub fn cellvars(&self) -> Ref<Tuple> {
        self.variables(&self.cached().cellvars, VariableKind::CELL)
    }

    /// CPython: Objects/codeobject.c:1788 _PyCode_GetFreevars
    pub fn freevars(&self) -> Ref<Tuple> {
        self.variables(&self.cached().freevars, VariableKind::FREE)
    }

    pub(crate) fn borrows(&self) -> &BorrowMap {
        &self.cached().borrows
    }

    fn cached(&self) -> &Cached {
        self.cached.get_or_init(Box::default)
    }

    /// CPython: Objects/codeobject.c:424 get_localsplus_names
    fn variables(&self, cache: &OnceCell<Ref<Tuple>>, kind: VariableKind) -> Ref<Tuple> {
        let slots = self.localsplusnames.iter().zip(&self.localspluskinds);
        let names = slots.filter(|(_, slot)| slot.contains(kind)).map(|(name, _)| name.to_object());
        // Making a tuple can start a collection, whose finalisers may come here again.
        let tuple = cache.get().cloned().unwrap_or_else(|| Tuple::new(names.collect::<Vec<_>>()));
        cache.get_or_init(|| tuple).clone()
    }
}

/// An instruction with its whole argument.
pub struct Decoded {
    /// The index of its first `EXTENDED_ARG`, or else its own.
    pub start: usize,
    pub index: usize,
    /// The index after its caches.
    pub next: usize,
    pub opcode: Option<Opcode>,
    pub oparg: usize,
}

impl Decoded {
    /// Where it jumps to, if it can.
    pub fn target(&self) -> Option<usize> {
        match self.opcode? {
            Opcode::END_ASYNC_FOR => None,
            Opcode::JUMP_BACKWARD | Opcode::JUMP_BACKWARD_NO_INTERRUPT => {
                self.next.checked_sub(self.oparg)
            }
            opcode => opcode.has(OpcodeFlags::JUMP).then_some(self.next + self.oparg),
        }
    }
}

fn size_with_caches(unit: CodeUnit) -> usize {
    1 + unit.opcode().map_or(0, Opcode::caches)
}
