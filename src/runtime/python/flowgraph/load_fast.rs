//! Finds the loads of locals that can borrow their reference.
//!
//! A load can borrow if, within its block, the value is consumed while the local still holds it,
//! and is not stored in a local.

use super::{Block, Cfg, ENTRY, Instr, Traversal};
use crate::python::opcode::Opcode::{self, *};

/// What is known of an item on the stack.
///
/// CPython: Python/flowgraph.c:2621 ref
#[derive(Clone, Copy, Default)]
struct Item {
    /// The position of the instruction that pushed it, if that is in this block.
    producer: Option<usize>,
    /// The local that it was loaded from.
    local: Option<usize>,
}

/// Runs a block on items in place of values.
struct Simulation {
    stack: Vec<Item>,
    /// For each instruction, whether what it pushes needs a reference of its own.
    must_own: Vec<bool>,
}

/// CPython: Python/flowgraph.c:2775 optimize_load_fast
pub(super) fn optimize_load_fast(cfg: &mut Cfg<'_>) {
    let mut simulation =
        Simulation { stack: Vec::with_capacity(cfg.stack_depth), must_own: Vec::with_capacity(64) };
    let mut todo = Traversal::new(cfg, [ENTRY]);
    while let Some(b) = todo.pop() {
        let block = &mut cfg[b];
        if block.iter().any(|instr| borrowing_form(instr.opcode).is_some()) {
            simulation.run(block);
            for (instr, &must_own) in block.iter_mut().zip(&simulation.must_own) {
                instr.opcode =
                    borrowing_form(instr.opcode).filter(|_| !must_own).unwrap_or(instr.opcode);
            }
        }

        // Neither handlers nor what follows an empty block are reached, and so they never borrow.
        todo.extend(block.iter().filter(|instr| instr.opcode.is_jump()).map(Instr::target));
        todo.extend(block.fallthrough().filter(|_| !block.is_empty()));
    }
}

fn borrowing_form(opcode: Opcode) -> Option<Opcode> {
    match opcode {
        LOAD_FAST => Some(LOAD_FAST_BORROW),
        LOAD_FAST_LOAD_FAST => Some(LOAD_FAST_BORROW_LOAD_FAST_BORROW),
        _ => None,
    }
}

impl Simulation {
    fn run(&mut self, block: &Block) {
        self.stack.clear();
        self.stack.resize(block.start_depth.unwrap_or(0), Item::default());
        self.must_own.clear();
        self.must_own.resize(block.len(), false);
        for (i, instr) in block.iter().enumerate() {
            self.step(i, instr);
        }
        for producer in self.stack.iter().filter_map(|item| item.producer) {
            self.must_own[producer] = true;
        }
    }

    fn step(&mut self, i: usize, instr: &Instr) {
        let oparg = instr.oparg;
        let (high, low) = (oparg >> 4, oparg & 15);
        match instr.opcode {
            DELETE_FAST => self.kill_local(oparg),
            LOAD_FAST => self.load_local(i, oparg),
            LOAD_FAST_AND_CLEAR => {
                self.kill_local(oparg);
                self.load_local(i, oparg);
            }
            LOAD_FAST_LOAD_FAST => {
                self.load_local(i, high);
                self.load_local(i, low);
            }
            STORE_FAST => self.store_local(oparg),
            STORE_FAST_LOAD_FAST => {
                self.store_local(high);
                self.load_local(i, low);
            }
            STORE_FAST_STORE_FAST => {
                self.store_local(high);
                self.store_local(low);
            }
            COPY => self.stack.push(self.stack[self.stack.len() - oparg]),
            SWAP => {
                let height = self.stack.len();
                self.stack.swap(height - 1, height - oparg);
            }
            _ => self.step_generic(i, instr),
        }
    }

    /// Steps over an instruction that touches no local.
    fn step_generic(&mut self, i: usize, instr: &Instr) {
        let effect = instr.opcode.stack_effect(instr.oparg);
        let top = self.stack.last().copied();
        match instr.opcode {
            // These leave their operands. CPython credits the result to the block's first
            // instruction, whose load then cannot borrow if the result is stored or left over.
            FORMAT_SIMPLE | GET_ANEXT | GET_LEN | GET_YIELD_FROM_ITER | IMPORT_FROM
            | MATCH_KEYS | MATCH_MAPPING | MATCH_SEQUENCE | WITH_EXCEPT_START => {
                self.replace(0, 0, effect.pushed - effect.popped);
            }
            // These leave all but their top operands.
            DICT_MERGE | DICT_UPDATE | LIST_APPEND | LIST_EXTEND | MAP_ADD | RERAISE | SET_ADD
            | SET_UPDATE => self.replace(i, effect.popped - effect.pushed, 0),
            CHECK_EXC_MATCH | SEND => self.replace(i, 1, 1),
            FOR_ITER => self.replace(i, 0, 1),
            // These pass their top operand on.
            END_SEND | SET_FUNCTION_ATTRIBUTE | LOAD_SPECIAL | PUSH_EXC_INFO => {
                self.replace(i, effect.popped, effect.pushed - 1);
                self.stack.extend(top);
            }
            LOAD_ATTR | LOAD_SUPER_ATTR if instr.oparg & 1 != 0 => {
                self.replace(i, effect.popped, 1);
                self.stack.extend(top);
            }
            _ => self.replace(i, effect.popped, effect.pushed),
        }
    }

    fn replace(&mut self, producer: usize, popped: usize, pushed: usize) {
        let kept = self.stack.len().saturating_sub(popped);
        self.stack.truncate(kept);
        self.stack.resize(kept + pushed, Item { producer: Some(producer), local: None });
    }

    fn load_local(&mut self, producer: usize, local: usize) {
        self.stack.push(Item { producer: Some(producer), local: Some(local) });
    }

    /// CPython: Python/flowgraph.c:2706 kill_local
    fn kill_local(&mut self, local: usize) {
        let orphans = self.stack.iter().filter(|item| item.local == Some(local));
        for producer in orphans.filter_map(|item| item.producer) {
            self.must_own[producer] = true;
        }
    }

    /// CPython: Python/flowgraph.c:2718 store_local
    fn store_local(&mut self, local: usize) {
        if let Some(producer) = self.stack.pop().and_then(|item| item.producer) {
            self.must_own[producer] = true;
        }
        self.kill_local(local);
    }
}
