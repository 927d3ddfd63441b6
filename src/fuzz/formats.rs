//! The targets for what `pyspec-oracle` reads. Where it also writes a format, what it writes must
//! read back the same.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use pyspec_oracle::conform::known::KnownFailures;
use pyspec_oracle::fuzz::cause::KnownFile;
use pyspec_oracle::header::{Header, Level};
use pyspec_oracle::judge::judge;
use pyspec_oracle::outcome::{Outcome, excerpt};
use pyspec_oracle::supervisor::{Ending, Run};
use pyspec_oracle::{features, serve};

pub struct Format {
    pub name: &'static str,
    pub run: fn(&[u8]),
    pub seeds: fn(&[Vec<u8>]) -> Vec<Vec<u8>>,
}

pub static FORMATS: [Format; 5] = [
    Format { name: "header", run: header, seeds: <[_]>::to_vec },
    Format { name: "record", run: record, seeds: |_| vec![RECORD.into()] },
    Format { name: "known-failures", run: known_failures, seeds: |_| vec![KNOWN_FAILURES.into()] },
    Format { name: "known-findings", run: known_findings, seeds: |_| vec![KNOWN_FINDINGS.into()] },
    Format { name: "request", run: requests, seeds: |_| vec![REQUESTS.into()] },
];

/// The `.end` and `.out` files, and then a run's output and errors, with a zero between them.
const RECORD: &str = "status: 1\nexception: a.BadError: no\n\0one\ntwo\n\0one\nthree\0\
    Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\na.BadError: no\n";
const KNOWN_FAILURES: &str = "\u{feff}# Ours.\r\nversion 1\r\nfail *\ncrash a/1 # why\nskip b/?\n\
    flaky ./a/2.py\npass b/\nwrong-output a/[*\ntimeout a/b/c\n";
const KNOWN_FINDINGS: &str = "# Ours.\nversion 1\n[real round] wrong output\r\n[] TypeError\n";
const REQUESTS: &str = r#"{"version": 1, "id": [null, 1.5], "source": "print('\u00e9')", "input": "a"}

{"file": "a.py", "folder": "b", "traceback": true, "limits": {"steps": 1, "time": 2e0, "memory": 3, "output": 4}}
"#;

fn header(source: &[u8]) {
    let Ok(mut header) = Header::parse(source) else { return };
    assert_eq!(Header::parse(&header.fill(source)).ok().as_ref(), Some(&header));
    header.needs = features::needs(source);
    assert_eq!(Header::fields_of(&header.fill(source)), Header::fields_of(source));
}

fn record(input: &[u8]) {
    let mut parts = input.splitn(4, |&byte| byte == 0);
    let [ending, recorded, stdout, stderr] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let expected =
        Outcome { stdout: recorded.into(), ending: String::from_utf8_lossy(ending).into() };
    let run = Run {
        ending: Ending::Exited(ExitStatus::from_raw(1 << 8)),
        stdout: stdout.into(),
        stderr: stderr.into(),
        time: Duration::ZERO,
    };
    let actual = Outcome::of_run(&run);
    assert_eq!(expected.diff(&actual, ["a", "b"]).is_none(), expected == actual);
    assert!(!excerpt(stderr).contains('\x1b'));
    for level in [Level::Language, Level::Detail] {
        judge(&expected, &run, level);
    }
}

fn known_failures(input: &[u8]) {
    let names = ["a/1", "a/2", "a/b/c", "b/1"].map(String::from);
    let Ok(known) = KnownFailures::parse(&String::from_utf8_lossy(input), &names) else { return };
    let again = KnownFailures::parse(&known.to_string(), &names).expect("it reads what it wrote");
    assert_eq!(again.stale(&names), known.stale(&names));
    for name in &names {
        assert_eq!(again.expectation(name), known.expectation(name));
    }
}

fn known_findings(input: &[u8]) {
    let parse = |bytes: &[u8]| KnownFile::parse(Path::new("known"), bytes.into());
    let Ok(known) = parse(input) else { return };
    let lines: String = known.causes.iter().map(|cause| format!("{cause}\n")).collect();
    let again = parse(format!("version 1\n{lines}").as_bytes()).expect("it reads what it wrote");
    assert_eq!(again.causes, known.causes);
}

fn requests(mut input: &[u8]) {
    while let Ok(Some(line)) = serve::read_line(&mut input) {
        let mut id = serde_json::Value::Null;
        if let Ok(request) = serve::parse(&line, &mut id) {
            assert_eq!(request.id.is_null(), id.is_null());
        }
    }
}
