//! Weak references.

use crate::kernel::Weak;
use crate::prelude::*;

/// Calls back the weak references to an object that has died. They are dead already.
pub fn object_died(watchers: Vec<Weak>) {
    todo!()
}
