//! When an unreachable object is finalised: the language promises neither a time nor an order.

use super::{Variation, is_varied};
use crate::kernel::Weak;
use crate::prelude::*;
use crate::python::ceval::machine::Exit;
use crate::python::observer::{Observer, Step};
use crate::python::opcode::Opcode;
use crate::python::{gc, import};

/// What would have died by now, or may have, but for [`Variation::LateFinalizers`].
static KEPT: Global<RefCell<Vec<Object>>> = Global::new(RefCell::new(Vec::new()));
static WEAK_TARGETS: Global<RefCell<Vec<Weak>>> = Global::new(RefCell::new(Vec::new()));
static ARE_DUE: Global<Cell<bool>> = Global::new(Cell::new(false));

#[inline(always)]
fn is_postponing() -> bool {
    is_varied(Variation::LateFinalizers) && !ARE_DUE.get()
}

/// Says whether a dying object has been brought back, to be finalised later.
#[inline]
pub(crate) fn postpones_finalizer(object: &Object) -> bool {
    is_postponing().then(|| KEPT.borrow_mut().push(object.clone())).is_some()
}

/// Is told of each object that a program refers to weakly.
#[inline]
pub(crate) fn keep_weak_target(target: &Object) {
    if is_varied(Variation::LateFinalizers) {
        WEAK_TARGETS.borrow_mut().push(Weak::new(target));
        KEPT.borrow_mut().push(target.clone());
    }
}

/// Runs a collection that the program has asked for. What was postponed dies first, in reverse.
pub fn with_finalizers_due<R>(collect: impl FnOnce() -> R) -> R {
    if !is_postponing() {
        return collect();
    }
    ARE_DUE.set(true);
    let targets = WEAK_TARGETS.take();
    KEPT.take().into_iter().rev().for_each(drop);
    let result = collect();
    ARE_DUE.set(false);
    targets.iter().filter_map(Weak::upgrade).for_each(|target| keep_weak_target(&target));
    result
}

/// Collects after each instruction of the main module that can leave a cycle unreachable.
pub(super) struct EagerCollector {
    main: Option<usize>,
    /// Keeps a long run from taking quadratic time.
    collections_left: Cell<u32>,
}

impl EagerCollector {
    pub(super) fn start() -> &'static Self {
        gc::freeze();
        let main = import::add_module(id!(__main__)).ok().map(|it| it.dict.as_object().address());
        Box::leak(Box::new(Self { main, collections_left: Cell::new(500) }))
    }
}

impl Observer for EagerCollector {
    fn before(&self, _: &Step<'_>) {}

    fn after(&self, step: &Step<'_>, exit: Option<&Exit>) {
        let name = step.opcode.name();
        let lets_go = step.opcode == Opcode::POP_TOP
            || name.starts_with("STORE_")
            || name.starts_with("DELETE_");
        if lets_go
            && exit.is_none()
            && self.main == Some(step.frame.globals().as_object().address())
            && gc::STATE.is_enabled()
            && let Some(left) = self.collections_left.get().checked_sub(1)
        {
            self.collections_left.set(left);
            gc::collect_no_fail();
        }
    }
}
