//! Runs one module of CPython's tests, in as many processes as crashes and hangs make it need.

use std::collections::HashMap;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

use crate::programs::interpreter;

/// A module that crashes more often than this leaves its other tests not run.
const MAX_PROCESSES: usize = 8;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Outcome {
    Passed,
    Failed,
    Skipped,
    /// It started and never ended.
    CrashedOrHung,
}

#[derive(Default)]
pub struct Report {
    /// A test that was not run has no entry.
    pub outcomes: HashMap<String, Outcome>,
    pub stderr: String,
}

impl Report {
    /// Adds what one process has logged, and says whether it stopped in mid-test.
    fn read_log(&mut self, log: &str) -> bool {
        let mut is_cut_short = false;
        for (word, test) in log.lines().filter_map(|line| line.split_once(' ')) {
            let outcome = match word {
                "pass" => Outcome::Passed,
                "skip" => Outcome::Skipped,
                "start" => Outcome::CrashedOrHung,
                _ => Outcome::Failed,
            };
            is_cut_short = outcome == Outcome::CrashedOrHung;
            // Two tests can share an id, and one failure fails it.
            if self.outcomes.get(test) != Some(&Outcome::Failed) {
                self.outcomes.insert(test.to_owned(), outcome);
            }
        }
        is_cut_short
    }
}

/// All paths are absolute, since the tests run in a folder of their own.
pub struct Runner {
    pub python: PathBuf,
    pub script: PathBuf,
    /// CPython's `Lib/test`.
    pub tests: PathBuf,
    /// For one test.
    pub timeout: Duration,
}

impl Runner {
    pub fn run(&self, module: &str, tests: &[String]) -> Result<Report> {
        let mut report = Report::default();
        for _ in 0..MAX_PROCESSES {
            let rest = tests.iter().filter(|test| !report.outcomes.contains_key(*test));
            let folder = tempfile::tempdir()?;
            fs::write(folder.path().join("wanted"), rest.cloned().collect::<Vec<_>>().join("\n"))?;
            self.run_in(folder.path(), module)?;
            let read = |name| {
                fs::read(folder.path().join(name))
                    .map(|it| String::from_utf8_lossy(&it).into_owned())
            };
            report.stderr += &read("stderr")?;
            if !report.read_log(&read("log")?) {
                break;
            }
        }
        Ok(report)
    }

    /// Only the package `test` is put on the path. The rest of the library is the interpreter's.
    fn run_in(&self, folder: &Path, module: &str) -> Result<()> {
        let [path, cwd, log, wanted] = ["path", "cwd", "log", "wanted"].map(|it| folder.join(it));
        fs::create_dir(&path)?;
        fs::create_dir(&cwd)?;
        symlink(&self.tests, path.join("test"))?;
        let progress = File::create(&log)?;
        let mut command = interpreter(&self.python);
        command.arg(&self.script).arg(module).args([log, wanted]).current_dir(cwd);
        command.env("PYTHONPATH", path).env("NO_COLOR", "1").env("LC_ALL", "C.UTF-8");
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(folder.join("stderr"))?);
        let child = command.process_group(0).spawn();
        self.supervise(
            child.with_context(|| format!("cannot run {}", self.python.display()))?,
            &progress,
        )
    }

    /// Waits while the log keeps growing, and then ends the process and all that it has started.
    fn supervise(&self, mut child: Child, log: &File) -> Result<()> {
        let (mut size, mut since) = (0, Instant::now());
        while child.try_wait()?.is_none() && since.elapsed() < self.timeout {
            sleep(Duration::from_millis(20));
            let logged = log.metadata()?.len();
            if logged != size {
                (size, since) = (logged, Instant::now());
            }
        }
        // It fails if the group is gone already.
        let _ = killpg(Pid::from_raw(child.id().try_into()?), Signal::SIGKILL);
        child.wait()?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_tells_each_outcome_and_whether_to_start_again() {
        let mut report = Report::default();
        assert!(report.read_log("start a\nfail a\nstart a\npass a\nstart b\nskip b\nstart c\n"));
        assert!(!report.read_log("start d e\npass d e\n"));
        let found = ["a", "b", "c", "d e"].map(|test| report.outcomes[test]);
        assert_eq!(
            found,
            [Outcome::Failed, Outcome::Skipped, Outcome::CrashedOrHung, Outcome::Passed]
        );
    }
}
