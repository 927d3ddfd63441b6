//! Makes equal constants one object, across all the code of a module.

use super::check_depth;
use crate::objects::codeobject::{ConstantSet, frozenset_of, intern_constants};
use crate::objects::setobject::FrozenSet;
use crate::prelude::*;

pub struct ConstCache(ConstantSet);

impl ConstCache {
    /// With room for what a module of this many scopes usually has.
    pub fn for_scopes(count: usize) -> Self {
        Self(ConstantSet::with_capacity(8 * count))
    }

    /// The first constant that was the same as `value`.
    ///
    /// CPython interns the strings of a tuple later, in place. Here that makes a new tuple, so it
    /// is done before the tuple is shared.
    ///
    /// CPython: Python/compile.c:1340 _PyCompile_ConstCacheMergeOne
    pub fn merge_one(&mut self, value: Object) -> PyResult<Object> {
        self.0.get_or_insert(value, |value| match value.downcast_exact::<Tuple>() {
            Some(tuple) => Ok(intern_constants(tuple.clone())?.into()),
            None => Ok(value),
        })
    }

    /// As [`merge_one`](Self::merge_one), for a value of a known type.
    pub fn merge<T: Payload + ?Sized>(&mut self, value: Ref<T>) -> PyResult<Ref<T>> {
        Ok(self.merge_one(value.to_object())?.into_downcast().unwrap_or(value))
    }

    /// Also merges the items of tuples and frozensets.
    ///
    /// CPython: Python/compile.c:431 merge_consts_recursive
    pub fn merge_recursive(&mut self, mut value: Object) -> PyResult<Object> {
        if let Some(tuple) = value.downcast_exact::<Tuple>() {
            let merged = self.merge_items(tuple.iter().cloned())?;
            if !merged.iter().zip(tuple.iter()).all(|(new, old)| new.is(old)) {
                value = merged.into();
            }
        } else if let Some(set) = value.downcast_exact::<FrozenSet>().filter(|s| !s.is_empty()) {
            let merged = self.merge_items(set.iter())?;
            value = frozenset_of(&merged)?;
        }
        self.merge_one(value)
    }

    fn merge_items(&mut self, items: impl Iterator<Item = Object>) -> PyResult<Ref<Tuple>> {
        check_depth()?;
        Ok(Tuple::new(items.map(|item| self.merge_recursive(item)).collect::<PyResult<Vec<_>>>()?))
    }
}
