//! Builds string literals, f-strings and t-strings, and joins adjacent ones.

use super::{Builder, Built, Refusal, Rule, require};
use crate::ast::{Constant, Expr, ExprKind, Location, Text, TextBuilder};
use crate::string_parser::{decode_string, has_prefix, parse_string};
use crate::token::Kind;

/// The `conversion` of a field that has none.
const NO_CONVERSION: i32 = -1;

impl Builder<'_> {
    /// CPython: Parser/action_helpers.c:1894 _PyPegen_concatenate_strings
    pub(super) fn strings(&mut self) -> Built<Expr> {
        let (start, is_template) = (self.position, self.peek() == Kind::TStringStart);
        let mut parts = Vec::with_capacity(1);
        let mut has_fields = false;
        loop {
            if self.peek() == Kind::String {
                parts.push(self.string()?);
            } else if self.enter(Rule::fstring) || self.enter(Rule::tstring) {
                has_fields = true;
                let is_raw = has_prefix(self.next_text(), b'r');
                self.fstring_parts(&mut parts, is_raw, is_template)?;
                self.skip(1);
            } else {
                break;
            }
        }
        let bytes = parts.iter().filter_map(as_bytes).count();
        require(bytes == 0 || (bytes == parts.len() && !has_fields))?;
        let kind = if is_template {
            ExprKind::TemplateStr { values: merge_constants(parts) }
        } else if has_fields {
            ExprKind::JoinedStr { values: merge_constants(parts) }
        } else if bytes > 1 {
            let joined = parts.iter().filter_map(as_bytes).flatten().copied().collect();
            ExprKind::Constant { value: Constant::Bytes(joined), kind: None }
        } else {
            return Ok(join_constants(&mut parts));
        };
        Ok(kind.at(self.since(start)))
    }

    /// CPython: Parser/action_helpers.c:1471 _PyPegen_constant_from_string
    fn string(&mut self) -> Built<Expr> {
        let token = self.next_token();
        let literal = self.tokenizer.text(token);
        let (value, invalid) =
            parse_string(&*self.tokenizer.host, literal).map_err(|_| Refusal::Invalid)?;
        self.has_invalid_escape |= invalid.is_some();
        Ok(ExprKind::Constant { value, kind: literal.starts_with(b"u").then(|| "u".into()) }
            .at(token.loc))
    }

    /// Appends the text and the fields of a literal or of a format specifier.
    ///
    /// CPython: Parser/action_helpers.c:1317 _get_resized_exprs
    fn fstring_parts(
        &mut self,
        parts: &mut Vec<Expr>,
        is_raw: bool,
        is_template: bool,
    ) -> Built<()> {
        loop {
            if self.enter(Rule::replacement_field) {
                self.nested(|this| this.replacement_field(parts, is_raw, is_template))?;
            } else if matches!(self.peek(), Kind::FStringMiddle | Kind::TStringMiddle) {
                let token = self.next_token();
                let decoded =
                    decode_string(&*self.tokenizer.host, self.tokenizer.text(token), is_raw);
                let (text, invalid) = decoded.map_err(|_| Refusal::Invalid)?;
                self.has_invalid_escape |= invalid.is_some();
                if !text.is_empty() {
                    parts.push(text_constant(text, token.loc));
                }
            } else {
                return Ok(());
            }
        }
    }

    /// Appends a field, after its own source if it has an `=`.
    ///
    /// CPython: Parser/action_helpers.c:1589 _PyPegen_formatted_value
    fn replacement_field(
        &mut self,
        parts: &mut Vec<Expr>,
        is_raw: bool,
        is_template: bool,
    ) -> Built<()> {
        let (start, opening) = (self.position, self.next_token().loc);
        let value = self.star_expressions()?.into();
        let is_debug = self.eat(Kind::Equal);
        let delimiter = &self.tokens[self.position];
        let conversion = self.after(Kind::Exclamation, Self::conversion)?;
        let format_spec =
            (self.peek() == Kind::Colon).then(|| self.format_spec(is_raw)).transpose()?;
        self.skip(1);

        let default = if is_debug && format_spec.is_none() { b'r'.into() } else { NO_CONVERSION };
        let conversion = conversion.unwrap_or(default);
        let source = self.tokenizer.field_expression(delimiter);
        if is_debug {
            let loc = Location {
                lineno: opening.lineno,
                col_offset: opening.end_col_offset,
                end_lineno: delimiter.loc.lineno,
                end_col_offset: delimiter.loc.col_offset,
            };
            parts.push(text_constant(source.as_str().into(), loc));
        }
        let kind = if is_template {
            let stripped = source.trim_end_matches(|c| c == '=' || self.tokenizer.host.is_space(c));
            ExprKind::Interpolation {
                value,
                str: Constant::Str(stripped.into()),
                conversion,
                format_spec,
            }
        } else {
            ExprKind::FormattedValue { value, conversion, format_spec }
        };
        parts.push(kind.at(self.since(start)));
        Ok(())
    }

    /// CPython: Parser/action_helpers.c:975 _PyPegen_check_fstring_conversion
    fn conversion(&mut self) -> Built<i32> {
        require(self.tokens[self.position - 1].end == self.tokens[self.position].start)?;
        match *self.identifier()?.as_bytes() {
            [letter @ (b's' | b'r' | b'a')] => Ok(letter.into()),
            _ => Err(Refusal::Invalid),
        }
    }

    /// CPython: Parser/action_helpers.c:999 _PyPegen_setup_full_format_spec
    fn format_spec(&mut self, is_raw: bool) -> Built<Box<Expr>> {
        let (start, mut parts) = (self.position, Vec::new());
        self.skip(1);
        self.fstring_parts(&mut parts, is_raw, false)?;
        // Several pieces of text and no field, as `\N{…}` can give, make a bare constant.
        let kind = match parts.len() > 1 && parts.iter().all(|part| as_text(part).is_some()) {
            true => join_constants(&mut parts).into_kind(),
            false => ExprKind::JoinedStr { values: merge_constants(parts) },
        };
        Ok(kind.at(self.since(start)).into())
    }
}

fn text_constant(text: Text, loc: Location) -> Expr {
    ExprKind::Constant { value: Constant::Str(text), kind: None }.at(loc)
}

fn as_text(expr: &Expr) -> Option<&Text> {
    if let ExprKind::Constant { value: Constant::Str(text), .. } = &expr.kind {
        Some(text)
    } else {
        None
    }
}

fn as_bytes(expr: &Expr) -> Option<&[u8]> {
    if let ExprKind::Constant { value: Constant::Bytes(bytes), .. } = &expr.kind {
        Some(bytes)
    } else {
        None
    }
}

/// Joins one or more texts into the first, which so keeps its `u` prefix.
///
/// CPython: Parser/action_helpers.c:1665 _build_concatenated_unicode
fn join_constants(run: &mut [Expr]) -> Expr {
    let mut first = run[0].take();
    if let ([_, .., last], ExprKind::Constant { value: Constant::Str(text), .. }) =
        (&*run, &mut first.kind)
    {
        let mut joined = TextBuilder::default();
        joined.push_text(text);
        run.iter().filter_map(as_text).for_each(|next| joined.push_text(next));
        *text = joined.finish();
        first.loc = first.loc.to(last.loc);
    }
    first
}

/// Joins each run of texts between fields, and drops it if it is empty.
///
/// CPython: Parser/action_helpers.c:1711 _build_concatenated_str
fn merge_constants(mut parts: Vec<Expr>) -> Vec<Expr> {
    parts
        .chunk_by_mut(|a, b| as_text(a).is_some() && as_text(b).is_some())
        .map(join_constants)
        .filter(|part| !as_text(part).is_some_and(Text::is_empty))
        .collect()
}
