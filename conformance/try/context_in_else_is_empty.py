# An exception raised after a finished handler has no context.
# level: language
# needs:
# exercises: _PyErr_SetObject
# since:
try:
    try:
        raise KeyError
    except KeyError:
        pass
    raise ValueError
except ValueError as e:
    print(e.__context__)
