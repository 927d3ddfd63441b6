//! The conversions between the fields of a node and the attributes of its object.

use pyspec_parser::ast::{Constant, ExprKind, Identifier, Location, StmtKind, Text};

use super::base::AstNode;
use super::classes::{Class, EndPosition, FieldType, Sort, position_names};
use crate::prelude::*;
use crate::python::ast::{HOLE, none_in_list};
use crate::python::compile::headroom;
use crate::python::peg_api;

/// C's `ast2obj_*`.
pub trait ToObject {
    fn to_object(&self) -> PyResult<Object>;

    /// What an optional field of this type shows when it is empty.
    fn absent() -> Object
    where
        Self: Sized,
    {
        none()
    }
}

/// C's `obj2ast_*`. A result of `None` is C's null pointer, which a required field refuses only
/// after all fields of its node have been read.
pub trait FromObject: Sized {
    const TYPE: FieldType;

    fn from_object(object: &Object) -> PyResult<Option<Self>>;

    /// Converts an attribute, which the object may lack.
    fn from_attribute(value: Option<Object>, place: Place<'_>) -> PyResult<Option<Self>> {
        place.descend(&value.ok_or_else(|| place.missing())?)
    }
}

/// The field that is being read.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    owner: &'static str,
    field: &'a Ref<Str>,
}

impl Place<'_> {
    fn missing(self) -> PyErr {
        type_error!("required field \"{}\" missing from {}", self.field, self.owner)
    }

    fn check_depth(self) -> PyResult<()> {
        check_recursion("")
            .or_else(|_| check_recursion(&format!(" while traversing '{}' node", self.owner)))
    }

    fn descend<T: FromObject>(self, value: &Object) -> PyResult<Option<T>> {
        self.check_depth()?;
        T::from_object(value)
    }

    fn read<T: FromObject>(self, node: &Object) -> PyResult<Option<T>> {
        T::from_attribute(node.get_optional_attr(self.field)?, self)
    }

    /// Hands each item of a list to `convert`. A missing list is empty.
    fn each_item(
        self,
        list: Option<Object>,
        convert: &mut dyn FnMut(&Object) -> PyResult<()>,
    ) -> PyResult<()> {
        let (Self { owner, field }, Some(list)) = (self, list) else { return Ok(()) };
        let Some(list) = list.downcast::<List>() else {
            let found = list.ty().short_name();
            return Err(type_error!(
                "{owner} field \"{field}\" must be a list, not a {found:.200}"
            ));
        };
        let length = list.len();
        for item in list.iter() {
            convert(&item)?;
            if list.len() != length {
                return Err(error!(
                    RuntimeError,
                    "{owner} field \"{field}\" changed size during iteration"
                ));
            }
        }
        Ok(())
    }
}

/// A field that has been read, and may yet turn out to be empty.
pub struct Pending<'a, T>(Option<T>, Place<'a>);

impl<T> Pending<'_, T> {
    pub fn required(self) -> PyResult<T> {
        let Self(value, Place { owner, field }) = self;
        value.ok_or_else(|| value_error!("field '{field}' is required for {owner}"))
    }
}

/// Reads the fields of an object in order.
pub struct Reader<'a> {
    node: &'a Object,
    class: &'static Class,
    next: usize,
}

impl<'a> Reader<'a> {
    pub fn new(node: &'a Object, class: &'static Class) -> PyResult<Self> {
        headroom::count_step()?;
        Ok(Self { node, class, next: 0 })
    }

    pub fn field<T: FromObject>(&mut self) -> PyResult<Pending<'static, T>> {
        let place = Place { owner: self.class.name(), field: &self.class.field_names[self.next] };
        self.next += 1;
        Ok(Pending(place.read(self.node)?, place))
    }
}

impl Sort {
    /// The index of the constructor that `node` is an instance of.
    pub fn classify(&self, node: &Object) -> PyResult<usize> {
        if let Some(index) = self.classes().iter().position(|class| node.has_type(&class.ty)) {
            return Ok(index);
        }
        for (index, class) in self.classes().iter().enumerate() {
            if node.isinstance(class.ty.as_object())? {
                return Ok(index);
            }
        }
        Err(type_error!("expected some sort of {}, but got {}", self.name, node.repr()?))
    }

    /// An end that may be left out is the start.
    pub fn read_location(&self, node: &Object) -> PyResult<Location> {
        let mut numbers = [0; 4];
        for (index, field) in position_names().into_iter().enumerate() {
            let place = Place { owner: self.name, field };
            numbers[index] = if index >= 2 && self.end == Some(EndPosition::Optional) {
                place.read::<Option<i32>>(node)?.flatten().unwrap_or(numbers[index - 2])
            } else {
                Pending(place.read(node)?, place).required()?
            };
        }
        let [lineno, col_offset, end_lineno, end_col_offset] = numbers;
        Ok(Location { lineno, col_offset, end_lineno, end_col_offset })
    }
}

impl Class {
    /// Makes the object for a node, without calling `__init__`.
    pub fn instantiate(
        &self,
        fields: &[&dyn ToObject],
        location: Option<Location>,
    ) -> PyResult<Object> {
        if let Some(singleton) = &self.singleton {
            return Ok(singleton.clone());
        }
        check_recursion("during  ast construction")?;
        headroom::count_step()?;
        let node = Ref::with_type(&self.ty, AstNode).into_object();
        for (name, field) in self.field_names.iter().zip(fields) {
            node.set_attr(name, &field.to_object()?)?;
        }
        if let Some(Location { lineno, col_offset, end_lineno, end_col_offset }) = location {
            for (name, number) in
                position_names().into_iter().zip([lineno, col_offset, end_lineno, end_col_offset])
            {
                node.set_attr(name, &number.into())?;
            }
        }
        Ok(node)
    }
}

impl<T: ToObject> ToObject for Box<T> {
    fn to_object(&self) -> PyResult<Object> {
        T::to_object(self)
    }
}

impl<T: FromObject> FromObject for Box<T> {
    const TYPE: FieldType = T::TYPE;

    fn from_object(object: &Object) -> PyResult<Option<Self>> {
        Ok(T::from_object(object)?.map(Box::new))
    }
}

impl<T: ToObject> ToObject for Option<T> {
    fn to_object(&self) -> PyResult<Object> {
        self.as_ref().map_or_else(|| Ok(T::absent()), T::to_object)
    }
}

impl<T: FromObject> FromObject for Option<T> {
    const TYPE: FieldType = FieldType { is_optional: true, ..T::TYPE };

    fn from_object(object: &Object) -> PyResult<Option<Self>> {
        if object.is_none() { Ok(Some(None)) } else { T::from_object(object).map(Some) }
    }

    fn from_attribute(value: Option<Object>, place: Place<'_>) -> PyResult<Option<Self>> {
        place.descend(&value.into())
    }
}

impl<T: ToObject> ToObject for Vec<T> {
    /// CPython: Python/Python-ast.c:6047 ast2obj_list
    fn to_object(&self) -> PyResult<Object> {
        let mut items = Vec::with_capacity(self.len());
        for item in self {
            items.push(item.to_object()?);
        }
        Ok(List::new(items).into())
    }
}

impl<T: FromObject> FromObject for Vec<T> {
    const TYPE: FieldType = FieldType { is_list: true, ..T::TYPE };

    /// ASDL has no list of lists, so a list is always an attribute.
    fn from_object(_object: &Object) -> PyResult<Option<Self>> {
        Err(PyErr::bad_internal_call())
    }

    fn from_attribute(value: Option<Object>, place: Place<'_>) -> PyResult<Option<Self>> {
        let mut items = Vec::new();
        place.each_item(value, &mut |item| {
            items.push(place.descend(item)?.map_or_else(hole, Ok)?);
            Ok(())
        })?;
        Ok(Some(items))
    }
}

/// Stands in a list for `None`, until validation comes to it. Among other nodes than statements and
/// expressions, `None` crashes CPython.
fn hole<T: FromObject>() -> PyResult<T> {
    let stand_in = match T::TYPE.name {
        "stmt" => StmtKind::Pass.at(HOLE).to_object()?,
        "expr" => ExprKind::Constant { value: Constant::None, kind: None }.at(HOLE).to_object()?,
        _ => none(),
    };
    T::from_object(&stand_in)?.ok_or_else(|| none_in_list(T::TYPE.name))
}

impl ToObject for i32 {
    fn to_object(&self) -> PyResult<Object> {
        Ok((*self).into())
    }

    fn absent() -> Object {
        0.into()
    }
}

impl FromObject for i32 {
    const TYPE: FieldType = FieldType::plain("int");

    /// CPython: Python/Python-ast.c:6130 obj2ast_int
    fn from_object(object: &Object) -> PyResult<Option<Self>> {
        if !object.is_instance::<Int>() {
            return Err(value_error!("invalid integer value: {}", object.repr()?));
        }
        object.to_i32().map(Some)
    }
}

impl ToObject for Identifier {
    fn to_object(&self) -> PyResult<Object> {
        Ok(peg_api::identifier_to_str(self).into())
    }
}

impl FromObject for Identifier {
    const TYPE: FieldType = FieldType::plain("identifier");

    /// CPython: Python/Python-ast.c:6112 obj2ast_identifier
    fn from_object(object: &Object) -> PyResult<Option<Self>> {
        match object.downcast_exact::<Str>() {
            Some(name) => Ok(Some(Identifier::new(peg_api::text_from_str(name)))),
            None if object.is_none() => Ok(None),
            None => Err(type_error!("AST identifier must be of type str")),
        }
    }
}

impl ToObject for Text {
    fn to_object(&self) -> PyResult<Object> {
        Ok(peg_api::text_to_str(self).into())
    }
}

impl FromObject for Text {
    const TYPE: FieldType = FieldType::plain("string");

    /// CPython: Python/Python-ast.c:6121 obj2ast_string
    fn from_object(object: &Object) -> PyResult<Option<Self>> {
        match (object.downcast_exact::<Str>(), object.downcast_exact::<Bytes>()) {
            (Some(text), _) => Ok(Some(peg_api::text_from_str(text))),
            (_, Some(bytes)) => Ok(Some(bytes.iter().map(|&byte| u32::from(byte)).collect())),
            _ => Err(type_error!("AST string must be of type str")),
        }
    }
}

impl ToObject for Constant {
    fn to_object(&self) -> PyResult<Object> {
        Ok(peg_api::constant_to_object(self))
    }
}

impl FromObject for Constant {
    const TYPE: FieldType = FieldType::plain("constant");

    /// CPython: Python/Python-ast.c:6102 obj2ast_constant
    fn from_object(object: &Object) -> PyResult<Option<Self>> {
        Ok(Some(peg_api::constant_from_object(object)))
    }
}
