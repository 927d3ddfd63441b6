//! Pickling an array as its bytes, with a code that lets any other machine read them.

use pyspec_runtime::objects::floatobject::unpack4;
use pyspec_runtime::objects::longobject::ByteOrder::{self, Big, Little};
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::import::import_module_attr;

use super::descriptor::{DESCRIPTORS, Descriptor, Kind, character};
use super::methods::{array_tobytes, array_tolist};
use super::{ARRAY_TYPE, Array, construct};

/// What each machine format code stands for.
///
/// CPython: Modules/arraymodule.c:87 machine_format_code
#[rustfmt::skip]
const MACHINE_FORMATS: [(Kind, usize, ByteOrder); 22] = {
    use Kind::{Character, Float, Signed, Unsigned};
    [
        (Unsigned, 1, Little), (Signed, 1, Little),
        (Unsigned, 2, Little), (Unsigned, 2, Big), (Signed, 2, Little), (Signed, 2, Big),
        (Unsigned, 4, Little), (Unsigned, 4, Big), (Signed, 4, Little), (Signed, 4, Big),
        (Unsigned, 8, Little), (Unsigned, 8, Big), (Signed, 8, Little), (Signed, 8, Big),
        (Float, 4, Little), (Float, 4, Big), (Float, 8, Little), (Float, 8, Big),
        (Character, 2, Little), (Character, 2, Big), (Character, 4, Little), (Character, 4, Big),
    ]
};

/// CPython: Modules/arraymodule.c:2002 typecode_to_mformat_code
fn machine_format(descriptor: &Descriptor) -> (Kind, usize, ByteOrder) {
    (descriptor.kind, descriptor.size, Little)
}

/// The values of items that another kind of machine stored.
fn convert(bytes: &[u8], (kind, size, order): (Kind, usize, ByteOrder)) -> PyResult<Object> {
    // CPython asks for an even number of units of text.
    if !bytes.len().is_multiple_of(if kind == Kind::Character { 2 * size } else { size }) {
        return Err(value_error!("string length not a multiple of item size"));
    }
    if kind == Kind::Character {
        let encoding = format!("utf-{}-{}", 8 * size, if order == Big { "be" } else { "le" });
        return Ok(Str::decode(bytes, Some(&encoding), None)?.into());
    }
    let values = bytes.chunks(size).map(|item| match (kind, item) {
        (Kind::Float, &[a, b, c, d]) => unpack4([a, b, c, d], order).into(),
        (Kind::Float, _) => {
            f64::from_le_bytes(order.arrange(std::array::from_fn(|i| item[i]))).into()
        }
        _ => Object::from(Int::from_bytes(item, order, kind == Kind::Signed)),
    });
    Ok(List::new(values.collect()).into())
}

pub struct TypeCode(Ref<Str>);

impl FromArg<'_> for TypeCode {
    fn from_arg(arg: &Object, name: ArgName) -> PyResult<Self> {
        if !arg.is_instance::<Str>() {
            return Err(name.bad_argument("a unicode character", arg));
        }
        Ok(Self(Str::from_code_point(character(arg, "_array_reconstructor(): argument 2")?)))
    }
}

/// Makes an array again from its pickled form.
///
/// CPython: Modules/arraymodule.c:2156 array__array_reconstructor_impl
#[clinic(_array_reconstructor(arraytype, typecode, mformat_code, items, /))]
pub fn array_reconstructor(
    cls: &Object,
    code: TypeCode,
    format: i32,
    items: &Object,
) -> PyResult<Ref<Array>> {
    let Some(cls) = cls.downcast::<Type>() else {
        return Err(type_error!(
            "first argument must be a type object, not {:.200}",
            cls.type_name()
        ));
    };
    if !cls.is_subtype(ARRAY_TYPE.get()) {
        return Err(type_error!("{:.200} is not a subtype of array.array", cls.name()));
    }
    let Some(descriptor) = Descriptor::find(&code.0) else {
        return Err(value_error!("second argument must be a valid type code"));
    };
    let Some(&format) = MACHINE_FORMATS.get(format as usize) else {
        return Err(value_error!("third argument must be a valid machine format code."));
    };
    let Some(bytes) = items.downcast::<Bytes>() else {
        return Err(type_error!("fourth argument should be bytes, not {:.200}", items.type_name()));
    };
    if format == machine_format(descriptor) {
        return construct(cls, code.0.as_object(), Some(items));
    }
    // Integers keep their size, under whichever code has it here.
    let is_integer = matches!(format.0, Kind::Signed | Kind::Unsigned);
    let same_size =
        DESCRIPTORS.iter().rfind(|it| is_integer && (it.kind, it.size) == (format.0, format.1));
    construct(cls, &same_size.unwrap_or(descriptor).code.into(), Some(&convert(bytes, format)?))
}

/// Tells pickle how to make this array again.
///
/// ---
/// Before protocol 3, Python 2 may be the reader, and so it is given a list.
///
/// CPython: Modules/arraymodule.c:2364 array_array___reduce_ex___impl
#[clinic(__reduce_ex__(self, value, /), defining_class)]
pub fn array_reduce_ex(this: &Ref<Array>, protocol: &Object) -> PyResult<Object> {
    let reconstructor = import_module_attr("array", "_array_reconstructor")?;
    let Some(protocol) = protocol.downcast::<Int>() else {
        return Err(type_error!("__reduce_ex__ argument should be an integer"));
    };
    let (protocol, code) = (protocol.to_i64()?, this.descriptor.code);
    let state = this.as_object().get_optional_attr(id!(__dict__))?;
    if protocol < 3 {
        return Ok((this.ty(), (code, array_tolist(this)?), state).into());
    }
    let format = MACHINE_FORMATS.iter().position(|&it| it == machine_format(this.descriptor));
    Ok((reconstructor, (this.ty(), code, format, array_tobytes(this)?), state).into())
}
