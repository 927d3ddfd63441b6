//! Packs `conformance/` into a release build. A debug build reads the folder when it runs, so that
//! changing a case rebuilds nothing.

use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

const CASES: &str = "../../conformance";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let path = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("suite.tar.gz");
    let file = File::create(path)?;
    if env::var("PROFILE").is_ok_and(|it| it == "debug") {
        println!(
            "cargo::rustc-env=PYSPEC_SUITE_FOLDER={}",
            Path::new(CASES).canonicalize()?.display()
        );
        return Ok(());
    }
    println!("cargo::rerun-if-changed={CASES}");
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all("", CASES)?;
    archive.into_inner()?.finish()?.flush()
}
