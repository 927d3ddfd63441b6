//! Tells when the modules need not be torn down. CPython always does it.
//!
//! It takes several collections, which cost a short program a sixth of its time. Only finalisers
//! and callbacks could show that it happened, so it is left out if none would run.

use crate::kernel::gc_list::PERMANENT;
use crate::objects::genobject::{Generator, State};
use crate::objects::methodobject::BuiltinFunction;
use crate::objects::weakrefobject::WeakRef;
use crate::prelude::*;
use crate::python::initconfig::config;
use crate::python::{choices, gc, import, sysmodule};

/// The address of a layer of a standard stream, and the number of attributes in its `__dict__`.
type Layer = (usize, usize);

static ORIGINAL_STREAMS: Global<RefCell<Option<Vec<Layer>>>> = Global::new(RefCell::new(None));
static IS_REQUIRED: Global<Cell<bool>> = Global::new(Cell::new(false));
static OLDEST_IS_OWN: Global<Cell<bool>> = Global::new(Cell::new(false));

/// For whoever makes an object that has a finaliser and that the collector does not track.
pub fn require_teardown() {
    IS_REQUIRED.set(true);
}

/// Moves the objects that exist now, which must die quietly, to the oldest generation. A forked
/// process can then end without writing to their pages.
pub fn set_own_objects_aside() {
    choices::with_finalizers_due(gc::collect);
    gc::STATE.stats.iter().for_each(|it| it.set(gc::Stats { collections: 0, collected: 0 }));
    OLDEST_IS_OWN.set(true);
}

pub(super) fn note_original_streams() {
    ORIGINAL_STREAMS.replace(describe_streams());
}

/// Whether no program could tell that the teardown was left out, once the streams are flushed.
pub(super) fn is_unseen() -> bool {
    let is_reported = !gc::callbacks().is_empty()
        || !gc::garbage().is_empty()
        || !gc::STATE.debug.get().is_empty()
        || sysmodule::has_audit_hooks()
        || config().verbose > 0;
    let has_odd_names = import::modules().is_some_and(|modules| !modules.has_plain_keys());
    if is_reported || has_odd_names || IS_REQUIRED.get() || !PERMANENT.is_empty() {
        return false;
    }
    let is_original = |now: &Vec<Layer>| ORIGINAL_STREAMS.borrow().as_ref() == Some(now);
    let Some(streams) = describe_streams().filter(is_original) else { return false };
    let is_stream = |object: &Object| streams.iter().any(|layer| layer.0 == object.address());

    let has_promoted = gc::STATE.stats[1..].iter().any(|it| it.get().collections > 0);
    let generations = if OLDEST_IS_OWN.get() && !has_promoted { 0..2 } else { 0..3 };
    let mut objects = generations.flat_map(|generation| gc::objects(Some(generation)));
    objects.all(|object| dies_quietly(&object) || is_stream(&object))
}

/// The streams are flushed and closed at the end, so they must be the originals, with no methods
/// put in their `__dict__`.
fn describe_streams() -> Option<Vec<Layer>> {
    let mut layers = Vec::new();
    for name in [id!(stdout), id!(stderr), id!(__stdin__), id!(__stdout__), id!(__stderr__)] {
        let mut layer = sysmodule::get_optional_attr(name);
        for below in [Some(id!(buffer)), Some(id!(raw)), None] {
            let Some(this) = layer else { break };
            this.ty().builtin?;
            layers.push((this.address(), this.managed()?.dict().get().map_or(0, |it| it.len())));
            layer = below.and_then(|name| this.get_optional_attr(name).ok()?);
        }
    }
    Some(layers)
}

fn dies_quietly(object: &Object) -> bool {
    let has_finalizer = |ty: &Type| ty.slots.tp_finalize.get().is_some();
    if let Some(generator) = object.downcast::<Generator>() {
        return generator.state.get() == State::Finished;
    }
    // Wiping a module compares its keys.
    if object.downcast::<Module>().is_some_and(|module| !module.dict.has_plain_keys()) {
        return false;
    }
    // An abstract class forgets a dead subclass with a callback of its own.
    let is_of_abc = |it: &BuiltinFunction| it.def.item.module_path.ends_with("::_abc");
    let callback = object.downcast::<WeakRef>().and_then(|reference| reference.callback());
    // The instances of a class can be out of sight: untracked, or among the oldest.
    let has_loud_instances = |class: &Ref<Type>| {
        has_finalizer(class)
            || matches!(class.dict().get(id!(__release_buffer__).as_object()), Ok(Some(_)))
    };
    !has_finalizer(&object.ty())
        && callback.is_none_or(|it| it.downcast().is_some_and(|it| is_of_abc(it)))
        && !object.downcast::<Type>().is_some_and(has_loud_instances)
}
