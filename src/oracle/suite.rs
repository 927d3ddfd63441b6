//! A folder of cases, on disk or inside this program, as what is needed to run each anywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use memchr::memmem;
use walkdir::WalkDir;

use crate::features;
use crate::files;
use crate::header::{BOM, Header};
use crate::implementation::{Program, is_helper};
use crate::outcome::Outcome;

/// Empty in a debug build, which has [`FOLDER`] instead: see `build.rs`.
const ARCHIVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/suite.tar.gz"));
const FOLDER: Option<&str> = option_env!("PYSPEC_SUITE_FOLDER");

pub struct Suite {
    /// Empty for the archive.
    root: PathBuf,
    /// Every file, with its contents if it is from the archive.
    files: BTreeMap<PathBuf, Option<Vec<u8>>>,
    /// For each folder, the files in and below it that belong to no case.
    extras: BTreeMap<PathBuf, Vec<PathBuf>>,
    /// The path of each case without `.py`, sorted.
    pub names: Vec<String>,
}

impl Suite {
    pub fn builtin() -> Result<Self> {
        if let Some(folder) = FOLDER {
            return Self::folder(Path::new(folder));
        }
        let mut files = BTreeMap::new();
        for entry in tar::Archive::new(GzDecoder::new(ARCHIVE)).entries()? {
            let (mut entry, mut contents) = (entry?, Vec::new());
            if entry.header().entry_type().is_file() && !entry.path()?.iter().any(is_ignored) {
                entry.read_to_end(&mut contents)?;
                files.insert(entry.path()?.into_owned(), Some(contents));
            }
        }
        Ok(Self::new(PathBuf::new(), files))
    }

    pub fn folder(root: &Path) -> Result<Self> {
        ensure!(root.is_dir(), "{} is not a folder", root.display());
        let entries = WalkDir::new(root).min_depth(1).into_iter();
        let mut files = BTreeMap::new();
        for entry in entries.filter_entry(|entry| !is_ignored(entry.file_name())) {
            let entry = entry?;
            if entry.file_type().is_file() || entry.path().is_file() {
                files.insert(entry.path().strip_prefix(root)?.to_owned(), None);
            }
        }
        let suite = Self::new(root.to_owned(), files);
        ensure!(!suite.names.is_empty(), "no case is in {}", root.display());
        Ok(suite)
    }

    fn new(root: PathBuf, files: BTreeMap<PathBuf, Option<Vec<u8>>>) -> Self {
        let (mut names, mut extras) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for path in files.keys() {
            let depth = path.iter().position(is_helper);
            match (depth, path.extension().and_then(OsStr::to_str)) {
                (None, Some("py")) => names.push(path.with_extension("").to_string_lossy().into()),
                (None, Some("out" | "end")) => {}
                _ => {
                    let folder = path.iter().take(depth.unwrap_or(path.iter().count() - 1));
                    extras.entry(folder.collect()).or_default().push(path.clone());
                }
            }
        }
        names.sort();
        Self { root, files, extras, names }
    }

    /// Where a case's program is, for a suite on disk.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(format!("{name}.py"))
    }

    fn read(&self, path: impl AsRef<Path>) -> Result<Option<Vec<u8>>> {
        match self.files.get(path.as_ref()) {
            Some(None) => files::read(&self.root.join(path)).map(Some),
            packed => Ok(packed.cloned().flatten()),
        }
    }

    pub fn load(&self, name: &str) -> Result<Entry> {
        let load = || -> Result<Entry> {
            let path = PathBuf::from(format!("{name}.py"));
            let source = self.read(&path)?.context("the file's name is not UTF-8")?;
            let stdout = self.read(format!("{name}.out"))?.context(
                "there is no .out file: write it with `pyspec-oracle bless`, or start the name of \
                 a helper module with `_`",
            )?;
            let ending = self.read(format!("{name}.end"))?.unwrap_or_default();
            let expected = Outcome { stdout, ending: parse_ending(&ending)? };
            let header = Header::parse(&source)?;
            let helpers = self.helpers(path.parent().unwrap_or(&path), &source)?.into();
            let program =
                Program { name: path.file_name().unwrap_or_default().into(), source, helpers };
            Ok(Entry { name: name.into(), header, program, expected })
        };
        load().with_context(|| self.path(name).display().to_string())
    }

    /// What starts with an underscore beside a case, and the other files there that it names.
    fn helpers(&self, folder: &Path, source: &[u8]) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let mut helpers = Vec::new();
        for path in self.extras.get(folder).into_iter().flatten() {
            let name = path.strip_prefix(folder)?.as_os_str();
            if is_helper(name) || memmem::find(source, name.as_encoded_bytes()).is_some() {
                helpers.extend(self.read(path)?.map(|contents| (name.into(), contents)));
            }
        }
        Ok(helpers)
    }
}

fn is_ignored(name: &OsStr) -> bool {
    name == "__pycache__" || name.as_encoded_bytes().starts_with(b".")
}

/// An `.end` file as `bless` writes it, however an editor has saved it since.
fn parse_ending(file: &[u8]) -> Result<String> {
    let text = str::from_utf8(file.strip_prefix(BOM).unwrap_or(file))
        .context("its .end file is not UTF-8")?;
    let lines: Vec<&str> =
        text.split(['\r', '\n']).map(str::trim).filter(|it| !it.is_empty()).collect();
    let is_number = |line: &str| {
        let value = line.strip_prefix("status: ").or(line.strip_prefix("signal: "));
        value.is_some_and(|it| it.parse::<u8>().is_ok())
    };
    ensure!(
        lines.first().is_none_or(|line| is_number(line)),
        "its .end file must start with `status: N` or `signal: N`"
    );
    Ok(lines.iter().map(|line| format!("{line}\n")).collect())
}

/// The first folder in the name of a case.
pub fn area_of(name: &str) -> &str {
    name.split_once('/').map_or(".", |(area, _)| area)
}

pub struct Entry {
    /// `AREA/NAME`.
    pub name: String,
    pub header: Header,
    pub program: Program,
    pub expected: Outcome,
}

impl Entry {
    /// What the header says, if it has been filled.
    pub fn needs(&self) -> Vec<String> {
        let is_filled = self.header.since.is_some() || !self.header.needs.is_empty();
        if is_filled { self.header.needs.clone() } else { self.detect_needs() }
    }

    /// What the program and the helpers that it imports need. A module that is not in Python's
    /// library is one that the case brings, makes or expects to be missing.
    pub fn detect_needs(&self) -> Vec<String> {
        let (mut sources, mut imported) = (vec![&*self.program.source], BTreeSet::new());
        let mut done = 0;
        while let Some(source) = sources.get(done).filter(|_| !self.program.helpers.is_empty()) {
            for module in
                features::modules(source).into_iter().filter(|it| imported.insert(it.clone()))
            {
                let is_part = |path: &Path| path.with_extension("").starts_with(&module);
                sources.extend(
                    self.program.helpers.iter().filter(|it| is_part(&it.0)).map(|it| &*it.1),
                );
            }
            done += 1;
        }
        let mut needs = features::needs_of_all(&sources);
        needs.retain(|it| features::module_of(it).is_none_or(features::is_module));
        needs
    }
}
