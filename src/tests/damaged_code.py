"""Runs functions whose code objects are damaged at random, and counts those that crash.

Each runs in a fork, which a timer ends if it loops. It has no builtins, and so imports nothing.
"""

import opcode
import os
import random
import signal
import sys
import warnings
from types import CodeType, FunctionType

SOURCE = """
def sample(x, *rest):
    def items():
        yield from (x, x + 1)
    first, *others = [item * 2 for item in items() if item]
    try:
        x / 0
    except Error as error:
        others.append(f"{error!r:>4}")
    match others:
        case [1, *tail] | {1: tail}:
            return tail
    return (lambda: {first: others[1:]})(*rest)
"""
RAISED_SYSTEM_ERROR = 3


def damage(code: CodeType, chance: random.Random) -> CodeType:
    field = chance.choice(["co_code"] * 4 + ["co_exceptiontable", "co_linetable", "co_consts"])
    parts = list(getattr(code, field))
    if field == "co_consts":
        return code.replace(co_consts=tuple(chance.sample(parts, len(parts) - 1)))
    numbers = [number for number in opcode.opmap.values() if number < 256]
    for _ in range(3):
        parts[chance.randrange(len(parts))] = chance.choice(numbers)
    return code.replace(**{field: bytes(parts)})  # type: ignore[arg-type]


def status_of(code: CodeType, seed: int) -> int:
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    signal.setitimer(signal.ITIMER_PROF, 0.1)
    try:
        damaged = damage(code, random.Random(seed))
        list(damaged.co_positions())
        FunctionType(damaged, {"__builtins__": {}, "Error": Exception})(1)
    except BaseException as error:
        os._exit(RAISED_SYSTEM_ERROR if isinstance(error, SystemError) else 0)
    os._exit(0)


warnings.simplefilter("ignore")
sys.displayhook = lambda _: None
sample = compile(SOURCE, "<sample>", "exec").co_consts[0]
statuses = [status_of(sample, seed) for seed in range(300)]
crashed = sum(status not in (0, RAISED_SYSTEM_ERROR, -signal.SIGPROF) for status in statuses)
some = "some" if RAISED_SYSTEM_ERROR in statuses else "none"
print(f"{crashed} crashed, and {some} raised SystemError")
