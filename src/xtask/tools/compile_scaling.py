"""Prints how this interpreter's time to compile grows when the source grows tenfold.

Each shape is timed as it is, and with an error at the end.
"""

import contextlib
import time
from collections.abc import Callable


def elifs(count: int) -> str:
    return "if x: pass\n" + "".join(f"elif x == {n}: f({n})\n" for n in range(count))


# The larger size, and the source of a given size. Nesting stays within CPython's limits.
SHAPES: dict[str, tuple[int, Callable[[int], str]]] = {
    "brackets": (190, lambda n: "[(" * (n // 2) + "x" + ",)]" * (n // 2)),
    "calls": (190, lambda n: "f(" * n + "x" + ")" * n),
    "lambdas": (300, lambda n: "lambda: " * n + "x"),
    "f-strings": (140, lambda n: "f'{" * n + "x" + "}'" * n),
    "tuple": (100_000, lambda n: "x, " * n),
    "elif": (2_000, elifs),
    "lines": (100_000, lambda n: "".join(f"x{k} = f(y, {k})\n" for k in range(n))),
}


def seconds(source: str) -> float:
    """The best of as many runs as fit in half a second."""
    times: list[float] = []
    while sum(times) < 0.5:
        start = time.process_time()
        with contextlib.suppress(SyntaxError):
            compile(source, "<file>", "exec")
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    for name, (size, make) in SHAPES.items():
        for kind, ending in ("valid", "\n"), ("error", "\nx y\n"):
            small, large = (seconds(make(n) + ending) for n in (size // 10, size))
            print(f"{name:10} {kind} {large * 1000:9.2f} ms {large / small:5.1f}x")


if __name__ == "__main__":
    main()
