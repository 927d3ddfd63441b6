# The caller does not see the exception that a suspended generator is handling.
# level: language
# needs:
# exercises: gen_send_ex2
# since:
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
