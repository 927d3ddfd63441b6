# CALL_PY_EXACT_ARGS follows changes to the function.
# level: detail
# needs:
# exercises: CALL_PY_EXACT_ARGS
# since:
from _hot import check

check(
    "CALL_PY_EXACT_ARGS",
    "def f(x): return x",
    "r = f(1)",
    "f.__code__ = (lambda *args, **kwargs: 'code').__code__",
    "f.__code__ = (lambda: 0).__code__",
    "f = lambda x: 'other'",
    "f = str",
    "f = (lambda self, x: self).__get__('bound')",
)
