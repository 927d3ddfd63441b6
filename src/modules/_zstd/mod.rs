//! `_zstd`: the Zstandard format. This part has the functions and the parameters.

mod compressor;
mod decompressor;
mod zstddict;

use compressor::COMPRESSOR_TYPE;
use decompressor::DECOMPRESSOR_TYPE;
use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::r#abstract::Buffer;
use pyspec_runtime::os::raw::zstd::{self, Direction, Samples};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;
use zstddict::ZSTD_DICT_TYPE;

static ZSTD_ERROR: ModuleException =
    ModuleException::new("compression.zstd.ZstdError", &exc::Exception)
        .with_doc("libzstd has refused the data or the settings.");

/// The enums of the parameters of compression and of decompression, once they are known.
static PARAMETER_TYPES: Global<[Field<Option<Ref<Type>>>; 2]> =
    Global::new([Field::new(None), Field::new(None)]);

/// CPython: Modules/_zstd/_zstdmodule.c:60 set_zstd_error
fn unable_to(action: &str) -> impl Fn(zstd::Error) -> PyErr {
    move |error| ZSTD_ERROR.with_message(format_args!("Unable to {action}: {error}"))
}

fn noun(direction: Direction) -> &'static str {
    match direction {
        Direction::Compression => "compression",
        Direction::Decompression => "decompression",
    }
}

/// Makes a table of each constant's name in C, its value, and its name in Python.
macro_rules! parameters {
    ($kind:ident: $($constant:ident $name:literal)*) => {
        &[$((stringify!($constant), zstd::$kind::$constant as i32, $name)),*]
    };
}

type Parameter = (&'static str, i32, &'static str);

/// CPython: Modules/_zstd/_zstdmodule.c:116 cp_list
const COMPRESSION_PARAMETERS: &[Parameter] = parameters! { CompressionParameter:
    ZSTD_c_compressionLevel "compression_level"
    ZSTD_c_windowLog "window_log"
    ZSTD_c_hashLog "hash_log"
    ZSTD_c_chainLog "chain_log"
    ZSTD_c_searchLog "search_log"
    ZSTD_c_minMatch "min_match"
    ZSTD_c_targetLength "target_length"
    ZSTD_c_strategy "strategy"
    ZSTD_c_enableLongDistanceMatching "enable_long_distance_matching"
    ZSTD_c_ldmHashLog "ldm_hash_log"
    ZSTD_c_ldmMinMatch "ldm_min_match"
    ZSTD_c_ldmBucketSizeLog "ldm_bucket_size_log"
    ZSTD_c_ldmHashRateLog "ldm_hash_rate_log"
    ZSTD_c_contentSizeFlag "content_size_flag"
    ZSTD_c_checksumFlag "checksum_flag"
    ZSTD_c_dictIDFlag "dict_id_flag"
    ZSTD_c_nbWorkers "nb_workers"
    ZSTD_c_jobSize "job_size"
    ZSTD_c_overlapLog "overlap_log"
};

/// CPython: Modules/_zstd/_zstdmodule.c:141 dp_list
const DECOMPRESSION_PARAMETERS: &[Parameter] =
    parameters! { DecompressionParameter: ZSTD_d_windowLogMax "window_log_max" };

/// CPython: Modules/_zstd/_zstdmodule.c:146 set_parameter_error
fn parameter_error(direction: Direction, key: i32, value: i32) -> PyErr {
    let known = match direction {
        Direction::Compression => COMPRESSION_PARAMETERS,
        Direction::Decompression => DECOMPRESSION_PARAMETERS,
    };
    let name = match known.iter().find(|parameter| parameter.1 == key) {
        Some(&(.., name)) => name.to_owned(),
        None => format!("unknown parameter (key {key})"),
    };
    let noun = noun(direction);
    match zstd::bounds(direction, key) {
        Ok((least, greatest)) => value_error!(
            "{noun} parameter '{name}' received an illegal value {value}; \
             the valid range is [{least}, {greatest}]"
        ),
        Err(_) => value_error!("invalid {noun} parameter '{name}'"),
    }
}

/// Passes each parameter in `options` to `set`, with its value.
///
/// CPython: Modules/_zstd/compressor.c:126 _zstd_set_c_parameters
/// CPython: Modules/_zstd/decompressor.c:84 _zstd_set_d_parameters
fn for_each_option(
    direction: Direction,
    options: &Object,
    mut set: impl FnMut(i32, i32) -> PyResult<()>,
) -> PyResult<()> {
    let [compression, decompression] = &*PARAMETER_TYPES;
    let (class, foreign, foreign_name) = match direction {
        Direction::Compression => ("ZstdCompressor", decompression, "DecompressionParameter"),
        Direction::Decompression => ("ZstdDecompressor", compression, "CompressionParameter"),
    };
    let Some(options) = options.downcast::<Dict>() else {
        let found = options.ty().fully_qualified_name()?;
        return Err(type_error!("{class}() argument 'options' must be dict, not {found}"));
    };
    for (key, value) in options.iter() {
        if foreign.get().is_some_and(|foreign| foreign.as_object().is(key.ty().as_object())) {
            let noun = noun(direction);
            return Err(type_error!(
                "{noun} options dictionary key must not be a {foreign_name} attribute"
            ));
        }
        set(key.to_i32()?, value.to_i32()?)?;
    }
    Ok(())
}

/// CPython: Modules/_zstd/_zstdmodule.c:210 calculate_samples_stats
fn samples<'a>(bytes: &'a [u8], sizes: &Tuple) -> PyResult<Samples<'a>> {
    let mismatch =
        || value_error!("The samples size tuple doesn't match the concatenation's size.");
    let sizes = sizes.iter().map(|size| size.require_int()?.to_usize().map_err(|_| mismatch()));
    Samples::new(bytes, sizes.collect::<PyResult<_>>()?).ok_or_else(mismatch)
}

fn build_dictionary(
    bytes: &[u8],
    sizes: &Tuple,
    room: isize,
    content: Option<(&[u8], i32)>,
) -> PyResult<Ref<Bytes>> {
    if room <= 0 {
        return Err(value_error!("dict_size argument should be positive number."));
    }
    let (samples, mut target) = (samples(bytes, sizes)?, Vec::new());
    target.try_reserve_exact(room as usize)?;
    target.resize(room as usize, 0);
    let verb = if content.is_some() { "finalize" } else { "train" };
    let length = gil::allow_threads(|| samples.build(&mut target, content))
        .map_err(unable_to(&format!("{verb} the Zstandard dictionary")))?;
    Bytes::try_new(&target[..length])
}

/// Returns a dictionary of at most dict_size bytes that suits the samples. These are laid end to
/// end, and have the given sizes.
///
/// CPython: Modules/_zstd/_zstdmodule.c:273 _zstd_train_dict_impl
#[clinic(train_dict(samples_bytes, samples_sizes, dict_size, /))]
fn zstd_train_dict(bytes: &Bytes, sizes: &Tuple, room: isize) -> PyResult<Ref<Bytes>> {
    build_dictionary(bytes, sizes, room, None)
}

/// Returns a dictionary that has the given content, and tables that suit the samples at the level.
///
/// CPython: Modules/_zstd/_zstdmodule.c:352 _zstd_finalize_dict_impl
#[clinic(finalize_dict(
    custom_dict_bytes, samples_bytes, samples_sizes, dict_size, compression_level, /
))]
fn zstd_finalize_dict(
    content: &Bytes,
    bytes: &Bytes,
    sizes: &Tuple,
    room: isize,
    level: i32,
) -> PyResult<Ref<Bytes>> {
    build_dictionary(bytes, sizes, room, Some((&content[..], level)))
}

/// Returns the least and the greatest value of a parameter of compression or of decompression.
///
/// CPython: Modules/_zstd/_zstdmodule.c:438 _zstd_get_param_bounds_impl
#[clinic(get_param_bounds(parameter, is_compress))]
fn zstd_get_param_bounds(parameter: i32, is_compress: bool) -> PyResult<(i32, i32)> {
    let direction = if is_compress { Direction::Compression } else { Direction::Decompression };
    zstd::bounds(direction, parameter)
        .map_err(unable_to(&format!("get zstd {} parameter bounds", noun(direction))))
}

/// Returns the length of the frame at the start of the buffer, which has to hold all of it.
///
/// CPython: Modules/_zstd/_zstdmodule.c:473 _zstd_get_frame_size_impl
#[clinic(get_frame_size(frame_buffer))]
fn zstd_get_frame_size(frame: Buffer) -> PyResult<usize> {
    let size = zstd::find_frame_compressed_size(&frame.read()).map_err(zstd::Error);
    size.map_err(|error| {
        ZSTD_ERROR.with_message(format_args!(
            "Error when finding the compressed size of a Zstandard frame. Ensure the frame_buffer \
             argument starts from the beginning of a frame, and its length is not less than this \
             complete frame. Zstd error message: {error}."
        ))
    })
}

/// Returns what the header of a frame says: the size of the content, or None, and the id of the
/// dictionary, or 0.
///
/// CPython: Modules/_zstd/_zstdmodule.c:504 _zstd_get_frame_info_impl
#[clinic(get_frame_info(frame_buffer))]
fn zstd_get_frame_info(frame: Buffer) -> PyResult<(Option<u64>, u32)> {
    let Ok(size) = zstd::get_frame_content_size(&frame.read()) else {
        return Err(ZSTD_ERROR.with_message(
            "Error when getting information from the header of a Zstandard frame. Ensure the \
             frame_buffer argument starts from the beginning of a frame, and its length is not \
             less than the frame header (6~18 bytes).",
        ));
    };
    Ok((size, zstd::get_dict_id_from_frame(&frame.read()).map_or(0, u32::from)))
}

/// Names the two enums of parameters, so that a member of the wrong one can be refused.
///
/// CPython: Modules/_zstd/_zstdmodule.c:548 _zstd_set_parameter_types_impl
#[clinic(set_parameter_types(c_parameter_type, d_parameter_type))]
fn zstd_set_parameter_types(compression: &Ref<Type>, decompression: &Ref<Type>) {
    PARAMETER_TYPES[0].set(Some(compression.clone()));
    PARAMETER_TYPES[1].set(Some(decompression.clone()));
}

/// CPython: Modules/_zstd/_zstdmodule.c:573 _zstd_exec
fn zstd_exec(module: &Ref<Module>) -> PyResult<()> {
    macro_rules! add_strategies {
        ($($name:ident)*) => { $(module.add(stringify!($name), zstd::Strategy::$name as i32)?;)* };
    }
    ZSTD_ERROR.add_to(module)?;
    let number = zstd::VERSION_NUMBER;
    module.add("zstd_version_number", number)?;
    module.add(
        "zstd_version",
        format!("{}.{}.{}", number / 10000, number / 100 % 100, number % 100),
    )?;
    module.add("ZSTD_CLEVEL_DEFAULT", zstd::DEFAULT_LEVEL)?;
    module.add("ZSTD_DStreamOutSize", zstd::DCtx::out_size())?;
    for &(name, value, _) in COMPRESSION_PARAMETERS.iter().chain(DECOMPRESSION_PARAMETERS) {
        module.add(name, value)?;
    }
    add_strategies! {
        ZSTD_fast ZSTD_dfast ZSTD_greedy ZSTD_lazy ZSTD_lazy2 ZSTD_btlazy2 ZSTD_btopt ZSTD_btultra
        ZSTD_btultra2
    }
    Ok(())
}

/// The native part of compression.zstd.
///
/// CPython: Modules/_zstd/_zstdmodule.c:751 _zstdmodule
#[builtin_module]
pub static ZSTD_MODULE: ModuleDef = ModuleDef {
    name: "_zstd",
    methods: [
        zstd_train_dict,
        zstd_finalize_dict,
        zstd_get_param_bounds,
        zstd_get_frame_size,
        zstd_get_frame_info,
        zstd_set_parameter_types,
    ],
    types: [ZSTD_DICT_TYPE, COMPRESSOR_TYPE, DECOMPRESSOR_TYPE],
    exec: zstd_exec,
};
