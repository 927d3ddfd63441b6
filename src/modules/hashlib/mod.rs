//! The modules behind `hashlib`. All their types have one payload, over the crates' algorithms.

mod blake2;
mod hmac;
mod sha;
mod sha3;

pub use blake2::BLAKE2_MODULE;
use digest::Digest;
pub use hmac::HMAC_MODULE;
use pyspec_runtime::kernel::gil;
use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags, BytesRef};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pystrhex::strhex;
pub use sha::{MD5_MODULE, SHA1_MODULE, SHA2_MODULE};
pub use sha3::SHA3_MODULE;

use crate::locked::Locked;

/// The length from which an update lets other threads run.
const GIL_MINSIZE: usize = 2048;

/// The state of a digest.
trait Algorithm: Send {
    fn update(&mut self, data: &[u8]);
    /// Fills all of `digest`, and leaves the state as it is.
    fn finish(&self, digest: &mut [u8]);
    fn copy(&self) -> Box<dyn Algorithm>;
}

/// An algorithm whose digests have one size.
#[derive(Clone, Default)]
struct Fixed<D>(D);

impl<D: Digest + Clone + Send + 'static> Algorithm for Fixed<D> {
    fn update(&mut self, data: &[u8]) {
        self.0.update(data);
    }

    fn finish(&self, digest: &mut [u8]) {
        digest.copy_from_slice(&self.0.clone().finalize());
    }

    fn copy(&self) -> Box<dyn Algorithm> {
        Box::new(self.clone())
    }
}

struct Hasher {
    name: &'static str,
    block_size: usize,
    /// 0 if the caller chooses.
    digest_size: usize,
    state: Locked<Box<dyn Algorithm>>,
}

impl Trace for Hasher {}

/// CPython: Modules/hashlib.h:10 GET_BUFFER_VIEW_OR_ERROR
fn hashable_bytes(data: &Object) -> PyResult<Buffer> {
    if data.is_instance::<Str>() {
        return Err(type_error!("Strings must be encoded before hashing"));
    } else if !data.has_buffer() {
        return Err(type_error!("object supporting the buffer API required"));
    }
    data.get_buffer(BufferFlags::SIMPLE)
}

impl Hasher {
    fn fixed<D: Digest + digest::core_api::BlockSizeUser + Clone + Send + 'static>(
        name: &'static str,
    ) -> Self {
        let state: Box<dyn Algorithm> = Box::new(Fixed(D::new()));
        Self {
            name,
            block_size: D::block_size(),
            digest_size: <D as Digest>::output_size(),
            state: Locked::new(state),
        }
    }

    /// Makes the object. Its first data can go by either of two keywords.
    ///
    /// CPython: Modules/hashlib.h:80 _Py_hashlib_data_argument
    fn start(
        self,
        cls: &Ref<Type>,
        data: Option<&Object>,
        string: Option<&Object>,
    ) -> PyResult<Ref<Self>> {
        if data.is_some() && string.is_some() {
            return Err(type_error!(
                "'data' and 'string' are mutually exclusive and support for 'string' keyword parameter \
                 is slated for removal in a future version."
            ));
        }
        if let Some(data) = data.or(string) {
            hasher_update(&self, data)?;
        }
        Ok(Ref::with_type(cls, self))
    }

    /// Other threads run during a long update, unless the data could change meanwhile.
    fn update(&self, data: &Buffer) {
        self.state.with(|state| match data.read() {
            BytesRef::Plain(data) if data.len() >= GIL_MINSIZE => {
                gil::allow_threads(|| state.update(data));
            }
            data => state.update(&data),
        });
    }

    fn digest(&self, length: usize) -> Vec<u8> {
        let mut digest = vec![0; length];
        self.state.with(|state| state.finish(&mut digest));
        digest
    }
}

/// Returns an independent hash object in the same state.
///
/// CPython: Modules/sha3module.c:233 _sha3_sha3_224_copy_impl
#[clinic(copy(self))]
fn hasher_copy(this: &Ref<Hasher>) -> Ref<Hasher> {
    let state = Locked::new(this.state.with(|state| state.copy()));
    Ref::with_type(&this.as_object().ty(), Hasher { state, ..**this })
}

/// Returns an independent hash object in the same state.
///
/// CPython: Modules/md5module.c:112 MD5Type_copy_impl
#[clinic(copy(self), defining_class)]
fn sha_copy(this: &Ref<Hasher>) -> Ref<Hasher> {
    hasher_copy(this)
}

/// Returns the digest of the data so far, as bytes.
///
/// CPython: Modules/md5module.c:139 MD5Type_digest_impl
#[clinic(digest(self))]
fn hasher_digest(this: &Hasher) -> Ref<Bytes> {
    Bytes::new(&this.digest(this.digest_size))
}

/// Returns the digest of the data so far, in hexadecimal digits.
///
/// CPython: Modules/md5module.c:156 MD5Type_hexdigest_impl
#[clinic(hexdigest(self))]
fn hasher_hexdigest(this: &Hasher) -> PyResult<Ref<Str>> {
    strhex(&this.digest(this.digest_size))
}

/// Adds more bytes to the data.
///
/// CPython: Modules/md5module.c:204 MD5Type_update_impl
#[clinic(update(self, data, /))]
fn hasher_update(this: &Hasher, data: &Object) -> PyResult<()> {
    let data = hashable_bytes(data)?;
    this.update(&data);
    Ok(())
}

#[slot]
fn get_name(this: &Hasher) -> &'static str {
    this.name
}

#[slot]
fn get_block_size(this: &Hasher) -> usize {
    this.block_size
}

#[slot]
fn get_digest_size(this: &Hasher) -> usize {
    this.digest_size
}

fn add_gil_minsize(module: &Ref<Module>) -> PyResult<()> {
    module.add("_GIL_MINSIZE", GIL_MINSIZE)
}
