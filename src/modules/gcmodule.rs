//! The `gc` module: Python's controls for the collector in `python::gc`.

use pyspec_runtime::objects::typeobject::traverse_in_order;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::choices;
use pyspec_runtime::python::gc::{self, DebugFlags, GENERATIONS, STATE};
use pyspec_runtime::python::getargs::parse_int;
use pyspec_runtime::python::sysmodule::audit;

/// Lets collections start by themselves.
///
/// CPython: Modules/gcmodule.c:35 gc_enable_impl
#[clinic(enable())]
fn gc_enable() {
    STATE.set_enabled(true);
}

/// Stops collections from starting by themselves.
///
/// CPython: Modules/gcmodule.c:49 gc_disable_impl
#[clinic(disable())]
fn gc_disable() {
    STATE.set_enabled(false);
}

/// Whether collections start by themselves.
///
/// CPython: Modules/gcmodule.c:63 gc_isenabled_impl
#[clinic(isenabled())]
fn gc_isenabled() -> bool {
    STATE.is_enabled()
}

/// Collects a generation, from 0 to 2, together with the younger ones.
///
/// It returns how many unreachable objects it found.
///
/// CPython: Modules/gcmodule.c:84 gc_collect_impl
#[clinic(collect(generation = 2))]
fn gc_collect(generation: i32) -> PyResult<usize> {
    match usize::try_from(generation) {
        Ok(generation @ ..GENERATIONS) => {
            Ok(choices::with_finalizers_due(|| gc::collect_generation(generation)))
        }
        _ => Err(value_error!("invalid generation")),
    }
}

/// Chooses what the collector reports on sys.stderr, and whether it frees garbage.
///
/// `flags` combines any of these:
///   DEBUG_STATS          the sizes of the generations, and the time taken
///   DEBUG_COLLECTABLE    each unreachable object
///   DEBUG_UNCOLLECTABLE  each unreachable object that cannot be freed
///   DEBUG_SAVEALL        append garbage to gc.garbage, and do not free it
///   DEBUG_LEAK           the last three together
///
/// CPython: Modules/gcmodule.c:116 gc_set_debug_impl
#[clinic(set_debug(flags, /))]
fn gc_set_debug(flags: i32) {
    STATE.debug.set(DebugFlags::from_bits_retain(flags));
}

/// The flags that set_debug() was last given.
///
/// CPython: Modules/gcmodule.c:131 gc_get_debug_impl
#[clinic(get_debug())]
fn gc_get_debug() -> i32 {
    STATE.debug.get().bits()
}

/// set_threshold(threshold0, [threshold1, [threshold2]])
///
/// Sets the counts past which each generation is collected. With a `threshold0`
/// of zero, none is.
///
/// CPython: Modules/gcmodule.c:156 gc_set_threshold_impl
#[clinic(set_threshold(..), varargs)]
fn gc_set_threshold(given: &[Object]) -> PyResult<()> {
    if !(1..=GENERATIONS).contains(&given.len()) {
        return Err(type_error!("gc.set_threshold requires 1 to 3 arguments"));
    }
    let mut thresholds = STATE.thresholds();
    for (threshold, value) in thresholds.iter_mut().zip(given) {
        *threshold = parse_int(value)?;
    }
    STATE.set_thresholds(thresholds);
    Ok(())
}

/// The thresholds of the three generations.
///
/// CPython: Modules/gcmodule.c:192 gc_get_threshold_impl
#[clinic(get_threshold())]
fn gc_get_threshold() -> Ref<Tuple> {
    Tuple::new(STATE.thresholds().map(Object::from))
}

/// The three counts that are held against the thresholds.
///
/// CPython: Modules/gcmodule.c:216 gc_get_count_impl
#[clinic(get_count())]
fn gc_get_count() -> (isize, isize, isize) {
    [0, 1, 2].map(|generation| STATE.count(generation).get()).into()
}

/// A list of the tracked objects that hold a reference to one of `objs`.
///
/// CPython: Modules/gcmodule.c:252 gc_get_referrers_impl
#[clinic(get_referrers(*objs))]
fn gc_get_referrers(objects: &[Object]) -> PyResult<Ref<List>> {
    audit("gc.get_referrers", || (Tuple::from_slice(objects),))?;
    Ok(List::new(gc::referrers(objects)))
}

/// A list of what the collector sees each of `objs` refer to.
///
/// CPython: Modules/gcmodule.c:300 gc_get_referents_impl
#[clinic(get_referents(*objs))]
fn gc_get_referents(objects: &[Object]) -> PyResult<Ref<List>> {
    audit("gc.get_referents", || (Tuple::from_slice(objects),))?;
    let (mut referents, mut outcome) = (Vec::new(), Ok(()));
    for object in objects.iter().filter(|object| object.is_gc()) {
        traverse_in_order(object, &mut |referent| {
            if outcome.is_ok() {
                outcome = referents.try_reserve(1).map(|()| referents.push(referent.clone()));
            }
        });
    }
    Ok(outcome.map(|()| List::new(referents))?)
}

/// A list of the tracked objects, in one generation or in all.
///
/// CPython: Modules/gcmodule.c:337 gc_get_objects_impl
#[clinic(get_objects(generation=None))]
fn gc_get_objects(generation: Option<&Object>) -> PyResult<Ref<List>> {
    let generation = match generation {
        None => -1,
        Some(given) if number::has_index(given) => {
            number::as_isize(given, Some(&exc::OverflowError))?
        }
        Some(given) => {
            return Err(type_error!(
                "argument should be integer or None, not '{:.200}'",
                given.type_name()
            ));
        }
    };
    audit("gc.get_objects", || (generation,))?;
    if generation >= GENERATIONS as isize {
        return Err(value_error!(
            "generation parameter must be less than the number of available generations \
             ({GENERATIONS})"
        ));
    }
    if generation < -1 {
        return Err(value_error!("generation parameter cannot be negative"));
    }
    Ok(List::new(gc::objects(usize::try_from(generation).ok())))
}

/// For each generation, a dictionary of what its collections have done so far.
///
/// CPython: Modules/gcmodule.c:368 gc_get_stats_impl
#[clinic(get_stats())]
fn gc_get_stats() -> PyResult<Ref<List>> {
    let describe = |stats: &Cell<gc::Stats>| {
        let dict = Dict::new();
        dict.set("collections", stats.get().collections)?;
        dict.set("collected", stats.get().collected)?;
        dict.set("uncollectable", 0)?;
        Ok(dict.into())
    };
    Ok(List::new(STATE.stats.iter().map(describe).collect::<PyResult<_>>()?))
}

/// Whether the collector looks at this object. It ignores those that can be in no cycle.
///
/// CPython: Modules/gcmodule.c:421 gc_is_tracked_impl
#[clinic(is_tracked(obj, /))]
fn gc_is_tracked(object: &Object) -> bool {
    object.is_tracked()
}

/// Whether this collectable object's finaliser has run.
///
/// CPython: Modules/gcmodule.c:437 gc_is_finalized_impl
#[clinic(is_finalized(obj, /))]
fn gc_is_finalized(object: &Object) -> bool {
    object.is_gc() && object.is_finalized()
}

/// Moves every tracked object to a permanent generation, which is never collected.
///
/// Before a fork(), this keeps the child's collections off the pages that it shares.
///
/// CPython: Modules/gcmodule.c:455 gc_freeze_impl
#[clinic(freeze())]
fn gc_freeze() {
    gc::freeze();
}

/// Moves the permanent generation's objects to the oldest ordinary one.
///
/// CPython: Modules/gcmodule.c:472 gc_unfreeze_impl
#[clinic(unfreeze())]
fn gc_unfreeze() {
    gc::unfreeze();
}

/// How many objects are frozen.
///
/// CPython: Modules/gcmodule.c:487 gc_get_freeze_count_impl
#[clinic(get_freeze_count())]
fn gc_get_freeze_count() -> usize {
    gc::freeze_count()
}

/// CPython: Modules/gcmodule.c:540 gcmodule_exec
fn gc_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("garbage", gc::garbage())?;
    module.add("callbacks", gc::callbacks())?;
    for flag in <DebugFlags as bitflags::Flags>::FLAGS {
        module.add(&format!("DEBUG_{}", flag.name()), flag.value().bits())?;
    }
    Ok(())
}

/// Controls and inspects the collector, which frees objects that only cycles keep alive.
///
/// CPython: Modules/gcmodule.c:572 gcmodule
#[builtin_module]
pub static GC_MODULE: ModuleDef = ModuleDef {
    name: "gc",
    methods: [
        gc_enable,
        gc_disable,
        gc_isenabled,
        gc_set_debug,
        gc_get_debug,
        gc_get_count,
        gc_set_threshold,
        gc_get_threshold,
        gc_collect,
        gc_get_objects,
        gc_get_stats,
        gc_is_tracked,
        gc_is_finalized,
        gc_get_referrers,
        gc_get_referents,
        gc_freeze,
        gc_unfreeze,
        gc_get_freeze_count,
    ],
    exec: gc_exec,
};
