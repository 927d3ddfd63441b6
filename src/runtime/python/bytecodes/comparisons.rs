//! Truth, comparison, identity and membership.

use std::cmp::Ordering;

use super::common::*;
use crate::python::choices;

/// CPython: Python/bytecodes.c:490 _TO_BOOL
#[op(TO_BOOL: value -- truth)]
fn to_bool(value: &Object) -> PyResult<bool> {
    value.is_true()
}

/// CPython: Python/bytecodes.c:499 TO_BOOL_BOOL
#[op(TO_BOOL_BOOL: value -- value)]
fn to_bool_bool(value: &Object) -> Guarded<()> {
    require!(value.as_bool().is_some(), TO_BOOL_BOOL);
    Ok(())
}

/// CPython: Python/bytecodes.c:504 TO_BOOL_INT
#[op(TO_BOOL_INT: value -- truth)]
fn to_bool_int(value: &Object) -> Guarded<bool> {
    Ok(!exact::<Int>(value)?.is_zero())
}

/// CPython: Python/bytecodes.c:536 _TO_BOOL_LIST
#[op(TO_BOOL_LIST: value -- truth)]
fn to_bool_list(value: &Object) -> Guarded<bool> {
    Ok(!exact::<List>(value)?.is_empty())
}

/// CPython: Python/bytecodes.c:544 TO_BOOL_NONE
#[op(TO_BOOL_NONE: value -- truth)]
fn to_bool_none(value: &Object) -> Guarded<bool> {
    require!(value.is_none(), TO_BOOL_NONE);
    Ok(false)
}

/// CPython: Python/bytecodes.c:562 _TO_BOOL_STR
#[op(TO_BOOL_STR: value -- truth)]
fn to_bool_str(value: &Object) -> Guarded<bool> {
    Ok(!exact::<Str>(value)?.is_empty())
}

/// For a class with neither `__bool__` nor `__len__`.
///
/// CPython: Python/bytecodes.c:585 TO_BOOL_ALWAYS_TRUE
#[op(TO_BOOL_ALWAYS_TRUE: value -- truth)]
fn to_bool_always_true(site: Site<'_>, value: &Object) -> Guarded<bool> {
    guard_type_version(site, value)?;
    Ok(true)
}

/// The argument's bit 4 asks for a bool, which is taken only after the operands have been dropped.
///
/// CPython: Python/bytecodes.c:2664 _COMPARE_OP
#[op(COMPARE_OP: left, right -- result)]
fn compare_op(oparg: usize, left: Object, right: Object) -> PyResult<Object> {
    let op = CompareOp::from_oparg(oparg).ok_or_else(malformed)?;
    let result = left.rich_compare(&right, op);
    drop((right, left));
    if oparg & 16 == 0 { result } else { result?.is_true().map(Object::from) }
}

/// The argument's low four bits say for which outcomes the comparison is true.
///
/// CPython: Include/internal/pycore_code.h:502 COMPARISON_BIT
#[inline(always)]
fn holds(oparg: usize, outcome: Option<Ordering>) -> bool {
    let bit = match outcome {
        None => 1,
        Some(Ordering::Less) => 2,
        Some(Ordering::Greater) => 4,
        Some(Ordering::Equal) => 8,
    };
    oparg & bit != 0
}

/// CPython: Python/bytecodes.c:2694 _COMPARE_OP_FLOAT
#[op(COMPARE_OP_FLOAT: left, right -- result)]
fn compare_op_float(oparg: usize, left: &Object, right: &Object) -> Guarded<bool> {
    Ok(holds(oparg, exact::<Float>(left)?.0.partial_cmp(&exact::<Float>(right)?.0)))
}

/// CPython: Python/bytecodes.c:2712 _COMPARE_OP_INT
#[op(COMPARE_OP_INT: left, right -- result)]
fn compare_op_int(oparg: usize, left: &Object, right: &Object) -> Guarded<bool> {
    Ok(holds(oparg, compact(left)?.partial_cmp(&compact(right)?)))
}

/// Only for `==` and `!=`.
///
/// CPython: Python/bytecodes.c:2734 _COMPARE_OP_STR
#[op(COMPARE_OP_STR: left, right -- result)]
fn compare_op_str(oparg: usize, left: &Object, right: &Object) -> Guarded<bool> {
    let (left, right) = (exact::<Str>(left)?, exact::<Str>(right)?);
    Ok(holds(oparg, (left.is(right) || **left == **right).then_some(Ordering::Equal)))
}

/// An argument of 1 negates, here and in the membership tests.
///
/// CPython: Python/bytecodes.c:2752 IS_OP
#[op(IS_OP: left, right -- result)]
fn is_op(oparg: usize, left: &Object, right: &Object) -> bool {
    choices::are_identical(left, right) == (oparg == 0)
}

/// CPython: Python/bytecodes.c:2763 _CONTAINS_OP
#[op(CONTAINS_OP: item, container -- result)]
fn contains_op(oparg: usize, item: &Object, container: &Object) -> PyResult<bool> {
    Ok(sequence::contains(container, item)? == (oparg == 0))
}

/// CPython: Python/bytecodes.c:2794 _CONTAINS_OP_SET
#[op(CONTAINS_OP_SET: item, set -- result)]
fn contains_op_set(oparg: usize, item: &Object, set: &Object) -> Guarded<PyResult<bool>> {
    require!(specialize::is_exact_set(set), _GUARD_TOS_ANY_SET);
    Ok(sequence::contains(set, item).map(|found| found == (oparg == 0)))
}

/// CPython: Python/bytecodes.c:2809 _CONTAINS_OP_DICT
#[op(CONTAINS_OP_DICT: key, dict -- result)]
fn contains_op_dict(oparg: usize, key: &Object, dict: &Object) -> Guarded<PyResult<bool>> {
    Ok(exact::<Dict>(dict)?.contains(key).map(|found| found == (oparg == 0)))
}
