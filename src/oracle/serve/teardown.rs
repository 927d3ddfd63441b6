//! Tells when a worker need not tear its modules down.
//!
//! That takes several times as long as a fork and a small program together, since it writes to
//! every page of the started interpreter. Only finalisers and callbacks could show that it
//! happened, so it is left out if the program has made none.

use pyspec_runtime::kernel::gc_list::PERMANENT;
use pyspec_runtime::objects::genobject::{Generator, State};
use pyspec_runtime::objects::methodobject::BuiltinFunction;
use pyspec_runtime::objects::weakrefobject::WeakRef;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::initconfig::config;
use pyspec_runtime::python::{choices, gc, pylifecycle, sysmodule};

static STREAMS_AT_START: Global<RefCell<Option<Vec<usize>>>> = Global::new(RefCell::new(None));

/// Moves the started interpreter's objects to the oldest generation, so that whatever is in the
/// others is a program's.
pub fn skip_when_unseen() {
    choices::with_finalizers_due(gc::collect);
    gc::STATE.stats.iter().for_each(|it| it.set(gc::Stats { collections: 0, collected: 0 }));
    STREAMS_AT_START.replace(describe_streams());
    pylifecycle::skip_teardown_if(is_unseen);
}

fn is_unseen() -> bool {
    let has_promoted = gc::STATE.stats[1..].iter().any(|it| it.get().collections > 0);
    let is_reported = !gc::callbacks().is_empty()
        || !gc::garbage().is_empty()
        || !gc::STATE.debug.get().is_empty()
        || sysmodule::has_audit_hooks()
        || config().verbose > 0;
    !has_promoted
        && !is_reported
        && PERMANENT.is_empty()
        && describe_streams().is_some_and(|now| Some(now) == *STREAMS_AT_START.borrow())
        && [0, 1].into_iter().flat_map(|young| gc::objects(Some(young))).all(|it| dies_quietly(&it))
}

/// The streams are flushed and closed at the end, so they must be the originals, with no methods
/// put in their `__dict__`. This gives the address and the number of attributes of each layer.
fn describe_streams() -> Option<Vec<usize>> {
    let mut description = Vec::new();
    for name in [id!(stdout), id!(stderr), id!(__stdin__), id!(__stdout__), id!(__stderr__)] {
        let is_native = |layer: &Object| layer.ty().builtin.is_some();
        let top = sysmodule::get_optional_attr(name).filter(is_native);
        let below = |layer: &Object| {
            [id!(buffer), id!(raw)].into_iter().find_map(|it| layer.get_optional_attr(it).ok()?)
        };
        for layer in std::iter::successors(Some(top?), below).take(3) {
            let attributes = layer.managed()?.dict().get().map_or(0, |dict| dict.len());
            description.extend([is_native(&layer).then(|| layer.address())?, attributes]);
        }
    }
    Some(description)
}

fn dies_quietly(object: &Object) -> bool {
    let has_finalizer = |ty: &Type| ty.slots.tp_finalize.get().is_some();
    if let Some(reference) = object.downcast_exact::<WeakRef>() {
        // An abstract class forgets a dead subclass with a callback of its own.
        let is_of_abc = |it: &BuiltinFunction| it.def.item.module_path.ends_with("::_abc");
        reference.callback().is_none_or(|it| it.downcast().is_some_and(|it| is_of_abc(it)))
    } else if let Some(generator) = object.downcast::<Generator>() {
        generator.state.get() == State::Finished
    } else {
        // An object of the interpreter's own may have been given such a class.
        let is_class_with_one = object.downcast::<Type>().is_some_and(|it| has_finalizer(it));
        let has_callback = object.downcast::<WeakRef>().is_some_and(|it| it.callback().is_some());
        !has_finalizer(&object.ty()) && !is_class_with_one && !has_callback
    }
}
