//! The module `_sha3`.

use ::sha3::{Sha3_224, Sha3_256, Sha3_384, Sha3_512, Shake128, Shake256};
use digest::ExtendableOutput;
use digest::core_api::BlockSizeUser;
use pyspec_runtime::prelude::*;

use super::*;

/// The size of the sponge: its rate and its capacity together.
const STATE_BITS: usize = 1600;

/// An algorithm whose digests can be of any size.
#[derive(Clone)]
struct Extendable<D>(D);

impl<D: ExtendableOutput + Clone + Send + 'static> Algorithm for Extendable<D> {
    fn update(&mut self, data: &[u8]) {
        self.0.update(data);
    }

    fn finish(&self, digest: &mut [u8]) {
        self.0.clone().finalize_xof_into(digest);
    }

    fn copy(&self) -> Box<dyn Algorithm> {
        Box::new(self.clone())
    }
}

impl Hasher {
    fn extendable<D: ExtendableOutput + BlockSizeUser + Default + Clone + Send + 'static>(
        name: &'static str,
    ) -> Self {
        let state: Box<dyn Algorithm> = Box::new(Extendable(D::default()));
        Self { name, block_size: D::block_size(), digest_size: 0, state: Locked::new(state) }
    }

    /// CPython: Modules/sha3module.c:476 _SHAKE_digest
    fn squeeze(&self, length: &Object) -> PyResult<Vec<u8>> {
        match length.to_unsigned("unsigned long")? {
            length @ ..0x2000_0000 => Ok(self.digest(length)),
            _ => Err(value_error!("length is too large")),
        }
    }
}

/// Returns that many bytes of digest.
///
/// CPython: Modules/sha3module.c:518 _sha3_shake_128_digest_impl
#[clinic(digest(self, length))]
fn shake_digest(this: &Hasher, length: &Object) -> PyResult<Ref<Bytes>> {
    Bytes::try_new(&this.squeeze(length)?)
}

/// Returns that many bytes of digest, in hexadecimal digits.
///
/// CPython: Modules/sha3module.c:534 _sha3_shake_128_hexdigest_impl
#[clinic(hexdigest(self, length))]
fn shake_hexdigest(this: &Hasher, length: &Object) -> PyResult<Ref<Str>> {
    strhex(&this.squeeze(length)?)
}

#[slot]
fn get_rate_bits(this: &Hasher) -> usize {
    this.block_size * 8
}

#[slot]
fn get_capacity_bits(this: &Hasher) -> usize {
    STATE_BITS - get_rate_bits(this)
}

/// The first byte of the padding, which tells the two families apart.
#[slot]
fn get_suffix(this: &Hasher) -> Ref<Bytes> {
    Bytes::new(if this.digest_size == 0 { b"\x1F" } else { b"\x06" })
}

macro_rules! algorithms {
    ($($name:ident: $kind:ident $algorithm:ty => $ty:ident = $type_name:literal, $($method:ident)*;)*) => {$(
        #[clinic(sha3_224(cls, data = ?, *, usedforsecurity = True, string = ?), new = $ty, signature = None)]
        fn $name(cls: &Ref<Type>, data: Option<&Object>, _: bool, string: Option<&Object>) -> PyResult<Ref<Hasher>> {
            Hasher::$kind::<$algorithm>(stringify!($name)).start(cls, data, string)
        }

        /// A hash object for this member of the SHA-3 family. It can be given its first data.
        #[builtin_type(shares = Hasher)]
        static $ty: BuiltinType = TypeSpec {
            name: $type_name,
            basicsize: 32,
            flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE,
            tp_new: $name,
            methods: [hasher_copy, $($method,)* hasher_update],
            getset: [
                ("block_size", get_block_size),
                ("name", get_name),
                ("digest_size", get_digest_size),
                ("_capacity_bits", get_capacity_bits),
                ("_rate_bits", get_rate_bits),
                ("_suffix", get_suffix),
            ],
        };
    )*};
}

algorithms! {
    sha3_224: fixed Sha3_224 => SHA3_224_TYPE = "_sha3.sha3_224", hasher_digest hasher_hexdigest;
    sha3_256: fixed Sha3_256 => SHA3_256_TYPE = "_sha3.sha3_256", hasher_digest hasher_hexdigest;
    sha3_384: fixed Sha3_384 => SHA3_384_TYPE = "_sha3.sha3_384", hasher_digest hasher_hexdigest;
    sha3_512: fixed Sha3_512 => SHA3_512_TYPE = "_sha3.sha3_512", hasher_digest hasher_hexdigest;
    shake_128: extendable Shake128 => SHAKE_128_TYPE = "_sha3.shake_128", shake_digest shake_hexdigest;
    shake_256: extendable Shake256 => SHAKE_256_TYPE = "_sha3.shake_256", shake_digest shake_hexdigest;
}

/// CPython: Modules/sha3module.c:623 _sha3_exec
fn sha3_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("implementation", "RustCrypto")?;
    add_gil_minsize(module)
}

/// CPython: Modules/sha3module.c:665 _sha3module
#[builtin_module]
pub static SHA3_MODULE: ModuleDef = ModuleDef {
    name: "_sha3",
    types: [
        SHA3_224_TYPE,
        SHA3_256_TYPE,
        SHA3_384_TYPE,
        SHA3_512_TYPE,
        SHAKE_128_TYPE,
        SHAKE_256_TYPE,
    ],
    exec: sha3_exec,
};
