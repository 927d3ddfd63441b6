"""Runs inside the interpreter under test: some tests of one module of CPython's suite.

usage: regression_child.py MODULE LOG WANTED

WANTED is a file of test ids. LOG gets `start ID` before each test and `pass|fail|skip ID` after
it, so that a crash or a hang loses one test only. Tracebacks go to standard error.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import unittest
    from collections.abc import Iterator
    from typing import TextIO

# Modules that test the C API or wrap an outside C library are hidden from every interpreter alike.
HIDDEN = """
    _testcapi _testinternalcapi _testlimitedcapi _testbuffer _testclinic _testclinic_limited
    _testsinglephase _testmultiphase _xxtestfuzz xxsubtype xxlimited _ctypes _interpreters
    _interpchannels _interpqueues _tracemalloc _remote_debugging _ssl _hashlib _sqlite3 _tkinter
    _curses readline _decimal _elementtree _zstd _uuid
"""

# A few test modules will not load at all without a hidden one. They get an empty stand-in. The
# tests that really use it fail on CPython too, and so are not listed.
STAND_INS = {
    "test_bytes": ["_testlimitedcapi"],
    "test_class": ["_testinternalcapi"],
    "test_import": ["_testmultiphase"],
    "test_importlib": ["_testmultiphase"],
    "test_monitoring": ["_testcapi", "_testinternalcapi"],
    "test_opcache": ["_testinternalcapi"],
}


def level_the_field(module: str) -> None:
    """Must come before anything imports `unittest` or `test.support`."""
    for name in HIDDEN.split():
        sys.modules[name] = None  # type: ignore[assignment]
    for name in STAND_INS.get(module, []):
        sys.modules[name] = type(sys)(name)
        vars(sys.modules[name]).update(
            SPECIALIZATION_THRESHOLD=2, SPECIALIZATION_COOLDOWN=53, has_inline_values=None
        )
    # CPython is made to skip what it marks `cpython_only`, but all of test_opcache has that mark.
    if module == "test_opcache":
        sys.implementation.name = "cpython"
    elif sys.implementation.name == "cpython":
        sys.implementation.name = "reference"


def name_of(test: unittest.TestCase) -> str:
    return " ".join(test.id().split())


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    import unittest

    for item in suite:
        if isinstance(item, unittest.TestSuite):
            yield from flatten(item)
        else:
            yield item


def logging_result(log: TextIO) -> unittest.TestResult:
    import unittest

    class Result(unittest.TestResult):
        def startTest(self, test: unittest.TestCase) -> None:
            super().startTest(test)
            self.before = (len(self.failures) + len(self.errors), len(self.skipped))
            log.write(f"start {name_of(test)}\n")

        def stopTest(self, test: unittest.TestCase) -> None:
            super().stopTest(test)
            failed = len(self.failures) + len(self.errors) > self.before[0]
            skipped = any(case is test for case, _ in self.skipped[self.before[1] :])
            log.write(f"{'fail' if failed else 'skip' if skipped else 'pass'} {name_of(test)}\n")

    return Result()


def run(module: str, log: TextIO, wanted: set[str]) -> None:
    import importlib
    import unittest

    vars(importlib.import_module("test.support")).update(use_resources={}, verbose=0)
    suite = unittest.TestLoader().loadTestsFromModule(importlib.import_module(f"test.{module}"))
    result = logging_result(log)
    unittest.TestSuite(test for test in flatten(suite) if name_of(test) in wanted).run(result)
    for test, text in result.failures + result.errors:
        print(f"==== {test}\n{text}", file=sys.__stderr__)


def main() -> None:
    module, log_path, wanted_path = sys.argv[1:]
    del sys.argv[1:]
    level_the_field(module)
    with open(wanted_path, encoding="utf-8") as file:
        wanted = set(file.read().splitlines())
    with open(log_path, "a", buffering=1, encoding="utf-8", errors="backslashreplace") as log:
        run(module, log, wanted)


if __name__ == "__main__":
    main()
