//! Reads the `from __future__` imports at the top of a module.

use pyspec_parser::ast::{Alias, Location, Mod, Stmt, StmtKind};

use crate::prelude::*;
use crate::python::ast_preprocess::docstring;
use crate::python::compile::CompileFlags;

/// CPython: Include/internal/pycore_symtable.h:64 _PyFutureFeatures
#[derive(Clone, Copy)]
pub struct FutureFeatures {
    pub features: CompileFlags,
    /// Where the last of the imports is.
    pub location: Location,
}

impl FutureFeatures {
    /// CPython: Python/future.c:110 _PyFuture_FromAST
    pub fn from_ast(module: &Mod, filename: &Ref<Str>) -> PyResult<Self> {
        let mut future = Self { features: CompileFlags::empty(), location: Location::NONE };
        let (Mod::Module { body, .. } | Mod::Interactive { body }) = module else {
            return Ok(future);
        };
        for stmt in body.iter().skip(docstring(body).is_some().into()) {
            let Some(names) = future_import(stmt) else { break };
            for name in names {
                future.features |= feature(name, filename)?;
            }
            future.location = stmt.loc;
        }
        Ok(future)
    }

    /// Whether annotations are kept as strings.
    pub fn annotations(&self) -> bool {
        self.features.contains(CompileFlags::FUTURE_ANNOTATIONS)
    }
}

/// The names that a statement imports from `__future__`, if it is such an import.
pub fn future_import(stmt: &Stmt) -> Option<&[Alias]> {
    match &stmt.kind {
        StmtKind::ImportFrom { module: Some(module), names, level: None | Some(0) } => {
            (module == "__future__").then_some(names)
        }
        _ => None,
    }
}

/// CPython: Python/future.c:9 future_check_features
fn feature(alias: &Alias, filename: &Ref<Str>) -> PyResult<CompileFlags> {
    let name = crate::python::peg_api::identifier_to_str(&alias.name);
    let error = match name.as_utf8()? {
        "nested_scopes" | "generators" | "division" | "absolute_import" | "with_statement"
        | "print_function" | "unicode_literals" | "generator_stop" => {
            return Ok(CompileFlags::empty());
        }
        "barry_as_FLUFL" => return Ok(CompileFlags::FUTURE_BARRY_AS_BDFL),
        "annotations" => return Ok(CompileFlags::FUTURE_ANNOTATIONS),
        "braces" => error!(SyntaxError, "not a chance"),
        other => error!(SyntaxError, "future feature {other:.100} is not defined"),
    };
    Err(error.with_syntax_location(filename, alias.loc.into()))
}
