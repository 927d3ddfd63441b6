//! The iterators that leave items out: `dropwhile`, `takewhile`, `filterfalse`, `compress` and
//! `islice`.

use std::slice;

use pyspec_runtime::objects::boolobject::BOOL_TYPE;
use pyspec_runtime::prelude::*;

use super::{Source, pull};

/// The state of `dropwhile`, `takewhile` and `filterfalse`.
///
/// CPython: Modules/itertoolsmodule.c:1342 dropwhileobject
#[derive(Trace)]
pub struct Tested {
    #[trace(last)]
    predicate: Object,
    iterator: Object,
    /// The predicate has been false.
    has_failed: Cell<bool>,
}

impl Tested {
    fn new(cls: &Ref<Type>, predicate: &Object, iterable: &Object) -> PyResult<Ref<Self>> {
        let (iterator, predicate) = (iterable.get_iter()?, predicate.clone());
        Ok(Ref::with_type(cls, Self { iterator, predicate, has_failed: Cell::new(false) }))
    }

    fn passes(&self, item: &Object) -> PyResult<bool> {
        let passes = self.predicate.call(slice::from_ref(item))?.is_true()?;
        self.has_failed.update(|has_failed| has_failed || !passes);
        Ok(passes)
    }

    /// The next item that is not to be skipped.
    fn skipping(&self, skips: impl Fn(&Object) -> PyResult<bool>) -> PyResult<Option<Object>> {
        while let Some(item) = pull(&self.iterator)? {
            if !skips(&item)? {
                return Ok(Some(item));
            }
        }
        Ok(None)
    }
}

/// CPython: Modules/itertoolsmodule.c:1363 itertools_dropwhile_impl
#[clinic(dropwhile(cls, predicate, iterable, /), new = DROPWHILE_TYPE)]
fn dropwhile_new(cls: &Ref<Type>, predicate: &Object, iterable: &Object) -> PyResult<Ref<Tested>> {
    Tested::new(cls, predicate, iterable)
}

/// CPython: Modules/itertoolsmodule.c:1410 dropwhile_next
#[slot]
fn dropwhile_next(this: &Tested) -> PyResult<Option<Object>> {
    this.skipping(|item| Ok(!this.has_failed.get() && this.passes(item)?))
}

iterator_type! {
    /// Yields every item from the first one for which `predicate` is false.
    ///
    /// CPython: Modules/itertoolsmodule.c:1455 dropwhile_spec
    #[builtin_type(Tested)]
    DROPWHILE_TYPE {
        name: "itertools.dropwhile",
        basicsize: 40,
        tp_new: dropwhile_new,
        tp_iternext: dropwhile_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:1485 itertools_takewhile_impl
#[clinic(takewhile(cls, predicate, iterable, /), new = TAKEWHILE_TYPE)]
fn takewhile_new(cls: &Ref<Type>, predicate: &Object, iterable: &Object) -> PyResult<Ref<Tested>> {
    Tested::new(cls, predicate, iterable)
}

/// CPython: Modules/itertoolsmodule.c:1532 takewhile_next
#[slot]
fn takewhile_next(this: &Tested) -> PyResult<Option<Object>> {
    if this.has_failed.get() {
        return Ok(None);
    }
    let Some(item) = pull(&this.iterator)? else { return Ok(None) };
    Ok(this.passes(&item)?.then_some(item))
}

iterator_type! {
    /// Yields the items before the first one for which `predicate` is false.
    ///
    /// CPython: Modules/itertoolsmodule.c:1573 takewhile_spec
    #[builtin_type(shares = Tested)]
    TAKEWHILE_TYPE {
        name: "itertools.takewhile",
        basicsize: 40,
        tp_new: takewhile_new,
        tp_iternext: takewhile_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:3384 itertools_filterfalse_impl
#[clinic(filterfalse(cls, function, iterable, /), new = FILTERFALSE_TYPE)]
fn filterfalse_new(cls: &Ref<Type>, function: &Object, iterable: &Object) -> PyResult<Ref<Tested>> {
    Tested::new(cls, function, iterable)
}

/// CPython: Modules/itertoolsmodule.c:3430 filterfalse_next
#[slot]
fn filterfalse_next(this: &Tested) -> PyResult<Option<Object>> {
    let tests_items = this.predicate.is_none() || this.predicate.is(BOOL_TYPE.get());
    this.skipping(|item| if tests_items { item.is_true() } else { this.passes(item) })
}

iterator_type! {
    /// Yields the items for which `function` is false or, if that is None, that are false.
    ///
    /// CPython: Modules/itertoolsmodule.c:3476 filterfalse_spec
    #[builtin_type(shares = Tested)]
    FILTERFALSE_TYPE {
        name: "itertools.filterfalse",
        basicsize: 32,
        tp_new: filterfalse_new,
        tp_iternext: filterfalse_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:3235 compressobject
#[derive(Trace)]
pub struct Compress {
    data: Object,
    selectors: Object,
}

/// CPython: Modules/itertoolsmodule.c:3255 itertools_compress_impl
#[clinic(compress(cls, data, selectors), new = COMPRESS_TYPE)]
fn compress_new(cls: &Ref<Type>, data: &Object, selectors: &Object) -> PyResult<Ref<Compress>> {
    Ok(Ref::with_type(cls, Compress { data: data.get_iter()?, selectors: selectors.get_iter()? }))
}

/// CPython: Modules/itertoolsmodule.c:3305 compress_next
#[slot]
fn compress_next(this: &Compress) -> PyResult<Option<Object>> {
    while let Some(datum) = pull(&this.data)?
        && let Some(selector) = pull(&this.selectors)?
    {
        if selector.is_true()? {
            return Ok(Some(datum));
        }
    }
    Ok(None)
}

iterator_type! {
    /// Yields each item of `data` whose counterpart in `selectors` is true.
    ///
    /// CPython: Modules/itertoolsmodule.c:3353 compress_spec
    #[builtin_type(Compress)]
    COMPRESS_TYPE {
        name: "itertools.compress",
        basicsize: 32,
        tp_new: compress_new,
        tp_iternext: compress_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:1584 isliceobject
#[derive(Trace)]
pub struct Islice {
    source: Source,
    /// How many items have been taken from the source.
    consumed: Cell<isize>,
    /// The position of the next item to yield.
    next: Cell<isize>,
    stop: Option<isize>,
    step: isize,
}

/// An argument of `islice`, unless it is `None`. Any failure to convert it counts as -1.
fn islice_argument(argument: Option<&Object>) -> Option<isize> {
    let argument = argument.filter(|argument| !argument.is_none())?;
    Some(number::as_isize(argument, Some(&exc::OverflowError)).unwrap_or(-1))
}

/// CPython: Modules/itertoolsmodule.c:1596 islice_new
#[clinic(islice(cls, iterable, first, stop=?, step=?, /), new = ISLICE_TYPE, signature = None)]
fn islice_new(
    cls: &Ref<Type>,
    iterable: &Object,
    first: &Object,
    second: Option<&Object>,
    step: Option<&Object>,
) -> PyResult<Ref<Islice>> {
    const RANGE: &str = "must be None or an integer: 0 <= x <= sys.maxsize.";
    let start = islice_argument(second.and(Some(first))).unwrap_or(0);
    let stop = islice_argument(second.or(Some(first)));
    if stop == Some(-1) {
        return Err(value_error!("Stop argument for islice() {RANGE}"));
    }
    if start < 0 || stop.is_some_and(isize::is_negative) {
        return Err(value_error!("Indices for islice() {RANGE}"));
    }
    let step = islice_argument(step).unwrap_or(1);
    if step < 1 {
        return Err(value_error!("Step for islice() must be a positive integer or None."));
    }
    let (source, consumed, next) = (Source::new(iterable)?, Cell::new(0), Cell::new(start));
    Ok(Ref::with_type(cls, Islice { source, consumed, next, stop, step }))
}

impl Islice {
    /// Consumes up to the start even when the slice is empty, but never past `stop` otherwise.
    fn advance(&self, source: &Object) -> PyResult<Option<Object>> {
        let take =
            || PyResult::Ok(pull(source)?.inspect(|_| self.consumed.update(|count| count + 1)));
        while self.consumed.get() < self.next.get() {
            if take()?.is_none() {
                return Ok(None);
            }
        }
        if self.stop.is_some_and(|stop| self.consumed.get() >= stop) {
            return Ok(None);
        }
        let item = take()?;
        // With no stop, a position that overflows leaves every later item to be yielded.
        let next = self.next.get().checked_add(self.step);
        let next = next.filter(|&next| self.stop.is_none_or(|stop| next <= stop));
        self.next.set(next.or(self.stop).unwrap_or(-1));
        Ok(item)
    }
}

/// CPython: Modules/itertoolsmodule.c:1703 islice_next
#[slot]
fn islice_next(this: &Islice) -> PyResult<Option<Object>> {
    let Some(source) = this.source.get() else { return Ok(None) };
    this.source.release_at_end(this.advance(&source))
}

iterator_type! {
    /// islice(iterable, stop) --> islice object
    /// islice(iterable, start, stop[, step]) --> islice object
    ///
    /// Yields the items that the same slice of a list would have. None of the
    /// numbers may be negative, and each may be None.
    ///
    /// CPython: Modules/itertoolsmodule.c:1765 islice_spec
    #[builtin_type(Islice)]
    ISLICE_TYPE {
        name: "itertools.islice",
        basicsize: 56,
        tp_new: islice_new,
        tp_iternext: islice_next,
    }
}
