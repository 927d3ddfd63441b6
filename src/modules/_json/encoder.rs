//! Encoding. As an error passes out through each container, it gains a note that names the item.

use pyspec_runtime::objects::methodobject::BuiltinFunction;
use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::objects::unicodeobject::codecs::utf16_units;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pystrhex::hex_digits;
use pyspec_runtime::python::pystrtod;

use super::require_string;

/// Writes a quoted string, with escapes for all that is not printable ASCII if `only_ascii`.
///
/// CPython: Modules/_json.c:150 ascii_escape_unicode
fn write_escaped(writer: &mut StrWriter, text: &Str, only_ascii: bool) {
    writer.push_str("\"");
    let mut written = 0;
    for (index, code_point) in text.code_points().enumerate() {
        let letter = match code_point {
            0x22 => b'"',
            0x5c => b'\\',
            0x08 => b'b',
            0x0c => b'f',
            0x0a => b'n',
            0x0d => b'r',
            0x09 => b't',
            0x20..0x7f => continue,
            0x7f.. if !only_ascii => continue,
            _ => b'u',
        };
        if written < index {
            writer.push_substring(text, written..index);
        }
        if letter == b'u' {
            for [a, b, c, d] in utf16_units(code_point).map(|unit| hex_digits(unit as u16)) {
                writer.push_latin1(&[b'\\', letter, a, b, c, d]);
            }
        } else {
            writer.push_latin1(&[b'\\', letter]);
        }
        written = index + 1;
    }
    writer.push_substring(text, written..text.len());
    writer.push_str("\"");
}

fn escaped(text: &Object, only_ascii: bool) -> PyResult<Ref<Str>> {
    let mut writer = StrWriter::new();
    write_escaped(&mut writer, require_string(text)?, only_ascii);
    writer.try_finish()
}

/// encode_basestring_ascii(string) -> string
///
/// Writes a string in JSON, using only ASCII.
///
/// CPython: Modules/_json.c:589 py_encode_basestring_ascii
#[clinic(encode_basestring_ascii(object, /), signature = "($self, object, /)")]
pub fn encode_basestring_ascii(text: &Object) -> PyResult<Ref<Str>> {
    escaped(text, true)
}

/// encode_basestring(string) -> string
///
/// Writes a string in JSON, escaping only what must be.
///
/// CPython: Modules/_json.c:614 py_encode_basestring
#[clinic(encode_basestring(object, /), signature = "($self, object, /)")]
pub fn encode_basestring(text: &Object) -> PyResult<Ref<Str>> {
    escaped(text, false)
}

/// CPython: Modules/_json.c:43 PyEncoderObject
#[derive(Trace)]
struct Encoder {
    /// The containers that are being written, by their `id()`.
    markers: Option<Ref<Dict>>,
    default: Object,
    encoder: Object,
    indent: Object,
    key_separator: Ref<Str>,
    item_separator: Ref<Str>,
    sort_keys: bool,
    skipkeys: bool,
    allow_nan: bool,
}

impl Encoder {
    /// The text of `None`, a bool or a number, whatever a subclass would make of it.
    ///
    /// CPython: Modules/_json.c:1423 encoder_encode_float
    fn scalar(&self, value: &Object) -> PyResult<Option<String>> {
        if value.is_none() {
            return Ok(Some("null".into()));
        } else if let Some(truth) = value.as_bool() {
            return Ok(Some(truth.to_string()));
        } else if let Some(int) = value.downcast::<Int>() {
            return int.format(10).map(Some);
        }
        let Some(float) = value.downcast::<Float>() else { return Ok(None) };
        Ok(Some(match float.0 {
            finite if finite.is_finite() => pystrtod::repr(finite),
            _ if !self.allow_nan => {
                let shown = value.repr()?;
                return Err(value_error!(
                    "Out of range float values are not JSON compliant: {shown}"
                ));
            }
            f64::INFINITY => "Infinity".into(),
            f64::NEG_INFINITY => "-Infinity".into(),
            _ => "NaN".into(),
        }))
    }
}

/// The encoding of one document.
struct Encoding<'a> {
    encoder: &'a Encoder,
    writer: StrWriter,
    /// A line break and the indentation for the current depth, if there is indentation.
    newline: Option<Ref<Str>>,
}

/// Adds a note about what `container` was doing. `detail` may fail, which then comes on top.
#[cold]
fn noted(error: PyErr, container: &Object, detail: impl FnOnce() -> PyResult<Ref<Str>>) -> PyErr {
    match container.ty().fully_qualified_name().and_then(|name| Ok((name, detail()?))) {
        Ok((name, detail)) => error.with_note(format_args!("when serializing {name} {detail}")),
        Err(failure) => failure.with_context(error),
    }
}

impl Encoding<'_> {
    /// CPython: Modules/_json.c:1479 encoder_listencode_obj
    fn value(&mut self, value: &Object) -> PyResult<()> {
        if value.is_instance::<Str>() {
            return self.string(value);
        } else if let Some(text) = self.encoder.scalar(value)? {
            self.writer.push_str(&text);
            return Ok(());
        }
        check_recursion(" while encoding a JSON object")?;
        if value.is_instance::<List>() || value.is_instance::<Tuple>() {
            return self.list(value);
        } else if let Some(dict) = value.downcast::<Dict>() {
            return self.dict(dict);
        }
        self.marking(value, |this| {
            let substitute = this.encoder.default.call(args![value])?;
            this.value(&substitute).map_err(|error| noted(error, value, || Ok(Str::new("object"))))
        })
    }

    /// CPython: Modules/_json.c:1450 encoder_encode_string
    fn string(&mut self, text: &Object) -> PyResult<()> {
        let encode = &self.encoder.encoder;
        if let Some(builtin) = encode.downcast::<BuiltinFunction>() {
            let only_ascii = builtin.is_function::<encode_basestring_ascii>();
            if only_ascii || builtin.is_function::<encode_basestring>() {
                write_escaped(&mut self.writer, require_string(text)?, only_ascii);
                return Ok(());
            }
        }
        let encoded = encode.call(args![text])?.into_downcast::<Str>().map_err(|result| {
            type_error!("encoder() must return a string, not {:.80}", result.type_name())
        })?;
        self.writer.push_string(&encoded);
        Ok(())
    }

    /// Runs `write` with the object marked. After an error, the mark stays.
    fn marking(
        &mut self,
        object: &Object,
        write: impl FnOnce(&mut Self) -> PyResult<()>,
    ) -> PyResult<()> {
        let Some(markers) = &self.encoder.markers else { return write(self) };
        let id = Object::from(object.address());
        if markers.contains(&id)? {
            return Err(value_error!("Circular reference detected"));
        }
        markers.set(&id, object)?;
        write(self)?;
        markers.del(&id)
    }

    /// Writes brackets around items that are one level deeper. `write` counts the items.
    fn bracketed(
        &mut self,
        [opening, closing]: [&str; 2],
        write: impl FnOnce(&mut Self) -> PyResult<usize>,
    ) -> PyResult<()> {
        self.writer.push_str(opening);
        let outer = self.newline.take();
        self.newline = outer.as_ref().map(|it| indented(it, &self.encoder.indent)).transpose()?;
        let count = write(self)?;
        self.newline = outer;
        if count > 0 {
            self.break_line();
        }
        self.writer.push_str(closing);
        Ok(())
    }

    fn break_line(&mut self) {
        if let Some(newline) = &self.newline {
            self.writer.push_string(newline);
        }
    }

    fn start_item(&mut self, index: usize) {
        if index > 0 {
            self.writer.push_string(&self.encoder.item_separator);
        }
        self.break_line();
    }

    /// CPython: Modules/_json.c:1770 encoder_listencode_list
    fn list(&mut self, list: &Object) -> PyResult<()> {
        let items = sequence::fast(list, "_iterencode_list needs a sequence")?;
        if items.is_empty() {
            self.writer.push_str("[]");
            return Ok(());
        }
        let write_items = |this: &mut Self| {
            items.iter().try_fold(0, |index, item| {
                this.start_item(index);
                let written = this.value(&item).map(|()| index + 1);
                written.map_err(|error| noted(error, list, || try_format!("item {index}")))
            })
        };
        self.marking(list, |this| this.bracketed(["[", "]"], write_items))
    }

    /// CPython: Modules/_json.c:1655 encoder_listencode_dict
    fn dict(&mut self, dict: &Ref<Dict>) -> PyResult<()> {
        if dict.is_empty() {
            self.writer.push_str("{}");
            return Ok(());
        }
        self.marking(dict.as_object(), |this| this.bracketed(["{", "}"], |this| this.pairs(dict)))
    }

    fn pairs(&mut self, dict: &Ref<Dict>) -> PyResult<usize> {
        let object = dict.as_object();
        if dict.is_exact() && !self.encoder.sort_keys {
            return dict
                .iter()
                .try_fold(0, |count, (key, value)| self.pair(object, count, &key, &value));
        }
        let items = mapping::items(object)?;
        if self.encoder.sort_keys {
            items.sort()?;
        }
        items.iter().try_fold(0, |count, item| match item.downcast::<Tuple>().map(|it| &it[..]) {
            Some([key, value]) => self.pair(object, count, key, value),
            _ => Err(value_error!("items must return 2-tuples")),
        })
    }

    /// Takes and returns the number of pairs so far, since this one may be skipped.
    ///
    /// CPython: Modules/_json.c:1583 encoder_encode_key_value
    fn pair(
        &mut self,
        dict: &Object,
        count: usize,
        key: &Object,
        value: &Object,
    ) -> PyResult<usize> {
        let name = match self.encoder.scalar(key)? {
            Some(text) => text.into(),
            None if key.is_instance::<Str>() => key.clone(),
            None if self.encoder.skipkeys => return Ok(count),
            None => {
                let found = key.type_name();
                return Err(type_error!(
                    "keys must be str, int, float, bool or None, not {found:.100}"
                ));
            }
        };
        self.start_item(count);
        self.string(&name)?;
        self.writer.push_string(&self.encoder.key_separator);
        let detail = || try_format!("item {}", key.repr()?);
        self.value(value).map(|()| count + 1).map_err(|error| noted(error, dict, detail))
    }
}

fn indented(newline: &Ref<Str>, indent: &Object) -> PyResult<Ref<Str>> {
    match indent.downcast::<Str>() {
        Some(indent) => newline.concat(indent),
        None => Err(type_error!(
            "can only concatenate str (not \"{:.200}\") to str",
            indent.type_name()
        )),
    }
}

#[clinic(_iterencode(self, obj, _current_indent_level), parse_tuple)]
fn iterencode(encoder: &Encoder, value: &Object, level: isize) -> PyResult<(Ref<Str>,)> {
    let newline = match level {
        _ if encoder.indent.is_none() => None,
        0 => Some(Str::new("\n")),
        _ => Some(indented(&Str::new("\n"), &sequence::repeat(&encoder.indent, level)?)?),
    };
    let mut encoding = Encoding { encoder, writer: StrWriter::new(), newline };
    encoding.value(value)?;
    Ok((encoding.writer.try_finish()?,))
}

/// CPython: Modules/_json.c:1361 encoder_call
#[slot]
fn encoder_call(this: &Object, args: Args<'_>) -> PyResult<Object> {
    iterencode::call(this, args)
}

/// CPython: Modules/_json.c:1227 encoder_new
#[clinic(
    make_encoder(
        cls, markers, default, encoder, indent, key_separator, item_separator, sort_keys, skipkeys,
        allow_nan
    ),
    new = ENCODER_TYPE,
    parse_tuple,
    signature = None
)]
#[allow(clippy::too_many_arguments, reason = "they are Python's")]
fn encoder_new(
    _cls: &Object,
    markers: &Object,
    default: Object,
    encoder: Object,
    indent: Object,
    key_separator: &Ref<Str>,
    item_separator: &Ref<Str>,
    sort_keys: bool,
    skipkeys: bool,
    allow_nan: bool,
) -> PyResult<Ref<Encoder>> {
    if !markers.is_none() && !markers.is_instance::<Dict>() {
        let found = markers.type_name();
        return Err(type_error!(
            "make_encoder() argument 1 must be dict or None, not {found:.200}"
        ));
    }
    Ok(Ref::new(Encoder {
        markers: markers.downcast().cloned(),
        default,
        encoder,
        indent,
        key_separator: key_separator.clone(),
        item_separator: item_separator.clone(),
        sort_keys,
        skipkeys,
        allow_nan,
    }))
}

/// Encoder(markers, default, encoder, indent, key_separator, item_separator, sort_keys, skipkeys)
///
/// CPython: Modules/_json.c:1912 PyEncoderType_spec
#[builtin_type(Encoder)]
pub static ENCODER_TYPE: BuiltinType = TypeSpec {
    name: "_json.Encoder",
    basicsize: 80,
    flags: HEAPTYPE | HAVE_GC,
    tp_call: encoder_call,
    tp_new: encoder_new,
    members: [
        readonly("markers", |this| this.markers.clone(), "The containers being encoded."),
        readonly("default", default, "Converts an object of another type."),
        readonly("encoder", encoder, "Quotes a string."),
        readonly("indent", indent, "One level of indentation, or None."),
        readonly("key_separator", |this| &this.key_separator, "Follows each key."),
        readonly("item_separator", |this| &this.item_separator, "Stands between items."),
        readonly("sort_keys", |this| this.sort_keys, "Whether keys are sorted."),
        readonly("skipkeys", |this| this.skipkeys, "Whether bad keys are left out."),
    ],
};
