# An exception that escapes ends the generator.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin StopIteration, builtin next
# exercises: gen_send_ex2
# since: 3.9
def g():
    raise KeyError
    yield
it = g()
try:
    next(it)
except KeyError:
    print("KeyError")
try:
    next(it)
except StopIteration:
    print("StopIteration")
