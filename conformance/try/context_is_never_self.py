# Raising the handled exception again does not make it its own context.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError
# exercises: _PyErr_SetObject
# since: 3.9
try:
    try:
        raise KeyError
    except KeyError as e:
        raise e
except KeyError as e:
    print(e.__context__)
