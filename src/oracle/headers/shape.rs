//! What is left of a program when the names that it defines and the values of its constants are
//! taken away. Two cases of one shape are one case.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::mem::discriminant;

use pyspec_parser::ast::Constant;

use crate::features::bound_name;
use crate::syntax::{self, Node};

/// A program that has one of these names keeps source code in its strings, which are then part of
/// its shape.
const COMPILERS: [&str; 7] = ["exec", "eval", "compile", "ast", "symtable", "tokenize", "_hot"];

/// A program with a syntax error has its text, without the header, as its shape.
pub fn of(source: &[u8]) -> String {
    let Some(tree) = syntax::parse(source) else {
        let lines = source.split(|&byte| byte == b'\n').skip_while(|line| line.starts_with(b"#"));
        return lines.map(|line| format!("{}\n", line.escape_ascii())).collect();
    };
    // A special name, or one that is imported, has a meaning beyond the program.
    let (mut defined, mut compiles) = (HashSet::new(), false);
    syntax::walk(&tree, |node| {
        compiles |= matches!(node, Node::Identifier(name) if COMPILERS.iter().any(|it| name == it));
        let is_imported = matches!(node, Node::Alias(alias) if alias.asname.is_none());
        defined.extend(bound_name(node).filter(|name| !is_imported && !name.ends_with("__")));
    });
    let (mut shape, mut numbers) = (String::new(), HashMap::new());
    syntax::walk(&tree, |node| {
        let next = numbers.len();
        _ = match node {
            Node::Identifier(name) if defined.contains(name) => {
                write!(shape, "${} ", numbers.entry(name).or_insert(next))
            }
            Node::Identifier(name) => write!(shape, "'{name} "),
            Node::Constant(text @ (Constant::Str(_) | Constant::Bytes(_))) if compiles => {
                write!(shape, "{text:?} ")
            }
            Node::Constant(value) => write!(shape, "{:?} ", discriminant(value)),
            Node::Tag(tag) => write!(shape, "{tag} "),
            Node::Number(number) => write!(shape, "{number} "),
            _ => Ok(()),
        };
    });
    shape
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn own_names_and_values_do_not_count() {
        let shape = of(b"def f(x): return abs(x + 1)");
        assert_eq!(shape, of(b"# Other.\ndef g(y):\n    return abs(y + 2)"));
        for other in ["abs(x + 1.0)", "abs(x - 1)", "len(x + 1)", "abs(f + 1)"] {
            assert_ne!(shape, of(format!("def f(x): return {other}").as_bytes()));
        }
    }
}
