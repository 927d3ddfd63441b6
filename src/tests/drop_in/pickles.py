"""`dump` writes a pickle of each value at each protocol. `load` reads and checks those."""

import array
import collections
import dataclasses
import datetime
import decimal
import enum
import fractions
import os
import pickle
import re
import sys
import time
from typing import NamedTuple


class Colour(enum.Enum):
    RED = 1


@dataclasses.dataclass
class Node:
    children: list[Node]


class Point(NamedTuple):
    x: int
    y: float


class Tags(set[str]):
    pass


EAST = datetime.timezone(datetime.timedelta(hours=2), "east")
VALUES: list[object] = [
    (None, True, False, ..., NotImplemented),
    [0, 255, 256, 65536, -(2**31), 2**63, -(7**900), 0.1, -0.0, 1e308 * 10, 1 - 2j],
    ["", "é\n\\", "\ud800", "\U0001f600" * 70_000, b"", b"\x80" * 300, bytearray(b"a")],
    ((), (1,), (1, 2), (1, 2, 3), (1, 2, 3, 4), {1}, frozenset({2}), Tags("a")),
    (list(range(2500)), dict.fromkeys(range(1500)), range(1, 9, 2), slice(1, None)),
    (Colour.RED, Node([Node([])]), Point(1, 2.0), len, int, str.upper, Node, list[int], int | None),
    (collections.OrderedDict(b=1, a=2), collections.deque("ab", 5), collections.Counter("aab")),
    (collections.defaultdict(list, a=[1]), array.array("d", [1.5]), re.compile("a+", re.I)),
    (datetime.datetime(2000, 2, 29, 1, 2, 3, 4, EAST), datetime.time(1), datetime.date.max),
    (decimal.Decimal("1.10"), fractions.Fraction(1, 3), time.gmtime(0), os.terminal_size((1, 2))),
]
CYCLE: list[object] = []
CYCLE.append((CYCLE, {"again": CYCLE}))

for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
    if sys.argv[1] == "dump":
        for value in *VALUES, CYCLE:
            pickle.dump(value, sys.stdout.buffer, protocol)
    else:
        for value in VALUES:
            loaded = pickle.load(sys.stdin.buffer)
            assert loaded == value and repr(loaded) == repr(value), (protocol, loaded)
        cycle = pickle.load(sys.stdin.buffer)
        assert cycle[0][0] is cycle and cycle[0][1]["again"] is cycle
        print(protocol, end="")
