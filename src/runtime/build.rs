//! Fingerprints the sources that decide what the compiler emits, so that no cache of compiled
//! code outlives the compiler that wrote it.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Each folder, with how the names of the entries that count begin.
const SOURCES: &[(&str, &[&str])] = &[
    ("..", &["parser"]),
    ("../../spec", &["python.pest"]),
    ("objects", &["codeobject"]),
    ("python", &["assemble", "ast", "codegen", "compile", "flowgraph", "future"]),
    ("python", &["instruction_sequence", "marshal", "opcode", "peg_api", "symtable"]),
    ("python/frozen", &[""]),
];

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        return entries(path)?.iter().try_for_each(|entry| hash(entry, hasher));
    }
    hasher.write(&fs::read(path)?);
    Ok(())
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    println!("cargo::rerun-if-changed=python/mod.rs");
    for (folder, beginnings) in SOURCES {
        for path in entries(Path::new(folder))? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if beginnings.iter().any(|beginning| name.starts_with(beginning)) {
                println!("cargo::rerun-if-changed={}", path.display());
                hash(&path, &mut hasher)?;
            }
        }
    }
    println!("cargo::rustc-env=COMPILER_FINGERPRINT={:010x}", hasher.finish() >> 24);
    Ok(())
}
