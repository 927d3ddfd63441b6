//! Handles that do not keep their object alive. They are kept in a table beside the heap, so
//! an object that has none pays nothing.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ptr::NonNull;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::header::{Flags, Header};
use super::{Global, Object};

struct Anchor {
    target: Cell<Option<NonNull<Header>>>,
    watchers: RefCell<Vec<Weak>>,
}

static ANCHORS: Global<RefCell<FxHashMap<usize, Weak>>> =
    Global::new(RefCell::new(HashMap::with_hasher(FxBuildHasher)));

/// A weak handle. All those to one object are clones of one another.
#[derive(Clone)]
pub struct Weak(Rc<Anchor>);

impl Weak {
    pub fn new(target: &Object) -> Self {
        target.header().set(Flags::WEAKLY_REFERENCED, true);
        let anchor = || Anchor { target: Cell::new(Some(target.0)), watchers: RefCell::default() };
        ANCHORS
            .borrow_mut()
            .entry(target.address())
            .or_insert_with(|| Self(anchor().into()))
            .clone()
    }

    /// The handle to `target`, if one has been made.
    pub fn existing(target: &Object) -> Option<Self> {
        let flagged = target.header().has(Flags::WEAKLY_REFERENCED);
        flagged.then(|| ANCHORS.borrow().get(&target.address()).cloned())?
    }

    #[inline]
    pub fn upgrade(&self) -> Option<Object> {
        let target = self.0.target.get()?;
        // SAFETY: the target is reset before the object is freed. At zero it is being freed.
        unsafe { (target.as_ref().count.get() != 0).then(|| Object::retain(target)) }
    }

    /// Whether both were made for the same object.
    pub fn same_target(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    /// The Python weak references to the target: C's `tp_weaklist`.
    pub fn watchers(&self) -> &RefCell<Vec<Weak>> {
        &self.0.watchers
    }
}

impl Object {
    /// Kills the weak handles to a dying object, and returns their watchers.
    pub(super) fn sever_weak_handles(&self) -> Vec<Weak> {
        self.header().set(Flags::WEAKLY_REFERENCED, false);
        let Some(weak) = ANCHORS.borrow_mut().remove(&self.address()) else { return Vec::new() };
        weak.0.target.set(None);
        weak.0.watchers.take()
    }
}
