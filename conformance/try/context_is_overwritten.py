# Raising in a handler replaces a context that was set before.
# level: language
# needs: exceptions, exception-chaining, builtin IndexError, builtin KeyError, builtin ValueError, builtin type
# exercises: _PyErr_SetObject
# since: 3.9
error = KeyError()
error.__context__ = IndexError()
try:
    try:
        raise ValueError
    except ValueError:
        raise error
except KeyError:
    print(type(error.__context__) is ValueError)
