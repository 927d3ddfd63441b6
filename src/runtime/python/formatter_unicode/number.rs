//! Laying out a number: sign, prefix, grouped digits, point, fraction and the rest.

use std::borrow::Cow;
use std::iter::repeat_n;

use super::spec::{Align, FormatSpec};
use crate::objects::unicodeobject::StrWriter;
use crate::os;
use crate::prelude::*;
use crate::python::fileutils::decode_in_category;

/// CPython: Python/formatter_unicode.c:441 LocaleInfo
pub struct Locale {
    decimal_point: Cow<'static, str>,
    separator: Cow<'static, str>,
    /// The sizes of the groups of digits, from the point leftwards. The last repeats, unless it
    /// is C's `CHAR_MAX`, which ends the grouping.
    grouping: Cow<'static, [u8]>,
}

impl Locale {
    /// CPython: Python/formatter_unicode.c:786 get_locale_info
    pub fn for_spec(spec: &FormatSpec) -> PyResult<Self> {
        let (separator, grouping): (_, &[u8]) = match (spec.kind(), spec.separator) {
            ('n', _) => return Self::current(),
            (_, None) => ("", &[]),
            (_, Some(',')) => (",", &[3]),
            ('b' | 'o' | 'x' | 'X', _) => ("_", &[4]),
            _ => ("_", &[3]),
        };
        Ok(Self {
            decimal_point: ".".into(),
            separator: separator.into(),
            grouping: grouping.into(),
        })
    }

    fn current() -> PyResult<Self> {
        let (decimal_point, separator, grouping) = localeconv_numeric()?;
        Ok(Self {
            decimal_point: decimal_point.to_string().into(),
            separator: separator.to_string().into(),
            grouping: grouping.into(),
        })
    }

    /// Never ends. Where the grouping does, the group has no limit.
    ///
    /// CPython: Objects/stringlib/localeutil.h:21 GroupGenerator_next
    fn group_sizes(&self) -> impl Iterator<Item = usize> {
        let last = self.grouping.last().copied().unwrap_or(0);
        let sizes = self.grouping.iter().copied().chain(std::iter::repeat(last));
        sizes.map(|size| if (1..127).contains(&size) { size.into() } else { usize::MAX })
    }

    /// Puts separators between the groups of digits, and grouped zeros before them up to
    /// `width`. The result never starts with a separator, and so may be wider.
    ///
    /// CPython: Objects/unicodeobject.c:9791 _PyUnicode_InsertThousandsGrouping
    fn group<'a>(&self, mut digits: &'a str, mut width: usize) -> PyResult<Cow<'a, str>> {
        if digits.is_empty() || self.grouping.is_empty() && width <= digits.len() {
            return Ok(digits.into());
        }
        let mut reversed = String::new();
        reversed.try_reserve(width.max(digits.len()))?;
        for size in self.group_sizes() {
            let size = size.min(digits.len().max(width).max(1));
            let (rest, group) = digits.split_at(digits.len().saturating_sub(size));
            reversed.extend(group.chars().rev().chain(repeat_n('0', size - group.len())));
            (digits, width) = (rest, width.saturating_sub(size));
            if digits.is_empty() && width == 0 {
                break;
            }
            reversed.extend(self.separator.chars().rev());
            width = width.saturating_sub(self.separator.chars().count());
        }
        Ok(reversed.chars().rev().collect())
    }
}

/// CPython: Python/formatter_unicode.c:453 NumberFieldWidths
pub struct Number<'a> {
    pub is_negative: bool,
    pub prefix: &'a str,
    /// Empty for an infinity or a NaN, whose zeros of padding are therefore not grouped.
    pub digits: &'a str,
    /// The digits after the point, if there is a point.
    pub fraction: Option<&'a str>,
    /// An exponent, a percent sign, or a word.
    pub remainder: &'a str,
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

impl<'a> Number<'a> {
    /// Takes apart the text of a float.
    ///
    /// CPython: Python/formatter_unicode.c:489 parse_number
    pub fn parse(text: &'a str) -> Self {
        let (digits, rest) = split_digits(text.trim_start_matches('-'));
        let (fraction, remainder) = rest.strip_prefix('.').map(split_digits).unzip();
        let (is_negative, remainder) = (text.starts_with('-'), remainder.unwrap_or(rest));
        Self { is_negative, prefix: "", digits, fraction, remainder }
    }

    /// Everything that follows the whole digits.
    fn tail(&self, spec: &FormatSpec, locale: &Locale) -> String {
        let mut tail = String::new();
        if let Some(fraction) = self.fraction {
            tail.push_str(&locale.decimal_point);
            for (index, digit) in fraction.chars().enumerate() {
                tail.extend(spec.fraction_separator.filter(|_| index > 0 && index % 3 == 0));
                tail.push(digit);
            }
        }
        tail + self.remainder
    }

    /// CPython: Python/formatter_unicode.c:672 fill_number
    pub fn write(
        &self,
        writer: &mut StrWriter,
        spec: &FormatSpec,
        locale: &Locale,
    ) -> PyResult<()> {
        let sign = match spec.sign {
            _ if self.is_negative => "-",
            Some('+') => "+",
            Some(' ') => " ",
            _ => "",
        };
        let tail = self.tail(spec, locale);
        let others = sign.len() + self.prefix.len() + tail.chars().count();
        let pads_with_zeros = spec.fill == '0'.into() && spec.align == Align::AfterSign;
        let width = if pads_with_zeros { spec.width.saturating_sub(others) } else { 0 };
        let digits = locale.group(self.digits, width)?;

        let pieces = [sign, self.prefix, &digits, &tail];
        let (unpadded, padded) =
            pieces.split_at(if spec.align == Align::AfterSign { 2 } else { 0 });
        unpadded.iter().for_each(|piece| writer.push_str(piece));
        spec.write_padded(writer, others + digits.chars().count(), |writer| {
            padded.iter().for_each(|piece| writer.push_str(piece));
            Ok(())
        })
    }
}

/// The current locale's decimal point, thousands separator and sizes of groups.
fn localeconv_numeric() -> PyResult<(Ref<Str>, Ref<Str>, Vec<u8>)> {
    let conventions = os::raw::locale::localeconv();
    let [point, separator] =
        conventions.numeric.map(|(_, text)| decode_in_category(os::c::LC_NUMERIC, &text));
    Ok((point?, separator?, conventions.grouping))
}
