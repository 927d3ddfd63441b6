# CALL_BOUND_METHOD_EXACT_ARGS follows changes to the method and its function.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_BOUND_METHOD_EXACT_ARGS
# since: 3.12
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
