//! The control-flow graph of one code unit, and the passes that optimise and lower it.
//!
//! Blocks are never freed: one that is unreachable stays in the layout, empty. Until
//! `normalize_jumps`, a jump is the last instruction of its block. The order of [`PASSES`] and
//! of the steps within each decides the bytecode, so it is CPython's throughout.

mod block;
mod cleanup;
mod constants;
mod exceptions;
mod line_numbers;
mod load_fast;
mod locals;
mod lowering;
mod peephole;
mod swaps;

use std::cell::OnceCell;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

pub use block::Instr;
pub use constants::ConstTable;
pub use lowering::stack_effect;
use smallvec::{SmallVec, smallvec};

use self::block::{Block, BlockId};
use self::constants::Constants;
use crate::objects::codeobject::CodeFlags;
use crate::prelude::*;
use crate::python::compile::{ConstCache, Metadata};
use crate::python::instruction_sequence::{Handler, Instruction};

/// One step from the code generator's output to the assembler's input.
pub struct Pass {
    /// The name of the C function.
    pub name: &'static str,
    pub run: fn(&mut Cfg<'_>) -> PyResult<()>,
}

/// A pass that can raise is followed by `?`.
macro_rules! passes {
    ($($module:ident::$pass:ident() $(?$($fallible:lifetime)?)?;)*) => {
        &[$(Pass {
            name: stringify!($pass),
            run: |cfg| {
                $module::$pass(cfg)$(?$($fallible)?)?;
                Ok(())
            },
        },)*]
    };
}

/// Every pass, in order.
///
/// CPython: Python/flowgraph.c:3660 _PyCfg_OptimizeCodeUnit
pub const PASSES: &[Pass] = passes! {
    exceptions::mark_except_handlers();
    exceptions::label_exception_targets();

    // CPython: Python/flowgraph.c:2551 optimize_cfg
    cleanup::inline_small_or_no_lineno_blocks();
    cleanup::remove_unreachable();
    line_numbers::resolve_line_numbers();
    peephole::optimize_load_const()?;
    peephole::optimize_basic_blocks()?;
    cleanup::remove_redundant_nops_and_pairs();
    cleanup::remove_unreachable();
    cleanup::remove_redundant_nops_and_jumps();

    constants::remove_unused_consts();
    locals::add_checks_for_loads_of_uninitialized_variables();
    peephole::insert_superinstructions();
    exceptions::push_cold_blocks_to_end();
    line_numbers::resolve_line_numbers();

    // CPython: Python/flowgraph.c:4028 _PyCfg_OptimizedCfgToInstructionSequence
    lowering::convert_pseudo_conditional_jumps();
    lowering::calculate_stackdepth()?;
    locals::prepare_localsplus();
    lowering::convert_pseudo_ops();
    lowering::normalize_jumps();
    load_fast::optimize_load_fast();
};

/// CPython: Python/flowgraph.c:78 _PyCfgBuilder
pub struct Cfg<'a> {
    blocks: Vec<Block>,
    /// The chain of `next` blocks, until it changes.
    layout: OnceCell<Rc<[BlockId]>>,
    constants: Constants<'a>,
    unit: &'a Metadata,
    flags: CodeFlags,
    /// Whether the code generator emitted any `SETUP_*` instruction.
    has_setups: bool,
    /// The greatest height of the stack, once it is calculated.
    stack_depth: usize,
}

/// Most code has few blocks.
type PerBlock<T> = SmallVec<[T; 32]>;

const ENTRY: BlockId = BlockId::new(0);

impl<'a> Cfg<'a> {
    /// Cuts instructions into blocks: before each target and after each terminator.
    ///
    /// CPython: Python/flowgraph.c:3925 _PyCfg_FromInstructionSequence
    pub fn new(
        instructions: Vec<Instruction>,
        consts: ConstTable,
        unit: &'a Metadata,
        flags: CodeFlags,
        const_cache: &'a mut ConstCache,
    ) -> Self {
        let (mut is_target, mut has_setups) = (vec![false; instructions.len()], false);
        for instruction in instructions.iter().filter(|i| i.opcode.has_target()) {
            is_target[instruction.oparg] = true;
            has_setups |= instruction.opcode.is_block_push();
        }
        let begins_block = |&i: &usize| is_target[i] || instructions[i - 1].opcode.is_terminator();
        let mut ends: PerBlock<usize> = (1..instructions.len()).filter(begins_block).collect();
        ends.push(instructions.len());

        // CPython: Python/flowgraph.c:634 translate_jump_labels_to_targets
        let translate = |&Instruction { opcode, oparg, loc, .. }| match opcode.has_target() {
            true => Instr::new(opcode, ends.partition_point(|&end| end <= oparg), loc),
            false => Instr::new(opcode, oparg, loc),
        };
        let mut start = 0;
        let blocks = ends.iter().enumerate().map(|(index, &end)| {
            // Most blocks gain an instruction later.
            let mut instrs = Vec::with_capacity(end - start + 1);
            instrs.extend(instructions[start..end].iter().map(translate));
            let mut block = Block::new(instrs);
            block.is_labelled = is_target.get(start) == Some(&true);
            block.next = (end < instructions.len()).then(|| BlockId::new(index + 1));
            start = end;
            block
        });
        let constants = Constants::new(consts, const_cache);
        Self {
            blocks: blocks.collect(),
            layout: OnceCell::new(),
            constants,
            unit,
            flags,
            has_setups,
            stack_depth: 0,
        }
    }

    pub fn consts(&self) -> &[Object] {
        self.constants.values()
    }

    /// Each block's number and instructions, in the order in which they would be emitted now.
    pub fn blocks(&self) -> impl Iterator<Item = (usize, &[Instr])> {
        self.layout().map(|b| (b.index(), &self[b][..]))
    }

    pub fn stack_depth(&self) -> usize {
        self.stack_depth
    }

    /// The instructions in the order of their blocks, with targets as indices.
    ///
    /// CPython: Python/flowgraph.c:3990 _PyCfg_ToInstructionSequence
    pub fn to_instructions(&self) -> Vec<Instruction> {
        let mut starts: PerBlock<usize> = smallvec![0; self.blocks.len()];
        let mut length = 0;
        for b in self.layout() {
            starts[b.index()] = length;
            length += self[b].len();
        }

        let handler = |b: BlockId| Handler {
            target: starts[b.index()] as u32,
            start_depth: self[b].start_depth.unwrap_or(0) as u32,
            preserve_lasti: self[b].preserve_lasti,
        };
        let mut instructions = Vec::with_capacity(length);
        for b in self.layout() {
            instructions.extend(self[b].iter().map(|&Instr { opcode, oparg, loc, except }| {
                let oparg = if opcode.has_target() { starts[oparg] } else { oparg };
                Instruction { opcode, oparg, loc, handler: except.map(handler) }
            }));
        }
        instructions
    }

    /// CPython: Python/flowgraph.c:174 cfg_builder_new_block
    fn add_block(&mut self, block: Block) -> BlockId {
        self.blocks.push(block);
        BlockId::new(self.blocks.len() - 1)
    }

    fn insert_after(&mut self, previous: BlockId, mut block: Block) -> BlockId {
        block.next = self[previous].next;
        let id = self.add_block(block);
        self.set_next(previous, Some(id));
        id
    }

    /// The blocks in the order in which they would be emitted now.
    fn layout(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        let chain = std::iter::successors(Some(ENTRY), |&b| self[b].next);
        let follow = || chain.collect::<PerBlock<_>>()[..].into();
        let layout = self.layout.get_or_init(follow).clone();
        (0..layout.len()).map(move |position| layout[position])
    }

    fn set_next(&mut self, b: BlockId, next: Option<BlockId>) {
        self[b].next = next;
        self.layout.take();
    }

    fn has_except_handlers(&self) -> bool {
        self.has_setups && self.blocks.iter().any(|block| block.is_except_handler)
    }

    /// Every instruction, in no particular order.
    fn instrs_mut(&mut self) -> impl Iterator<Item = &mut Instr> {
        self.blocks.iter_mut().flat_map(|block| block.iter_mut())
    }

    /// The first block from `start` on that has an instruction.
    ///
    /// CPython: Python/flowgraph.c:489 next_nonempty_block
    fn next_nonempty_block(&self, start: Option<BlockId>) -> Option<BlockId> {
        std::iter::successors(start, |&b| self[b].next).find(|&b| !self[b].is_empty())
    }
}

impl Index<BlockId> for Cfg<'_> {
    type Output = Block;

    #[inline]
    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.index()]
    }
}

impl IndexMut<BlockId> for Cfg<'_> {
    #[inline]
    fn index_mut(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[id.index()]
    }
}

/// The blocks that a traversal has yet to visit. Each is handed out once, the newest first.
///
/// CPython: Python/flowgraph.c:739 make_cfg_traversal_stack
struct Traversal {
    pending: PerBlock<BlockId>,
    seen: PerBlock<bool>,
}

impl Traversal {
    #[inline(always)]
    fn new(cfg: &Cfg<'_>, roots: impl IntoIterator<Item = BlockId>) -> Self {
        let mut traversal =
            Self { pending: PerBlock::new(), seen: smallvec![false; cfg.blocks.len()] };
        traversal.extend(roots);
        traversal
    }

    /// Returns whether the block is new.
    #[inline(always)]
    fn push(&mut self, block: BlockId) -> bool {
        let is_new = !std::mem::replace(&mut self.seen[block.index()], true);
        if is_new {
            self.pending.push(block);
        }
        is_new
    }

    fn extend(&mut self, blocks: impl IntoIterator<Item = BlockId>) {
        for block in blocks {
            self.push(block);
        }
    }

    /// Lets a block that has been handed out be pushed again.
    fn forget(&mut self, block: BlockId) {
        self.seen[block.index()] = false;
    }

    fn pop(&mut self) -> Option<BlockId> {
        self.pending.pop()
    }
}
