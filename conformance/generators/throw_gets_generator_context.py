# An exception thrown into a handler has that handler's exception as context.
# level: detail
# needs: functions, exceptions, exception-chaining, generators, builtin KeyError, builtin ValueError, builtin next, builtin type
# exercises: _PyErr_ChainStackItem
# since: 3.9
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
