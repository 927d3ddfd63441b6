//! `pyspec-oracle serve`, through its Rust API and as lines of JSON.

use std::process::Command;

use pyspec_oracle::process::{python_command, run};
use pyspec_oracle::serve::{Exception, Limit, Limits, Oracle, Outcome, Request, Response};
use serde_json::{Value, json};

use crate::{cpython, pyspec, text};

fn server() -> Command {
    pyspec();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pyspec-oracle"));
    command.arg("serve").env_remove("PYTHONHASHSEED");
    command
}

fn oracle() -> Oracle {
    Oracle::from_command(&mut server()).unwrap()
}

fn ask(oracle: &mut Oracle, source: &str) -> Response {
    oracle.run(&Request::new(source)).unwrap()
}

#[test]
fn a_program_has_its_streams_and_its_status() {
    let source = "import sys\nprint(len(input()), len(sys.stdin.read()), __name__, sys.argv)\n\
        sys.stdout.flush()\nsys.stdout.buffer.write(b'\\xff')\nsys.stderr.write('é')\nsys.exit(3)";
    let input = format!("four\n{}", "x".repeat(200_000));
    let response = oracle().run(&Request { input, ..Request::new(source) }).unwrap();
    assert_eq!(response.exact_output(), b"4 200000 __main__ ['program.py']\n\xff");
    assert_eq!((response.outcome, response.status), (Outcome::Finished, Some(3)));
    assert_eq!((response.stderr.as_str(), response.exception), ("é", None));
}

#[test]
fn an_uncaught_exception_is_described_and_its_str_is_called_once() {
    let source = "class E(Exception):\n    def __str__(self):\n        print('asked')\n        \
        return 'two\\nlines'\ndef f():\n    raise E\nf()\n";
    let expected = Exception { kind: "E".into(), message: "two\nlines".into(), line: Some(6) };
    let mut oracle = oracle();
    for traceback in [false, true] {
        let response = oracle.run(&Request { traceback, ..Request::new(source) }).unwrap();
        assert_eq!((response.output.as_str(), response.status), ("asked\n", Some(1)));
        assert_eq!(response.exception.as_ref(), Some(&expected));
        assert_eq!(response.stderr.contains("line 6, in f\n    raise E\n"), traceback);
    }
    let refusal = ask(&mut oracle, "x = 1\ny = (\n").exception.unwrap();
    assert_eq!((refusal.kind.as_str(), refusal.line), ("SyntaxError", Some(2)));
    let surrogate = ask(&mut oracle, r"raise ValueError('\udc80')").exception.unwrap();
    assert_eq!(surrogate.message, r"\udc80");
    let hooked = "import sys\nsys.excepthook = lambda *info: print('hook')\n1 / 0";
    assert_eq!(ask(&mut oracle, hooked).output, "hook\n");
}

#[test]
fn a_program_ends_as_it_does_in_a_process_of_its_own() {
    let source = "import atexit\nclass A:\n    def __del__(self): print('del')\n\
        a = A()\natexit.register(print, 'atexit')\nprint(open(__file__).fileno())";
    let mut oracle = oracle();
    assert_eq!(ask(&mut oracle, source).output, "3\natexit\ndel\n");

    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("file.py");
    for source in [
        "def g():\n    try: yield\n    finally: print('closed')\nit = g()\nnext(it)",
        "import gc\nclass A:\n    def __del__(self): print('del')\na = A()\ngc.collect()",
        "import _weakref, sys\na = {0}\nsys.r = _weakref.ref(a, lambda _: print('dead'))",
        "import gc\ngc.callbacks.append(lambda phase, _: print(phase))",
        "import os, sys\nsys.stdout.flush = lambda write=os.write: write(1, b'flush')",
        "file = open(1, 'w', closefd=False)\nfile.write('never flushed')",
    ] {
        std::fs::write(&file, source).unwrap();
        let expected = run(python_command(cpython()).arg(&file), b"").unwrap().stdout;
        assert_eq!(ask(&mut oracle, source).output, text(&expected), "{source}");
    }
}

#[test]
fn no_request_sees_the_state_of_another() {
    let look = "import builtins, os, sys\nprint(sorted(sys.modules), os.listdir(), hash('a'))\n\
        print(dir(), dir(builtins), sys.getrecursionlimit(), os.getenv('LEFT'), len(sys.path))\n\
        print(len(object.__subclasses__()), repr(sys.stdin.read()))";
    let meddle = "import builtins, colorsys, os, sys\nclass Left: pass\nbuiltins.left = Left\n\
        sys.setrecursionlimit(77)\nos.environ['LEFT'] = '1'\nsys.path.append('x')\n\
        os.mkdir('left')\nos.chdir('left')\nsys.stdout.close()";
    let (mut oracle, input) = (oracle(), "never read".into());
    let first = ask(&mut oracle, look);
    assert_eq!(first.status, Some(0), "{first:?}");
    assert_eq!(oracle.run(&Request { input, ..Request::new(meddle) }).unwrap().status, Some(0));
    assert_eq!(ask(&mut oracle, look), first);
}

#[test]
fn each_limit_stops_a_program_and_the_next_is_served() {
    let (mut oracle, usual) = (oracle(), Limits { time: 60.0, ..Limits::default() });
    let (small, endless) =
        (Limits { memory: 8 << 20, ..usual }, "print('so far')\nwhile True: pass");
    for (limit, limits, source, output) in [
        (Limit::Steps, Limits { steps: Some(1000), ..usual }, endless, "so far\n"),
        (Limit::Time, Limits { time: 0.1, ..usual }, "import time\ntime.sleep(600)", ""),
        (
            Limit::Time,
            Limits { time: 0.1, ..usual },
            "import os\nos.closerange(0, 999)\nwhile 1: 0",
            "",
        ),
        (Limit::Output, Limits { output: 4, ..usual }, "while True: print('abc')", "abc\n"),
        (Limit::Memory, small, "b'x' * (100 << 20)", ""),
        (Limit::Memory, small, "x = ()\nwhile True: x = (x,) * 4000", ""),
    ] {
        let response = oracle.run(&Request { limits, ..Request::new(source) }).unwrap();
        assert_eq!(
            (response.outcome, response.output.as_str()),
            (Outcome::Limit { limit }, output)
        );
    }
    let limits = Limits { steps: Some(1000), output: 2, ..small };
    let response = oracle.run(&Request { limits, ..Request::new("print(1)") }).unwrap();
    assert_eq!((response.outcome, response.output.as_str()), (Outcome::Finished, "1\n"));
}

#[test]
fn a_process_that_a_program_leaves_behind_does_not_hold_up_the_answer() {
    let source = "import os, time\nif os.fork() == 0: time.sleep(600)\nprint('done')";
    let response = ask(&mut oracle(), source);
    assert_eq!((response.outcome, response.output.as_str()), (Outcome::Finished, "done\n"));
}

#[test]
fn a_missing_corner_is_named_even_if_its_exception_is_caught() {
    let source = "import sys\ntry: sys._debugmallocstats()\nexcept Exception: print('caught')";
    let response = ask(&mut oracle(), source);
    assert!(
        matches!(&response.outcome, Outcome::NotImplemented { missing } if missing.len() == 1),
        "{response:?}"
    );
}

#[test]
fn a_bad_request_or_a_crash_gets_an_error_and_the_next_is_served() {
    let lines: [&[u8]; 10] = [
        b"\xef\xbb\xbf{\"id\": 1, \"source\": \"import os; os.abort()\"}\r",
        b"",
        b"print(1)",
        b"\xff",
        b"[]",
        br#"{"id": 2}"#,
        br#"{"id": 3, "source": "", "limits": {"tiem": 1}}"#,
        br#"{"id": 4, "source": "", "limits": {"time": -1}}"#,
        br#"{"id": 5, "source": "", "version": 2}"#,
        br#"{"id": "last", "source": "print(1)"}"#,
    ];
    let finished = run(&mut server(), &lines.join(&b'\n')).unwrap();
    assert!(finished.status.success(), "{}", text(&finished.stderr));
    let mut responses: Vec<Value> =
        text(&finished.stdout).lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let last = json!({"version": 1, "id": "last", "outcome": "finished", "output": "1\n",
        "stderr": "", "status": 0, "exception": null});
    assert_eq!(responses.pop(), Some(last));
    assert!(responses.iter().all(|it| it["outcome"] == "error" && it["error"].is_string()));
    let ids: Value = responses.iter().map(|it| it["id"].clone()).collect();
    assert_eq!(ids, json!([1, null, null, null, 2, 3, 4, 5]));
}
