//! The `itertools` module.
//!
//! Some of these iterators pass on the very `StopIteration` that their source raised, and others
//! swallow it. [`pull`] and [`pull_quietly`] mark which is which.

/// Declares one of the module's public iterator types.
macro_rules! iterator_type {
    ($(#[$($attribute:tt)*])* $ty:ident { $($entries:tt)* }) => {
        $(#[$($attribute)*])*
        pub static $ty: BuiltinType = TypeSpec {
            flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | BASETYPE,
            tp_getattro: pyspec_runtime::objects::object::generic_get_attr,
            tp_iter: pyspec_runtime::objects::object::self_iter,
            $($entries)*
        };
    };
}

mod combinatoric;
mod filtering;
mod grouping;
mod infinite;
mod joining;
mod tee;

use pyspec_runtime::objects::listobject::with_room;
use pyspec_runtime::prelude::*;

/// The next item of an iterator, or its own `StopIteration`. These can be nested without limit.
#[inline]
fn pull(iterator: &Object) -> PyResult<Option<Object>> {
    check_recursion("")?;
    iterator.call_iternext()
}

/// The next item of an iterator, or `None` however it ends.
#[inline]
fn pull_quietly(iterator: &Object) -> PyResult<Option<Object>> {
    check_recursion("")?;
    iterator.iter_next()
}

/// What CPython keeps in a tuple, and so releases from last to first.
#[derive(Trace)]
struct LastFirst<T: Trace>(Vec<T>);

impl<T: Trace> Drop for LastFirst<T> {
    fn drop(&mut self) {
        self.0.reverse();
    }
}

/// An iterator that is released once it is no longer needed.
#[derive(Trace)]
struct Source(#[trace(keep)] Field<Option<Object>>);

impl Source {
    fn new(iterable: &Object) -> PyResult<Self> {
        Ok(Self(Field::new(Some(iterable.get_iter()?))))
    }

    fn get(&self) -> Option<Object> {
        self.0.get()
    }

    fn release(&self) {
        self.0.set(None);
    }

    /// Passes on the outcome of a step, and releases the iterator unless that is an item.
    fn release_at_end<T>(&self, step: PyResult<Option<T>>) -> PyResult<Option<T>> {
        if !matches!(step, Ok(Some(_))) {
            self.release();
        }
        step
    }
}

/// Building blocks for iterators. Each reads its input only as far as it needs to.
///
/// Without end: count, cycle, repeat.
/// As long as their input: accumulate, batched, chain, compress, dropwhile,
/// filterfalse, groupby, islice, pairwise, starmap, takewhile, tee, zip_longest.
/// Combinatoric: product, permutations, combinations, combinations_with_replacement.
///
/// CPython: Modules/itertoolsmodule.c:58 itertoolsmodule
#[builtin_module]
pub static ITERTOOLS_MODULE: ModuleDef = ModuleDef {
    name: "itertools",
    methods: [tee::itertools_tee],
    types: [
        joining::ACCUMULATE_TYPE,
        grouping::BATCHED_TYPE,
        joining::CHAIN_TYPE,
        combinatoric::COMBINATIONS_TYPE,
        filtering::COMPRESS_TYPE,
        infinite::COUNT_TYPE,
        combinatoric::CWR_TYPE,
        infinite::CYCLE_TYPE,
        filtering::DROPWHILE_TYPE,
        filtering::FILTERFALSE_TYPE,
        grouping::GROUPBY_TYPE,
        grouping::GROUPER_TYPE,
        filtering::ISLICE_TYPE,
        grouping::PAIRWISE_TYPE,
        combinatoric::PERMUTATIONS_TYPE,
        combinatoric::PRODUCT_TYPE,
        infinite::REPEAT_TYPE,
        joining::STARMAP_TYPE,
        filtering::TAKEWHILE_TYPE,
        tee::TEE_TYPE,
        tee::TEE_DATA_TYPE,
        joining::ZIP_LONGEST_TYPE,
    ],
};
