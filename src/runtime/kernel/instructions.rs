//! A code object's instructions, and a frame's place among them.

use std::cell::Cell;
use std::ops::Deref;
use std::ptr;

use crate::python::opcode::{CodeUnit, Opcode};

/// The length of the longest instruction, with its caches.
pub const LONGEST: usize = 1 + Opcode::LOAD_ATTR.caches();

/// Code units with padding after them, so that the caches of any instruction can be read once
/// the instruction itself is known to be in bounds.
pub struct Instructions(Box<[Cell<CodeUnit>]>);

impl Instructions {
    pub fn new(units: impl ExactSizeIterator<Item = CodeUnit>) -> Self {
        let mut padded = Vec::with_capacity(units.len() + LONGEST);
        padded.extend(units.map(Cell::new));
        padded.extend([const { Cell::new(CodeUnit(0)) }; LONGEST]);
        Self(padded.into())
    }
}

impl Deref for Instructions {
    type Target = [Cell<CodeUnit>];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        // SAFETY: the padding is always there.
        unsafe { self.0.get_unchecked(..self.0.len() - LONGEST) }
    }
}

pub(super) type Address = *const Cell<CodeUnit>;

/// C's `instr_ptr`. It is never before the code's start, but can be anywhere after it.
pub struct InstructionPointer {
    pub(super) current: Cell<Address>,
    pub(super) start: Address,
    /// Instructions follow one another up to here, which is at most the code's end.
    pub(super) limit: Cell<Address>,
}

impl InstructionPointer {
    /// For a frame that is not in its place yet.
    pub const fn unplaced() -> Self {
        Self { current: Cell::new(ptr::null()), start: ptr::null(), limit: Cell::new(ptr::null()) }
    }

    #[inline(always)]
    pub(super) fn at_start_of(code: &Instructions) -> Self {
        let start = code.0.as_ptr();
        Self { current: Cell::new(start), start, limit: Cell::new(start.wrapping_add(code.len())) }
    }

    #[inline(always)]
    pub(super) fn index_of(&self, address: Address) -> u32 {
        ((address.addr() - self.start.addr()) / size_of::<CodeUnit>()) as u32
    }

    #[inline(always)]
    pub fn get(&self) -> u32 {
        self.index_of(self.current.get())
    }

    #[inline(always)]
    pub fn set(&self, index: u32) {
        self.current.set(self.start.wrapping_add(index as usize));
    }
}
