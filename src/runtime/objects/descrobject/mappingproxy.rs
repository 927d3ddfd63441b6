//! `mappingproxy`, the read-only view that a type gives of its dictionary.

use crate::objects::genericaliasobject::class_getitem;
use crate::prelude::*;

/// CPython: Objects/descrobject.c:1039 mappingproxyobject
#[derive(Trace)]
pub struct MappingProxy {
    pub mapping: Object,
}

impl MappingProxy {
    /// CPython: Objects/descrobject.c:1280 PyDictProxy_New
    pub fn new(mapping: Object) -> PyResult<Ref<Self>> {
        if !mapping::check(&mapping)
            || mapping.is_instance::<List>()
            || mapping.is_instance::<Tuple>()
        {
            let found = mapping.type_name();
            return Err(type_error!("mappingproxy() argument must be a mapping, not {found}"));
        }
        Ok(Ref::new(Self { mapping }))
    }

    /// The mapping, for an operation that would recurse as deep as proxies are nested.
    fn inner(&self) -> PyResult<&Object> {
        check_recursion("")?;
        Ok(&self.mapping)
    }
}

/// CPython: Objects/descrobject.c:1263 mappingproxy_new_impl
#[clinic(mappingproxy(cls, mapping), new = MAPPING_PROXY_TYPE)]
fn mappingproxy_new(_cls: &Object, mapping: &Object) -> PyResult<Ref<MappingProxy>> {
    MappingProxy::new(mapping.clone())
}

/// CPython: Objects/descrobject.c:1045 mappingproxy_len
#[slot]
fn mappingproxy_len(this: &MappingProxy) -> PyResult<usize> {
    this.inner()?.length()
}

/// CPython: Objects/descrobject.c:1052 mappingproxy_getitem
#[slot]
fn mappingproxy_getitem(this: &MappingProxy, key: &Object) -> PyResult<Object> {
    this.inner()?.get_item(key)
}

/// CPython: Objects/descrobject.c:1065 mappingproxy_or
#[slot]
fn mappingproxy_or(left: &Object, right: &Object) -> PyResult<Object> {
    fn unwrap(operand: &Object) -> PyResult<&Object> {
        operand.downcast::<MappingProxy>().map_or(Ok(operand), |proxy| proxy.inner())
    }
    number::or(unwrap(left)?, unwrap(right)?)
}

/// CPython: Objects/descrobject.c:1077 mappingproxy_ior
#[slot]
fn mappingproxy_ior(this: &Object, _other: &Object) -> PyResult<Object> {
    Err(type_error!("'|=' is not supported by {}; use '|' instead", this.type_name()))
}

/// CPython: Objects/descrobject.c:1089 mappingproxy_contains
#[slot]
fn mappingproxy_contains(this: &MappingProxy, key: &Object) -> PyResult<bool> {
    sequence::contains(this.inner()?, key)
}

/// Gives the value of `key`, or `default` if there is none.
///
/// CPython: Objects/descrobject.c:1112 mappingproxy_get
#[clinic(get(self, key, default=None, /))]
fn mappingproxy_get(this: &MappingProxy, key: &Object, default: &Object) -> PyResult<Object> {
    this.mapping.call_method(id!(get), args![key, default])
}

/// Gives a view of the mapping's keys.
///
/// CPython: Objects/descrobject.c:1131 mappingproxy_keys
#[clinic(keys(self))]
fn mappingproxy_keys(this: &MappingProxy) -> PyResult<Object> {
    this.mapping.call_method(id!(keys), &[])
}

/// Gives a view of the mapping's values.
///
/// CPython: Objects/descrobject.c:1138 mappingproxy_values
#[clinic(values(self))]
fn mappingproxy_values(this: &MappingProxy) -> PyResult<Object> {
    this.mapping.call_method(id!(values), &[])
}

/// Gives a view of the mapping's (key, value) pairs.
///
/// CPython: Objects/descrobject.c:1145 mappingproxy_items
#[clinic(items(self))]
fn mappingproxy_items(this: &MappingProxy) -> PyResult<Object> {
    this.mapping.call_method(id!(items), &[])
}

/// Copies the mapping itself, but not its values.
///
/// CPython: Objects/descrobject.c:1152 mappingproxy_copy
#[clinic(copy(self))]
fn mappingproxy_copy(this: &MappingProxy) -> PyResult<Object> {
    this.mapping.call_method(id!(copy), &[])
}

/// Iterates over the keys, last first.
///
/// CPython: Objects/descrobject.c:1159 mappingproxy_reversed
#[clinic(__reversed__(self))]
fn mappingproxy_reversed(this: &MappingProxy) -> PyResult<Object> {
    this.mapping.call_method(id!(__reversed__), &[])
}

/// CPython: Objects/descrobject.c:1197 mappingproxy_getiter
#[slot]
fn mappingproxy_getiter(this: &MappingProxy) -> PyResult<Object> {
    this.inner()?.get_iter()
}

/// CPython: Objects/descrobject.c:1204 mappingproxy_hash
#[slot]
fn mappingproxy_hash(this: &MappingProxy) -> PyResult<Hash> {
    this.inner()?.hash()
}

/// CPython: Objects/descrobject.c:1211 mappingproxy_str
#[slot]
fn mappingproxy_str(this: &MappingProxy) -> PyResult<Ref<Str>> {
    this.mapping.str()
}

/// CPython: Objects/descrobject.c:1218 mappingproxy_repr
#[slot]
fn mappingproxy_repr(this: &MappingProxy) -> PyResult<Ref<Str>> {
    try_format!("mappingproxy({})", this.mapping.repr()?)
}

/// CPython: Objects/descrobject.c:1233 mappingproxy_richcompare
#[slot]
fn mappingproxy_richcompare(
    this: &MappingProxy,
    other: &Object,
    op: CompareOp,
) -> PyResult<Object> {
    this.mapping.rich_compare(other, op)
}

/// A view through which a mapping can be read but not changed.
///
/// CPython: Objects/descrobject.c:1997 PyDictProxy_Type
#[builtin_type(MappingProxy)]
pub static MAPPING_PROXY_TYPE: BuiltinType = TypeSpec {
    name: "mappingproxy",
    basicsize: 24,
    flags: HAVE_GC | MAPPING,
    tp_repr: mappingproxy_repr,
    tp_hash: mappingproxy_hash,
    tp_str: mappingproxy_str,
    tp_richcompare: mappingproxy_richcompare,
    tp_iter: mappingproxy_getiter,
    tp_new: mappingproxy_new,
    nb_or: mappingproxy_or,
    nb_inplace_or: mappingproxy_ior,
    mp_length: mappingproxy_len,
    mp_subscript: mappingproxy_getitem,
    sq_contains: mappingproxy_contains,
    methods: [
        mappingproxy_get,
        mappingproxy_keys,
        mappingproxy_values,
        mappingproxy_items,
        mappingproxy_copy,
        class_getitem,
        mappingproxy_reversed,
    ],
};
