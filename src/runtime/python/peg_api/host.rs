//! Answers the parser's questions.

use std::rc::Rc;

use pyspec_parser::ast::Text;
use pyspec_parser::{Category, ErrorClass, Host, HostError, HostResult, Warned};

use super::text_from_str;
use crate::kernel::native_stack;
use crate::objects::unicodeobject::codecs;
use crate::objects::{bytesobject, longobject, stringlib, unicodectype};
use crate::os::{Fd, unistd};
use crate::prelude::*;
use crate::python::{_warnings, errors, import};

/// Reads a line in UTF-8, and is told whether it is the first.
pub type ReadLine<'a> = Box<dyn Fn(bool) -> PyResult<Vec<u8>> + 'a>;

pub struct ParserHost<'a> {
    filename: Ref<Str>,
    read_line: Option<ReadLine<'a>>,
    /// The text stream over a file that has a coding cookie.
    recoded: Field<Option<Object>>,
}

impl<'a> ParserHost<'a> {
    pub fn new(filename: Ref<Str>, read_line: Option<ReadLine<'a>>) -> Self {
        Self { filename, read_line, recoded: Field::new(None) }
    }
}

impl From<PyErr> for HostError {
    fn from(error: PyErr) -> Self {
        Self(Rc::new(error.into_value()))
    }
}

pub(super) fn unwrap_error(error: &HostError) -> PyErr {
    let exception = error.0.downcast_ref::<Ref<BaseException>>();
    PyErr::restore(exception.expect("the parser returns the errors of its own host").clone())
}

impl Host for ParserHost<'_> {
    fn filename(&self) -> String {
        self.filename.to_string()
    }

    fn program_text(&self, lineno: i32, encoding: Option<&str>) -> Option<String> {
        errors::program_text(&self.filename, lineno, encoding).map(|line| line.to_string())
    }

    fn read_line(&self, is_first: bool) -> HostResult<Vec<u8>> {
        Ok(match (self.recoded.get(), &self.read_line) {
            (Some(stream), _) => stream.call_method(id!(readline), &[])?.str()?.as_utf8()?.into(),
            (None, Some(read_line)) => read_line(is_first)?,
            (None, None) => Vec::new(),
        })
    }

    /// CPython: Parser/tokenizer/file_tokenizer.c:144 fp_setreadl
    fn read_lines_from(&self, rest: &[u8], encoding: &str) -> HostResult<()> {
        // CPython goes back in the file, which it cannot do in a pipe.
        if *self.filename == *"<stdin>" {
            unistd::lseek(Fd::STDIN, 0, unistd::Whence::SeekCur).map_err(PyErr::from)?;
        }
        let bytes = import::import_module_attr("_io", "BytesIO")?.call(args![Bytes::new(rest)])?;
        let stream =
            import::import_module_attr("_io", "TextIOWrapper")?.call(args![bytes, encoding])?;
        self.recoded.set(Some(stream));
        Ok(())
    }

    fn decode(&self, bytes: &[u8], encoding: &str) -> HostResult<String> {
        Ok(Str::decode(bytes, Some(encoding), None)?.as_utf8()?.to_owned())
    }

    fn unescape_str(&self, body: &[u8]) -> HostResult<Text> {
        let ((text, _), _) = codecs::decode_unicode_escape_quietly(body, None, true)?;
        Ok(text_from_str(&text))
    }

    fn unescape_bytes(&self, body: &[u8]) -> HostResult<Vec<u8>> {
        Ok(bytesobject::decode_escape(body, None)?.0.to_vec())
    }

    fn describe(&self, error: &HostError) -> Option<(ErrorClass, String)> {
        let error = unwrap_error(error);
        let classes = [
            (&exc::UnicodeError, ErrorClass::Unicode),
            (&exc::ValueError, ErrorClass::Value),
            (&exc::LookupError, ErrorClass::Lookup),
        ];
        let (_, class) = classes.into_iter().find(|(kind, _)| error.matches(kind))?;
        let message = error.value().as_object().str();
        Some((class, message.map_or_else(|_| "unknown error".to_owned(), |text| text.to_string())))
    }

    fn warn(&self, category: Category, message: &str, lineno: i32) -> HostResult<Warned> {
        let category = match category {
            Category::Syntax => &exc::SyntaxWarning,
            Category::Deprecation => &exc::DeprecationWarning,
        };
        match _warnings::warn_explicit(
            category,
            &Str::new(message),
            &self.filename,
            lineno,
            None,
            None,
        ) {
            Ok(()) => Ok(Warned::Passed),
            Err(error) if error.matches(category) => Ok(Warned::Raised),
            Err(error) => Err(error.into()),
        }
    }

    fn is_identifier_char(&self, character: char, is_first: bool) -> bool {
        match is_first {
            true => character == '_' || unicodectype::is_xid_start(character.into()),
            false => unicodectype::is_xid_continue(character.into()),
        }
    }

    fn is_printable(&self, character: char) -> bool {
        unicodectype::is_printable(character.into())
    }

    fn is_space(&self, character: char) -> bool {
        unicodectype::is_space(character.into())
    }

    /// CPython: Parser/pegen.c:113 init_normalization
    fn normalize(&self, name: &str) -> HostResult<Text> {
        let normal =
            import::import_module_attr("unicodedata", "normalize")?.call(args!["NFKC", name])?;
        let Some(text) = normal.downcast::<Str>() else {
            let found = normal.type_name();
            return Err(type_error!(
                "unicodedata.normalize() must return a string, not {found:.200}"
            )
            .into());
        };
        Ok(text_from_str(text))
    }

    fn int_max_str_digits(&self) -> usize {
        longobject::MAX_STR_DIGITS.get()
    }

    fn is_stack_exhausted(&self) -> bool {
        native_stack::is_exhausted()
    }

    fn check_room(&self, bytes: usize) -> HostResult<()> {
        Ok(stringlib::check_room::<u8>(bytes)?)
    }
}
