//! Replacement strings, as `re` has parsed them into literals and references to groups.

use pyspec_runtime::prelude::*;
use pyspec_runtime::python::import;

use super::matched::Match;
use super::pattern::Pattern;
use super::subject;

/// CPython: Modules/_sre/sre.h:60 TemplateObject
#[derive(Trace)]
pub struct Template {
    head: Object,
    /// Each group with the literal after it, unless that is empty.
    items: Vec<(usize, Option<Object>)>,
}

impl Template {
    /// Asks `re`, which caches the result.
    ///
    /// CPython: Modules/_sre/sre.c:1165 compile_template
    pub fn compile(pattern: &Ref<Pattern>, source: &Object) -> PyResult<Ref<Self>> {
        static COMPILER: Global<Field<Option<Object>>> = Global::new(Field::new(None));
        let compiler = COMPILER
            .get()
            .map_or_else(|| import::import_module_attr("re", "_compile_template"), Ok)?;
        COMPILER.set(Some(compiler.clone()));
        let compiled = match compiler.call(args![pattern, source]) {
            // The cache needs a key that can be hashed, which a plain copy is.
            Err(error) if error.matches(&exc::TypeError) => {
                compiler.call(args![pattern, plain_copy(source)?.ok_or(error)?])?
            }
            outcome => outcome?,
        };
        compiled.into_downcast().map_err(|other| {
            let found = other.type_name();
            error!(RuntimeError, "the result of compiling a replacement string is {found:.200}")
        })
    }

    /// The whole replacement, if it refers to no group.
    pub fn as_literal(&self) -> Option<&Object> {
        self.items.is_empty().then_some(&self.head)
    }

    /// A group that took no part in the match stands for nothing.
    ///
    /// CPython: Modules/_sre/sre.c:3024 expand_template
    pub fn expand(&self, found: &Match) -> PyResult<Object> {
        if let Some(literal) = self.as_literal() {
            return Ok(literal.clone());
        }
        let mut pieces = Vec::with_capacity(1 + 2 * self.items.len());
        pieces.push(self.head.clone());
        for (group, literal) in &self.items {
            pieces.extend(found.text(*group)?);
            pieces.extend(literal.clone());
        }
        subject::join(pieces, !self.head.is_instance::<Str>())
    }
}

/// An exact `str` or `bytes` for a subclass or a buffer.
fn plain_copy(source: &Object) -> PyResult<Option<Object>> {
    Ok(match source.downcast::<Str>() {
        Some(text) if !text.is_exact() => Some(text.to_exact().into()),
        _ if source.has_buffer() && !source.is_exact::<Bytes>() => {
            Some(Bytes::from_object(source)?.into())
        }
        _ => None,
    })
}

fn is_empty_literal(literal: &Object) -> bool {
    literal.downcast::<Str>().is_some_and(|text| text.is_empty())
        || literal.downcast::<Bytes>().is_some_and(|bytes| bytes.is_empty())
}

/// Makes a replacement from a list of literals with a group's number between each two.
///
/// CPython: Modules/_sre/sre.c:1719 _sre_template_impl
#[clinic(template(pattern, template, /))]
pub fn sre_template(_pattern: &Object, template: &List) -> PyResult<Ref<Template>> {
    let invalid = || type_error!("invalid template");
    let parts = template.to_vec();
    let (head, rest) = parts.split_first().ok_or_else(invalid)?;
    let (pairs, []) = rest.as_chunks() else { return Err(invalid()) };
    let items = pairs.iter().map(|[group, literal]| {
        let group = usize::try_from(group.int_to_isize()?).map_err(|_| invalid())?;
        Ok((group, (!is_empty_literal(literal)).then(|| literal.clone())))
    });
    Ok(Ref::new(Template { head: head.clone(), items: items.collect::<PyResult<_>>()? }))
}

/// CPython: Modules/_sre/sre.c:3329 template_spec
#[builtin_type(Template)]
pub(super) static TEMPLATE_TYPE: BuiltinType = TypeSpec {
    name: "_sre.SRE_Template",
    basicsize: 40,
    itemsize: 16,
    flags: HEAPTYPE | IMMUTABLETYPE | DISALLOW_INSTANTIATION | HAVE_GC,
};
