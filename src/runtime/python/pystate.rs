//! Thread states and the interpreter state.
//!
//! There is one interpreter in a process, so what C keeps in `PyInterpreterState` is a `Global`
//! of the module that uses it. Only what has no better home is here.

use std::cell::OnceCell;

use crate::objects::typeobject;
use crate::prelude::*;
use crate::python::ceval::EvalState;
use crate::python::{ceval_gil, thread};

/// What a thread has to itself. It is never freed: a later thread takes it over.
///
/// CPython: Include/cpython/pystate.h:66 _ts
pub struct ThreadState {
    pub eval: EvalState,
    /// The value of `_thread.get_ident()`.
    pub ident: Cell<u64>,
    /// Tells this thread from every other, past or present.
    pub id: Cell<u64>,
    /// The current `contextvars.Context`.
    pub context: Field<Option<Object>>,
    /// The addresses of the containers whose `repr` is being made.
    pub repr_stack: RefCell<Vec<usize>>,
    /// Dies with the thread, and so tells each `_thread._local` to forget it.
    pub local_sentinel: Field<Option<Object>>,
    dict: Field<Option<Ref<Dict>>>,
}

type States = Global<RefCell<Vec<&'static ThreadState>>>;

static CURRENT: Global<Cell<Option<&'static ThreadState>>> = Global::new(Cell::new(None));
static RUNNING: States = Global::new(RefCell::new(Vec::new()));
static SPARE: States = Global::new(RefCell::new(Vec::new()));
static LAST_ID: Global<Cell<u64>> = Global::new(Cell::new(0));
static MAIN_THREAD: Global<Cell<u64>> = Global::new(Cell::new(0));
static FINALIZING_THREAD: Global<Cell<Option<u64>>> = Global::new(Cell::new(None));
static BUILTINS: Global<OnceCell<Ref<Dict>>> = Global::new(OnceCell::new());

impl ThreadState {
    /// The state of the GIL's holder.
    ///
    /// CPython: Python/pystate.c:2557 PyThreadState_Get
    #[inline(always)]
    pub fn current() -> &'static ThreadState {
        CURRENT.get().expect("the runtime is entered through `gil::enter`")
    }

    /// The current state, if the calling thread was the last to hold the GIL.
    pub(crate) fn attached_to_this_thread() -> Option<&'static ThreadState> {
        CURRENT.get().filter(|state| state.ident.get() == thread::ident())
    }

    /// Every thread, the newest first.
    ///
    /// CPython: Python/pystate.c:2639 PyInterpreterState_ThreadHead
    pub fn all() -> Vec<&'static ThreadState> {
        RUNNING.borrow().iter().rev().copied().collect()
    }

    /// Runs `f` with a fresh state as the current one.
    pub(crate) fn run_attached<R>(f: impl FnOnce() -> R) -> R {
        let is_first = LAST_ID.get() == 0;
        if is_first {
            typeobject::init_types();
            MAIN_THREAD.set(thread::ident());
        }
        let state = Self::new();
        CURRENT.set(Some(state));
        let result = f();
        state.clear();
        state.delete();
        result
    }

    /// CPython: Python/pystate.c:1627 new_threadstate
    fn new() -> &'static Self {
        let state = SPARE.borrow_mut().pop().unwrap_or_else(|| {
            Box::leak(Box::new(Self {
                eval: EvalState::new(),
                ident: Cell::default(),
                id: Cell::default(),
                context: Field::default(),
                repr_stack: RefCell::default(),
                local_sentinel: Field::default(),
                dict: Field::default(),
            }))
        });
        LAST_ID.set(LAST_ID.get() + 1);
        state.id.set(LAST_ID.get());
        state.ident.set(thread::ident());
        RUNNING.borrow_mut().push(state);
        state
    }

    /// Makes this state the current one again, unless another thread is finalising.
    ///
    /// CPython: Python/pystate.c:2194 _PyThreadState_Attach
    pub(crate) fn reattach(&'static self) -> bool {
        CURRENT.set(Some(self));
        ceval_gil::renew_requests();
        !self.must_exit()
    }

    /// CPython: Python/pystate.c:3141 _PyThreadState_MustExit
    pub fn must_exit(&self) -> bool {
        FINALIZING_THREAD.get().is_some_and(|id| id != self.id.get())
    }

    /// Drops what the thread holds, which can run finalisers.
    ///
    /// CPython: Python/pystate.c:1733 PyThreadState_Clear
    pub fn clear(&self) {
        self.local_sentinel.set(None);
        self.dict.set(None);
        self.eval.clear();
        self.context.set(None);
        self.repr_stack.take();
    }

    /// CPython: Python/pystate.c:1866 tstate_delete_common
    fn delete(&'static self) {
        RUNNING.borrow_mut().retain(|state| !state.is(self));
        SPARE.borrow_mut().push(self);
    }

    /// Forgets every other thread, after a fork or at exit. Their frames are left as they are,
    /// since native stacks that will never run again still refer to them.
    ///
    /// CPython: Python/pystate.c:1990 _PyThreadState_RemoveExcept
    pub fn remove_others(&'static self) {
        for state in RUNNING.replace(vec![self]).into_iter().rev().filter(|it| !it.is(self)) {
            state.local_sentinel.set(None);
            state.dict.set(None);
            state.context.set(None);
        }
    }

    pub fn is(&self, other: &ThreadState) -> bool {
        std::ptr::eq(self, other)
    }

    /// A dictionary for native modules to keep a value for each thread in.
    ///
    /// CPython: Python/pystate.c:2073 PyThreadState_GetDict
    pub fn dict(&self) -> Ref<Dict> {
        self.dict.get().unwrap_or_else(|| {
            let dict = Dict::new();
            self.dict.set(Some(dict.clone()));
            dict
        })
    }
}

/// The dictionary of the `builtins` module.
pub fn builtins() -> Ref<Dict> {
    BUILTINS.get_or_init(Dict::new).clone()
}

pub(crate) fn set_builtins(dict: Ref<Dict>) {
    BUILTINS.get_or_init(|| dict);
}

/// CPython: Python/pylifecycle.c:145 Py_IsFinalizing
pub fn is_finalizing() -> bool {
    FINALIZING_THREAD.get().is_some()
}

/// From now on, any other thread that takes the GIL hangs.
///
/// CPython: Include/internal/pycore_interp.h:41 _PyInterpreterState_SetFinalizing
pub(crate) fn set_finalizing() {
    FINALIZING_THREAD.set(Some(ThreadState::current().id.get()));
}

/// The thread that started the interpreter, or that forked this process.
pub fn main_thread_ident() -> u64 {
    MAIN_THREAD.get()
}

/// CPython: Python/pystate.c:3234 _Py_IsMainThread
pub fn is_main_thread() -> bool {
    ThreadState::current().ident.get() == MAIN_THREAD.get()
}

/// Makes the thread that forked the child's main thread.
///
/// CPython: Python/pystate.c:503 _PyRuntimeState_ReInitThreads
pub fn reinit_after_fork() {
    MAIN_THREAD.set(thread::ident());
}

/// Maps each thread's identifier to its innermost frame.
///
/// CPython: Python/pystate.c:2659 _PyThread_CurrentFrames
pub fn current_frames() -> PyResult<Ref<Dict>> {
    crate::python::sysmodule::audit("sys._current_frames", Tuple::empty)?;
    let frames = Dict::new();
    for state in ThreadState::all() {
        if let Some(frame) = state.eval.current_frame.get() {
            frames.set(state.ident.get(), frame.frame_object())?;
        }
    }
    Ok(frames)
}

/// Maps each thread's identifier to the exception that it is handling.
///
/// CPython: Python/pystate.c:2721 _PyThread_CurrentExceptions
pub fn current_exceptions() -> PyResult<Ref<Dict>> {
    crate::python::sysmodule::audit("sys._current_exceptions", Tuple::empty)?;
    let exceptions = Dict::new();
    for state in ThreadState::all() {
        exceptions.set(state.ident.get(), state.eval.handled_exception())?;
    }
    Ok(exceptions)
}
