# CALL_KW_BOUND_METHOD follows changes to the method and its function.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_KW_BOUND_METHOD
# since: 3.14
from _hot import check

check(
    "CALL_KW_BOUND_METHOD",
    """
    def g(self, x, y=2): return self, x, y
    f = g.__get__('one')
    """,
    "r = f(x=1)",
    "g.__code__ = (lambda *args, **kwargs: 'code').__code__",
    "g.__code__ = (lambda: 0).__code__",
    "g.__defaults__ = (5,)",
    "f = g.__get__('two')",
    "f = type(f)(max, 2)",
    "f = g",
)
