//! The module `_queue`.
//!
//! An item that is put while a thread waits goes straight to that thread, so no later caller can
//! take it first. Putting runs no Python code, and so is safe in a finaliser or a signal handler.

use std::collections::VecDeque;
use std::rc::Rc;

use pyspec_runtime::objects::genericaliasobject::class_getitem;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;
use pyspec_runtime::python::pytime::{Round, Time};
use pyspec_runtime::python::thread::Lock;

static EMPTY: ModuleException = ModuleException::new("_queue.Empty", &exc::Exception)
    .with_doc("There was no item to get in the time allowed.");

fn empty_error() -> PyErr {
    EMPTY.class().map_or_else(|error| error, |class| PyErr::new(&class, &[]))
}

/// A thread that waits, on a lock that is released when it has been given an item.
#[derive(Default)]
struct Waiter {
    lock: Lock,
    item: Field<Option<Object>>,
}

/// CPython: Modules/_queuemodule.c:190 simplequeueobject
#[derive(Trace, Default)]
struct SimpleQueue {
    items: RefCell<VecDeque<Object>>,
    #[trace(skip)]
    waiters: RefCell<VecDeque<Rc<Waiter>>>,
}

/// CPython: Modules/_queuemodule.c:251 simplequeue_new_impl
#[clinic(SimpleQueue(cls), new = SIMPLE_QUEUE_TYPE)]
fn simplequeue_new(cls: &Ref<Type>) -> Ref<SimpleQueue> {
    Ref::with_type(cls, SimpleQueue::default())
}

/// Adds an item. That never waits, so `block` and `timeout` are ignored.
///
/// CPython: Modules/_queuemodule.c:307 _queue_SimpleQueue_put_impl
#[clinic(put(self, item, block=True, timeout=None))]
fn simplequeue_put(
    this: &SimpleQueue,
    item: Object,
    _block: bool,
    _timeout: &Object,
) -> PyResult<()> {
    simplequeue_put_nowait(this, item)
}

/// Adds an item.
///
/// CPython: Modules/_queuemodule.c:275 maybe_handoff_item
#[clinic(put_nowait(self, item))]
fn simplequeue_put_nowait(this: &SimpleQueue, item: Object) -> PyResult<()> {
    let Some(waiter) = this.waiters.borrow_mut().pop_front() else {
        let mut items = this.items.borrow_mut();
        return Ok(items.try_reserve(1).map(|()| items.push_back(item))?);
    };
    waiter.item.set(Some(item));
    waiter.lock.release();
    Ok(())
}

/// Removes and returns the oldest item.
///
/// If there is none, it waits for one: not at all unless `block`, and for at most `timeout`
/// seconds if that is given. Then it raises Empty.
///
/// CPython: Modules/_queuemodule.c:381 _queue_SimpleQueue_get_impl
#[clinic(get(self, block=True, timeout=None), defining_class)]
fn simplequeue_get(this: &SimpleQueue, block: bool, timeout: Option<&Object>) -> PyResult<Object> {
    let timeout = timeout.filter(|_| block).map(|seconds| {
        let duration = Time::from_seconds(seconds, Round::Ceiling)?.to_duration();
        duration.ok_or_else(|| value_error!("'timeout' must be a non-negative number"))
    });
    let timeout = timeout.transpose()?;
    if !block || !simplequeue_empty(this) {
        return simplequeue_get_nowait(this);
    }
    let waiter = Rc::new(Waiter::default());
    waiter.lock.acquire();
    this.waiters.borrow_mut().push_back(waiter.clone());
    let outcome = waiter.lock.acquire_interruptibly(timeout);
    this.waiters.borrow_mut().retain(|other| !Rc::ptr_eq(other, &waiter));
    match (outcome, waiter.item.take()) {
        (Ok(_), item) => item.ok_or_else(empty_error),
        (Err(error), item) => {
            // A signal handler raised, and an item that came meanwhile must not be lost.
            match item {
                Some(item) if simplequeue_empty(this) => simplequeue_put_nowait(this, item)?,
                Some(item) => this.items.borrow_mut().push_front(item),
                None => {}
            }
            Err(error)
        }
    }
}

/// Removes and returns the oldest item, or raises Empty.
///
/// CPython: Modules/_queuemodule.c:471 _queue_SimpleQueue_get_nowait_impl
#[clinic(get_nowait(self), defining_class)]
fn simplequeue_get_nowait(this: &SimpleQueue) -> PyResult<Object> {
    let item = this.items.borrow_mut().pop_front();
    item.ok_or_else(empty_error)
}

/// Tells whether there is no item at this moment.
///
/// CPython: Modules/_queuemodule.c:486 _queue_SimpleQueue_empty_impl
#[clinic(empty(self))]
fn simplequeue_empty(this: &SimpleQueue) -> bool {
    this.items.borrow().is_empty()
}

/// Gives the number of items at this moment.
///
/// CPython: Modules/_queuemodule.c:500 _queue_SimpleQueue_qsize_impl
#[clinic(qsize(self))]
fn simplequeue_qsize(this: &SimpleQueue) -> usize {
    this.items.borrow().len()
}

/// A first-in, first-out queue between threads, with no limit on its size.
///
/// CPython: Modules/_queuemodule.c:561 simplequeue_spec
#[builtin_type(SimpleQueue)]
static SIMPLE_QUEUE_TYPE: BuiltinType = TypeSpec {
    name: "_queue.SimpleQueue",
    basicsize: 72,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE,
    has_weaklist: true,
    tp_new: simplequeue_new,
    methods: [
        simplequeue_empty,
        simplequeue_get,
        simplequeue_get_nowait,
        simplequeue_put,
        simplequeue_put_nowait,
        simplequeue_qsize,
        class_getitem,
    ],
};

/// CPython: Modules/_queuemodule.c:577 queuemodule_exec
fn queue_exec(module: &Ref<Module>) -> PyResult<()> {
    EMPTY.add_to(module)
}

/// The native part of the queue module.
#[builtin_module]
pub static QUEUE_MODULE: ModuleDef =
    ModuleDef { name: "_queue", types: [SIMPLE_QUEUE_TYPE], exec: queue_exec };
