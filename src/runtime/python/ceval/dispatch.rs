//! The dispatcher, generated from the opcode table and the `#[op]` functions.

use super::machine::{Exit, Handler, Interrupt, Machine, Miss, Op};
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

macro_rules! dispatcher {
    ($($name:ident = $number:literal [$($flag:ident)*]
        $(caches $caches:literal)? $(, specializes $base:ident)?;)*) => {
        impl Machine<'_> {
            /// Runs instructions until one of them leaves the frame, or raises.
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub(super) fn run(&mut self) -> Exit {
                let Some((mut number, mut oparg)) = self.fetch() else { return Exit::Malformed };
                loop {
                    let next = match number {
                        $($number => match self.begin::<$number>(oparg) {
                            Ok(()) => self.fetch(),
                            Err(Interrupt::Exit(exit)) => return exit,
                            Err(Interrupt::Miss(miss)) => {
                                missed(miss);
                                Some((const { Opcode::$name.deoptimized() as u8 }, oparg))
                            }
                            Err(Interrupt::Instead(opcode)) => Some((opcode as u8, oparg)),
                            Err(Interrupt::Extend(high)) => {
                                self.fetch().map(|(number, low)| (number, high | low))
                            }
                        },)*
                        _ => None,
                    };
                    let Some(next) = next else { return Exit::Malformed };
                    (number, oparg) = next;
                }
            }
        }
    };
}

with_opcodes!(dispatcher);

/// Tells the optimiser that guards hold. A mere hint would not outlast inlining; a call does.
#[cold]
#[inline(never)]
fn missed(miss: Miss) {
    std::hint::black_box(miss.0);
}

impl Machine<'_> {
    #[inline(always)]
    fn fetch(&self) -> Option<(u8, usize)> {
        let unit = self.code.get(self.next)?.get();
        Some((unit.number(), usize::from(unit.arg())))
    }

    /// Runs an instruction as the frame's current one. The few that report where control came
    /// from are told the one before, and for their sake `END_FOR` does not count.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn begin<const NUMBER: u16>(&mut self, oparg: usize) -> Result<(), Interrupt>
    where
        Op<NUMBER>: Handler,
    {
        use Opcode::*;
        let current = &self.frame.instruction;
        match const { Opcode::from_number(NUMBER) } {
            Some(END_FOR | INSTRUMENTED_END_FOR) => {}
            Some(INSTRUMENTED_LINE | INSTRUMENTED_NOT_TAKEN | INSTRUMENTED_POP_ITER) => {
                self.thread.eval.monitoring.previous.set(current.replace(self.next as u32));
            }
            _ => current.set(self.next as u32),
        }
        Op::<NUMBER>::execute(self, oparg)
    }
}
