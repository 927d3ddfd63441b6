//! `ZstdDict`, and the three ways in which a stream can use one.

use std::collections::BTreeMap;
use std::sync::Arc;

use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::raw::zstd::{self, CompressionDigest, DecompressionDigest, Dictionary};
use pyspec_runtime::prelude::*;

use super::ZSTD_ERROR;

const DIGESTED: i32 = 0;
const UNDIGESTED: i32 = 1;
const PREFIX: i32 = 2;

pub struct ZstdDict {
    content: Arc<[u8]>,
    id: u32,
    /// By level.
    compression_digests: RefCell<BTreeMap<i32, Arc<CompressionDigest>>>,
    decompression_digest: RefCell<Option<Arc<DecompressionDigest>>>,
}

impl Trace for ZstdDict {}

/// Takes a `ZstdDict`, or the pair that one of its `as_…` attributes gives.
///
/// CPython: Modules/_zstd/_zstdmodule.c:23 _Py_parse_zstd_dict
fn parse<D>(
    argument: &Object,
    default: i32,
    digest: impl FnOnce(&ZstdDict) -> PyResult<Arc<D>>,
) -> PyResult<Dictionary<D>> {
    let (dict, usage) = match argument.downcast_exact::<Tuple>().map(|pair| &pair[..]) {
        Some([dict, usage]) if dict.is_instance::<ZstdDict>() && usage.is_instance::<Int>() => {
            (dict, usage.to_i32()?)
        }
        _ => (argument, default),
    };
    match (dict.downcast::<ZstdDict>(), usage) {
        (Some(dict), DIGESTED) => digest(dict).map(Dictionary::Digested),
        (Some(dict), UNDIGESTED) => Ok(Dictionary::Undigested(dict.content.clone())),
        (Some(dict), PREFIX) => Ok(Dictionary::Prefix(dict.content.clone())),
        _ => Err(type_error!("zstd_dict argument should be a ZstdDict object.")),
    }
}

fn indigestible(c_type: &str) -> PyErr {
    ZSTD_ERROR.with_message(format_args!(
        "Failed to create a {c_type} instance from Zstandard dictionary content."
    ))
}

/// A digest brings its own parameters, so it is used only on request.
///
/// CPython: Modules/_zstd/compressor.c:307 _zstd_load_c_dict
pub fn for_compression(argument: &Object, level: i32) -> PyResult<Dictionary<CompressionDigest>> {
    // CPython: Modules/_zstd/compressor.c:204 _get_CDict
    parse(argument, UNDIGESTED, |dict| {
        let known = dict.compression_digests.borrow().get(&level).cloned();
        let digest = known.or_else(|| CompressionDigest::new(&dict.content, level).map(Arc::new));
        let digest = digest.ok_or_else(|| indigestible("ZSTD_CDict"))?;
        dict.compression_digests.borrow_mut().insert(level, digest.clone());
        Ok(digest)
    })
}

/// CPython: Modules/_zstd/decompressor.c:174 _zstd_load_d_dict
pub fn for_decompression(argument: &Object) -> PyResult<Dictionary<DecompressionDigest>> {
    // CPython: Modules/_zstd/decompressor.c:58 _get_DDict
    parse(argument, DIGESTED, |dict| {
        let known = dict.decompression_digest.take();
        let digest = known.or_else(|| DecompressionDigest::new(&dict.content).map(Arc::new));
        dict.decompression_digest.replace(digest.clone());
        digest.ok_or_else(|| indigestible("ZSTD_DDict"))
    })
}

/// CPython: Modules/_zstd/zstddict.c:44 _zstd_ZstdDict_new_impl
#[clinic(ZstdDict(cls, dict_content, /, *, is_raw = False), new = ZSTD_DICT_TYPE)]
fn zstddict_new(cls: &Ref<Type>, content: Buffer, is_raw: bool) -> PyResult<Ref<ZstdDict>> {
    if content.len() < 8 {
        return Err(value_error!(
            "Zstandard dictionary content too short (must have at least eight bytes)"
        ));
    }
    let content = Arc::<[u8]>::from(&content.read()[..]);
    let id = zstd::get_dict_id_from_dict(&content).map_or(0, u32::from);
    if !is_raw && id == 0 {
        return Err(value_error!("invalid Zstandard dictionary"));
    }
    let (compression_digests, decompression_digest) = Default::default();
    Ok(Ref::with_type(cls, ZstdDict { content, id, compression_digests, decompression_digest }))
}

/// CPython: Modules/_zstd/zstddict.c:129 ZstdDict_repr
#[slot]
fn zstddict_repr(this: &ZstdDict) -> Ref<Str> {
    str_format!("<ZstdDict dict_id={} dict_size={}>", this.id, this.content.len())
}

/// CPython: Modules/_zstd/zstddict.c:234 ZstdDict_length
#[slot]
fn zstddict_length(this: &ZstdDict) -> usize {
    this.content.len()
}

/// The dictionary, as bytes.
///
/// CPython: Modules/_zstd/zstddict.c:149 _zstd_ZstdDict_dict_content_get_impl
#[slot]
fn get_content(this: &ZstdDict) -> PyResult<Ref<Bytes>> {
    Bytes::try_new(&this.content)
}

/// Has a compressor use tables that are made once for each level. They override some parameters.
///
/// CPython: Modules/_zstd/zstddict.c:173 _zstd_ZstdDict_as_digested_dict_get_impl
#[slot]
fn get_as_digested(this: &Ref<ZstdDict>) -> (Object, i32) {
    (this.to_object(), DIGESTED)
}

/// Has a compressor make its own tables, which leaves its parameters alone.
///
/// CPython: Modules/_zstd/zstddict.c:196 _zstd_ZstdDict_as_undigested_dict_get_impl
#[slot]
fn get_as_undigested(this: &Ref<ZstdDict>) -> (Object, i32) {
    (this.to_object(), UNDIGESTED)
}

/// Has a stream treat the content as data that came just before its first frame.
///
/// CPython: Modules/_zstd/zstddict.c:219 _zstd_ZstdDict_as_prefix_get_impl
#[slot]
fn get_as_prefix(this: &Ref<ZstdDict>) -> (Object, i32) {
    (this.to_object(), PREFIX)
}

/// A dictionary, which any number of streams can share. With is_raw, the content can be any
/// bytes; otherwise it has to have the format's header.
///
/// CPython: Modules/_zstd/zstddict.c:269 zstd_dict_type_spec
#[builtin_type(ZstdDict)]
pub static ZSTD_DICT_TYPE: BuiltinType = TypeSpec {
    name: "compression.zstd.ZstdDict",
    basicsize: 56,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE,
    tp_new: zstddict_new,
    tp_repr: zstddict_repr,
    sq_length: zstddict_length,
    members: [readonly("dict_id", |this| this.id)],
    getset: [
        ("dict_content", get_content),
        ("as_digested_dict", get_as_digested),
        ("as_undigested_dict", get_as_undigested),
        ("as_prefix", get_as_prefix),
    ],
};
