//! The description of each ASDL type, and the Python classes that are made from it.

use std::cell::OnceCell;
use std::fmt;

use super::base::{AST_TYPE, AstNode};
use super::nodes::all_sorts;
use crate::objects::listobject::LIST_TYPE;
use crate::objects::longobject::INT_TYPE;
use crate::objects::typeobject::{OBJECT_TYPE, TYPE_TYPE};
use crate::objects::unicodeobject::STR_TYPE;
use crate::prelude::*;

/// An ASDL type, such as `expr`.
pub struct Sort {
    pub name: &'static str,
    pub form: Form,
    /// `None` if its nodes have no position.
    pub end: Option<EndPosition>,
    pub constructors: &'static [Constructor],
    pub live: Global<OnceCell<(Ref<Type>, Vec<Class>)>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A sum whose constructors have no fields, and one instance each.
    Enum,
    Sum,
    /// One constructor, which is the type itself.
    Product,
}

/// Whether a node has to have `end_lineno` and `end_col_offset`.
#[derive(Clone, Copy, PartialEq)]
pub enum EndPosition {
    Required,
    Optional,
}

pub struct Constructor {
    pub name: &'static str,
    /// The names are as Rust spells them.
    pub fields: &'static [(&'static str, FieldType)],
}

#[derive(Clone, Copy)]
pub struct FieldType {
    pub name: &'static str,
    pub is_optional: bool,
    pub is_list: bool,
}

impl FieldType {
    pub const fn plain(name: &'static str) -> Self {
        Self { name, is_optional: false, is_list: false }
    }

    /// The entry of `_field_types`.
    fn annotation(self) -> PyResult<Object> {
        let item = match all_sorts().into_iter().find(|sort| sort.name == self.name) {
            Some(sort) => sort.ty(),
            None if self.name == "int" => INT_TYPE.get(),
            None if self.name == "constant" => OBJECT_TYPE.get(),
            None => STR_TYPE.get(),
        };
        match self {
            Self { is_list: true, .. } => LIST_TYPE.get().as_object().get_item(item.as_object()),
            Self { is_optional: true, .. } => number::or(item.as_object(), &none()),
            _ => Ok(item.into()),
        }
    }
}

impl Constructor {
    fn fields(&self) -> impl Iterator<Item = (&'static str, FieldType)> {
        self.fields.iter().map(|&(name, ty)| (name.trim_start_matches("r#"), ty))
    }
}

/// As ASDL writes it.
impl fmt::Display for Constructor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |(name, ty): (&str, FieldType)| {
            let (optional, list) =
                (if ty.is_optional { "?" } else { "" }, if ty.is_list { "*" } else { "" });
            format!("{}{optional}{list} {name}", ty.name)
        };
        match self.fields().map(show).collect::<Vec<_>>().join(", ") {
            fields if fields.is_empty() => f.write_str(self.name),
            fields => write!(f, "{}({fields})", self.name),
        }
    }
}

/// The Python side of a [`Constructor`].
pub struct Class {
    constructor: &'static Constructor,
    pub ty: Ref<Type>,
    pub field_names: Vec<Ref<Str>>,
    /// The instance that the parser uses, for a member of an enum.
    pub singleton: Option<Object>,
}

pub fn position_names() -> [&'static Ref<Str>; 4] {
    [id!(lineno), id!(col_offset), id!(end_lineno), id!(end_col_offset)]
}

impl Class {
    fn new(sort: &Sort, constructor: &'static Constructor, base: &Ref<Type>) -> PyResult<Self> {
        let field_names: Vec<_> =
            constructor.fields().map(|(name, _)| Str::interned(name)).collect();
        let ty = make_type(constructor.name, base, &field_names, &constructor.to_string())?;
        if sort.form == Form::Product {
            sort.add_attributes(&ty)?;
        }
        for (name, (_, field)) in field_names.iter().zip(constructor.fields) {
            if field.is_optional && !field.is_list {
                ty.as_object().set_attr(name, &none())?;
            }
        }
        let singleton = (sort.form == Form::Enum).then(|| Ref::with_type(&ty, AstNode).into());
        Ok(Self { constructor, ty, field_names, singleton })
    }

    pub fn name(&self) -> &'static str {
        self.constructor.name
    }

    /// CPython: Python/Python-ast.c:817 add_ast_annotations
    fn add_annotations(&self) -> PyResult<()> {
        let annotations = Dict::new();
        for (name, (_, field)) in self.field_names.iter().zip(self.constructor.fields) {
            annotations.set(name, field.annotation()?)?;
        }
        self.ty.as_object().set_attr(id!(_field_types), annotations.as_object())?;
        self.ty.as_object().set_attr(id!(__annotations__), annotations.as_object())
    }
}

/// CPython: Python/Python-ast.c:5999 make_type
fn make_type(name: &str, base: &Ref<Type>, fields: &[Ref<Str>], doc: &str) -> PyResult<Ref<Type>> {
    let (namespace, fields) = (Dict::new(), Tuple::new(fields.iter().map(Ref::to_object)));
    namespace.set(id!(_fields), &fields)?;
    namespace.set(id!(__match_args__), fields)?;
    namespace.set(id!(__module__), id!(ast))?;
    namespace.set(id!(__doc__), doc)?;
    let ty = TYPE_TYPE.get().as_object().call(args![name, (base,), namespace])?;
    ty.into_downcast().map_err(|_| PyErr::bad_internal_call())
}

impl Sort {
    fn live(&self) -> &(Ref<Type>, Vec<Class>) {
        self.live.get().expect("`init_types` runs before any conversion")
    }

    pub fn ty(&self) -> &Ref<Type> {
        &self.live().0
    }

    /// One for each constructor, in order.
    pub fn classes(&self) -> &[Class] {
        &self.live().1
    }

    /// The type's definition, as ASDL writes it.
    fn definition(&self) -> String {
        let separator = match self.form {
            Form::Enum => " | ".to_owned(),
            _ => format!("\n{} | ", " ".repeat(self.name.len())),
        };
        let constructors: Vec<_> = self.constructors.iter().map(Constructor::to_string).collect();
        format!("{} = {}", self.name, constructors.join(&separator))
    }

    /// CPython: Python/Python-ast.c:6026 add_attributes
    fn add_attributes(&self, ty: &Ref<Type>) -> PyResult<()> {
        let names = position_names();
        let attributes =
            if self.end.is_some() { Tuple::new(names.map(Object::from)) } else { Tuple::empty() };
        ty.as_object().set_attr(id!(_attributes), attributes.as_object())
    }

    fn make_classes(&self) -> PyResult<(Ref<Type>, Vec<Class>)> {
        let mut base = AST_TYPE.get().clone();
        if self.form != Form::Product {
            base = make_type(self.name, &base, &[], &self.definition())?;
            self.add_attributes(&base)?;
        }
        let classes =
            self.constructors.iter().map(|constructor| Class::new(self, constructor, &base));
        let classes = classes.collect::<PyResult<Vec<_>>>()?;
        let ty = if self.form == Form::Product { classes[0].ty.clone() } else { base };
        if self.end == Some(EndPosition::Optional) {
            position_names()[2..]
                .iter()
                .try_for_each(|name| ty.as_object().set_attr(name, &none()))?;
        }
        Ok((ty, classes))
    }
}

/// Makes all the classes, unless that has been done.
///
/// CPython: Python/Python-ast.c:6163 init_types
pub fn init_types() -> PyResult<()> {
    static IS_DONE: Global<Cell<bool>> = Global::new(Cell::new(false));
    if IS_DONE.get() {
        return Ok(());
    }
    for sort in all_sorts().into_iter().filter(|sort| sort.live.get().is_none()) {
        let made = sort.make_classes()?;
        sort.live.get_or_init(|| made);
    }
    all_sorts().into_iter().flat_map(Sort::classes).try_for_each(Class::add_annotations)?;
    IS_DONE.set(true);
    Ok(())
}
