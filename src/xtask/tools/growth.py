"""Prints how CPU time and peak memory grow when a job grows tenfold, on CPython and on pyspec.

usage: python3.14 growth.py PYSPEC [NAME…]

Each run is a process of its own. Its memory is the peak beyond that of the started interpreter,
and counts as at least a MiB.
"""

import gc
import sys
import time
from collections.abc import Callable

ROUNDS = 5

# A job prepares its data, and returns the part that is timed.
type Timed = Callable[[], object]


def append_to_string(size: int) -> Timed:
    def run() -> None:
        text = ""
        for _ in range(size):
            text += "ten letters"

    return run


def index_non_ascii(size: int) -> Timed:
    text = "é€🐍a" * (size // 4)
    return lambda: sum(text[index] == "a" for index in range(size))


def delete_from_dict_front(size: int) -> Timed:
    table = dict.fromkeys(range(size))

    def run() -> None:
        while table:
            del table[next(iter(table))]

    return run


def int_to_str(size: int) -> Timed:
    number = (1 << size * 10 // 3) // 7
    return lambda: str(number)


def str_to_int(size: int) -> Timed:
    digits = "1234567890" * (size // 10)
    return lambda: int(digits)


def collect_large_heap(size: int) -> Timed:
    def run() -> None:
        heap = [[[index]] for index in range(size)]
        gc.collect()
        heap.clear()

    return run


def make_cycles(size: int) -> Timed:
    def run() -> None:
        for _ in range(size):
            cycle: list[object] = []
            cycle.append(cycle)

    return run


# Each job's smaller size.
JOBS: dict[Callable[[int], Timed], int] = {
    append_to_string: 1_000_000,
    index_non_ascii: 1_000_000,
    delete_from_dict_front: 5_000,
    int_to_str: 250_000,
    str_to_int: 300_000,
    collect_large_heap: 200_000,
    make_cycles: 300_000,
}


def peak_mib() -> float:
    """`ru_maxrss` would start from the parent's."""
    with open("/proc/self/status") as status:
        return int(status.read().partition("VmHWM:")[2].split()[0]) / 1024


def run_job(name: str, size: int) -> None:
    sys.set_int_max_str_digits(0)
    # This pays for what the conversions import.
    str(int("1" * 10_000))
    before = peak_mib()
    timed = globals()[name](size)
    start = time.process_time()
    timed()
    print(time.process_time() - start, peak_mib() - before)


def measure(python: str, name: str, size: int) -> tuple[float, float]:
    # A job must not import this: it would fill the memory that the import has freed.
    import subprocess

    command = [python, __file__, "--job", name, str(size)]
    runs = [subprocess.check_output(command).split() for _ in range(ROUNDS)]
    return min(float(run[0]) for run in runs), max(1, min(float(run[1]) for run in runs))


def main(pyspec: str, *names: str) -> None:
    print("| Job | Larger size | CPython time | pyspec time | CPython memory | pyspec memory |")
    print("|---|--:|--:|--:|--:|--:|")
    for job, size in JOBS.items():
        if names and job.__name__ not in names:
            continue
        times, memories = [], []
        for python in sys.executable, pyspec:
            small, large = (measure(python, job.__name__, n) for n in (size, 10 * size))
            times.append(f"{large[0] / small[0]:.1f}x to {large[0]:.2f} s")
            memories.append(f"{large[1] / small[1]:.1f}x to {large[1]:.0f} MiB")
        cells = job.__name__.replace("_", " "), f"{10 * size:,}", *times, *memories
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--job", name, size]:
            run_job(name, int(size))
        case [pyspec, *names] if not pyspec.startswith("-"):
            main(pyspec, *names)
        case _:
            sys.exit(__doc__)
