# The return of a generator to yield from is reported as STOP_ITERATION.
# level: detail
# needs: functions, variadic-parameters, keyword-only, call-unpacking, generators, yield-from, comprehensions, code-objects, import sys, builtin getattr, builtin list
# exercises: INSTRUMENTED_END_SEND
# since: 3.12
from _watch import watch
def inner():
    return 5
    yield
def f():
    print((yield from inner()))
list(watch(f, "STOP_ITERATION"))
