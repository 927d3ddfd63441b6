//! What a smaller program must have in common with the original, so that shrinking does not drift
//! to another difference.

use std::collections::HashSet;

use pyspec_parser::ast::{Expr, ExprContext, ExprKind};

use crate::features::{bound_name, is_builtin, needs};
use crate::fuzz::pair::Comparison;
use crate::fuzz::symptom::Symptom;
use crate::generate::words::pieces;
use crate::header::Level;
use crate::syntax::{self, Node};

pub struct Grip {
    symptom: Symptom,
    /// Whether the reference runs the original to its end.
    ends_well: bool,
    /// The names that the original reads and never binds, unless it has a syntax error.
    unbound: Option<HashSet<String>>,
    /// What the original needs. Anything more may be something that the implementation lacks.
    needs: Vec<String>,
    /// At language level, all that the reference may print. A word from elsewhere would be part of
    /// a message or of a default `repr`.
    printable: Option<HashSet<String>>,
}

impl Grip {
    /// `None` if the program shows no difference.
    pub fn new(source: &[u8], comparison: &Comparison, level: Level) -> Option<Self> {
        let printable = || {
            let output = String::from_utf8_lossy(&comparison.expected.stdout);
            let source = String::from_utf8_lossy(source).replace('<', " ");
            [&output, &*source, "None True False"]
                .into_iter()
                .flat_map(pieces)
                .map(String::from)
                .collect()
        };
        Some(Self {
            symptom: comparison.symptom.clone()?,
            ends_well: comparison.expected.ending.is_empty(),
            unbound: unbound(source),
            needs: needs(source),
            printable: (level == Level::Language).then(printable),
        })
    }

    pub fn symptom(&self) -> &Symptom {
        &self.symptom
    }

    /// Whether a program is worth running: no syntax error or undefined name is new in it.
    pub fn admits(&self, source: &[u8]) -> bool {
        let Some(old) = &self.unbound else { return true };
        unbound(source)
            .is_some_and(|new| new.iter().all(|name| old.contains(name) || is_builtin(name)))
    }

    pub fn holds(&self, source: &[u8], comparison: &Comparison) -> bool {
        let is_fair = |printable: &HashSet<String>| {
            let output = String::from_utf8_lossy(&comparison.expected.stdout);
            let is_suspect =
                |piece: &&str| piece.starts_with(|it: char| it.is_alphabetic() || it == '<');
            pieces(&output).filter(is_suspect).all(|piece| printable.contains(piece))
        };
        comparison.symptom.as_ref() == Some(&self.symptom)
            && (comparison.expected.ending.is_empty() || !self.ends_well)
            && self.printable.as_ref().is_none_or(is_fair)
            && (self.unbound.is_none() || needs(source).iter().all(|it| self.needs.contains(it)))
    }
}

fn unbound(source: &[u8]) -> Option<HashSet<String>> {
    let tree = syntax::parse(source)?;
    let (mut read, mut bound) = (Vec::new(), HashSet::new());
    syntax::walk(&tree, |node| match node {
        Node::Expr(Expr { kind: ExprKind::Name { id, ctx: ExprContext::Load }, .. }) => {
            read.push(id)
        }
        _ => bound.extend(bound_name(node)),
    });
    Some(read.into_iter().filter(|name| !bound.contains(name)).map(ToString::to_string).collect())
}
