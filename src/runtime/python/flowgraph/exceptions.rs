//! Finds the handler of each instruction, and moves handlers out of the way.

use smallvec::SmallVec;

use super::{Block, BlockId, Cfg, ENTRY, PerBlock, Traversal, cleanup};
use crate::objects::codeobject::Location;
use crate::python::opcode::Opcode::*;
use crate::python::opcode::ResumeAt;

/// Marks the `RESUME` after a yield that has no handler but the generator's own.
const RESUME_OPARG_DEPTH1_MASK: usize = 4;

/// CPython: Python/flowgraph.c:685 _PyCfgExceptStack
type ExceptStack = SmallVec<[BlockId; 4]>;

/// CPython: Python/flowgraph.c:667 mark_except_handlers
pub(super) fn mark_except_handlers(cfg: &mut Cfg<'_>) {
    if !cfg.has_setups {
        return;
    }
    let setups = cfg.instrs_mut().filter(|instr| instr.opcode.is_block_push());
    for handler in setups.map(|setup| setup.target()).collect::<Vec<_>>() {
        cfg[handler].is_except_handler = true;
    }
}

/// Follows the `SETUP_*` and `POP_BLOCK` instructions to give every other one its handler.
///
/// CPython: Python/flowgraph.c:885 label_exception_targets
pub(super) fn label_exception_targets(cfg: &mut Cfg<'_>) {
    if !cfg.has_except_handlers() {
        return;
    }
    let mut stacks = vec![ExceptStack::new(); cfg.blocks.len()];
    let mut todo = Traversal::new(cfg, [ENTRY]);
    while let Some(b) = todo.pop() {
        let mut stack = std::mem::take(&mut stacks[b.index()]);
        let mut last_yield_depth = None;
        for i in 0..cfg[b].len() {
            let instr = &mut cfg[b][i];
            if instr.opcode.has_target() && todo.push(instr.target()) {
                stacks[instr.target().index()] = stack.clone();
            }
            if instr.opcode.is_block_push() {
                let (handler, preserve_lasti) = (instr.target(), instr.opcode != SETUP_FINALLY);
                cfg[handler].preserve_lasti |= preserve_lasti;
                stack.push(handler);
            } else if instr.opcode == POP_BLOCK {
                stack.pop();
                instr.make_nop();
            } else {
                instr.except = stack.last().copied();
                if instr.opcode == YIELD_VALUE {
                    last_yield_depth = Some(stack.len());
                } else if instr.opcode == RESUME
                    && instr.oparg != ResumeAt::FuncStart as usize
                    && last_yield_depth.take() == Some(1)
                {
                    instr.oparg |= RESUME_OPARG_DEPTH1_MASK;
                }
            }
        }
        if let Some(next) = cfg[b].fallthrough()
            && todo.push(next)
        {
            stacks[next.index()] = stack;
        }
    }
}

/// Which blocks are reached without an exception.
///
/// CPython: Python/flowgraph.c:3324 mark_warm
fn mark_warm(cfg: &Cfg<'_>) -> PerBlock<bool> {
    let mut todo = Traversal::new(cfg, [ENTRY]);
    while let Some(b) = todo.pop() {
        todo.extend(cfg[b].successors());
    }
    todo.seen
}

/// Which blocks are reached only through a handler.
///
/// CPython: Python/flowgraph.c:3355 mark_cold
fn mark_cold(cfg: &Cfg<'_>, warm: &[bool]) -> PerBlock<bool> {
    let handlers = cfg.layout().filter(|&b| cfg[b].is_except_handler);
    let mut todo = Traversal::new(cfg, handlers);
    while let Some(b) = todo.pop() {
        todo.extend(cfg[b].successors().filter(|next| !warm[next.index()]));
    }
    todo.seen
}

/// CPython: Python/flowgraph.c:3405 push_cold_blocks_to_end
pub(super) fn push_cold_blocks_to_end(cfg: &mut Cfg<'_>) {
    if !cfg.has_except_handlers() {
        return;
    }
    let warm = mark_warm(cfg);
    let mut cold = mark_cold(cfg, &warm);

    // A cold block that runs into a warm one is about to be parted from it.
    for b in cfg.layout() {
        if cold[b.index()]
            && let Some(next) = cfg[b].fallthrough()
            && warm[next.index()]
        {
            let mut explicit_jump = Block::default();
            explicit_jump.add_op(JUMP_NO_INTERRUPT, next.index(), Location::NONE);
            explicit_jump.predecessors = 1;
            cfg.insert_after(b, explicit_jump);
            cold.push(true);
        }
    }

    let mut layout: Vec<_> = cfg.layout().collect();
    layout.sort_by_key(|b| cold[b.index()]);
    for (position, &b) in layout.iter().enumerate() {
        cfg.set_next(b, layout.get(position + 1).copied());
    }
    cleanup::remove_redundant_nops_and_jumps(cfg);
}
