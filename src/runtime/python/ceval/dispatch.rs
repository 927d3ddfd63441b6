//! The dispatcher, generated from the opcode table and the `#[op]` functions.
//!
//! Each opcode has a step of its own, which ends by calling the next one's. The optimiser turns
//! most of those calls into jumps. It does not promise to, so a chain has only so much fuel.

use std::cell::Cell;
use std::hint;
use super::machine::{Exit, Handler, Interrupt, Machine, Op};
use crate::declare::Item;
use crate::python::opcode::{Opcode, StackEffect, with_all_opcodes, with_opcodes};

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
type Step = fn(&mut Machine<'_>, usize, usize, u32);

macro_rules! steps {
    ($($name:ident = $number:literal [$($flag:ident)*]
        $(caches $caches:literal)? $(, specializes $base:ident)?;)*) => {
        static STEPS: [Step; 256] = {
            let mut steps: [Step; 256] = [|machine, _, _, _| machine.stop(Exit::Malformed); 256];
            $(steps[$number] = step::<$number>;)*
            steps
        };
    };
}

with_opcodes!(steps);

/// How many steps may call one another before all return to the loop in [`Machine::run`].
const FUEL: u32 = RESERVE + if cfg!(debug_assertions) { 0 } else { 200 };

/// Fuel that only `EXTENDED_ARG` may use, since a chain cannot end in the middle of an argument.
const RESERVE: u32 = 8;

impl Machine<'_> {
    /// Runs instructions until one of them leaves the frame, or raises.
    #[inline(always)]
    pub(super) fn run(&mut self) -> Exit {
        loop {
            self.dispatch(0, FUEL);
            if let Some(exit) = self.exit.take() {
                return exit;
            }
        }
    }

    /// There is no earlier exit to drop: `run` has taken it.
    #[inline(always)]
    fn stop(&mut self, exit: Exit) {
        std::mem::forget(self.exit.replace(exit));
    }

    /// Calls the step of the next instruction. `high` is what `EXTENDED_ARG` has supplied.
    #[inline(always)]
    fn dispatch(&mut self, high: usize, fuel: u32) {
        let Some(unit) = self.code.get(self.next).map(Cell::get) else {
            hint::cold_path();
            return self.stop(Exit::Malformed);
        };
        STEPS[usize::from(unit.number())](self, self.next, high | usize::from(unit.arg()), fuel)
    }
}

#[inline(never)]
fn step<const NUMBER: u16>(
    machine: &mut Machine<'_>,
    index: usize,
    oparg: usize,
    fuel: u32,
)
where
    Op<NUMBER>: Handler,
{
    use Opcode::*;
    let opcode = const { Opcode::from_number(NUMBER).unwrap() };
    machine.next = index;
    // A few instructions report where control came from. For their sake `END_FOR` does not count.
    let current = &machine.frame.instruction;
    match opcode {
        END_FOR | INSTRUMENTED_END_FOR => {}
        INSTRUMENTED_LINE | INSTRUMENTED_NOT_TAKEN | INSTRUMENTED_POP_ITER => {
            machine.thread.eval.monitoring.previous.set(current.replace(index as u32));
        }
        _ => current.set(index as u32),
    }
    let other = match Op::<NUMBER>::execute(machine, oparg) {
        Ok(()) if fuel > RESERVE => return machine.dispatch(0, fuel - 1),
        Ok(()) => return,
        Err(Interrupt::Exit(exit)) => return machine.stop(exit),
        Err(Interrupt::Extend(_)) if fuel == 0 => return machine.stop(Exit::Malformed),
        Err(Interrupt::Extend(high)) => return machine.dispatch(high, fuel - 1),
        Err(Interrupt::Instead(other)) => other,
        Err(Interrupt::Miss(_)) => {
            hint::cold_path();
            const { Opcode::from_number(NUMBER).unwrap().deoptimized() }
        }
    };
    STEPS[usize::from(other as u8)](machine, machine.next, oparg, fuel)
}
