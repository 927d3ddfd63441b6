# CALL_TUPLE_1 holds only for tuple itself.
# level: detail
# needs:
# exercises: CALL_TUPLE_1
# since:
from _hot import check

check(
    "CALL_TUPLE_1",
    "f, a = tuple, 'xy'",
    "r = f(a)",
    "a = 1",
    "f = list",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
