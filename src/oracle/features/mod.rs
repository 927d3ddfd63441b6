//! What a program needs of an implementation: features of the language, modules and builtins.
//!
//! A need is written `classes`, `import itertools` or `builtin len`. Each is found in a program's
//! syntax tree, and each has a tiny program that shows whether an implementation has it.

mod table;

use std::collections::BTreeSet;

use anyhow::Result;
use pyspec_parser::ast::{
    Constant, ExceptHandlerKind, ExprContext, ExprKind, Identifier, Mod, PatternKind, StmtKind,
    TypeParamKind,
};
pub use table::FEATURES;

use crate::header::Version;
use crate::implementation::Implementation;
use crate::syntax::{self, Node};

const MODULE: &str = "import ";
const BUILTIN: &str = "builtin ";

/// The names in `builtins`, with those that `site` adds. `print` is left out: every case needs it.
const BUILTINS: &str = include_str!("builtins.txt");

const MODULES: &str = include_str!("../../../spec/stdlib-module-names");

pub struct Feature {
    pub name: &'static str,
    /// The Python that brought it, or [`Version::OLDEST`].
    pub since: Version,
    /// A program that prints `1`, and uses as little else as it can.
    pub probe: &'static str,
    is_used_by: fn(Node<'_>) -> bool,
}

impl Feature {
    pub fn named(name: &str) -> Option<&'static Self> {
        FEATURES.iter().find(|feature| feature.name == name)
    }
}

pub fn is_builtin(name: &str) -> bool {
    BUILTINS.split_ascii_whitespace().any(|builtin| builtin == name)
}

/// Whether Python's library has a top-level module of this name.
pub fn is_module(name: &str) -> bool {
    MODULES.lines().any(|module| module == name)
}

/// The module that a need names, if it names one.
pub fn module_of(need: &str) -> Option<&str> {
    need.strip_prefix(MODULE)
}

/// The name in a need, without `import` or `builtin`.
pub fn bare_name(need: &str) -> &str {
    module_of(need).or(need.strip_prefix(BUILTIN)).unwrap_or(need)
}

/// A program that prints `1` where a need is met.
pub fn probe(need: &str) -> String {
    match Feature::named(need) {
        Some(feature) => format!("{}\n", feature.probe),
        None => format!("{}\nprint(1)\n", need.strip_prefix(BUILTIN).unwrap_or(need)),
    }
}

/// Whether an implementation has what is needed.
pub fn is_provided(need: &str, implementation: &Implementation) -> Result<bool> {
    let run = implementation.run_source(&probe(need))?;
    Ok(run.succeeded() && run.stdout == b"1\n")
}

/// What a program needs: features in the table's order, then modules, then builtins. A program
/// with a syntax error needs nothing.
pub fn needs(source: &[u8]) -> Vec<String> {
    needs_of_all(&[source])
}

/// What several programs need between them.
pub fn needs_of_all(sources: &[&[u8]]) -> Vec<String> {
    let usage = Usage::of(sources);
    let features = usage.features.iter().map(|&index| FEATURES[index].name.into());
    let modules = usage.modules.iter().map(|name| format!("{MODULE}{name}"));
    let builtins = usage.loaded.difference(&usage.bound).filter(|name| is_builtin(name));
    features.chain(modules).chain(builtins.map(|name| format!("{BUILTIN}{name}"))).collect()
}

/// The top-level modules that a program imports.
pub fn modules(source: &[u8]) -> BTreeSet<String> {
    Usage::of(&[source]).modules
}

/// Whether a program has an import statement of any kind.
pub fn imports(tree: &Mod) -> bool {
    let mut found = false;
    syntax::walk(tree, |node| found |= matches!(node, Node::Tag("Import" | "ImportFrom")));
    found
}

/// The name that a node binds, if it binds one.
pub fn bound_name(node: Node<'_>) -> Option<&Identifier> {
    match node {
        Node::Stmt(it) => match &it.kind {
            StmtKind::FunctionDef { name, .. }
            | StmtKind::AsyncFunctionDef { name, .. }
            | StmtKind::ClassDef { name, .. } => Some(name),
            _ => None,
        },
        Node::Expr(it) => match &it.kind {
            ExprKind::Name { id, ctx: ExprContext::Store } => Some(id),
            _ => None,
        },
        Node::Pattern(it) => match &it.kind {
            PatternKind::MatchAs { name, .. }
            | PatternKind::MatchStar { name }
            | PatternKind::MatchMapping { rest: name, .. } => name.as_ref(),
            _ => None,
        },
        Node::TypeParam(it) => match &it.kind {
            TypeParamKind::TypeVar { name, .. }
            | TypeParamKind::ParamSpec { name, .. }
            | TypeParamKind::TypeVarTuple { name, .. } => Some(name),
        },
        Node::ExceptHandler(it) => {
            let ExceptHandlerKind::ExceptHandler { name, .. } = &it.kind;
            name.as_ref()
        }
        Node::Arg(it) => Some(&it.arg),
        Node::Alias(it) => Some(it.asname.as_ref().unwrap_or(&it.name)),
        _ => None,
    }
}

#[derive(Default)]
struct Usage {
    /// Indices into [`FEATURES`].
    features: BTreeSet<usize>,
    modules: BTreeSet<String>,
    loaded: BTreeSet<String>,
    bound: BTreeSet<String>,
}

impl Usage {
    fn of(sources: &[&[u8]]) -> Self {
        let mut usage = Self::default();
        sources.iter().filter_map(|it| syntax::parse(it)).for_each(|tree| usage.add_tree(&tree));
        usage
    }

    fn add_tree(&mut self, tree: &Mod) {
        syntax::walk(tree, |node| self.add(node));
    }

    fn add(&mut self, node: Node<'_>) {
        if matches!(node, Node::Number(_)) {
            return;
        }
        self.features.extend((0..FEATURES.len()).filter(|&it| (FEATURES[it].is_used_by)(node)));
        self.bound.extend(bound_name(node).map(Identifier::to_string));
        match node {
            Node::Stmt(it) => match &it.kind {
                StmtKind::Import { names } => names.iter().for_each(|it| self.add_module(&it.name)),
                StmtKind::ImportFrom { module: Some(name), level: None | Some(0), .. } => {
                    self.add_module(name)
                }
                _ => {}
            },
            Node::Expr(it) => match &it.kind {
                ExprKind::Name { id, ctx: ExprContext::Load } => {
                    _ = self.loaded.insert(id.to_string())
                }
                ExprKind::Call { func, args, .. } => {
                    if let (ExprKind::Name { id, .. }, [first, ..]) = (&func.kind, &**args)
                        && ["exec", "eval", "compile"].iter().any(|name| id == name)
                        && let ExprKind::Constant { value: Constant::Str(source), .. } = &first.kind
                    {
                        syntax::parse(source.as_bytes()).inspect(|tree| self.add_tree(tree));
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }

    fn add_module(&mut self, dotted: &Identifier) {
        self.modules.extend(dotted.to_string().split('.').next().map(String::from));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_probe_uses_its_feature() {
        for feature in FEATURES {
            let found = needs(feature.probe.as_bytes());
            assert!(found.iter().any(|need| need == feature.name), "{}: {found:?}", feature.name);
        }
    }

    #[test]
    fn needs_are_found_in_source_that_is_evaluated_and_not_in_shadowed_names() {
        let source = b"import os.path\nmax = 1\nprint(max, len(eval('(x := 1)')))\n";
        assert_eq!(needs(source), ["walrus", "import os", "builtin eval", "builtin len"]);
    }
}
