//! What a caller chooses about a parse.

/// The rule of the grammar at which parsing starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// `Py_file_input`, or `"exec"`.
    File,
    /// `Py_eval_input`.
    Eval,
    /// `Py_single_input`.
    Single,
    /// `Py_func_type_input`.
    FuncType,
}

bitflags::bitflags! {
    /// The compiler flags that concern the parser, with the values that they have in `cf_flags`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u32 {
        const DONT_IMPLY_DEDENT = 0x0200;
        const ONLY_AST = 0x0400;
        const IGNORE_COOKIE = 0x0800;
        const TYPE_COMMENTS = 0x1000;
        const ALLOW_INCOMPLETE_INPUT = 0x4000;
        const BARRY_AS_BDFL = 0x40_0000;
    }
}

/// The parser's view of `PyCompilerFlags`.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub flags: Flags,
    /// The minor version whose syntax is accepted. It counts only under [`Flags::ONLY_AST`].
    pub feature_version: i32,
}

impl Options {
    /// The minor version of the language.
    pub const LATEST_VERSION: i32 = 14;

    /// CPython: Parser/pegen.c:781 compute_parser_flags
    pub fn new(cf_flags: u32, cf_feature_version: i32) -> Self {
        let flags = Flags::from_bits_truncate(cf_flags);
        let is_chosen = flags.contains(Flags::ONLY_AST);
        Self {
            flags,
            feature_version: if is_chosen { cf_feature_version } else { Self::LATEST_VERSION },
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(0, Self::LATEST_VERSION)
    }
}
