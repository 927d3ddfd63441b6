//! `filter`, `map` and `zip`.
//!
//! They let a `StopIteration` from an inner iterator through as it is, value and all.

use smallvec::SmallVec;

use crate::objects::boolobject::BOOL_TYPE;
use crate::objects::object::self_iter;
use crate::objects::tupleobject::ResultTuple;
use crate::prelude::*;
use crate::python::errors::Catch;
use crate::python::getargs::Signature;

#[cold]
pub(super) fn not_an_iterator(object: &Object) -> PyErr {
    type_error!("'{:.200}' object is not an iterator", object.type_name())
}

/// Calls `tp_iternext`. These iterators can be nested without limit.
#[inline(always)]
pub(super) fn advance(iterator: &Object) -> PyResult<Option<Object>> {
    check_recursion("")?;
    let next = iterator.ty().slots.tp_iternext.get().ok_or_else(|| not_an_iterator(iterator))?;
    next(iterator)
}

/// CPython: Python/bltinmodule.c:493 filterobject
#[derive(Trace)]
struct Filter {
    #[trace(last)]
    predicate: Object,
    iterator: Object,
}

/// CPython: Python/bltinmodule.c:502 filter_new
#[clinic(filter(cls, function, iterable, /), new = FILTER_TYPE)]
fn filter_new(cls: &Ref<Type>, predicate: Object, iterable: &Object) -> PyResult<Ref<Filter>> {
    Ok(Ref::with_type(cls, Filter { iterator: iterable.get_iter()?, predicate }))
}

/// CPython: Python/bltinmodule.c:585 filter_next
#[slot]
fn filter_next(this: &Filter) -> PyResult<Option<Object>> {
    let tests_item = this.predicate.is_none() || this.predicate.is(BOOL_TYPE.get());
    while let Some(item) = advance(&this.iterator)? {
        let verdict = if tests_item { &item } else { &this.predicate.call(args![&item])? };
        if verdict.is_true()? {
            return Ok(Some(item));
        }
    }
    Ok(None)
}

/// Tells `pickle` how to make the iterator again.
///
/// CPython: Python/bltinmodule.c:621 filter_reduce
#[clinic(__reduce__(self))]
fn filter_reduce(this: &Ref<Filter>) -> Object {
    (this.ty(), (&this.predicate, &this.iterator)).into()
}

/// Iterates over the items for which `function` gives a true value, or with None over those that
/// are true themselves.
///
/// CPython: Python/bltinmodule.c:642 PyFilter_Type
#[builtin_type(Filter)]
pub static FILTER_TYPE: BuiltinType = TypeSpec {
    name: "filter",
    basicsize: 32,
    flags: BASETYPE | HAVE_GC,
    tp_iter: self_iter,
    tp_iternext: filter_next,
    tp_new: filter_new,
    tp_vectorcall: filter_new,
    methods: [filter_reduce],
};

/// Iterators that advance together, as those of `map` and `zip` do.
#[derive(Trace)]
struct Lockstep {
    iterators: Ref<Tuple>,
    /// It is an error for one to end before the others.
    strict: Cell<bool>,
}

type Row = SmallVec<[Object; 4]>;

impl Lockstep {
    fn parse_strict(function: &'static str, args: Args<'_>) -> PyResult<bool> {
        let keywords = args.skip(args.positional().len());
        let [strict] = Signature::keywords_only(function, &["strict"]).unpack_keywords(keywords)?;
        strict.map_or(Ok(false), Object::is_true)
    }

    fn new(iterables: &[Object], strict: bool) -> PyResult<Self> {
        let iterators = iterables.iter().map(Object::get_iter).collect::<PyResult<Row>>()?;
        Ok(Self { iterators: Tuple::new(iterators), strict: strict.into() })
    }

    /// Takes an item from each iterator, and says whether all had one.
    #[inline(always)]
    fn fill_row(&self, row: &mut Row, function: &str) -> PyResult<bool> {
        for iterator in self.iterators.iter() {
            match advance(iterator) {
                Ok(Some(item)) => row.push(item),
                end if self.strict.get() => {
                    end.catch(&exc::StopIteration)?;
                    return self.check_all_ended(function, row.len()).map(|()| false);
                }
                end => return end.map(|_| false),
            }
        }
        Ok(true)
    }

    /// The iterator at `ended` has just ended, so it must be the first, and the rest must end too.
    fn check_all_ended(&self, function: &str, ended: usize) -> PyResult<()> {
        let mismatch = |index: usize, how: &str| {
            let earlier = if index == 1 { " 1".into() } else { format!("s 1-{index}") };
            Err(value_error!("{function}() argument {} is {how} than argument{earlier}", index + 1))
        };
        if ended > 0 {
            return mismatch(ended, "shorter");
        }
        for (index, iterator) in self.iterators.iter().enumerate().skip(1) {
            if iterator.iter_next()?.is_some() {
                return mismatch(index, "longer");
            }
        }
        Ok(())
    }

    fn reduce(&self, class: Ref<Type>, args: Ref<Tuple>) -> Object {
        if self.strict.get() { (class, args, true).into() } else { (class, args).into() }
    }

    fn set_state(&self, strict: &Object) -> PyResult<()> {
        strict.is_true().map(|strict| self.strict.set(strict))
    }
}

/// CPython: Python/bltinmodule.c:1356 mapobject
#[derive(Trace)]
struct Map {
    sources: Lockstep,
    function: Object,
}

/// CPython: Python/bltinmodule.c:1366 map_new
#[slot]
fn map_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Map>> {
    let strict = Lockstep::parse_strict("map", args)?;
    let [function, _, ..] = args.positional() else {
        return Err(type_error!("map() must have at least two arguments."));
    };
    let sources = Lockstep::new(&args.positional()[1..], strict)?;
    Ok(Ref::with_type(cls, Map { sources, function: function.clone() }))
}

/// CPython: Python/bltinmodule.c:1487 map_next
#[slot]
fn map_next(this: &Map) -> PyResult<Option<Object>> {
    let mut row = Row::new();
    this.sources.fill_row(&mut row, "map")?.then(|| this.function.call(&row)).transpose()
}

/// Tells `pickle` how to make the iterator again.
///
/// CPython: Python/bltinmodule.c:1578 map_reduce
#[clinic(__reduce__(self))]
fn map_reduce(this: &Ref<Map>) -> Object {
    let args = [args![&this.function], &this.sources.iterators[..]].concat();
    this.sources.reduce(this.ty(), Tuple::new(args))
}

/// Restores what `__reduce__` saved.
///
/// CPython: Python/bltinmodule.c:1601 map_setstate
#[clinic(__setstate__(self, object, /))]
fn map_setstate(this: &Map, state: &Object) -> PyResult<()> {
    this.sources.set_state(state)
}

/// Iterates over the results of calling `function` with one item from each iterable.
///
/// It ends with the shortest. If `strict` is true, unequal lengths raise ValueError.
///
/// CPython: Python/bltinmodule.c:1629 PyMap_Type
#[builtin_type(Map)]
pub static MAP_TYPE: BuiltinType = TypeSpec {
    name: "map",
    basicsize: 40,
    flags: BASETYPE | HAVE_GC,
    signature: "(function, iterable, /, *iterables, strict=False)",
    tp_iter: self_iter,
    tp_iternext: map_next,
    tp_new: map_new,
    tp_vectorcall: map_new,
    methods: [map_reduce, map_setstate],
};

/// CPython: Python/bltinmodule.c:3083 zipobject
#[derive(Trace)]
struct Zip {
    sources: Lockstep,
    result: ResultTuple,
}

/// CPython: Python/bltinmodule.c:3094 zip_new
#[slot]
fn zip_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Zip>> {
    let sources = Lockstep::new(args.positional(), Lockstep::parse_strict("zip", args)?)?;
    Ok(Ref::with_type(cls, Zip { sources, result: ResultTuple::new(args.positional().len()) }))
}

/// CPython: Python/bltinmodule.c:3180 zip_next
#[slot]
fn zip_next(this: &Zip) -> PyResult<Option<Ref<Tuple>>> {
    let mut row = Row::new();
    let is_full = this.sources.fill_row(&mut row, "zip")? && !row.is_empty();
    Ok(is_full.then(|| this.result.pack(&mut row)))
}

/// Tells `pickle` how to make the iterator again.
///
/// CPython: Python/bltinmodule.c:3271 zip_reduce
#[clinic(__reduce__(self))]
fn zip_reduce(this: &Ref<Zip>) -> Object {
    this.sources.reduce(this.ty(), this.sources.iterators.clone())
}

/// Restores what `__reduce__` saved.
///
/// CPython: Python/bltinmodule.c:3282 zip_setstate
#[clinic(__setstate__(self, object, /))]
fn zip_setstate(this: &Zip, state: &Object) -> PyResult<()> {
    this.sources.set_state(state)
}

/// Iterates over tuples of one item from each iterable.
///
/// It ends with the shortest. If `strict` is true, unequal lengths raise ValueError.
///
/// ```pycon
/// >>> list(zip('xyz', [10, 20]))
/// [('x', 10), ('y', 20)]
/// ```
///
/// CPython: Python/bltinmodule.c:3314 PyZip_Type
#[builtin_type(Zip)]
pub static ZIP_TYPE: BuiltinType = TypeSpec {
    name: "zip",
    basicsize: 48,
    flags: BASETYPE | HAVE_GC,
    signature: "(*iterables, strict=False)",
    tp_iter: self_iter,
    tp_iternext: zip_next,
    tp_new: zip_new,
    methods: [zip_reduce, zip_setstate],
};
