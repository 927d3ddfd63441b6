//! Replaces pseudo-instructions and jumps that the eval loop lacks, and measures the stack.

use smallvec::smallvec;

use super::{Block, BlockId, Cfg, ENTRY, Instr, PerBlock, cleanup};
use crate::prelude::*;
use crate::python::opcode::Opcode::{self, *};

/// The change in the stack's height if the instruction jumps, or else if it does not.
/// `None` for a specialised instruction.
///
/// CPython: Python/flowgraph.c:767 get_stack_effects
pub fn stack_effect(opcode: Opcode, oparg: usize, jump: bool) -> Option<isize> {
    (opcode.deoptimized() == opcode).then(|| net_effect(opcode, oparg, jump))
}

fn net_effect(opcode: Opcode, oparg: usize, jump: bool) -> isize {
    if opcode.is_block_push() && !jump {
        return 0;
    }
    let effect = opcode.stack_effect(oparg);
    effect.pushed as isize - effect.popped as isize
}

/// Finds the height of the stack on entry to each block, and the greatest that it reaches.
///
/// CPython: Python/flowgraph.c:808 calculate_stackdepth
pub(super) fn calculate_stackdepth(cfg: &mut Cfg<'_>) -> PyResult<()> {
    let mut edges: PerBlock<(BlockId, usize)> = smallvec![(ENTRY, 0)];
    let mut max_depth = 0;
    while let Some((b, mut depth)) = edges.pop() {
        // CPython: Python/flowgraph.c:790 stackdepth_push
        match cfg[b].start_depth.replace(depth) {
            Some(known) if known == depth => continue,
            Some(_) => return Err(value_error!("Invalid CFG, inconsistent stackdepth")),
            None => {}
        }
        for instr in cfg[b].iter() {
            max_depth = max_depth.max(depth);
            let after = |jump| {
                let depth = depth.checked_add_signed(net_effect(instr.opcode, instr.oparg, jump));
                depth.ok_or_else(|| value_error!("Invalid CFG, stack underflow"))
            };
            // The target of `END_ASYNC_FOR` only says which loop it ends.
            if instr.opcode.has_target() && instr.opcode != END_ASYNC_FOR {
                edges.push((instr.target(), after(true)?));
            }
            depth = after(false)?;
        }
        edges.extend(cfg[b].fallthrough().map(|next| (next, depth)));
    }
    cfg.stack_depth = max_depth;
    Ok(())
}

/// CPython: Python/flowgraph.c:3486 convert_pseudo_conditional_jumps
pub(super) fn convert_pseudo_conditional_jumps(cfg: &mut Cfg<'_>) {
    for block in &mut cfg.blocks {
        let Some(jump) = block.last_mut() else { continue };
        jump.opcode = match jump.opcode {
            JUMP_IF_FALSE => POP_JUMP_IF_FALSE,
            JUMP_IF_TRUE => POP_JUMP_IF_TRUE,
            _ => continue,
        };
        let copy = Instr { opcode: COPY, oparg: 1, ..*jump };
        let to_bool = Instr { opcode: TO_BOOL, oparg: 0, ..*jump };
        block.insert(block.len() - 1, &[copy, to_bool]);
    }
}

/// CPython: Python/flowgraph.c:3521 convert_pseudo_ops
pub(super) fn convert_pseudo_ops(cfg: &mut Cfg<'_>) {
    for instr in cfg.instrs_mut() {
        match instr.opcode {
            SETUP_FINALLY | SETUP_WITH | SETUP_CLEANUP => instr.make_nop(),
            LOAD_CLOSURE => instr.opcode = LOAD_FAST,
            STORE_FAST_MAYBE_NULL => instr.opcode = STORE_FAST,
            _ => {}
        }
    }
    cleanup::remove_redundant_nops_and_jumps(cfg);
}

/// Makes every conditional jump go forward, and puts a `NOT_TAKEN` after it.
///
/// CPython: Python/flowgraph.c:589 normalize_jumps
pub(super) fn normalize_jumps(cfg: &mut Cfg<'_>) {
    let mut is_behind: PerBlock<bool> = smallvec![false; cfg.blocks.len()];
    for b in cfg.layout() {
        is_behind[b.index()] = true;
        normalize_jump_in_block(cfg, b, &is_behind);
    }
}

/// A backward jump becomes its opposite, which skips an unconditional one.
///
/// CPython: Python/flowgraph.c:535 normalize_jumps_in_block
fn normalize_jump_in_block(cfg: &mut Cfg<'_>, b: BlockId, is_behind: &[bool]) {
    let (Some(&jump), Some(next)) = (cfg[b].last(), cfg[b].next) else { return };
    let opposite = match jump.opcode {
        POP_JUMP_IF_NOT_NONE => POP_JUMP_IF_NONE,
        POP_JUMP_IF_NONE => POP_JUMP_IF_NOT_NONE,
        POP_JUMP_IF_FALSE => POP_JUMP_IF_TRUE,
        POP_JUMP_IF_TRUE => POP_JUMP_IF_FALSE,
        _ => return,
    };
    if !is_behind[jump.target().index()] {
        cfg[b].add_op(NOT_TAKEN, 0, jump.loc);
        return;
    }

    let mut backward = Block::default();
    backward.add_op(NOT_TAKEN, 0, jump.loc);
    backward.add_op(JUMP, jump.oparg, jump.loc);
    backward.start_depth = cfg[jump.target()].start_depth;
    let last = cfg[b].len() - 1;
    cfg[b][last].set(opposite, next.index());
    cfg.insert_after(b, backward);
}
