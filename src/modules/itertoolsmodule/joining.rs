//! The iterators that combine items or iterators: `chain`, `zip_longest`, `accumulate` and
//! `starmap`.

use pyspec_runtime::objects::genericaliasobject::class_getitem;
use pyspec_runtime::objects::tupleobject::ResultTuple;
use pyspec_runtime::prelude::*;
use smallvec::SmallVec;

use super::{LastFirst, Source, pull, pull_quietly};

/// CPython: Modules/itertoolsmodule.c:1885 chainobject
#[derive(Trace)]
pub struct Chain {
    /// Yields the iterables.
    source: Source,
    active: Field<Option<Object>>,
}

/// As chain(*iterable), but reads `iterable` only as each part is needed.
///
/// CPython: Modules/itertoolsmodule.c:1936 itertools_chain_from_iterable_impl
#[clinic(from_iterable(cls, iterable, /))]
fn chain_from_iterable(cls: &Ref<Type>, iterable: &Object) -> PyResult<Ref<Chain>> {
    Ok(Ref::with_type(cls, Chain { source: Source::new(iterable)?, active: Field::default() }))
}

/// CPython: Modules/itertoolsmodule.c:1910 chain_new
#[clinic(chain(cls, *iterables), new = CHAIN_TYPE)]
fn chain_new(cls: &Ref<Type>, iterables: &[Object]) -> PyResult<Ref<Chain>> {
    chain_from_iterable(cls, Tuple::from_slice(iterables).as_object())
}

/// An error in finding the next part ends the chain. One from within a part does not.
///
/// CPython: Modules/itertoolsmodule.c:1971 chain_next_lock_held
#[slot]
fn chain_next(this: &Chain) -> PyResult<Option<Object>> {
    loop {
        if !this.active.is_set() {
            let Some(source) = this.source.get() else { return Ok(None) };
            let part =
                pull_quietly(&source).and_then(|part| part.map(|it| it.get_iter()).transpose());
            this.active.set(this.source.release_at_end(part)?);
        }
        if let Some(item) = this.active.get().map_or(Ok(None), |active| pull_quietly(&active))? {
            return Ok(Some(item));
        }
        this.active.set(None);
    }
}

iterator_type! {
    /// Yields the items of the first iterable, then those of the second, and so on.
    ///
    /// CPython: Modules/itertoolsmodule.c:2051 chain_spec
    #[builtin_type(Chain)]
    CHAIN_TYPE {
        name: "itertools.chain",
        basicsize: 32,
        tp_new: chain_new,
        tp_iternext: chain_next,
        methods: [chain_from_iterable, class_getitem],
    }
}

/// CPython: Modules/itertoolsmodule.c:3861 ziplongestobject
#[derive(Trace)]
pub struct ZipLongest {
    sources: LastFirst<Source>,
    /// How many of them have not ended. An error ends them all.
    active: Cell<usize>,
    result: ResultTuple,
    fill_value: Object,
}

/// CPython: Modules/itertoolsmodule.c:3873 zip_longest_new
#[clinic(
    zip_longest(cls, *iterables, **keywords),
    new = ZIP_LONGEST_TYPE, signature = "(*iterables, fillvalue=None)"
)]
fn zip_longest_new(
    cls: &Ref<Type>,
    iterables: &[Object],
    keywords: Keywords<'_>,
) -> PyResult<Ref<ZipLongest>> {
    let fill_value = keywords.get("fillvalue");
    if keywords.len() > usize::from(fill_value.is_some()) {
        return Err(type_error!("zip_longest() got an unexpected keyword argument"));
    }
    let sources = LastFirst(iterables.iter().map(Source::new).collect::<PyResult<_>>()?);
    let (active, result) = (Cell::new(iterables.len()), ResultTuple::new(iterables.len()));
    Ok(Ref::with_type(cls, ZipLongest { sources, active, result, fill_value: fill_value.into() }))
}

/// CPython: Modules/itertoolsmodule.c:3965 zip_longest_next_lock_held
#[slot]
fn zip_longest_next(this: &ZipLongest) -> PyResult<Option<Ref<Tuple>>> {
    if this.active.get() == 0 {
        return Ok(None);
    }
    let mut row = SmallVec::<[Object; 4]>::new();
    for source in &this.sources.0 {
        if let Some(iterator) = source.get() {
            if let Some(item) = pull_quietly(&iterator).inspect_err(|_| this.active.set(0))? {
                row.push(item);
                continue;
            }
            this.active.update(|active| active.saturating_sub(1));
            if this.active.get() == 0 {
                return Ok(None);
            }
            source.release();
        }
        row.push(this.fill_value.clone());
    }
    Ok(Some(this.result.pack(&mut row)))
}

iterator_type! {
    /// As zip(), but goes on until the longest iterable ends.
    ///
    /// `fillvalue` stands in for the items that the shorter ones lack.
    ///
    /// CPython: Modules/itertoolsmodule.c:4070 ziplongest_spec
    #[builtin_type(ZipLongest)]
    ZIP_LONGEST_TYPE {
        name: "itertools.zip_longest",
        basicsize: 56,
        tp_new: zip_longest_new,
        tp_iternext: zip_longest_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:3085 accumulateobject
#[derive(Trace)]
pub struct Accumulate {
    function: Option<Object>,
    #[trace(last)]
    total: Field<Option<Object>>,
    iterator: Object,
    /// Until it has been yielded.
    #[trace(last)]
    initial: Field<Option<Object>>,
}

/// CPython: Modules/itertoolsmodule.c:3107 itertools_accumulate_impl
#[clinic(accumulate(cls, iterable, func=None, *, initial=None), new = ACCUMULATE_TYPE)]
fn accumulate_new(
    cls: &Ref<Type>,
    iterable: &Object,
    function: Option<&Object>,
    initial: Option<&Object>,
) -> PyResult<Ref<Accumulate>> {
    let (iterator, function, initial) =
        (iterable.get_iter()?, function.cloned(), initial.cloned().into());
    Ok(Ref::with_type(cls, Accumulate { function, total: Field::default(), iterator, initial }))
}

/// CPython: Modules/itertoolsmodule.c:3163 accumulate_next_lock_held
#[slot]
fn accumulate_next(this: &Accumulate) -> PyResult<Option<Object>> {
    let Some(item) =
        this.initial.take().map_or_else(|| pull(&this.iterator), |item| Ok(Some(item)))?
    else {
        return Ok(None);
    };
    let total = match (this.total.get(), &this.function) {
        (None, _) => item,
        (Some(total), None) => number::add(&total, &item)?,
        (Some(total), Some(function)) => function.call(&[total, item])?,
    };
    this.total.set(Some(total.clone()));
    Ok(Some(total))
}

iterator_type! {
    /// Yields running totals, which `func` computes in place of addition if it is given.
    ///
    /// CPython: Modules/itertoolsmodule.c:3217 accumulate_spec
    #[builtin_type(Accumulate)]
    ACCUMULATE_TYPE {
        name: "itertools.accumulate",
        basicsize: 56,
        tp_new: accumulate_new,
        tp_iternext: accumulate_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:1776 starmapobject
#[derive(Trace)]
pub struct StarMap {
    #[trace(last)]
    function: Object,
    iterator: Object,
}

/// CPython: Modules/itertoolsmodule.c:1794 itertools_starmap_impl
#[clinic(starmap(cls, function, iterable, /), new = STARMAP_TYPE)]
fn starmap_new(cls: &Ref<Type>, function: &Object, iterable: &Object) -> PyResult<Ref<StarMap>> {
    Ok(Ref::with_type(cls, StarMap { function: function.clone(), iterator: iterable.get_iter()? }))
}

/// CPython: Modules/itertoolsmodule.c:1840 starmap_next
#[slot]
fn starmap_next(this: &StarMap) -> PyResult<Option<Object>> {
    pull(&this.iterator)?.map(|args| this.function.call(&sequence::tuple(&args)?)).transpose()
}

iterator_type! {
    /// Yields function(*item) for each item.
    ///
    /// CPython: Modules/itertoolsmodule.c:1874 starmap_spec
    #[builtin_type(StarMap)]
    STARMAP_TYPE {
        name: "itertools.starmap",
        basicsize: 32,
        tp_new: starmap_new,
        tp_iternext: starmap_next,
    }
}
