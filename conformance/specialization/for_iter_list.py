# FOR_ITER_LIST sees the list change, and gives way to other iterators.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: FOR_ITER_LIST
# since: 3.12
from _hot import check

check(
    "FOR_ITER_LIST",
    """
    def a():
        global items
        items = [1, 2, 3]
        return items
    each = int
    """,
    """
    r = []
    for item in a():
        r.append(item)
        each()
    """,
    "each = lambda: items.pop()",
    "each = lambda: len(items) < 5 and items.append(0)",
    "a = lambda: 'xy'",
)
