//! The dispatcher that an observer watches.
//!
//! It runs the plain dispatcher's own steps, but one at a time. So what is watched is what runs
//! otherwise, and no instruction is compiled twice.

use super::dispatch::{self, Stop};
use crate::kernel::FrameRef;
use crate::python::observer::{self, Observer, Step};
use crate::python::opcode::Opcode;

/// As [`dispatch::run`], for one instruction if the observer is still there.
pub(super) fn run_one(frame: FrameRef, next: usize) -> Stop {
    if !observer::is_watching() {
        return dispatch::run(frame, next);
    }
    let instruction = Instruction::decode(&frame, next);
    if let Some(instruction) = instruction {
        instruction.tell(&frame, |observer, step| observer.before(step));
    }
    let stop = dispatch::run_one(frame, next);
    offer_result(&stop.frame, stop.exit.is_none());
    if let Some(instruction) = instruction {
        instruction.tell(&stop.frame, |observer, step| observer.after(step, stop.exit.as_ref()));
    }
    stop
}

fn offer_result(frame: &FrameRef, has_result: bool) {
    let mut operands = frame.operands().filter(|_| has_result);
    let result = operands.as_mut().and_then(|it| it.top_mut(1)?.first_mut()?.as_mut());
    observer::notify(|observer| {
        if let (Some(other), Some(result)) = (observer.substitute(result.as_deref()), result) {
            *result = other;
        }
    });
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
