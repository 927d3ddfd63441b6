//! The COMMAND of a subcommand: any executable that runs a Python file.

use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::files::{self, folder_of};
use crate::outcome::excerpt;
use crate::process::python_command;
use crate::supervisor::{self, Limits, Run, supervise};

/// What stands for the program's file name in a command.
const PLACEHOLDER: &str = "{}";

const PROBE: &str = "print(\"hello\")\n";
const IDENTIFY: &str = "\
import sys
print(sys.implementation.name)
print(sys.implementation.version[0], sys.implementation.version[1], sys.implementation.version[2])
print(sys.version_info[0], sys.version_info[1], sys.version_info[2])
";

// The options of every subcommand that takes a COMMAND.
#[derive(clap::Args)]
pub struct CommandArgs {
    /// Stop a program after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parse_seconds)]
    timeout: Duration,
    /// Stop a program when it and its children hold this much memory
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// The implementation. The program's file name replaces `{}`, or else is appended
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl CommandArgs {
    pub fn limits(&self) -> Limits {
        Limits { time: self.timeout, memory: u64::from(self.memory) << 20, ..Limits::default() }
    }

    /// The options that give these limits again, each after a space.
    pub fn limit_options(&self) -> String {
        let (limits, default) = (self.limits(), Limits::default());
        let time = (limits.time != default.time)
            .then(|| format!(" --timeout {}", limits.time.as_secs_f64()));
        let memory =
            (limits.memory != default.memory).then(|| format!(" --memory {}", self.memory));
        time.into_iter().chain(memory).collect()
    }

    /// The implementation, once it has shown that it can run a one-line program.
    pub fn start(&self) -> Result<Implementation> {
        Implementation::new(&self.command, self.limits())?.probed()
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration> {
    let time = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.filter(|it| !it.is_zero()).context("expected a number of seconds above 0")
}

/// Files, by their paths within a folder.
pub type Files = Arc<[(PathBuf, Vec<u8>)]>;

/// A file to run, and those that are copied along with it.
#[derive(Clone)]
pub struct Program {
    pub name: OsString,
    pub source: Vec<u8>,
    pub helpers: Files,
}

impl Program {
    pub fn new(name: impl Into<OsString>, source: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), source: source.into(), helpers: Files::default() }
    }

    /// A user's file, with its helpers and the modules beside it that it imports.
    pub fn read(path: &Path) -> Result<Self> {
        let source = files::read(path)?;
        let name = path.file_name().context("the program has no file name")?;
        let (folder, mut helpers) = (folder_of(path), Vec::new());
        let mut wanted: Vec<String> = crate::features::modules(&source).into_iter().collect();
        let mut done = 0;
        while let Some(module) = wanted.get(done) {
            let found = read_files(folder, |it| it == &**module || it == &*format!("{module}.py"))?;
            for import in found.iter().flat_map(|(_, source)| crate::features::modules(source)) {
                if !wanted.contains(&import) {
                    wanted.push(import);
                }
            }
            helpers.extend(found);
            done += 1;
        }
        helpers.extend(read_files(folder, |it| {
            is_helper(it) && it.as_encoded_bytes().ends_with(b".py")
        })?);
        Ok(Self { name: name.into(), source, helpers: helpers.into() })
    }

    /// Writes the program and its helpers into a folder.
    pub fn write_into(&self, folder: &Path) -> Result<()> {
        for (path, contents) in self.helpers.iter() {
            let path = folder.join(path);
            fs::create_dir_all(folder_of(&path))?;
            fs::write(path, contents)?;
        }
        Ok(fs::write(folder.join(&self.name), &self.source)?)
    }
}

/// Whether a file or folder beside a case is a helper, and so no case itself.
pub fn is_helper(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b"_")
}

/// The files in and below those entries of `folder` whose names are wanted.
pub fn read_files(
    folder: &Path,
    is_wanted: impl Fn(&OsStr) -> bool,
) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let entries = WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| {
        entry.file_name() != "__pycache__" && (entry.depth() > 1 || is_wanted(entry.file_name()))
    });
    let mut found = Vec::new();
    for entry in entries {
        let path = entry?.into_path();
        if path.is_file() {
            found.push((path.strip_prefix(folder)?.to_owned(), files::read(&path)?));
        }
    }
    Ok(found)
}

#[derive(Clone)]
pub struct Implementation {
    /// As the user wrote them.
    words: Vec<OsString>,
    /// With absolute paths, and at least one placeholder.
    template: Vec<OsString>,
    pub limits: Limits,
}

impl Implementation {
    pub fn new(words: &[impl AsRef<OsStr>], limits: Limits) -> Result<Self> {
        supervisor::take_charge()?;
        let words: Vec<OsString> = words.iter().map(|word| word.as_ref().into()).collect();
        ensure!(!words.is_empty(), "the command is empty");
        let mut template = anchor(&words, &env::current_dir()?);
        if !words.iter().any(|word| word.to_string_lossy().contains(PLACEHOLDER)) {
            template.push(PLACEHOLDER.into());
        }
        Ok(Self { words, template, limits })
    }

    /// A command that is written in one argument, with a shell's quoting.
    pub fn parse(line: &str, limits: Limits) -> Result<Self> {
        Self::new(
            &shlex::split(line).with_context(|| format!("a quote is open in: {line}"))?,
            limits,
        )
    }

    /// The `pyspec` that is installed beside this program.
    pub fn pyspec(limits: Limits) -> Result<Self> {
        let path = env::current_exe()?.with_file_name("pyspec");
        ensure!(
            path.is_file(),
            "pyspec is not installed beside pyspec-oracle, at {}",
            path.display()
        );
        Self::new(&[path], limits)
    }

    /// Fails, and shows why, unless a one-line `print` works.
    pub fn probed(self) -> Result<Self> {
        let run = self.run_source(PROBE)?;
        ensure!(
            run.succeeded() && run.stdout == b"hello\n",
            "`{self}` does not run a file that holds {}: it must print that line alone and end \
             with status 0\nending: {}\nstandard output:\n{}\nstandard error:\n{}",
            PROBE.trim_end(),
            run.ending,
            excerpt(&run.stdout),
            excerpt(&run.stderr),
        );
        Ok(self)
    }

    /// Runs a program in a temporary folder, with no input and in a process group of its own.
    pub fn run(&self, program: &Program) -> Result<Run> {
        let folder = TempDir::with_prefix("pyspec-").context("cannot make a temporary folder")?;
        program.write_into(folder.path()).context("cannot write to a temporary folder")?;
        let name = program.name.to_string_lossy();
        let mut words = self.template.iter().map(|word| match word.to_str() {
            Some(PLACEHOLDER) => program.name.clone(),
            Some(text) => text.replace(PLACEHOLDER, &name).into(),
            None => word.clone(),
        });
        let mut command = python_command(Path::new(&words.next().unwrap_or_default()));
        command.args(words).current_dir(&folder).env("PWD", folder.path()).process_group(0);
        supervise(&mut command, b"", self.limits)
    }

    pub fn run_source(&self, source: &str) -> Result<Run> {
        self.run(&Program::new("program.py", source))
    }

    /// What `sys` says that this is, if it says.
    pub fn identity(&self) -> Result<Option<Identity>> {
        let run = self.run_source(IDENTIFY)?;
        let text = excerpt(&run.stdout).replace(' ', ".");
        let lines: Vec<String> = text.lines().map(String::from).collect();
        let lines = <[String; 3]>::try_from(lines).ok().filter(|_| run.succeeded());
        Ok(lines.map(|[name, version, python]| Identity { name, version, python }))
    }
}

/// The command as a shell would take it.
impl fmt::Display for Implementation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = self.words.iter().map(quote).collect();
        f.write_str(&words.join(" "))
    }
}

/// A word as a shell would take it.
pub fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    shlex::try_quote(&word).unwrap_or(word.clone()).into_owned()
}

#[derive(Clone, serde::Serialize)]
pub struct Identity {
    /// Such as `cpython` or `pyspec`.
    pub name: String,
    pub version: String,
    /// The version of the language, such as `3.14.7`.
    pub python: String,
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.version)?;
        if self.python == self.version { Ok(()) } else { write!(f, " (Python {})", self.python) }
    }
}

/// Makes the relative paths of a command absolute, since it runs in another folder. A path is what
/// names something in `home`: a whole word, what follows its `=`, or a word with a slash in the
/// script of a shell.
fn anchor(words: &[OsString], home: &Path) -> Vec<OsString> {
    let resolve = |word: &OsStr| {
        let is_relative = !word.is_empty() && Path::new(word).is_relative();
        Some(home.join(word)).filter(|path| is_relative && path.exists()).map(OsString::from)
    };
    let in_script = |word: &str| match resolve(word.as_ref()) {
        Some(path)
            if word.contains('/')
                && word.starts_with(|it: char| it == '.' || it.is_alphanumeric()) =>
        {
            quote(path)
        }
        _ => word.to_owned(),
    };
    let anchored = words.iter().enumerate().map(|(index, word)| {
        let text = word.to_string_lossy();
        let after = |option: &str| index > 0 && words[index - 1] == option;
        if index == 0 {
            // A bare name is looked for on `PATH`, as a shell does.
            text.contains('/').then(|| home.join(word).into())
        } else if after("-m") {
            None
        } else if after("-c") && Path::new(&words[0]).file_name()?.to_str()?.ends_with("sh") {
            Some(text.split(' ').map(in_script).collect::<Vec<_>>().join(" ").into())
        } else {
            resolve(word).or_else(|| {
                let (name, value) = text.split_once('=')?;
                Some([name.as_ref(), &*resolve(value.as_ref())?].join("=".as_ref()))
            })
        }
    });
    anchored.zip(words).map(|(new, old)| new.unwrap_or_else(|| old.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_words_that_name_something_at_home_are_anchored() {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("lib")).unwrap();
        fs::write(home.path().join("node"), "").unwrap();
        let anchored = |line: &str| {
            let words: Vec<OsString> = shlex::split(line).unwrap().iter().map(Into::into).collect();
            let words = anchor(&words, home.path()).join("|".as_ref());
            words.to_str().unwrap().replace(home.path().to_str().unwrap(), "HOME")
        };
        assert_eq!(anchored("node lib --in=lib run"), "node|HOME/lib|--in=HOME/lib|run");
        assert_eq!(anchored("./node -m lib ''"), "HOME/./node|-m|lib|");
        assert_eq!(anchored("sh -c './node {} lib && ./out'"), "sh|-c|HOME/./node {} lib && ./out");
    }
}
