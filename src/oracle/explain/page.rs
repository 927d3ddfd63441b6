//! A story as one HTML page, which needs no other file.

use anyhow::Result;
use minijinja::{AutoEscape, Environment, context};
use pyspec_runtime::python::getversion::version_numbers;

use super::story::Story;

pub fn render(story: &Story) -> Result<String> {
    // With no `<` in it, nothing in the data can end its element.
    let data = serde_json::to_string(story)?.replace('<', "\\u003c");
    let version = version_numbers().map(|it| it.to_string()).join(".");
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    let (style, script) = (include_str!("page.css"), include_str!("page.js"));
    let values = context! { program => story.program, version, data, style, script };
    Ok(environment.render_str(include_str!("page.html"), values)?)
}
