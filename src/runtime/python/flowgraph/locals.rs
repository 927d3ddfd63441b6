//! Finds the loads of locals that may be unbound, and lays out cells and free variables.

use super::{Block, BlockId, Cfg, ENTRY, Instr, Traversal};
use crate::objects::codeobject::{CodeFlags, Location};
use crate::python::instruction_sequence::line_location;
use crate::python::opcode::Opcode::*;

/// How many locals are followed from block to block.
const TRACKED_LOCALS: usize = u64::BITS as usize;

/// Turns `LOAD_FAST` into `LOAD_FAST_CHECK` wherever some path leaves the local unbound.
///
/// CPython: Python/flowgraph.c:3274 add_checks_for_loads_of_uninitialized_variables
pub(super) fn add_checks_for_loads_of_uninitialized_variables(cfg: &mut Cfg<'_>) {
    let count = cfg.unit.varnames.len();
    if count == 0 {
        return;
    }
    if count > TRACKED_LOCALS {
        fast_scan_many_locals(&mut cfg.blocks, count);
    }

    let changed = Traversal::new(cfg, cfg.layout().rev());
    let mut analysis = UnboundLocals { masks: vec![0; cfg.blocks.len()], changed };
    let unbound_at_entry = cfg.unit.parameter_count..count.min(TRACKED_LOCALS);
    analysis.masks[ENTRY.index()] = unbound_at_entry.map(|local| 1 << local).sum();
    while let Some(b) = analysis.changed.pop() {
        analysis.changed.forget(b);
        analysis.scan_block(b, &mut cfg[b]);
    }
}

struct UnboundLocals {
    /// For each block, a bit for each local that may be unbound on entry.
    masks: Vec<u64>,
    /// The blocks that are yet to be scanned with their present mask.
    changed: Traversal,
}

impl UnboundLocals {
    /// CPython: Python/flowgraph.c:3061 maybe_push
    fn flow_into(&mut self, b: BlockId, unbound: u64) {
        if unbound & !self.masks[b.index()] != 0 {
            self.masks[b.index()] |= unbound;
            self.changed.push(b);
        }
    }

    /// CPython: Python/flowgraph.c:3079 scan_block_for_locals
    fn scan_block(&mut self, b: BlockId, block: &mut Block) {
        let mut unbound = self.masks[b.index()];
        for instr in block.iter_mut() {
            if let Some(handler) = instr.except {
                self.flow_into(handler, unbound);
            }
            if instr.oparg < TRACKED_LOCALS {
                let bit = 1 << instr.oparg;
                match check_load(instr, || unbound & bit == 0) {
                    Some(true) => unbound &= !bit,
                    Some(false) => unbound |= bit,
                    None => {}
                }
            }
        }
        for next in block.successors() {
            self.flow_into(next, unbound);
        }
    }
}

/// Adds the check to a load that needs it. If the instruction acts on a local, returns whether
/// that is certainly bound afterwards.
fn check_load(instr: &mut Instr, is_bound: impl FnOnce() -> bool) -> Option<bool> {
    if instr.opcode == LOAD_FAST && !is_bound() {
        instr.opcode = LOAD_FAST_CHECK;
    }
    match instr.opcode {
        DELETE_FAST | LOAD_FAST_AND_CLEAR | STORE_FAST_MAYBE_NULL => Some(false),
        STORE_FAST | LOAD_FAST | LOAD_FAST_CHECK => Some(true),
        _ => None,
    }
}

/// The locals beyond those that are tracked count as bound only within a block.
///
/// CPython: Python/flowgraph.c:3126 fast_scan_many_locals
fn fast_scan_many_locals(blocks: &mut [Block], count: usize) {
    let mut bound_in = vec![None; count];
    for (b, block) in blocks.iter_mut().enumerate() {
        for instr in block.iter_mut().filter(|instr| instr.oparg >= TRACKED_LOCALS) {
            let local = instr.oparg;
            if let Some(is_bound) = check_load(instr, || bound_in[local] == Some(b)) {
                bound_in[local] = is_bound.then_some(b);
            }
        }
    }
}

/// CPython: Python/flowgraph.c:3891 prepare_localsplus
pub(super) fn prepare_localsplus(cfg: &mut Cfg<'_>) {
    let slots = build_cell_offsets(cfg);
    if !slots.is_empty() {
        fix_cell_offsets(cfg, &slots);
    }
    insert_prefix_instructions(cfg, &slots[..cfg.unit.cellvars.len()]);
}

/// CPython: Python/flowgraph.c:3846 fix_cell_offsets
fn fix_cell_offsets(cfg: &mut Cfg<'_>, slots: &[usize]) {
    for instr in cfg.instrs_mut() {
        if let MAKE_CELL
        | LOAD_CLOSURE
        | LOAD_DEREF
        | STORE_DEREF
        | DELETE_DEREF
        | LOAD_FROM_DICT_OR_DEREF = instr.opcode
        {
            instr.oparg = slots[instr.oparg];
        }
    }
}

/// The slot of each cell and then of each free variable. They follow the locals, except that
/// a cell shares the slot of a local of its name.
///
/// CPython: Python/flowgraph.c:3713 build_cellfixedoffsets
fn build_cell_offsets(cfg: &Cfg<'_>) -> Vec<usize> {
    let unit = cfg.unit;
    let shared = unit.cellvars.iter().map(|name| unit.varnames.get_index_of(name));
    let mut fresh = unit.varnames.len()..;
    let slots = shared.chain(unit.freevars.iter().map(|_| None));
    slots.filter_map(|shared| shared.or_else(|| fresh.next())).collect()
}

/// Adds what comes before the first `RESUME`.
///
/// CPython: Python/flowgraph.c:3763 insert_prefix_instructions
fn insert_prefix_instructions(cfg: &mut Cfg<'_>, cell_slots: &[usize]) {
    let mut prefix = Vec::new();
    if !cfg.unit.freevars.is_empty() {
        prefix.push(Instr::new(COPY_FREE_VARS, cfg.unit.freevars.len(), Location::NONE));
    }
    let mut cell_slots = cell_slots.to_vec();
    cell_slots.sort_unstable();
    prefix.extend(cell_slots.into_iter().map(|slot| Instr::new(MAKE_CELL, slot, Location::NONE)));

    let suspends = CodeFlags::GENERATOR | CodeFlags::COROUTINE | CodeFlags::ASYNC_GENERATOR;
    if cfg.flags.intersects(suspends) {
        let loc = line_location(cfg.unit.firstlineno, -1);
        prefix.push(Instr::new(RETURN_GENERATOR, 0, loc));
        prefix.push(Instr::new(POP_TOP, 0, loc));
    }
    if !prefix.is_empty() {
        cfg[ENTRY].insert(0, &prefix);
    }
}
