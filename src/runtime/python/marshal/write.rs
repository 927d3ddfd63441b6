//! From values to bytes.

use indexmap::IndexMap;
use num_bigint::Sign;
use rustc_hash::FxBuildHasher;

use super::{DIGIT_BITS, FLAG_REF, MAX_MARSHAL_STACK_DEPTH, tag};
use crate::objects::r#abstract::BufferFlags;
use crate::objects::codeobject::Code;
use crate::objects::complexobject::Complex;
use crate::objects::setobject::{AnySet, FrozenSet, Set};
use crate::objects::sliceobject::Slice;
use crate::objects::stringlib::vec_with_capacity;
use crate::objects::unicodeobject::codecs::encode_utf8;
use crate::prelude::*;
use crate::python::pystrtod::{FloatFlags, double_to_string};
use crate::python::sysmodule::audit;

/// CPython: Python/marshal.c:1875 _PyMarshal_WriteObjectToString
pub(super) fn to_bytes(value: &Object, version: i32, allow_code: bool) -> PyResult<Vec<u8>> {
    audit("marshal.dumps", || (value, version))?;
    let mut writer =
        Writer { output: Vec::new(), refs: IndexMap::default(), depth: 0, version, allow_code };
    writer.object(value)?;
    Ok(writer.output)
}

fn unmarshallable() -> PyErr {
    value_error!("unmarshallable object")
}

/// CPython: Python/marshal.c:108 WFILE
struct Writer {
    output: Vec<u8>,
    /// The numbered values, by address.
    refs: IndexMap<usize, Numbered, FxBuildHasher>,
    depth: usize,
    version: i32,
    allow_code: bool,
}

struct Numbered {
    /// Keeps the address in use.
    _value: Object,
    /// The reader cannot make the value before it has read all of it.
    is_incomplete: bool,
}

impl Writer {
    /// CPython: Python/marshal.c:202 w_long
    fn long(&mut self, value: i32) {
        self.output.extend(value.to_le_bytes());
    }

    /// Writes a type and a length.
    fn sized(&mut self, tag: u8, size: usize) -> PyResult<()> {
        self.output.push(tag);
        self.long(size.try_into().map_err(|_| unmarshallable())?);
        Ok(())
    }

    /// CPython: Python/marshal.c:226 w_pstring
    fn bytes(&mut self, tag: u8, bytes: &[u8]) -> PyResult<()> {
        self.sized(tag, bytes.len())?;
        self.output.try_reserve(bytes.len())?;
        self.output.extend_from_slice(bytes);
        Ok(())
    }

    /// CPython: Python/marshal.c:233 w_short_pstring
    fn short_bytes(&mut self, bytes: &[u8]) {
        self.output.push(bytes.len() as u8);
        self.output.extend_from_slice(bytes);
    }

    fn object(&mut self, value: &Object) -> PyResult<()> {
        self.object_held(value, 0)
    }

    /// Writes an item that was cloned out of a mutable container.
    fn item(&mut self, value: Object) -> PyResult<()> {
        self.object_held(&value, 1)
    }

    /// `held` of the references to the value are the writer's own.
    ///
    /// CPython: Python/marshal.c:459 w_object
    fn object_held(&mut self, value: &Object, held: u32) -> PyResult<()> {
        if self.depth >= MAX_MARSHAL_STACK_DEPTH {
            return Err(value_error!("object too deeply nested to marshal"));
        }
        check_recursion(" while marshalling an object")?;
        // Only what has a length can be longer than a short string, and that makes its own room.
        self.output.try_reserve(2 * usize::from(u8::MAX))?;
        if let Some(tag) = singleton_tag(value) {
            self.output.push(tag);
            return Ok(());
        }

        // What has one reference cannot come up again. An interned string is always numbered,
        // so that a `.pyc` file does not depend on who else uses it.
        let is_shared = value.reference_count() != Some(1 + held)
            || value.downcast_exact::<Str>().is_some_and(|text| text.is_interned());
        self.depth += 1;
        if is_shared && self.version >= 3 {
            self.shared(value)?
        } else {
            self.contents(value)?
        }
        self.depth -= 1;
        Ok(())
    }

    /// Writes a value and numbers it, or writes the number that it has.
    ///
    /// CPython: Python/marshal.c:380 w_ref
    fn shared(&mut self, value: &Object) -> PyResult<()> {
        match self.refs.get_full(&value.address()) {
            Some((_, _, Numbered { is_incomplete: true, .. })) => return Err(unmarshallable()),
            Some((number, ..)) => return self.sized(tag::REF, number),
            None => {}
        }
        let is_incomplete = value.is_instance::<Code>() || value.is_instance::<Slice>();
        let numbered = Numbered { _value: value.clone(), is_incomplete };
        let (number, _) = self.refs.insert_full(value.address(), numbered);
        let start = self.output.len();
        self.contents(value)?;
        self.output[start] |= FLAG_REF;
        self.refs[number].is_incomplete = false;
        Ok(())
    }

    /// CPython: Python/marshal.c:497 w_complex_object
    fn contents(&mut self, value: &Object) -> PyResult<()> {
        if let Some(text) = value.downcast_exact::<Str>() {
            self.text(text)
        } else if let Some(int) = value.downcast_exact::<Int>() {
            self.int(int)
        } else if let Some(float) = value.downcast_exact::<Float>() {
            self.floats(tag::BINARY_FLOAT, tag::FLOAT, &[float.0])
        } else if let Some(complex) = value.downcast_exact::<Complex>() {
            self.floats(tag::BINARY_COMPLEX, tag::COMPLEX, &[complex.real, complex.imag])
        } else if let Some(bytes) = value.downcast_exact::<Bytes>() {
            self.bytes(tag::STRING, bytes)
        } else if let Some(tuple) = value.downcast_exact::<Tuple>() {
            self.tuple(tuple)
        } else if let Some(list) = value.downcast_exact::<List>() {
            self.sized(tag::LIST, list.len())?;
            list.iter().try_for_each(|item| self.item(item))
        } else if let Some(dict) = value.downcast_exact::<Dict>() {
            self.dict(dict)
        } else if let Some(set) = value.downcast_exact::<Set>() {
            self.set(tag::SET, set)
        } else if let Some(set) = value.downcast_exact::<FrozenSet>() {
            self.set(tag::FROZENSET, set)
        } else if let Some(code) = value.downcast::<Code>() {
            self.code(code)
        } else if value.has_buffer() {
            let buffer = value.get_buffer(BufferFlags::SIMPLE).map_err(|_| unmarshallable())?;
            self.bytes(tag::STRING, &buffer.read())
        } else if let Some(slice) = value.downcast::<Slice>().filter(|_| self.version >= 5) {
            self.output.push(tag::SLICE);
            [&slice.start, &slice.stop, &slice.step].into_iter().try_for_each(|x| self.object(x))
        } else {
            Err(unmarshallable())
        }
    }

    /// CPython: Python/marshal.c:296 w_PyLong
    fn int(&mut self, int: &Int) -> PyResult<()> {
        if let Some(small) = int.small().and_then(|small| i32::try_from(small).ok()) {
            self.output.push(tag::INT);
            self.long(small);
            return Ok(());
        }
        let big = int.as_big();
        let count = big.bits().div_ceil(DIGIT_BITS as u64);
        let count = i32::try_from(count).map_err(|_| unmarshallable())?;
        self.output.try_reserve(2 * count as usize + 5)?;
        self.output.push(tag::LONG);
        self.long(if big.sign() == Sign::Minus { -count } else { count });

        let mut words = big.iter_u32_digits();
        let (mut pending, mut pending_bits) = (0_u64, 0);
        for _ in 0..count {
            if pending_bits < DIGIT_BITS {
                pending |= u64::from(words.next().unwrap_or(0)) << pending_bits;
                pending_bits += 32;
            }
            self.output.extend((pending as u16 & 0x7fff).to_le_bytes());
            pending >>= DIGIT_BITS;
            pending_bits -= DIGIT_BITS;
        }
        Ok(())
    }

    /// Before version 2, floats are written as text.
    fn floats(&mut self, binary_tag: u8, text_tag: u8, values: &[f64]) -> PyResult<()> {
        if self.version > 1 {
            self.output.push(binary_tag);
            self.output.extend(values.iter().flat_map(|value| value.to_le_bytes()));
            return Ok(());
        }
        // CPython: Python/marshal.c:368 w_float_str
        self.output.push(text_tag);
        for &value in values {
            self.short_bytes(double_to_string(value, b'g', 17, FloatFlags::empty())?.as_bytes());
        }
        Ok(())
    }

    fn text(&mut self, text: &Ref<Str>) -> PyResult<()> {
        let is_interned = self.version >= 3 && text.is_interned();
        let choose = |plain, interned| if is_interned { interned } else { plain };
        match text.as_ascii().filter(|_| self.version >= 4).map(str::as_bytes) {
            Some(ascii) if ascii.len() < 256 => {
                self.output.push(choose(tag::SHORT_ASCII, tag::SHORT_ASCII_INTERNED));
                self.short_bytes(ascii);
                Ok(())
            }
            Some(ascii) => self.bytes(choose(tag::ASCII, tag::ASCII_INTERNED), ascii),
            None => {
                let utf8 = encode_utf8(text, Some("surrogatepass"))?;
                self.bytes(choose(tag::UNICODE, tag::INTERNED), &utf8)
            }
        }
    }

    fn tuple(&mut self, tuple: &Tuple) -> PyResult<()> {
        match u8::try_from(tuple.len()) {
            Ok(size) if self.version >= 4 => self.output.extend([tag::SMALL_TUPLE, size]),
            _ => self.sized(tag::TUPLE, tuple.len())?,
        }
        tuple.iter().try_for_each(|item| self.object(item))
    }

    fn dict(&mut self, dict: &Dict) -> PyResult<()> {
        self.output.push(tag::DICT);
        for (key, value) in dict.iter() {
            self.item(key)?;
            self.item(value)?;
        }
        self.output.push(tag::NULL);
        Ok(())
    }

    /// Members are sorted by their own encodings, so that the result does not depend on hashes.
    fn set(&mut self, tag: u8, set: &AnySet) -> PyResult<()> {
        self.sized(tag, set.len())?;
        let mut members = vec_with_capacity(set.len())?;
        for member in set.iter() {
            let encoded = to_bytes(&member, self.version, self.allow_code);
            members.push((encoded.map_err(|_| unmarshallable())?, member));
        }
        members.sort_by(|a, b| a.0.cmp(&b.0));
        members.iter().try_for_each(|(_, member)| self.object(member))
    }

    fn code(&mut self, code: &Code) -> PyResult<()> {
        if !self.allow_code {
            return Err(value_error!("marshalling code objects is disallowed"));
        }
        self.output.push(tag::CODE);
        self.long(code.argcount as i32);
        self.long(code.posonlyargcount as i32);
        self.long(code.kwonlyargcount as i32);
        self.long(code.stacksize as i32);
        self.long(code.flags.bits() as i32);
        self.object(code.code().as_object())?;
        self.object(code.consts.as_object())?;
        self.object(code.names.tuple().as_object())?;
        self.object(code.localsplusnames.tuple().as_object())?;
        self.object(code.localspluskinds_bytes.as_object())?;
        self.item(code.filename.get().into())?;
        self.object(code.name.as_object())?;
        self.object(code.qualname.as_object())?;
        self.long(code.firstlineno);
        self.object(code.linetable.as_object())?;
        self.object(code.exceptiontable.as_object())
    }
}

fn singleton_tag(value: &Object) -> Option<u8> {
    match value.as_bool() {
        Some(true) => Some(tag::TRUE),
        Some(false) => Some(tag::FALSE),
        None if value.is_none() => Some(tag::NONE),
        None if value.is(&ellipsis()) => Some(tag::ELLIPSIS),
        None => value.is(exc::StopIteration.get()).then_some(tag::STOPITER),
    }
}
