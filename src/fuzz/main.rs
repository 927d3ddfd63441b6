//! The one program of all fuzz targets. `PYSPEC_FUZZ_TARGET` chooses among them.
//!
//! Built with libFuzzer, it takes libFuzzer's arguments. Built without, it runs the target on the
//! files that it is given.
#![cfg_attr(feature = "libfuzzer", no_main)]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, process};

use pyspec_fuzz::{Target, sample_of_cases};

/// Without a valid choice, the program lists the names and ends.
static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = env::var("PYSPEC_FUZZ_TARGET").ok();
    Target::all().find(|it| Some(it.name()) == name.as_deref()).unwrap_or_else(|| {
        Target::all().for_each(|target| println!("{}", target.name()));
        process::exit(name.is_some().into())
    })
});

/// Writes the seeds into the folder that `PYSPEC_FUZZ_SEEDS` names, if it does.
fn prepare() {
    // The interpreter starts here, so that no input is charged for that.
    TARGET.run(b"");
    let Some(folder) = env::var_os("PYSPEC_FUZZ_SEEDS") else { return };
    for (index, seed) in TARGET.seeds(&sample_of_cases()).iter().enumerate() {
        let path = Path::new(&folder).join(format!("seed-{index}"));
        fs::write(path, seed).expect("the corpus can be written");
    }
}

#[cfg(feature = "libfuzzer")]
libfuzzer_sys::fuzz_target!(init: prepare(), |input| TARGET.run(input));

#[cfg(not(feature = "libfuzzer"))]
fn main() -> std::io::Result<()> {
    prepare();
    env::args_os().skip(1).try_for_each(|path| fs::read(path).map(|input| TARGET.run(&input)))
}
