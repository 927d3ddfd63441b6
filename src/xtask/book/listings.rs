//! The pages that show the project's own files, so that links to them work inside the book.

use super::Pages;
use super::atlas::{Atlas, Case};
use super::html::{self, ROOT};

/// A page for each Rust file, with an anchor for each line.
pub fn rust_pages(atlas: &Atlas<'_>) -> Pages {
    let (mut pages, mut rows) = (Pages::new(), String::new());
    for (number, source) in atlas.sources.iter().enumerate() {
        let cited =
            atlas.rows.iter().filter(|(_, rows)| rows.iter().any(|row| row.source == number));
        let cited: Vec<_> =
            cited.map(|(file, _)| html::name_link(&format!("{ROOT}{file}.html"), file)).collect();
        let gutter: String =
            (1..=source.lines.len()).map(|line| format!("<i id=\"L{line}\"></i>")).collect();
        let page = format!(
            "# <small>src/{}</small>\n\n<p class=\"facts\">{}</p>\n\n\
             <pre class=\"source\"><span class=\"gutter\">{gutter}</span>{}</pre>\n",
            source.path.replace('_', "\\_"),
            cited.join(" · "),
            html::code("rust", &html::escape(&source.lines.join("\n"))),
        );
        pages.insert(format!("rust/{}.md", source.path), page);
        rows += &html::row(
            None,
            &[&html::name_link(&source.url(), source.path), &html::comment(&source.purpose())],
        );
    }
    let table = html::table("files", &["File under src", "Holds"], &rows);
    pages.insert("rust/index.md".to_owned(), format!("# The Rust\n\n{table}"));
    pages
}

/// A page for each area of the conformance suite.
pub fn case_pages(atlas: &Atlas<'_>) -> Pages {
    let (mut pages, mut links) = (Pages::new(), String::new());
    for cases in atlas.cases.chunk_by(|a, b| a.area == b.area) {
        let area = &cases[0].area;
        let sections: String = cases.iter().map(|it| case(atlas, it)).collect();
        pages.insert(format!("cases/{area}.md"), format!("# Cases: {area}\n\n{sections}"));
        links += &format!("<li>{} {}</li>", html::link(&format!("{area}.html"), area), cases.len());
    }
    let index = format!(
        "# The cases\n\nEach of these {} programs is shown with what CPython {} prints for it. \
         pyspec must print the same.\n\n<ul class=\"contents\">{links}</ul>\n",
        atlas.cases.len(),
        atlas.index.version
    );
    pages.insert("cases/index.md".to_owned(), index);
    pages
}

fn case(atlas: &Atlas<'_>, case: &Case) -> String {
    let Case { area, name, text, record } = case;
    let link = |symbol: &str| {
        Some(html::name_link(
            &format!("{ROOT}{}.html#{symbol}", atlas.home_of(symbol, "")?),
            symbol,
        ))
    };
    let symbols = case.header("exercises").unwrap_or_default().split(", ").filter_map(link);
    let facts: Vec<_> =
        [format!("conformance/{area}/{name}.py")].into_iter().chain(symbols).collect();
    format!(
        "<h4 id=\"{name}\">{}</h4>\n\n<div class=\"caption\">{}</div>\n\n{}\n\n{}\n\n",
        html::comment(case.sentence()),
        facts.join(" · "),
        html::listing("python", &html::escape(text.trim_end())),
        html::listing("output", &html::escape(record.trim_end())),
    )
}
