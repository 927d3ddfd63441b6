//! The registries of codecs and of error handlers.
//!
//! Codecs are found by search functions, of which the library's `encodings` registers the first.
//! The built-in error handlers are there from first use, before any module can be imported.

mod handlers;

use std::cell::OnceCell;

use crate::objects::methodobject::BuiltinFunction;
use crate::objects::stringlib::check_room;
use crate::objects::unicodeobject::codecs::normalize_encoding;
use crate::prelude::*;
use crate::python::import;

fn search_path() -> &'static Ref<List> {
    static PATH: Global<OnceCell<Ref<List>>> = Global::new(OnceCell::new());
    PATH.get_or_init(|| List::new(Vec::new()))
}

fn search_cache() -> &'static Ref<Dict> {
    static CACHE: Global<OnceCell<Ref<Dict>>> = Global::new(OnceCell::new());
    CACHE.get_or_init(Dict::new)
}

fn error_registry() -> PyResult<&'static Ref<Dict>> {
    static REGISTRY: Global<OnceCell<Ref<Dict>>> = Global::new(OnceCell::new());
    let registry = REGISTRY.get_or_init(Dict::new);
    if registry.is_empty() {
        for (name, handler) in &handlers::BUILTIN_HANDLERS {
            registry.set(*name, BuiltinFunction::new(handler, None, None))?;
        }
    }
    Ok(registry)
}

/// Forgets the search functions, and what they found.
///
/// CPython: Python/codecs.c:1705 _PyCodec_Fini
pub fn clear_registry() {
    search_path().clear();
    search_cache().clear();
}

/// CPython: Python/codecs.c:1572 _PyCodec_InitRegistry
pub fn init_registry() -> PyResult<()> {
    import::import_module("encodings").map(drop)
}

/// CPython: Python/codecs.c:32 PyCodec_Register
pub fn register(search_function: &Object) -> PyResult<()> {
    if !search_function.is_callable() {
        return Err(type_error!("argument must be callable"));
    }
    search_path().append(search_function.clone());
    Ok(())
}

/// CPython: Python/codecs.c:58 PyCodec_Unregister
pub fn unregister(search_function: &Object) -> PyResult<()> {
    if let Some(index) = search_path().iter().position(|it| it.is(search_function)) {
        search_path().set_slice(index..index + 1, None)?;
        search_cache().clear();
    }
    Ok(())
}

/// The encoder, decoder, stream reader and stream writer of an encoding.
///
/// CPython: Python/codecs.c:142 _PyCodec_Lookup
pub fn lookup(encoding: &str) -> PyResult<Ref<Tuple>> {
    check_room::<[u8; 3]>(encoding.len())?;
    let name = Str::from_latin1(&normalize_encoding(encoding).collect::<Vec<_>>()).intern();
    if let Some(Ok(codec)) = search_cache().get_str(&name).map(Object::into_downcast) {
        return Ok(codec);
    }
    if search_path().is_empty() {
        return Err(error!(
            LookupError,
            "no codec search functions registered: can't find encoding"
        ));
    }
    for index in 0..search_path().len() {
        let search = search_path().get(index);
        let search = search.ok_or_else(|| error!(IndexError, "list index out of range"))?;
        let found = search.call(args![&name])?;
        if found.is_none() {
            continue;
        }
        let codec = found.downcast::<Tuple>().filter(|codec| codec.len() == 4);
        let codec =
            codec.ok_or_else(|| type_error!("codec search functions must return 4-tuples"))?;
        search_cache().set(name, codec)?;
        return Ok(codec.clone());
    }
    Err(error!(LookupError, "unknown encoding: {encoding}"))
}

/// As [`lookup`], but refuses a codec that says that it is not between text and bytes.
///
/// CPython: Python/codecs.c:519 _PyCodec_LookupTextEncoding
pub fn lookup_text_encoding(
    encoding: &str,
    alternate_command: Option<&str>,
) -> PyResult<Ref<Tuple>> {
    let codec = lookup(encoding)?;
    if let Some(is_text) = codec.as_object().get_optional_attr(id!(_is_text_encoding))?
        && !is_text.is_true()?
    {
        let advice = alternate_command.map(|it| format!("; use {it} to handle arbitrary codecs"));
        let advice = advice.unwrap_or_default();
        return Err(error!(LookupError, "'{encoding:.400}' is not a text encoding{advice}"));
    }
    Ok(codec)
}

/// CPython: Python/codecs.c:287 codec_makeincrementalcodec
fn make_incremental(info: &Ref<Tuple>, kind: &Ref<Str>, errors: Option<&str>) -> PyResult<Object> {
    info.as_object().get_attr(kind)?.call(errors.map(Object::from).as_slice())
}

/// CPython: Python/codecs.c:345 _PyCodecInfo_GetIncrementalDecoder
pub fn incremental_decoder(info: &Ref<Tuple>, errors: Option<&str>) -> PyResult<Object> {
    make_incremental(info, id!(incrementaldecoder), errors)
}

/// CPython: Python/codecs.c:352 _PyCodecInfo_GetIncrementalEncoder
pub fn incremental_encoder(info: &Ref<Tuple>, errors: Option<&str>) -> PyResult<Object> {
    make_incremental(info, id!(incrementalencoder), errors)
}

/// One of the two functions of a codec.
struct Direction {
    index: usize,
    activity: &'static str,
    bad_result: &'static str,
}

const ENCODING: Direction = Direction {
    index: 0,
    activity: "encoding",
    bad_result: "encoder must return a tuple (object, integer)",
};

const DECODING: Direction = Direction {
    index: 1,
    activity: "decoding",
    bad_result: "decoder must return a tuple (object,integer)",
};

impl Direction {
    /// Calls the function, and drops the length that it returns beside its output.
    ///
    /// CPython: Python/codecs.c:408 _PyCodec_EncodeInternal
    fn apply(
        &self,
        codec: &Tuple,
        input: &Object,
        encoding: &str,
        errors: Option<&str>,
    ) -> PyResult<Object> {
        let result = match errors {
            Some(errors) => codec[self.index].call(args![input, errors]),
            None => codec[self.index].call(args![input]),
        };
        let note = format_args!("{} with '{encoding}' codec failed", self.activity);
        match result.map_err(|error| error.with_note(note))?.downcast::<Tuple>() {
            Some(pair) if pair.len() == 2 => Ok(pair[0].clone()),
            _ => Err(type_error!("{}", self.bad_result)),
        }
    }
}

/// CPython: Python/codecs.c:492 PyCodec_Encode
pub fn encode(object: &Object, encoding: &str, errors: Option<&str>) -> PyResult<Object> {
    let codec = lookup(encoding)?;
    ENCODING.apply(&codec, object, encoding, errors)
}

/// CPython: Python/codecs.c:505 PyCodec_Decode
pub fn decode(object: &Object, encoding: &str, errors: Option<&str>) -> PyResult<Object> {
    let codec = lookup(encoding)?;
    DECODING.apply(&codec, object, encoding, errors)
}

/// CPython: Python/codecs.c:594 _PyCodec_EncodeText
pub fn encode_text(object: &Object, encoding: &str, errors: Option<&str>) -> PyResult<Object> {
    let codec = lookup_text_encoding(encoding, Some("codecs.encode()"))?;
    ENCODING.apply(&codec, object, encoding, errors)
}

/// CPython: Python/codecs.c:607 _PyCodec_DecodeText
pub fn decode_text(object: &Object, encoding: &str, errors: Option<&str>) -> PyResult<Object> {
    let codec = lookup_text_encoding(encoding, Some("codecs.decode()"))?;
    DECODING.apply(&codec, object, encoding, errors)
}

/// CPython: Python/codecs.c:626 PyCodec_RegisterError
pub fn register_error(name: &str, handler: &Object) -> PyResult<()> {
    if !handler.is_callable() {
        return Err(type_error!("handler must be callable"));
    }
    error_registry()?.set(name, handler)
}

/// Says whether there was such a handler.
///
/// CPython: Python/codecs.c:638 _PyCodec_UnregisterError
pub fn unregister_error(name: &str) -> PyResult<bool> {
    if handlers::BUILTIN_HANDLERS.iter().any(|(builtin, _)| *builtin == name) {
        return Err(value_error!("cannot un-register built-in error handler '{name}'"));
    }
    Ok(error_registry()?.pop(&name.into())?.is_some())
}

/// CPython: Python/codecs.c:655 PyCodec_LookupError
pub fn lookup_error(name: Option<&str>) -> PyResult<Object> {
    let name = name.unwrap_or("strict");
    let handler = error_registry()?.get(&name.into())?;
    handler.ok_or_else(|| error!(LookupError, "unknown error handler name '{name:.400}'"))
}
