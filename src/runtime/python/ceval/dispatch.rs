//! The dispatcher, generated from the opcode table and the `#[op]` functions.
//!
//! Each opcode has a step of its own, which ends by calling the next one's. The optimiser turns
//! most of those calls into jumps. It does not promise to, so a chain has only so much fuel.

use super::machine::{Context, Exit, Handler, Interrupt, Machine, Op};
use crate::declare::Item;
use crate::kernel::{FrameRef, Operands};
use crate::python::observer;
use crate::python::opcode::{Opcode, StackEffect, with_all_opcodes, with_opcodes};
use crate::python::pystate::ThreadState;
use std::cell::Cell;
use std::hint;
use std::mem::ManuallyDrop;

macro_rules! metadata {
    ($($name:ident = $number:literal [$($flag:ident)*]
        $(caches $caches:literal)? $(, specializes $base:ident)?;)*) => {
        impl Opcode {
            /// How many operands the instruction pops and pushes, as its `#[op]` declares.
            pub fn stack_effect(self, oparg: usize) -> StackEffect {
                match self {
                    $(Self::$name => Op::<$number>::stack_effect(oparg),)*
                }
            }

            /// The function that defines the instruction.
            pub fn definition(self) -> &'static Item {
                match self {
                    $(Self::$name => Op::<$number>::ITEM,)*
                }
            }
        }
    };
}

with_all_opcodes!(metadata);

/// Runs the instruction at an index, with its argument, and those after it while the fuel lasts.
/// It returns nothing, because a result in two registers keeps a call from becoming a jump.
type Step = for<'f> fn(&'f Context<'f>, Operands<'f>, usize, usize, u32);

macro_rules! steps {
    ($($name:ident = $number:literal [$($flag:ident)*]
        $(caches $caches:literal)? $(, specializes $base:ident)?;)*) => {
        static STEPS: [Step; 256] = {
            let mut steps: [Step; 256] = [unknown_opcode; 256];
            $(steps[$number] = step::<$number>;)*
            steps
        };
    };
}

with_opcodes!(steps);

/// How many steps may call one another before all return to the loop in [`run`].
const FUEL: u32 = RESERVE + if cfg!(debug_assertions) { 0 } else { 200 };

/// Fuel that only `EXTENDED_ARG` may use, since a chain cannot end in the middle of an argument.
const RESERVE: u32 = 8;

/// Runs a frame from `next` until an instruction leaves it, or raises. Says why, and where.
#[inline(always)]
pub(super) fn run(
    thread: &'static ThreadState,
    frame: &FrameRef,
    mut next: usize,
) -> (Exit, usize) {
    loop {
        match run_chain(thread, frame, next, FUEL) {
            (Some(exit), after) => return (exit, after),
            (None, after) => next = after,
        }
    }
}

/// Runs one instruction, with its prefixes, and no part of any frame that it enters.
pub(super) fn run_one(
    thread: &'static ThreadState,
    frame: &FrameRef,
    next: usize,
) -> (Option<Exit>, usize) {
    run_chain(thread, frame, next, RESERVE)
}

#[inline(always)]
fn run_chain(
    thread: &'static ThreadState,
    frame: &FrameRef,
    next: usize,
    fuel: u32,
) -> (Option<Exit>, usize) {
    let Some(stack) = frame.operands() else { return (Some(Exit::Malformed), next) };
    let (code, exit) = (&*frame.code.instructions, Cell::new(None));
    let context = ManuallyDrop::new(Context { thread, frame, code, next: Cell::new(0), exit });
    Machine { context: &context, stack, next }.dispatch(0, fuel);
    (context.exit.take(), context.next.get())
}

impl Machine<'_> {
    /// Ends the chain. There is no earlier exit to drop.
    #[inline(always)]
    fn stop(self, exit: Option<Exit>) {
        self.context.next.set(self.next);
        std::mem::forget(self.context.exit.replace(exit));
    }

    /// Calls the step of the next instruction. `high` is what `EXTENDED_ARG` has supplied.
    #[inline(always)]
    fn dispatch(self, high: usize, fuel: u32) {
        let Some(unit) = self.context.code.get(self.next).map(Cell::get) else {
            hint::cold_path();
            return self.stop(Some(Exit::Malformed));
        };
        self.step_to(unit.number(), high | usize::from(unit.arg()), fuel);
    }

    #[inline(always)]
    fn step_to(self, number: u8, oparg: usize, fuel: u32) {
        STEPS[usize::from(number)](self.context, self.stack, self.next, oparg, fuel);
    }
}

fn unknown_opcode<'f>(
    context: &'f Context<'f>,
    stack: Operands<'f>,
    next: usize,
    _: usize,
    _: u32,
) {
    Machine { context, stack, next }.stop(Some(Exit::Malformed));
}

#[inline(never)]
fn step<'f, const NUMBER: u16>(
    context: &'f Context<'f>,
    stack: Operands<'f>,
    next: usize,
    oparg: usize,
    fuel: u32,
) where
    Op<NUMBER>: Handler,
{
    use Opcode::*;
    // A few instructions report where control came from. For their sake `END_FOR` does not count.
    let current = &stack.frame().instruction;
    match const { Opcode::from_number(NUMBER).unwrap() } {
        END_FOR | INSTRUMENTED_END_FOR => {}
        INSTRUMENTED_LINE | INSTRUMENTED_NOT_TAKEN | INSTRUMENTED_POP_ITER => {
            context.thread.eval.monitoring.previous.set(current.replace(next as u32));
        }
        _ => current.set(next as u32),
    }
    let mut machine = Machine { context, stack, next };
    match Op::<NUMBER>::execute(&mut machine, oparg) {
        Ok(()) if fuel > RESERVE => machine.dispatch(0, fuel - 1),
        Ok(()) => machine.stop(None),
        Err(Interrupt::Exit(exit)) => machine.stop(Some(exit)),
        Err(Interrupt::Extend(_)) if fuel == 0 => machine.stop(Some(Exit::Malformed)),
        Err(Interrupt::Extend(high)) => machine.dispatch(high, fuel - 1),
        Err(Interrupt::Instead(other)) => machine.step_to(other as u8, oparg, fuel),
        Err(Interrupt::Miss(miss)) => {
            hint::cold_path();
            observer::guard_failed(miss);
            let general = const { Opcode::from_number(NUMBER).unwrap().deoptimized() };
            machine.step_to(general as u8, oparg, fuel);
        }
    }
}
