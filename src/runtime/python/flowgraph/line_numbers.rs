//! Gives a line to instructions that the code generator made without one, as PEP 626 requires.

use super::{Block, Cfg, ENTRY};
use crate::objects::codeobject::Location;
use crate::python::opcode::{Opcode, OpcodeFlags};

/// CPython: Python/flowgraph.c:3652 resolve_line_numbers
pub(super) fn resolve_line_numbers(cfg: &mut Cfg<'_>) {
    if cfg.instrs_mut().any(|instr| instr.loc.lineno < 0) {
        duplicate_exits_without_lineno(cfg);
        propagate_line_numbers(cfg);
    }
}

/// CPython: Python/flowgraph.c:3544 is_exit_or_eval_check_without_lineno
fn is_exit_or_eval_check_without_lineno(block: &Block) -> bool {
    block.has_no_lineno()
        && (block.ends_with(Opcode::is_scope_exit)
            || block.iter().any(|instr| instr.opcode.has(OpcodeFlags::EVAL_BREAK)))
}

/// A frame's line must be right where it can be seen: on leaving, and where signals are handled.
/// Such a block gets a copy for each jump to it, so that it can take that jump's line.
///
/// CPython: Python/flowgraph.c:3564 duplicate_exits_without_lineno
fn duplicate_exits_without_lineno(cfg: &mut Cfg<'_>) {
    // The copies join the layout, and are visited in their turn.
    let mut cursor = Some(ENTRY);
    while let Some(b) = cursor {
        if let Some(target) = cfg.next_nonempty_block(cfg[b].jump_target())
            && cfg[target].predecessors > 1
            && is_exit_or_eval_check_without_lineno(&cfg[target])
        {
            let jump = cfg[b].len() - 1;
            let mut copy = Block::default();
            copy.append(&cfg[target]);
            copy[0].loc = cfg[b][jump].loc;
            copy.predecessors = 1;
            copy.is_labelled = true;
            let copy = cfg.insert_after(target, copy);
            cfg[b][jump].set_target(copy);
            cfg[target].predecessors -= 1;
        }
        cursor = cfg[b].next;
    }

    // What is left of them can be reached only from the block before.
    for b in cfg.layout() {
        if let (Some(next), Some(&last)) = (cfg[b].fallthrough(), cfg[b].last())
            && is_exit_or_eval_check_without_lineno(&cfg[next])
        {
            cfg[next][0].loc = last.loc;
        }
    }
}

/// An instruction without a line takes the location of its only predecessor.
///
/// CPython: Python/flowgraph.c:3617 propagate_line_numbers
fn propagate_line_numbers(cfg: &mut Cfg<'_>) {
    for b in cfg.layout() {
        if cfg[b].is_empty() {
            continue;
        }
        let mut previous = Location::NONE;
        for instr in cfg[b].iter_mut() {
            if instr.loc.lineno == Location::NONE.lineno {
                instr.loc = previous;
            }
            previous = instr.loc;
        }
        for next in cfg[b].successors() {
            if cfg[next].predecessors == 1
                && let Some(first) = cfg[next].first_mut()
                && first.loc.lineno == Location::NONE.lineno
            {
                first.loc = previous;
            }
        }
    }
}
