//! Pickles the types that have instructions of their own.

use std::io::Write;

use pyspec_runtime::objects::r#abstract::{BufferFlags, Iter, Order};
use pyspec_runtime::objects::bytearrayobject::{BYTEARRAY_TYPE, ByteArray};
use pyspec_runtime::objects::bytesobject::BYTES_TYPE;
use pyspec_runtime::objects::picklebufobject::PickleBuffer;
use pyspec_runtime::objects::setobject::{FROZENSET_TYPE, FrozenSet, SET_TYPE, Set};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pystrtod;
use rustc_hash::FxHashSet;

use super::names::{Tables, tables};
use super::opcode::*;
use super::output::Output;
use super::pickler::Pickler;
use super::{as_pair, pickling_error};

/// How many items are put on the unpickler's stack before they are added to their container.
const BATCH_SIZE: usize = 1000;
/// The depth from which a pickler without a memo looks for cycles.
const FAST_NESTING_LIMIT: usize = 50;

/// The writing of one pickle.
pub struct Dump<'a> {
    pub pickler: &'a Pickler,
    pub tables: &'static Tables,
    pub out: Output,
    pub protocol: u8,
    pub persistent_id: Option<Object>,
    pub reducer_override: Option<Object>,
    fast_nesting: usize,
    /// The addresses of the containers that are open beyond `FAST_NESTING_LIMIT`.
    fast_path: FxHashSet<usize>,
}

/// Adds a note of the part of an object that could not be pickled.
pub fn while_serializing(error: PyErr, owner: &Object, part: impl std::fmt::Display) -> PyErr {
    match owner.ty().fully_qualified_name() {
        Ok(name) => error.with_note(format_args!("when serializing {name} {part}")),
        Err(later) => later.with_context(error),
    }
}

/// Like the codec of that name, but the result is one line and safe from text files.
///
/// CPython: Modules/_pickle.c:2739 raw_unicode_escape
fn raw_unicode_escape(text: &Str) -> PyResult<Vec<u8>> {
    let mut escaped = Vec::new();
    for character in text.code_points() {
        escaped.try_reserve("\\U00000000".len())?;
        // Writing to a vector does not fail.
        let _ = match u8::try_from(character) {
            _ if character > 0xFFFF => write!(escaped, "\\U{character:08x}"),
            Err(_) | Ok(b'\\' | 0 | b'\n' | b'\r' | 0x1A) => write!(escaped, "\\u{character:04x}"),
            Ok(byte) => escaped.write_all(&[byte]),
        };
    }
    Ok(escaped)
}

impl<'a> Dump<'a> {
    pub fn new(pickler: &'a Pickler) -> PyResult<Self> {
        Ok(Self {
            pickler,
            tables: tables()?,
            out: Output::new(pickler.write.get()),
            protocol: pickler.protocol.get(),
            persistent_id: None,
            reducer_override: None,
            fast_nesting: 0,
            fast_path: FxHashSet::default(),
        })
    }

    /// Gives the pickle, unless it went to a file.
    ///
    /// CPython: Modules/_pickle.c:4739 dump
    pub fn run(mut self, object: &Object) -> PyResult<Vec<u8>> {
        if self.protocol >= 2 {
            self.out.write(&[PROTO, self.protocol]);
        }
        self.out.framing = self.protocol >= 4;
        self.save(object)?;
        self.op(STOP);
        self.out.flush()?;
        Ok(self.out.into_vec())
    }

    pub fn op(&mut self, opcode: u8) {
        self.out.write(&[opcode]);
    }

    fn is_binary(&self) -> bool {
        self.pickler.binary.get() != 0
    }

    /// Writes whichever of the text, short and long forms of a memo instruction fits.
    fn emit_memo_index(
        &mut self,
        [text, short, long]: [u8; 3],
        long_name: &str,
        index: isize,
    ) -> PyResult<()> {
        match u32::try_from(index) {
            _ if !self.is_binary() => self.out.emit_line(text, index.to_string()),
            _ if index < 256 => self.out.write(&[short, index as u8]),
            Ok(index) => self.out.emit(long, &index.to_le_bytes()),
            Err(_) => return Err(pickling_error!("memo id too large for {long_name}")),
        }
        Ok(())
    }

    /// If the object has been written already, writes `discard` and then a reference to it.
    ///
    /// CPython: Modules/_pickle.c:1826 memo_get
    pub fn refer_back(&mut self, object: &Object, discard: &[u8]) -> PyResult<bool> {
        let Some(index) = self.pickler.memo.index_of(object) else { return Ok(false) };
        self.out.write(discard);
        self.emit_memo_index([GET, BINGET, LONG_BINGET], "LONG_BINGET", index).map(|()| true)
    }

    /// CPython: Modules/_pickle.c:1874 memo_put
    pub fn memoize(&mut self, object: &Object) -> PyResult<()> {
        if self.pickler.fast.get() != 0 {
            return Ok(());
        }
        let index = self.pickler.memo.len() as isize;
        self.pickler.memo.set_index(object, index);
        if self.protocol < 4 {
            return self.emit_memo_index([PUT, BINPUT, LONG_BINPUT], "LONG_BINPUT", index);
        }
        self.op(MEMOIZE);
        Ok(())
    }

    /// CPython: Modules/_pickle.c:4512 save
    pub fn save(&mut self, object: &Object) -> PyResult<()> {
        self.out.boundary()?;
        if let Some(persistent_id) = &self.persistent_id {
            let id = persistent_id.call(std::slice::from_ref(object))?;
            if !id.is_none() {
                return self.save_persistent_id(&id);
            }
        }
        self.save_value(object)
    }

    /// Saves a part of another object.
    pub fn save_part(
        &mut self,
        object: &Object,
        owner: &Object,
        part: impl std::fmt::Display,
    ) -> PyResult<()> {
        self.save(object).map_err(|error| while_serializing(error, owner, part))
    }

    /// CPython: Modules/_pickle.c:4088 save_pers
    fn save_persistent_id(&mut self, id: &Object) -> PyResult<()> {
        if self.is_binary() {
            self.save_value(id)?;
            self.op(BINPERSID);
            return Ok(());
        }
        let text = id.str()?;
        let text = text
            .as_ascii()
            .ok_or_else(|| pickling_error!("persistent IDs in protocol 0 must be ASCII strings"))?;
        self.out.emit_line(PERSID, text);
        Ok(())
    }

    fn save_value(&mut self, object: &Object) -> PyResult<()> {
        if self.save_scalar(object)? || self.refer_back(object, &[])? {
            return Ok(());
        } else if let Some(text) = object.downcast_exact::<Str>() {
            return self.save_str(text);
        } else if let Some(bytes) = object.downcast_exact::<Bytes>() {
            return self.save_bytes(bytes);
        }
        check_recursion(" while pickling an object")?;
        if let Some(dict) = object.downcast_exact::<Dict>() {
            self.watching_for_cycles(object, |this| this.save_dict(dict))
        } else if let Some(list) = object.downcast_exact::<List>() {
            self.watching_for_cycles(object, |this| this.save_list(list))
        } else if let Some(tuple) = object.downcast_exact::<Tuple>() {
            self.save_tuple(tuple)
        } else if let Some(set) = object.downcast_exact::<Set>() {
            self.save_set(set)
        } else if let Some(set) = object.downcast_exact::<FrozenSet>() {
            self.watching_for_cycles(object, |this| this.save_frozenset(set))
        } else if let Some(bytes) = object.downcast_exact::<ByteArray>() {
            self.save_bytearray(bytes)
        } else if object.is_exact::<PickleBuffer>() {
            self.save_picklebuffer(object)
        } else {
            self.save_other(object)
        }
    }

    /// Saves the object if it is of a type that is never memoized.
    fn save_scalar(&mut self, object: &Object) -> PyResult<bool> {
        if object.is_none() {
            self.op(NONE);
        } else if let Some(int) = object.downcast_exact::<Int>() {
            self.save_int(int)?;
        } else if let Some(float) = object.downcast_exact::<Float>() {
            match self.is_binary() {
                true => self.out.emit(BINFLOAT, &float.0.to_be_bytes()),
                false => self.out.emit_line(FLOAT, pystrtod::repr(float.0)),
            }
        } else if let Some(truth) = object.as_bool() {
            match self.protocol {
                ..2 => self.out.emit_line(INT, if truth { "01" } else { "00" }),
                _ => self.op(if truth { NEWTRUE } else { NEWFALSE }),
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// CPython: Modules/_pickle.c:2230 save_long
    fn save_int(&mut self, int: &Ref<Int>) -> PyResult<()> {
        match int.small().and_then(|value| i32::try_from(value).ok()) {
            Some(value) if !self.is_binary() => self.out.emit_line(INT, value.to_string()),
            Some(value @ 0..=0xFF) => self.out.write(&[BININT1, value as u8]),
            Some(value @ 0..=0xFFFF) => self.out.emit(BININT2, &(value as u16).to_le_bytes()),
            Some(value) => self.out.emit(BININT, &value.to_le_bytes()),
            None if self.protocol < 2 => {
                self.out.emit_line(LONG, format!("{}L", int.as_object().repr()?))
            }
            None => {
                int.check_room()?;
                let bytes = int.as_big().to_signed_bytes_le();
                match i32::try_from(bytes.len())
                    .map_err(|_| error!(OverflowError, "int too large to pickle"))?
                {
                    length @ ..=0xFF => self.out.write(&[LONG1, length as u8]),
                    length => self.out.emit(LONG4, &length.to_le_bytes()),
                }
                self.out.write(&bytes);
            }
        }
        Ok(())
    }

    /// Picks the instruction and the width for a length.
    fn counted_form(
        &self,
        short: Option<u8>,
        [long, longest]: [u8; 2],
        length: usize,
        what: &str,
    ) -> PyResult<(u8, usize)> {
        match short {
            Some(short) if length <= 0xFF => Ok((short, 1)),
            _ if u32::try_from(length).is_ok() => Ok((long, 4)),
            _ if self.protocol >= 4 => Ok((longest, 8)),
            _ => Err(error!(
                OverflowError,
                "serializing {what} larger than 4 GiB requires pickle protocol 4 or higher"
            )),
        }
    }

    /// CPython: Modules/_pickle.c:2865 save_unicode
    fn save_str(&mut self, text: &Ref<Str>) -> PyResult<()> {
        if !self.is_binary() {
            self.out.emit_line(UNICODE, raw_unicode_escape(text)?);
            return self.memoize(text.as_object());
        }
        let encoded;
        let data = match text.as_utf8() {
            Ok(utf8) => utf8.as_bytes(),
            Err(_) => {
                encoded = text.encode(Some("utf-8"), Some("surrogatepass"))?;
                &encoded[..]
            }
        };
        let short = (self.protocol >= 4).then_some(SHORT_BINUNICODE);
        let (opcode, width) =
            self.counted_form(short, [BINUNICODE, BINUNICODE8], data.len(), "a string")?;
        self.out.emit_counted(opcode, width, data, None)?;
        self.memoize(text.as_object())
    }

    /// CPython: Modules/_pickle.c:2511 _save_bytes_data
    fn save_as_bytes(&mut self, object: &Object, data: &[u8]) -> PyResult<()> {
        let (opcode, width) = self.counted_form(
            Some(SHORT_BINBYTES),
            [BINBYTES, BINBYTES8],
            data.len(),
            "a bytes object",
        )?;
        self.out.emit_counted(opcode, width, data, Some(object))?;
        self.memoize(object)
    }

    /// CPython: Modules/_pickle.c:2608 _save_bytearray_data
    fn save_as_bytearray(&mut self, object: &Object, data: &[u8]) -> PyResult<()> {
        self.out.emit_counted(BYTEARRAY8, 8, data, Some(object))?;
        self.memoize(object)
    }

    /// CPython: Modules/_pickle.c:2559 save_bytes
    fn save_bytes(&mut self, bytes: &Ref<Bytes>) -> PyResult<()> {
        let object = bytes.as_object();
        match self.protocol {
            3.. => self.save_as_bytes(object, bytes),
            _ if bytes.is_empty() => self.save_call(object, &BYTES_TYPE, &[]),
            _ => self.save_call(
                object,
                &self.tables.codecs_encode,
                args![Str::try_from_units(bytes[..].into())?, id!("latin1")],
            ),
        }
    }

    /// CPython: Modules/_pickle.c:2635 save_bytearray
    fn save_bytearray(&mut self, array: &Ref<ByteArray>) -> PyResult<()> {
        let (object, bytes) = (array.as_object(), Bytes::try_new(&array.bytes())?);
        match self.protocol {
            5.. => self.save_as_bytearray(object, &bytes),
            _ if bytes.is_empty() => self.save_call(object, &BYTEARRAY_TYPE, &[]),
            _ => self.save_call(object, &BYTEARRAY_TYPE, args![bytes]),
        }
    }

    /// CPython: Modules/_pickle.c:2672 save_picklebuffer
    fn save_picklebuffer(&mut self, object: &Object) -> PyResult<()> {
        if self.protocol < 5 {
            return Err(pickling_error!("PickleBuffer can only be pickled with protocol >= 5"));
        }
        let buffer = object.get_buffer(BufferFlags::FULL_RO)?;
        if !buffer.layout.is_contiguous(Order::Any) {
            return Err(pickling_error!(
                "PickleBuffer can not be pickled when pointing to a non-contiguous buffer"
            ));
        }
        if let Some(callback) = self.pickler.buffer_callback.get()
            && !callback.call(args![object])?.is_true()?
        {
            self.out
                .emit(NEXT_BUFFER, if buffer.layout.readonly { &[READONLY_BUFFER] } else { &[] });
            return Ok(());
        }
        let data = Bytes::try_new(&buffer.read())?;
        match buffer.layout.readonly {
            true => self.save_as_bytes(object, &data),
            false => self.save_as_bytearray(object, &data),
        }
    }

    /// CPython: Modules/_pickle.c:2146 fast_save_enter
    fn watching_for_cycles(
        &mut self,
        object: &Object,
        save: impl FnOnce(&mut Self) -> PyResult<()>,
    ) -> PyResult<()> {
        if self.pickler.fast.get() == 0 {
            return save(self);
        }
        let address = object.address();
        self.fast_nesting += 1;
        if self.fast_nesting >= FAST_NESTING_LIMIT && !self.fast_path.insert(address) {
            let name = object.type_name();
            return Err(value_error!(
                "fast mode: can't pickle cyclic objects including object type {name:.200} at {address:#x}"
            ));
        }
        save(self)?;
        self.fast_nesting -= 1;
        self.fast_path.remove(&address);
        Ok(())
    }

    /// A tuple can be in a cycle, and so have been written by the time its items have. They are
    /// then thrown away.
    ///
    /// CPython: Modules/_pickle.c:2931 save_tuple
    fn save_tuple(&mut self, tuple: &Ref<Tuple>) -> PyResult<()> {
        let (object, length) = (tuple.as_object(), tuple.len());
        if length == 0 {
            self.out.write(if self.protocol > 0 { &[EMPTY_TUPLE] } else { &[MARK, TUPLE] });
            return Ok(());
        }
        let is_short = length <= 3 && self.protocol >= 2;
        if !is_short {
            self.op(MARK);
        }
        for (index, item) in tuple.iter().enumerate() {
            self.save_part(item, object, format_args!("item {index}"))?;
        }
        if self.pickler.memo.index_of(object).is_none() {
            self.op(if is_short { [TUPLE1, TUPLE2, TUPLE3][length - 1] } else { TUPLE });
            return self.memoize(object);
        }
        let discard = match is_short {
            false if self.is_binary() => vec![POP_MARK],
            false => vec![POP; length + 1],
            true => vec![POP; length],
        };
        self.refer_back(object, &discard).map(drop)
    }

    /// Saves what an iterator gives in batches, with the instructions for one item and for many.
    ///
    /// CPython: Modules/_pickle.c:3037 batch_list
    fn save_batches(
        &mut self,
        iterator: &Object,
        [one, many]: [u8; 2],
        mut save: impl FnMut(&mut Self, Object) -> PyResult<()>,
    ) -> PyResult<()> {
        let mut items = Iter(iterator.clone());
        while let Some(first) = items.next().transpose()? {
            let second = if self.protocol > 0 { items.next().transpose()? } else { None };
            let Some(second) = second else {
                save(self, first)?;
                self.op(one);
                if self.protocol > 0 { break } else { continue }
            };
            self.op(MARK);
            let mut count = 0;
            for item in [Ok(first), Ok(second)].into_iter().chain(&mut items).take(BATCH_SIZE) {
                save(self, item?)?;
                count += 1;
            }
            self.op(many);
            if count < BATCH_SIZE {
                break;
            }
        }
        Ok(())
    }

    /// Saves the items of a built-in container in batches. A full one is followed by another,
    /// even if that is empty, except in a list.
    ///
    /// CPython: Modules/_pickle.c:3454 batch_dict_exact_impl
    fn save_exact_batches<T>(
        &mut self,
        (kind, opcode): (&str, u8),
        length: impl Fn() -> usize,
        mut items: impl Iterator<Item = T>,
        mut save: impl FnMut(&mut Self, T) -> PyResult<()>,
    ) -> PyResult<()> {
        let expected = length();
        let batches = if opcode == APPENDS {
            expected.div_ceil(BATCH_SIZE)
        } else {
            expected / BATCH_SIZE + 1
        };
        for _ in 0..batches {
            self.op(MARK);
            items.by_ref().take(BATCH_SIZE).try_for_each(|item| save(self, item))?;
            self.op(opcode);
            if length() != expected {
                return Err(error!(RuntimeError, "{kind} changed size during iteration"));
            }
        }
        Ok(())
    }

    pub fn save_appends(&mut self, iterator: &Object, owner: &Object) -> PyResult<()> {
        let mut count = 0;
        self.save_batches(iterator, [APPEND, APPENDS], |this, item| {
            count += 1;
            this.save_part(&item, owner, format_args!("item {}", count - 1))
        })
    }

    /// CPython: Modules/_pickle.c:3233 save_list
    fn save_list(&mut self, list: &Ref<List>) -> PyResult<()> {
        let object = list.as_object();
        self.out.write(if self.is_binary() { &[EMPTY_LIST] } else { &[MARK, LIST] });
        self.memoize(object)?;
        let save = |this: &mut Self, (index, item)| {
            this.save_part(&item, object, format_args!("item {index}"))
        };
        match list.get(0) {
            None => Ok(()),
            Some(_) if self.protocol == 0 => self.save_appends(&object.get_iter()?, object),
            Some(only) if list.len() == 1 => save(self, (0, only)).map(|()| self.op(APPEND)),
            Some(_) => self.save_exact_batches(
                ("list", APPENDS),
                || list.len(),
                list.iter().enumerate(),
                save,
            ),
        }
    }

    fn save_entry(&mut self, key: &Object, value: &Object, owner: &Object) -> PyResult<()> {
        self.save(key)?;
        self.save(value).map_err(|error| match key.repr() {
            Ok(key) => while_serializing(error, owner, format_args!("item {key}")),
            Err(later) => later.with_context(error),
        })
    }

    /// CPython: Modules/_pickle.c:3307 batch_dict
    pub fn save_setitems(&mut self, iterator: &Object, owner: &Object) -> PyResult<()> {
        self.save_batches(iterator, [SETITEM, SETITEMS], |this, item| {
            let [key, value] = as_pair(&item)
                .ok_or_else(|| type_error!("dict items iterator must return 2-tuples"))?;
            this.save_entry(key, value, owner)
        })
    }

    /// CPython: Modules/_pickle.c:3538 save_dict
    fn save_dict(&mut self, dict: &Ref<Dict>) -> PyResult<()> {
        let object = dict.as_object();
        self.out.write(if self.is_binary() { &[EMPTY_DICT] } else { &[MARK, DICT] });
        self.memoize(object)?;
        let save = |this: &mut Self, (key, value)| this.save_entry(&key, &value, object);
        match dict.iter().next() {
            None => Ok(()),
            Some(_) if self.protocol == 0 => {
                self.save_setitems(&object.call_method(id!("items"), &[])?.get_iter()?, object)
            }
            Some(only) if dict.len() == 1 => save(self, only).map(|()| self.op(SETITEM)),
            Some(_) => {
                self.save_exact_batches(("dictionary", SETITEMS), || dict.len(), dict.iter(), save)
            }
        }
    }

    /// CPython: Modules/_pickle.c:3605 save_set
    fn save_set(&mut self, set: &Ref<Set>) -> PyResult<()> {
        let object = set.as_object();
        if self.protocol < 4 {
            return self.save_call(object, &SET_TYPE, args![sequence::list(object)?]);
        }
        self.op(EMPTY_SET);
        self.memoize(object)?;
        if set.is_empty() {
            return Ok(());
        }
        let save = |this: &mut Self, item| this.save_part(&item, object, "element");
        self.save_exact_batches(("set", ADDITEMS), || set.len(), set.iter(), save)
    }

    /// CPython: Modules/_pickle.c:3682 save_frozenset_impl
    fn save_frozenset(&mut self, set: &Ref<FrozenSet>) -> PyResult<()> {
        let object = set.as_object();
        if self.protocol < 4 {
            return self.save_call(object, &FROZENSET_TYPE, args![sequence::list(object)?]);
        }
        self.op(MARK);
        set.iter().try_for_each(|item| self.save_part(&item, object, "element"))?;
        if self.refer_back(object, &[POP_MARK])? {
            return Ok(());
        }
        self.op(FROZENSET);
        self.memoize(object)
    }
}
