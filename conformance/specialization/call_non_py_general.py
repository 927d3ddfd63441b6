# CALL_NON_PY_GENERAL gives way to a Python function.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, assert, comprehensions, slices, import dis, import os, import textwrap, builtin dict, builtin exec, builtin repr
# exercises: CALL_NON_PY_GENERAL
# since: 3.13
from _hot import check

check(
    "CALL_NON_PY_GENERAL",
    """
    class Base:
        pass
    class C(Base):
        def __call__(self, x): return 'called'
    f = C()
    """,
    "r = f(1)",
    "del C.__call__",
    "f = (lambda self, x: self).__get__('bound')",
    "f = lambda *args, **kwargs: 'python'",
    "f = None",
)
