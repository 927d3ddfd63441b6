//! Which references CPython would not count.
//!
//! `LOAD_FAST_BORROW` pushes a reference that leans on the local's own, and a call hands it on to
//! the callee's parameter. Here every reference is counted, so `sys.getrefcount` works out from the
//! bytecode of the running frames how many of them are such.

use crate::kernel::FrameRef;
use crate::prelude::*;
use crate::python::ceval;
use crate::python::frame::Owner;
use crate::python::opcode::Opcode::*;

/// The borrowed references to `object` in the frames of this thread.
pub(super) fn count(object: &Object) -> u32 {
    let (mut total, mut callee) = (0, None);
    for frame in std::iter::successors(ceval::current_frame(), |frame| frame.previous.get()) {
        if !(0..frame.variables().len()).any(|local| holds(&frame, local, object)) {
            callee = Some(frame);
            continue;
        }
        let borrows = |operands: &[Option<usize>]| {
            operands.iter().flatten().filter(|&&local| holds(&frame, local, object)).count()
        };
        let (stack, consumed) = operand_stack(&frame);
        let (kept, consumed) = stack.split_at(stack.len().saturating_sub(consumed));
        total += borrows(kept);
        total += match callee.filter(took_operands) {
            Some(callee) => borrows(consumed).min(parameters_holding(&callee, object)),
            None => borrows(consumed),
        };
        callee = Some(frame);
    }
    total as u32
}

fn holds(frame: &FrameRef, local: usize, object: &Object) -> bool {
    frame.variables().get(local).and_then(Field::get).is_some_and(|value| value.is(object))
}

/// Whether the caller's operands have moved into the callee. Native code that stands between the
/// two leaves them where they are, and a generator has had its arguments for long.
fn took_operands(callee: &FrameRef) -> bool {
    !callee.is_entry.get() && callee.owner.get() != Owner::Generator
}

/// What goes into a cell, `*args` or `**kwargs` is owned there.
fn parameters_holding(frame: &FrameRef, object: &Object) -> usize {
    let count = frame.code.argcount + frame.code.kwonlyargcount;
    (0..count).filter(|&local| holds(frame, local, object)).count()
}

/// For each operand of the frame, the local that it borrows from; and how many of them the running
/// instruction takes. A borrow never outlives its basic block, so jumps need not be followed.
fn operand_stack(frame: &FrameRef) -> (Vec<Option<usize>>, usize) {
    let mut stack = Vec::new();
    for instruction in frame.code.decoded(0) {
        let Some(opcode) = instruction.opcode else { continue };
        let (oparg, top) = (instruction.oparg, stack.last().copied().flatten());
        let effect = opcode.stack_effect(oparg);
        if instruction.index >= frame.instruction.get() as usize {
            return (stack, effect.popped);
        }
        // These read operands that they leave in place.
        let untouched = match opcode {
            DICT_MERGE | DICT_UPDATE | LIST_APPEND | LIST_EXTEND | MAP_ADD | SET_ADD
            | SET_UPDATE => effect.pushed,
            _ => 0,
        };
        stack.truncate(stack.len().saturating_sub(effect.popped - untouched));
        match opcode {
            LOAD_FAST_BORROW => stack.push(Some(oparg)),
            LOAD_FAST_BORROW_LOAD_FAST_BORROW => stack.extend([Some(oparg >> 4), Some(oparg & 15)]),
            LOAD_ATTR if oparg & 1 != 0 => {
                let is_method = top.is_some_and(|local| has_method(frame, local, oparg >> 1));
                stack.extend([None, top.filter(|_| is_method)]);
            }
            _ => stack.resize(stack.len() + effect.pushed - untouched, None),
        }
    }
    (stack, 0)
}

/// Whether loading this name from the local for a call leaves the local as `self`.
fn has_method(frame: &FrameRef, local: usize, name: usize) -> bool {
    let owner = frame.variables().get(local).and_then(Field::get);
    let name = frame.code.names.get(name);
    let found = owner.zip(name).and_then(|(owner, name)| owner.ty().lookup(name));
    found.is_some_and(|found| found.type_flags().contains(TypeFlags::METHOD_DESCRIPTOR))
}
