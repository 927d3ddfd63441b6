# CALL_TYPE_1 holds only for type itself.
# level: detail
# needs:
# exercises: CALL_TYPE_1
# since:
from _hot import check

check(
    "CALL_TYPE_1",
    "f, a = type, 1",
    "r = f(a)",
    "a = None",
    "f = float",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
