//! Filters, to and from the dicts that specify them.

use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::raw::lzma::*;
use pyspec_runtime::prelude::*;

use super::{LZMA_ERROR, lzma_error};

pub fn preset_options(preset: u32) -> PyResult<LzmaOptions> {
    LzmaOptions::preset(preset)
        .ok_or_else(|| LZMA_ERROR.with_message(format!("Invalid compression preset: {preset}")))
}

fn invalid_id(id: u64) -> PyErr {
    value_error!("Invalid filter ID: {id}")
}

/// Stores the entries of `spec` in the fields of their names. Every fault has the same message.
fn read_fields(
    spec: &Object,
    kind: &str,
    others: &[&str],
    fields: &mut [(&str, &mut u32)],
) -> PyResult<()> {
    let invalid = || value_error!("Invalid filter specifier for {kind} filter");
    for (key, value) in spec.downcast::<Dict>().ok_or_else(invalid)?.iter() {
        let key = key.downcast::<Str>().and_then(|key| key.as_utf8().ok()).ok_or_else(invalid)?;
        match fields.iter_mut().find(|(name, _)| *name == key) {
            Some((_, field)) => **field = value.to_unsigned("uint32_t").map_err(|_| invalid())?,
            None if others.contains(&key) => {}
            None => return Err(invalid()),
        }
    }
    Ok(())
}

/// CPython: Modules/_lzmamodule.c:240 parse_filter_spec_lzma
fn parse_filter_spec_lzma(spec: &Object) -> PyResult<LzmaOptions> {
    let preset = mapping::get_optional_item(spec, id!(preset).as_object())?;
    let preset = preset.map_or(Ok(LZMA_PRESET_DEFAULT), |it| it.to_unsigned("uint32_t"))?;
    let mut options = preset_options(preset)?;
    read_fields(spec, "LZMA", &["id", "preset"], &mut options.fields())?;
    Ok(options)
}

/// CPython: Modules/_lzmamodule.c:342 lzma_filter_converter
fn parse_filter_spec(spec: &Object) -> PyResult<Filter> {
    if !mapping::check(spec) {
        return Err(type_error!("Filter specifier must be a dict or dict-like object"));
    }
    let id = mapping::get_optional_item(spec, id!(id).as_object())?
        .ok_or_else(|| value_error!("Filter specifier must have an \"id\" entry"))?
        .to_unsigned("lzma_vli")?;
    let mut filter = Filter::new(id).ok_or_else(|| invalid_id(id))?;
    match &mut filter.options {
        Options::Lzma(options) => *options = parse_filter_spec_lzma(spec)?,
        // CPython: Modules/_lzmamodule.c:295 parse_filter_spec_delta
        Options::Delta(options) => {
            read_fields(spec, "delta", &["id"], &mut [("dist", &mut options.distance)])?;
        }
        // CPython: Modules/_lzmamodule.c:319 parse_filter_spec_bcj
        Options::Branch(start) => {
            read_fields(spec, "BCJ", &["id"], &mut [("start_offset", start.insert(0))])?;
        }
    }
    Ok(filter)
}

/// CPython: Modules/_lzmamodule.c:399 parse_filter_chain_spec
pub fn parse_filter_chain_spec(specs: &Object) -> PyResult<Vec<Filter>> {
    const MOST: usize = 4;
    let count = sequence::size(specs)?;
    if count > MOST {
        return Err(value_error!("Too many filters - liblzma supports a maximum of {MOST}"));
    }
    (0..count).map(|index| parse_filter_spec(&sequence::get_item(specs, index as isize)?)).collect()
}

/// Has only the settings that the properties of a filter hold.
///
/// CPython: Modules/_lzmamodule.c:456 build_filter_spec
fn build_filter_spec(filter: &Filter) -> PyResult<Ref<Dict>> {
    let spec = Dict::new();
    spec.set("id", filter.id())?;
    match filter.options {
        Options::Lzma(mut options) => {
            let [lc, lp, pb, dict_size, ..] = options.fields();
            let literal_coding = (filter.id() == LZMA_FILTER_LZMA1).then_some([lc, lp, pb]);
            for (name, value) in literal_coding.into_iter().flatten().chain([dict_size]) {
                spec.set(name, *value)?;
            }
        }
        Options::Delta(options) => spec.set("dist", options.distance)?,
        Options::Branch(Some(start)) => spec.set("start_offset", start)?,
        Options::Branch(None) => {}
    }
    Ok(spec)
}

/// Returns the settings of a filter as a container stores them, without its id.
///
/// CPython: Modules/_lzmamodule.c:1445 _lzma__encode_filter_properties_impl
#[clinic(_encode_filter_properties(filter, /))]
pub fn lzma_encode_filter_properties(spec: &Object) -> PyResult<Ref<Bytes>> {
    Bytes::try_new(&parse_filter_spec(spec)?.encode_properties().map_err(lzma_error)?)
}

/// CPython: Modules/_lzmamodule.c:227 lzma_vli_converter
pub struct FilterId(u64);

impl FromArg<'_> for FilterId {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        arg.to_unsigned("lzma_vli").map(Self)
    }
}

/// Returns the dict that specifies a filter, given its id and its stored settings.
///
/// CPython: Modules/_lzmamodule.c:1487 _lzma__decode_filter_properties_impl
#[clinic(_decode_filter_properties(filter_id, encoded_props, /))]
pub fn lzma_decode_filter_properties(id: FilterId, properties: Buffer) -> PyResult<Ref<Dict>> {
    let filter = Filter::decode_properties(id.0, &properties.read()).map_err(lzma_error)?;
    build_filter_spec(&filter.ok_or_else(|| invalid_id(id.0))?)
}
