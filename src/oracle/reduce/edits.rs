//! The ways to make a program smaller.
//!
//! An edit is found on the syntax tree and made in the text, so the rest keeps its spelling. Edits
//! of lines and tokens serve for what has no tree: damaged syntax, and the insides of strings.

use std::cmp::Reverse;
use std::ops::Range;

use pyspec_parser::ast::{ExceptHandlerKind, Expr, ExprKind, Location, Mod, Stmt, StmtKind};

use crate::generate::words::pieces;
use crate::syntax::{self, Node};

/// The most tokens that one edit removes.
const TOKEN_RUN: usize = 4;

#[derive(Clone, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: Vec<u8>,
}

impl Edit {
    pub fn apply(&self, source: &[u8]) -> Vec<u8> {
        [&source[..self.range.start], &self.text, &source[self.range.end..]].concat()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.range.start < other.range.end && other.range.start < self.range.end
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Statements,
    Lines,
    Expressions,
    Tokens,
}

impl Pass {
    /// From coarse to fine.
    pub const ALL: [Self; 4] = [Self::Statements, Self::Lines, Self::Expressions, Self::Tokens];

    /// Edits that each make the source shorter, with those that gain most first.
    pub fn edits(self, source: &[u8]) -> Vec<Edit> {
        let mut finder = Finder::new(source);
        match self {
            Self::Lines => finder.lines(),
            Self::Tokens => finder.tokens(),
            Self::Statements => {
                syntax::parse(source).iter().for_each(|tree| finder.statements(tree))
            }
            Self::Expressions => {
                syntax::parse(source).iter().for_each(|tree| finder.expressions(tree))
            }
        }
        let mut edits = finder.edits;
        edits.sort_by_key(|edit| {
            (Reverse(edit.range.len() - edit.text.len()), Reverse(edit.range.start))
        });
        edits.dedup();
        edits
    }
}

pub(super) struct Finder<'a> {
    source: &'a [u8],
    /// Where each line starts, and where the last one ends.
    line_starts: Vec<usize>,
    edits: Vec<Edit>,
}

impl<'a> Finder<'a> {
    fn new(source: &'a [u8]) -> Self {
        let ends = memchr::memchr_iter(b'\n', source).map(|it| it + 1);
        let mut line_starts: Vec<usize> =
            [0].into_iter().chain(ends).chain([source.len()]).collect();
        line_starts.dedup();
        Self { source, line_starts, edits: Vec::new() }
    }

    pub(super) fn add(&mut self, range: Range<usize>, text: impl Into<Vec<u8>>) {
        let mut text = text.into();
        let is_letter = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphanumeric);
        // Two words that come to touch must not become one.
        if is_letter(self.source.get(range.end))
            && is_letter(text.last().or(self.text(0..range.start).last()))
        {
            text.push(b' ');
        }
        if text.len() < range.len() {
            self.edits.push(Edit { range, text });
        }
    }

    fn line_start(&self, lineno: i32) -> usize {
        self.line_starts.get(lineno as usize - 1).copied().unwrap_or(self.source.len())
    }

    /// Columns count bytes of UTF-8, so in another encoding this can miss. It stays in bounds.
    pub(super) fn span(&self, loc: Location) -> Range<usize> {
        let offset =
            |line, column| (self.line_start(line) + column as usize).min(self.source.len());
        let start = offset(loc.lineno, loc.col_offset);
        start..offset(loc.end_lineno, loc.end_col_offset).max(start)
    }

    pub(super) fn text(&self, range: Range<usize>) -> &'a [u8] {
        self.source.get(range).unwrap_or_default()
    }

    /// The whole lines that some statements lie on, with the decorators of the first.
    pub(super) fn lines_of(&self, run: &[Stmt]) -> Range<usize> {
        let first = match &run[0].kind {
            StmtKind::FunctionDef { decorator_list, .. }
            | StmtKind::AsyncFunctionDef { decorator_list, .. }
            | StmtKind::ClassDef { decorator_list, .. } => decorator_list.first().map(|it| it.loc),
            _ => None,
        };
        let start = self.line_start(first.unwrap_or(run[0].loc).lineno);
        start..self.line_start(run[run.len() - 1].loc.end_lineno + 1)
    }

    fn statements(&mut self, tree: &Mod) {
        if let Mod::Module { body, .. } = tree {
            self.thin_out(body);
        }
        syntax::walk(tree, |node| {
            if let Node::Stmt(statement) = node {
                self.take_apart(statement);
            }
        });
        self.inline(tree);
    }

    /// Removes runs of statements from a block, or else leaves only `pass` in it.
    fn thin_out(&mut self, block: &[Stmt]) {
        for run in runs(block.len()) {
            let (lines, first) =
                (self.lines_of(&block[run.clone()]), self.span(block[run.start].loc));
            let before = self.text(self.line_start(block[run.start].loc.lineno)..first.start);
            if !before.trim_ascii().is_empty() {
                self.add(first.start..self.span(block[run.end - 1].loc).end, "pass");
            } else if run.len() == block.len() {
                self.add(lines, [before, b"pass\n"].concat());
            } else {
                self.add(lines, "");
            }
        }
    }

    /// Replaces a compound statement by one of its blocks, or removes a clause of it.
    fn take_apart(&mut self, statement: &Stmt) {
        let (whole, blocks) = (self.lines_of(std::slice::from_ref(statement)), blocks(statement));
        for (index, block) in blocks.iter().enumerate() {
            self.thin_out(block);
            let lines = self.lines_of(block);
            let excess = (block[0].loc.col_offset - statement.loc.col_offset).max(0) as usize;
            self.add(whole.clone(), dedent(self.text(lines.clone()), excess));
            if index > 0 {
                self.add(self.lines_of(blocks[index - 1]).end..lines.end, "");
            }
        }
    }

    /// Replaces an expression by one that it contains or by `0`, or takes it out of a list.
    fn expressions(&mut self, tree: &Mod) {
        let mut enclosing: Vec<Range<usize>> = Vec::new();
        let mut callee = None;
        syntax::walk(tree, |node| {
            let loc = match node {
                Node::Expr(it) => it.loc,
                Node::Pattern(it) => it.loc,
                Node::Keyword(it) => it.loc,
                Node::Arg(it) => it.loc,
                Node::TypeParam(it) => it.loc,
                _ => return,
            };
            let span = self.span(loc);
            while enclosing.last().is_some_and(|it| it.start > span.start || it.end < span.end) {
                enclosing.pop();
            }
            // A function is true, so in place of its call it could keep a loop going for ever.
            if callee.take() != Some(loc) {
                if let Some(parent) = enclosing.last() {
                    self.add(parent.clone(), self.text(span.clone()));
                }
                self.add(span.clone(), if matches!(node, Node::Pattern(_)) { "_" } else { "0" });
                self.unlist(span.clone());
            }
            if let Node::Expr(Expr { kind: ExprKind::Call { func, .. }, .. }) = node {
                callee = Some(func.loc);
            }
            enclosing.push(span);
        });
    }

    /// Removes the parentheses around an item, or the item with its comma.
    fn unlist(&mut self, item: Range<usize>) {
        let before = self.source[..item.start].trim_ascii_end();
        let after = self.source[item.end..].trim_ascii_start();
        let offset_of = |rest: &[u8]| self.source.len() - rest.len();
        match (before, after) {
            (_, [b',', rest @ ..]) => self.add(item.start..offset_of(rest.trim_ascii_start()), ""),
            ([rest @ .., b','], _) => self.add(rest.len()..item.end, ""),
            ([start @ .., b'('], [b')', rest @ ..]) => {
                self.add(start.len()..offset_of(rest), self.text(item.clone()));
                self.add(item, "");
            }
            _ => {}
        }
    }

    /// Removes runs of lines, a line with those that are indented under it, or that line alone.
    fn lines(&mut self) {
        let (starts, count) = (self.line_starts.clone(), self.line_starts.len() - 1);
        for run in runs(count) {
            self.add(starts[run.start]..starts[run.end], "");
        }
        let indents: Vec<usize> =
            starts.windows(2).map(|it| indent(self.text(it[0]..it[1]))).collect();
        for header in 0..count {
            let end =
                (header + 1..count).find(|&it| indents[it] <= indents[header]).unwrap_or(count);
            if end > header + 1 {
                let (whole, block) = (starts[header]..starts[end], starts[header + 1]..starts[end]);
                self.add(whole.clone(), "");
                self.add(whole, dedent(self.text(block), indents[header + 1] - indents[header]));
            }
        }
    }

    /// Removes a few tokens in a row, a pair of brackets with or without what they hold, or a space
    /// that another edit has left over.
    fn tokens(&mut self) {
        let Ok(text) = str::from_utf8(self.source) else { return };
        let (mut starts, mut opened, mut offset) = (Vec::new(), Vec::new(), 0);
        for piece in pieces(text) {
            let end = offset + piece.len();
            match piece {
                "(" | "[" | "{" => opened.push(offset),
                " " if text[end..].starts_with([':', ',', ')', ']', '\n']) => {
                    self.add(offset..end, "")
                }
                ")" | "]" | "}" if let Some(start) = opened.pop() => {
                    self.add(start..end, "");
                    self.add(start + 1..offset, "");
                    self.add(start..end, self.text(start + 1..offset));
                }
                _ => {}
            }
            if !piece.starts_with(' ') {
                starts.iter().rev().take(TOKEN_RUN).for_each(|&start| self.add(start..offset, ""));
                starts.push(offset);
            }
            if piece == "\n" {
                starts.clear();
            }
            offset = end;
        }
    }
}

/// The blocks of a statement that are not empty, in order.
fn blocks(statement: &Stmt) -> Vec<&[Stmt]> {
    use StmtKind::*;
    let mut blocks: Vec<&[Stmt]> = match &statement.kind {
        FunctionDef { body, .. }
        | AsyncFunctionDef { body, .. }
        | ClassDef { body, .. }
        | With { body, .. }
        | AsyncWith { body, .. } => vec![body],
        For { body, orelse, .. }
        | AsyncFor { body, orelse, .. }
        | While { body, orelse, .. }
        | If { body, orelse, .. } => {
            vec![body, orelse]
        }
        Match { cases, .. } => cases.iter().map(|case| &case.body[..]).collect(),
        Try { body, handlers, orelse, finalbody }
        | TryStar { body, handlers, orelse, finalbody } => {
            let handlers = handlers.iter().map(|handler| {
                let ExceptHandlerKind::ExceptHandler { body, .. } = &handler.kind;
                body
            });
            [body]
                .into_iter()
                .chain(handlers)
                .chain([orelse, finalbody])
                .map(|it| &it[..])
                .collect()
        }
        _ => Vec::new(),
    };
    blocks.retain(|block| !block.is_empty());
    blocks
}

/// The whole of `0..count`, its halves, their halves, and so on down to single items.
fn runs(count: usize) -> Vec<Range<usize>> {
    let mut runs: Vec<_> = (count > 0).then_some(0..count).into_iter().collect();
    let mut done = 0;
    while let Some(&Range { start, end }) = runs.get(done) {
        if end - start > 1 {
            runs.extend([start..start.midpoint(end), start.midpoint(end)..end]);
        }
        done += 1;
    }
    runs
}

fn indent(line: &[u8]) -> usize {
    line.iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count()
}

pub(super) fn dedent(block: &[u8], columns: usize) -> Vec<u8> {
    let lines = block.split_inclusive(|&byte| byte == b'\n');
    lines.flat_map(|line| &line[indent(line).min(columns)..]).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offers(pass: Pass, source: &str, wanted: &str) -> bool {
        pass.edits(source.as_bytes())
            .iter()
            .any(|edit| edit.apply(source.as_bytes()) == wanted.as_bytes())
    }

    #[test]
    fn a_statement_gives_way_to_its_parts() {
        let source = "try:\n    a\n    b\nexcept E:\n    c\nfinally:\n    d\n";
        assert!(offers(Pass::Statements, source, "a\nb\n"));
        assert!(offers(Pass::Statements, source, "try:\n    a\n    b\nfinally:\n    d\n"));
        assert!(offers(Pass::Statements, "@d\ndef f():\n    pass\nx = (1,\n2)\n", "x = (1,\n2)\n"));
    }

    #[test]
    fn a_definition_moves_to_its_only_use() {
        assert!(offers(Pass::Statements, "x = 1 + 2\nprint(x)\n", "print((1 + 2))\n"));
        let source = "def f(g, *a):\n  g(*a)\n  g\nif 1:\n    f(h.i, 1, 2)\n";
        assert!(offers(Pass::Statements, source, "if 1:\n    h.i(1, 2)\n    h.i\n"));
    }

    #[test]
    fn an_expression_gives_way_to_its_operands_but_not_to_its_callee() {
        assert!(offers(Pass::Expressions, "f('é' + g(1), 2)\n", "f(g(1), 2)\n"));
        assert!(offers(Pass::Expressions, "f(1, k=2)\n", "f(1)\n"));
        assert!(!offers(Pass::Expressions, "while go(): pass\n", "while go: pass\n"));
    }

    #[test]
    fn what_has_no_tree_is_still_edited() {
        assert!(offers(Pass::Lines, "if a:\n    b = = 1\nc\n", "b = = 1\nc\n"));
        assert!(offers(Pass::Tokens, "b = = f(1)\n", "b = = f\n"));
    }
}
