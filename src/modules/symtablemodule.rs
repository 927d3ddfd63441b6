//! `_symtable`: the compiler's symbol table, copied into objects.

use pyspec_parser::Mode;
use pyspec_runtime::objects::unicodeobject::codecs::fs_decoder;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::compile::{CompileFlags, CompilerFlags};
use pyspec_runtime::python::future::FutureFeatures;
use pyspec_runtime::python::peg_api::{self, identifier_to_str, text_to_str};
use pyspec_runtime::python::pythonrun;
use pyspec_runtime::python::symtable::{BlockType, Def, EntryId, Scope, Symtable};

/// A symbol is shown as one number, with its scope above its flags.
const SCOPE_OFFSET: u32 = 12;
const SCOPE_MASK: u32 = 0xF;

/// CPython: Include/internal/pycore_symtable.h:88 _symtable_entry
#[derive(Trace)]
struct EntryObject {
    id: usize,
    name: Ref<Str>,
    symbols: Ref<Dict>,
    varnames: Ref<List>,
    children: Ref<List>,
    nested: i32,
    kind: i32,
    lineno: i32,
}

impl EntryObject {
    fn new(table: &Symtable, id: EntryId) -> PyResult<Ref<Self>> {
        check_recursion(" during compilation")?;
        let (entry, symbols) = (&table[id], Dict::new());
        for (name, symbol) in &entry.symbols {
            let scope = symbol.scope.map_or(0, |scope| scope as u32);
            symbols.set(
                identifier_to_str(name),
                u32::from(symbol.flags.bits()) | scope << SCOPE_OFFSET,
            )?;
        }
        let children = entry.children.iter().map(|&child| Ok(Self::new(table, child)?.into()));
        Ok(Ref::new(Self {
            id: symbols.as_object().address(),
            name: text_to_str(&entry.name),
            symbols,
            varnames: List::new(
                entry.varnames.iter().map(|name| identifier_to_str(name).into()).collect(),
            ),
            children: List::new(children.collect::<PyResult<_>>()?),
            nested: entry.is_nested.into(),
            kind: entry.kind as i32,
            lineno: entry.loc.lineno,
        }))
    }
}

/// CPython: Python/symtable.c:174 ste_repr
#[slot]
fn ste_repr(this: &EntryObject) -> Ref<Str> {
    str_format!("<symtable entry {}({}), line {}>", this.name, this.id, this.lineno)
}

/// CPython: Python/symtable.c:211 PySTEntry_Type
#[builtin_type(EntryObject)]
static ENTRY_TYPE: BuiltinType = TypeSpec {
    name: "symtable entry",
    basicsize: 144,
    tp_repr: ste_repr,
    members: [
        readonly("id", id),
        readonly("name", name),
        readonly("symbols", symbols),
        readonly("varnames", varnames),
        readonly("children", children),
        readonly("nested", nested),
        readonly("type", kind),
        readonly("lineno", lineno),
    ],
};

/// A file name, from a string, bytes or a path.
struct Filename(Ref<Str>);

impl FromArg<'_> for Filename {
    fn from_arg(arg: &Object, _: ArgName) -> PyResult<Self> {
        fs_decoder(arg).map(Self)
    }
}

/// Analyses `source`, and gives the entry of its outermost block.
///
/// CPython: Modules/symtablemodule.c:24 _symtable_symtable_impl
#[clinic(symtable(source, filename, startstr, /))]
fn symtable(source: &Object, filename: Filename, start: &str) -> PyResult<Ref<EntryObject>> {
    let Filename(filename) = filename;
    let mut flags =
        CompilerFlags { flags: CompileFlags::SOURCE_IS_UTF8, ..CompilerFlags::default() };
    let text = pythonrun::source_as_string(source, "symtable", "string or bytes", &mut flags)?;
    let mode = match start {
        "exec" => Mode::File,
        "eval" => Mode::Eval,
        "single" => Mode::Single,
        _ => return Err(value_error!("symtable() arg 3 must be 'exec' or 'eval' or 'single'")),
    };
    let options = pyspec_parser::Options::new(flags.flags.bits(), flags.feature_version);
    let tree = peg_api::ast_from_string(&text, filename.as_object(), mode, options)?;
    let table = Symtable::build(&tree, &filename, FutureFeatures::from_ast(&tree, &filename)?)?;
    EntryObject::new(&table, Symtable::TOP)
}

/// CPython: Modules/symtablemodule.c:69 symtable_init_constants
fn symtable_init_constants(module: &Ref<Module>) -> PyResult<()> {
    let flags = [
        ("USE", Def::USE),
        ("DEF_GLOBAL", Def::GLOBAL),
        ("DEF_NONLOCAL", Def::NONLOCAL),
        ("DEF_LOCAL", Def::LOCAL),
        ("DEF_PARAM", Def::PARAM),
        ("DEF_TYPE_PARAM", Def::TYPE_PARAM),
        ("DEF_FREE_CLASS", Def::FREE_CLASS),
        ("DEF_IMPORT", Def::IMPORT),
        ("DEF_BOUND", Def::BOUND),
        ("DEF_ANNOT", Def::ANNOT),
        ("DEF_COMP_ITER", Def::COMP_ITER),
        ("DEF_COMP_CELL", Def::COMP_CELL),
    ];
    let numbers = [
        ("TYPE_FUNCTION", BlockType::Function as u32),
        ("TYPE_CLASS", BlockType::Class as u32),
        ("TYPE_MODULE", BlockType::Module as u32),
        ("TYPE_ANNOTATION", BlockType::Annotation as u32),
        ("TYPE_TYPE_ALIAS", BlockType::TypeAlias as u32),
        ("TYPE_TYPE_PARAMETERS", BlockType::TypeParameters as u32),
        ("TYPE_TYPE_VARIABLE", BlockType::TypeVariable as u32),
        ("LOCAL", Scope::Local as u32),
        ("GLOBAL_EXPLICIT", Scope::GlobalExplicit as u32),
        ("GLOBAL_IMPLICIT", Scope::GlobalImplicit as u32),
        ("FREE", Scope::Free as u32),
        ("CELL", Scope::Cell as u32),
        ("SCOPE_OFF", SCOPE_OFFSET),
        ("SCOPE_MASK", SCOPE_MASK),
    ];
    flags.into_iter().try_for_each(|(name, flag)| module.add(name, flag.bits()))?;
    numbers.into_iter().try_for_each(|(name, number)| module.add(name, number))
}

/// CPython: Modules/symtablemodule.c:118 symtablemodule
#[builtin_module]
pub static SYMTABLE_MODULE: ModuleDef = ModuleDef {
    name: "_symtable",
    hidden_types: [ENTRY_TYPE],
    methods: [symtable],
    exec: symtable_init_constants,
};
