# An error from iterating a star argument stops the call.
# level: language
# needs:
# exercises: CALL_FUNCTION_EX
# since:
def g():
    yield 1
    raise KeyError
try:
    print(*g())
except KeyError:
    print("KeyError")
