//! Parses a program without an interpreter, and walks its tree.

use std::rc::Rc;

use pyspec_parser::ast::*;
use pyspec_parser::{
    Category, ErrorClass, Host, HostError, HostResult, Mode, Options, Source, Warned,
};

/// Enough for a thread to parse and walk the deepest program that CPython accepts.
pub const STACK_SIZE: usize = 256 << 20;

/// The tree of a program, unless it has a syntax error. It is exact but for the text of strings and
/// names, since there are no codecs or Unicode tables to ask.
pub fn parse(source: &[u8]) -> Option<Mod> {
    pyspec_parser::parse(Source::String(source), Mode::File, Options::default(), Rc::new(PlainHost))
        .ok()
}

/// Calls `visit` for every part of a tree, parents first and fields in their order.
pub fn walk<'a>(tree: &'a Mod, mut visit: impl FnMut(Node<'a>)) {
    tree.walk(&mut visit);
}

/// Whether a function's body has a `yield`, outside the functions that it defines.
pub fn yields(body: &[Stmt]) -> bool {
    let (mut nested_end, mut found) = ((0, 0), false);
    body.walk(&mut |node| match node {
        Node::Stmt(Stmt {
            kind: StmtKind::FunctionDef { .. } | StmtKind::AsyncFunctionDef { .. },
            loc,
        })
        | Node::Expr(Expr { kind: ExprKind::Lambda { .. }, loc }) => {
            nested_end = nested_end.max((loc.end_lineno, loc.end_col_offset));
        }
        Node::Expr(Expr { kind: ExprKind::Yield { .. }, loc }) => {
            found |= (loc.lineno, loc.col_offset) >= nested_end;
        }
        _ => {}
    });
    found
}

trait Walk {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>));
}

macro_rules! define_walk {
    (
        enums { $($enum:ident = $_e:literal { $($unit:ident),* })* }
        sums { $($sum:ident = $_s:literal { $($case:ident { $($part:ident: $_p:ty),* },)* })* }
        located_sums {
            $($node:ident($kind:ident) = $_n:literal, end: $_end:ident {
                $($variant:ident $({ $($member:ident: $_m:ty),* })?,)*
            })*
        }
        products { $($product:ident = $_q:literal { $($field:ident: $_f:ty),* })* }
        located_products {
            $($located:ident = $_l:literal, end: $_last:ident { $($item:ident: $_i:ty),* })*
        }
    ) => {
        /// A part of a tree.
        #[derive(Clone, Copy)]
        pub enum Node<'a> {
            $($node(&'a $node),)*
            $($product(&'a $product),)*
            $($located(&'a $located),)*
            Identifier(&'a Identifier),
            Constant(&'a Constant),
            /// The name of a constructor, such as `For` or `Add`.
            Tag(&'static str),
            /// The length of a list or an option, or the value of a numeric field.
            Number(i64),
        }

        $(impl Walk for $enum {
            fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
                visit(Node::Tag(match self { $(Self::$unit => stringify!($unit)),* }));
            }
        })*
        $(impl Walk for $sum {
            fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
                match self { $(Self::$case { $($part),* } => { $($part.walk(visit);)* })* }
            }
        })*
        $(impl Walk for $node {
            fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
                visit(Node::$node(self));
                match &self.kind {
                    $($kind::$variant $({ $($member),* })? => {
                        visit(Node::Tag(stringify!($variant)));
                        $($($member.walk(visit);)*)?
                    })*
                }
            }
        })*
        $(impl Walk for $product {
            fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
                visit(Node::$product(self));
                $(self.$field.walk(visit);)*
            }
        })*
        $(impl Walk for $located {
            fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
                visit(Node::$located(self));
                $(self.$item.walk(visit);)*
            }
        })*
    };
}

pyspec_parser::with_ast_nodes!(define_walk);

impl<T: Walk> Walk for [T] {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
        visit(Node::Number(self.len() as i64));
        self.iter().for_each(|item| item.walk(visit));
    }
}

impl<T: Walk> Walk for Option<T> {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
        self.as_slice().walk(visit);
    }
}

impl<T: Walk> Walk for Box<T> {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
        T::walk(self, visit);
    }
}

impl Walk for Identifier {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
        visit(Node::Identifier(self));
    }
}

impl Walk for Constant {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
        visit(Node::Constant(self));
    }
}

impl Walk for i32 {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
        visit(Node::Number((*self).into()));
    }
}

/// A type comment, or the `u` before a string: neither has any effect.
impl Walk for Text {
    fn walk<'a>(&'a self, _: &mut dyn FnMut(Node<'a>)) {}
}

/// Accepts every name and encoding, and knows the escapes that source within a string needs.
struct PlainHost;

#[rustfmt::skip]
impl Host for PlainHost {
    fn filename(&self) -> String { "<program>".into() }
    fn program_text(&self, _: i32, _: Option<&str>) -> Option<String> { None }
    fn read_line(&self, _: bool) -> HostResult<Vec<u8>> { Ok(Vec::new()) }
    fn read_lines_from(&self, _: &[u8], _: &str) -> HostResult<()> { Ok(()) }
    fn decode(&self, bytes: &[u8], _: &str) -> HostResult<String> { Ok(String::from_utf8_lossy(bytes).into()) }
    fn unescape_str(&self, body: &[u8]) -> HostResult<Text> { Ok(unescape(body).into_iter().map(u32::from).collect()) }
    fn unescape_bytes(&self, body: &[u8]) -> HostResult<Vec<u8>> { Ok(unescape(body)) }
    fn describe(&self, _: &HostError) -> Option<(ErrorClass, String)> { None }
    fn warn(&self, _: Category, _: &str, _: i32) -> HostResult<Warned> { Ok(Warned::Passed) }
    fn is_identifier_char(&self, _: char, _: bool) -> bool { true }
    fn is_printable(&self, _: char) -> bool { true }
    fn is_space(&self, character: char) -> bool { character == ' ' }
    fn normalize(&self, name: &str) -> HostResult<Text> { Ok(name.into()) }
    fn int_max_str_digits(&self) -> usize { 0 }
    fn is_stack_exhausted(&self) -> bool { false }
    fn check_room(&self, _: usize) -> HostResult<()> { Ok(()) }
}

fn unescape(body: &[u8]) -> Vec<u8> {
    let (mut bytes, mut plain) = (body.iter().copied(), Vec::new());
    while let Some(byte) = bytes.next() {
        match (byte == b'\\').then(|| bytes.next()).flatten() {
            None => plain.push(byte),
            Some(b'\n') => {}
            Some(b'n') => plain.push(b'\n'),
            Some(b't') => plain.push(b'\t'),
            Some(quoted @ (b'\\' | b'\'' | b'"')) => plain.push(quoted),
            Some(other) => plain.extend([byte, other]),
        }
    }
    plain
}
