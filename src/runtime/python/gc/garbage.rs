//! Disposes of what a collection has found unreachable: weak references first, then finalisers,
//! and then, for whatever those have not brought back, the references that hold the cycles.
//!
//! While Python code runs, the garbage is held only by the collector's lists, which do not own
//! it. So an object can die by its count at any moment, as in CPython.

use super::reachability::deduce_unreachable;
use super::{DebugFlags, STATE};
use crate::kernel::gc_list::{FINALIZED, GcList, UNREACHABLE};
use crate::objects::object::call_finalizer;
use crate::objects::weakrefobject::{WeakRef, references_to};
use crate::prelude::*;
use crate::python::sysmodule::write_stderr;

/// Empties [`UNREACHABLE`], and returns how many objects count as collected. Those that outlive
/// this go to `old`.
pub(super) fn dispose(old: &'static GcList) -> usize {
    if STATE.debug.get().contains(DebugFlags::COLLECTABLE) {
        UNREACHABLE.members().iter().for_each(debug_cycle);
    }
    let callbacks = clear_weakrefs();
    let has_callbacks = !callbacks.is_empty();
    let freed_references = invoke_callbacks(callbacks, old);
    if finalize_garbage() || has_callbacks {
        deduce_unreachable(&UNREACHABLE, old, &UNREACHABLE);
        // References that finalisers have just made must not see half-cleared objects.
        clear_weakrefs();
    }
    let collected = freed_references + UNREACHABLE.len();
    delete_garbage(old);
    collected
}

/// CPython: Python/gc.c:949 debug_cycle
fn debug_cycle(object: &Object) {
    write_stderr(format_args!(
        "gc: collectable <{} {:#x}>\n",
        object.type_name(),
        object.address()
    ));
}

/// Kills the weak references in and to the garbage. Returns those whose callbacks are due, which
/// are the ones that are not garbage themselves.
///
/// CPython: Python/gc.c:772 handle_weakrefs
fn clear_weakrefs() -> Vec<Ref<WeakRef>> {
    let garbage = UNREACHABLE.members();
    garbage.iter().filter_map(Object::downcast::<WeakRef>).for_each(|reference| reference.clear());
    let references = garbage.iter().flat_map(references_to).inspect(|reference| reference.clear());
    references.filter(|reference| reference.callback().is_some()).collect()
}

/// Returns how many of the references died of their own callbacks.
fn invoke_callbacks(references: Vec<Ref<WeakRef>>, old: &'static GcList) -> usize {
    let mut freed = 0;
    for reference in references {
        if let Some(callback) = reference.callback()
            && let Err(error) = callback.call(args![&reference])
        {
            error
                .write_unraisable_about("Exception ignored on calling weakref callback", &callback);
        }
        old.push(reference.as_object());
        freed += usize::from(reference.as_object().reference_count() == Some(1));
    }
    freed
}

/// Says whether any finaliser has run.
///
/// CPython: Python/gc.c:990 finalize_garbage
fn finalize_garbage() -> bool {
    let mut any = false;
    while let Some(object) = UNREACHABLE.first() {
        FINALIZED.push(&object);
        if !object.is_finalized() && object.ty().slots.tp_finalize.get().is_some() {
            any = true;
            call_finalizer(&object);
        }
    }
    UNREACHABLE.append(&FINALIZED);
    any
}

/// CPython: Python/gc.c:1027 delete_garbage
fn delete_garbage(old: &'static GcList) {
    while let Some(object) = UNREACHABLE.first() {
        if STATE.debug.get().contains(DebugFlags::SAVEALL) {
            super::garbage().append(object.clone());
        } else {
            object.clear_referents();
        }
        old.push(&object);
    }
}
