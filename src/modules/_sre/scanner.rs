//! The object behind `Pattern.scanner()` and `finditer()`.

use pyspec_runtime::prelude::*;

use super::matched::Match;
use super::matcher::Mode;
use super::pattern::Pattern;
use super::subject::Scan;

/// CPython: Modules/_sre/sre.h:116 ScannerObject
#[derive(Trace)]
pub struct Scanner {
    pattern: Ref<Pattern>,
    /// It is borrowed while it runs, which a signal handler can interrupt.
    #[trace(skip)]
    scan: RefCell<Scan>,
}

impl Scanner {
    pub fn new(pattern: &Ref<Pattern>, scan: Scan) -> Ref<Self> {
        Ref::new(Self { pattern: pattern.clone(), scan: RefCell::new(scan) })
    }

    /// CPython: Modules/_sre/sre.c:2836 scanner_begin
    fn next_match(&self, mode: Mode) -> PyResult<Option<Ref<Match>>> {
        let busy = |_| value_error!("regular expression scanner already executing");
        self.scan.try_borrow_mut().map_err(busy)?.next_match(&self.pattern, mode)
    }
}

/// CPython: Modules/_sre/sre.c:2868 _sre_SRE_Scanner_match_impl
#[clinic(match(self), defining_class)]
fn scanner_match(this: &Scanner) -> PyResult<Option<Ref<Match>>> {
    this.next_match(Mode::Match)
}

/// CPython: Modules/_sre/sre.c:2918 _sre_SRE_Scanner_search_impl
#[clinic(search(self), defining_class)]
fn scanner_search(this: &Scanner) -> PyResult<Option<Ref<Match>>> {
    this.next_match(Mode::Search)
}

/// CPython: Modules/_sre/sre.c:3314 scanner_spec
#[builtin_type(Scanner)]
pub(super) static SCANNER_TYPE: BuiltinType = TypeSpec {
    name: "_sre.SRE_Scanner",
    basicsize: 264,
    flags: HEAPTYPE | IMMUTABLETYPE | DISALLOW_INSTANTIATION | HAVE_GC,
    methods: [scanner_match, scanner_search],
    members: [readonly("pattern", pattern)],
};
