"""Runs real packages on pyspec and on the CPython that runs this, and compares them.

A test suite has to give the same outcome test by test, and a command the same output.
"""

import argparse
import os
import subprocess
import sys
import sysconfig
import tarfile
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

SUPPORT = [
    "pytest==9.2.0",
    "hypothesis==6.150.0",
    "markupsafe==3.0.4",
    "pygments==2.21.1",
    "rich==15.0.0",
]
LIBRARY = Path(sysconfig.get_path("stdlib"))
ROOT = Path(__file__).absolute().parents[3]
README = ROOT / "README.md"


@dataclass
class Suite:
    version: str
    arguments: str = "tests"


SUITES = {
    "more-itertools": Suite("11.2.1"),
    "attrs": Suite("26.2.0", "tests --hypothesis-seed=0"),
    "jinja2": Suite("3.1.6", "tests --ignore-glob=*/test_async*.py"),
    "boltons": Suite("26.2.0"),
    "click": Suite("8.5.1"),
    "pyflakes": Suite("4.1.0", "pyflakes"),
    "six": Suite("1.17.0", "test_six.py"),
    "toolz": Suite("1.2.0", "toolz"),
    "typing-extensions": Suite("4.16.0", "src"),
    "wrapt": Suite("2.5.2"),
}
COMMANDS = {
    "pygments": [
        ["-m", "pygments", "-f", form, str(source)]
        for form in ("html", "latex", "terminal256")
        for source in (LIBRARY / "typing.py", README, ROOT / "src/xtask/main.rs")
    ],
    "rich": [
        ["-m", "rich.markdown", "--force-color", "--width=90", str(README)],
        ["-m", "rich.syntax", "--force-color", "--line-numbers", str(LIBRARY / "enum.py")],
        ["-m", "rich.tree"],
        ["-m", "rich.columns"],
    ],
}
# The tests whose outcomes may differ, and why.
EXCUSED = {
    "test_repeated_zero_cache_peek_has_bounded_memory": "It needs tracemalloc.",
    "test_move_items[tkinter": "It needs tkinter.",
    "test_move_items[xmlrpc": "It needs pyexpat.",
    "test_move_items_urllib_request[HTTPSHandler]": "It needs ssl.",
}


def pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


def fetch(name: str, folder: Path) -> Path:
    """Installs a package in `site`, and returns the folder of its sources."""
    requirement, home = f"{name}=={SUITES[name].version}", folder / name
    if not (home / "ready").exists():
        pip("install", "--upgrade", "--no-deps", "--target", folder / "site", requirement)
        pip("download", "--no-deps", "--no-binary", name, "--dest", home, requirement)
        with tarfile.open(next(home.glob("*.tar.gz"))) as archive:
            archive.extractall(home, filter="data")
        (home / "ready").touch()
    return next(path for path in home.iterdir() if path.is_dir())


def run(command: list[str], site: Path, cwd: Path) -> subprocess.CompletedProcess[bytes]:
    inherited = {name: value for name, value in os.environ.items() if name[:6] != "PYTHON"}
    settings = {"PYTHONPATH": str(site), "PYTHONHASHSEED": "0", "WRAPT_DISABLE_EXTENSIONS": "1"}
    return subprocess.run(
        command, cwd=cwd, env=inherited | settings, stdin=subprocess.DEVNULL, capture_output=True
    )


def outcomes(python: str, name: str, folder: Path, report: Path) -> dict[str, str]:
    """Runs a suite. An outcome is empty for a test that passes."""
    sources = fetch(name, folder)
    report.unlink(missing_ok=True)
    options = ["-p", "no:cacheprovider", f"--junitxml={report}", *SUITES[name].arguments.split()]
    finished = run([python, "-m", "pytest", *options], folder / "site", sources)
    report.with_suffix(".log").write_bytes(finished.stdout + finished.stderr)
    if finished.returncode not in (0, 1) or not report.exists():
        sys.exit(f"pytest ended with {finished.returncode}: see {report.with_suffix('.log')}")
    return {
        f"{case.get('classname')}.{case.get('name')}": ", ".join(
            part.tag for part in case if part.tag in ("failure", "error", "skipped")
        )
        for case in ElementTree.parse(report).iter("testcase")
    }


def compare_suite(pyspec: str, name: str, folder: Path) -> bool:
    expected = outcomes(sys.executable, name, folder, folder / name / "cpython.xml")
    found = outcomes(pyspec, name, folder, folder / name / "pyspec.xml")
    tests = sorted(expected.keys() | found.keys())
    differing = [test for test in tests if expected.get(test) != found.get(test)]
    print(f"{name}: {len(tests) - len(differing)} of {len(tests)} tests have the same outcome")
    excuses = [next((why for it, why in EXCUSED.items() if it in test), "") for test in differing]
    for test, excuse in zip(differing, excuses, strict=True):
        before, after = (side.get(test, "absent") or "passed" for side in (expected, found))
        print(f"  {test}: {after}, not {before}. {excuse}")
    return all(excuses)


def compare_commands(pyspec: str, name: str, folder: Path) -> bool:
    matched = 0
    for command in COMMANDS[name]:
        expected, found = (
            run([python, *command], folder / "site", folder) for python in (sys.executable, pyspec)
        )
        expected.check_returncode()
        if (found.returncode, found.stdout) == (0, expected.stdout):
            matched += 1
        else:
            print(f"  {' '.join(command)} differs\n{found.stderr.decode(errors='replace')}")
    print(f"{name}: {matched} of {len(COMMANDS[name])} commands have the same output")
    return matched == len(COMMANDS[name])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pyspec", type=os.path.abspath)
    parser.add_argument("names", nargs="*", choices=[*SUITES, *COMMANDS], help="default: all")
    parser.add_argument(
        "--folder", type=Path, default="target/packages", help="for the packages and pytest's logs"
    )
    options = parser.parse_args()
    folder = options.folder.absolute()
    if not (folder / "ready").exists():
        pip("install", "--upgrade", "--target", folder / "site", *SUPPORT)
        (folder / "ready").touch()
    results = [
        (compare_suite if name in SUITES else compare_commands)(options.pyspec, name, folder)
        for name in options.names or [*SUITES, *COMMANDS]
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
