//! A string as a sequence: joining, repeating, indexing and slicing.

use super::{Kind, UNHASHED, Units};
use crate::objects::sliceobject::{Slice, SliceIndices};
use crate::objects::stringlib::{
    MAX_LENGTH, Unit, repeat_within, repeated_length, vec_with_capacity,
};
use crate::prelude::*;
use crate::with_units;

impl Str {
    /// CPython: Objects/unicodeobject.c:10255 PyUnicode_Join
    pub fn join_iterable(&self, iterable: &Object) -> PyResult<Ref<Str>> {
        // Joining runs no Python code, so a list is safe to borrow.
        match sequence::fast(iterable, "can only join an iterable")? {
            sequence::Fast::List(list) => self.join(&list.items.borrow()),
            sequence::Fast::Tuple(tuple) => self.join(&tuple),
        }
    }

    /// CPython: Objects/unicodeobject.c:10280 _PyUnicode_JoinArray
    pub fn join(&self, items: &[Object]) -> PyResult<Ref<Str>> {
        if let [only] = items
            && let Some(only) = only.downcast_exact::<Str>()
        {
            return Ok(only.clone());
        }
        let gaps = items.len().saturating_sub(1);
        let mut length = self.len().saturating_mul(gaps);
        let mut kind = if gaps > 0 { self.kind() } else { Kind::Ascii };
        for (index, item) in items.iter().enumerate() {
            let Some(text) = item.downcast::<Str>() else {
                let found = item.type_name();
                return Err(type_error!(
                    "sequence item {index}: expected str instance, {found:.80} found"
                ));
            };
            (length, kind) = (length.saturating_add(text.len()), kind.max(text.kind()));
        }
        if length > MAX_LENGTH {
            return Err(error!(OverflowError, "join() result is too long for a Python string"));
        }
        Self::build(length, kind, |blank| {
            for (index, text) in items.iter().filter_map(Object::downcast::<Str>).enumerate() {
                if index > 0 && !self.is_empty() {
                    blank.write(self.units());
                }
                blank.write(text.units());
            }
        })
    }
}

impl Ref<Str> {
    /// CPython: Objects/unicodeobject.c:11634 PyUnicode_Concat
    pub fn concat(&self, other: &Ref<Str>) -> PyResult<Ref<Str>> {
        if self.is_empty() && self.is_exact() {
            return other.unchanged();
        }
        if other.is_empty() && other.is_exact() {
            return self.unchanged();
        }
        Str::build(self.len() + other.len(), self.kind().max(other.kind()), |blank| {
            blank.write(self.units());
            blank.write(other.units());
        })
    }

    /// Concatenates in place if nothing else can see this string and its kind stays the same.
    ///
    /// CPython: Objects/unicodeobject.c:11683 PyUnicode_Append
    pub fn append(&mut self, other: &Ref<Str>) -> PyResult<()> {
        let appended = self.is_exact()
            && other.kind() <= self.kind()
            && match self.kind() {
                Kind::Ascii | Kind::Latin1 => Self::try_append(self, other.bytes()),
                Kind::Ucs2 => self.append_widened::<u16>(other.units())?,
                Kind::Ucs4 => self.append_widened::<u32>(other.units())?,
            };
        if !appended {
            *self = self.concat(other)?;
        } else if let Some(grown) = Self::get_mut(self) {
            grown.0.head.hash.set(UNHASHED);
            grown.0.head.utf8.take();
        }
        Ok(())
    }

    fn append_widened<U: Unit>(&mut self, units: Units<'_>) -> PyResult<bool> {
        Ok(Self::try_append(self, bytemuck::cast_slice(&units.widen::<U>()?)))
    }

    /// CPython: Objects/unicodeobject.c:12816 unicode_repeat
    pub fn repeat(&self, count: isize) -> PyResult<Ref<Str>> {
        if count == 1 {
            return self.unchanged();
        }
        let length = repeated_length(self.len(), count)
            .ok_or_else(|| error!(OverflowError, "repeated string is too long"))?;
        Str::build(length, self.kind(), |blank| {
            blank.bytes[..self.bytes().len()].copy_from_slice(self.bytes());
            repeat_within(blank.bytes, self.bytes().len());
        })
    }

    /// CPython: Objects/unicodeobject.c:14583 unicode_subscript
    pub fn slice(&self, indices: SliceIndices) -> PyResult<Ref<Str>> {
        if indices.step == 1 {
            return self.try_substring(indices.range());
        }
        with_units!(self.units(), |units| {
            let mut selected = vec_with_capacity(indices.len)?;
            selected.extend(indices.iter().map(|index| units[index]));
            let selected = Units::from(&selected[..]);
            Str::build(indices.len, selected.kind(), |blank| blank.write(selected))
        })
    }
}

/// CPython: Objects/unicodeobject.c:12543 unicode_length
#[slot]
pub(super) fn unicode_length(this: &Str) -> usize {
    this.len()
}

/// CPython: Objects/unicodeobject.c:11634 PyUnicode_Concat
#[slot]
pub(super) fn unicode_concat(this: &Ref<Str>, other: &Object) -> PyResult<Ref<Str>> {
    let Some(other) = other.downcast() else {
        let found = other.type_name();
        return Err(type_error!("can only concatenate str (not \"{found:.200}\") to str"));
    };
    this.concat(other)
}

/// CPython: Objects/unicodeobject.c:12816 unicode_repeat
#[slot]
pub(super) fn unicode_repeat(this: &Ref<Str>, count: isize) -> PyResult<Ref<Str>> {
    this.repeat(count)
}

/// CPython: Objects/unicodeobject.c:11980 unicode_getitem
#[slot]
pub(super) fn unicode_getitem(this: &Str, index: isize) -> PyResult<Ref<Str>> {
    match usize::try_from(index) {
        Ok(index) if index < this.len() => Ok(Str::from_code_point(this.char_at(index))),
        _ => Err(error!(IndexError, "string index out of range")),
    }
}

/// CPython: Objects/unicodeobject.c:14583 unicode_subscript
#[slot]
pub(super) fn unicode_subscript(this: &Ref<Str>, key: &Object) -> PyResult<Ref<Str>> {
    if let Some(slice) = key.downcast::<Slice>() {
        return this.slice(slice.unpack()?.adjust(this.len()));
    }
    if !number::has_index(key) {
        return Err(type_error!("string indices must be integers, not '{:.200}'", key.type_name()));
    }
    let index = number::as_isize(key, Some(&exc::IndexError))?;
    unicode_getitem(this, if index < 0 { index + this.len() as isize } else { index })
}
