//! Lets a tool watch execution: each instruction, and what the object model tries on its behalf.
//!
//! CPython has no counterpart. `sys.monitoring` rewrites the code that it watches, and a program
//! can see that; an observer leaves no trace, so it also sees instructions specialise.

use crate::declare::Item;
use crate::kernel::FrameRef;
use crate::prelude::*;
use crate::python::ceval::machine::{Exit, Miss};
use crate::python::opcode::Opcode;

/// An instruction at the moment before it runs, or the moment after.
pub struct Step<'a> {
    pub frame: &'a FrameRef,
    /// In code units. The offset that `dis` shows is twice this.
    pub index: usize,
    /// As it stood when the step began, so perhaps specialised or instrumented.
    pub opcode: Opcode,
    pub oparg: usize,
    /// Deepest first. An empty operand is C's `NULL`.
    pub stack: &'a [Option<Object>],
}

/// What happens inside the innermost step that has begun and not ended.
#[derive(Clone, Copy)]
pub enum Attempt<'a> {
    /// This guard has failed, so the family's general instruction runs instead.
    Guard(&'static str),
    /// A type's slot, or the getter or setter of a built-in attribute, is about to be called.
    Slot(&'static Item),
    /// The slot that is called next is this type's, for this comparison.
    Comparison { ty: &'a Ref<Type>, op: CompareOp },
    /// A special method has been looked for in a type.
    Method { ty: &'a Ref<Type>, name: &'a Ref<Str>, found: Option<&'a Object> },
    /// An operand has answered `NotImplemented` to an operator.
    Declined,
}

/// Is told what the interpreter does, on the thread that does it.
///
/// Steps nest where an instruction runs Python code by way of Rust, as an operator does to call
/// `__add__`. What an observer does itself is not watched. To leave the program's behaviour alone
/// it must not run Python code, let go of the GIL, or keep a reference to an object.
pub trait Observer {
    fn before(&self, step: &Step<'_>);

    /// `exit` says why control leaves the frame, if it does. The result of a frame that is
    /// entered reaches the stack later.
    fn after(&self, _step: &Step<'_>, _exit: Option<&Exit>) {}

    fn attempt(&self, _attempt: Attempt<'_>) {}

    /// May give an equal object to replace the top of the stack with, as a step ends. `result` is
    /// empty if there is none to replace.
    fn substitute(&self, _result: Option<&Object>) -> Option<Object> {
        None
    }
}

static OBSERVER: Global<Cell<Option<&'static dyn Observer>>> = Global::new(Cell::new(None));

/// Whether there is an observer, and it is not at work itself.
static IS_WATCHING: Global<Cell<bool>> = Global::new(Cell::new(false));

static FAILED_GUARD: Global<Cell<Option<Miss>>> = Global::new(Cell::new(None));

/// Watches every activation of the eval loop that begins from now on.
pub fn install(observer: &'static dyn Observer) {
    FAILED_GUARD.set(None);
    OBSERVER.set(Some(observer));
    IS_WATCHING.set(true);
}

/// Stops watching. An observer may call this.
pub fn remove() {
    OBSERVER.set(None);
    IS_WATCHING.set(false);
}

#[inline(always)]
pub(crate) fn is_watching() -> bool {
    IS_WATCHING.get()
}

/// Leaves word for the observer, if there is one. A call from here would make every specialised
/// instruction save its registers.
#[inline(always)]
pub(crate) fn guard_failed(miss: Miss) {
    FAILED_GUARD.set(Some(miss));
}

#[inline(always)]
pub(crate) fn report(attempt: Attempt<'_>) {
    if is_watching() {
        std::hint::cold_path();
        notify(move |observer| observer.attempt(attempt));
    }
}

#[inline(never)]
pub(crate) fn notify(tell: impl FnOnce(&dyn Observer)) {
    let Some(observer) = OBSERVER.get().filter(|_| IS_WATCHING.replace(false)) else { return };
    if let Some(Miss(guard)) = FAILED_GUARD.take().filter(|miss| miss.0 != Miss::SLOW_PATH.0) {
        observer.attempt(Attempt::Guard(guard));
    }
    tell(observer);
    IS_WATCHING.set(OBSERVER.get().is_some());
}
