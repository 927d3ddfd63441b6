//! Finds the name that a misspelt one was probably meant to be.
//!
//! Distances are between UTF-8 bytes, and a change of ASCII case costs half as much as any other.

use crate::prelude::*;

const MAX_CANDIDATE_ITEMS: usize = 750;
const MAX_STRING_SIZE: usize = 40;
const MOVE_COST: usize = 2;
const CASE_COST: usize = 1;

/// CPython: Python/suggestions.c:17 substitution_cost
fn substitution_cost(a: u8, b: u8) -> usize {
    match a.eq_ignore_ascii_case(&b) {
        true if a == b => 0,
        true => CASE_COST,
        false => MOVE_COST,
    }
}

/// The cost of editing `a` into `b`, or `None` if it is over `max_cost` or they differ over too
/// long a stretch.
///
/// CPython: Python/suggestions.c:40 levenshtein_distance
fn levenshtein_distance(mut a: &[u8], mut b: &[u8], max_cost: usize) -> Option<usize> {
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b)
        && x == y
    {
        (a, b) = (a_rest, b_rest);
    }
    while let ([a_rest @ .., x], [b_rest @ .., y]) = (a, b)
        && x == y
    {
        (a, b) = (a_rest, b_rest);
    }
    if a.len().min(b.len()) > 0 && a.len().max(b.len()) > MAX_STRING_SIZE {
        return None;
    }
    // `row[i]` is the cost of turning the part of `b` seen so far into `a[..i]`.
    let mut row: Vec<usize> = (0..=a.len()).map(|length| length * MOVE_COST).collect();
    for &wanted in b {
        let mut diagonal = row[0];
        row[0] += MOVE_COST;
        for (index, &present) in a.iter().enumerate() {
            let substitute = diagonal + substitution_cost(wanted, present);
            diagonal = row[index + 1];
            row[index + 1] = substitute.min(row[index].min(diagonal) + MOVE_COST);
        }
    }
    row.pop().filter(|&cost| cost <= max_cost)
}

/// The first of the candidates that are nearest to `name`, if it is near enough.
///
/// CPython: Python/suggestions.c:128 _Py_CalculateSuggestions
pub fn calculate_suggestions(candidates: &[Object], name: &Ref<Str>) -> PyResult<Option<Ref<Str>>> {
    if candidates.len() >= MAX_CANDIDATE_ITEMS {
        return Ok(None);
    }
    let name = name.as_utf8()?.as_bytes();
    let mut best: Option<(usize, &Ref<Str>)> = None;
    for candidate in candidates.iter().filter_map(Object::downcast::<Str>) {
        let text = candidate.as_utf8()?.as_bytes();
        // No more than a third of the characters involved should need changing.
        let max_distance = (name.len() + text.len() + 3) * MOVE_COST / 6;
        if let Some(distance @ 1..) = levenshtein_distance(name, text, max_distance)
            && best.is_none_or(|(nearest, _)| distance < nearest)
        {
            best = Some((distance, candidate));
        }
    }
    Ok(best.map(|(_, candidate)| candidate.clone()))
}
