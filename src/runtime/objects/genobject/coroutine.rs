//! Coroutines, and what `await` accepts.

use super::attributes::*;
use super::{Generator, Kind};
use crate::kernel::FrameRef;
use crate::objects::codeobject::CodeFlags;
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::object::{generic_get_attr, self_iter};
use crate::prelude::*;

/// A coroutine, or a generator that `types.coroutine` has marked as one.
///
/// CPython: Objects/genobject.c:1049 gen_is_coroutine
fn is_coroutine(object: &Object) -> bool {
    Generator::synchronous(object).is_some_and(|it| {
        it.kind == Kind::Coroutine || it.code.flags.contains(CodeFlags::ITERABLE_COROUTINE)
    })
}

/// The iterator that `await` drives.
///
/// CPython: Objects/genobject.c:1069 _PyCoro_GetAwaitableIter
pub fn get_awaitable_iter(awaitable: &Object) -> PyResult<Object> {
    if is_coroutine(awaitable) {
        return Ok(awaitable.clone());
    }
    let Some(slot) = awaitable.ty().slots.am_await.get() else {
        return Err(type_error!("'{:.100}' object can't be awaited", awaitable.type_name()));
    };
    let iterator = slot(awaitable)?;
    if is_coroutine(&iterator) {
        return Err(type_error!("__await__() returned a coroutine"));
    }
    if !iterator.is_iterator() {
        let found = iterator.type_name();
        return Err(type_error!("__await__() returned non-iterator of type '{found:.100}'"));
    }
    Ok(iterator)
}

/// The file, line and function of the nearest callers, if origins are being tracked.
///
/// CPython: Objects/genobject.c:1371 compute_cr_origin
pub(super) fn compute_origin(thread: &ThreadState, frame: &FrameRef) -> Option<Object> {
    let depth = thread.eval.coroutine_origin_tracking_depth.get();
    let depth = usize::try_from(depth).ok().filter(|&depth| depth > 0)?;
    let describe = |it: FrameRef| {
        Object::from((it.code.filename.get(), it.line_number().unwrap_or(-1), &it.code.name))
    };
    let callers = std::iter::successors(frame.caller(), |it| it.caller()).take(depth);
    Some(Tuple::new(callers.map(describe).collect::<Vec<_>>()).into())
}

/// CPython: Objects/genobject.c:1118 coro_await
#[slot]
fn coro_await(this: &Ref<Generator>) -> Ref<CoroutineWrapper> {
    Ref::new(CoroutineWrapper(this.clone()))
}

/// Passes a value into coroutine code as the result of its suspended `await`, and returns what
/// is yielded next. A return raises `StopIteration`.
#[clinic(send(self, object, /))]
fn coro_send(this: &Ref<Generator>, value: &Object) -> PyResult<Object> {
    gen_send(this, value)
}

/// throw(value)
/// throw(type[,value[,traceback]])
///
/// Raises an exception in coroutine code where it is suspended, and returns what is yielded next.
/// The second form is deprecated.
#[clinic(throw(self, ..))]
fn coro_throw(this: &Ref<Generator>, thrown: &[Object]) -> PyResult<Object> {
    this.checked_throw(thrown)
}

/// Raises `GeneratorExit` inside coroutine code where it is suspended.
#[clinic(close(self))]
fn coro_close(this: &Ref<Generator>) -> PyResult<Object> {
    this.close()
}

/// The name of the coroutine, at first that of its function.
#[slot]
fn coro_get_name(this: &Generator) -> Ref<Str> {
    this.name.get()
}

/// The qualified name of the coroutine, at first that of its function.
#[slot]
fn coro_get_qualname(this: &Generator) -> Ref<Str> {
    this.qualname.get()
}

/// CPython: Objects/genobject.c:1223 PyCoro_Type
#[builtin_type(shares = Generator)]
pub static COROUTINE_TYPE: BuiltinType = TypeSpec {
    name: "coroutine",
    basicsize: BASIC_SIZE,
    itemsize: 8,
    flags: HAVE_GC,
    has_weaklist: true,
    weaklistoffset: 16,
    am_await: coro_await,
    tp_repr: gen_repr,
    tp_getattro: generic_get_attr,
    tp_finalize: gen_finalize,
    methods: [coro_send, coro_throw, coro_close, gen_sizeof, class_getitem],
    members: [readonly("cr_origin", origin_or_finalizer)],
    getset: [
        ("__name__", coro_get_name, gen_set_name),
        ("__qualname__", coro_get_qualname, gen_set_qualname),
        ("cr_await", gen_getyieldfrom),
        ("cr_running", gen_getrunning),
        ("cr_frame", gen_getframe),
        ("cr_code", gen_getcode),
        ("cr_suspended", gen_getsuspended),
    ],
};

/// CPython: Objects/genobject.c:1038 PyCoroWrapper
#[derive(Trace)]
pub struct CoroutineWrapper(Ref<Generator>);

/// CPython: Objects/genobject.c:1285 coro_wrapper_iternext
#[slot]
fn coro_wrapper_iternext(this: &CoroutineWrapper) -> PyResult<Option<Object>> {
    this.0.next()
}

/// Sends a value to the coroutine.
///
/// CPython: Objects/genobject.c:1292 coro_wrapper_send
#[clinic(send(self, object, /))]
fn coro_wrapper_send(this: &CoroutineWrapper, value: &Object) -> PyResult<Object> {
    gen_send(&this.0, value)
}

/// Raises an exception in the coroutine.
///
/// CPython: Objects/genobject.c:1299 coro_wrapper_throw
#[clinic(throw(self, ..))]
fn coro_wrapper_throw(this: &CoroutineWrapper, thrown: &[Object]) -> PyResult<Object> {
    this.0.checked_throw(thrown)
}

/// Closes the coroutine.
///
/// CPython: Objects/genobject.c:1306 coro_wrapper_close
#[clinic(close(self))]
fn coro_wrapper_close(this: &CoroutineWrapper) -> PyResult<Object> {
    this.0.close()
}

/// The iterator that a coroutine's `__await__` returns.
///
/// CPython: Objects/genobject.c:1328 _PyCoroWrapper_Type
#[builtin_type(CoroutineWrapper)]
pub static COROUTINE_WRAPPER_TYPE: BuiltinType = TypeSpec {
    name: "coroutine_wrapper",
    basicsize: 24,
    flags: HAVE_GC,
    tp_getattro: generic_get_attr,
    tp_iter: self_iter,
    tp_iternext: coro_wrapper_iternext,
    methods: [coro_wrapper_send, coro_wrapper_throw, coro_wrapper_close],
};
