//! Dialects: the checked, immutable settings of a reader or a writer.

use pyspec_runtime::prelude::*;

use super::get_dialect;

/// Which fields are written in quotes.
///
/// CPython: Modules/_csv.c:89 QuoteStyle
#[derive(Clone, Copy, PartialEq)]
pub enum Quoting {
    Minimal,
    All,
    NonNumeric,
    None,
    Strings,
    NotNull,
}

impl Quoting {
    pub const ALL: [(&str, Self); 6] = [
        ("QUOTE_MINIMAL", Self::Minimal),
        ("QUOTE_ALL", Self::All),
        ("QUOTE_NONNUMERIC", Self::NonNumeric),
        ("QUOTE_NONE", Self::None),
        ("QUOTE_STRINGS", Self::Strings),
        ("QUOTE_NOTNULL", Self::NotNull),
    ];

    /// Whether an empty field without quotes stands for `None`.
    pub fn has_nulls(self) -> bool {
        matches!(self, Self::Strings | Self::NotNull)
    }
}

/// CPython: Modules/_csv.c:109 DialectObj
#[derive(Trace)]
pub struct Dialect {
    pub delimiter: u32,
    pub doublequote: bool,
    pub escapechar: Option<u32>,
    pub lineterminator: Ref<Str>,
    pub quotechar: Option<u32>,
    #[trace(skip)]
    pub quoting: Quoting,
    pub skipinitialspace: bool,
    pub strict: bool,
}

fn must_be(name: &str, expected: &str, found: &Object) -> PyErr {
    match found.ty().fully_qualified_name() {
        Ok(found) => type_error!("\"{name}\" must be {expected}, not {found}"),
        Err(error) => error,
    }
}

/// CPython: Modules/_csv.c:286 _set_char
fn character(name: &str, expected: &str, value: &Object) -> PyResult<u32> {
    let text = value.downcast::<Str>().ok_or_else(|| must_be(name, expected, value))?;
    match text.len() {
        1 => Ok(text.char_at(0)),
        length => {
            Err(type_error!("\"{name}\" must be {expected}, not a string of length {length}"))
        }
    }
}

/// CPython: Modules/_csv.c:253 _set_char_or_none
fn optional_character(name: &str, value: &Object) -> PyResult<Option<u32>> {
    (!value.is_none()).then(|| character(name, "a unicode character or None", value)).transpose()
}

impl Dialect {
    /// CPython: Modules/_csv.c:643 _call_dialect
    pub fn from_args(args: Args<'_>) -> PyResult<Ref<Dialect>> {
        let dialect = dialect_new::call(DIALECT_TYPE.get().as_object(), args)?;
        dialect.into_downcast().map_err(|_| PyErr::bad_internal_call())
    }

    /// Takes the settings in the order of [`SETTINGS`].
    fn from_settings(settings: [Option<Object>; 8]) -> PyResult<Self> {
        let [delimiter, doublequote, escapechar, lineterminator, quotechar, quoting, skip, strict] =
            settings;
        let flag = |value: Option<Object>, default| value.map_or(Ok(default), |it| it.is_true());
        let delimiter = delimiter
            .map_or(Ok(','.into()), |it| character("delimiter", "a unicode character", &it))?;
        let doublequote = flag(doublequote, true)?;
        let escapechar = escapechar.map_or(Ok(None), |it| optional_character("escapechar", &it))?;
        let lineterminator = lineterminator.unwrap_or_else(|| "\r\n".into()).into_downcast();
        let lineterminator =
            lineterminator.map_err(|it| must_be("lineterminator", "a string", &it))?;
        let quotechar =
            quotechar.map_or(Ok(Some('"'.into())), |it| optional_character("quotechar", &it))?;
        let quoting = match quoting {
            Some(number) if number.is_exact::<Int>() => number.to_i32()? as usize,
            Some(other) => return Err(must_be("quoting", "an integer", &other)),
            None if quotechar.is_none() => Quoting::None as usize,
            None => Quoting::Minimal as usize,
        };
        let (skipinitialspace, strict) = (flag(skip, false)?, flag(strict, false)?);
        let quoting =
            Quoting::ALL.get(quoting).ok_or_else(|| type_error!("bad \"quoting\" value"))?.1;
        let dialect = Self {
            delimiter,
            doublequote,
            escapechar,
            lineterminator,
            quotechar,
            quoting,
            skipinitialspace,
            strict,
        };
        dialect.check().map(|()| dialect)
    }

    /// No character may have two meanings.
    ///
    /// CPython: Modules/_csv.c:349 dialect_check_char
    fn check(&self) -> PyResult<()> {
        if self.quoting != Quoting::None && self.quotechar.is_none() {
            return Err(type_error!("quotechar must be set if quoting enabled"));
        }
        let special = [
            ("delimiter", Some(self.delimiter)),
            ("escapechar", self.escapechar),
            ("quotechar", self.quotechar),
        ];
        for (name, character) in special {
            let Some(character) = character else { continue };
            let is_skipped =
                character == ' '.into() && self.skipinitialspace && name != "delimiter";
            if is_newline(character) || is_skipped {
                return Err(value_error!("bad {name} value"));
            } else if self.is_in_terminator(character) {
                return Err(value_error!("bad {name} or lineterminator value"));
            }
        }
        for [(first, a), (second, b)] in [[0, 1], [0, 2], [1, 2]].map(|it| it.map(|i| special[i])) {
            if a == b && a.is_some() {
                return Err(value_error!("bad {first} or {second} value"));
            }
        }
        Ok(())
    }

    pub fn is_in_terminator(&self, character: u32) -> bool {
        self.lineterminator.code_points().any(|it| it == character)
    }
}

pub fn is_newline(character: u32) -> bool {
    character == '\n'.into() || character == '\r'.into()
}

const SETTINGS: [&str; 8] = [
    "delimiter",
    "doublequote",
    "escapechar",
    "lineterminator",
    "quotechar",
    "quoting",
    "skipinitialspace",
    "strict",
];

/// A setting that is not given is looked up on `dialect`, where any error means the default.
///
/// CPython: Modules/_csv.c:435 dialect_new
#[clinic(
    Dialect(
        cls, dialect=?, delimiter=?, doublequote=?, escapechar=?, lineterminator=?, quotechar=?,
        quoting=?, skipinitialspace=?, strict=?
    ),
    new = DIALECT_TYPE,
    parse_tuple,
    error_name = "",
    signature = None
)]
#[allow(clippy::too_many_arguments, reason = "they are Python's")]
fn dialect_new(
    cls: &Ref<Type>,
    dialect: Option<Object>,
    delimiter: Option<Object>,
    doublequote: Option<Object>,
    escapechar: Option<Object>,
    lineterminator: Option<Object>,
    quotechar: Option<Object>,
    quoting: Option<Object>,
    skip: Option<Object>,
    strict: Option<Object>,
) -> PyResult<Object> {
    let mut settings =
        [delimiter, doublequote, escapechar, lineterminator, quotechar, quoting, skip, strict];
    if let Some(dialect) = dialect {
        let dialect = if dialect.is_instance::<Str>() { get_dialect(&dialect)? } else { dialect };
        if dialect.is_instance::<Dialect>() && settings.iter().all(Option::is_none) {
            return Ok(dialect);
        }
        for (setting, name) in settings.iter_mut().zip(SETTINGS).filter(|(it, _)| it.is_none()) {
            *setting = dialect.get_attr(&Str::interned(name)).ok();
        }
    }
    Ok(Ref::with_type(cls, Dialect::from_settings(settings)?).into())
}

/// Raises TypeError, since a dialect cannot be pickled.
///
/// CPython: Modules/_csv.c:583 Dialect_reduce
#[clinic(__reduce__(self, ..), varargs)]
fn dialect_reduce(this: &Object, _args: &[Object]) -> PyResult<()> {
    Err(type_error!("cannot pickle '{:.100}' instances", this.ty().short_name()))
}

/// CPython: Modules/_csv.c:190 Dialect_get_delimiter
#[slot]
fn dialect_delimiter(this: &Dialect) -> Ref<Str> {
    Str::from_code_point(this.delimiter)
}

/// CPython: Modules/_csv.c:197 Dialect_get_escapechar
#[slot]
fn dialect_escapechar(this: &Dialect) -> Object {
    this.escapechar.map(Str::from_code_point).into()
}

/// CPython: Modules/_csv.c:183 Dialect_get_lineterminator
#[slot]
fn dialect_lineterminator(this: &Dialect) -> Ref<Str> {
    this.lineterminator.clone()
}

/// CPython: Modules/_csv.c:204 Dialect_get_quotechar
#[slot]
fn dialect_quotechar(this: &Dialect) -> Object {
    this.quotechar.map(Str::from_code_point).into()
}

/// CPython: Modules/_csv.c:211 Dialect_get_quoting
#[slot]
fn dialect_quoting(this: &Dialect) -> u8 {
    this.quoting as u8
}

/// The conventions by which fields are delimited, quoted and escaped.
///
/// CPython: Modules/_csv.c:629 Dialect_Type_spec
#[builtin_type(Dialect)]
pub static DIALECT_TYPE: BuiltinType = TypeSpec {
    name: "_csv.Dialect",
    basicsize: 48,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE,
    tp_new: dialect_new,
    methods: [dialect_reduce, dialect_reduce::DEF.named("__reduce_ex__")],
    members: [
        readonly("skipinitialspace", |this| this.skipinitialspace),
        readonly("doublequote", |this| this.doublequote),
        readonly("strict", |this| this.strict),
    ],
    getset: [
        ("delimiter", dialect_delimiter),
        ("escapechar", dialect_escapechar),
        ("lineterminator", dialect_lineterminator),
        ("quotechar", dialect_quotechar),
        ("quoting", dialect_quoting),
    ],
};
