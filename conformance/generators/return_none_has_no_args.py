# A plain return gives a StopIteration without arguments.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration, builtin next
# exercises: gen_iternext
# since: 3.9
def g():
    return
    yield
try:
    next(g())
except StopIteration as e:
    print(e.args)
