//! Reads which Rust item each citation stands on.
//!
//! It goes by rustfmt's layout and not by syntax, since many items are rows of macro tables.

use crate::citations::Citation;

/// A citation, with what the Rust around it says.
pub struct Mapping<'a> {
    pub citation: Citation<'a>,
    /// As in `List::insert`.
    pub item: String,
    /// The first paragraph of the item's doc comment.
    pub summary: String,
    pub line: usize,
}

const KEYWORDS: &[&str] =
    &["fn", "struct", "enum", "static", "const", "type", "trait", "macro_rules"];

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The name that a line defines: the word after its keywords or, in a table, its first.
fn name_on(line: &str) -> &str {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let is_prefix = |word: &str| {
        ["", "pub", "crate", "super", "unsafe"].contains(&word) || KEYWORDS.contains(&word)
    };
    words.into_iter().find(|word| !is_prefix(word)).unwrap_or_default()
}

/// The lines that open the blocks around a line, innermost first.
fn enclosing<'a>(lines: &[&'a str], index: usize) -> impl Iterator<Item = (usize, &'a str)> {
    let mut depth = indent(lines[index]);
    let before = lines[..index].iter().copied().enumerate().rev();
    before.filter(move |(_, line)| {
        let opens = indent(line) < depth && line.trim_start().starts_with(char::is_alphabetic);
        depth = if opens { indent(line) } else { depth };
        opens
    })
}

/// The type of an `impl`. For `Ref<List>` that is `List`.
fn implemented_type(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("impl")?;
    let rest = if rest.starts_with('<') { rest.split_once("> ")?.1 } else { rest };
    let ty = rest.rsplit(" for ").next()?.trim_start();
    Some(name_on(ty.strip_prefix("Ref<").unwrap_or(ty)))
}

/// The line of the item: the next one after a doc comment, and otherwise the function around it.
fn item_line(lines: &[&str], index: usize) -> Option<usize> {
    if !lines[index].trim_start().starts_with("///")
        && let Some((function, _)) = enclosing(lines, index).find(|(_, line)| line.contains("fn "))
    {
        return Some(function);
    }
    (index..lines.len()).find(|&next| {
        indent(lines[next]) <= indent(lines[index])
            && lines[next].trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '_')
    })
}

/// The first paragraph of some comment lines.
pub fn first_paragraph<'a>(lines: impl Iterator<Item = &'a str>, marker: &str) -> String {
    let prose = lines.take_while(|line| Citation::on(line).is_none());
    let prose = prose.map_while(|line| line.trim_start().strip_prefix(marker)).map(str::trim);
    prose
        .take_while(|text| !text.is_empty() && !text.starts_with("```"))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn mappings(text: &str) -> Vec<Mapping<'_>> {
    let lines: Vec<&str> = text.lines().collect();
    let mapping = |index: usize| {
        let (citation, at) = (Citation::on(lines[index])?, item_line(&lines, index)?);
        let owner = enclosing(&lines, at).next().and_then(|(_, line)| implemented_type(line));
        let item = owner.into_iter().chain([name_on(lines[at])]).collect::<Vec<_>>().join("::");
        let above =
            lines[..index].iter().rev().take_while(|line| line.trim_start().starts_with("///"));
        let summary = first_paragraph(lines[index - above.count()..index].iter().copied(), "///");
        Some(Mapping { citation, item, summary, line: at + 1 })
    };
    (0..lines.len()).filter_map(mapping).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_named_with_their_type_and_summary() {
        let lines = [
            "impl Ref<List> {",
            "    /// Sorts",
            "    /// it.",
            "    ///",
            "    /// More.",
            "    ///",
            "    /// CPython: a.c:1 f",
            "    #[clinic(",
            "        sort",
            "    )]",
            "    pub(super) fn sort(",
            "        &self,",
            "    ) {",
            "        // CPython: a.c:2 g",
            "        go();",
            "    }",
            "}",
        ];
        let text = lines.join("\n");
        let show = |it: &Mapping<'_>| {
            format!("{} {} {} {}", it.citation.symbol, it.item, it.line, it.summary)
        };
        let found: Vec<String> = mappings(&text).iter().map(show).collect();
        assert_eq!(found, ["f List::sort 11 Sorts it.", "g List::sort 11 "]);
    }
}
