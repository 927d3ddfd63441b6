//! `_locale`: the C library's locales and message catalogues.

use std::ffi::CString;

use pyspec_runtime::named_constants;
use pyspec_runtime::objects::unicodeobject::codecs::{
    decode_locale, fs_converter, refuse_null_character,
};
use pyspec_runtime::os::raw::{self, locale};
use pyspec_runtime::os::{self, c};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;
use pyspec_runtime::python::fileutils::{self, decode_in_category};

static ERROR: ModuleException = ModuleException::new("locale.Error", &exc::Exception);

/// Clinic's `str`.
struct Text(CString);

impl FromArg<'_> for Text {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        let text = <&str>::from_arg(arg, name)?;
        Ok(Self(CString::new(text).unwrap_or_default()))
    }
}

/// Clinic's `str(accept={str, NoneType})`.
struct TextOrNone(Option<CString>);

impl FromArg<'_> for TextOrNone {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        match arg {
            _ if arg.is_none() => Ok(Self(None)),
            _ if arg.is_instance::<Str>() => Ok(Self(Some(Text::from_arg(arg, name)?.0))),
            _ => Err(name.bad_argument("str or None", arg)),
        }
    }
}

/// Gives the name of a category's locale, after changing it if `locale` is given.
///
/// CPython: Modules/_localemodule.c:136 _locale_setlocale_impl
#[clinic(setlocale(category, locale=?, /))]
fn locale_setlocale(category: i32, new: Option<TextOrNone>) -> PyResult<Ref<Str>> {
    let new = new.and_then(|new| new.0);
    match raw::setlocale(category, new.as_deref()) {
        Some(name) => decode_locale(name.as_bytes(), None),
        None if new.is_some() => Err(ERROR.with_message("unsupported locale setting")),
        None => Err(ERROR.with_message("locale query failed")),
    }
}

/// The sizes of groups, up to the mark that repeats the last (0) or ends grouping (`CHAR_MAX`).
///
/// CPython: Modules/_localemodule.c:59 copy_grouping
fn copy_grouping(sizes: &[u8]) -> Ref<List> {
    let length = match sizes.iter().position(|&size| size as i8 == i8::MAX) {
        Some(end) => end + 1,
        None if sizes.is_empty() => 0,
        None => sizes.len() + 1,
    };
    List::new(sizes.iter().chain(&[0]).take(length).map(|&size| (size as i8).into()).collect())
}

/// Gives a dict of the ways in which the locale writes numbers and money.
///
/// CPython: Modules/_localemodule.c:292 _locale_localeconv_impl
#[clinic(localeconv())]
fn locale_localeconv() -> PyResult<Ref<Dict>> {
    let (conventions, result) = (locale::localeconv(), Dict::new());
    let add_texts = |category, texts: &[(&str, Vec<u8>)]| {
        texts
            .iter()
            .try_for_each(|(name, text)| result.set(*name, decode_in_category(category, text)?))
    };
    add_texts(c::LC_MONETARY, &conventions.monetary)?;
    result.set("mon_grouping", copy_grouping(&conventions.mon_grouping))?;
    add_texts(c::LC_CTYPE, &conventions.signs)?;
    conventions.numbers.iter().try_for_each(|&(name, number)| result.set(name, number))?;
    add_texts(c::LC_NUMERIC, &conventions.numeric)?;
    result.set("grouping", copy_grouping(&conventions.grouping))?;
    Ok(result)
}

fn wide(text: &Str) -> PyResult<Vec<u32>> {
    refuse_null_character(text)?;
    Ok(text.code_points().collect())
}

/// Gives a negative number, zero or a positive one, as the locale orders two strings.
///
/// CPython: Modules/_localemodule.c:406 _locale_strcoll_impl
#[clinic(strcoll(os1, os2, /))]
fn locale_strcoll(left: &Str, right: &Str) -> PyResult<i32> {
    Ok(locale::wcscoll(&wide(left)?, &wide(right)?))
}

/// Gives a key whose plain order among such keys is the locale's order of their strings.
///
/// CPython: Modules/_localemodule.c:441 _locale_strxfrm_impl
#[clinic(strxfrm(string, /))]
fn locale_strxfrm(string: &Str) -> PyResult<Ref<Str>> {
    let mut key = Vec::new();
    // A weight need not be a code point. A large one is cut in two, which keeps the order.
    for weight in locale::wcsxfrm(&wide(string)?)? {
        match weight {
            ..=0x1_0000 => key.push(weight),
            _ => key.extend([weight >> 16 | 0x1_0000, weight & 0xFFFF]),
        }
    }
    Str::try_from_units(key[..].into())
}

/// CPython: Modules/_localemodule.c:588 langinfo_constants
const LANGINFO_CONSTANTS: &[(&str, i64)] = named_constants! {
    DAY_1 DAY_2 DAY_3 DAY_4 DAY_5 DAY_6 DAY_7 ABDAY_1 ABDAY_2 ABDAY_3 ABDAY_4 ABDAY_5 ABDAY_6
    ABDAY_7 MON_1 MON_2 MON_3 MON_4 MON_5 MON_6 MON_7 MON_8 MON_9 MON_10 MON_11 MON_12 ABMON_1
    ABMON_2 ABMON_3 ABMON_4 ABMON_5 ABMON_6 ABMON_7 ABMON_8 ABMON_9 ABMON_10 ABMON_11 ABMON_12
    RADIXCHAR THOUSEP CRNCYSTR D_T_FMT D_FMT T_FMT AM_STR PM_STR CODESET T_FMT_AMPM ERA ERA_D_FMT
    ERA_D_T_FMT ERA_T_FMT ALT_DIGITS YESEXPR NOEXPR
};

/// glibc's `_DATE_FMT`, the format of the `date` command.
const DATE_FORMAT: i32 = 0x2_006C;

/// Gives the piece of the locale's data that one of this module's constants names.
///
/// CPython: Modules/_localemodule.c:775 _locale_nl_langinfo_impl
#[clinic(nl_langinfo(key, /))]
fn locale_nl_langinfo(key: i32) -> PyResult<Ref<Str>> {
    if key != DATE_FORMAT && !LANGINFO_CONSTANTS.iter().any(|&(_, known)| known == key.into()) {
        return Err(value_error!("unsupported langinfo constant"));
    }
    // In glibc, the upper half of a key is its category.
    decode_in_category(key >> 16, &locale::langinfo(key).join(&b';'))
}

/// Translates a message in the current domain.
///
/// CPython: Modules/_localemodule.c:849 _locale_gettext_impl
#[clinic(gettext(msg, /))]
fn locale_gettext(msg: Text) -> PyResult<Ref<Str>> {
    locale_dgettext(TextOrNone(None), msg)
}

/// Translates a message in a domain.
///
/// CPython: Modules/_localemodule.c:868 _locale_dgettext_impl
#[clinic(dgettext(domain, msg, /))]
fn locale_dgettext(domain: TextOrNone, msg: Text) -> PyResult<Ref<Str>> {
    locale_dcgettext(domain, msg, c::LC_MESSAGES)
}

/// Translates a message in a domain, for the locale of a category.
///
/// CPython: Modules/_localemodule.c:886 _locale_dcgettext_impl
#[clinic(dcgettext(domain, msg, category, /))]
fn locale_dcgettext(domain: TextOrNone, msg: Text, category: i32) -> PyResult<Ref<Str>> {
    decode_locale(&locale::dcgettext(domain.0.as_deref(), &msg.0, category), None)
}

/// Gives the current domain of messages, after changing it unless `domain` is None.
///
/// CPython: Modules/_localemodule.c:903 _locale_textdomain_impl
#[clinic(textdomain(domain, /))]
fn locale_textdomain(domain: TextOrNone) -> PyResult<Ref<Str>> {
    decode_locale(&locale::textdomain(domain.0.as_deref())?, None)
}

/// Gives the folder of a domain's catalogues, after changing it unless `dir` is None.
///
/// CPython: Modules/_localemodule.c:925 _locale_bindtextdomain_impl
#[clinic(bindtextdomain(domain, dir, /))]
fn locale_bindtextdomain(Text(domain): Text, dir: &Object) -> PyResult<Ref<Str>> {
    if domain.is_empty() {
        return Err(ERROR.with_message("domain must be a non-empty string"));
    }
    let folder = (!dir.is_none()).then(|| fs_converter(dir)?.to_c_string()).transpose()?;
    decode_locale(&locale::bindtextdomain(&domain, folder.as_deref())?, None)
}

/// Gives the encoding of a domain's translations, after changing it unless `codeset` is None.
///
/// CPython: Modules/_localemodule.c:969 _locale_bind_textdomain_codeset_impl
#[clinic(bind_textdomain_codeset(domain, codeset, /))]
fn locale_bind_textdomain_codeset(domain: Text, codeset: TextOrNone) -> PyResult<Option<Ref<Str>>> {
    let codeset = locale::bind_textdomain_codeset(&domain.0, codeset.0.as_deref());
    codeset.map(|codeset| decode_locale(&codeset, None)).transpose()
}

/// Gives the name of the current locale's encoding.
///
/// CPython: Modules/_localemodule.c:991 _locale_getencoding_impl
#[clinic(getencoding())]
fn locale_getencoding() -> Ref<Str> {
    fileutils::locale_encoding()
}

/// CPython: Modules/_localemodule.c:1028 _locale_exec
fn locale_exec(module: &Ref<Module>) -> PyResult<()> {
    os::add_constants(
        module,
        named_constants! {
            LC_CTYPE LC_TIME LC_COLLATE LC_MONETARY LC_MESSAGES LC_NUMERIC LC_ALL
        },
    )?;
    module.add("CHAR_MAX", i8::MAX)?;
    ERROR.add_to(module)?;
    os::add_constants(module, LANGINFO_CONSTANTS)?;
    module.add("_DATE_FMT", DATE_FORMAT)
}

/// The C library's locales, on which the `locale` module is built.
///
/// CPython: Modules/_localemodule.c:1106 _localemodule
#[builtin_module]
pub static LOCALE_MODULE: ModuleDef = ModuleDef {
    name: "_locale",
    methods: [
        locale_setlocale,
        locale_localeconv,
        locale_strcoll,
        locale_strxfrm,
        locale_nl_langinfo,
        locale_gettext,
        locale_dgettext,
        locale_dcgettext,
        locale_textdomain,
        locale_bindtextdomain,
        locale_bind_textdomain_codeset,
        locale_getencoding,
    ],
    exec: locale_exec,
};
