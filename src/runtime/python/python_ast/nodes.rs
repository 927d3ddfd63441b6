//! Gives each type of the parser's table its description and its two conversions.

use std::cell::OnceCell;

use pyspec_parser::ast::*;
use pyspec_parser::with_ast_nodes;

use super::classes::{Constructor, EndPosition, FieldType, Form, Sort};
use super::convert::{FromObject, Reader, ToObject};
use crate::kernel::{Global, Object};
use crate::python::errors::PyResult;

pub trait Node {
    fn sort() -> &'static Sort;
}

/// In the order of `Python.asdl`.
pub fn all_sorts() -> [&'static Sort; 19] {
    [
        Mod::sort(),
        Stmt::sort(),
        Expr::sort(),
        ExprContext::sort(),
        BoolOp::sort(),
        Operator::sort(),
        UnaryOp::sort(),
        CmpOp::sort(),
        Comprehension::sort(),
        ExceptHandler::sort(),
        Arguments::sort(),
        Arg::sort(),
        Keyword::sort(),
        Alias::sort(),
        WithItem::sort(),
        MatchCase::sort(),
        Pattern::sort(),
        TypeIgnore::sort(),
        TypeParam::sort(),
    ]
}

macro_rules! describe {
    ($node:ident = $name:literal, $form:ident, $end:expr, $($case:expr => { $($field:ident: $type:ty),* })*) => {
        impl Node for $node {
            fn sort() -> &'static Sort {
                static SORT: Sort = Sort {
                    name: $name,
                    form: Form::$form,
                    end: $end,
                    constructors: &[$(Constructor {
                        name: $case,
                        fields: &[$((stringify!($field), <$type as FromObject>::TYPE)),*],
                    }),*],
                    live: Global::new(OnceCell::new()),
                };
                &SORT
            }
        }
    };
}

/// Reads the constructor of `$kind` that `$object` is an instance of. Each has a function of its
/// own, which keeps the frames of this recursion small.
macro_rules! read_case {
    ($object:ident, $kind:ident, $($case:ident { $($field:ident),* })*) => {{
        let readers: &[fn(&mut Reader<'_>) -> PyResult<$kind>] = &[$(|_reader| {
            $(let $field = _reader.field()?;)*
            Ok($kind::$case { $($field: $field.required()?),* })
        }),*];
        let index = Self::sort().classify($object)?;
        readers[index](&mut Reader::new($object, &Self::sort().classes()[index])?)
    }};
}

macro_rules! write_case {
    ($value:expr, $location:expr, $kind:ident, $($case:ident { $($field:ident),* })*) => {{
        #[allow(clippy::enum_variant_names, reason = "the names are ASDL's")]
        enum Index { $($case),* }
        let classes = Self::sort().classes();
        match $value {
            $($kind::$case { $($field),* } => {
                classes[Index::$case as usize].instantiate(&[$($field),*], $location)
            })*
        }
    }};
}

macro_rules! conversions {
    ($node:ident = $name:literal, |$this:ident| $write:expr, |$object:ident| $read:expr) => {
        impl ToObject for $node {
            fn to_object(&self) -> PyResult<Object> {
                let $this = self;
                $write
            }
        }

        impl FromObject for $node {
            const TYPE: FieldType = FieldType::plain($name);

            fn from_object($object: &Object) -> PyResult<Option<Self>> {
                $read
            }
        }
    };
}

macro_rules! implement_nodes {
    (
        enums { $($enum:ident = $enum_name:literal { $($unit:ident),* })* }
        sums {
            $($sum:ident = $sum_name:literal {
                $($case:ident { $($case_field:ident: $case_type:ty),* },)*
            })*
        }
        located_sums {
            $($node:ident($kind:ident) = $node_name:literal, end: $node_end:ident {
                $($variant:ident $({ $($variant_field:ident: $variant_type:ty),* })?,)*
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
            describe!($enum = $enum_name, Enum, None, $(stringify!($unit) => {})*);
            conversions!(
                $enum = $enum_name,
                |this| Self::sort().classes()[*this as usize].instantiate(&[], None),
                |object| Ok(Some([$($enum::$unit),*][Self::sort().classify(object)?]))
            );
        )*
        $(
            describe!($sum = $sum_name, Sum, None,
                $(stringify!($case) => { $($case_field: $case_type),* })*);
            conversions!(
                $sum = $sum_name,
                |this| write_case!(this, None, $sum, $($case { $($case_field),* })*),
                |object| match object.is_none() {
                    true => Ok(None),
                    false => read_case!(object, $sum, $($case { $($case_field),* })*).map(Some),
                }
            );
        )*
        $(
            describe!($node = $node_name, Sum, Some(EndPosition::$node_end),
                $(stringify!($variant) => { $($($variant_field: $variant_type),*)? })*);
            conversions!(
                $node = $node_name,
                |this| write_case!(
                    &this.kind, Some(this.loc), $kind, $($variant { $($($variant_field),*)? })*
                ),
                |object| {
                    if object.is_none() {
                        return Ok(None);
                    }
                    let loc = Self::sort().read_location(object)?;
                    let kind = read_case!(object, $kind, $($variant { $($($variant_field),*)? })*);
                    Ok(Some(kind?.at(loc)))
                }
            );
        )*
        $(
            describe!($product = $product_name, Product, None, $product_name => { $($field: $type),* });
            conversions!(
                $product = $product_name,
                |this| Self::sort().classes()[0].instantiate(&[$(&this.$field),*], None),
                |object| {
                    let mut reader = Reader::new(object, &Self::sort().classes()[0])?;
                    $(let $field = reader.field()?;)*
                    Ok(Some(Self { $($field: $field.required()?),* }))
                }
            );
        )*
        $(
            describe!($located = $located_name, Product, Some(EndPosition::$located_end),
                $located_name => { $($located_field: $located_type),* });
            conversions!(
                $located = $located_name,
                |this| Self::sort().classes()[0]
                    .instantiate(&[$(&this.$located_field),*], Some(this.loc)),
                |object| {
                    let mut reader = Reader::new(object, &Self::sort().classes()[0])?;
                    $(let $located_field = reader.field()?;)*
                    let loc = Self::sort().read_location(object)?;
                    Ok(Some(Self { $($located_field: $located_field.required()?,)* loc }))
                }
            );
        )*
    };
}

with_ast_nodes!(implement_nodes);
