//! The compiler's driver, and the state that the code generator works in.
//!
//! A tree goes through `future`, `ast_preprocess` and `symtable`. Then `codegen` walks it, and
//! each code unit that it completes goes through `flowgraph` and `assemble`. An error abandons
//! the whole compiler, so no error path leaves a scope.

mod const_cache;
mod flags;
pub(super) mod headroom;
mod unit;

pub use const_cache::ConstCache;
pub use flags::{CompileFlags, CompilerFlags};
use pyspec_parser::ast::{Identifier, Location, Mod, Text};
use smallvec::SmallVec;
pub(super) use unit::*;
pub use unit::{Arity, Metadata};

use crate::objects::codeobject::{Code, CodeFlags};
use crate::prelude::*;
use crate::python::assemble::{self, Optimized};
use crate::python::errors::{SyntaxLocation, emit_syntax_warning};
use crate::python::flowgraph::{Cfg, PASSES};
use crate::python::future::FutureFeatures;
use crate::python::initconfig::config;
use crate::python::peg_api::{identifier_to_str, text_to_str};
use crate::python::symtable::{Entry, Symtable};
use crate::python::{ast_preprocess, codegen};

/// How many operands a display or a call may pile up before it is built piece by piece.
pub const STACK_USE_GUIDELINE: usize = 30;

/// Is shown the graph of each code unit after each stage: `codegen`, and then each of [`PASSES`].
pub type Observer<'a> = &'a mut dyn FnMut(&'static str, &Metadata, &Cfg<'_>) -> PyResult<()>;

/// Compiles a tree, and adds the future features that it imports to `flags`. An `optimize` of -1
/// stands for the interpreter's own level.
///
/// CPython: Python/compile.c:1482 _PyAST_Compile
pub fn compile(
    module: &mut Mod,
    filename: &Ref<Str>,
    flags: &mut CompilerFlags,
    optimize: i32,
) -> PyResult<Ref<Code>> {
    compile_observed(module, filename, flags, optimize, &mut |_, _, _| Ok(()))
}

/// CPython: Python/compile.c:110 compiler_setup
pub fn compile_observed<'a>(
    module: &'a mut Mod,
    filename: &'a Ref<Str>,
    flags: &mut CompilerFlags,
    optimize: i32,
    observer: Observer<'a>,
) -> PyResult<Ref<Code>> {
    let mut future = FutureFeatures::from_ast(module, filename)?;
    flags.flags |= future.features;
    future.features = flags.flags;
    let optimize = optimization_level(optimize);
    let options = ast_preprocess::Options { optimize, future, fold: true, warn: true };
    ast_preprocess::preprocess(module, filename, options)?;

    let symtable = Symtable::build(module, filename, future)?;
    let compiler = Compiler {
        filename,
        unit: Unit::for_module(&symtable),
        enclosing: Vec::new(),
        const_cache: ConstCache::for_scopes(symtable.scope_count()),
        symtable,
        future,
        optimize,
        is_interactive: matches!(module, Mod::Interactive { .. }),
        observer,
    };
    codegen::compile_module(compiler, module)
}

/// Prepares a tree that `compile()` returns rather than compiles.
///
/// CPython: Python/compile.c:1498 _PyCompile_AstPreprocess
pub fn ast_preprocess(
    module: &mut Mod,
    filename: &Ref<Str>,
    flags: &CompilerFlags,
    optimize: i32,
    syntax_check_only: bool,
) -> PyResult<()> {
    let mut future = FutureFeatures::from_ast(module, filename)?;
    future.features |= flags.flags;
    let (optimize, fold) = (optimization_level(optimize), !syntax_check_only);
    let options = ast_preprocess::Options { optimize, future, fold, warn: false };
    ast_preprocess::preprocess(module, filename, options)
}

fn optimization_level(requested: i32) -> u32 {
    u32::try_from(requested).unwrap_or_else(|_| config().optimization_level)
}

/// The guard of each recursive step over a tree, against the end of the stack and of memory.
#[inline]
pub(super) fn check_depth() -> PyResult<()> {
    headroom::count_step()?;
    check_recursion(" during compilation")
}

pub(super) fn name_object(name: &Identifier) -> Object {
    identifier_to_str(name).into()
}

impl From<Location> for SyntaxLocation {
    fn from(loc: Location) -> Self {
        Self {
            lineno: loc.lineno,
            offset: loc.col_offset.wrapping_add(1),
            end_lineno: loc.end_lineno,
            end_offset: loc.end_col_offset.wrapping_add(1),
        }
    }
}

/// CPython: Python/compile.c:90 _PyCompiler
pub(super) struct Compiler<'a> {
    filename: &'a Ref<Str>,
    pub symtable: Symtable,
    pub future: FutureFeatures,
    pub optimize: u32,
    is_interactive: bool,
    const_cache: ConstCache,
    /// The unit that is being compiled.
    pub unit: Unit<'a>,
    /// The units around it, the outermost first.
    enclosing: Vec<Unit<'a>>,
    observer: Observer<'a>,
}

impl Compiler<'_> {
    /// CPython: Python/compile.c:1293 _PyCompile_SymtableEntry
    pub fn entry(&self) -> &Entry {
        &self.symtable[self.unit.entry]
    }

    /// CPython: Python/compile.c:1305 _PyCompile_IsInteractiveTopLevel
    pub fn is_interactive_top_level(&self) -> bool {
        self.is_interactive && self.enclosing.is_empty()
    }

    /// CPython: Python/compile.c:463 _PyCompile_AddConst
    pub fn add_const(&mut self, value: Object) -> PyResult<usize> {
        Ok(self.unit.metadata.consts.add(self.const_cache.merge_recursive(value)?))
    }

    /// CPython: Python/compile.c:1195 _PyCompile_Error
    #[cold]
    pub fn error(&self, loc: Location, message: impl AsRef<str>) -> PyErr {
        PyErr::syntax_error(Str::new(message.as_ref()), self.filename, loc.into())
    }

    /// The second copy of a `finally` body does not repeat the warnings of the first.
    ///
    /// CPython: Python/compile.c:1215 _PyCompile_Warn
    #[cold]
    pub fn warn(&self, loc: Location, message: impl AsRef<str>) -> PyResult<()> {
        let mut blocks = self.enclosing.iter().chain([&self.unit]).flat_map(|unit| &unit.fblocks);
        if blocks.any(|block| matches!(block, FBlock::FinallyEnd)) {
            return Ok(());
        }
        emit_syntax_warning(Str::new(message.as_ref()), self.filename, loc.into())
    }

    /// CPython: Python/compile.c:1383 compute_code_flags
    fn code_flags(&self) -> CodeFlags {
        let entry = self.entry();
        let inherited = self.future.features & CompileFlags::MASK;
        let mut flags = CodeFlags::from_bits_retain(inherited.bits());
        if entry.is_function_like() {
            flags |= CodeFlags::NEWLOCALS | CodeFlags::OPTIMIZED;
            flags.set(CodeFlags::NESTED, entry.is_nested);
            flags.set(CodeFlags::GENERATOR, entry.is_generator && !entry.is_coroutine);
            flags.set(CodeFlags::ASYNC_GENERATOR, entry.is_generator && entry.is_coroutine);
            flags.set(CodeFlags::VARARGS, entry.has_varargs);
            flags.set(CodeFlags::VARKEYWORDS, entry.has_varkeywords);
            flags.set(CodeFlags::HAS_DOCSTRING, entry.has_docstring);
            flags.set(CodeFlags::METHOD, entry.is_method);
        }
        flags.set(CodeFlags::COROUTINE, entry.is_coroutine && !entry.is_generator);
        flags
    }

    /// Makes a code object of the current unit's instructions.
    ///
    /// CPython: Python/compile.c:1416 optimize_and_assemble_code_unit
    pub fn optimize_and_assemble(&mut self) -> PyResult<Ref<Code>> {
        let flags = self.code_flags();
        let instructions = std::mem::take(&mut self.unit.instructions).apply_label_map();
        headroom::check_for_instructions(instructions.len())?;
        let consts = std::mem::take(&mut self.unit.metadata.consts);
        let unit = &self.unit.metadata;

        let mut cfg = Cfg::new(instructions, consts, unit, flags, &mut self.const_cache);
        (self.observer)("codegen", unit, &cfg)?;
        for pass in PASSES {
            (pass.run)(&mut cfg)?;
            (self.observer)(pass.name, unit, &cfg)?;
        }

        let optimized = Optimized {
            instructions: cfg.to_instructions(),
            consts: Tuple::from_slice(cfg.consts()),
            stack_depth: cfg.stack_depth(),
        };
        drop(cfg);
        assemble::make_code_object(unit, optimized, flags, self.filename, &mut self.const_cache)
    }
}

/// Expands tabs, and removes the spaces before the first line and those that all later lines
/// share. Unlike `inspect.cleandoc`, it keeps blank lines, so that line numbers stay right.
///
/// CPython: Python/compile.c:1520 _PyCompile_CleanDoc
pub fn clean_doc(doc: &Text) -> PyResult<Ref<Str>> {
    let expanded;
    let text = match doc.as_str() {
        Some(text) if memchr::memchr(b'\t', text.as_bytes()).is_none() => text,
        _ => {
            expanded = text_to_str(doc).as_object().call_method(id!(expandtabs), &[])?.str()?;
            expanded.as_utf8()?
        }
    };
    let indent = |start: usize| text[start..].bytes().take_while(|&byte| byte == b' ').count();
    let later_lines = memchr::memchr_iter(b'\n', text.as_bytes());
    let later_lines: SmallVec<[_; 32]> =
        later_lines.map(|end| (end + 1, indent(end + 1))).collect();
    let has_text = |&&(start, indent): &&(usize, usize)| {
        text.as_bytes().get(start + indent).is_some_and(|&byte| byte != b'\n')
    };
    let margin = later_lines.iter().filter(has_text).map(|line| line.1).min().unwrap_or(0);

    let (mut cleaned, mut kept_from) = (String::with_capacity(text.len()), indent(0));
    for (start, indent) in later_lines {
        cleaned += &text[kept_from..start];
        kept_from = start + indent.min(margin);
    }
    cleaned += &text[kept_from..];
    Ok(Str::new(&cleaned))
}
