# A plain return gives a StopIteration without arguments.
# level: language
# needs:
# exercises: gen_iternext
# since:
def g():
    return
    yield
try:
    next(g())
except StopIteration as e:
    print(e.args)
