//! `str.format`, `str.format_map`, and the `_string` module that exposes their parser.
//!
//! Parsing is lazy: each field is looked up and rendered before the next is read, so a
//! malformed tail is reported only after the fields before it have had their effects.

use std::ops::Range;

use crate::objects::unicodectype::to_decimal_digit;
use crate::objects::unicodeobject::{StrWriter, Units};
use crate::prelude::*;
use crate::python::formatter_unicode::{format_float, format_int};

/// The part of a string that is still to be parsed.
///
/// CPython: Objects/stringlib/unicode_format.h:16 SubString
struct Reader<'a> {
    units: Units<'a>,
    rest: Range<usize>,
}

/// A literal, and the field that follows it unless it ends at a doubled brace or at the end.
struct Markup {
    literal: Range<usize>,
    field: Option<Replacement>,
}

/// The parts of `{name!conversion:spec}`.
struct Replacement {
    name: Range<usize>,
    conversion: Option<u32>,
    spec: Range<usize>,
    /// The spec has fields of its own.
    is_nested: bool,
}

/// The first part of a field's name, or what follows in brackets.
enum Key {
    Index(isize),
    Name(Range<usize>),
}

/// A later part of a field's name.
enum Accessor {
    Attribute(Range<usize>),
    Item(Key),
}

impl<'a> Reader<'a> {
    fn new(text: &'a Str, rest: Range<usize>) -> Self {
        Self { units: text.units(), rest }
    }

    /// The next character. All that are not Latin-1, and so not syntax, read as `0xFF`.
    fn peek(&self) -> Option<u8> {
        (!self.rest.is_empty()).then(|| self.units.at(self.rest.start).min(0xFF) as u8)
    }

    fn read(&mut self) -> Option<u8> {
        self.peek().inspect(|_| self.rest.start += 1)
    }

    /// Reads up to one of `stops`, or to the end.
    fn read_until(&mut self, stops: &[u8]) -> Range<usize> {
        let start = self.rest.start;
        while self.peek().is_some_and(|ch| stops.iter().all(|&stop| stop != ch)) {
            self.rest.start += 1;
        }
        start..self.rest.start
    }

    /// CPython: Objects/stringlib/unicode_format.h:675 MarkupIterator_next
    fn next_markup(&mut self) -> PyResult<Option<Markup>> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        let mut literal = self.read_until(b"{}");
        let field = match (self.read(), self.peek()) {
            (None, _) => None,
            (brace, next) if brace == next => {
                self.read();
                literal.end += 1;
                None
            }
            (Some(b'{'), Some(_)) => Some(self.parse_field()?),
            (Some(brace), _) => {
                let brace = char::from(brace);
                return Err(value_error!("Single '{brace}' encountered in format string"));
            }
        };
        Ok(Some(Markup { literal, field }))
    }

    /// CPython: Objects/stringlib/unicode_format.h:554 parse_field
    fn parse_field(&mut self) -> PyResult<Replacement> {
        let start = self.rest.start;
        let (name, mut closer) = loop {
            let name = start..self.read_until(b"{[}:!").end;
            match self.read() {
                Some(b'[') => drop(self.read_until(b"]")),
                Some(b'{') => return Err(value_error!("unexpected '{{' in field name")),
                None => return Err(value_error!("expected '}}' before end of string")),
                closer => break (name, closer),
            }
        };
        let mut conversion = None;
        if closer == Some(b'!') {
            let Some(position) = self.rest.next() else {
                return Err(value_error!("end of string while looking for conversion specifier"));
            };
            conversion = Some(self.units.at(position)).filter(|&ch| ch != 0);
            closer = self.read();
        }
        let (spec, is_nested) = match closer {
            Some(b'}') => (0..0, false),
            Some(b':') | None => self.parse_spec()?,
            Some(_) => return Err(value_error!("expected ':' after conversion specifier")),
        };
        Ok(Replacement { name, conversion, spec, is_nested })
    }

    /// Reads past the brace that closes the field, and says whether there were others.
    fn parse_spec(&mut self) -> PyResult<(Range<usize>, bool)> {
        let (start, mut depth, mut is_nested) = (self.rest.start, 0usize, false);
        loop {
            let end = self.read_until(b"{}").end;
            match self.read() {
                Some(b'{') => (depth, is_nested) = (depth + 1, true),
                Some(_) if depth == 0 => return Ok((start..end, is_nested)),
                Some(_) => depth -= 1,
                None => return Err(value_error!("unmatched '{{' in format spec")),
            }
        }
    }

    /// A run of decimal digits, of any script, is an index.
    ///
    /// CPython: Objects/stringlib/unicode_format.h:112 get_integer
    fn key(&self, name: Range<usize>) -> PyResult<Key> {
        let mut index: isize = 0;
        for position in name.clone() {
            let Some(digit) = to_decimal_digit(self.units.at(position)) else {
                return Ok(Key::Name(name));
            };
            let next = index.checked_mul(10).and_then(|index| index.checked_add(digit.into()));
            index = next.ok_or_else(|| value_error!("Too many decimal digits in format string"))?;
        }
        Ok(if name.is_empty() { Key::Name(name) } else { Key::Index(index) })
    }

    /// CPython: Objects/stringlib/unicode_format.h:320 field_name_split
    fn first_key(&mut self) -> PyResult<Key> {
        let name = self.read_until(b".[");
        self.key(name)
    }

    /// CPython: Objects/stringlib/unicode_format.h:274 FieldNameIterator_next
    fn next_accessor(&mut self) -> PyResult<Option<Accessor>> {
        let accessor = match self.read() {
            None => return Ok(None),
            Some(b'.') => Accessor::Attribute(self.read_until(b".[")),
            Some(b'[') => {
                let name = self.read_until(b"]");
                self.read().ok_or_else(|| value_error!("Missing ']' in format string"))?;
                Accessor::Item(self.key(name)?)
            }
            Some(_) => {
                return Err(value_error!(
                    "Only '.' or '[' may follow ']' in format field specifier"
                ));
            }
        };
        match accessor {
            Accessor::Attribute(name) | Accessor::Item(Key::Name(name)) if name.is_empty() => {
                Err(value_error!("Empty attribute in format string"))
            }
            accessor => Ok(Some(accessor)),
        }
    }
}

impl Key {
    fn into_object(self, text: &Ref<Str>) -> Object {
        match self {
            Self::Index(index) => index.into(),
            Self::Name(name) => text.substring(name).into(),
        }
    }
}

/// How the positional fields so far have named their arguments.
///
/// CPython: Objects/stringlib/unicode_format.h:29 AutoNumber
enum Numbering {
    Undecided,
    Automatic { last: isize },
    Manual,
}

impl Numbering {
    /// Gives an empty name its index, and refuses a mixture of the two styles.
    ///
    /// CPython: Objects/stringlib/unicode_format.h:85 autonumber_state_error
    fn resolve(&mut self, key: Key) -> PyResult<Key> {
        const AUTOMATIC: &str = "automatic field numbering";
        const MANUAL: &str = "manual field specification";
        let switch = |from, to| Err(value_error!("cannot switch from {from} to {to}"));
        let index;
        (index, *self) = match (key, &*self) {
            (Key::Name(name), _) if !name.is_empty() => return Ok(Key::Name(name)),
            (Key::Name(_), Self::Undecided) => (0, Self::Automatic { last: 0 }),
            (Key::Name(_), Self::Automatic { last }) => {
                (last + 1, Self::Automatic { last: last + 1 })
            }
            (Key::Name(_), Self::Manual) => return switch(MANUAL, AUTOMATIC),
            (Key::Index(_), Self::Automatic { .. }) => return switch(AUTOMATIC, MANUAL),
            (Key::Index(index), _) => (index, Self::Manual),
        };
        Ok(Key::Index(index))
    }
}

/// Where fields get their values.
enum Source<'a> {
    Arguments(&'a [Object], Keywords<'a>),
    Mapping(&'a Object),
}

impl Source<'_> {
    fn get(&self, key: Key, text: &Ref<Str>) -> PyResult<Object> {
        match (self, key) {
            (Self::Arguments(args, _), Key::Index(index)) => {
                args.get(index as usize).cloned().ok_or_else(|| {
                    error!(
                        IndexError,
                        "Replacement index {index} out of range for positional args tuple"
                    )
                })
            }
            (Self::Arguments(_, keywords), Key::Name(name)) => {
                let name = text.substring(name);
                let value = keywords.iter().find(|(keyword, _)| ***keyword == *name);
                value.map(|(_, it)| it.clone()).ok_or_else(|| PyErr::key_error(name.as_object()))
            }
            (Self::Mapping(_), Key::Index(_)) => {
                Err(value_error!("Format string contains positional fields"))
            }
            (Self::Mapping(mapping), name) => mapping.get_item(&name.into_object(text)),
        }
    }
}

/// One call of `format` or `format_map`.
struct Formatter<'a> {
    text: &'a Ref<Str>,
    source: Source<'a>,
    numbering: Numbering,
}

impl<'a> Formatter<'a> {
    fn run(text: &'a Ref<Str>, source: Source<'a>) -> PyResult<Ref<Str>> {
        Self { text, source, numbering: Numbering::Undecided }.build_string(0..text.len(), 2)
    }

    /// Expands a part of the text, in which fields may be `depth` deep.
    ///
    /// CPython: Objects/stringlib/unicode_format.h:910 build_string
    fn build_string(&mut self, part: Range<usize>, depth: u8) -> PyResult<Ref<Str>> {
        if depth == 0 {
            return Err(value_error!("Max string recursion exceeded"));
        }
        let mut writer = StrWriter::with_capacity(part.len() + 32);
        let mut reader = Reader::new(self.text, part);
        while let Some(Markup { literal, field }) = reader.next_markup()? {
            if literal.len() == self.text.len() {
                return writer.finish_with(self.text);
            }
            writer.push_substring(self.text, literal);
            let Some(field) = field else { continue };
            let rendered = self.output_markup(field, depth)?;
            if reader.rest.is_empty() {
                return writer.finish_with(&rendered);
            }
            writer.push_string(&rendered);
        }
        writer.try_finish()
    }

    /// CPython: Objects/stringlib/unicode_format.h:806 output_markup
    fn output_markup(&mut self, field: Replacement, depth: u8) -> PyResult<Ref<Str>> {
        let mut value = self.get_field_object(field.name)?;
        if let Some(conversion) = field.conversion {
            value = do_conversion(&value, conversion)?.into();
        }
        let spec = if field.is_nested {
            self.build_string(field.spec, depth - 1)?.to_exact()
        } else {
            self.text.substring(field.spec)
        };
        render_field(&value, &spec)
    }

    /// CPython: Objects/stringlib/unicode_format.h:397 get_field_object
    fn get_field_object(&mut self, name: Range<usize>) -> PyResult<Object> {
        let mut reader = Reader::new(self.text, name);
        let key = self.numbering.resolve(reader.first_key()?)?;
        let mut value = self.source.get(key, self.text)?;
        while let Some(accessor) = reader.next_accessor()? {
            value = match accessor {
                Accessor::Attribute(name) => value.get_attr(&self.text.substring(name))?,
                Accessor::Item(Key::Index(index)) if sequence::check(&value) => {
                    sequence::get_item(&value, index)?
                }
                Accessor::Item(key) => value.get_item(&key.into_object(self.text))?,
            };
        }
        Ok(value)
    }
}

/// CPython: Objects/stringlib/unicode_format.h:765 do_conversion
fn do_conversion(value: &Object, conversion: u32) -> PyResult<Ref<Str>> {
    match char::from_u32(conversion) {
        Some('r') => value.repr(),
        Some('s') => value.str(),
        Some('a') => value.ascii(),
        Some(letter @ '!'..='~') => Err(value_error!("Unknown conversion specifier {letter}")),
        _ => Err(value_error!("Unknown conversion specifier \\x{conversion:x}")),
    }
}

/// CPython: Objects/stringlib/unicode_format.h:500 render_field
fn render_field(value: &Object, spec: &Ref<Str>) -> PyResult<Ref<Str>> {
    if let Some(int) = value.downcast_exact::<Int>() {
        format_int(int, spec)
    } else if let Some(float) = value.downcast_exact::<Float>() {
        format_float(float, spec)
    } else {
        value.format(Some(spec))
    }
}

/// Replaces each field in braces with the formatted argument that it names.
///
/// CPython: Objects/stringlib/unicode_format.h:941 do_string_format
#[clinic(format(self, /, *args, **kwargs), varargs, any_keywords)]
pub fn do_string_format(this: &Ref<Str>, args: &[Object], kwargs: Keywords) -> PyResult<Ref<Str>> {
    Formatter::run(this, Source::Arguments(args, kwargs))
}

/// Replaces each field in braces with the formatted item of `mapping` that it names.
///
/// CPython: Objects/stringlib/unicode_format.h:958 do_string_format_map
#[clinic(format_map(self, mapping, /))]
pub fn do_string_format_map(this: &Ref<Str>, mapping: &Object) -> PyResult<Ref<Str>> {
    Formatter::run(this, Source::Mapping(mapping))
}

/// A [`Reader`] that Python code holds between steps.
#[derive(Trace)]
struct Suspended {
    text: Ref<Str>,
    position: Cell<usize>,
}

impl Suspended {
    fn new(text: &Object) -> PyResult<Self> {
        match text.downcast::<Str>() {
            Some(text) => Ok(Self { text: text.clone(), position: Cell::new(0) }),
            None => Err(type_error!("expected str, got {}", text.type_name())),
        }
    }

    /// What a step has read stays read, even if it fails.
    fn step<'a, T>(&'a self, parse: impl FnOnce(&mut Reader<'a>) -> T) -> T {
        let mut reader = Reader::new(&self.text, self.position.get()..self.text.len());
        let parsed = parse(&mut reader);
        self.position.set(reader.rest.start);
        parsed
    }
}

#[derive(Trace)]
pub struct FormatterIterator(Suspended);

/// CPython: Objects/stringlib/unicode_format.h:996 formatteriter_next
#[slot]
fn formatteriter_next(this: &FormatterIterator) -> PyResult<Option<Object>> {
    let text = &this.0.text;
    Ok(this.0.step(Reader::next_markup)?.map(|Markup { literal, field }| {
        let literal = text.substring(literal);
        let Some(Replacement { name, conversion, spec, .. }) = field else {
            return (literal, (), (), ()).into();
        };
        let conversion = conversion.map(Str::from_code_point);
        (literal, text.substring(name), text.substring(spec), conversion).into()
    }))
}

/// CPython: Objects/stringlib/unicode_format.h:1065 PyFormatterIter_Type
#[builtin_type(FormatterIterator)]
pub static FORMATTER_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "formatteriterator",
    basicsize: 48,
    tp_iter: crate::objects::object::self_iter,
    tp_iternext: formatteriter_next,
};

/// Iterates over a format string's (literal, field name, format spec, conversion) tuples.
///
/// CPython: Objects/stringlib/unicode_format.h:1103 formatter_parser
#[clinic(formatter_parser(object, /), signature = "($self, object, /)")]
fn formatter_parser(text: &Object) -> PyResult<Ref<FormatterIterator>> {
    Ok(Ref::new(FormatterIterator(Suspended::new(text)?)))
}

#[derive(Trace)]
pub struct FieldNameIterator(Suspended);

/// CPython: Objects/stringlib/unicode_format.h:1155 fieldnameiter_next
#[slot]
fn fieldnameiter_next(this: &FieldNameIterator) -> PyResult<Option<(bool, Object)>> {
    let text = &this.0.text;
    Ok(this.0.step(Reader::next_accessor)?.map(|accessor| match accessor {
        Accessor::Attribute(name) => (true, text.substring(name).into()),
        Accessor::Item(key) => (false, key.into_object(text)),
    }))
}

/// CPython: Objects/stringlib/unicode_format.h:1199 PyFieldNameIter_Type
#[builtin_type(FieldNameIterator)]
pub static FIELD_NAME_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "fieldnameiterator",
    basicsize: 56,
    tp_iter: crate::objects::object::self_iter,
    tp_iternext: fieldnameiter_next,
};

/// Gives the first part of a field's name, and an iterator over (is attribute, key) pairs.
///
/// CPython: Objects/stringlib/unicode_format.h:1239 formatter_field_name_split
#[clinic(formatter_field_name_split(object, /), signature = "($self, object, /)")]
fn formatter_field_name_split(name: &Object) -> PyResult<(Object, Ref<FieldNameIterator>)> {
    let rest = Suspended::new(name)?;
    let first = rest.step(Reader::first_key)?.into_object(&rest.text);
    Ok((first, Ref::new(FieldNameIterator(rest))))
}

/// The parser behind `str.format`, for `string.Formatter`.
///
/// CPython: Objects/unicodeobject.c:16774 _string_module
#[builtin_module]
pub static STRING_MODULE: ModuleDef =
    ModuleDef { name: "_string", methods: [formatter_field_name_split, formatter_parser] };
