# An error from iterating a star argument stops the call.
# level: language
# needs: functions, call-unpacking, exceptions, generators, builtin KeyError
# exercises: CALL_FUNCTION_EX
# since: 3.9
def g():
    yield 1
    raise KeyError
try:
    print(*g())
except KeyError:
    print("KeyError")
