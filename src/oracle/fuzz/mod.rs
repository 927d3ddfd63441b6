//! `pyspec-oracle fuzz`: runs generated programs on an implementation and on a reference.

pub mod batch;
mod campaign;
pub mod cause;
pub mod pair;
mod probe;
pub mod symptom;

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};

use self::campaign::{Group, Plan, Tally};
use self::cause::KnownFile;
use self::pair::{Pair, PairArgs};
use crate::features::{self, FEATURES, Feature};
use crate::generate::{Area, Generator, Profile};
use crate::header::Version;

const DEFAULT_CASES: u64 = 1000;
const DEFAULT_FINDINGS: usize = 20;

/// Compare an implementation with a reference on generated programs
///
/// What COMMAND lacks is left out. Each new cause of a difference is shrunk to a small program and
/// saved as a conformance case. The exit status is 1 if there is one, and 0 if there is none.
#[derive(clap::Args)]
#[command(mut_arg("timeout", |timeout| timeout.default_value("10")))]
pub struct Args {
    /// Repeat the run that printed this seed [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many programs to run [default: 1000, or with --time as many as fit]
    #[arg(long, value_name = "N")]
    cases: Option<NonZero<u64>>,
    /// Leave out what is newer than this Python, such as 3.11
    #[arg(long, value_name = "VERSION")]
    target: Option<Version>,
    /// Generate programs of these areas only
    #[arg(long, value_enum, value_delimiter = ',')]
    area: Vec<Area>,
    /// Leave out these areas
    #[arg(
        long,
        value_enum,
        value_name = "AREA",
        value_delimiter = ',',
        hide_possible_values = true
    )]
    exclude_area: Vec<Area>,
    /// Leave out these features, builtins, modules or attributes, such as `metaclasses,divmod`
    #[arg(long, value_name = "FEATURE", value_delimiter = ',')]
    exclude_feature: Vec<String>,
    /// Save findings in this folder
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
    /// Stop at this many new causes [default: 20, or no limit with --update]
    #[arg(long, value_name = "N")]
    max_findings: Option<NonZero<usize>>,
    /// Do not report the causes that this file lists
    #[arg(long, value_name = "FILE", alias = "known-failures")]
    known: Option<PathBuf>,
    /// Add the new causes to the file of known ones, and exit with status 0
    #[arg(long, requires = "known")]
    update: bool,
    #[command(flatten)]
    pair: PairArgs,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        self.pair.jobs.pool()?.install(|| self.fuzz())
    }

    fn fuzz(&self) -> Result<bool> {
        let profile = self.profile()?;
        let known = self.known.as_ref().map(|it| KnownFile::read(it, self.update)).transpose()?;
        let pair = self.pair.start()?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
        say(&format!("{pair}\nseed: {seed}"))?;
        let generator = generator(&pair, profile)?;
        let pair = pair.within(self.pair.time);

        let cases =
            self.cases.map(NonZero::get).or(self.pair.time.is_none().then_some(DEFAULT_CASES));
        let usual_limit = if self.update { usize::MAX } else { DEFAULT_FINDINGS };
        let plan = Plan {
            pair: &pair,
            generator: &generator,
            seed,
            cases: cases.unwrap_or(u64::MAX),
            max_findings: self.max_findings.map_or(usual_limit, NonZero::get),
            shrink_budget: self.pair.shrink_budget,
            folder: &self.out,
            bar: progress_bar(cases),
        };
        let causes = known.iter().flat_map(|file| file.causes.iter().cloned());
        let groups = causes.map(|cause| Group { cause, programs: 0, case: None }).collect();
        let mut tally = Tally { groups, ..Tally::default() };
        // Ctrl-C is an error, and what was found by then is still reported.
        let finished = plan.run(&mut tally);
        plan.bar.finish_and_clear();
        if let Some(known) = known.filter(|_| self.update) {
            known.add(tally.findings().map(|group| &group.cause))?;
        }
        say(&summary(&tally, plan.max_findings))?;
        finished?;
        ensure!(
            tally.programs > tally.discarded,
            "no program could be compared in the time allowed"
        );
        Ok(self.update || tally.findings().count() == 0)
    }

    fn profile(&self) -> Result<Profile> {
        let mut areas = Area::value_variants().to_vec();
        areas.retain(|it| {
            (self.area.is_empty() || self.area.contains(it)) && !self.exclude_area.contains(it)
        });
        let mut missing = BTreeSet::new();
        if !self.exclude_feature.is_empty() {
            let (mut names, attributes) = Profile::default().vocabulary();
            names.extend(attributes.iter().map(|name| format!("attribute {name}")));
            for name in &self.exclude_feature {
                missing.insert(resolve(name, &names)?);
            }
        }
        let target = self.target.unwrap_or(Version::LATEST).max(Version::OLDEST);
        Ok(Profile { level: self.pair.level, target, areas, missing })
    }
}

/// The need that a name on the command line stands for.
fn resolve(name: &str, needs: &[String]) -> Result<String> {
    let is_meant = |need: &&String| *need == name || need.split(' ').next_back() == Some(name);
    if let Some(need) = needs.iter().find(is_meant) {
        return Ok(need.clone());
    }
    if features::is_builtin(features::bare_name(name)) {
        return Ok(format!("builtin {}", features::bare_name(name)));
    }
    let features: Vec<_> = FEATURES.iter().map(|feature| feature.name).collect();
    bail!(
        "no program uses `{name}`: name a builtin, a module, an attribute, or one of {}",
        features.join(", ")
    )
}

/// Probes both sides, says what is left out, and returns a generator of the rest.
fn generator(pair: &Pair, mut profile: Profile) -> Result<Generator> {
    if let Some(version) = pair.reference.python() {
        profile.target = profile.target.min(version.max(Version::OLDEST));
    }
    let missing = probe::missing(pair, &profile)?;
    let named = |prefix| missing.iter().filter_map(|it| it.strip_prefix(prefix)).collect();
    list(
        "missing features",
        missing.iter().filter_map(|it| Some(Feature::named(it)?.name)).collect(),
    )?;
    list("missing modules", named("import "))?;
    list("missing builtins", named("builtin "))?;
    list("missing attributes", named("attribute "))?;
    profile.missing.extend(missing);

    let wanted = profile.areas.clone();
    let generator = Generator::new(profile)?;
    let emptied = wanted.iter().filter(|area| !generator.areas().contains(area));
    list("areas with nothing left", emptied.map(|area| area.name()).collect())?;
    if !pair.can_batch() {
        say("programs run one by one, since a batch needs `exec` and exceptions")?;
    }
    Ok(generator)
}

fn list(title: &str, names: Vec<&str>) -> Result<()> {
    if names.is_empty() { Ok(()) } else { say(&format!("{title}, left out: {}", names.join(", "))) }
}

fn summary(tally: &Tally, max_findings: usize) -> String {
    let mut lines = vec![String::new()];
    for Group { cause, programs, case } in tally.groups.iter().filter(|group| group.programs > 0) {
        let place = case.as_ref().map_or("known".into(), |path| path.display().to_string());
        lines.push(format!("{programs:>6}  {place}  {cause}"));
    }
    let (new, Tally { programs, valid, completed, discarded, unconfirmed, .. }) =
        (tally.findings().count(), tally);
    if new >= max_findings {
        lines.push(format!("stopped at {new} new causes: --max-findings raises the limit"));
    }
    if *discarded > 0 {
        lines.push(format!("{discarded} programs were not compared: on the reference they failed or printed an address"));
    }
    if *unconfirmed > 0 {
        lines.push(format!(
            "{unconfirmed} programs differed in a batch but not alone, and do not count"
        ));
    }
    lines.push(format!("{completed} of {valid} valid programs ran to their end on the reference"));
    let differing: u64 = tally.groups.iter().map(|group| group.programs).sum();
    let known = tally.groups.iter().filter(|group| group.programs > 0).count() - new;
    lines.push(format!("{programs} programs, {differing} differ, {new} new causes, {known} known"));
    lines.join("\n")
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
fn say(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// When the time budget ends, if there is one.
#[derive(Clone, Copy, Default)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }
}

pub fn progress_bar(length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => {
            (ProgressBar::new(length), "{wide_bar} {pos}/{len} programs, {elapsed} {msg}")
        }
        None => (ProgressBar::no_length(), "{pos} programs, {elapsed} {msg}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is valid"))
}
