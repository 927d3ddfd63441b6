# CALL_BUILTIN_FAST_WITH_KEYWORDS holds only for its calling convention.
# level: detail
# needs:
# exercises: CALL_BUILTIN_FAST_WITH_KEYWORDS
# since:
from _hot import check

check(
    "CALL_BUILTIN_FAST_WITH_KEYWORDS",
    "f, a = sorted, 'yx'",
    "r = f(a)",
    "f = len",
    "f = divmod",
    "a = 1",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
