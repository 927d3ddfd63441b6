//! Finds the items of a Rust file, and the one that each citation stands on.
//!
//! It goes by rustfmt's layout and not by syntax, since many items are rows of macro tables.

use std::ops::Range;

use crate::citations::Citation;

/// A definition in a Rust file. Its lines are counted from 0.
#[derive(Clone)]
pub struct Item {
    /// As in `List::insert`.
    pub name: String,
    /// The first paragraph of its doc comment.
    pub summary: String,
    /// Its attributes, on one line.
    pub attributes: String,
    /// The line that names it.
    pub line: usize,
    /// From its first attribute to its end.
    extent: Range<usize>,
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
        ["", "pub", "crate", "super", "unsafe", "extern"].contains(&word)
            || KEYWORDS.contains(&word)
    };
    words.into_iter().find(|word| !is_prefix(word) && *word != "C").unwrap_or_default()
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

impl Item {
    /// The item that is named on a line.
    pub fn at(lines: &[&str], line: usize) -> Self {
        let depth = indent(lines[line]);
        let is_attribute = |text: &&&str| {
            let mark = text.trim_start();
            let goes_on = indent(text) > depth && !mark.is_empty();
            goes_on || ["#[", ")]", "))]", "--"].iter().any(|start| mark.starts_with(start))
        };
        let start = line - lines[..line].iter().rev().take_while(is_attribute).count();
        let is_doc = |text: &&&str| text.trim_start().starts_with("///");
        let doc = start - lines[..start].iter().rev().take_while(is_doc).count();
        let is_last =
            |&next: &usize| indent(lines[next]) == depth && lines[next].ends_with(['}', ';', ',']);
        let end = (line..lines.len()).find(is_last).unwrap_or(line);
        let owner = enclosing(lines, line).next().and_then(|(_, text)| implemented_type(text));
        Self {
            name: owner.into_iter().chain([name_on(lines[line])]).collect::<Vec<_>>().join("::"),
            summary: first_paragraph(lines[doc..start].iter().copied(), "///"),
            attributes: lines[start..line].iter().map(|it| it.trim()).collect::<Vec<_>>().join(" "),
            line,
            extent: start..end + 1,
        }
    }

    /// Its text at the margin, without the attributes that only steer the optimiser.
    pub fn excerpt(&self, lines: &[&str]) -> String {
        let is_hint = |text: &str| ["#[inline", "#[cold"].iter().any(|it| text.starts_with(it));
        let depth = indent(lines[self.line]);
        let text = lines[self.extent.clone()].iter().map(|it| &it[depth.min(indent(it))..]);
        text.filter(|it| !is_hint(it)).collect::<Vec<_>>().join("\n")
    }

    /// Whether `name` is this item's, with or without its type.
    pub fn is_named(&self, name: &str) -> bool {
        self.name.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with("::"))
    }
}

/// The items that a keyword introduces.
pub fn definitions(lines: &[&str]) -> Vec<Item> {
    let defines = |line: &str| {
        let mut words = line.trim_start().split([' ', '!']).filter(|it| !it.starts_with("pub"));
        words.next().is_some_and(|word| KEYWORDS.contains(&word))
    };
    (0..lines.len()).filter(|&at| defines(lines[at])).map(|at| Item::at(lines, at)).collect()
}

pub fn citations<'a>(lines: &[&'a str]) -> Vec<(Citation<'a>, Item)> {
    let cited =
        |at: usize| Some((Citation::on(lines[at])?, Item::at(lines, item_line(lines, at)?)));
    (0..lines.len()).filter_map(cited).collect()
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
        let show = |(cited, item): &(Citation<'_>, Item)| {
            format!("{} {} {} {}", cited.symbol, item.name, item.line, item.summary)
        };
        let found: Vec<String> = citations(&lines).iter().map(show).collect();
        assert_eq!(found, ["f List::sort 10 Sorts it.", "g List::sort 10 Sorts it."]);
        let excerpt = definitions(&lines)[0].excerpt(&lines);
        assert!(excerpt.starts_with("#[clinic(\n    sort") && excerpt.ends_with("    go();\n}"));
    }
}
