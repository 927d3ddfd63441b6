# If the class given to throw cannot be called, that error is thrown in.
# level: detail
# needs: functions, classes, inheritance, exceptions, generators, builtin Exception, builtin ValueError, builtin next
# exercises: _PyErr_NormalizeException
# since: 3.9
class E(Exception):
    def __init__(self):
        raise ValueError("constructor")
def g():
    try:
        yield
    except ValueError as e:
        print(e)
    yield
it = g()
next(it)
it.throw(E)
