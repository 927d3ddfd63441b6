# CALL gives the first argument of a call with keywords or stars.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, call-unpacking, comprehensions, code-objects, import sys, builtin getattr, builtin max
# exercises: INSTRUMENTED_CALL_KW, INSTRUMENTED_CALL_FUNCTION_EX
# since: 3.14
from _watch import watch
def g(*args, **kwargs):
    pass
def f():
    g(a=1)
    g(*[2], **{"b": 3})
    g(*[])
    max(*[4, 5])
watch(f, "CALL", "C_RETURN", "C_RAISE")
