//! A flat list of instructions: what the code generator writes and the assembler reads.

mod object;

pub use object::INSTRUCTION_SEQUENCE_TYPE;

use crate::objects::codeobject::Location;
use crate::python::opcode::Opcode::{self, *};
use crate::python::opcode::OpcodeFlags;

/// Stands for the location of the next instruction, whichever that turns out to be.
pub const NEXT_LOCATION: Location =
    Location { lineno: -2, end_lineno: -2, col_offset: -2, end_col_offset: -2 };

/// An empty range on one line. Column -1 says that the columns are unknown.
pub const fn line_location(line: i32, column: i32) -> Location {
    Location { lineno: line, end_lineno: line, col_offset: column, end_col_offset: column }
}

/// A place in a sequence, which may be jumped to before it is known.
///
/// CPython: Include/internal/pycore_instruction_sequence.h:53 _PyJumpTargetLabel
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(pub(super) usize);

/// CPython: Include/internal/pycore_instruction_sequence.h:15 _PyExceptHandlerInfo
#[derive(Clone, Copy)]
pub struct Handler {
    /// The index of the handler's first instruction.
    pub target: u32,
    /// The height of the stack on entry to the handler.
    pub start_depth: u32,
    /// The offset of the raising instruction is pushed beneath the exception.
    pub preserve_lasti: bool,
}

/// CPython: Include/internal/pycore_instruction_sequence.h:21 _PyInstruction
#[derive(Clone, Copy)]
pub struct Instruction {
    pub opcode: Opcode,
    /// For a jump, a label; once labels are resolved, the index of an instruction.
    pub oparg: usize,
    pub loc: Location,
    pub handler: Option<Handler>,
}

impl Instruction {
    pub fn new(opcode: Opcode, oparg: usize, loc: Location) -> Self {
        Self { opcode, oparg, loc, handler: None }
    }
}

/// CPython: Include/internal/pycore_instruction_sequence.h:32 _PyInstructionSequence
#[derive(Default)]
pub struct InstructionSequence {
    instructions: Vec<Instruction>,
    /// Where each label stands.
    label_map: Vec<usize>,
}

impl InstructionSequence {
    /// With room for a function of the usual size.
    pub fn roomy() -> Self {
        Self { instructions: Vec::with_capacity(128), label_map: Vec::with_capacity(16) }
    }

    /// CPython: Python/instruction_sequence.c:58 _PyInstructionSequence_NewLabel
    pub fn new_label(&mut self) -> Label {
        self.label_map.push(0);
        Label(self.label_map.len() - 1)
    }

    /// Places `label` before the next instruction.
    ///
    /// CPython: Python/instruction_sequence.c:65 _PyInstructionSequence_UseLabel
    pub fn use_label(&mut self, label: Label) {
        self.label_map[label.0] = self.instructions.len();
    }

    /// CPython: Python/instruction_sequence.c:116 _PyInstructionSequence_Addop
    pub fn push(&mut self, instruction: Instruction) {
        self.instructions.push(instruction);
    }

    /// Inserts instructions before the one at `position`, which keeps its labels.
    ///
    /// CPython: Python/instruction_sequence.c:134 _PyInstructionSequence_InsertInstruction
    pub fn insert(&mut self, position: usize, instructions: &[Instruction]) {
        self.instructions.splice(position..position, instructions.iter().copied());
        for place in self.label_map.iter_mut().filter(|place| **place >= position) {
            *place += instructions.len();
        }
    }

    /// The instructions, with each label replaced by the index at which it stands.
    ///
    /// CPython: Python/instruction_sequence.c:87 _PyInstructionSequence_ApplyLabelMap
    pub fn apply_label_map(mut self) -> Vec<Instruction> {
        for instruction in &mut self.instructions {
            if instruction.opcode.has_target() {
                instruction.oparg = self.label_map[instruction.oparg];
            }
        }
        self.instructions
    }
}

/// The classes of `pycore_opcode_utils.h`.
impl Opcode {
    pub const fn is_jump(self) -> bool {
        self.has(OpcodeFlags::JUMP)
    }

    pub const fn is_block_push(self) -> bool {
        matches!(self, SETUP_FINALLY | SETUP_WITH | SETUP_CLEANUP)
    }

    pub const fn has_target(self) -> bool {
        self.is_jump() || self.is_block_push()
    }

    pub const fn is_unconditional_jump(self) -> bool {
        matches!(
            self,
            JUMP | JUMP_NO_INTERRUPT | JUMP_FORWARD | JUMP_BACKWARD | JUMP_BACKWARD_NO_INTERRUPT
        )
    }

    pub const fn is_scope_exit(self) -> bool {
        matches!(self, RETURN_VALUE | RAISE_VARARGS | RERAISE)
    }

    /// Whether the instruction ends its basic block.
    pub const fn is_terminator(self) -> bool {
        self.is_jump() || self.is_scope_exit()
    }
}
