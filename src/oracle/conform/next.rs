//! "Implement this next": what an implementation lacks, by the number of cases that it blocks.
//!
//! A failed case only raises the suspicion that one of its needs is missing. A tiny program for
//! that need alone decides.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde::Serialize;

use super::results::{CaseResult, in_parallel};
use crate::features;
use crate::implementation::Implementation;

#[derive(Serialize)]
pub struct Missing {
    /// As in a header, or `builtin str.casefold` for an attribute of a built-in type.
    pub need: String,
    /// The failed cases that need it.
    pub blocks: usize,
    /// Those of them that need nothing else that is missing.
    pub alone: usize,
}

pub fn rank(results: &[CaseResult], implementation: &Implementation) -> Result<Vec<Missing>> {
    let suspects = |result: &CaseResult| {
        let attribute = missing_attribute(&result.failure.as_ref()?.last_words);
        Some(result.header.needs.iter().cloned().chain(attribute).collect::<Vec<_>>())
    };
    let cases: Vec<Vec<String>> = results.iter().filter_map(suspects).collect();
    let needs = Vec::from_iter(cases.iter().flatten().cloned().collect::<BTreeSet<_>>());
    let probe =
        |need: &String| Ok((!features::is_provided(need, implementation)?).then(|| need.clone()));
    let missing: BTreeSet<String> =
        in_parallel("probes", &needs, probe)?.into_iter().flatten().collect();

    let mut ranking = BTreeMap::new();
    for needs in &cases {
        let blockers: Vec<&String> = needs.iter().filter(|need| missing.contains(*need)).collect();
        for &need in &blockers {
            let row = ranking.entry(need).or_insert_with(|| Missing {
                need: need.clone(),
                blocks: 0,
                alone: 0,
            });
            row.blocks += 1;
            row.alone += usize::from(blockers.len() == 1);
        }
    }
    let mut ranking: Vec<Missing> = ranking.into_values().collect();
    ranking.sort_by_key(|it| Reverse((it.blocks, it.alone)));
    Ok(ranking)
}

/// A syntax tree does not show whose method is called, but the message that ended the case may.
fn missing_attribute(last_words: &str) -> Option<String> {
    let (owner, attribute) =
        last_words.split_once("AttributeError: ")?.1.split_once(" has no attribute ")?;
    let (owner, attribute) = (owner.split('\'').nth(1)?, attribute.split('\'').nth(1)?);
    let is_name = attribute.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    (features::is_builtin(owner) && is_name).then(|| format!("builtin {owner}.{attribute}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_attribute_of_a_builtin_counts() {
        let found = |message| missing_attribute(&format!("AttributeError: {message}"));
        assert_eq!(found("'str' object has no attribute 'title'").unwrap(), "builtin str.title");
        assert_eq!(found("type object 'int' has no attribute 'real'").unwrap(), "builtin int.real");
        assert_eq!(found("'C' object has no attribute 'x'"), None);
    }
}
