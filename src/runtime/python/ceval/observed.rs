//! The dispatcher that an observer watches.
//!
//! It runs the plain dispatcher's own steps, but one at a time. So what is watched is what runs
//! otherwise, and no instruction is compiled twice.

use super::dispatch;
use super::machine::Exit;
use crate::kernel::FrameRef;
use crate::python::observer::{self, Observer, Step};
use crate::python::opcode::Opcode;
use crate::python::pystate::ThreadState;

/// As [`dispatch::run`].
pub(super) fn run(
    thread: &'static ThreadState,
    frame: &FrameRef,
    mut next: usize,
) -> (Exit, usize) {
    while observer::is_watching() {
        let instruction = Instruction::decode(frame, next);
        if let Some(instruction) = instruction {
            instruction.tell(frame, |observer, step| observer.before(step));
        }
        let (exit, after) = dispatch::run_one(thread, frame, next);
        if let Some(instruction) = instruction {
            instruction.tell(frame, |observer, step| observer.after(step, exit.as_ref()));
        }
        match exit {
            Some(exit) => return (exit, after),
            None => next = after,
        }
    }
    dispatch::run(thread, frame, next)
}

#[derive(Clone, Copy)]
struct Instruction {
    index: usize,
    opcode: Opcode,
    oparg: usize,
}

impl Instruction {
    /// The instruction at `start` or, past any prefixes, after it. A prefix runs in one go with
    /// its instruction, so the observer is told of it here, as of a step that does nothing.
    fn decode(frame: &FrameRef, start: usize) -> Option<Self> {
        let mut oparg = 0;
        for (index, unit) in (start..).zip(frame.code.instructions.get(start..)?) {
            oparg = oparg << 8 | usize::from(unit.get().arg());
            let instruction = Self { index, opcode: unit.get().opcode()?, oparg };
            if instruction.opcode != Opcode::EXTENDED_ARG {
                return Some(instruction);
            }
            instruction.tell(frame, |observer, step| {
                observer.before(step);
                observer.after(step, None);
            });
        }
        None
    }

    fn tell(self, frame: &FrameRef, tell: impl FnOnce(&dyn Observer, &Step<'_>)) {
        let Self { index, opcode, oparg } = self;
        let operands = frame.operands();
        let stack = operands.as_ref().and_then(|it| it.top(it.depth())).unwrap_or_default();
        observer::notify(|observer| tell(observer, &Step { frame, index, opcode, oparg, stack }));
    }
}
