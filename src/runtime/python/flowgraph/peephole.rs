//! Rewrites short runs of instructions. What is not needed becomes a `NOP`, and keeps its line.

use super::constants::{Constants, small_int};
use super::{Block, BlockId, Cfg, Instr, cleanup, swaps};
use crate::prelude::*;
use crate::python::opcode::Intrinsic1;
use crate::python::opcode::Opcode::*;

/// The bit with which `COMPARE_OP` gives the truth of its result.
const COMPARE_TO_BOOL: usize = 16;

/// CPython: Python/flowgraph.c:2301 optimize_load_const
pub(super) fn optimize_load_const(cfg: &mut Cfg<'_>) -> PyResult<()> {
    for b in cfg.layout() {
        optimize_load_const_in_block(&mut cfg.blocks[b.index()], &mut cfg.constants)?;
    }
    Ok(())
}

/// Decides tests of constants, and picks the opcodes for small ints and for `is None`.
///
/// CPython: Python/flowgraph.c:2168 basicblock_optimize_load_const
fn optimize_load_const_in_block(block: &mut Block, constants: &mut Constants<'_>) -> PyResult<()> {
    // The instruction that made the top of the stack, seen through copies of a constant.
    let mut source: Option<Instr> = None;
    for i in 0..block.len() {
        if block[i].opcode == LOAD_CONST
            && let Some(small) = small_int(&constants.loaded_by(&block[i]))
        {
            block[i].set(LOAD_SMALL_INT, small);
        }
        if !(block[i].is(COPY, 1) && source.is_some_and(|load| load.opcode == LOAD_CONST)) {
            source = Some(block[i]);
        }
        let Some(load) = source.filter(Instr::loads_const) else { continue };

        match block.opcode_at(i + 1) {
            Some(jump @ (POP_JUMP_IF_FALSE | POP_JUMP_IF_TRUE | JUMP_IF_FALSE | JUMP_IF_TRUE)) => {
                let is_true = constants.loaded_by(&load).is_true()?;
                if matches!(jump, POP_JUMP_IF_FALSE | POP_JUMP_IF_TRUE) {
                    block[i].make_nop();
                }
                if is_true == matches!(jump, POP_JUMP_IF_TRUE | JUMP_IF_TRUE) {
                    block[i + 1].opcode = JUMP;
                } else {
                    block[i + 1].make_nop();
                }
            }
            Some(IS_OP) if constants.loaded_by(&load).is_none() => optimize_none_test(block, i),
            Some(TO_BOOL) => {
                let index = constants.add(constants.loaded_by(&load).is_true()?.into())?;
                block[i].make_nop();
                block[i + 1].set(LOAD_CONST, index);
            }
            _ => {}
        }
    }
    Ok(())
}

/// Fuses the load of `None` at `i`, the `IS_OP` after it and a jump on the result.
fn optimize_none_test(block: &mut Block, i: usize) {
    let mut jump = i + 2;
    if block.opcode_at(jump) == Some(TO_BOOL) {
        block[jump].make_nop();
        jump += 1;
    }
    let is_negated = block[i + 1].oparg != 0;
    let jumps_if_none = match block.opcode_at(jump) {
        Some(POP_JUMP_IF_FALSE) => is_negated,
        Some(POP_JUMP_IF_TRUE) => !is_negated,
        _ => return,
    };
    block[i].make_nop();
    block[i + 1].make_nop();
    block[jump].opcode = if jumps_if_none { POP_JUMP_IF_NONE } else { POP_JUMP_IF_NOT_NONE };
}

/// CPython: Python/flowgraph.c:2310 optimize_basic_block
pub(super) fn optimize_basic_blocks(cfg: &mut Cfg<'_>) -> PyResult<()> {
    for b in cfg.layout() {
        let block = &mut cfg.blocks[b.index()];
        let mut has_swap = false;
        for i in 0..block.len() {
            if !fuse_with_next(block, i) {
                simplify(block, i, &mut cfg.constants)?;
            }
            has_swap |= block[i].opcode == SWAP;
        }
        while thread_jump(cfg, b) {}
        if has_swap {
            swaps::optimize_swaps(&mut cfg[b]);
        }
    }
    Ok(())
}

/// Rewrites the instruction at `i` together with the next. Returns whether it did.
fn fuse_with_next(block: &mut Block, i: usize) -> bool {
    let Some([first, second]) = block.get_mut(i..i + 2) else { return false };
    let oparg = first.oparg;
    let (new_first, new_second) = match (first.opcode, second.opcode) {
        (BUILD_TUPLE, UNPACK_SEQUENCE) if oparg == second.oparg => match oparg {
            1 => ((NOP, 0), (NOP, 0)),
            2 | 3 => ((NOP, 0), (SWAP, oparg)),
            _ => return false,
        },
        (STORE_FAST, STORE_FAST)
            if oparg == second.oparg && first.loc.lineno == second.loc.lineno =>
        {
            ((POP_TOP, 0), (STORE_FAST, oparg))
        }
        (LOAD_GLOBAL, PUSH_NULL) if oparg & 1 == 0 => ((LOAD_GLOBAL, oparg | 1), (NOP, 0)),
        (COMPARE_OP, TO_BOOL) => ((NOP, 0), (COMPARE_OP, oparg | COMPARE_TO_BOOL)),
        (test @ (CONTAINS_OP | IS_OP | TO_BOOL | UNARY_NOT), TO_BOOL) => ((NOP, 0), (test, oparg)),
        (test @ (CONTAINS_OP | IS_OP), UNARY_NOT) => ((NOP, 0), (test, oparg ^ 1)),
        (UNARY_NOT, UNARY_NOT) => ((NOP, 0), (NOP, 0)),
        (CALL_INTRINSIC_1, GET_ITER) if oparg == Intrinsic1::ListToTuple as usize => {
            ((NOP, 0), (GET_ITER, 0))
        }
        _ => return false,
    };
    (first.opcode, first.oparg) = new_first;
    (second.opcode, second.oparg) = new_second;
    true
}

/// Rewrites the instruction at `i` together with those that load its operands.
fn simplify(block: &mut Block, i: usize, constants: &mut Constants<'_>) -> PyResult<()> {
    match block[i].opcode {
        BUILD_TUPLE => constants.fold_tuple(block, i)?,
        BUILD_LIST | BUILD_SET => constants.optimize_list_or_set(block, i)?,
        BINARY_OP => constants.fold_binop(block, i)?,
        UNARY_NOT | UNARY_INVERT | UNARY_NEGATIVE => constants.fold_unaryop(block, i)?,
        CALL_INTRINSIC_1 => match Intrinsic1::from_oparg(block[i].oparg) {
            Some(Intrinsic1::ListToTuple) => constants.fold_list_to_tuple(block, i)?,
            Some(Intrinsic1::UnaryPositive) => constants.fold_unaryop(block, i)?,
            _ => {}
        },
        SWAP if block[i].oparg == 1 => block[i].make_nop(),
        _ => {}
    }
    Ok(())
}

/// If the jump that ends `b` leads to another whose outcome is known, makes it go straight on.
/// Returns whether it did.
///
/// CPython: Python/flowgraph.c:1263 jump_thread
fn thread_jump(cfg: &mut Cfg<'_>, b: BlockId) -> bool {
    let Some(target) = cfg[b].jump_target() else { return false };
    let Some(&onward) = cfg[target].first() else { return false };
    let last = cfg[b].len() - 1;
    let opcode = match (cfg[b][last].opcode, onward.opcode) {
        (JUMP | JUMP_NO_INTERRUPT, JUMP) => JUMP,
        (jump @ (JUMP | JUMP_NO_INTERRUPT), JUMP_NO_INTERRUPT)
        | (jump @ (POP_JUMP_IF_NONE | POP_JUMP_IF_NOT_NONE), JUMP)
        | (jump @ (POP_JUMP_IF_FALSE | POP_JUMP_IF_TRUE), JUMP)
        | (jump @ JUMP_IF_FALSE, JUMP | JUMP_IF_FALSE)
        | (jump @ JUMP_IF_TRUE, JUMP | JUMP_IF_TRUE) => jump,
        (JUMP_IF_FALSE, JUMP_IF_TRUE) | (JUMP_IF_TRUE, JUMP_IF_FALSE) => {
            let Some(not_taken) = cfg[target].next else { return false };
            cfg[b][last].set_target(not_taken);
            return true;
        }
        _ => return false,
    };
    if onward.target() == target {
        return false;
    }
    // Both jumps keep their lines.
    cfg[b][last].make_nop();
    cfg[b].add_op(opcode, onward.oparg, onward.loc);
    true
}

/// Pairs loads and stores of the first sixteen locals, if they are on one line.
///
/// CPython: Python/flowgraph.c:2587 insert_superinstructions
pub(super) fn insert_superinstructions(cfg: &mut Cfg<'_>) {
    for block in &mut cfg.blocks {
        for i in 1..block.len() {
            let (first, second) = (block[i - 1], block[i]);
            let pair = match (first.opcode, second.opcode) {
                (LOAD_FAST, LOAD_FAST) => LOAD_FAST_LOAD_FAST,
                (STORE_FAST, LOAD_FAST) => STORE_FAST_LOAD_FAST,
                (STORE_FAST, STORE_FAST) => STORE_FAST_STORE_FAST,
                _ => continue,
            };
            // CPython: Python/flowgraph.c:2571 make_super_instruction
            let (line1, line2) = (first.loc.lineno, second.loc.lineno);
            if (line1 < 0 || line2 < 0 || line1 == line2) && first.oparg < 16 && second.oparg < 16 {
                block[i - 1].set(pair, first.oparg << 4 | second.oparg);
                block[i].make_nop();
            }
        }
    }
    cleanup::remove_redundant_nops(cfg);
}
