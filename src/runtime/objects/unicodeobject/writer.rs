//! Building a string piece by piece.

use std::collections::TryReserveError;
use std::ops::Range;

use super::{Kind, Units};
use crate::objects::stringlib::{Unit, infallibly};
use crate::prelude::*;

/// A growing string, which widens when a character needs it to.
///
/// Writing cannot fail. If memory runs out, the writer remembers, and `try_finish` reports it.
///
/// CPython: Objects/unicodeobject.c:13747 _PyUnicodeWriter_Init
#[derive(Default)]
pub struct StrWriter {
    storage: Storage,
    out_of_memory: bool,
}

enum Storage {
    Latin1(Vec<u8>),
    Ucs2(Vec<u16>),
    Ucs4(Vec<u32>),
}

impl Default for Storage {
    fn default() -> Self {
        Self::Latin1(Vec::new())
    }
}

macro_rules! with_vec {
    ($storage:expr, |$vec:ident| $body:expr) => {
        match $storage {
            Storage::Latin1($vec) => $body,
            Storage::Ucs2($vec) => $body,
            Storage::Ucs4($vec) => $body,
        }
    };
}

impl StrWriter {
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// The capacity is a hint, and is ignored if it cannot be had.
    pub fn with_capacity(capacity: usize) -> Self {
        let mut bytes = Vec::new();
        _ = bytes.try_reserve_exact(capacity);
        Self { storage: Storage::Latin1(bytes), out_of_memory: false }
    }

    /// What has been written so far.
    #[inline]
    pub fn units(&self) -> Units<'_> {
        with_vec!(&self.storage, |vec| vec[..].into())
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.units().len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Makes room for `extra` more characters that are no wider than those so far.
    pub fn reserve(&mut self, extra: usize) {
        self.prepare(extra, Kind::Latin1);
    }

    pub fn truncate(&mut self, length: usize) {
        with_vec!(&mut self.storage, |vec| vec.truncate(length));
    }

    /// The widest kind that the storage can hold.
    #[inline]
    fn kind(&self) -> Kind {
        match self.storage {
            Storage::Latin1(_) => Kind::Latin1,
            Storage::Ucs2(_) => Kind::Ucs2,
            Storage::Ucs4(_) => Kind::Ucs4,
        }
    }

    /// Makes room for `extra` characters of a kind, and says whether it could.
    ///
    /// CPython: Objects/unicodeobject.c:13814 _PyUnicodeWriter_PrepareInternal
    fn prepare(&mut self, extra: usize, kind: Kind) -> bool {
        // A long piece is mostly followed by a short one, for which it would have to be moved.
        let extra = extra.saturating_add((extra / 16).min(256));
        if !self.out_of_memory {
            let prepared = match kind {
                _ if kind <= self.kind() => {
                    with_vec!(&mut self.storage, |vec| vec.try_reserve(extra))
                }
                Kind::Ucs2 => self.widened(extra).map(|vec| self.storage = Storage::Ucs2(vec)),
                _ => self.widened(extra).map(|vec| self.storage = Storage::Ucs4(vec)),
            };
            self.out_of_memory = prepared.is_err();
        }
        !self.out_of_memory
    }

    fn widened<U: Unit>(&self, extra: usize) -> Result<Vec<U>, TryReserveError> {
        let mut widened = Vec::new();
        let capacity = with_vec!(&self.storage, |vec| vec.capacity());
        widened.try_reserve(self.len().saturating_add(extra).max(capacity))?;
        self.units().append_to(&mut widened);
        Ok(widened)
    }

    /// CPython: Objects/unicodeobject.c:13924 _PyUnicodeWriter_WriteChar
    #[inline]
    pub fn push(&mut self, code_point: u32) {
        match &mut self.storage {
            Storage::Latin1(bytes) if code_point <= 0xFF && bytes.len() < bytes.capacity() => {
                bytes.push(code_point as u8);
            }
            Storage::Ucs2(units) if code_point <= 0xFFFF && units.len() < units.capacity() => {
                units.push(code_point as u16);
            }
            _ => self.push_prepared(code_point),
        }
    }

    fn push_prepared(&mut self, code_point: u32) {
        if self.prepare(1, Kind::of(code_point)) {
            with_vec!(&mut self.storage, |vec| vec.push(Unit::truncate(code_point)));
        }
    }

    /// Pads. A huge count gives `MemoryError`.
    #[inline]
    pub fn fill(&mut self, code_point: u32, count: usize) -> PyResult<()> {
        if count == 0 {
            return Ok(());
        }
        if !self.prepare(count, Kind::of(code_point)) {
            return Err(PyErr::no_memory());
        }
        with_vec!(&mut self.storage, |vec| vec
            .resize(vec.len() + count, Unit::truncate(code_point)));
        Ok(())
    }

    /// CPython: Objects/unicodeobject.c:14151 PyUnicodeWriter_WriteUTF8
    pub fn push_str(&mut self, text: &str) {
        if let &[ascii] = text.as_bytes() {
            return self.push(ascii.into());
        }
        if text.is_ascii() {
            self.push_latin1(text.as_bytes());
            return;
        }
        // The first byte of a character tells how wide it is.
        let kind = match text.bytes().fold(0, u8::max) {
            0xF0.. => Kind::Ucs4,
            0xC4.. => Kind::Ucs2,
            _ => Kind::Latin1,
        };
        if self.prepare(text.chars().count(), kind) {
            with_vec!(&mut self.storage, |vec| decode_onto(text, vec));
        }
    }

    /// CPython: Objects/unicodeobject.c:14196 _PyUnicodeWriter_WriteLatin1String
    #[inline]
    pub fn push_latin1(&mut self, bytes: &[u8]) {
        if !self.append_if_room(bytes) {
            self.append(bytes.into(), Kind::Latin1);
        }
    }

    pub fn push_units(&mut self, units: Units<'_>) {
        match (units, self.kind()) {
            (Units::Latin1(_), kind)
            | (Units::Ucs2(_), kind @ Kind::Ucs2)
            | (_, kind @ Kind::Ucs4) => {
                self.append(units, kind);
            }
            _ => self.append(units, units.kind()),
        }
    }

    /// CPython: Objects/unicodeobject.c:13942 _PyUnicodeWriter_WriteStr
    #[inline]
    pub fn push_string(&mut self, text: &Str) {
        self.append(text.units(), text.kind());
    }

    /// CPython: Objects/unicodeobject.c:14017 _PyUnicodeWriter_WriteSubstring
    pub fn push_substring(&mut self, text: &Str, range: Range<usize>) {
        self.push_units(text.units().slice(range));
    }

    /// Inlined, this copies a piece of a known length without a call.
    #[inline(always)]
    fn append_if_room(&mut self, bytes: &[u8]) -> bool {
        let Storage::Latin1(vec) = &mut self.storage else { return false };
        let has_room = bytes.len() <= vec.capacity() - vec.len();
        if has_room {
            vec.extend_from_slice(bytes);
        }
        has_room
    }

    fn append(&mut self, units: Units<'_>, kind: Kind) {
        let is_done = matches!(units, Units::Latin1(bytes) if self.append_if_room(bytes));
        if !is_done && self.prepare(units.len(), kind) {
            with_vec!(&mut self.storage, |vec| units.append_to(vec));
        }
    }

    /// Writes over what stands at `start`, after nulls up to there if need be. If memory runs out,
    /// nothing is changed and the writer stays usable.
    pub fn write_at(&mut self, start: usize, text: &Str) -> PyResult<()> {
        if !self.prepare((start + text.len()).saturating_sub(self.len()), text.kind()) {
            self.out_of_memory = false;
            return Err(PyErr::no_memory());
        }
        with_vec!(&mut self.storage, |vec| {
            vec.resize(vec.len().max(start), 0);
            let inside = text.len().min(vec.len() - start);
            if inside > 0 {
                text.units().slice(0..inside).copy_to(&mut vec[start..start + inside]);
            }
            text.units().slice(inside..text.len()).append_to(vec);
        });
        Ok(())
    }

    pub fn finish(self) -> Ref<Str> {
        infallibly(|| Str::try_from_units(self.complete()?))
    }

    /// As `finish`, but gives `MemoryError` where a program controls the size.
    ///
    /// CPython: Objects/unicodeobject.c:14210 _PyUnicodeWriter_Finish
    pub fn try_finish(self) -> PyResult<Ref<Str>> {
        Str::try_from_units(self.complete()?)
    }

    /// What has been written, unless some of it was lost.
    pub fn complete(&self) -> PyResult<Units<'_>> {
        if self.out_of_memory { Err(PyErr::no_memory()) } else { Ok(self.units()) }
    }

    /// Writes a last piece. If it is the only one, it is the result, whatever its class.
    ///
    /// CPython: Objects/unicodeobject.c:13942 _PyUnicodeWriter_WriteStr
    pub fn finish_with(mut self, last: &Ref<Str>) -> PyResult<Ref<Str>> {
        if self.complete()?.is_empty() && !last.is_empty() {
            return Ok(last.clone());
        }
        self.push_string(last);
        self.try_finish()
    }
}

/// Appends the characters of `text`, eight at a time where they are ASCII.
fn decode_onto<U: Unit>(mut text: &str, units: &mut Vec<U>) {
    loop {
        while let Some(run) = text.as_bytes().first_chunk::<8>().filter(|run| run.is_ascii()) {
            units.extend_from_slice(&run.map(U::from));
            text = &text[run.len()..];
        }
        let mut rest = text.chars();
        for _ in 0..4 {
            let Some(ch) = rest.next() else { return };
            units.push(U::truncate(ch.into()));
        }
        text = rest.as_str();
    }
}
