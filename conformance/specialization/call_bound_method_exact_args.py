# CALL_BOUND_METHOD_EXACT_ARGS follows changes to the method and its function.
# level: detail
# needs:
# exercises: CALL_BOUND_METHOD_EXACT_ARGS
# since:
from _hot import check

check(
    "CALL_BOUND_METHOD_EXACT_ARGS",
    """
    def g(self, x): return self, x
    f = g.__get__('one')
    """,
    "r = f(1)",
    "g.__code__ = (lambda *args, **kwargs: 'code').__code__",
    "g.__code__ = (lambda: 0).__code__",
    "f = g.__get__('two')",
    "f = type(f)(max, 2)",
    "f = g",
)
