//! Operations between sets. Which operand is walked decides both the order of the result and
//! which of two equal keys it gets.

use std::ptr;

use super::AnySet;
use crate::prelude::*;

impl AnySet {
    fn is(&self, other: &Object) -> bool {
        other.as_any_set().is_some_and(|other| ptr::eq(self, other))
    }

    /// The two sets, with `other` first unless it is the larger.
    fn by_size<'a>(&'a self, other: &'a Self) -> (&'a Self, &'a Self) {
        if other.len() > self.len() { (self, other) } else { (other, self) }
    }

    /// CPython: Objects/setobject.c:1308 set_copy_untracked_lock_held
    pub(super) fn copy(&self) -> PyResult<Self> {
        let copy = Self::default();
        copy.merge(self)?;
        Ok(copy)
    }

    /// Takes over the keys of `other`, and drops its own.
    ///
    /// CPython: Objects/setobject.c:1269 set_swap_bodies
    pub(super) fn replace_with(&self, other: Self) {
        self.table.swap(&other.table);
    }

    /// The keys that pass a test.
    fn filter(&self, test: &dyn Fn(&Object, Hash) -> PyResult<bool>) -> PyResult<Self> {
        let result = Self::default();
        for (key, hash) in self.entries() {
            if test(&key, hash)? {
                result.add_entry(key, hash)?;
            }
        }
        Ok(result)
    }

    /// Whether asking `container` about each key gives `expected` every time.
    fn membership_is_always(&self, expected: bool, container: &Self) -> PyResult<bool> {
        for (key, hash) in self.entries() {
            if container.contains_entry(&key, hash)? != expected {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether asking this set about each item of `iterable` gives `expected` every time.
    fn contains_is_always(&self, expected: bool, iterable: &Object) -> PyResult<bool> {
        for key in iterable.iterate()? {
            if self.contains_key(&key?)? != expected {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// CPython: Objects/setobject.c:1384 set_union_impl
    pub(super) fn union(&self, others: &[Object]) -> PyResult<Self> {
        let result = self.copy()?;
        others.iter().filter(|other| !self.is(other)).try_for_each(|other| result.update(other))?;
        Ok(result)
    }

    /// An iterable that is not a set is abandoned as soon as it has matched every key.
    ///
    /// CPython: Objects/setobject.c:1446 set_intersection
    pub(super) fn intersection(&self, other: &Object) -> PyResult<Self> {
        if self.is(other) {
            return self.copy();
        }
        if let Some(other) = other.as_any_set() {
            let (smaller, larger) = self.by_size(other);
            return smaller.filter(&|key, hash| larger.contains_entry(key, hash));
        }
        let result = Self::default();
        for key in other.iterate()? {
            let key = key?;
            let hash = key.hash()?;
            if self.contains_entry(&key, hash)? {
                result.add_entry(key, hash)?;
                if result.len() >= self.len() {
                    break;
                }
            }
        }
        Ok(result)
    }

    /// CPython: Objects/setobject.c:1539 set_intersection_multi_impl
    pub(super) fn intersection_of_all(&self, others: &[Object]) -> PyResult<Self> {
        let [first, rest @ ..] = others else { return self.copy() };
        rest.iter().try_fold(self.intersection(first)?, |result, other| result.intersection(other))
    }

    /// CPython: Objects/setobject.c:1648 set_isdisjoint_impl
    pub(super) fn is_disjoint(&self, other: &Object) -> PyResult<bool> {
        if self.is(other) {
            return Ok(self.is_empty());
        }
        match other.as_exact_set().map(|other| self.by_size(other)) {
            Some((smaller, larger)) => smaller.membership_is_always(false, larger),
            None => self.contains_is_always(false, other),
        }
    }

    /// CPython: Objects/setobject.c:1708 set_difference_update_internal
    pub fn difference_update(&self, other: &Object) -> PyResult<()> {
        let discard_all = |keys: &Self| {
            keys.entries().try_for_each(|(key, hash)| self.discard_entry(&key, hash).map(drop))
        };
        match other.as_any_set() {
            Some(set) if ptr::eq(self, set) => self.clear(),
            Some(set) if set.len() / 8 > self.len() => discard_all(&self.intersection(other)?)?,
            Some(set) => discard_all(set)?,
            None => other.iterate()?.try_for_each(|key| self.discard(&key?).map(drop))?,
        }
        let mut table = self.table.borrow_mut();
        let has_many_dummies = table.fill - table.used > table.mask() / 4;
        let resized = if has_many_dummies { table.resize_for_growth() } else { Ok(()) };
        drop(table);
        Ok(resized?)
    }

    /// A much larger set is copied and thinned out, rather than filtered.
    ///
    /// CPython: Objects/setobject.c:1811 set_difference_untracked
    pub(super) fn difference(&self, other: &Object) -> PyResult<Self> {
        match (other.as_any_set(), other.downcast_exact::<Dict>()) {
            (Some(set), _) if self.len() / 4 <= set.len() => {
                self.filter(&|key, hash| Ok(!set.contains_entry(key, hash)?))
            }
            (_, Some(dict)) if self.len() / 4 <= dict.len() => {
                self.filter(&|key, hash| Ok(!dict.contains_known_hash(key, hash)?))
            }
            _ => {
                let result = self.copy()?;
                result.difference_update(other)?;
                Ok(result)
            }
        }
    }

    /// Removes the key if it is there, and otherwise adds it.
    fn toggle(&self, key: Object, hash: Hash) -> PyResult<()> {
        if self.discard_entry(&key, hash)? { Ok(()) } else { self.add_entry(key, hash) }
    }

    /// CPython: Objects/setobject.c:1990 set_symmetric_difference_update_set
    fn toggle_all(&self, other: &Self) -> PyResult<()> {
        other.entries().try_for_each(|(key, hash)| self.toggle(key, hash))
    }

    /// CPython: Objects/setobject.c:2026 set_symmetric_difference_update_impl
    pub fn symmetric_difference_update(&self, other: &Object) -> PyResult<()> {
        if self.is(other) {
            self.clear();
            return Ok(());
        }
        match (other.as_any_set(), other.downcast_exact::<Dict>()) {
            (Some(set), _) => self.toggle_all(set),
            (_, Some(dict)) => {
                dict.entries().try_for_each(|entry| self.toggle(entry.key, entry.hash))
            }
            _ => self.toggle_all(&Self::collect(Some(other))?),
        }
    }

    /// CPython: Objects/setobject.c:2073 set_symmetric_difference_impl
    pub(super) fn symmetric_difference(&self, other: &Object) -> PyResult<Self> {
        let result = Self::collect(Some(other))?;
        result.toggle_all(self)?;
        Ok(result)
    }

    fn is_subset_of_set(&self, other: &Self) -> PyResult<bool> {
        Ok(self.len() <= other.len() && self.membership_is_always(true, other)?)
    }

    /// CPython: Objects/setobject.c:2129 set_issubset_impl
    pub(super) fn is_subset(&self, other: &Object) -> PyResult<bool> {
        match other.as_any_set() {
            Some(other) => self.is_subset_of_set(other),
            None => Ok(self.intersection(other)?.len() == self.len()),
        }
    }

    /// CPython: Objects/setobject.c:2174 set_issuperset_impl
    pub(super) fn is_superset(&self, other: &Object) -> PyResult<bool> {
        match other.as_any_set() {
            Some(other) => other.is_subset_of_set(self),
            None => self.contains_is_always(true, other),
        }
    }

    /// Orders sets by inclusion.
    pub(super) fn is_related(&self, other: &Self, op: CompareOp) -> PyResult<bool> {
        let hashes_differ = self.hash.get().zip(other.hash.get()).is_some_and(|(a, b)| a != b);
        match op {
            CompareOp::Ne => Ok(!self.is_related(other, CompareOp::Eq)?),
            CompareOp::Eq if hashes_differ => Ok(false),
            _ if !op.apply(self.len(), other.len()) => Ok(false),
            CompareOp::Gt | CompareOp::Ge => other.is_subset_of_set(self),
            _ => self.is_subset_of_set(other),
        }
    }
}
