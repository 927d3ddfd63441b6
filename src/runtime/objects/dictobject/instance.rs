//! The attributes of instances.
//!
//! An instance of a class with `INLINE_VALUES` starts without a `__dict__`. Its class numbers the
//! attribute names, and it keeps each value under that number. When a value does not fit, or the
//! `__dict__` is asked for, they all move into a dict: an object never has both.

use super::hash_key;
use crate::kernel::Managed;
use crate::objects::typeobject::Layout;
use crate::prelude::*;

const MAX_SHARED_KEYS: usize = 30;
/// Room for attributes that no instance has had yet.
const SPARE_VALUES: usize = 2;
/// The same before any instance has had an attribute, when less is known.
const FIRST_SPARE_VALUES: usize = 8;

/// The names of the inline values of a type's instances. Adding one modifies the type.
#[derive(Default)]
pub struct SharedKeys {
    /// Interned, and only ever appended to.
    names: RefCell<Vec<Ref<Str>>>,
}

impl Trace for SharedKeys {}

impl SharedKeys {
    /// CPython: Objects/dictobject.c:1217 _PyDictKeys_StringLookupSplit
    #[inline]
    pub fn index_of(&self, name: &Ref<Str>) -> Option<usize> {
        let names = self.names.borrow();
        if name.is_interned() {
            names.iter().position(|known| known.is(name))
        } else {
            names.iter().position(|known| **known == **name)
        }
    }

    fn len(&self) -> usize {
        self.names.borrow().len()
    }

    /// Appends a new name, unless there are too many.
    fn push(&self, name: &Ref<Str>) -> Option<usize> {
        let index = self.len();
        (index < MAX_SHARED_KEYS).then(|| {
            let name = name.clone().intern();
            self.names.borrow_mut().push(name);
            index
        })
    }
}

fn set_room_for_values(ty: &Type, count: usize) {
    ty.layout.set(Layout { inline_values: count.min(MAX_SHARED_KEYS) as u8, ..ty.layout.get() });
}

/// Gives a new class with `INLINE_VALUES` its first shared keys, from `__static_attributes__`.
///
/// CPython: Objects/dictobject.c:6788 _PyDict_NewKeysForClass
pub fn init_shared_keys(ty: &Ref<Type>) {
    let attributes = ty.dict().get_str(id!(__static_attributes__));
    if let Some(names) = attributes.as_ref().and_then(Object::downcast::<Tuple>) {
        for name in names.iter().filter_map(Object::downcast_exact::<Str>) {
            if ty.shared_keys.index_of(name).is_none() {
                ty.shared_keys.push(name);
            }
        }
    }
    let lineage = std::iter::successors(Some(ty.clone()), |ty| ty.base());
    let expected: usize = lineage.map(|ty| ty.shared_keys.len()).sum();
    set_room_for_values(ty, expected + FIRST_SPARE_VALUES);
}

/// Finds or adds a shared key, and fits the room in later instances to the keys.
///
/// CPython: Objects/dictobject.c:1832 insert_split_key
fn share_key(ty: &Ref<Type>, name: &Ref<Str>) -> Option<usize> {
    if !ty.has_flag(TypeFlags::INLINE_VALUES) || !name.is_exact() {
        return None;
    }
    let keys = &ty.shared_keys;
    let index = keys.index_of(name).or_else(|| keys.push(name).inspect(|_| ty.modified()));
    set_room_for_values(ty, keys.len() + SPARE_VALUES);
    index
}

/// The object's storage, if `name` is to be looked for among its inline values.
#[inline]
fn inline_storage<'a>(object: &'a Object, name: &Ref<Str>) -> Option<Managed<'a>> {
    object.managed().filter(|managed| !managed.dict().is_set() && name.is_exact())
}

/// Looks in the object's inline values or `__dict__`.
///
/// CPython: Objects/dictobject.c:7137 _PyObject_TryGetInstanceAttribute
#[inline]
pub fn get_instance_attribute(object: &Object, name: &Ref<Str>) -> PyResult<Option<Object>> {
    if let Some(managed) = inline_storage(object, name) {
        let index = object.ty().shared_keys.index_of(name);
        return Ok(index.and_then(|index| managed.inline_values().get(index)?.get()));
    }
    // With nowhere to look, the name is not even hashed.
    if object.managed().is_some_and(|it| !it.dict().is_set() && it.inline_values().is_empty()) {
        return Ok(None);
    }
    materialize_dict(object).map_or(Ok(None), |dict| dict.get(name.as_object()))
}

/// Stores at the index of a shared key and returns the old value, unless the object has a
/// `__dict__` or no room: then `value` is handed back.
///
/// CPython: Include/internal/pycore_dict.h:310 _PyDictValues_AddToInsertionOrder
#[inline(always)]
pub fn store_inline_value(
    object: &Object,
    index: usize,
    value: Object,
) -> Result<Option<Object>, Object> {
    let Some(managed) = object.managed().filter(|managed| !managed.dict().is_set()) else {
        return Err(value);
    };
    let Some(field) = managed.inline_values().get(index) else { return Err(value) };
    let old = field.replace(Some(value));
    if old.is_none() {
        let used = managed.inline_used().get();
        if let Some(place) = managed.inline_order().get(usize::from(used)) {
            place.set(index as u8);
            managed.inline_used().set(used + 1);
        }
    }
    Ok(old)
}

/// The indices of the inline values that are set, oldest first.
fn insertion_order(managed: Managed<'_>) -> &[Cell<u8>] {
    &managed.inline_order()[..usize::from(managed.inline_used().get())]
}

/// CPython: Objects/dictobject.c:2773 delete_index_from_values
fn take_inline_value(managed: Managed<'_>, index: usize) -> Option<Object> {
    let value = managed.inline_values().get(index)?.take()?;
    let order = insertion_order(managed);
    if let Some(position) = order.iter().position(|it| usize::from(it.get()) == index) {
        order[position..].windows(2).for_each(|pair| pair[0].set(pair[1].get()));
        managed.inline_used().set(order.len() as u8 - 1);
    }
    Some(value)
}

/// Stores or deletes in the inline values or `__dict__`. `false` if there was nothing to delete,
/// or the object has no such storage.
///
/// CPython: Objects/dictobject.c:7054 _PyObject_StoreInstanceAttribute
pub fn store_instance_attribute(
    object: &Object,
    name: &Ref<Str>,
    value: Option<&Object>,
) -> PyResult<bool> {
    let Some(value) = value else { return delete_instance_attribute(object, name) };
    // The class learns the name even if this instance cannot use it.
    if let Some(index) = share_key(&object.ty(), name)
        && store_inline_value(object, index, value.clone()).is_ok()
    {
        return Ok(true);
    }
    let Some(dict) = materialize_dict(object) else { return Ok(false) };
    dict.set(name, value)?;
    Ok(true)
}

fn delete_instance_attribute(object: &Object, name: &Ref<Str>) -> PyResult<bool> {
    if let Some(managed) = inline_storage(object, name) {
        let index = object.ty().shared_keys.index_of(name);
        return Ok(index.and_then(|index| take_inline_value(managed, index)).is_some());
    }
    let (Some(dict), name) = (materialize_dict(object), name.as_object()) else { return Ok(false) };
    Ok(dict.pop_known_hash(name, hash_key(name)?)?.is_some())
}

/// The object's `__dict__`, made from its inline values if need be. `None` if its type has none.
///
/// CPython: Objects/dictobject.c:6896 _PyObject_MaterializeManagedDict
pub fn materialize_dict(object: &Object) -> Option<Ref<Dict>> {
    let managed = object.managed()?;
    if let Some(dict) = managed.dict().get() {
        return Some(dict);
    }
    let ty = object.ty();
    if !ty.layout.get().has_dict {
        return None;
    }
    let (order, names) = (insertion_order(managed), ty.shared_keys.names.borrow());
    let dict = Dict::with_capacity(order.len());
    for index in order.iter().map(|index| usize::from(index.get())) {
        if let (Some(name), Some(value)) = (names.get(index), managed.inline_values()[index].take())
        {
            // Exact strings compare without error, and so few need next to no memory.
            let _ = dict.set(name, value);
        }
    }
    managed.inline_used().set(0);
    managed.dict().set(Some(dict.clone()));
    Some(dict)
}

/// Replaces or deletes the `__dict__`, and the inline values with it.
///
/// CPython: Objects/dictobject.c:7374 _PyObject_SetManagedDict
pub fn set_managed_dict(object: &Object, dict: Option<Ref<Dict>>) {
    let Some(managed) = object.managed() else { return };
    managed.inline_used().set(0);
    let old_values: Vec<Object> = managed.inline_values().iter().filter_map(Field::take).collect();
    managed.dict().set(dict);
    drop(old_values);
}

/// CPython: Objects/dictobject.c:7216 _PyObject_IsInstanceDictEmpty
pub fn is_instance_dict_empty(object: &Object) -> bool {
    object.managed().is_none_or(|managed| {
        managed.inline_used().get() == 0 && managed.dict().get().is_none_or(|dict| dict.is_empty())
    })
}
