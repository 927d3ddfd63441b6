//! `enumerate` and `reversed`.

use crate::objects::genericaliasobject::class_getitem;
use crate::objects::iterobject::{item_or_end, state_index};
use crate::objects::object::self_iter;
use crate::objects::tupleobject::ResultTuple;
use crate::prelude::*;
use crate::python::getargs::{check_no_keywords, check_positional};

/// CPython: Objects/enumobject.c:19 enumobject
#[derive(Trace)]
pub struct Enumerate {
    iterator: Object,
    result: ResultTuple,
    /// The next count, until it reaches the greatest value and `long_index` takes over.
    index: Cell<i64>,
    #[trace(keep)]
    long_index: Field<Option<Object>>,
}

impl Enumerate {
    fn count(&self) -> Object {
        self.long_index.get().unwrap_or_else(|| self.index.get().into())
    }
}

/// CPython: Objects/enumobject.c:48 enum_new_impl
#[clinic(enumerate(cls, iterable, start=0), new = ENUMERATE_TYPE)]
fn enum_new(
    cls: &Ref<Type>,
    iterable: &Object,
    start: Option<&Object>,
) -> PyResult<Ref<Enumerate>> {
    let start = start.map_or(Ok(Int::new(0)), number::index)?;
    let index = Cell::new(start.small().unwrap_or(i64::MAX));
    let long_index = Field::new(start.small().is_none().then(|| start.into()));
    let (iterator, result) = (iterable.get_iter()?, ResultTuple::new(2));
    Ok(Ref::with_type(cls, Enumerate { iterator, result, index, long_index }))
}

/// Binds the arguments by hand, with messages that a subclass does not get.
///
/// CPython: Objects/enumobject.c:104 enumerate_vectorcall
#[slot]
fn enumerate_vectorcall(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<Enumerate>> {
    let (positional, total) = (args.positional().len(), args.values.len());
    if !(1..=2).contains(&total) {
        return Err(match positional {
            0 => type_error!("enumerate() missing required argument 'iterable'"),
            _ => type_error!("enumerate() takes at most 2 arguments ({total} given)"),
        });
    }
    let mut names = args.keywords().iter().map(|(name, _)| name).peekable();
    let is_swapped =
        (positional, total) == (0, 2) && names.peek().is_some_and(|it| ***it == *"start");
    let expected = if is_swapped { ["start", "iterable"] } else { ["iterable", "start"] };
    if let Some((name, _)) = names.zip(&expected[positional..]).find(|(name, it)| ***name != ***it)
    {
        let name = name.as_object().str()?;
        return Err(type_error!("'{name}' is an invalid keyword argument for enumerate()"));
    }
    enum_new(cls, &args.values[usize::from(is_swapped)], args.values.get(usize::from(!is_swapped)))
}

/// CPython: Objects/enumobject.c:239 enum_next
#[slot]
fn enum_next(this: &Enumerate) -> PyResult<Option<Ref<Tuple>>> {
    check_recursion("")?;
    let Some(item) = this.iterator.call_iternext()? else {
        return Ok(None);
    };
    let count = this.count();
    match this.index.get().checked_add(1) {
        Some(next) => this.index.set(next),
        None => this.long_index.set(Some(number::add(&count, &1.into())?)),
    }
    Ok(Some(this.result.pack(&mut [count, item])))
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/enumobject.c:289 enum_reduce
#[clinic(__reduce__(self, /))]
fn enum_reduce(this: &Ref<Enumerate>) -> Object {
    (this.ty(), (&this.iterator, this.count())).into()
}

/// Numbers the items of `iterable`.
///
/// It yields (start, first item), (start + 1, second item), and so on.
///
/// CPython: Objects/enumobject.c:314 PyEnum_Type
#[builtin_type(Enumerate)]
pub static ENUMERATE_TYPE: BuiltinType = TypeSpec {
    name: "enumerate",
    basicsize: 56,
    flags: HAVE_GC | BASETYPE,
    tp_iter: self_iter,
    tp_iternext: enum_next,
    tp_new: enum_new,
    tp_vectorcall: enumerate_vectorcall,
    methods: [enum_reduce, class_getitem],
};

/// CPython: Objects/enumobject.c:361 reversedobject
#[derive(Trace)]
pub struct Reversed {
    /// Released at the end.
    #[trace(keep)]
    sequence: Field<Option<Object>>,
    /// Of the next item, or -1.
    index: Cell<isize>,
}

impl Reversed {
    /// The sequence, unless there is no next item.
    fn unfinished(&self) -> Option<Object> {
        self.sequence.get().filter(|_| self.index.get() >= 0)
    }
}

/// Prefers `__reversed__`, which a class sets to `None` to refuse.
///
/// CPython: Objects/enumobject.c:380 reversed_new_impl
#[clinic(reversed(cls, sequence, /), new = REVERSED_TYPE)]
fn reversed_new(cls: &Ref<Type>, sequence: &Object) -> PyResult<Object> {
    match sequence.lookup_special(id!(__reversed__))? {
        Some(method) if !method.is_none() => method.call(&[]),
        None if sequence::check(sequence) => {
            let index = Cell::new(sequence::size(sequence)? as isize - 1);
            let sequence = Field::new(Some(sequence.clone()));
            Ok(Ref::with_type(cls, Reversed { sequence, index }).into())
        }
        _ => Err(type_error!("'{:.200}' object is not reversible", sequence.type_name())),
    }
}

/// CPython: Objects/enumobject.c:424 reversed_vectorcall
#[slot]
fn reversed_vectorcall(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Object> {
    check_no_keywords("reversed", args)?;
    check_positional("reversed", args.values.len(), 1, 1)?;
    reversed_new(cls, &args.values[0])
}

/// Any error ends the iteration for good.
///
/// CPython: Objects/enumobject.c:457 reversed_next
#[slot]
fn reversed_next(this: &Reversed) -> PyResult<Option<Object>> {
    let index = this.index.get();
    let item = this.unfinished().map_or(Ok(None), |sequence| item_or_end(&sequence, index));
    if let Ok(Some(_)) = item {
        this.index.set(index - 1);
    } else {
        this.index.set(-1);
        this.sequence.set(None);
    }
    item
}

/// An estimate of how many items are left.
///
/// CPython: Objects/enumobject.c:481 reversed_len
#[clinic(__length_hint__(self, /))]
fn reversed_len(this: &Reversed) -> PyResult<usize> {
    let Some(sequence) = this.unfinished() else { return Ok(0) };
    let remaining = this.index.get() as usize + 1;
    Ok(if sequence::size(&sequence)? < remaining { 0 } else { remaining })
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/enumobject.c:500 reversed_reduce
#[clinic(__reduce__(self, /))]
fn reversed_reduce(this: &Ref<Reversed>) -> Object {
    match this.unfinished() {
        Some(sequence) => (this.ty(), (sequence,), this.index.get()).into(),
        None => (this.ty(), (Tuple::empty(),)).into(),
    }
}

/// Restores the position that pickle saved.
///
/// CPython: Objects/enumobject.c:513 reversed_setstate
#[clinic(__setstate__(self, object, /))]
fn reversed_setstate(this: &Reversed, state: &Object) -> PyResult<()> {
    let index = state_index(state)?;
    if let Some(sequence) = this.unfinished() {
        this.index.set(index.clamp(-1, sequence::size(&sequence)? as isize - 1));
    }
    Ok(())
}

/// An iterator over a sequence from its last item to its first.
///
/// CPython: Objects/enumobject.c:545 PyReversed_Type
#[builtin_type(Reversed)]
pub static REVERSED_TYPE: BuiltinType = TypeSpec {
    name: "reversed",
    basicsize: 32,
    flags: HAVE_GC | BASETYPE,
    tp_iter: self_iter,
    tp_iternext: reversed_next,
    tp_new: reversed_new,
    tp_vectorcall: reversed_vectorcall,
    methods: [reversed_len, reversed_reduce, reversed_setstate],
};
