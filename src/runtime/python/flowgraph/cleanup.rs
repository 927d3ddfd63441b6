//! Removes what is unreachable or has no effect, while every line keeps an instruction.

use smallvec::smallvec;

use super::{BlockId, Cfg, ENTRY, PerBlock, Traversal};
use crate::python::opcode::Opcode::{self, *};

/// The longest exit block that is copied in place of a jump to it.
const MAX_COPY_SIZE: usize = 4;

/// Counts the predecessors of each block, and empties those that have none.
///
/// CPython: Python/flowgraph.c:995 remove_unreachable
pub(super) fn remove_unreachable(cfg: &mut Cfg<'_>) {
    let mut predecessors: PerBlock<u32> = smallvec![0; cfg.blocks.len()];
    predecessors[ENTRY.index()] = 1;
    let (mut todo, has_handlers) = (Traversal::new(cfg, [ENTRY]), cfg.has_except_handlers());
    while let Some(b) = todo.pop() {
        let mut reach = |next: BlockId| {
            todo.push(next);
            predecessors[next.index()] += 1;
        };
        cfg[b].successors().for_each(&mut reach);
        if has_handlers {
            cfg[b].iter().filter(|i| i.opcode.is_block_push()).for_each(|i| reach(i.target()));
        }
    }

    for (block, count) in cfg.blocks.iter_mut().zip(predecessors.iter().copied()) {
        block.predecessors = count;
        if count == 0 {
            block.truncate(0);
            block.is_except_handler = false;
        }
    }
}

/// Removes each `NOP` whose line a neighbour has or can take. Returns whether there was one.
///
/// CPython: Python/flowgraph.c:1043 basicblock_remove_redundant_nops
#[inline(always)]
fn remove_redundant_nops_in_block(cfg: &mut Cfg<'_>, b: BlockId) -> bool {
    let first = cfg[b].iter().position(|instr| instr.opcode == NOP);
    first.is_some_and(|first| remove_redundant_nops_from(cfg, b, first))
}

fn remove_redundant_nops_from(cfg: &mut Cfg<'_>, b: BlockId, first: usize) -> bool {
    let length = cfg[b].len();
    let mut kept = first;
    let mut previous_line = cfg[b][..first].last().map_or(-1, |instr| instr.loc.lineno);
    for i in first..length {
        let instr = cfg[b][i];
        let line = instr.loc.lineno;
        if instr.opcode == NOP {
            if line < 0 || line == previous_line {
                continue;
            }
            match cfg[b].get(i + 1).map(|next| next.loc.lineno) {
                Some(..0) => {
                    cfg[b][i + 1].loc = instr.loc;
                    continue;
                }
                Some(next_line) if next_line == line => continue,
                None if first_line_after(cfg, b) == Some(line) => continue,
                _ => {}
            }
        }
        cfg[b][kept] = instr;
        kept += 1;
        previous_line = line;
    }
    if kept < length {
        cfg[b].truncate(kept);
    }
    kept < length
}

/// The line of the first instruction that will remain in the block after `b`.
fn first_line_after(cfg: &Cfg<'_>, b: BlockId) -> Option<i32> {
    let next = &cfg[cfg.next_nonempty_block(cfg[b].next)?];
    let first = next.iter().find(|instr| instr.opcode != NOP || instr.loc.lineno >= 0)?;
    Some(first.loc.lineno)
}

/// CPython: Python/flowgraph.c:1103 remove_redundant_nops
pub(super) fn remove_redundant_nops(cfg: &mut Cfg<'_>) -> bool {
    let mut changed = false;
    for b in cfg.layout() {
        changed |= remove_redundant_nops_in_block(cfg, b);
    }
    changed
}

/// Also removes a constant or a copy that is popped at once.
///
/// CPython: Python/flowgraph.c:1114 remove_redundant_nops_and_pairs
pub(super) fn remove_redundant_nops_and_pairs(cfg: &mut Cfg<'_>) {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        let mut previous: Option<(BlockId, usize)> = None;
        for b in cfg.layout() {
            remove_redundant_nops_in_block(cfg, b);
            if cfg[b].is_labelled {
                previous = None;
            }
            for i in 0..cfg[b].len() {
                if let Some((p, j)) = previous.replace((b, i))
                    && cfg[b][i].opcode == POP_TOP
                    && (cfg[p][j].loads_const() || cfg[p][j].is(COPY, 1))
                {
                    cfg[p][j].make_nop();
                    cfg[b][i].make_nop();
                    changed = true;
                }
            }
        }
    }
}

/// Turns each jump to the next instruction into a `NOP`. Returns whether there was one.
///
/// CPython: Python/flowgraph.c:1158 remove_redundant_jumps
fn remove_redundant_jumps(cfg: &mut Cfg<'_>) -> bool {
    let mut changed = false;
    for b in cfg.layout() {
        if cfg[b].ends_with(Opcode::is_unconditional_jump)
            && cfg.next_nonempty_block(cfg[b].jump_target()) == cfg.next_nonempty_block(cfg[b].next)
            && let Some(last) = cfg[b].last_mut()
        {
            last.make_nop();
            changed = true;
        }
    }
    changed
}

/// CPython: Python/flowgraph.c:2528 remove_redundant_nops_and_jumps
pub(super) fn remove_redundant_nops_and_jumps(cfg: &mut Cfg<'_>) {
    while remove_redundant_nops(cfg) | remove_redundant_jumps(cfg) {}
}

/// Replaces the jump that ends `b` by a copy of its target, if that is a short exit or has no
/// line of its own. Returns whether it did.
///
/// CPython: Python/flowgraph.c:1210 basicblock_inline_small_or_no_lineno_blocks
fn inline_jump_target(cfg: &mut Cfg<'_>, b: BlockId) -> bool {
    let Some(&jump) = cfg[b].last().filter(|last| last.opcode.is_unconditional_jump()) else {
        return false;
    };
    let target = &cfg[jump.target()];
    let is_small_exit = target.ends_with(Opcode::is_scope_exit) && target.len() <= MAX_COPY_SIZE;
    if !is_small_exit && (target.has_fallthrough() || !target.has_no_lineno()) {
        return false;
    }

    let mut copy = target.to_vec();
    // The check for signals that `JUMP` makes must not be lost.
    if let Some(last) = copy.last_mut()
        && last.opcode.is_unconditional_jump()
        && jump.opcode == JUMP
    {
        last.opcode = JUMP;
    }
    let position = cfg[b].len() - 1;
    cfg[b][position].make_nop();
    cfg[b].append(&copy);
    true
}

/// CPython: Python/flowgraph.c:1244 inline_small_or_no_lineno_blocks
pub(super) fn inline_small_or_no_lineno_blocks(cfg: &mut Cfg<'_>) {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for b in cfg.layout() {
            changed |= inline_jump_target(cfg, b);
        }
    }
}
