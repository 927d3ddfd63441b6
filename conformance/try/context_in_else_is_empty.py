# An exception raised after a finished handler has no context.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin ValueError
# exercises: _PyErr_SetObject
# since: 3.9
try:
    try:
        raise KeyError
    except KeyError:
        pass
    raise ValueError
except ValueError as e:
    print(e.__context__)
