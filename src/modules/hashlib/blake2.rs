//! The module `_blake2`. RustCrypto's crate lacks the parameters of tree hashing; these have them.

use std::ops::RangeInclusive;

use pyspec_runtime::prelude::*;

use super::*;

fn within(value: i32, range: RangeInclusive<u8>, name: &str) -> PyResult<u8> {
    let checked = u8::try_from(value).ok().filter(|value| range.contains(value));
    checked
        .ok_or_else(|| value_error!("{name} must be between {} and {}", range.start(), range.end()))
}

fn at_most(bytes: &Buffer, limit: usize, name: &str) -> PyResult<Vec<u8>> {
    if bytes.len() > limit {
        return Err(value_error!("maximum {name} length is {limit} bytes"));
    }
    bytes.to_vec()
}

fn unsigned(value: &Object, c_type: &str, bits: u32, name: &str) -> PyResult<u64> {
    let value: u64 = value.to_unsigned(c_type)?;
    if value > u64::MAX >> (u64::BITS - bits) {
        return Err(error!(OverflowError, "{name} is too large"));
    }
    Ok(value)
}

macro_rules! variant {
    ($name:ident, $title:literal, $library:ident, $ty:ident = $type_name:literal, $sizes:ident, offset_bits = $offset_bits:literal) => {
        impl Algorithm for $library::State {
            fn update(&mut self, data: &[u8]) {
                $library::State::update(self, data);
            }

            fn finish(&self, digest: &mut [u8]) {
                digest.copy_from_slice(self.finalize().as_bytes());
            }

            fn copy(&self) -> Box<dyn Algorithm> {
                Box::new(self.clone())
            }
        }

        const $sizes: [(&str, usize); 4] = [
            ("SALT_SIZE", $library::SALTBYTES),
            ("PERSON_SIZE", $library::PERSONALBYTES),
            ("MAX_KEY_SIZE", $library::KEYBYTES),
            ("MAX_DIGEST_SIZE", $library::OUTBYTES),
        ];

        /// CPython: Modules/blake2module.c:452 py_blake2b_or_s_new
        #[clinic(
            $name(
                cls, data = ?, *, digest_size = ?, key = b"", salt = b"", person = b"", fanout = 1,
                depth = 1, leaf_size = 0, node_offset = 0, node_depth = 0, inner_size = 0,
                last_node = False, usedforsecurity = True, string = ?
            ),
            new = $ty,
            signature = None
        )]
        #[allow(clippy::too_many_arguments)]
        fn $name(
            cls: &Ref<Type>, data: Option<&Object>, digest_size: Option<i32>, key: Buffer, salt: Buffer,
            person: Buffer, fanout: i32, depth: i32, leaf_size: &Object, node_offset: &Object,
            node_depth: i32, inner_size: i32, last_node: bool, _: bool, string: Option<&Object>,
        ) -> PyResult<Ref<Hasher>> {
            const LARGEST: u8 = $library::OUTBYTES as u8;
            let size = digest_size.unwrap_or(LARGEST.into());
            let digest_size = within(size, 1..=LARGEST, "digest_size").map(usize::from).map_err(|_| {
                value_error!("digest_size for {} must be between 1 and {LARGEST} bytes, here it is {size}", $title)
            })?;
            let inner_size = within(inner_size, 0..=LARGEST, "inner_size")
                .map_err(|_| value_error!("inner_size must be between 0 and is {LARGEST}"));
            let state = $library::Params::new()
                .hash_length(digest_size)
                .salt(&at_most(&salt, $library::SALTBYTES, "salt")?)
                .personal(&at_most(&person, $library::PERSONALBYTES, "person")?)
                .fanout(within(fanout, 0..=255, "fanout")?)
                .max_depth(within(depth, 1..=255, "depth")?)
                .max_leaf_length(unsigned(leaf_size, "unsigned long", 32, "leaf_size")? as u32)
                .node_offset(unsigned(node_offset, "unsigned long long", $offset_bits, "node_offset")?)
                .node_depth(within(node_depth, 0..=255, "node_depth")?)
                .inner_hash_length(inner_size?.into())
                .key(&at_most(&key, $library::KEYBYTES, "key")?)
                .last_node(last_node)
                .to_state();
            let (name, state) = (stringify!($name), Locked::new(Box::new(state) as Box<dyn Algorithm>));
            Hasher { name, block_size: $library::BLOCKBYTES, digest_size, state }.start(cls, data, string)
        }

        /// A hash object for this variant of BLAKE2. It can be given its first data, a key, a salt,
        /// a personalization, and its place in a tree of hashes.
        #[builtin_type(shares = Hasher)]
        static $ty: BuiltinType = TypeSpec {
            name: $type_name,
            basicsize: 32,
            flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE,
            signature: concat!(
                "(data=b'', *, digest_size=", $type_name, ".MAX_DIGEST_SIZE, key=b'', salt=b'', person=b'', ",
                "fanout=1, depth=1, leaf_size=0, node_offset=0, node_depth=0, inner_size=0, ",
                "last_node=False, usedforsecurity=True, string=None)",
            ),
            tp_new: $name,
            methods: [hasher_copy, hasher_digest, hasher_hexdigest, hasher_update],
            getset: [("name", get_name), ("block_size", get_block_size), ("digest_size", get_digest_size)],
            populate: |_, dict| $sizes.into_iter().try_for_each(|(name, size)| dict.set(Str::interned(name), size)),
        };
    };
}

variant!(
    blake2b,
    "Blake2b",
    blake2b_simd,
    BLAKE2B_TYPE = "_blake2.blake2b",
    BLAKE2B_SIZES,
    offset_bits = 64
);
variant!(
    blake2s,
    "Blake2s",
    blake2s_simd,
    BLAKE2S_TYPE = "_blake2.blake2s",
    BLAKE2S_SIZES,
    offset_bits = 48
);

/// CPython: Modules/blake2module.c:224 blake2_exec
fn blake2_exec(module: &Ref<Module>) -> PyResult<()> {
    for (variant, sizes) in [("BLAKE2B", BLAKE2B_SIZES), ("BLAKE2S", BLAKE2S_SIZES)] {
        sizes
            .into_iter()
            .try_for_each(|(name, size)| module.add(&format!("{variant}_{name}"), size))?;
    }
    add_gil_minsize(module)
}

/// The BLAKE2 digests of hashlib.
///
/// CPython: Modules/blake2module.c:291 blake2_module
#[builtin_module]
pub static BLAKE2_MODULE: ModuleDef =
    ModuleDef { name: "_blake2", types: [BLAKE2B_TYPE, BLAKE2S_TYPE], exec: blake2_exec };
