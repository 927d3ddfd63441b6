# Each exception raised in a handler points to the one before.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError
# exercises: _PyErr_SetObject
# since: 3.9
try:
    try:
        try:
            raise KeyError(1)
        except KeyError:
            raise KeyError(2)
    finally:
        raise KeyError(3)
except KeyError as e:
    while e:
        print(e.args, e.__suppress_context__)
        e = e.__context__
