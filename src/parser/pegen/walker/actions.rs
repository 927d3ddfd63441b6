//! The checks that the grammar names in capitals: what its notation cannot say.

use super::Walker;
use super::grammar::Tag;
use crate::action_helpers::{Targets, get_expr_name, get_invalid_target};
use crate::ast::{Expr, ExprKind};
use crate::error::Result;
use crate::token::Kind;

/// Says whether the alternative goes on, or raises. It matches no tokens.
pub(super) type Action = fn(&mut Walker<'_, '_>) -> Result<bool>;

pub(super) fn named(name: &str) -> Option<Action> {
    Some(match name {
        "BAD_ASSIGNMENT_TARGET" => |it| it.refuse_target(Targets::Star),
        "BAD_DEL_TARGET" => |it| it.refuse_target(Targets::Del),
        "BAD_FOR_TARGET" => |it| it.refuse_target(Targets::For),
        "FROM_LAST_OF_SEVERAL" => |it| Ok(it.start_from_last_of_several()),
        "HAS_UNPACKING" => |it| Ok(it.tagged(Tag::Keyword).next().is_some()),
        "IN_BRACKETS" => |it| Ok(it.previous().level > 0),
        "IS_CHOSEN_NOT_EQUAL" => |it| it.is_chosen_not_equal(),
        "IS_IMAGINARY" => |it| Ok(matches!(it.text(&it.previous()), [.., b'j' | b'J'])),
        "IS_PRINT_OR_EXEC" => |it| Ok(it.is_print_or_exec()),
        "IS_TUPLE" => |it| Ok(it.is_tuple()),
        "NOTE_FUTURE_IMPORT" => |it| Ok(it.note_future_import()),
        "RECORD_STATEMENT" => |it| Ok(it.record_statement()),

        "CHECK_BYTES" => |it| it.check_bytes().map(|()| true),
        "CHECK_CONVERSION" => |it| it.check_conversion().map(|()| true),
        "CHECK_NUMBER" => |it| it.check_number().map(|()| true),
        "DECODE_FORMAT_SPEC" => |it| it.decode_format_spec().map(|()| true),
        "DECODE_STRING" => |it| it.decode_string().map(|()| true),
        "DECODE_TEXT" => |it| it.decode_text().map(|()| true),
        _ => return None,
    })
}

impl Walker<'_, '_> {
    fn tagged_expression(&self, tag: Tag) -> Option<Expr> {
        self.expression(self.tagged(tag).next()?)
    }

    /// Raises for the first part of `#at` that cannot be a target, and fails if there is none.
    ///
    /// CPython: Parser/pegen.h:239 _RAISE_SYNTAX_ERROR_INVALID_TARGET
    fn refuse_target(&self, targets: Targets) -> Result<bool> {
        let whole = self.tagged_expression(Tag::At);
        let Some(part) = whole.as_ref().and_then(|whole| get_invalid_target(whole, targets)) else {
            return Ok(false);
        };
        let verb = if targets == Targets::Del { "delete" } else { "assign to" };
        Err(self.parser.syntax_error_at(part.loc, format!("cannot {verb} {}", get_expr_name(part))))
    }

    /// Tags the last positional argument `#from`, unless it is the only one.
    ///
    /// CPython: Parser/action_helpers.c:1260 _PyPegen_nonparen_genexp_in_call
    fn start_from_last_of_several(&mut self) -> bool {
        let last = self.tagged(Tag::Item).skip(1).last();
        last.map(|last| self.captures.push((Tag::From, last))).is_some()
    }

    /// Whether the last token is spelt `<>` under `barry_as_FLUFL`, and `!=` otherwise.
    ///
    /// CPython: Parser/action_helpers.c:933 _PyPegen_check_barry_as_flufl
    fn is_chosen_not_equal(&self) -> Result<bool> {
        let is_diamond = self.text(&self.previous()) == b"<>";
        if self.barry_as_bdfl && !is_diamond {
            return Err(self.parser.syntax_error("with Barry as BDFL, use '<>' instead of '!='"));
        }
        Ok(is_diamond == self.barry_as_bdfl)
    }

    /// Whether the first `#at` is one of Python 2's statements, with or without parentheses.
    ///
    /// CPython: Parser/action_helpers.c:949 _PyPegen_check_legacy_stmt
    fn is_print_or_exec(&self) -> bool {
        let mut tokens = &self.parser.tokens[self.tagged(Tag::At).next().unwrap_or_default()];
        while let [first, inner @ .., last] = tokens
            && (first.kind, last.kind) == (Kind::LPar, Kind::RPar)
        {
            tokens = inner;
        }
        matches!(tokens, [name] if matches!(self.text(name), b"print" | b"exec"))
    }

    fn is_tuple(&self) -> bool {
        self.tagged_expression(Tag::Item)
            .is_some_and(|it| matches!(it.kind, ExprKind::Tuple { .. }))
    }

    /// Always holds.
    ///
    /// CPython: Parser/action_helpers.c:1955 _PyPegen_checked_future_import
    fn note_future_import(&mut self) -> bool {
        if let [_, module, names @ ..] = self.matched()
            && self.text(module) == b"__future__"
            && names[0].kind == Kind::Import
        {
            self.barry_as_bdfl |= (names.windows(2))
                .any(|pair| pair[0].kind != Kind::As && self.text(&pair[1]) == b"barry_as_FLUFL");
        }
        true
    }

    /// Always holds. A decorated class starts at its keyword. A function is never recorded, since
    /// in the second pass it is `invalid_def_raw` that matches it, and that gives no node.
    ///
    /// CPython: Parser/action_helpers.c:1970 _PyPegen_register_stmts
    fn record_statement(&mut self) -> bool {
        let mut lines = self.matched().split_inclusive(|token| token.kind == Kind::Newline);
        if self.call_invalid_rules
            && let Some([first, second, ..]) = lines.find(|line| line[0].kind != Kind::At)
            && first.kind != Kind::Def
            && second.kind != Kind::Def
            && first.loc.lineno >= self.last_statement.lineno
        {
            self.last_statement = first.loc;
        }
        true
    }
}
