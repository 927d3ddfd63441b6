//! Shortens runs of `SWAP`, or does without them by reordering stores.

use super::{Block, Instr};
use crate::python::opcode::Opcode::*;

pub(super) fn optimize_swaps(block: &mut Block) {
    let mut i = 0;
    while i < block.len() {
        if block[i].opcode == SWAP {
            i += swaptimize(&mut block[i..]) - 1;
            apply_static_swaps(block, i);
        }
        i += 1;
    }
}

/// Replaces the leading run of `SWAP`s and `NOP`s by the shortest with the same effect.
/// Returns the length of the run, or 1 if it has a single `SWAP`.
///
/// CPython: Python/flowgraph.c:1981 swaptimize
fn swaptimize(instrs: &mut [Instr]) -> usize {
    let length = instrs.iter().take_while(|instr| matches!(instr.opcode, SWAP | NOP)).count();
    let run = &mut instrs[..length];
    let depths = || run.iter().filter(|instr| instr.opcode == SWAP).map(|swap| swap.oparg);
    if depths().count() == 1 {
        return 1;
    }

    // Which item ends up at each depth; `None` once that place has been dealt with.
    let mut stack: Vec<Option<usize>> = (0..depths().max().unwrap_or(0)).map(Some).collect();
    for depth in depths() {
        stack.swap(0, depth - 1);
    }

    // Following each cycle of the permutation undoes it, so the swaps are written backwards.
    let mut slots = run.iter_mut().rev();
    for start in 0..stack.len() {
        if stack[start].is_none_or(|item| item == start) {
            continue;
        }
        let mut place = Some(start);
        while let Some(current) = place {
            if current != 0
                && let Some(slot) = slots.next()
            {
                slot.set(SWAP, current + 1);
            }
            place = stack[current].take();
        }
    }
    slots.for_each(Instr::make_nop);
    length
}

/// Whether the instruction pops one item and does nothing that could see the others.
fn is_swappable(instr: &Instr) -> bool {
    matches!(instr.opcode, STORE_FAST | STORE_FAST_MAYBE_NULL | POP_TOP)
}

fn stores_to(instr: &Instr) -> Option<usize> {
    matches!(instr.opcode, STORE_FAST | STORE_FAST_MAYBE_NULL).then_some(instr.oparg)
}

/// The next instruction after `i`, `NOP`s aside, if it is swappable and `line` is not left.
/// A negative line stands for any.
///
/// CPython: Python/flowgraph.c:2092 next_swappable_instruction
fn next_swappable_instruction(block: &Block, i: usize, line: i32) -> Option<usize> {
    (i + 1..block.len())
        .take_while(|&next| line < 0 || block[next].loc.lineno == line)
        .find(|&next| block[next].opcode != NOP)
        .filter(|&next| is_swappable(&block[next]))
}

/// Works back from `last`, and swaps the instructions that pop two items rather than the items.
///
/// CPython: Python/flowgraph.c:2116 apply_static_swaps
fn apply_static_swaps(block: &mut Block, last: usize) {
    for i in (0..=last).rev() {
        if block[i].opcode == NOP || is_swappable(&block[i]) {
            continue;
        }
        let Some((j, k)) = reorderable_pair(block, i) else { return };
        block[i].make_nop();
        block.swap(j, k);
    }
}

/// The instructions that pop the items which a `SWAP` at `i` exchanges, if they can trade places.
fn reorderable_pair(block: &Block, i: usize) -> Option<(usize, usize)> {
    if block[i].opcode != SWAP {
        return None;
    }
    let j = next_swappable_instruction(block, i, -1)?;
    let line = block[j].loc.lineno;
    let k = (1..block[i].oparg).try_fold(j, |k, _| next_swappable_instruction(block, k, line))?;

    // Stores to one variable must stay in order.
    let ends = [stores_to(&block[j]), stores_to(&block[k])];
    let conflicts = (ends[0].is_some() && ends[0] == ends[1])
        || (j + 1..k).filter_map(|n| stores_to(&block[n])).any(|local| ends.contains(&Some(local)));
    (!conflicts).then_some((j, k))
}
