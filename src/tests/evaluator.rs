//! A running interpreter that answers one expression after another.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use pyspec_oracle::process::python_command;

const SERVER: &str = "\
import sys
for line in sys.stdin:
    try:
        answer = repr(eval(line))
    except Exception as error:
        answer = f'{type(error).__name__}: {error}'
    print(answer, flush=True)
";

pub struct Evaluator {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Evaluator {
    pub fn start(interpreter: &Path) -> Self {
        let mut command = python_command(interpreter);
        command.args(["-c", SERVER]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// The `repr` of the value, or the type and message of the exception.
    pub fn evaluate(&mut self, expression: &str) -> String {
        self.child.stdin.as_ref().unwrap().write_all(format!("{expression}\n").as_bytes()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        assert_eq!(answer.pop(), Some('\n'), "the interpreter died on {expression}");
        answer
    }
}

impl Drop for Evaluator {
    fn drop(&mut self) {
        // Waiting closes its input first, which ends the loop.
        self.child.wait().unwrap();
    }
}
