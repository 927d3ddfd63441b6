//! Checks that every link within the book leads to a page or a file, and to an anchor on it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::Pages;
use super::html::MARKDOWN;
use super::prose::Report;

#[derive(Default)]
struct Outline {
    anchors: BTreeSet<String>,
    links: BTreeSet<String>,
}

/// The values of an attribute in the tags of some HTML.
fn attribute_values<'a>(html: &'a str, name: &'a str) -> impl Iterator<Item = String> + 'a {
    let tags = html.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    tags.filter_map(move |tag| Some(tag.split_once(name)?.1.split_once('"')?.0.to_owned()))
}

/// The anchor that mdBook gives a heading.
fn slug(heading: &str) -> String {
    let keep = |c: char| match c {
        '_' | '-' => Some(c),
        _ if c.is_whitespace() => Some('-'),
        _ => c.is_alphanumeric().then_some(c),
    };
    heading.trim().to_lowercase().chars().filter_map(keep).collect()
}

fn outline(page: &str) -> Outline {
    let (mut outline, mut heading) = (Outline::default(), None);
    for event in Parser::new_ext(page, MARKDOWN) {
        match event {
            Event::Start(Tag::Heading { id: Some(id), .. }) => {
                _ = outline.anchors.insert(id.into_string())
            }
            Event::Start(Tag::Heading { .. }) => heading = Some(String::new()),
            Event::Text(text) | Event::Code(text) => heading.iter_mut().for_each(|it| *it += &text),
            Event::End(TagEnd::Heading(_)) => {
                outline.anchors.extend(heading.take().as_deref().map(slug))
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                outline.links.insert(dest_url.into_string());
            }
            Event::Html(html) | Event::InlineHtml(html) if html.contains("=\"") => {
                outline.anchors.extend(attribute_values(&html, " id=\""));
                outline.links.extend(attribute_values(&html, " href=\""));
                outline.links.extend(attribute_values(&html, " src=\""));
            }
            _ => {}
        }
    }
    outline
}

/// The path that a relative address on a page names, unless it leaves the top folder.
pub fn resolve(page: &str, address: &str) -> Option<String> {
    let mut parts: Vec<&str> = page.split('/').collect();
    if !address.is_empty() {
        parts.pop();
    }
    for part in address.split('/').filter(|&part| part != "." && !address.is_empty()) {
        match part {
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// `folder` holds the files that are copied into the book as they are.
pub fn check(pages: &Pages, folder: &Path, report: &mut Report) {
    let outlines: BTreeMap<&str, Outline> =
        pages.iter().map(|(path, page)| (path.as_str(), outline(page))).collect();
    let holds = |page: &str, link: &str| {
        let (address, anchor) = link.split_once('#').unwrap_or((link, ""));
        let Some(path) = resolve(page, address) else { return false };
        let source = path.strip_suffix(".html").map_or(path.clone(), |stem| format!("{stem}.md"));
        match outlines.get(source.as_str()) {
            Some(target) => anchor.is_empty() || target.anchors.contains(anchor),
            None => !path.ends_with(".md") && folder.join(path).is_file(),
        }
    };
    for (page, Outline { links, .. }) in &outlines {
        for link in links.iter().filter(|link| !link.starts_with("https://") && !holds(page, link))
        {
            report.add(page, format!("the link to {link} is broken"));
        }
    }
}
