//! The `%` operator, for text and for bytes.
//!
//! C has two copies of this engine. Here bytes pass through it as Latin-1 text, and a [`Dialect`]
//! holds all that differs.

use std::ops::Range;

use super::{StrWriter, Units};
use crate::objects::unicodectype::{Case, MAX_UNICODE};
use crate::prelude::*;
use crate::python::pystrtod::{FloatFlags, double_to_string};

/// How much longer than its format a result is expected to be.
const SPARE_ROOM: usize = 100;

/// What formatting text and formatting bytes do differently.
pub(crate) struct Dialect {
    /// How errors refer to the operation, and to a precision.
    pub noun: &'static str,
    pub precision: &'static str,
    /// Whether the right operand can supply `%(name)s`, given that it is no tuple or string.
    pub is_mapping: fn(&Object) -> bool,
    /// Makes a key for the mapping from a name.
    pub key: fn(Ref<Str>) -> Object,
    pub to_float: fn(&Object) -> PyResult<f64>,
    /// Does any conversion that is not numeric, or gives `None` for an unknown one.
    pub convert: fn(u8, &Object) -> PyResult<Option<Piece>>,
    /// How an error shows an unknown conversion, given whether it ends a number in the format.
    pub show_unknown: fn(u32, bool) -> PyResult<char>,
}

/// What a value is converted to.
pub(crate) enum Piece {
    Text(Ref<Str>),
    Bytes(Ref<Bytes>),
}

impl Piece {
    fn units(&self) -> Units<'_> {
        match self {
            Self::Text(text) => text.units(),
            Self::Bytes(bytes) => Units::Latin1(bytes),
        }
    }
}

static TEXT: Dialect = Dialect {
    noun: "string",
    precision: "precision",
    is_mapping: |_| true,
    key: Ref::into_object,
    to_float: Object::to_f64,
    convert: |code, value| match code {
        b's' => Ok(Some(Piece::Text(value.str()?))),
        b'r' => Ok(Some(Piece::Text(value.repr()?))),
        b'a' => Ok(Some(Piece::Text(value.ascii()?))),
        b'c' => Ok(Some(Piece::Text(Str::from_code_point(format_char(value)?)))),
        _ => Ok(None),
    },
    show_unknown: |ch, _| Ok(if (31..=126).contains(&ch) { char::from(ch as u8) } else { '?' }),
};

/// CPython: Objects/unicodeobject.c:14985 formatchar
fn format_char(value: &Object) -> PyResult<u32> {
    const REQUIRED: &str = "%c requires an int or a unicode character";
    if let Some(text) = value.downcast::<Str>() {
        let wrong_length = || type_error!("{REQUIRED}, not a string of length {}", text.len());
        return text.single_char().ok_or_else(wrong_length);
    }
    match number::index(value).map(|int| int.small().map(u32::try_from)) {
        Ok(Some(Ok(ch @ ..=MAX_UNICODE))) => Ok(ch),
        Ok(_) => Err(error!(OverflowError, "%c arg not in range(0x110000)")),
        Err(error) if error.matches(&exc::TypeError) => {
            Err(type_error!("{REQUIRED}, not {}", value.ty().fully_qualified_name()?))
        }
        Err(error) => Err(error),
    }
}

impl Ref<Str> {
    /// CPython: Objects/unicodeobject.c:15518 PyUnicode_Format
    pub fn percent_format(&self, args: &Object) -> PyResult<Ref<Str>> {
        match format(&TEXT, self, args)? {
            (writer, Some(last)) => writer.finish_with(&last),
            (writer, None) => writer.try_finish(),
        }
    }
}

/// Everything between a `%` and its conversion character.
///
/// CPython: Objects/unicodeobject.c:14675 unicode_format_arg_t
#[derive(Default)]
struct Spec {
    left_justify: bool,
    plus: bool,
    blank: bool,
    alternate: bool,
    zero: bool,
    width: usize,
    precision: Option<usize>,
}

/// A number in the parts that padding can come between.
struct Number<'a> {
    is_negative: bool,
    prefix: &'a str,
    /// The zeroes that bring an integer to its precision.
    zeroes: usize,
    digits: &'a [u8],
}

/// The values that have not been used yet.
enum Values<'a> {
    Several(std::slice::Iter<'a, Object>),
    /// The right operand, or the last item taken from it by name.
    One {
        value: Object,
        used: bool,
    },
}

/// CPython: Objects/unicodeobject.c:14661 unicode_formatter_t
struct Formatter<'a> {
    dialect: &'a Dialect,
    text: &'a Ref<Str>,
    units: Units<'a>,
    position: usize,
    values: Values<'a>,
    mapping: Option<&'a Object>,
    writer: StrWriter,
}

/// Formats `args`. A last piece that needs no change is left for the caller to add, since it may
/// be the whole result.
pub(crate) fn format(
    dialect: &Dialect,
    text: &Ref<Str>,
    args: &Object,
) -> PyResult<(StrWriter, Option<Ref<Str>>)> {
    let (values, is_mapping) = match args.downcast::<Tuple>() {
        Some(tuple) => (Values::Several(tuple.iter()), false),
        None => (
            Values::One { value: args.clone(), used: false },
            !args.is_instance::<Str>() && (dialect.is_mapping)(args) && mapping::check(args),
        ),
    };
    let mut formatter = Formatter {
        dialect,
        text,
        units: text.units(),
        position: 0,
        values,
        mapping: is_mapping.then_some(args),
        writer: StrWriter::with_capacity(text.len() + SPARE_ROOM),
    };
    let last = formatter.run()?;
    if !is_mapping && formatter.take_value().is_some() {
        return Err(type_error!("not all arguments converted during {} formatting", dialect.noun));
    }
    Ok((formatter.writer, last))
}

impl Formatter<'_> {
    fn run(&mut self) -> PyResult<Option<Ref<Str>>> {
        let length = self.units.len();
        while let Some(percent) = self.text.find_char(b'%'.into(), self.position..length) {
            self.writer.push_substring(self.text, self.position..percent);
            self.position = percent + 1;
            let last = self.format_arg()?;
            if self.position == length {
                return Ok(last);
            }
        }
        if self.position == 0 {
            return Ok(Some(self.text.clone()));
        }
        self.writer.push_substring(self.text, self.position..length);
        Ok(None)
    }

    /// The next character. All that are not Latin-1, and so not syntax, read as `0xFF`.
    fn peek(&self) -> Option<u8> {
        (self.position < self.units.len()).then(|| self.units.at(self.position).min(0xFF) as u8)
    }

    fn read(&mut self) -> Option<u8> {
        self.peek().inspect(|_| self.position += 1)
    }

    fn accept(&mut self, expected: u8) -> bool {
        self.peek() == Some(expected) && self.read().is_some()
    }

    fn take_value(&mut self) -> Option<Object> {
        match &mut self.values {
            Values::Several(rest) => rest.next().cloned(),
            Values::One { value, used } => (!std::mem::replace(used, true)).then(|| value.clone()),
        }
    }

    /// CPython: Objects/unicodeobject.c:14684 unicode_format_getnextarg
    fn next_value(&mut self) -> PyResult<Object> {
        self.take_value().ok_or_else(|| type_error!("not enough arguments for format string"))
    }

    /// Handles what follows a `%`. Text that comes last and needs no change is returned, not written.
    ///
    /// CPython: Objects/unicodeobject.c:15474 unicode_format_arg
    fn format_arg(&mut self) -> PyResult<Option<Ref<Str>>> {
        if self.accept(b'%') {
            self.writer.push(b'%'.into());
            return Ok(None);
        }
        let spec = self.parse_spec()?;
        let code = self.read().ok_or_else(|| value_error!("incomplete format"))?;
        let value = self.next_value()?;
        match code {
            b'i' | b'd' | b'u' | b'o' | b'x' | b'X' => self.format_long(&value, code, &spec)?,
            b'e' | b'E' | b'f' | b'F' | b'g' | b'G' => self.format_float(&value, code, &spec)?,
            _ => return self.format_text(&value, code, &spec),
        }
        Ok(None)
    }

    /// CPython: Objects/unicodeobject.c:15029 unicode_format_arg_parse
    fn parse_spec(&mut self) -> PyResult<Spec> {
        if self.accept(b'(') {
            let mapping = self.mapping.ok_or_else(|| type_error!("format requires a mapping"))?;
            let name = self.parse_key()?;
            let key = (self.dialect.key)(self.text.substring(name));
            // The previous item is released before the next is looked up.
            self.values = Values::Several([].iter());
            self.values = Values::One { value: mapping.get_item(&key)?, used: false };
        }
        let mut spec = Spec::default();
        loop {
            match self.peek() {
                Some(b'-') => spec.left_justify = true,
                Some(b'+') => spec.plus = true,
                Some(b' ') => spec.blank = true,
                Some(b'#') => spec.alternate = true,
                Some(b'0') => spec.zero = true,
                _ => break,
            }
            self.position += 1;
        }
        spec.width = if self.accept(b'*') {
            let width = self.star_value()?.to_isize()?;
            spec.left_justify |= width < 0;
            width.checked_abs().unwrap_or(0) as usize
        } else {
            self.parse_number(isize::MAX as usize, "width")?
        };
        if self.accept(b'.') {
            spec.precision = Some(if self.accept(b'*') {
                self.star_value()?.as_object().to_i32()?.max(0) as usize
            } else {
                self.parse_number(i32::MAX as usize, self.dialect.precision)?
            });
        }
        if let Some(b'h' | b'l' | b'L') = self.peek() {
            self.position += 1;
        }
        Ok(spec)
    }

    /// Reads a name, in which parentheses may nest, and the one that closes it.
    fn parse_key(&mut self) -> PyResult<Range<usize>> {
        let (start, mut depth) = (self.position, 1usize);
        while depth > 0 {
            match self.read().ok_or_else(|| value_error!("incomplete format key"))? {
                b'(' => depth += 1,
                b')' => depth -= 1,
                _ => {}
            }
        }
        Ok(start..self.position - 1)
    }

    fn parse_number(&mut self, max: usize, what: &str) -> PyResult<usize> {
        let mut number: usize = 0;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            number = number.saturating_mul(10).saturating_add((digit - b'0').into());
            if number > max {
                return Err(value_error!("{what} too big"));
            }
            self.position += 1;
        }
        Ok(number)
    }

    fn star_value(&mut self) -> PyResult<Ref<Int>> {
        self.next_value()?.into_downcast().map_err(|_| type_error!("* wants int"))
    }

    /// CPython: Objects/unicodeobject.c:15216 unicode_format_arg_format
    fn format_text(&mut self, value: &Object, code: u8, spec: &Spec) -> PyResult<Option<Ref<Str>>> {
        let Some(piece) = (self.dialect.convert)(code, value)? else {
            let index = self.position - 1;
            let code = self.units.at(index);
            let follows_digit = (0x30..=0x39).contains(&self.units.at(index - 1));
            let ends_number = follows_digit && (spec.width > 0 || spec.precision.is_some());
            let shown = (self.dialect.show_unknown)(code, ends_number)?;
            return Err(value_error!(
                "unsupported format character '{shown}' ({code:#x}) at index {index}"
            ));
        };
        let units = piece.units();
        let length = units.len().min(spec.precision.filter(|_| code != b'c').unwrap_or(usize::MAX));
        let padding = spec.width.saturating_sub(length);
        let is_unchanged = length == units.len() && padding == 0 && !spec.plus && !spec.blank;
        if let (Piece::Text(text), true) =
            (&piece, is_unchanged && self.position == self.units.len())
        {
            return Ok(Some(text.clone()));
        }
        // A long piece is then not copied again for the sake of a short one after it.
        self.writer.reserve(length + self.units.len() - self.position + SPARE_ROOM / 4);
        let (before, after) = if spec.left_justify { (0, padding) } else { (padding, 0) };
        self.writer.fill(b' '.into(), before)?;
        self.writer.push_units(units.slice(0..length));
        self.writer.fill(b' '.into(), after)?;
        Ok(None)
    }

    /// CPython: Objects/unicodeobject.c:14762 _PyUnicode_FormatLong
    fn format_long(&mut self, value: &Object, code: u8, spec: &Spec) -> PyResult<()> {
        let int = to_integer(value, code)?;
        if spec.precision > Some(i32::MAX as usize - 3) {
            return Err(error!(OverflowError, "precision too large"));
        }
        let (base, prefix) = match code {
            b'o' => (8, "0o"),
            b'x' => (16, "0x"),
            b'X' => (16, "0X"),
            _ => (10, ""),
        };
        let mut text = number::to_base(int.as_object(), base)?;
        if code == b'X' {
            text = text.to_case(Case::Upper)?;
        }
        let is_negative = int.is_negative();
        let digits = &text.bytes()[usize::from(is_negative) + prefix.len()..];
        let zeroes = spec.precision.unwrap_or(0).saturating_sub(digits.len());
        let prefix = if spec.alternate { prefix } else { "" };
        self.write_number(Number { is_negative, prefix, zeroes, digits }, spec)
    }

    /// CPython: Objects/unicodeobject.c:14707 formatfloat
    fn format_float(&mut self, value: &Object, code: u8, spec: &Spec) -> PyResult<()> {
        let value = (self.dialect.to_float)(value)?;
        let flags = if spec.alternate { FloatFlags::ALT } else { FloatFlags::empty() };
        let text = double_to_string(value, code, spec.precision.unwrap_or(6), flags)?;
        let (is_negative, digits) =
            (text.starts_with('-'), text.trim_start_matches('-').as_bytes());
        self.write_number(Number { is_negative, prefix: "", zeroes: 0, digits }, spec)
    }

    /// CPython: Objects/unicodeobject.c:15320 unicode_format_arg_output
    fn write_number(&mut self, number: Number<'_>, spec: &Spec) -> PyResult<()> {
        let Number { is_negative, prefix, zeroes, digits } = number;
        let sign = match spec {
            _ if is_negative => "-",
            Spec { plus: true, .. } => "+",
            Spec { blank: true, .. } => " ",
            _ => "",
        };
        let padding = spec.width.saturating_sub(sign.len() + prefix.len() + zeroes + digits.len());
        let (before, within, after) = match spec {
            Spec { left_justify: true, .. } => (0, 0, padding),
            Spec { zero: true, .. } => (0, padding, 0),
            _ => (padding, 0, 0),
        };
        self.writer.fill(b' '.into(), before)?;
        sign.bytes().chain(prefix.bytes()).for_each(|byte| self.writer.push(byte.into()));
        self.writer.fill(b'0'.into(), within + zeroes)?;
        self.writer.push_latin1(digits);
        self.writer.fill(b' '.into(), after)
    }
}

/// A decimal conversion truncates any real number; the others need a true integer.
///
/// CPython: Objects/unicodeobject.c:14891 mainformatlong
fn to_integer(value: &Object, code: u8) -> PyResult<Ref<Int>> {
    if let Some(int) = value.downcast::<Int>() {
        return Ok(int.clone());
    }
    let is_decimal = matches!(code, b'i' | b'd' | b'u');
    if number::check(value) {
        match if is_decimal { number::long(value) } else { number::index(value) } {
            Err(error) if error.matches(&exc::TypeError) => {}
            converted => return converted,
        }
    }
    let (code, required) =
        (char::from(code), if is_decimal { "a real number" } else { "an integer" });
    Err(type_error!("%{code} format: {required} is required, not {:.200}", value.type_name()))
}
