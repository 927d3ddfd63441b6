//! Shows an example: its program, and its record as text or as a drawing.
//!
//! `src/xtask/tools/book_examples.py` writes the records. Nothing is run here.

use anyhow::{Result, bail};

use super::atlas::Atlas;
use super::html::{self, ROOT};
use super::{flow_graph, references};

pub struct Example<'a> {
    /// The words after `python` on the opening fence.
    pub view: &'a [&'a str],
    pub program: &'a str,
    pub record: &'a str,
}

pub fn render(
    atlas: &Atlas<'_>,
    &Example { view, program, record }: &Example<'_>,
) -> Result<String> {
    let text = |language: &str| html::listing(language, &html::unindexed(record.trim_end()));
    let figure =
        |class: &str, drawing: String| format!("<figure class=\"{class}\">{drawing}</figure>");
    let (is_folded, view) = view.strip_suffix(&["folded"]).map_or((false, view), |it| (true, it));
    let lines: Vec<&str> = record.lines().collect();
    let result = match view {
        [] => text("output"),
        ["dis", ..] => text("bytecode"),
        ["diff", _, ..] => text("diff"),
        ["table"] => figure("grid", table(&lines)),
        ["tokens"] => figure("tokens", tokens(&lines)),
        ["ast" | "tree"] => figure("tree", tree(&lines)),
        ["scopes" | "boxes"] => figure("boxes", boxes(&lines)),
        ["graph", _, ..] => figure("graph", flow_graph::draw(record)?),
        ["builtins"] => references::builtins(atlas, record),
        ["steps", name, ..] => format!("{}\n\n{}", text("output"), figure("steps", stepper(name))),
        _ => bail!("`{}` is not a view of an example", view.join(" ")),
    };
    let program = html::listing("python", &html::unindexed(program.trim_end()));
    Ok(match is_folded {
        true => format!(
            "{result}\n\n<details class=\"maker\"><summary>The program behind this</summary>\n\n{program}\n\n</details>"
        ),
        false => format!("{program}\n\n{result}"),
    })
}

/// `request` is a name, and perhaps `#` and the step to open at.
fn stepper(request: &str) -> String {
    let (name, step) = request.split_once('#').unwrap_or((request, "1"));
    let url = format!("{ROOT}steps/{name}.html#{step}");
    format!(
        "<iframe src=\"{url}\" title=\"The program above, step by step\" loading=\"lazy\"></iframe>\
         <figcaption>Click inside, then step with the arrow keys. {}</figcaption>",
        html::link(&url, "Open it on a page of its own.")
    )
}

/// Cells are parted by ` | `, and the first line holds the headings.
fn table(lines: &[&str]) -> String {
    let cells = |line: &str| line.split(" | ").map(html::escape).collect::<Vec<_>>();
    let mut rows = lines.iter().map(|line| cells(line));
    let heads = rows.next().unwrap_or_default();
    let rows: String =
        rows.map(|row| html::row(None, &Vec::from_iter(row.iter().map(String::as_str)))).collect();
    html::table("", &Vec::from_iter(heads.iter().map(String::as_str)), &rows).trim_end().to_owned()
}

/// Each line is a token's kind and its text.
fn tokens(lines: &[&str]) -> String {
    let chip = |line: &&str| {
        let (kind, text) = line.split_once(' ').unwrap_or((line, ""));
        let end = if matches!(kind, "NEWLINE" | "NL") { "<br>" } else { "" };
        format!("<span><samp>{}</samp><small>{kind}</small></span>{end}", html::escape(text))
    };
    lines.iter().map(chip).collect()
}

/// Each outermost line, with the lines that are indented under it.
fn outline<'a>(lines: &'a [&'a str]) -> impl Iterator<Item = (&'a str, &'a [&'a str])> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = lines.first().map_or(0, |line| indent(line));
    lines.chunk_by(move |_, next| indent(next) > margin).map(|it| (it[0].trim(), &it[1..]))
}

/// The text before a `: ` is set apart as a label.
fn labelled(line: &str) -> String {
    let (label, text) = line.split_once(": ").unwrap_or(("", line));
    format!("<small>{}</small><samp>{}</samp>", html::escape(label), html::escape(text))
}

fn tree(lines: &[&str]) -> String {
    let node =
        |(line, children)| format!("<li><span>{}</span>{}</li>", labelled(line), tree(children));
    match lines {
        [] => String::new(),
        _ => format!("<ul>{}</ul>", outline(lines).map(node).collect::<String>()),
    }
}

/// A line with others under it is a box that holds them.
fn boxes(lines: &[&str]) -> String {
    let node = |(line, children): (&str, &[&str])| match children {
        [] => format!("<span>{}</span>", labelled(line)),
        _ => format!("<div><b>{}</b>{}</div>", html::escape(line), boxes(children)),
    };
    outline(lines).map(node).collect()
}
