//! The edits that move a definition to the one place that uses it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::slice;

use pyspec_parser::ast::{Arguments, Expr, ExprContext, ExprKind, Mod, Stmt, StmtKind};

use super::edits::{Edit, Finder, dedent};
use crate::syntax::{self, Node};

/// How far a use may lie from its definition, since an edit holds the text between the two.
const REACH: usize = 4000;

/// The places where each name is read, in the order of the tree.
type Uses = BTreeMap<String, Vec<Range<usize>>>;

impl Finder<'_> {
    pub(super) fn inline(&mut self, tree: &Mod) {
        let (mut statements, mut uses, mut calls) = (Vec::new(), Uses::new(), BTreeMap::new());
        syntax::walk(tree, |node| match node {
            Node::Stmt(statement) => {
                statements.push(statement);
                if let StmtKind::Expr { value } = &statement.kind
                    && let ExprKind::Call { func, args, .. } = &value.kind
                {
                    calls.insert(self.span(func.loc).start, (statement, args));
                }
            }
            Node::Expr(Expr { kind: ExprKind::Name { id, ctx: ExprContext::Load }, loc }) => {
                uses.entry(id.to_string()).or_default().push(self.span(*loc));
            }
            _ => {}
        });
        let only_use =
            |name: String| uses.get(&name).filter(|it| it.len() == 1).map(|it| it[0].clone());
        for statement in statements {
            match &statement.kind {
                StmtKind::Assign { targets, value, .. }
                    if let [Expr { kind: ExprKind::Name { id, .. }, .. }] = &targets[..]
                        && let Some(place) = only_use(id.to_string()) =>
                {
                    self.relocate(
                        statement,
                        place,
                        &[b"(", self.text(self.span(value.loc)), b")"].concat(),
                    );
                }
                StmtKind::FunctionDef { name, args: parameters, body, .. }
                    if let Some((call, arguments)) =
                        only_use(name.to_string()).and_then(|it| calls.get(&it.start)) =>
                {
                    let text = self.substitute(self.lines_of(body), parameters, arguments, &uses);
                    let text = dedent(&text, body[0].loc.col_offset as usize);
                    let margin = vec![b' '; call.loc.col_offset as usize];
                    let lines = text
                        .split_inclusive(|&byte| byte == b'\n')
                        .flat_map(|line| [&margin, line]);
                    self.relocate(
                        statement,
                        self.lines_of(slice::from_ref(call)),
                        &lines.collect::<Vec<_>>().concat(),
                    );
                }
                _ => {}
            }
        }
    }

    /// Removes a definition, and writes `text` in a later place.
    fn relocate(&mut self, definition: &Stmt, place: Range<usize>, text: &[u8]) {
        let lines = self.lines_of(slice::from_ref(definition));
        if (lines.end..lines.end + REACH).contains(&place.start) {
            self.add(lines.start..place.end, [self.text(lines.end..place.start), text].concat());
        }
    }

    /// The text of a function's body, with positional arguments in place of its parameters.
    fn substitute(
        &self,
        body: Range<usize>,
        parameters: &Arguments,
        arguments: &[Expr],
        uses: &Uses,
    ) -> Vec<u8> {
        let mut texts = arguments.iter().map(|argument| self.text(self.span(argument.loc)));
        let named = parameters.posonlyargs.iter().chain(&parameters.args);
        let mut values: Vec<_> =
            named.zip(&mut texts).map(|(name, text)| (name, text.to_vec())).collect();
        values.extend(
            parameters
                .vararg
                .iter()
                .map(|name| (name, texts.by_ref().collect::<Vec<_>>().join(&b", "[..]))),
        );

        let mut edits = Vec::new();
        for (parameter, text) in values {
            let is_variadic = parameters.vararg.as_ref().is_some_and(|it| it.loc == parameter.loc);
            let places = uses.get(&parameter.arg.to_string()).into_iter().flatten();
            for place in places.filter(|it| body.start <= it.start && it.end <= body.end) {
                let has_star = is_variadic && self.text(body.start..place.start).ends_with(b"*");
                let start = if has_star { place.start - 1 } else { place.start };
                edits.push(Edit {
                    range: start - body.start..place.end - body.start,
                    text: text.clone(),
                });
            }
        }
        edits.sort_by_key(|edit| edit.range.start);
        edits.dedup_by(|one, other| one.overlaps(other));
        edits.iter().rfold(self.text(body).to_vec(), |text, edit| edit.apply(&text))
    }
}
