//! `_tokenize`: the parser's tokenizer as an iterator. C's `Python-tokenize.c`.

use std::rc::Rc;

use pyspec_parser::{StreamToken, TokenStream};

use crate::objects::object::{generic_get_attr, self_iter};
use crate::prelude::*;
use crate::python::errors::Catch;
use crate::python::peg_api::{self, ParserHost};

/// CPython: Python/Python-tokenize.c:32 tokenizeriterobject
#[derive(Trace)]
struct TokenizerIter {
    #[trace(skip)]
    stream: RefCell<TokenStream<'static>>,
    /// The tokens of one line share its string.
    lines: Field<Ref<Str>>,
}

/// The next line in UTF-8. With an encoding, `readline` gives bytes.
///
/// CPython: Parser/tokenizer/readline_tokenizer.c:10 tok_readline_string
fn read_line(readline: &Object, encoding: Option<&str>) -> PyResult<Vec<u8>> {
    let Some(line) = readline.call(&[]).catch(&exc::StopIteration)? else { return Ok(Vec::new()) };
    let wrong = |what| type_error!("readline() returned a non-{what} object");
    let line = match encoding {
        Some(_) => Str::decode(
            line.downcast::<Bytes>().ok_or_else(|| wrong("bytes"))?,
            encoding,
            Some("replace"),
        )?,
        None => line.into_downcast::<Str>().map_err(|_| wrong("string"))?,
    };
    Ok(line.as_utf8()?.into())
}

/// CPython: Python/Python-tokenize.c:56 tokenizeriter_new_impl
#[clinic(
    tokenizeriter(cls, readline, /, *, extra_tokens, encoding=?),
    new = TOKENIZER_ITER_TYPE,
    signature = None,
)]
fn tokenizeriter_new(
    cls: &Ref<Type>,
    readline: Object,
    extra_tokens: bool,
    encoding: Option<&str>,
) -> Ref<TokenizerIter> {
    let encoding = encoding.map(str::to_owned);
    let reader = move |_is_first| read_line(&readline, encoding.as_deref());
    let host = ParserHost::new(id!("<string>").clone(), Some(Box::new(reader)));
    let stream = RefCell::new(TokenStream::new(Rc::new(host), extra_tokens));
    Ref::with_type(cls, TokenizerIter { stream, lines: Str::empty().into() })
}

/// CPython: Python/Python-tokenize.c:242 tokenizeriter_next
#[slot]
fn tokenizeriter_next(this: &TokenizerIter) -> PyResult<Option<Object>> {
    let mut stream =
        this.stream.try_borrow_mut().map_err(|_| value_error!("tokenizer already executing"))?;
    let token = stream
        .next_token()
        .map_err(|error| peg_api::to_exception(error, id!("<string>").as_object()))?;
    let StreamToken { number, text, start, end, lines } =
        token.ok_or_else(|| error!(StopIteration, "EOF"))?;
    let decode = |bytes| Str::new(&String::from_utf8_lossy(bytes));
    if let Some(lines) = lines {
        this.lines.set(decode(lines));
    }
    Ok(Some((number, decode(text), start, end, this.lines.get()).into()))
}

/// CPython: Python/Python-tokenize.c:371 tokenizeriter_spec
#[builtin_type(TokenizerIter)]
static TOKENIZER_ITER_TYPE: BuiltinType = TypeSpec {
    name: "_tokenize.TokenizerIter",
    basicsize: 64,
    flags: HEAPTYPE | IMMUTABLETYPE,
    tp_getattro: generic_get_attr,
    tp_iter: self_iter,
    tp_iternext: tokenizeriter_next,
    tp_new: tokenizeriter_new,
};

/// CPython: Python/Python-tokenize.c:9 _tokenizemodule
#[builtin_module]
pub static TOKENIZE_MODULE: ModuleDef =
    ModuleDef { name: "_tokenize", types: [TOKENIZER_ITER_TYPE] };
