# Raising in a handler replaces a context that was set before.
# level: language
# needs:
# exercises: _PyErr_SetObject
# since:
error = KeyError()
error.__context__ = IndexError()
try:
    try:
        raise ValueError
    except ValueError:
        raise error
except KeyError:
    print(type(error.__context__) is ValueError)
