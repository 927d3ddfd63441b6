//! The table of constants, and the folding of operations on them.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Block, Cfg, Instr};
use crate::objects::boolobject::BOOL_TYPE;
use crate::objects::codeobject::{Location, frozenset_of};
use crate::prelude::*;
use crate::python::compile::{ConstCache, STACK_USE_GUIDELINE};
use crate::python::opcode::BinaryOp;
use crate::python::opcode::Opcode::*;

/// The shortest list or set display that is built from one constant.
const MIN_CONST_SEQUENCE_SIZE: usize = 3;

// What folding may make, in bits, items, characters, and items at any depth.
const MAX_INT_SIZE: u64 = 128;
const MAX_COLLECTION_SIZE: usize = 256;
const MAX_STR_SIZE: usize = 4096;
const MAX_TOTAL_ITEMS: usize = 1024;

/// Most code has no more constants than this, and so needs no index of them.
const SEARCHED: usize = 16;

/// The future `co_consts`.
#[derive(Default)]
pub struct ConstTable {
    values: Vec<Object>,
    /// Of those after the first [`SEARCHED`], by address: equal constants have been merged.
    indices: FxHashMap<usize, usize>,
}

impl ConstTable {
    /// The index of a constant that came out of the [`ConstCache`].
    pub fn add(&mut self, value: Object) -> usize {
        let next = self.values.len();
        let index = match self.values.iter().take(SEARCHED).position(|known| known.is(&value)) {
            Some(index) => index,
            None if next < SEARCHED => next,
            None => *self.indices.entry(value.address()).or_insert(next),
        };
        if index == next {
            self.values.push(value);
        }
        index
    }

    pub fn values(&self) -> &[Object] {
        &self.values
    }
}

pub(super) struct Constants<'a> {
    table: ConstTable,
    cache: &'a mut ConstCache,
}

/// The positions of instructions in a block.
type Positions = SmallVec<[usize; 8]>;

impl<'a> Constants<'a> {
    pub fn new(table: ConstTable, cache: &'a mut ConstCache) -> Self {
        Self { table, cache }
    }

    pub fn values(&self) -> &[Object] {
        self.table.values()
    }

    /// CPython: Python/flowgraph.c:1293 get_const_value
    pub fn loaded_by(&self, instr: &Instr) -> Object {
        match instr.opcode {
            LOAD_SMALL_INT => instr.oparg.into(),
            _ => self.values()[instr.oparg].clone(),
        }
    }

    /// CPython: Python/flowgraph.c:1322 add_const
    pub fn add(&mut self, value: Object) -> PyResult<usize> {
        Ok(self.table.add(self.cache.merge_one(value)?))
    }

    fn tuple_loaded_at(&self, block: &Block, loads: &[usize]) -> Ref<Tuple> {
        Tuple::new(loads.iter().map(|&i| self.loaded_by(&block[i])))
    }

    /// Makes the instruction at `i` load `value`, in place of those that fed it.
    ///
    /// CPython: Python/flowgraph.c:1428 instr_make_load_const
    fn replace(
        &mut self,
        block: &mut Block,
        i: usize,
        operands: &[usize],
        value: Object,
    ) -> PyResult<()> {
        nop_out(block, operands);
        match small_int(&value) {
            Some(small) => block[i].set(LOAD_SMALL_INT, small),
            None => block[i].set(LOAD_CONST, self.add(value)?),
        }
        Ok(())
    }

    /// CPython: Python/flowgraph.c:1453 fold_tuple_of_constants
    pub fn fold_tuple(&mut self, block: &mut Block, i: usize) -> PyResult<()> {
        let size = block[i].oparg;
        match const_loads_before(block, i, size) {
            Some(loads) if size <= STACK_USE_GUIDELINE => {
                let tuple = self.tuple_loaded_at(block, &loads);
                self.replace(block, i, &loads, tuple.into())
            }
            _ => Ok(()),
        }
    }

    /// Folds a long tuple, which is built as a list, one constant at a time.
    ///
    /// CPython: Python/flowgraph.c:1508 fold_constant_intrinsic_list_to_tuple
    pub fn fold_list_to_tuple(&mut self, block: &mut Block, i: usize) -> PyResult<()> {
        let (mut loads, mut others) = (Vec::new(), Vec::new());
        let mut earlier = (0..i).rev().filter(|&position| block[position].opcode != NOP);
        loop {
            let Some(position) = earlier.next() else { return Ok(()) };
            others.push(position);
            if block[position].is(BUILD_LIST, 0) {
                break;
            }
            match earlier.next() {
                Some(load) if block[position].is(LIST_APPEND, 1) && block[load].loads_const() => {
                    loads.push(load);
                }
                _ => return Ok(()),
            }
        }
        loads.reverse();
        let tuple = self.tuple_loaded_at(block, &loads);
        nop_out(block, &others);
        self.replace(block, i, &loads, tuple.into())
    }

    /// A list or set of constants is copied from one constant. If it is only searched or iterated
    /// over, that constant stands in for it.
    ///
    /// CPython: Python/flowgraph.c:1597 optimize_lists_and_sets
    pub fn optimize_list_or_set(&mut self, block: &mut Block, i: usize) -> PyResult<()> {
        let Instr { opcode: build, oparg: size, loc, .. } = block[i];
        let is_only_read = matches!(block.opcode_at(i + 1), Some(GET_ITER | CONTAINS_OP));
        if size > STACK_USE_GUIDELINE || (size < MIN_CONST_SEQUENCE_SIZE && !is_only_read) {
            return Ok(());
        }
        let Some(loads) = const_loads_before(block, i, size) else {
            if is_only_read && build == BUILD_LIST {
                block[i].opcode = BUILD_TUPLE;
            }
            return Ok(());
        };

        let items = self.tuple_loaded_at(block, &loads);
        let (value, extend) = match build {
            BUILD_SET => (frozenset_of(&items)?, SET_UPDATE),
            _ => (items.into(), LIST_EXTEND),
        };
        let index = self.add(value)?;
        nop_out(block, &loads);
        if is_only_read {
            block[i].set(LOAD_CONST, index);
        } else {
            block[i - 2].loc = loc;
            block[i - 2].set(build, 0);
            block[i - 1].set(LOAD_CONST, index);
            block[i].set(extend, 1);
        }
        Ok(())
    }

    /// CPython: Python/flowgraph.c:1846 fold_const_binop
    pub fn fold_binop(&mut self, block: &mut Block, i: usize) -> PyResult<()> {
        let Some(loads) = const_loads_before(block, i, 2) else { return Ok(()) };
        let [left, right] = [0, 1].map(|side| self.loaded_by(&block[loads[side]]));
        let result = eval_const_binop(&left, BinaryOp::from_oparg(block[i].oparg), &right);
        self.replace_if_evaluated(block, i, &loads, result)
    }

    /// CPython: Python/flowgraph.c:1935 fold_const_unaryop
    pub fn fold_unaryop(&mut self, block: &mut Block, i: usize) -> PyResult<()> {
        let Some(loads) = const_loads_before(block, i, 1) else { return Ok(()) };
        let result = eval_const_unaryop(&self.loaded_by(&block[loads[0]]), &block[i]);
        self.replace_if_evaluated(block, i, &loads, result)
    }

    /// An operation that fails is left to fail at run time.
    fn replace_if_evaluated(
        &mut self,
        block: &mut Block,
        i: usize,
        operands: &[usize],
        result: Option<PyResult<Object>>,
    ) -> PyResult<()> {
        match result {
            Some(Ok(value)) => self.replace(block, i, operands, value),
            Some(Err(error)) if error.matches(&exc::KeyboardInterrupt) => Err(error),
            _ => Ok(()),
        }
    }
}

/// The argument with which `LOAD_SMALL_INT` loads `value`.
///
/// CPython: Python/flowgraph.c:1407 maybe_instr_make_load_smallint
pub(super) fn small_int(value: &Object) -> Option<usize> {
    u8::try_from(value.downcast_exact::<Int>()?.small()?).ok().map(usize::from)
}

/// The `count` instructions before `i`, `NOP`s aside, if all of them load constants.
///
/// CPython: Python/flowgraph.c:1366 get_const_loading_instrs
fn const_loads_before(block: &Block, i: usize, count: usize) -> Option<Positions> {
    let earlier = (0..i).rev().filter(|&position| block[position].opcode != NOP).take(count);
    let mut loads: Positions = earlier.take_while(|&load| block[load].loads_const()).collect();
    loads.reverse();
    (loads.len() == count).then_some(loads)
}

/// CPython: Python/flowgraph.c:1391 nop_out
fn nop_out(block: &mut Block, positions: &[usize]) {
    for &position in positions {
        block[position].make_nop();
        block[position].loc = Location::NONE;
    }
}

/// What remains of `limit` after counting the items of nested tuples, if anything.
///
/// CPython: Python/flowgraph.c:1674 const_folding_check_complexity
fn check_complexity(object: &Object, limit: usize) -> Option<usize> {
    let Some(tuple) = object.downcast::<Tuple>() else { return Some(limit) };
    let left = limit.checked_sub(tuple.len())?;
    tuple.iter().try_fold(left, |left, item| check_complexity(item, left))
}

fn as_count(int: &Int) -> Option<usize> {
    usize::try_from(int.small()?).ok()
}

/// Both operands, if they are ints other than zero.
fn nonzero_ints<'a>(left: &'a Object, right: &'a Object) -> Option<(&'a Int, &'a Int)> {
    let (left, right) = (left.downcast::<Int>()?, right.downcast::<Int>()?);
    (!left.is_zero() && !right.is_zero()).then_some((left, right))
}

fn bits(int: &Int) -> u64 {
    int.as_big().bits()
}

/// CPython: Python/flowgraph.c:1695 const_folding_safe_multiply
fn is_safe_multiply(left: &Object, right: &Object) -> bool {
    if let Some((left, right)) = nonzero_ints(left, right) {
        return bits(left) + bits(right) <= MAX_INT_SIZE;
    }
    let (count, repeated) = match (left.downcast::<Int>(), right.downcast::<Int>()) {
        (Some(count), _) => (as_count(count), right),
        (_, Some(count)) => (as_count(count), left),
        _ => return true,
    };
    let fits = |size: usize, limit: usize| size == 0 || count.is_some_and(|n| n <= limit / size);
    if let Some(tuple) = repeated.downcast::<Tuple>() {
        let share = count.and_then(|count| MAX_TOTAL_ITEMS.checked_div(count));
        fits(tuple.len(), MAX_COLLECTION_SIZE)
            && share.is_none_or(|share| check_complexity(repeated, share).is_some())
    } else if let Some(text) = repeated.downcast::<Str>() {
        fits(text.len(), MAX_STR_SIZE)
    } else {
        repeated.downcast::<Bytes>().is_none_or(|bytes| fits(bytes.len(), MAX_STR_SIZE))
    }
}

/// CPython: Python/flowgraph.c:1740 const_folding_safe_power
fn is_safe_power(base: &Object, exponent: &Object) -> bool {
    nonzero_ints(base, exponent).is_none_or(|(base, exponent)| {
        exponent.is_negative()
            || as_count(exponent).is_some_and(|n| bits(base) <= MAX_INT_SIZE / n as u64)
    })
}

/// CPython: Python/flowgraph.c:1760 const_folding_safe_lshift
fn is_safe_lshift(value: &Object, shift: &Object) -> bool {
    nonzero_ints(value, shift).is_none_or(|(value, shift)| {
        as_count(shift).is_some_and(|n| bits(value) + n as u64 <= MAX_INT_SIZE)
    })
}

/// CPython: Python/flowgraph.c:1780 const_folding_safe_mod
fn is_safe_mod(left: &Object) -> bool {
    !left.is_instance::<Str>() && !left.is_instance::<Bytes>()
}

/// `None` if the operation is not folded.
///
/// CPython: Python/flowgraph.c:1790 eval_const_binop
fn eval_const_binop(
    left: &Object,
    op: Option<BinaryOp>,
    right: &Object,
) -> Option<PyResult<Object>> {
    Some(match op? {
        BinaryOp::Add => number::add(left, right),
        BinaryOp::Subtract => number::subtract(left, right),
        BinaryOp::Multiply if is_safe_multiply(left, right) => number::multiply(left, right),
        BinaryOp::TrueDivide => number::true_divide(left, right),
        BinaryOp::FloorDivide => number::floor_divide(left, right),
        BinaryOp::Remainder if is_safe_mod(left) => number::remainder(left, right),
        BinaryOp::Power if is_safe_power(left, right) => number::power(left, right, &none()),
        BinaryOp::Lshift if is_safe_lshift(left, right) => number::lshift(left, right),
        BinaryOp::Rshift => number::rshift(left, right),
        BinaryOp::Or => number::or(left, right),
        BinaryOp::Xor => number::xor(left, right),
        BinaryOp::And => number::and(left, right),
        BinaryOp::Subscr => left.get_item(right),
        _ => return None,
    })
}

/// CPython: Python/flowgraph.c:1893 eval_const_unaryop
fn eval_const_unaryop(operand: &Object, instr: &Instr) -> Option<PyResult<Object>> {
    Some(match instr.opcode {
        UNARY_NEGATIVE => number::negative(operand),
        // It is deprecated, and must warn when it runs.
        UNARY_INVERT if operand.has_type(BOOL_TYPE.get()) => return None,
        UNARY_INVERT => number::invert(operand),
        UNARY_NOT => operand.is_true().map(|truth| (!truth).into()),
        _ => number::positive(operand),
    })
}

/// The first constant always stays, as it may be the docstring.
///
/// CPython: Python/flowgraph.c:3173 remove_unused_consts
pub(super) fn remove_unused_consts(cfg: &mut Cfg<'_>) {
    if cfg.consts().len() <= 1 {
        return;
    }
    let mut is_used: Vec<bool> = (0..cfg.consts().len()).map(|index| index == 0).collect();
    for load in cfg.instrs_mut().filter(|instr| instr.opcode == LOAD_CONST) {
        is_used[load.oparg] = true;
    }
    if !is_used.contains(&false) {
        return;
    }

    // No constant is added after this pass, so the table needs no index any more.
    let mut verdicts = is_used.iter();
    cfg.constants.table.values.retain(|_| verdicts.next() == Some(&true));
    let mut numbers = 0..;
    let new_index: Vec<usize> = is_used
        .iter()
        .map(|&is_used| is_used.then(|| numbers.next()).flatten().unwrap_or(0))
        .collect();
    for load in cfg.instrs_mut().filter(|instr| instr.opcode == LOAD_CONST) {
        load.oparg = new_index[load.oparg];
    }
}
