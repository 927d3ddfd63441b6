//! Answers whether a program rests on a detail of CPython, by running it with each choice that
//! the language leaves open made otherwise.
//!
//! There is one `serve` process for each variation, so a folder of cases costs only a fork for
//! each run.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use pyspec_client::{Limits, Oracle, Outcome, Request, Response};
use pyspec_runtime::python::choices::Variation;

use crate::case::Case;
use crate::header::{Header, Level};
use crate::{files, outcome, process};

/// Say whether a program rests on a detail of CPython
///
/// Runs it again with each open choice varied: when finalisers run, set order, identity of equal
/// immutables, hash values and message texts. Names each choice that matters, and the first line of
/// output that changes. The exit status is 0 if nothing changes, and 1 if something does.
#[derive(clap::Args)]
pub struct Args {
    /// Programs, or folders of conformance cases, of which those at `level: detail` are left out
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

/// One more run of a program.
pub struct Rerun {
    pub variation: Variation,
    hash_seed: u32,
    choice: &'static str,
    /// Completes "the output changes…".
    condition: &'static str,
}

const FINALIZERS: &str = "when finalisers run";
const SET_ORDER: &str = "set order";
const IDENTITY: &str = "identity of equal immutables";
const HASHES: &str = "hash values";
const MESSAGES: &str = "message texts";

const fn rerun(variation: Variation, choice: &'static str, condition: &'static str) -> Rerun {
    Rerun { variation, hash_seed: 0, choice, condition }
}

/// A program may look at only a few bits of a hash, so several seeds are tried.
const fn rehash(hash_seed: u32) -> Rerun {
    Rerun { hash_seed, ..rerun(Variation::OtherHashes, HASHES, "with other hashes") }
}

pub const RERUNS: [Rerun; 10] = [
    rerun(Variation::LateFinalizers, FINALIZERS, "if nothing dies until gc.collect()"),
    rerun(Variation::EarlyCollections, FINALIZERS, "if cycles are collected at once"),
    rerun(Variation::ReversedSets, SET_ORDER, "if sets iterate backwards"),
    rerun(Variation::ScatteredSets, SET_ORDER, "if sets iterate in another order"),
    rerun(Variation::SharedImmutables, IDENTITY, "if equal values are one object"),
    rerun(Variation::FreshImmutables, IDENTITY, "if each value is a new object"),
    rehash(1),
    rehash(2),
    rehash(3),
    rerun(Variation::OtherMessages, MESSAGES, "if the interpreter words its messages otherwise"),
];

/// What is compared: the lines of standard output, and then how the program ends.
fn transcript(response: &Response) -> Vec<Vec<u8>> {
    let ending = match (&response.outcome, &response.exception, response.status) {
        (Outcome::Limit { limit }, ..) => format!("(out of {limit:?})").to_lowercase(),
        (Outcome::NotImplemented { missing }, ..) => format!("(not implemented: {})", missing[0]),
        (Outcome::Error { error }, ..) => format!("({error})"),
        (_, Some(exception), _) => format!("(ends with {})", exception.kind),
        (_, _, Some(status @ 1..)) => format!("(exits with status {status})"),
        _ => "(ends)".into(),
    };
    let lines = response.exact_output().split_inclusive(|&byte| byte == b'\n');
    lines.map(Vec::from).chain([ending.into()]).collect()
}

/// The first line at which two runs differ.
struct Change {
    /// From 1.
    line: usize,
    before: String,
    after: String,
}

impl Change {
    fn between(base: &Response, other: &Response) -> Option<Self> {
        let (base, other) = (transcript(base), transcript(other));
        let index = base.iter().zip(&other).position(|(a, b)| a != b)?;
        let (before, after) = (&base[index], &other[index]);
        let column = before.iter().zip(after).take_while(|(a, b)| a == b).count();
        Some(Self {
            line: index + 1,
            before: excerpt(before, column),
            after: excerpt(after, column),
        })
    }

    fn describe(&self, verdict: &str, condition: &str) -> String {
        let Self { line, before, after } = self;
        format!(
            "{verdict}: line {line} of the output changes {condition}\n  - {before}\n  + {after}"
        )
    }
}

/// The part of a line around a column, made safe for a terminal.
fn excerpt(line: &[u8], column: usize) -> String {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let start = if line.len() > 160 { column.saturating_sub(60).min(line.len()) } else { 0 };
    let end = line.len().min(start + 160);
    let cut = |is_cut| if is_cut { "…" } else { "" };
    let text = outcome::printable(&line[start..end]);
    format!("{}{text}{}", cut(start > 0), cut(end < line.len()))
}

struct Servers {
    base: Oracle,
    /// Nothing is varied here either, but it is another process, at other addresses.
    control: Oracle,
    varied: Vec<Oracle>,
}

impl Servers {
    fn start() -> Result<Self> {
        let start = |variation: Option<usize>| -> Result<Oracle> {
            let mut command = process::python_command(&std::env::current_exe()?);
            command.arg("serve").envs(std::env::var_os("PYTHONPATH").map(|it| ("PYTHONPATH", it)));
            if let Some(index) = variation {
                command.args(["--vary", &index.to_string()]);
                command.env("PYTHONHASHSEED", RERUNS[index].hash_seed.to_string());
            }
            Ok(Oracle::from_command(&mut command)?)
        };
        let varied = (0..RERUNS.len()).map(Some).map(start).collect::<Result<_>>()?;
        Ok(Self { base: start(None)?, control: start(None)?, varied })
    }

    /// Describes each choice that the program rests on.
    fn findings(&mut self, mut request: Request) -> Result<Vec<String>> {
        let started = Instant::now();
        let base = self.base.run(&request)?;
        match &base.outcome {
            Outcome::Finished => {}
            Outcome::Error { error } => bail!("{error}"),
            _ => bail!("cannot judge a run that ends so: {}", ending_of(&base)),
        }
        // A variation can be far slower, and can also make a program wait for ever.
        request.limits.time = 5.0 + 100.0 * started.elapsed().as_secs_f64();
        let unstable = Change::between(&base, &self.control.run(&request)?);

        let mut found: Vec<(&Rerun, Change)> = Vec::new();
        for (rerun, server) in RERUNS.iter().zip(&mut self.varied) {
            if found.iter().any(|(known, _)| known.choice == rerun.choice) {
                continue;
            }
            let Some(change) = Change::between(&base, &server.run(&request)?) else { continue };
            // Other hashes put sets in another order too.
            let is_set_order = rerun.choice == HASHES
                && found.iter().any(|(it, at)| it.choice == SET_ORDER && at.line <= change.line);
            if !is_set_order && unstable.as_ref().is_none_or(|it| change.line < it.line) {
                found.push((rerun, change));
            }
        }
        found.sort_by_key(|(_, change)| change.line);
        let choices = found
            .iter()
            .map(|(it, at)| at.describe(&format!("rests on {}", it.choice), it.condition));
        let chance = "rests on addresses, the clock or chance";
        Ok(choices.chain(unstable.map(|it| it.describe(chance, "from run to run"))).collect())
    }
}

fn ending_of(response: &Response) -> String {
    String::from_utf8_lossy(&transcript(response).pop().unwrap_or_default()).into()
}

fn request(file: &Path, folder: Option<&Path>) -> Request {
    let limits = Limits { steps: None, time: 120.0, memory: 4 << 30, output: 16 << 20 };
    Request {
        file: Some(file.into()),
        folder: folder.map(Into::into),
        limits,
        ..Request::default()
    }
}

/// Each program with its request. A case runs in its own folder.
fn programs(paths: &[PathBuf]) -> Result<Vec<(PathBuf, Request)>> {
    let mut programs = Vec::new();
    for path in paths {
        if !path.metadata().with_context(|| format!("cannot read {}", path.display()))?.is_dir() {
            programs.push((path.clone(), request(path, None)));
            continue;
        }
        for case in Case::find(std::slice::from_ref(path))? {
            let (program, name) = (case.program(), case.program().file_name().unwrap_or_default());
            if !is_detail(&case)? {
                programs.push((program.into(), request(name.as_ref(), Some(case.folder()))));
            }
        }
    }
    Ok(programs)
}

/// Whether the header says so. A program without one is checked.
fn is_detail(case: &Case) -> Result<bool> {
    let source = files::read(case.program())?;
    let header = Header::parse(&source).with_context(|| case.program().display().to_string())?;
    Ok(header.level == Level::Detail && Header::fields_of(&source).contains(&"level"))
}

impl Args {
    /// Returns whether nothing changes.
    pub fn run(self) -> Result<bool> {
        let (programs, mut servers) = (programs(&self.paths)?, Servers::start()?);
        let (total, mut resting, mut failed) = (programs.len(), 0, 0);
        let progress = indicatif::ProgressBar::new(total as u64);
        for (path, request) in programs {
            let (name, findings) = (path.display(), servers.findings(request));
            progress.suspend(|| match findings {
                Ok(findings) if findings.is_empty() && total == 1 => {
                    println!("{name}: portable: no open choice changes what it does");
                }
                Ok(findings) => {
                    findings.iter().for_each(|finding| println!("{name}: {finding}"));
                    resting += findings.len().min(1);
                }
                Err(error) => {
                    eprintln!("pyspec-oracle: {name}: {error:#}");
                    failed += 1;
                }
            });
            progress.inc(1);
        }
        progress.finish_and_clear();
        if total != 1 {
            println!("{} of {total} programs are portable", total - resting - failed);
        }
        anyhow::ensure!(failed == 0, "{failed} of {total} could not be judged");
        Ok(resting == 0)
    }
}
