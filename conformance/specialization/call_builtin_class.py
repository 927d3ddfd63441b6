# CALL_BUILTIN_CLASS holds only for a built-in class.
# level: detail
# needs:
# exercises: CALL_BUILTIN_CLASS
# since:
from _hot import check

check(
    "CALL_BUILTIN_CLASS",
    "f, a = list, 'xy'",
    "r = f(a)",
    "f = tuple",
    "a = 1",
    "f = type('Sub', (list,), {'__init__': lambda *_: None})",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
