//! The abstract syntax tree, with the names of `Parser/Python.asdl`.
//!
//! The node types are generated from the table in `nodes.rs`. A sum type with a position is a
//! struct of `kind` and `loc`; a product type with a position has `loc` as its last field.

mod nodes;
mod text;

use std::any::Any;
use std::mem;
use std::rc::Rc;

use num_bigint::BigInt;
pub use text::{Identifier, Text, TextBuilder};

/// Where a node lies. Lines count from 1; columns are offsets into the line's UTF-8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Location {
    pub lineno: i32,
    pub col_offset: i32,
    pub end_lineno: i32,
    pub end_col_offset: i32,
}

impl Location {
    /// The position of what no source text stands for.
    pub const NONE: Self = Self { lineno: -1, col_offset: -1, end_lineno: -1, end_col_offset: -1 };

    /// From the start of `self` to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { end_lineno: last.end_lineno, end_col_offset: last.end_col_offset, ..self }
    }
}

/// ASDL's `constant`.
#[derive(Clone, Debug)]
pub enum Constant {
    None,
    Ellipsis,
    Bool(bool),
    Int(BigInt),
    Float(f64),
    Complex {
        real: f64,
        imag: f64,
    },
    Str(Text),
    Bytes(Rc<[u8]>),
    /// Any other object of the runtime, such as a tuple or a frozenset. No literal makes one.
    Foreign(Rc<dyn Any>),
}

macro_rules! define_nodes {
    (
        enums { $($enum:ident = $enum_name:literal { $($unit:ident),* })* }
        sums { $($sum:ident = $sum_name:literal { $($case:ident $case_fields:tt,)* })* }
        located_sums {
            $($node:ident($kind:ident) = $node_name:literal, end: $node_end:ident {
                $($variant:ident $({ $($variant_fields:tt)* })?,)*
            })*
        }
        products { $($product:ident = $product_name:literal { $($field:ident: $type:ty),* })* }
        located_products {
            $($located:ident = $located_name:literal, end: $located_end:ident {
                $($located_field:ident: $located_type:ty),*
            })*
        }
    ) => {
        $(
            #[doc = concat!("ASDL's `", $enum_name, "`.")]
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $enum { $($unit),* }
        )*
        $(
            #[doc = concat!("ASDL's `", $sum_name, "`.")]
            #[derive(Clone, Debug)]
            pub enum $sum { $($case $case_fields),* }
        )*
        $(
            #[doc = concat!("ASDL's `", $node_name, "`.")]
            #[derive(Clone, Debug)]
            pub struct $node { pub kind: $kind, pub loc: Location }

            #[doc = concat!("The constructors of ASDL's `", $node_name, "`.")]
            #[derive(Clone, Debug)]
            pub enum $kind { $($variant $({ $($variant_fields)* })?),* }

            impl $kind {
                /// Makes a node by giving it a position.
                pub fn at(self, loc: Location) -> $node {
                    $node { kind: self, loc }
                }
            }
        )*
        $(
            #[doc = concat!("ASDL's `", $product_name, "`.")]
            #[derive(Clone, Debug)]
            pub struct $product { $(pub $field: $type),* }
        )*
        $(
            #[doc = concat!("ASDL's `", $located_name, "`.")]
            #[derive(Clone, Debug)]
            pub struct $located { $(pub $located_field: $located_type,)* pub loc: Location }
        )*
    };
}

crate::with_ast_nodes!(define_nodes);

impl Arguments {
    /// CPython: Parser/action_helpers.c:696 _PyPegen_empty_arguments
    pub const EMPTY: Self = Self {
        posonlyargs: Vec::new(),
        args: Vec::new(),
        vararg: None,
        kwonlyargs: Vec::new(),
        kw_defaults: Vec::new(),
        kwarg: None,
        defaults: Vec::new(),
    };
}

impl Expr {
    /// Moves the kind out, which a pattern cannot do to a type with `Drop`.
    pub fn into_kind(mut self) -> ExprKind {
        self.take_kind()
    }

    /// Moves the node out, and leaves the constant `None` in its place.
    pub fn take(&mut self) -> Expr {
        self.take_kind().at(self.loc)
    }

    fn take_kind(&mut self) -> ExprKind {
        mem::replace(&mut self.kind, ExprKind::Constant { value: Constant::None, kind: None })
    }
}

impl ExprKind {
    /// The child that a left-recursive rule of the grammar produced.
    fn left_child(&mut self) -> Option<&mut Expr> {
        match self {
            Self::BinOp { left: child, .. }
            | Self::Call { func: child, .. }
            | Self::Attribute { value: child, .. }
            | Self::Subscript { value: child, .. } => Some(child),
            _ => None,
        }
    }

    /// Moves out what lies three left children down. Most chains are shorter.
    fn take_long_chain(&mut self) -> Option<Self> {
        self.left_child()?.kind.left_child()?.kind.left_child().map(Expr::take_kind)
    }
}

/// A chain such as `x + x + …` is built by a loop, to any depth, so it is dropped by one. Every
/// other kind of depth is built by recursion that checks the stack, in frames larger than a drop's.
impl Drop for Expr {
    fn drop(&mut self) {
        let mut next = self.kind.take_long_chain();
        while let Some(mut kind) = next {
            next = kind.take_long_chain();
        }
    }
}
