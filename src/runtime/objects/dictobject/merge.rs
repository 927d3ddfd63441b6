//! Filling a dict from another collection.

use super::table::{estimate_size, usable_fraction};
use super::{Entry, dict_iter};
use crate::prelude::*;

/// What a merge does with a key that is there already.
#[derive(Clone, Copy, PartialEq)]
pub enum OnDuplicate {
    Keep,
    Replace,
    /// Raises `KeyError` with the key.
    Raise,
}

impl OnDuplicate {
    /// Whether to store `key`. `is_present` is asked only if it matters.
    fn admits(self, key: &Object, is_present: impl FnOnce() -> PyResult<bool>) -> PyResult<bool> {
        if self == Self::Replace || !is_present()? {
            return Ok(true);
        }
        if self == Self::Raise { Err(PyErr::key_error(key)) } else { Ok(false) }
    }
}

/// A dict whose entries can be read directly, since its class has not replaced `__iter__`.
fn as_plain_dict(object: &Object) -> Option<&Ref<Dict>> {
    object.downcast::<Dict>().filter(|dict| {
        dict.is_exact() || dict.ty().slots.tp_iter.get().is_some_and(|it| it.is::<dict_iter>())
    })
}

impl Ref<Dict> {
    /// The copy is a plain `dict`, whatever the class of the original.
    ///
    /// CPython: Objects/dictobject.c:4147 copy_lock_held
    pub fn copy(&self) -> PyResult<Ref<Dict>> {
        let (used, positions) = (self.len(), self.table.borrow().entries.len());
        if used == 0 {
            return Ok(Dict::new());
        }
        if as_plain_dict(self.as_object()).is_some() && used >= positions * 2 / 3 {
            return Ok(Ref::new(Dict::from_table(self.table.borrow().copy()?)));
        }
        let copy = Dict::new();
        copy.update(self.as_object())?;
        Ok(copy)
    }

    /// CPython: Objects/dictobject.c:4091 PyDict_Update
    pub fn update(&self, other: &Object) -> PyResult<()> {
        self.merge(other, OnDuplicate::Replace)
    }

    /// Adds the items of a mapping.
    ///
    /// CPython: Objects/dictobject.c:3991 dict_merge
    pub fn merge(&self, other: &Object, on_duplicate: OnDuplicate) -> PyResult<()> {
        if let Some(other) = as_plain_dict(other) {
            return self.merge_dict(other, on_duplicate);
        }
        for key in mapping::keys(other)?.iter() {
            if on_duplicate.admits(&key, || self.contains(&key))? {
                self.set(&key, other.get_item(&key)?)?;
            }
        }
        Ok(())
    }

    /// CPython: Objects/dictobject.c:3892 dict_dict_merge
    fn merge_dict(&self, other: &Ref<Dict>, mut on_duplicate: OnDuplicate) -> PyResult<()> {
        let count = other.len();
        if self.is(other) || count == 0 {
            return Ok(());
        }
        if self.is_empty() {
            on_duplicate = OnDuplicate::Replace;
            if !self.is_split() && other.table.borrow().is_tight() {
                self.replace_table(other.table.borrow().copy()?);
                return Ok(());
            }
        }
        if usable_fraction(self.table.borrow().size()) < count {
            let strings_only = other.table.borrow().strings_only;
            self.resize(estimate_size(self.len() + count), strings_only)?;
        }
        for Entry { hash, key, value } in other.entries() {
            if on_duplicate.admits(&key, || self.contains_known_hash(&key, hash))? {
                self.set_known_hash(key, hash, value)?;
            }
            if other.len() != count {
                return Err(error!(RuntimeError, "dict mutated during update"));
            }
        }
        Ok(())
    }

    /// Adds the items of anything with a `keys` attribute, or else of an iterable of pairs.
    ///
    /// CPython: Objects/dictobject.c:3735 dict_update_arg
    pub fn update_from(&self, source: &Object) -> PyResult<()> {
        if source.is_exact::<Dict>() || source.has_attr(id!(keys))? {
            return self.update(source);
        }
        self.update_from_pairs(source)
    }

    /// CPython: Objects/dictobject.c:3795 merge_from_seq2_lock_held
    pub fn update_from_pairs(&self, pairs: &Object) -> PyResult<()> {
        for (index, item) in pairs.iterate()?.enumerate() {
            let item = item?;
            if let Some([key, value]) = item.downcast_exact::<Tuple>().map(|pair| &pair[..]) {
                self.set(key, value)?;
                continue;
            }
            let pair = sequence::fast(&item, "object is not iterable").map_err(|error| {
                if !error.matches(&exc::TypeError) {
                    return error;
                }
                error.with_note(format_args!(
                    "Cannot convert dictionary update sequence element #{index} to a sequence"
                ))
            })?;
            let (2, Some(key), Some(value)) = (pair.len(), pair.get(0), pair.get(1)) else {
                return Err(value_error!(
                    "dictionary update sequence element #{index} has length {}; 2 is required",
                    pair.len()
                ));
            };
            self.set(key, value)?;
        }
        Ok(())
    }
}

impl Dict {
    /// Gives each key the same value, without hashing any of them again.
    ///
    /// CPython: Objects/dictobject.c:3239 dict_dict_fromkeys
    fn fill_from_hashed(
        &self,
        keys: &mut dyn Iterator<Item = (Object, Hash)>,
        count: usize,
        strings_only: bool,
        value: &Object,
    ) -> PyResult<()> {
        let size = estimate_size(count).max(self.table.borrow().size());
        self.resize(size, strings_only)?;
        for (key, hash) in keys {
            self.set_known_hash(key, hash, value.clone())?;
        }
        Ok(())
    }
}

/// CPython: Objects/dictobject.c:3292 _PyDict_FromKeys
pub fn from_keys(cls: &Object, keys: &Object, value: &Object) -> PyResult<Object> {
    let result = cls.call(&[])?;
    match (result.downcast_exact::<Dict>(), keys.downcast_exact::<Dict>(), keys.as_exact_set()) {
        (Some(dict), Some(source), _) => {
            let strings_only = source.table.borrow().strings_only;
            let mut keys = source.entries().map(|entry| (entry.key, entry.hash));
            dict.fill_from_hashed(&mut keys, source.len(), strings_only, value)?;
        }
        (Some(dict), _, Some(set)) => {
            dict.fill_from_hashed(&mut set.entries(), set.len(), false, value)?;
        }
        _ => keys.iterate()?.try_for_each(|key| result.set_item(&key?, value))?,
    }
    Ok(result)
}
