# CALL_BUILTIN_FAST holds only for its calling convention.
# level: detail
# needs:
# exercises: CALL_BUILTIN_FAST
# since:
from _hot import check

check(
    "CALL_BUILTIN_FAST",
    "f, a = divmod, 7",
    "r = f(a, 2)",
    "f = getattr",
    "f = abs",
    "f = max",
    "a = None",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
