//! Decides, for each name in each block, where it is stored.
//!
//! One walk over the tree records how each block uses its names (`builder`). Then `analyze` hands
//! the names that functions bind down to the blocks inside them, and the free ones back up.

mod analyze;
mod builder;
mod expressions;
mod name_set;
mod statements;

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use pyspec_parser::ast::{Expr, Identifier, Location, Mod, Stmt, Text};
use rustc_hash::{FxBuildHasher, FxHashMap};

use self::builder::Builder;
pub use self::statements::alias_name;
use crate::prelude::*;
use crate::python::ast_preprocess::docstring;
use crate::python::future::FutureFeatures;
use crate::python::peg_api::{text_from_str, text_to_str};

/// Names in the order in which they were added.
pub type Names = IndexSet<Identifier, FxBuildHasher>;

bitflags::bitflags! {
    /// How a block uses a name: C's `DEF_*` and `USE`.
    #[derive(Clone, Copy, PartialEq, Default)]
    pub struct Def: u16 {
        /// By a `global` statement.
        const GLOBAL = 1;
        /// It is assigned or deleted.
        const LOCAL = 2;
        const PARAM = 4;
        /// By a `nonlocal` statement.
        const NONLOCAL = 8;
        const USE = 0x10;
        /// A class has the name, and also passes a free variable of that name to its methods.
        const FREE_CLASS = 0x40;
        const IMPORT = 0x80;
        const ANNOT = 0x100;
        /// It is the target of a comprehension's `for`.
        const COMP_ITER = 0x200;
        const TYPE_PARAM = 0x400;
        /// It is a cell in an inlined comprehension.
        const COMP_CELL = 0x800;
        const BOUND = Self::LOCAL.bits() | Self::PARAM.bits() | Self::IMPORT.bits();
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Local = 1,
    GlobalExplicit,
    GlobalImplicit,
    /// It belongs to a function around this block.
    Free,
    /// It is local, and free in a block inside this one.
    Cell,
}

#[derive(Clone, Copy, Default)]
pub struct Symbol {
    pub flags: Def,
    /// `None` until the block is analysed.
    pub scope: Option<Scope>,
}

impl Symbol {
    /// Whether a comprehension binds the name for itself, and not through `:=`.
    pub fn is_own_local(self) -> bool {
        self.flags.contains(Def::LOCAL) && !self.flags.contains(Def::NONLOCAL)
    }
}

/// CPython: Include/internal/pycore_symtable.h:13 _Py_block_ty
#[derive(Clone, Copy, PartialEq, Default)]
pub enum BlockType {
    /// Lambdas and comprehensions too.
    #[default]
    Function,
    Class,
    Module,
    Annotation,
    /// The value of a `type` statement.
    TypeAlias,
    TypeParameters,
    /// The bound, constraints or default of a type parameter.
    TypeVariable,
}

/// CPython: Include/internal/pycore_symtable.h:38 _Py_comprehension_ty
#[derive(Clone, Copy, PartialEq)]
pub enum ComprehensionKind {
    List,
    Set,
    Dict,
    Generator,
}

impl ComprehensionKind {
    /// The name of its block.
    pub fn name(self) -> &'static str {
        match self {
            Self::List => "listcomp",
            Self::Set => "setcomp",
            Self::Dict => "dictcomp",
            Self::Generator => "genexpr",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct EntryId(usize);

/// Says which block of which node is meant. Nodes are known by address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BlockKey {
    /// Of a function, class or `type` statement.
    Body(*const Stmt),
    TypeParams(*const Stmt),
    /// Of the parameters and result of a function.
    Annotations(*const Stmt),
    /// Of a lambda or comprehension.
    Expr(*const Expr),
    /// The one in which this bound or default is evaluated.
    TypeVariable(*const Expr),
}

/// What is known of one block.
///
/// CPython: Include/internal/pycore_symtable.h:88 _symtable_entry
#[derive(Default)]
pub struct Entry {
    pub name: Text,
    pub kind: BlockType,
    pub loc: Location,
    pub symbols: IndexMap<Identifier, Symbol, FxBuildHasher>,
    /// The parameters.
    pub varnames: Vec<Identifier>,
    pub children: Vec<EntryId>,
    /// The block that evaluates the annotations of this one's variables.
    pub annotation_block: Option<EntryId>,
    pub comprehension: Option<ComprehensionKind>,
    /// It is a comprehension that runs in the frame of the block around it.
    pub is_inlined: bool,
    /// It is inside a function.
    pub is_nested: bool,
    /// It is a function directly inside a class.
    pub is_method: bool,
    pub is_generator: bool,
    pub is_coroutine: bool,
    pub has_varargs: bool,
    pub has_varkeywords: bool,
    pub has_docstring: bool,
    pub annotations_used: bool,
    pub has_conditional_annotations: bool,
    /// It is a class that must make a cell for `__class__`.
    pub needs_class_closure: bool,
    /// It is a class that must make a cell for `__classdict__`.
    pub needs_classdict: bool,
    /// It looks names up in the namespace of the class around it.
    pub can_see_class_scope: bool,
    /// Among the type parameters and bases of a generic class, only these names are mangled.
    mangled_names: Option<Rc<RefCell<Names>>>,
    /// Where each `global` and `nonlocal` name was declared.
    directives: Vec<(Identifier, Location)>,
    walk: builder::WalkState,
}

impl Entry {
    /// CPython: Python/symtable.c:535 _PyST_GetSymbol
    pub fn symbol(&self, name: &Identifier) -> Symbol {
        self.symbols.get(name).copied().unwrap_or_default()
    }

    /// CPython: Python/symtable.c:556 _PyST_GetScope
    pub fn scope(&self, name: &Identifier) -> Option<Scope> {
        self.symbol(name).scope
    }

    /// CPython: Python/symtable.c:566 _PyST_IsFunctionLike
    pub fn is_function_like(&self) -> bool {
        !matches!(self.kind, BlockType::Module | BlockType::Class)
    }

    /// CPython: Python/symtable.c:3196 _Py_MaybeMangle
    pub fn maybe_mangle(&self, private: Option<&Identifier>, name: &Identifier) -> Identifier {
        let is_exempt =
            self.mangled_names.as_ref().is_some_and(|only| !only.borrow().contains(name));
        mangle(private.filter(|_| !is_exempt), name)
    }
}

/// CPython: Include/internal/pycore_symtable.h:71 symtable
#[derive(Default)]
pub struct Symtable {
    entries: Vec<Entry>,
    blocks: FxHashMap<BlockKey, EntryId>,
}

impl Symtable {
    pub fn scope_count(&self) -> usize {
        self.entries.len()
    }

    /// The block of the module.
    pub const TOP: EntryId = EntryId(0);

    /// CPython: Python/symtable.c:413 _PySymtable_Build
    pub fn build(module: &Mod, filename: &Ref<Str>, future: FutureFeatures) -> PyResult<Self> {
        let mut builder = Builder::new(filename, future);
        match module {
            Mod::Module { body, .. } => {
                builder.current_mut().has_docstring = docstring(body).is_some();
                builder.visit_stmts(body)?;
            }
            Mod::Interactive { body } => builder.visit_stmts(body)?,
            Mod::Expression { body } => builder.visit_expr(body)?,
            Mod::FunctionType { .. } => {
                return Err(error!(RuntimeError, "this compiler does not handle FunctionTypes"));
            }
        }
        let mut table = builder.table;
        analyze::analyze(&mut table, filename)?;
        Ok(table)
    }

    /// CPython: Python/symtable.c:502 _PySymtable_Lookup
    pub fn lookup(&self, key: BlockKey) -> PyResult<EntryId> {
        self.blocks.get(&key).copied().ok_or_else(|| error!(KeyError, "unknown symbol table entry"))
    }
}

impl Index<EntryId> for Symtable {
    type Output = Entry;

    fn index(&self, id: EntryId) -> &Entry {
        &self.entries[id.0]
    }
}

impl IndexMut<EntryId> for Symtable {
    fn index_mut(&mut self, id: EntryId) -> &mut Entry {
        &mut self.entries[id.0]
    }
}

/// The cells that a class provides to the blocks inside it, though it binds none of them.
const IMPLICIT_CLASS_CELLS: [&str; 3] =
    ["__class__", "__classdict__", "__conditional_annotations__"];

pub fn is_implicit_class_cell(name: &Identifier) -> bool {
    IMPLICIT_CLASS_CELLS.iter().any(|cell| name == cell)
}

/// Makes `__x` inside `class _C` into `_C__x`.
///
/// CPython: Python/symtable.c:3216 _Py_Mangle
pub fn mangle(private: Option<&Identifier>, name: &Identifier) -> Identifier {
    let is_private =
        name.starts_with("__") && !name.ends_with("__") && !name.as_bytes().contains(&b'.');
    let Some(class) = private.filter(|_| is_private) else { return name.clone() };

    let underscore = u32::from(b'_');
    let mut stem = class.code_points().skip_while(|&code| code == underscore).peekable();
    if stem.peek().is_none() {
        return name.clone();
    }
    Identifier::new([underscore].into_iter().chain(stem).chain(name.code_points()).collect())
}

/// As [`mangle`], for names that are objects.
pub fn mangle_str(private: &Str, name: &Ref<Str>) -> Ref<Str> {
    let [private, original] = [private, name].map(|text| Identifier::new(text_from_str(text)));
    let mangled = mangle(Some(&private), &original);
    if mangled == original { name.clone() } else { text_to_str(&mangled) }
}

/// The part of a dotted name before the first dot.
pub fn first_component(name: &Identifier) -> Identifier {
    Identifier::new(name.code_points().take_while(|&code| code != u32::from(b'.')).collect())
}
