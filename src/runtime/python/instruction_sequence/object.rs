//! `InstructionSequence`, which a program can find among the subclasses of `object`.
//!
//! It takes any numbers for opcodes and labels, so it shares nothing with the compiler's own.

use rustc_hash::FxHashMap;

use crate::prelude::*;
use crate::python::getargs::check_no_keywords;
use crate::python::opcode::{Opcode, OpcodeFlags};

/// What a label stands for until it is placed.
const UNPLACED: i32 = -111;

struct RawInstruction {
    opcode: i32,
    oparg: i32,
    location: [i32; 4],
}

impl RawInstruction {
    fn is(&self, test: fn(Opcode) -> bool) -> bool {
        self.opcode.try_into().ok().and_then(Opcode::from_number).is_some_and(test)
    }
}

#[derive(Trace, Default)]
pub struct SequenceObject {
    #[trace(skip)]
    instructions: RefCell<Vec<RawInstruction>>,
    #[trace(skip)]
    label_map: RefCell<FxHashMap<i32, i32>>,
    last_label: Cell<i32>,
    nested: Field<Option<Ref<List>>>,
}

/// CPython: Python/instruction_sequence.c:242 inst_seq_new_impl
#[slot]
fn inst_seq_new(_cls: &Object, args: Args<'_>) -> PyResult<Ref<SequenceObject>> {
    if !args.positional().is_empty() {
        return Err(type_error!("InstructionSequenceType() takes no positional arguments"));
    }
    check_no_keywords("InstructionSequenceType", args)?;
    Ok(Ref::new(SequenceObject::default()))
}

/// Adds an instruction at the end.
///
/// CPython: Python/instruction_sequence.c:282 InstructionSequenceType_addop_impl
#[clinic(addop(self, /, opcode, oparg, lineno, col_offset, end_lineno, end_col_offset))]
fn addop(
    this: &SequenceObject,
    opcode: i32,
    oparg: i32,
    lineno: i32,
    col_offset: i32,
    end_lineno: i32,
    end_col_offset: i32,
) {
    let location = [lineno, col_offset, end_lineno, end_col_offset];
    this.instructions.borrow_mut().push(RawInstruction { opcode, oparg, location });
}

/// A label that has not been given out before.
///
/// CPython: Python/instruction_sequence.c:301 InstructionSequenceType_new_label_impl
#[clinic(new_label(self, /))]
fn new_label(this: &SequenceObject) -> i32 {
    this.last_label.update(|label| label.wrapping_add(1));
    this.last_label.get()
}

/// Makes `label` stand for the next instruction.
///
/// CPython: Python/instruction_sequence.c:257 InstructionSequenceType_use_label_impl
#[clinic(use_label(self, /, label))]
fn use_label(this: &SequenceObject, label: i32) {
    this.label_map.borrow_mut().insert(label, this.instructions.borrow().len() as i32);
}

/// Records the sequence of an inner scope.
///
/// CPython: Python/instruction_sequence.c:317 InstructionSequenceType_add_nested_impl
#[clinic(add_nested(self, /, nested))]
fn add_nested(this: &SequenceObject, nested: &Object) -> PyResult<()> {
    if !nested.is_instance::<SequenceObject>() {
        // CPython names the type of its type.
        let found = nested.ty().as_object().ty().fully_qualified_name()?;
        return Err(type_error!("expected an instruction sequence, not {found}"));
    }
    let list = get_nested(this);
    list.append(nested.clone());
    this.nested.set(Some(list));
    Ok(())
}

/// The list of the inner scopes' sequences.
///
/// CPython: Python/instruction_sequence.c:340 InstructionSequenceType_get_nested_impl
#[clinic(get_nested(self, /))]
fn get_nested(this: &SequenceObject) -> Ref<List> {
    this.nested.get().unwrap_or_else(|| List::new(Vec::new()))
}

/// Resolves the labels, and lists each instruction's opcode, argument and location.
///
/// CPython: Python/instruction_sequence.c:356 InstructionSequenceType_get_instructions_impl
#[clinic(get_instructions(self, /))]
fn get_instructions(this: &SequenceObject) -> Ref<List> {
    let labels = this.label_map.take();
    let describe = |instruction: &mut RawInstruction| {
        if !labels.is_empty() && instruction.is(Opcode::has_target) {
            instruction.oparg = labels.get(&instruction.oparg).copied().unwrap_or(UNPLACED);
        }
        let oparg = instruction.is(|it| it.has(OpcodeFlags::ARG)).then_some(instruction.oparg);
        let [a, b, c, d] = instruction.location;
        Tuple::from_slice(args![instruction.opcode, oparg, a, b, c, d]).into()
    };
    List::new(this.instructions.borrow_mut().iter_mut().map(describe).collect())
}

/// Instructions and labels, as the compiler collects them.
///
/// CPython: Python/instruction_sequence.c:444 _PyInstructionSequence_Type
#[builtin_type(SequenceObject)]
pub static INSTRUCTION_SEQUENCE_TYPE: BuiltinType = TypeSpec {
    name: "InstructionSequence",
    basicsize: 72,
    flags: HAVE_GC,
    tp_new: inst_seq_new,
    methods: [addop, new_label, use_label, add_nested, get_nested, get_instructions],
};
