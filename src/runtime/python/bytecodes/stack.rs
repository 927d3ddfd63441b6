//! Constants, local variables, cells, and shuffling the stack.

use std::mem::ManuallyDrop;

use super::common::*;
use crate::objects::cellobject::CellObject;

/// CPython: Python/bytecodes.c:146 NOP
#[op(NOP | NOT_TAKEN: --)]
fn nop() {}

/// Supplies the next higher byte of the following instruction's argument.
///
/// CPython: Python/bytecodes.c:5194 EXTENDED_ARG
#[op(EXTENDED_ARG: --)]
fn extended_arg(oparg: usize) -> Interrupt {
    Interrupt::Extend(((oparg as u32) << 8) as usize)
}

/// CPython: Python/bytecodes.c:400 POP_TOP
#[op(POP_TOP | POP_ITER | END_FOR: value --)]
fn pop_top() {}

/// CPython: Python/bytecodes.c:404 PUSH_NULL
#[op(PUSH_NULL: -- null)]
fn push_null() -> Option<Object> {
    None
}

/// CPython: Python/bytecodes.c:5047 COPY
#[op(COPY: bottom, unused[oparg - 1] -- bottom, unused[oparg - 1], top)]
fn copy(bottom: Option<&Object>) -> Option<Object> {
    bottom.cloned()
}

/// CPython: Python/bytecodes.c:5081 SWAP
#[op(SWAP: values[oparg] -- values[oparg])]
fn swap(values: Window<'_>) {
    if let [bottom, .., top] = values.0 {
        std::mem::swap(bottom, top);
    }
}

/// CPython: Python/bytecodes.c:311 LOAD_CONST
#[op(LOAD_CONST: -- value)]
fn load_const(frame: &FrameRef, site: Site<'_>, oparg: usize) -> Result<Object, Exit> {
    let value = load_const_mortal(frame, oparg)?;
    site.quicken_to(match value.reference_count() {
        Some(_) => Opcode::LOAD_CONST_MORTAL,
        None => Opcode::LOAD_CONST_IMMORTAL,
    });
    Ok(value)
}

/// CPython: Python/bytecodes.c:333 LOAD_CONST_MORTAL
#[op(LOAD_CONST_MORTAL | LOAD_CONST_IMMORTAL: -- value)]
fn load_const_mortal(frame: &FrameRef, oparg: usize) -> Result<Object, Exit> {
    frame.code.consts.get(oparg).cloned().or_malformed()
}

/// CPython: Python/bytecodes.c:344 LOAD_SMALL_INT
#[op(LOAD_SMALL_INT: -- value)]
fn load_small_int(oparg: usize) -> Ref<Int> {
    Int::new(i64::from(oparg as u8))
}

/// Pushes a built-in as it was at start-up, whatever its name is bound to now.
///
/// CPython: Python/bytecodes.c:1490 LOAD_COMMON_CONSTANT
#[op(LOAD_COMMON_CONSTANT: -- value)]
fn load_common_constant(oparg: usize) -> PyResult<Object> {
    ceval::common_constant(oparg).ok_or_else(malformed)
}

#[inline(always)]
fn variable(variables: &[Local], index: usize) -> Result<&Local, Exit> {
    variables.get(index).or_malformed()
}

/// Pushes a variable that the compiler has shown to be bound. A borrowed load counts its
/// reference like any other.
///
/// CPython: Python/bytecodes.c:277 LOAD_FAST
#[op(LOAD_FAST | LOAD_FAST_BORROW: -- value)]
fn load_fast(variables: &[Local], oparg: usize) -> Result<Option<Object>, Exit> {
    Ok(variable(variables, oparg)?.get())
}

/// CPython: Python/bytecodes.c:265 LOAD_FAST_CHECK
#[op(LOAD_FAST_CHECK: -- value)]
fn load_fast_check(frame: &FrameRef, variables: &[Local], oparg: usize) -> PyResult<Object> {
    let value = variables.get(oparg).and_then(Local::get);
    value.ok_or_else(|| ceval::unbound_variable(&frame.code, oparg))
}

/// Saves a variable that an inlined comprehension is about to reuse.
///
/// CPython: Python/bytecodes.c:287 LOAD_FAST_AND_CLEAR
#[op(LOAD_FAST_AND_CLEAR: -- value)]
fn load_fast_and_clear(variables: &[Local], oparg: usize) -> Result<Option<Object>, Exit> {
    Ok(variable(variables, oparg)?.take())
}

type Pair = (Option<Object>, Option<Object>);

/// The two variables that a superinstruction packs into its argument.
#[inline(always)]
fn two_variables(variables: &[Local], oparg: usize) -> Result<(&Local, &Local), Exit> {
    Ok((variable(variables, oparg >> 4)?, variable(variables, oparg & 15)?))
}

/// CPython: Python/bytecodes.c:292 LOAD_FAST_LOAD_FAST
#[op(LOAD_FAST_LOAD_FAST | LOAD_FAST_BORROW_LOAD_FAST_BORROW: -- value1, value2)]
fn load_fast_load_fast(variables: &[Local], oparg: usize) -> Result<Pair, Exit> {
    let (first, second) = two_variables(variables, oparg)?;
    Ok((first.get(), second.get()))
}

/// CPython: Python/bytecodes.c:350 STORE_FAST
#[op(STORE_FAST: value --)]
fn store_fast(variables: &[Local], oparg: usize, value: Option<Object>) -> Result<Replaced, Exit> {
    let value = ManuallyDrop::new(value);
    Ok(Replaced(variable(variables, oparg)?.replace(ManuallyDrop::into_inner(value))))
}

/// CPython: Python/bytecodes.c:365 STORE_FAST_LOAD_FAST
#[op(STORE_FAST_LOAD_FAST: value1 -- value2)]
fn store_fast_load_fast(
    variables: &[Local],
    oparg: usize,
    value1: Option<Object>,
) -> Result<(Replaced, Option<Object>), Exit> {
    let value1 = ManuallyDrop::new(value1);
    let (stored, loaded) = two_variables(variables, oparg)?;
    Ok((Replaced(stored.replace(ManuallyDrop::into_inner(value1))), loaded.get()))
}

/// CPython: Python/bytecodes.c:379 STORE_FAST_STORE_FAST
#[op(STORE_FAST_STORE_FAST: value2, value1 --)]
fn store_fast_store_fast(
    variables: &[Local],
    oparg: usize,
    value2: Option<Object>,
    value1: Option<Object>,
) -> Result<(), Exit> {
    let (first, second) = two_variables(variables, oparg)?;
    first.set(value1);
    second.set(value2);
    Ok(())
}

/// CPython: Python/bytecodes.c:1848 DELETE_FAST
#[op(DELETE_FAST: --)]
fn delete_fast(frame: &FrameRef, variables: &[Local], oparg: usize) -> PyResult<()> {
    let old = variables.get(oparg).and_then(Local::take);
    old.map(drop).ok_or_else(|| ceval::unbound_variable(&frame.code, oparg))
}

/// Wraps a variable in a cell, with its value if it is a parameter.
///
/// CPython: Python/bytecodes.c:1862 MAKE_CELL
#[op(MAKE_CELL: --)]
fn make_cell(variables: &[Local], oparg: usize) -> Result<(), Exit> {
    let variable = variable(variables, oparg)?;
    variable.set(Some(CellObject::new(variable.take()).into()));
    Ok(())
}

/// Copies the function's closure into the last variables of the frame.
///
/// CPython: Python/bytecodes.c:1925 COPY_FREE_VARS
#[op(COPY_FREE_VARS: --)]
fn copy_free_vars(frame: &FrameRef, variables: &[Local], oparg: usize) -> Result<(), Exit> {
    let first = variables.len().checked_sub(oparg);
    let (first, closure) = first.zip(frame.function.closure.get()).or_malformed()?;
    for (variable, cell) in variables[first..].iter().zip(closure.iter()) {
        variable.set(Some(cell.clone()));
    }
    Ok(())
}

#[inline(always)]
fn cell(variables: &[Local], index: usize) -> PyResult<Ref<CellObject>> {
    let cell = variables.get(index).and_then(Local::get);
    cell.and_then(|cell| cell.into_downcast().ok()).ok_or_else(malformed)
}

/// CPython: Python/bytecodes.c:1911 LOAD_DEREF
#[op(LOAD_DEREF: -- value)]
fn load_deref(frame: &FrameRef, variables: &[Local], oparg: usize) -> PyResult<Object> {
    match variables.get(oparg).and_then(Local::cell_contents) {
        Some(value) => Ok(value),
        None => {
            cell(variables, oparg).and_then(|_| Err(ceval::unbound_variable(&frame.code, oparg)))
        }
    }
}

/// A class body sees its own namespace before the variables of the function around it.
///
/// CPython: Python/bytecodes.c:1887 LOAD_FROM_DICT_OR_DEREF
#[op(LOAD_FROM_DICT_OR_DEREF: namespace -- value)]
fn load_from_dict_or_deref(frame: &FrameRef, oparg: usize, namespace: &Object) -> PyResult<Object> {
    let name = frame.code.localsplusnames.get(oparg).ok_or_else(malformed)?;
    let value = mapping::get_optional_item(namespace, name.as_object())?;
    value.map_or_else(|| load_deref(frame, frame.variables(), oparg), Ok)
}

/// CPython: Python/bytecodes.c:1920 STORE_DEREF
#[op(STORE_DEREF: value --)]
fn store_deref(variables: &[Local], oparg: usize, value: Object) -> PyResult<()> {
    cell(variables, oparg)?.contents.set(Some(value));
    Ok(())
}

/// CPython: Python/bytecodes.c:1875 DELETE_DEREF
#[op(DELETE_DEREF: --)]
fn delete_deref(frame: &FrameRef, variables: &[Local], oparg: usize) -> PyResult<()> {
    let old = cell(variables, oparg)?.contents.take();
    old.map(drop).ok_or_else(|| ceval::unbound_variable(&frame.code, oparg))
}
