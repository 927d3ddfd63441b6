# The caller does not see the exception that a suspended generator is handling.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin RuntimeError, builtin next
# exercises: gen_send_ex2
# since: 3.9
def g():
    try:
        raise KeyError
    except KeyError:
        yield
        raise
it = g()
next(it)
try:
    raise
except RuntimeError:
    print("RuntimeError")
try:
    next(it)
except KeyError:
    print("KeyError")
