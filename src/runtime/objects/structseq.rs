//! Struct sequences: tuples with named items, such as `os.stat_result` and `sys.flags`.
//!
//! Some have further values that only their names reach. Those are kept in fixed fields.

use std::iter;

use crate::declare::{Getter, MemberDef, MethodDef, Place};
use crate::objects::iterobject::state_index;
use crate::objects::tupleobject::TUPLE_TYPE;
use crate::objects::unicodeobject::StrWriter;
use crate::prelude::*;

/// Declares a built-in struct sequence.
///
/// ```text
/// struct_sequence! {
///     /// The type's `__doc__`.
///     pub static STAT_RESULT_TYPE = "os.stat_result" {
///         items: ["st_mode: Its `__doc__`.", "st_ino", ""], // An empty name is an unnamed item.
///         hidden: ["st_atime"],
///         tp_new: statresult_new, // Optional, as is any further entry of a `TypeSpec`.
///         flags: HEAPTYPE,
///     }
/// }
/// ```
#[macro_export]
macro_rules! struct_sequence {
    ($(#[$($doc:tt)*])* $vis:vis static $ty:ident = $name:literal {
        items: $items:tt, hidden: $hidden:tt, tp_new: $($rest:tt)*
    }) => {
        $(#[$($doc)*])*
        #[builtin_type(shares = Tuple)]
        $vis static $ty: BuiltinType = TypeSpec {
            name: $name,
            base: $crate::objects::tupleobject::TUPLE_TYPE,
            basicsize: 32 + 8 * <[&str]>::len(&$hidden),
            itemsize: 8,
            fields: <[&str]>::len(&$hidden) as u32,
            tp_repr: $crate::objects::structseq::structseq_repr,
            methods: $crate::objects::structseq::METHODS,
            members: &const {
                use $crate::objects::structseq::{count_named, members};
                members::<{ count_named(&$items) + count_named(&$hidden) }>(&$items, &$hidden)
            },
            populate: |_, dict| $crate::objects::structseq::populate(dict, &$items, &$hidden),
            tp_new: $($rest)*
        };
    };
    ($(#[$($doc:tt)*])* $vis:vis static $ty:ident = $name:literal {
        items: $items:tt, hidden: $hidden:tt, $($rest:tt)*
    }) => {
        $crate::struct_sequence! {
            $(#[$($doc)*])*
            $vis static $ty = $name {
                items: $items,
                hidden: $hidden,
                tp_new: $crate::objects::structseq::structseq_new,
                $($rest)*
            }
        }
    };
}

pub const METHODS: &[MethodDef] = &[structseq_reduce::DEF, structseq_replace::DEF];

/// CPython: Objects/structseq.c:465 count_members
pub const fn count_named(names: &[&str]) -> usize {
    match names {
        [] => 0,
        [name, rest @ ..] => !name.is_empty() as usize + count_named(rest),
    }
}

macro_rules! item_getters {
    ($($index:literal)*) => { &[$(|object| Ok(item(object, $index))),*] };
}

const ITEM_GETTERS: &[Getter] =
    item_getters!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23);

fn item(object: &Object, index: usize) -> Object {
    object.downcast::<Tuple>().and_then(|tuple| tuple.get(index)).into()
}

/// Divides `"name: docstring"`.
const fn name_and_doc(declaration: &'static str) -> (&'static str, Option<&'static str>) {
    let mut end = 0;
    while end < declaration.len() && declaration.as_bytes()[end] != b':' {
        end += 1;
    }
    let (name, rest) = declaration.split_at(end);
    (name, if rest.is_empty() { None } else { Some(rest.split_at(": ".len()).1) })
}

const fn member(declaration: &'static str, place: Place) -> MemberDef {
    let (name, doc) = name_and_doc(declaration);
    MemberDef { doc, ..MemberDef::readonly(name, place) }
}

/// One member for each of the `N` names that are not empty.
///
/// CPython: Objects/structseq.c:535 initialize_members
pub const fn members<const N: usize>(
    items: &[&'static str],
    hidden: &[&'static str],
) -> [MemberDef; N] {
    let mut members = [MemberDef::readonly("", Place::Fixed(0)); N];
    let (mut index, mut count) = (0_usize, 0);
    while count < N {
        members[count] = match index.checked_sub(items.len()) {
            None => member(items[index], Place::Computed(ITEM_GETTERS[index])),
            Some(field) => member(hidden[field], Place::Fixed(field)),
        };
        count += !members[count].name.is_empty() as usize;
        index += 1;
    }
    members
}

/// CPython: Objects/structseq.c:478 initialize_structseq_dict
pub fn populate(dict: &Dict, items: &[&'static str], hidden: &[&str]) -> PyResult<()> {
    let named = items.iter().map(|item| name_and_doc(item).0).filter(|name| !name.is_empty());
    let named: Vec<Object> = named.map(|name| Str::interned(name).into()).collect();
    dict.set(id!(n_sequence_fields), items.len())?;
    dict.set(id!(n_fields), items.len() + hidden.len())?;
    dict.set(id!(n_unnamed_fields), items.len() - named.len())?;
    dict.set(id!(__match_args__), Tuple::new(named))
}

/// The named items and then the hidden values, of the built-in type that `ty` is or derives from.
fn members_of(ty: &Ref<Type>) -> &'static [MemberDef] {
    let builtin = iter::successors(Some(ty.clone()), |ty| ty.base()).find_map(|ty| ty.builtin);
    builtin.map_or(&[], |builtin| builtin.spec.members)
}

/// The items, if the object is a struct sequence.
pub(crate) fn items_of(object: &Object) -> Option<&[Object]> {
    let tuple = object.downcast::<Tuple>()?;
    (!members_of(&tuple.ty()).is_empty()).then(|| &tuple[..])
}

fn hidden_names(ty: &Ref<Type>) -> impl Iterator<Item = &'static str> + use<> {
    members_of(ty).iter().filter(|it| matches!(it.place, Place::Fixed(_))).map(|it| it.name)
}

fn hidden_values(object: &Object) -> impl Iterator<Item = Object> {
    object.fields().iter().map(|field| field.get().into())
}

/// CPython: Objects/structseq.c:28 get_type_attr_as_size
fn size_attribute(ty: &Ref<Type>, name: &Ref<Str>) -> PyResult<usize> {
    let size = ty.dict().get(name.as_object())?;
    let size =
        size.ok_or_else(|| type_error!("Missed attribute '{name}' of type {}", ty.name()))?;
    Ok(state_index(&size)?.max(0) as usize)
}

/// CPython: Objects/structseq.c:61 PyStructSequence_New
fn build(ty: &Ref<Type>, values: &[Object], visible: usize) -> Ref<Tuple> {
    let (items, hidden) = values.split_at(visible.min(values.len()));
    let result = Tuple::with_type(ty, items);
    for (field, value) in result.as_object().fields().iter().zip(hidden) {
        field.set(Some(value.clone()));
    }
    result
}

/// Makes an instance from its items, followed by all its hidden values.
pub fn new(
    ty: &'static BuiltinType,
    values: impl IntoIterator<Item = Object, IntoIter: ExactSizeIterator>,
) -> Ref<Tuple> {
    let values: Vec<Object> = values.into_iter().collect();
    build(ty.get(), &values, values.len() - ty.spec.fields as usize)
}

/// Hidden values come from the rest of the sequence, then from `dict`, and are otherwise `None`.
///
/// CPython: Objects/structseq.c:163 structseq_new_impl
#[clinic(structseq(cls, sequence, dict=?), new = TUPLE_TYPE, signature = None)]
pub fn structseq_new(
    cls: &Ref<Type>,
    sequence: &Object,
    dict: Option<&Object>,
) -> PyResult<Ref<Tuple>> {
    let (least, most) =
        (size_attribute(cls, id!(n_sequence_fields))?, size_attribute(cls, id!(n_fields))?);
    let mut values = sequence::fast(sequence, "constructor requires a sequence")?.to_vec();
    let (name, given) = (cls.name(), values.len());
    let not_a_dict = || type_error!("{name:.500}() takes a dict as second arg, if any");
    let dict = dict.map(|dict| dict.downcast::<Dict>().ok_or_else(not_a_dict)).transpose()?;
    if !(least..=most).contains(&given) {
        let expected = match given {
            _ if least == most => format!("a {least}"),
            _ if given < least => format!("an at least {least}"),
            _ => format!("an at most {most}"),
        };
        return Err(type_error!(
            "{name:.500}() takes {expected}-sequence ({given}-sequence given)"
        ));
    }
    let mut found = 0;
    for field in hidden_names(cls).skip(given - least) {
        let value = dict.map_or(Ok(None), |dict| dict.get(&field.into()))?;
        if value.is_some() {
            found += 1;
        }
        values.push(value.into());
    }
    if dict.is_some_and(|dict| dict.len() > found) {
        return Err(type_error!("{name:.500}() got duplicate or unexpected field name(s)"));
    }
    Ok(build(cls, &values, least))
}

/// An unnamed item is shown under the next name that there is.
///
/// CPython: Objects/structseq.c:270 structseq_repr
#[slot]
pub fn structseq_repr(this: &Ref<Tuple>) -> PyResult<Ref<Str>> {
    let (ty, mut writer) = (this.ty(), StrWriter::new());
    writer.push_str(&ty.name());
    writer.push_str("(");
    for (index, (member, value)) in members_of(&ty).iter().zip(this.iter()).enumerate() {
        writer.push_str(if index > 0 { ", " } else { "" });
        writer.push_str(member.name);
        writer.push_str("=");
        writer.push_string(&value.repr()?);
    }
    writer.push_str(")");
    writer.try_finish()
}

/// CPython: Objects/structseq.c:339 structseq_reduce
#[clinic(__reduce__(self, /))]
fn structseq_reduce(this: &Ref<Tuple>) -> PyResult<Object> {
    let hidden = Dict::new();
    for (name, value) in hidden_names(&this.ty()).zip(hidden_values(this.as_object())) {
        hidden.set(Str::interned(name), value)?;
    }
    Ok((this.ty(), (Tuple::from_slice(this), hidden)).into())
}

/// A copy in which the given fields have new values.
///
/// CPython: Objects/structseq.c:385 structseq_replace
#[clinic(__replace__(self, ..), varargs, signature = "($self, /, **changes)")]
fn structseq_replace(this: &Ref<Tuple>, args: Args<'_>) -> PyResult<Ref<Tuple>> {
    if !args.positional().is_empty() {
        return Err(type_error!("__replace__() takes no positional arguments"));
    }
    let ty = this.ty();
    if size_attribute(&ty, id!(n_unnamed_fields))? > 0 {
        let name = ty.name();
        return Err(type_error!(
            "__replace__() is not supported for {name:.500} because it has unnamed field(s)"
        ));
    }
    let changes = args.keywords().to_dict()?;
    let mut values: Vec<Object> =
        this.iter().cloned().chain(hidden_values(this.as_object())).collect();
    for (member, value) in members_of(&ty).iter().zip(&mut values) {
        if let Some(replacement) = changes.pop(&member.name.into())? {
            *value = replacement;
        }
    }
    if !changes.is_empty() {
        let names = changes.keys().as_object().repr()?;
        return Err(type_error!("Got unexpected field name(s): {names}"));
    }
    Ok(build(&ty, &values, this.len()))
}
