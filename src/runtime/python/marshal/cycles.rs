//! Tuples that contain themselves, by way of a list or a dict.
//!
//! CPython fills a tuple after making it. Here a tuple is made complete, so a reference to one that
//! is still being read yields a stand-in, and the stand-ins are replaced when all has been read.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::objects::codeobject::Code;
use crate::objects::sliceobject::Slice;
use crate::prelude::*;

const IMMUTABLE_CYCLE: &str = "unmarshalling a tuple that is its own item or its code's constant";

/// A list, since it must be as unhashable as the tuple will be.
pub(super) fn new_stand_in() -> Object {
    List::new(Vec::new()).into()
}

/// Returns `root` with each stand-in replaced by the tuple that it is paired with.
pub(super) fn close_cycles(root: &Object, stand_ins: &[(Object, Object)]) -> PyResult<Object> {
    let tuples = stand_ins.iter().map(|(stand_in, tuple)| (stand_in.address(), tuple)).collect();
    let mut closer = Closer { tuples, ..Closer::default() };
    let root = closer.resolve(root)?;
    while let Some(container) = closer.unvisited.pop() {
        if let Some(list) = container.downcast_exact::<List>() {
            for (index, item) in list.iter().enumerate() {
                let _ = list.replace(index, closer.resolve(&item)?);
            }
        } else if let Some(dict) = container.downcast_exact::<Dict>() {
            dict.iter().try_for_each(|(key, value)| dict.set(key, closer.resolve(&value)?))?;
        }
    }
    Ok(root)
}

#[derive(Default)]
struct Closer<'a> {
    /// By the address of the stand-in.
    tuples: FxHashMap<usize, &'a Object>,
    /// What each immutable container has become, by address; `None` while that is being decided.
    resolved: FxHashMap<usize, Option<Object>>,
    /// Keeps those addresses from being used again.
    originals: Vec<Object>,
    seen: FxHashSet<usize>,
    /// Lists and dicts, which are mended in place.
    unvisited: Vec<Object>,
}

impl Closer<'_> {
    fn resolve(&mut self, value: &Object) -> PyResult<Object> {
        let value = self.tuples.get(&value.address()).copied().unwrap_or(value);
        if value.is_instance::<List>() || value.is_instance::<Dict>() {
            if self.seen.insert(value.address()) {
                self.unvisited.push(value.clone());
            }
            return Ok(value.clone());
        }
        if let Some(known) = self.resolved.get(&value.address()) {
            return known.clone().ok_or_else(|| PyErr::not_implemented(IMMUTABLE_CYCLE));
        }
        check_recursion(" while unmarshalling an object")?;
        self.originals.push(value.clone());
        self.resolved.insert(value.address(), None);
        let result = self.rebuild(value)?.unwrap_or_else(|| value.clone());
        self.resolved.insert(value.address(), Some(result.clone()));
        Ok(result)
    }

    /// A copy of an immutable value, if any of its parts changes.
    fn rebuild(&mut self, value: &Object) -> PyResult<Option<Object>> {
        if let Some(tuple) = value.downcast_exact::<Tuple>() {
            Ok(self.resolve_all(tuple)?.map(|items| Tuple::new(items).into()))
        } else if let Some(slice) = value.downcast_exact::<Slice>() {
            let bounds = [&slice.start, &slice.stop, &slice.step].map(Object::clone);
            let bounds = self.resolve_all(&bounds)?.and_then(|it| it.try_into().ok());
            Ok(bounds.map(|[start, stop, step]: [Object; 3]| Slice::new(start, stop, step).into()))
        } else if let Some(code) = value.downcast_exact::<Code>()
            && self.resolve_all(&code.consts)?.is_some()
        {
            Err(PyErr::not_implemented(IMMUTABLE_CYCLE))
        } else {
            Ok(None)
        }
    }

    /// Returns nothing if none of them changes.
    fn resolve_all(&mut self, values: &[Object]) -> PyResult<Option<Vec<Object>>> {
        let new = values.iter().map(|value| self.resolve(value)).collect::<PyResult<Vec<_>>>()?;
        Ok(new.iter().zip(values).any(|(new, old)| !new.is(old)).then_some(new))
    }
}
