# CALL_BUILTIN_O holds only for its calling convention.
# level: detail
# needs:
# exercises: CALL_BUILTIN_O
# since:
from _hot import check

check(
    "CALL_BUILTIN_O",
    "f, a = abs, -1",
    "r = f(a)",
    "f = hex",
    "f = divmod",
    "f = globals",
    "a = None",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
