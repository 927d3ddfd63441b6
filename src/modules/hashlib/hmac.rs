//! `_hmac`: the keyed digests of RFC 2104, over the algorithms of the other modules here.

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::ModuleException;

use super::*;

static UNKNOWN_HASH_ERROR: ModuleException =
    ModuleException::new("_hmac.UnknownHashError", &exc::ValueError);

/// The digest of the message, and that of the key which is to receive it.
struct Keyed {
    inner: Box<dyn Algorithm>,
    outer: Box<dyn Algorithm>,
}

impl Algorithm for Keyed {
    fn update(&mut self, data: &[u8]) {
        self.inner.update(data);
    }

    fn finish(&self, digest: &mut [u8]) {
        self.inner.finish(digest);
        let mut outer = self.outer.copy();
        outer.update(digest);
        outer.finish(digest);
    }

    fn copy(&self) -> Box<dyn Algorithm> {
        Box::new(Self { inner: self.inner.copy(), outer: self.outer.copy() })
    }
}

/// CPython: Modules/hmacmodule.c:770 hmac_new_initial_state
fn keyed(hasher: Hasher, key: &Object) -> PyResult<Hasher> {
    let key = hashable_bytes(key)?;
    check_length("key", &key)?;
    let (fresh, mut key) = (hasher.state.with(|state| state.copy()), key.to_vec()?);
    if key.len() > hasher.block_size {
        hasher.state.with(|state| state.update(&key));
        key = hasher.digest(hasher.digest_size);
    }
    key.resize(hasher.block_size, 0);
    let [inner, outer] = [0x36, 0x5c].map(|pad| {
        let mut state = fresh.copy();
        state.update(&key.iter().map(|byte| byte ^ pad).collect::<Vec<_>>());
        state
    });
    Ok(Hasher { state: Locked::new(Box::new(Keyed { inner, outer })), ..hasher })
}

/// CPython: Modules/hmacmodule.c:726 has_uint32_t_buffer_length
fn check_length(what: &str, data: &Buffer) -> PyResult<()> {
    let refusal = |_| error!(OverflowError, "{what} length exceeds {}", u32::MAX);
    u32::try_from(data.len()).map(drop).map_err(refusal)
}

/// CPython: Modules/hmacmodule.c:1268 Py_HMAC_HACL_ONESHOT
fn compute(hasher: Hasher, key: &Object, message: &Object) -> PyResult<Ref<Bytes>> {
    let (hasher, message) = (keyed(hasher, key)?, hashable_bytes(message)?);
    check_length("message", &message)?;
    hasher.update(&message);
    Ok(hasher_digest(&hasher))
}

macro_rules! algorithms {
    ($($function:ident: $name:literal $(| $alias:literal)? => $make:expr;)*) => {
        /// CPython: Modules/hmacmodule.c:561 py_hmac_static_hinfo
        fn algorithm_named(name: &str) -> Option<Hasher> {
            match name {
                $($name $(| $alias)? => Some($make($name)),)*
                _ => None,
            }
        }

        $(
            #[clinic($function(key, msg, /))]
            fn $function(key: &Object, message: &Object) -> PyResult<Ref<Bytes>> {
                compute($make($name), key, message)
            }
        )*
    };
}

algorithms! {
    compute_md5: "md5" => Hasher::fixed::<::md5::Md5>;
    compute_sha1: "sha1" => Hasher::fixed::<::sha1::Sha1>;
    compute_sha224: "sha224" | "sha2_224" => Hasher::fixed::<sha2::Sha224>;
    compute_sha256: "sha256" | "sha2_256" => Hasher::fixed::<sha2::Sha256>;
    compute_sha384: "sha384" | "sha2_384" => Hasher::fixed::<sha2::Sha384>;
    compute_sha512: "sha512" | "sha2_512" => Hasher::fixed::<sha2::Sha512>;
    compute_sha3_224: "sha3_224" => Hasher::fixed::<::sha3::Sha3_224>;
    compute_sha3_256: "sha3_256" => Hasher::fixed::<::sha3::Sha3_256>;
    compute_sha3_384: "sha3_384" => Hasher::fixed::<::sha3::Sha3_384>;
    compute_sha3_512: "sha3_512" => Hasher::fixed::<::sha3::Sha3_512>;
    compute_blake2s_32: "blake2s" | "blake2s_32" => blake2s;
    compute_blake2b_32: "blake2b" | "blake2b_32" => blake2b;
}

fn blake2s(name: &'static str) -> Hasher {
    use blake2s_simd::{BLOCKBYTES, OUTBYTES, State};
    let state: Box<dyn Algorithm> = Box::new(State::new());
    Hasher { name, block_size: BLOCKBYTES, digest_size: OUTBYTES, state: Locked::new(state) }
}

fn blake2b(name: &'static str) -> Hasher {
    use blake2b_simd::{BLOCKBYTES, OUTBYTES, State};
    let state: Box<dyn Algorithm> = Box::new(State::new());
    Hasher { name, block_size: BLOCKBYTES, digest_size: OUTBYTES, state: Locked::new(state) }
}

/// CPython: Modules/hmacmodule.c:706 find_hash_info
fn find_algorithm(reference: &Object) -> PyResult<Hasher> {
    if let Some(name) = reference.downcast::<Str>() {
        if let Some(hasher) = algorithm_named(name.as_utf8()?) {
            return Ok(hasher);
        }
        let lower = reference.call_method(id!(lower), args![])?;
        let lower = lower.downcast::<Str>().ok_or_else(PyErr::bad_argument)?;
        if let Some(hasher) = algorithm_named(lower.as_utf8()?) {
            return Ok(hasher);
        }
    }
    let shown = reference.repr()?;
    Err(UNKNOWN_HASH_ERROR.with_message(format_args!("unsupported hash type: {shown}")))
}

/// Makes an object that authenticates a message with a key and the named digest.
///
/// CPython: Modules/hmacmodule.c:840 _hmac_new_impl
#[clinic(new(key, msg = None, digestmod = ?), signature = "($module, /, key, msg=None, digestmod=None)")]
fn hmac_new(
    key: &Object,
    message: Option<&Object>,
    digest: Option<&Object>,
) -> PyResult<Ref<Hasher>> {
    let digest =
        digest.ok_or_else(|| type_error!("new() missing 1 required argument 'digestmod'"))?;
    keyed(find_algorithm(digest)?, key)?.start(HMAC_TYPE.get(), message, None)
}

/// CPython: Modules/hmacmodule.c:1248 _hmac_compute_digest_impl
#[clinic(compute_digest(key, msg, digest))]
fn hmac_compute_digest(key: &Object, message: &Object, digest: &Object) -> PyResult<Ref<Bytes>> {
    compute(find_algorithm(digest)?, key, message)
}

/// Adds more bytes to the message.
///
/// CPython: Modules/hmacmodule.c:1050 _hmac_HMAC_update_impl
#[clinic(update(self, msg))]
fn hmac_update(this: &Hasher, message: &Object) -> PyResult<()> {
    hasher_update(this, message)
}

/// CPython: Modules/hmacmodule.c:1134 _hmac_HMAC_name_get_impl
#[slot]
fn hmac_name(this: &Hasher) -> Ref<Str> {
    str_format!("hmac-{}", this.name)
}

/// CPython: Modules/hmacmodule.c:1166 HMACObject_repr
#[slot]
fn hmac_repr(this: &Ref<Hasher>) -> Ref<Str> {
    str_format!("<{} HMAC object @ {:#x}>", this.name, this.as_object().address())
}

/// CPython: Modules/hmacmodule.c:1225 HMAC_Type_spec
#[builtin_type(shares = Hasher)]
static HMAC_TYPE: BuiltinType = TypeSpec {
    name: "_hmac.HMAC",
    basicsize: 72,
    flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE | DISALLOW_INSTANTIATION,
    tp_repr: hmac_repr,
    methods: [hasher_copy, hmac_update, hasher_digest, hasher_hexdigest],
    getset: [("name", hmac_name), ("block_size", get_block_size), ("digest_size", get_digest_size)],
};

/// CPython: Modules/hmacmodule.c:1790 hmacmodule_exec
fn hmac_exec(module: &Ref<Module>) -> PyResult<()> {
    UNKNOWN_HASH_ERROR.add_to(module)?;
    add_gil_minsize(module)
}

#[builtin_module]
pub static HMAC_MODULE: ModuleDef = ModuleDef {
    name: "_hmac",
    methods: [
        hmac_new,
        hmac_compute_digest,
        compute_md5,
        compute_sha1,
        compute_sha224,
        compute_sha256,
        compute_sha384,
        compute_sha512,
        compute_sha3_224,
        compute_sha3_256,
        compute_sha3_384,
        compute_sha3_512,
        compute_blake2s_32,
        compute_blake2b_32,
    ],
    types: [HMAC_TYPE],
    exec: hmac_exec,
};
