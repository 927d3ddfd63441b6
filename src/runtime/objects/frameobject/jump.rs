//! A debugger's jump: assigning to `f_lineno` from a trace function.
//!
//! The jump is allowed if the stack that the target expects can be had by popping.

use super::FrameObject;
use crate::kernel::FrameRef;
use crate::objects::codeobject::{Code, Decoded};
use crate::prelude::*;
use crate::python::ceval::handler_entries;
use crate::python::instrumentation::Event;
use crate::python::opcode::Opcode;
use crate::python::{_warnings, flowgraph};

/// What an operand is for, in the order in which CPython prefers targets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Iterator,
    Except,
    Value,
    Null,
    Lasti,
}

impl Kind {
    /// CPython: Objects/frameobject.c:1176 compatible_kind
    fn can_stand_for(self, wanted: Self) -> bool {
        match wanted {
            Self::Value => self != Self::Null,
            Self::Null => true,
            _ => self == wanted,
        }
    }
}

type Stack = Vec<Kind>;

/// CPython packs a stack into a word, and gives up on deeper ones.
const MAX_DEPTH: usize = 21;

/// The stack after an instruction, whether it jumps or not.
fn step(mut stack: Stack, opcode: Opcode, oparg: usize) -> Stack {
    use Opcode::*;
    let deep = stack.len().checked_sub(oparg).filter(|_| oparg > 0);
    let (popped, pushed): (usize, &[Kind]) = match (opcode, deep) {
        (GET_ITER | GET_AITER, _) => (1, &[Kind::Iterator]),
        (PUSH_EXC_INFO, _) => (0, &[Kind::Except]),
        (PUSH_NULL, _) => (0, &[Kind::Null]),
        (LOAD_GLOBAL, _) if oparg & 1 == 1 => (0, &[Kind::Value, Kind::Null]),
        (LOAD_ATTR, _) if oparg & 1 == 1 => (1, &[Kind::Value, Kind::Null]),
        (COPY, Some(deep)) => (0, &[stack[deep]]),
        (SWAP, Some(deep)) => {
            stack.swap(deep, deep + oparg - 1);
            (0, &[])
        }
        _ => {
            let effect = flowgraph::stack_effect(opcode, oparg, true).unwrap_or(0);
            let depth = stack.len().saturating_add_signed(effect).min(MAX_DEPTH + 1);
            stack.resize(depth, Kind::Value);
            (0, &[])
        }
    };
    stack.truncate(stack.len().saturating_sub(popped));
    stack.extend(pushed);
    stack
}

/// Where control can go after an instruction.
fn successors(instruction: &Decoded) -> impl Iterator<Item = usize> + use<> {
    use Opcode::*;
    let falls_through = instruction.opcode.is_some_and(|opcode| {
        !matches!(opcode, JUMP_FORWARD | JUMP_BACKWARD | JUMP_BACKWARD_NO_INTERRUPT)
            && !matches!(opcode, RETURN_VALUE | RAISE_VARARGS | RERAISE)
    });
    falls_through.then_some(instruction.next).into_iter().chain(instruction.target())
}

/// The stack before each instruction that can be reached.
///
/// CPython: Objects/frameobject.c:1308 mark_stacks
fn mark_stacks(code: &Code) -> Vec<Option<Stack>> {
    let mut stacks = vec![None; code.instructions.len() + 1];
    stacks[0] = Some(Stack::new());
    let mut reached = 0;
    loop {
        for instruction in code.decoded(0) {
            let (Some(stack), Some(opcode)) =
                (stacks[instruction.start].clone(), instruction.opcode)
            else {
                continue;
            };
            stacks[instruction.start..=instruction.index].fill(Some(stack.clone()));
            // Once too deep, a stack stays so.
            let is_known = stack.len() <= MAX_DEPTH;
            let next = if is_known { step(stack, opcode, instruction.oparg) } else { stack };
            for index in successors(&instruction) {
                if let Some(slot) = stacks.get_mut(index) {
                    *slot = Some(next.clone());
                }
            }
        }
        for row in handler_entries(&code.exceptiontable) {
            if let (Some(Some(mut stack)), Some(slot @ None)) =
                (stacks.get(row.start).cloned(), stacks.get_mut(row.target))
            {
                stack.truncate(row.depth);
                stack.extend(row.wants_lasti.then_some(Kind::Lasti));
                stack.push(Kind::Except);
                *slot = Some(stack);
            }
        }
        let count = stacks.iter().flatten().count();
        if std::mem::replace(&mut reached, count) == count {
            return stacks;
        }
    }
}

/// CPython: Objects/frameobject.c:1522 compatible_stack
fn is_compatible(from: &[Kind], to: &[Kind]) -> bool {
    to.len() <= from.len() && from.iter().zip(to).all(|(have, &wanted)| have.can_stand_for(wanted))
}

/// CPython: Objects/frameobject.c:1543 explain_incompatible_stack
fn explain_incompatible_stack(to: Option<&Stack>) -> &'static str {
    match to.map(|stack| (stack.len(), stack.last())) {
        None => "can't jump into an exception handler, or code may be unreachable",
        Some((depth, _)) if depth > MAX_DEPTH => "stack is too deep to analyze",
        Some((_, Some(Kind::Except))) => {
            "can't jump into an 'except' block as there's no exception"
        }
        Some((_, Some(Kind::Lasti))) => "can't jump into a re-raising block as there's no location",
        Some((_, Some(Kind::Iterator))) => "can't jump into the body of a for loop",
        Some(_) => "incompatible stacks",
    }
}

/// The instructions that start the first line at or after `line`.
///
/// CPython: Objects/frameobject.c:1595 first_line_not_before
fn line_starts(code: &Code, line: i32) -> PyResult<Vec<usize>> {
    if line < code.firstlineno {
        return Err(value_error!("line {line} comes before the current code block"));
    }
    // CPython: Objects/frameobject.c:1569 marklines
    let known = code.line_ranges().filter_map(|(range, line)| Some((line?, range.start)));
    let mut starts: Vec<_> = known.collect();
    starts.dedup_by_key(|start| start.0);
    let found = starts.iter().map(|start| start.0).filter(|&it| it >= line).min();
    let found =
        found.ok_or_else(|| value_error!("line {line} comes after the current code block"))?;
    let offsets = starts.iter().filter(|start| start.0 == found);
    Ok(offsets.map(|start| start.1).collect())
}

/// The instruction to go to, and the operands that are then too many.
fn plan_jump(frame: &FrameRef, line: i32) -> PyResult<(usize, Stack)> {
    let (starts, stacks) = (line_starts(&frame.code, line)?, mark_stacks(&frame.code));
    let stack_at = |index: usize| stacks.get(index).and_then(Option::as_ref);
    let Some(from) = stack_at(frame.instruction.get() as usize) else {
        return Err(value_error!("can't jump from unreachable code"));
    };
    if from.len() > MAX_DEPTH {
        return Err(value_error!("stack to deep to analyze"));
    }
    let targets = starts.iter().rev().filter_map(|&index| Some((index, stack_at(index)?)));
    match targets.filter(|(_, to)| is_compatible(from, to)).max_by_key(|&(_, to)| (to.len(), to)) {
        Some((index, to)) => Ok((index, from[to.len()..].to_vec())),
        None => Err(value_error!("{}", explain_incompatible_stack(stack_at(starts[0])))),
    }
}

fn check_event_allows_jump() -> PyResult<()> {
    use Event::*;
    Err(match ThreadState::current().eval.monitoring.event.get() {
        Some(PyResume | Jump | Branch | BranchLeft | BranchRight | Line | PyYield) => return Ok(()),
        None => value_error!("f_lineno can only be set in a trace function"),
        Some(PyStart) => value_error!("can't jump from the 'call' trace event of a new frame"),
        Some(Call | CReturn) => value_error!("can't jump during a call"),
        Some(StopIteration | Reraise) => error!(SystemError, "unexpected event type"),
        Some(_) => value_error!("can only jump from a 'line' trace event"),
    })
}

/// The compiler may have proved that a variable is bound on every way to the target.
fn bind_unbound_variables(frame: &FrameRef) -> PyResult<()> {
    let unbound = || frame.variables().iter().filter(|variable| variable.get().is_none());
    let count = unbound().count();
    if count > 0 {
        let plural = if count == 1 { "" } else { "s" };
        let message = format_args!("assigning None to {count} unbound local{plural}");
        _warnings::warn(&exc::RuntimeWarning, 0, message)?;
        unbound().for_each(|variable| variable.set(Some(none())));
    }
    Ok(())
}

/// CPython: Objects/frameobject.c:1640 frame_lineno_set_impl
#[slot]
pub(super) fn frame_set_lineno(this: &FrameObject, value: Option<&Object>) -> PyResult<()> {
    let value = value.ok_or_else(|| error!(AttributeError, "cannot delete attribute"))?;
    if !value.is_exact::<Int>() {
        return Err(value_error!("lineno must be an integer"));
    }
    check_event_allows_jump()?;
    let line = value.to_i64().ok().and_then(|line| line.try_into().ok());
    let frame = this.frame();
    let (target, mut excess) =
        plan_jump(&frame, line.ok_or_else(|| value_error!("lineno out of range"))?)?;
    bind_unbound_variables(&frame)?;
    if this.generator().is_some_and(|generator| generator.is_suspended()) {
        // What it will be sent is not on the stack yet.
        excess.pop();
    }
    this.abandoned.borrow_mut().extend(excess.into_iter().rev().map(|it| it == Kind::Except));
    frame.instruction.set(target as u32);
    this.finish_jump();
    Ok(())
}

impl FrameObject {
    /// Pops what a jump has left behind. While an instruction holds the stack this does
    /// nothing, and the eval loop calls it again when that has ended.
    pub(crate) fn finish_jump(&self) {
        let frame = self.frame();
        let Some(mut stack) = frame.operands() else { return };
        for is_saved_exception in self.abandoned.take() {
            let operand = stack.pop().flatten();
            if is_saved_exception {
                let saved = operand.and_then(|it| it.into_downcast().ok());
                ThreadState::current().eval.replace_handled(saved);
            }
        }
    }
}
