//! The choices that the language leaves open, and where pyspec follows CPython.
//!
//! Each passes through one function here, so that `pyspec-oracle portable` can have it made
//! otherwise. Every [`Variation`] is still a correct Python: a program that notices one rests on
//! a detail. Unvaried, a choice costs the test of one byte.

mod finalizers;
mod identity;

pub use finalizers::with_finalizers_due;
pub(crate) use finalizers::{keep_weak_target, postpones_finalizer};
pub use identity::{are_identical, identity};

use crate::prelude::*;
use crate::python::{ceval, observer};

/// Another way to make one choice.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Variation {
    /// Nothing is finalised, and no weak reference dies, until `gc.collect()`.
    LateFinalizers,
    /// A cycle is collected as soon as it is garbage.
    EarlyCollections,
    ReversedSets,
    ScatteredSets,
    /// Equal immutable values are one object.
    SharedImmutables,
    /// Every literal and computed value is a new object.
    FreshImmutables,
    /// Containers and `None` hash otherwise, and numbers as on a 32-bit machine. Strings follow
    /// `PYTHONHASHSEED`.
    OtherHashes,
    OtherMessages,
}

static VARIATION: Global<Cell<Option<Variation>>> = Global::new(Cell::new(None));

/// Comes before the interpreter starts, since hashes and positions in sets are remembered.
pub fn vary(variation: Variation) {
    VARIATION.set(Some(variation));
}

/// Comes just before the program runs. Some variations work by watching it.
pub fn begin_program() {
    match VARIATION.get() {
        Some(Variation::EarlyCollections) => observer::install(finalizers::EagerCollector::start()),
        Some(Variation::FreshImmutables) => observer::install(identity::Copier::start()),
        _ => {}
    }
}

#[inline(always)]
fn is_varied(variation: Variation) -> bool {
    let is_varied = VARIATION.get() == Some(variation);
    if is_varied {
        std::hint::cold_path();
    }
    is_varied
}

/// Which entry of a set's table is visited at each position, if not the one with that index.
/// The result is to be masked.
#[inline(always)]
pub(crate) fn set_order() -> Option<fn(usize) -> usize> {
    match VARIATION.get()? {
        Variation::ReversedSets => Some(|position| !position),
        Variation::ScatteredSets => Some(|position| position.wrapping_mul(5).wrapping_add(2)),
        _ => None,
    }
}

/// Stands for a hash, or a part of one, that no document fixes.
#[inline(always)]
pub(crate) fn arbitrary_hash(usual: u64) -> u64 {
    if is_varied(Variation::OtherHashes) { usual ^ 0x2545_f491_4f6c_dd1d } else { usual }
}

/// Numbers hash modulo one less than two to this power.
#[inline(always)]
pub(crate) fn hash_bits() -> u32 {
    if is_varied(Variation::OtherHashes) { 31 } else { 61 }
}

/// The text of an exception, a note or a warning that the interpreter has worded.
#[inline]
pub(crate) fn message(usual: Ref<Str>) -> Ref<Str> {
    if is_varied(Variation::OtherMessages) { Str::new("(another wording)") } else { usual }
}

/// The import system is written in Python, but its messages are the interpreter's too.
pub(crate) fn import_message(given: &Object) -> Option<Ref<Str>> {
    let usual = given.downcast::<Str>().filter(|_| is_varied(Variation::OtherMessages))?;
    let file = ceval::current_frame()?.code.filename.get();
    file.to_string().starts_with("<frozen importlib.").then(|| message(usual.clone()))
}
