//! `re.Match`.

use std::ops::Range;

use pyspec_runtime::objects::genericaliasobject::class_getitem;
use pyspec_runtime::prelude::*;
use smallvec::SmallVec;

use super::pattern::Pattern;
use super::subject::Subject;
use super::template::Template;
use super::{copy, deepcopy};

/// `None` for a group that took no part in the match.
pub type Span = Option<Range<usize>>;

/// CPython: Modules/_sre/sre.h:49 MatchObject
#[derive(Trace)]
pub struct Match {
    pub string: Object,
    pub regs: Field<Option<Ref<Tuple>>>,
    pub pattern: Ref<Pattern>,
    /// The whole match, and then each group.
    #[trace(skip)]
    pub spans: SmallVec<[Span; 3]>,
    /// `pos..endpos`.
    #[trace(skip)]
    pub window: Range<usize>,
    pub last_group: Option<usize>,
}

fn no_such_group() -> PyErr {
    error!(IndexError, "no such group")
}

impl Match {
    /// A mutable subject is read anew, and may have shrunk since the match.
    ///
    /// CPython: Modules/_sre/sre.c:2296 match_getslice_by_index
    pub fn text(&self, index: usize) -> PyResult<Option<Object>> {
        let Some(span) = self.spans.get(index).ok_or_else(no_such_group)? else { return Ok(None) };
        let subject = Subject::new(&self.string)?;
        subject.slice(span.start.min(subject.len())..span.end.min(subject.len())).map(Some)
    }

    /// The number of a group that is given by number or by name.
    ///
    /// CPython: Modules/_sre/sre.c:2328 match_getindex
    fn index(&self, group: &Object) -> PyResult<usize> {
        let index = if number::has_index(group) {
            number::as_isize(group, None)?
        } else {
            let names = self.pattern.group_index.as_ref().ok_or_else(no_such_group)?;
            let index = names.get(group)?.ok_or_else(no_such_group)?;
            index.downcast::<Int>().ok_or_else(no_such_group)?.to_isize()?
        };
        usize::try_from(index)
            .ok()
            .filter(|&index| index < self.spans.len())
            .ok_or_else(no_such_group)
    }

    fn text_or(&self, index: usize, default: &Object) -> PyResult<Object> {
        Ok(self.text(index)?.unwrap_or_else(|| default.clone()))
    }

    fn limits(&self, index: usize) -> (isize, isize) {
        self.spans[index].as_ref().map_or((-1, -1), |span| (span.start as isize, span.end as isize))
    }
}

/// Fills in the groups that `template` refers to, as `sub()` does.
///
/// CPython: Modules/_sre/sre.c:2383 _sre_SRE_Match_expand_impl
#[clinic(expand(self, template))]
fn match_expand(this: &Match, template: &Object) -> PyResult<Object> {
    Template::compile(&this.pattern, template)?.expand(this)
}

/// CPython: Modules/_sre/sre.c:2433 match_getitem
#[slot]
fn match_getitem(this: &Match, group: &Object) -> PyResult<Object> {
    this.text(this.index(group)?).map(Object::from)
}

/// group([group1, ...]) -> str or tuple.
///
/// Gives what each group, named or numbered, has captured. Group 0, which is
/// the default, is the whole match.
///
/// CPython: Modules/_sre/sre.c:2397 match_group
#[clinic(group(self, ..), varargs)]
fn match_group(this: &Match, groups: &[Object]) -> PyResult<Object> {
    match groups {
        [] => this.text(0).map(Object::from),
        [group] => match_getitem(this, group),
        _ => {
            let texts = groups.iter().map(|group| match_getitem(this, group));
            Ok(Tuple::new(texts.collect::<PyResult<Vec<_>>>()?).into())
        }
    }
}

/// Gives what every group has captured, with `default` for those that took no part.
///
/// CPython: Modules/_sre/sre.c:2449 _sre_SRE_Match_groups_impl
#[clinic(groups(self, default=None))]
fn match_groups(this: &Match, default: &Object) -> PyResult<Ref<Tuple>> {
    let texts = (1..this.spans.len()).map(|index| this.text_or(index, default));
    Ok(Tuple::new(texts.collect::<PyResult<SmallVec<[_; 8]>>>()?))
}

/// Maps each group's name to what it has captured, or to `default` if it took no part.
///
/// CPython: Modules/_sre/sre.c:2482 _sre_SRE_Match_groupdict_impl
#[clinic(groupdict(self, default=None))]
fn match_groupdict(this: &Match, default: &Object) -> PyResult<Ref<Dict>> {
    let texts = Dict::new();
    for (name, _) in this.pattern.group_index.iter().flat_map(|names| names.iter()) {
        texts.set(&name, this.text_or(this.index(&name)?, default)?)?;
    }
    Ok(texts)
}

/// Gives the position at which `group` begins, or -1 if it took no part.
///
/// CPython: Modules/_sre/sre.c:2529 _sre_SRE_Match_start_impl
#[clinic(start(self, group=0, /))]
fn match_start(this: &Match, group: Option<&Object>) -> PyResult<isize> {
    Ok(match_span(this, group)?.0)
}

/// Gives the position just after `group`, or -1 if it took no part.
///
/// CPython: Modules/_sre/sre.c:2552 _sre_SRE_Match_end_impl
#[clinic(end(self, group=0, /))]
fn match_end(this: &Match, group: Option<&Object>) -> PyResult<isize> {
    Ok(match_span(this, group)?.1)
}

/// Gives the start and the end of `group` as a pair.
///
/// CPython: Modules/_sre/sre.c:2602 _sre_SRE_Match_span_impl
#[clinic(span(self, group=0, /))]
fn match_span(this: &Match, group: Option<&Object>) -> PyResult<(isize, isize)> {
    Ok(this.limits(group.map_or(Ok(0), |group| this.index(group))?))
}

/// The number of the group that was closed last, or None.
///
/// CPython: Modules/_sre/sre.c:2677 match_lastindex_get
#[slot]
fn match_lastindex(this: &Match) -> Object {
    this.last_group.into()
}

/// The name of the group that was closed last, or None.
///
/// CPython: Modules/_sre/sre.c:2686 match_lastgroup_get
#[slot]
fn match_lastgroup(this: &Match) -> Object {
    this.last_group.and_then(|index| this.pattern.group_names.as_ref()?.get(index)).into()
}

/// CPython: Modules/_sre/sre.c:2701 match_regs_get
#[slot]
fn match_regs(this: &Match) -> Ref<Tuple> {
    this.regs.get().unwrap_or_else(|| {
        let regs = Tuple::new((0..this.spans.len()).map(|index| this.limits(index).into()));
        this.regs.set(Some(regs.clone()));
        regs
    })
}

/// CPython: Modules/_sre/sre.c:2711 match_repr
#[slot]
fn match_repr(this: &Match) -> PyResult<Ref<Str>> {
    let ((start, end), text) = (this.limits(0), Object::from(this.text(0)?).repr()?);
    try_format!("<re.Match object; span=({start}, {end}), match={text:.50}>")
}

/// Where a pattern and its groups have matched. It is always true.
///
/// CPython: Modules/_sre/sre.c:3284 match_spec
#[builtin_type(Match)]
pub(super) static MATCH_TYPE: BuiltinType = TypeSpec {
    name: "re.Match",
    basicsize: 88,
    itemsize: 8,
    flags: HEAPTYPE | IMMUTABLETYPE | DISALLOW_INSTANTIATION | HAVE_GC,
    tp_repr: match_repr,
    mp_subscript: match_getitem,
    methods: [
        match_group,
        match_start,
        match_end,
        match_span,
        match_groups,
        match_groupdict,
        match_expand,
        copy,
        deepcopy,
        class_getitem,
    ],
    members: [
        readonly("string", string, "What was searched."),
        readonly("re", pattern, "The pattern that matched."),
        readonly("pos", window.start, "Where the search began."),
        readonly("endpos", window.end, "Where it had to stop."),
    ],
    getset: [("lastindex", match_lastindex), ("lastgroup", match_lastgroup), ("regs", match_regs)],
};
