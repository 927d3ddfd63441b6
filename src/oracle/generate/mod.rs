//! quickcheck generators of programs that end, print a log of their effects, and touch no file,
//! process or socket.
//!
//! What they contain is data: each [`Area`] has a file in `rules/`, which [`grammar`] reads and
//! [`draft`] expands.
//!
//! ```ignore
//! use pyspec_oracle::generate::Sample;
//!
//! fn never_panics(sample: Sample) {
//!     my_python::run(&sample.source);
//! }
//! quickcheck::quickcheck(never_panics as fn(Sample));
//! ```

mod damage;
mod draft;
mod grammar;
pub mod words;

use std::collections::BTreeSet;
use std::fmt;
use std::hash::Hasher;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use quickcheck::{Arbitrary, Gen};
use siphasher::sip::SipHasher;

use self::draft::Draft;
use self::grammar::Grammar;
use crate::features::{self, FEATURES};
use crate::header::{Level, Version};
use crate::reduce::edits::Pass;

const PRELUDE: &str = include_str!("rules/prelude.rules");
const VALUES: &str = include_str!("rules/values.rules");
/// The modules that the rules import.
const MODULES: [&str; 3] = ["sys", "importlib", "__future__"];

/// How many programs of an area are drafted in search of one that needs nothing that is missing.
const ATTEMPTS: usize = 60;
/// A size that leaves every repetition as its rule states it.
const FULL_SIZE: usize = 8;

macro_rules! areas {
    ($($(#[$doc:meta])* $area:ident = $name:literal,)*) => {
        /// What a program is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
        pub enum Area {
            $($(#[$doc])* $area,)*
        }

        impl Area {
            /// Also the name of its file of rules, and of the rule for a whole program.
            pub fn name(self) -> &'static str {
                match self { $(Self::$area => $name,)* }
            }

            fn rules(self) -> &'static str {
                match self { $(Self::$area => include_str!(concat!("rules/", $name, ".rules")),)* }
            }
        }
    };
}

areas! {
    /// Arithmetic and conversion of int, float and complex
    Numbers = "numbers",
    /// Methods, literals and codecs of str, bytes and bytearray
    Strings = "strings",
    /// format(), f-strings, t-strings and the % operator
    Formatting = "formatting",
    /// Indices and slices
    Slicing = "slicing",
    /// Lists, tuples, dicts, sets and the builtins that iterate
    Containers = "containers",
    /// try, finally, except*, with and loops
    Control = "control",
    /// Closures, comprehensions and class bodies
    Scopes = "scopes",
    /// Type parameters, aliases and annotations
    Annotations = "annotations",
    /// Argument binding and unpacking
    Calls = "calls",
    /// Hierarchies, metaclasses and descriptors
    Classes = "classes",
    /// Reflected operators and other special methods
    Operators = "operators",
    /// Generators under send, throw and close
    Generators = "generators",
    /// Coroutines and asynchronous generators
    Coroutines = "coroutines",
    /// Pattern matching
    Match = "match",
    /// Imports of modules that live in memory
    Imports = "imports",
    /// Hot loops whose types, functions and globals change
    Specialization = "specialization",
    /// The order in which objects are freed, at detail level
    Finalizers = "finalizers",
    /// Damaged syntax
    Syntax = "syntax",
}

/// What programs may contain.
#[derive(Clone)]
pub struct Profile {
    pub level: Level,
    pub target: Version,
    pub areas: Vec<Area>,
    /// Needs as [`features::needs`] writes them, and attributes written `attribute casefold`.
    pub missing: BTreeSet<String>,
}

impl Default for Profile {
    fn default() -> Self {
        let areas = Area::value_variants().to_vec();
        Self { level: Level::Detail, target: Version::LATEST, areas, missing: BTreeSet::new() }
    }
}

impl Profile {
    fn lacks(&self, kind: &str, name: &str) -> bool {
        !self.missing.is_empty() && self.missing.contains(&format!("{kind} {name}"))
    }

    fn grammar(&self) -> Grammar {
        let areas = Area::value_variants().iter().map(|area| area.rules());
        Grammar::new(areas.chain([PRELUDE, VALUES]), self)
    }

    /// What its programs may need, and the names of the attributes that they may use.
    pub fn vocabulary(&self) -> (Vec<String>, Vec<String>) {
        let Grammar { builtins, attributes, .. } = self.grammar();
        let features =
            FEATURES.iter().filter(|it| it.since <= self.target).map(|it| it.name.into());
        let modules = MODULES.iter().map(|name| format!("import {name}"));
        let builtins = builtins.iter().map(|name| format!("builtin {name}"));
        (features.chain(modules).chain(builtins).collect(), attributes.into_iter().collect())
    }
}

/// A generated program.
#[derive(Clone, PartialEq, Eq)]
pub struct Sample {
    pub area: Area,
    pub source: String,
}

/// The source as it is, so that a property which fails shows a program.
impl fmt::Debug for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n# {}\n{}", self.area.name(), self.source)
    }
}

impl Arbitrary for Sample {
    fn arbitrary(random: &mut Gen) -> Self {
        static GENERATOR: LazyLock<Generator> =
            LazyLock::new(|| Generator::new(Profile::default()).expect("nothing is left out"));
        GENERATOR.sample(random)
    }

    /// A smaller program need not end.
    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let Self { area, source } = self.clone();
        let edits = Pass::ALL.map(|pass| pass.edits(source.as_bytes()));
        let smaller = edits.into_iter().flatten().map(move |edit| edit.apply(source.as_bytes()));
        Box::new(
            smaller.filter_map(move |it| Some(Self { area, source: String::from_utf8(it).ok()? })),
        )
    }
}

pub struct Generator {
    profile: Profile,
    grammar: Grammar,
    helpers: Vec<&'static str>,
}

impl Generator {
    /// Drops the areas of which the profile leaves nothing, and fails if that is all of them.
    pub fn new(mut profile: Profile) -> Result<Self> {
        let too_new = FEATURES.iter().filter(|feature| feature.since > profile.target);
        profile.missing.extend(too_new.map(|feature| feature.name.into()));
        let helpers = grammar::definitions(PRELUDE).into_iter().map(|(name, _)| name).collect();
        let mut generator = Self { grammar: profile.grammar(), profile, helpers };

        let mut random = Gen::from_size_and_seed(FULL_SIZE, 0);
        let mut areas = generator.profile.areas.clone();
        areas.retain(|&area| (0..3).any(|_| generator.program(area, &mut random).is_some()));
        ensure!(
            !areas.is_empty(),
            "no program is left to generate: every one needs what is left out"
        );
        generator.profile.areas = areas;
        Ok(generator)
    }

    pub fn areas(&self) -> &[Area] {
        &self.profile.areas
    }

    /// The program with a number in the series that a seed stands for.
    pub fn numbered(&self, seed: u64, number: u64) -> Sample {
        let mut hasher = SipHasher::new_with_keys(seed, 0);
        hasher.write(&number.to_le_bytes());
        self.sample(&mut Gen::from_size_and_seed(FULL_SIZE, hasher.finish()))
    }

    pub fn sample(&self, random: &mut Gen) -> Sample {
        loop {
            if let Some(&area) = random.choose(self.areas())
                && let Some(source) = self.program(area, random)
            {
                return Sample { area, source };
            }
        }
    }

    /// Later attempts are smaller, and so less likely to need what is missing.
    fn program(&self, area: Area, random: &mut Gen) -> Option<String> {
        (0..ATTEMPTS).find_map(|attempt| {
            let size = random.size().min(FULL_SIZE) >> (attempt / 4).min(4);
            let source = match area {
                Area::Syntax => self.damaged(random, size)?,
                _ => self.with_helpers(self.body(area, random, size)?, random)?,
            };
            self.is_allowed(&source).then_some(source)
        })
    }

    fn body(&self, area: Area, random: &mut Gen, size: usize) -> Option<String> {
        let text = Draft::new(&self.grammar, random, size).write(area.name())?;
        Some(text.split_inclusive('\n').filter(|line| !line.trim_ascii().is_empty()).collect())
    }

    fn damaged(&self, random: &mut Gen, size: usize) -> Option<String> {
        let area = *random.choose(Area::value_variants()).filter(|&&it| it != Area::Syntax)?;
        let valid = self.body(area, random, size.min(1)).filter(|it| self.is_allowed(it))?;
        let damaged = damage::damage(valid, &self.grammar, random)?;
        let draft =
            Draft::new(&self.grammar, random, size).with("Quoted", words::literal(&damaged));
        draft.with("Damaged", damaged.trim_end_matches('\n').into()).write(Area::Syntax.name())
    }

    /// Puts before a text the helpers that it names, and those that they name.
    fn with_helpers(&self, body: String, random: &mut Gen) -> Option<String> {
        let (mut texts, mut unused, mut done) = (vec![body], self.helpers.clone(), 0);
        while let Some(text) = texts.get(done) {
            let is_named =
                |name: &mut &str| text.contains(*name) && words::pieces(text).any(|it| it == *name);
            for name in unused.extract_if(.., is_named).collect::<Vec<_>>() {
                texts.push(Draft::new(&self.grammar, random, 0).write(name)?);
            }
            done += 1;
        }
        texts.reverse();
        Some(texts.concat())
    }

    fn is_allowed(&self, source: &str) -> bool {
        let missing = &self.profile.missing;
        missing.is_empty()
            || !features::needs(source.as_bytes()).iter().any(|it| missing.contains(it))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax;

    fn samples(profile: Profile) -> impl Iterator<Item = Sample> {
        let generator = Generator::new(profile).unwrap();
        (0..600).map(move |number| generator.numbered(1, number))
    }

    #[test]
    fn every_area_has_programs_and_they_parse() {
        for level in [Level::Language, Level::Detail] {
            let mut unseen = Area::value_variants().to_vec();
            for sample in samples(Profile { level, ..Profile::default() }) {
                unseen.retain(|&area| area != sample.area);
                let parses = syntax::parse(sample.source.as_bytes()).is_some();
                assert!(parses || sample.area == Area::Syntax, "{sample:?}");
            }
            assert_eq!(
                unseen,
                if level == Level::Language { &[Area::Finalizers][..] } else { &[] }
            );
        }
    }

    #[test]
    fn what_is_left_out_does_not_appear() {
        let missing = ["classes", "builtin sorted", "attribute upper"].map(String::from).into();
        let profile = Profile { target: Version(9), missing, ..Profile::default() };
        for sample in samples(profile).filter(|it| it.area != Area::Syntax) {
            for text in ["class ", "sorted(", ".upper", "except*", "match ", ".bit_count"] {
                assert!(!sample.source.contains(text), "{text} is in {sample:?}");
            }
        }
    }

    #[test]
    fn quickcheck_shrinks_a_sample() {
        let sample = Sample::arbitrary(&mut Gen::from_size_and_seed(100, 1));
        let lengths: Vec<usize> = sample.shrink().map(|it| it.source.len()).collect();
        assert!(!lengths.is_empty() && lengths.iter().all(|&length| length < sample.source.len()));
    }
}
