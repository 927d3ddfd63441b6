//! `_lzma`: streams in the formats `.xz` and `.lzma`, and raw ones.

mod filters;
mod streams;

use filters::{lzma_decode_filter_properties, lzma_encode_filter_properties};
use pyspec_runtime::os::raw::lzma::*;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;
use pyspec_runtime::{named_constants, os};
use streams::{COMPRESSOR_TYPE, DECOMPRESSOR_TYPE};

const FORMAT_AUTO: i32 = 0;
const FORMAT_XZ: i32 = 1;
const FORMAT_ALONE: i32 = 2;
const FORMAT_RAW: i32 = 3;
const CHECK_ID_MAX: u32 = 15;
const CHECK_UNKNOWN: u32 = CHECK_ID_MAX + 1;

static LZMA_ERROR: ModuleException = ModuleException::new("_lzma.LZMAError", &exc::Exception)
    .with_doc("liblzma has refused the data or the settings.");

/// CPython: Modules/_lzmamodule.c:136 catch_lzma_error
fn lzma_error(status: Status) -> PyErr {
    LZMA_ERROR.with_message(match status {
        LZMA_MEM_ERROR => return PyErr::no_memory(),
        LZMA_UNSUPPORTED_CHECK => "Unsupported integrity check",
        LZMA_MEMLIMIT_ERROR => "Memory usage limit exceeded",
        LZMA_FORMAT_ERROR => "Input format not supported by decoder",
        LZMA_OPTIONS_ERROR => "Invalid or unsupported options",
        LZMA_DATA_ERROR => "Corrupt input data",
        LZMA_BUF_ERROR => "Insufficient buffer space",
        LZMA_PROG_ERROR => "Internal error",
        _ => return LZMA_ERROR.with_message(format!("Unrecognized error from liblzma: {status}")),
    })
}

/// Says whether streams with this integrity check can be written and verified.
///
/// CPython: Modules/_lzmamodule.c:1403 _lzma_is_check_supported_impl
#[clinic(is_check_supported(check_id, /))]
fn lzma_is_check_supported(check_id: i32) -> bool {
    is_check_supported(check_id as u32)
}

/// CPython: Modules/_lzmamodule.c:1521 lzma_exec
fn lzma_exec(module: &Ref<Module>) -> PyResult<()> {
    os::add_constants(
        module,
        named_constants! {
            FORMAT_AUTO = FORMAT_AUTO, FORMAT_XZ = FORMAT_XZ, FORMAT_ALONE = FORMAT_ALONE,
            FORMAT_RAW = FORMAT_RAW,
            CHECK_NONE = LZMA_CHECK_NONE, CHECK_CRC32 = LZMA_CHECK_CRC32,
            CHECK_CRC64 = LZMA_CHECK_CRC64, CHECK_SHA256 = LZMA_CHECK_SHA256,
            CHECK_ID_MAX = CHECK_ID_MAX, CHECK_UNKNOWN = CHECK_UNKNOWN,
            FILTER_LZMA1 = LZMA_FILTER_LZMA1, FILTER_LZMA2 = LZMA_FILTER_LZMA2,
            FILTER_DELTA = LZMA_FILTER_DELTA, FILTER_X86 = LZMA_FILTER_X86,
            FILTER_IA64 = LZMA_FILTER_IA64, FILTER_ARM = LZMA_FILTER_ARM,
            FILTER_ARMTHUMB = LZMA_FILTER_ARMTHUMB, FILTER_SPARC = LZMA_FILTER_SPARC,
            FILTER_POWERPC = LZMA_FILTER_POWERPC,
            MF_HC3 = LZMA_MF_HC3, MF_HC4 = LZMA_MF_HC4, MF_BT2 = LZMA_MF_BT2, MF_BT3 = LZMA_MF_BT3,
            MF_BT4 = LZMA_MF_BT4,
            MODE_FAST = LZMA_MODE_FAST, MODE_NORMAL = LZMA_MODE_NORMAL,
            PRESET_DEFAULT = LZMA_PRESET_DEFAULT, PRESET_EXTREME = LZMA_PRESET_EXTREME,
        },
    )?;
    LZMA_ERROR.add_to(module)
}

/// CPython: Modules/_lzmamodule.c:1649 _lzmamodule
#[builtin_module]
pub static LZMA_MODULE: ModuleDef = ModuleDef {
    name: "_lzma",
    methods: [
        lzma_is_check_supported,
        lzma_encode_filter_properties,
        lzma_decode_filter_properties,
    ],
    types: [COMPRESSOR_TYPE, DECOMPRESSOR_TYPE],
    exec: lzma_exec,
};
