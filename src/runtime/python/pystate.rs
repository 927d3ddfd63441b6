//! Thread states and the interpreter state.

use crate::prelude::*;
use crate::python::ceval::EvalState;

/// Never freed: the state of a thread that has ended is kept for the next.
pub struct ThreadState {
    pub eval: EvalState,
}

impl ThreadState {
    /// The state of the GIL's holder. One load.
    pub fn current() -> &'static ThreadState {
        todo!()
    }
    pub fn all() -> Vec<&'static ThreadState> {
        todo!()
    }
    /// Runs `f` with a fresh state as the current one. The first call also runs `init_types`.
    pub(crate) fn run_attached<R>(f: impl FnOnce() -> R) -> R {
        todo!()
    }
    /// Makes this state the current one again. `false` if the interpreter is finalising without it.
    pub(crate) fn reattach(&'static self) -> bool {
        todo!()
    }
}

/// The dictionary of the `builtins` module.
pub fn builtins() -> Ref<Dict> {
    todo!()
}
pub fn is_finalizing() -> bool {
    todo!()
}
