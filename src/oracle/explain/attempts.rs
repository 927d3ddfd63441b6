//! Chooses and names what is shown of the slots, special methods and guards that a step tries.
//!
//! A built-in such as `print` calls slots by the dozen on objects of its own. So of built-in slots,
//! only comparisons, descriptors and those that the instruction's inputs have are shown.

use pyspec_runtime::declare::Item;
use pyspec_runtime::kernel::Weak;
use pyspec_runtime::objects::typeobject::SlotId;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::observer::{Attempt, Step};
use pyspec_runtime::python::opcode::Opcode;
use pyspec_runtime::python::thread;

use super::event::{Event, Tried};
use super::preview::{self, clip};

/// One call of `sorted` can try any number.
const MOST_SHOWN: usize = 16;
const MOST_INPUTS: usize = 8;

pub struct Attempts {
    /// The general form of the instruction.
    opcode: Opcode,
    /// The types of its inputs, deepest first.
    inputs: Vec<Weak>,
    /// The name for the next slot.
    comparison: Option<String>,
    shown: usize,
    /// The attempt that a `NotImplemented` would now come from, if that is shown.
    last: Option<Tried>,
}

impl Attempts {
    pub fn new(step: &Step<'_>) -> Self {
        let opcode = step.opcode.deoptimized();
        let first = step.stack.len().saturating_sub(opcode.stack_effect(step.oparg).popped);
        let inputs = step.stack[first..].iter().flatten().take(MOST_INPUTS);
        let inputs = inputs.map(|it| Weak::new(it.ty().as_object())).collect();
        Self { opcode, inputs, comparison: None, shown: 0, last: None }
    }

    /// The event to log, if any.
    pub fn note(&mut self, attempt: Attempt<'_>) -> Option<Event> {
        if self.shown > MOST_SHOWN {
            return None;
        }
        let (thread, last) = (thread::ident(), self.last.take());
        let plain = |name, result| Tried { name, result, is_guard: false, origin: None };
        let tried = match attempt {
            Attempt::Declined => {
                return last
                    .filter(|it| it.result != NOT_DEFINED)
                    .map(|_| Event::Declined { thread });
            }
            Attempt::Comparison { ty, op } => {
                let method = format!("{op:?}").to_lowercase();
                self.comparison = Some(format!("{}.__{method}__", clip(&ty.name())));
                return None;
            }
            Attempt::Guard(guard) => Tried {
                is_guard: true,
                origin: Some(self.opcode.definition().into()),
                ..plain(guard.into(), format!("fails, so {} runs", self.opcode.name()))
            },
            Attempt::Slot(item) => Tried {
                origin: Some(item.into()),
                ..plain(self.name_of_slot(item)?, String::new())
            },
            Attempt::Method { ty, name, found } => plain(
                clip(&format!("{}.{name}", ty.name())),
                found.map_or(NOT_DEFINED.into(), |it| format!("found {}", preview::value(it))),
            ),
        };
        self.shown += 1;
        self.last = Some(tried.clone());
        let attempt =
            if self.shown > MOST_SHOWN { plain("…".into(), "and more".into()) } else { tried };
        Some(Event::Tried { thread, attempt })
    }

    /// The slot of a class goes by its own name, since it then tells which methods it looks for.
    fn name_of_slot(&mut self, item: &Item) -> Option<String> {
        let (comparison, own_name) = (self.comparison.take(), || item.rust_name.to_owned());
        if item.rust_name.starts_with("slot_") {
            return Some(own_name());
        }
        let of_input = |(position, ty): (usize, &Weak)| {
            self.name_in(ty.upgrade()?.into_downcast().ok()?, position, item)
        };
        let of_descriptor = || item.rust_name.contains("descr_").then(own_name);
        comparison
            .or_else(|| self.inputs.iter().enumerate().find_map(of_input))
            .or_else(of_descriptor)
    }

    /// As in `float.__radd__`, with the type that the input has inherited the slot from.
    fn name_in(&self, ty: Ref<Type>, position: usize, item: &Item) -> Option<String> {
        let (slot, methods) = ty.slots.holding(item)?;
        if self.shown > 0
            && matches!(slot, SlotId::tp_getattro | SlotId::tp_setattro | SlotId::tp_call)
        {
            return None;
        }
        let bases = std::iter::successors(Some(ty), |it| it.base());
        let owner = clip(&bases.take_while(|it| it.slots.holding(item).is_some()).last()?.name());
        let is_second = |name: &str| match self.opcode {
            Opcode::BINARY_OP => position == 1 && name.starts_with("__r"),
            opcode => opcode.name().starts_with("DELETE_") && name.starts_with("__del"),
        };
        let is_call = self.opcode.name().starts_with("CALL");
        Some(match methods {
            [only] => format!("{owner}.{}", only.text),
            [_, second] if is_second(second.text) => format!("{owner}.{}", second.text),
            [first, _] if !is_call => format!("{owner}.{}", first.text),
            // Nothing tells which of the slot's methods a built-in function means.
            _ => format!("{slot:?} of {owner}"),
        })
    }
}

const NOT_DEFINED: &str = "not defined";
