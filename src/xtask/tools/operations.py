"""Times the statements of operations.txt on this interpreter.

INTERPRETER operations.py [--sizes N,N] [TEXT...]

With any TEXT, only the operations that have one in their name are timed.
Each line of output has a name and the CPU seconds for one run, with a tab between them.
"""

import argparse
import re
import textwrap
import time
from collections.abc import Callable, Iterator
from itertools import repeat
from pathlib import Path
from typing import Any

LEAST_SECONDS = 0.01

# The statement is in a function, so that its variables are fast ones.
TIMER = """
def timer(N):
{setup}
    loops_ = yield
    while True:
        start_ = clock_()
        for _ in repeat_(None, loops_):
{statement}
        loops_ = yield clock_() - start_
"""


def operations() -> Iterator[tuple[str, str, str]]:
    """The group, the set-up and the statement of each operation."""
    group = setup = ""
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"\[([a-z]+)\]", line):
            group = heading[1]
        elif line.startswith("> "):
            setup = line[2:]
        elif line and not line.startswith("#"):
            yield group, setup, line


def block(code: str, depth: int) -> str:
    return textwrap.indent(code.replace(" ¶ ", "\n"), "    " * depth)


def timer(setup: str, statement: str, size: int) -> Callable[[int], float]:
    namespace: dict[str, Any] = {"clock_": time.process_time, "repeat_": repeat}
    exec(TIMER.format(setup=block(setup, 1), statement=block(statement, 3)), namespace)
    steps = namespace["timer"](size)
    next(steps)
    run: Callable[[int], float] = steps.send
    return run


def seconds(run: Callable[[int], float]) -> float:
    """Lengthens the loop until it can be timed, and takes the better of two such loops."""
    loops = 1
    while (spent := run(loops)) < LEAST_SECONDS:
        loops *= 2 if spent > LEAST_SECONDS / 8 else 6
    return min(spent, run(loops)) / loops


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--sizes", default="10,2000")
    parser.add_argument("texts", nargs="*", default=[""])
    options = parser.parse_args()
    for group, setup, statement in operations():
        is_sized = re.search(r"\bN\b", setup) is not None
        for size in map(int, options.sizes.split(",")) if is_sized else [0]:
            name = f"{group}: {statement}" + f" (N={size})" * is_sized
            if any(text in name for text in options.texts):
                print(f"{name}\t{seconds(timer(setup, statement, size))}", flush=True)


if __name__ == "__main__":
    main()
