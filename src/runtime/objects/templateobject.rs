//! `string.templatelib.Template`: what a t-string evaluates to.
//!
//! Strings and interpolations alternate, starting and ending with a string, which may be empty.

use crate::objects::genericaliasobject::class_getitem;
use crate::objects::interpolationobject::Interpolation;
use crate::objects::object::self_iter;
use crate::prelude::*;
use crate::python::import::import_module_attr;

#[derive(Trace)]
pub struct Template {
    strings: Ref<Tuple>,
    interpolations: Ref<Tuple>,
}

impl Template {
    /// CPython: Objects/templateobject.c:405 _PyTemplate_Build
    pub fn build(strings: Ref<Tuple>, interpolations: Ref<Tuple>) -> Ref<Template> {
        Ref::new(Self { strings, interpolations })
    }

    /// Joins neighbouring strings, and puts an empty one wherever a string is missing.
    fn from_parts<'a>(parts: impl IntoIterator<Item = &'a Object>) -> PyResult<Ref<Template>> {
        let (mut strings, mut interpolations) = (Vec::new(), Vec::new());
        let mut pending: Option<Ref<Str>> = None;
        for part in parts {
            if let Some(text) = part.downcast::<Str>() {
                pending = Some(pending.map_or_else(|| Ok(text.clone()), |it| it.concat(text))?);
            } else if part.is_exact::<Interpolation>() {
                strings.push(pending.take().unwrap_or_else(Str::empty).into());
                interpolations.push(part.clone());
            } else {
                return Err(type_error!(
                    "Template.__new__ *args need to be of type 'str' or 'Interpolation', got {}",
                    part.ty().fully_qualified_name()?
                ));
            }
        }
        strings.push(pending.unwrap_or_else(Str::empty).into());
        Ok(Self::build(Tuple::new(strings), Tuple::new(interpolations)))
    }

    /// A string at an even position, and an interpolation at an odd one.
    fn part(&self, position: usize) -> Option<&Object> {
        [&self.strings, &self.interpolations][position % 2].get(position / 2)
    }

    fn parts(&self) -> impl Iterator<Item = &Object> {
        (0..).map_while(|position| self.part(position))
    }
}

#[derive(Trace)]
struct TemplateIterator {
    template: Ref<Template>,
    position: Cell<usize>,
}

/// Skips the empty strings.
///
/// CPython: Objects/templateobject.c:19 templateiter_next
#[slot]
fn templateiter_next(this: &TemplateIterator) -> Option<Object> {
    loop {
        let part = this.template.part(this.position.get())?;
        this.position.update(|position| position + 1);
        if !part.downcast::<Str>().is_some_and(|text| text.is_empty()) {
            return Some(part.clone());
        }
    }
}

/// Yields a template's interpolations and its strings that are not empty, in order.
///
/// CPython: Objects/templateobject.c:67 _PyTemplateIter_Type
#[builtin_type(TemplateIterator)]
pub static TEMPLATE_ITERATOR_TYPE: BuiltinType = TypeSpec {
    name: "string.templatelib.TemplateIter",
    basicsize: 40,
    flags: HAVE_GC | DISALLOW_INSTANTIATION,
    tp_iter: self_iter,
    tp_iternext: templateiter_next,
};

/// CPython: Objects/templateobject.c:93 template_new
#[slot]
fn template_new(_cls: &Object, args: Args<'_>) -> PyResult<Ref<Template>> {
    if args.has_keywords() {
        return Err(type_error!("Template.__new__ only accepts *args arguments"));
    }
    Template::from_parts(args.values)
}

/// CPython: Objects/templateobject.c:212 template_repr
#[slot]
fn template_repr(this: &Template) -> PyResult<Ref<Str>> {
    let strings = this.strings.as_object().repr()?;
    let interpolations = this.interpolations.as_object().repr()?;
    try_format!("Template(strings={strings}, interpolations={interpolations})")
}

/// CPython: Objects/templateobject.c:222 template_iter
#[slot]
fn template_iter(this: &Ref<Template>) -> Object {
    Ref::new(TemplateIterator { template: this.clone(), position: Cell::new(0) }).into()
}

/// CPython: Objects/templateobject.c:302 _PyTemplate_Concat
#[slot]
fn template_concat(this: &Template, other: &Object) -> PyResult<Ref<Template>> {
    let Some(other) = other.downcast::<Template>() else {
        let (name, found) = (TEMPLATE_TYPE.spec.name, other.ty().fully_qualified_name()?);
        return Err(type_error!("can only concatenate {name} (not \"{found}\") to {name}"));
    };
    Template::from_parts(this.parts().chain(other.parts()))
}

/// The value of each interpolation.
///
/// CPython: Objects/templateobject.c:315 template_values_get
#[slot]
fn template_values(this: &Template) -> Ref<Tuple> {
    let value = |part: &Object| part.downcast::<Interpolation>().map(|it| &it.value).into();
    Tuple::new(this.interpolations.iter().map(value))
}

/// CPython: Objects/templateobject.c:350 template_reduce
#[clinic(__reduce__(self))]
fn template_reduce(this: &Template) -> PyResult<Object> {
    let unpickle = import_module_attr("string.templatelib", "_template_unpickle")?;
    Ok((unpickle, (&this.strings, &this.interpolations)).into())
}

/// The fixed strings and the interpolations of a t-string, not yet put together.
///
/// CPython: Objects/templateobject.c:383 _PyTemplate_Type
#[builtin_type(Template)]
pub static TEMPLATE_TYPE: BuiltinType = TypeSpec {
    name: "string.templatelib.Template",
    basicsize: 32,
    flags: HAVE_GC,
    tp_repr: template_repr,
    tp_iter: template_iter,
    tp_new: template_new,
    sq_concat: template_concat,
    methods: [template_reduce, class_getitem],
    members: [
        readonly("strings", |this| &this.strings, "The literal parts."),
        readonly("interpolations", |this| &this.interpolations, "What stands between them."),
    ],
    getset: [("values", template_values)],
};
