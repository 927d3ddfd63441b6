//! Shows a value in a few characters, without running any Python code and without addresses.

use pyspec_runtime::objects::cellobject::CellObject;
use pyspec_runtime::objects::classobject::Method;
use pyspec_runtime::objects::codeobject::Code;
use pyspec_runtime::objects::complexobject::Complex;
use pyspec_runtime::objects::descrobject::{MethodDescriptor, WrapperDescriptor};
use pyspec_runtime::objects::funcobject::Function;
use pyspec_runtime::objects::genobject::Generator;
use pyspec_runtime::objects::methodobject::BuiltinFunction;
use pyspec_runtime::objects::rangeobject::Range;
use pyspec_runtime::objects::setobject::Set;
use pyspec_runtime::objects::sliceobject::Slice;
use pyspec_runtime::prelude::*;

/// The most characters of a string, items of a container and operands of a stack that are shown.
const CHARACTERS: usize = 40;
const ITEMS: usize = 6;
const OPERANDS: usize = 24;

/// Deepest first.
pub fn stack(operands: &[Option<Object>]) -> Vec<String> {
    let hidden = operands.len().saturating_sub(OPERANDS);
    let shown = operands[hidden..].iter().map(|it| it.as_ref().map_or("NULL".into(), value));
    (hidden > 0).then(|| format!("… {hidden} more")).into_iter().chain(shown).collect()
}

pub fn value(object: &Object) -> String {
    nested(object, 2)
}

/// `depth` is how many more levels of containers are opened.
fn nested(object: &Object, depth: usize) -> String {
    let shown =
        scalar(object).or_else(|| container(object, depth)).or_else(|| named(object, depth));
    shown.unwrap_or_else(|| format!("<{} object>", clip(&object.type_name())))
}

pub fn clip(text: &str) -> String {
    match text.char_indices().nth(2 * CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

fn scalar(object: &Object) -> Option<String> {
    let repr = |object: &Object| object.repr().ok().map(|it| it.to_string());
    let start_of = |length: usize| {
        let slice = Slice::new(none(), CHARACTERS.into(), none());
        let start = object.get_item(slice.as_object()).ok()?;
        Some(repr(&start)? + if length > CHARACTERS { "…" } else { "" })
    };
    if let Some(text) = object.downcast_exact::<Str>() {
        start_of(text.len())
    } else if let Some(bytes) = object.downcast_exact::<Bytes>() {
        start_of(bytes.len())
    } else if let Some(Int::Big(big)) = object.downcast_exact::<Int>().map(|it| &**it)
        && big.bits() > 128
    {
        Some(format!("<int of {} bits>", big.bits()))
    } else {
        let is_singleton =
            object.is_none() || object.is_not_implemented() || object.is(&ellipsis());
        let is_number = object.is_exact::<Int>()
            || object.as_bool().is_some()
            || object.is_exact::<Float>()
            || object.is_exact::<Complex>();
        repr(Some(object).filter(|_| is_singleton || is_number)?)
    }
}

fn container(object: &Object, depth: usize) -> Option<String> {
    let show = |item: &Object| nested(item, depth - 1);
    let join = |length: usize, items: &mut dyn Iterator<Item = String>| {
        let count = if depth == 0 { 0 } else { ITEMS };
        items.take(count).chain((length > count).then(|| "…".into())).collect::<Vec<_>>().join(", ")
    };
    Some(if let Some(tuple) = object.downcast_exact::<Tuple>() {
        let comma = if tuple.len() == 1 { "," } else { "" };
        format!("({}{comma})", join(tuple.len(), &mut tuple.iter().map(show)))
    } else if let Some(list) = object.downcast_exact::<List>() {
        format!("[{}]", join(list.len(), &mut list.iter().map(|it| show(&it))))
    } else if let Some(dict) = object.downcast_exact::<Dict>() {
        let mut entries =
            dict.iter().map(|(key, value)| format!("{}: {}", show(&key), show(&value)));
        format!("{{{}}}", join(dict.len(), &mut entries))
    } else if let Some(set) = object.as_exact_set() {
        let items = join(set.len(), &mut set.iter().map(|it| show(&it)));
        match set.len() {
            0 => format!("{}()", object.type_name()),
            _ if object.is_exact::<Set>() => format!("{{{items}}}"),
            _ => format!("frozenset({{{items}}})"),
        }
    } else if let Some(exception) = object.downcast::<BaseException>() {
        let args = exception.args.get();
        format!("{}({})", clip(&object.type_name()), join(args.len(), &mut args.iter().map(show)))
    } else if let Some(slice) = object.downcast::<Slice>() {
        format!(
            "slice({})",
            join(3, &mut [&slice.start, &slice.stop, &slice.step].into_iter().map(show))
        )
    } else {
        let range = object.downcast::<Range>()?;
        let count = if range.step.small() == Some(1) { 2 } else { 3 };
        let bounds = [&range.start, &range.stop, &range.step].map(|it| nested(it.as_object(), 0));
        format!("range({})", bounds[..count].join(", "))
    })
}

fn named(object: &Object, depth: usize) -> Option<String> {
    let inner =
        |object: &Object| depth.checked_sub(1).map_or("…".into(), |it| nested(object, it));
    let (kind, name) = if let Some(function) = object.downcast::<Function>() {
        ("function".into(), function.qualname.get().to_string())
    } else if let Some(function) = object.downcast::<BuiltinFunction>() {
        ("built-in".into(), function.def.name.into())
    } else if let Some(ty) = object.downcast::<Type>() {
        ("class".into(), ty.name().to_string())
    } else if let Some(code) = object.downcast::<Code>() {
        ("code".into(), code.qualname.to_string())
    } else if let Some(generator) = object.downcast::<Generator>() {
        (object.type_name().to_string(), generator.qualname.get().to_string())
    } else if let Some(method) = object.downcast::<MethodDescriptor>() {
        ("method".into(), format!("{}.{}", method.common.owner.name(), method.common.name))
    } else if let Some(wrapper) = object.downcast::<WrapperDescriptor>() {
        ("slot wrapper".into(), format!("{}.{}", wrapper.common.owner.name(), wrapper.common.name))
    } else if let Some(method) = object.downcast::<Method>() {
        ("bound".into(), format!("{} of {}", inner(&method.function), inner(&method.receiver)))
    } else if let Some(cell) = object.downcast::<CellObject>() {
        ("cell".into(), cell.contents.get().map_or("(empty)".into(), |it| inner(&it)))
    } else {
        // A look-up by hash could meet a key with an `__eq__` of its own.
        let mut attributes = object.downcast::<Module>()?.dict.iter();
        let (_, name) = attributes.find(|(key, _)| key.is(id!(__name__)))?;
        ("module".into(), name.downcast::<Str>()?.to_string())
    };
    Some(format!("<{kind} {}>", clip(&name)))
}
