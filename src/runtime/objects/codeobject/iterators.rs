//! The iterators of `co_lines()`, `co_positions()` and `co_branches()`. Offsets are in bytes.

use super::linetable::{Cursor, known};
use super::{Code, Location, size_with_caches};
use crate::objects::object::self_iter;
use crate::prelude::*;
use crate::python::opcode::Opcode::*;

/// CPython: Objects/codeobject.c:1376 lineiterator
#[derive(Trace)]
pub struct LineIterator {
    code: Ref<Code>,
    cursor: Cell<Cursor>,
}

/// CPython: Objects/codeobject.c:2823 code_linesiterator
#[clinic(co_lines(self))]
pub(super) fn code_lines(this: &Ref<Code>) -> Ref<LineIterator> {
    Ref::new(LineIterator { code: this.clone(), cursor: Cursor::new(this.firstlineno).into() })
}

/// CPython: Objects/codeobject.c:1401 lineiter_next
#[slot]
fn lineiter_next(this: &LineIterator) -> Option<(usize, usize, Option<i32>)> {
    let mut cursor = this.cursor.get();
    let (units, line) = cursor.next_line_range(&this.code.linetable)?;
    this.cursor.set(cursor);
    Some((2 * units.start, 2 * units.end, line))
}

/// CPython: Objects/codeobject.c:1421 _PyLineIterator
#[builtin_type(LineIterator)]
pub static LINE_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "line_iterator",
    basicsize: 64,
    flags: BASETYPE,
    tp_iter: self_iter,
    tp_iternext: lineiter_next,
};

/// CPython: Objects/codeobject.c:1477 positionsiterator
#[derive(Trace)]
pub struct PositionsIterator {
    code: Ref<Code>,
    cursor: Cell<Cursor>,
    /// The location of the entry last read, and how many of its units are left.
    current: Cell<(Location, usize)>,
}

/// CPython: Objects/codeobject.c:1558 code_positionsiterator
#[clinic(co_positions(self))]
pub(super) fn code_positions(this: &Ref<Code>) -> Ref<PositionsIterator> {
    let cursor = Cursor::new(this.firstlineno).into();
    Ref::new(PositionsIterator { code: this.clone(), cursor, current: Cell::default() })
}

/// CPython: Objects/codeobject.c:1496 positionsiter_next
#[slot]
fn positionsiter_next(this: &PositionsIterator) -> Option<Ref<Tuple>> {
    let (mut location, mut left) = this.current.get();
    if left == 0 {
        let mut cursor = this.cursor.get();
        let entry = cursor.next_entry(&this.code.linetable)?;
        this.cursor.set(cursor);
        (location, left) = (entry.location, entry.units.len());
    }
    this.current.set((location, left - 1));
    let Location { lineno, end_lineno, col_offset, end_col_offset } = location;
    Some(Tuple::new([lineno, end_lineno, col_offset, end_col_offset].map(|n| known(n).into())))
}

/// CPython: Objects/codeobject.c:1514 _PyPositionsIterator
#[builtin_type(PositionsIterator)]
pub static POSITIONS_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "positions_iterator",
    basicsize: 80,
    flags: BASETYPE,
    tp_iter: self_iter,
    tp_iternext: positionsiter_next,
};

/// CPython: Python/instrumentation.c:3066 branchesiterator
#[derive(Trace)]
pub struct BranchesIterator {
    code: Ref<Code>,
    index: Cell<usize>,
}

/// CPython: Objects/codeobject.c:2830 code_branchesiterator
#[clinic(co_branches(self))]
pub(super) fn code_branches(this: &Ref<Code>) -> Ref<BranchesIterator> {
    Ref::new(BranchesIterator { code: this.clone(), index: Cell::new(0) })
}

/// Gives the offset of a branch, and where it leads if it is not taken and if it is.
///
/// CPython: Python/instrumentation.c:3100 branchesiter_next
#[slot]
fn branchesiter_next(this: &BranchesIterator) -> Option<(i64, i64, i64)> {
    let mut extended = 0_i32;
    for (index, unit) in this.code.base_units(this.index.get()) {
        let oparg = std::mem::take(&mut extended) << 8 | i32::from(unit.arg());
        let end = index + size_with_caches(unit);
        let (here, next, distance) = (index as i64, end as i64, i64::from(oparg));
        let (source, not_taken, taken) = match unit.opcode() {
            Some(EXTENDED_ARG) => {
                extended = oparg;
                continue;
            }
            // An exhausted loop skips its `END_FOR` and `POP_ITER`.
            Some(FOR_ITER) => (here, next, next + distance + 2),
            // These are followed by `NOT_TAKEN`.
            Some(
                POP_JUMP_IF_FALSE | POP_JUMP_IF_TRUE | POP_JUMP_IF_NONE | POP_JUMP_IF_NOT_NONE,
            ) => (here, next + 1, next + distance),
            Some(END_ASYNC_FOR) => (next - distance, next - distance + 2, next),
            _ => continue,
        };
        this.index.set(end);
        return Some((2 * source, 2 * not_taken, 2 * taken));
    }
    None
}

/// CPython: Python/instrumentation.c:3150 _PyBranchesIterator
#[builtin_type(BranchesIterator)]
pub static BRANCHES_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "line_iterator",
    basicsize: 32,
    flags: BASETYPE,
    tp_iter: self_iter,
    tp_iternext: branchesiter_next,
};
