//! The iterators behind `iter(sequence)` and `iter(callable, sentinel)`, and the awaitable behind
//! `anext(iterator, default)`. Also what the built-in iterators share for pickling.

use crate::objects::genobject::get_awaitable_iter;
use crate::objects::object::self_iter;
use crate::prelude::*;
use crate::python::ceval::get_builtin;
use crate::python::errors::Catch;

/// The `__reduce__` of an iterator over a sequence: a call of `builtin` on the sequence and then
/// an index to restore, or a call on `empty` if it has no state left.
///
/// Looking the built-in up can run code that exhausts the iterator, so the state is read after.
pub fn reduce_iterator(
    builtin: &Ref<Str>,
    state: &dyn Fn() -> Option<(Object, isize)>,
    empty: Object,
) -> PyResult<Object> {
    let function = get_builtin(builtin)?;
    Ok(match state() {
        Some((sequence, index)) => (function, (sequence,), index).into(),
        None => (function, (empty,)).into(),
    })
}

/// The `__reduce__` of an iterator that has no index: `iter` of a list of what `copy` yields.
pub fn reduce_to_remaining(copy: &Object) -> PyResult<Object> {
    let remaining = sequence::list(copy)?;
    Ok((get_builtin(id!(iter))?, (remaining,)).into())
}

/// The argument of an iterator's `__setstate__`: an `int`, for `__index__` will not do.
pub fn state_index(state: &Object) -> PyResult<isize> {
    state.downcast::<Int>().ok_or_else(|| type_error!("an integer is required"))?.to_isize()
}

/// An item of a sequence, or `None` where either of two exceptions marks its end.
pub(super) fn item_or_end(sequence: &Object, index: isize) -> PyResult<Option<Object>> {
    Ok(sequence::get_item(sequence, index)
        .catch(&exc::IndexError)
        .catch(&exc::StopIteration)?
        .flatten())
}

/// CPython: Objects/iterobject.c:11 seqiterobject
#[derive(Trace)]
pub struct SequenceIterator {
    /// Released at the end.
    #[trace(keep)]
    sequence: Field<Option<Object>>,
    index: Cell<isize>,
}

/// CPython: Objects/iterobject.c:18 PySeqIter_New
pub fn seq_iter_new(sequence: &Object) -> Object {
    Ref::new(SequenceIterator { sequence: Field::new(Some(sequence.clone())), index: Cell::new(0) })
        .into()
}

/// CPython: Objects/iterobject.c:53 iter_iternext
#[slot]
fn iter_iternext(this: &SequenceIterator) -> PyResult<Option<Object>> {
    let Some(sequence) = this.sequence.get() else { return Ok(None) };
    if this.index.get() == isize::MAX {
        return Err(error!(OverflowError, "iter index too large"));
    }
    let item = item_or_end(&sequence, this.index.get())?;
    match item {
        Some(_) => this.index.set(this.index.get().saturating_add(1)),
        None => this.sequence.set(None),
    }
    Ok(item)
}

/// An estimate of how many items are left.
///
/// CPython: Objects/iterobject.c:86 iter_len
#[clinic(__length_hint__(self, /))]
fn iter_len(this: &SequenceIterator) -> PyResult<Object> {
    let Some(sequence) = this.sequence.get() else { return Ok(0.into()) };
    if !sequence.has_length() {
        return Ok(not_implemented());
    }
    Ok(sequence::size(&sequence)?.saturating_sub(this.index.get() as usize).into())
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/iterobject.c:110 iter_reduce
#[clinic(__reduce__(self, /))]
fn iter_reduce(this: &SequenceIterator) -> PyResult<Object> {
    let state = || Some((this.sequence.get()?, this.index.get()));
    reduce_iterator(id!(iter), &state, Tuple::empty().into())
}

/// Restores the position that pickle saved.
///
/// CPython: Objects/iterobject.c:128 iter_setstate
#[clinic(__setstate__(self, object, /))]
fn iter_setstate(this: &SequenceIterator, state: &Object) -> PyResult<()> {
    this.index.set(state_index(state)?.max(0));
    Ok(())
}

/// CPython: Objects/iterobject.c:151 PySeqIter_Type
#[builtin_type(SequenceIterator)]
pub static SEQUENCE_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "iterator",
    basicsize: 32,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: iter_iternext,
    methods: [iter_len, iter_reduce, iter_setstate],
};

/// Both fields are released at the end.
///
/// CPython: Objects/iterobject.c:186 calliterobject
#[derive(Trace)]
pub struct CallableIterator {
    #[trace(keep)]
    callable: Field<Option<Object>>,
    #[trace(keep)]
    sentinel: Field<Option<Object>>,
}

/// CPython: Objects/iterobject.c:193 PyCallIter_New
pub fn call_iter_new(callable: &Object, sentinel: &Object) -> Object {
    let [callable, sentinel] = [callable, sentinel].map(|it| Field::new(Some(it.clone())));
    Ref::new(CallableIterator { callable, sentinel }).into()
}

/// CPython: Objects/iterobject.c:224 calliter_iternext
#[slot]
fn calliter_iternext(this: &CallableIterator) -> PyResult<Option<Object>> {
    let Some(callable) = this.callable.get() else { return Ok(None) };
    let result = callable.call(&[]).catch(&exc::StopIteration)?;
    drop(callable);
    // The call may have exhausted this very iterator.
    if let (Some(item), Some(sentinel)) = (&result, this.sentinel.get())
        && !sentinel.equals(item)?
    {
        return Ok(result);
    }
    this.callable.set(None);
    this.sentinel.set(None);
    Ok(None)
}

/// Tells pickle how to rebuild the iterator.
///
/// CPython: Objects/iterobject.c:257 calliter_reduce
#[clinic(__reduce__(self, /))]
fn calliter_reduce(this: &CallableIterator) -> PyResult<Object> {
    let iter = get_builtin(id!(iter))?;
    Ok(match this.callable.get().zip(this.sentinel.get()) {
        Some(arguments) => (iter, arguments).into(),
        None => (iter, (Tuple::empty(),)).into(),
    })
}

/// CPython: Objects/iterobject.c:277 PyCallIter_Type
#[builtin_type(CallableIterator)]
pub static CALLABLE_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "callable_iterator",
    basicsize: 32,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: calliter_iternext,
    methods: [calliter_reduce],
};

/// CPython: Objects/iterobject.c:312 anextawaitableobject
#[derive(Trace)]
pub struct AnextAwaitable {
    wrapped: Object,
    default: Object,
}

/// CPython: Objects/iterobject.c:530 PyAnextAwaitable_New
pub fn anext_awaitable_new(awaitable: &Object, default: &Object) -> Object {
    Ref::new(AnextAwaitable { wrapped: awaitable.clone(), default: default.clone() }).into()
}

impl AnextAwaitable {
    /// It is asked for afresh at every step, so a custom `__await__` runs each time.
    ///
    /// CPython: Objects/iterobject.c:340 anextawaitable_getiter
    fn iterator(&self) -> PyResult<Object> {
        let awaitable = get_awaitable_iter(&self.wrapped)?;
        let ty = awaitable.ty();
        match (ty.slots.tp_iternext.get(), ty.slots.am_await.get()) {
            (None, Some(am_await)) => am_await(&awaitable),
            _ => Ok(awaitable),
        }
    }

    /// Turns the end of the asynchronous iterator into a return of the default.
    fn or_default<T>(&self, step: PyResult<T>) -> PyResult<T> {
        step.catch(&exc::StopAsyncIteration)?
            .ok_or_else(|| PyErr::stop_iteration(self.default.clone()))
    }

    /// CPython: Objects/iterobject.c:411 anextawaitable_proxy
    fn forward(&self, method: &Ref<Str>, args: &[Object]) -> PyResult<Object> {
        self.or_default(self.iterator()?.call_attribute(method, args))
    }
}

/// CPython: Objects/iterobject.c:370 anextawaitable_iternext
#[slot]
fn anextawaitable_iternext(this: &AnextAwaitable) -> PyResult<Option<Object>> {
    let iterator = this.iterator()?;
    let Some(iternext) = iterator.ty().slots.tp_iternext.get() else {
        return Err(type_error!("__await__ returned a non-iterable"));
    };
    this.or_default(iternext(&iterator))
}

/// Resumes the awaitable with a value, and returns what it yields next.
///
/// CPython: Objects/iterobject.c:440 anextawaitable_send
#[clinic(send(self, object, /))]
fn anextawaitable_send(this: &AnextAwaitable, value: &Object) -> PyResult<Object> {
    // CPython builds the call from a format string, which spreads a tuple into arguments.
    let args = value.downcast::<Tuple>().map_or(std::slice::from_ref(value), |tuple| tuple);
    this.forward(id!(send), args)
}

/// throw(value)
/// throw(typ[,val[,tb]])
///
/// Raises an exception inside the awaitable, and returns what it yields next.
/// The second form is deprecated.
///
/// CPython: Objects/iterobject.c:448 anextawaitable_throw
#[clinic(throw(self, ..), varargs)]
fn anextawaitable_throw(this: &AnextAwaitable, args: &[Object]) -> PyResult<Object> {
    this.forward(id!(throw), args)
}

/// Raises GeneratorExit inside the awaitable.
///
/// CPython: Objects/iterobject.c:456 anextawaitable_close
#[clinic(close(self, /))]
fn anextawaitable_close(this: &AnextAwaitable) -> PyResult<Object> {
    this.forward(id!(close), &[])
}

/// CPython: Objects/iterobject.c:497 _PyAnextAwaitable_Type
#[builtin_type(AnextAwaitable)]
pub static ANEXT_AWAITABLE_TYPE: BuiltinType = TypeSpec {
    name: "anext_awaitable",
    basicsize: 32,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    am_await: self_iter,
    tp_iter: self_iter,
    tp_iternext: anextawaitable_iternext,
    methods: [anextawaitable_send, anextawaitable_throw, anextawaitable_close],
};
