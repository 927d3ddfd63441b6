//! What is compared when a case runs: its standard output, and how it ends.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use similar::TextDiff;

use crate::process::Finished;

/// The most lines of a difference that are shown.
const DIFF_LINES: usize = 40;

#[derive(PartialEq, Eq, Debug)]
pub struct Outcome {
    pub stdout: Vec<u8>,
    /// The contents of the `.end` file: empty for status 0, and otherwise a line for the status
    /// or the signal, and one for the uncaught exception if there is one.
    pub ending: String,
}

impl Outcome {
    pub fn of(finished: &Finished) -> Self {
        let stderr = String::from_utf8_lossy(&finished.stderr);
        Self { stdout: finished.stdout.clone(), ending: ending(finished.status, &stderr) }
    }

    /// A short diff from `self` to `other`, unless they are equal.
    pub fn diff(&self, other: &Self, [from, to]: [&str; 2]) -> Option<String> {
        if self == other {
            return None;
        }
        let (old, new) = (self.transcript(), other.transcript());
        let diff = TextDiff::from_lines(&old, &new);
        let diff = diff.unified_diff().context_radius(2).header(from, to).to_string();
        let mut lines: Vec<&str> = diff.lines().take(DIFF_LINES + 1).collect();
        if let Some(excess) = lines.get_mut(DIFF_LINES) {
            *excess = "…";
        }
        Some(lines.join("\n"))
    }

    /// Bytes that are not UTF-8 are escaped, so that a difference in them shows.
    fn transcript(&self) -> String {
        let chunks = self.stdout.utf8_chunks();
        let output =
            chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()));
        output.chain(self.ending.lines().map(|line| format!("[{line}]\n"))).collect()
    }
}

fn ending(status: ExitStatus, stderr: &str) -> String {
    let first_line = match (status.code(), status.signal()) {
        (Some(0), _) => return String::new(),
        (Some(code), _) => format!("status: {code}\n"),
        (None, signal) => format!("signal: {}\n", signal.unwrap_or_default()),
    };
    match final_exception(stderr) {
        Some(exception) => format!("{first_line}exception: {exception}\n"),
        None => first_line,
    }
}

/// The line with the type and message of the last exception that is reported. It is the first
/// without an indent after the last frame. The report of a group has a margin, and the members
/// that follow it have a wider one.
fn final_exception(stderr: &str) -> Option<&str> {
    let lines: Vec<&str> = stderr.lines().map(|it| it.strip_prefix("  | ").unwrap_or(it)).collect();
    let last_frame = lines.iter().rposition(|line| line.starts_with("  File \""))?;
    lines[last_frame..].iter().copied().find(|line| !line.is_empty() && !line.starts_with(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_final_exception_is_the_last_of_a_chain_without_its_notes() {
        let report = "Traceback (most recent call last):\n  File \"a.py\", line 2, in <module>\n\
            KeyError: 1\n\nDuring handling of the above exception, another exception occurred:\n\n\
            Traceback (most recent call last):\n  File \"a.py\", line 4, in <module>\n    f()\n\
            ValueError: bad\na note\n";
        assert_eq!(final_exception(report), Some("ValueError: bad"));
    }

    #[test]
    fn the_final_exception_of_a_group_is_the_group() {
        let report = [
            "  + Exception Group Traceback (most recent call last):",
            "  |   File \"a.py\", line 1, in <module>",
            "  | ExceptionGroup: g (1 sub-exception)",
            "  +-+---------------- 1 ----------------",
            "    |   File \"a.py\", line 9, in f",
            "    | TypeError",
        ];
        assert_eq!(
            final_exception(&report.join("\n")),
            Some("ExceptionGroup: g (1 sub-exception)")
        );
    }

    #[test]
    fn a_message_from_exit_is_no_exception() {
        assert_eq!(ending(ExitStatus::from_raw(1 << 8), "Error: giving up\n"), "status: 1\n");
    }

    #[test]
    fn a_diff_shows_bytes_that_are_not_utf8() {
        let outcome = |stdout: &[u8]| Outcome { stdout: stdout.into(), ending: String::new() };
        let diff = outcome(b"\xfe\n").diff(&outcome(b"\xff\n"), ["a", "b"]).unwrap();
        assert!(diff.ends_with("-\\xfe\n+\\xff"), "{diff}");
    }
}
