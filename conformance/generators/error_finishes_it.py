# An exception that escapes ends the generator.
# level: language
# needs:
# exercises: gen_send_ex2
# since:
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
