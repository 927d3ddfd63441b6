# FOR_ITER_RANGE gives way to ranges of big ints.
# level: detail
# needs:
# exercises: FOR_ITER_RANGE
# since:
from _hot import check

check(
    "FOR_ITER_RANGE",
    "a, each = lambda: range(2), int",
    """
    r = []
    for item in a():
        r.append(item)
        each()
    """,
    "a = lambda: range(2**63 - 1, 2**63 + 1)",
    "a = lambda: range(0, -2**63, -2**62)",
    "a = lambda: [3]",
)
