"""Stands in for pyperf while `cargo xtask bench` runs one of pyperformance's programs.

It runs the program's work BENCH_LOOPS times in this process, and prints the CPU seconds that
this took and the process's peak memory in kilobytes.
"""

import os
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import argparse
    from collections.abc import Callable

# Programs that time themselves read this clock.
perf_counter = time.process_time

LOOPS = int(os.environ.get("BENCH_LOOPS", "1"))


def report(seconds: float) -> None:
    with open("/proc/self/status", encoding="utf-8") as status:
        peak = next(line for line in status if line.startswith("VmHWM:"))
    print(seconds, peak.split()[1])


class Runner:
    """The part of pyperf's runner that the programs use."""

    def __init__(self, **_options: object) -> None:
        self.metadata: dict[str, object] = {}
        self._parser: argparse.ArgumentParser | None = None

    @property
    def argparser(self) -> argparse.ArgumentParser:
        # Imported late, so that it counts only in the memory of programs that have options.
        import argparse

        self._parser = self._parser or argparse.ArgumentParser()
        return self._parser

    def parse_args(self) -> argparse.Namespace:
        return self.argparser.parse_args([])

    def bench_func(self, _name: str, work: Callable[..., object], *args: object) -> None:
        start = perf_counter()
        for _ in range(LOOPS):
            work(*args)
        report(perf_counter() - start)

    def bench_time_func(self, _name: str, work: Callable[..., float], *args: object) -> None:
        report(work(LOOPS, *args))
