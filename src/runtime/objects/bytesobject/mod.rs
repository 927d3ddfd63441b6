//! `bytes`.

use crate::kernel::Var;
use crate::prelude::*;

/// The kernel relies on this being a transparent wrapper.
#[repr(transparent)]
pub struct Bytes(Var<BytesHead, u8>);
impl Trace for Bytes {}

pub struct BytesHead {
    hash: Cell<Hash>,
}

impl std::ops::Deref for Bytes {
    type Target = [u8];
    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.0.items
    }
}

impl Bytes {
    pub fn empty() -> Ref<Bytes> {
        todo!()
    }
    /// As `new`, but gives `MemoryError` where a program controls the size.
    pub fn try_new(bytes: &[u8]) -> PyResult<Ref<Bytes>> {
        todo!()
    }
    /// Lets `fill` write `length` bytes, which start as zeroes.
    pub fn build(length: usize, fill: impl FnOnce(&mut [u8])) -> PyResult<Ref<Bytes>> {
        todo!()
    }
    /// `PyBytes_FromObject`.
    pub fn from_object(object: &Object) -> PyResult<Ref<Bytes>> {
        todo!()
    }
    pub fn hash(&self) -> Hash {
        todo!()
    }
    pub fn new(bytes: &[u8]) -> Ref<Bytes> {
        todo!()
    }
}

#[builtin_type(Bytes, tag = BYTES)]
pub static BYTES_TYPE: BuiltinType = TypeSpec { name: "bytes" };
/// `PyBytes_Repr`.
pub fn repr(bytes: &[u8], smart_quotes: bool) -> PyResult<Ref<Str>> {
    todo!()
}
/// `_PyBytes_DecodeEscape2`: the bytes, and the value of the first invalid escape (a character, or an octal above 0o377).
pub fn decode_escape(input: &[u8], errors: Option<&str>) -> PyResult<(Ref<Bytes>, Option<u32>)> {
    todo!()
}
