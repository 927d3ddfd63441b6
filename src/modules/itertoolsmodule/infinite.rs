//! `count`, `cycle` and `repeat`.

use pyspec_runtime::prelude::*;

use super::{Source, pull_quietly};

/// CPython: Modules/itertoolsmodule.c:3487 countobject
#[derive(Trace)]
pub struct Count {
    /// The next value while it is a machine integer that steps by one. Otherwise it is the
    /// greatest, and `general` takes over.
    small: Cell<i64>,
    general: Field<Option<Object>>,
    step: Object,
}

fn small_value(number: &Object) -> Option<i64> {
    number.downcast::<Int>()?.small()
}

impl Count {
    fn value(&self) -> Object {
        self.general.get().unwrap_or_else(|| self.small.get().into())
    }
}

/// CPython: Modules/itertoolsmodule.c:3529 itertools_count_impl
#[clinic(count(cls, start=0, step=1), new = COUNT_TYPE)]
fn count_new(cls: &Ref<Type>, start: &Object, step: &Object) -> PyResult<Ref<Count>> {
    if !number::check(start) || !number::check(step) {
        return Err(type_error!("a number is required"));
    }
    let small = small_value(start).filter(|_| small_value(step) == Some(1));
    let general = Field::new(small.is_none().then(|| start.clone()));
    Ok(Ref::with_type(
        cls,
        Count { small: Cell::new(small.unwrap_or(i64::MAX)), general, step: step.clone() },
    ))
}

/// CPython: Modules/itertoolsmodule.c:3651 count_next
#[slot]
fn count_next(this: &Count) -> PyResult<Option<Object>> {
    let value = this.value();
    match this.small.get().checked_add(1) {
        Some(next) => this.small.set(next),
        None => this.general.set(Some(number::add(&value, &this.step)?)),
    }
    Ok(Some(value))
}

/// CPython: Modules/itertoolsmodule.c:3681 count_repr
#[slot]
fn count_repr(this: &Ref<Count>) -> PyResult<Ref<Str>> {
    let (name, value) = (this.ty().short_name(), this.value().repr()?);
    if small_value(&this.step) == Some(1) {
        return try_format!("{name}({value})");
    }
    let step = this.step.repr()?;
    try_format!("{name}({value}, {step})")
}

iterator_type! {
    /// Yields start, start + step, start + step + step, and so on without end.
    ///
    /// CPython: Modules/itertoolsmodule.c:3720 count_spec
    #[builtin_type(Count)]
    COUNT_TYPE {
        name: "itertools.count",
        basicsize: 40,
        tp_new: count_new,
        tp_iternext: count_next,
        tp_repr: count_repr,
    }
}

/// CPython: Modules/itertoolsmodule.c:1209 cycleobject
#[derive(Trace)]
pub struct Cycle {
    source: Source,
    saved: Ref<List>,
    /// Of the next saved item, once the source has ended.
    index: Cell<usize>,
}

/// CPython: Modules/itertoolsmodule.c:1227 itertools_cycle_impl
#[clinic(cycle(cls, iterable, /), new = CYCLE_TYPE)]
fn cycle_new(cls: &Ref<Type>, iterable: &Object) -> PyResult<Ref<Cycle>> {
    let (source, saved) = (Source::new(iterable)?, List::new(Vec::new()));
    Ok(Ref::with_type(cls, Cycle { source, saved, index: Cell::new(0) }))
}

/// CPython: Modules/itertoolsmodule.c:1282 cycle_next
#[slot]
fn cycle_next(this: &Cycle) -> PyResult<Option<Object>> {
    if let Some(source) = this.source.get() {
        if let Some(item) = pull_quietly(&source)? {
            this.saved.try_append(item.clone())?;
            return Ok(Some(item));
        }
        this.source.release();
    }
    let index = this.index.get();
    this.index.set(if index + 1 < this.saved.len() { index + 1 } else { 0 });
    Ok(this.saved.get(index))
}

iterator_type! {
    /// Yields the items of `iterable`, and then the same items over and over.
    ///
    /// CPython: Modules/itertoolsmodule.c:1331 cycle_spec
    #[builtin_type(Cycle)]
    CYCLE_TYPE {
        name: "itertools.cycle",
        basicsize: 40,
        tp_new: cycle_new,
        tp_iternext: cycle_next,
    }
}

/// CPython: Modules/itertoolsmodule.c:3731 repeatobject
#[derive(Trace)]
pub struct Repeat {
    element: Object,
    /// `None` for ever.
    remaining: Cell<Option<usize>>,
}

/// CPython: Modules/itertoolsmodule.c:3740 repeat_new
#[clinic(repeat(cls, object, times=?), new = REPEAT_TYPE, parse_tuple, signature = None)]
fn repeat_new(cls: &Ref<Type>, object: &Object, times: Option<isize>) -> Ref<Repeat> {
    let remaining = Cell::new(times.map(|times| times.max(0) as usize));
    Ref::with_type(cls, Repeat { element: object.clone(), remaining })
}

/// CPython: Modules/itertoolsmodule.c:3786 repeat_next
#[slot]
fn repeat_next(this: &Repeat) -> Option<Object> {
    if let Some(remaining) = this.remaining.get() {
        this.remaining.set(Some(remaining.checked_sub(1)?));
    }
    Some(this.element.clone())
}

/// CPython: Modules/itertoolsmodule.c:3801 repeat_repr
#[slot]
fn repeat_repr(this: &Ref<Repeat>) -> PyResult<Ref<Str>> {
    let (name, remaining, element) =
        (this.ty().short_name(), this.remaining.get(), this.element.repr()?);
    Ok(match remaining {
        Some(remaining) => str_format!("{name}({element}, {remaining})"),
        None => str_format!("{name}({element})"),
    })
}

/// How many repetitions are left.
///
/// CPython: Modules/itertoolsmodule.c:3814 repeat_len
#[clinic(__length_hint__(self, /))]
fn repeat_len(this: &Repeat) -> PyResult<usize> {
    this.remaining.get().ok_or_else(|| type_error!("len() of unsized object"))
}

iterator_type! {
    /// repeat(object [,times]) -> an iterator that yields the object so many times
    ///
    /// Without `times`, it never ends.
    ///
    /// CPython: Modules/itertoolsmodule.c:3850 repeat_spec
    #[builtin_type(Repeat)]
    REPEAT_TYPE {
        name: "itertools.repeat",
        basicsize: 32,
        tp_new: repeat_new,
        tp_iternext: repeat_next,
        tp_repr: repeat_repr,
        methods: [repeat_len],
    }
}
