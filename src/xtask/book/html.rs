//! Pieces of HTML that the generated pages share. None holds a blank line outside a `<pre>`, since
//! Markdown would take over there.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser};
use regex_lite::Regex;

/// Stands in an address for the book's top folder, until [`rooted`] is told which page holds it.
pub const ROOT: &str = "\u{1}";

/// The extensions of Markdown that mdBook turns on and the book uses.
pub const MARKDOWN: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

pub fn rooted(page: &str, path: &str) -> String {
    page.replace(ROOT, &"../".repeat(path.matches('/').count()))
}

/// Also replaces control characters, which HTML cannot hold.
pub fn escape(text: &str) -> String {
    let is_control = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    html_escape::encode_text(&text.replace(is_control, "\u{fffd}")).into_owned()
}

pub fn link(url: &str, content: &str) -> String {
    format!("<a href=\"{}\">{content}</a>", html_escape::encode_double_quoted_attribute(url))
}

/// A link whose text is an identifier.
pub fn name_link(url: &str, name: &str) -> String {
    link(url, &format!("<samp>{}</samp>", escape(name)))
}

/// Text that the search index leaves out. mdBook indexes everything on a page but its scripts, and
/// code alone would take the index past 10 MB. The style sheet shows these, with or without
/// JavaScript.
pub fn unindexed(text: &str) -> String {
    match text.contains("</") || text.contains("<!--") {
        true => escape(text),
        false => format!("<script type=\"text/plain\">{text}</script>"),
    }
}

/// A block of code, which `pages.js` colours. `content` is HTML.
pub fn listing(language: &str, content: &str) -> String {
    format!("<pre class=\"{language}\">{}</pre>", code(language, content))
}

pub fn code(language: &str, content: &str) -> String {
    format!("<code class=\"nohighlight\" data-language=\"{language}\">{content}</code>")
}

/// `rows` are the `<tr>` elements.
pub fn table(class: &str, heads: &[&str], rows: &str) -> String {
    let heads: String = heads.iter().map(|head| format!("<th>{head}</th>")).collect();
    format!(
        "<table class=\"{class}\"><thead><tr>{heads}</tr></thead><tbody>\n{rows}</tbody></table>\n\n"
    )
}

pub fn row(id: Option<&str>, cells: &[&str]) -> String {
    let cells: String = cells.iter().map(|cell| format!("<td>{cell}</td>")).collect();
    format!("<tr{}>{cells}</tr>\n", id.map(|id| format!(" id=\"{id}\"")).unwrap_or_default())
}

/// A doc comment or a note: its code stays code, its links to Rust items become their text, and
/// all else is taken literally.
pub fn comment(text: &str) -> String {
    mark_code(text, escape)
}

pub fn unindexed_comment(text: &str) -> String {
    mark_code(text, unindexed)
}

fn mark_code(text: &str, show: fn(&str) -> String) -> String {
    static LINK: LazyLock<Regex> = LazyLock::new(|| regex(r"\[(`[^`]+`)\](\([^)]*\))?"));
    let text = if text.contains("[`") { LINK.replace_all(text, "$1") } else { text.into() };
    let piece = |(number, piece): (usize, &str)| match number % 2 {
        0 => show(piece),
        _ => format!("<samp>{}</samp>", show(piece)),
    };
    text.split('`').enumerate().map(piece).collect()
}

/// The text of some Markdown, without its marks.
pub fn plain(markdown: &str) -> String {
    let text = |event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
        Event::SoftBreak => Some(" ".to_owned()),
        _ => None,
    };
    Parser::new_ext(markdown, MARKDOWN).filter_map(text).collect()
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a constant")
}
