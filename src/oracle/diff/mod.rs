//! Runs one program on pyspec and on another implementation, and shows where they part.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cli::Jobs;
use crate::files::print;
use crate::header::Level;
use crate::implementation::{CommandArgs, Implementation, Program};
use crate::judge::judge;
use crate::outcome::{Outcome, excerpt};
use crate::supervisor::{Ending, Run};

/// In the order in which they run, by their names in `stage.py`.
const STAGES: [&str; 3] = ["tokens", "AST", "bytecode"];

/// Run one program on pyspec and on COMMAND, and show the first difference
///
/// If COMMAND has `tokenize`, `ast` or `dis`, the first stage of compilation that differs is named
/// too. The exit status is 0 if the output and the ending are the same, and 1 if they are not.
#[derive(clap::Args)]
pub struct Args {
    /// A Python program. It runs in a temporary folder, with the modules beside it that it imports
    file: PathBuf,
    /// At `language`, only the type of an uncaught exception is compared, and not its message
    #[arg(long, value_enum, default_value_t = Level::Detail)]
    level: Level,
    #[command(flatten)]
    command: CommandArgs,
}

impl Args {
    pub fn run(self) -> Result<bool> {
        Jobs::default().pool()?.install(|| self.diff())
    }

    fn diff(&self) -> Result<bool> {
        let program = Program::read(&self.file)?;
        let other = self.command.start()?;
        let pyspec = Implementation::pyspec(self.command.limits())?.probed()?;
        let expected = pyspec.run(&program)?;
        ensure!(
            matches!(expected.ending, Ending::Exited(_)),
            "pyspec has no answer: {}",
            expected.ending
        );
        let actual = other.run(&program)?;

        let mut text = String::new();
        let failure = judge(&Outcome::of_run(&expected), &actual, self.level);
        match failure {
            None => writeln!(text, "The output and the ending are the same.")?,
            Some(kind) => {
                writeln!(text, "{kind}: {}", first_difference(&expected, &actual))?;
                writeln!(text, "{}", difference(&expected, &actual, &other).unwrap_or_default())?;
                for (name, run) in [(&"pyspec".into(), &expected), (&other.to_string(), &actual)] {
                    if !run.stderr.is_empty() {
                        writeln!(text, "\nstandard error of {name}:\n{}", excerpt(&run.stderr))?;
                    }
                }
            }
        }
        print(text)?;
        print(compare_stages(&program.source, &pyspec, &other, failure.is_some())?)?;
        Ok(failure.is_none())
    }
}

fn first_difference(expected: &Run, actual: &Run) -> String {
    if expected.stdout == actual.stdout {
        return "the output is the same, and the ending differs".into();
    }
    let common =
        expected.stdout.iter().zip(&actual.stdout).take_while(|(left, right)| left == right);
    format!(
        "the output first differs on its line {}",
        1 + common.filter(|it| *it.0 == b'\n').count()
    )
}

fn difference(expected: &Run, actual: &Run, other: &Implementation) -> Option<String> {
    Outcome::of_run(expected).diff(&Outcome::of_run(actual), ["pyspec", &other.to_string()])
}

/// A line for each stage up to the first that differs, and that stage's diff if it is wanted.
fn compare_stages(
    source: &[u8],
    pyspec: &Implementation,
    other: &Implementation,
    with_diff: bool,
) -> Result<String> {
    let mut text = String::from("\n");
    for stage in STAGES {
        let script =
            format!("{}show('{stage}', b'{}')\n", include_str!("stage.py"), source.escape_ascii());
        let theirs = other.run_source(&script)?;
        if !theirs.succeeded() {
            writeln!(text, "{stage}: not compared, since {other} cannot show this stage")?;
            continue;
        }
        let ours = pyspec.run_source(&script)?;
        match difference(&ours, &theirs, other) {
            _ if !ours.succeeded() => {
                writeln!(text, "{stage}: not compared, since pyspec cannot show this stage")?
            }
            None => writeln!(text, "{stage}: the same")?,
            Some(diff) => {
                writeln!(text, "first stage that differs: {stage}")?;
                if with_diff {
                    writeln!(text, "{diff}")?;
                }
                break;
            }
        }
    }
    Ok(text)
}
