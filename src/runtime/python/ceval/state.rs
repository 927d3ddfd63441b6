//! What the eval loop keeps for each thread, and the questions that others ask of it.

use crate::kernel::{DataStack, FrameRef, native_stack};
use crate::objects::frameobject::FrameLocalsProxy;
use crate::objects::genobject::Generator;
use crate::prelude::*;
use crate::python::instrumentation::ThreadMonitoring;
use crate::python::pystate;

static RECURSION_LIMIT: Global<Cell<i32>> = Global::new(Cell::new(1000));

/// The eval loop's part of a thread state.
pub struct EvalState {
    pub current_frame: Field<Option<FrameRef>>,
    pub(crate) data_stack: DataStack,
    pub(crate) recursion_remaining: Cell<i32>,
    /// The innermost running generator. Each points to the next one out.
    pub(crate) generator: Field<Option<Ref<Generator>>>,
    /// What is being handled outside all generators.
    handled: Field<Option<Ref<BaseException>>>,
    pub asyncgen_firstiter: Field<Option<Object>>,
    pub asyncgen_finalizer: Field<Option<Object>>,
    pub coroutine_origin_tracking_depth: Cell<i32>,
    pub monitoring: ThreadMonitoring,
}

impl Default for EvalState {
    fn default() -> Self {
        Self::new()
    }
}

impl EvalState {
    pub fn new() -> Self {
        Self {
            current_frame: Field::default(),
            data_stack: DataStack::allocate(),
            recursion_remaining: Cell::new(recursion_limit()),
            generator: Field::default(),
            handled: Field::default(),
            asyncgen_firstiter: Field::default(),
            asyncgen_finalizer: Field::default(),
            coroutine_origin_tracking_depth: Cell::new(0),
            monitoring: ThreadMonitoring::default(),
        }
    }

    /// Forgets everything of a thread that has ended, so that the state can be used again.
    pub fn clear(&self) {
        // After a fork, the frames of the parent's other threads are still here. They never end.
        std::mem::forget((self.current_frame.take(), self.generator.take()));
        self.handled.set(None);
        self.monitoring.clear();
        self.asyncgen_firstiter.set(None);
        self.asyncgen_finalizer.set(None);
        self.coroutine_origin_tracking_depth.set(0);
        self.recursion_remaining.set(recursion_limit());
    }

    pub fn recursion_depth(&self) -> i32 {
        recursion_limit() - self.recursion_remaining.get()
    }

    /// The running generators, from the innermost out.
    pub(crate) fn generators(&self) -> impl Iterator<Item = Ref<Generator>> {
        std::iter::successors(self.generator.get(), |generator| generator.outer.get())
    }

    /// `sys.exception()`.
    ///
    /// CPython: Python/errors.c:116 _PyErr_GetTopmostException
    pub fn handled_exception(&self) -> Option<Ref<BaseException>> {
        self.generators().find_map(|it| it.handled.get()).or_else(|| self.handled.get())
    }

    /// Swaps the exception that the innermost generator, or else the thread, is handling.
    pub fn replace_handled(&self, new: Option<Ref<BaseException>>) -> Option<Ref<BaseException>> {
        match self.generator.get() {
            Some(generator) => generator.handled.replace(new),
            None => self.handled.replace(new),
        }
    }

    /// Ends the innermost running generator.
    ///
    /// CPython: Python/ceval.c:1944 clear_gen_frame
    pub(super) fn finish_generator(&self) {
        if let Some(generator) = self.leave_generator() {
            generator.clear_frame();
        }
    }

    #[inline(always)]
    pub(crate) fn leave_generator(&self) -> Option<Ref<Generator>> {
        let generator = self.generator.take()?;
        self.generator.set(generator.outer.take());
        Some(generator)
    }
}

/// CPython: Python/ceval.c:310 Py_GetRecursionLimit
pub fn recursion_limit() -> i32 {
    RECURSION_LIMIT.get()
}

/// CPython: Python/ceval.c:317 Py_SetRecursionLimit
pub fn set_recursion_limit(limit: i32) {
    for thread in ThreadState::all() {
        thread.eval.recursion_remaining.set(limit - thread.eval.recursion_depth());
    }
    RECURSION_LIMIT.set(limit);
}

/// Raises `RecursionError` if the native stack is nearly used up. There is nothing to leave.
///
/// CPython: Python/ceval.c:3554 Py_EnterRecursiveCall
#[inline]
pub fn check_recursion(place: &str) -> PyResult<()> {
    if native_stack::is_exhausted() { stack_overflow(place) } else { Ok(()) }
}

/// CPython: Python/ceval.c:588 _Py_CheckRecursiveCall
#[cold]
fn stack_overflow(place: &str) -> PyResult<()> {
    /// Making the exception may itself check the stack.
    static REPORTING: Global<Cell<bool>> = Global::new(Cell::new(false));
    if REPORTING.replace(true) {
        return Ok(());
    }
    let used = native_stack::used() / 1024;
    let error = error!(RecursionError, "Stack overflow (used {used} kB){place}");
    REPORTING.set(false);
    Err(error)
}

/// The innermost complete frame.
///
/// CPython: Python/ceval.c:2740 _PyEval_GetFrame
pub fn current_frame() -> Option<FrameRef> {
    ThreadState::current().eval.current_frame.get()?.first_complete()
}

/// CPython: Python/ceval.c:2889 PyEval_GetGlobals
pub fn get_globals() -> Option<Ref<Dict>> {
    Some(current_frame()?.globals().clone())
}

/// CPython: Python/ceval.c:2761 _PyEval_GetBuiltins
pub fn get_builtins() -> Object {
    current_frame().map_or_else(|| pystate::builtins().into(), |frame| frame.builtins().clone())
}

/// CPython: Python/ceval.c:2779 _PyEval_GetBuiltin
pub fn get_builtin(name: &Ref<Str>) -> PyResult<Object> {
    mapping::get_optional_item(&get_builtins(), name.as_object())?
        .ok_or_else(|| PyErr::new(exc::AttributeError.get(), args![name]))
}

/// The `__builtins__` of a namespace, or else those of the running code.
///
/// CPython: Objects/dictobject.c:2643 _PyDict_LoadBuiltinsFromGlobals
pub fn builtins_from_globals(globals: &Dict) -> PyResult<Object> {
    let Some(builtins) = globals.get(id!(__builtins__).as_object())? else {
        return Ok(get_builtins());
    };
    Ok(builtins.downcast::<Module>().map(|module| module.dict.to_object()).unwrap_or(builtins))
}

/// The result of `locals()`: in a function, a snapshot.
///
/// CPython: Python/ceval.c:2845 _PyEval_GetFrameLocals
pub fn get_frame_locals() -> PyResult<Object> {
    let frame = current_frame().ok_or_else(|| error!(SystemError, "frame does not exist"))?;
    let locals = frame.get_locals();
    match locals.downcast::<FrameLocalsProxy>() {
        Some(proxy) => Ok(proxy.to_dict()?.into()),
        None => Ok(locals),
    }
}
