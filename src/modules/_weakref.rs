//! The `_weakref` module, on which `weakref` is built.

use pyspec_runtime::objects::weakrefobject::{
    CALLABLE_PROXY_TYPE, PROXY_TYPE, WEAKREF_TYPE, WeakRef, references_to,
};
use pyspec_runtime::prelude::*;

/// How many weak references and proxies there are to `object`.
///
/// CPython: Modules/_weakref.c:26 _weakref_getweakrefcount_impl
#[clinic(getweakrefcount(object, /))]
fn weakref_getweakrefcount(object: &Object) -> usize {
    references_to(object).len()
}

/// CPython: Modules/_weakref.c:34 is_dead_weakref
fn is_dead_weakref(value: &Object) -> PyResult<bool> {
    Ok(value.downcast::<WeakRef>().ok_or_else(|| type_error!("not a weakref"))?.get().is_none())
}

/// Deletes `dct[key]` if it is a dead weak reference, with no other thread running in between.
///
/// CPython: Modules/_weakref.c:55 _weakref__remove_dead_weakref_impl
#[clinic(_remove_dead_weakref(dct, key, /))]
fn weakref_remove_dead_weakref(dict: &Dict, key: &Object) -> PyResult<()> {
    dict.del_if(key, is_dead_weakref)
}

/// A list of the weak references and proxies to `object`.
///
/// CPython: Modules/_weakref.c:75 _weakref_getweakrefs
#[clinic(getweakrefs(object, /))]
fn weakref_getweakrefs(object: &Object) -> Ref<List> {
    List::new(references_to(object).into_iter().map(Object::from).collect())
}

/// A stand-in for `object` that does not keep it alive.
///
/// When the object dies, `callback` is called with the proxy.
///
/// CPython: Modules/_weakref.c:126 _weakref_proxy_impl
#[clinic(proxy(object, callback=None, /))]
fn weakref_proxy(object: &Object, callback: Option<&Object>) -> PyResult<Ref<WeakRef>> {
    WeakRef::new_proxy(object, callback)
}

/// CPython: Modules/_weakref.c:143 weakref_exec
fn weakref_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("ref", &WEAKREF_TYPE)?;
    module.add("ReferenceType", &WEAKREF_TYPE)?;
    module.add("ProxyType", &PROXY_TYPE)?;
    module.add("CallableProxyType", &CALLABLE_PROXY_TYPE)
}

/// The native part of the weakref module.
///
/// CPython: Modules/_weakref.c:171 weakrefmodule
#[builtin_module]
pub static WEAKREF_MODULE: ModuleDef = ModuleDef {
    name: "_weakref",
    methods: [
        weakref_getweakrefcount,
        weakref_remove_dead_weakref,
        weakref_getweakrefs,
        weakref_proxy,
    ],
    exec: weakref_exec,
};
