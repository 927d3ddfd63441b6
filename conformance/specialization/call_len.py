# CALL_LEN holds only for len itself.
# level: detail
# needs:
# exercises: CALL_LEN
# since:
from _hot import check

check(
    "CALL_LEN",
    "f, a = len, 'xy'",
    "r = f(a)",
    "a = 1",
    "a = range(2**70)",
    "f = repr",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
