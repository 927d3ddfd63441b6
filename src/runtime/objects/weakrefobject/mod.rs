//! Weak references.

use crate::kernel::Weak;
use crate::prelude::*;

/// Calls back the weak references to an object that has died. They are dead already.
pub fn object_died(watchers: Vec<Weak>) {
    todo!()
}

/// A weak reference or a proxy. Rust code that needs no callback uses `kernel::Weak` instead.
#[derive(Trace)]
pub struct WeakRef;

impl WeakRef {
    /// `PyWeakref_NewRef`.
    pub fn new(target: &Object, callback: Option<&Object>) -> PyResult<Ref<WeakRef>> {
        todo!()
    }
    /// `PyWeakref_NewProxy`.
    pub fn new_proxy(target: &Object, callback: Option<&Object>) -> PyResult<Ref<WeakRef>> {
        todo!()
    }
    /// `PyWeakref_GetRef`.
    pub fn get(&self) -> Option<Object> {
        todo!()
    }
}

#[builtin_type(WeakRef)]
pub static WEAKREF_TYPE: BuiltinType = TypeSpec { name: "weakref.ReferenceType" };

/// The value of `__weakref__`: the first weak reference to `object`.
pub fn first_reference(object: &Object) -> Option<Ref<WeakRef>> {
    todo!()
}
