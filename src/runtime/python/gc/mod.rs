//! The cycle collector: its three generations, and when each is collected.
//!
//! Only types written in C can have the legacy `tp_del`, so nothing is ever uncollectable.

mod garbage;
mod queue;
mod reachability;

use std::time::Instant;

use crate::kernel::gc_list::{
    GcList, MIDDLE, OLD, PERMANENT, UNREACHABLE, YOUNG, YOUNG_COUNT, YOUNG_TRIGGER,
};
use crate::objects::odictobject::KeyOrder;
use crate::objects::typeobject::traverse_in_order;
use crate::prelude::*;
use crate::python::_warnings::warn_explicit;
use crate::python::sysmodule::{write_stderr, write_stderr_briefly};

pub const GENERATIONS: usize = 3;
const OLDEST: usize = GENERATIONS - 1;

static LISTS: [&GcList; GENERATIONS] = [&YOUNG, &MIDDLE, &OLD];

bitflags::bitflags! {
    /// The argument of `gc.set_debug`.
    #[derive(Clone, Copy)]
    pub struct DebugFlags: i32 {
        const STATS = 1;
        const COLLECTABLE = 2;
        const UNCOLLECTABLE = 4;
        const SAVEALL = 32;
        const LEAK = 2 | 4 | 32;
    }
}

/// CPython: Include/internal/pycore_interp_structs.h:189 gc_generation_stats
#[derive(Clone, Copy)]
pub struct Stats {
    pub collections: usize,
    pub collected: usize,
}

/// CPython: Include/internal/pycore_interp_structs.h:202 _gc_runtime_state
pub struct State {
    pub debug: Cell<DebugFlags>,
    pub stats: [Cell<Stats>; GENERATIONS],
    enabled: Cell<bool>,
    collecting: Cell<bool>,
    thresholds: Cell<[i32; GENERATIONS]>,
    /// For each older generation, how often the one before it has been collected since it was.
    older_counts: [Cell<isize>; OLDEST],
    /// How many objects survived the last full collection.
    long_lived_total: Cell<usize>,
    /// How many have joined them since.
    long_lived_pending: Cell<usize>,
}

pub static STATE: Global<State> = Global::new(State {
    debug: Cell::new(DebugFlags::empty()),
    stats: [const { Cell::new(Stats { collections: 0, collected: 0 }) }; GENERATIONS],
    enabled: Cell::new(true),
    collecting: Cell::new(false),
    thresholds: Cell::new([2000, 10, 10]),
    older_counts: [const { Cell::new(0) }; OLDEST],
    long_lived_total: Cell::new(0),
    long_lived_pending: Cell::new(0),
});

impl State {
    /// CPython: Python/gc.c:1663 PyGC_IsEnabled
    pub fn is_enabled(&self) -> bool {
        self.enabled.get()
    }

    /// CPython: Python/gc.c:1645 PyGC_Enable
    pub fn set_enabled(&self, enabled: bool) {
        self.enabled.set(enabled);
        self.update_trigger();
    }

    pub fn thresholds(&self) -> [i32; GENERATIONS] {
        self.thresholds.get()
    }

    pub fn set_thresholds(&self, thresholds: [i32; GENERATIONS]) {
        self.thresholds.set(thresholds);
        self.update_trigger();
    }

    /// What is held against a generation's threshold.
    pub fn count(&self, generation: usize) -> &Cell<isize> {
        generation.checked_sub(1).map_or(&YOUNG_COUNT, |older| &self.older_counts[older])
    }

    fn set_collecting(&self, collecting: bool) {
        self.collecting.set(collecting);
        self.update_trigger();
    }

    /// Tells the allocator when to ask for a collection.
    fn update_trigger(&self) {
        let threshold = self.thresholds()[0];
        let is_armed = self.is_enabled() && threshold != 0 && !self.collecting.get();
        YOUNG_TRIGGER.set(if is_armed { threshold as isize } else { isize::MAX });
    }

    /// The oldest generation that is past its threshold. A full collection also waits until the
    /// old objects have grown by a quarter, which keeps the total work linear.
    ///
    /// CPython: Python/gc.c:1258 gc_select_generation
    fn select_generation(&self) -> Option<usize> {
        let has_grown = self.long_lived_pending.get() >= self.long_lived_total.get() / 4;
        (0..GENERATIONS).rev().find(|&generation| {
            self.count(generation).get() > self.thresholds()[generation] as isize
                && (generation < OLDEST || has_grown)
        })
    }
}

/// `gc.garbage`.
pub fn garbage() -> &'static Ref<List> {
    constant!(Ref::<List> => List::new(Vec::new()))
}

/// `gc.callbacks`.
pub fn callbacks() -> &'static Ref<List> {
    constant!(Ref::<List> => List::new(Vec::new()))
}

/// Runs the start of the interpreter, and counts the objects that it leaves as survivors of a
/// collection. They make no garbage, so none is run unless they are far more than usual.
pub fn while_starting<T>(start: impl FnOnce() -> T) -> T {
    YOUNG_TRIGGER.set(4 * STATE.thresholds()[0] as isize);
    let result = start();
    MIDDLE.append(&YOUNG);
    YOUNG_COUNT.set(0);
    STATE.update_trigger();
    result
}

impl Object {
    /// Whether the object is of a kind that the collector can track.
    ///
    /// CPython: Python/gc.c:1840 PyObject_IS_GC
    #[inline]
    pub fn is_gc(&self) -> bool {
        self.type_flags().contains(TypeFlags::HAVE_GC)
            && self.downcast::<Type>().is_none_or(|ty| ty.has_flag(TypeFlags::HEAPTYPE))
    }
}

/// CPython: Python/gc.c:1201 invoke_gc_callback
fn invoke_callbacks(phase: &Ref<Str>, generation: usize, collected: usize) {
    if callbacks().is_empty() {
        return;
    }
    let info = Dict::new();
    let mut entries =
        [("generation", generation), ("collected", collected), ("uncollectable", 0)].into_iter();
    if let Err(error) = entries.try_for_each(|(key, value)| info.set(key, value)) {
        return error.write_unraisable(format_args!("Exception ignored on invoking gc callbacks"));
    }
    for callback in callbacks().iter() {
        if let Err(error) = callback.call(args![phase, &info]) {
            error.write_unraisable_about("Exception ignored while calling GC callback", &callback);
        }
    }
}

/// CPython: Python/gc.c:1068 show_stats_each_generations
fn show_stats(generation: usize) {
    write_stderr(format_args!("gc: collecting generation {generation}...\n"));
    let ([young, middle, old], frozen) = (LISTS.map(GcList::len), freeze_count());
    write_stderr(format_args!(
        "gc: objects in each generation: {young} {middle} {old}\n\
         gc: objects in permanent generation: {frozen}\n"
    ));
}

/// Collects a generation with all younger ones, and promotes the survivors.
fn collect_and_promote(generation: usize) -> usize {
    let next = OLDEST.min(generation + 1);
    STATE.count(next).update(|count| count + 1);
    for (younger, list) in LISTS.into_iter().enumerate().take(generation + 1) {
        STATE.count(younger).set(0);
        LISTS[generation].append(list);
    }
    let survivors = reachability::deduce_unreachable(LISTS[generation], LISTS[next], &UNREACHABLE);
    if generation == OLDEST {
        STATE.long_lived_pending.set(0);
        STATE.long_lived_total.set(survivors);
    } else if next == OLDEST {
        STATE.long_lived_pending.update(|pending| pending + survivors);
    }
    garbage::dispose(LISTS[next])
}

#[derive(Clone, Copy, PartialEq)]
enum Reason {
    Running,
    Shutdown,
}

/// Does nothing while another collection is under way.
///
/// CPython: Python/gc.c:1313 gc_collect_main
fn collect_main(generation: usize, reason: Reason) -> usize {
    if STATE.collecting.get() {
        return 0;
    }
    STATE.set_collecting(true);
    if reason != Reason::Shutdown {
        invoke_callbacks(id!(start), generation, 0);
    }
    let started = STATE.debug.get().contains(DebugFlags::STATS).then(|| {
        show_stats(generation);
        Instant::now()
    });

    let collected = collect_and_promote(generation);

    if let Some(seconds) = started.map(|started| started.elapsed().as_secs_f64()) {
        write_stderr(format_args!(
            "gc: done, {collected} unreachable, 0 uncollectable, {seconds:.4}s elapsed\n"
        ));
    }
    STATE.stats[generation].update(|stats| Stats {
        collections: stats.collections + 1,
        collected: stats.collected + collected,
    });
    if reason != Reason::Shutdown {
        invoke_callbacks(id!(stop), generation, collected);
    }
    STATE.set_collecting(false);
    collected
}

/// Collects one of the [`GENERATIONS`], even if the collector is disabled.
///
/// CPython: Python/gc.c:1689 _PyGC_Collect
pub fn collect_generation(generation: usize) -> usize {
    collect_main(generation, Reason::Running)
}

/// A full collection, unless the collector is disabled.
///
/// CPython: Python/gc.c:1671 PyGC_Collect
pub fn collect() -> usize {
    if STATE.is_enabled() { collect_generation(OLDEST) } else { 0 }
}

/// A full collection at shutdown, without `gc.callbacks`.
///
/// CPython: Python/gc.c:1695 _PyGC_CollectNoFail
pub fn collect_no_fail() {
    collect_main(OLDEST, Reason::Shutdown);
}

/// Answers `gil::Requests::COLLECT`, which the caller withdraws.
///
/// CPython: Python/gc.c:1877 _Py_RunGC
pub fn run_scheduled() {
    if let Some(generation) = STATE.select_generation().filter(|_| STATE.is_enabled()) {
        collect_generation(generation);
    }
}

/// The tracked objects of one generation, or of all.
///
/// CPython: Python/gc.c:1588 _PyGC_GetObjects
pub fn objects(generation: Option<usize>) -> Vec<Object> {
    let mut objects = match generation {
        Some(generation) => LISTS[generation].members(),
        None => LISTS.into_iter().flat_map(GcList::members).collect(),
    };
    // In CPython this is no object, but a part of its `OrderedDict`.
    objects.retain(|object| !object.is_instance::<KeyOrder>());
    objects
}

/// CPython: Python/gc.c:1570 _PyGC_GetReferrers
pub fn referrers(targets: &[Object]) -> Vec<Object> {
    let mut referrers = objects(None);
    referrers.retain(|object| {
        let mut refers = false;
        traverse_in_order(object, &mut |referent| {
            refers |= targets.iter().any(|it| it.is(referent))
        });
        refers
    });
    referrers
}

/// CPython: Python/gc.c:1619 _PyGC_Freeze
pub fn freeze() {
    for (generation, list) in LISTS.into_iter().enumerate() {
        PERMANENT.append(list);
        STATE.count(generation).set(0);
    }
}

/// CPython: Python/gc.c:1629 _PyGC_Unfreeze
pub fn unfreeze() {
    OLD.append(&PERMANENT);
}

/// CPython: Python/gc.c:1637 _PyGC_GetFreezeCount
pub fn freeze_count() -> usize {
    PERMANENT.len()
}

/// Warns of whatever a program has left in `gc.garbage`.
///
/// CPython: Python/gc.c:1707 _PyGC_DumpShutdownStats
pub fn dump_shutdown_stats() {
    let (debug, count) = (STATE.debug.get(), garbage().len());
    if debug.contains(DebugFlags::SAVEALL) || count == 0 {
        return;
    }
    let is_listed = debug.contains(DebugFlags::UNCOLLECTABLE);
    let hint =
        if is_listed { "" } else { "; use gc.set_debug(gc.DEBUG_UNCOLLECTABLE) to list them" };
    let message = str_format!("gc: {count} uncollectable objects at shutdown{hint}");
    if let Err(error) =
        warn_explicit(&exc::ResourceWarning, &message, id!(gc), 0, Some(id!(gc).as_object()), None)
    {
        error.write_unraisable(format_args!("Exception ignored in GC shutdown"));
    }
    if is_listed {
        match garbage().as_object().repr() {
            Ok(listing) => write_stderr_briefly(format_args!("      {listing}\n")),
            Err(error) => error.write_unraisable(format_args!(
                "Exception ignored in GC shutdown while formatting garbage"
            )),
        }
    }
}
