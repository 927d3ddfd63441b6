//! Which references CPython would not count.
//!
//! `LOAD_FAST_BORROW` pushes a reference that leans on the local's own, and a call hands it on to
//! the callee's parameter. Here every reference is counted, so `sys.getrefcount` works out from the
//! bytecode of the running frames how many of them are such.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::kernel::FrameRef;
use crate::objects::codeobject::Code;
use crate::prelude::*;
use crate::python::ceval;
use crate::python::frame::Owner;
use crate::python::opcode::Opcode::*;

/// An operand that leans on a local.
#[derive(Clone, Copy)]
struct Borrow {
    local: usize,
    /// The name of an attribute that was loaded from it for a call. Only a method leaves the
    /// operand on the stack, as `self`.
    attribute: Option<usize>,
}

/// The borrows on the stack as an instruction starts.
#[derive(Default)]
struct Borrows {
    kept: Vec<Borrow>,
    consumed: Vec<Borrow>,
}

/// Those of a code object's instructions that have been asked about.
#[derive(Default)]
pub(crate) struct BorrowMap(RefCell<FxHashMap<u32, Rc<Borrows>>>);

/// How many of the `references` to `object` are borrows in the frames of this thread.
pub(super) fn count(object: &Object, references: u32) -> u32 {
    let (mut total, mut unseen) = (0, references as usize);
    let (mut next, mut callee) = (ceval::current_frame(), None);
    while let Some(frame) = next {
        let variables = frame.variables();
        if let Some(first) = variables.iter().position(|variable| variable.holds(object)) {
            let borrows = borrows_of(&frame);
            let mut on_stack = count_among(&borrows.kept, &frame, object);
            let consumed = count_among(&borrows.consumed, &frame, object);
            match callee.filter(took_operands) {
                Some(callee) => total += consumed.min(parameters_holding(&callee, object)),
                None => on_stack += consumed,
            }
            total += on_stack;
            if unseen <= on_stack + 1 {
                break;
            }
            unseen =
                unseen.saturating_sub(on_stack + variables_holding(&variables[first..], object));
        }
        next = if unseen > 0 { frame.previous.get() } else { None };
        callee = Some(frame);
    }
    total as u32
}

#[inline(always)]
fn count_among(borrows: &[Borrow], frame: &FrameRef, object: &Object) -> usize {
    let variables = frame.variables();
    let leans_on_it = |borrow: &&Borrow| {
        variables.get(borrow.local).is_some_and(|local| local.holds(object))
            && borrow.attribute.is_none_or(|name| is_method(&frame.code, name, object))
    };
    borrows.iter().filter(leans_on_it).count()
}

#[inline(never)]
fn is_method(code: &Code, name: usize, object: &Object) -> bool {
    let found = code.names.get(name).and_then(|name| object.ty().lookup(name));
    found.is_some_and(|found| found.type_flags().contains(TypeFlags::METHOD_DESCRIPTOR))
}

fn variables_holding(variables: &[Field<Option<Object>>], object: &Object) -> usize {
    variables.iter().filter(|variable| variable.holds(object)).count()
}

/// Whether the caller's operands have moved into the callee. Native code that stands between the
/// two leaves them where they are, and a generator has had its arguments for long.
fn took_operands(callee: &FrameRef) -> bool {
    !callee.is_entry.get() && callee.owner.get() != Owner::Generator
}

/// What goes into a cell, `*args` or `**kwargs` is owned there.
fn parameters_holding(frame: &FrameRef, object: &Object) -> usize {
    let count = frame.code.argcount + frame.code.kwonlyargcount;
    frame.variables().get(..count).map_or(0, |parameters| variables_holding(parameters, object))
}

fn borrows_of(frame: &FrameRef) -> Rc<Borrows> {
    let (code, index) = (&frame.code, frame.instruction.get());
    let mut known = code.borrows().0.borrow_mut();
    known.entry(index).or_insert_with(|| find_borrows(code, index as usize).into()).clone()
}

/// A borrow never outlives its basic block, so jumps need not be followed.
#[cold]
fn find_borrows(code: &Code, index: usize) -> Borrows {
    let of = |local| Some(Borrow { local, attribute: None });
    let mut stack: Vec<Option<Borrow>> = Vec::new();
    for instruction in code.decoded(0) {
        let Some(opcode) = instruction.opcode else { continue };
        let (oparg, top) = (instruction.oparg, stack.last().copied().flatten());
        let effect = opcode.stack_effect(oparg);
        if instruction.index >= index {
            let (kept, consumed) = stack.split_at(stack.len().saturating_sub(effect.popped));
            let borrows =
                |operands: &[Option<Borrow>]| operands.iter().flatten().copied().collect();
            return Borrows { kept: borrows(kept), consumed: borrows(consumed) };
        }
        // These read operands that they leave in place.
        let untouched = match opcode {
            DICT_MERGE | DICT_UPDATE | LIST_APPEND | LIST_EXTEND | MAP_ADD | SET_ADD
            | SET_UPDATE => effect.pushed,
            _ => 0,
        };
        stack.truncate(stack.len().saturating_sub(effect.popped - untouched));
        match opcode {
            LOAD_FAST_BORROW => stack.push(of(oparg)),
            LOAD_FAST_BORROW_LOAD_FAST_BORROW => stack.extend([of(oparg >> 4), of(oparg & 15)]),
            LOAD_ATTR if oparg & 1 != 0 => {
                let owner = top.map(|top| Borrow { attribute: Some(oparg >> 1), ..top });
                stack.extend([None, owner]);
            }
            _ => stack.resize(stack.len() + effect.pushed - untouched, None),
        }
    }
    Borrows::default()
}
