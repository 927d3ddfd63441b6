//! The text that a pattern is applied to, and a pass through it from match to match.

use std::ops::Range;

use pyspec_runtime::objects::r#abstract::{Buffer, BufferFlags};
use pyspec_runtime::objects::unicodeobject::Units;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::errors::check_signals;

use super::matched::{Match, Span};
use super::matcher::{Matcher, Mode, Progress};
use super::pattern::Pattern;

/// A string, or the exported memory of a bytes-like object.
pub enum Subject {
    Text(Ref<Str>),
    Binary(Buffer),
}

impl Subject {
    /// CPython: Modules/_sre/sre.c:501 getstring
    pub fn new(object: &Object) -> PyResult<Self> {
        match object.downcast::<Str>() {
            Some(text) => Ok(Self::Text(text.clone())),
            None => object.get_buffer(BufferFlags::SIMPLE).map(Self::Binary).map_err(|_| {
                type_error!(
                    "expected string or bytes-like object, got '{:.200}'",
                    object.type_name()
                )
            }),
        }
    }

    pub fn is_bytes(&self) -> bool {
        matches!(self, Self::Binary(_))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Binary(buffer) => buffer.len(),
        }
    }

    /// Lends the characters to `read`, which must run no Python code.
    pub fn with_units<R>(&self, read: impl FnOnce(Units<'_>) -> R) -> R {
        match self {
            Self::Text(text) => read(text.units()),
            Self::Binary(buffer) => read(Units::Latin1(&buffer.read())),
        }
    }

    /// An exact `str` or `bytes`.
    ///
    /// CPython: Modules/_sre/sre.c:636 getslice
    pub fn slice(&self, range: Range<usize>) -> PyResult<Object> {
        Ok(match self {
            Self::Text(text) => text.try_substring(range)?.into(),
            Self::Binary(buffer) if range.len() == buffer.len() => buffer.to_bytes()?.into(),
            Self::Binary(buffer) => Bytes::try_new(&buffer.read()[range])?.into(),
        })
    }
}

/// Joins the pieces of a result, which have to be all of the one kind.
pub fn join(pieces: Vec<Object>, is_bytes: bool) -> PyResult<Object> {
    if is_bytes {
        return Bytes::empty().as_object().call_method(id!(join), args![List::new(pieces)]);
    }
    Ok(Str::empty().join(&pieces)?.into())
}

/// The stacks of a search that is over, kept to spare the next one its allocations.
static SPARE_MATCHER: Global<Cell<Option<Box<Matcher>>>> = Global::new(Cell::new(None));

/// Finds one match after another, each where the last one ended.
pub struct Scan {
    pub subject: Subject,
    string: Object,
    /// `pos..endpos`, each fitted to the text. It can be backwards.
    pub window: Range<usize>,
    /// Where the next match is looked for. `None` once there has been none.
    start: Option<usize>,
    /// The last match was empty, so the next must not be empty in the same place.
    must_advance: bool,
    matcher: Option<Box<Matcher>>,
}

impl Drop for Scan {
    fn drop(&mut self) {
        SPARE_MATCHER.set(self.matcher.take().filter(|matcher| matcher.is_lean()));
    }
}

impl Scan {
    /// CPython: Modules/_sre/sre.c:539 state_init
    pub fn new(pattern: &Pattern, string: &Object, pos: isize, endpos: isize) -> PyResult<Self> {
        let subject = Subject::new(string)?;
        match (pattern.is_bytes, subject.is_bytes()) {
            (Some(false), true) => {
                Err(type_error!("cannot use a string pattern on a bytes-like object"))
            }
            (Some(true), false) => {
                Err(type_error!("cannot use a bytes pattern on a string-like object"))
            }
            _ => {
                let fit = |index: isize| (index.max(0) as usize).min(subject.len());
                let (window, string) = (fit(pos)..fit(endpos), string.clone());
                let (start, matcher) = (Some(window.start), SPARE_MATCHER.take());
                Ok(Self { subject, string, window, start, must_advance: false, matcher })
            }
        }
    }

    pub fn whole(pattern: &Pattern, string: &Object) -> PyResult<Self> {
        Self::new(pattern, string, 0, isize::MAX)
    }

    /// The span of the next match.
    ///
    /// CPython: Modules/_sre/sre.c:758 sre_search
    pub fn advance(&mut self, pattern: &Pattern, mode: Mode) -> PyResult<Option<Range<usize>>> {
        let Some(start) = self.start else { return Ok(None) };
        let (matcher, program, end) =
            (self.matcher.get_or_insert_default(), &pattern.program, self.window.end);
        matcher.begin(program, mode, start, self.must_advance)?;
        let found = loop {
            match self.subject.with_units(|units| match units {
                Units::Latin1(text) => matcher.run(program, text, end),
                Units::Ucs2(text) => matcher.run(program, text, end),
                Units::Ucs4(text) => matcher.run(program, text, end),
            }) {
                Progress::Found(span) => break Some(span),
                Progress::NotFound => break None,
                Progress::Paused => {
                    check_signals()?;
                    matcher.refuel()?;
                }
            }
        };
        self.start = found.as_ref().map(|span| span.end);
        self.must_advance = found.as_ref().is_some_and(Range::is_empty);
        Ok(found)
    }

    /// What a group of the last match, counted from zero, has captured.
    fn group(&self, group: usize) -> PyResult<Span> {
        match self.matcher.as_ref().and_then(|matcher| matcher.captures.span(group)) {
            Some(span) if span.start > span.end => Err(error!(
                SystemError,
                "The span of capturing group is wrong, please report a bug for the re module."
            )),
            span => Ok(span),
        }
    }

    /// CPython: Modules/_sre/sre.c:653 state_getslice
    pub fn group_text(&self, group: usize) -> PyResult<Option<Object>> {
        self.group(group)?.map(|span| self.subject.slice(span)).transpose()
    }

    /// The object for the last match, which covers `span`.
    ///
    /// CPython: Modules/_sre/sre.c:2728 pattern_new_match
    pub fn to_match(&self, pattern: &Ref<Pattern>, span: Range<usize>) -> PyResult<Ref<Match>> {
        let groups = (0..pattern.program.groups).map(|group| self.group(group));
        Ok(Ref::new(Match {
            pattern: pattern.clone(),
            string: self.string.clone(),
            spans: [Ok(Some(span))].into_iter().chain(groups).collect::<PyResult<_>>()?,
            window: self.window.clone(),
            last_group: self.matcher.as_ref().and_then(|matcher| matcher.captures.last_group()),
            regs: Field::new(None),
        }))
    }

    pub fn next_match(
        &mut self,
        pattern: &Ref<Pattern>,
        mode: Mode,
    ) -> PyResult<Option<Ref<Match>>> {
        self.advance(pattern, mode)?.map(|span| self.to_match(pattern, span)).transpose()
    }
}
