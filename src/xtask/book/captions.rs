//! The short texts of a Map: each symbol's role, and the reasons why others are not mapped.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use serde::Deserialize;

use super::atlas::{Atlas, Row, Source};
use super::html;
use super::items::Item;
use crate::project;

const REASONS: &str = "mdbook/unmapped.toml";
const ROLES: &str = "mdbook/roles.toml";
const SLOTS: &str = "slots";

#[derive(Deserialize)]
struct Rule {
    names: String,
    reason: String,
}

pub struct Captions {
    /// By the look of a symbol's name. The first that matches holds.
    pub reasons: Vec<(Regex, String)>,
    /// By C file and symbol, or under [`SLOTS`] by slot.
    roles: BTreeMap<String, BTreeMap<String, String>>,
}

impl Captions {
    pub fn load(atlas: &Atlas<'_>) -> Result<Self> {
        let read = |path| project::read(&atlas.project.root.join(path));
        let rules: BTreeMap<String, Vec<Rule>> =
            toml::from_str(&read(REASONS)?).context(REASONS)?;
        let compile = |rule: Rule| Ok((Regex::new(&rule.names).context(REASONS)?, rule.reason));
        let reasons = rules.into_values().flatten().map(compile).collect::<Result<_>>()?;
        let captions = Self { reasons, roles: toml::from_str(&read(ROLES)?).context(ROLES)? };
        for (file, roles) in captions.roles.iter().filter(|(file, _)| *file != SLOTS) {
            for symbol in roles.keys() {
                let is_defined = atlas.index.find(file, symbol, 0).is_some();
                ensure!(is_defined, "{ROLES}: {file} does not define {symbol}");
            }
        }
        Ok(captions)
    }

    /// What a symbol is for, as HTML. Failing all else, that is what its Rust file is about.
    pub fn role(&self, atlas: &Atlas<'_>, file: &str, row: &Row<'_>) -> String {
        let (name, source) = (row.symbol.name.as_str(), &atlas.sources[row.source]);
        if let Some(opcode) = atlas.opcodes.get(name.trim_start_matches('_')) {
            return html::unindexed_comment(&opcode.does);
        }
        let listed = self.listed(file, name);
        if listed.is_none() && !row.item.summary.is_empty() {
            return html::comment(&row.item.summary);
        }
        match listed.or_else(|| self.declared(source, &row.item)) {
            Some(role) => html::unindexed_comment(&role),
            None => {
                let purpose = source.purpose();
                let topic = purpose.split_inclusive(". ").next().unwrap_or_default();
                format!("<span class=\"topic\">{}</span>", html::unindexed_comment(topic))
            }
        }
    }

    fn listed(&self, table: &str, name: &str) -> Option<String> {
        self.roles.get(table)?.get(name).cloned()
    }

    /// The role that follows from an item's being a built-in function, a slot, a type or a module.
    fn declared(&self, source: &Source<'_>, item: &Item) -> Option<String> {
        if let Some((_, signature)) = item.attributes.split_once("#[clinic(") {
            return Some(format!("Implements `{}`.", signature.split_once('(')?.0.trim()));
        }
        if item.attributes.contains("#[builtin_") {
            let name = source.lines.get(item.line + 1)?.split('"').nth(1)?;
            return Some(format!("Defines `{name}`."));
        }
        source.lines.iter().find_map(|line| {
            let slot = line.strip_suffix(',')?.strip_suffix(&item.name)?.strip_suffix(": ")?;
            self.listed(SLOTS, slot.trim())
        })
    }
}
