//! The modules `_md5`, `_sha1` and `_sha2`, whose objects are made by functions.

use pyspec_runtime::prelude::*;

use super::*;

macro_rules! algorithms {
    ($($function:ident: $algorithm:ty => $ty:ident = $type_name:literal, ($($payload:tt)*);)*) => {$(
        #[builtin_type($($payload)*)]
        static $ty: BuiltinType = TypeSpec {
            name: $type_name,
            basicsize: 32,
            flags: HEAPTYPE | HAVE_GC | IMMUTABLETYPE | DISALLOW_INSTANTIATION,
            methods: [sha_copy, hasher_digest, hasher_hexdigest, hasher_update],
            getset: [("block_size", get_block_size), ("name", get_name), ("digest_size", get_digest_size)],
        };

        /// Makes a hash object for this algorithm, and gives it the data, if there is any.
        #[clinic(
            $function(data = ?, *, usedforsecurity = True, string = ?),
            signature = "($module, /, data=b'', *, usedforsecurity=True, string=None)"
        )]
        fn $function(data: Option<&Object>, _: bool, string: Option<&Object>) -> PyResult<Ref<Hasher>> {
            Hasher::fixed::<$algorithm>(stringify!($function)).start($ty.get(), data, string)
        }
    )*};
}

algorithms! {
    md5: ::md5::Md5 => MD5_TYPE = "_md5.md5", (Hasher);
    sha1: ::sha1::Sha1 => SHA1_TYPE = "_sha1.sha1", (shares = Hasher);
    sha224: sha2::Sha224 => SHA224_TYPE = "_sha2.SHA224Type", (shares = Hasher);
    sha256: sha2::Sha256 => SHA256_TYPE = "_sha2.SHA256Type", (shares = Hasher);
    sha384: sha2::Sha384 => SHA384_TYPE = "_sha2.SHA384Type", (shares = Hasher);
    sha512: sha2::Sha512 => SHA512_TYPE = "_sha2.SHA512Type", (shares = Hasher);
}

/// CPython: Modules/md5module.c:373 md5_exec
fn md5_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("MD5Type", &MD5_TYPE)?;
    add_gil_minsize(module)
}

/// CPython: Modules/sha1module.c:364 _sha1_exec
fn sha1_exec(module: &Ref<Module>) -> PyResult<()> {
    module.add("SHA1Type", &SHA1_TYPE)?;
    add_gil_minsize(module)
}

/// CPython: Modules/md5module.c:398 _md5module
#[builtin_module]
pub static MD5_MODULE: ModuleDef = ModuleDef { name: "_md5", methods: [md5], exec: md5_exec };

/// CPython: Modules/sha1module.c:396 _sha1module
#[builtin_module]
pub static SHA1_MODULE: ModuleDef = ModuleDef { name: "_sha1", methods: [sha1], exec: sha1_exec };

/// CPython: Modules/sha2module.c:939 _sha2module
#[builtin_module]
pub static SHA2_MODULE: ModuleDef = ModuleDef {
    name: "_sha2",
    methods: [sha256, sha224, sha512, sha384],
    types: [SHA224_TYPE, SHA256_TYPE, SHA384_TYPE, SHA512_TYPE],
    exec: add_gil_minsize,
};
