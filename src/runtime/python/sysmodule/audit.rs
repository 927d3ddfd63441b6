//! Audit hooks (PEP 578).

use crate::prelude::*;
use crate::python::errors::Catch;

static HOOKS: Global<RefCell<Vec<Object>>> = Global::new(RefCell::new(Vec::new()));

/// Tells each hook of an event. The arguments, a tuple or one value, are made only if there is one.
///
/// CPython: Python/sysmodule.c:382 PySys_Audit
#[inline]
pub fn audit<A: Into<Object>>(event: &str, args: impl FnOnce() -> A) -> PyResult<()> {
    if HOOKS.borrow().is_empty() { Ok(()) } else { call_hooks(event, args().into()) }
}

pub fn has_audit_hooks() -> bool {
    !HOOKS.borrow().is_empty()
}

/// CPython: Python/sysmodule.c:244 sys_audit_tstate
#[cold]
fn call_hooks(event: &str, args: Object) -> PyResult<()> {
    let args = if args.is_instance::<Tuple>() { args } else { (args,).into() };
    let args = [event.into(), args];
    let is_tracing = &ThreadState::current().eval.monitoring.is_tracing;
    for hook in (0..).map_while(|index| HOOKS.borrow().get(index).cloned()) {
        let was_tracing = is_tracing.replace(true);
        let result = can_trace(&hook).and_then(|can_trace| {
            is_tracing.set(was_tracing || !can_trace);
            hook.call(&args)
        });
        is_tracing.set(was_tracing);
        result?;
    }
    Ok(())
}

/// A hook is hidden from tracers unless it asks not to be.
fn can_trace(hook: &Object) -> PyResult<bool> {
    hook.get_optional_attr(id!(__cantrace__))?.map_or(Ok(false), |choice| choice.is_true())
}

pub(crate) fn clear_audit_hooks() {
    HOOKS.take();
}

/// Has `hook(event, args)` called for every audit event, unless an earlier hook objects.
///
/// CPython: Python/sysmodule.c:522 sys_addaudithook_impl
#[clinic(addaudithook(hook))]
pub fn addaudithook(hook: &Object) -> PyResult<()> {
    if audit("sys.addaudithook", Tuple::empty).catch(&exc::Exception)?.is_some() {
        HOOKS.borrow_mut().push(hook.clone());
    }
    Ok(())
}

/// Tells each audit hook of an event.
///
/// CPython: Python/sysmodule.c:565 sys_audit_impl
#[clinic(audit(event, /, *args))]
pub fn sys_audit(event: &str, args: &[Object]) -> PyResult<()> {
    audit(event, || Tuple::from_slice(args))
}
