//! Records and reports are written whole or not at all, and buffered output is not lost.

use std::fs;
use std::path::Path;

use pyspec_oracle::process::{python_command, run};
use tempfile::tempdir;

use crate::{cpython, limited, pyspec, text};

/// Runs `pyspec-oracle` on a failing case, where no file can grow past 512 bytes. It must fail, say
/// why, and change nothing.
#[track_caller]
fn survives_a_full_disk(arguments: &[&str]) {
    let folder = tempdir().unwrap();
    let known = format!("version 1\n{}", "# A comment.\n".repeat(100));
    let files = [
        ("case.py", "print('long' * 1000)"),
        ("case.out", "old\n"),
        ("case.end", "status: 1\n"),
        ("known", &known),
        ("report", "old"),
    ];
    for (name, contents) in files {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    let mut oracle = limited("-f 1", Path::new(env!("CARGO_BIN_EXE_pyspec-oracle")));
    oracle.args(arguments).current_dir(&folder).env("PYSPEC_PYTHON", cpython());
    let finished = run(&mut oracle, b"").unwrap();
    let printed = text(&finished.stdout) + &text(&finished.stderr);
    assert!(!finished.status.success() && printed.contains("cannot write"), "{printed}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    for (name, contents) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), contents);
    }
}

#[test]
fn a_full_disk_leaves_the_old_records_and_reports() {
    survives_a_full_disk(&["bless", "case.py"]);
    let python = cpython().to_str().unwrap();
    for output in ["--json=report", "--junit=report", "--html=report"] {
        survives_a_full_disk(&["conform", "--cases=.", output, "--", python]);
    }
    survives_a_full_disk(&[
        "conform",
        "--cases=.",
        "--known-failures=known",
        "--update",
        "--",
        python,
    ]);
}

/// The kernel ends the process in the middle of the write that passes a limit on size.
#[test]
fn a_kill_leaves_the_old_record() {
    let long_output = "print('long' * 1000)";
    let long_ending = "print('new')\nraise ValueError('long' * 1000)";
    for program in [long_output, long_ending] {
        let folder = tempdir().unwrap();
        let files = [("case.py", program), ("case.out", "old\n"), ("case.end", "status: 1\n")];
        for (name, contents) in files {
            fs::write(folder.path().join(name), contents).unwrap();
        }
        let mut oracle = python_command(Path::new("/bin/sh"));
        oracle.args(["-c", "ulimit -c 0 && ulimit -f 1 && exec \"$0\" bless case.py"]);
        oracle.arg(env!("CARGO_BIN_EXE_pyspec-oracle"));
        let finished =
            run(oracle.current_dir(&folder).env("PYSPEC_PYTHON", cpython()), b"").unwrap();
        assert_eq!(finished.status.code(), None, "{}", text(&finished.stderr));
        for (name, contents) in files {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), contents);
        }
    }
}

#[test]
fn buffers_are_flushed_on_the_ways_out_on_which_cpython_flushes_them() {
    let start = "import atexit, os, sys, _thread\nprint('out', end='')\n\
        print('err', end='', file=sys.stderr)\nfile = open('file', 'w')\nfile.write('file')\n";
    let endings = [
        "",
        "sys.exit(3)",
        "sys.exit('message')",
        "1 / 0",
        "raise KeyboardInterrupt",
        "def f(): f()\nf()",
        "os._exit(0)",
        "atexit.register(sys.exit, 4)",
        "sys.excepthook = lambda *_: sys.exit(5)\n1 / 0",
        "sys.stdout = None",
        "del sys.stdout, sys.stderr",
        "cycle = [file]\ncycle.append(cycle)\ndel file, cycle",
        "sys.kept = file",
        "class Kept: kept = file\ndel file",
        "lock = _thread.allocate_lock()\nlock.acquire()\n_thread.start_new_thread(lock.acquire, ())",
        "os.fork() and os.wait()",
    ];
    for ending in endings {
        let observe = |interpreter: &Path| {
            let folder = tempdir().unwrap();
            let mut command = python_command(interpreter);
            command.args(["-c", &format!("{start}{ending}")]).current_dir(&folder);
            let finished = run(&mut command, b"").unwrap();
            let file = fs::read_to_string(folder.path().join("file")).unwrap();
            (finished.status, text(&finished.stdout), finished.stderr.starts_with(b"err"), file)
        };
        assert_eq!(observe(pyspec()), observe(cpython()), "for {ending:?}");
    }
}
