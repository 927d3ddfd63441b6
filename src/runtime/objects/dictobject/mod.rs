//! `dict`.

use crate::prelude::*;

#[derive(Trace)]
pub struct Dict;

impl Dict {
    pub fn new() -> Ref<Dict> {
        todo!()
    }
    pub fn len(&self) -> usize {
        todo!()
    }
    pub fn is_empty(&self) -> bool {
        todo!()
    }
    pub fn get(&self, key: &Object) -> PyResult<Option<Object>> {
        todo!()
    }
    /// C's `PyDict_GetItem` for a string: an error in comparing with another key is a miss.
    pub fn get_str(&self, key: &Ref<Str>) -> Option<Object> {
        todo!()
    }
    pub fn contains(&self, key: &Object) -> PyResult<bool> {
        todo!()
    }
    pub fn set(&self, key: impl Into<Object>, value: impl Into<Object>) -> PyResult<()> {
        todo!()
    }
    pub fn set_default(&self, key: &Object, value: &Object) -> PyResult<Object> {
        todo!()
    }
    /// `PyDict_DelItem`: raises `KeyError`.
    pub fn del(&self, key: &Object) -> PyResult<()> {
        todo!()
    }
    pub fn pop(&self, key: &Object) -> PyResult<Option<Object>> {
        todo!()
    }
    pub fn clear(&self) {
        todo!()
    }
    /// `PyDict_Next`: by position, so the dict may change meanwhile.
    pub fn iter(&self) -> impl Iterator<Item = (Object, Object)> {
        [].into_iter()
    }
    pub fn keys(&self) -> Ref<List> {
        todo!()
    }

    /// Changes whenever a key is added or removed. `None` unless all keys are exact strings.
    pub fn keys_version(&self) -> Option<u32> {
        todo!()
    }
    /// Whether `keys_version` gave `version`, and nothing has changed it since.
    pub fn has_keys_version(&self, version: u32) -> bool {
        todo!()
    }
    /// The position of a key among the entries, if all keys are exact strings. Runs no code.
    pub fn index_of(&self, key: &Ref<Str>) -> Option<usize> {
        todo!()
    }
    /// The value at a position, if the keys still have that version.
    pub fn value_at(&self, version: u32, index: usize) -> Option<Object> {
        todo!()
    }
    /// The value at a position, if the key there is `key` itself.
    pub fn get_with_hint(&self, index: usize, key: &Ref<Str>) -> Option<Object> {
        todo!()
    }
    /// Replaces the value at a position and returns the old one, if the key there is `key` itself.
    pub fn replace_with_hint(
        &self,
        index: usize,
        key: &Ref<Str>,
        value: &Object,
    ) -> Option<Object> {
        todo!()
    }
}

impl Ref<Dict> {
    pub fn copy(&self) -> PyResult<Ref<Dict>> {
        todo!()
    }
    pub fn update(&self, other: &Object) -> PyResult<()> {
        todo!()
    }
}

/// The names of the inline values of a type's instances. Adding one modifies the type.
#[derive(Trace, Default)]
pub struct SharedKeys;

impl SharedKeys {
    pub fn index_of(&self, name: &Ref<Str>) -> Option<usize> {
        todo!()
    }
}

/// Gives a new class with `INLINE_VALUES` its first shared keys, from `__static_attributes__`.
pub fn init_shared_keys(ty: &Ref<Type>) {
    todo!()
}
/// Looks in the object's inline values or `__dict__`.
pub fn get_instance_attribute(object: &Object, name: &Ref<Str>) -> PyResult<Option<Object>> {
    todo!()
}
/// Stores or deletes in the inline values or `__dict__`. `false` if there was nothing to delete.
pub fn store_instance_attribute(
    object: &Object,
    name: &Ref<Str>,
    value: Option<&Object>,
) -> PyResult<bool> {
    todo!()
}
/// The object's `__dict__`, made from its inline values, which stay empty from then on.
pub fn materialize_dict(object: &Object) -> Option<Ref<Dict>> {
    todo!()
}

#[builtin_type(Dict, tag = DICT)]
pub static DICT_TYPE: BuiltinType = TypeSpec { name: "dict" };

/// What a merge does with a key that is there already.
#[derive(Clone, Copy, PartialEq)]
pub enum OnDuplicate {
    Keep,
    Replace,
    /// Raises `KeyError` with the key.
    Raise,
}

impl Dict {
    pub fn with_capacity(capacity: usize) -> Ref<Dict> {
        todo!()
    }
    /// An empty instance of a subclass.
    pub fn with_type(cls: &Ref<Type>) -> Ref<Dict> {
        todo!()
    }
    pub fn get_known_hash(&self, key: &Object, hash: Hash) -> PyResult<Option<Object>> {
        todo!()
    }
    pub fn set_known_hash(&self, key: Object, hash: Hash, value: Object) -> PyResult<()> {
        todo!()
    }
    pub fn pop_known_hash(&self, key: &Object, hash: Hash) -> PyResult<Option<Object>> {
        todo!()
    }
    pub fn values(&self) -> Ref<List> {
        todo!()
    }
    pub fn items(&self) -> Ref<List> {
        todo!()
    }
    /// `_PyDict_HasOnlyStringKeys`.
    pub fn has_only_string_keys(&self) -> bool {
        todo!()
    }
}

impl Ref<Dict> {
    /// `_PyDict_MergeEx`.
    pub fn merge(&self, other: &Object, on_duplicate: OnDuplicate) -> PyResult<()> {
        todo!()
    }
}

/// Stores at the index of a shared key and returns the old value, unless the object has a
/// `__dict__` or no room: then `value` is handed back.
pub fn store_inline_value(
    object: &Object,
    index: usize,
    value: Object,
) -> Result<Option<Object>, Object> {
    todo!()
}
/// `_PyObject_SetManagedDict`: replaces or deletes the `__dict__`, and the inline values with it.
pub fn set_managed_dict(object: &Object, dict: Option<Ref<Dict>>) {
    todo!()
}
/// `_PyObject_IsInstanceDictEmpty`.
pub fn is_instance_dict_empty(object: &Object) -> bool {
    todo!()
}
