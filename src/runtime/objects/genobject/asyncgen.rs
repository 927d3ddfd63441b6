//! Asynchronous generators, and the awaitables that drive them.
//!
//! Such a generator suspends both to yield and to await. What it yields is wrapped, and the
//! awaitable turns that into its own result; anything else passes through to the event loop.

use super::attributes::*;
use super::{Generator, Kind, State, Thrown, stop_iteration_with, warn_of_long_form};
use crate::objects::genericaliasobject::class_getitem;
use crate::objects::object::{generic_get_attr, self_iter};
use crate::prelude::*;
use crate::python::_warnings::warn_unawaited_agen_method;
use crate::python::getargs::check_positional;

/// CPython: Objects/genobject.c:1497 async_gen_init_hooks
fn init_hooks(this: &Ref<Generator>) -> PyResult<()> {
    if this.hooks_inited.replace(true) {
        return Ok(());
    }
    let hooks = &ThreadState::current().eval;
    this.origin_or_finalizer.set(hooks.asyncgen_finalizer.get());
    hooks.asyncgen_firstiter.get().map_or(Ok(()), |hook| hook.call(args![this]).map(drop))
}

/// CPython: Objects/genobject.c:1534 async_gen_anext
#[slot]
fn async_gen_anext(this: &Ref<Generator>) -> PyResult<Ref<ASend>> {
    async_gen_asend(this, &none())
}

/// Returns an awaitable that sends a value, and whose result is what is yielded next.
///
/// CPython: Objects/genobject.c:1545 async_gen_asend
#[clinic(asend(self, object, /))]
fn async_gen_asend(this: &Ref<Generator>, value: &Object) -> PyResult<Ref<ASend>> {
    Ok(Ref::new(ASend { step: Step::new(this)?, value: value.clone() }))
}

/// Returns an awaitable that raises `GeneratorExit` in the generator.
///
/// CPython: Objects/genobject.c:1556 async_gen_aclose
#[clinic(aclose(self))]
fn async_gen_aclose(this: &Ref<Generator>) -> PyResult<Ref<AThrow>> {
    Ok(Ref::new(AThrow { step: Step::new(this)?, thrown: None }))
}

/// athrow(value)
/// athrow(type[,value[,tb]])
///
/// Returns an awaitable that raises an exception in the generator. The second form is deprecated.
///
/// CPython: Objects/genobject.c:1566 async_gen_athrow
#[clinic(athrow(self, ..), varargs)]
fn async_gen_athrow(this: &Ref<Generator>, thrown: &[Object]) -> PyResult<Ref<AThrow>> {
    warn_of_long_form("athrow", thrown)?;
    Ok(Ref::new(AThrow { step: Step::new(this)?, thrown: Some(Tuple::from_slice(thrown)) }))
}

/// CPython: Objects/genobject.c:1657 PyAsyncGen_Type
#[builtin_type(shares = Generator)]
pub static ASYNC_GENERATOR_TYPE: BuiltinType = TypeSpec {
    name: "async_generator",
    basicsize: BASIC_SIZE,
    itemsize: 8,
    flags: HAVE_GC,
    weaklistoffset: 16,
    has_weaklist: true,
    am_aiter: self_iter,
    am_anext: async_gen_anext,
    tp_repr: gen_repr,
    tp_getattro: generic_get_attr,
    tp_finalize: gen_finalize,
    methods: [async_gen_asend, async_gen_athrow, async_gen_aclose, gen_sizeof, class_getitem],
    members: [readonly("ag_running", running_async)],
    getset: [
        ("__name__", gen_get_name, gen_set_name),
        ("__qualname__", gen_get_qualname, gen_set_qualname),
        ("ag_await", gen_getyieldfrom),
        ("ag_frame", gen_getframe),
        ("ag_code", gen_getcode),
        ("ag_suspended", gen_getsuspended),
    ],
};

/// CPython: Objects/genobject.c:1465 _PyAsyncGenWrappedValue
#[derive(Trace)]
pub struct WrappedValue(pub Object);

/// CPython: Objects/genobject.c:2007 _PyAsyncGenWrappedValue_Type
#[builtin_type(WrappedValue)]
pub static WRAPPED_VALUE_TYPE: BuiltinType = TypeSpec {
    name: "async_generator_wrapped_value",
    basicsize: 24,
    flags: HAVE_GC,
    tp_getattro: generic_get_attr,
};

/// CPython: Objects/genobject.c:1431 AwaitableState
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    New,
    Started,
    Closed,
}

/// One use of a generator, from an awaitable's first `send` to its result.
#[derive(Trace)]
struct Step {
    generator: Ref<Generator>,
    progress: Cell<Progress>,
}

fn is_end(error: &PyErr) -> bool {
    error.matches(&exc::StopAsyncIteration) || error.matches(&exc::GeneratorExit)
}

impl Step {
    fn new(generator: &Ref<Generator>) -> PyResult<Self> {
        init_hooks(generator)?;
        Ok(Self { generator: generator.clone(), progress: Cell::new(Progress::New) })
    }

    fn refuse_reuse(&self, methods: &str) -> PyResult<()> {
        if self.progress.get() == Progress::Closed {
            return Err(error!(RuntimeError, "cannot reuse already awaited {methods}"));
        }
        Ok(())
    }

    /// Whether this is the first use. If so, no other awaitable may be under way.
    fn is_first_use(&self, method: &str) -> PyResult<bool> {
        let is_new = self.progress.get() == Progress::New;
        if is_new && self.generator.running_async.get() {
            self.progress.set(Progress::Closed);
            return Err(error!(
                RuntimeError,
                "{method}(): asynchronous generator is already running"
            ));
        }
        Ok(is_new)
    }

    fn start(&self) {
        self.progress.set(Progress::Started);
        self.generator.running_async.set(true);
    }

    fn end(&self, error: PyErr) -> PyErr {
        self.progress.set(Progress::Closed);
        self.generator.running_async.set(false);
        error
    }

    /// CPython: Objects/genobject.c:1728 async_gen_unwrap_value
    fn unwrap(&self, result: PyResult<Object>) -> PyResult<Object> {
        let error = match result.map(Object::into_downcast::<WrappedValue>) {
            Ok(Err(awaited)) => return Ok(awaited),
            Ok(Ok(yielded)) => stop_iteration_with(yielded.0.clone()),
            Err(error) => error,
        };
        if is_end(&error) {
            self.generator.closed.set(true);
        }
        self.generator.running_async.set(false);
        Err(error)
    }

    /// Closes an awaitable by throwing `GeneratorExit` into it.
    ///
    /// CPython: Objects/genobject.c:1872 async_gen_asend_close
    fn close(&self, throw: impl FnOnce(Thrown<'_>) -> PyResult<Object>) -> PyResult<()> {
        if self.progress.get() == Progress::Closed {
            return Ok(());
        }
        match throw(args![&exc::GeneratorExit]) {
            Ok(_) => Err(Kind::Coroutine.ignored_exit()),
            Err(error) if error.matches(&exc::StopIteration) || is_end(&error) => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn warn_if_unused(&self, method: &str) {
        if self.progress.get() == Progress::New {
            let generator = &self.generator;
            warn_unawaited_agen_method(generator.as_object(), &generator.qualname.get(), method);
        }
    }
}

/// CPython: Objects/genobject.c:1438 PyAsyncGenASend
#[derive(Trace)]
pub struct ASend {
    step: Step,
    value: Object,
}

/// Resumes the generator.
///
/// CPython: Objects/genobject.c:1790 async_gen_asend_send
#[clinic(send(self, object, /))]
fn asend_send(this: &ASend, value: &Object) -> PyResult<Object> {
    let step = &this.step;
    step.refuse_reuse("__anext__()/asend()")?;
    let value = if step.is_first_use("anext")? && value.is_none() { &this.value } else { value };
    step.start();
    step.unwrap(step.generator.send(Ok(value.clone()))).map_err(|error| step.end(error))
}

/// CPython: Objects/genobject.c:1828 async_gen_asend_iternext
#[slot]
fn asend_iternext(this: &ASend) -> PyResult<Option<Object>> {
    asend_send(this, &none()).map(Some)
}

/// Raises an exception in the generator.
///
/// CPython: Objects/genobject.c:1835 async_gen_asend_throw
#[clinic(throw(self, ..))]
fn asend_throw(this: &ASend, thrown: &[Object]) -> PyResult<Object> {
    let step = &this.step;
    step.refuse_reuse("__anext__()/asend()")?;
    if step.is_first_use("anext")? {
        step.start();
    }
    step.unwrap(step.generator.checked_throw(thrown)).map_err(|error| step.end(error))
}

/// Raises `GeneratorExit` in the generator.
#[clinic(close(self))]
fn asend_close(this: &ASend) -> PyResult<()> {
    this.step.close(|thrown| asend_throw(this, thrown))
}

/// CPython: Objects/genobject.c:1897 async_gen_asend_finalize
#[slot]
fn asend_finalize(this: &ASend) {
    this.step.warn_if_unused("asend");
}

/// CPython: Objects/genobject.c:1921 _PyAsyncGenASend_Type
#[builtin_type(ASend)]
pub static ASEND_TYPE: BuiltinType = TypeSpec {
    name: "async_generator_asend",
    basicsize: 40,
    flags: HAVE_GC,
    am_await: self_iter,
    tp_getattro: generic_get_attr,
    tp_iter: self_iter,
    tp_iternext: asend_iternext,
    tp_finalize: asend_finalize,
    methods: [asend_send, asend_throw, asend_close],
};

/// CPython: Objects/genobject.c:1453 PyAsyncGenAThrow
#[derive(Trace)]
pub struct AThrow {
    step: Step,
    /// `None` for `aclose`.
    thrown: Option<Ref<Tuple>>,
}

impl AThrow {
    fn method(&self) -> &'static str {
        if self.thrown.is_some() { "athrow" } else { "aclose" }
    }

    /// While closing, the generator may await but not yield, and its end is the result.
    fn settle_close(&self, result: PyResult<Object>) -> PyResult<Object> {
        Err(self.step.end(match result {
            Ok(awaited) if !awaited.is_instance::<WrappedValue>() => return Ok(awaited),
            Ok(_) => Kind::AsyncGenerator.ignored_exit(),
            Err(error) if is_end(&error) => PyErr::from_type(&exc::StopIteration),
            Err(error) => error,
        }))
    }
}

/// Raises the exception on the first call, and resumes the generator on later ones.
///
/// CPython: Objects/genobject.c:2102 async_gen_athrow_send
#[clinic(send(self, object, /))]
fn athrow_send(this: &AThrow, value: &Object) -> PyResult<Object> {
    let (step, generator) = (&this.step, &this.step.generator);
    let stop = |kind| {
        step.progress.set(Progress::Closed);
        Err(PyErr::from_type(kind))
    };
    step.refuse_reuse("aclose()/athrow()")?;
    if generator.state.get() == State::Finished {
        return stop(&exc::StopIteration);
    }
    if !step.is_first_use(this.method())? {
        let result = generator.send(Ok(value.clone()));
        return if this.thrown.is_some() { step.unwrap(result) } else { this.settle_close(result) };
    }
    if generator.closed.get() {
        return stop(&exc::StopAsyncIteration);
    }
    if !value.is_none() {
        return Err(error!(RuntimeError, "can't send non-None value to a just-started coroutine"));
    }
    step.start();
    let Some(thrown) = &this.thrown else {
        generator.closed.set(true);
        return this.settle_close(generator.throw(args![&exc::GeneratorExit], false));
    };
    check_positional("athrow", thrown.len(), 1, 3)?;
    step.unwrap(generator.throw(thrown, false)).map_err(|error| step.end(error))
}

/// CPython: Objects/genobject.c:2305 async_gen_athrow_iternext
#[slot]
fn athrow_iternext(this: &AThrow) -> PyResult<Option<Object>> {
    athrow_send(this, &none()).map(Some)
}

/// Raises an exception in the generator.
///
/// CPython: Objects/genobject.c:2235 async_gen_athrow_throw
#[clinic(throw(self, ..))]
fn athrow_throw(this: &AThrow, thrown: &[Object]) -> PyResult<Object> {
    let step = &this.step;
    step.refuse_reuse("aclose()/athrow()")?;
    if step.is_first_use(this.method())? {
        step.start();
    }
    let result = step.generator.checked_throw(thrown);
    match this.thrown {
        Some(_) => step.unwrap(result).map_err(|error| step.end(error)),
        None => this.settle_close(result),
    }
}

/// Raises `GeneratorExit` in the generator.
///
/// CPython: Objects/genobject.c:2312 async_gen_athrow_close
#[clinic(close(self))]
fn athrow_close(this: &AThrow) -> PyResult<()> {
    this.step.close(|thrown| athrow_throw(this, thrown))
}

/// CPython: Objects/genobject.c:2338 async_gen_athrow_finalize
#[slot]
fn athrow_finalize(this: &AThrow) {
    this.step.warn_if_unused(this.method());
}

/// CPython: Objects/genobject.c:2364 _PyAsyncGenAThrow_Type
#[builtin_type(AThrow)]
pub static ATHROW_TYPE: BuiltinType = TypeSpec {
    name: "async_generator_athrow",
    basicsize: 40,
    flags: HAVE_GC,
    am_await: self_iter,
    tp_getattro: generic_get_attr,
    tp_iter: self_iter,
    tp_iternext: athrow_iternext,
    tp_finalize: athrow_finalize,
    methods: [athrow_send, athrow_throw, athrow_close],
};
