//! Parsing a format specification:
//! `[[fill]align][sign][z][#][0][width][grouping][.[precision][grouping]][type]`.

use crate::objects::unicodectype::to_decimal_digit;
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Right,
    Center,
    /// `=`: between a number's sign or prefix and its digits.
    AfterSign,
}

impl Align {
    /// CPython: Python/formatter_unicode.c:99 is_alignment_token
    fn from_token(token: char) -> Option<Self> {
        match token {
            '<' => Some(Self::Left),
            '>' => Some(Self::Right),
            '^' => Some(Self::Center),
            '=' => Some(Self::AfterSign),
            _ => None,
        }
    }
}

/// CPython: Python/formatter_unicode.c:130 InternalFormatSpec
#[derive(Clone, Copy)]
pub struct FormatSpec {
    pub fill: u32,
    pub align: Align,
    pub sign: Option<char>,
    pub no_negative_zero: bool,
    pub alternate: bool,
    pub width: usize,
    pub separator: Option<char>,
    pub precision: Option<usize>,
    pub fraction_separator: Option<char>,
    /// The presentation type. Zero is none.
    pub code: u32,
}

/// A code point as a `char` that is good enough to match against ASCII.
fn token(code_point: u32) -> char {
    char::from_u32(code_point).unwrap_or(char::REPLACEMENT_CHARACTER)
}

struct Cursor<'a> {
    text: &'a Str,
    position: usize,
}

impl Cursor<'_> {
    fn peek(&self, ahead: usize) -> Option<u32> {
        let index = self.position + ahead;
        (index < self.text.len()).then(|| self.text.char_at(index))
    }

    /// Moves past the next character if it is one of `choices`.
    fn take(&mut self, choices: &[char]) -> Option<char> {
        let next = self.peek(0).map(token).filter(|next| choices.contains(next))?;
        self.position += 1;
        Some(next)
    }

    fn fill_and_align(&mut self) -> (Option<u32>, Option<Align>) {
        let align_at = |ahead| self.peek(ahead).map(token).and_then(Align::from_token);
        let (fill, align) = match align_at(1) {
            Some(align) => (self.peek(0), Some(align)),
            None => (None, align_at(0)),
        };
        self.position += usize::from(fill.is_some()) + usize::from(align.is_some());
        (fill, align)
    }

    /// Reads the decimal digits of any script.
    ///
    /// CPython: Python/formatter_unicode.c:61 get_integer
    fn integer(&mut self) -> PyResult<Option<usize>> {
        let mut value = None;
        while let Some(digit) = self.peek(0).and_then(to_decimal_digit) {
            let next = value.unwrap_or(0isize).checked_mul(10);
            let next = next.and_then(|tens| tens.checked_add(digit.into()));
            value =
                Some(next.ok_or_else(|| value_error!("Too many decimal digits in format string"))?);
            self.position += 1;
        }
        Ok(value.map(isize::unsigned_abs))
    }

    /// A repeated separator is left to be taken for the type.
    ///
    /// CPython: Python/formatter_unicode.c:48 invalid_comma_and_underscore
    fn separator(&mut self) -> PyResult<Option<char>> {
        let Some(separator) = self.take(&[',', '_']) else { return Ok(None) };
        match self.take(&[if separator == ',' { '_' } else { ',' }]) {
            Some(_) => Err(value_error!("Cannot specify both ',' and '_'.")),
            None => Ok(Some(separator)),
        }
    }

    /// The precision and the separator for the fraction. A point needs at least one of them.
    fn fraction(&mut self) -> PyResult<(Option<usize>, Option<char>)> {
        if self.take(&['.']).is_none() {
            return Ok((None, None));
        }
        match (self.integer()?, self.separator()?) {
            (None, None) => Err(value_error!("Format specifier missing precision")),
            fraction => Ok(fraction),
        }
    }
}

impl FormatSpec {
    /// CPython: Python/formatter_unicode.c:151 parse_internal_render_format_spec
    pub fn parse(
        value: &Object,
        text: &Str,
        default_code: char,
        default_align: Align,
    ) -> PyResult<Self> {
        let mut cursor = Cursor { text, position: 0 };
        let (mut fill, mut align) = cursor.fill_and_align();
        let sign = cursor.take(&['+', '-', ' ']);
        let no_negative_zero = cursor.take(&['z']).is_some();
        let alternate = cursor.take(&['#']).is_some();
        if fill.is_none() && cursor.take(&['0']).is_some() {
            fill = Some('0'.into());
            align = align.or((default_align == Align::Right).then_some(Align::AfterSign));
        }
        let width = cursor.integer()?.unwrap_or(0);
        let separator = cursor.separator()?;
        let (precision, fraction_separator) = cursor.fraction()?;
        if cursor.peek(1).is_some() {
            let name = value.type_name();
            return Err(value_error!(
                "Invalid format specifier '{text}' for object of type '{name:.200}'"
            ));
        }
        let spec = Self {
            fill: fill.unwrap_or(' '.into()),
            align: align.unwrap_or(default_align),
            sign,
            no_negative_zero,
            alternate,
            width,
            separator,
            precision,
            fraction_separator,
            code: cursor.peek(0).unwrap_or(default_code.into()),
        };
        spec.check_separators()?;
        Ok(spec)
    }

    /// The presentation type, for matching.
    pub fn kind(&self) -> char {
        token(self.code)
    }

    /// CPython: Python/formatter_unicode.c:34 invalid_thousands_separator_type
    fn check_separators(&self) -> PyResult<()> {
        let refused = match self.kind() {
            'd' | 'e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%' | '\0' => None,
            'b' | 'o' | 'x' | 'X' => self.separator.filter(|&separator| separator != '_'),
            'n' => self.separator.or(self.fraction_separator),
            _ => self.separator,
        };
        refused.map_or(Ok(()), |separator| {
            Err(value_error!("Cannot specify '{separator}' with '{}'.", self.shown_code()))
        })
    }

    fn shown_code(&self) -> String {
        match self.code {
            33..128 => self.kind().into(),
            code => format!("\\x{code:x}"),
        }
    }

    /// CPython: Python/formatter_unicode.c:15 unknown_presentation_type
    pub fn unknown_code(&self, value: &Object) -> PyErr {
        let (code, name) = (self.shown_code(), value.type_name());
        value_error!("Unknown format code '{code}' for object of type '{name:.200}'")
    }

    /// Writes something of `length` characters, with fill on either side up to the width.
    ///
    /// CPython: Python/formatter_unicode.c:376 calc_padding
    pub fn write_padded(
        &self,
        writer: &mut StrWriter,
        length: usize,
        write: impl FnOnce(&mut StrWriter) -> PyResult<()>,
    ) -> PyResult<()> {
        let padding = self.width.saturating_sub(length);
        let before = match self.align {
            Align::Left => 0,
            Align::Center => padding / 2,
            Align::Right | Align::AfterSign => padding,
        };
        writer.fill(self.fill, before)?;
        write(writer)?;
        writer.fill(self.fill, padding - before)
    }
}
