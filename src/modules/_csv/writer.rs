//! Writing. Each record is passed to `write` as one string.

use pyspec_runtime::objects::unicodeobject::StrWriter;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::Catch;

use super::dialect::{Dialect, Quoting, is_newline};
use super::{csv_error, subject};

/// CPython: Modules/_csv.c:139 WriterObj
#[derive(Trace)]
struct Writer {
    write: Object,
    dialect: Ref<Dialect>,
}

/// What protects a character in a field.
#[derive(PartialEq)]
enum Protection {
    Nothing,
    Quotes,
    /// Quotes around the field, and a second one before this.
    Doubling,
    Escape,
}

impl Dialect {
    fn protection(&self, character: u32) -> Protection {
        let (is_quote, is_escape) =
            (Some(character) == self.quotechar, Some(character) == self.escapechar);
        let is_separator = character == self.delimiter
            || is_newline(character)
            || self.is_in_terminator(character);
        match self.quoting {
            _ if !(is_quote || is_escape || is_separator) => Protection::Nothing,
            Quoting::None => Protection::Escape,
            _ if is_separator => Protection::Quotes,
            _ if is_quote && self.doublequote => Protection::Doubling,
            _ => Protection::Escape,
        }
    }

    fn always_quotes(&self, field: &Object) -> bool {
        match self.quoting {
            Quoting::Minimal | Quoting::None => false,
            Quoting::All => true,
            Quoting::NonNumeric => !number::check(field),
            Quoting::Strings => field.is_instance::<Str>(),
            Quoting::NotNull => !field.is_none(),
        }
    }

    /// Whether quotes are available for an empty field, and leave its meaning as it is.
    fn can_quote_empty(&self, field: &Object) -> bool {
        self.quoting != Quoting::None && !(field.is_none() && self.quoting.has_nulls())
    }

    /// CPython: Modules/_csv.c:1260 join_append
    fn write_field(&self, line: &mut StrWriter, field: &Object) -> PyResult<()> {
        let mut is_quoted = self.always_quotes(field);
        let text = match field.downcast::<Str>() {
            Some(text) => text.clone(),
            None if field.is_none() => Str::empty(),
            None => field.str()?,
        };
        if text.is_empty() && self.delimiter == ' '.into() && self.skipinitialspace {
            if !self.can_quote_empty(field) {
                return Err(csv_error(
                    "empty field must be quoted if delimiter is a space and skipinitialspace is true",
                ));
            }
            is_quoted = true;
        }
        self.write_text(line, &text, is_quoted)
    }

    /// CPython: Modules/_csv.c:1147 join_append_data
    fn write_text(&self, line: &mut StrWriter, text: &Str, is_quoted: bool) -> PyResult<()> {
        let needs_quotes =
            |it| matches!(self.protection(it), Protection::Quotes | Protection::Doubling);
        let quote = self.quotechar.filter(|_| is_quoted || text.code_points().any(needs_quotes));
        quote.inspect(|&quote| line.push(quote));
        for character in text.code_points() {
            match (self.protection(character), self.escapechar) {
                (Protection::Doubling, _) => line.push(character),
                (Protection::Escape, Some(escape)) => line.push(escape),
                (Protection::Escape, None) => {
                    return Err(csv_error("need to escape, but no escapechar set"));
                }
                _ => {}
            }
            line.push(character);
        }
        quote.inspect(|&quote| line.push(quote));
        Ok(())
    }
}

/// Writes one record, and returns what the file's write() does. A field that is not a str is
/// converted with str(), except that None is left empty.
///
/// CPython: Modules/_csv.c:1327 csv_writerow_lock_held
#[clinic(writerow(self, row, /))]
fn writerow(this: &Writer, row: &Object) -> PyResult<Object> {
    let Some(fields) = row.iterate().catch(&exc::TypeError)? else {
        return Err(csv_error(format!("iterable expected, not {:.200}", row.type_name())));
    };
    let (dialect, mut line) = (&this.dialect, StrWriter::new());
    let mut can_quote_last = None;
    for field in fields {
        let field = field?;
        if can_quote_last.replace(dialect.can_quote_empty(&field)).is_some() {
            line.push(dialect.delimiter);
        }
        dialect.write_field(&mut line, &field)?;
    }
    // An empty line would be read as a record of no fields.
    match can_quote_last.filter(|_| line.is_empty()) {
        Some(true) => dialect.write_text(&mut line, &Str::empty(), true)?,
        Some(false) => return Err(csv_error("single empty field record must be quoted")),
        None => {}
    }
    line.push_string(&dialect.lineterminator);
    this.write.call(args![line.try_finish()?])
}

/// Writes each of the records.
///
/// CPython: Modules/_csv.c:1455 csv_writerows
#[clinic(writerows(self, rows, /))]
fn writerows(this: &Writer, rows: &Object) -> PyResult<()> {
    rows.iterate()?.try_for_each(|row| writerow(this, &row?).map(drop))
}

/// Writes records to a file.
///
/// CPython: Modules/_csv.c:1546 Writer_Type_spec
#[builtin_type(Writer)]
pub static WRITER_TYPE: BuiltinType = TypeSpec {
    name: "_csv.writer",
    basicsize: 72,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE | DISALLOW_INSTANTIATION,
    methods: [writerow, writerows],
    members: [readonly("dialect", |this| &this.dialect)],
};

/// Makes a writer for anything that has a write() method.
///
/// The keywords change single settings of the dialect.
///
/// CPython: Modules/_csv.c:1556 csv_writer
#[clinic(writer(..), varargs, signature = "($module, fileobj, /, dialect='excel', **fmtparams)")]
pub fn csv_writer(args: Args<'_>) -> PyResult<Object> {
    let write = subject("writer", args)?.get_optional_attr(id!(write))?.filter(Object::is_callable);
    let write = write.ok_or_else(|| type_error!("argument 1 must have a \"write\" method"))?;
    Ok(Ref::new(Writer { write, dialect: Dialect::from_args(args.skip(1))? }).into())
}
