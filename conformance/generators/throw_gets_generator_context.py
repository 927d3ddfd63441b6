# An exception thrown into a handler has that handler's exception as context.
# level: detail
# needs:
# exercises: _PyErr_ChainStackItem
# since:
def g():
    try:
        raise KeyError
    except KeyError:
        yield
it = g()
next(it)
try:
    it.throw(ValueError())
except ValueError as e:
    print(type(e.__context__) is KeyError)
