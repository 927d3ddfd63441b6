//! The codec registry.

use crate::prelude::*;

/// `_PyCodec_InitRegistry`: imports `encodings`.
pub fn init_registry() -> PyResult<()> {
    todo!()
}
/// `_PyCodec_Lookup`.
pub fn lookup(encoding: &str) -> PyResult<Ref<Tuple>> {
    todo!()
}
/// `_PyCodec_LookupTextEncoding`.
pub fn lookup_text_encoding(
    encoding: &str,
    alternate_command: Option<&str>,
) -> PyResult<Ref<Tuple>> {
    todo!()
}
/// `_PyCodecInfo_GetIncrementalDecoder`.
pub fn incremental_decoder(info: &Ref<Tuple>, errors: Option<&str>) -> PyResult<Object> {
    todo!()
}
/// `_PyCodecInfo_GetIncrementalEncoder`.
pub fn incremental_encoder(info: &Ref<Tuple>, errors: Option<&str>) -> PyResult<Object> {
    todo!()
}
/// `PyCodec_Encode`.
pub fn encode(object: &Object, encoding: &str, errors: Option<&str>) -> PyResult<Object> {
    todo!()
}
/// `PyCodec_Decode`.
pub fn decode(object: &Object, encoding: &str, errors: Option<&str>) -> PyResult<Object> {
    todo!()
}
/// `PyCodec_LookupError`.
pub fn lookup_error(name: Option<&str>) -> PyResult<Object> {
    todo!()
}
