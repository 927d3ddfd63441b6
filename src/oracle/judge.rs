//! Decides, fairly to any implementation, whether a run did what was expected.

use std::fmt;

use clap::ValueEnum;
use memchr::memmem;
use serde::Serialize;

use crate::header::Level;
use crate::outcome::Outcome;
use crate::supervisor::{Ending, Run};

/// A kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Failure {
    /// The output or the ending is another, as when an exception is not caught.
    WrongOutput,
    /// Killed by a signal, or ended with a status above 1, and neither was expected.
    Crash,
    Timeout,
    OutputLimit,
    MemoryLimit,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

/// How `run` fails to do what is expected, if it does.
///
/// Standard error is searched only for an exception that is expected to end the program. At
/// language level its type's name is enough, and may follow the output on either stream.
pub fn judge(expected: &Outcome, run: &Run, level: Level) -> Option<Failure> {
    let status = match run.ending {
        Ending::Exited(status) => status,
        Ending::TimedOut(_) => return Some(Failure::Timeout),
        Ending::Flooded(_) => return Some(Failure::OutputLimit),
        Ending::OutOfMemory(_) => return Some(Failure::MemoryLimit),
    };
    let same_status = expected.ends_with(status);
    let passes = match (level, expected.exception_type()) {
        (Level::Language, Some(name)) => {
            let has_failed = same_status || status.code().is_some_and(|code| code != 0);
            let rest = run.stdout.strip_prefix(&*expected.stdout);
            has_failed && rest.is_some_and(|it| has_word(it, name) || has_word(&run.stderr, name))
        }
        _ => {
            let is_reported = |line: &str| has_word(&run.stderr, line);
            same_status
                && run.stdout == expected.stdout
                && expected.exception().is_none_or(is_reported)
        }
    };
    if passes {
        None
    } else if same_status || matches!(status.code(), Some(0 | 1)) {
        Some(Failure::WrongOutput)
    } else {
        Some(Failure::Crash)
    }
}

/// Whether `word` is in `text`, and not as a part of a longer name.
fn has_word(text: &[u8], word: &str) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    memmem::find_iter(text, word).any(|start| {
        let before = &text[..start];
        // A colour is set by a sequence that ends in a digit and `m`.
        let after_colour = matches!(before, [.., b'0'..=b'9', b'm']);
        (after_colour || !before.last().is_some_and(is_letter))
            && !text.get(start + word.len()).is_some_and(is_letter)
    })
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::process::ExitStatus;

    use super::*;

    const RAISES: &str = "status: 1\nexception: m.KeyError: 'k'\n";

    fn verdicts(
        ending: &str,
        wait_status: i32,
        stdout: &str,
        stderr: &str,
    ) -> [Option<Failure>; 2] {
        let expected = Outcome { stdout: "a\n".into(), ending: ending.into() };
        let ending = Ending::Exited(ExitStatus::from_raw(wait_status));
        let run =
            Run { ending, stdout: stdout.into(), stderr: stderr.into(), time: <_>::default() };
        [Level::Language, Level::Detail].map(|level| judge(&expected, &run, level))
    }

    #[test]
    fn an_uncaught_exception_is_judged_by_its_type_at_language_level() {
        let wrong = Some(Failure::WrongOutput);
        assert_eq!(verdicts(RAISES, 1 << 8, "a\n", "m.KeyError: 'k'\n"), [None, None]);
        assert_eq!(verdicts(RAISES, 1 << 8, "a\n", "KeyError: no k\n"), [None, wrong]);
        assert_eq!(verdicts(RAISES, 1 << 8, "a\nTraceback\nKeyError\n", ""), [None, wrong]);
        assert_eq!(verdicts(RAISES, 70 << 8, "a\n", "KeyError")[0], None);
        assert_eq!(verdicts(RAISES, 1 << 8, "a\n", "NoKeyError"), [wrong, wrong]);
        assert_eq!(verdicts(RAISES, 1 << 8, "", "KeyError"), [wrong, wrong]);
        assert_eq!(verdicts(RAISES, 0, "a\n", "KeyError"), [wrong, wrong]);
        assert_eq!(verdicts(RAISES, 11, "a\n", "KeyError"), [Some(Failure::Crash); 2]);
    }

    #[test]
    fn standard_error_is_not_compared() {
        assert_eq!(verdicts("", 0, "a\n", "a warning\n"), [None, None]);
        assert_eq!(verdicts("status: 3\n", 3 << 8, "a\n", "bye\n"), [None, None]);
        assert_eq!(verdicts("", 0, "a\nb\n", ""), [Some(Failure::WrongOutput); 2]);
        assert_eq!(verdicts("", 101 << 8, "a\n", ""), [Some(Failure::Crash); 2]);
    }
}
