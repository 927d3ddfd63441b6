//! Code units: the module, and each scope in it that gets a code object.

use std::collections::BTreeSet;

use pyspec_parser::ast::{Expr, Identifier, Location, Stmt};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Compiler;
use crate::prelude::*;
use crate::python::flowgraph::ConstTable;
use crate::python::instruction_sequence::{InstructionSequence, Label};
use crate::python::peg_api::identifier_to_str;
use crate::python::symtable::{
    BlockType, Def, Entry, EntryId, Names, Scope, Symbol, Symtable, is_implicit_class_cell, mangle,
};

/// How deeply frame blocks may nest.
const CO_MAXBLOCKS: usize = 21;

/// How many parameters of each kind a unit has, `*args` and `**kwargs` aside.
#[derive(Clone, Copy, Default)]
pub struct Arity {
    pub positional_only: usize,
    pub positional: usize,
    pub keyword_only: usize,
}

impl Arity {
    pub fn positional(count: usize) -> Self {
        Self { positional: count, ..Self::default() }
    }
}

/// What a code object holds beside its instructions.
///
/// CPython: Include/internal/pycore_compile.h:56 _PyCompile_CodeUnitMetadata
pub struct Metadata {
    pub name: Ref<Str>,
    pub qualname: Ref<Str>,
    pub firstlineno: i32,
    pub arity: Arity,
    pub consts: ConstTable,
    pub names: Names,
    pub varnames: Names,
    /// How many of `varnames` are bound on entry.
    pub parameter_count: usize,
    /// Until `prepare_localsplus`, instructions number the cells and then the free variables.
    pub cellvars: Names,
    pub freevars: Names,
    /// The locals of comprehensions that are inlined in a module or class, and whether each is in
    /// force.
    pub fast_hidden: FxHashMap<Identifier, bool>,
    /// The first parameter is shown as `format`. Its real name is one that no annotation can use.
    pub shows_format_parameter: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum UnitKind {
    Module,
    Class,
    Function,
    AsyncFunction,
    Lambda,
    Comprehension,
    /// Annotations, type parameters and the other scopes that are evaluated lazily.
    Annotations,
}

/// The table of a unit that a name is looked up in.
#[derive(Clone, Copy)]
pub enum Table {
    Names,
    Varnames,
    Cellvars,
    Freevars,
}

/// Where `continue` and `break` go.
#[derive(Clone, Copy)]
pub struct Loop {
    pub start: Label,
    pub exit: Label,
}

/// A frame block: a construct that `break`, `continue` and `return` have to leave in due form.
///
/// CPython: Include/internal/pycore_compile.h:112 _PyCompile_FBlockInfo
#[derive(Clone, Copy)]
pub enum FBlock<'a> {
    WhileLoop(Loop),
    ForLoop(Loop),
    TryExcept,
    /// The body of a `try` that has this `finally` clause.
    FinallyTry(&'a [Stmt]),
    /// A `finally` clause that runs for an exception.
    FinallyEnd,
    With(Location),
    AsyncWith(Location),
    /// The body of an `except` clause, with the name that it binds.
    HandlerCleanup(Option<&'a Identifier>),
    /// A value to be returned is on the stack.
    PopValue,
    ExceptionHandler,
    ExceptionGroupHandler,
    AsyncComprehensionGenerator,
    StopIteration,
}

/// The annotation of a variable of a module or class, which goes into its `__annotate__`.
pub struct DeferredAnnotation<'a> {
    pub name: &'a Identifier,
    pub annotation: &'a Expr,
    pub loc: Location,
    /// If the statement may be skipped, the number with which it records that it ran.
    pub conditional_index: Option<usize>,
}

/// What an inlined comprehension changed in the scope around it.
///
/// CPython: Include/internal/pycore_compile.h:174 _PyCompile_InlinedComprehensionState
#[derive(Default)]
pub struct InlinedScopes {
    outer_symbols: Vec<(Identifier, Symbol)>,
    fast_hidden: Vec<Identifier>,
}

/// CPython: Python/compile.c:55 compiler_unit
pub struct Unit<'a> {
    pub entry: EntryId,
    pub kind: UnitKind,
    pub metadata: Metadata,
    pub instructions: InstructionSequence,
    /// The name of the class that private names belong to.
    pub private: Option<Identifier>,
    pub fblocks: Vec<FBlock<'a>>,
    /// For a class, the attributes that its functions assign on `self`.
    pub static_attributes: BTreeSet<Identifier>,
    pub deferred_annotations: Vec<DeferredAnnotation<'a>>,
    next_conditional_index: usize,
    pub in_conditional_block: bool,
    inlined_comprehension_depth: usize,
}

/// The names that have a scope or a flag, sorted.
///
/// CPython: Python/compile.c:510 dictbytype
fn names_by_scope(entry: &Entry, scope: Scope, flag: Def) -> Names {
    let symbols = entry.symbols.iter();
    let chosen = symbols.filter(|(_, s)| s.scope == Some(scope) || s.flags.contains(flag));
    let mut names: Names = chosen.map(|(name, _)| name.clone()).collect();
    names.sort_unstable();
    names
}

impl Unit<'_> {
    pub(super) fn for_module(symtable: &Symtable) -> Self {
        Self::new(symtable, Symtable::TOP, UnitKind::Module, id!("<module>").clone(), 1)
    }

    fn new(symtable: &Symtable, id: EntryId, kind: UnitKind, name: Ref<Str>, line: i32) -> Self {
        let entry = &symtable[id];
        let mut cellvars = names_by_scope(entry, Scope::Cell, Def::COMP_CELL);
        let implicit_cells = [
            ("__class__", entry.needs_class_closure),
            ("__classdict__", entry.needs_classdict),
            ("__conditional_annotations__", entry.has_conditional_annotations),
        ];
        cellvars.extend(implicit_cells.iter().filter(|cell| cell.1).map(|cell| cell.0.into()));

        let locals = if entry.is_function_like() { entry.symbols.len() } else { 0 };
        let mut varnames = Names::with_capacity_and_hasher(locals, FxBuildHasher);
        varnames.extend(entry.varnames.iter().cloned());

        let metadata = Metadata {
            qualname: name.clone(),
            name,
            firstlineno: line,
            arity: Arity::default(),
            consts: ConstTable::default(),
            names: Names::with_capacity_and_hasher(14, FxBuildHasher),
            varnames,
            parameter_count: entry.varnames.len(),
            cellvars,
            freevars: names_by_scope(entry, Scope::Free, Def::FREE_CLASS),
            fast_hidden: FxHashMap::default(),
            shows_format_parameter: false,
        };
        Self {
            entry: id,
            kind,
            metadata,
            instructions: InstructionSequence::roomy(),
            private: None,
            fblocks: Vec::new(),
            static_attributes: BTreeSet::new(),
            deferred_annotations: Vec::new(),
            next_conditional_index: 0,
            in_conditional_block: false,
            inlined_comprehension_depth: 0,
        }
    }

    /// The index of a name in a table, which gains it if it lacks it.
    ///
    /// CPython: Python/compile.c:437 _PyCompile_DictAddObj
    pub fn index_in(&mut self, table: Table, name: Identifier) -> usize {
        let unit = &mut self.metadata;
        match table {
            Table::Names => unit.names.insert_full(name).0,
            Table::Varnames => unit.varnames.insert_full(name).0,
            Table::Cellvars => unit.cellvars.insert_full(name).0,
            Table::Freevars => unit.cellvars.len() + unit.freevars.insert_full(name).0,
        }
    }

    /// CPython: Python/compile.c:1320 _PyCompile_IsInInlinedComp
    pub fn is_in_inlined_comprehension(&self) -> bool {
        self.inlined_comprehension_depth > 0
    }
}

impl<'a> Compiler<'a> {
    /// CPython: Python/compile.c:576 _PyCompile_EnterScope
    pub fn push_unit(&mut self, name: &Identifier, kind: UnitKind, entry: EntryId, line: i32) {
        let mut unit = Unit::new(&self.symtable, entry, kind, identifier_to_str(name), line);
        unit.private = self.unit.private.clone();
        self.enclosing.push(std::mem::replace(&mut self.unit, unit));
        if let Some(qualname) = self.qualified_name(name) {
            self.unit.metadata.qualname = qualname;
        }
    }

    /// Returns to the enclosing unit, and gives the free variables of the one that ends.
    ///
    /// CPython: Python/compile.c:714 _PyCompile_ExitScope
    pub fn pop_unit(&mut self) -> Names {
        let freevars = std::mem::take(&mut self.unit.metadata.freevars);
        if let Some(outer) = self.enclosing.pop() {
            self.unit = outer;
        }
        freevars
    }

    /// The `__qualname__` of the current unit, unless that is just its name.
    ///
    /// CPython: Python/compile.c:230 compiler_set_qualname
    fn qualified_name(&self, name: &Identifier) -> Option<Ref<Str>> {
        use UnitKind::*;

        let mut outer = self.enclosing.iter().rev();
        let parent =
            outer.next().filter(|unit| unit.kind != Annotations).or_else(|| outer.next())?;
        let is_declared_global = || {
            let mangled = mangle(parent.private.as_ref(), name);
            self.symtable[parent.entry].scope(&mangled) == Some(Scope::GlobalExplicit)
        };
        let (base, name) = (&parent.metadata.qualname, &self.unit.metadata.name);
        match (parent.kind, self.unit.kind) {
            (Module, _) => None,
            (_, Function | AsyncFunction | Class) if is_declared_global() => None,
            (Function | AsyncFunction | Lambda, _) => Some(str_format!("{base}.<locals>.{name}")),
            _ => Some(str_format!("{base}.{name}")),
        }
    }

    /// Runs `body` inside a frame block.
    ///
    /// CPython: Python/compile.c:756 _PyCompile_PushFBlock
    pub fn in_fblock(
        &mut self,
        loc: Location,
        block: FBlock<'a>,
        body: impl FnOnce(&mut Self) -> PyResult<()>,
    ) -> PyResult<()> {
        if self.unit.fblocks.len() >= CO_MAXBLOCKS {
            return Err(self.error(loc, "too many statically nested blocks"));
        }
        self.unit.fblocks.push(block);
        body(self)?;
        self.unit.fblocks.pop();
        Ok(())
    }

    /// Notes an assignment to `self.attr` for the nearest class around the current unit.
    ///
    /// CPython: Python/compile.c:204 _PyCompile_MaybeAddStaticAttributeToClass
    pub fn add_static_attribute(&mut self, attr: &Identifier) {
        if let Some(class) = self.enclosing.iter_mut().rfind(|unit| unit.kind == UnitKind::Class) {
            class.static_attributes.insert(attr.clone());
        }
    }

    /// CPython: Python/compile.c:1240 _PyCompile_MaybeMangle
    pub fn maybe_mangle(&self, name: &Identifier) -> Identifier {
        self.entry().maybe_mangle(self.unit.private.as_ref(), name)
    }

    /// The scope in which the current unit holds a variable for an inner one.
    ///
    /// CPython: Python/compile.c:870 _PyCompile_GetRefType
    pub fn ref_type(&self, name: &Identifier) -> Option<Scope> {
        if self.unit.kind == UnitKind::Class && is_implicit_class_cell(name) {
            return Some(Scope::Cell);
        }
        self.entry().scope(name)
    }

    /// The index of the cell that an inner unit closes over.
    ///
    /// CPython: Python/compile.c:913 _PyCompile_LookupArg
    pub fn lookup_closure_cell(&self, name: &Identifier) -> PyResult<usize> {
        let Metadata { cellvars, freevars, name: unit, .. } = &self.unit.metadata;
        let index = match self.ref_type(name) {
            Some(Scope::Cell) => cellvars.get_index_of(name),
            _ => freevars.get_index_of(name).map(|index| cellvars.len() + index),
        };
        index.ok_or_else(|| {
            error!(SystemError, "compiler_lookup_arg(name='{name}') failed in {unit}")
        })
    }

    /// Returns the number with which the statement must record that it ran, if it must.
    ///
    /// CPython: Python/compile.c:1146 _PyCompile_AddDeferredAnnotation
    pub fn add_deferred_annotation(
        &mut self,
        loc: Location,
        name: &'a Identifier,
        annotation: &'a Expr,
    ) -> Option<usize> {
        let unit = &mut self.unit;
        // A module's annotations can be asked for while it is still running.
        let is_conditional = unit.kind == UnitKind::Module || unit.in_conditional_block;
        let conditional_index = is_conditional.then_some(unit.next_conditional_index);
        if is_conditional {
            unit.next_conditional_index += 1;
        }
        unit.deferred_annotations.push(DeferredAnnotation {
            name,
            annotation,
            loc,
            conditional_index,
        });
        conditional_index
    }

    /// Makes names resolve as they do in a comprehension that is about to be inlined.
    ///
    /// CPython: Python/compile.c:1019 _PyCompile_TweakInlinedComprehensionScopes
    pub fn tweak_inlined_comprehension_scopes(&mut self, comprehension: EntryId) -> InlinedScopes {
        let symbols = self.symtable[comprehension].symbols.clone();
        let outer = &mut self.symtable[self.unit.entry];
        // No name of a class is visible in its comprehensions.
        let in_class = outer.kind == BlockType::Class && !self.unit.is_in_inlined_comprehension();
        self.unit.inlined_comprehension_depth += 1;

        let mut state = InlinedScopes::default();
        for (name, inner) in symbols {
            let outside = outer.symbol(&name);
            let resolves_alike = inner.scope == outside.scope
                || inner.scope == Some(Scope::Free)
                || (inner.scope, outside.scope) == (Some(Scope::Cell), Some(Scope::Free));
            if in_class || !resolves_alike {
                outer.symbols.insert(name.clone(), inner);
                state.outer_symbols.push((name.clone(), outside));
            }
            if (in_class || inner.is_own_local())
                && !outer.is_function_like()
                && self.unit.metadata.fast_hidden.insert(name.clone(), true) != Some(true)
            {
                state.fast_hidden.push(name);
            }
        }
        state
    }

    /// CPython: Python/compile.c:1099 _PyCompile_RevertInlinedComprehensionScopes
    pub fn revert_inlined_comprehension_scopes(&mut self, state: InlinedScopes) {
        self.unit.inlined_comprehension_depth -= 1;
        self.symtable[self.unit.entry].symbols.extend(state.outer_symbols);
        let no_longer_in_force = state.fast_hidden.into_iter().map(|name| (name, false));
        self.unit.metadata.fast_hidden.extend(no_longer_in_force);
    }
}
