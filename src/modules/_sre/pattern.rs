//! `re.Pattern`.

use std::ops::Range;

use pyspec_runtime::objects::descrobject::MappingProxy;
use pyspec_runtime::objects::genericaliasobject::class_getitem;
use pyspec_runtime::objects::iterobject::call_iter_new;
use pyspec_runtime::prelude::*;
use pyspec_runtime::python::pyhash::hash_bytes;

use super::matched::Match;
use super::matcher::Mode;
use super::program::Program;
use super::scanner::Scanner;
use super::subject::{self, Scan, Subject};
use super::template::Template;
use super::{copy, deepcopy};

bitflags::bitflags! {
    /// Only `repr` reads these. The code has been compiled for them already.
    #[derive(Clone, Copy, PartialEq)]
    struct Flags: i32 {
        const IGNORECASE = 2;
        const LOCALE = 4;
        const MULTILINE = 8;
        const DOTALL = 16;
        const UNICODE = 32;
        const VERBOSE = 64;
        const DEBUG = 128;
        const ASCII = 256;
    }
}

/// CPython: Modules/_sre/sre.h:27 PatternObject
#[derive(Trace)]
pub struct Pattern {
    pub group_index: Option<Ref<Dict>>,
    /// The name of each group, or `None`, by its number.
    pub group_names: Option<Ref<Tuple>>,
    source: Object,
    flags: i32,
    /// `None` for a pattern without a source, which takes either kind of text.
    pub is_bytes: Option<bool>,
    #[trace(skip)]
    code: Box<[u32]>,
    #[trace(skip)]
    pub program: Program,
}

/// CPython: Modules/_sre/sre.c:1621 _sre_compile_impl
#[clinic(compile(pattern, flags, code, groups, groupindex, indexgroup))]
pub fn sre_compile(
    pattern: &Object,
    flags: i32,
    code: &List,
    groups: isize,
    groupindex: &Ref<Dict>,
    indexgroup: &Ref<Tuple>,
) -> PyResult<Ref<Pattern>> {
    let too_large = |_| error!(OverflowError, "regular expression code size limit exceeded");
    let words =
        code.iter().map(|word| u32::try_from(word.require_int()?.to_u64()?).map_err(too_large));
    let code: Box<[u32]> = words.collect::<PyResult<_>>()?;
    let is_bytes = if pattern.is_none() { None } else { Some(Subject::new(pattern)?.is_bytes()) };
    let has_names = !groupindex.is_empty();
    Ok(Ref::new(Pattern {
        group_index: has_names.then(|| groupindex.clone()),
        group_names: has_names.then(|| indexgroup.clone()),
        source: pattern.clone(),
        flags,
        is_bytes,
        program: Program::decode(&code, groups)?,
        code,
    }))
}

type MaybeMatch = Option<Ref<Match>>;

/// Matches at the start of `string`, or gives None.
///
/// CPython: Modules/_sre/sre.c:781 _sre_SRE_Pattern_match_impl
#[clinic(match(self, string, pos=0, endpos=sys.maxsize), defining_class)]
fn pattern_match(
    this: &Ref<Pattern>,
    string: &Object,
    pos: isize,
    endpos: isize,
) -> PyResult<MaybeMatch> {
    Scan::new(this, string, pos, endpos)?.next_match(this, Mode::Match)
}

/// Matches the whole of `string`, or gives None.
///
/// CPython: Modules/_sre/sre.c:825 _sre_SRE_Pattern_fullmatch_impl
#[clinic(fullmatch(self, string, pos=0, endpos=sys.maxsize), defining_class)]
fn pattern_fullmatch(
    this: &Ref<Pattern>,
    string: &Object,
    pos: isize,
    endpos: isize,
) -> PyResult<MaybeMatch> {
    Scan::new(this, string, pos, endpos)?.next_match(this, Mode::FullMatch)
}

/// Finds the first match anywhere in `string`, or gives None.
///
/// CPython: Modules/_sre/sre.c:872 _sre_SRE_Pattern_search_impl
#[clinic(search(self, string, pos=0, endpos=sys.maxsize), defining_class)]
fn pattern_search(
    this: &Ref<Pattern>,
    string: &Object,
    pos: isize,
    endpos: isize,
) -> PyResult<MaybeMatch> {
    Scan::new(this, string, pos, endpos)?.next_match(this, Mode::Search)
}

/// Lists the text of each match in `string`, or of its groups if the pattern has any.
///
/// CPython: Modules/_sre/sre.c:913 _sre_SRE_Pattern_findall_impl
#[clinic(findall(self, string, pos=0, endpos=sys.maxsize))]
fn pattern_findall(
    this: &Pattern,
    string: &Object,
    pos: isize,
    endpos: isize,
) -> PyResult<Ref<List>> {
    let (mut scan, mut items) = (Scan::new(this, string, pos, endpos)?, Vec::new());
    while let Some(span) = scan.advance(this, Mode::Search)? {
        let text = |group| scan.group_text(group)?.map_or_else(|| scan.subject.slice(0..0), Ok);
        items.try_reserve(1)?;
        items.push(match this.program.groups {
            0 => scan.subject.slice(span)?,
            1 => text(0)?,
            groups => Tuple::new((0..groups).map(text).collect::<PyResult<Vec<_>>>()?).into(),
        });
    }
    Ok(List::new(items))
}

/// Iterates over the matches in `string`, each of which begins where or after the last ended.
///
/// CPython: Modules/_sre/sre.c:1014 _sre_SRE_Pattern_finditer_impl
#[clinic(finditer(self, string, pos=0, endpos=sys.maxsize), defining_class)]
fn pattern_finditer(
    this: &Ref<Pattern>,
    string: &Object,
    pos: isize,
    endpos: isize,
) -> PyResult<Object> {
    let scanner = pattern_scanner(this, string, pos, endpos)?;
    Ok(call_iter_new(&scanner.as_object().get_attr(id!(search))?, &none()))
}

/// CPython: Modules/_sre/sre.c:1051 _sre_SRE_Pattern_scanner_impl
#[clinic(scanner(self, string, pos=0, endpos=sys.maxsize), defining_class)]
fn pattern_scanner(
    this: &Ref<Pattern>,
    string: &Object,
    pos: isize,
    endpos: isize,
) -> PyResult<Ref<Scanner>> {
    Ok(Scanner::new(this, Scan::new(this, string, pos, endpos)?))
}

/// The next match, unless `count` have been made and that is the `limit`. Zero is no limit.
fn search_within(
    scan: &mut Scan,
    pattern: &Pattern,
    count: isize,
    limit: isize,
) -> PyResult<Option<Range<usize>>> {
    if limit == 0 || count < limit { scan.advance(pattern, Mode::Search) } else { Ok(None) }
}

/// Cuts `string` at each match, and keeps what the groups have captured between the pieces.
///
/// CPython: Modules/_sre/sre.c:1071 _sre_SRE_Pattern_split_impl
#[clinic(split(self, string, maxsplit = 0))]
fn pattern_split(this: &Pattern, string: &Object, maxsplit: isize) -> PyResult<Ref<List>> {
    let (mut scan, mut pieces) = (Scan::whole(this, string)?, Vec::new());
    let (mut count, mut last) = (0, 0);
    while let Some(span) = search_within(&mut scan, this, count, maxsplit)? {
        pieces.try_reserve(2 + this.program.groups)?;
        pieces.push(scan.subject.slice(last..span.start)?);
        for group in 0..this.program.groups {
            pieces.push(scan.group_text(group)?.into());
        }
        (count, last) = (count + 1, span.end);
    }
    pieces.push(scan.subject.slice(last..scan.window.end)?);
    Ok(List::new(pieces))
}

/// What `sub()` puts in the place of a match.
enum Replacement {
    Literal(Object),
    Template(Ref<Template>),
    Callable(Object),
}

impl Replacement {
    fn new(pattern: &Ref<Pattern>, given: &Object) -> PyResult<Self> {
        if given.is_callable() {
            return Ok(Self::Callable(given.clone()));
        }
        let has_no_escape = |text: Subject| match text {
            Subject::Text(text) => text.find_char('\\'.into(), 0..text.len()).is_none(),
            Subject::Binary(buffer) => !buffer.read().contains(&b'\\'),
        };
        if Subject::new(given).is_ok_and(has_no_escape) {
            return Ok(Self::Literal(given.clone()));
        }
        let template = Template::compile(pattern, given)?;
        Ok(template.as_literal().cloned().map_or(Self::Template(template), Self::Literal))
    }
}

/// As `sub()`, but gives a pair of the new string and the number of replacements.
///
/// CPython: Modules/_sre/sre.c:1224 pattern_subx
#[clinic(subn(self, repl, string, count = 0), defining_class)]
fn pattern_subn(
    this: &Ref<Pattern>,
    repl: &Object,
    string: &Object,
    limit: isize,
) -> PyResult<(Object, isize)> {
    let replacement = Replacement::new(this, repl)?;
    let (mut scan, mut pieces) = (Scan::whole(this, string)?, Vec::new());
    let (mut count, mut last) = (0, 0);
    while let Some(span) = search_within(&mut scan, this, count, limit)? {
        pieces.try_reserve(3)?;
        if last < span.start {
            pieces.push(scan.subject.slice(last..span.start)?);
        }
        (count, last) = (count + 1, span.end);
        let piece = match &replacement {
            Replacement::Literal(literal) => literal.clone(),
            Replacement::Template(template) => template.expand(&*scan.to_match(this, span)?)?,
            Replacement::Callable(function) => function.call(args![scan.to_match(this, span)?])?,
        };
        if !piece.is_none() {
            pieces.push(piece);
        }
    }
    if last < scan.window.end {
        pieces.push(scan.subject.slice(last..scan.window.end)?);
    }
    let is_bytes = scan.subject.is_bytes();
    drop(scan);
    Ok((subject::join(pieces, is_bytes)?, count))
}

/// Replaces the matches in `string`, or only the first `count` of them.
///
/// `repl` is a string, in which escapes can refer to groups, or else a function
/// that is given each match and returns its replacement.
///
/// CPython: Modules/_sre/sre.c:1431 _sre_SRE_Pattern_sub_impl
#[clinic(sub(self, repl, string, count = 0), defining_class)]
fn pattern_sub(
    this: &Ref<Pattern>,
    repl: &Object,
    string: &Object,
    limit: isize,
) -> PyResult<Object> {
    Ok(pattern_subn(this, repl, string, limit)?.0)
}

/// CPython: Modules/_sre/sre.c:1514 pattern_repr
#[slot]
fn pattern_repr(this: &Pattern) -> PyResult<Ref<Str>> {
    let mut flags = Flags::from_bits_retain(this.flags);
    // A string pattern has UNICODE unless it is told otherwise.
    if this.is_bytes == Some(false) && !flags.intersects(Flags::LOCALE | Flags::ASCII) {
        flags.remove(Flags::UNICODE);
    }
    let mut names: Vec<_> = flags.iter_names().map(|(name, _)| format!("re.{name}")).collect();
    let unknown = flags.difference(Flags::all()).bits();
    if unknown != 0 {
        names.push(format!("{unknown:#x}"));
    }
    let (source, comma) = (this.source.repr()?, if names.is_empty() { "" } else { ", " });
    try_format!("re.compile({source:.200}{comma}{})", names.join("|"))
}

/// Maps the name of each group that has one to its number.
///
/// CPython: Modules/_sre/sre.c:1598 pattern_groupindex
#[slot]
fn pattern_groupindex(this: &Pattern) -> PyResult<Object> {
    match &this.group_index {
        Some(names) => Ok(MappingProxy::new(names.into())?.into()),
        None => Ok(Dict::new().into()),
    }
}

/// CPython: Modules/_sre/sre.c:3091 pattern_hash
#[slot]
fn pattern_hash(this: &Pattern) -> PyResult<Hash> {
    let hash = this.source.hash()?
        ^ hash_bytes(bytemuck::cast_slice(&this.code))
        ^ Hash::from(this.flags)
        ^ this.is_bytes.map_or(-1, Hash::from)
        ^ this.code.len() as Hash;
    Ok(if hash == -1 { -2 } else { hash })
}

/// The code is compared too, since with `re.LOCALE` one source can give several.
///
/// CPython: Modules/_sre/sre.c:3116 pattern_richcompare
#[slot]
fn pattern_richcompare(this: &Pattern, other: &Object, op: CompareOp) -> PyResult<Object> {
    let Some(other) = other.downcast::<Pattern>().filter(|_| op.is_equality()) else {
        return Ok(not_implemented());
    };
    let is_same_code =
        (this.flags, this.is_bytes, &this.code) == (other.flags, other.is_bytes, &other.code);
    Ok(op.of_equality(is_same_code && this.source.equals(&other.source)?))
}

/// A regular expression that is ready for use, as `re.compile()` gives it.
///
/// CPython: Modules/_sre/sre.c:3216 pattern_spec
#[builtin_type(Pattern)]
pub(super) static PATTERN_TYPE: BuiltinType = TypeSpec {
    name: "re.Pattern",
    basicsize: 96,
    itemsize: 4,
    flags: HEAPTYPE | IMMUTABLETYPE | DISALLOW_INSTANTIATION | HAVE_GC,
    has_weaklist: true,
    weaklistoffset: 64,
    tp_repr: pattern_repr,
    tp_hash: pattern_hash,
    tp_richcompare: pattern_richcompare,
    methods: [
        pattern_match,
        pattern_fullmatch,
        pattern_search,
        pattern_sub,
        pattern_subn,
        pattern_findall,
        pattern_split,
        pattern_finditer,
        pattern_scanner,
        copy,
        deepcopy,
        class_getitem,
    ],
    members: [
        readonly("pattern", source, "The source of the pattern."),
        readonly("flags", flags, "The flags, with those set inside it."),
        readonly("groups", program.groups, "How many groups capture."),
    ],
    getset: [("groupindex", pattern_groupindex)],
};
