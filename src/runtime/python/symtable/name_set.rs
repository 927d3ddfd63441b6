//! The sets of names that a block hands down to those inside it.
//!
//! CPython copies them for every block. These are persistent, so a copy costs nothing. They offer
//! no iteration, so nothing can depend on their order.

use pyspec_parser::ast::Identifier;
use rustc_hash::FxBuildHasher;

#[derive(Clone, Default)]
pub(super) struct NameSet(im::HashSet<Identifier, FxBuildHasher>);

impl NameSet {
    pub fn contains(&self, name: &Identifier) -> bool {
        self.0.contains(name)
    }

    pub fn insert(&mut self, name: Identifier) {
        self.0.insert(name);
    }

    pub fn remove(&mut self, name: &Identifier) {
        // Removing copies the shared nodes even if the name is absent.
        if self.contains(name) {
            self.0.remove(name);
        }
    }
}
