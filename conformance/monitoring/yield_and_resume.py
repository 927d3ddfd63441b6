# A generator starts once, and resumes after each yield.
# level: detail
# needs: functions, variadic-parameters, keyword-only, call-unpacking, generators, comprehensions, code-objects, import sys, builtin getattr, builtin list
# exercises: INSTRUMENTED_YIELD_VALUE, INSTRUMENTED_RESUME
# since: 3.14
from _watch import watch
def f():
    yield 1
    return 2
list(watch(f, "PY_START", "PY_RESUME", "PY_YIELD", "PY_RETURN"))
