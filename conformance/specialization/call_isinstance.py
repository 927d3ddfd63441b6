# CALL_ISINSTANCE holds only for isinstance itself.
# level: detail
# needs:
# exercises: CALL_ISINSTANCE
# since:
from _hot import check

check(
    "CALL_ISINSTANCE",
    "f, a = isinstance, int",
    "r = f(1, a)",
    "a = str | None",
    "a = 1",
    "f = issubclass",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
