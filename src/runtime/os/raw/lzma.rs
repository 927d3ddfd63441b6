//! liblzma. Its safe wrapper has neither the properties of a filter nor the check of a stream.

use std::ffi::c_void;
use std::mem::zeroed;
use std::ptr::{from_ref, null, null_mut};

use liblzma_sys as lzma;
pub use liblzma_sys::{
    LZMA_BUF_ERROR, LZMA_CHECK_CRC32, LZMA_CHECK_CRC64, LZMA_CHECK_NONE, LZMA_CHECK_SHA256,
    LZMA_DATA_ERROR, LZMA_FILTER_ARM, LZMA_FILTER_ARMTHUMB, LZMA_FILTER_DELTA, LZMA_FILTER_IA64,
    LZMA_FILTER_LZMA1, LZMA_FILTER_LZMA2, LZMA_FILTER_POWERPC, LZMA_FILTER_SPARC, LZMA_FILTER_X86,
    LZMA_FORMAT_ERROR, LZMA_GET_CHECK, LZMA_MEM_ERROR, LZMA_MEMLIMIT_ERROR, LZMA_MF_BT2,
    LZMA_MF_BT3, LZMA_MF_BT4, LZMA_MF_HC3, LZMA_MF_HC4, LZMA_MODE_FAST, LZMA_MODE_NORMAL,
    LZMA_NO_CHECK, LZMA_OK, LZMA_OPTIONS_ERROR, LZMA_PRESET_DEFAULT, LZMA_PRESET_EXTREME,
    LZMA_PROG_ERROR, LZMA_STREAM_END, LZMA_UNSUPPORTED_CHECK,
};

/// One of the `LZMA_*` results.
pub type Status = u32;

fn checked(status: Status) -> Result<(), Status> {
    if status == LZMA_OK { Ok(()) } else { Err(status) }
}

pub fn is_check_supported(check: u32) -> bool {
    // SAFETY: any number may be asked about.
    unsafe { lzma::lzma_check_is_supported(check) != 0 }
}

/// The settings of the filters LZMA1 and LZMA2.
#[derive(Clone, Copy)]
pub struct LzmaOptions(lzma::lzma_options_lzma);

impl LzmaOptions {
    pub fn preset(preset: u32) -> Option<Self> {
        // SAFETY: zeroes are a value of the structure, which the call fills in.
        unsafe {
            let mut options = zeroed();
            (lzma::lzma_lzma_preset(&mut options, preset) == 0).then_some(Self(options))
        }
    }

    /// Each setting, with its name.
    pub fn fields(&mut self) -> [(&'static str, &mut u32); 8] {
        let lzma::lzma_options_lzma { dict_size, lc, lp, pb, mode, nice_len, mf, depth, .. } =
            &mut self.0;
        [
            ("lc", lc),
            ("lp", lp),
            ("pb", pb),
            ("dict_size", dict_size),
            ("mode", mode),
            ("nice_len", nice_len),
            ("mf", mf),
            ("depth", depth),
        ]
    }
}

/// C's `lzma_options_delta`, which the crate leaves out.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct DeltaOptions {
    kind: u32,
    pub distance: u32,
    reserved: [u64; 4],
}

/// The settings of a filter. Its id decides which kind it has.
#[derive(Clone, Copy)]
pub enum Options {
    Lzma(LzmaOptions),
    Delta(DeltaOptions),
    /// For a filter of machine code: where that starts.
    Branch(Option<u32>),
}

pub struct Filter {
    id: u64,
    pub options: Options,
}

impl Filter {
    /// A filter with its default settings, unless the id is of none that Python knows.
    pub fn new(id: u64) -> Option<Self> {
        let options = match id {
            LZMA_FILTER_LZMA1 | LZMA_FILTER_LZMA2 => {
                Options::Lzma(LzmaOptions::preset(LZMA_PRESET_DEFAULT)?)
            }
            LZMA_FILTER_DELTA => Options::Delta(DeltaOptions { distance: 1, ..Default::default() }),
            LZMA_FILTER_X86..=LZMA_FILTER_SPARC => Options::Branch(Some(0)),
            _ => return None,
        };
        Some(Self { id, options })
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    /// Points into `self`. Settings of the wrong kind are left out, which liblzma refuses.
    fn as_raw(&self) -> lzma::lzma_filter {
        let options: *const c_void = match (self.id, &self.options) {
            (LZMA_FILTER_LZMA1 | LZMA_FILTER_LZMA2, Options::Lzma(it)) => from_ref(&it.0).cast(),
            (LZMA_FILTER_DELTA, Options::Delta(it)) => from_ref(it).cast(),
            (LZMA_FILTER_X86..=LZMA_FILTER_SPARC, Options::Branch(Some(it))) => from_ref(it).cast(),
            _ => null(),
        };
        lzma::lzma_filter { id: self.id, options: options.cast_mut() }
    }

    pub fn encode_properties(&self) -> Result<Vec<u8>, Status> {
        let (filter, mut size) = (self.as_raw(), 0);
        // SAFETY: the filter is only read, and the result has the size that liblzma has asked for.
        unsafe {
            checked(lzma::lzma_properties_size(&mut size, &filter))?;
            let mut properties = vec![0; size as usize];
            checked(lzma::lzma_properties_encode(&filter, properties.as_mut_ptr()))?;
            Ok(properties)
        }
    }

    /// `None` for a filter that liblzma knows and Python does not.
    pub fn decode_properties(id: u64, properties: &[u8]) -> Result<Option<Self>, Status> {
        let mut raw = lzma::lzma_filter { id, options: null_mut() };
        // SAFETY: liblzma allocates the structure that goes with the id. Only the fields that it
        // has set are read, and the block is then freed.
        unsafe {
            let (start, length) = (properties.as_ptr(), properties.len());
            checked(lzma::lzma_properties_decode(&mut raw, null(), start, length))?;
            let mut filter = Self::new(id);
            match filter.as_mut().map(|filter| &mut filter.options) {
                Some(Options::Lzma(LzmaOptions(options))) => {
                    let found = raw.options.cast::<lzma::lzma_options_lzma>();
                    options.dict_size = (*found).dict_size;
                    if id == LZMA_FILTER_LZMA1 {
                        (options.lc, options.lp, options.pb) =
                            ((*found).lc, (*found).lp, (*found).pb);
                    }
                }
                Some(Options::Delta(options)) => {
                    options.distance = (*raw.options.cast::<DeltaOptions>()).distance;
                }
                Some(Options::Branch(start)) => {
                    *start = raw.options.cast::<u32>().as_ref().copied()
                }
                None => {}
            }
            libc::free(raw.options);
            Ok(filter)
        }
    }
}

fn chain(filters: &[Filter]) -> Vec<lzma::lzma_filter> {
    let end = lzma::lzma_filter { id: lzma::LZMA_VLI_UNKNOWN, options: null_mut() };
    filters.iter().map(Filter::as_raw).chain([end]).collect()
}

/// What a stream is to do, named after the function that starts it.
pub enum Coder<'a> {
    EasyEncoder { preset: u32, check: u32 },
    StreamEncoder { filters: &'a [Filter], check: u32 },
    AloneEncoder(LzmaOptions),
    RawEncoder(&'a [Filter]),
    AutoDecoder { memory_limit: u64 },
    StreamDecoder { memory_limit: u64 },
    AloneDecoder { memory_limit: u64 },
    RawDecoder(&'a [Filter]),
}

/// A compression or decompression in progress.
pub struct Stream {
    raw: lzma::lzma_stream,
    /// The integrity check, once a decoder has come to it.
    pub check: Option<u32>,
}

// SAFETY: the stream owns all that it points at between calls, and liblzma has no thread's state.
unsafe impl Send for Stream {}

impl Stream {
    pub fn new(coder: Coder<'_>) -> Result<Self, Status> {
        const TELL: u32 = lzma::LZMA_TELL_ANY_CHECK | lzma::LZMA_TELL_NO_CHECK;
        // SAFETY: zeroes are a fresh stream. liblzma checks the settings, and copies them.
        unsafe {
            let mut stream = Self { raw: zeroed(), check: None };
            let raw = &mut stream.raw;
            checked(match coder {
                Coder::EasyEncoder { preset, check } => lzma::lzma_easy_encoder(raw, preset, check),
                Coder::StreamEncoder { filters, check } => {
                    lzma::lzma_stream_encoder(raw, chain(filters).as_ptr(), check)
                }
                Coder::AloneEncoder(options) => lzma::lzma_alone_encoder(raw, &options.0),
                Coder::RawEncoder(filters) => lzma::lzma_raw_encoder(raw, chain(filters).as_ptr()),
                Coder::AutoDecoder { memory_limit } => {
                    lzma::lzma_auto_decoder(raw, memory_limit, TELL)
                }
                Coder::StreamDecoder { memory_limit } => {
                    lzma::lzma_stream_decoder(raw, memory_limit, TELL)
                }
                Coder::AloneDecoder { memory_limit } => lzma::lzma_alone_decoder(raw, memory_limit),
                Coder::RawDecoder(filters) => lzma::lzma_raw_decoder(raw, chain(filters).as_ptr()),
            })?;
            Ok(stream)
        }
    }

    /// Calls `lzma_code` once. Gives the counts of bytes read and written, and the result.
    pub fn step(
        &mut self,
        input: &[u8],
        output: &mut [u8],
        finish: bool,
    ) -> (usize, usize, Status) {
        let raw = &mut self.raw;
        (raw.next_in, raw.avail_in) = (input.as_ptr(), input.len());
        (raw.next_out, raw.avail_out) = (output.as_mut_ptr(), output.len());
        let action = if finish { lzma::LZMA_FINISH } else { lzma::LZMA_RUN };
        // SAFETY: both pointers have just been set, with their lengths.
        let status = unsafe { lzma::lzma_code(raw, action) };
        if matches!(status, LZMA_GET_CHECK | LZMA_NO_CHECK) {
            // SAFETY: these results are the ones after which the check may be asked for.
            self.check = Some(unsafe { lzma::lzma_get_check(raw) });
        }
        (input.len() - raw.avail_in, output.len() - raw.avail_out, status)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the stream is fresh or has been started.
        unsafe { lzma::lzma_end(&mut self.raw) };
    }
}
