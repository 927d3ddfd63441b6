//! The dispatcher, generated from the opcode table and the `#[op]` functions.
//!
//! Each opcode has a step of its own, which ends by calling the next one's, in the same frame or
//! in another. The optimiser turns most of those calls into jumps. It does not promise to, so a
//! chain of steps returns to [`run`] once it has used a little of the native stack. That is
//! checked at each jump back, each change of frame, and each instruction that can raise.
//!
//! A function that has lent out one of its variables never ends in a jump, and most instructions
//! that can raise do lend one. So these are performed apart, and return to their step.

use std::hint;

use super::calls::Arrival;
use super::machine::{Exit, Handler, Interrupt, Machine, Next, Op, Spent};
use crate::declare::Item;
use crate::kernel::{FrameRef, Perform, Run, Running, Step, native_stack};
use crate::prelude::*;
use crate::python::observer;
use crate::python::opcode::{Opcode, OpcodeFlags, StackEffect, with_all_opcodes, with_opcodes};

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

macro_rules! steps {
    ($($name:ident = $number:literal [$($flag:ident)*]
        $(caches $caches:literal)? $(, specializes $base:ident)?;)*) => {
        static STEPS: [Step<usize>; 256] = {
            let mut steps = [Step::of::<UnknownOpcode>(); 256];
            $(steps[$number] = Step::of::<Op<$number>>();)*
            steps
        };
    };
}

with_opcodes!(steps);

/// Where a chain of steps has ended, and why, unless it is simply to go on.
pub(super) struct Stop {
    pub frame: FrameRef,
    /// C's `next_instr`.
    pub next: usize,
    pub exit: Option<Exit>,
}

/// Steps return nothing, because a result keeps a call from becoming a jump. The last of a chain
/// leaves its result here.
static STOP: Global<Cell<Option<Stop>>> = Global::new(Cell::new(None));

/// The native stack pointer at the start of the chain. Another thread's only ends it early.
static CHAIN_START: Global<Cell<usize>> = Global::new(Cell::new(0));

#[inline(always)]
fn chain_has_room() -> bool {
    CHAIN_START.get().wrapping_sub(native_stack::here()) < 8192
}

/// Runs a frame from `next`, and the frames that it calls or returns to.
#[inline(always)]
pub(super) fn run(frame: FrameRef, next: usize) -> Stop {
    run_chain(frame, next, native_stack::here())
}

/// Runs one instruction, with its prefixes, and no part of any frame that it enters.
pub(super) fn run_one(frame: FrameRef, next: usize) -> Stop {
    frame.set_single_step(true);
    let stop = run_chain(frame, next, 0);
    stop.frame.set_single_step(false);
    stop
}

#[inline(always)]
fn run_chain(frame: FrameRef, next: usize, start: usize) -> Stop {
    match Running::at(frame, next) {
        Ok(running) => {
            let outer = CHAIN_START.replace(start);
            dispatch(running, 0);
            CHAIN_START.set(outer);
            STOP.take().expect("a chain ends with a stop")
        }
        Err(frame) => Stop { frame, next, exit: Some(Exit::Malformed) },
    }
}

/// Ends the chain. There is no earlier stop to drop.
#[inline(always)]
fn stop(frame: FrameRef, next: usize, exit: Option<Exit>) {
    std::mem::forget(STOP.replace(Some(Stop { frame, next, exit })));
}

#[inline(always)]
fn stop_at(running: Running, next: Next, exit: Option<Exit>) {
    let next = next.index(&running);
    stop(running.stop(), next, exit);
}

/// Calls the step of the instruction that has been reached. `high` is what prefixes have supplied.
#[inline(always)]
fn dispatch(running: Running, high: usize) {
    let (number, arg) = running.fetch();
    STEPS[usize::from(number)].call(running, high | usize::from(arg));
}

struct UnknownOpcode;

impl Run for UnknownOpcode {
    type Argument = usize;

    fn run(running: Running, _oparg: usize) {
        stop_at(running, Next::Ahead(0), Some(Exit::Malformed));
    }
}

impl<const NUMBER: u16> Run for Op<NUMBER>
where
    Self: Handler,
{
    type Argument = usize;

    #[inline(always)]
    fn run(running: Running, oparg: usize) {
        let next = match const { Self::CAN_RAISE && !is_brief(Self::OPCODE) } {
            true => running.apart::<Self>(oparg),
            false => Self::perform(running, oparg),
        };
        if let Some(running) = next {
            dispatch(running, 0);
        }
    }
}

/// Whether the instruction does so little, although it can raise, that a call of its own would show.
const fn is_brief(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(opcode, JUMP_BACKWARD_NO_JIT | LOAD_DEREF | LOAD_FAST_CHECK | SEND_GEN | FOR_ITER_GEN)
}

impl<const NUMBER: u16> Op<NUMBER> {
    const OPCODE: Opcode = Opcode::from_number(NUMBER).unwrap();
}

impl<const NUMBER: u16> Perform for Op<NUMBER>
where
    Self: Handler,
{
    #[inline(always)]
    fn perform(running: Running, oparg: usize) -> Option<Running> {
        make_current(&running, Self::OPCODE);
        let mut machine = Machine::new(&running);
        let form = match const { Self::OPCODE.has(OpcodeFlags::ADAPTIVE) } {
            true => machine.adapt(Self::OPCODE, oparg),
            false => None,
        };
        let outcome = match form {
            Some(form) => Err(Interrupt::Instead(form)),
            None => Self::execute(&mut machine, oparg),
        };
        let (next, spent) = machine.finish();
        match outcome {
            Ok(()) => return go_on(running, next, spent, Self::CAN_RAISE),
            Err(Interrupt::Exit(exit)) => {
                drop(spent);
                return leave(running, next, exit);
            }
            Err(Interrupt::Extend(high)) => extend(running, high),
            Err(Interrupt::Instead(other)) => STEPS[usize::from(other as u8)].call(running, oparg),
            Err(Interrupt::Miss(miss)) => {
                hint::cold_path();
                observer::guard_failed(miss);
                STEPS[usize::from(Self::OPCODE.deoptimized() as u8)].call(running, oparg);
            }
        }
        None
    }
}

/// A few instructions report where control came from. For their sake `END_FOR` does not count.
#[inline(always)]
fn make_current(running: &Running, opcode: Opcode) {
    use Opcode::*;
    if matches!(opcode, INSTRUMENTED_LINE | INSTRUMENTED_NOT_TAKEN | INSTRUMENTED_POP_ITER) {
        ThreadState::current().eval.monitoring.previous.set(running.frame().instruction.get());
    }
    if !matches!(opcode, END_FOR | INSTRUMENTED_END_FOR) {
        running.make_current();
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn go_on(running: Running, next: Next, spent: Spent, can_raise: bool) -> Option<Running> {
    let is_checked = can_raise || cfg!(debug_assertions) || matches!(next, Next::At(_));
    let moved = match next {
        _ if is_checked && !chain_has_room() => {
            hint::cold_path();
            let next = next.index(&running);
            Err((running.stop(), next))
        }
        Next::Ahead(distance) => running.advance(distance),
        Next::At(index) => running.go_to(index),
    };
    match moved {
        Ok(running) => match spent.drop_with(Object::drop_unless_last) {
            None => return Some(running),
            Some(rest) => Step::of::<FreeNumbers>().call(running, rest),
        },
        Err((frame, next)) => pause(frame, next, spent),
    }
    None
}

#[cold]
#[inline(never)]
fn pause(frame: FrameRef, next: usize, spent: Spent) {
    drop(spent);
    stop(frame, next, None);
}

/// The end of an instruction that held the last reference to an operand.
struct FreeNumbers;

impl Run for FreeNumbers {
    type Argument = Spent;

    #[inline(always)]
    fn run(running: Running, spent: Spent) {
        match spent.drop_with(Object::drop_unless_deep) {
            None => dispatch(running, 0),
            Some(rest) => Step::of::<FreeOthers>().call(running, rest),
        }
    }
}

/// As [`FreeNumbers`], where that takes a call.
struct FreeOthers;

impl Run for FreeOthers {
    type Argument = Spent;

    #[inline(always)]
    fn run(running: Running, spent: Spent) {
        drop(spent);
        dispatch(running, 0);
    }
}

/// Runs the instruction after a prefix. A chain cannot end in the middle of an argument.
#[cfg_attr(not(debug_assertions), inline(always))]
fn extend(running: Running, mut high: usize) {
    let mut next = running.index() + 1;
    let frame = running.stop();
    while let Some(unit) = frame.code.instructions.get(next).map(Cell::get)
        && unit.opcode() == Some(Opcode::EXTENDED_ARG)
    {
        (high, next) = (((high as u32 | u32::from(unit.arg())) << 8) as usize, next + 1);
    }
    match Running::at(frame, next) {
        Ok(running) => dispatch(running, high),
        Err(frame) => stop(frame, next, Some(Exit::Malformed)),
    }
}

/// Goes on in another frame if that is what the exit asks for, and otherwise ends the chain.
#[cfg_attr(not(debug_assertions), inline(always))]
fn leave(running: Running, next: Next, exit: Exit) -> Option<Running> {
    let (Next::Ahead(length), true) = (next, exit.is_transfer(running.frame()) && chain_has_room())
    else {
        stop_at(running, next, Some(exit));
        return None;
    };
    let Arrival { frame, distance } = exit.transfer(running.stop(), length);
    let (frame, distance, exit) = match distance {
        Ok(distance) => match Running::resume(frame, distance) {
            Ok(running) => return Some(running),
            Err(frame) => (frame, distance, None),
        },
        Err(error) => (frame, 1, Some(Exit::Raise(error))),
    };
    hint::cold_path();
    let next = frame.instruction.get() as usize + distance as usize;
    stop(frame, next, exit);
    None
}
