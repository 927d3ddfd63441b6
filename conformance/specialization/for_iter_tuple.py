# FOR_ITER_TUPLE gives way to other iterators.
# level: detail
# needs:
# exercises: FOR_ITER_TUPLE
# since:
from _hot import check

check(
    "FOR_ITER_TUPLE",
    "a, each = lambda: (1, 2), int",
    """
    r = []
    for item in a():
        r.append(item)
        each()
    """,
    "a = tuple",
    "a = lambda: [3]",
)
