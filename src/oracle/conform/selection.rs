//! The options that choose cases.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use crate::features::{self, FEATURES, Feature};
use crate::header::{Level, Version};
use crate::suite::{Entry, Suite, area_of};

/// The feature that stands for every module.
const ANY_IMPORT: &str = "import";

/// Matches a case by its name, or by that of a folder above it. `*` stands for any text, slashes
/// included, and `?` for one character.
#[derive(Clone)]
pub struct Pattern {
    pub text: String,
    glob: Option<glob::Pattern>,
}

impl Pattern {
    /// A path as a shell completes it is accepted too.
    pub fn new(text: &str) -> Self {
        let text = text.trim_start_matches("./").trim_end_matches('/');
        let text = text.strip_suffix(".py").unwrap_or(text);
        let mut escaped = text.replace('[', "[[]");
        while escaped.contains("**") {
            escaped = escaped.replace("**", "*");
        }
        let glob = text.contains(['*', '?']).then(|| glob::Pattern::new(&escaped).ok()).flatten();
        Self { text: text.into(), glob }
    }

    pub fn matches(&self, name: &str) -> bool {
        match &self.glob {
            Some(glob) => Path::new(name).ancestors().any(|path| glob.matches_path(path)),
            None => {
                name.strip_prefix(&self.text).is_some_and(|it| it.is_empty() || it.starts_with('/'))
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Shard {
    /// From 0.
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        let (number, count): (usize, usize) = numbers
            .filter(|&(number, count)| (1..=count).contains(&number))
            .context("expected I/N, where I is from 1 to N")?;
        Ok(Self { index: number - 1, count })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Choosing cases")]
pub struct Selection {
    /// Only these cases: a name, a folder, or a pattern with `*` and `?`
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
    /// Take the cases from this folder, and not the built-in ones
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// Leave out the cases that this name, folder or pattern matches
    #[arg(long, value_name = "PATH")]
    exclude: Vec<String>,
    /// Only these areas
    #[arg(long, value_delimiter = ',')]
    area: Vec<String>,
    /// Leave out these areas
    #[arg(long, value_name = "AREA", value_delimiter = ',')]
    exclude_area: Vec<String>,
    /// Only the cases that need one of these features, modules or builtins; `import` is any module
    #[arg(long, value_delimiter = ',')]
    feature: Vec<String>,
    /// Skip the cases that need one of these
    #[arg(long, value_name = "FEATURE", value_delimiter = ',')]
    exclude_feature: Vec<String>,
    /// Only the cases of this level
    #[arg(long, value_enum)]
    level: Option<Level>,
    /// Leave out the cases of this level
    #[arg(long, value_enum, value_name = "LEVEL")]
    exclude_level: Option<Level>,
    /// Skip the cases that need a newer Python than this, such as 3.11
    #[arg(long, value_name = "VERSION")]
    pub target: Option<Version>,
    /// Only the Ith of N equal parts, from 1
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

impl Selection {
    pub fn suite(&self) -> Result<Suite> {
        self.cases.as_deref().map_or_else(Suite::builtin, Suite::folder)
    }

    /// The chosen cases in order, with those that are to be skipped. A filter that can match
    /// nothing is an error, since a slip of the pen would otherwise make a green job.
    pub fn choose(&self, suite: &Suite) -> Result<Vec<Entry>> {
        self.check_names(suite)?;
        let [paths, excluded] = [&self.paths, &self.exclude].map(|it| self.patterns(it, suite));
        let (paths, excluded) = (paths?, excluded?);
        let is_named = |name: &&String| {
            let is_in = |areas: &[String]| areas.iter().any(|area| area == area_of(name));
            (paths.is_empty() || paths.iter().any(|it| it.matches(name)))
                && (self.area.is_empty() || is_in(&self.area))
                && !(excluded.iter().any(|it| it.matches(name)) || is_in(&self.exclude_area))
        };
        let is_wanted = |entry: &Entry| {
            let level = Some(entry.header.level);
            (self.level.is_none() || self.level == level)
                && self.exclude_level != level
                && (self.feature.is_empty() || first_needed(entry, &self.feature).is_some())
        };
        let loaded = suite.names.par_iter().filter(is_named).map(|name| suite.load(name));
        let entries: Vec<Entry> =
            loaded.filter(|it| it.as_ref().map_or(true, is_wanted)).collect::<Result<_>>()?;
        ensure!(!entries.is_empty(), "the filters leave no case");
        let Shard { index, count } = self.shard.unwrap_or(Shard { index: 0, count: 1 });
        Ok(entries.into_iter().skip(index).step_by(count).collect())
    }

    /// Why a chosen case is not to be run. No case is known to be older than [`Version::OLDEST`],
    /// so an older target counts as that.
    pub fn reason_to_skip(&self, entry: &Entry) -> Option<String> {
        let target = self.target.map_or(Version::LATEST, |it| it.max(Version::OLDEST));
        let newer = entry.header.since.filter(|&since| since > target);
        let need = newer
            .map(|it| format!("Python {it}"))
            .or_else(|| first_needed(entry, &self.exclude_feature));
        need.map(|need| format!("needs {need}"))
    }

    fn patterns(&self, texts: &[String], suite: &Suite) -> Result<Vec<Pattern>> {
        let root = self.cases.as_deref().unwrap_or(Path::new("conformance"));
        let compile = |text: &String| {
            let within = Path::new(text).strip_prefix(root).ok().and_then(Path::to_str);
            let within = within.map(|it| if it.is_empty() { "*" } else { it });
            let mut readings = [Some(&**text), within].into_iter().flatten().map(Pattern::new);
            match readings.find(|it| suite.names.iter().any(|name| it.matches(name))) {
                Some(pattern) => Ok(pattern),
                None if self.cases.is_none() && Path::new(text).exists() => {
                    bail!(
                        "no built-in case matches `{text}`: name a folder of your own with --cases"
                    )
                }
                None => bail!("no case matches `{text}`"),
            }
        };
        texts.iter().map(compile).collect()
    }

    fn check_names(&self, suite: &Suite) -> Result<()> {
        let areas: BTreeSet<&str> = suite.names.iter().map(|name| area_of(name)).collect();
        if let Some(area) =
            self.area.iter().chain(&self.exclude_area).find(|it| !areas.contains(it.as_str()))
        {
            bail!("there is no area `{area}`. The areas are: {}", Vec::from_iter(areas).join(", "));
        }
        let is_known = |name: &str| {
            name == ANY_IMPORT
                || Feature::named(name).is_some()
                || features::is_builtin(name)
                || features::is_module(name)
        };
        if let Some(name) = self
            .feature
            .iter()
            .chain(&self.exclude_feature)
            .find(|it| !is_known(features::bare_name(it)))
        {
            let names: Vec<&str> = FEATURES.iter().map(|feature| feature.name).collect();
            bail!(
                "`{name}` is no module, builtin or feature. The features are: {}",
                names.join(", ")
            );
        }
        Ok(())
    }
}

fn first_needed(entry: &Entry, names: &[String]) -> Option<String> {
    if names.is_empty() {
        return None;
    }
    entry.needs().into_iter().find(|need| {
        let is_module = features::module_of(need).is_some();
        names.iter().any(|it| {
            it == need || it == features::bare_name(need) || (is_module && it == ANY_IMPORT)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_matches_whole_names_and_folders() {
        let matches = |pattern| {
            ["int/add", "int/add_big", "integers/a[1]"].map(|it| Pattern::new(pattern).matches(it))
        };
        assert_eq!(matches("int"), [true, true, false]);
        assert_eq!(matches("./int/add.py"), [true, false, false]);
        assert_eq!(matches("**big"), [false, true, false]);
        assert_eq!(matches("in?"), [true, true, false]);
        assert_eq!(matches("*/a[1]"), [false, false, true]);
    }
}
