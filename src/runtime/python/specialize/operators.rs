//! Specialises operators, subscripts, unpacking and iteration.

use super::{Site, following, takes_exactly};
use crate::kernel::{FrameRef, Local};
use crate::objects::genobject::{Generator, Kind};
use crate::objects::listobject::ListIterator;
use crate::objects::rangeobject::RangeIterator;
use crate::objects::setobject::{FrozenSet, Set};
use crate::objects::sliceobject::Slice;
use crate::objects::tupleobject::TupleIterator;
use crate::prelude::*;
use crate::python::bytecodes::extended_arithmetic;
use crate::python::opcode::Opcode::*;
use crate::python::opcode::{BinaryOp, Opcode};

fn both<T: Payload + ?Sized>(left: &Object, right: &Object) -> bool {
    left.is_exact::<T>() && right.is_exact::<T>()
}

fn compact_int(object: &Object) -> Option<i64> {
    object.downcast_exact::<Int>()?.compact()
}

/// CPython: Python/specialize.c:2578 _Py_Specialize_BinaryOp
#[cold]
pub(super) fn binary_op(
    site: Site<'_>,
    frame: &FrameRef,
    operator: BinaryOp,
    left: &Object,
    right: &Object,
) -> Option<Opcode> {
    use BinaryOp::*;
    let (ints, floats) = (both::<Int>(left, right), both::<Float>(left, right));
    Some(match operator {
        Add | InplaceAdd if both::<Str>(left, right) => match store_target(frame, left) {
            Some(_) => BINARY_OP_INPLACE_ADD_UNICODE,
            None => BINARY_OP_ADD_UNICODE,
        },
        Add | InplaceAdd if ints => BINARY_OP_ADD_INT,
        Add | InplaceAdd if floats => BINARY_OP_ADD_FLOAT,
        Subtract | InplaceSubtract if ints => BINARY_OP_SUBTRACT_INT,
        Subtract | InplaceSubtract if floats => BINARY_OP_SUBTRACT_FLOAT,
        Multiply | InplaceMultiply if ints => BINARY_OP_MULTIPLY_INT,
        Multiply | InplaceMultiply if floats => BINARY_OP_MULTIPLY_FLOAT,
        Subscr => return subscript(site, left, right),
        _ => extended_arithmetic(operator, left, right).map(|_| BINARY_OP_EXTEND)?,
    })
}

/// The variable that the running `BINARY_OP` stores its result in, if that now holds `left`.
#[inline(always)]
pub(crate) fn store_target<'f>(frame: &'f FrameRef, left: &Object) -> Option<&'f Local> {
    let store = following(frame, BINARY_OP).filter(|unit| unit.number() == STORE_FAST as u8)?;
    let variable = frame.variables().get(usize::from(store.arg()))?;
    variable.get()?.is(left).then_some(variable)
}

fn subscript(site: Site<'_>, container: &Object, key: &Object) -> Option<Opcode> {
    let is_position = compact_int(key).is_some_and(|index| index >= 0);
    Some(match container {
        it if is_position && it.is_exact::<List>() => BINARY_OP_SUBSCR_LIST_INT,
        it if is_position && it.is_exact::<Tuple>() => BINARY_OP_SUBSCR_TUPLE_INT,
        it if is_position && it.is_exact::<Str>() => BINARY_OP_SUBSCR_STR_INT,
        it if it.is_exact::<Dict>() => BINARY_OP_SUBSCR_DICT,
        it if it.is_exact::<List>() && key.is_exact::<Slice>() => BINARY_OP_SUBSCR_LIST_SLICE,
        _ => {
            let found = container.ty().lookup_cached(id!(__getitem__))?;
            found.attribute?.downcast().filter(|function| takes_exactly(function, 2))?;
            site.set_version_and_index(found.version, found.index.into())?;
            BINARY_OP_SUBSCR_GETITEM
        }
    })
}

/// CPython: Python/specialize.c:1895 _Py_Specialize_StoreSubscr
#[cold]
pub(super) fn store_subscr(container: &Object, key: &Object) -> Option<Opcode> {
    if let Some(list) = container.downcast_exact::<List>() {
        return (0..list.len() as i64)
            .contains(&compact_int(key)?)
            .then_some(STORE_SUBSCR_LIST_INT);
    }
    container.is_exact::<Dict>().then_some(STORE_SUBSCR_DICT)
}

/// CPython: Python/specialize.c:2740 _Py_Specialize_CompareOp
#[cold]
pub(super) fn compare_op(oparg: usize, left: &Object, right: &Object) -> Option<Opcode> {
    if both::<Float>(left, right) {
        Some(COMPARE_OP_FLOAT)
    } else if both::<Str>(left, right) {
        CompareOp::from_oparg(oparg)?.is_equality().then_some(COMPARE_OP_STR)
    } else {
        compact_int(left).and(compact_int(right)).map(|_| COMPARE_OP_INT)
    }
}

#[inline(always)]
pub(crate) fn is_exact_set(object: &Object) -> bool {
    object.is_exact::<Set>() || object.is_exact::<FrozenSet>()
}

/// CPython: Python/specialize.c:3109 _Py_Specialize_ContainsOp
#[cold]
pub(super) fn contains_op(container: &Object) -> Option<Opcode> {
    if container.is_exact::<Dict>() {
        return Some(CONTAINS_OP_DICT);
    }
    is_exact_set(container).then_some(CONTAINS_OP_SET)
}

/// CPython: Python/specialize.c:3035 _Py_Specialize_ToBool
#[cold]
pub(super) fn to_bool(site: Site<'_>, value: &Object) -> Option<Opcode> {
    Some(match value {
        it if it.as_bool().is_some() => TO_BOOL_BOOL,
        it if it.is_exact::<Int>() => TO_BOOL_INT,
        it if it.is_exact::<List>() => TO_BOOL_LIST,
        it if it.is_none() => TO_BOOL_NONE,
        it if it.is_exact::<Str>() => TO_BOOL_STR,
        _ => {
            let ty = Some(value.ty()).filter(is_always_true)?;
            site.set_version(ty.lookup_cached(id!(__bool__))?.version)?;
            TO_BOOL_ALWAYS_TRUE
        }
    })
}

/// CPython: Python/specialize.c:3017 check_type_always_true
fn is_always_true(ty: &Ref<Type>) -> bool {
    let has_length = ty.slots.mp_length.get().or(ty.slots.sq_length.get()).is_some();
    ty.has_flag(TypeFlags::HEAPTYPE) && ty.slots.nb_bool.get().is_none() && !has_length
}

/// CPython: Python/specialize.c:2803 _Py_Specialize_UnpackSequence
#[cold]
pub(super) fn unpack_sequence(sequence: &Object, count: usize) -> Option<Opcode> {
    if let Some(tuple) = sequence.downcast_exact::<Tuple>() {
        let form = if count == 2 { UNPACK_SEQUENCE_TWO_TUPLE } else { UNPACK_SEQUENCE_TUPLE };
        return (tuple.len() == count).then_some(form);
    }
    (sequence.downcast_exact::<List>()?.len() == count).then_some(UNPACK_SEQUENCE_LIST)
}

/// CPython: Python/specialize.c:2910 _Py_Specialize_ForIter
#[cold]
pub(super) fn for_iter(iterator: &Object) -> Option<Opcode> {
    match iterator {
        it if it.is_exact::<ListIterator>() => Some(FOR_ITER_LIST),
        it if it.is_exact::<TupleIterator>() => Some(FOR_ITER_TUPLE),
        it if it.is_exact::<RangeIterator>() => Some(FOR_ITER_RANGE),
        it => Generator::of_kind(it, Kind::Generator).map(|_| FOR_ITER_GEN),
    }
}
