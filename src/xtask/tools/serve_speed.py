"""Times `pyspec-oracle serve` against starting CPython for each program, and watches its memory."""

import argparse
import json
import resource
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

PROGRAMS = [
    "print(sum(n * n for n in range(20)))",
    "class A:\n    def __radd__(self, other): return other\nprint(1 + A())",
    "try:\n    {}[0]\nexcept KeyError as error:\n    print(f'{error!r:>20}')",
    "def f(*a, **k): return sorted([*a, *k])\nprint(f('b', a=1))",
]


def programs(count: int) -> list[str]:
    return [f"{PROGRAMS[index % len(PROGRAMS)]}\nprint({index})" for index in range(count)]


def resident_kilobytes(process: int) -> int:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS:"))


def serve(oracle: str, sources: list[str]) -> list[str]:
    """Waits for each answer before it asks again."""
    outputs = []
    pipe = subprocess.PIPE
    with subprocess.Popen([oracle, "serve"], stdin=pipe, stdout=pipe, text=True) as server:
        assert server.stdin and server.stdout
        for source in sources:
            print(json.dumps({"source": source}), file=server.stdin, flush=True)
            outputs.append(json.loads(server.stdout.readline())["output"])
            if len(outputs) in (100, 1000, 10_000, len(sources)):
                print(f"after {len(outputs):,} requests: {resident_kilobytes(server.pid):,} kB")
    return outputs


def start_each(python: str, sources: list[str]) -> list[str]:
    return [subprocess.check_output([python, "-"], input=it, text=True) for it in sources]


def timed(name: str, run: Callable[[], list[str]]) -> list[str]:
    def processor_time() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    clock, processor = time.perf_counter(), processor_time()
    outputs = run()
    clock, processor = time.perf_counter() - clock, processor_time() - processor
    each = 1000 / len(outputs)
    print(f"{name}: {processor * each:.2f} ms of CPU time each, {clock * each:.2f} ms by the clock")
    return outputs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("oracle", help="pyspec-oracle")
    parser.add_argument("reference", help="CPython")
    parser.add_argument("--requests", type=int, default=100_000)
    options = parser.parse_args()
    sources = programs(options.requests)
    expected = timed("CPython", lambda: start_each(options.reference, sources[:500]))
    answers = timed("serve", lambda: serve(options.oracle, sources))
    assert answers[: len(expected)] == expected
    assert all(answer.endswith(f"\n{index}\n") for index, answer in enumerate(answers))


if __name__ == "__main__":
    main()
