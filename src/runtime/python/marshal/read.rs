//! From bytes to values.

use num_bigint::{BigInt, Sign};
use smallvec::SmallVec;

use super::cycles::{close_cycles, new_stand_in};
use super::{DIGIT_BITS, FLAG_REF, MAX_MARSHAL_STACK_DEPTH, tag};
use crate::objects::r#abstract::{Buffer, ByteStore};
use crate::objects::codeobject::{Code, CodeConstructor};
use crate::objects::complexobject::Complex;
use crate::objects::memoryobject::MemoryView;
use crate::objects::setobject::{AnySet, FrozenSet, Set};
use crate::objects::sliceobject::Slice;
use crate::objects::stringlib::{check_room, zeroed};
use crate::objects::unicodeobject::codecs::decode_utf8;
use crate::prelude::*;
use crate::python::pystrtod::string_to_double;

pub(super) enum Source<'a> {
    /// What is left to read.
    Bytes(&'a [u8]),
    File {
        file: &'a Object,
        last_read: Vec<u8>,
    },
}

impl Source<'_> {
    /// CPython: Python/marshal.c:824 r_string
    #[inline(always)]
    fn take(&mut self, count: usize) -> PyResult<&[u8]> {
        match self {
            Self::Bytes(data) => {
                data.split_off(..count).ok_or_else(|| error!(EOFError, "marshal data too short"))
            }
            Self::File { file, last_read } => read_exactly(file, count, last_read),
        }
    }

    /// CPython: Python/marshal.c:895 r_byte
    #[inline(always)]
    fn byte(&mut self) -> PyResult<u8> {
        match self {
            Self::Bytes(data) => data.split_off_first().copied().ok_or_else(unexpected_eof),
            Self::File { .. } => Ok(self.take(1)?[0]),
        }
    }

    #[inline(always)]
    fn array<const N: usize>(&mut self) -> PyResult<[u8; N]> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N)?);
        Ok(array)
    }

    /// CPython: Python/marshal.c:938 r_long
    #[inline(always)]
    fn long(&mut self) -> PyResult<i32> {
        self.array().map(i32::from_le_bytes)
    }

    /// The length of a `kind` of thing.
    fn size(&mut self, kind: &str) -> PyResult<usize> {
        usize::try_from(self.long()?).map_err(|_| bad_data(&format!("{kind} size out of range")))
    }

    /// Bytes that follow their length.
    fn sized(&mut self, kind: &str) -> PyResult<&[u8]> {
        let size = self.size(kind)?;
        self.take(size)
    }

    /// Bytes that follow a length of one byte.
    fn short(&mut self) -> PyResult<&[u8]> {
        let size = self.byte()?;
        self.take(size.into())
    }

    /// CPython: Python/marshal.c:1076 r_float_bin
    fn binary_float(&mut self) -> PyResult<f64> {
        self.array().map(f64::from_le_bytes)
    }

    /// CPython: Python/marshal.c:1087 r_float_str
    fn text_float(&mut self) -> PyResult<f64> {
        string_to_double(self.short()?.split(|&byte| byte == 0).next().unwrap_or_default())
    }

    /// CPython: Python/marshal.c:1023 r_PyLong
    fn big_int(&mut self) -> PyResult<BigInt> {
        let count = self.long()?;
        if count == i32::MIN {
            return Err(bad_data("long size out of range"));
        }
        let mut words = Vec::new();
        let (mut pending, mut pending_bits) = (0_u64, 0);
        for left in (0..count.abs()).rev() {
            let digit = u64::try_from(i16::from_le_bytes(self.array()?))
                .map_err(|_| bad_data("digit out of range in long"))?;
            if digit == 0 && left == 0 {
                return Err(bad_data("unnormalized long data"));
            }
            words.try_reserve(2)?;
            pending |= digit << pending_bits;
            pending_bits += DIGIT_BITS;
            if pending_bits >= 32 {
                words.push(pending as u32);
                pending >>= 32;
                pending_bits -= 32;
            }
        }
        words.push(pending as u32);
        check_room::<u32>(words.len())?;
        Ok(BigInt::new(if count < 0 { Sign::Minus } else { Sign::Plus }, words))
    }

    fn utf8(&mut self) -> PyResult<Ref<Str>> {
        decode_utf8(self.sized("string")?, Some("surrogatepass"))
    }
}

/// Calls `readinto` once.
#[inline(never)]
fn read_exactly<'a>(file: &Object, count: usize, kept: &'a mut Vec<u8>) -> PyResult<&'a [u8]> {
    let store = ByteStore::new(zeroed(count)?);
    let view = MemoryView::from_buffer(Buffer::from_store(file, &store).detached());
    let result = file.call_attribute(id!(readinto), args![view])?;
    match number::as_isize(&result, Some(&exc::ValueError))? {
        read if read == count as isize => {
            kept.clone_from(&store.borrow());
            Ok(kept)
        }
        read if read > count as isize => Err(value_error!(
            "read() returned too much data: {count} bytes requested, {read} returned"
        )),
        _ => Err(unexpected_eof()),
    }
}

#[cold]
fn unexpected_eof() -> PyErr {
    error!(EOFError, "EOF read where not expected")
}

#[cold]
fn bad_data(what: &str) -> PyErr {
    value_error!("bad marshal data ({what})")
}

#[cold]
fn null_object(owner: &str) -> PyErr {
    type_error!("NULL object in marshal data for {owner}")
}

/// What a number stands for.
enum Numbered {
    Value(Object),
    /// It is still being read.
    Incomplete {
        tag: u8,
    },
}

/// CPython: Python/marshal.c:811 RFILE
pub(super) struct Reader<'a> {
    source: Source<'a>,
    refs: Vec<Numbered>,
    /// Each with the number of the tuple that it stands for.
    stand_ins: Vec<(Object, usize)>,
    depth: usize,
    allow_code: bool,
}

impl<'a> Reader<'a> {
    pub fn new(source: Source<'a>, allow_code: bool) -> Self {
        Self { source, refs: Vec::new(), stand_ins: Vec::new(), depth: 0, allow_code }
    }

    /// CPython: Python/marshal.c:1732 read_object
    pub fn read(mut self) -> PyResult<Object> {
        let value = self.required("object")?;
        if self.stand_ins.is_empty() {
            return Ok(value);
        }
        let pair = |(stand_in, number): (Object, usize)| match &self.refs[number] {
            Numbered::Value(tuple) => Ok((stand_in, tuple.clone())),
            Numbered::Incomplete { .. } => Err(bad_data("invalid reference")),
        };
        close_cycles(&value, &self.stand_ins.into_iter().map(pair).collect::<PyResult<Vec<_>>>()?)
    }

    /// Reads a value for `owner`, which cannot take the null mark.
    fn required(&mut self, owner: &str) -> PyResult<Object> {
        self.object()?.ok_or_else(|| null_object(owner))
    }

    /// Reads a value, or the null mark that ends a dict.
    ///
    /// CPython: Python/marshal.c:1159 r_object
    fn object(&mut self) -> PyResult<Option<Object>> {
        let byte = self.source.byte().map_err(|error| match error.matches(&exc::EOFError) {
            true => error!(EOFError, "EOF read where object expected"),
            false => error,
        })?;
        if self.depth >= MAX_MARSHAL_STACK_DEPTH {
            return Err(value_error!("recursion limit exceeded"));
        }
        Ok(Some(match byte & !FLAG_REF {
            tag::NULL => return Ok(None),
            tag::NONE => none(),
            tag::STOPITER => (&exc::StopIteration).into(),
            tag::ELLIPSIS => ellipsis(),
            tag::FALSE => false.into(),
            tag::TRUE => true.into(),
            tag::REF => self.reference()?,
            tag => {
                // CPython: Python/marshal.c:1107 r_ref_reserve
                let number = (byte & FLAG_REF != 0).then(|| {
                    self.refs.push(Numbered::Incomplete { tag });
                    self.refs.len() - 1
                });
                self.depth += 1;
                let Some(value) = self.contents(tag, number)? else { return Ok(None) };
                self.depth -= 1;
                self.remember(number, &value);
                value
            }
        }))
    }

    /// CPython: Python/marshal.c:1131 r_ref_insert
    fn remember(&mut self, number: Option<usize>, value: &impl AsRef<Object>) {
        if let Some(number) = number {
            self.refs[number] = Numbered::Value(value.as_ref().clone());
        }
    }

    fn reference(&mut self) -> PyResult<Object> {
        let number = usize::try_from(self.source.long()?).unwrap_or(usize::MAX);
        match self.refs.get(number) {
            Some(Numbered::Value(value)) => Ok(value.clone()),
            Some(Numbered::Incomplete { tag: tag::TUPLE | tag::SMALL_TUPLE }) => {
                let stand_in = new_stand_in();
                self.stand_ins.push((stand_in.clone(), number));
                Ok(stand_in)
            }
            _ => Err(bad_data("invalid reference")),
        }
    }

    /// Reads what follows the type. A mutable container takes its number before it is filled.
    fn contents(&mut self, tag: u8, number: Option<usize>) -> PyResult<Option<Object>> {
        let source = &mut self.source;
        Ok(Some(match tag {
            tag::INT => source.long()?.into(),
            tag::INT64 => i64::from_le_bytes(source.array()?).into(),
            tag::LONG => source.big_int()?.into(),
            tag::FLOAT => source.text_float()?.into(),
            tag::BINARY_FLOAT => source.binary_float()?.into(),
            tag::COMPLEX => Complex::new(source.text_float()?, source.text_float()?).into(),
            tag::BINARY_COMPLEX => {
                Complex::new(source.binary_float()?, source.binary_float()?).into()
            }
            tag::STRING => Bytes::try_new(source.sized("bytes object")?)?.into(),
            tag::ASCII => Str::try_from_units(source.sized("string")?.into())?.into(),
            tag::ASCII_INTERNED => interned_latin1(source.sized("string")?),
            tag::SHORT_ASCII => Str::from_latin1(source.short()?).into(),
            tag::SHORT_ASCII_INTERNED => interned_latin1(source.short()?),
            tag::UNICODE => source.utf8()?.into(),
            tag::INTERNED => source.utf8()?.intern_immortal().into(),
            _ => return self.container(tag, number),
        }))
    }

    fn container(&mut self, tag: u8, number: Option<usize>) -> PyResult<Option<Object>> {
        check_recursion(" while unmarshalling an object")?;
        Ok(Some(match tag {
            tag::SMALL_TUPLE | tag::TUPLE => self.tuple(tag)?.into(),
            tag::LIST => self.list(number)?.into(),
            tag::DICT => self.dict(number)?.into(),
            tag::SET => {
                let set = Set::new();
                self.remember(number, &set);
                self.fill_set(&set)?;
                set.into()
            }
            tag::FROZENSET => {
                let set = FrozenSet::new();
                self.fill_set(&set)?;
                set.into()
            }
            tag::CODE => self.code()?.into(),
            tag::SLICE => return self.slice(),
            _ => return Err(bad_data("unknown type code")),
        }))
    }

    fn tuple(&mut self, tag: u8) -> PyResult<Ref<Tuple>> {
        let size = match tag {
            tag::SMALL_TUPLE => self.source.byte()?.into(),
            _ => self.source.size("tuple")?,
        };
        let mut items = SmallVec::<[Object; 16]>::with_capacity(size.min(256));
        for _ in 0..size {
            items.try_reserve(1).map_err(|_| PyErr::no_memory())?;
            items.push(self.required("tuple")?);
        }
        Ok(Tuple::try_new(items.drain(..))?)
    }

    fn list(&mut self, number: Option<usize>) -> PyResult<Ref<List>> {
        let size = self.source.size("list")?;
        let list = List::new(Vec::with_capacity(size.min(1 << 16)));
        self.remember(number, &list);
        for _ in 0..size {
            list.try_append(self.required("list")?)?;
        }
        Ok(list)
    }

    fn dict(&mut self, number: Option<usize>) -> PyResult<Ref<Dict>> {
        let dict = Dict::new();
        self.remember(number, &dict);
        while let Some(key) = self.object()?
            && let Some(value) = self.object()?
        {
            dict.set(key, value)?;
        }
        Ok(dict)
    }

    fn fill_set(&mut self, set: &AnySet) -> PyResult<()> {
        (0..self.source.size("set")?).try_for_each(|_| set.add(self.required("set")?))
    }

    /// A null mark in place of a bound makes the whole slice one.
    fn slice(&mut self) -> PyResult<Option<Object>> {
        let Some(start) = self.object()? else { return Ok(None) };
        let Some(stop) = self.object()? else { return Ok(None) };
        Ok(self.object()?.map(|step| Slice::new(start, stop, step).into()))
    }

    fn code(&mut self) -> PyResult<Ref<Code>> {
        fn part<T: Payload + ?Sized>(value: Object) -> PyResult<Ref<T>> {
            value.into_downcast().map_err(|_| PyErr::bad_internal_call())
        }

        if !self.allow_code {
            return Err(value_error!("unmarshalling code objects is disallowed"));
        }
        let argcount = self.source.long()?;
        let posonlyargcount = self.source.long()?;
        let kwonlyargcount = self.source.long()?;
        let stacksize = self.source.long()?;
        let flags = self.source.long()?;
        let code = self.required("code object")?;
        let consts = self.required("code object")?;
        let names = self.required("code object")?;
        let localsplusnames = self.required("code object")?;
        let localspluskinds = self.required("code object")?;
        let filename = self.required("code object")?;
        let name = self.required("code object")?;
        let qualname = self.required("code object")?;
        let firstlineno = self.source.long()?;
        let linetable = self.required("code object")?;
        let exceptiontable = self.required("code object")?;

        Code::new(CodeConstructor {
            filename: part(filename)?,
            name: part(name)?,
            qualname: part(qualname)?,
            flags,
            code: &part::<Bytes>(code)?,
            firstlineno,
            linetable: part(linetable)?,
            consts: part(consts)?,
            names: part(names)?,
            localsplusnames: part(localsplusnames)?,
            localspluskinds: part(localspluskinds)?,
            argcount,
            posonlyargcount,
            kwonlyargcount,
            stacksize,
            exceptiontable: part(exceptiontable)?,
        })
    }
}

fn interned_latin1(bytes: &[u8]) -> Object {
    Str::interned_latin1(bytes).intern_immortal().into()
}
