//! The instruction set, as the compiler and the eval loop share it.

mod arguments;
mod table;

pub use arguments::*;
pub use table::Opcode;
pub(crate) use table::{with_all_opcodes, with_opcodes};

bitflags::bitflags! {
    /// What `opcode.hasarg` and its like say of an opcode, and whether it is specialised.
    #[derive(Clone, Copy)]
    pub struct OpcodeFlags: u16 {
        const ARG = 1;
        const CONST = 2;
        const NAME = 4;
        const JUMP = 8;
        const FREE = 16;
        const LOCAL = 32;
        const EXC = 64;
        const EVAL_BREAK = 128;
        /// It counts its runs, and then a form is chosen that suits its operands.
        const ADAPTIVE = 256;
    }
}

/// An opcode with its argument, or sixteen bits of an inline cache.
///
/// CPython: Include/internal/pycore_structs.h:25 _Py_CODEUNIT
#[derive(Clone, Copy, PartialEq, Eq, Default)]
#[repr(transparent)]
pub struct CodeUnit(pub u16);

impl CodeUnit {
    #[inline(always)]
    pub const fn new(opcode: Opcode, arg: u8) -> Self {
        Self(u16::from_le_bytes([opcode as u8, arg]))
    }

    /// The opcode's number, which in hand-made code may be no opcode's.
    #[inline(always)]
    pub const fn number(self) -> u8 {
        self.0 as u8
    }

    #[inline(always)]
    pub const fn arg(self) -> u8 {
        (self.0 >> 8) as u8
    }

    pub const fn opcode(self) -> Option<Opcode> {
        Opcode::from_number(self.number() as u16)
    }
}

/// How many operands an instruction pops and pushes.
#[derive(Clone, Copy)]
pub struct StackEffect {
    pub popped: usize,
    pub pushed: usize,
}

impl Opcode {
    #[inline(always)]
    pub const fn has(self, flag: OpcodeFlags) -> bool {
        self.flags().contains(flag)
    }
}
