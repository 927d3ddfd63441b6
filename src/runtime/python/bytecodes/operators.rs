//! Unary and binary operators, and the intrinsics.

use std::mem;

use super::common::*;
use crate::python::intrinsics;
use crate::python::opcode::{BinaryOp, Intrinsic1, Intrinsic2};

/// CPython: Python/bytecodes.c:455 UNARY_NEGATIVE
#[op(UNARY_NEGATIVE: value -- result)]
fn unary_negative(value: &Object) -> PyResult<Object> {
    number::negative(value)
}

/// CPython: Python/bytecodes.c:590 UNARY_INVERT
#[op(UNARY_INVERT: value -- result)]
fn unary_invert(value: &Object) -> PyResult<Object> {
    number::invert(value)
}

/// The operand is already a bool.
///
/// CPython: Python/bytecodes.c:462 UNARY_NOT
#[op(UNARY_NOT: value -- result)]
fn unary_not(value: &Object) -> bool {
    value.as_bool() == Some(false)
}

/// CPython: Python/bytecodes.c:1145 CALL_INTRINSIC_1
#[op(CALL_INTRINSIC_1: value -- result)]
fn call_intrinsic_1(frame: &FrameRef, oparg: usize, value: &Object) -> PyResult<Object> {
    intrinsics::call_unary(frame, Intrinsic1::from_oparg(oparg).ok_or_else(malformed)?, value)
}

/// CPython: Python/bytecodes.c:1153 CALL_INTRINSIC_2
#[op(CALL_INTRINSIC_2: first, second -- result)]
fn call_intrinsic_2(oparg: usize, first: &Object, second: &Object) -> PyResult<Object> {
    intrinsics::call_binary(Intrinsic2::from_oparg(oparg).ok_or_else(malformed)?, first, second)
}

/// Applies any binary operator, augmented or not, or a subscript.
///
/// CPython: Python/bytecodes.c:5066 _BINARY_OP
#[op(BINARY_OP: left, right -- result)]
fn binary_op(oparg: usize, left: Object, right: Object) -> PyResult<Object> {
    let operator = BinaryOp::from_oparg(oparg).ok_or_else(malformed)?;
    let result = ceval::binary_op(operator, &left, &right)?;
    // The result takes the left operand's place, so that one goes first. An error unwinds from
    // the top, as everywhere else.
    drop(left);
    Ok(result)
}

/// Puts a result in an operand that nothing else can see, or else in a new object.
///
/// CPython: Objects/floatobject.c:138 _PyFloat_FromDouble_ConsumeInputs
#[inline(always)]
fn reusing<T: Payload>(left: &mut Object, right: &mut Object, value: T) -> Guarded<Object> {
    // The numbers that are replaced or given up here own no memory.
    for operand in [left, right] {
        if let Some(payload) = operand.unshared::<T>() {
            mem::forget(mem::replace(payload, value));
            return Ok(operand.clone());
        }
    }
    Ok(Ref::try_new_leaf(value).map_err(mem::forget).or(Err(Miss::SLOW_PATH))?.into())
}

#[inline(always)]
fn int_arithmetic(
    left: &mut Object,
    right: &mut Object,
    op: fn(i64, i64) -> Option<i64>,
) -> Guarded<Object> {
    let (a, b) = (exact::<Int>(left)?, exact::<Int>(right)?);
    let result = a.small().and_then(|a| op(a, b.small()?)).ok_or(Miss::SLOW_PATH)?;
    match Int::shared(result) {
        Some(shared) => Ok(shared.into()),
        None => reusing(left, right, Int::Small(result)),
    }
}

/// CPython: Python/bytecodes.c:640 _BINARY_OP_ADD_INT
#[op(BINARY_OP_ADD_INT: left, right -- result)]
fn binary_op_add_int(left: &mut Object, right: &mut Object) -> Guarded<Object> {
    int_arithmetic(left, right, i64::checked_add)
}

/// CPython: Python/bytecodes.c:655 _BINARY_OP_SUBTRACT_INT
#[op(BINARY_OP_SUBTRACT_INT: left, right -- result)]
fn binary_op_subtract_int(left: &mut Object, right: &mut Object) -> Guarded<Object> {
    int_arithmetic(left, right, i64::checked_sub)
}

/// CPython: Python/bytecodes.c:625 _BINARY_OP_MULTIPLY_INT
#[op(BINARY_OP_MULTIPLY_INT: left, right -- result)]
fn binary_op_multiply_int(left: &mut Object, right: &mut Object) -> Guarded<Object> {
    int_arithmetic(left, right, i64::checked_mul)
}

#[inline(always)]
fn float_arithmetic(
    left: &mut Object,
    right: &mut Object,
    op: fn(f64, f64) -> f64,
) -> Guarded<Object> {
    let result = op(exact::<Float>(left)?.0, exact::<Float>(right)?.0);
    reusing(left, right, Float(result))
}

/// CPython: Python/bytecodes.c:702 _BINARY_OP_ADD_FLOAT
#[op(BINARY_OP_ADD_FLOAT: left, right -- result)]
fn binary_op_add_float(left: &mut Object, right: &mut Object) -> Guarded<Object> {
    float_arithmetic(left, right, |a, b| a + b)
}

/// CPython: Python/bytecodes.c:717 _BINARY_OP_SUBTRACT_FLOAT
#[op(BINARY_OP_SUBTRACT_FLOAT: left, right -- result)]
fn binary_op_subtract_float(left: &mut Object, right: &mut Object) -> Guarded<Object> {
    float_arithmetic(left, right, |a, b| a - b)
}

/// CPython: Python/bytecodes.c:687 _BINARY_OP_MULTIPLY_FLOAT
#[op(BINARY_OP_MULTIPLY_FLOAT: left, right -- result)]
fn binary_op_multiply_float(left: &mut Object, right: &mut Object) -> Guarded<Object> {
    float_arithmetic(left, right, |a, b| a * b)
}

/// CPython: Python/bytecodes.c:739 _BINARY_OP_ADD_UNICODE
#[op(BINARY_OP_ADD_UNICODE: left, right -- result)]
fn binary_op_add_unicode(left: &Object, right: &Object) -> Guarded<PyResult<Ref<Str>>> {
    Ok(exact::<Str>(left)?.concat(exact::<Str>(right)?))
}

/// Does `s += t` and the `STORE_FAST` after it in one step. With the stack's reference gone,
/// the variable may hold the only one, and then the string grows in place.
///
/// CPython: Python/bytecodes.c:763 _BINARY_OP_INPLACE_ADD_UNICODE
#[op(BINARY_OP_INPLACE_ADD_UNICODE: left, right --)]
fn binary_op_inplace_add_unicode(
    frame: &FrameRef,
    operands: Window<'_>,
) -> Guarded<PyResult<Flow<()>>> {
    let [Some(left), Some(right)] = &*operands.0 else { return Err(miss!(_GUARD_TYPE)) };
    let (mut text, suffix) = (exact::<Str>(left)?.clone(), exact::<Str>(right)?.clone());
    let target = specialize::store_target(frame, left);
    let target = target.ok_or(miss!(_BINARY_OP_INPLACE_ADD_UNICODE))?;
    operands.take().for_each(drop);
    target.set(None);
    let appended = text.append(&suffix);
    target.set(Some(text.into()));
    Ok(appended.map(|()| Flow::Jump(1)))
}

/// CPython: Python/bytecodes.c:820 _BINARY_OP_EXTEND
#[op(BINARY_OP_EXTEND: left, right -- result)]
fn binary_op_extend(oparg: usize, left: &Object, right: &Object) -> Guarded<Object> {
    let operator = BinaryOp::from_oparg(oparg).ok_or(miss!(_GUARD_BINARY_OP_EXTEND))?;
    extended_arithmetic(operator, left, right).ok_or(miss!(_GUARD_BINARY_OP_EXTEND))
}

/// Bitwise operators on small ints, and arithmetic between a small int and a float.
///
/// CPython: Python/specialize.c:2540 binaryop_extend_descrs
#[inline]
pub(crate) fn extended_arithmetic(op: BinaryOp, left: &Object, right: &Object) -> Option<Object> {
    let number = |object| exact::<Float>(object).ok().map(|it| it.0).filter(|it| !it.is_nan());
    let (a, b) = match (compact(left).ok(), compact(right).ok()) {
        (Some(a), Some(b)) => {
            return Some(Object::from(match op {
                BinaryOp::Or | BinaryOp::InplaceOr => a | b,
                BinaryOp::And | BinaryOp::InplaceAnd => a & b,
                BinaryOp::Xor | BinaryOp::InplaceXor => a ^ b,
                _ => return None,
            }));
        }
        (Some(a), None) => (a as f64, number(right)?),
        (None, Some(b)) => (number(left)?, b as f64),
        (None, None) => return None,
    };
    Some(Object::from(match op {
        BinaryOp::Add => a + b,
        BinaryOp::Subtract => a - b,
        BinaryOp::Multiply => a * b,
        BinaryOp::TrueDivide if b != 0.0 => a / b,
        _ => return None,
    }))
}
