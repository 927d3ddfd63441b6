//! `product`, `permutations`, `combinations` and `combinations_with_replacement`.
//!
//! Each keeps a row of indices into its input, and differs only in how it steps that row on.

use pyspec_runtime::objects::tupleobject::ResultTuple;
use pyspec_runtime::prelude::*;
use smallvec::SmallVec;

use super::{LastFirst, with_room};

#[derive(Trace)]
enum Scheme {
    /// One pool for each position.
    Product(LastFirst<Ref<Tuple>>),
    Combinations(Ref<Tuple>),
    WithReplacement(Ref<Tuple>),
    /// The indices cover the whole pool, and only the first few are shown. Each of those has a
    /// countdown of the choices that it has left.
    Permutations(Ref<Tuple>, Vec<Cell<usize>>),
}

#[derive(Clone, Copy)]
enum Stage {
    First,
    Later,
    Stopped,
}

/// CPython: Modules/itertoolsmodule.c:2330 combinationsobject
#[derive(Trace)]
pub struct Selections {
    scheme: Scheme,
    #[trace(skip)]
    indices: RefCell<Vec<usize>>,
    /// The length of each result.
    width: usize,
    stage: Cell<Stage>,
    result: ResultTuple,
}

/// CPython: Modules/itertoolsmodule.c:2190 product_next_lock_held
fn step_product(indices: &mut [usize], pools: &[Ref<Tuple>]) -> Option<()> {
    let position = indices.iter().zip(pools).rposition(|(index, pool)| index + 1 < pool.len())?;
    indices[position] += 1;
    indices[position + 1..].fill(0);
    Some(())
}

/// CPython: Modules/itertoolsmodule.c:2433 combinations_next_lock_held
fn step_combination(indices: &mut [usize], size: usize) -> Option<()> {
    let slack = size - indices.len();
    let position = (0..indices.len()).rfind(|&position| indices[position] < position + slack)?;
    for (value, index) in (indices[position] + 1..).zip(&mut indices[position..]) {
        *index = value;
    }
    Some(())
}

/// CPython: Modules/itertoolsmodule.c:2687 cwr_next_lock_held
fn step_with_replacement(indices: &mut [usize], size: usize) -> Option<()> {
    let position = indices.iter().rposition(|index| index + 1 < size)?;
    let value = indices[position] + 1;
    indices[position..].fill(value);
    Some(())
}

/// CPython: Modules/itertoolsmodule.c:2956 permutations_next_lock_held
fn step_permutation(indices: &mut [usize], countdowns: &[Cell<usize>]) -> Option<()> {
    for (position, countdown) in countdowns.iter().enumerate().rev() {
        countdown.update(|choices| choices - 1);
        if countdown.get() > 0 {
            indices.swap(position, indices.len() - countdown.get());
            return Some(());
        }
        indices[position..].rotate_left(1);
        countdown.set(indices.len() - position);
    }
    None
}

impl Selections {
    fn new(cls: &Ref<Type>, scheme: Scheme, indices: Vec<usize>, width: usize) -> Ref<Self> {
        let is_empty = match &scheme {
            Scheme::Product(pools) => pools.0.iter().any(|pool| pool.is_empty()),
            Scheme::WithReplacement(pool) => pool.is_empty() && width > 0,
            Scheme::Combinations(pool) | Scheme::Permutations(pool, _) => width > pool.len(),
        };
        let stage = Cell::new(if is_empty { Stage::Stopped } else { Stage::First });
        Ref::with_type(
            cls,
            Self { scheme, indices: indices.into(), width, stage, result: ResultTuple::default() },
        )
    }

    /// `None` if the row was the last.
    fn step(&self) -> Option<()> {
        let indices = &mut self.indices.borrow_mut();
        match &self.scheme {
            Scheme::Product(pools) => step_product(indices, &pools.0),
            Scheme::Combinations(pool) => step_combination(indices, pool.len()),
            Scheme::WithReplacement(pool) => step_with_replacement(indices, pool.len()),
            Scheme::Permutations(_, countdowns) => step_permutation(indices, countdowns),
        }
    }

    fn fill_row(&self, row: &mut SmallVec<[Object; 8]>) {
        let pool_at = |position: usize| match &self.scheme {
            Scheme::Product(pools) => &pools.0[position],
            Scheme::Combinations(pool)
            | Scheme::WithReplacement(pool)
            | Scheme::Permutations(pool, _) => pool,
        };
        let indices = &self.indices.borrow()[..self.width];
        for (position, &index) in indices.iter().enumerate() {
            row.push(pool_at(position)[index].clone());
        }
    }
}

#[slot]
fn selections_next(this: &Selections) -> Option<Ref<Tuple>> {
    match this.stage.replace(Stage::Stopped) {
        Stage::First => {}
        Stage::Later => this.step()?,
        Stage::Stopped => return None,
    }
    this.stage.set(Stage::Later);
    let mut row = SmallVec::new();
    this.fill_row(&mut row);
    Some(this.result.pack(&mut row))
}

/// The memory that the iterator takes, in bytes.
///
/// CPython: Modules/itertoolsmodule.c:2936 permutations_sizeof
#[clinic(__sizeof__(self, /))]
fn selections_sizeof(this: &Ref<Selections>) -> usize {
    let countdowns = if let Scheme::Permutations(..) = this.scheme { this.width } else { 0 };
    this.ty().basicsize() + (this.indices.borrow().len() + countdowns) * size_of::<usize>()
}

/// The values of `item` for a number of positions that a program has chosen.
fn tabulate<T>(count: usize, item: impl Fn(usize) -> T) -> PyResult<Vec<T>> {
    let mut items = with_room(count)?;
    items.extend((0..count).map(item));
    Ok(items)
}

fn checked_width(width: isize) -> PyResult<usize> {
    usize::try_from(width).map_err(|_| value_error!("r must be non-negative"))
}

/// Binds the keywords of `product`, whose errors count no positional arguments.
#[clinic(product(repeat = 1), parse_tuple)]
fn product_repeat(repeat: isize) -> PyResult<isize> {
    if repeat < 0 { Err(value_error!("repeat argument cannot be negative")) } else { Ok(repeat) }
}

/// With `repeat=0`, it does not even look at the iterables.
///
/// CPython: Modules/itertoolsmodule.c:2073 product_new
#[clinic(product(cls, ..), new = PRODUCT_TYPE, keywords, signature = "(*iterables, repeat=1)")]
fn product_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Selections>> {
    let iterables = args.positional();
    let repeat =
        product_repeat::call(cls.as_object(), args.skip(iterables.len()))?.to_i64()? as usize;
    let width = iterables.len().saturating_mul(repeat);
    if width > isize::MAX as usize / size_of::<usize>() {
        return Err(error!(OverflowError, "repeat argument too large"));
    }
    let indices = tabulate(width, |_| 0)?;
    let pools: Vec<_> =
        iterables.iter().take(width).map(sequence::tuple).collect::<PyResult<_>>()?;
    let pools = tabulate(width, |position| pools[position % pools.len()].clone())?;
    Ok(Selections::new(cls, Scheme::Product(LastFirst(pools)), indices, width))
}

iterator_type! {
    /// Yields every tuple that takes one item from each iterable, as nested loops would.
    ///
    /// The last position changes fastest. With `repeat`, the iterables are used that many
    /// times over: product(A, repeat=2) is product(A, A).
    ///
    /// CPython: Modules/itertoolsmodule.c:2319 product_spec
    #[builtin_type(Selections)]
    PRODUCT_TYPE {
        name: "itertools.product",
        basicsize: 48,
        tp_new: product_new,
        tp_iternext: selections_next,
        methods: [selections_sizeof],
    }
}

/// CPython: Modules/itertoolsmodule.c:2352 itertools_combinations_impl
#[clinic(combinations(cls, iterable, r), new = COMBINATIONS_TYPE)]
fn combinations_new(cls: &Ref<Type>, iterable: &Object, width: isize) -> PyResult<Ref<Selections>> {
    let (pool, width) = (sequence::tuple(iterable)?, checked_width(width)?);
    Ok(Selections::new(cls, Scheme::Combinations(pool), tabulate(width, |index| index)?, width))
}

iterator_type! {
    /// Yields each way to choose r of the items, keeping their order.
    ///
    /// CPython: Modules/itertoolsmodule.c:2546 combinations_spec
    #[builtin_type(shares = Selections)]
    COMBINATIONS_TYPE {
        name: "itertools.combinations",
        basicsize: 56,
        tp_new: combinations_new,
        tp_iternext: selections_next,
        methods: [selections_sizeof],
    }
}

/// CPython: Modules/itertoolsmodule.c:2605 itertools_combinations_with_replacement_impl
#[clinic(combinations_with_replacement(cls, iterable, r), new = CWR_TYPE)]
fn cwr_new(cls: &Ref<Type>, iterable: &Object, width: isize) -> PyResult<Ref<Selections>> {
    let (pool, width) = (sequence::tuple(iterable)?, checked_width(width)?);
    Ok(Selections::new(cls, Scheme::WithReplacement(pool), tabulate(width, |_| 0)?, width))
}

iterator_type! {
    /// As combinations(), but an item may be chosen more than once.
    ///
    /// CPython: Modules/itertoolsmodule.c:2794 cwr_spec
    #[builtin_type(shares = Selections)]
    CWR_TYPE {
        name: "itertools.combinations_with_replacement",
        basicsize: 56,
        tp_new: cwr_new,
        tp_iternext: selections_next,
        methods: [selections_sizeof],
    }
}

/// CPython: Modules/itertoolsmodule.c:2854 itertools_permutations_impl
#[clinic(permutations(cls, iterable, r=None), new = PERMUTATIONS_TYPE)]
fn permutations_new(
    cls: &Ref<Type>,
    iterable: &Object,
    width: Option<&Object>,
) -> PyResult<Ref<Selections>> {
    let pool = sequence::tuple(iterable)?;
    let width = match width.map(Object::downcast::<Int>) {
        None => pool.len(),
        Some(Some(width)) => checked_width(width.to_isize()?)?,
        Some(None) => return Err(type_error!("Expected int as r")),
    };
    let indices = tabulate(pool.len(), |index| index)?;
    let countdowns = tabulate(width, |position| Cell::new(pool.len().saturating_sub(position)))?;
    Ok(Selections::new(cls, Scheme::Permutations(pool, countdowns), indices, width))
}

iterator_type! {
    /// Yields each way to put r of the items, by default all of them, in a row.
    ///
    /// CPython: Modules/itertoolsmodule.c:3074 permutations_spec
    #[builtin_type(shares = Selections)]
    PERMUTATIONS_TYPE {
        name: "itertools.permutations",
        basicsize: 64,
        tp_new: permutations_new,
        tp_iternext: selections_next,
        methods: [selections_sizeof],
    }
}
