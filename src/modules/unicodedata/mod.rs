//! `unicodedata`: the Unicode Character Database, in versions 16.0 and 3.2.0.
//!
//! The module's functions are also the methods of `ucd_3_2_0`, and choose their data by their
//! receiver. The tables are those of `spec/unicode/`, whose README gives their formats.

mod database;
mod hangul;
mod names;
mod normalization;

use pyspec_runtime::declare::{MethodDef, Receiver};
use pyspec_runtime::objects::capsule::Capsule;
use pyspec_runtime::objects::object::generic_get_attr;
use pyspec_runtime::objects::unicodectype;
use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::objects::unicodeobject::codecs::{NameDatabase, set_name_database};
use pyspec_runtime::prelude::*;

use database::Version;
use names::Kind;
use normalization::Form;

/// CPython: Modules/unicodedata.c:73 PreviousDBVersion
#[derive(Trace)]
pub struct PreviousVersion;

impl Receiver<'_> for Version {
    /// CPython: Modules/unicodedata.c:95 UCD_Check
    fn receive(object: &Object) -> PyResult<Self> {
        Ok(if object.is_instance::<PreviousVersion>() { Self::Previous } else { Self::Current })
    }
}

/// Clinic's `int(accept={str})`.
#[derive(Clone, Copy)]
struct Char(u32);

impl FromArg<'_> for Char {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        const EXPECTED: &str = "a unicode character";
        let text = arg.downcast::<Str>().ok_or_else(|| name.bad_argument(EXPECTED, arg))?;
        let wrong_length =
            || name.wrong_length(EXPECTED, &format!("a string of length {}", text.len()));
        text.single_char().map(Self).ok_or_else(wrong_length)
    }
}

fn or_default(
    value: Option<impl Into<Object>>,
    default: Option<Object>,
    missing: &str,
) -> PyResult<Object> {
    value.map(Into::into).or(default).ok_or_else(|| value_error!("{missing}"))
}

/// Gives the value of a decimal digit. Any other character gives `default`, or raises ValueError.
///
/// CPython: Modules/unicodedata.c:132 unicodedata_UCD_decimal_impl
#[clinic(decimal(self, chr, default=?, /))]
fn ucd_decimal(version: Version, chr: Char, default: Option<Object>) -> PyResult<Object> {
    or_default(version.record(chr.0).decimal(), default, "not a decimal")
}

/// Gives the value of a digit. Any other character gives `default`, or raises ValueError.
///
/// CPython: Modules/unicodedata.c:184 unicodedata_UCD_digit_impl
#[clinic(digit(self, chr, default=?, /))]
fn ucd_digit(_: Version, chr: Char, default: Option<Object>) -> PyResult<Object> {
    or_default(unicodectype::to_digit(chr.0), default, "not a digit")
}

/// Gives a character's value as a float. One with none gives `default`, or raises ValueError.
///
/// CPython: Modules/unicodedata.c:218 unicodedata_UCD_numeric_impl
#[clinic(numeric(self, chr, default=?, /))]
fn ucd_numeric(version: Version, chr: Char, default: Option<Object>) -> PyResult<Object> {
    or_default(version.record(chr.0).numeric(), default, "not a numeric character")
}

/// Gives the two letters of a character's general category.
///
/// CPython: Modules/unicodedata.c:264 unicodedata_UCD_category_impl
#[clinic(category(self, chr, /))]
fn ucd_category(version: Version, chr: Char) -> Ref<Str> {
    Str::from_latin1(version.record(chr.0).category())
}

/// Gives a character's bidirectional class, or an empty string if it has none.
///
/// CPython: Modules/unicodedata.c:291 unicodedata_UCD_bidirectional_impl
#[clinic(bidirectional(self, chr, /))]
fn ucd_bidirectional(version: Version, chr: Char) -> Ref<Str> {
    Str::from_latin1(version.record(chr.0).bidirectional())
}

/// Gives a character's canonical combining class, which is 0 for most.
///
/// CPython: Modules/unicodedata.c:320 unicodedata_UCD_combining_impl
#[clinic(combining(self, chr, /))]
fn ucd_combining(version: Version, chr: Char) -> u8 {
    version.record(chr.0).combining()
}

/// Gives 1 if a character is mirrored in right-to-left text, and otherwise 0.
///
/// CPython: Modules/unicodedata.c:348 unicodedata_UCD_mirrored_impl
#[clinic(mirrored(self, chr, /))]
fn ucd_mirrored(version: Version, chr: Char) -> u8 {
    version.record(chr.0).mirrored()
}

/// Gives the class of a character's width in East Asian text.
///
/// CPython: Modules/unicodedata.c:375 unicodedata_UCD_east_asian_width_impl
#[clinic(east_asian_width(self, chr, /))]
fn ucd_east_asian_width(version: Version, chr: Char) -> Ref<Str> {
    Str::from_latin1(version.record(chr.0).east_asian_width())
}

/// Gives a character's decomposition as a tag, if it has one, and hexadecimal code points.
///
/// CPython: Modules/unicodedata.c:415 unicodedata_UCD_decomposition_impl
#[clinic(decomposition(self, chr, /))]
fn ucd_decomposition(version: Version, chr: Char) -> Ref<Str> {
    let (tag, parts) = version.decomposition(chr.0);
    let mut writer = StrWriter::new();
    writer.push_str(tag);
    for part in parts {
        let space = if writer.is_empty() { "" } else { " " };
        write!(writer, "{space}{part:04X}");
    }
    writer.finish()
}

/// Says whether `unistr` is already in the form 'NFC', 'NFKC', 'NFD' or 'NFKD'.
///
/// CPython: Modules/unicodedata.c:976 unicodedata_UCD_is_normalized_impl
#[clinic(is_normalized(self, form, unistr, /))]
fn ucd_is_normalized(version: Version, form: &Str, unistr: &Ref<Str>) -> PyResult<bool> {
    Ok(*ucd_normalize(version, form, unistr)? == **unistr)
}

/// Gives `unistr` in the form 'NFC', 'NFKC', 'NFD' or 'NFKD'.
///
/// CPython: Modules/unicodedata.c:1044 unicodedata_UCD_normalize_impl
#[clinic(normalize(self, form, unistr, /))]
fn ucd_normalize(version: Version, form: &Str, unistr: &Ref<Str>) -> PyResult<Ref<Str>> {
    // An empty string is normal in any form, even an unknown one.
    if unistr.is_empty() {
        return Ok(Str::empty());
    }
    Form::named(form)?.normalize(version, unistr)
}

/// Gives a character's name. One with none gives `default`, or raises ValueError.
///
/// CPython: Modules/unicodedata.c:1628 unicodedata_UCD_name_impl
#[clinic(name(self, chr, default=?, /))]
fn ucd_name(version: Version, chr: Char, default: Option<Object>) -> PyResult<Object> {
    let name =
        names::name_of(chr.0).filter(|&(_, kind)| kind == Kind::Character && version.has(chr.0));
    or_default(name.map(|(name, _)| name), default, "no such name")
}

/// Gives the character or sequence that has this name or alias, or raises KeyError.
///
/// CPython: Modules/unicodedata.c:1661 unicodedata_UCD_lookup_impl
#[clinic(lookup(self, name, /))]
fn ucd_lookup(version: Version, name: &Object) -> PyResult<Ref<Str>> {
    let name = match (name.downcast::<Str>(), name.downcast::<Bytes>()) {
        (Some(text), _) => text.as_utf8()?.as_bytes(),
        (_, Some(bytes)) => bytes,
        _ if name.has_buffer() => {
            let found = name.type_name();
            return Err(type_error!(
                "lookup() argument must be read-only bytes-like object, not {found:.50}"
            ));
        }
        _ => {
            return Err(type_error!(
                "a bytes-like object is required, not '{:.100}'",
                name.type_name()
            ));
        }
    };
    if name.len() > 256 {
        return Err(error!(KeyError, "name too long"));
    }
    match names::lookup(name) {
        Some((text, kind)) if version == Version::Current || kind == Kind::Character => {
            Ok(Str::new(&text))
        }
        _ => {
            let shown =
                String::from_utf8_lossy(name.split(|&byte| byte == 0).next().unwrap_or_default());
            Err(error!(KeyError, "undefined character name '{shown}'"))
        }
    }
}

/// CPython: Modules/unicodedata.c:1701 unicodedata_functions
const FUNCTIONS: &[MethodDef] = &[
    ucd_decimal::DEF,
    ucd_digit::DEF,
    ucd_numeric::DEF,
    ucd_category::DEF,
    ucd_bidirectional::DEF,
    ucd_combining::DEF,
    ucd_mirrored::DEF,
    ucd_east_asian_width::DEF,
    ucd_decomposition::DEF,
    ucd_name::DEF,
    ucd_lookup::DEF,
    ucd_is_normalized::DEF,
    ucd_normalize::DEF,
];

/// CPython: Modules/unicodedata.c:1743 ucd_type_spec
#[builtin_type(PreviousVersion)]
pub static UCD_TYPE: BuiltinType = TypeSpec {
    name: "unicodedata.UCD",
    basicsize: 40,
    flags: HEAPTYPE | IMMUTABLETYPE | DISALLOW_INSTANTIATION | HAVE_GC,
    tp_getattro: generic_get_attr,
    methods: FUNCTIONS,
    members: [readonly("unidata_version", |_| "3.2.0")],
};

/// CPython: Modules/unicodedata.c:1761 unicodedata_exec
fn unicodedata_exec(module: &Ref<Module>) -> PyResult<()> {
    set_name_database(NameDatabase {
        name_of: |ch| names::name_of(ch).map(|(name, _)| name),
        code_of: |name| match names::lookup(name)? {
            (_, Kind::Sequence) => None,
            (text, _) => text.chars().next().map(u32::from),
        },
    });
    module.add("unidata_version", "16.0.0")?;
    module.add_type(&UCD_TYPE)?;
    module.add("ucd_3_2_0", Ref::new(PreviousVersion))?;
    module.add("_ucnhash_CAPI", Capsule::new("unicodedata._ucnhash_CAPI"))
}

/// The properties, names and normal forms of characters, as Unicode 16.0.0 defines them.
///
/// CPython: Modules/unicodedata.c:1800 unicodedata_module
#[builtin_module]
pub static UNICODEDATA_MODULE: ModuleDef =
    ModuleDef { name: "unicodedata", methods: FUNCTIONS, exec: unicodedata_exec };
