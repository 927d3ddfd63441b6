//! `pyspec-oracle explain`: what a step shows, and that watching changes nothing.

use std::fs;
use std::process::Command;

use pyspec_oracle::process::{python_command, run};
use tempfile::TempDir;

use crate::{cpython, pyspec, text};

struct Explained {
    status: Option<i32>,
    stdout: String,
    folder: TempDir,
}

fn explain(source: impl AsRef<[u8]>, options: &[&str]) -> Explained {
    pyspec();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file.py"), source).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pyspec-oracle"));
    command.args(["explain", "file.py"]).args(options).current_dir(&folder);
    command.env_remove("PYTHONUNBUFFERED");
    let finished = run(&mut command, b"").unwrap();
    Explained { status: finished.status.code(), stdout: text(&finished.stdout), folder }
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| match rest.split_once(part) {
        Some((_, rest)) => rest,
        None => panic!("{part:?} is missing, or too early, in:\n{text}"),
    });
}

#[test]
fn a_step_shows_its_line_its_stacks_its_attempts_and_its_code() {
    let explained = explain("x = 1\nprint(x + 2.5)\n", &[]);
    assert!(!explained.stdout.contains("fileio"), "the workings of `print` are left out");
    assert_eq!(explained.status, Some(0));
    assert_in_order(
        &explained.stdout,
        &[
            "file.py:2 in <module>: print(x + 2.5)\n",
            "BINARY_OP 0 (+)\n",
            "before [<built-in print>, NULL, 1, 2.5]\n",
            "tries  int.__add__: NotImplemented",
            "tries  float.__radd__  (pyspec_runtime::objects::floatobject",
            "after  [<built-in print>, NULL, 3.5]\n",
            "by     pyspec_runtime::python::bytecodes::",
            ", Python/bytecodes.c:",
            "CALL 1\n",
            "tries  float.__repr__",
            "output 3.5\n",
            "POP_TOP\n",
            "the program ends with status 0\n",
        ],
    );
}

#[test]
fn an_operator_is_told_in_parts_around_the_methods_that_it_calls() {
    let source = "class A:\n    def __add__(self, other): return 1\nclass B(A):\n    \
        def __radd__(self, other): return NotImplemented\nA() + B()\n1 < 2.0 * len('a')\n";
    let parts = [
        "tries  B.__radd__: found <function B.__radd__>",
        "file.py:4 in B.__radd__",
        "returns NotImplemented",
        "BINARY_OP 0 (+), continued",
        "tries  A.__add__",
        "file.py:2 in A.__add__",
        "BINARY_OP 0 (+), continued",
        "after  [1]",
        "tries  int.__lt__: NotImplemented",
        "tries  float.__gt__",
    ];
    assert_in_order(&explain(source, &[]).stdout, &parts);
}

#[test]
fn specialising_and_a_failed_guard_are_shown() {
    let source = "def add(a, b):\n    return a + b\nfor i in range(9): add(i, i)\nadd('a', 'b')\n";
    let stdout = explain(source, &["--lines", "2"]).stdout;
    let parts = ["becomes BINARY_OP_ADD_INT", "['a', 'b']", "guard  _GUARD_", "so BINARY_OP runs"];
    assert_in_order(&stdout, &parts);
    assert!(!stdout.contains("FOR_ITER"));
}

#[test]
fn an_exception_is_followed_to_its_handler_and_the_library_is_stepped_over() {
    let source = "import os\ntry: {}[os.path.basename('a/b')]\nexcept KeyError: pass\n";
    let stdout = explain(source, &[]).stdout;
    let parts =
        ["after  [{}, 'b']", "enters basename", "raises KeyError('b')", "handler for KeyError"];
    assert_in_order(&stdout, &parts);
    assert!(!stdout.contains("in basename"));
    assert!(explain(source, &["--library"]).stdout.contains("in basename"));
}

#[test]
fn watching_changes_nothing_that_the_program_does() {
    let source = "import gc, os, sys\n\
        class Loud(list):\n    \
            def __repr__(self): print('repr'); return ''\n    \
            def __len__(self): print('len'); return 0\n    \
            def __getattribute__(self, name): print(name)\n    \
            def __del__(self): print('del')\n\
        x = {0: [Loud()]}\nprint(sys.getrefcount(x), sys.gettrace(), os.open(__file__, 0))\n\
        del x\nos.write(1, b'unbuffered\\n')\nprint(sys.argv, 'dis' in sys.modules)\nlast = Loud()\n";
    let explained = explain(source, &["--html", "page.html", "--", "-x"]);
    let mut unwatched = python_command(cpython());
    let expected = run(unwatched.args(["file.py", "-x"]).current_dir(&explained.folder), b"");
    assert_eq!(explained.stdout, text(&expected.unwrap().stdout));
}

#[test]
fn a_run_is_explained_however_it_ends() {
    for (source, status, parts) in [
        ("while True: print(1)", 0, ["output 1\n", "cut at the limit of 30 steps"]),
        ("import os\nos._exit(7)", 0, ["CALL 1\n", "ends with status 7"]),
        ("1 +", 1, ["SyntaxError", "does not compile"]),
    ] {
        let explained = explain(source, &["--limit", "30"]);
        assert_eq!(explained.status, Some(status));
        assert_in_order(&explained.stdout, &parts);
    }
    assert_eq!(explain("", &["--html", "./file.py"]).status, Some(2));
}

#[test]
fn the_programs_text_stays_text() {
    let source = b"# coding: latin-1\r\nprint('\xe9</script><img src=x>{{ 1 }}\x1b[2J')\r\n";
    let stdout = explain(source, &[]).stdout;
    assert!(stdout.contains(": print('é</script><img src=x>{{ 1 }}\\x1b[2J')\n"), "{stdout}");
    assert!(!stdout.contains('\x1b'));

    let explained = explain(source, &["--html", "page.html"]);
    let page = fs::read_to_string(explained.folder.path().join("page.html")).unwrap();
    assert_eq!((page.matches("</script>").count(), page.contains("<img")), (2, false));
    assert!(page.contains(r"é\u003c/script>\u003cimg src=x>{{ 1 }}"));
    assert!(!page.contains(explained.folder.path().to_str().unwrap()));
}
