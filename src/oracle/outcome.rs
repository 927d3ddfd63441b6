//! What is compared when a case runs: its standard output, and how it ends.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use similar::TextDiff;

use crate::process::Finished;
use crate::supervisor::{Ending, Run};

/// The most lines of a difference that are shown.
const DIFF_LINES: usize = 24;
/// How many equal lines are shown around a difference.
const CONTEXT: usize = 2;
/// The most bytes of a line that are shown.
const WIDTH: usize = 240;

#[derive(Clone, PartialEq, Eq, Debug)]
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

    /// A run that was stopped has the reason as its ending.
    pub fn of_run(run: &Run) -> Self {
        let ending = match run.ending {
            Ending::Exited(status) => ending(status, &String::from_utf8_lossy(&run.stderr)),
            stopped => format!("stopped: {stopped}\n"),
        };
        Self { stdout: run.stdout.clone(), ending }
    }

    /// The type and message of the exception that was not caught.
    pub fn exception(&self) -> Option<&str> {
        self.ending.lines().find_map(|line| line.strip_prefix("exception: "))
    }

    /// The name of the type of [`Self::exception`], without its module.
    pub fn exception_type(&self) -> Option<&str> {
        self.exception()?.split(':').next()?.rsplit('.').next()
    }

    /// Whether this is the status or the signal of the ending.
    pub fn ends_with(&self, status: ExitStatus) -> bool {
        self.ending.lines().next() == ending(status, "").lines().next()
    }

    /// A short diff from `self` to `other`, unless they are equal.
    pub fn diff(&self, other: &Self, [from, to]: [&str; 2]) -> Option<String> {
        if self == other {
            return None;
        }
        // Only the lines around the first difference are compared, however long the outputs are.
        let pairs = self.stdout.iter().zip(&other.stdout);
        let common = &self.stdout[..pairs.take_while(|(old, new)| old == new).count()];
        let start = memchr::memrchr_iter(b'\n', common).nth(CONTEXT).map_or(0, |it| it + 1);
        let skipped = memchr::memchr_iter(b'\n', &common[..start]).count();
        let column = common.len() - memchr::memrchr(b'\n', common).map_or(0, |it| it + 1);
        let [old, new] = [self, other].map(|it| it.transcript(start, column));

        let diff = TextDiff::from_lines(&old, &new);
        let mut lines = vec![format!("--- {from}"), format!("+++ {to}")];
        for hunk in diff.unified_diff().context_radius(CONTEXT).iter_hunks() {
            lines.push(format!("@@ line {} @@", skipped + hunk.ops()[0].old_range().start + 1));
            let changes = hunk.iter_changes();
            lines.extend(
                changes.map(|it| format!("{}{}", it.tag(), it.value().trim_end_matches('\n'))),
            );
        }
        if lines.len() > DIFF_LINES {
            lines.splice(DIFF_LINES.., ["…".into()]);
        }
        Some(lines.join("\n"))
    }

    /// Some lines of the output from the offset `start`, and then the ending if that is near. Of a
    /// long line, the part around `column` is kept.
    fn transcript(&self, start: usize, column: usize) -> String {
        let output = self.stdout[start..].split_inclusive(|&byte| byte == b'\n').map(|line| {
            let (line, mark) =
                line.strip_suffix(b"\n").map_or((line, "[no newline]"), |it| (it, ""));
            let first = if line.len() > WIDTH {
                column.min(line.len()).saturating_sub(WIDTH / 2)
            } else {
                0
            };
            let last = line.len().min(first + WIDTH);
            let [before, after] =
                [first > 0, last < line.len()].map(|cut| if cut { "…" } else { "" });
            format!("{before}{}{after}{mark}\n", printable(&line[first..last]))
        });
        let ending = self.ending.lines().map(|line| format!("[{}]\n", excerpt(line.as_bytes())));
        output.chain(ending).take(10 * DIFF_LINES).collect()
    }
}

/// Output as text that is short and is safe in a terminal or a document: the start and the end of
/// it, with control characters and bytes that are not UTF-8 escaped.
pub fn excerpt(output: &[u8]) -> String {
    const HALF: usize = 1000;
    let output = output.trim_ascii_end();
    match output.len().checked_sub(2 * HALF) {
        None | Some(0) => printable(output),
        Some(gap) => {
            let (start, end) = (printable(&output[..HALF]), printable(&output[HALF + gap..]));
            format!("{start}\n… {gap} bytes …\n{end}")
        }
    }
}

/// Escapes what is not UTF-8, would steer a terminal, or is not allowed in XML.
pub fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\n' | '\t' => text.push(character),
                '\0'..='\x1f' | '\x7f' => {
                    text.extend((character as u8).escape_ascii().map(char::from))
                }
                '\u{80}'..='\u{9f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
                    text.extend(character.escape_unicode())
                }
                _ => text.push(character),
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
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
