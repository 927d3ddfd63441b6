//! The comments that open a case, and say what it is about.
//!
//! ```python
//! # The reflected method of a subclass is tried first.
//! # level: language
//! # needs: classes, import itertools, builtin len
//! # exercises: binary_op1, slot_nb_add
//! # since: 3.9
//! ```
//!
//! Every field has its line even when it is empty, so filling one in moves no line of the program.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use clap::ValueEnum;
use serde::{Serialize, Serializer};

pub const BOM: &[u8] = b"\xef\xbb\xbf";
pub const FIELDS: [&str; 4] = ["level", "needs", "exercises", "since"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// What holds for any correct Python
    Language,
    /// CPython's own choices: messages, the moment of finalisers, set order, bytecode
    #[default]
    Detail,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

/// A version of Python 3, by its minor number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(pub u8);

impl Version {
    /// The oldest that cases are tried on.
    pub const OLDEST: Self = Self(9);
    pub const LATEST: Self = Self(pyspec_parser::Options::LATEST_VERSION as u8);
}

impl FromStr for Version {
    type Err = anyhow::Error;

    /// A patch number is ignored.
    fn from_str(text: &str) -> Result<Self> {
        let minor = text.strip_prefix("3.").and_then(|it| it.split('.').next()?.parse().ok());
        minor
            .map(Self)
            .with_context(|| format!("`{text}` is not a version of Python 3, such as 3.11"))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "3.{}", self.0)
    }
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A case without a header has the default one.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Header {
    /// The behaviour, in one sentence.
    pub description: String,
    pub level: Level,
    /// As [`crate::features::needs`] finds them.
    pub needs: Vec<String>,
    /// Symbols of CPython's C source.
    pub exercises: Vec<String>,
    /// The oldest Python such that it and all later ones pass.
    pub since: Option<Version>,
}

impl Header {
    pub fn parse(source: &[u8]) -> Result<Self> {
        let mut header = Self::default();
        for line in opening(source) {
            let line = String::from_utf8_lossy(line);
            let list = |value: &str| {
                value
                    .split(',')
                    .map(str::trim)
                    .filter(|it| !it.is_empty())
                    .map(Into::into)
                    .collect()
            };
            match field(&line) {
                Some((_, "")) => {}
                Some(("level", value)) => {
                    let refusal =
                        |_| anyhow!("the level is `{value}`, and not `language` or `detail`");
                    header.level = Level::from_str(value, true).map_err(refusal)?;
                }
                Some(("needs", value)) => header.needs = list(value),
                Some(("exercises", value)) => header.exercises = list(value),
                Some((_, value)) => header.since = Some(value.parse()?),
                None if header.description.is_empty() && !line.starts_with("#!") => {
                    header.description = line.trim().trim_start_matches('#').trim().into();
                }
                None => {}
            }
        }
        Ok(header)
    }

    /// The fields that `source` has a line for, in order.
    pub fn fields_of(source: &[u8]) -> Vec<&'static str> {
        opening(source).filter_map(|it| Some(field(&String::from_utf8_lossy(it))?.0)).collect()
    }

    /// `source` with this header's values in the lines that it has for them.
    pub fn fill(&self, source: &[u8]) -> Vec<u8> {
        let mut filled = if source.starts_with(BOM) { BOM.to_vec() } else { Vec::new() };
        let mut done = filled.len();
        for line in opening(source) {
            match field(&String::from_utf8_lossy(line)) {
                Some((name, _)) => {
                    filled.extend(self.line(name).bytes());
                    filled.extend(line.iter().filter(|byte| b"\r\n".contains(byte)));
                }
                None => filled.extend(line),
            }
            done += line.len();
        }
        filled.extend(&source[done..]);
        filled
    }

    fn line(&self, name: &str) -> String {
        let value = match name {
            "level" => self.level.to_string(),
            "needs" => self.needs.join(", "),
            "exercises" => self.exercises.join(", "),
            _ => self.since.map(|it| it.to_string()).unwrap_or_default(),
        };
        format!("# {name}: {value}").trim_end().into()
    }
}

/// The five lines, each with its end.
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# {}", self.description.replace(['\r', '\n'], " "))?;
        FIELDS.iter().try_for_each(|name| writeln!(f, "{}", self.line(name)))
    }
}

/// The comments and blank lines at the start, each with its end. CRLF makes one more blank line.
fn opening(source: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines =
        source.strip_prefix(BOM).unwrap_or(source).split_inclusive(|it| b"\r\n".contains(it));
    lines.take_while(|line| matches!(line.trim_ascii(), [] | [b'#', ..]))
}

fn field(line: &str) -> Option<(&'static str, &str)> {
    let (name, value) = line.trim().strip_prefix('#')?.split_once(':')?;
    Some((FIELDS.into_iter().find(|&it| it == name.trim())?, value.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filling_changes_only_the_fields() {
        let source = b"\xef\xbb\xbf# Adds.\r\n# level: language\r\n# needs:\r\n# since:\r\nx = '\xff'\r\n# since:";
        let mut header = Header::parse(source).unwrap();
        assert_eq!(
            (&*header.description, header.level, header.since),
            ("Adds.", Level::Language, None)
        );
        header.needs = vec!["classes".into(), "import re".into()];
        header.since = Some(Version(11));
        let filled = header.fill(source);
        assert!(filled.starts_with(BOM));
        assert!(
            filled.ends_with(
                b"# needs: classes, import re\r\n# since: 3.11\r\nx = '\xff'\r\n# since:"
            )
        );
        assert_eq!(Header::parse(&filled).unwrap(), header);
        assert_eq!(Header::parse(header.to_string().as_bytes()).unwrap(), header);
    }
}
