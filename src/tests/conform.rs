//! `pyspec-oracle conform` and its kin, on small folders of cases.
//!
//! Most of the "implementations" here are `shell.sh`, which runs a case as a shell script, so a case
//! can do just what a faulty interpreter would.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::{cpython, pyspec, text};

const SHELL: &str = r#"if grep -q '^print("hello")' "$1"; then echo hello; else . "./$1"; fi"#;

/// A user's folder, with cases under `cases`.
struct Home(TempDir);

impl Home {
    /// Each case is expected to print `ok`.
    fn new(cases: &[(&str, &str)]) -> Self {
        let home = Self(TempDir::new().unwrap());
        home.write("shell.sh", SHELL);
        for (name, program) in cases {
            home.write(&format!("cases/{name}.py"), program);
            home.write(&format!("cases/{name}.out"), "ok\n");
        }
        home
    }

    fn write(&self, name: &str, contents: &str) {
        pyspec_oracle::files::write_atomically(&self.0.path().join(name), contents.as_bytes())
            .unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pyspec-oracle"));
        command.args(line.split_whitespace()).current_dir(&self.0).env("TEST_HOME", self.0.path());
        command
    }

    /// Checks the exit status, and returns all that was printed.
    #[track_caller]
    fn oracle(&self, line: &str, status: i32) -> String {
        let output = self.command(line).output().unwrap();
        let printed = text(&output.stderr) + &text(&output.stdout);
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }

    #[track_caller]
    fn conform(&self, options: &str, status: i32) -> String {
        self.oracle(&format!("conform --cases cases {options} -- sh shell.sh"), status)
    }

    /// Whether the process whose number a case has written into a file still exists.
    fn is_alive(&self, file: &str) -> bool {
        Path::new("/proc").join(self.read(file).trim()).exists()
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

#[test]
fn the_built_in_suite_runs_from_any_folder() {
    let line =
        format!("conform statements/assign_swap import/importlib* -- {}", pyspec().display());
    assert_has(&Home::new(&[]).oracle(&line, 0), " passed, 0 failed, 0 skipped\n");
}

#[test]
fn kinds_of_failure_are_told_apart_and_the_run_goes_on() {
    let home = Home::new(&[
        ("a/wrong", "echo no"),
        ("a/crash", "kill -SEGV $$"),
        ("a/flood", "yes"),
        ("a/greedy", "x=x; while :; do x=$x$x; done"),
        ("a/litter", "touch left-over; echo noise >&2; echo ok"),
        ("b/hang", "sleep 600"),
    ]);
    let report = home.conform("a --memory 100", 1);
    assert_has(&report, "failures: 1 wrong-output, 1 crash, 1 output-limit, 1 memory-limit\n");
    assert_has(
        &report,
        "-ok\n    +no\n    repeat: pyspec-oracle conform --cases cases --memory 100 a/wrong -- sh shell.sh",
    );
    assert!(report.ends_with("\n1 passed, 4 failed, 0 skipped\n"), "{report}");
    assert!(!home.0.path().join("cases/a/left-over").exists());
    assert_has(&home.conform("b --timeout 1.5", 1), "FAILED b/hang: timeout");
}

#[test]
fn no_child_outlives_the_run() {
    let case = "sleep 600 & echo $! > $TEST_HOME/child
        setsid sh -c 'echo $$ > $TEST_HOME/daemon; exec sleep 600' &
        until [ -s $TEST_HOME/daemon ]; do sleep 0.01; done; echo ok";
    let home = Home::new(&[("parent", case)]);
    home.conform("", 0);
    assert!(!home.is_alive("child") && !home.is_alive("daemon"));
}

#[test]
fn an_interrupted_run_reports_what_has_run() {
    let home = Home::new(&[
        ("a", "echo ok"),
        ("b", "echo $$ > $TEST_HOME/pid; exec sleep 600"),
        ("c", ""),
    ]);
    let mut command = home.command("conform --cases cases -j 1 -- sh shell.sh");
    let mut oracle = command.stdout(Stdio::piped()).spawn().unwrap();
    while fs::read(home.0.path().join("pid")).unwrap_or_default().is_empty() {
        assert!(oracle.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", oracle.id())).status().unwrap();
    let output = oracle.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_has(&text(&output.stdout), "2 cases have not run\n1 passed, 0 failed, 0 skipped\n");
    assert!(!home.is_alive("pid"));
}

#[test]
fn a_fault_of_usage_or_set_up_stops_the_run() {
    let home = Home::new(&[("a/one", "echo ok")]);
    assert_has(&home.oracle("conform --cases cases -- ./absent", 2), "cannot start");
    assert_has(&home.oracle("conform --cases cases -- echo", 2), "standard output:\nprogram.py");
    for options in [
        "b",
        "--area b",
        "--feature clases",
        "--shard 3/2",
        "--known-failures none",
        "--json cases",
    ] {
        home.conform(options, 2);
    }
    home.write("cases/a/two.py", "");
    assert_has(&home.conform("", 2), "cases/a/two.py: there is no .out file");
}

#[test]
fn a_record_that_an_editor_has_saved_is_read_or_named_as_the_cause() {
    let home = Home::new(&[("a", "echo ok; exit 3")]);
    home.write("cases/a.end", "\u{feff}status: 3 \r\n\r\n");
    home.conform("", 0);
    home.write("cases/a.out", "ok\r\n");
    assert_has(&home.conform("", 1), "differs only in line ends");
}

#[test]
fn filters_leave_out_or_skip() {
    let home = Home::new(&[
        ("a/old", "# level: language\n# needs: classes\n# since: 3.9\necho ok"),
        ("a/new", "# level: language\n# needs: import re\n# since: 3.12\necho ok"),
        ("b/bare", "cat data.txt"),
    ]);
    home.write("cases/b/data.txt", "ok\n");
    for (options, passed, skipped) in [
        ("--target 3.11", 2, 1),
        ("--level detail", 1, 0),
        ("--exclude-level detail --exclude-feature import", 1, 1),
        ("--feature re,classes", 2, 0),
        ("--area a --exclude */old", 1, 0),
        ("cases/a/old.py b", 2, 0),
        ("--shard 1/2", 2, 0),
        ("--shard 2/2", 1, 0),
    ] {
        assert_has(
            &home.conform(options, 0),
            &format!("{passed} passed, 0 failed, {skipped} skipped"),
        );
    }
}

#[test]
fn known_failures_keep_a_job_green_until_something_changes() {
    let home = Home::new(&[("a", "echo no"), ("b", "echo no"), ("c", "echo ok")]);
    home.conform("--known-failures known.txt --update", 0);
    assert_has(&home.conform("--known-failures known.txt", 0), "1 passed, 2 failed");
    for (name, program) in [("a", "echo ok"), ("b", "exit 9"), ("c", "echo no")] {
        home.write(&format!("cases/{name}.py"), program);
        home.conform(&format!("--known-failures known.txt {name}"), 1);
    }
    home.conform("--known-failures known.txt --update --exclude a", 0);
    assert!(
        home.read("known.txt")
            .ends_with("version 1\nwrong-output a\ncrash        b\nwrong-output c\n")
    );
    home.write("known.txt", "version 1\nflaky *\nskip b\n");
    assert_has(&home.conform("--known-failures known.txt", 0), "1 passed, 1 failed, 1 skipped");
}

#[test]
fn output_stays_text_in_every_report() {
    let home = Home::new(&[("a/markup", r"printf '</pre><img src=x>]]>&\033[2J\000\377\n'")]);
    let plain = home.conform("--json r.json --junit r.xml --html out/r.html", 1);
    let escaped = r"</pre><img src=x>]]>&\x1b[2J\x00\xff";
    assert_has(&plain, escaped);
    let json: Value = serde_json::from_str(&home.read("r.json")).unwrap();
    assert_has(json["cases"][0]["failure"]["diff"].as_str().unwrap(), escaped);
    for page in [home.read("r.xml"), home.read("out/r.html")] {
        assert_has(&page, r"&lt;img src=x&gt;]]&gt;&amp;\x1b[2J\x00\xff");
        assert!(!page.contains("<img"));
    }
}

#[test]
fn what_is_missing_is_ranked_by_the_cases_that_it_blocks() {
    let home = Home::new(&[("a", "len(abs(1))"), ("b", "max(len(''))"), ("c", "min(1, 2)")]);
    home.write(
        "poor.py",
        "import builtins, sys\ndel builtins.len, builtins.max\nexec(open(sys.argv[1]).read())",
    );
    let report =
        home.oracle(&format!("conform --cases cases -- {} poor.py", cpython().display()), 1);
    assert_has(&report, "alone\n       2       1  builtin len\n       1       0  builtin max\n\n");
}

#[test]
fn cpython_passes_every_probe() {
    for feature in pyspec_oracle::features::FEATURES {
        let output = Command::new(cpython()).args(["-ISc", feature.probe]).output().unwrap();
        assert_eq!(text(&output.stdout), "1\n", "{}", feature.name);
    }
}

#[test]
fn an_export_can_be_run_and_replaces_no_other_folder() {
    let home = Home::new(&[("mine", "")]);
    for _ in 0..2 {
        home.oracle("export out import/importlib_frames_are_hidden shutdown/keyboard_interrupt", 0);
    }
    let index: Value = serde_json::from_str(&home.read("out/index.json")).unwrap();
    assert!(index["cases"][0]["helpers"].as_array().unwrap().contains(&"import/_fails.py".into()));
    assert_eq!(index["cases"][1]["exception_type"], "KeyboardInterrupt");
    assert_has(
        &home.oracle(&format!("conform --cases out -- {}", cpython().display()), 0),
        "2 passed",
    );
    assert_has(&home.oracle("export cases with", 2), "is not empty");
}

#[test]
fn diff_names_the_first_line_and_the_first_stage_that_differ() {
    let home = Home::new(&[]);
    pyspec();
    home.write("sibling.py", "ONE = 1");
    home.write("program.py", "import sibling\nprint(sibling.ONE)\nprint(__debug__)");
    let diff = |flag, status| {
        home.oracle(&format!("diff program.py -- {} {flag}", cpython().display()), status)
    };
    assert_has(&diff("", 0), "bytecode: the same");
    let report = diff("-O", 1);
    assert_has(&report, "on its line 2");
    assert_has(&report, "AST: the same\nfirst stage that differs: bytecode");
    assert_has(&home.oracle("diff program.py -- sh shell.sh", 1), "tokens: not compared");
}

#[test]
fn headers_are_filled_and_checked() {
    let header = "# Prints.\n# level: language\n# needs:\n# exercises: builtin_len\n# since: 3.9\n";
    let home = Home::new(&[("a", &format!("{header}print(len('x'))\n"))]);
    home.write("symbols", "builtin_len 1 2\n");
    let headers = |flag, status| {
        home.oracle(&format!("headers --cases cases --symbols symbols {flag}"), status)
    };
    assert_has(&headers("--check", 1), "`needs` is wrong");
    headers("", 0);
    assert_has(&home.read("cases/a.py"), "# needs: builtin len\n");
    home.write("cases/b.py", &home.read("cases/a.py").replace("'x'", "'y'"));
    home.write("cases/b.out", "index out of range\n");
    let report = headers("--check", 1);
    assert_has(&report, "b.py: a language case prints a built-in message");
    assert_has(&report, "b.py: differs from a only in names and constants");
}

#[test]
fn the_scoreboard_scores_against_the_target_too() {
    let home = Home::new(&[
        ("a/old", "# level: language\n# since: 3.9\nprint('ok')"),
        ("a/new", "# level: language\n# since: 3.12\nprint('no')"),
    ]);
    home.oracle(
        &format!("scoreboard --cases cases --only pypy3 --use pypy3={}", cpython().display()),
        0,
    );
    let page = home.read("docs/scoreboard.md");
    assert_has(&page, "| PyPy | 3.14.7 | 3.9 | 50.0% of 2 | 100.0% of 1 |");
    assert_has(&page, "| a | 2 | 1 (1/1) |");
}
