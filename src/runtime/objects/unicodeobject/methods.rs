//! The methods of `str` that pad, join, encode or describe it.

use super::{Kind, StrWriter};
use crate::objects::stringlib::repr::{choose_quote, write_escaped};
use crate::objects::stringlib::transmogrify::{self, Align};
use crate::objects::unicodectype::is_printable;
use crate::prelude::*;
use crate::python::formatter_unicode;
use crate::with_units;

/// The character that fills a field.
pub(super) struct FillChar(u32);

impl FromArg<'_> for FillChar {
    /// CPython: Objects/unicodeobject.c:11144 convert_uc
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        let Some(text) = arg.downcast::<Str>() else {
            let found = arg.type_name();
            return Err(type_error!(
                "The fill character must be a unicode character, not {found:.100}"
            ));
        };
        let ch = text.single_char().map(Self);
        ch.ok_or_else(|| type_error!("The fill character must be exactly one character long"))
    }
}

/// CPython: Objects/unicodeobject.c:10493 pad
fn pad(
    text: &Ref<Str>,
    align: Align,
    width: isize,
    FillChar(fill): FillChar,
) -> PyResult<Ref<Str>> {
    match align.margins(text.len(), width) {
        (0, 0) => text.unchanged(),
        (before, after) => Str::build(width as usize, text.kind().max(Kind::of(fill)), |blank| {
            blank.fill(fill, before);
            blank.write(text.units());
            blank.fill(fill, after);
        }),
    }
}

/// Pads both ends with `fillchar`, to a length of at least `width`.
///
/// CPython: Objects/unicodeobject.c:11177 unicode_center_impl
#[clinic(center(self, width, fillchar=" ", /))]
pub(super) fn unicode_center(
    this: &Ref<Str>,
    width: isize,
    fillchar: FillChar,
) -> PyResult<Ref<Str>> {
    pad(this, Align::Center, width, fillchar)
}

/// Pads the end with `fillchar`, to a length of at least `width`.
///
/// CPython: Objects/unicodeobject.c:12562 unicode_ljust_impl
#[clinic(ljust(self, width, fillchar=" ", /))]
pub(super) fn unicode_ljust(
    this: &Ref<Str>,
    width: isize,
    fillchar: FillChar,
) -> PyResult<Ref<Str>> {
    pad(this, Align::Left, width, fillchar)
}

/// Pads the start with `fillchar`, to a length of at least `width`.
///
/// CPython: Objects/unicodeobject.c:13111 unicode_rjust_impl
#[clinic(rjust(self, width, fillchar=" ", /))]
pub(super) fn unicode_rjust(
    this: &Ref<Str>,
    width: isize,
    fillchar: FillChar,
) -> PyResult<Ref<Str>> {
    pad(this, Align::Right, width, fillchar)
}

/// Inserts zeroes at the start, after any sign, to a length of at least `width`.
///
/// CPython: Objects/unicodeobject.c:13578 unicode_zfill_impl
#[clinic(zfill(self, width, /))]
pub(super) fn unicode_zfill(this: &Ref<Str>, width: isize) -> PyResult<Ref<Str>> {
    let (zeroes @ 1.., _) = Align::Right.margins(this.len(), width) else {
        return this.unchanged();
    };
    let sign = transmogrify::sign_length(this.code_points().next());
    Str::build(width as usize, this.kind(), |blank| {
        blank.write(this.units().slice(0..sign));
        blank.fill(b'0'.into(), zeroes);
        blank.write(this.units().slice(sign..this.len()));
    })
}

/// Replaces each tab with spaces, up to the next column that is a multiple of `tabsize`.
///
/// CPython: Objects/unicodeobject.c:11883 unicode_expandtabs_impl
#[clinic(expandtabs(self, /, tabsize=8))]
pub(super) fn unicode_expandtabs(this: &Ref<Str>, tabsize: i32) -> PyResult<Ref<Str>> {
    if this.find_char(b'\t'.into(), 0..this.len()).is_none() {
        return this.unchanged();
    }
    with_units!(this.units(), |text| {
        Str::from_kind(transmogrify::expandtabs(text, tabsize)?[..].into(), this.kind())
    })
}

/// Concatenates the strings of `iterable`, with this one between each and the next.
///
/// CPython: Objects/unicodeobject.c:12536 unicode_join
#[clinic(join(self, iterable, /))]
pub(super) fn unicode_join(this: &Str, iterable: &Object) -> PyResult<Ref<Str>> {
    this.join_iterable(iterable)
}

/// Gives the string as bytes in `encoding`.
///
/// `errors` names the handler for characters that the encoding lacks.
///
/// CPython: Objects/unicodeobject.c:11866 unicode_encode_impl
#[clinic(encode(self, /, encoding="utf-8", errors="strict"))]
pub(super) fn unicode_encode(
    this: &Ref<Str>,
    encoding: Option<&str>,
    errors: Option<&str>,
) -> PyResult<Ref<Bytes>> {
    this.encode(encoding, errors)
}

/// Pads and truncates the string as `format_spec` says.
///
/// CPython: Objects/unicodeobject.c:14284 unicode___format___impl
#[clinic(__format__(self, format_spec, /))]
pub(super) fn unicode_format(this: &Ref<Str>, format_spec: &Str) -> PyResult<Ref<Str>> {
    formatter_unicode::format_str(this, format_spec)
}

/// Gives the number of bytes that CPython uses for the string.
///
/// CPython: Objects/unicodeobject.c:14308 unicode_sizeof_impl
#[clinic(__sizeof__(self))]
pub(super) fn unicode_sizeof(this: &Ref<Str>) -> usize {
    let head = match (this.is_exact(), this.is_ascii()) {
        (true, true) => 40,
        (true, false) => 56,
        (false, _) => 64,
    };
    // CPython's shared strings of one Latin-1 character are born with their UTF-8 form.
    let is_shared = this.is_exact() && !this.is_ascii() && this.bytes().len() == 1;
    let utf8 = if is_shared { 3 } else { this.0.head.utf8.get().map_or(0, |utf8| utf8.len() + 1) };
    head + (this.len() + 1) * this.kind().width() + utf8
}

/// CPython: Objects/unicodeobject.c:14337 unicode_getnewargs
#[clinic(__getnewargs__(self))]
pub(super) fn unicode_getnewargs(this: &Str) -> PyResult<(Ref<Str>,)> {
    Ok((this.copy()?,))
}

impl Str {
    /// CPython: Objects/unicodeobject.c:12962 unicode_repr
    pub fn repr(&self) -> PyResult<Ref<Str>> {
        let mut writer = StrWriter::with_capacity(self.len() + 2);
        with_units!(self.units(), |text| {
            let quote = choose_quote(text);
            writer.push(quote.into());
            write_escaped(&mut writer, text, quote, is_printable);
            writer.push(quote.into());
        });
        writer.try_finish()
    }
}

impl Ref<Str> {
    /// Removes the indentation that all lines with any text share, and empties the blank ones.
    ///
    /// CPython: Objects/unicodeobject.c:14430 _PyUnicode_Dedent
    pub fn dedent(&self) -> PyResult<Ref<Str>> {
        let text = self.as_utf8()?;
        let margin = common_leading_whitespace(text).len();
        if margin == 0 {
            return Ok(self.clone());
        }
        let mut writer = StrWriter::with_capacity(text.len());
        for line in text.split_inclusive('\n') {
            let is_blank = line.trim_start_matches(INDENTATION) == "\n";
            writer.push_str(if is_blank { "\n" } else { line.get(margin..).unwrap_or_default() });
        }
        writer.try_finish()
    }
}

const INDENTATION: [char; 2] = [' ', '\t'];

/// CPython: Objects/unicodeobject.c:14352 search_longest_common_leading_whitespace
fn common_leading_whitespace(text: &str) -> &str {
    let indents = text.split('\n').filter_map(|line| {
        line.find(|ch| !INDENTATION.contains(&ch)).map(|length| &line[..length])
    });
    let common = indents.reduce(|common, indent| {
        &common[..common.bytes().zip(indent.bytes()).take_while(|(a, b)| a == b).count()]
    });
    common.unwrap_or_default()
}
