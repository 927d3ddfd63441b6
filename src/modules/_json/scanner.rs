//! Decoding. Where no value starts, the error is a `StopIteration` with the position, which
//! `json.decoder` turns into its own.

use pyspec_runtime::objects::floatobject::FLOAT_TYPE;
use pyspec_runtime::objects::longobject::INT_TYPE;
use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::import::import_module_attr;
use pyspec_runtime::with_units;

use super::require_string;

/// A document, and a position in it.
struct Cursor<'a> {
    text: &'a Ref<Str>,
    position: usize,
}

impl Cursor<'_> {
    /// The character at a position, with anything beyond Latin-1 as 255.
    #[inline]
    fn at(&self, position: usize) -> Option<u8> {
        (position < self.text.len()).then(|| self.text.char_at(position).min(255) as u8)
    }

    fn has_at(&self, position: usize, word: &str) -> bool {
        word.bytes().zip(position..).all(|(byte, position)| self.at(position) == Some(byte))
    }

    fn take(&mut self, word: &str) -> bool {
        let is_next = self.has_at(self.position, word);
        self.position += if is_next { word.len() } else { 0 };
        is_next
    }

    /// The first position from `start` on whose character fails the test.
    fn end_of(&self, start: usize, test: impl Fn(u8) -> bool) -> usize {
        (start..).find(|&position| !self.at(position).is_some_and(&test)).unwrap_or(start)
    }

    fn skip_spaces(&mut self) {
        self.position = self.end_of(self.position, |it| matches!(it, b' ' | b'\t' | b'\n' | b'\r'));
    }

    /// CPython: Modules/_json.c:307 raise_errmsg
    #[cold]
    fn error(&self, message: &str, position: isize) -> PyErr {
        let raise = |class: Object| {
            Ok(PyErr::set_object(&class, Some(&class.call(args![message, self.text, position])?)))
        };
        import_module_attr("json.decoder", "JSONDecodeError")
            .and_then(raise)
            .unwrap_or_else(|it| it)
    }

    fn error_here(&self, message: &str) -> PyErr {
        self.error(message, self.position as isize)
    }

    /// Reads the rest of a string, from just after its opening quote.
    ///
    /// CPython: Modules/_json.c:372 scanstring_unicode
    fn string(&mut self, strict: bool) -> PyResult<Ref<Str>> {
        let (opening, mut writer) = (self.position as isize - 1, StrWriter::new());
        loop {
            let start = self.position;
            self.position += with_units!(self.text.units(), |units| {
                units[start..].iter().take_while(|&&unit| is_plain(unit, strict)).count()
            });
            let plain = start..self.position;
            match (self.at(self.position), self.at(self.position + 1)) {
                (Some(b'"'), _) => {
                    self.position += 1;
                    return writer.finish_with(&self.text.try_substring(plain)?);
                }
                (None, _) | (Some(b'\\'), None) => {
                    return Err(self.error("Unterminated string starting at", opening));
                }
                (Some(b'\\'), Some(letter)) => {
                    writer.push_substring(self.text, plain);
                    writer.push(self.escape(letter)?);
                }
                _ => return Err(self.error_here("Invalid control character at")),
            }
        }
    }

    /// Reads from a backslash. Two escaped surrogates that form a pair are joined.
    fn escape(&mut self, letter: u8) -> PyResult<u32> {
        if letter != b'u' {
            let index = b"\"\\/bfnrt".iter().position(|&known| known == letter);
            let index = index.ok_or_else(|| self.error_here("Invalid \\escape"))?;
            self.position += 2;
            return Ok(b"\"\\/\x08\x0c\n\r\t"[index].into());
        }
        let unit = self.code_unit()?;
        self.position += 6;
        if let 0xd800..0xdc00 = unit
            && self.position + 6 < self.text.len()
            && self.has_at(self.position, "\\u")
            && let low @ 0xdc00..0xe000 = self.code_unit()?
        {
            self.position += 6;
            return Ok(0x1_0000 + ((unit - 0xd800) << 10 | (low - 0xdc00)));
        }
        Ok(unit)
    }

    /// The value of the `\uXXXX` that is next.
    fn code_unit(&self) -> PyResult<u32> {
        let digit = |offset| char::from(self.at(self.position + offset)?).to_digit(16);
        let unit = (2..6).try_fold(0, |unit, offset| Some(unit << 4 | digit(offset)?));
        unit.ok_or_else(|| self.error("Invalid \\uXXXX escape", self.position as isize + 1))
    }

    /// Moves past what follows an item, and says whether there is another.
    fn has_next_item(&mut self, closing: &str, container: &str) -> PyResult<bool> {
        self.skip_spaces();
        if self.take(closing) {
            return Ok(false);
        }
        let comma = self.position as isize;
        if !self.take(",") {
            return Err(self.error_here("Expecting ',' delimiter"));
        }
        self.skip_spaces();
        if self.take(closing) {
            return Err(
                self.error(&format!("Illegal trailing comma before end of {container}"), comma)
            );
        }
        Ok(true)
    }
}

/// scanstring(string, end, strict=True) -> (string, end)
///
/// Decodes the JSON string that starts just before the index `end`, and gives it with the index
/// after its closing quote. Unless `strict` is false, control characters must be escaped.
///
/// CPython: Modules/_json.c:560 py_scanstring
#[clinic(scanstring(string, end, strict=True, /), parse_tuple, signature = None)]
pub fn scanstring(text: &Object, end: isize, strict: bool) -> PyResult<(Ref<Str>, usize)> {
    let mut cursor = Cursor { text: require_string(text)?, position: end as usize };
    if cursor.position > cursor.text.len() {
        return Err(value_error!("end is out of bounds"));
    }
    Ok((cursor.string(strict)?, cursor.position))
}

/// CPython: Modules/_json.c:21 PyScannerObject
#[derive(Trace)]
struct Scanner {
    strict: bool,
    object_hook: Object,
    object_pairs_hook: Object,
    parse_float: Object,
    parse_int: Object,
    parse_constant: Object,
}

/// The decoding of one document.
struct Scan<'a> {
    scanner: &'a Scanner,
    cursor: Cursor<'a>,
    /// The keys so far, so that equal ones are one object.
    memo: Ref<Dict>,
}

impl Scan<'_> {
    /// CPython: Modules/_json.c:1019 scan_once_unicode
    fn value(&mut self) -> PyResult<Object> {
        let cursor = &mut self.cursor;
        let constant = |name: &Ref<Str>| self.scanner.parse_constant.call(args![name]);
        match cursor.at(cursor.position) {
            Some(b'"') if cursor.take("\"") => Ok(cursor.string(self.scanner.strict)?.into()),
            Some(b'{') if cursor.take("{") => self.object(),
            Some(b'[') if cursor.take("[") => self.array(),
            Some(b'n') if cursor.take("null") => Ok(none()),
            Some(b't') if cursor.take("true") => Ok(true.into()),
            Some(b'f') if cursor.take("false") => Ok(false.into()),
            Some(b'N') if cursor.take("NaN") => constant(id!(NaN)),
            Some(b'I') if cursor.take("Infinity") => constant(id!(Infinity)),
            Some(b'-') if cursor.take("-Infinity") => constant(id!("-Infinity")),
            _ => self.number(),
        }
    }

    /// CPython: Modules/_json.c:668 _parse_object_unicode
    fn object(&mut self) -> PyResult<Object> {
        check_recursion(" while decoding a JSON object from a unicode string")?;
        let Scanner { object_hook, object_pairs_hook, .. } = self.scanner;
        let (dict, mut pairs) = (Dict::new(), Vec::new());
        self.cursor.skip_spaces();
        let mut has_item = !self.cursor.take("}");
        while has_item {
            let (key, value) = (self.key()?, self.value()?);
            if object_pairs_hook.is_none() {
                dict.set(key, value)?;
            } else {
                pairs.push((key, value).into());
            }
            has_item = self.cursor.has_next_item("}", "object")?;
        }
        if !object_pairs_hook.is_none() {
            return object_pairs_hook.call(args![List::new(pairs)]);
        }
        if object_hook.is_none() { Ok(dict.into()) } else { object_hook.call(args![dict]) }
    }

    /// Reads a key and its colon.
    fn key(&mut self) -> PyResult<Object> {
        let cursor = &mut self.cursor;
        if !cursor.take("\"") {
            return Err(cursor.error_here("Expecting property name enclosed in double quotes"));
        }
        let key = cursor.string(self.scanner.strict)?.into();
        cursor.skip_spaces();
        if !cursor.take(":") {
            return Err(cursor.error_here("Expecting ':' delimiter"));
        }
        cursor.skip_spaces();
        self.memo.set_default(&key, &key)
    }

    /// CPython: Modules/_json.c:800 _parse_array_unicode
    fn array(&mut self) -> PyResult<Object> {
        check_recursion(" while decoding a JSON array from a unicode string")?;
        let items = List::new(Vec::new());
        self.cursor.skip_spaces();
        let mut has_item = !self.cursor.take("]");
        while has_item {
            items.try_append(self.value()?)?;
            has_item = self.cursor.has_next_item("]", "array")?;
        }
        Ok(items.into())
    }

    /// A fraction or an exponent without digits is not part of the number.
    ///
    /// CPython: Modules/_json.c:905 _match_number_unicode
    fn number(&mut self) -> PyResult<Object> {
        let (cursor, start) = (&self.cursor, self.cursor.position);
        let after_digits =
            |from| Some(cursor.end_of(from, |it| it.is_ascii_digit())).filter(|&end| end > from);
        let after = |position, marks: &[u8]| {
            cursor.at(position).is_some_and(|it| marks.contains(&it)).then_some(position + 1)
        };
        let first = after(start, b"-").unwrap_or(start);
        let Some(whole_end) = after(first, b"0").or_else(|| after_digits(first)) else {
            return Err(PyErr::stop_iteration(start.into()));
        };
        let end = after(whole_end, b".").and_then(after_digits).unwrap_or(whole_end);
        let exponent = after(end, b"eE").map(|next| after(next, b"+-").unwrap_or(next));
        let end = exponent.and_then(after_digits).unwrap_or(end);

        self.cursor.position = end;
        let text = self.cursor.text.substring(start..end);
        match if end == whole_end { &self.scanner.parse_int } else { &self.scanner.parse_float } {
            parse if parse.is(INT_TYPE.get()) => Ok(Int::parse_str(&text, 10)?.into()),
            parse if parse.is(FLOAT_TYPE.get()) => Ok(Float::from_string(text.as_object())?.into()),
            parse => parse.call(args![text]),
        }
    }
}

#[clinic(scan_once(self, string, idx), parse_tuple)]
fn scan_once(scanner: &Scanner, text: &Object, index: isize) -> PyResult<(Object, usize)> {
    let text = require_string(text)?;
    let position = index.try_into().map_err(|_| value_error!("idx cannot be negative"))?;
    let mut scan = Scan { scanner, cursor: Cursor { text, position }, memo: Dict::new() };
    Ok((scan.value()?, scan.cursor.position))
}

/// CPython: Modules/_json.c:1128 scanner_call
#[slot]
fn scanner_call(this: &Object, args: Args<'_>) -> PyResult<Object> {
    scan_once::call(this, args)
}

/// CPython: Modules/_json.c:1159 scanner_new
#[clinic(make_scanner(cls, context), new = SCANNER_TYPE, parse_tuple, signature = None)]
fn scanner_new(_cls: &Object, context: &Object) -> PyResult<Ref<Scanner>> {
    Ok(Ref::new(Scanner {
        strict: context.get_attr(id!(strict))?.is_true()?,
        object_hook: context.get_attr(id!(object_hook))?,
        object_pairs_hook: context.get_attr(id!(object_pairs_hook))?,
        parse_float: context.get_attr(id!(parse_float))?,
        parse_int: context.get_attr(id!(parse_int))?,
        parse_constant: context.get_attr(id!(parse_constant))?,
    }))
}

/// Decodes one JSON value from a string and an index, with the settings of a JSONDecoder.
///
/// CPython: Modules/_json.c:1218 PyScannerType_spec
#[builtin_type(Scanner)]
pub static SCANNER_TYPE: BuiltinType = TypeSpec {
    name: "_json.Scanner",
    basicsize: 64,
    flags: HEAPTYPE | HAVE_GC,
    tp_call: scanner_call,
    tp_new: scanner_new,
    members: [
        readonly("strict", |this| this.strict, "Whether control characters are refused."),
        readonly("object_hook", object_hook, "Converts each dict."),
        readonly("object_pairs_hook", object_pairs_hook),
        readonly("parse_float", parse_float, "Converts each float's text."),
        readonly("parse_int", parse_int, "Converts each int's text."),
        readonly("parse_constant", parse_constant, "Converts NaN and the infinities."),
    ],
};

/// Whether a character of a string stands for itself.
fn is_plain(unit: impl Into<u32>, strict: bool) -> bool {
    let unit = unit.into();
    unit != u32::from('"') && unit != u32::from('\\') && (unit >= u32::from(' ') || !strict)
}
