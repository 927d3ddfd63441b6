//! `for` loops and unpacking.

use super::common::*;
use crate::objects::genobject::{Generator, Kind};
use crate::objects::listobject::ListIterator;
use crate::objects::rangeobject::RangeIterator;
use crate::objects::tupleobject::TupleIterator;
use crate::python::instrumentation;

/// CPython: Python/bytecodes.c:3079 GET_ITER
#[op(GET_ITER: iterable -- iterator)]
fn get_iter(iterable: &Object) -> PyResult<Object> {
    iterable.get_iter()
}

/// Pushes the next item, or else jumps to the loop's end and over its `END_FOR`.
#[inline(always)]
fn next_or_exit<T>(oparg: usize, next: Option<T>) -> Flow<T> {
    next.map_or(Flow::Jump(oparg + 1), Flow::Push)
}

/// CPython: Python/bytecodes.c:3146 _FOR_ITER
#[op(FOR_ITER: iterator -- iterator, next)]
fn for_iter(frame: &FrameRef, oparg: usize, iterator: &Object) -> PyResult<Flow<Object>> {
    Ok(next_or_exit(oparg, next_item(frame, iterator)?))
}

#[inline(always)]
pub(super) fn next_item(frame: &FrameRef, iterator: &Object) -> PyResult<Option<Object>> {
    let Some(next) = iterator.ty().slots.tp_iternext.get() else {
        return Err(type_error!("'{:.100}' object is not an iterator", iterator.type_name()));
    };
    match next(iterator) {
        Err(error) if error.matches(&exc::StopIteration) => {
            drop(instrumentation::monitor_exhaustion(frame, error));
            Ok(None)
        }
        next => next,
    }
}

/// CPython: Python/bytecodes.c:3349 FOR_ITER_LIST
#[op(FOR_ITER_LIST: iterator -- iterator, next)]
fn for_iter_list(oparg: usize, iterator: &Object) -> Guarded<Flow<Object>> {
    Ok(next_or_exit(oparg, exact::<ListIterator>(iterator)?.next()))
}

/// CPython: Python/bytecodes.c:3412 FOR_ITER_TUPLE
#[op(FOR_ITER_TUPLE: iterator -- iterator, next)]
fn for_iter_tuple(oparg: usize, iterator: &Object) -> Guarded<Flow<Object>> {
    Ok(next_or_exit(oparg, exact::<TupleIterator>(iterator)?.next()))
}

/// CPython: Python/bytecodes.c:3462 FOR_ITER_RANGE
#[op(FOR_ITER_RANGE: iterator -- iterator, next)]
fn for_iter_range(oparg: usize, iterator: &Object) -> Guarded<Flow<Ref<Int>>> {
    Ok(next_or_exit(oparg, exact::<RangeIterator>(iterator)?.next().map(Int::new)))
}

/// Enters the generator. What it returns, `END_FOR` pops.
///
/// CPython: Python/bytecodes.c:3468 _FOR_ITER_GEN_FRAME
#[op(FOR_ITER_GEN: iterator -- iterator)]
fn for_iter_gen(
    thread: &ThreadState,
    oparg: usize,
    iterator: &Object,
) -> Guarded<PyResult<Flow<()>>> {
    let generator = Generator::of_kind(iterator, Kind::Generator).filter(|it| it.can_resume());
    let frame = generator.ok_or(miss!(_FOR_ITER_GEN_FRAME))?.resume(thread, none());
    Ok(frame.map(|frame| Flow::Resume(frame, oparg)))
}

/// Replaces an iterable with exactly `oparg` items, leaving its first item on top.
///
/// CPython: Python/bytecodes.c:1567 _UNPACK_SEQUENCE
#[op(UNPACK_SEQUENCE: sequence -- items[oparg])]
fn unpack_sequence(oparg: usize, sequence: &Object) -> PyResult<impl Outcome + use<>> {
    Ok(Each(ceval::unpack_iterable(sequence, oparg, None)?.into_iter().rev()))
}

/// CPython: Python/bytecodes.c:1579 _UNPACK_SEQUENCE_TWO_TUPLE
#[op(UNPACK_SEQUENCE_TWO_TUPLE: sequence -- second, first)]
fn unpack_sequence_two_tuple(sequence: &Object) -> Guarded<(Object, Object)> {
    match &exact::<Tuple>(sequence)?[..] {
        [first, second] => Ok((second.clone(), first.clone())),
        _ => Err(miss!(_UNPACK_SEQUENCE_TWO_TUPLE)),
    }
}

/// CPython: Python/bytecodes.c:1593 _UNPACK_SEQUENCE_TUPLE
#[op(UNPACK_SEQUENCE_TUPLE: sequence -- items[oparg])]
fn unpack_sequence_tuple(oparg: usize, sequence: &Object) -> Guarded<impl Outcome + use<>> {
    let tuple = exact::<Tuple>(sequence)?.clone();
    require!(tuple.len() == oparg, _UNPACK_SEQUENCE_TUPLE);
    Ok(Each((0..oparg).rev().map(move |index| tuple[index].clone())))
}

/// CPython: Python/bytecodes.c:1608 _UNPACK_SEQUENCE_LIST
#[op(UNPACK_SEQUENCE_LIST: sequence -- items[oparg])]
fn unpack_sequence_list(oparg: usize, sequence: &Object) -> Guarded<impl Outcome + use<>> {
    let list = exact::<List>(sequence)?.clone();
    require!(list.len() == oparg, _UNPACK_SEQUENCE_LIST);
    Ok(Each((0..oparg).rev().map_while(move |index| list.get(index))))
}

/// Unpacks around a starred target. The argument's low byte counts the targets before it.
///
/// CPython: Python/bytecodes.c:1625 UNPACK_EX
#[op(UNPACK_EX: sequence -- after[oparg >> 8], middle, before[oparg & 0xff])]
fn unpack_ex(oparg: usize, sequence: &Object) -> PyResult<impl Outcome + use<>> {
    Ok(Each(ceval::unpack_iterable(sequence, oparg & 0xff, Some(oparg >> 8))?.into_iter().rev()))
}
