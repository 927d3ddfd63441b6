//! Packs the two programs and the library into an archive that runs wherever it is unpacked.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::Deserialize;
use walkdir::WalkDir;

use crate::programs::{build_pyspec, cargo, interpreter, output_of};
use crate::project::Project;

const PROGRAMS: [&str; 2] = ["pyspec", "pyspec-oracle"];
const DOCUMENTS: [&str; 4] = ["README.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"];

#[derive(clap::Args)]
pub struct Options {
    /// Pack the pyspec and pyspec-oracle of this folder [default: make a release build]
    #[arg(long, value_name = "FOLDER")]
    binaries: Option<PathBuf>,
    /// The file to write [default: target/pyspec-VERSION-ARCH-OS.tar.gz]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(project: &Project, options: Options) -> Result<()> {
    let binaries = match options.binaries {
        Some(folder) => folder,
        None => build_pyspec(project)?.with_file_name(""),
    };
    let name = format!("pyspec-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let output = options.output.unwrap_or(project.target()?.join(format!("{name}.tar.gz")));
    let output = std::path::absolute(output)?;
    let folder = output.parent().context("the output has to be a file")?;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let scratch = tempfile::tempdir_in(folder)?;
    let (prefix, draft) = (scratch.path().join(&name), scratch.path().join("draft"));

    for program in PROGRAMS {
        copy(&binaries.join(program), &prefix.join("bin").join(program))?;
    }
    for document in DOCUMENTS {
        copy(&project.root.join(document), &prefix.join(document))?;
    }
    copy_licences(project, &prefix.join("licences"))?;
    add_library(&prefix)?;

    eprintln!("packing");
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&draft)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(&name, &prefix)?;
    archive.into_inner()?.finish()?;
    fs::remove_dir_all(&prefix)?;

    try_out(&draft, &scratch.path().join("elsewhere"), &name)?;
    fs::rename(&draft, &output)?;
    println!("{}", output.display());
    Ok(())
}

fn copy(source: &Path, target: &Path) -> Result<()> {
    fs::create_dir_all(target.with_file_name(""))?;
    fs::copy(source, target).map(drop).with_context(|| format!("cannot copy {}", source.display()))
}

/// The library comes compiled, since it may never be writable. Its `.pyc` files are checked by
/// hash, as unpacking need not keep the times of files.
fn add_library(prefix: &Path) -> Result<()> {
    const COMPILE: [&str; 7] = [
        "-Im",
        "compileall",
        "-qf",
        "--invalidation-mode",
        "checked-hash",
        "-x",
        "/(test|idlelib)/",
    ];
    let (pyspec, library) = (prefix.join("bin/pyspec"), prefix.join("lib"));
    let mut command = interpreter(&pyspec);
    eprintln!("installing and compiling the library");
    output_of(command.env("PYSPEC_HOME", prefix).args(COMPILE).arg("-s").args([prefix, &library]))?;
    let has_licence =
        fs::read_dir(&library)?.flatten().any(|it| it.path().join("LICENSE.txt").is_file());
    ensure!(has_licence, "the CPython that the library came from has no LICENSE.txt");
    Ok(fs::remove_file(library.join(".pyspec.lock"))?)
}

/// Copies the licences of the crates, and of the C libraries that some of them hold.
fn copy_licences(project: &Project, target: &Path) -> Result<()> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    #[derive(Deserialize)]
    struct Package {
        manifest_path: PathBuf,
        /// `None` for the project's own.
        source: Option<String>,
    }
    let query = ["metadata", "--locked", "--format-version=1", "--filter-platform=host-tuple"];
    let metadata: Metadata = serde_json::from_str(&output_of(cargo(project).args(query))?)?;
    for package in metadata.packages.iter().filter(|package| package.source.is_some()) {
        let folder = package.manifest_path.parent().context("a manifest is in a folder")?;
        let target = target.join(folder.file_name().unwrap_or_default());
        for entry in WalkDir::new(folder).max_depth(3) {
            let path = entry?.into_path();
            let name = path.file_name().unwrap_or_default().to_ascii_uppercase();
            let is_licence = |start: &str| name.as_encoded_bytes().starts_with(start.as_bytes());
            if path.is_file() && ["LICEN", "COPYING", "UNLICENSE"].into_iter().any(is_licence) {
                copy(&path, &target.join(path.strip_prefix(folder)?))?;
            }
        }
    }
    Ok(())
}

/// Unpacks the archive, and runs both programs with an empty home folder and nothing on `PATH`.
fn try_out(archive: &Path, folder: &Path, name: &str) -> Result<()> {
    eprintln!("trying it out");
    tar::Archive::new(GzDecoder::new(File::open(archive)?)).unpack(folder)?;
    let (home, [pyspec, oracle]) =
        (folder.join("home"), PROGRAMS.map(|it| folder.join(name).join("bin").join(it)));
    fs::create_dir(&home)?;
    fs::write(folder.join("data.json"), "[ 1 ]")?;
    let alone = |program: &Path| {
        let mut command = Command::new(program);
        command.env_clear().envs([("HOME", &home), ("PATH", &home)]).current_dir(folder);
        command
    };
    let printed = output_of(alone(&pyspec).args(["-m", "json.tool", "--compact", "data.json"]))?;
    ensure!(printed == "[1]\n", "json.tool printed {printed:?}");
    output_of(alone(&oracle).args(["conform", "json", "--"]).arg(&pyspec))?;
    ensure!(fs::read_dir(&home)?.next().is_none(), "the programs wrote to the home folder");
    Ok(())
}
