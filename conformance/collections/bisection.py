# The key is applied to the items and not to the value.
# level: detail
# needs: exceptions, import bisect, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: internal_bisect_right
# since: 3.10
from bisect import *
for source in r"""
bisect_left([1, 2, 2, 3], 2)
bisect_right([1, 2, 2, 3], 2, hi=2)
bisect(["a", "bb"], 1, key=len)
bisect(range(2**62), 2**61)
bisect([], 1, -1)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
