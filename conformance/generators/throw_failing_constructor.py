# If the class given to throw cannot be called, that error is thrown in.
# level: detail
# needs:
# exercises: _PyErr_NormalizeException
# since:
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
