//! The eval loop.

use crate::kernel::FrameRef;
use crate::objects::codeobject::Code;
use crate::objects::funcobject::Function;
use crate::prelude::*;

/// `Py_EnterRecursiveCall`. There is nothing to leave.
pub fn check_recursion(place: &str) -> PyResult<()> {
    todo!()
}
/// `_PyFunction_Vectorcall`.
pub fn call_function(function: &Ref<Function>, args: Args<'_>) -> PyResult<Object> {
    todo!()
}
/// `_PyEval_Vector`.
pub fn eval_vector(
    function: &Ref<Function>,
    locals: Option<&Object>,
    args: Args<'_>,
) -> PyResult<Object> {
    todo!()
}
/// `PyEval_EvalCodeEx`.
pub fn eval_code(
    code: &Ref<Code>,
    globals: &Ref<Dict>,
    locals: Option<&Object>,
    closure: Option<&Ref<Tuple>>,
) -> PyResult<Object> {
    todo!()
}
/// `_PyEval_GetFrame`: the innermost complete frame.
pub fn current_frame() -> Option<FrameRef> {
    todo!()
}
pub fn get_globals() -> Option<Ref<Dict>> {
    todo!()
}
pub fn get_builtins() -> Object {
    todo!()
}
pub fn get_builtin(name: &Ref<Str>) -> PyResult<Object> {
    todo!()
}
/// `_PyEval_GetFrameLocals`.
pub fn get_frame_locals() -> PyResult<Object> {
    todo!()
}
pub fn recursion_limit() -> i32 {
    todo!()
}
pub fn set_recursion_limit(limit: i32) {
    todo!()
}
/// `_PyEval_SliceIndex`: `None` for Python's `None`.
pub fn slice_index(index: &Object) -> PyResult<Option<isize>> {
    todo!()
}
/// `_PyEval_SliceIndexNotNone`.
pub fn slice_index_not_none(index: &Object) -> PyResult<isize> {
    todo!()
}

/// The eval loop's part of a thread state.
pub struct EvalState {
    pub current_frame: Field<Option<FrameRef>>,
    pub asyncgen_firstiter: Field<Option<Object>>,
    pub asyncgen_finalizer: Field<Option<Object>>,
    pub coroutine_origin_tracking_depth: Cell<i32>,
}

impl EvalState {
    pub fn new() -> Self {
        todo!()
    }
    /// Forgets everything of a thread that has ended, so that the state can be used again.
    pub fn clear(&self) {
        todo!()
    }
    pub fn recursion_depth(&self) -> i32 {
        todo!()
    }
    /// `sys.exception()`.
    pub fn handled_exception(&self) -> Option<Ref<BaseException>> {
        todo!()
    }
}
