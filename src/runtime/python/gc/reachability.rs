//! Finds the objects of a generation that nothing outside it can reach.
//!
//! Each candidate's reference count is copied, and the references that candidates hold are taken
//! off the copies. What is left comes from outside, and whatever that leads to is alive. No Python
//! code runs here, and no object is freed.

use super::queue::Queue;
use crate::kernel::gc_list::GcList;
use crate::objects::stringlib::check_room;
use crate::prelude::*;

/// What the scratch word says of an object while it is out of its list.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// Not a candidate, or one that has been found alive and been scanned.
    Settled,
    /// Passed over by the scan, until something alive turns out to refer to it.
    Unreachable,
    /// Not scanned yet. This many references to it are not known to come from candidates.
    Pending(usize),
}

impl Mark {
    #[inline(always)]
    fn of(object: &Object) -> Self {
        match object.gc_scratch() {
            0 => Self::Settled,
            1 => Self::Unreachable,
            word => Self::Pending(word - 2),
        }
    }

    #[inline(always)]
    fn put_on(self, object: &Object) {
        object.set_gc_scratch(match self {
            Self::Settled => 0,
            Self::Unreachable => 1,
            Self::Pending(references) => references + 2,
        });
    }
}

/// Moves the live members of `candidates` to `survivors`, and the rest to `unreachable`. Returns
/// how many survivors there are. `candidates` may be either of the other lists.
///
/// CPython: Python/gc.c:1113 deduce_unreachable
pub(super) fn deduce_unreachable(
    candidates: &'static GcList,
    survivors: &'static GcList,
    unreachable: &'static GcList,
) -> usize {
    let mut taken = Queue::default();
    // Without memory for the work, they all survive.
    if take_candidates(candidates, &mut taken).is_err() {
        taken.iter().rev().for_each(|object| candidates.push_front(object));
        let count = candidates.len();
        survivors.append(candidates);
        return count;
    }
    taken.iter().for_each(subtract_refs);

    let mut scan = Scan { queue: taken, ..Scan::default() };
    scan.run(survivors);
    while let Some(object) = scan.passed_over.pop() {
        if Mark::of(&object) == Mark::Unreachable {
            unreachable.push(&object);
        }
    }
    scan.survivors - untrack_tuples(&scan.tuples)
}

/// Empties the list, and makes sure that there is room for the scan's other lists.
fn take_candidates(list: &'static GcList, taken: &mut Queue) -> PyResult<()> {
    while let Some(candidate) = list.first() {
        taken.try_reserve()?;
        if update_refs(&candidate) {
            taken.push(candidate);
        }
    }
    check_room::<Object>(4 * taken.len())
}

/// Copies the count, less the candidate's handle here. An immortal object is let go for good.
///
/// CPython: Python/gc.c:392 update_refs
fn update_refs(candidate: &Object) -> bool {
    let count = candidate.reference_count();
    count.map_or(Mark::Settled, |count| Mark::Pending(count as usize - 1)).put_on(candidate);
    count.is_some()
}

/// CPython: Python/gc.c:482 subtract_refs
fn subtract_refs(candidate: &Object) {
    candidate.visit_referents(&mut |referent| {
        if let Mark::Pending(references @ 1..) = Mark::of(referent) {
            Mark::Pending(references - 1).put_on(referent);
        }
    });
}

#[derive(Default)]
struct Scan {
    queue: Queue,
    passed_over: Queue,
    survivors: usize,
    /// The survivors that are exact tuples.
    tuples: Queue,
}

impl Scan {
    /// An object that was passed over too soon goes to the back of the queue. That decides the
    /// order of the survivors, and so that of their finalisers in a later collection.
    ///
    /// CPython: Python/gc.c:571 move_unreachable
    fn run(&mut self, survivors: &'static GcList) {
        while let Some(object) = self.queue.pop() {
            if Mark::of(&object) == Mark::Pending(0) {
                Mark::Unreachable.put_on(&object);
                self.passed_over.push(object);
                continue;
            }
            survivors.push(&object);
            object.visit_referents(&mut |referent| self.reach(referent));
            self.survivors += 1;
            if object.downcast_exact::<Tuple>().is_some() {
                self.tuples.push(object);
            }
        }
    }

    /// CPython: Python/gc.c:497 visit_reachable
    #[inline]
    fn reach(&mut self, object: &Object) {
        match Mark::of(object) {
            Mark::Unreachable => self.queue.push(object.clone()),
            Mark::Pending(0) => {}
            Mark::Pending(_) | Mark::Settled => return,
        }
        Mark::Pending(1).put_on(object);
    }
}

/// Returns how many it has hidden from the collector.
///
/// CPython: Python/gc.c:657 untrack_tuples
fn untrack_tuples(tuples: &Queue) -> usize {
    tuples
        .iter()
        .filter_map(Object::downcast_exact::<Tuple>)
        .inspect(|tuple| tuple.maybe_untrack())
        .filter(|tuple| !tuple.as_object().is_tracked())
        .count()
}
