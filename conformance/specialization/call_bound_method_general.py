# CALL_BOUND_METHOD_GENERAL follows changes to the method and its function.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_BOUND_METHOD_GENERAL
# since: 3.13
from _hot import check

check(
    "CALL_BOUND_METHOD_GENERAL",
    """
    def g(self, x, y=2, *, z=3): return self, x, y, z
    f = g.__get__('one')
    """,
    "r = f(1)",
    "g.__code__ = (lambda *args, **kwargs: 'code').__code__",
    "g.__code__ = (lambda: 0).__code__",
    "g.__defaults__ = (5,)",
    "g.__defaults__ = None",
    "g.__kwdefaults__['z'] = 6",
    "f = g.__get__('two')",
    "f = type(f)(max, 2)",
    "f = g",
)
