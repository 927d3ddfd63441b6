//! Coverage-guided fuzz targets for pyspec's own parsers, which `cargo xtask fuzz` drives.
//!
//! A target takes any bytes, and panics on a fault. None runs the program that it is given.

mod formats;
mod interpreter;

use std::path::Path;

use pyspec_oracle::case::Case;

/// How many conformance cases a corpus starts from.
const SAMPLE: usize = 600;

pub enum Target {
    /// A pair of functions in `targets.py`.
    Interpreter(&'static str),
    Format(&'static formats::Format),
}

impl Target {
    pub fn all() -> impl Iterator<Item = Self> {
        let formats = formats::FORMATS.iter().map(Self::Format);
        interpreter::TARGETS.map(Self::Interpreter).into_iter().chain(formats)
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Interpreter(name) => name,
            Self::Format(format) => format.name,
        }
    }

    pub fn run(&self, input: &[u8]) {
        match self {
            Self::Interpreter(name) => interpreter::run(name, input),
            Self::Format(format) => (format.run)(input),
        }
    }

    /// Valid inputs, some of them made from the given programs.
    pub fn seeds(&self, programs: &[Vec<u8>]) -> Vec<Vec<u8>> {
        match self {
            Self::Interpreter(name) => interpreter::seeds(name, programs),
            Self::Format(format) => (format.seeds)(programs),
        }
    }
}

/// The sources of conformance cases from all over the suite.
pub fn sample_of_cases() -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance");
    let cases = Case::find(&[folder]).expect("the checkout has cases");
    let sample = cases.iter().step_by(cases.len().div_ceil(SAMPLE));
    sample.filter_map(|case| std::fs::read(case.program()).ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_takes_its_seeds_and_every_start_of_them() {
        let programs = &sample_of_cases()[..3];
        for format in &formats::FORMATS {
            let seeds = (format.seeds)(programs);
            assert!(!seeds.is_empty(), "{} has no seed", format.name);
            for seed in seeds {
                (0..=seed.len()).for_each(|end| (format.run)(&seed[..end]));
            }
        }
    }
}
