//! Generated programs on pyspec and CPython, and `pyspec-oracle fuzz` and `reduce` as users run them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use pyspec_oracle::fuzz::batch;
use pyspec_oracle::generate::{Generator, Profile};
use pyspec_oracle::opcodes::Counts;
use pyspec_oracle::process::python_command;
use pyspec_runtime::python::opcode::Opcode;
use tempfile::TempDir;

use crate::{cpython, pyspec, text};

const ORACLE: &str = env!("CARGO_BIN_EXE_pyspec-oracle");

/// A Python whose `abs` is wrong for ints. With an argument before the file's name, its
/// `divmod` brings the process down.
const FAULTY: &str = "\
import builtins, os, runpy, sys
builtins.abs = lambda x, abs=abs: -1 if type(x) is int else abs(x)
if len(sys.argv) > 2:
    builtins.divmod = lambda *_: os.kill(os.getpid(), 9)
sys.path[0] = os.getcwd()
runpy.run_path(sys.argv[-1], run_name='__main__')
";

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

struct Session {
    folder: TempDir,
}

impl Session {
    fn new() -> Self {
        let session = Self { folder: TempDir::new().unwrap() };
        session.write("faulty.py", FAULTY);
        session
    }

    fn write(&self, name: &str, contents: &str) {
        fs::write(self.folder.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// The exit status, the standard output and the standard error of `OPTIONS -- PROGRAM WORDS`.
    fn run(&self, options: &str, program: &Path, words: &str) -> (i32, String, String) {
        let mut command = Command::new(ORACLE);
        command
            .args(options.split_whitespace())
            .arg("--")
            .arg(program)
            .args(words.split_whitespace());
        let output =
            command.env("PYSPEC_PYTHON", cpython()).current_dir(&self.folder).output().unwrap();
        (output.status.code().unwrap(), text(&output.stdout), text(&output.stderr))
    }
}

#[test]
fn generated_programs_agree_with_cpython() {
    let (seed, cases) = (setting("PYSPEC_SEED", 0), setting("PYSPEC_CASES", 600));
    let options = format!("fuzz --seed {seed} --cases {cases} --timeout 120");
    let (status, report, errors) = Session::new().run(&options, pyspec(), "");
    assert_eq!(status, 0, "{report}{errors}");
    assert!(report.starts_with("reference: cpython 3.14.7"), "{report}");
    assert!(!report.contains("left out") && !report.contains("not compared"), "{report}");
    assert!(report.ends_with(&format!("\n{cases} programs, 0 differ, 0 new causes, 0 known\n")));
}

/// With `--nocapture` it shows the opcodes that were not executed.
#[test]
fn generated_programs_execute_most_opcodes() {
    let (session, generator) = (Session::new(), Generator::new(Profile::default()).unwrap());
    let numbers = 0..setting("PYSPEC_CASES", 1200);
    let sources: Vec<_> = numbers.map(|number| generator.numbered(0, number).source).collect();
    session.write("batch.py", &batch::script(&sources));
    let mut command = python_command(Path::new(ORACLE));
    command.args(["opcodes", "--append", "counts.json", "batch.py"]).current_dir(&session.folder);
    pyspec();
    assert!(command.output().unwrap().status.success());
    let counts: Counts = serde_json::from_str(&session.read("counts.json")).unwrap();

    let opcodes: Vec<Opcode> = (0..256).filter_map(Opcode::from_number).collect();
    for (is_base, least) in [(true, 90), (false, 80)] {
        let kind = opcodes.iter().filter(|it| (it.deoptimized() == **it) == is_base);
        let names: BTreeSet<_> =
            kind.map(|it| it.name()).filter(|it| !it.starts_with("INSTRUMENTED")).collect();
        let unused: Vec<_> =
            names.iter().filter(|name| !counts.opcodes.contains_key(**name)).collect();
        println!("{} of {}, without {unused:?}", names.len() - unused.len(), names.len());
        assert!(100 * (names.len() - unused.len()) >= least * names.len());
    }
}

#[test]
fn a_fault_is_found_shrunk_saved_and_then_known() {
    let session = Session::new();
    let options =
        "fuzz --seed 1 --cases 200 --area numbers --exclude-feature complex,floats --known known";
    let fuzz = |more: &str, words| session.run(&format!("{options} {more}"), cpython(), words);
    assert_eq!(fuzz("", "faulty.py").0, 2);

    session.write("known", "\u{feff}# Ours.\r\n\r\nversion 1");
    let (status, report, _) = fuzz("--max-findings 1 --jobs 1", "faulty.py");
    assert_eq!(status, 1);
    assert!(report.contains("[abs] wrong output\n    print(abs("), "{report}");
    assert_eq!(fuzz("--max-findings 1 --jobs 2", "faulty.py").1, report);
    let check = Command::new(ORACLE)
        .args(["bless", "--check", "findings"])
        .current_dir(&session.folder)
        .output();
    assert!(check.unwrap().status.success());

    assert_eq!(fuzz("--update", "faulty.py").0, 0);
    assert!(
        session
            .read("known")
            .starts_with("\u{feff}# Ours.\r\n\r\nversion 1\n[abs] wrong output\r\n")
    );
    assert_eq!(fuzz("", "faulty.py").0, 0);
    let (status, report, _) = fuzz("--max-findings 1", "faulty.py worse");
    assert!(status == 1 && report.contains("[divmod] signal: 9"), "{report}");
}

#[test]
fn what_is_missing_is_left_out_and_programs_can_run_one_by_one() {
    let session = Session::new();
    let source = "import builtins, sys\nrun = exec\ndel builtins.exec, builtins.round\nrun(open(sys.argv[1]).read(), {'__name__': '__main__'})";
    session.write("small.py", source);
    let (status, report, _) =
        session.run("fuzz --seed 1 --cases 12 --area numbers", cpython(), "-S small.py");
    assert!(
        report.contains("missing builtins, left out: exec, round\n")
            && report.contains("one by one"),
        "{report}"
    );
    assert_eq!(status, 0, "{report}");
}

#[test]
fn pyspec_is_not_compared_with_itself() {
    let (status, _, errors) =
        Session::new().run(&format!("fuzz --reference {}", pyspec().display()), pyspec(), "");
    assert!(status == 2 && errors.contains("not compared with itself"), "{errors}");
}

#[test]
fn reduce_keeps_the_difference_and_the_original() {
    let session = Session::new();
    let source = "\u{feff}import helper\r\n\r\ndef show(n):\r\n    print(n, abs(helper.LOW))\r\n\r\nfor n in range(2):\r\n    print('turn')\r\n    show(n)\r\n";
    session.write("helper.py", "LOW = -3\n");
    session.write("big.py", source);
    let (status, small, errors) = session.run("reduce big.py", cpython(), "faulty.py");
    assert_eq!((status, &*small), (1, "print(abs(0))\n"), "{errors}");
    assert_eq!(session.run("reduce big.py --output ./big.py", cpython(), "faulty.py").0, 2);
    assert_eq!(session.read("big.py"), source);
    assert_eq!(session.run("reduce big.py", pyspec(), "").0, 0);
}
