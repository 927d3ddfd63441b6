//! The `_functools` module: `reduce`, `cmp_to_key`, `partial` and the cache behind `lru_cache`.

mod lru_cache;
mod partial;

use pyspec_runtime::objects::classobject::Method;
use pyspec_runtime::objects::object::generic_get_attr;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;

/// Binds a callable that is found on a class, as a function would be bound.
///
/// CPython: Modules/_functoolsmodule.c:362 partial_descr_get
#[slot]
fn bind_as_method(this: &Object, instance: Option<&Object>, _owner: Option<&Object>) -> Object {
    match instance.filter(|instance| !instance.is_none()) {
        Some(instance) => Method::new(this.clone(), instance.clone()).into(),
        None => this.clone(),
    }
}

fn require_callable(function: &Object) -> PyResult<()> {
    if function.is_callable() {
        Ok(())
    } else {
        Err(type_error!("the first argument must be callable"))
    }
}

/// CPython: Modules/_functoolsmodule.c:809 keyobject
#[derive(Trace)]
pub struct KeyWrapper {
    compare: Field<Object>,
    /// Empty in the key function itself.
    object: Field<Option<Object>>,
}

/// CPython: Modules/_functoolsmodule.c:891 keyobject_call
#[clinic(K(self, obj), parse_tuple)]
fn wrap_key(this: &KeyWrapper, object: &Object) -> Ref<KeyWrapper> {
    Ref::new(KeyWrapper { compare: this.compare.get().into(), object: Some(object.clone()).into() })
}

#[slot]
fn keyobject_call(this: &Object, args: Args<'_>) -> PyResult<Object> {
    wrap_key::call(this, args)
}

/// CPython: Modules/_functoolsmodule.c:912 keyobject_richcompare
#[slot]
fn keyobject_richcompare(this: &KeyWrapper, other: &Object, op: CompareOp) -> PyResult<Object> {
    let other = other
        .downcast::<KeyWrapper>()
        .ok_or_else(|| type_error!("other argument must be K instance"))?;
    let (Some(left), Some(right)) = (this.object.get(), other.object.get()) else {
        return Err(error!(AttributeError, "object"));
    };
    this.compare.get().call(&[left, right])?.rich_compare(&0.into(), op)
}

/// CPython: Modules/_functoolsmodule.c:854 keyobject_text_signature
#[slot]
fn keyobject_text_signature(_this: &Object) -> Ref<Str> {
    Str::new("(obj)")
}

/// CPython: Modules/_functoolsmodule.c:882 keyobject_type_spec
#[builtin_type(KeyWrapper)]
pub static KEY_WRAPPER_TYPE: BuiltinType = TypeSpec {
    name: "functools.KeyWrapper",
    basicsize: 32,
    flags: HEAPTYPE | IMMUTABLETYPE | HAVE_GC | DISALLOW_INSTANTIATION,
    tp_call: keyobject_call,
    tp_getattro: generic_get_attr,
    tp_richcompare: keyobject_richcompare,
    members: [writable("obj", object, "The value that is compared.")],
    getset: [("__text_signature__", keyobject_text_signature)],
};

/// A key function for sorting by `mycmp(a, b)`, whose sign tells the order of a and b.
///
/// CPython: Modules/_functoolsmodule.c:955 _functools_cmp_to_key_impl
#[clinic(cmp_to_key(mycmp))]
fn functools_cmp_to_key(compare: &Object) -> Ref<KeyWrapper> {
    Ref::new(KeyWrapper { compare: compare.clone().into(), object: Field::default() })
}

/// Folds the items into one value, from the left.
///
/// reduce(f, [a, b, c]) is f(f(a, b), c). If `initial` is given, it comes before
/// the first item, and so is the result when there are none.
///
/// CPython: Modules/_functoolsmodule.c:992 _functools_reduce_impl
#[clinic(reduce(function, iterable, /, initial=?))]
fn functools_reduce(
    function: &Object,
    iterable: &Object,
    initial: Option<&Object>,
) -> PyResult<Object> {
    let items = iterable.iterate().catch(&exc::TypeError)?;
    let mut result = initial.cloned();
    for item in items.ok_or_else(|| type_error!("reduce() arg 2 must support iteration"))? {
        result = Some(match result {
            Some(total) => function.call(&[total, item?])?,
            None => item?,
        });
    }
    result.ok_or_else(|| type_error!("reduce() of empty iterable with no initial value"))
}

/// CPython: Modules/_functoolsmodule.c:1832 _functools_exec
fn functools_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("Placeholder", partial::placeholder())?;
    module.add("partial", &partial::PARTIAL_TYPE)?;
    module.add("_lru_cache_wrapper", &lru_cache::LRU_CACHE_TYPE)
}

/// The native part of the functools module.
///
/// CPython: Modules/_functoolsmodule.c:152 _functools_module
#[builtin_module]
pub static FUNCTOOLS_MODULE: ModuleDef = ModuleDef {
    name: "_functools",
    hidden_types: [KEY_WRAPPER_TYPE, lru_cache::LINK_TYPE],
    methods: [functools_reduce, functools_cmp_to_key],
    types: [partial::PLACEHOLDER_TYPE],
    exec: functools_exec,
};
