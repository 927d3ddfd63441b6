//! Reading: a state machine that is fed each character of a line, and then the line's end.

use std::mem;

use pyspec_runtime::objects::object::self_iter;
use pyspec_runtime::prelude::*;

use super::dialect::{Dialect, Quoting, is_newline};
use super::{FIELD_LIMIT, csv_error, subject};

/// CPython: Modules/_csv.c:83 ParserState
#[derive(Clone, Copy, PartialEq)]
enum State {
    StartRecord,
    StartField,
    Escaped,
    AfterEscapedNewline,
    InField,
    InQuotedField,
    EscapeInQuotedField,
    QuoteInQuotedField,
    EatNewline,
}

/// What a character means in a dialect.
#[derive(Clone, Copy)]
enum Token {
    /// The end of the string that the input gave, which is no character.
    EndOfLine,
    Newline,
    Quote,
    Escape,
    Delimiter,
    Other,
}

/// The reading of one record, which may span several lines.
struct Parser<'a> {
    dialect: &'a Dialect,
    state: State,
    fields: Vec<Object>,
    field: Vec<u32>,
    is_quoted: bool,
}

impl Parser<'_> {
    fn classify(&self, character: u32) -> Token {
        let dialect = self.dialect;
        match Some(character) {
            _ if is_newline(character) => Token::Newline,
            _ if character == dialect.delimiter => Token::Delimiter,
            it if it == dialect.escapechar => Token::Escape,
            it if it == dialect.quotechar && dialect.quoting != Quoting::None => Token::Quote,
            _ => Token::Other,
        }
    }

    /// CPython: Modules/_csv.c:658 parse_save_field
    fn save_field(&mut self, next: State) -> PyResult<State> {
        let text = Str::from_code_points(&self.field);
        self.field.clear();
        self.fields.push(match self.dialect.quoting {
            _ if mem::take(&mut self.is_quoted) => text.into(),
            quoting if text.is_empty() && quoting.has_nulls() => none(),
            Quoting::NonNumeric | Quoting::Strings if !text.is_empty() => {
                number::float(text.as_object())?.into()
            }
            _ => text.into(),
        });
        Ok(next)
    }

    /// CPython: Modules/_csv.c:714 parse_add_char
    fn add(&mut self, character: u32, next: State) -> PyResult<State> {
        if self.field.len() as isize >= FIELD_LIMIT.get() {
            return Err(csv_error(format!(
                "field larger than field limit ({})",
                FIELD_LIMIT.get()
            )));
        }
        self.field.push(character);
        Ok(next)
    }

    /// Gives the next state. With `EndOfLine`, the character is what an escape makes of it.
    ///
    /// CPython: Modules/_csv.c:730 parse_process_char
    fn process(&mut self, token: Token, character: u32) -> PyResult<State> {
        use State::*;
        use Token::*;
        let dialect = self.dialect;
        match (self.state, token) {
            (StartRecord | EatNewline, EndOfLine) => Ok(StartRecord),
            (StartRecord | EatNewline, Newline) => Ok(EatNewline),
            (EatNewline, _) => Err(csv_error(
                "new-line character seen in unquoted field - do you need to open the file with newline=''?",
            )),

            (Escaped, Newline) => self.add(character, AfterEscapedNewline),
            (Escaped, _) => self.add(character, InField),
            (AfterEscapedNewline | InQuotedField, EndOfLine) => Ok(self.state),
            (InQuotedField, Escape) => Ok(EscapeInQuotedField),
            (InQuotedField, Quote) => {
                Ok(if dialect.doublequote { QuoteInQuotedField } else { InField })
            }
            (InQuotedField | EscapeInQuotedField, _) | (QuoteInQuotedField, Quote) => {
                self.add(character, InQuotedField)
            }

            // The rest are outside quotes.
            (StartRecord | StartField, Quote) => {
                self.is_quoted = true;
                Ok(InQuotedField)
            }
            (StartRecord | StartField, _)
                if character == ' '.into() && dialect.skipinitialspace =>
            {
                Ok(StartField)
            }
            (_, EndOfLine) => self.save_field(StartRecord),
            (_, Newline) => self.save_field(EatNewline),
            (_, Delimiter) => self.save_field(StartField),
            (QuoteInQuotedField, _) if dialect.strict => {
                let [delimiter, quote] =
                    [dialect.delimiter, dialect.quotechar.unwrap_or(0)].map(Str::from_code_point);
                Err(csv_error(format_args!("'{delimiter}' expected after '{quote}'")))
            }
            (QuoteInQuotedField, _) => self.add(character, InField),
            (_, Escape) => Ok(Escaped),
            (AfterEscapedNewline, _) => self.add(character, AfterEscapedNewline),
            _ => self.add(character, InField),
        }
    }

    fn feed(&mut self, line: &Str) -> PyResult<()> {
        for character in line.code_points() {
            self.state = self.process(self.classify(character), character)?;
        }
        self.state = self.process(Token::EndOfLine, '\n'.into())?;
        Ok(())
    }

    /// Says whether the input ended in the middle of a record, which is then complete.
    fn finish(&mut self) -> PyResult<bool> {
        if self.field.is_empty() && self.state != State::InQuotedField {
            return Ok(false);
        } else if self.dialect.strict {
            return Err(csv_error("unexpected end of data"));
        }
        self.save_field(State::StartRecord).map(|_| true)
    }
}

/// CPython: Modules/_csv.c:123 ReaderObj
#[derive(Trace)]
struct Reader {
    lines: Object,
    dialect: Ref<Dialect>,
    line_num: Cell<u64>,
    /// A record has been begun and not yet given out.
    is_reading: Cell<bool>,
}

/// CPython: Modules/_csv.c:925 Reader_iternext_lock_held
#[slot]
fn reader_next(this: &Reader) -> PyResult<Option<Ref<List>>> {
    let (dialect, state) = (&*this.dialect, State::StartRecord);
    let mut parser =
        Parser { dialect, state, fields: Vec::new(), field: Vec::new(), is_quoted: false };
    this.is_reading.set(true);
    loop {
        let Some(line) = this.lines.iter_next()? else {
            if parser.finish()? {
                break;
            }
            return Ok(None);
        };
        let Some(line) = line.downcast::<Str>() else {
            return Err(csv_error(format!(
                "iterator should return strings, not {:.200} (the file should be opened in text mode)",
                line.type_name()
            )));
        };
        if !this.is_reading.get() {
            return Err(csv_error("iterator has already advanced the reader"));
        }
        this.line_num.update(|count| count + 1);
        parser.feed(line)?;
        if parser.state == State::StartRecord {
            break;
        }
    }
    this.is_reading.set(false);
    Ok(Some(List::new(parser.fields)))
}

/// Yields each record of its input as a list of fields.
///
/// CPython: Modules/_csv.c:1077 Reader_Type_spec
#[builtin_type(Reader)]
pub static READER_TYPE: BuiltinType = TypeSpec {
    name: "_csv.reader",
    basicsize: 88,
    flags: HEAPTYPE | BASETYPE | HAVE_GC | IMMUTABLETYPE | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: reader_next,
    members: [
        readonly("dialect", |this| &this.dialect),
        readonly("line_num", |this| this.line_num.get()),
    ],
};

/// Makes an iterator over the records in some lines of text, such as those of a file.
///
/// The keywords change single settings of the dialect.
///
/// CPython: Modules/_csv.c:1087 csv_reader
#[clinic(reader(..), varargs, signature = "($module, iterable, /, dialect='excel', **fmtparams)")]
pub fn csv_reader(args: Args<'_>) -> PyResult<Object> {
    let lines = subject("reader", args)?.get_iter()?;
    let dialect = Dialect::from_args(args.skip(1))?;
    Ok(Ref::new(Reader { lines, dialect, line_num: Cell::new(0), is_reading: Cell::new(false) })
        .into())
}
