//! Rewrites `"%s and %5r" % (a, b)` as `f"{a!s} and {b!r:>5}"`.

use std::iter::Peekable;

use pyspec_parser::ast::{Constant, Expr, ExprKind, Location, Text, TextBuilder};

const PERCENT: u32 = b'%' as u32;
/// The digits that a width or a precision may have.
const MAX_DIGITS: usize = 2;

enum Piece {
    Literal(Text),
    Field { conversion: u8, spec: String },
}

/// The parts of the f-string, if the format is a literal with one simple field for each item of
/// a tuple display. The items are moved into them.
///
/// CPython: Python/ast_preprocess.c:317 optimize_format
pub(super) fn to_joined_str(format: &Expr, operands: &mut Expr) -> Option<Vec<Expr>> {
    let ExprKind::Constant { value: Constant::Str(format), .. } = &format.kind else { return None };
    let ExprKind::Tuple { elts, .. } = &mut operands.kind else { return None };
    let pieces = parse(format)?;
    let fields = pieces.iter().filter(|piece| matches!(piece, Piece::Field { .. })).count();
    if fields != elts.len() || elts.iter().any(|e| matches!(e.kind, ExprKind::Starred { .. })) {
        return None;
    }

    let string = |text| ExprKind::Constant { value: Constant::Str(text), kind: None };
    let mut items = std::mem::take(elts).into_iter();
    let to_expr = |piece| match piece {
        Piece::Literal(text) => Some(string(text).at(Location::NONE)),
        Piece::Field { conversion, spec } => {
            let value = Box::new(items.next()?);
            let (loc, conversion) = (value.loc, conversion.into());
            let format_spec =
                (!spec.is_empty()).then(|| Box::new(string(spec[..].into()).at(Location::NONE)));
            Some(ExprKind::FormattedValue { value, conversion, format_spec }.at(loc))
        }
    };
    pieces.into_iter().map(to_expr).collect()
}

/// CPython: Python/ast_preprocess.c:169 parse_literal
fn parse(format: &Text) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut literal = TextBuilder::default();
    let mut rest = format.code_points().peekable();
    while let Some(code) = rest.next() {
        if code != PERCENT || rest.next_if_eq(&PERCENT).is_some() {
            literal.push(code);
        } else {
            pieces.push(Piece::Literal(std::mem::take(&mut literal).finish()));
            pieces.push(parse_field(&mut rest)?);
        }
    }
    pieces.push(Piece::Literal(literal.finish()));
    pieces.retain(|piece| !matches!(piece, Piece::Literal(text) if text.is_empty()));
    Some(pieces)
}

fn next_of(rest: &mut Peekable<impl Iterator<Item = u32>>, choices: &[u8]) -> Option<u8> {
    let is_choice = |&code: &u32| u8::try_from(code).is_ok_and(|byte| choices.contains(&byte));
    rest.next_if(is_choice).map(|code| code as u8)
}

/// Reads what follows a `%`.
///
/// CPython: Python/ast_preprocess.c:274 parse_format
fn parse_field(rest: &mut Peekable<impl Iterator<Item = u32>>) -> Option<Piece> {
    let flags: Vec<u8> = std::iter::from_fn(|| next_of(rest, b"-+ #0")).collect();
    let mut spec = match parse_number(rest)? {
        0 => String::new(),
        width if flags.contains(&b'-') => width.to_string(),
        width => format!(">{width}"),
    };
    if next_of(rest, b".").is_some() {
        spec += &format!(".{}", parse_number(rest)?);
    }
    Some(Piece::Field { conversion: next_of(rest, b"sra")?, spec })
}

/// Zero if there are no digits, and `None` if there are too many.
fn parse_number(rest: &mut Peekable<impl Iterator<Item = u32>>) -> Option<u8> {
    let digits: Vec<u8> = std::iter::from_fn(|| next_of(rest, b"0123456789")).collect();
    (digits.len() <= MAX_DIGITS).then(|| digits.iter().fold(0, |n, digit| n * 10 + (digit - b'0')))
}
