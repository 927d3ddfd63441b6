//! Weak references.
//!
//! The kernel keeps a list of watchers beside each target, which is C's list read from its tail:
//! the oldest first, then the shared proxy, and the shared reference last. Entries for references
//! that have died or been cleared stay in it until they are in the way.

mod proxy;

pub use proxy::{CALLABLE_PROXY_TYPE, PROXY_TYPE};

use crate::kernel::Weak;
use crate::objects::genericaliasobject::class_getitem;
use crate::prelude::*;
use crate::python::choices;
use crate::python::getargs::{check_no_keywords, check_positional};

/// A weak reference or a proxy. Rust code that needs no callback uses `kernel::Weak` instead.
///
/// CPython: Include/cpython/weakrefobject.h:8 _PyWeakReference
#[derive(Trace)]
pub struct WeakRef {
    /// The collector empties it early, while the target still exists.
    target: Field<Option<Weak>>,
    callback: Field<Option<Object>>,
    /// Kept so that a dead reference can still be found in a dict.
    hash: Cell<Option<Hash>>,
}

/// The kinds of reference, in their order towards the head of a target's list.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Rank {
    Unshared,
    /// A proxy without a callback, of which a target has at most one.
    SharedProxy,
    /// Likewise an exact `ref`.
    SharedRef,
}

impl Rank {
    /// CPython: Objects/weakrefobject.c:368 is_basic_ref_or_proxy
    fn of(ty: &Ref<Type>, has_callback: bool) -> Self {
        match ty {
            _ if has_callback => Self::Unshared,
            _ if ty.is(WEAKREF_TYPE.get()) => Self::SharedRef,
            _ if proxy::is_proxy_type(ty) => Self::SharedProxy,
            _ => Self::Unshared,
        }
    }
}

/// The reference behind an entry of a list of watchers, unless it is dead or cleared.
fn watching(watcher: &Weak) -> Option<Ref<WeakRef>> {
    watcher.upgrade()?.into_downcast::<WeakRef>().ok().filter(|it| it.target.is_set())
}

impl WeakRef {
    /// CPython: Objects/weakrefobject.c:920 PyWeakref_NewRef
    pub fn new(target: &Object, callback: Option<&Object>) -> PyResult<Ref<WeakRef>> {
        Self::get_or_create(WEAKREF_TYPE.get(), target, callback)
    }

    /// CPython: Objects/weakrefobject.c:927 PyWeakref_NewProxy
    pub fn new_proxy(target: &Object, callback: Option<&Object>) -> PyResult<Ref<WeakRef>> {
        let ty = if target.is_callable() { &CALLABLE_PROXY_TYPE } else { &PROXY_TYPE };
        Self::get_or_create(ty.get(), target, callback)
    }

    /// CPython: Objects/weakrefobject.c:411 get_or_create_weakref
    fn get_or_create(
        ty: &Ref<Type>,
        target: &Object,
        callback: Option<&Object>,
    ) -> PyResult<Ref<WeakRef>> {
        if !target.ty().has_weaklist() {
            return Err(type_error!(
                "cannot create weak reference to '{}' object",
                target.type_name()
            ));
        }
        choices::keep_weak_target(target);
        let callback = callback.filter(|callback| !callback.is_none()).cloned();
        let (rank, target) = (Rank::of(ty, callback.is_some()), Weak::new(target));
        let mut watchers = target.watchers().borrow_mut();

        let mut position = watchers.len();
        for index in (0..watchers.len()).rev() {
            match watching(&watchers[index]) {
                None => drop(watchers.remove(index)),
                Some(existing) => match Rank::of(&existing.ty(), existing.callback.is_set()) {
                    other if other > rank => {}
                    other if other == rank && rank != Rank::Unshared => return Ok(existing),
                    _ => break,
                },
            }
            position = index;
        }

        let payload = Self {
            target: Some(target.clone()).into(),
            callback: callback.into(),
            hash: Cell::new(None),
        };
        let reference = Ref::with_type(ty, payload);
        watchers.insert(position, Weak::new(reference.as_object()));
        if watchers.len() == watchers.capacity() {
            watchers.retain(|watcher| watching(watcher).is_some());
            let live = watchers.len();
            watchers.reserve(live);
        }
        Ok(reference)
    }

    /// CPython: Objects/weakrefobject.c:951 PyWeakref_GetRef
    #[inline]
    pub fn get(&self) -> Option<Object> {
        self.target.get()?.upgrade()
    }

    /// Makes the reference dead. It keeps its callback.
    ///
    /// CPython: Objects/weakrefobject.c:133 _PyWeakref_ClearRef
    pub fn clear(&self) {
        self.target.set(None);
    }

    pub fn callback(&self) -> Option<Object> {
        self.callback.get()
    }
}

/// The weak references to `object`: the shared ones, and then the rest from newest to oldest.
pub fn references_to(object: &Object) -> Vec<Ref<WeakRef>> {
    let Some(target) = Weak::existing(object) else { return Vec::new() };
    target.watchers().borrow().iter().rev().filter_map(watching).collect()
}

/// The value of `__weakref__`: the first weak reference to `object`.
pub fn first_reference(object: &Object) -> Option<Ref<WeakRef>> {
    Weak::existing(object)?.watchers().borrow().iter().rev().find_map(watching)
}

/// Calls back the weak references to an object that has died. They are dead already, and all
/// of them lose their callbacks before the first is called.
///
/// CPython: Objects/weakrefobject.c:1007 PyObject_ClearWeakRefs
pub fn object_died(watchers: Vec<Weak>) {
    let references = watchers.iter().rev().filter_map(watching).inspect(|it| it.clear());
    let mut calls: Vec<_> = references.filter_map(|it| Some((it.callback.take()?, it))).collect();
    for (callback, reference) in &calls {
        if let Err(error) = callback.call(args![reference]) {
            error.write_unraisable_about(
                "Exception ignored while calling weakref callback",
                callback,
            );
        }
    }
    calls.reverse();
}

/// CPython: Objects/weakrefobject.c:172 weakref_vectorcall
#[slot]
fn weakref_call(this: &WeakRef, args: Args<'_>) -> PyResult<Object> {
    check_no_keywords("weakref", args)?;
    check_positional("weakref", args.values.len(), 0, 0)?;
    Ok(this.get().into())
}

/// CPython: Objects/weakrefobject.c:190 weakref_hash_lock_held
#[slot]
fn weakref_hash(this: &WeakRef) -> PyResult<Hash> {
    if let Some(hash) = this.hash.get() {
        return Ok(hash);
    }
    check_recursion(" while hashing a weak reference")?;
    let hash = this.get().ok_or_else(|| type_error!("weak object has gone away"))?.hash()?;
    this.hash.set(Some(hash));
    Ok(hash)
}

/// What the `repr` of a reference or a proxy says of its target.
fn describe(target: Option<&Object>) -> PyResult<Ref<Str>> {
    let Some(target) = target else { return Ok(Str::new("dead")) };
    let name = target.ty().fully_qualified_name()?;
    try_format!("to '{name}' at {:#x}", target.address())
}

/// CPython: Objects/weakrefobject.c:216 weakref_repr
#[slot]
fn weakref_repr(this: &Ref<WeakRef>) -> PyResult<Ref<Str>> {
    let (address, target) = (this.as_object().address(), this.get());
    let name = target.as_ref().map_or(Ok(None), |target| target.lookup_special(id!(__name__)))?;
    let target = describe(target.as_ref())?;
    Ok(match name.as_ref().and_then(Object::downcast::<Str>) {
        Some(name) => str_format!("<weakref at {address:#x}; {target} ({name})>"),
        None => str_format!("<weakref at {address:#x}; {target}>"),
    })
}

/// Live references compare as their targets do. A dead one equals only itself.
///
/// CPython: Objects/weakrefobject.c:245 weakref_richcompare
#[slot]
fn weakref_richcompare(this: &Ref<WeakRef>, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<WeakRef>().filter(|_| op.is_equality()) else {
        return Ok(not_implemented());
    };
    match (this.get(), other.get()) {
        (Some(left), Some(right)) => left.rich_compare(&right, op),
        _ => Ok(op.apply(this.is(other), true).into()),
    }
}

/// Keywords are left to `__init__`, which a subclass may replace.
///
/// CPython: Objects/weakrefobject.c:463 weakref___new__
#[slot]
fn weakref_new(cls: &Ref<Type>, args: Args<'_>) -> PyResult<Ref<WeakRef>> {
    let args = args.positional();
    check_positional("__new__", args.len(), 1, 2)?;
    WeakRef::get_or_create(cls, &args[0], args.get(1))
}

/// CPython: Objects/weakrefobject.c:473 weakref___init__
#[slot]
fn weakref_init(_this: &Object, args: Args<'_>) -> PyResult<()> {
    check_no_keywords("ref", args)?;
    check_positional("__init__", args.values.len(), 1, 2)
}

/// CPython: Objects/weakrefobject.c:499 _PyWeakref_RefType
#[builtin_type(WeakRef)]
pub static WEAKREF_TYPE: BuiltinType = TypeSpec {
    name: "weakref.ReferenceType",
    basicsize: 64,
    flags: HAVE_GC | HAVE_VECTORCALL | BASETYPE,
    tp_repr: weakref_repr,
    tp_hash: weakref_hash,
    tp_call: weakref_call,
    tp_richcompare: weakref_richcompare,
    tp_init: weakref_init,
    tp_new: weakref_new,
    methods: [class_getitem],
    members: [readonly("__callback__", callback)],
};
