//! Basic blocks and their instructions.

use std::num::NonZero;
use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use crate::objects::codeobject::Location;
use crate::python::opcode::Opcode::{self, *};

/// One more than a block's index, so that an absent one takes no room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BlockId(NonZero<u32>);

impl BlockId {
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(NonZero::<u32>::MIN.saturating_add(index as u32))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// CPython: Python/flowgraph.c:32 cfg_instr
#[derive(Clone, Copy)]
pub struct Instr {
    pub opcode: Opcode,
    /// For an opcode that has a target, the index of that block.
    pub oparg: usize,
    pub loc: Location,
    /// The handler of exceptions that are raised here.
    pub except: Option<BlockId>,
}

impl Instr {
    pub fn new(opcode: Opcode, oparg: usize, loc: Location) -> Self {
        Self { opcode, oparg, loc, except: None }
    }

    pub fn target(&self) -> BlockId {
        BlockId::new(self.oparg)
    }

    pub fn set_target(&mut self, target: BlockId) {
        self.oparg = target.index();
    }

    pub fn set(&mut self, opcode: Opcode, oparg: usize) {
        (self.opcode, self.oparg) = (opcode, oparg);
    }

    pub fn make_nop(&mut self) {
        self.set(NOP, 0);
    }

    pub fn is(&self, opcode: Opcode, oparg: usize) -> bool {
        self.opcode == opcode && self.oparg == oparg
    }

    /// CPython: Python/flowgraph.c:1286 loads_const
    pub fn loads_const(&self) -> bool {
        matches!(self.opcode, LOAD_CONST | LOAD_SMALL_INT)
    }
}

/// A block derefs to its instructions.
///
/// CPython: Python/flowgraph.c:40 basicblock
#[derive(Default)]
pub struct Block {
    instrs: Vec<Instr>,
    /// The handlers of the instructions that last stood beyond the end, the nearest last.
    /// See [`Block::add_op`].
    vacated: SmallVec<[Option<BlockId>; 4]>,
    /// The block that is emitted after this one.
    pub next: Option<BlockId>,
    /// It is, or was, the target of a jump.
    pub is_labelled: bool,
    pub predecessors: u32,
    /// The height of the stack on entry, once it is calculated.
    pub start_depth: Option<usize>,
    pub is_except_handler: bool,
    pub preserve_lasti: bool,
}

impl Deref for Block {
    type Target = [Instr];

    #[inline]
    fn deref(&self) -> &[Instr] {
        &self.instrs
    }
}

impl DerefMut for Block {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Instr] {
        &mut self.instrs
    }
}

impl Block {
    pub fn new(instrs: Vec<Instr>) -> Self {
        Self { instrs, ..Self::default() }
    }

    pub fn push(&mut self, instr: Instr) {
        self.vacated.pop();
        self.instrs.push(instr);
    }

    /// Appends a new instruction.
    ///
    /// CPython does not reset the handler in the slot that it reuses. So the new instruction has
    /// none, unless the block has shrunk: then it has that of the slot's last occupant. This
    /// decides whether the exception table covers a `NOT_TAKEN`.
    ///
    /// CPython: Python/flowgraph.c:189 basicblock_addop
    pub fn add_op(&mut self, opcode: Opcode, oparg: usize, loc: Location) {
        let except = self.vacated.pop().flatten();
        self.instrs.push(Instr { opcode, oparg, loc, except });
    }

    /// CPython: Python/flowgraph.c:226 basicblock_append_instructions
    pub fn append(&mut self, instrs: &[Instr]) {
        self.insert(self.len(), instrs);
    }

    /// CPython: Python/flowgraph.c:267 basicblock_insert_instruction
    pub fn insert(&mut self, position: usize, instrs: &[Instr]) {
        self.vacated.truncate(self.vacated.len().saturating_sub(instrs.len()));
        self.instrs.splice(position..position, instrs.iter().copied());
    }

    pub fn truncate(&mut self, length: usize) {
        self.vacated.extend(self.instrs.drain(length..).rev().map(|instr| instr.except));
    }

    pub fn opcode_at(&self, index: usize) -> Option<Opcode> {
        self.get(index).map(|instr| instr.opcode)
    }

    #[inline(always)]
    pub fn ends_with(&self, class: fn(Opcode) -> bool) -> bool {
        self.last().is_some_and(|last| class(last.opcode))
    }

    /// CPython: Python/flowgraph.c:239 basicblock_nofallthrough
    #[inline(always)]
    pub fn has_fallthrough(&self) -> bool {
        !self.ends_with(|opcode| opcode.is_scope_exit() || opcode.is_unconditional_jump())
    }

    /// The block that control reaches by running off the end of this one.
    #[inline(always)]
    pub fn fallthrough(&self) -> Option<BlockId> {
        self.next.filter(|_| self.has_fallthrough())
    }

    #[inline(always)]
    pub fn jump_target(&self) -> Option<BlockId> {
        self.last().filter(|last| last.opcode.is_jump()).map(Instr::target)
    }

    /// Where control goes from here when nothing is raised.
    #[inline(always)]
    pub fn successors(&self) -> impl Iterator<Item = BlockId> + use<> {
        self.fallthrough().into_iter().chain(self.jump_target())
    }

    /// CPython: Python/flowgraph.c:1192 basicblock_has_no_lineno
    pub fn has_no_lineno(&self) -> bool {
        self.iter().all(|instr| instr.loc.lineno < 0)
    }
}
