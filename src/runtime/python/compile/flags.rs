//! The flags that steer parsing and compilation.

bitflags::bitflags! {
    /// C's `PyCF_*`, with the bits of `co_flags` that `from __future__` sets.
    #[derive(Clone, Copy, PartialEq, Eq, Default)]
    pub struct CompileFlags: u32 {
        /// Accepted, and without effect.
        const MASK_OBSOLETE = 0x10;
        const SOURCE_IS_UTF8 = 0x100;
        const DONT_IMPLY_DEDENT = 0x200;
        const ONLY_AST = 0x400;
        const IGNORE_COOKIE = 0x800;
        const TYPE_COMMENTS = 0x1000;
        const ALLOW_TOP_LEVEL_AWAIT = 0x2000;
        const ALLOW_INCOMPLETE_INPUT = 0x4000;
        const OPTIMIZED_AST = 0x8400;
        /// What `compile()` accepts beside the future features.
        const COMPILE_MASK = 0xf600;
        const FUTURE_BARRY_AS_BDFL = 0x40_0000;
        const FUTURE_ANNOTATIONS = 0x100_0000;
        /// Every future feature.
        const MASK = 0x1fe_0000;
    }
}

/// CPython: Include/cpython/compile.h:27 PyCompilerFlags
#[derive(Clone, Copy)]
pub struct CompilerFlags {
    pub flags: CompileFlags,
    /// The minor version of Python whose grammar applies, with `ONLY_AST`.
    pub feature_version: i32,
}

impl Default for CompilerFlags {
    fn default() -> Self {
        Self { flags: CompileFlags::empty(), feature_version: 14 }
    }
}
