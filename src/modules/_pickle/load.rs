//! The stack machine that runs a pickle.

use pyspec_runtime::objects::bytearrayobject::ByteArray;
use pyspec_runtime::objects::bytesobject::decode_escape;
use pyspec_runtime::objects::call::unpack_dict;
use pyspec_runtime::objects::longobject::ByteOrder;
use pyspec_runtime::objects::memoryobject::MemoryView;
use pyspec_runtime::objects::object::attribute_name;
use pyspec_runtime::objects::setobject::{FrozenSet, Set};
use pyspec_runtime::objects::unicodeobject::codecs::{
    decode_ascii, decode_raw_unicode_escape, decode_utf8, warn_of_invalid_escape,
};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;
use pyspec_runtime::python::pystrtod;

use super::input::truncated;
use super::names::tables;
use super::opcode::*;
use super::unpickler::{Source, Unpickler};
use super::{HIGHEST_PROTOCOL, UNPICKLING_ERROR, as_pair, unpickling_error};

/// What is below the last mark is out of reach until that has been popped.
///
/// CPython: Modules/_pickle.c:406 Pdata
#[derive(Default)]
struct Stack {
    items: Vec<Object>,
    marks: Vec<usize>,
}

impl Stack {
    /// CPython: Modules/_pickle.c:519 Pdata_stack_underflow
    fn underflow(&self) -> PyErr {
        match self.marks.last() {
            Some(_) => unpickling_error!("unexpected MARK found"),
            None => unpickling_error!("unpickling stack underflow"),
        }
    }

    /// Where the top `count` items start.
    fn reach(&self, count: usize) -> PyResult<usize> {
        let fence = self.marks.last().copied().unwrap_or(0);
        self.items
            .len()
            .checked_sub(count)
            .filter(|&start| start >= fence)
            .ok_or_else(|| self.underflow())
    }

    fn top(&self) -> PyResult<&Object> {
        self.reach(1).map(|start| &self.items[start])
    }

    fn pop(&mut self) -> PyResult<Object> {
        self.reach(1).map(|start| self.items.swap_remove(start))
    }

    fn pop_many(&mut self, count: usize) -> PyResult<Vec<Object>> {
        self.reach(count).map(|start| self.items.split_off(start))
    }

    /// Removes the last mark, and gives the number of items that are above it.
    ///
    /// CPython: Modules/_pickle.c:5376 marker
    fn pop_mark(&mut self) -> PyResult<usize> {
        let mark = self.marks.pop().ok_or_else(|| unpickling_error!("could not find MARK"))?;
        Ok(self.items.len() - mark)
    }

    fn pop_to_mark(&mut self) -> PyResult<Vec<Object>> {
        self.pop_mark().and_then(|count| self.pop_many(count))
    }

    /// Pops `count` items, or those above a mark, and adds them to the container below.
    fn fill(
        &mut self,
        count: Option<usize>,
        add: fn(&Object, Vec<Object>) -> PyResult<()>,
    ) -> PyResult<()> {
        let items = match count {
            Some(count) => self.pop_many(count)?,
            None => self.pop_to_mark()?,
        };
        let container = self.top()?;
        if items.is_empty() { Ok(()) } else { add(container, items) }
    }
}

/// The reading of one pickle.
pub struct Load<'a> {
    unpickler: &'a Ref<Unpickler>,
    source: &'a mut Source,
    persistent_load: Object,
    stack: Stack,
}

impl<'a> Load<'a> {
    pub fn new(unpickler: &'a Ref<Unpickler>, source: &'a mut Source) -> PyResult<Self> {
        let persistent_load = unpickler.as_object().get_attr(id!("persistent_load"))?;
        Ok(Self { unpickler, source, persistent_load, stack: Stack::default() })
    }

    /// CPython: Modules/_pickle.c:7077 load
    pub fn run(mut self) -> PyResult<Object> {
        loop {
            match self.source.input.read(1) {
                Ok(&[STOP]) => break,
                Ok(read) => {
                    let opcode = read[0];
                    self.execute(opcode)?;
                }
                Err(error)
                    if error.value().as_object().ty().is_subtype(&UNPICKLING_ERROR.class()?) =>
                {
                    return Err(error!(EOFError, "Ran out of input"));
                }
                Err(error) => return Err(error),
            }
        }
        self.source.input.skip_consumed()?;
        self.stack.pop()
    }

    fn execute(&mut self, opcode: u8) -> PyResult<()> {
        let (stack, input) = (&mut self.stack, &mut self.source.input);
        match opcode {
            PROTO => match input.read(1)?[0] {
                protocol @ ..=HIGHEST_PROTOCOL => self.unpickler.protocol.set(protocol),
                protocol => return Err(value_error!("unsupported pickle protocol: {protocol}")),
            },
            FRAME => input.begin_frame()?,
            MARK => stack.marks.push(stack.items.len()),
            POP if stack.marks.last() == Some(&stack.items.len()) => drop(stack.pop_mark()?),
            POP => drop(stack.pop()?),
            POP_MARK => drop(stack.pop_to_mark()?),
            MEMOIZE => {
                self.unpickler.memo.set_object(self.unpickler.memo.len() as isize, stack.top()?)
            }
            PUT | BINPUT | LONG_BINPUT => self.put(opcode)?,
            APPEND => stack.fill(Some(1), append_items)?,
            APPENDS => stack.fill(None, append_items)?,
            SETITEM => stack.fill(Some(2), set_items)?,
            SETITEMS => stack.fill(None, set_items)?,
            ADDITEMS => stack.fill(None, add_items)?,
            BUILD => stack.fill(Some(1), |instance, state| set_state(instance, &state[0]))?,
            _ => {
                let value = self.evaluate(opcode)?;
                self.stack.items.push(value);
            }
        }
        Ok(())
    }

    /// Runs an instruction that ends with a push.
    fn evaluate(&mut self, opcode: u8) -> PyResult<Object> {
        let stack = &mut self.stack;
        Ok(match opcode {
            DUP => stack.top()?.clone(),
            GET | BINGET | LONG_BINGET => self.get(opcode)?,
            EMPTY_TUPLE => Tuple::empty().into(),
            TUPLE1..=TUPLE3 => Tuple::new(stack.pop_many(usize::from(opcode - TUPLE1) + 1)?).into(),
            TUPLE => Tuple::new(stack.pop_to_mark()?).into(),
            EMPTY_LIST => List::new(Vec::new()).into(),
            LIST => List::new(stack.pop_to_mark()?).into(),
            EMPTY_DICT => Dict::new().into(),
            DICT => {
                let (dict, items) = (Dict::new(), stack.pop_to_mark()?);
                pairs(&items, "DICT")?.iter().try_for_each(|[key, value]| dict.set(key, value))?;
                dict.into()
            }
            EMPTY_SET => Set::new().into(),
            FROZENSET => {
                FrozenSet::from_iterable(Tuple::new(stack.pop_to_mark()?).as_object())?.into()
            }
            NEXT_BUFFER => self.next_buffer()?,
            READONLY_BUFFER => {
                let object = stack.pop()?;
                let view = MemoryView::from_object(&object)?;
                if view.layout().readonly { object } else { view.to_readonly()?.into() }
            }
            GLOBAL => self.global(|line| decode_utf8(line, None))?,
            STACK_GLOBAL => match &stack.pop_many(2)?[..] {
                [module, name] if module.is_exact::<Str>() && name.is_exact::<Str>() => {
                    self.find_class(module, name)?
                }
                _ => return Err(unpickling_error!("STACK_GLOBAL requires str")),
            },
            EXT1..=EXT4 => self.extension(1 << (opcode - EXT1))?,
            PERSID => {
                self.text_persistent_id().and_then(|id| self.persistent_load.call(args![id]))?
            }
            BINPERSID => self.persistent_load.call(&[stack.pop()?])?,
            REDUCE => {
                let (arguments, callable) = (stack.pop()?, stack.pop()?);
                callable.call(
                    arguments
                        .downcast::<Tuple>()
                        .ok_or_else(|| type_error!("argument list must be a tuple"))?,
                )?
            }
            NEWOBJ => new_object("NEWOBJ", &stack.pop_many(2)?)?,
            NEWOBJ_EX => new_object("NEWOBJ_EX", &stack.pop_many(3)?)?,
            OBJ => {
                let items = stack.pop_to_mark()?;
                let (class, arguments) = items.split_first().ok_or_else(|| stack.underflow())?;
                instantiate(class, arguments)?
            }
            INST => {
                let arguments = stack.pop_to_mark()?;
                instantiate(&self.global(|line| decode_ascii(line, None))?, &arguments)?
            }
            _ => self.literal(opcode)?,
        })
    }

    /// Runs an instruction whose value is spelled out in the pickle.
    fn literal(&mut self, opcode: u8) -> PyResult<Object> {
        let input = &mut self.source.input;
        Ok(match opcode {
            NONE => none(),
            NEWTRUE => true.into(),
            NEWFALSE => false.into(),
            INT => parse_int(self.nonempty_line()?)?,
            BININT1 => input.read_int(1)?.into(),
            BININT2 => input.read_int(2)?.into(),
            BININT => input.read_int(4)?.into(),
            LONG => self
                .nonempty_line()
                .and_then(|line| parse_decimal(line.strip_suffix(b"L").unwrap_or(line), line))?
                .into(),
            LONG1 => {
                Int::from_bytes(self.signed_counted(1, "LONG")?, ByteOrder::Little, true).into()
            }
            LONG4 => Int::try_from_bytes(self.signed_counted(4, "LONG")?, ByteOrder::Little, true)?
                .into(),
            FLOAT => parse_float(self.nonempty_line()?)?.into(),
            BINFLOAT => f64::from_bits(input.read_unsigned(8)?.swap_bytes()).into(),
            STRING => parse_string(input.read_line()?).and_then(|bytes| self.old_string(bytes))?,
            SHORT_BINSTRING => self
                .signed_counted(1, "BINSTRING")
                .map(Bytes::new)
                .and_then(|bytes| self.old_string(bytes))?,
            BINSTRING => self
                .signed_counted(4, "BINSTRING")
                .map(Bytes::new)
                .and_then(|bytes| self.old_string(bytes))?,
            SHORT_BINBYTES => Bytes::try_new(&self.payload(1, "BINBYTES")?)?.into(),
            BINBYTES => Bytes::try_new(&self.payload(4, "BINBYTES")?)?.into(),
            BINBYTES8 => Bytes::try_new(&self.payload(8, "BINBYTES")?)?.into(),
            BYTEARRAY8 => ByteArray::new(self.payload(8, "BYTEARRAY8")?).into(),
            UNICODE => decode_raw_unicode_escape(input.read_line()?, None, true)?.0.into(),
            SHORT_BINUNICODE => self.text(1)?.into(),
            BINUNICODE => self.text(4)?.into(),
            BINUNICODE8 => self.text(8)?.into(),
            b' '..=b'~' if !b"'\\".contains(&opcode) => {
                return Err(unpickling_error!("invalid load key, '{}'.", char::from(opcode)));
            }
            _ => return Err(unpickling_error!("invalid load key, '\\x{opcode:02x}'.")),
        })
    }

    fn nonempty_line(&mut self) -> PyResult<&[u8]> {
        Some(self.source.input.read_line()?).filter(|line| !line.is_empty()).ok_or_else(truncated)
    }

    fn signed_counted(&mut self, width: usize, name: &str) -> PyResult<&[u8]> {
        let length = usize::try_from(self.source.input.read_int(width)?);
        self.source
            .input
            .read(length.map_err(|_| unpickling_error!("{name} pickle has negative byte count"))?)
    }

    /// CPython: Modules/_pickle.c:5452 calc_binsize
    fn length(&mut self, width: usize, name: &str) -> PyResult<usize> {
        match isize::try_from(self.source.input.read_unsigned(width)?) {
            Ok(length) => Ok(length as usize),
            Err(_) => Err(error!(
                OverflowError,
                "{name} exceeds system's maximum size of {} bytes",
                isize::MAX
            )),
        }
    }

    fn payload(&mut self, width: usize, name: &str) -> PyResult<Vec<u8>> {
        self.length(width, name).and_then(|length| self.source.input.read_payload(length))
    }

    /// CPython: Modules/_pickle.c:5878 load_counted_binunicode
    fn text(&mut self, width: usize) -> PyResult<Ref<Str>> {
        let length = self.length(width, "BINUNICODE")?;
        decode_utf8(self.source.input.read(length)?, Some("surrogatepass"))
    }

    /// A `str` of Python 2.
    fn old_string(&self, bytes: Ref<Bytes>) -> PyResult<Object> {
        match &*self.source.encoding {
            "bytes" => Ok(bytes.into()),
            encoding => {
                Str::decode(&bytes, Some(encoding), Some(&self.source.errors)).map(Object::from)
            }
        }
    }

    /// CPython: Modules/_pickle.c:6287 load_persid
    fn text_persistent_id(&mut self) -> PyResult<Ref<Str>> {
        let id =
            decode_ascii(self.source.input.read_line()?, None).catch(&exc::UnicodeDecodeError)?;
        id.ok_or_else(|| unpickling_error!("persistent IDs in protocol 0 must be ASCII strings"))
    }

    /// CPython: Modules/_pickle.c:5810 load_next_buffer
    fn next_buffer(&self) -> PyResult<Object> {
        let buffers = self.source.buffers.as_ref().ok_or_else(|| {
            unpickling_error!(
                "pickle stream refers to out-of-band data but no *buffers* argument was given"
            )
        })?;
        buffers.iter_next()?.ok_or_else(|| unpickling_error!("not enough out-of-band buffers"))
    }

    fn memo_index(&mut self, opcode: u8) -> PyResult<isize> {
        match opcode {
            GET | PUT => {
                self.nonempty_line().and_then(|line| parse_decimal(line, line))?.to_isize()
            }
            BINGET | BINPUT => Ok(self.source.input.read_unsigned(1)? as isize),
            _ => Ok(self.source.input.read_unsigned(4)? as isize),
        }
    }

    /// CPython: Modules/_pickle.c:6388 load_get
    fn get(&mut self, opcode: u8) -> PyResult<Object> {
        let index = self.memo_index(opcode)?;
        self.unpickler
            .memo
            .object_at(index)
            .ok_or_else(|| unpickling_error!("Memo value not found at index {index}"))
    }

    /// CPython: Modules/_pickle.c:6565 load_put
    fn put(&mut self, opcode: u8) -> PyResult<()> {
        let (index, value) = (self.memo_index(opcode)?, self.stack.top()?);
        if index < 0 {
            return Err(value_error!("negative PUT argument"));
        }
        self.unpickler.memo.set_object(index, value);
        Ok(())
    }

    /// CPython: Modules/_pickle.c:5369 find_class
    fn find_class(&self, module: &Object, name: &Object) -> PyResult<Object> {
        self.unpickler.as_object().call_method(id!("find_class"), args![module, name])
    }

    /// CPython: Modules/_pickle.c:6218 load_global
    fn global(&mut self, decode: fn(&[u8]) -> PyResult<Ref<Str>>) -> PyResult<Object> {
        let (module, name) = (decode(self.nonempty_line()?)?, decode(self.nonempty_line()?)?);
        self.find_class(module.as_object(), name.as_object())
    }

    /// CPython: Modules/_pickle.c:6479 load_extension
    fn extension(&mut self, width: usize) -> PyResult<Object> {
        let code = self.source.input.read_int(width)?;
        if code <= 0 {
            return Err(unpickling_error!("EXT specifies code <= 0"));
        }
        let (tables, key) = (tables()?, Object::from(code));
        if let Some(cached) = tables.extension_cache.get(&key)? {
            return Ok(cached);
        }
        let entry = tables
            .inverted_registry
            .get(&key)?
            .ok_or_else(|| value_error!("unregistered extension code {code}"))?;
        let Some([module, name]) =
            as_pair(&entry).filter(|pair| pair.iter().all(Object::is_instance::<Str>))
        else {
            return Err(value_error!("_inverted_registry[{code}] isn't a 2-tuple of strings"));
        };
        let found = self.find_class(module, name)?;
        tables.extension_cache.set(key, &found).map(|()| found)
    }
}

/// An error shows the digits with the end of their line, if they reach that.
fn parse_decimal(digits: &[u8], line: &[u8]) -> PyResult<Ref<Int>> {
    let text = [digits, if digits == line { b"\n" } else { b"" }].concat();
    Int::parse(&text, 10).or_else(|_| Int::parse_str(&decode_utf8(&text, None)?, 10))
}

/// Protocols without instructions for bools write them as ints of two digits.
///
/// CPython: Modules/_pickle.c:5398 load_int
fn parse_int(line: &[u8]) -> PyResult<Object> {
    let value =
        Int::parse(line, 10).map_err(|_| value_error!("could not convert string to int"))?;
    Ok(match (line.len(), value.small()) {
        (2, Some(truth @ (0 | 1))) => (truth == 1).into(),
        _ => value.into(),
    })
}

/// CPython: Modules/_pickle.c:5614 load_float
fn parse_float(line: &[u8]) -> PyResult<f64> {
    let shown = || String::from_utf8_lossy(line);
    match pystrtod::parse_prefix(line) {
        None => Err(value_error!("could not convert string to float: '{}\n'", shown())),
        Some((value, _)) if value.is_infinite() && pystrtod::parse_inf_or_nan(line).is_none() => {
            Err(error!(OverflowError, "value too large to convert to float: '{}\n'", shown()))
        }
        Some((value, length)) if matches!(line.get(length), None | Some(0)) => Ok(value),
        Some(_) => Err(value_error!("could not convert string to float")),
    }
}

/// CPython: Modules/_pickle.c:5664 load_string
fn parse_string(line: &[u8]) -> PyResult<Ref<Bytes>> {
    let ([b'\'', body @ .., b'\''] | [b'"', body @ .., b'"']) = line else {
        return Err(unpickling_error!("the STRING opcode argument must be quoted"));
    };
    let (bytes, first_invalid) = decode_escape(body, None)?;
    if let Some(invalid) = first_invalid {
        warn_of_invalid_escape("b", invalid)?;
    }
    Ok(bytes)
}

fn pairs<'a>(items: &'a [Object], name: &str) -> PyResult<&'a [[Object; 2]]> {
    match items.as_chunks() {
        (pairs, []) => Ok(pairs),
        _ => Err(unpickling_error!("odd number of items for {name}")),
    }
}

fn call_with_each(method: &Object, items: Vec<Object>) -> PyResult<()> {
    items.into_iter().try_for_each(|item| method.call(&[item]).map(drop))
}

/// CPython: Modules/_pickle.c:6651 do_append
fn append_items(target: &Object, items: Vec<Object>) -> PyResult<()> {
    if let Some(list) = target.downcast_exact::<List>() {
        return items.into_iter().try_for_each(|item| list.try_append(item));
    }
    match target.get_optional_attr(id!("extend"))? {
        Some(extend) => extend.call(args![List::new(items)]).map(drop),
        None => call_with_each(&target.get_attr(id!("append"))?, items),
    }
}

/// CPython: Modules/_pickle.c:6743 do_setitems
fn set_items(target: &Object, items: Vec<Object>) -> PyResult<()> {
    pairs(&items, "SETITEMS")?.iter().try_for_each(|[key, value]| target.set_item(key, value))
}

/// CPython: Modules/_pickle.c:6795 load_additems
fn add_items(target: &Object, items: Vec<Object>) -> PyResult<()> {
    match target.downcast::<Set>() {
        Some(set) => items.into_iter().try_for_each(|item| set.add(item)),
        None => call_with_each(&target.get_attr(id!("add"))?, items),
    }
}

/// CPython: Modules/_pickle.c:6851 load_build
fn set_state(instance: &Object, state: &Object) -> PyResult<()> {
    if let Some(method) = instance.get_optional_attr(id!("__setstate__"))? {
        return method.call(args![state]).map(drop);
    }
    let (state, slots) =
        as_pair(state).map_or((state, None), |[state, slots]| (state, Some(slots)));
    if !state.is_none() {
        let state = state
            .downcast::<Dict>()
            .ok_or_else(|| unpickling_error!("state is not a dictionary"))?;
        let dict = instance.get_attr(id!("__dict__"))?;
        for (key, value) in state.iter() {
            let interned = key.downcast_exact::<Str>().map(|name| name.clone().intern().into());
            dict.set_item(&interned.unwrap_or(key), &value)?;
        }
    }
    let Some(slots) = slots else { return Ok(()) };
    let slots = slots
        .downcast::<Dict>()
        .ok_or_else(|| unpickling_error!("slot state is not a dictionary"))?;
    slots.iter().try_for_each(|(name, value)| instance.set_attr(attribute_name(&name)?, &value))
}

/// Makes an instance the way that was meant for the classic classes of Python 2.
///
/// CPython: Modules/_pickle.c:6037 instantiate
fn instantiate(class: &Object, arguments: &[Object]) -> PyResult<Object> {
    if arguments.is_empty()
        && class.is_instance::<Type>()
        && !class.has_attr(id!("__getinitargs__"))?
    {
        return class.call_method(id!("__new__"), args![class]);
    }
    class.call(arguments)
}

/// Is given the class, the arguments and perhaps the keywords.
///
/// CPython: Modules/_pickle.c:6149 load_newobj
fn new_object(name: &str, parts: &[Object]) -> PyResult<Object> {
    let wrong = |part, expected, found: &Object| {
        unpickling_error!(
            "{name} {part} argument must be a {expected}, not {:.200}",
            found.type_name()
        )
    };
    let (class, args) = (&parts[0], &parts[1]);
    let new =
        class.downcast::<Type>().ok_or_else(|| wrong("class", "type", class))?.slots.tp_new.get();
    let new = new.ok_or_else(|| {
        unpickling_error!("{name} class argument '{:.200}' doesn't have __new__", class.type_name())
    })?;
    let args = args.downcast::<Tuple>().ok_or_else(|| wrong("args", "tuple", args))?;
    let Some(kwargs) = parts.get(2) else { return new(class, Args::new(args)) };
    let kwargs = kwargs.downcast::<Dict>().ok_or_else(|| wrong("kwargs", "dict", kwargs))?;
    new(class, unpack_dict(args, kwargs)?.as_args())
}
