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
    pub fn new(bytes: &[u8]) -> Ref<Bytes> {
        todo!()
    }
}

#[builtin_type(Bytes, tag = BYTES)]
pub static BYTES_TYPE: BuiltinType = TypeSpec { name: "bytes" };
