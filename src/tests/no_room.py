"""Works on large values while there is no room for a copy, and prints what raises MemoryError."""

import re

SIZE = 48 << 20
number, data = -1 << 8 * SIZE, b"\1" * SIZE
members = {"a" * SIZE}
ballast = []
try:
    while True:
        ballast.append(bytes(SIZE // 3))
except MemoryError:
    ballast.pop()

for source in [
    *(f"number {operator} 3" for operator in ["+", "-", "*", "//", ">>", "|", "^"]),
    "-number",
    "~number",
    "abs(number)",
    "int.from_bytes(data)",
    "repr(members)",
    "re.findall(b'.', data)",
]:
    try:
        eval(source, {**globals(), "re": re})
    except MemoryError:
        print(source)
