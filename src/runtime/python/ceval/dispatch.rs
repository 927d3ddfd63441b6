//! The dispatcher, generated from the opcode table and the `#[op]` functions.
//!
//! Each opcode has a step of its own, which ends by calling the next one's. The optimiser turns
//! most of those calls into jumps. It does not promise to, so a chain has only so much fuel.

use super::machine::{Exit, Handler, Interrupt, Machine, Op};
use crate::declare::Item;
use crate::python::opcode::{Opcode, StackEffect, with_all_opcodes, with_opcodes};
use std::cell::Cell;
use std::hint;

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
type Step = fn(&mut Machine<'_>, Chain<'_>, usize, usize);

/// What passes from step to step in registers.
#[derive(Clone, Copy)]
struct Chain<'f> {
    /// The frame's `instruction`, which every step writes.
    current: &'f Cell<u32>,
    fuel: u32,
}

impl Chain<'_> {
    #[inline(always)]
    fn spent(self) -> Self {
        Self { fuel: self.fuel - 1, ..self }
    }
}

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
            self.dispatch(Chain { current: &self.frame.instruction, fuel: FUEL }, 0);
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
    fn dispatch(&mut self, chain: Chain<'_>, high: usize) {
        let Some(unit) = self.code.get(self.next).map(Cell::get) else {
            hint::cold_path();
            return self.stop(Exit::Malformed);
        };
        STEPS[usize::from(unit.number())](self, chain, self.next, high | usize::from(unit.arg()))
    }
}

#[inline(never)]
fn step<const NUMBER: u16>(machine: &mut Machine<'_>, chain: Chain<'_>, index: usize, oparg: usize)
where
    Op<NUMBER>: Handler,
{
    use Opcode::*;
    let opcode = const { Opcode::from_number(NUMBER).unwrap() };
    machine.next = index;
    // A few instructions report where control came from. For their sake `END_FOR` does not count.
    let current = chain.current;
    match opcode {
        END_FOR | INSTRUMENTED_END_FOR => {}
        INSTRUMENTED_LINE | INSTRUMENTED_NOT_TAKEN | INSTRUMENTED_POP_ITER => {
            machine.thread.eval.monitoring.previous.set(current.replace(index as u32));
        }
        _ => current.set(index as u32),
    }
    let other = match Op::<NUMBER>::execute(machine, oparg) {
        Ok(()) if chain.fuel > RESERVE => return machine.dispatch(chain.spent(), 0),
        Ok(()) => return,
        Err(Interrupt::Exit(exit)) => return machine.stop(exit),
        Err(Interrupt::Extend(_)) if chain.fuel == 0 => return machine.stop(Exit::Malformed),
        Err(Interrupt::Extend(high)) => return machine.dispatch(chain.spent(), high),
        Err(Interrupt::Instead(other)) => other,
        Err(Interrupt::Miss(_)) => {
            hint::cold_path();
            const { Opcode::from_number(NUMBER).unwrap().deoptimized() }
        }
    };
    STEPS[usize::from(other as u8)](machine, chain, machine.next, oparg)
}
